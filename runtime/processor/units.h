/* What a processor keeps in private, and how the host adds to it what only the machine knows. */
#ifndef EVC_UNITS_H
#define EVC_UNITS_H

#include <evc/processor.h>

#include "query/ids.h"

enum {
    EVC_OFFERED_WORDS = 16,
    EVC_MAX_SOURCES = 8,
    EVC_SOURCE_BYTES = 48
};

struct evc_unit_state {
    const struct evc_pmu *pmu;
    uint64_t reserved;
    bool chosen;
    bool fallback;
};

/* What the machine has of a core's description. All zeros stand for all of it. */
struct evc_core_state {
    uint64_t absent_counters;
    bool limits_events;
    uint64_t offered[EVC_OFFERED_WORDS]; /* By the events' indices */

    /* If not NULL: the name that aliases of event `replaced` mean where that is not offered. */
    const char *stand_in;
    uint32_t replaced;
};

/* One of Linux's names for a core. */
struct evc_source {
    const struct evc_pmu *pmu;
    char name[EVC_SOURCE_BYTES];
};

struct evc_processor_state {
    const struct evc_pmu *const *pmus;
    struct evc_unit_state units[EVC_MAX_UNITS];
    struct evc_core_state cores[EVC_MAX_CORES];
    size_t source_count;
    struct evc_source sources[EVC_MAX_SOURCES];
};

typedef char
    evc_processor_state_fits[sizeof(struct evc_processor_state) <= EVC_PROCESSOR_OPAQUE_BYTES ? 1
                                                                                              : -1];

static inline const struct evc_processor_state *evc_inside(const struct evc_processor *processor)
{
    return (const struct evc_processor_state *)(const void *)&processor->opaque;
}

static inline struct evc_processor_state *evc_edit(struct evc_processor *processor)
{
    return (struct evc_processor_state *)(void *)&processor->opaque;
}

static inline const struct evc_tables *evc_unit_tables(const struct evc_processor *processor,
                                                       size_t index)
{
    return evc_tables_of(evc_inside(processor)->units[index].pmu);
}

/* Such a unit belongs to every processor. */
static inline bool evc_is_universal(const struct evc_tables *tables)
{
    return tables->kind == EVC_KIND_SYSTEM && !tables->id_patterns.count;
}

/* Hands out parts of a workspace. With no `base` it only adds up their sizes. */
struct evc_workspace {
    char *base;
    size_t used;
};

static inline void *evc_carve(struct evc_workspace *workspace, size_t count, size_t size)
{
    size_t start = workspace->used;

    workspace->used += (count * size + 15) & ~(size_t)15;
    return workspace->base ? workspace->base + start : NULL;
}

/* units.c */

EVC_INTERNAL EVC_COLD int evc_refuse_no_processor(struct evc_error *error);
EVC_INTERNAL void evc_start_processor(const struct evc_pmu *const *pmus,
                                      struct evc_processor *processor);

/* Returns its index, which for any unit but a core lasts only until a core is added. */
EVC_INTERNAL int evc_add_unit(struct evc_processor *processor, const struct evc_pmu *pmu,
                              bool is_core, bool fallback, struct evc_error *error);
EVC_INTERNAL void evc_drop_core(struct evc_processor *processor, size_t index);
EVC_INTERNAL int evc_add_source(struct evc_processor *processor, const struct evc_pmu *pmu,
                                const char *name, struct evc_error *error);

/* The counters that a unit's schedules leave alone. */
EVC_INTERNAL uint64_t evc_reserved_in(const struct evc_processor *processor, size_t index);

/* These return sets of units, as struct evc_unit_info flags them. */
EVC_INTERNAL uint64_t evc_chosen_units(const struct evc_processor *processor);
EVC_INTERNAL uint64_t evc_searched_units(const struct evc_processor *processor);

/* The set of units that these events are for. */
EVC_INTERNAL uint64_t evc_units_of(const struct evc_processor *processor,
                                   const struct evc_event *events, size_t count);

/* Refuses an event that is of no unit. */
EVC_INTERNAL int evc_check_units(const struct evc_processor *processor,
                                 const struct evc_event *events, size_t count,
                                 struct evc_error *error);

/* Makes a refusal of some of a request's events speak of their positions in all of it. */
EVC_INTERNAL void evc_renumber_culprits(struct evc_error *error, const size_t *positions);

/* lookup.c */

/* What follows a `pmu::` prefix, or all of the text. */
EVC_INTERNAL const char *evc_after_prefix(const char *text);

/* gather.c */

/* Adds all but the cores, and returns how many of them answer to the id itself. */
EVC_INTERNAL int evc_add_other_units(struct evc_processor *processor, const struct evc_id *id,
                                     struct evc_error *error);

#endif
