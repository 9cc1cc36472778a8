/* perf's modifier letters, and the terms that it takes on every PMU. */
#include <linux/perf_event.h>

#include "perf/syntax.h"

enum {
    MOST_PRECISE = 3,
    DWARF_STACK_BYTES = 8192 /* perf's default */
};

static void add_letter(struct evc_settings *settings, char letter)
{
    settings->levels |= (letter == 'u' ? EVC_USER : 0) | (letter == 'k' ? EVC_KERNEL : 0) |
                        (letter == 'h' ? EVC_HYPERVISOR : 0);
    settings->sides |= (letter == 'H' ? EVC_HOST : 0) | (letter == 'G' ? EVC_GUEST : 0);
    settings->precise += letter == 'p';
    settings->most_precise |= letter == 'P';
    settings->not_idle |= letter == 'I';
    settings->pinned |= letter == 'D';
    settings->exclusive |= letter == 'e';
    settings->weak |= letter == 'W';
    settings->reads_group |= letter == 'S';
}

int evc_add_letters(struct evc_settings *settings, struct evc_span letters, struct evc_error *error)
{
    for (size_t i = 0; i < letters.length; i++) {
        const char *letter = letters.start + i;

        if (*letter == ':')
            continue;
        if (!evc_are_letters((struct evc_span){(char[]){*letter, '\0'}, 1}))
            return evc_refuse(error, EVC_INVALID,
                              "'%.*s' stands where only perf's modifiers can, which are the "
                              "letters u k h G H I p P D e S W b R X",
                              EVC_QUOTED(letters));
        if (*letter != 'p' && memchr(letters.start, *letter, i))
            return evc_refuse(error, EVC_INVALID, "the modifier '%.*s' is given twice", 1, letter);
        add_letter(settings, *letter);
        if (settings->precise > MOST_PRECISE)
            return evc_refuse(error, EVC_INVALID,
                              "the highest precision is ppp, with the group's letters added");
    }
    return EVC_OK;
}

int evc_term_number(const struct evc_perf_term *term, uint64_t most, uint64_t *value,
                    struct evc_error *error)
{
    *value = 1;
    if (term->value.start && !evc_span_number(term->value, value))
        return evc_refuse(error, EVC_INVALID, "%.*s needs a number of at most 64 bits, not '%.*s'",
                          EVC_QUOTED(term->name), EVC_QUOTED(term->value));
    if (*value > most)
        return evc_refuse(error, EVC_INVALID, "%.*s is too large: %.*s is at most %llu (0x%llx)",
                          EVC_QUOTED(term->value), EVC_QUOTED(term->name), (unsigned long long)most,
                          (unsigned long long)most);
    return EVC_OK;
}

enum setting {
    NAME,
    METRIC_ID,
    CALL_GRAPH,
    BRANCH_TYPE,
    PERIOD, /* From here on they are numbers */
    FREQ,
    STACK_SIZE,
    MAX_STACK,
    AUX_SAMPLE_SIZE,
    NR,
    TIME,
    INHERIT,
    NO_INHERIT,
    OVERWRITE,
    NO_OVERWRITE,
    AUX_OUTPUT,
    PERCORE,
    SETTINGS
};

static const struct {
    char name[16];
    uint64_t most;
} known[SETTINGS] = {
    [NAME] = {"name", 0},
    [METRIC_ID] = {"metric-id", 0},
    [CALL_GRAPH] = {"call-graph", 0},
    [BRANCH_TYPE] = {"branch_type", 0},
    [PERIOD] = {"period", INT64_MAX},
    [FREQ] = {"freq", INT32_MAX},
    [STACK_SIZE] = {"stack-size", UINT16_MAX - 7},
    [MAX_STACK] = {"max-stack", UINT16_MAX},
    [AUX_SAMPLE_SIZE] = {"aux-sample-size", UINT32_MAX},
    [NR] = {"nr", UINT64_MAX},
    [TIME] = {"time", 1},
    [INHERIT] = {"inherit", 1},
    [NO_INHERIT] = {"no-inherit", 1},
    [OVERWRITE] = {"overwrite", 1},
    [NO_OVERWRITE] = {"no-overwrite", 1},
    [AUX_OUTPUT] = {"aux-output", 1},
    [PERCORE] = {"percore", 1},
};

static enum setting find_setting(const struct evc_perf_term *term)
{
    enum setting setting = NAME;

    while (setting < SETTINGS && !evc_span_is(term->name, known[setting].name))
        setting++;
    return setting;
}

bool evc_is_setting(const struct evc_perf_term *term)
{
    return find_setting(term) != SETTINGS;
}

static int set_call_graph(struct evc_settings *settings, struct evc_span mode,
                          struct evc_error *error)
{
    if (evc_span_is(mode, "no"))
        return EVC_OK;
    settings->sample_type |= PERF_SAMPLE_CALLCHAIN;
    if (evc_span_is(mode, "lbr"))
        settings->branch_type |= PERF_SAMPLE_BRANCH_USER | PERF_SAMPLE_BRANCH_CALL_STACK;
    else if (evc_span_is(mode, "dwarf"))
        settings->stack_size = settings->stack_size ? settings->stack_size : DWARF_STACK_BYTES;
    else if (!evc_span_is(mode, "fp"))
        return evc_refuse(error, EVC_INVALID, "call-graph is fp, dwarf, lbr or no, not '%.*s'",
                          EVC_QUOTED(mode));
    return EVC_OK;
}

static int set_branch_type(struct evc_settings *settings, struct evc_span type,
                           struct evc_error *error)
{
    /* In the order of enum perf_branch_sample_type_shift. */
    static const char types[][10] = {"u",       "k",        "hv",       "any",   "any_call",
                                     "any_ret", "ind_call", "abort_tx", "in_tx", "no_tx",
                                     "cond",    "stack",    "ind_jmp",  "call"};

    for (size_t i = 0; i < EVC_COUNT_OF(types); i++) {
        if (evc_span_is(type, types[i])) {
            settings->branch_type |= evc_bit(i);
            if (evc_bit(i) & PERF_SAMPLE_BRANCH_PLM_ALL)
                settings->branch_type |= PERF_SAMPLE_BRANCH_ANY;
            return EVC_OK;
        }
    }
    if (evc_span_is(type, "no"))
        return EVC_OK;
    return evc_refuse(error, EVC_INVALID, "'%.*s' is no branch_type, such as any, cond or call",
                      EVC_QUOTED(type));
}

static void set_number(struct evc_settings *settings, enum setting setting, uint64_t value)
{
    switch (setting) {
    case PERIOD:
    case FREQ:
        settings->period = value;
        settings->is_frequency = setting == FREQ && value;
        break;
    case STACK_SIZE:
        settings->stack_size = (value + 7) & ~UINT64_C(7);
        break;
    case MAX_STACK:
        settings->max_stack = value;
        break;
    case AUX_SAMPLE_SIZE:
        settings->aux_sample_size = value;
        break;
    case TIME:
        settings->sample_type |= value ? PERF_SAMPLE_TIME : 0;
        break;
    case INHERIT:
    case NO_INHERIT:
        settings->inherit = value == (setting == INHERIT);
        break;
    case OVERWRITE:
    case NO_OVERWRITE:
        settings->overwrite = value == (setting == OVERWRITE);
        break;
    case AUX_OUTPUT:
        settings->aux_output = value;
        break;
    default: /* It only shapes perf's own output */
        break;
    }
}

int evc_add_setting(struct evc_settings *settings, const struct evc_perf_term *term,
                    struct evc_error *error)
{
    enum setting setting = find_setting(term);
    uint64_t value;

    if (setting < TIME && !term->value.length)
        return evc_refuse(error, EVC_INVALID, "%s needs a value after '='", known[setting].name);
    if (setting == CALL_GRAPH)
        return set_call_graph(settings, term->value, error);
    if (setting == BRANCH_TYPE)
        return set_branch_type(settings, term->value, error);
    if (setting == NAME)
        settings->label = term->value;
    if (setting < PERIOD)
        return EVC_OK;

    int status = evc_term_number(term, known[setting].most, &value, error);
    if (status == EVC_OK)
        set_number(settings, setting, value);
    return status;
}
