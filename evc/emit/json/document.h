/* The parts of the JSON document that the page has too. Each adds keys to an open object. */
#ifndef EVC_EMIT_JSON_DOCUMENT_H
#define EVC_EMIT_JSON_DOCUMENT_H

#include "model/model.h"
#include "support/json.h"

void add_identity(struct json *json, const struct pmu *pmu);

/* From `fields` to `alternatives`, and `groups`. */
void add_hardware(struct json *json, struct arena *arena, const struct pmu *pmu,
                  bool with_descriptions);

/* `same_as`, `deprecated`, `errata`, `scale` and `unit`. A mask has its event's. */
void add_notes(struct json *json, const struct name *name);

/* Those whose `when` can hold for the event's own encoding, given some standard modifiers. */
void add_rules_in_force(struct json *json, const struct pmu *pmu, const struct evc_event *event);

#endif
