/*
 * A PMU's rules, lowered to what its checker must do. The evaluator runs this, and the emitter
 * prints it as C, so the two cannot disagree on what is checked.
 */
#ifndef EVC_LAYOUT_PROGRAM_H
#define EVC_LAYOUT_PROGRAM_H

#include "model/model.h"

/* A condition, split into the counters on which it can hold and what is left to test on them. */
struct trigger {
    uint64_t counters;
    const struct expr *rest; /* May be NULL */
};

/* Where the trigger holds, so must `holds`. Guards that can never fail are left out. */
struct guard {
    struct trigger trigger;
    const struct expr *holds; /* NULL if it never does */
    uint16_t label;
    const struct write *write; /* If it keeps that write's index inside its array */
};

static inline bool guard_reads_levels(const struct guard *guard)
{
    return expr_reads(guard->trigger.rest, READS_LEVELS) || expr_reads(guard->holds, READS_LEVELS);
}

struct label {
    const char *name; /* Its rule's or bank's */
    const char *doc;
    const char *aspect; /* What evc derived it for, or NULL for the rule itself */
};

struct pairing {
    struct trigger trigger;
    const struct rule *rule;
};

struct program {
    VEC(struct label) labels;
    uint16_t *rule_labels;          /* By rule index */
    VEC(struct guard) guards;       /* For `survey`. Those with a `write` come last */
    VEC(struct guard) route_guards; /* For `claim`, since they depend on the branches */
    VEC(struct pairing) pairings;
    VEC(uint64_t) classes;
    uint64_t level_counters; /* Where privilege levels may decide which guards and claims apply */
    unsigned claim_words;
    bool claims; /* The checker needs its `claim` part */
};

/* Also marks the claimed targets, and gives each cell its owner and its place among the claims. */
struct program *lower_rules(struct arena *arena, struct diag *diag, struct pmu *pmu);

/* claims.c */

/* Counters with an even index whose bank goes on to the next. */
uint64_t pairable_counters(const struct pmu *pmu);

/* The counters on which a rule may apply. */
uint64_t rule_counters(const struct pmu *pmu, const struct rule *rule);

void find_claims(struct arena *arena, struct diag *diag, struct pmu *pmu, struct program *program);
void find_classes(struct arena *arena, const struct pmu *pmu, struct program *program);

/* evaluator.c: a checker for tables that are not compiled */

extern const struct evc_checker evaluator;

/* The guard that took the last counter from an encoding, or NULL. */
const struct guard *run_guards(const struct pmu *pmu, const struct evc_code *code,
                               struct evc_survey *survey);

#endif
