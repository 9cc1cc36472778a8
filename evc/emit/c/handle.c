/* Prints a PMU's handle, and the function through which it gives its rows' descriptions. */
#include <string.h>

#include "emit/c/c.h"
#include "emit/c/text.h"
#include "layout/layout.h"

static void put_doc(FILE *out, const char *doc)
{
    bool is_literal = strlen(doc) <= LONGEST_LITERAL;

    fputs(is_literal ? " return " : " { static const char text[] = ", out);
    put_string(out, doc);
    fputs(is_literal ? ";\n" : "; return text; }\n", out);
}

/* A function for the rows from `start` to `end`. Those that share a description share its case. */
static void put_some_docs(FILE *out, struct arena *arena, const struct pmu *pmu, size_t start,
                          size_t end, size_t total)
{
    size_t *next_alike = NEW_ARRAY(arena, size_t, end - start);
    const char **own_doc = NEW_ARRAY(arena, const char *, end - start);
    struct map firsts = {0};

    for (size_t i = 0; i < end - start; i++) {
        const char *doc = doc_of_row(pmu, start + i);
        size_t *first = doc ? map_add_text(arena, &firsts, doc, &next_alike[i]) : NULL;

        own_doc[i] = first ? NULL : doc;
        if (first) {
            next_alike[i] = *first;
            *first = i;
        }
    }
    fprintf(
        out,
        "\nstatic EVC_SELDOM const char *%s_describe%s(const struct evc_pmu *pmu, uint32_t row)\n"
        "{\n    (void)pmu;\n    switch (row) {\n",
        pmu->name, start ? arena_printf(arena, "_%zu", start) : "");
    for (size_t i = 0; i < end - start; i++) {
        if (!own_doc[i])
            continue;
        fprintf(out, "    case %zu:", start + i);
        for (size_t other = next_alike[i]; other; other = next_alike[other])
            fprintf(out, "\n    case %zu:", start + other);
        put_doc(out, own_doc[i]);
    }
    if (end < total)
        fprintf(out, "    default: return %s_describe_%zu(pmu, row);\n    }\n}\n", pmu->name, end);
    else
        fputs("    default: return \"\";\n    }\n}\n", out);
}

/* A C compiler's time grows faster than a switch does, so each hands the later rows to the next. */
static void put_docs(FILE *out, struct arena *arena, const struct pmu *pmu)
{
    enum {
        ROWS_PER_SWITCH = 2048
    };
    size_t total = pmu->names.count + layout_of(pmu->tables)->metric_texts.count;
    size_t end = total;

    do {
        size_t start = end ? (end - 1) / ROWS_PER_SWITCH * ROWS_PER_SWITCH : 0;

        put_some_docs(out, arena, pmu, start, end, total);
        end = start;
    } while (end);
}

void put_handle(FILE *out, struct arena *arena, const struct pmu *pmu)
{
    put_docs(out, arena, pmu);

    const char *functions = put_checker_prototypes(out, arena, pmu);
    fprintf(out,
            "\nstatic EVC_OFTEN const struct evc_tables *%s_open(const struct evc_pmu *pmu,\n"
            "        struct evc_checker *checker)\n{\n"
            "    (void)pmu;\n"
            "    evc_fill_checker(checker, %s, %s_describe);\n"
            "    return &TABLES.head;\n}\n"
            "\nconst struct evc_pmu evc_pmu_%s = {%d, %s_open, 0x%llxU, 0x%llxU};\n",
            pmu->name, functions, pmu->name, pmu->name, EVC_TABLE_ABI, pmu->name,
            (unsigned long long)pmu->tables->not_names, (unsigned long long)pmu->tables->not_ids);
}
