/*
 * A list on its way to attrs. Each item is resolved into drafts, one for each PMU that counts it;
 * the drafts are held against their descriptions, put into groups, and fitted to the counters.
 */
#ifndef EVC_DRAFTS_H
#define EVC_DRAFTS_H

#include "perf/kernel.h"

enum {
    EVC_ATTR_ROOM = 256
};

/* What the drafts of one item share. */
struct evc_typed {
    struct evc_item item;
    struct evc_settings settings; /* Its own, with its group's levels, sides and precision */
    struct evc_settings of_group;
    const char *name;
    size_t number;
};

struct evc_draft {
    struct evc_typed *typed; /* Of an added companion: that of an event that needs it */
    const struct evc_kernel_pmu *pmu;
    uint32_t type;
    uint32_t breakpoint_type;
    uint64_t words[EVC_EXTRA];
    const char *generic; /* Its name, if the words are those of a generic event */
    const char *unit;
    double scale;
    const char *added_name; /* NULL unless nobody typed it */

    const struct evc_event *event;
    const char *doubt;
    unsigned levels;
    unsigned sides;
    unsigned precise;
    uint64_t period;

    /* The opening order. Drafts that agree in the first two are one group. */
    size_t group;
    size_t pass;
    unsigned rank;
    size_t sequence;
};

enum evc_rank {
    EVC_RANK_LEADER,
    EVC_RANK_JOINED, /* A lone share that was brought to its slots */
    EVC_RANK_COMPANION,
    EVC_RANK_MEMBER
};

struct evc_group {
    const struct evc_kernel_pmu *pmu;
    bool pinned;
    bool exclusive;
    bool may_split;
    bool is_lone; /* It was typed without braces, and nothing has joined it */
};

struct evc_drafting {
    const struct evc_host *host;
    struct evc_perf_options options;
    const char *text;
    struct evc_pool pool;
    struct evc_error *error;

    struct evc_draft *drafts;
    size_t count;
    size_t capacity;
    size_t item_count;
    struct evc_group *groups; /* There is room for one for each typed draft */
    size_t group_count;
};

/* What evc_perf_list() hands out. */
struct evc_made_list {
    struct evc_perf_list list;
    struct evc_pool pool;
    const struct evc_host *host;
};

/* attrs.c */

/* Appends a copy, and may move the drafts. */
int evc_add_draft(struct evc_drafting *drafting, struct evc_draft draft);

/* Points a refusal at the text from the first item to the last. Returns `status`. */
int evc_point_at(const struct evc_drafting *drafting, const struct evc_item *first,
                 const struct evc_item *last, int status);

/* resolve.c and probes.c: these add an item's drafts, and return how many, or refuse */

int evc_resolve(struct evc_drafting *drafting, struct evc_typed *typed);
int evc_add_breakpoint(struct evc_drafting *drafting, struct evc_typed *typed, const char *text);

/* Where nothing matches it returns 0, and adds the reason to the refusal that is there already. */
int evc_add_tracepoints(struct evc_drafting *drafting, struct evc_typed *typed,
                        const char *pattern);

/* describe.c */

/* Settles a draft's levels and precision, and gives it an event if a description covers it. */
int evc_describe_draft(struct evc_drafting *drafting, struct evc_draft *draft);

/* Describes it anew, at most as precise as this. */
int evc_lower_precision(struct evc_drafting *drafting, struct evc_draft *draft, unsigned precise);

/* groups.c and fit.c: each leaves the drafts in opening order */

int evc_form_groups(struct evc_drafting *drafting);
int evc_fit_groups(struct evc_drafting *drafting);

void evc_sort_drafts(struct evc_drafting *drafting);

/* How many drafts, from this one on, are in its group. */
size_t evc_group_size(const struct evc_drafting *drafting, size_t first);

/* Its place among its PMU's shares as a bit, or 0. */
uint32_t evc_share_bit(const struct evc_draft *draft);

#endif
