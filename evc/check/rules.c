/* Holds the rules against the events: each event must fit, and each rule must have a use. */
#include <string.h>

#include "check/check.h"
#include "io/input_limits.h"
#include "layout/layout.h"
#include "layout/program.h"

static bool is_sound(const struct name *name)
{
    return name->complete && !name->broken;
}

/* An encoding and its alternatives, each with its member of their class. */
struct alternatives {
    const struct evc_member *members;
    size_t first;
    size_t count;
    struct evc_code code;
};

static struct alternatives alternatives_of(const struct pmu *pmu, const uint64_t words[EVC_WORDS])
{
    const struct evc_member *members = evc_table_members(tables_of(pmu));
    const struct evc_member *own = evc_find_member(tables_of(pmu), words);

    if (!own)
        return (struct alternatives){.count = 1, .code = code_of_words(words)};
    return (struct alternatives){members, own->first, own->count, code_of_words(words)};
}

static struct evc_code alternative(const struct alternatives *all, size_t index)
{
    struct evc_code code = all->code;

    if (all->members)
        evc_apply_member(&all->members[all->first + index], code.word);
    return code;
}

/* One event is enough to show each faulty index. */
static bool check_indices(const struct checker *checker, const struct name *name, bool *reported)
{
    bool inside = true;
    struct alternatives all = alternatives_of(checker->pmu, name->code);

    for (size_t i = 0; i < all.count; i++) {
        struct evc_code code = alternative(&all, i);
        const struct guard *guard =
            run_guards(checker->pmu, &code, &(struct evc_survey){.counters = name->counters});

        inside &= !guard || !guard->write;
        if (guard && guard->write && !reported[guard->label]) {
            report(checker->diag, CHECK_INDEX_RANGE, guard->write->span,
                   "for '%s' this index is outside %s; widen the array, or keep the event away "
                   "with 'when' or 'require'",
                   name->full, guard->write->place.target->name);
            note(checker->diag, name->span, "'%s' is declared here", name->full);
            reported[guard->label] = true;
        }
    }
    return inside;
}

/* The guard that leaves a mask no counter whichever masks of other groups join it, or NULL. */
static const struct guard *certain_refusal(const struct pmu *pmu, const struct name *mask,
                                           const uint64_t open[EVC_WORDS])
{
    struct knowledge knowledge = {.pmu = pmu};
    uint64_t left = mask->counters;

    for (int word = 0; word < EVC_WORDS; word++) {
        knowledge.word[word] = mask->word[word] | mask->event->word[word];
        knowledge.known[word] = ~open[word] | knowledge.word[word];
    }
    FOR_EACH (guard, pmu->program->guards) {
        EVC_EACH_BIT (counter, left & guard->trigger.counters) {
            knowledge.counters = evc_bit(counter);
            if (expr_bounds(guard->trigger.rest, &knowledge).low &&
                !(guard->holds && expr_bounds(guard->holds, &knowledge).high))
                left &= ~evc_bit(counter);
        }
        if (!left)
            return guard;
    }
    return NULL;
}

/* Masks that do not encode by themselves. An alternative might rescue them, so those are let be. */
static void check_incomplete_masks(const struct checker *checker, const struct name *event)
{
    const struct pmu *pmu = checker->pmu;
    uint64_t open[LIMIT_MASK_GROUPS][EVC_WORDS] = {{0}};

    if (event->complete || event->group_count < 2 || pmu->members.count)
        return;
    FOR_EACH (mask, event->masks)
        for (unsigned group = 0; group < event->group_count; group++)
            for (int word = 0; word < EVC_WORDS && group != mask->group; word++)
                open[group][word] |= mask->word[word];
    FOR_EACH (mask, event->masks) {
        const struct guard *guard =
            mask->complete || mask->broken ? NULL : certain_refusal(pmu, mask, open[mask->group]);

        if (guard) {
            report(checker->diag, CHECK_NO_PLACEMENT, mask->span,
                   "rule '%s' leaves '%s' no counter, whichever masks join it; correct one of them",
                   pmu->program->labels.items[guard->label].name, mask->full);
            return;
        }
    }
}

/* Returns whether a fault was reported. */
static bool check_placement(const struct checker *checker, const struct name *name, bool *reported)
{
    const struct program *program = checker->pmu->program;
    bool has_index_guards =
        program->guards.count && program->guards.items[program->guards.count - 1].write;
    struct evc_error error;
    struct evc_event event;

    if (!is_sound(name) || name->masks.count)
        return false;
    if (has_index_guards && !check_indices(checker, name, reported))
        return true;
    if (name->usable || encode_name(checker->pmu, name, &event, &error) == EVC_OK)
        return false;
    report(checker->diag, error.status == EVC_LIMIT ? CHECK_LIMIT : CHECK_NO_PLACEMENT, name->span,
           "%s", error.message);
    return true;
}

void check_placements(const struct checker *checker)
{
    const struct pmu *pmu = checker->pmu;
    bool *reported = NEW_ARRAY(checker->arena, bool, pmu->program->labels.count);

    FOR_EACH (event, pmu->events) {
        bool some_fit = false;

        if (!pmu->counters.count || diag_is_full(checker->diag))
            return;
        bool faulty = check_placement(checker, event, reported);
        check_incomplete_masks(checker, event);
        FOR_EACH (mask, event->masks)
            some_fit |= mask->usable != 0;

        /* Where no mask fits, the fault is likely the event's, and one mask shows it. */
        FOR_EACH (mask, event->masks)
            if (some_fit || !faulty)
                faulty |= check_placement(checker, mask, reported);
        event->broken |= faulty;
    }
}

static bool can_be_placed(const struct pmu *pmu, const uint64_t words[EVC_WORDS])
{
    struct evc_code code = code_of_words(words);
    struct evc_survey survey = {.counters = all_counters(pmu)};
    struct evc_checker checker;
    uint32_t route = 0;

    pmu->tables->open(pmu->tables, &checker);
    checker.survey(pmu->tables, &code, &survey);
    do {
        EVC_EACH_BIT (counter, survey.counters) {
            struct evc_claims claims = {.words = (struct evc_claim[EVC_CLAIM_WORDS]){{0}}};

            if (checker.claim)
                checker.claim(pmu->tables, &code, (unsigned)counter, route, &claims);
            if (!claims.refused)
                return true;
        }
        route = (route - survey.routes) & survey.routes;
    } while (route);
    return false;
}

/* An included alternative serves other PMUs too, so a name's modifiers are not held against it. */
static bool serves(const struct pmu *pmu, const struct member *member, struct evc_code code)
{
    if (can_be_placed(pmu, code.word))
        return true;
    for (int word = 0; word < EVC_WORDS; word++)
        code.word[word] &= ~tables_of(pmu)->modifier_bits[word] | member->bits.mask[word];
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
        struct alternatives all = alternatives_of(pmu, (*name)->code);

        for (size_t i = 0; (*name)->usable && all.count > 1 && i < all.count; i++) {
            size_t member = all.first + i;

            if (states[member] != MEMBER_SERVES)
                states[member] = serves(pmu, &pmu->members.items[member], alternative(&all, i))
                                     ? MEMBER_SERVES
                                     : MEMBER_FAILS;
        }
    }
    for (size_t i = 0; i < pmu->members.count; i++)
        if (states[i] == MEMBER_FAILS)
            report(
                checker->diag, CHECK_DEAD_ALTERNATIVE, pmu->members.items[i].span,
                "the rules allow this alternative on no counter; correct its code, or remove it");
}

static bool could_hold(const struct expr *condition, struct knowledge knowledge)
{
    if (!knowledge.counters || !expr_bounds(condition, &knowledge).high)
        return false;
    EVC_EACH_BIT (counter, knowledge.counters) {
        knowledge.counters = evc_bit(counter);
        if (expr_bounds(condition, &knowledge).high)
            return true;
    }
    return false;
}

/* With any modifiers or raw mask, in any of its alternatives. */
static bool name_could_meet(const struct pmu *pmu, const struct expr *condition,
                            const struct name *name)
{
    struct knowledge knowledge = {.pmu = pmu, .counters = name->counters};
    struct alternatives all = alternatives_of(pmu, name->code);

    for (size_t i = 0; i < all.count; i++) {
        struct evc_code code = alternative(&all, i);

        for (int word = 0; word < EVC_WORDS; word++) {
            knowledge.known[word] =
                ~(tables_of(pmu)->modifier_bits[word] | tables_of(pmu)->raw_mask_bits[word]);
            knowledge.word[word] = code.word[word];
            FOR_EACH (mask, name->masks)
                knowledge.known[word] &= ~mask->word[word];
        }
        if (could_hold(condition, knowledge))
            return true;
    }
    return name->broken;
}

static bool some_name_could_meet(const struct pmu *pmu, const struct expr *condition)
{
    FOR_EACH (name, pmu->names)
        if (name_could_meet(pmu, condition, *name))
            return true;
    return pmu->names_missing;
}

/* An included rule serves other PMUs too, so it need only be within reach of some raw code. */
static bool is_alive(const struct pmu *pmu, const struct rule *rule)
{
    if (pmu->rules_broken || !pmu->counters.count)
        return true;
    if (rule->span.source != pmu->source)
        return expr_bounds(rule->when, &(struct knowledge){.pmu = pmu}).high ||
               rule->when->reads & READS_COUNTER;
    return some_name_could_meet(pmu, rule->when);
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
    const struct pmu *pmu = checker->pmu;

    FOR_EACH (rule, pmu->rules) {
        if (checker->diag->silenced[CHECK_DEAD_RULE] || diag_is_full(checker->diag))
            return;
        if (rule->when && !alive_in_family(checker, rule->name))
            report(checker->diag, CHECK_DEAD_RULE, rule->span,
                   "no event can trigger rule '%s'; correct its 'when', or remove it", rule->name);
        else if (rule->needs && pmu->counters.count && !some_name_could_meet(pmu, rule->needs) &&
                 some_name_could_meet(pmu, rule->when))
            report(checker->diag, CHECK_DEAD_RULE, rule->span,
                   "no event of %s can meet the 'needs' of rule '%s'; correct it, or add the event",
                   pmu->name, rule->name);
    }
}
