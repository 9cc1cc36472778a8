/* The model as the runtime's tables. */
#ifndef EVC_LAYOUT_LAYOUT_H
#define EVC_LAYOUT_LAYOUT_H

#include "model/model.h"

struct pooled_string {
    const char *text;
    evc_string offset;
    const char *role;  /* Such as "doc", or NULL for a name */
    const char *owner; /* With the role, this is what generated C calls it */
};

/* What a PMU's `tables` point into. */
struct layout {
    struct evc_pmu handle;
    struct evc_tables *tables; /* The rest of them follow it in memory */
    const struct pmu *pmu;
    string_list metric_texts;          /* By metric and enum evc_metric_text. NULL is empty */
    VEC(struct pooled_string) strings; /* By offset */
    bool with_descriptions;
};

static inline const struct layout *layout_of(const struct evc_pmu *handle)
{
    return (const struct layout *)handle;
}

/* A row's description as the tables have it, or NULL. */
static inline const char *doc_in_tables(const struct pmu *pmu, const struct name *name)
{
    return layout_of(pmu->tables)->with_descriptions ? name->doc : NULL;
}

/* The same by number. The metrics' texts are numbered after the rows. */
static inline const char *doc_of_row(const struct pmu *pmu, size_t row)
{
    return row < pmu->names.count
               ? doc_in_tables(pmu, pmu->names.items[row])
               : layout_of(pmu->tables)->metric_texts.items[row - pmu->names.count];
}

/* Gives a PMU its program and its tables, and each name its code and usable counters. */
void lay_out(struct arena *arena, struct diag *diag, struct pmu *pmu, bool with_descriptions);

/* Encodes an event or a mask, with the default masks that it takes. */
int encode_name(const struct pmu *pmu, const struct name *name, struct evc_event *event,
                struct evc_error *error);

/* Lists the macros of a PMU's header. Names and groups that failed their checks get none. */
void list_constants(struct arena *arena, struct pmu *pmu);

/*
 * Encodes one of the description's own strings. Unless it is read `as_user`, it is not mistaken for
 * perf's, and its raw mask adds to the event's bits.
 */
int encode_own(const struct pmu *pmu, const char *text, bool as_user, struct evc_event *event,
               struct evc_error *error);

/* Encodes and schedules event strings, of which there may be one more than can fit. */
struct trial {
    struct evc_event events[EVC_MAX_COUNTERS + 1];
    struct evc_setup setup;
    struct evc_write writes[EVC_MAX_COUNTERS + EVC_MAX_REGISTERS];
    size_t write_count;
    struct evc_error error;
    const struct node *refused; /* The string that did not encode, if that is what failed */
    bool as_user;               /* Set first: see encode_own() */
    bool in_doubt;              /* Some event's definition is broken */
};

/* These leave `error` unset if a string is refused: putting that into words searches every name. */
int encode_strings(const struct pmu *pmu, struct node_list strings, struct trial *trial);
int schedule_strings(const struct pmu *pmu, struct node_list strings, uint64_t reserved,
                     struct trial *trial);

#endif
