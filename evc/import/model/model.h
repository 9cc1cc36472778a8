/* What every reader makes of its vendor's files, and all that the writer sees of them. */
#ifndef EVC_IMPORT_MODEL_MODEL_H
#define EVC_IMPORT_MODEL_MODEL_H

#include "import/model/calculation.h"
#include "import/model/ids.h"

/* A value for a field of the hardware, or for a whole word. */
struct term {
    string_list fields; /* It goes to the first that the hardware has */
    uint64_t value;
    struct span span;
    bool is_whole;    /* It may repeat the bits of an earlier term, but not leave one out */
    bool is_optional; /* Hardware without the field does not need it */
};

/* What a list says of an event besides its encoding. Each may be NULL. */
struct notes {
    const char *doc;
    const char *errata;
    const char *deprecated; /* Empty if the vendor names no successor */
    const char *scale;
    const char *unit;
};

/* One event. */
struct record {
    const char *name; /* NULL only with a fault */
    struct span span;
    bool is_nameless; /* The reader made its name up */
    VEC(struct term) terms;
    size_t code_count; /* How many alternative codes it has; the terms are the first */
    struct notes notes;

    uint64_t counters;         /* Indices of general counters, or 0 if it lists none */
    uint64_t counters_smt_off; /* The same for a core that runs one thread */
    bool is_fixed;             /* A fixed counter counts it */
    struct span counters_span;

    const char *fault; /* Why it cannot be imported, or NULL */
    struct span fault_span;
};

/* A file or folder that events come from. */
struct origin {
    const char *name;
    const char *version; /* These two may be NULL */
    const char *copyright;
};

/* The events of one PMU. */
struct unit {
    const struct model *model;
    const char *name; /* perf's: "cpu" for the one core unit, whatever Linux calls it */
    VEC(struct record) records;
    VEC(struct origin) origins;
    id_list ids;
    const char *lacks_ids;    /* Why a map file gives it none, or NULL */
    unsigned stated_counters; /* General ones, or 0 if the source has no figure */
};

struct vendor_metric {
    const char *name; /* May be NULL, as may every other pointer */
    struct span span;
    const char *unit; /* NULL for each type of core */
    struct origin origin;
    unsigned revision; /* The first of its core that it is for */

    const struct calculation *value;
    double scale; /* Of the value as shown. Other metrics and thresholds see it unscaled */
    const char *measure;
    const struct calculation *notable;
    const char *doc;
    string_list groups;
    string_list parents; /* The first that is a metric counts */
};

/* One processor, as one source has it. */
struct model {
    const char *name;
    const struct node *source; /* Its entry under the catalog's `sources` */
    const char *vendor;        /* As the catalog spells it. These three may be NULL */
    const char *title;
    const char *architecture;
    bool is_exported; /* By evc itself */
    VEC(struct unit *) units;
    VEC(struct vendor_metric *) metrics;
};

typedef VEC(struct model *) model_list;

#endif
