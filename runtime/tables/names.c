/* Finds rows by name, in the hash table that evc lays out. */
#include "tables/reader.h"

/* The bits in which a text differs from a name, apart from the case of the name's letters. */
static inline uint64_t difference(uint64_t name, uint64_t text)
{
    uint64_t underscores = (name & EVC_EACH_BYTE(0x1f)) + EVC_EACH_BYTE(0x01);

    return name == text ? 0 : (name ^ text) & ~(name >> 1 & ~underscores & EVC_EACH_BYTE(0x20));
}

enum name_match {
    UNLIKE,
    FLAT, /* The text has `_` for some of the name's dots */
    EXACT
};

static EVC_OUT_OF_LINE enum name_match compare_closely(const char *name, const char *text,
                                                       size_t length)
{
    if (!evc_starts_alike(name, text, length))
        return UNLIKE;
    for (size_t i = 0; i < length; i++)
        if (name[i] == '.' && text[i] == '_')
            return FLAT;
    return EXACT;
}

/* Compares as many bytes as the row's name has. Only another sign for a dot needs a closer look. */
static inline enum name_match compare_row(const struct evc_tables *tables,
                                          const struct evc_row *row, const char *text)
{
    const char *name = evc_text_of(tables, row->name);
    size_t length = row->length;
    uint64_t differs = difference(evc_load_last(name, length), evc_load_last(text, length));

    for (size_t i = 0; i + 8 < length; i += 8)
        differs |= difference(evc_load_eight(name + i), evc_load_eight(text + i));
    return differs ? compare_closely(name, text, length) : EXACT;
}

static inline enum name_match lesser_likeness(enum name_match a, enum name_match b)
{
    return a < b ? a : b;
}

static inline enum name_match compare_entry(const struct evc_tables *tables, uint32_t entry,
                                            const char *text, size_t length)
{
    if (entry >= tables->rows.count) {
        const char *name =
            evc_text_of(tables, evc_table_aliases(tables)[entry - tables->rows.count].name);

        return evc_length(name) == length ? compare_closely(name, text, length) : UNLIKE;
    }

    const struct evc_row *row = &evc_table_rows(tables)[entry];
    if (entry < tables->event_count)
        return row->length == length ? compare_row(tables, row, text) : UNLIKE;

    const struct evc_row *event = &evc_table_rows(tables)[row->link];
    if (event->length + 1U + row->length != length)
        return UNLIKE;

    char joint = text[event->length];
    return lesser_likeness(evc_is_separator(joint) ? EXACT
                           : joint == '_'          ? FLAT
                                                   : UNLIKE,
                           lesser_likeness(compare_row(tables, event, text),
                                           compare_row(tables, row, text + event->length + 1)));
}

uint32_t evc_find_readings(const struct evc_tables *tables, const char *text, size_t length,
                           uint32_t *other)
{
    const uint32_t *slots = evc_table_name_slots(tables);
    uint32_t count = tables->name_slots.count;
    uint32_t hash = evc_hash_name(text, length);
    uint32_t found = EVC_NO_ROW;

    *other = EVC_NO_ROW;
    for (uint32_t i = evc_place_of_hash(hash, count); slots[i]; i = i + 1 < count ? i + 1 : 0) {
        uint32_t entry = (slots[i] & ((1U << EVC_SLOT_ENTRY_BITS) - 1)) - 1;

        if ((slots[i] ^ hash << EVC_SLOT_ENTRY_BITS) >> EVC_SLOT_ENTRY_BITS)
            continue;

        enum name_match likeness = compare_entry(tables, entry, text, length);
        if (likeness == EXACT) {
            *other = EVC_NO_ROW;
            return entry;
        }
        if (likeness == FLAT)
            *(found == EVC_NO_ROW ? &found : other) = entry;
    }
    return found;
}

/* libpfm4 numbers the boxes of an uncore unit, as in skx_unc_imc0. */
static size_t without_box(const struct evc_tables *tables, const char *text, size_t length)
{
    while (tables->kind == EVC_KIND_UNCORE && length && text[length - 1] >= '0' &&
           text[length - 1] <= '9')
        length--;
    return length;
}

bool evc_answers_to(const struct evc_tables *tables, const char *text, size_t length)
{
    size_t stem = without_box(tables, text, length);

    for (uint32_t i = 0; i < tables->pmu_names.count; i++) {
        const char *name = evc_text_of(tables, evc_table_pmu_names(tables)[i]);

        /* Its own name takes no number, since a sibling may be called so. */
        if (evc_same_name(name, text, length) ||
            (i && stem < length && evc_same_name(name, text, stem)))
            return true;
    }
    return false;
}
