/* Reads the tables out for programs. */
#include "internal.h"

void evc_get_pmu(const struct evc_pmu *pmu, struct evc_pmu_info *info)
{
    info->name = evc_name_of(pmu);
    info->title = evc_text_of(pmu, pmu->title);
    info->license = evc_text_of(pmu, pmu->license);
    info->perf_name = evc_text_of(pmu, pmu->perf_name);
    info->perf_type = pmu->perf_type;
    info->supports = pmu->supports;
    info->event_count = pmu->event_count;
    info->counter_count = pmu->counters.count;
    info->max_writes = (size_t)pmu->counters.count + pmu->registers.count;
}

const char *evc_get_pmu_name(const struct evc_pmu *pmu, size_t index)
{
    return index < pmu->pmu_names.count ? evc_text_of(pmu, evc_table_pmu_names(pmu)[index]) : NULL;
}

static void describe_row(const struct evc_pmu *pmu, uint32_t index, struct evc_name_info *info)
{
    const struct evc_row *row = &evc_table_rows(pmu)[index];
    const struct evc_detail *detail = evc_detail_of(pmu, index);
    const char *strings = evc_table_strings(pmu);
    bool is_event = index < pmu->event_count;

    info->name = strings + row->name;
    info->doc = strings + row->doc;
    info->same_as = strings + detail->same_as;
    info->errata = strings + detail->errata;
    info->deprecated = strings + detail->deprecated;
    info->perf = strings + detail->perf;
    info->mask_count = is_event ? evc_masks_end(pmu, index) - row->link : 0;
    info->group = is_event ? 0 : row->group;
    info->combines = row->flags & EVC_ROW_COMBINES;
    info->is_default = row->flags & EVC_ROW_DEFAULT;
    info->complete = row->flags & EVC_ROW_COMPLETE;
    info->counters = evc_row_code(pmu, index, info->word);
}

bool evc_get_event(const struct evc_pmu *pmu, size_t index, struct evc_name_info *info)
{
    if (index >= pmu->event_count)
        return false;
    describe_row(pmu, (uint32_t)index, info);
    return true;
}

bool evc_get_mask(const struct evc_pmu *pmu, size_t event, size_t index, struct evc_name_info *info)
{
    if (event >= pmu->event_count)
        return false;

    uint32_t first = evc_table_rows(pmu)[event].link;
    if (index >= evc_masks_end(pmu, (uint32_t)event) - first)
        return false;
    describe_row(pmu, first + (uint32_t)index, info);
    return true;
}

bool evc_get_alias(const struct evc_pmu *pmu, size_t index, struct evc_alias_info *info)
{
    if (index >= pmu->aliases.count)
        return false;

    const struct evc_alias *alias = &evc_table_aliases(pmu)[index];
    *info = (struct evc_alias_info){evc_text_of(pmu, alias->name), evc_text_of(pmu, alias->event),
                                    evc_text_of(pmu, alias->doc)};
    return true;
}

bool evc_get_field(const struct evc_pmu *pmu, size_t index, struct evc_field_info *info)
{
    if (index >= pmu->fields.count)
        return false;

    const struct evc_field *field = &evc_table_fields(pmu)[index];
    *info = (struct evc_field_info){
        .name = evc_text_of(pmu, field->name),
        .doc = evc_text_of(pmu, field->doc),
        .word = (enum evc_word)field->word,
        .mask = field->mask,
        .max = evc_low_bits(field->width),
        .modifier = field->flags & EVC_FIELD_MODIFIER,
        .raw_mask = field->flags & EVC_FIELD_RAW_MASK,
        .dropped = field->flags & EVC_FIELD_DROP,
        .runs = evc_runs_of(pmu, field),
    };
    return true;
}

bool evc_get_counter(const struct evc_pmu *pmu, size_t index, struct evc_counter_info *info)
{
    if (index >= pmu->counters.count)
        return false;

    const struct evc_counter *counter = &evc_table_counters(pmu)[index];
    *info =
        (struct evc_counter_info){evc_text_of(pmu, counter->name), evc_text_of(pmu, counter->doc),
                                  counter->address, counter->width};
    return true;
}

bool evc_get_register(const struct evc_pmu *pmu, size_t index, struct evc_register_info *info)
{
    if (index >= pmu->registers.count)
        return false;

    const struct evc_register *reg = &evc_table_registers(pmu)[index];
    *info = (struct evc_register_info){evc_text_of(pmu, reg->name), evc_text_of(pmu, reg->doc),
                                       reg->address, reg->flags & EVC_REGISTER_VIRTUAL};
    return true;
}

bool evc_get_register_field(const struct evc_pmu *pmu, size_t reg, size_t index,
                            struct evc_field_info *info)
{
    for (uint32_t i = 0; i < pmu->cells.count; i++) {
        const struct evc_cell *cell = &evc_table_cells(pmu)[i];

        if (cell->mask && cell->reg == reg && index-- == 0) {
            *info = (struct evc_field_info){
                .name = evc_text_of(pmu, cell->name),
                .doc = evc_text_of(pmu, cell->doc),
                .mask = cell->mask,
                .max = evc_low_bits(evc_count_bits(cell->mask)),
                .runs = &evc_table_runs(pmu)[cell->runs],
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
    return event->state.row == EVC_NO_ROW ? EVC_UNKNOWN : (int)event->state.row;
}

int evc_event_mask(const struct evc_event *event, size_t index)
{
    return index < event->state.mask_count ? event->state.masks[index] : EVC_UNKNOWN;
}
