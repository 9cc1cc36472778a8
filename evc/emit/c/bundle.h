/* The runtime and some PMUs as one header and one source file, which need nothing else. */
#ifndef EVC_EMIT_BUNDLE_H
#define EVC_EMIT_BUNDLE_H

#include "emit/c/text.h"
#include "io/output.h"
#include "model.h"

/* Starts zeroed. It keeps the PMUs as text, so that their own memory can be freed. */
struct bundle {
    struct buffer constants;
    struct buffer definitions;
};

bool is_bundle_name(const char *name);

/* Working memory comes from `arena`. */
void add_to_bundle(struct bundle *bundle, struct arena *arena, const struct pmu *pmu);

/* Writes NAME.h and NAME.c, and frees the bundle. `pmus` are the names of those that were added. */
void emit_bundle(struct output *output, struct bundle *bundle, const char *name, string_list pmus);

#endif
