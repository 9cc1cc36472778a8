/* Reads the tables out for programs. */
#include "query/query.h"

int evc_get_pmu(const struct evc_pmu *pmu, struct evc_pmu_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables) {
        *info = (struct evc_pmu_info){.name = "",
                                      .title = "",
                                      .license = "",
                                      .perf_name = "",
                                      .perf_prefix = "",
                                      .perf_type = -1};
        return evc_refuse_pmu(pmu, NULL);
    }
    *info = (struct evc_pmu_info){
        .name = evc_name_of(tables),
        .title = evc_text_of(tables, tables->title),
        .license = evc_text_of(tables, tables->license),
        .perf_name = evc_text_of(tables, tables->perf_name),
        .perf_type = tables->perf_type,
        .supports = tables->supports,
        .event_count = tables->event_count,
        .counter_count = tables->counters.count,
        .max_writes = (size_t)tables->counters.count + tables->registers.count,
        .kind = (enum evc_kind)tables->kind,
        .scope = (enum evc_scope)tables->scope,
        .perf_prefix = evc_text_of(tables, tables->perf_prefix),
    };
    return EVC_OK;
}

const char *evc_get_pmu_name(const struct evc_pmu *pmu, size_t index)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    return tables && index < tables->pmu_names.count
               ? evc_text_of(tables, evc_table_pmu_names(tables)[index])
               : NULL;
}

static void describe_row(const struct evc_pmu *pmu, uint32_t index, struct evc_name_info *info)
{
    struct evc_checker checker;
    const struct evc_tables *tables = pmu->open(pmu, &checker);
    const struct evc_row *row = &evc_table_rows(tables)[index];
    const struct evc_detail *detail = evc_detail_of(tables, index);
    const char *strings = evc_table_strings(tables);
    bool is_event = index < tables->event_count;

    info->name = strings + row->name;
    info->doc = checker.describe(pmu, index);
    info->same_as = strings + detail->same_as;
    info->errata = strings + detail->errata;
    info->deprecated = strings + detail->deprecated;
    info->perf = strings + detail->perf;
    info->scale = strings + detail->scale;
    info->unit = strings + detail->unit;
    info->mask_count = is_event ? evc_masks_end(tables, index) - row->link : 0;
    info->group = is_event ? 0 : row->group;
    info->combines = row->flags & EVC_ROW_COMBINES;
    info->is_default = row->flags & EVC_ROW_DEFAULT;
    info->complete = row->flags & EVC_ROW_COMPLETE;
    info->counters = evc_row_code(tables, index, info->word);
    EVC_CLEAR_SPARE(info);
}

bool evc_get_event(const struct evc_pmu *pmu, size_t index, struct evc_name_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables || index >= tables->event_count)
        return false;
    describe_row(pmu, (uint32_t)index, info);
    return true;
}

bool evc_get_mask(const struct evc_pmu *pmu, size_t event, size_t index, struct evc_name_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables || event >= tables->event_count)
        return false;

    uint32_t first = evc_table_rows(tables)[event].link;
    if (index >= evc_masks_end(tables, (uint32_t)event) - first)
        return false;
    describe_row(pmu, first + (uint32_t)index, info);
    return true;
}

bool evc_get_alias(const struct evc_pmu *pmu, size_t index, struct evc_alias_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables || index >= tables->aliases.count)
        return false;

    const struct evc_alias *alias = &evc_table_aliases(tables)[index];
    *info = (struct evc_alias_info){
        .name = evc_text_of(tables, alias->name),
        .event = evc_text_of(tables, alias->event),
        .doc = evc_text_of(tables, alias->doc),
    };
    return true;
}

bool evc_get_modifier(const struct evc_pmu *pmu, size_t index, struct evc_modifier_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    return tables && evc_describe_modifier(tables, index, info);
}

bool evc_get_field(const struct evc_pmu *pmu, size_t index, struct evc_field_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables || index >= tables->fields.count)
        return false;

    const struct evc_field *field = &evc_table_fields(tables)[index];
    *info = (struct evc_field_info){
        .name = evc_text_of(tables, field->name),
        .doc = evc_text_of(tables, field->doc),
        .word = (enum evc_word)field->word,
        .mask = field->mask,
        .max = evc_low_bits(field->width),
        .modifier = field->flags & EVC_FIELD_MODIFIER,
        .raw_mask = field->flags & EVC_FIELD_RAW_MASK,
        .dropped = field->flags & EVC_FIELD_DROP,
        .runs = evc_runs_of(tables, field),
        .level = field->level,
        .excludes = field->flags & EVC_FIELD_EXCLUDES,
    };
    return true;
}

bool evc_get_counter(const struct evc_pmu *pmu, size_t index, struct evc_counter_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables || index >= tables->counters.count)
        return false;

    const struct evc_counter *counter = &evc_table_counters(tables)[index];
    *info = (struct evc_counter_info){
        .name = evc_text_of(tables, counter->name),
        .doc = evc_text_of(tables, counter->doc),
        .address = counter->address,
        .width = counter->width,
        .index = counter->index,
        .probe = (enum evc_probe)counter->probe,
    };
    return true;
}

bool evc_get_register(const struct evc_pmu *pmu, size_t index, struct evc_register_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables || index >= tables->registers.count)
        return false;

    const struct evc_register *reg = &evc_table_registers(tables)[index];
    *info = (struct evc_register_info){
        .name = evc_text_of(tables, reg->name),
        .doc = evc_text_of(tables, reg->doc),
        .address = reg->address,
        .is_virtual = reg->flags & EVC_REGISTER_VIRTUAL,
        .strobes = reg->strobes,
    };
    return true;
}

bool evc_get_register_field(const struct evc_pmu *pmu, size_t reg, size_t index,
                            struct evc_field_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    for (uint32_t i = 0; tables && i < tables->cells.count; i++) {
        const struct evc_cell *cell = &evc_table_cells(tables)[i];

        if (cell->mask && cell->reg == reg && index-- == 0) {
            *info = (struct evc_field_info){
                .name = evc_text_of(tables, cell->name),
                .doc = evc_text_of(tables, cell->doc),
                .mask = cell->mask,
                .max = evc_low_bits(evc_count_bits(cell->mask)),
                .runs = &evc_table_runs(tables)[cell->runs],
                .sources = cell->sources,
            };
            return true;
        }
    }
    return false;
}

uint64_t evc_field_value(const struct evc_field_info *field, uint64_t word)
{
    return evc_extract(field->runs, word);
}

int evc_event_index(const struct evc_event *event)
{
    return evc_state(event)->row == EVC_NO_ROW ? EVC_UNKNOWN : (int)evc_state(event)->row;
}

int evc_event_mask(const struct evc_event *event, size_t index)
{
    return index < evc_state(event)->mask_count ? (int)evc_mask_at(event, (unsigned)index)
                                                : EVC_UNKNOWN;
}

void evc_get_measure(const struct evc_event *event, const char **scale, const char **unit)
{
    const struct evc_tables *tables = evc_tables_of(event->pmu);
    const struct evc_event_state *state = evc_state(event);

    *scale = *unit = "";
    if (state->row == EVC_NO_ROW)
        return;

    uint32_t first_mask = evc_table_rows(tables)[state->row].link;
    const struct evc_detail *detail =
        evc_detail_of(tables, state->mask_count ? first_mask + evc_mask_at(event, 0) : state->row);

    /* Masks that measure differently add up to plain counts. */
    for (unsigned i = 1; i < state->mask_count; i++) {
        const struct evc_detail *other = evc_detail_of(tables, first_mask + evc_mask_at(event, i));

        if (other->scale != detail->scale || other->unit != detail->unit)
            return;
    }
    *scale = evc_text_of(tables, detail->scale);
    *unit = evc_text_of(tables, detail->unit);
}
