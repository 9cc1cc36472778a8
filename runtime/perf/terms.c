/* Puts terms into an attr's words, where a PMU's format files say. */
#include <strings.h>

#include "perf/kernel.h"

const struct evc_event_file *evc_find_event_file(const struct evc_kernel_pmu *pmu,
                                                 struct evc_span name)
{
    for (size_t i = 0; i < pmu->event_count; i++)
        if (!((*pmu->events[i].name ^ *name.start) & ~0x20) &&
            strncasecmp(pmu->events[i].name, name.start, name.length) == 0 &&
            !pmu->events[i].name[name.length])
            return &pmu->events[i];
    return NULL;
}

static const struct evc_format_file *find_format(const struct evc_kernel_pmu *pmu,
                                                 struct evc_span name)
{
    static const struct evc_format_file words[] = {
        {"config", EVC_CONFIG, UINT64_MAX, NULL},
        {"config1", EVC_CONFIG1, UINT64_MAX, NULL},
        {"config2", EVC_CONFIG2, UINT64_MAX, NULL},
        {"config3", EVC_CONFIG3, UINT64_MAX, NULL},
    };

    for (size_t i = 0; i < pmu->format_count; i++)
        if (evc_span_is(name, pmu->formats[i].name))
            return &pmu->formats[i];
    for (size_t i = 0; i < EVC_COUNT_OF(words); i++)
        if (evc_span_is(name, words[i].name))
            return &words[i];
    return NULL;
}

bool evc_is_field(const struct evc_kernel_pmu *pmu, const struct evc_perf_term *term)
{
    /* perf also takes a name as event=mem-loads. */
    if (evc_span_is(term->name, "event") && term->value.length &&
        !strchr("0123456789-", *term->value.start))
        return false;
    return !evc_is_setting(term) && find_format(pmu, term->name);
}

int evc_refuse_term(const struct evc_kernel_pmu *pmu, struct evc_span name, struct evc_error *error)
{
    if (!error)
        return EVC_UNKNOWN;
    evc_refuse(error, EVC_UNKNOWN, "%s has no term '%.*s': %s/format %s", pmu->name,
               EVC_QUOTED(name), pmu->path, pmu->format_count ? "lists " : "is missing or empty");

    struct evc_text message = evc_message(error);
    for (size_t i = 0; i < pmu->format_count; i++) {
        evc_print_joint(&message, i, pmu->format_count, "and");
        evc_print(&message, "%s", pmu->formats[i].name);
    }
    return EVC_UNKNOWN;
}

static int field_bits(const struct evc_format_file *format, const struct evc_perf_term *term,
                      uint64_t *bits, struct evc_error *error)
{
    uint64_t value;

    *bits = 0;
    if (format->fault)
        return evc_refuse(error, EVC_INVALID, "%s", format->fault);

    int status = evc_term_number(term, evc_low_bits(evc_count_bits(format->mask)), &value, error);
    for (uint64_t mask = format->mask; value && mask; mask &= mask - 1, value >>= 1)
        *bits |= value & 1 ? mask & -mask : 0;
    return status;
}

static bool find_term(const char *terms, struct evc_span name, struct evc_perf_term *term)
{
    while (terms && evc_next_term(&terms, term))
        if (term->name.length == name.length && !memcmp(term->name.start, name.start, name.length))
            return true;
    return false;
}

int evc_apply_fields(const struct evc_kernel_pmu *pmu, const char *terms, uint64_t words[EVC_EXTRA],
                     struct evc_error *error)
{
    uint64_t given[EVC_EXTRA] = {0};
    struct evc_perf_term term;
    struct evc_perf_term first;

    for (const char *at = terms; evc_next_term(&at, &term);) {
        if (!evc_is_field(pmu, &term))
            continue;

        const struct evc_format_file *format = find_format(pmu, term.name);
        uint64_t bits;
        uint64_t earlier;
        int status = field_bits(format, &term, &bits, error);

        if (status < 0)
            return status;
        if (find_term(terms, term.name, &first) && evc_is_field(pmu, &first) &&
            field_bits(format, &first, &earlier, NULL) == EVC_OK && earlier != bits)
            return evc_refuse(error, EVC_INVALID, "'%.*s' and '%.*s' contradict each other",
                              EVC_QUOTED(first.whole), EVC_QUOTED(term.whole));

        /* Formats may overlap, as a wide umask does with a filter, so one term spares another's. */
        given[format->word] |= bits;
        words[format->word] = (words[format->word] & ~format->mask) | given[format->word];
    }
    return EVC_OK;
}

static int blame_file(const struct evc_kernel_pmu *pmu, const struct evc_event_file *event,
                      struct evc_error *error)
{
    char reason[sizeof error->message];

    if (!error)
        return EVC_INVALID;
    memcpy(reason, error->message, sizeof reason);
    return evc_refuse(error, EVC_INVALID, "cannot use %s/events/%s: %s", pmu->path, event->name,
                      reason);
}

int evc_apply_event_file(const struct evc_kernel_pmu *pmu, const struct evc_event_file *event,
                         const char *given, uint64_t words[EVC_EXTRA], struct evc_error *error)
{
    struct evc_perf_term term;
    struct evc_perf_term supplied;

    memset(words, 0, EVC_EXTRA * sizeof *words);
    if (event->fault)
        return evc_refuse(error, EVC_INVALID, "%s", event->fault);
    for (const char *at = event->terms; evc_next_term(&at, &term);) {
        const struct evc_format_file *format = find_format(pmu, term.name);
        uint64_t bits;

        if (evc_is_setting(&term))
            continue;
        if (term.value.start && evc_span_is(term.value, "?")) {
            if (find_term(given, term.name, &supplied))
                continue;
            return evc_refuse(error, EVC_INVALID, "%s needs a value for %.*s: %s/%s,%.*s=N/",
                              event->name, EVC_QUOTED(term.name), pmu->name, event->name,
                              EVC_QUOTED(term.name));
        }
        if (!format)
            evc_refuse(error, EVC_INVALID, "%s/format/%.*s is missing", pmu->path,
                       EVC_QUOTED(term.name));
        if (!format || field_bits(format, &term, &bits, error) < 0)
            return blame_file(pmu, event, error);
        words[format->word] |= bits;
    }
    return EVC_OK;
}
