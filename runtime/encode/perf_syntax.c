/* perf's spellings, where they differ from ours: its names for events and PMUs, and its strings. */
#include "encode/strings.h"

/* How its generic events start, and those that Linux lists in sysfs. */
static const char generic_starts[][14] = {
    "cycles",   "cpu-",         "instructions", "cache-", "branch", "bus-cycles", "ref-cycles",
    "stalled-", "idle-cycles-", "L1-",          "LLC-",   "dTLB-",  "iTLB-",      "node-",
    "mem-",     "slots",        "topdown-",     "tx-",    "el-",
};

bool evc_is_perf_event(const char *name, size_t length)
{
    /* libpfm4's and the makers' names, such as CYCLES_DIV_BUSY, may start alike. */
    for (size_t i = 0; i < length; i++)
        if (name[i] == '_' || evc_is_separator(name[i]))
            return false;
    for (size_t i = 0; i < sizeof generic_starts / sizeof *generic_starts; i++) {
        size_t start = evc_length(generic_starts[i]);

        if (start <= length && evc_same_name(generic_starts[i], name, start))
            return true;
    }
    return false;
}

bool evc_restore_slashes(const char *text, char *buffer, size_t size)
{
    size_t length = 0;

    for (; *text && length < size; text++)
        if (*text != '\\')
            buffer[length++] = (char)(*text == '@' ? '/' : *text);
    if (length == size)
        return false;
    buffer[length] = '\0';
    return true;
}

/* Linux numbers the instances of a unit, as in uncore_cha_0. */
bool evc_is_perf_pmu(const struct evc_tables *tables, const char *name, size_t length)
{
    const char *perf_name = evc_text_of(tables, tables->perf_name);
    const char *prefix = evc_text_of(tables, tables->perf_prefix);
    size_t stem = evc_length(perf_name);
    uint64_t instance;

    if (*prefix && length > evc_length(prefix) && evc_same_name(prefix, name, evc_length(prefix)))
        return true;
    if (length > stem && name[stem] == '_' &&
        evc_read_digits(name + stem + 1, name + length, 10, &instance))
        return evc_same_name(perf_name, name, stem);
    return evc_same_name(perf_name, name, length) || evc_answers_to(tables, name, length);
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

size_t evc_format_perf_as(const struct evc_event *event, const char *perf_name, char *buffer,
                          size_t size)
{
    const struct evc_tables *tables = evc_tables_of(event->pmu);
    const struct evc_code *code = &event->code;
    const char *own_name = evc_text_of(tables, tables->perf_name);
    bool is_raw_type = !perf_name && evc_same_name(own_name, "cpu", 3);
    uint32_t row = evc_state(event)->row;
    evc_string foreign = row == EVC_NO_ROW ? 0 : evc_detail_of(tables, row)->perf;
    unsigned levels = evc_levels_of(code) == EVC_LEVELS ? 0 : evc_levels_of(code);
    bool one_side = evc_sides_of(code) != EVC_SIDES;
    const char *colon = levels || one_side || code->precise ? ":" : "";
    struct evc_text text = evc_start_text(buffer, size);

    if (!*own_name && !foreign)
        return 0;
    if (foreign) {
        const char *string = evc_text_of(tables, foreign);
        bool has_letters = false;

        for (const char *at = string; *at; at++)
            has_letters |= *at == '/' || *at == ':';
        evc_print(&text, "%s%s", string, has_letters ? "" : colon);
    } else if (is_raw_type && !(event->config1 | event->config2 | event->config3 | code->period)) {
        evc_print(&text, "r%llx%s", (unsigned long long)event->config, colon);
    } else if (is_raw_type && tables->perf_prefix) {
        evc_print(&text, "r%llx", (unsigned long long)event->config);
        print_perf_terms(&text, code, "/");
    } else {
        evc_print(&text, "%s/config=0x%llx", perf_name ? perf_name : own_name,
                  (unsigned long long)event->config);
        print_perf_terms(&text, code, ",");
    }
    EVC_EACH_BIT (level, levels)
        evc_print(&text, "%.*s", 1, &"ukh"[level]);
    if (one_side)
        evc_print(&text, code->host ? "H" : "G");
    evc_print(&text, "%.*s", (int)code->precise, "ppp");
    return text.length;
}

size_t evc_format_perf(const struct evc_event *event, char *buffer, size_t size)
{
    return evc_format_perf_as(event, NULL, buffer, size);
}

/* 0 for an event that must lead, 1 for any other companion, and 2 for the rest. */
static int rank_in_group(const struct evc_event *event)
{
    EVC_EACH_BIT (need, evc_state(event)->offers)
        if (evc_table_needs(evc_tables_of(event->pmu))[need].leads)
            return 0;
    return event->companion ? 1 : 2;
}

void evc_order_group(const struct evc_event **events, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        const struct evc_event *event = events[i];
        size_t place = i;

        for (; place && rank_in_group(events[place - 1]) > rank_in_group(event); place--)
            events[place] = events[place - 1];
        events[place] = event;
    }
}
