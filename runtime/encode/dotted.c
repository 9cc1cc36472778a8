/* A name may hold dots, and so may what follows it: the longest name wins. */
#include "encode/strings.h"

/* The end of the dotted words that could be a name, of which the first ends at `end`. */
static inline const char *longest_candidate(const struct evc_tables *tables, const char *end)
{
    for (unsigned parts = 1; parts < tables->name_parts && evc_is_separator(*end); parts++) {
        const char *next = evc_skip_word(end + 1);

        /* A word before `=` names a modifier, whatever else has that name. */
        if (*next == '=')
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

uint32_t evc_find_name(const struct evc_tables *tables, const char *text, const char **end)
{
    for (const char *stop = longest_candidate(tables, *end); stop > text;
         stop = shorter(text, stop)) {
        uint32_t entry = evc_look_up(tables, text, (size_t)(stop - text));

        if (entry != EVC_NO_ROW) {
            *end = stop;
            return entry;
        }
    }
    return EVC_NO_ROW;
}

uint32_t evc_find_mask(const struct evc_tables *tables, uint32_t event, const char *text,
                       const char **end)
{
    const struct evc_row *rows = evc_table_rows(tables);
    char whole[2 * EVC_LONGEST_NAME + 1];
    size_t stem = rows[event].length + 1U;
    const char *stop = longest_candidate(tables, *end);

    while (stop - text > EVC_LONGEST_NAME)
        stop = shorter(text, stop);
    if (stop == text)
        return EVC_NO_ROW;
    for (size_t i = 0; i + 1 < stem; i++)
        whole[i] = evc_text_of(tables, rows[event].name)[i];
    whole[stem - 1] = '.';
    for (size_t i = 0; text + i < stop; i++)
        whole[stem + i] = text[i];

    for (; stop > text; stop = shorter(text, stop)) {
        uint32_t entry = evc_look_up(tables, whole, stem + (size_t)(stop - text));

        if (entry >= rows[event].link && entry < evc_masks_end(tables, event)) {
            *end = stop;
            return entry;
        }
    }
    return EVC_NO_ROW;
}

/* The row or alias that a string starts with, after any `pmu::`. */
static uint32_t first_name(const struct evc_tables *tables, const char *text)
{
    const char *end = evc_skip_word(text);

    if (end[0] == ':' && end[1] == ':')
        end = evc_skip_word(text = end + 2);
    return evc_find_name(tables, text, &end);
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
