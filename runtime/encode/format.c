/* Turns an event back into its canonical string. */
#include "encode/encode.h"

static void print_field(struct evc_text *text, const struct evc_tables *tables,
                        const struct evc_event *event, const struct evc_field *field)
{
    uint64_t value = evc_extract(evc_runs_of(tables, field), event->code.word[field->word]);

    evc_print(text, value > UINT8_MAX ? ":%s=0x%llx" : ":%s=%llu", evc_text_of(tables, field->name),
              (unsigned long long)value);
}

static void print_name(struct evc_text *text, const struct evc_tables *tables,
                       const struct evc_event *event)
{
    const struct evc_row *rows = evc_table_rows(tables);
    const struct evc_field *fields = evc_table_fields(tables);
    const struct evc_event_state *state = evc_state(event);
    uint64_t said[EVC_WORDS] = {0};

    evc_print(text, "%s", evc_text_of(tables, rows[state->row].name));
    evc_merge_row(tables, state->row, said);
    for (unsigned i = 0; i < state->mask_count; i++) {
        uint32_t mask = rows[state->row].link + evc_mask_at(event, i);

        evc_print(text, ":%s", evc_text_of(tables, rows[mask].name));
        evc_merge_row(tables, mask, said);
    }
    for (uint32_t i = 0; i < tables->fields.count; i++) {
        const struct evc_field *field = &fields[i];
        uint64_t bits = event->code.word[field->word] & field->mask;

        if (state->raw_mask && field->flags & EVC_FIELD_RAW_MASK)
            evc_print(text, ":0x%llx",
                      (unsigned long long)evc_extract(evc_runs_of(tables, field), bits));
        else if (state->given_fields >> i & 1 && bits & ~said[field->word])
            print_field(text, tables, event, field);
        else
            continue;
        said[field->word] |= bits;
    }
}

static void print_raw_code(struct evc_text *text, const struct evc_tables *tables,
                           const struct evc_event *event)
{
    evc_print(text, "0x%llx", (unsigned long long)event->config);
    for (int word = EVC_CONFIG1; word < EVC_EXTRA; word++)
        if (event->code.word[word])
            evc_print(text, ":%s=0x%llx", evc_word_name((enum evc_word)word),
                      (unsigned long long)event->code.word[word]);
    EVC_EACH_BIT (index, evc_state(event)->given_fields)
        if (evc_table_fields(tables)[index].word == EVC_EXTRA)
            print_field(text, tables, event, &evc_table_fields(tables)[index]);
}

static void print_levels(struct evc_text *text, const struct evc_tables *tables,
                         const struct evc_event *event)
{
    unsigned levels = evc_levels_of(&event->code);

    /* A level that the PMU cannot name stays on only if the others are turned off by name. */
    bool by_exclusion = levels == EVC_LEVELS || levels & ~(unsigned)tables->supports;

    EVC_EACH_BIT (level, by_exclusion ? EVC_LEVELS & ~levels : levels)
        evc_print(text, ":%.*s=%u", 1, &"ukh"[level], by_exclusion ? 0U : 1U);
}

void evc_print_event(struct evc_text *text, const struct evc_event *event)
{
    const struct evc_tables *tables = evc_tables_of(event->pmu);
    const struct evc_code *code = &event->code;

    if (evc_state(event)->row == EVC_NO_ROW)
        print_raw_code(text, tables, event);
    else
        print_name(text, tables, event);
    print_levels(text, tables, event);
    if (evc_sides_of(code) != EVC_SIDES)
        evc_print(text, code->host ? ":host=1" : ":guest=1");
    if (code->precise)
        evc_print(text, ":precise=%u", (unsigned)code->precise);
    if (code->period)
        evc_print(text, ":period=%llu", (unsigned long long)code->period);
    if (code->interrupt)
        evc_print(text, ":interrupt=1");
    if (evc_state(event)->pinned != EVC_NO_COUNTER)
        evc_print(text, ":counter=%s",
                  evc_text_of(tables, evc_table_counters(tables)[evc_state(event)->pinned].name));
}

size_t evc_format(const struct evc_event *event, char *buffer, size_t size)
{
    struct evc_text text = evc_start_text(buffer, size);

    evc_print(&text, "%s::", evc_name_of(evc_tables_of(event->pmu)));
    evc_print_event(&text, event);
    return text.length;
}
