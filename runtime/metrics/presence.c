/* Finds a formula's events among the units of a processor, which may lack some. */
#include "metrics/formulas.h"

/* A prefix is a name of the unit's, or Linux's name for it. */
static const struct evc_tables *unit_called(const struct evc_processor *processor, const char *name,
                                            size_t length)
{
    for (size_t i = 0; i < processor->unit_count; i++) {
        const struct evc_tables *tables = evc_unit_tables(processor, i);

        if (evc_answers_to(tables, name, length) ||
            evc_same_name(evc_text_of(tables, tables->perf_name), name, length))
            return tables;
    }
    return NULL;
}

int evc_encode_term(const struct evc_reading *reading, evc_string string, struct evc_event *event,
                    struct evc_error *error)
{
    const char *text = evc_text_of(reading->tables, string);
    const char *bare = evc_after_prefix(text);
    const struct evc_tables *unit =
        bare == text ? reading->tables
                     : unit_called(reading->processor, text, (size_t)(bare - text) - 2);
    char buffer[EVC_LONGEST_NAME + sizeof "::" + EVC_LONGEST_TERM];
    struct evc_text whole = evc_start_text(buffer, sizeof buffer);

    if (!unit)
        return evc_refuse(error, EVC_UNKNOWN, "the processor has no unit for %s", text);
    evc_print(&whole, "%s::%s", evc_name_of(unit), bare);

    int status = evc_encode_on(reading->processor, buffer, event, 1, error);
    if (status >= 0)
        return EVC_OK;

    /* The caller has never seen the string that the error points into. */
    if (error) {
        error->status = EVC_UNKNOWN;
        error->offset = error->length = 0;
    }
    return EVC_UNKNOWN;
}

const struct evc_term *evc_first_present(const struct evc_reading *reading,
                                         const struct evc_term *term)
{
    const struct evc_term *operand = term + 1;

    while (operand + operand->size < term + term->size &&
           evc_check_present(reading, operand, NULL) < 0)
        operand += operand->size;
    return operand;
}

static EVC_OUT_OF_LINE int check_event_present(const struct evc_reading *reading,
                                               const struct evc_term *term, struct evc_error *error)
{
    struct evc_event event;

    return evc_encode_term(reading, term->first, &event, error);
}

int evc_check_present(const struct evc_reading *reading, const struct evc_term *term,
                      struct evc_error *error)
{
    bool any_will_do = term->kind == EVC_TERM_FIRST_OF;
    int status = EVC_OK;

    if (term->kind == EVC_TERM_EVENT)
        return check_event_present(reading, term, error);
    if (term->kind == EVC_TERM_METRIC)
        return evc_check_present(reading, evc_value_term(reading->tables, term->first), error);
    EVC_EACH_OPERAND(operand, term)
    {
        status = evc_check_present(reading, operand, error);
        if ((status == EVC_OK) == any_will_do)
            break;
    }
    return status;
}

int evc_start_reading(struct evc_reading *reading, const struct evc_processor *processor,
                      const struct evc_metric *metric, const struct evc_constants *constants,
                      struct evc_error *error)
{
    const struct evc_tables *tables = metric ? evc_tables_of(metric->pmu) : NULL;

    *reading = (struct evc_reading){processor, metric ? metric->pmu : NULL, tables, constants};
    if (!processor)
        return evc_refuse_no_processor(error);
    if (!tables)
        return evc_refuse_pmu(reading->pmu, error);
    if (metric->index >= tables->metrics.count || evc_unit_index(processor, metric->pmu) < 0)
        return evc_refuse(error, EVC_UNKNOWN, "the metric is not one of this processor's");

    int status = evc_check_present(reading, evc_value_term(tables, metric->index), error);
    if (status < 0 && error) {
        struct evc_text message = evc_message(error);

        evc_print(&message, " (the metric %s needs it)",
                  evc_text_of(tables, evc_table_metrics(tables)[metric->index].name));
    }
    return status;
}
