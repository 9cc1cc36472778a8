/* From a processor's id to the PMUs that describe it. */
#include "query/query.h"

static void set_key(struct evc_id *id, enum evc_id_key key, uint64_t value)
{
    id->known |= 1U << key;
    id->value[key] = value;
}

static bool has_key(const struct evc_id *id, enum evc_id_key key)
{
    return id->known >> key & 1;
}

static const char *after_prefix(const char *text, const char *prefix)
{
    size_t length = evc_length(prefix);

    for (size_t i = 0; i < length; i++)
        if (!text[i])
            return NULL;
    return evc_same_name(prefix, text, length) ? &text[length] : NULL;
}

/* Reads up to `most` numbers joined by `-`. All are hex, apart from `decimals` at the front. */
static unsigned read_numbers(const char *text, unsigned decimals, uint64_t *numbers, unsigned most)
{
    for (unsigned count = 0; count < most; count++) {
        const char *digits = count < decimals ? NULL : after_prefix(text, "0x");
        const char *end = text;

        while (*end && *end != '-')
            end++;
        if (!evc_read_digits(digits ? digits : text, end, count < decimals ? 10 : 16,
                             &numbers[count]))
            break;
        if (!*end)
            return count + 1;
        text = end + 1;
    }
    return 0;
}

void evc_clear_id(struct evc_id *id)
{
    id->vendor[0] = '\0';
    id->known = 0;
}

void evc_set_midr(struct evc_id *id, uint64_t midr)
{
    set_key(id, EVC_ID_IMPLEMENTER, midr >> 24 & 0xff);
    set_key(id, EVC_ID_PART, midr >> 4 & 0xfff);
}

void evc_set_keys(struct evc_id *id, enum evc_id_key first, const uint64_t *values, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        set_key(id, (enum evc_id_key)(first + i), values[i]);
}

static bool read_cpuid(const char *text, struct evc_id *id)
{
    uint64_t numbers[3];
    size_t length = 0;

    for (; text[length] != '-'; length++) {
        if (text[length] < ' ' || text[length] > '~' || length + 1 == sizeof id->vendor)
            return false;
        id->vendor[length] = text[length];
    }
    id->vendor[length] = '\0';
    evc_set_keys(id, EVC_ID_FAMILY, numbers, read_numbers(text + length + 1, 1, numbers, 3));
    return length && has_key(id, EVC_ID_MODEL);
}

static bool read_id(const char *text, struct evc_id *id)
{
    const char *midr = after_prefix(text, "midr=");
    const char *pvr = after_prefix(text, "pvr=");
    const char *riscv = after_prefix(text, "riscv=");
    uint64_t numbers[3];

    if (!midr && !pvr && !riscv)
        return read_cpuid(text, id);
    if (midr && read_numbers(midr, 0, numbers, 1))
        evc_set_midr(id, numbers[0]);
    if (pvr && read_numbers(pvr, 0, numbers, 1) && numbers[0] <= UINT32_MAX)
        set_key(id, EVC_ID_PVR, numbers[0] >> 16);
    if (riscv && read_numbers(riscv, 0, numbers, 3) == 3)
        evc_set_keys(id, EVC_ID_MVENDORID, numbers, 3);
    return id->known != 0;
}

int evc_parse_id(const char *text, struct evc_id *id, struct evc_error *error)
{
    evc_clear_id(id);
    if (text && read_id(text, id))
        return EVC_OK;
    return evc_refuse(error, EVC_INVALID,
                      "an id is VENDOR-FAMILY-MODEL-STEPPING (decimal family, the rest hex), "
                      "midr=0x..., pvr=0x... or riscv=VENDOR-ARCH-IMPL");
}

static void print_id(struct evc_text *text, const struct evc_id *id)
{
    unsigned long long values[EVC_ID_KEYS];

    for (int key = 0; key < EVC_ID_KEYS; key++)
        values[key] = has_key(id, (enum evc_id_key)key) ? id->value[key] : 0;
    if (has_key(id, EVC_ID_IMPLEMENTER))
        evc_print(text, "midr=0x%llx",
                  values[EVC_ID_IMPLEMENTER] << 24 | 0xf0000 | values[EVC_ID_PART] << 4);
    else if (has_key(id, EVC_ID_PVR))
        evc_print(text, "pvr=0x%llx", values[EVC_ID_PVR] << 16);
    else if (has_key(id, EVC_ID_MVENDORID))
        evc_print(text, "riscv=0x%llx-0x%llx-0x%llx", values[EVC_ID_MVENDORID],
                  values[EVC_ID_MARCHID], values[EVC_ID_MIMPID]);
    else
        evc_print(text, has_key(id, EVC_ID_STEPPING) ? "%s-%llu-%llx-%llx" : "%s-%llu-%llx",
                  id->vendor, values[EVC_ID_FAMILY], values[EVC_ID_MODEL], values[EVC_ID_STEPPING]);
}

size_t evc_format_id(const struct evc_id *id, char *buffer, size_t size)
{
    struct evc_text text = evc_start_text(buffer, size);

    print_id(&text, id);
    return text.length;
}

static bool same_text(const char *a, const char *b)
{
    return evc_same_name(a, b, evc_length(b));
}

static bool matches_pattern(const struct evc_tables *pmu, const struct evc_id_pattern *pattern,
                            const struct evc_id *id)
{
    const struct evc_id_range *ranges = &evc_table_id_ranges(pmu)[pattern->first_range];
    unsigned optional = has_key(id, EVC_ID_MODEL) ? 1U << EVC_ID_STEPPING | 1U << EVC_ID_CORE_TYPE |
                                                        1U << EVC_ID_NATIVE_MODEL
                                                  : 0;
    unsigned asked = 0;
    unsigned met = optional & ~id->known;

    for (unsigned i = 0; i < pattern->range_count; i++) {
        enum evc_id_key key = (enum evc_id_key)ranges[i].key;

        asked |= 1U << key;
        if (has_key(id, key) && evc_within(id->value[key], ranges[i].low, ranges[i].high))
            met |= 1U << key;
    }
    return !(asked & ~met) &&
           (!pattern->vendor || same_text(evc_text_of(pmu, pattern->vendor), id->vendor));
}

static bool answers_to_id(const struct evc_tables *pmu, const struct evc_id *id, bool as_fallback)
{
    const struct evc_id_pattern *patterns = evc_table_id_patterns(pmu);

    for (uint32_t i = 0; i < pmu->id_patterns.count; i++)
        if (patterns[i].fallback == as_fallback && matches_pattern(pmu, &patterns[i], id))
            return true;
    return false;
}

int evc_detect(const struct evc_pmu *const *pmus, const struct evc_id *id,
               const struct evc_pmu **found, size_t capacity, bool *fallback,
               struct evc_error *error)
{
    for (int generic = 0; generic <= 1; generic++) {
        size_t count = 0;

        for (const struct evc_pmu *const *pmu = pmus; *pmu; pmu++)
            if (evc_tables_of(*pmu) && evc_tables_of(*pmu)->kind == EVC_KIND_CORE &&
                answers_to_id(evc_tables_of(*pmu), id, generic) && count++ < capacity)
                found[count - 1] = *pmu;
        if (fallback)
            *fallback = generic && count;
        if (count)
            return (int)(count < capacity ? count : capacity);
    }
    if (error) {
        evc_refuse(error, EVC_UNKNOWN, "no PMU is known for ");

        struct evc_text message = evc_message(error);
        print_id(&message, id);
    }
    return EVC_UNKNOWN;
}

static struct evc_id_ranges ranges_of(const struct evc_tables *pmu,
                                      const struct evc_id_pattern *pattern)
{
    return (struct evc_id_ranges){&evc_table_id_ranges(pmu)[pattern->first_range],
                                  pattern->range_count, pattern->vendor != 0};
}

bool evc_related(const struct evc_tables *a, const struct evc_tables *b)
{
    if (same_text(evc_text_of(a, a->family), evc_text_of(b, b->family)))
        return true;
    for (uint32_t i = 0; i < a->id_patterns.count; i++) {
        for (uint32_t j = 0; j < b->id_patterns.count; j++) {
            const struct evc_id_pattern *ours = &evc_table_id_patterns(a)[i];
            const struct evc_id_pattern *theirs = &evc_table_id_patterns(b)[j];

            if (!ours->fallback && !theirs->fallback &&
                same_text(evc_text_of(a, ours->vendor), evc_text_of(b, theirs->vendor)) &&
                evc_ranges_overlap(ranges_of(a, ours), ranges_of(b, theirs), EVC_ID_CORE_TYPE))
                return true;
        }
    }
    return false;
}
