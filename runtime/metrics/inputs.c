/* The events and constants that a metric reads. */
#include "metrics/formulas.h"

const char *evc_constant_name(enum evc_constant constant)
{
    static const char names[EVC_CONSTANTS][sizeof "issue_slots"] = {
        "smt",     "core_wide",   "sockets", "dies",       "cores", "cpus",     "tsc_hz",
        "seconds", "issue_slots", "pmem",    "llc_slices", "part",  "revision",
    };

    return (unsigned)constant < EVC_CONSTANTS ? names[constant] : NULL;
}

void evc_set_constant(struct evc_constants *constants, enum evc_constant constant, double value)
{
    if (constants && (unsigned)constant < EVC_CONSTANTS) {
        constants->known |= UINT32_C(1) << constant;
        constants->value[constant] = value;
    }
}

static bool have_same_words(const struct evc_code *a, const struct evc_code *b)
{
    for (int word = 0; word < EVC_WORDS; word++)
        if (a->word[word] != b->word[word])
            return false;
    return true;
}

bool evc_counts_same(const struct evc_event *a, const struct evc_event *b)
{
    struct evc_code other;

    if (!a || !b || a->pmu != b->pmu || !evc_tables_of(a->pmu))
        return false;

    /* On some PMUs a code means one thing on one counter, and another on the next. */
    if (evc_levels_of(&a->code) != evc_levels_of(&b->code) ||
        evc_sides_of(&a->code) != evc_sides_of(&b->code) ||
        (a->counters && !(a->counters & b->counters)))
        return false;
    if (have_same_words(&a->code, &b->code))
        return true;
    for (size_t i = 1; evc_get_alternative(a, i, &other); i++)
        if (have_same_words(&other, &b->code))
            return true;
    return false;
}

bool evc_are_interchangeable(const struct evc_event *a, const struct evc_event *b)
{
    return a->counters == b->counters && a->code.period == b->code.period &&
           a->code.precise == b->code.precise && a->code.interrupt == b->code.interrupt &&
           evc_counts_same(a, b);
}

static EVC_OUT_OF_LINE int visit_event(const struct evc_reading *reading,
                                       const struct evc_term *term, struct evc_visitor *visitor)
{
    struct evc_event event;
    int status = evc_encode_term(reading, term->second, &event, NULL);

    if (status < 0)
        status = evc_encode_term(reading, term->first, &event, visitor->error);
    return status < 0 ? status : visitor->see_event(visitor, &event);
}

static int visit_term(const struct evc_reading *reading, const struct evc_term *term,
                      struct evc_visitor *visitor)
{
    const struct evc_term *first = term + 1;
    int status = EVC_OK;
    bool holds;

    switch (term->kind) {
    case EVC_TERM_CONSTANT:
        if (!evc_is_known(reading->constants, term->first))
            visitor->unknown_constants |= UINT32_C(1) << term->first;
        return EVC_OK;
    case EVC_TERM_EVENT:
        return visitor->see_event ? visit_event(reading, term, visitor) : EVC_OK;
    case EVC_TERM_METRIC:
        return visit_term(reading, evc_value_term(reading->tables, term->first), visitor);
    case EVC_TERM_FIRST_OF:
        return visit_term(reading, evc_first_present(reading, term), visitor);
    case EVC_TERM_IF:
        if (!evc_is_decided(reading, first, &holds))
            break;
        first += first->size;
        return visit_term(reading, holds ? first : first + first->size, visitor);
    case EVC_TERM_AND:
    case EVC_TERM_OR:
        if (evc_is_decided(reading, term, &holds))
            return EVC_OK;
        break;
    default:
        break;
    }
    EVC_EACH_OPERAND(operand, term)
    if (status == EVC_OK)
        status = visit_term(reading, operand, visitor);
    return status;
}

int evc_visit_inputs(const struct evc_processor *processor, const struct evc_metric *metric,
                     const struct evc_constants *constants, struct evc_visitor *visitor)
{
    struct evc_reading reading;
    int status = evc_start_reading(&reading, processor, metric, constants, visitor->error);

    return status < 0
               ? status
               : visit_term(&reading, evc_value_term(reading.tables, metric->index), visitor);
}

struct event_gatherer {
    struct evc_visitor visitor;
    struct evc_event *events;
    size_t capacity;
    size_t count;
};

static int gather_event(struct evc_visitor *visitor, const struct evc_event *event)
{
    struct event_gatherer *gatherer = (struct event_gatherer *)visitor;

    for (size_t i = 0; i < gatherer->count; i++)
        if (evc_are_interchangeable(&gatherer->events[i], event))
            return EVC_OK;
    if (gatherer->count == gatherer->capacity)
        return evc_refuse(visitor->error, EVC_LIMIT, "the metric needs more than %u events",
                          (unsigned)gatherer->capacity);
    gatherer->events[gatherer->count++] = *event;
    return EVC_OK;
}

int evc_metric_events(const struct evc_processor *processor, const struct evc_metric *metric,
                      const struct evc_constants *constants, struct evc_event *events,
                      size_t capacity, struct evc_error *error)
{
    struct event_gatherer gatherer = {{gather_event, error, 0}, events, capacity, 0};
    int status = evc_visit_inputs(processor, metric, constants, &gatherer.visitor);

    return status < 0 ? status : (int)gatherer.count;
}

uint32_t evc_metric_constants(const struct evc_processor *processor,
                              const struct evc_metric *metric,
                              const struct evc_constants *constants)
{
    struct evc_visitor visitor = {NULL, NULL, 0};

    evc_visit_inputs(processor, metric, constants, &visitor);
    return visitor.unknown_constants;
}
