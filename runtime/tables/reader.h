/* Reading a PMU's tables: its rows, by name and by code, and the names of its parts. */
#ifndef EVC_READER_H
#define EVC_READER_H

#include "base/base.h"
#include "base/word.h"

#define EVC_NO_ROW UINT32_MAX

static inline const char *evc_text_of(const struct evc_tables *tables, evc_string string)
{
    return evc_table_strings(tables) + string;
}

static inline const char *evc_name_of(const struct evc_tables *tables)
{
    return evc_text_of(tables, evc_table_pmu_names(tables)[0]);
}

static inline const struct evc_filter *evc_filter_of(const struct evc_tables *tables, uint32_t row)
{
    return &evc_table_filters(tables)[evc_table_rows(tables)[row].filter];
}

static inline uint64_t evc_config_of(const struct evc_tables *tables, uint32_t row)
{
    return (uint64_t)evc_filter_of(tables, row)->config_high << 32 |
           evc_table_rows(tables)[row].config;
}

static inline const struct evc_detail *evc_detail_of(const struct evc_tables *tables, uint32_t row)
{
    return &evc_table_details(tables)[evc_filter_of(tables, row)->detail];
}

/* The row after an event's last mask. */
static inline uint32_t evc_masks_end(const struct evc_tables *tables, uint32_t event)
{
    return event + 1 < tables->event_count ? evc_table_rows(tables)[event + 1].link
                                           : tables->rows.count;
}

static inline uint32_t evc_event_of(const struct evc_tables *tables, uint32_t row)
{
    return row < tables->event_count ? row : evc_table_rows(tables)[row].link;
}

/* ORs a row's encoding into `words`. */
static inline void evc_merge_row(const struct evc_tables *tables, uint32_t row,
                                 uint64_t words[EVC_WORDS])
{
    uint32_t rare = evc_detail_of(tables, row)->rare_words;

    words[EVC_CONFIG] |= evc_config_of(tables, row);
    words[EVC_CONFIG1] |= evc_filter_of(tables, row)->config1;
    if (rare) {
        words[EVC_CONFIG2] |= evc_table_rare_words(tables)[rare - 1].config2;
        words[EVC_CONFIG3] |= evc_table_rare_words(tables)[rare - 1].config3;
        words[EVC_EXTRA] |= evc_table_rare_words(tables)[rare - 1].extra;
    }
}

static inline const struct evc_run *evc_runs_of(const struct evc_tables *tables,
                                                const struct evc_field *field)
{
    return &evc_table_runs(tables)[field->runs];
}

/* names.c */

/*
 * Returns a whole name's row, the row count plus its index for an alias, or EVC_NO_ROW. A text with
 * `_` for `.` may fit a second name, which goes to `*other`.
 */
EVC_INTERNAL uint32_t evc_find_readings(const struct evc_tables *tables, const char *text,
                                        size_t length, uint32_t *other);

/* The same, but EVC_NO_ROW if two names fit. */
static inline uint32_t evc_look_up(const struct evc_tables *tables, const char *text, size_t length)
{
    uint32_t other;
    uint32_t entry = evc_find_readings(tables, text, length, &other);

    return other == EVC_NO_ROW ? entry : EVC_NO_ROW;
}

/* A quicker evc_starts_alike(), for a name that is known to be so long, and not empty. */
EVC_INTERNAL bool evc_spells(const char *name, const char *text, size_t length);

/* What a text starts with. A name may hold dots, and so may what follows it: the longest wins. */
struct evc_name_read {
    const char *word_end; /* Of its first word */
    const char *end;      /* Of the name, or with none of that word */
    uint64_t stem; /* The hash of the event's name, for its masks to go on from; 0 if not known */
};

/* Reads a whole name, and returns its entry as evc_look_up() does. */
EVC_INTERNAL uint32_t evc_read_name(const struct evc_tables *tables, const char *text,
                                    struct evc_name_read *reading);

/* Reads one of an event's masks, with the `stem` that its name left. */
EVC_INTERNAL uint32_t evc_read_mask(const struct evc_tables *tables, uint32_t event,
                                    const char *text, struct evc_name_read *reading);

/* Rules out most modifiers with no look-up, as few PMUs have a name that ends like them. */
static inline bool evc_may_follow_dot(const struct evc_tables *tables, const char *word)
{
    unsigned first = evc_word_code(word[0]);

    return (first && evc_word_code(word[1])) || tables->short_words & evc_short_word_bit(first);
}

/* codes.c */

/* The rows that may have the same key bits as these words. */
EVC_INTERNAL const uint32_t *evc_find_bucket(const struct evc_tables *tables,
                                             const uint64_t words[EVC_WORDS], const uint32_t **end);

/* Stores a row's encoding, with the defaults of its other groups. Returns its counters. */
EVC_INTERNAL uint64_t evc_row_code(const struct evc_tables *tables, uint32_t row,
                                   uint64_t words[EVC_WORDS]);

/* parts.c */

/* Says why evc_tables_of() gave NULL. */
EVC_INTERNAL EVC_COLD int evc_refuse_pmu(const struct evc_pmu *pmu, struct evc_error *error);

EVC_INTERNAL bool evc_answers_to(const struct evc_tables *tables, const char *text, size_t length);
EVC_INTERNAL const char *evc_modifier_name(enum evc_modifier modifier);
EVC_INTERNAL EVC_COLD bool evc_describe_modifier(const struct evc_tables *tables, size_t index,
                                                 struct evc_modifier_info *info);
EVC_INTERNAL EVC_COLD int evc_counter_named(const struct evc_tables *tables, const char *name,
                                            size_t length, struct evc_error *error);
EVC_INTERNAL EVC_COLD void evc_print_counters(struct evc_text *text,
                                              const struct evc_tables *tables, uint64_t counters);

#endif
