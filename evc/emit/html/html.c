/* The event reference: the JSON document inside a page whose script lays it out. */
#include <string.h>

#include "emit/embedded.h"
#include "emit/export.h"

/* A line of the page that is just "@NAME" stands for that file, or for the data. */
#define DATA_LINE "@data"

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

static void add_pmu(struct exporter *exporter, struct arena *arena, const struct pmu *pmu)
{
    if (!exporter->json.stream) {
        exporter->json =
            (struct json){output_file(exporter->output, "index.html"), .in_html = true};
        exporter->rest_of_page = put_lines(exporter->json.stream, embedded_page[0].lines) + 1;
        open_database(&exporter->json);
    }
    add_to_database(exporter, arena, pmu);
}

static void finish(struct exporter *exporter)
{
    close_database(&exporter->json);
    put_lines(exporter->json.stream, exporter->rest_of_page);
}

const struct export_kind html_export = {"html", add_pmu, finish};
