/* What follows from a setup: register writes, placements and values. */
#include "schedule/schedule.h"

static void clear_registers(const struct evc_tables *tables, struct evc_register_state *registers)
{
    for (uint32_t reg = 0; reg < tables->registers.count; reg++)
        registers[reg] = (struct evc_register_state){0, 0};
}

/* Adds one event's writes to the registers, and returns its start value. */
static inline uint64_t write_event(const struct evc_unit *unit, const struct evc_event *events,
                                   const struct evc_setup *setup, size_t index,
                                   struct evc_register_state *registers)
{
    struct evc_code space;
    uint64_t start = 0;

    unit->checker.write(unit->pmu,
                        evc_alternative(&events[index], setup->alternative[index], &space),
                        setup->counter[index], setup->route[index], registers, &start);
    return start;
}

/* The bits of a register that are not the business of a reserved counter. */
static uint64_t free_bits(const struct evc_tables *tables, uint32_t reg, uint64_t reserved,
                          uint64_t written)
{
    const struct evc_cell *cells = evc_table_cells(tables);
    uint8_t owner = evc_table_registers(tables)[reg].counter;
    uint64_t bits = UINT64_MAX;

    if (owner != EVC_NO_COUNTER && reserved >> owner & 1)
        return written;
    for (uint32_t i = 0; i < tables->cells.count; i++)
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

static inline void add_start(struct write_list *list, const struct evc_tables *tables,
                             unsigned index, uint64_t start)
{
    const struct evc_counter *counter = &evc_table_counters(tables)[index];

    if (counter->has_start)
        append(
            list,
            (struct evc_write){
                evc_text_of(tables, counter->name), counter->address, start, UINT64_MAX, -1, {0}});
}

int evc_writes(const struct evc_pmu *pmu, const struct evc_event *events,
               const struct evc_setup *setup, struct evc_write *writes, size_t capacity)
{
    struct evc_register_state states[EVC_MAX_REGISTERS];
    struct write_list list = {writes, capacity, 0};
    struct evc_unit unit;

    if (!evc_has_our_abi(pmu))
        return evc_refuse_pmu(pmu, NULL);
    evc_open_unit(&unit, pmu);

    const struct evc_tables *tables = unit.tables;
    clear_registers(tables, states);
    for (size_t i = 0; i < setup->count; i++)
        add_start(&list, tables, setup->counter[i], write_event(&unit, events, setup, i, states));

    for (uint32_t index = 0; index < tables->registers.count; index++) {
        const struct evc_register *reg = &evc_table_registers(tables)[index];
        struct evc_register_state state = states[index];

        if (reg->flags & EVC_REGISTER_VIRTUAL ||
            !(state.written || reg->flags & EVC_REGISTER_ALWAYS))
            continue;

        uint64_t mask =
            setup->reserved ? free_bits(tables, index, setup->reserved, state.written) : UINT64_MAX;
        uint64_t value = (state.value | (reg->defaults & ~state.written)) & mask;

        /* A 1 that was read from a strobe and written back would act on a reserved counter. */
        if (mask)
            append(&list, (struct evc_write){evc_text_of(tables, reg->name),
                                             reg->address,
                                             value,
                                             mask | reg->strobes,
                                             (int)index,
                                             {0}});
    }
    return (int)list.count;
}

void evc_get_placement(const struct evc_event *events, const struct evc_setup *setup, size_t index,
                       struct evc_placement *placement)
{
    struct evc_unit unit;
    struct evc_survey survey = {.counters = evc_bit(setup->counter[index])};
    struct evc_register_state states[EVC_MAX_REGISTERS];

    evc_open_unit(&unit, events[index].pmu);
    evc_get_alternative(&events[index], setup->alternative[index], &placement->code);
    unit.checker.survey(unit.pmu, &placement->code, &survey);
    placement->counter = setup->counter[index];
    placement->pair = survey.pairs & survey.counters;
    EVC_CLEAR_SPARE(placement);
    clear_registers(unit.tables, states);
    placement->start = write_event(&unit, events, setup, index, states);
}

int evc_values(const struct evc_event *events, const struct evc_setup *setup, size_t index,
               struct evc_value *values, size_t capacity)
{
    struct evc_unit unit;
    struct evc_register_state states[EVC_MAX_REGISTERS];
    uint64_t numbers[EVC_MAX_VALUES];
    struct evc_code space;
    size_t count = 0;

    evc_open_unit(&unit, events[index].pmu);
    if (!unit.checker.values)
        return 0;

    const struct evc_tables *tables = unit.tables;
    clear_registers(tables, states);
    for (size_t i = 0; i < setup->count; i++)
        write_event(&unit, events, setup, i, states);
    for (uint32_t reg = 0; reg < tables->registers.count; reg++)
        states[reg].value |= evc_table_registers(tables)[reg].defaults & ~states[reg].written;

    const struct evc_code *code =
        evc_alternative(&events[index], setup->alternative[index], &space);
    EVC_EACH_BIT (value,
                  unit.checker.values(unit.pmu, code, setup->counter[index], states, numbers)) {
        const struct evc_label *label = &evc_table_values(tables)[value];

        if (count < capacity)
            values[count] = (struct evc_value){evc_text_of(tables, label->name),
                                               evc_text_of(tables, label->doc),
                                               numbers[value],
                                               {0}};
        count++;
    }
    return (int)count;
}
