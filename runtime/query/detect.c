/* Which PMUs answer to an id, and which answer to the same ones. */
#include "query/ids.h"

#define EVC_CORE_KEYS (1U << EVC_ID_CORE_TYPE | 1U << EVC_ID_NATIVE_MODEL)

static bool matches_pattern(const struct evc_tables *tables, const struct evc_id_pattern *pattern,
                            const struct evc_id *id)
{
    const struct evc_id_range *ranges = &evc_table_id_ranges(tables)[pattern->first_range];
    unsigned optional = evc_has_key(id, EVC_ID_MODEL) ? 1U << EVC_ID_STEPPING | EVC_CORE_KEYS : 0;
    unsigned asked = 0;
    unsigned met = optional & ~id->known;

    for (unsigned i = 0; i < pattern->range_count; i++) {
        enum evc_id_key key = (enum evc_id_key)ranges[i].key;

        asked |= 1U << key;
        if (evc_has_key(id, key) && evc_within(id->value[key], ranges[i].low, ranges[i].high))
            met |= 1U << key;
    }
    return !(asked & ~met) &&
           (!pattern->vendor || evc_same_text(evc_text_of(tables, pattern->vendor), id->vendor));
}

enum evc_match evc_match_id(const struct evc_tables *tables, const struct evc_id *id)
{
    const struct evc_id_pattern *patterns = evc_table_id_patterns(tables);
    enum evc_match match = EVC_NO_MATCH;

    for (uint32_t i = 0; i < tables->id_patterns.count && match != EVC_EXACT_MATCH; i++)
        if (matches_pattern(tables, &patterns[i], id))
            match = patterns[i].fallback ? EVC_GENERIC_MATCH : EVC_EXACT_MATCH;
    return match;
}

void evc_make_probes(const struct evc_id *id, struct evc_id_probes *probes)
{
    probes->count = !id;
    probes->bits[0] = 0;
    for (unsigned key = 0; id && key < EVC_ID_KEYS; key++) {
        if (!evc_has_key(id, (enum evc_id_key)key))
            continue;
        probes->bits[probes->count++] = evc_id_filter_bits(key, EVC_ANY_VALUE, EVC_ANY_VALUE);
        if (evc_is_filtered_by_value(key)) {
            probes->bits[probes->count++] = evc_id_filter_bits(key, id->value[key], EVC_ANY_VALUE);
            probes->bits[probes->count++] =
                evc_id_filter_bits(key, id->value[key], id->value[key + 1]);
        }
    }
}

const struct evc_tables *evc_tables_if_likely(const struct evc_pmu *pmu,
                                              const struct evc_id_probes *probes)
{
    bool likely = pmu->abi != EVC_TABLE_ABI || !pmu->not_ids;

    for (size_t i = 0; i < probes->count && !likely; i++)
        likely = !(pmu->not_ids & probes->bits[i]);
    return likely ? evc_tables_of(pmu) : NULL;
}

static size_t find_cores(const struct evc_pmu *const *pmus, const struct evc_id *id,
                         enum evc_match match, const struct evc_pmu **found, size_t capacity)
{
    struct evc_id_probes probes;
    size_t count = 0;

    evc_make_probes(id, &probes);
    for (; pmus && *pmus && id; pmus++) {
        const struct evc_tables *tables = evc_tables_if_likely(*pmus, &probes);

        if (tables && tables->kind == EVC_KIND_CORE && evc_match_id(tables, id) == match &&
            count++ < capacity)
            found[count - 1] = *pmus;
    }
    return count;
}

int evc_detect(const struct evc_pmu *const *pmus, const struct evc_id *id,
               const struct evc_pmu **found, size_t capacity, bool *fallback,
               struct evc_error *error)
{
    size_t exact = find_cores(pmus, id, EVC_EXACT_MATCH, found, capacity);
    size_t count = exact ? exact : find_cores(pmus, id, EVC_GENERIC_MATCH, found, capacity);

    if (fallback)
        *fallback = count && !exact;
    return count ? (int)(count < capacity ? count : capacity) : evc_refuse_id(id, error);
}

struct claimed_ids {
    const char *vendor; /* Empty for any */
    struct evc_id_ranges ranges;
    bool fallback;
};

static struct claimed_ids claimed_by(const struct evc_tables *tables, uint32_t index)
{
    const struct evc_id_pattern *pattern = &evc_table_id_patterns(tables)[index];

    return (struct claimed_ids){
        evc_text_of(tables, pattern->vendor),
        {&evc_table_id_ranges(tables)[pattern->first_range], pattern->range_count,
         pattern->vendor != 0},
        pattern->fallback,
    };
}

/* Ranges stand in the order of their keys, and those of the core are x86's last. */
static struct claimed_ids on_any_core(struct claimed_ids ids)
{
    struct evc_id_ranges *ranges = &ids.ranges;

    for (; ranges->count && EVC_CORE_KEYS >> ranges->items[ranges->count - 1].key & 1;
         ranges->count--)
        ranges->has_vendor = true;
    return ids;
}

static bool claims_overlap(struct claimed_ids a, struct claimed_ids b)
{
    return evc_ranges_overlap(a.ranges, b.ranges, EVC_ID_KEYS) &&
           (!*a.vendor || !*b.vendor || evc_same_text(a.vendor, b.vendor));
}

enum evc_match evc_match_pmu(const struct evc_tables *tables, const struct evc_tables *other)
{
    enum evc_match match = EVC_NO_MATCH;

    for (uint32_t i = 0; i < tables->id_patterns.count; i++) {
        struct claimed_ids ours = on_any_core(claimed_by(tables, i));

        for (uint32_t j = 0; j < other->id_patterns.count; j++) {
            struct claimed_ids theirs = on_any_core(claimed_by(other, j));

            /* A fallback stands for no model in particular, so no model's units go with it. */
            if ((theirs.fallback && !ours.fallback && ours.ranges.count) ||
                !claims_overlap(ours, theirs))
                continue;
            if (!ours.fallback)
                return EVC_EXACT_MATCH;
            match = EVC_GENERIC_MATCH;
        }
    }
    return match;
}

bool evc_ids_are_disjoint(const struct evc_tables *a, const struct evc_tables *b)
{
    for (uint32_t i = 0; i < a->id_patterns.count; i++)
        for (uint32_t j = 0; j < b->id_patterns.count; j++)
            if (claims_overlap(claimed_by(a, i), claimed_by(b, j)))
                return false;
    return a->id_patterns.count && b->id_patterns.count;
}

bool evc_related(const struct evc_tables *a, const struct evc_tables *b)
{
    return evc_same_text(evc_text_of(a, a->family), evc_text_of(b, b->family)) ||
           (a->kind == EVC_KIND_CORE && b->kind == EVC_KIND_CORE &&
            evc_match_pmu(a, b) == EVC_EXACT_MATCH);
}
