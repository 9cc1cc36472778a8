/* Holds the rules against the events: each event has a use for them, and each of them for an event.
 */
#include <string.h>

#include "check/check.h"
#include "internal.h"
#include "layout/program.h"

static bool is_sound(const struct name *name)
{
    return name->complete && !name->broken;
}

/* The name's encoding as far as the scheduler, with nothing asked of its counters. */
static void start_event(const struct pmu *pmu, const uint64_t words[EVC_WORDS], uint64_t counters,
                        struct evc_event *event)
{
    event->pmu = pmu->tables;
    event->code = (struct evc_code){.user = true, .kernel = true, .hypervisor = true};
    memcpy(event->code.word, words, sizeof event->code.word);
    event->state.candidates = counters;
    event->state.pinned = EVC_NO_COUNTER;
    evc_find_alternatives(event);
}

/* One event is enough to show each faulty index. */
static void check_indices(const struct checker *checker, const struct name *name, bool *reported)
{
    struct evc_event event;
    struct evc_code code;

    start_event(checker->pmu, name->code, name->counters, &event);
    for (size_t i = 0; evc_get_alternative(&event, i, &code); i++) {
        const struct guard *guard =
            run_guards(checker->pmu, &code, &(struct evc_survey){.counters = name->counters});

        if (guard && guard->write && !reported[guard->label]) {
            report(checker->diag, CHECK_INDEX_RANGE, guard->write->span,
                   "for '%s' this index is outside %s; widen the array, or keep the event away "
                   "with 'when' or 'require'",
                   name->full, guard->write->place.target->name);
            note(checker->diag, name->span, "'%s' is declared here", name->full);
            reported[guard->label] = true;
        }
    }
}

void check_placements(const struct checker *checker)
{
    const struct pmu *pmu = checker->pmu;
    size_t guard_count = pmu->program->guards.count;
    bool has_index_guards = guard_count && pmu->program->guards.items[guard_count - 1].write;
    bool *reported = NEW_ARRAY(checker->arena, bool, pmu->program->labels.count);

    FOR_EACH (each, pmu->names) {
        const struct name *name = *each;
        struct evc_error error;
        struct evc_event event;

        if (!is_sound(name) || !pmu->counters.count)
            continue;
        if (has_index_guards)
            check_indices(checker, name, reported);
        if (!name->usable && !name->masks.count &&
            evc_encode_row(pmu->tables, name->row, NULL, &event, &error) < 0)
            report(checker->diag, error.status == EVC_LIMIT ? CHECK_LIMIT : CHECK_NO_PLACEMENT,
                   name->span, "%s", error.message);
    }
}

static bool can_be_placed(const struct pmu *pmu, const uint64_t words[EVC_WORDS])
{
    struct evc_event event;

    start_event(pmu, words, all_counters(pmu), &event);
    event.state.alternative_count = 1;
    return evc_cache_options(&event) != 0;
}

/* An included alternative serves other PMUs too, so a name's modifiers are not held against it. */
static bool serves(const struct pmu *pmu, const struct member *member, struct evc_code code)
{
    if (can_be_placed(pmu, code.word))
        return true;
    for (int word = 0; word < EVC_WORDS; word++)
        code.word[word] &= ~pmu->tables->modifier_bits[word] | member->bits.mask[word];
    return member->span.source != pmu->source && can_be_placed(pmu, code.word);
}

enum member_state {
    MEMBER_UNTRIED,
    MEMBER_FAILS,
    MEMBER_SERVES
};

/* A whole code is tried as it is, and a change of fields with each name that it applies to. */
void check_alternatives(const struct checker *checker)
{
    const struct pmu *pmu = checker->pmu;
    uint8_t *states = NEW_ARRAY(checker->arena, uint8_t, pmu->members.count);

    if (!pmu->members.count || !pmu->counters.count)
        return;
    for (size_t i = 0; i < pmu->members.count; i++)
        if (pmu->members.items[i].bits.mask[EVC_CONFIG] == UINT64_MAX)
            states[i] =
                can_be_placed(pmu, pmu->members.items[i].bits.value) ? MEMBER_SERVES : MEMBER_FAILS;
    FOR_EACH (name, pmu->names) {
        struct evc_event event;
        struct evc_code code;

        start_event(pmu, (*name)->code, 0, &event);
        for (unsigned i = 0; (*name)->usable && event.state.alternative_count > 1 &&
                             evc_get_alternative(&event, i, &code);
             i++) {
            size_t member = evc_member_of(&event, i);

            if (states[member] != MEMBER_SERVES)
                states[member] =
                    serves(pmu, &pmu->members.items[member], code) ? MEMBER_SERVES : MEMBER_FAILS;
        }
    }
    for (size_t i = 0; i < pmu->members.count; i++)
        if (states[i] == MEMBER_FAILS)
            report(
                checker->diag, CHECK_DEAD_ALTERNATIVE, pmu->members.items[i].span,
                "the rules allow this alternative on no counter; correct its code, or remove it");
}

static bool could_trigger(const struct rule *rule, struct knowledge knowledge)
{
    if (!knowledge.counters || !expr_bounds(rule->when, &knowledge).high)
        return false;
    EVC_EACH_BIT (counter, knowledge.counters) {
        knowledge.counters = evc_bit(counter);
        if (expr_bounds(rule->when, &knowledge).high)
            return true;
    }
    return false;
}

/* With any modifiers or raw mask, in any of its alternatives. */
static bool name_could_trigger(const struct pmu *pmu, const struct rule *rule,
                               const struct name *name)
{
    struct knowledge knowledge = {.pmu = pmu, .counters = name->counters};
    struct evc_event event;
    struct evc_code code;

    start_event(pmu, name->code, 0, &event);
    for (size_t i = 0; evc_get_alternative(&event, i, &code); i++) {
        for (int word = 0; word < EVC_WORDS; word++) {
            knowledge.known[word] =
                ~(pmu->tables->modifier_bits[word] | pmu->tables->raw_mask_bits[word]);
            knowledge.word[word] = code.word[word];
            FOR_EACH (mask, name->masks)
                knowledge.known[word] &= ~mask->word[word];
        }
        if (could_trigger(rule, knowledge))
            return true;
    }
    return name->broken;
}

/* An included rule serves other PMUs too, so it need only be within reach of some raw code. */
static bool is_alive(const struct pmu *pmu, const struct rule *rule)
{
    if (pmu->rules_broken || !pmu->counters.count)
        return true;
    if (rule->span.source != pmu->source)
        return expr_bounds(rule->when, &(struct knowledge){.pmu = pmu}).high ||
               rule->when->reads & READS_COUNTER;
    FOR_EACH (name, pmu->names)
        if (name_could_trigger(pmu, rule, *name))
            return true;
    return false;
}

static bool alive_in_family(const struct checker *checker, const char *name)
{
    FOR_EACH (pmu, checker->family)
        FOR_EACH (rule, (*pmu)->rules)
            if (strcmp(rule->name, name) == 0 && is_alive(*pmu, rule))
                return true;
    return false;
}

void check_dead_rules(const struct checker *checker)
{
    FOR_EACH (rule, checker->pmu->rules)
        if (rule->when && !checker->diag->silenced[CHECK_DEAD_RULE] &&
            !alive_in_family(checker, rule->name))
            report(checker->diag, CHECK_DEAD_RULE, rule->span,
                   "no event can trigger rule '%s'; correct its 'when', or remove it", rule->name);
}

/* What the rules look at. */
struct sight {
    uint64_t bits[EVC_WORDS];
    unsigned modifiers;
};

/* Only the `wanted` bits of the value matter, so `config & 0xffff` does not read the whole word. */
static void look_at(struct sight *sight, const struct expr *expr, uint64_t wanted)
{
    if (!expr || !(expr->reads & READS_CODE))
        return;
    if (expr->op == OP_FIELD) {
        sight->bits[expr->field->word] |= bits_deposit(&expr->field->bits, wanted);
    } else if (expr->op == OP_WORD) {
        sight->bits[expr->number] |= wanted;
    } else if (expr->op == OP_MODIFIER) {
        sight->modifiers |= (unsigned)expr->number;
    } else if (expr->op == OP_BIT_AND && !operand(expr, 1)->reads) {
        look_at(sight, operand(expr, 0), wanted & expr_eval(operand(expr, 1), NULL));
    } else if (expr->op == OP_BIT_AND && !operand(expr, 0)->reads) {
        look_at(sight, operand(expr, 1), wanted & expr_eval(operand(expr, 0), NULL));
    } else if (expr->op == OP_SHIFT_RIGHT && !operand(expr, 1)->reads) {
        look_at(sight, operand(expr, 0), evc_shift_left(wanted, expr_eval(operand(expr, 1), NULL)));
    } else {
        FOR_EACH (part, expr->operands)
            look_at(sight, *part, expr->op == OP_LET ? wanted : UINT64_MAX);
    }
}

static struct sight sight_of_rules(const struct pmu *pmu)
{
    struct sight sight = {0};

    FOR_EACH (bank, pmu->banks)
        look_at(&sight, (*bank)->start, UINT64_MAX);
    FOR_EACH (rule, pmu->rules) {
        look_at(&sight, rule->when, UINT64_MAX);
        look_at(&sight, rule->require, UINT64_MAX);
        look_at(&sight, rule->needs, UINT64_MAX);
        FOR_EACH (write, rule->writes) {
            look_at(&sight, write->place.reg_index, UINT64_MAX);
            look_at(&sight, write->place.field_index, UINT64_MAX);
            look_at(&sight, write->value, UINT64_MAX);
        }
    }
    return sight;
}

void check_modifiers_are_read(const struct checker *checker)
{
    const struct pmu *pmu = checker->pmu;
    struct sight sight = sight_of_rules(pmu);
    bool has_registers = false;

    FOR_EACH (reg, pmu->regs)
        has_registers |= !(*reg)->is_virtual;
    if (!has_registers)
        return;
    EVC_EACH_BIT (bit, pmu->supports & ~sight.modifiers)
        report(checker->diag, CHECK_IGNORED_MODIFIER, pmu->supports_spans[bit],
               "no rule reads '%s', so it would change no register; use it in a rule, or take it "
               "out of 'supports'",
               evc_modifier_name((enum evc_modifier)evc_bit(bit)));
    FOR_EACH (field, pmu->fields)
        if ((field->modifier || field->raw_mask) && !(field->bits.mask & sight.bits[field->word]))
            report(checker->diag, CHECK_IGNORED_MODIFIER, field->span,
                   "no rule reads '%s', so it would change no register; use it in a rule, or "
                   "remove it",
                   field->name);
}
