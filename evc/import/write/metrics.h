/*
 * The writer's parts for metrics. Each source's metrics for a PMU go into a file of their own, a
 * sheet, which the PMU's description includes last.
 *
 *   sheets.c     finds each metric's sheet, and prints those once the events are written
 *   translate.c  turns a metric's calculations into formulas, or finds why it cannot
 *   operands.c   finds an event among the units of the processor
 */
#ifndef EVC_IMPORT_WRITE_METRICS_H
#define EVC_IMPORT_WRITE_METRICS_H

#include "import/write/writer.h"

struct sheet {
    const char *path;          /* imported/SOURCE/PMU.yaml */
    const char *pmu;           /* Its name */
    struct shipped_pmu *owner; /* NULL for a PMU that does not ship */
    struct unit unit;          /* Without events, of the first model that has metrics for it */
    VEC(const struct vendor_metric *) metrics;
};

/* A unit of the processor. It is compiled when an event is first sought in it. */
struct neighbour {
    const char *name;
    const char *perf;
    const char *text; /* Its description */
    bool is_compiled;
    const struct pmu *pmu; /* NULL if that failed */
};

/* One metric on its way into a sheet. */
struct translation {
    struct vendor_metric metric;
    enum {
        UNSEEN,
        UNDER_WAY,
        FINISHED
    } state;
    const char *fault; /* Why it is left out, or NULL */
    const char *value;
    unsigned depth; /* These two count the metrics that it uses */
    size_t size;
    const struct translation *parent;
};

struct translator {
    struct writer *writer;
    struct arena *arena; /* Lasts for this sheet */
    const struct sheet *sheet;
    VEC(struct neighbour) units; /* The sheet's own comes first */
    VEC(struct translation *) metrics;
    struct map by_name; /* In lower case */
    unsigned nesting;
};

/* translate.c */
struct translation *translation_named(const struct translator *translator, const char *name);
void translate_value(struct translator *translator, struct translation *translation);

/* Returns NULL, and sets `*fault`, if the condition cannot be said. */
const char *translate_notable(struct translator *translator, const struct translation *translation,
                              const char **fault);

/* operands.c. Returns false if the sheet's own PMU is not written. */
bool gather_units(struct translator *translator);

/* The event as a formula has it, or CALC_LACKING. */
const struct calculation *find_operand(struct translator *translator, const char *text);

#endif
