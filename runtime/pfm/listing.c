/* Lists libpfm4's PMUs, events, masks and modifiers. */
#include "pfm/view.h"

bool evc_pfm_get_pmu(const struct evc_pmu *pmu, size_t index, struct evc_pfm_pmu_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables || index >= tables->pfm_pmus.count)
        return false;

    const struct evc_pfm_pmu *item = &evc_table_pfm_pmus(tables)[index];
    *info = (struct evc_pfm_pmu_info){
        .name = evc_text_of(tables, item->name),
        .id = item->id,
        .boxes = item->boxes,
        .general_counters = item->general_counters,
        .fixed_counters = item->fixed_counters,
        .event_count = tables->pfm_events.count,
        .partial = item->partial,
    };
    for (size_t i = 0; i + 1 < sizeof info->when.vendor; i++)
        if (!(info->when.vendor[i] = evc_text_of(tables, item->when_vendor)[i]))
            break;
    if (item->when_key < EVC_ID_KEYS) {
        info->when.known = 1U << item->when_key;
        info->when.value[item->when_key] = item->when_value;
    }
    return true;
}

static void describe_pfm_name(const struct evc_tables *tables, const struct evc_pfm_name *name,
                              struct evc_pfm_name_info *info)
{
    const struct evc_pfm_trait *trait = evc_pfm_trait_of(tables, name);

    *info = (struct evc_pfm_name_info){
        .name = evc_text_of(tables, name->name),
        .equiv = evc_text_of(tables, trait->equiv),
        .modifiers = trait->modifiers,
        .is_default = trait->flags & EVC_PFM_DEFAULT,
        .precise = trait->flags & EVC_PFM_PRECISE,
        .sampled = trait->flags & EVC_PFM_SAMPLED,
        .speculative = trait->speculative,
    };
    evc_pfm_merge(tables, name, info->word);
}

bool evc_pfm_get_event(const struct evc_pmu *pmu, size_t index, struct evc_pfm_name_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables || index >= tables->pfm_events.count)
        return false;
    describe_pfm_name(tables, &evc_table_pfm_events(tables)[index].self, info);
    info->mask_count = evc_table_pfm_events(tables)[index].mask_count;
    return true;
}

bool evc_pfm_get_mask(const struct evc_pmu *pmu, size_t event, size_t index,
                      struct evc_pfm_name_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables || event >= tables->pfm_events.count ||
        index >= evc_table_pfm_events(tables)[event].mask_count)
        return false;
    describe_pfm_name(tables, &evc_pfm_masks_of(tables, event)[index], info);
    return true;
}

/* That of the standard modifier, or of the field with the same bits. */
static const char *pfm_modifier_doc(const struct evc_tables *tables,
                                    const struct evc_pfm_modifier *modifier)
{
    const struct evc_field *fields = evc_table_fields(tables);
    struct evc_modifier_info standard;

    if (modifier->level & tables->supports &&
        evc_describe_modifier(tables, evc_count_bits(tables->supports & (modifier->level - 1U)),
                              &standard))
        return standard.doc;
    for (uint32_t i = 0; i < tables->fields.count && !modifier->level; i++)
        if (fields[i].word == modifier->word && fields[i].mask == evc_low_bits(modifier->width)
                                                                      << modifier->shift)
            return evc_text_of(tables, fields[i].doc);
    return "";
}

bool evc_pfm_get_modifier(const struct evc_pmu *pmu, size_t index,
                          struct evc_pfm_modifier_info *info)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables || index >= tables->pfm_modifiers.count)
        return false;

    const struct evc_pfm_modifier *modifier = &evc_table_pfm_modifiers(tables)[index];
    *info = (struct evc_pfm_modifier_info){
        .name = evc_text_of(tables, modifier->name),
        .doc = pfm_modifier_doc(tables, modifier),
        .max = evc_low_bits(modifier->width),
        .level = modifier->level,
    };
    return true;
}
