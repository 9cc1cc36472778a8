/* The names that are most like a code that has none. */
#include "query/query.h"

/* What a difference costs, apart from its bits. */
enum {
    ADDED_MODIFIER = 2, /* The name leaves it 0, so a string could set it */
    OTHER_MODIFIER = 0x200,
    OTHER_MASK = 0x4000,
    OTHER_EVENT = 0x100000,
    MANY_BITS = 0x10000000 /* One wrong bit is a likelier slip than several, in any field */
};

static uint32_t name_distance(const struct evc_tables *tables, uint32_t row,
                              const uint64_t words[EVC_WORDS])
{
    uint64_t name[EVC_WORDS];
    uint64_t wrong[EVC_WORDS] = {0}; /* Fields may overlap */
    unsigned wrong_bits = 0;
    uint32_t distance = 0;

    evc_row_code(tables, row, name);
    for (uint32_t i = 0; i < tables->fields.count; i++) {
        const struct evc_field *field = &evc_table_fields(tables)[i];
        uint64_t difference = (name[field->word] ^ words[field->word]) & field->mask;

        if (!difference || field->word == EVC_EXTRA || field->flags & EVC_FIELD_DROP)
            continue;
        if (field->flags & EVC_FIELD_MODIFIER && !(name[field->word] & field->mask)) {
            distance += ADDED_MODIFIER;
            continue;
        }
        distance +=
            2 * evc_count_bits(difference) + (field->flags & EVC_FIELD_MODIFIER   ? OTHER_MODIFIER
                                              : field->flags & EVC_FIELD_RAW_MASK ? OTHER_MASK
                                                                                  : OTHER_EVENT);
        wrong_bits += evc_count_bits(difference & ~wrong[field->word]);
        wrong[field->word] |= difference;
    }

    /* The very event and mask are nearer still, whatever their modifiers. */
    return distance + (wrong_bits > 1 && distance >= OTHER_MASK ? MANY_BITS : 0);
}

/* The same, or from the nearest of the code's alternatives. Ties go by row. */
static uint64_t rank_of(const struct evc_tables *tables, const struct evc_event *code, uint32_t row)
{
    uint32_t least = UINT32_MAX;

    for (unsigned i = 0; i < evc_state(code)->alternative_count; i++) {
        struct evc_code space;
        uint32_t distance =
            name_distance(tables, row, evc_alternative(code, i, &space)->word) + (i != 0);

        if (distance < least)
            least = distance;
    }
    return (uint64_t)least << 32 | row;
}

int evc_nearest_code(const struct evc_pmu *pmu, const struct evc_code *code,
                     struct evc_event *nearest, size_t capacity)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    struct evc_event sought;
    uint64_t floor = 0;
    size_t count = 0;

    if (!tables)
        return evc_refuse_pmu(pmu, NULL);
    sought.pmu = pmu;
    sought.code = *code;
    evc_read_dump(tables, code->word, sought.code.word);
    evc_find_alternatives(tables, &sought);
    while (count < capacity) {
        uint64_t best = UINT64_MAX;

        for (uint32_t i = 0; i < tables->code_rows.count; i++) {
            uint64_t rank = rank_of(tables, &sought, evc_table_code_rows(tables)[i]);

            if (rank >= floor && rank < best &&
                evc_table_rows(tables)[(uint32_t)rank].flags & EVC_ROW_COMPLETE)
                best = rank;
        }
        if (best == UINT64_MAX)
            break;
        count += evc_encode_row(pmu, (uint32_t)best, EVC_LEVELS, &nearest[count]) == EVC_OK;
        floor = best + 1;
    }
    return (int)count;
}

int evc_nearest(const struct evc_pmu *pmu, const uint64_t words[3], struct evc_event *nearest,
                size_t capacity)
{
    struct evc_code code = {.word = {words[0], words[1], words[2]}};

    return evc_nearest_code(pmu, &code, nearest, capacity);
}
