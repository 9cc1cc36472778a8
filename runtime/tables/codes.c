/* Finds rows by code, and the code of a row. */
#include "tables/reader.h"

const uint32_t *evc_find_bucket(const struct evc_tables *tables, const uint64_t words[EVC_WORDS],
                                const uint32_t **end)
{
    uint32_t bucket =
        evc_place_of_hash(evc_hash_code(tables->key_bits, words), tables->code_starts.count - 1);
    const uint32_t *starts = &evc_table_code_starts(tables)[bucket];

    *end = evc_table_code_rows(tables) + starts[1];
    return evc_table_code_rows(tables) + starts[0];
}

uint64_t evc_row_code(const struct evc_tables *tables, uint32_t row, uint64_t words[EVC_WORDS])
{
    const struct evc_row *rows = evc_table_rows(tables);
    uint32_t event = evc_event_of(tables, row);
    bool is_mask = event != row;
    uint64_t counters = is_mask ? evc_detail_of(tables, row)->counters : UINT64_MAX;
    bool has_mask = is_mask;

    for (int word = 0; word < EVC_WORDS; word++)
        words[word] = 0;
    evc_merge_row(tables, row, words);
    if (rows[event].group > is_mask) {
        for (uint32_t mask = rows[event].link; mask < evc_masks_end(tables, event); mask++) {
            if (rows[mask].flags & EVC_ROW_DEFAULT &&
                !(is_mask && rows[mask].group == rows[row].group)) {
                evc_merge_row(tables, mask, words);
                counters &= evc_detail_of(tables, mask)->counters;
                has_mask = true;
            }
        }
    }
    return has_mask ? counters : evc_detail_of(tables, row)->counters;
}
