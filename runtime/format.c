/* Turns an event back into a string: ours, or perf's. */
#include "internal.h"

static void print_field(struct evc_text *text, const struct evc_event *event,
                        const struct evc_field *field)
{
    uint64_t value = evc_extract(evc_runs_of(event->pmu, field), event->code.word[field->word]);

    evc_print(text, value > UINT8_MAX ? ":%s=0x%llx" : ":%s=%llu",
              evc_text_of(event->pmu, field->name), (unsigned long long)value);
}

static void print_name(struct evc_text *text, const struct evc_event *event)
{
    const struct evc_pmu *pmu = event->pmu;
    const struct evc_row *rows = evc_table_rows(pmu);
    const struct evc_field *fields = evc_table_fields(pmu);
    const struct evc_event_state *state = &event->state;
    uint64_t said[EVC_WORDS] = {0};

    evc_print(text, "%s", evc_text_of(pmu, rows[state->row].name));
    evc_merge_row(pmu, state->row, said);
    for (unsigned i = 0; i < state->mask_count; i++) {
        uint32_t mask = rows[state->row].link + state->masks[i];

        evc_print(text, ":%s", evc_text_of(pmu, rows[mask].name));
        evc_merge_row(pmu, mask, said);
    }
    for (uint32_t i = 0; i < pmu->fields.count; i++) {
        const struct evc_field *field = &fields[i];
        uint64_t bits = event->code.word[field->word] & field->mask;

        if (state->raw_mask && field->flags & EVC_FIELD_RAW_MASK)
            evc_print(text, ":0x%llx",
                      (unsigned long long)evc_extract(evc_runs_of(pmu, field), bits));
        else if (state->given_fields >> i & 1 && bits & ~said[field->word])
            print_field(text, event, field);
        else
            continue;
        said[field->word] |= bits;
    }
}

static void print_raw_code(struct evc_text *text, const struct evc_event *event)
{
    evc_print(text, "0x%llx", (unsigned long long)event->config);
    for (int word = EVC_CONFIG1; word < EVC_EXTRA; word++)
        if (event->code.word[word])
            evc_print(text, ":%s=0x%llx", evc_word_name((enum evc_word)word),
                      (unsigned long long)event->code.word[word]);
    EVC_EACH_BIT (index, event->state.given_fields)
        if (evc_table_fields(event->pmu)[index].word == EVC_EXTRA)
            print_field(text, event, &evc_table_fields(event->pmu)[index]);
}

static void print_levels(struct evc_text *text, const struct evc_event *event)
{
    unsigned levels = evc_levels_of(&event->code);

    /* A level that the PMU cannot name stays on only if the others are turned off by name. */
    bool by_exclusion = levels == EVC_LEVELS || levels & ~(unsigned)event->pmu->supports;

    EVC_EACH_BIT (level, by_exclusion ? EVC_LEVELS & ~levels : levels)
        evc_print(text, ":%.*s=%u", 1, &"ukh"[level], by_exclusion ? 0U : 1U);
}

void evc_print_event(struct evc_text *text, const struct evc_event *event)
{
    const struct evc_code *code = &event->code;

    if (event->state.row == EVC_NO_ROW)
        print_raw_code(text, event);
    else
        print_name(text, event);
    print_levels(text, event);
    if (code->precise)
        evc_print(text, ":precise=%u", (unsigned)code->precise);
    if (code->period)
        evc_print(text, ":period=%llu", (unsigned long long)code->period);
    if (code->interrupt)
        evc_print(text, ":interrupt=1");
    if (event->state.pinned != EVC_NO_COUNTER)
        evc_print(
            text, ":counter=%s",
            evc_text_of(event->pmu, evc_table_counters(event->pmu)[event->state.pinned].name));
}

size_t evc_format(const struct evc_event *event, char *buffer, size_t size)
{
    struct evc_text text = evc_start_text(buffer, size);

    evc_print(&text, "%s::", evc_name_of(event->pmu));
    evc_print_event(&text, event);
    return text.length;
}

/* All but config. `joint` goes before the first. */
static void print_perf_terms(struct evc_text *text, const struct evc_code *code, const char *joint)
{
    for (int word = EVC_CONFIG1; word < EVC_EXTRA; word++) {
        if (!code->word[word])
            continue;
        evc_print(text, "%s%s=0x%llx", joint, evc_word_name((enum evc_word)word),
                  (unsigned long long)code->word[word]);
        joint = ",";
    }
    if (code->period)
        evc_print(text, "%speriod=%llu", joint, (unsigned long long)code->period);
    evc_print(text, "/");
}

size_t evc_format_perf(const struct evc_event *event, char *buffer, size_t size)
{
    const struct evc_pmu *pmu = event->pmu;
    const struct evc_code *code = &event->code;
    const char *perf_name = evc_text_of(pmu, pmu->perf_name);
    bool is_cpu = evc_same_name(perf_name, "cpu", 3);
    evc_string foreign =
        event->state.row == EVC_NO_ROW ? 0 : evc_detail_of(pmu, event->state.row)->perf;
    unsigned levels = evc_levels_of(code) == EVC_LEVELS ? 0 : evc_levels_of(code);
    struct evc_text text = evc_start_text(buffer, size);

    if (foreign) {
        evc_print(&text, "%s", evc_text_of(pmu, foreign));
    } else if (is_cpu && !(event->config1 | event->config2 | code->period)) {
        evc_print(&text, "r%llx%s", (unsigned long long)event->config,
                  levels || code->precise ? ":" : "");
    } else if (is_cpu && evc_has_arm_ids(pmu)) {
        evc_print(&text, "r%llx", (unsigned long long)event->config);
        print_perf_terms(&text, code, "/");
    } else {
        evc_print(&text, "%s/config=0x%llx", perf_name, (unsigned long long)event->config);
        print_perf_terms(&text, code, ",");
    }
    EVC_EACH_BIT (level, levels)
        evc_print(&text, "%.*s", 1, &"ukh"[level]);
    evc_print(&text, "%.*s", (int)code->precise, "ppp");
    return text.length;
}
