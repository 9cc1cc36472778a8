/* Sums up a PMU's names and ids, so that a search can pass it by without reading its tables. */
#include <string.h>

#include "layout/tables.h"

/* So many would fill a filter, and are entered as any value. */
enum {
    MANY_VALUES = 20
};

/* Returns how many values the ranges allow for a key, or 0 if that is any or many. */
static size_t list_values(struct evc_id_ranges ranges, unsigned key, uint64_t values[MANY_VALUES])
{
    size_t count = 0;

    for (const struct evc_id_range *range = ranges.items; range < ranges.items + ranges.count;
         range++) {
        if (range->key != key)
            continue;
        if (range->high - range->low >= MANY_VALUES - count)
            return 0;
        for (uint64_t i = 0; i <= range->high - range->low; i++)
            values[count++] = range->low + i;
    }
    return count;
}

static uint64_t bits_of_pattern(struct evc_id_ranges ranges)
{
    unsigned key = EVC_ID_KEYS;
    uint64_t values[MANY_VALUES];
    uint64_t next_values[MANY_VALUES];
    uint64_t bits = 0;

    for (size_t i = 0; i < ranges.count; i++)
        key = ranges.items[i].key < key ? ranges.items[i].key : key;

    /* An id need not have these to match. */
    if (key == EVC_ID_KEYS || (key >= EVC_ID_STEPPING && key <= EVC_ID_NATIVE_MODEL))
        return UINT64_MAX;

    size_t count = evc_is_filtered_by_value(key) ? list_values(ranges, key, values) : 0;
    size_t next_count = list_values(ranges, key + 1, next_values);
    if (!next_count)
        next_values[next_count++] = EVC_ANY_VALUE;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < next_count; j++)
            bits |= evc_id_filter_bits(key, values[i], next_values[j]);
    return count ? bits : evc_id_filter_bits(key, EVC_ANY_VALUE, EVC_ANY_VALUE);
}

void fill_filters(const struct evc_tables *tables, struct evc_pmu *handle)
{
    /* A unit of the system that has no id is in every processor. */
    uint64_t ids = tables->kind == EVC_KIND_SYSTEM && !tables->id_patterns.count ? UINT64_MAX : 0;
    uint64_t names = 0;

    for (uint32_t i = 0; i < tables->pmu_names.count; i++) {
        const char *name = evc_table_strings(tables) + evc_table_pmu_names(tables)[i];

        names |= evc_filter_bits(evc_hash_name(name, strlen(name)));
    }
    for (uint32_t i = 0; i < tables->id_patterns.count; i++) {
        const struct evc_id_pattern *pattern = &evc_table_id_patterns(tables)[i];

        ids |= bits_of_pattern((struct evc_id_ranges){
            &evc_table_id_ranges(tables)[pattern->first_range], pattern->range_count, false});
    }
    handle->not_names = ~names;
    handle->not_ids = ~ids;
}
