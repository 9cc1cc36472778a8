/* What a register's value says beyond perf's code, in the bits that the code drops. */
#include "query/query.h"

/* The levels and sides that the bits enable. Sets `*told` to those that they could. */
static unsigned enabled_in(const struct evc_tables *tables, const uint64_t words[EVC_WORDS],
                           unsigned *told)
{
    unsigned enabled = 0;
    bool is_dump = false;
    bool excludes = false;

    *told = 0;
    for (uint32_t i = 0; i < tables->fields.count; i++) {
        const struct evc_field *field = &evc_table_fields(tables)[i];
        bool is_set = field->word != EVC_EXTRA && words[field->word] & field->mask;

        is_dump |= is_set && field->flags & EVC_FIELD_DROP;
        excludes |= (field->flags & EVC_FIELD_EXCLUDES) != 0;
        *told |= field->level & tables->supports;
        if (is_set == !(field->flags & EVC_FIELD_EXCLUDES))
            enabled |= field->level & tables->supports;
    }

    /* Where bits turn levels off, a level that has no bit is always on. */
    if (excludes)
        enabled |= tables->supports & EVC_LEVELS & ~*told;
    if (!is_dump)
        *told = 0;
    return is_dump ? enabled : 0;
}

/* Having all of them is the same as naming none. */
static unsigned unless_all(unsigned enabled, unsigned all)
{
    return (enabled & all) == all ? 0 : enabled & all;
}

unsigned evc_read_dump(const struct evc_tables *tables, const uint64_t dump[EVC_WORDS],
                       uint64_t words[EVC_WORDS])
{
    const struct evc_field *fields = evc_table_fields(tables);
    unsigned told;
    unsigned enabled = enabled_in(tables, dump, &told);

    for (int word = 0; word < EVC_WORDS; word++)
        words[word] = word == EVC_EXTRA ? 0 : dump[word] & ~tables->drop_bits[word];
    for (const struct evc_field *field = fields; field < fields + tables->fields.count; field++) {
        if (field->flags & EVC_FIELD_DROP && field->partner && field->word != EVC_EXTRA) {
            const struct evc_field *meant = &fields[field->partner - 1];

            words[meant->word] |=
                evc_deposit(evc_runs_of(tables, meant),
                            evc_extract(evc_runs_of(tables, field), dump[field->word]));
        }
    }
    return unless_all(enabled, tables->supports & EVC_LEVELS) | unless_all(enabled, EVC_SIDES);
}

bool evc_counts_nothing(const struct evc_pmu *pmu, const struct evc_code *code)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    unsigned told;

    return tables && !(enabled_in(tables, code->word, &told) & EVC_LEVELS) && told & EVC_LEVELS;
}
