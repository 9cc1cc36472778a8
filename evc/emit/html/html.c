/* The event reference: the database inside a page whose script lays it out. */
#include <string.h>

#include "emit/embedded.h"
#include "emit/emitter.h"
#include "emit/html/html.h"
#include "emit/json/document.h"
#include "formula/formula.h"

/* A line of the page that is just "@NAME" stands for that file, or for the data. */
#define DATA_LINE "@data"

struct page {
    struct pool pool;
    VEC(size_t) pmus; /* Their places in the pool */
    unit_list units;
    const char *const *rest; /* The lines after the data */
};

/* Writes up to the line that stands for the data, or to the end, and returns where it stopped. */
static const char *const *put_lines(FILE *out, const char *const *line)
{
    for (; *line && strcmp(*line, DATA_LINE) != 0; line++) {
        const struct embedded_file *file = embedded_page;

        while (file->name && !(**line == '@' && strcmp(*line + 1, file->name) == 0))
            file++;
        if (!file->name)
            fprintf(out, "%s\n", *line);
        else
            for (const char *const *inner = file->lines; *inner; inner++)
                fprintf(out, "%s\n", *inner);
    }
    return line;
}

static size_t share_hardware(const struct sheet *sheet)
{
    struct draft draft;

    add_hardware(open_draft(&draft, '{'), sheet->arena, sheet->pmu, sheet->with_descriptions);
    return share_draft(sheet, &draft, '}');
}

static size_t share_metric(const struct sheet *sheet, const struct metric *metric)
{
    struct draft draft;
    struct json *json = open_draft(&draft, '{');

    json_string(json, "name", metric->name);
    json_count(json, "doc", share_text(sheet, sheet->with_descriptions ? metric->doc : NULL));
    json_count(json, "formula", share_text(sheet, formula_text(sheet->arena, metric->value)));
    if (metric->notable)
        json_string(json, "notable", formula_text(sheet->arena, metric->notable));
    json_optional(json, "unit", metric->unit);
    json_optional(json, "parent", metric->parent ? metric->parent->name : NULL);
    json_strings(json, "groups", metric->groups);
    return share_draft(sheet, &draft, '}');
}

static size_t share_pmu(const struct sheet *sheet)
{
    const struct pmu *pmu = sheet->pmu;
    struct draft draft;
    struct json *json = open_draft(&draft, '{');

    add_identity(json, pmu);
    json_optional(json, "perf_prefix", pmu->perf_prefix);
    json_count(json, "hardware", share_hardware(sheet));
    json_count(json, "guards", share_guards(sheet));
    put_event_rows(sheet, json, "events");
    put_alias_rows(sheet, json, "aliases");
    json_open(json, "metrics", '[');
    FOR_EACH (metric, pmu->metrics)
        if (!(*metric)->hidden)
            json_count(json, NULL, share_metric(sheet, *metric));
    json_close(json, ']');
    return share_draft(sheet, &draft, '}');
}

static void add_pmu(const struct emission *emission, struct arena *arena, const struct pmu *pmu)
{
    struct page *page = emission->state;
    struct arena *lasting = emission->output->arena;

    if (!page->pool.out) {
        FILE *out = output_file(emission->output, "index.html");

        page->rest = put_lines(out, embedded_page[0].lines) + 1;
        open_pool(&page->pool, out, lasting);
    }
    PUSH(lasting, page->pmus,
         share_pmu(&(struct sheet){&page->pool, arena, pmu, emission->with_descriptions}));
    note_unit(lasting, &page->units, pmu);
}

/* The last value of the pool leads to the others. */
static void finish(const struct emission *emission)
{
    struct page *page = emission->state;
    const struct sheet sheet = {.pool = &page->pool, .arena = page->pool.arena};
    struct draft draft;
    struct json *json = open_draft(&draft, '{');

    json_open(json, "pmus", '[');
    FOR_EACH (place, page->pmus)
        json_count(json, NULL, *place);
    json_close(json, ']');
    put_processors(sheet.arena, json, "processors", page->units);
    share_draft(&sheet, &draft, '}');
    close_pool(&page->pool);
    put_lines(page->pool.out, page->rest);
}

const struct emitter html_emitter = {"html", sizeof(struct page), add_pmu, finish};
