/* Formulas in perf's language. It ranks operators in its own way, so each gets its brackets. */
#include <stdlib.h>
#include <string.h>

#include "emit/perf/perf.h"
#include "support/buffer.h"

struct translation {
    FILE *out;
    struct arena *arena;
    const struct pmu *pmu;
    const struct map *names;
    const char *reason;
};

static const char *const literals[EVC_CONSTANTS] = {
    [EVC_SMT] = "#SMT_on",
    [EVC_CORE_WIDE] = "#core_wide",
    [EVC_SOCKETS] = "#num_packages",
    [EVC_DIES] = "#num_dies",
    [EVC_CORES] = "#num_cores",
    [EVC_CPUS] = "#num_cpus_online",
    [EVC_TSC_HZ] = "#SYSTEM_TSC_FREQ",
    [EVC_SECONDS] = "duration_time",
    [EVC_ISSUE_SLOTS] = "#slots",
    [EVC_PMEM] = "#has_pmem",
};

/* `A` stands for all operands but the last, and `B` for that. */
static const char *const patterns[EVC_TERM_KINDS] = {
    [EVC_TERM_MIN] = "min(A, B)",
    [EVC_TERM_MAX] = "max(A, B)",
    [EVC_TERM_RATIO] = "d_ratio(A, B)",
    [EVC_TERM_NEGATE] = "(0 - B)",
    [EVC_TERM_MULTIPLY] = "(A * B)",
    [EVC_TERM_DIVIDE] = "(A / B)",
    [EVC_TERM_ADD] = "(A + B)",
    [EVC_TERM_SUBTRACT] = "(A - B)",
    [EVC_TERM_LESS] = "(A < B)",
    [EVC_TERM_AT_MOST] = "(1 - (A > B))",
    [EVC_TERM_GREATER] = "(A > B)",
    [EVC_TERM_AT_LEAST] = "(1 - (A < B))",
    [EVC_TERM_EQUAL] = "(0 if (A - B) else 1)",
    [EVC_TERM_UNEQUAL] = "(1 if (A - B) else 0)",
    [EVC_TERM_NOT] = "(0 if B else 1)",
    [EVC_TERM_AND] = "((1 if B else 0) if A else 0)",
    [EVC_TERM_OR] = "(1 if A else (1 if B else 0))",
};

static void translate(struct translation *translation, const struct formula *formula);

/* jevents.py misreads an exponent that has a sign. */
static void put_plain_number(const struct translation *translation, double number)
{
    const char *text;
    int decimals = 0;

    do
        text = arena_printf(translation->arena, "%.*f", decimals++, number);
    while (strtod(text, NULL) != number);
    fputs(text, translation->out);
}

static const char *own_event(const struct translation *translation, struct evc_event encoded)
{
    const struct evc_event *event = &encoded;

    evc_name_event(&encoded);

    int index = evc_event_index(event);
    int mask = evc_event_mask(event, 0);
    const struct name *name = index < 0 ? NULL : &translation->pmu->events.items[index];
    size_t size = evc_format_perf(event, NULL, 0) + 1;
    char *text = NEW_ARRAY(translation->arena, char, size);
    struct evc_event bare;

    if (name && mask >= 0)
        name = &name->masks.items[mask];
    if (name && map_find_text(translation->names, name->full) &&
        evc_encode(event->pmu, name->full, &bare, NULL) == EVC_OK && evc_counts_same(event, &bare))
        return name->full;
    evc_format_perf(event, text, size);
    return text;
}

/* perf finds its software events by their names alone, and knows no unit by a PMU's name. */
static const char *foreign_event(struct translation *translation, const char *text)
{
    const char *name = strstr(text, "::") + 2;
    const char *unit = arena_strndup(translation->arena, text, (size_t)(name - text) - 2);

    if (strchr(name, ':'))
        translation->reason =
            arena_printf(translation->arena, "only its own unit can spell %s for perf", text);
    return strstr(unit, "_uncore_") || strcmp(unit, "software") == 0
               ? name
               : arena_printf(translation->arena, "%s/%s/", unit, name);
}

static void put_event(struct translation *translation, const struct metric_event *event)
{
    const char *text = event->foreign ? foreign_event(translation, event->text)
                                      : own_event(translation, event->encoded);

    for (; *text; text++) {
        if (strchr("-,=", *text))
            putc('\\', translation->out);
        putc(*text == '/' ? '@' : *text, translation->out);
    }
}

static void put_presence(struct translation *translation, const struct formula *formula)
{
    if (formula->event && formula->event->foreign) {
        fputs(" * has_event(", translation->out);
        put_event(translation, formula->event);
        putc(')', translation->out);
    }
    if (formula->metric)
        put_presence(translation, formula->metric->value);
    FOR_EACH (operand, formula->operands)
        if (formula->kind != EVC_TERM_FIRST_OF)
            put_presence(translation, *operand);
}

static void put_first_of(struct translation *translation, const struct formula *formula)
{
    putc('(', translation->out);
    for (size_t i = 0; i < formula->operands.count; i++) {
        translate(translation, formula->operands.items[i]);
        if (i + 1 < formula->operands.count) {
            fputs(" if (1", translation->out);
            put_presence(translation, formula->operands.items[i]);
            fputs(") else ", translation->out);
        }
    }
    putc(')', translation->out);
}

/* Writes a part of a pattern, which ends at `A` or with the pattern. */
static void put_pattern(struct translation *translation, const char *part,
                        const struct formula *operand)
{
    for (; *part && *part != 'A'; part++) {
        if (*part == 'B')
            translate(translation, operand);
        else
            putc(*part, translation->out);
    }
}

static void put_operation(struct translation *translation, const struct formula *formula)
{
    const char *pattern = patterns[formula->kind];
    struct formula *const *operands = formula->operands.items;

    if (formula->operands.count == 1) {
        put_pattern(translation, pattern, operands[0]);
        return;
    }
    for (size_t i = formula->operands.count; --i;)
        put_pattern(translation, pattern, operands[i]);
    translate(translation, operands[0]);
    for (size_t i = 1; i < formula->operands.count; i++)
        put_pattern(translation, strchr(pattern, 'A') + 1, operands[i]);
}

static void translate(struct translation *translation, const struct formula *formula)
{
    if (formula->kind == EVC_TERM_NUMBER) {
        put_plain_number(translation, formula->number);
    } else if (formula->kind == EVC_TERM_CONSTANT && literals[formula->constant]) {
        fputs(literals[formula->constant], translation->out);
    } else if (formula->kind == EVC_TERM_CONSTANT) {
        translation->reason =
            arena_printf(translation->arena, "perf has no constant like %s", formula->text);
    } else if (formula->kind == EVC_TERM_EVENT) {
        put_event(translation, formula->event);
    } else if (formula->kind == EVC_TERM_METRIC) {
        translate(translation, formula->metric->value);
    } else if (formula->kind == EVC_TERM_FIRST_OF) {
        put_first_of(translation, formula);
    } else if (formula->kind == EVC_TERM_IF) {
        put_pattern(translation, "(B if ", formula->operands.items[1]);
        put_pattern(translation, "B else ", formula->operands.items[0]);
        put_pattern(translation, "B)", formula->operands.items[2]);
    } else {
        put_operation(translation, formula);
    }
}

const char *perf_formula(struct arena *arena, const struct pmu *pmu, const struct map *names,
                         const struct formula *formula, const char **reason)
{
    struct buffer buffer;
    struct translation translation = {open_buffer(&buffer), arena, pmu, names, NULL};

    translate(&translation, formula);

    const char *text = close_buffer(&buffer, arena);

    *reason = translation.reason;
    return translation.reason ? NULL : text;
}
