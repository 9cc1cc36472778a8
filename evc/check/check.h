/* Checks on what a description means, once every name in it is resolved. */
#ifndef EVC_CHECK_CHECK_H
#define EVC_CHECK_CHECK_H

#include "load/run.h"
#include "resolve/resolve.h"

struct checker {
    struct arena *arena;
    struct diag *diag;
    const struct pmu *pmu;
    draft_list family; /* Every PMU of the file, this one included */
};

/* Runs every check on the PMUs of one file. */
void check_pmus(struct arena *arena, struct diag *diag, draft_list pmus);

/* Holds a PMU's names and ids against those of the run so far, and adds them. */
void check_identity(struct compiler *compiler, const struct pmu *pmu);

/* Whether a PMU of the run so far answers to the name. */
bool name_is_taken(const struct compiler *compiler, struct arena *arena, const char *name);

/* Removes those of a PMU's other names that are taken. */
void drop_taken_names(const struct compiler *compiler, struct arena *arena, struct pmu *pmu);

/* names.c */
void check_shadows(const struct checker *checker);
void check_symbols(const struct checker *checker);
void check_addresses(const struct checker *checker);

/* encodings.c */
void check_duplicate_encodings(const struct checker *checker);
void check_same_as(const struct checker *checker);

/* masks.c */
void check_defaults(const struct checker *checker);
void check_mask_values(const struct checker *checker);
void check_mask_bits(const struct checker *checker);

/* rules.c */
void check_placements(const struct checker *checker);
void check_alternatives(const struct checker *checker);
void check_dead_rules(const struct checker *checker);

/* fields.c */
void check_fields_are_read(const struct checker *checker);

/* pfm.c */
void check_pfm_equivalents(const struct checker *checker);

/* metrics.c */
void check_metric_tests(const struct checker *checker);

/*
 * foreign.c: the events that metrics take from other units. A run that is to check them says so
 * first. Each PMU is then kept right after check_identity(), and the check comes last.
 */
void expect_foreign_events(struct compiler *compiler);
void keep_foreign_events(struct compiler *compiler, const struct pmu *pmu);
void check_foreign_events(const struct compiler *compiler);

/* expectations.c */
void check_aliases(const struct checker *checker);
void check_groups(const struct checker *checker);
void check_tests(const struct checker *checker);

#endif
