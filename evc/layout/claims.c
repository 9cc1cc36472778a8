/*
 * Finds the writes that two events can disagree about. A write is private if the field belongs to a
 * counter that the event holds, harmless if it merges or is always one constant, and otherwise a
 * claim. Only claims reach the scheduler, packed into a few words.
 */
#include <string.h>

#include "layout/program.h"

/* More writes than this to one target are compared as claims, not pair by pair. */
enum {
    MOST_PRIVATE_WRITES = 24
};

/* What the rules can do to one cell. */
struct usage {
    bool written;
    uint64_t holders; /* Counters that every event that writes it holds */
    struct interval values;
};

uint64_t pairable_counters(const struct pmu *pmu)
{
    const struct counter *counters = pmu->counters.items;
    uint64_t pairable = 0;

    for (size_t i = 0; i + 1 < pmu->counters.count; i++)
        if (counters[i].index % 2 == 0 && counters[i + 1].index == counters[i].index + 1 &&
            strcmp(counters[i].bank->name, counters[i + 1].bank->name) == 0)
            pairable |= evc_bit(i);
    return pairable;
}

uint64_t rule_counters(const struct pmu *pmu, const struct rule *rule)
{
    uint64_t counters = rule->pair ? pairable_counters(pmu) : all_counters(pmu);

    return counters_where(pmu, rule->require, true,
                          counters_where(pmu, rule->when, true, counters));
}

static struct interval index_bounds(const struct expr *index, const struct knowledge *knowledge)
{
    return index ? expr_bounds(index, knowledge) : (struct interval){0, 0};
}

static void note_write(const struct pmu *pmu, struct usage *usages, const struct rule *rule,
                       const struct write *write, uint64_t counter)
{
    const struct target *target = write->place.target;
    struct knowledge knowledge = {.pmu = pmu, .counters = evc_bit(counter)};
    struct interval regs = index_bounds(write->place.reg_index, &knowledge);
    struct interval fields = index_bounds(write->place.field_index, &knowledge);
    struct interval values = expr_bounds(write->value, &knowledge);
    uint64_t held = evc_bit(counter) | evc_bit(counter) << rule->pair;

    FOR_EACH (cell, target->cells) {
        struct usage *usage = &usages[cell_slot(target, cell)];

        if (!evc_within(cell->reg_index, regs.low, regs.high) ||
            !evc_within(cell->field_index, fields.low, fields.high))
            continue;
        if (!usage->written)
            *usage = (struct usage){true, held, values};
        usage->holders &= held;
        usage->values = interval_union(usage->values, values);
    }
}

static bool pack_claim(struct program *program, unsigned used[EVC_CLAIM_WORDS], struct cell *cell,
                       uint64_t greatest)
{
    unsigned width = 64 - (unsigned)__builtin_clzll(greatest | 1);
    unsigned word = 0;

    width = width < cell->bits.width ? width : cell->bits.width;
    while (word < EVC_CLAIM_WORDS && used[word] + width > 64)
        word++;
    if (word == EVC_CLAIM_WORDS)
        return false;
    cell->claim_word = word;
    cell->claim_shift = used[word];
    cell->claim_width = width;
    used[word] += width;
    if (word == program->claim_words)
        program->claim_words++;
    return true;
}

static void classify(struct target *target, const struct usage *usages, size_t write_count)
{
    FOR_EACH (cell, target->cells) {
        const struct usage *usage = &usages[cell_slot(target, cell)];
        bool varies = !target->merges && usage->values.low != usage->values.high;

        if (!usage->written)
            continue;
        cell->counter = usage->holders ? 63 - __builtin_clzll(usage->holders) : -1;
        target->claimed |= varies && (!usage->holders || write_count > MOST_PRIVATE_WRITES);
        target->varies |= varies;
    }
}

void find_claims(struct arena *arena, struct diag *diag, struct pmu *pmu, struct program *program)
{
    struct usage *usages = NEW_ARRAY(arena, struct usage, pmu->slot_count);
    size_t *write_counts = NEW_ARRAY(arena, size_t, pmu->slot_count);
    unsigned used[EVC_CLAIM_WORDS] = {0};

    FOR_EACH (rule, pmu->rules) {
        uint64_t counters = rule_counters(pmu, rule);

        FOR_EACH (write, rule->writes) {
            write_counts[write->place.target->first_slot]++;
            EVC_EACH_BIT (counter, counters)
                note_write(pmu, usages, rule, write, counter);
        }
    }
    FOR_EACH (each, pmu->targets) {
        struct target *target = *each;

        classify(target, usages, write_counts[target->first_slot]);
        FOR_EACH (cell, target->cells) {
            const struct usage *usage = &usages[cell_slot(target, cell)];

            if (target->claimed && usage->written &&
                !pack_claim(program, used, cell, usage->values.high)) {
                report(
                    diag, CHECK_LIMIT, target->span,
                    "with %s, the fields that events can disagree about pass %d words of 64 bits",
                    target->name, EVC_CLAIM_WORDS);
                target->claimed = false;
                pmu->rules_broken = true;
            }
        }
    }
}

/* Whether an expression is the same function of the encoding on two counters. */
static bool same_on(const struct pmu *pmu, const struct expr *expr, unsigned a, unsigned b)
{
    if (!expr_reads(expr, READS_COUNTER))
        return true;
    if (expr->reads == READS_COUNTER)
        return expr_eval(expr, &(struct situation){.pmu = pmu, .counter = a}) ==
               expr_eval(expr, &(struct situation){.pmu = pmu, .counter = b});
    FOR_EACH (part, expr->operands)
        if (!same_on(pmu, *part, a, b))
            return false;
    return true;
}

static bool claims_alike(const struct pmu *pmu, const struct rule *rule, unsigned a, unsigned b)
{
    FOR_EACH (write, rule->writes) {
        if (!write->place.target->claimed)
            continue;
        if (!same_on(pmu, rule->when, a, b) || !same_on(pmu, write->value, a, b) ||
            !same_on(pmu, write->place.reg_index, a, b) ||
            !same_on(pmu, write->place.field_index, a, b))
            return !counters_where(pmu, rule->when, true, evc_bit(a) | evc_bit(b));
    }
    return true;
}

static bool are_alike(const struct pmu *pmu, const struct program *program, unsigned a, unsigned b)
{
    FOR_EACH (rule, pmu->rules)
        if (!claims_alike(pmu, rule, a, b))
            return false;
    FOR_EACH (guard, program->route_guards) {
        bool on_a = guard->trigger.counters >> a & 1;
        bool on_b = guard->trigger.counters >> b & 1;

        if (on_a != on_b || (on_a && !(same_on(pmu, guard->trigger.rest, a, b) &&
                                       same_on(pmu, guard->holds, a, b))))
            return false;
    }
    return true;
}

void find_classes(struct arena *arena, const struct pmu *pmu, struct program *program)
{
    for (uint64_t left = all_counters(pmu); left;) {
        unsigned first = evc_lowest_bit(left);
        uint64_t class = 0;

        EVC_EACH_BIT (counter, left)
            if (counter == first || are_alike(pmu, program, first, (unsigned)counter))
                class |= evc_bit(counter);
        PUSH(arena, program->classes, class);
        left &= ~class;
    }
}
