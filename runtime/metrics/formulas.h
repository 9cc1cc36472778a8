/* Reading formulas out of the tables. */
#ifndef EVC_FORMULAS_H
#define EVC_FORMULAS_H

#include <evc/metrics.h>

#include "processor/units.h"

/* The formulas of one unit, on one machine. */
struct evc_reading {
    const struct evc_processor *processor;
    const struct evc_pmu *pmu;
    const struct evc_tables *tables;
    const struct evc_constants *constants; /* May be NULL */
};

/* Runs with `operand` at each of a term's. */
#define EVC_EACH_OPERAND(operand, term)                                                \
    for (const struct evc_term *operand = (term) + 1; operand < (term) + (term)->size; \
         operand += operand->size)

static inline const struct evc_term *evc_value_term(const struct evc_tables *tables, size_t metric)
{
    return &evc_table_terms(tables)[evc_table_metrics(tables)[metric].value];
}

static inline bool evc_is_known(const struct evc_constants *constants, uint32_t constant)
{
    return constants && constants->known >> constant & 1;
}

/* presence.c */

/* Refuses a metric that is none, or whose events the processor lacks. */
EVC_INTERNAL int evc_start_reading(struct evc_reading *reading,
                                   const struct evc_processor *processor,
                                   const struct evc_metric *metric,
                                   const struct evc_constants *constants, struct evc_error *error);

/* Encodes one of the two strings of an event's term. */
EVC_INTERNAL int evc_encode_term(const struct evc_reading *reading, evc_string string,
                                 struct evc_event *event, struct evc_error *error);

/* Refuses a term whose events the processor lacks. */
EVC_INTERNAL int evc_check_present(const struct evc_reading *reading, const struct evc_term *term,
                                   struct evc_error *error);

/* The operand that a `first_of` stands for: its last, if the processor can count no other. */
EVC_INTERNAL const struct evc_term *evc_first_present(const struct evc_reading *reading,
                                                      const struct evc_term *term);

/* evaluate.c */

/* Whether the known constants alone give a term its value. If so, stores whether that is not 0. */
EVC_INTERNAL bool evc_is_decided(const struct evc_reading *reading, const struct evc_term *term,
                                 bool *holds);

/* inputs.c */

struct evc_visitor {
    /* May be NULL. A refusal ends the walk. */
    int (*see_event)(struct evc_visitor *visitor, const struct evc_event *event);
    struct evc_error *error;
    uint32_t unknown_constants;
};

/* Shows a visitor what a metric may read, as often as it is written. */
EVC_INTERNAL int evc_visit_inputs(const struct evc_processor *processor,
                                  const struct evc_metric *metric,
                                  const struct evc_constants *constants,
                                  struct evc_visitor *visitor);

/* Whether one can be programmed in place of the other. */
EVC_INTERNAL bool evc_are_interchangeable(const struct evc_event *a, const struct evc_event *b);

#endif
