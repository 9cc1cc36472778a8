#include "emit/c/bundle.h"

#include <ctype.h>
#include <evc/tables.h>
#include <string.h>

#include "emit/c/c.h"
#include "emit/embedded.h"

static const char begin_c[] = "#ifdef __cplusplus\nextern \"C\" {\n#endif\n";
static const char end_c[] = "#ifdef __cplusplus\n}\n#endif\n";

bool is_bundle_name(const char *name)
{
    const char *end = name;

    while (isalnum((unsigned char)*end) || *end == '_' || *end == '-')
        end++;
    return isalpha((unsigned char)*name) && !*end;
}

void add_to_bundle(struct bundle *bundle, struct arena *arena, const struct pmu *pmu)
{
    if (!bundle->constants.stream) {
        open_buffer(&bundle->constants);
        open_buffer(&bundle->definitions);
    }
    putc('\n', bundle->constants.stream);
    put_banner(bundle->constants.stream, arena, pmu);
    put_constants(bundle->constants.stream, arena, pmu);

    putc('\n', bundle->definitions.stream);
    put_banner(bundle->definitions.stream, arena, pmu);
    put_definition(bundle->definitions.stream, arena, pmu);
}

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static bool starts_prototype(const char *line)
{
    return starts_with(line, "EVC_API ");
}

/* Leaves out the lines that include another of the runtime's files. */
static void put_file(FILE *out, const struct embedded_file *file)
{
    fprintf(out, "\n/* ---- %s ---- */\n\n", file->name);
    for (const char *const *line = file->lines; *line; line++)
        if (!starts_with(*line, "#include <evc/") && !starts_with(*line, "#include \""))
            fprintf(out, "%s\n", *line);
}

static string_list public_symbols(struct arena *arena, string_list pmus)
{
    string_list symbols = {0};

    for (const struct embedded_file *file = embedded_api; file->name; file++) {
        for (const char *const *line = file->lines; *line; line++) {
            if (!starts_prototype(*line))
                continue;

            const char *end = *line + strcspn(*line, "(");
            const char *start = end;
            while (start[-1] != ' ' && start[-1] != '*')
                start--;
            PUSH(arena, symbols, arena_strndup(arena, start, (size_t)(end - start)));
        }
    }
    FOR_EACH (pmu, pmus)
        PUSH(arena, symbols, arena_printf(arena, "evc_pmu_%s", *pmu));
    return symbols;
}

/* After another bundle's header or the library's, a file's own guard would hide its functions. */
static void put_prototypes(FILE *out, const struct embedded_file *file)
{
    const char *const *line = file->lines;

    while (!starts_with(*line, "#ifndef "))
        line++;
    fprintf(out, "\n/* If the types of %s are known already, only the functions are new. */\n",
            file->name);
    fprintf(out, "#ifdef %s\n%s", *line + strlen("#ifndef "), begin_c);
    for (bool inside = false; *line; line++) {
        if (inside || starts_prototype(*line)) {
            fprintf(out, "%s\n", *line);
            inside = !strchr(*line, ';');
        }
    }
    fprintf(out, "%s#endif\n", end_c);
}

static void put_header(FILE *out, struct arena *arena, const char *name, string_list pmus,
                       const char *constants)
{
    char *prefix = arena_strdup(arena, name);
    string_list symbols = public_symbols(arena, pmus);

    for (char *dash = strchr(prefix, '-'); dash; dash = strchr(dash, '-'))
        *dash = '_';
    fprintf(out,
            "/* " OUTPUT_MARK ": its API and some PMUs' constants. Compile %s.c too. */\n"
            "#ifndef EVC_BUNDLE_OF_%s\n#define EVC_BUNDLE_OF_%s\n\n",
            name, prefix, prefix);
    fprintf(out,
            "#if defined(EVC_BUNDLE_ABI) && EVC_BUNDLE_ABI != %d\n"
            "#error \"the bundles in this file have different ABIs: generate them with one evc\"\n"
            "#endif\n#define EVC_BUNDLE_ABI %d\n\n"
            "#ifndef EVC_API\n#define EVC_API\n#endif\n\n"
            "/* The usual names stand for the symbols of the bundle that was included last. */\n",
            EVC_TABLE_ABI, EVC_TABLE_ABI);
    FOR_EACH (symbol, symbols)
        fprintf(out, "#undef %s\n#define %s %s_%s\n", *symbol, *symbol, prefix, *symbol);

    for (const struct embedded_file *file = embedded_api; file->name; file++) {
        put_prototypes(out, file);
        put_file(out, file);
    }
    fprintf(out, "\n%s", begin_c);
    FOR_EACH (pmu, pmus)
        fprintf(out, "extern EVC_API const struct evc_pmu evc_pmu_%s;\n", *pmu);

    /* No guard hides a PMU's constants, so the compiler objects if two bundles differ on one. */
    fprintf(out, "%s%s\n#endif\n", end_c, constants);
}

static void put_source(FILE *out, const char *name, string_list pmus, const char *definitions)
{
    const struct embedded_file *file = embedded_runtime;

    fprintf(out,
            "/* " OUTPUT_MARK ": some PMUs' tables, and the runtime. */\n"
            "#include \"%s.h\"\n\n"
            "#define EVC_INTERNAL static\n\n"
            "/* Some helpers go unused, and gcc cannot tell that a refusal is never EVC_OK. */\n"
            "#if defined(__GNUC__) || defined(__clang__)\n#pragma GCC diagnostic push\n"
            "#pragma GCC diagnostic ignored \"-Wunused-function\"\n#ifndef __clang__\n"
            "#pragma GCC diagnostic ignored \"-Wmaybe-uninitialized\"\n#endif\n#endif\n",
            name);

    /* The checkers need only tables.h, and their own names stay clear of the later macros. */
    put_file(out, file++);
    fputs(definitions, out);
    put_db(out, pmus);
    for (; file->name; file++)
        put_file(out, file);
    fputs("\n#if defined(__GNUC__) || defined(__clang__)\n#pragma GCC diagnostic pop\n#endif\n",
          out);
}

static const char *take_text(struct buffer *buffer, struct arena *arena)
{
    return buffer->stream ? close_buffer(buffer, arena) : "";
}

void emit_bundle(struct output *output, struct bundle *bundle, const char *name, string_list pmus)
{
    struct arena *arena = output->arena;

    sort_strings(pmus);
    put_header(output_file(output, arena_printf(arena, "%s.h", name)), arena, name, pmus,
               take_text(&bundle->constants, arena));
    put_source(output_file(output, arena_printf(arena, "%s.c", name)), name, pmus,
               take_text(&bundle->definitions, arena));
}
