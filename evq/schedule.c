/* evq schedule */
#include <inttypes.h>

#include "evq.h"

typedef VEC(struct evc_value) value_list;

write_list get_writes(struct arena *arena, const struct event_set *set,
                      const struct evc_setup *setup)
{
    write_list writes = {.capacity = pmu_info(set->pmu).max_writes};

    writes.items = NEW_ARRAY(arena, struct evc_write, writes.capacity);
    writes.count = (size_t)evc_writes(set->pmu, set->events, setup, writes.items, writes.capacity);
    return writes;
}

static value_list get_values(struct arena *arena, const struct event_set *set,
                             const struct evc_setup *setup, size_t index)
{
    value_list values = {.items = NEW_ARRAY(arena, struct evc_value, EVC_MAX_VALUES)};

    values.count = (size_t)evc_values(set->events, setup, index, values.items, EVC_MAX_VALUES);
    return values;
}

static bool get_write_field(const struct evc_pmu *pmu, const struct evc_write *write, size_t index,
                            struct evc_field_info *field)
{
    return write->reg >= 0 && evc_get_register_field(pmu, (size_t)write->reg, index, field);
}

void json_registers(struct request *request, const struct event_set *set,
                    const struct evc_setup *setup)
{
    struct json *json = &request->json;
    write_list writes = get_writes(request->arena, set, setup);
    struct evc_field_info field;

    json_open(json, "registers", '[');
    FOR_EACH (write, writes) {
        json_open(json, NULL, '{');
        json_string(json, "name", write->name);
        json_hex(json, "address", write->address);
        json_hex(json, "value", write->value);
        json_hex(json, "mask", write->mask);
        json_open(json, "fields", '{');
        for (size_t i = 0; get_write_field(set->pmu, write, i, &field); i++)
            if (write->value & field.mask)
                json_hex(json, field.name, evc_field_value(&field, write->value));
        json_close(json, '}');
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void json_placement(struct request *request, const struct event_set *set,
                           const struct evc_setup *setup, size_t index)
{
    struct json *json = &request->json;
    value_list values = get_values(request->arena, set, setup, index);
    struct evc_placement placement;

    evc_get_placement(set->events, setup, index, &placement);
    json_open(json, NULL, '{');
    json_string(json, "event", canonical_string(request->arena, &set->events[index]));
    json_string(json, "counter", counter_name(set->pmu, placement.counter));
    if (placement.pair)
        json_string(json, "paired_with", counter_name(set->pmu, placement.counter + 1));
    json_words(json, placement.code.word);
    json_hex(json, "start", placement.start);
    json_open(json, "values", '{');
    FOR_EACH (value, values)
        json_hex(json, value->name, value->value);
    json_close(json, '}');
    json_close(json, '}');
}

void put_registers(struct arena *arena, const struct event_set *set, const struct evc_setup *setup)
{
    write_list writes = get_writes(arena, set, setup);
    struct evc_field_info field;
    table rows = {0};

    FOR_EACH (write, writes) {
        string_list notes = {0};

        if (write->reg < 0)
            PUSH(arena, notes, "start value");
        if (write->mask != UINT64_MAX)
            PUSH(arena, notes, arena_printf(arena, "change only %s", hex(arena, write->mask)));
        ADD_ROW(arena, rows, write->name, arena_printf(arena, "0x%016" PRIx64, write->value),
                write->address ? arena_printf(arena, "at %s", hex(arena, write->address)) : "",
                join(arena, notes, "; ", "; "));
        for (size_t i = 0; get_write_field(set->pmu, write, i, &field); i++)
            if (write->value & field.mask)
                add_field_row(arena, &rows, &field, write->value);
    }
    if (rows.count)
        putchar('\n');
    put_table(stdout, 0, rows);
}

static void add_placement_row(struct request *request, table *rows, const struct event_set *set,
                              const struct evc_setup *setup, size_t index)
{
    struct arena *arena = request->arena;
    value_list values = get_values(arena, set, setup, index);
    struct evc_placement placement;
    string_list notes = {0};

    evc_get_placement(set->events, setup, index, &placement);

    const char *counter = counter_name(set->pmu, placement.counter);

    if (placement.pair)
        counter =
            arena_printf(arena, "%s+%s", counter, counter_name(set->pmu, placement.counter + 1));
    if (setup->alternative[index])
        PUSH(arena, notes,
             arena_printf(arena, "alternative of %s", hex(arena, set->events[index].config)));
    FOR_EACH (value, values)
        PUSH(arena, notes, arena_printf(arena, "%s=%s", value->name, number(arena, value->value)));
    ADD_ROW(arena, *rows, request->args.items[index], counter,
            words_text(arena, placement.code.word), join(arena, notes, ", ", ", "));
}

bool run_schedule(struct request *request)
{
    struct json *json = &request->json;
    struct event_set set;
    struct evc_setup setup;
    struct evc_error error;
    table rows = {0};

    if (!encode_set(request, &set))
        return false;
    if (evc_schedule(set.pmu, set.events, set.count, set.reserved, &setup, &error) < 0)
        return refuse_set(request, &set, &error);

    if (request->options->json) {
        json_answer(json, true);
        json_open(json, "events", '[');
        for (size_t i = 0; i < set.count; i++)
            json_placement(request, &set, &setup, i);
        json_close(json, ']');
        json_registers(request, &set, &setup);
        json_close(json, '}');
        return true;
    }
    for (size_t i = 0; i < set.count; i++)
        add_placement_row(request, &rows, &set, &setup, i);
    put_table(stdout, 0, rows);
    put_registers(request->arena, &set, &setup);
    return true;
}
