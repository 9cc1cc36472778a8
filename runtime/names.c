/* Finds rows by name and by code, in the hash tables that evc lays out. */
#include "internal.h"

#define HASH_FACTOR UINT64_C(0x9e3779b97f4a7c15)

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

/* The same on either byte order, as hashes must be. Compilers make it one load. */
static inline uint64_t load_four(const char *text)
{
    const unsigned char *b = (const unsigned char *)text;

    return (uint32_t)b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

static inline uint64_t load_eight(const char *text)
{
    return load_four(text) | load_four(text + 4) << 32;
}

/* The last eight bytes, or all of a shorter text, without reading past it. */
static inline uint64_t load_last(const char *text, size_t length)
{
    const unsigned char *b = (const unsigned char *)text;

    if (length >= 8)
        return load_eight(text + length - 8);
    if (length >= 4)
        return load_four(text) | load_four(text + length - 4) << 32;
    return length ? (uint64_t)(b[0] | b[length / 2] << 8 | b[length - 1] << 16) : 0;
}

static inline uint64_t mix(uint64_t hash, uint64_t value)
{
    return ((hash << 23 | hash >> 41) ^ value) * HASH_FACTOR;
}

static inline uint32_t finish_hash(uint64_t hash)
{
    return (uint32_t)((hash ^ hash >> 32) * HASH_FACTOR >> 32);
}

/* Makes the letter cases alike, and `:` like `.`, which are the bytes with bit 3 but not bit 6. */
static inline uint64_t folded(uint64_t bytes)
{
    uint64_t signs = bytes & ~(bytes >> 3) & EACH_BYTE(0x08);

    return bytes | EACH_BYTE(0x20) | signs << 1 | signs >> 1;
}

static inline uint32_t hash_name(const char *text, size_t length)
{
    uint64_t hash = length;

    for (size_t i = 0; i + 8 < length; i += 8)
        hash = mix(hash, folded(load_eight(text + i)));
    return finish_hash(mix(hash, folded(load_last(text, length))));
}

uint32_t evc_hash_name(const char *text, size_t length)
{
    return hash_name(text, length);
}

static char fold(char c)
{
    if (c >= 'A' && c <= 'Z')
        return (char)(c | 0x20);
    return (char)(c == ':' ? '.' : c);
}

/* Whether a name starts with the text, where `_` may stand for a dot; the slots say when. */
static bool starts_alike(const char *name, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!name[i] || (fold(name[i]) != fold(text[i]) && (name[i] != '.' || text[i] != '_')))
            return false;
    return true;
}

bool evc_same_name(const char *name, const char *text, size_t length)
{
    return starts_alike(name, text, length) && name[length] == '\0';
}

/* The bits in which a text differs from a name, apart from the case of the name's letters. */
static inline uint64_t difference(uint64_t name, uint64_t text)
{
    uint64_t underscores = (name & EACH_BYTE(0x1f)) + EACH_BYTE(0x01);

    return name == text ? 0 : (name ^ text) & ~(name >> 1 & ~underscores & EACH_BYTE(0x20));
}

/* Compares as many bytes as the row's name has. Only a `:` within it needs a closer look. */
static inline bool is_row_name(const struct evc_pmu *pmu, const struct evc_row *row,
                               const char *text)
{
    const char *name = evc_text_of(pmu, row->name);
    size_t length = row->length;
    uint64_t differs = difference(load_last(name, length), load_last(text, length));

    for (size_t i = 0; i + 8 < length; i += 8)
        differs |= difference(load_eight(name + i), load_eight(text + i));
    return !differs || starts_alike(name, text, length);
}

static inline bool is_entry(const struct evc_pmu *pmu, uint32_t entry, const char *text,
                            size_t length)
{
    if (entry >= pmu->rows.count)
        return evc_same_name(evc_text_of(pmu, evc_table_aliases(pmu)[entry - pmu->rows.count].name),
                             text, length);

    const struct evc_row *row = &evc_table_rows(pmu)[entry];
    if (entry < pmu->event_count)
        return row->length == length && is_row_name(pmu, row, text);

    const struct evc_row *event = &evc_table_rows(pmu)[row->link];
    return event->length + 1U + row->length == length &&
           (evc_is_separator(text[event->length]) || text[event->length] == '_') &&
           is_row_name(pmu, event, text) && is_row_name(pmu, row, text + event->length + 1);
}

uint32_t evc_look_up(const struct evc_pmu *pmu, const char *text, size_t length)
{
    const uint32_t *slots = evc_table_name_slots(pmu);
    uint32_t count = pmu->name_slots.count;
    uint32_t hash = hash_name(text, length);

    for (uint32_t i = evc_place_of_hash(hash, count); slots[i]; i = i + 1 < count ? i + 1 : 0) {
        uint32_t entry = (slots[i] & ((1U << EVC_SLOT_ENTRY_BITS) - 1)) - 1;

        if (!((slots[i] ^ hash << EVC_SLOT_ENTRY_BITS) >> EVC_SLOT_ENTRY_BITS) &&
            is_entry(pmu, entry, text, length))
            return entry;
    }
    return EVC_NO_ROW;
}

/* The end of the dotted words that could be a name, of which the first ends at `end`. */
static inline const char *longest_candidate(const struct evc_pmu *pmu, const char *end)
{
    for (unsigned parts = 1; parts < pmu->name_parts && evc_is_separator(*end); parts++) {
        const char *next = evc_skip_word(end + 1);

        if (!evc_may_be_part(pmu, end + 1, next))
            break;
        end = next;
    }
    return end;
}

/* Drops the last word, and the separator before it. */
static const char *shorter(const char *text, const char *end)
{
    while (--end > text && !evc_is_separator(*end))
        continue;
    return end;
}

uint32_t evc_find_name(const struct evc_pmu *pmu, const char *text, const char **end)
{
    for (const char *stop = longest_candidate(pmu, *end); stop > text; stop = shorter(text, stop)) {
        uint32_t entry = evc_look_up(pmu, text, (size_t)(stop - text));

        if (entry != EVC_NO_ROW) {
            *end = stop;
            return entry;
        }
    }
    return EVC_NO_ROW;
}

uint32_t evc_find_mask(const struct evc_pmu *pmu, uint32_t event, const char *text,
                       const char **end)
{
    const struct evc_row *rows = evc_table_rows(pmu);
    char whole[2 * EVC_LONGEST_NAME + 1];
    size_t stem = rows[event].length + 1U;
    const char *stop = longest_candidate(pmu, *end);

    while (stop - text > EVC_LONGEST_NAME)
        stop = shorter(text, stop);
    if (stop == text)
        return EVC_NO_ROW;
    for (size_t i = 0; i + 1 < stem; i++)
        whole[i] = evc_text_of(pmu, rows[event].name)[i];
    whole[stem - 1] = '.';
    for (size_t i = 0; text + i < stop; i++)
        whole[stem + i] = text[i];

    for (; stop > text; stop = shorter(text, stop)) {
        uint32_t entry = evc_look_up(pmu, whole, stem + (size_t)(stop - text));

        if (entry >= rows[event].link && entry < evc_masks_end(pmu, event)) {
            *end = stop;
            return entry;
        }
    }
    return EVC_NO_ROW;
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
    uint32_t bucket =
        evc_place_of_hash(evc_hash_code(pmu->key_bits, words), pmu->code_starts.count - 1);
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
