/* Scheduling as programs see it: a setup, and the register writes that follow from it. */
#include "search.h"

int evc_check_events(const struct evc_pmu *pmu, const struct evc_event *events, size_t count,
                     struct evc_error *error)
{
    if (!pmu)
        return evc_refuse(error, EVC_UNKNOWN, "no PMU is chosen");
    for (size_t i = 0; i < count; i++)
        if (events[i].pmu != pmu)
            return evc_refuse(
                error, EVC_INVALID, "event %llu is for %s, not %s; each PMU is scheduled by itself",
                (unsigned long long)i + 1, events[i].pmu ? evc_name_of(events[i].pmu) : "no PMU",
                evc_name_of(pmu));
    if (!pmu->counters.count)
        return evc_refuse(
            error, EVC_UNKNOWN,
            "the counters of %s are not known, so it cannot be said what fits on them",
            evc_name_of(pmu));
    return EVC_OK;
}

int evc_schedule(const struct evc_pmu *pmu, const struct evc_event *events, size_t count,
                 uint64_t reserved, struct evc_setup *setup, struct evc_error *error)
{
    struct evc_set set;
    bool foreign = false;

    for (size_t i = 0; i < count; i++)
        foreign |= events[i].pmu != pmu;
    if (foreign || !pmu || !pmu->counters.count)
        return evc_check_events(pmu, events, count, error);

    /* One event more than there are counters is a conflict already. */
    set.pmu = pmu;
    set.reserved = reserved;
    set.count = count <= pmu->counters.count ? (unsigned)count : pmu->counters.count + 1;
    for (unsigned i = 0; i < set.count; i++)
        set.events[i] = &events[i];

    int status = evc_search(&set, setup);
    if (setup) {
        setup->count = status == EVC_OK ? count : 0;
        setup->reserved = reserved;
    }
    return status < 0 && error ? evc_explain(&set, events, status, error) : status;
}

static void clear_registers(const struct evc_pmu *pmu, struct evc_register_state *registers)
{
    for (uint32_t reg = 0; reg < pmu->registers.count; reg++)
        registers[reg] = (struct evc_register_state){0, 0};
}

/* Adds one event's writes to the registers, and returns its start value. */
static inline uint64_t write_event(const struct evc_event *events, const struct evc_setup *setup,
                                   size_t index, struct evc_register_state *registers)
{
    const struct evc_pmu *pmu = events[index].pmu;
    struct evc_code space;
    uint64_t start = 0;

    pmu->checker.write(pmu, evc_alternative(&events[index], setup->alternative[index], &space),
                       setup->counter[index], setup->route[index], registers, &start);
    return start;
}

/* The bits of a register that are not the business of a reserved counter. */
static uint64_t free_bits(const struct evc_pmu *pmu, uint32_t reg, uint64_t reserved,
                          uint64_t written)
{
    const struct evc_cell *cells = evc_table_cells(pmu);
    uint8_t owner = evc_table_registers(pmu)[reg].counter;
    uint64_t bits = UINT64_MAX;

    if (owner != EVC_NO_COUNTER && reserved >> owner & 1)
        return written;
    for (uint32_t i = 0; i < pmu->cells.count; i++)
        if (cells[i].reg == reg && cells[i].counter != EVC_NO_COUNTER &&
            reserved >> cells[i].counter & 1)
            bits &= ~cells[i].mask;
    return bits | written;
}

struct write_list {
    struct evc_write *writes;
    size_t capacity;
    size_t count;
};

static inline void append(struct write_list *list, struct evc_write write)
{
    if (list->count < list->capacity)
        list->writes[list->count] = write;
    list->count++;
}

static inline void add_start(struct write_list *list, const struct evc_pmu *pmu, unsigned index,
                             uint64_t start)
{
    const struct evc_counter *counter = &evc_table_counters(pmu)[index];

    if (counter->has_start)
        append(list, (struct evc_write){evc_text_of(pmu, counter->name), counter->address, start,
                                        UINT64_MAX, -1});
}

int evc_writes(const struct evc_pmu *pmu, const struct evc_event *events,
               const struct evc_setup *setup, struct evc_write *writes, size_t capacity)
{
    struct evc_register_state states[EVC_MAX_REGISTERS];
    struct write_list list = {writes, capacity, 0};

    clear_registers(pmu, states);
    for (size_t i = 0; i < setup->count; i++)
        add_start(&list, pmu, setup->counter[i], write_event(events, setup, i, states));

    for (uint32_t index = 0; index < pmu->registers.count; index++) {
        const struct evc_register *reg = &evc_table_registers(pmu)[index];
        struct evc_register_state state = states[index];

        if (reg->flags & EVC_REGISTER_VIRTUAL ||
            !(state.written || reg->flags & EVC_REGISTER_ALWAYS))
            continue;

        uint64_t mask =
            setup->reserved ? free_bits(pmu, index, setup->reserved, state.written) : UINT64_MAX;
        uint64_t value = (state.value | (reg->defaults & ~state.written)) & mask;
        if (mask)
            append(&list, (struct evc_write){evc_text_of(pmu, reg->name), reg->address, value, mask,
                                             (int)index});
    }
    return (int)list.count;
}

void evc_get_placement(const struct evc_event *events, const struct evc_setup *setup, size_t index,
                       struct evc_placement *placement)
{
    const struct evc_pmu *pmu = events[index].pmu;
    struct evc_survey survey = {.counters = evc_bit(setup->counter[index])};
    struct evc_register_state states[EVC_MAX_REGISTERS];

    evc_get_alternative(&events[index], setup->alternative[index], &placement->code);
    pmu->checker.survey(pmu, &placement->code, &survey);
    placement->counter = setup->counter[index];
    placement->pair = survey.pairs & survey.counters;
    clear_registers(pmu, states);
    placement->start = write_event(events, setup, index, states);
}

int evc_values(const struct evc_event *events, const struct evc_setup *setup, size_t index,
               struct evc_value *values, size_t capacity)
{
    const struct evc_pmu *pmu = events[index].pmu;
    struct evc_register_state states[EVC_MAX_REGISTERS];
    uint64_t numbers[EVC_MAX_VALUES];
    struct evc_code space;
    size_t count = 0;

    if (!pmu->checker.values)
        return 0;
    clear_registers(pmu, states);
    for (size_t i = 0; i < setup->count; i++)
        write_event(events, setup, i, states);
    for (uint32_t reg = 0; reg < pmu->registers.count; reg++)
        states[reg].value |= evc_table_registers(pmu)[reg].defaults & ~states[reg].written;

    const struct evc_code *code =
        evc_alternative(&events[index], setup->alternative[index], &space);
    EVC_EACH_BIT (value, pmu->checker.values(pmu, code, setup->counter[index], states, numbers)) {
        const struct evc_label *label = &evc_table_values(pmu)[value];

        if (count < capacity)
            values[count] = (struct evc_value){evc_text_of(pmu, label->name),
                                               evc_text_of(pmu, label->doc), numbers[value]};
        count++;
    }
    return (int)count;
}
