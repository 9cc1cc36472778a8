/* What --emit writes in place of C. */
#ifndef EVC_EMIT_EXPORT_H
#define EVC_EMIT_EXPORT_H

#include "emit/perf/perf.h"
#include "io/output.h"
#include "support/json.h"

/* Set the first two members, and leave the rest zeroed. */
struct exporter {
    struct output *output;
    bool with_descriptions;

    struct json json;
    const char *const *rest_of_page;
    perf_unit_list perf_units;
};

/* `add` gets each PMU, which lasts only as long as `arena`. `finish` follows unless there is an
 * error. */
struct export_kind {
    const char *name;
    void (*add)(struct exporter *exporter, struct arena *arena, const struct pmu *pmu);
    void (*finish)(struct exporter *exporter);
};

extern const struct export_kind json_export;
extern const struct export_kind perf_export;
extern const struct export_kind html_export;

/* json.c: the document, on the stream of `exporter->json`. */
void open_database(struct json *json);
void add_to_database(struct exporter *exporter, struct arena *arena, const struct pmu *pmu);
void close_database(struct json *json);

#endif
