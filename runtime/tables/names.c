/* Finds rows by name, in the hash table that evc lays out. */
#include "tables/reader.h"

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

/* Compilers make each of these one load. */
static inline uint64_t load_four(const char *text)
{
    const unsigned char *b = (const unsigned char *)text;

    return (uint32_t)b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

static inline uint64_t load_eight(const char *text)
{
    return load_four(text) | load_four(text + 4) << 32;
}

/* All of a text of one to seven bytes, without reading past it. */
static inline uint64_t load_few(const char *text, size_t length)
{
    const unsigned char *b = (const unsigned char *)text;

    if (length >= 4)
        return load_four(text) | load_four(text + length - 4) << 32;
    return (uint64_t)(b[0] | b[length / 2] << 8 | b[length - 1] << 16);
}

/* The bits in which they differ. Bit 5 of a name's letters does not count in `cases`. */
static EVC_INLINE uint64_t difference(uint64_t name, uint64_t text, uint64_t cases)
{
    uint64_t underscores = (name & EACH_BYTE(0x1f)) + EACH_BYTE(0x01);

    return (name ^ text) & ~(name >> 1 & ~underscores & cases);
}

static EVC_INLINE bool is_same(const char *name, const char *text, size_t length, bool in_any_case)
{
    uint64_t cases = in_any_case ? EACH_BYTE(0x20) : 0;

    if (length < 8)
        return !difference(load_few(name, length), load_few(text, length), cases);

    size_t last = length - 8;
    size_t middle = last < 8 ? last : 8;
    uint64_t differs = difference(load_eight(name), load_eight(text), cases) |
                       difference(load_eight(name + middle), load_eight(text + middle), cases) |
                       difference(load_eight(name + last), load_eight(text + last), cases);

    for (size_t i = 16; i < last; i += 8)
        differs |= difference(load_eight(name + i), load_eight(text + i), cases);
    return !differs;
}

enum name_match {
    UNLIKE,
    FLAT, /* The text has `_` for some of the name's dots */
    EXACT
};

static EVC_OUT_OF_LINE enum name_match compare_closely(const char *name, const char *text,
                                                       size_t length)
{
    if (is_same(name, text, length, true))
        return EXACT;
    if (!evc_starts_alike(name, text, length))
        return UNLIKE;
    for (size_t i = 0; i < length; i++)
        if (name[i] == '.' && text[i] == '_')
            return FLAT;
    return EXACT;
}

/* Compares as many bytes as the row's name has. */
static EVC_INLINE enum name_match compare_row(const struct evc_tables *tables,
                                              const struct evc_row *row, const char *text)
{
    const char *name = evc_text_of(tables, row->name);

    return is_same(name, text, row->length, false) ? EXACT
                                                   : compare_closely(name, text, row->length);
}

bool evc_spells(const char *name, const char *text, size_t length)
{
    return is_same(name, text, length, false) || compare_closely(name, text, length) != UNLIKE;
}

static inline enum name_match lesser_likeness(enum name_match a, enum name_match b)
{
    return a < b ? a : b;
}

static EVC_OUT_OF_LINE enum name_match
compare_alias(const struct evc_tables *tables, uint32_t index, const char *text, size_t length)
{
    const char *name = evc_text_of(tables, evc_table_aliases(tables)[index].name);

    return evc_length(name) == length ? compare_closely(name, text, length) : UNLIKE;
}

/* With `event`, the text is just one of that event's masks. */
static enum name_match compare_entry(const struct evc_tables *tables, uint32_t entry,
                                     uint32_t event, const char *text, size_t length)
{
    if (entry >= tables->rows.count)
        return event == EVC_NO_ROW ? compare_alias(tables, entry - tables->rows.count, text, length)
                                   : UNLIKE;

    const struct evc_row *row = &evc_table_rows(tables)[entry];
    if (event == (entry < tables->event_count ? EVC_NO_ROW : row->link))
        return row->length == length ? compare_row(tables, row, text) : UNLIKE;
    if (event != EVC_NO_ROW)
        return UNLIKE;

    const struct evc_row *stem = &evc_table_rows(tables)[row->link];
    if (stem->length + 1U + row->length != length)
        return UNLIKE;

    char joint = text[stem->length];
    enum name_match likeness = evc_is_separator(joint) ? EXACT : joint == '_' ? FLAT : UNLIKE;

    likeness = lesser_likeness(likeness, compare_row(tables, stem, text));
    return lesser_likeness(likeness, compare_row(tables, row, text + stem->length + 1));
}

/* A whole name, or with `event` just one of that event's masks. */
struct sought {
    const char *text;
    uint32_t event;
};

/* Where the text that is sought ends, and the hash of the whole name up to there. */
struct hashed {
    const char *end;
    uint64_t hash;
};

static EVC_INLINE uint32_t probe(const struct evc_tables *tables, struct sought sought,
                                 struct hashed name, uint32_t *other)
{
    const uint32_t *slots = evc_table_name_slots(tables);
    uint32_t count = tables->name_slots.count;
    uint32_t hash = evc_finish_hash(name.hash);
    uint32_t found = EVC_NO_ROW;

    *other = EVC_NO_ROW;
    for (uint32_t i = evc_place_of_hash(hash, count); slots[i]; i = i + 1 < count ? i + 1 : 0) {
        uint32_t entry = (slots[i] ^ hash << EVC_SLOT_ENTRY_BITS) - 1;

        if (entry >> EVC_SLOT_ENTRY_BITS)
            continue;

        enum name_match likeness = compare_entry(tables, entry, sought.event, sought.text,
                                                 (size_t)(name.end - sought.text));
        if (likeness == EXACT) {
            *other = EVC_NO_ROW;
            return entry;
        }
        if (likeness == FLAT)
            *(found == EVC_NO_ROW ? &found : other) = entry;
    }
    return found;
}

uint32_t evc_find_readings(const struct evc_tables *tables, const char *text, size_t length,
                           uint32_t *other)
{
    return probe(tables, (struct sought){text, EVC_NO_ROW},
                 (struct hashed){text + length, evc_hash_text(text, length)}, other);
}

/* Unrolled, since it takes a third of the time that a name does. */
static EVC_INLINE struct hashed hash_word(const char *at, uint64_t hash)
{
    for (unsigned code;; at += 4) {
        if (!(code = evc_word_code(at[0])))
            return (struct hashed){at, hash};
        hash = evc_hash_on(hash, code);
        if (!(code = evc_word_code(at[1])))
            return (struct hashed){at + 1, hash};
        hash = evc_hash_on(hash, code);
        if (!(code = evc_word_code(at[2])))
            return (struct hashed){at + 2, hash};
        hash = evc_hash_on(hash, code);
        if (!(code = evc_word_code(at[3])))
            return (struct hashed){at + 3, hash};
        hash = evc_hash_on(hash, code);
    }
}

/* Drops the last word, and the separator before it. */
static struct hashed shorter(struct hashed name)
{
    while (evc_word_code(*--name.end))
        name.hash = evc_hash_back(name.hash, evc_word_code(*name.end));
    name.hash = evc_hash_back(name.hash, EVC_JOINT);
    return name;
}

/* Tries up to so many words, and then ever fewer. A word before `=` names a modifier. */
static EVC_INLINE uint32_t read_longest(const struct evc_tables *tables, struct sought sought,
                                        struct hashed word, unsigned parts, const char **end)
{
    struct hashed name = word;

    for (; parts > 1 && evc_is_separator(*name.end) && evc_may_follow_dot(tables, name.end + 1);
         parts--) {
        struct hashed next = hash_word(name.end + 1, evc_hash_on(name.hash, EVC_JOINT));

        if (*next.end == '=')
            break;
        name = next;
    }
    for (;; name = shorter(name)) {
        uint32_t other;
        uint32_t entry = probe(tables, sought, name, &other);

        *end = name.end;
        if (entry != EVC_NO_ROW && other == EVC_NO_ROW)
            return entry;
        if (name.end == word.end)
            return EVC_NO_ROW;
    }
}

uint32_t evc_read_name(const struct evc_tables *tables, const char *text,
                       struct evc_name_read *reading)
{
    struct hashed word = hash_word(text, 0);
    uint32_t entry = read_longest(tables, (struct sought){text, EVC_NO_ROW}, word,
                                  tables->name_parts, &reading->end);

    reading->word_end = word.end;
    reading->stem = 0;
    if (entry < tables->rows.count &&
        text + evc_table_rows(tables)[evc_event_of(tables, entry)].length == word.end)
        reading->stem = word.hash;
    return entry;
}

uint32_t evc_read_mask(const struct evc_tables *tables, uint32_t event, const char *text,
                       struct evc_name_read *reading)
{
    const struct evc_row *row = &evc_table_rows(tables)[event];

    if (!reading->stem)
        reading->stem = evc_hash_text(evc_text_of(tables, row->name), row->length);

    struct hashed word = hash_word(text, evc_hash_on(reading->stem, EVC_JOINT));
    reading->end = reading->word_end = word.end;
    return *word.end == '=' ? EVC_NO_ROW
                            : read_longest(tables, (struct sought){text, event}, word,
                                           tables->name_parts - 1U, &reading->end);
}

/* The row or alias that a string starts with, after any `pmu::`. */
static uint32_t first_name(const struct evc_tables *tables, const char *text)
{
    const char *end = evc_skip_word(text);
    struct evc_name_read reading;

    return evc_read_name(tables, end[0] == ':' && end[1] == ':' ? end + 2 : text, &reading);
}

int evc_find_event(const struct evc_pmu *pmu, const char *text)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    uint32_t entry = tables && text ? first_name(tables, text) : EVC_NO_ROW;

    return entry != EVC_NO_ROW && entry < tables->rows.count ? (int)evc_event_of(tables, entry)
                                                             : EVC_UNKNOWN;
}

int evc_find_alias(const struct evc_pmu *pmu, const char *text)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    uint32_t entry = tables && text ? first_name(tables, text) : EVC_NO_ROW;

    return entry != EVC_NO_ROW && entry >= tables->rows.count ? (int)(entry - tables->rows.count)
                                                              : EVC_UNKNOWN;
}
