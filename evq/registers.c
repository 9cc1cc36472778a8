/* The register values of one unit's setup. */
#include <inttypes.h>

#include "evq.h"

write_list get_writes(struct arena *arena, const struct evc_event *events,
                      const struct evc_setup *setup)
{
    write_list writes = {.capacity = pmu_info(events->pmu).max_writes};

    writes.items = NEW_ARRAY(arena, struct evc_write, writes.capacity);
    writes.count = (size_t)evc_writes(events->pmu, events, setup, writes.items, writes.capacity);
    return writes;
}

bool get_write_field(const struct evc_pmu *pmu, const struct evc_write *write, size_t index,
                     struct evc_field_info *field)
{
    return write->reg >= 0 && evc_get_register_field(pmu, (size_t)write->reg, index, field);
}

void json_registers(struct request *request, const struct evc_event *events,
                    const struct evc_setup *setup)
{
    struct json *json = &request->json;
    write_list writes = get_writes(request->arena, events, setup);
    struct evc_field_info field;

    FOR_EACH (write, writes) {
        json_open(json, NULL, '{');
        json_string(json, "name", write->name);
        json_hex(json, "address", write->address);
        json_hex(json, "value", write->value);
        json_hex(json, "mask", write->mask);
        json_open(json, "fields", '{');
        for (size_t i = 0; get_write_field(events->pmu, write, i, &field); i++)
            if (write->value & field.mask)
                json_hex(json, field.name, evc_field_value(&field, write->value));
        json_close(json, '}');
        json_string(json, "pmu", pmu_name(events->pmu));
        json_close(json, '}');
    }
}

void put_registers(struct arena *arena, const struct evc_event *events,
                   const struct evc_setup *setup)
{
    write_list writes = get_writes(arena, events, setup);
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
        for (size_t i = 0; get_write_field(events->pmu, write, i, &field); i++)
            if (write->value & field.mask)
                add_field_row(arena, &rows, &field, write->value);
    }
    if (rows.count)
        putchar('\n');
    put_table(stdout, 0, rows);
}
