/* Counters that a processor's schedules and plans must leave alone. */
#include "processor/units.h"

/* Reads `GP0` or `GP0..GP3`. */
static int read_counters(const struct evc_tables *tables, const char *text, uint64_t *counters,
                         struct evc_error *error)
{
    size_t length = 0;

    while (text[length] && !(text[length] == '.' && text[length + 1] == '.'))
        length++;

    const char *end = text[length] ? text + length + 2 : text;
    int first = evc_counter_named(tables, text, length, error);
    int last = first < 0 ? first : evc_counter_named(tables, end, evc_length(end), error);

    if (last < 0)
        return last;
    if (last < first)
        return evc_refuse(error, EVC_INVALID, "the range '%s' runs backwards", text);
    *counters |= evc_low_bits((unsigned)last + 1) & ~evc_low_bits((unsigned)first);
    return EVC_OK;
}

static int reserve_in_named(struct evc_processor *processor, const char *text, const char *names,
                            struct evc_error *error)
{
    for (size_t i = 0; i < processor->unit_count; i++) {
        const struct evc_tables *tables = evc_unit_tables(processor, i);

        if (evc_answers_to(tables, text, (size_t)(names - 2 - text)))
            return read_counters(tables, names, &evc_edit(processor)->units[i].reserved, error);
    }
    return evc_refuse(error, EVC_UNKNOWN, "the processor has no unit '%.*s'",
                      evc_quoted_length(text, names - 2), text);
}

/* A range may end past the last counter of a smaller core, which then gives up what it has of it.
 */
static void reserve_namesakes(struct evc_processor *processor, size_t from, uint64_t counters)
{
    struct evc_unit_state *units = evc_edit(processor)->units;
    struct evc_counter_info counter;

    EVC_EACH_BIT (bit, counters) {
        evc_get_counter(units[from].pmu, (size_t)bit, &counter);
        for (size_t i = 0; i < processor->unit_count; i++) {
            int index = units[i].chosen ? evc_find_counter(units[i].pmu, counter.name, NULL) : -1;

            if (index >= 0)
                units[i].reserved |= evc_bit((unsigned)index);
        }
    }
}

int evc_reserve(struct evc_processor *processor, const char *counters, struct evc_error *error)
{
    if (!processor)
        return evc_refuse_no_processor(error);
    if (!counters)
        return evc_refuse(error, EVC_INVALID, "no counter is named");
    if (evc_after_prefix(counters) != counters)
        return reserve_in_named(processor, counters, evc_after_prefix(counters), error);

    int status = evc_refuse(error, EVC_UNKNOWN, "no core is known, so name the unit: pmu::%.*s",
                            evc_quoted_length(counters, counters + evc_length(counters)), counters);

    for (size_t i = 0; i < processor->unit_count && status == EVC_UNKNOWN; i++) {
        uint64_t set = 0;

        if (evc_inside(processor)->units[i].chosen)
            status = read_counters(evc_unit_tables(processor, i), counters, &set, error);
        reserve_namesakes(processor, i, set);
    }
    return status;
}
