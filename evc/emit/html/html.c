/* The event reference: the JSON document inside a page whose script lays it out. */
#include <string.h>

#include "emit/embedded.h"
#include "emit/emitter.h"
#include "emit/json/document.h"

/* A line of the page that is just "@NAME" stands for that file, or for the data. */
#define DATA_LINE "@data"

struct page {
    struct json json;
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

static void add_pmu(const struct emission *emission, struct arena *arena, const struct pmu *pmu)
{
    struct page *page = emission->state;

    if (!page->json.stream) {
        page->json = (struct json){output_file(emission->output, "index.html"), .in_html = true};
        page->rest = put_lines(page->json.stream, embedded_page[0].lines) + 1;
        open_document(&page->json);
    }
    add_to_document(&page->json, arena, pmu, emission->with_descriptions);
}

static void finish(const struct emission *emission)
{
    struct page *page = emission->state;

    close_document(&page->json);
    put_lines(page->json.stream, page->rest);
}

const struct emitter html_emitter = {"html", sizeof(struct page), add_pmu, finish};
