/* One item of a list, while its name is sought. */
#ifndef EVC_PERF_QUERY_H
#define EVC_PERF_QUERY_H

#include "perf/drafts.h"

struct evc_query {
    struct evc_drafting *drafting;
    const struct evc_host *host;
    struct evc_error *error;
    struct evc_typed *typed;

    const char *pattern; /* Of the PMUs before the slashes, or NULL */
    const char *name;    /* Empty if the terms say it all */
    const char *terms;
    struct evc_span letters;

    /* The first reason why a PMU that has the event was passed over. */
    const struct evc_kernel_pmu *lacking;
    struct evc_span lacked_term;
};

/* Sums what several calls added, and keeps the first refusal. */
static inline int evc_also(int count, int more)
{
    return count < 0 ? count : more < 0 ? more : count + more;
}

/* Each evc_add_ function returns how many drafts it added, or refuses. */

/* known.c */

const char *evc_keep_span(const struct evc_query *query, struct evc_span span);

bool evc_is_named_pmu(const struct evc_query *query, const char *pattern,
                      const struct evc_kernel_pmu *pmu);

bool evc_is_wanted(const struct evc_query *query, const struct evc_kernel_pmu *pmu);

struct evc_span evc_term_as_name(const struct evc_perf_term *term);

/* Adds the terms to a draft, and the draft to the list. Returns 0 if its PMU lacks a term. */
int evc_add_with_terms(struct evc_query *query, struct evc_draft draft);

bool evc_has_fields(const struct evc_query *query);

int evc_add_generic(struct evc_query *query, bool any_case);

/* By a file of each PMU's `events` folder, or with no name by the terms alone. */
int evc_add_listed(struct evc_query *query);

/* A bare raw code is for the PMU that has the kernel's raw type, or else for every core. */
int evc_add_raw_code(struct evc_query *query);

/* perf's TYPE:CONFIG. */
int evc_add_numbered(struct evc_query *query);

/* vendors.c */

/* Returns 0, with the refusal in `error`, where no description has the name. */
int evc_add_described(struct evc_query *query);

#endif
