/* Finds rows by name and by code, in the hash tables that evc lays out. */
#include "internal.h"

#define HASH_FACTOR UINT64_C(0x9e3779b97f4a7c15)

/* Setting this bit in each byte folds letter case, and merges no two characters of a name. */
#define CASE_BITS UINT64_C(0x2020202020202020)

/* The same on either byte order, as hashes must be. Compilers make it one load. */
static inline uint64_t load_four(const char *text)
{
    const unsigned char *b = (const unsigned char *)text;

    return (uint32_t)b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

static inline uint64_t load_folded(const char *text)
{
    return load_four(text) | load_four(text + 4) << 32 | CASE_BITS;
}

/* Up to eight bytes, without reading past them. */
static inline uint64_t load_short(const char *text, size_t length)
{
    const unsigned char *b = (const unsigned char *)text;

    if (length >= 4)
        return load_four(text) | load_four(text + length - 4) << 32 | CASE_BITS;
    return (length ? (uint64_t)(b[0] | b[length / 2] << 8 | b[length - 1] << 16) : 0) | CASE_BITS;
}

static inline uint64_t mix(uint64_t hash, uint64_t value)
{
    return ((hash << 23 | hash >> 41) ^ value) * HASH_FACTOR;
}

static inline uint32_t finish_hash(uint64_t hash)
{
    return (uint32_t)((hash ^ hash >> 32) * HASH_FACTOR >> 32);
}

static inline uint64_t hash_word(uint64_t hash, const char *text, size_t length)
{
    hash += (uint64_t)length << 32;
    if (length <= 8)
        return mix(hash, load_short(text, length));
    for (size_t i = 0; i + 8 < length; i += 8)
        hash = mix(hash, load_folded(text + i));
    return mix(hash, load_folded(text + length - 8));
}

uint32_t evc_hash_name(uint32_t scope, const char *name)
{
    uint64_t hash = mix(0, scope);

    for (const char *end = NULL; !end || *end; name = end + 1) {
        end = evc_skip_word(name);
        hash = hash_word(hash, name, (size_t)(end - name));
    }
    return finish_hash(hash);
}

static char fold(char c)
{
    if (c >= 'A' && c <= 'Z')
        return (char)(c | 0x20);
    return (char)(c == ':' ? '.' : c);
}

bool evc_same_name(const char *name, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!name[i] || fold(name[i]) != fold(text[i]))
            return false;
    return name[length] == '\0';
}

/* Quick where `name` is in the tables and `text` is lexed; only a miss needs a closer look. */
static inline bool is_name(const char *name, const char *text, size_t length)
{
    size_t done = 0;

    while (done + 8 < length && load_folded(name + done) == load_folded(text + done))
        done += 8;
    if (done + 8 >= length) {
        size_t tail = length < 8 ? length : 8;
        size_t from = length - tail;

        if (load_short(name + from, tail) == load_short(text + from, tail))
            return name[length] == '\0';
    }
    return evc_same_name(name, text, length);
}

static inline uint32_t probe(const struct evc_pmu *pmu, uint32_t scope, uint32_t hash,
                             const char *text, size_t length)
{
    const uint32_t *slots = evc_table_name_slots(pmu);
    const struct evc_row *rows = evc_table_rows(pmu);
    uint32_t last = pmu->name_slots.count - 1;

    for (uint32_t i = hash & last; slots[i]; i = (i + 1) & last) {
        if ((slots[i] ^ hash) >> EVC_SLOT_ENTRY_BITS)
            continue;

        uint32_t entry = (slots[i] & ((1U << EVC_SLOT_ENTRY_BITS) - 1)) - 1;
        bool is_alias = entry >= pmu->rows.count;
        uint32_t owner = is_alias || entry < pmu->event_count ? EVC_NO_ROW : rows[entry].link;
        evc_string name =
            is_alias ? evc_table_aliases(pmu)[entry - pmu->rows.count].name : rows[entry].name;

        if (owner == scope && is_name(evc_text_of(pmu, name), text, length))
            return entry;
    }
    return EVC_NO_ROW;
}

uint32_t evc_find_name(const struct evc_pmu *pmu, uint32_t scope, const char *text,
                       const char **end)
{
    unsigned parts = scope == EVC_NO_ROW ? pmu->event_parts : pmu->mask_parts;
    uint64_t hash = mix(0, scope);
    uint32_t longest = EVC_NO_ROW;
    const char *word = text;

    /* A word before `=` names a modifier, whatever else has that name. */
    for (const char *stop = *end; *stop != '='; stop = evc_skip_word(word)) {
        hash = hash_word(hash, word, (size_t)(stop - word));

        uint32_t entry = probe(pmu, scope, finish_hash(hash), text, (size_t)(stop - text));
        if (entry != EVC_NO_ROW) {
            longest = entry;
            *end = stop;
        }
        if (parts-- <= 1 || !evc_is_separator(*stop))
            break;
        word = stop + 1;
    }
    return longest;
}

uint32_t evc_hash_code(const uint64_t key_bits[EVC_WORDS], const uint64_t words[EVC_WORDS])
{
    uint64_t hash = 0;

    for (int word = EVC_CONFIG; word < EVC_EXTRA; word++)
        hash = mix(hash, words[word] & key_bits[word]);
    return finish_hash(hash);
}

const uint32_t *evc_find_bucket(const struct evc_pmu *pmu, const uint64_t words[EVC_WORDS],
                                const uint32_t **end)
{
    uint32_t bucket = evc_hash_code(pmu->key_bits, words) & (pmu->code_starts.count - 2);
    const uint32_t *starts = &evc_table_code_starts(pmu)[bucket];

    *end = evc_table_code_rows(pmu) + starts[1];
    return evc_table_code_rows(pmu) + starts[0];
}

uint64_t evc_row_code(const struct evc_pmu *pmu, uint32_t row, uint64_t words[EVC_WORDS])
{
    const struct evc_row *rows = evc_table_rows(pmu);
    uint32_t event = evc_event_of(pmu, row);
    bool is_mask = event != row;
    uint64_t counters = is_mask ? evc_detail_of(pmu, row)->counters : UINT64_MAX;
    bool has_mask = is_mask;

    words[EVC_CONFIG] = words[EVC_CONFIG1] = words[EVC_CONFIG2] = words[EVC_EXTRA] = 0;
    evc_merge_row(pmu, row, words);
    if (rows[event].group > is_mask) {
        for (uint32_t mask = rows[event].link; mask < evc_masks_end(pmu, event); mask++) {
            if (rows[mask].flags & EVC_ROW_DEFAULT &&
                !(is_mask && rows[mask].group == rows[row].group)) {
                evc_merge_row(pmu, mask, words);
                counters &= evc_detail_of(pmu, mask)->counters;
                has_mask = true;
            }
        }
    }
    return has_mask ? counters : evc_detail_of(pmu, row)->counters;
}

bool evc_answers_to(const struct evc_pmu *pmu, const char *text, size_t length)
{
    for (uint32_t i = 0; i < pmu->pmu_names.count; i++)
        if (evc_same_name(evc_text_of(pmu, evc_table_pmu_names(pmu)[i]), text, length))
            return true;
    return false;
}
