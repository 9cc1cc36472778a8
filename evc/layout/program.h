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

struct label {
    const char *name; /* Its rule's or bank's */
    const char *doc;
    const char *aspect; /* What evc derived it for, or NULL for the rule itself */
};

struct pairing {
    struct trigger trigger;
    const struct rule *rule;
};

enum action {
    ACTION_BODY,     /* Takes the steps of `body` */
    ACTION_RULE_OUT, /* Takes the counters `bits` & `value` away, in the name of `label` */
    ACTION_PAIR,     /* On the counters `bits`, the event takes the next one too */
    ACTION_ROUTE,    /* These three add `bits` to the survey's routes, needs and offers */
    ACTION_NEED,
    ACTION_OFFER,
    ACTION_REFUSE, /* Refuses the placement in the name of `label`, and ends the function */
    ACTION_CLAIM,  /* Claims `value` at `place`, in the name of `label` */
    ACTION_SET,    /* Writes `value` to `place` */
    ACTION_START,  /* The counter starts at `value` */
    ACTION_GIVE    /* The value with the index `bits` is `value` */
};

typedef VEC(struct step) step_list;

/* One statement of a checker. */
struct step {
    enum action action;
    const char *name; /* These two say what it comes from, unless the step before has */
    const char *doc;
    const struct expr *when;  /* NULL for always */
    const struct expr *where; /* Narrows `bits` to the counters left on which it holds */
    uint64_t bits;
    uint16_t label;
    const struct place *place;
    const struct expr *value;
    const struct guard *guard; /* If it stands for one */
    step_list body;
};

/* The members of struct evc_checker. One with no steps has nothing to do. */
enum function {
    FUNCTION_SURVEY,
    FUNCTION_CLAIM,
    FUNCTION_WRITE,
    FUNCTION_VALUES,
    FUNCTION_COUNT
};

struct program {
    step_list steps[FUNCTION_COUNT];
    VEC(struct label) labels;
    uint16_t *rule_labels;          /* By rule index */
    VEC(struct guard) guards;       /* For `survey`. Those with a `write` come last */
    VEC(struct guard) route_guards; /* For `claim`, since they depend on the branches */
    VEC(struct pairing) pairings;
    VEC(uint64_t) classes;
    unsigned claim_words;
};

/* Also marks the claimed targets, and gives each cell its owner and its place among the claims. */
struct program *lower_rules(struct arena *arena, struct diag *diag, struct pmu *pmu);

/* The condition that the route takes a write's branch, or NULL if every route does. */
const struct expr *branch_condition(struct arena *arena, const struct rule *rule,
                                    const struct write *write);

/* steps.c */

void list_steps(struct arena *arena, const struct pmu *pmu, struct program *program);

/* sets.c */

/* An expression for which of the counters meet a condition, or NULL. Other bits mean nothing. */
const struct expr *counters_meeting(struct arena *arena, const struct pmu *pmu,
                                    const struct expr *condition, uint64_t counters);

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

/* Whether an encoding has a pair, a branch, a need, an offer or a claim on any of the counters. */
bool makes_demands(const struct pmu *pmu, const struct evc_code *code, uint64_t counters);

#endif
