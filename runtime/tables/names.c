/* Finds rows by name, in the hash table that evc lays out. */
#include "tables/reader.h"

/* The bits in which a text differs from a name, apart from the case of the name's letters. */
static inline uint64_t difference(uint64_t name, uint64_t text)
{
    uint64_t underscores = (name & EVC_EACH_BYTE(0x1f)) + EVC_EACH_BYTE(0x01);

    return name == text ? 0 : (name ^ text) & ~(name >> 1 & ~underscores & EVC_EACH_BYTE(0x20));
}

/* Compares as many bytes as the row's name has. Only a `:` within it needs a closer look. */
static inline bool is_row_name(const struct evc_tables *tables, const struct evc_row *row,
                               const char *text)
{
    const char *name = evc_text_of(tables, row->name);
    size_t length = row->length;
    uint64_t differs = difference(evc_load_last(name, length), evc_load_last(text, length));

    for (size_t i = 0; i + 8 < length; i += 8)
        differs |= difference(evc_load_eight(name + i), evc_load_eight(text + i));
    return !differs || evc_starts_alike(name, text, length);
}

static inline bool is_entry(const struct evc_tables *tables, uint32_t entry, const char *text,
                            size_t length)
{
    if (entry >= tables->rows.count)
        return evc_same_name(
            evc_text_of(tables, evc_table_aliases(tables)[entry - tables->rows.count].name), text,
            length);

    const struct evc_row *row = &evc_table_rows(tables)[entry];
    if (entry < tables->event_count)
        return row->length == length && is_row_name(tables, row, text);

    const struct evc_row *event = &evc_table_rows(tables)[row->link];
    return event->length + 1U + row->length == length &&
           (evc_is_separator(text[event->length]) || text[event->length] == '_') &&
           is_row_name(tables, event, text) && is_row_name(tables, row, text + event->length + 1);
}

uint32_t evc_look_up(const struct evc_tables *tables, const char *text, size_t length)
{
    const uint32_t *slots = evc_table_name_slots(tables);
    uint32_t count = tables->name_slots.count;
    uint32_t hash = evc_hash_name(text, length);

    for (uint32_t i = evc_place_of_hash(hash, count); slots[i]; i = i + 1 < count ? i + 1 : 0) {
        uint32_t entry = (slots[i] & ((1U << EVC_SLOT_ENTRY_BITS) - 1)) - 1;

        if (!((slots[i] ^ hash << EVC_SLOT_ENTRY_BITS) >> EVC_SLOT_ENTRY_BITS) &&
            is_entry(tables, entry, text, length))
            return entry;
    }
    return EVC_NO_ROW;
}

bool evc_answers_to(const struct evc_tables *tables, const char *text, size_t length)
{
    for (uint32_t i = 0; i < tables->pmu_names.count; i++)
        if (evc_same_name(evc_text_of(tables, evc_table_pmu_names(tables)[i]), text, length))
            return true;
    return false;
}
