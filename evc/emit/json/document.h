/* The resolved database as JSON, for a file of its own or for a page. */
#ifndef EVC_EMIT_JSON_DOCUMENT_H
#define EVC_EMIT_JSON_DOCUMENT_H

#include "model/model.h"
#include "support/json.h"

void open_document(struct json *json);
void add_to_document(struct json *json, struct arena *arena, const struct pmu *pmu,
                     bool with_descriptions);
void close_document(struct json *json);

#endif
