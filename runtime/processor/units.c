/* A processor's list of units. */
#include "processor/units.h"

int evc_refuse_no_processor(struct evc_error *error)
{
    return evc_refuse(error, EVC_UNKNOWN, "there is no processor");
}

void evc_start_processor(const struct evc_pmu *const *pmus, struct evc_processor *processor)
{
    processor->unit_count = processor->core_count = 0;
    processor->fallback = false;
    evc_clear_id(&processor->id);
    EVC_CLEAR_SPARE(processor);
    evc_edit(processor)->pmus = pmus;
    evc_edit(processor)->source_count = 0;
}

int evc_unit_index(const struct evc_processor *processor, const struct evc_pmu *pmu)
{
    for (size_t i = 0; processor && i < processor->unit_count; i++)
        if (evc_inside(processor)->units[i].pmu == pmu)
            return (int)i;
    return EVC_UNKNOWN;
}

int evc_add_unit(struct evc_processor *processor, const struct evc_pmu *pmu, bool is_core,
                 bool fallback, struct evc_error *error)
{
    struct evc_processor_state *state = evc_edit(processor);
    size_t place = is_core ? processor->core_count : processor->unit_count;
    int known = evc_unit_index(processor, pmu);

    if (known >= 0)
        return known;
    if (processor->unit_count == EVC_MAX_UNITS || (is_core && place == EVC_MAX_CORES))
        return evc_refuse(error, EVC_LIMIT,
                          "a processor has at most %u units, of which %u may be of kind core; %s "
                          "is one too many",
                          (unsigned)EVC_MAX_UNITS, (unsigned)EVC_MAX_CORES,
                          evc_get_pmu_name(pmu, 0));
    for (size_t i = processor->unit_count++; i > place; i--)
        state->units[i] = state->units[i - 1];
    state->units[place] = (struct evc_unit_state){pmu, 0, is_core, fallback};
    if (is_core) {
        state->cores[processor->core_count++] = (struct evc_core_state){.absent_counters = 0};
        processor->fallback |= fallback;
    }
    return (int)place;
}

void evc_drop_core(struct evc_processor *processor, size_t index)
{
    struct evc_processor_state *state = evc_edit(processor);

    processor->unit_count--;
    processor->core_count--;
    for (size_t i = index; i < processor->unit_count; i++)
        state->units[i] = state->units[i + 1];
    for (size_t i = index; i < processor->core_count; i++)
        state->cores[i] = state->cores[i + 1];
}

int evc_add_source(struct evc_processor *processor, const struct evc_pmu *pmu, const char *name,
                   struct evc_error *error)
{
    struct evc_processor_state *state = evc_edit(processor);

    for (size_t i = 0; i < state->source_count; i++)
        if (state->sources[i].pmu == pmu && evc_same_text(state->sources[i].name, name))
            return EVC_OK;
    if (state->source_count == EVC_MAX_SOURCES || evc_length(name) >= EVC_SOURCE_BYTES)
        return evc_refuse(error, EVC_LIMIT,
                          "Linux may have %u PMUs for the cores, with names of up to %u bytes; %s "
                          "is past that",
                          (unsigned)EVC_MAX_SOURCES, (unsigned)EVC_SOURCE_BYTES - 1, name);

    struct evc_source *source = &state->sources[state->source_count++];
    struct evc_text text = evc_start_text(source->name, sizeof source->name);

    source->pmu = pmu;
    evc_print(&text, "%s", name);
    return EVC_OK;
}

const char *evc_get_unit_source(const struct evc_processor *processor, size_t unit, size_t index)
{
    if (!processor || unit >= processor->unit_count)
        return NULL;

    const struct evc_processor_state *state = evc_inside(processor);

    for (size_t i = 0; i < state->source_count; i++)
        if (state->sources[i].pmu == state->units[unit].pmu && !index--)
            return state->sources[i].name;
    return NULL;
}

static uint64_t absent_in(const struct evc_processor *processor, size_t index)
{
    return index < processor->core_count ? evc_inside(processor)->cores[index].absent_counters : 0;
}

uint64_t evc_reserved_in(const struct evc_processor *processor, size_t index)
{
    return evc_inside(processor)->units[index].reserved | absent_in(processor, index);
}

uint64_t evc_chosen_units(const struct evc_processor *processor)
{
    uint64_t units = 0;

    for (size_t i = 0; i < processor->unit_count; i++)
        units |= evc_inside(processor)->units[i].chosen ? evc_bit(i) : 0;
    return units;
}

/* A unit may serve many processors, so only a core or an id says which uncore is meant. */
uint64_t evc_searched_units(const struct evc_processor *processor)
{
    uint64_t chosen = evc_chosen_units(processor);
    bool all = processor->id.known || chosen & evc_low_bits((unsigned)processor->core_count);
    uint64_t units = 0;

    for (size_t i = processor->core_count; i < processor->unit_count; i++)
        if (all || evc_is_universal(evc_unit_tables(processor, i)))
            units |= evc_bit(i);
    return units & ~chosen;
}

bool evc_get_unit(const struct evc_processor *processor, size_t index, struct evc_unit_info *unit)
{
    if (!processor || index >= processor->unit_count)
        return false;

    const struct evc_unit_state *state = &evc_inside(processor)->units[index];

    *unit = (struct evc_unit_info){
        .pmu = state->pmu,
        .absent = absent_in(processor, index),
        .reserved = evc_reserved_in(processor, index),
        .chosen = state->chosen,
        .searched = evc_searched_units(processor) >> index & 1,
        .fallback = state->fallback,
    };
    return true;
}

bool evc_offers_event(const struct evc_processor *processor, const struct evc_pmu *pmu,
                      size_t event)
{
    int index = evc_unit_index(processor, pmu);
    struct evc_name_info name;

    if (!processor || !evc_get_event(pmu, event, &name))
        return false;
    if (index < 0 || (size_t)index >= processor->core_count)
        return true;

    const struct evc_core_state *core = &evc_inside(processor)->cores[index];

    if (core->absent_counters && !(name.counters & ~core->absent_counters))
        return false;
    return !core->limits_events ||
           (event / 64 < EVC_OFFERED_WORDS && core->offered[event / 64] >> event % 64 & 1);
}

int evc_choose_unit(struct evc_processor *processor, size_t index, struct evc_error *error)
{
    if (!processor)
        return evc_refuse_no_processor(error);
    if (index >= processor->unit_count)
        return evc_refuse(error, EVC_UNKNOWN, "the processor has only %u units",
                          (unsigned)processor->unit_count);
    for (size_t i = 0; i < processor->unit_count; i++)
        evc_edit(processor)->units[i].chosen = i == index;
    return EVC_OK;
}

uint64_t evc_units_of(const struct evc_processor *processor, const struct evc_event *events,
                      size_t count)
{
    uint64_t units = 0;

    for (size_t i = 0; i < count; i++) {
        int unit = evc_unit_index(processor, events[i].pmu);

        units |= unit < 0 ? 0 : evc_bit((unsigned)unit);
    }
    return units;
}

int evc_check_units(const struct evc_processor *processor, const struct evc_event *events,
                    size_t count, struct evc_error *error)
{
    if (!processor || !processor->unit_count)
        return evc_refuse_no_processor(error);
    for (size_t i = 0; i < count; i++) {
        if (!evc_tables_of(events[i].pmu))
            return evc_refuse_pmu(events[i].pmu, error);
        if (evc_unit_index(processor, events[i].pmu) < 0)
            return evc_refuse(error, EVC_INVALID,
                              "event %llu is for %s, which is not in one processor with %s",
                              (unsigned long long)i + 1, evc_get_pmu_name(events[i].pmu, 0),
                              evc_name_of(evc_unit_tables(processor, 0)));
    }
    return EVC_OK;
}

void evc_renumber_culprits(struct evc_error *error, const size_t *positions)
{
    for (size_t i = 0; error && i < error->culprit_count; i++)
        error->culprits[i] = positions[error->culprits[i]];
    for (size_t i = 0; error && i < error->clash_count; i++)
        error->clashes[i].event = positions[error->clashes[i].event];
}
