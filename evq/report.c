#include "report.h"

#include <langinfo.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 20
};

void json_verdict(struct json *json, const struct verdict *verdict)
{
    const struct evc_result *result = &verdict->result;

    json_string(json, "pmu", pmu_name(verdict->metric->pmu));
    json_string(json, "name", verdict->metric->name);
    json_string(json, "unit", verdict->metric->unit);
    json_real(json, "value", result->has_value ? result->value : (double)NAN);
    json_bool(json, "notable", result->notable);
    if (result->split)
        json_bool(json, "split", true);
    json_optional(json, "missing", verdict->lack);
}

const char *amount_text(struct arena *arena, double value)
{
    const char *digits = arena_printf(arena, "%.2f", value);
    size_t whole = strcspn(digits, ".");
    char *text = arena_alloc(arena, 2, strlen(digits));
    char *end = text;

    for (size_t i = 0; i < whole; i++) {
        if (i && (whole - i) % 3 == 0 && digits[i - 1] != '-')
            *end++ = ',';
        *end++ = digits[i];
    }
    if (strcmp(digits + whole, ".00") != 0)
        stpcpy(end, digits + whole);
    return text;
}

static bool is_share(const struct verdict *verdict)
{
    return verdict->result.has_value && !strcmp(verdict->metric->unit, "%");
}

static const char *value_text(struct arena *arena, const struct verdict *verdict)
{
    double value = verdict->result.value;

    if (!verdict->result.has_value)
        return "-";
    if (value != 0 && fabs(value) < 0.1)
        return arena_printf(arena, "%.3g", value);
    if (is_share(verdict))
        return arena_printf(arena, "%.1f", value);
    return fabs(value) < 1000 ? arena_printf(arena, "%.3f", value) : amount_text(arena, value);
}

/* Asks without setting the locale, on which nothing else in evq may depend. */
static bool shows_blocks(void)
{
    locale_t locale = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
    bool is_unicode = locale && !strcmp(nl_langinfo_l(CODESET, locale), "UTF-8");

    if (locale)
        freelocale(locale);
    return is_unicode;
}

static const char *bar_text(struct arena *arena, double percent, bool blocks)
{
    string_list cells = {0};

    for (int i = 0; i < BAR_WIDTH; i++) {
        bool is_filled = (i + 0.5) * 100 / BAR_WIDTH <= percent;

        PUSH(arena, cells, is_filled ? (blocks ? "\u2588" : "#") : (blocks ? "\u00b7" : "."));
    }
    return join(arena, cells, "", "");
}

static const char *remark_text(struct arena *arena, const struct verdict *verdict)
{
    const struct evc_result *result = &verdict->result;
    const char *doc = verdict->metric->doc;
    string_list parts = {0};

    if (!result->has_value)
        return verdict->lack ? verdict->lack : "no value: it divides by zero";
    if (result->split)
        PUSH(arena, parts, "(from several passes)");
    if (result->notable)
        PUSH(arena, parts, arena_printf(arena, "<- notable%s%s", *doc ? ": " : "", doc));
    return join(arena, parts, " ", " ");
}

static int by_place(const void *a, const void *b, void *processor)
{
    const struct evc_metric *left = ((const struct verdict *)a)->metric;
    const struct evc_metric *right = ((const struct verdict *)b)->metric;

    if (left->pmu != right->pmu)
        return evc_unit_index(processor, left->pmu) - evc_unit_index(processor, right->pmu);
    return (left->index > right->index) - (left->index < right->index);
}

/* A unit has each metric before its parts. */
static verdict_list in_tree_order(struct request *request, verdict_list verdicts)
{
    verdicts.items =
        arena_copy(request->arena, verdicts.items, verdicts.count, sizeof *verdicts.items);
    qsort_r(verdicts.items, verdicts.count, sizeof *verdicts.items, by_place,
            (void *)request->processor);
    return verdicts;
}

void put_verdicts(struct request *request, verdict_list verdicts)
{
    struct arena *arena = request->arena;
    verdict_list sorted = in_tree_order(request, verdicts);
    bool blocks = isatty(STDOUT_FILENO) && shows_blocks();
    metric_list metrics = {0};
    table rows = {0};
    size_t width = 0;

    FOR_EACH (verdict, sorted) {
        size_t length = strlen(value_text(arena, verdict));

        PUSH(arena, metrics, *verdict->metric);
        width = length > width ? length : width;
    }
    FOR_EACH (metric, metrics) {
        const struct verdict *verdict = &sorted.items[metric - metrics.items];
        const char *unit = verdict->result.has_value ? metric->unit : "";

        ADD_ROW(arena, rows,
                arena_printf(arena, "%*s%s", 2 * level_among(metrics, metric), "",
                             metric_label(arena, metrics, metric)),
                arena_printf(arena, "%*s%s%s", (int)width, value_text(arena, verdict),
                             *unit ? " " : "", unit),
                is_share(verdict) ? bar_text(arena, verdict->result.value, blocks) : "",
                remark_text(arena, verdict));
    }
    put_table(stdout, 0, rows);
}

void put_note(struct request *request, const char *format, ...)
{
    va_list args;

    if (request->options->json)
        return;
    fflush(stdout);
    va_start(args, format);
    fputs("evq: note: ", stderr);
    put_line(stderr, arena_vprintf(request->arena, format, args));
    va_end(args);
}
