#include "emit/bundle/bundle.h"

#include <ctype.h>
#include <evc/tables.h>
#include <string.h>

#include "emit/c/c.h"
#include "emit/c/text.h"
#include "emit/embedded.h"
#include "emit/emitter.h"

/* The PMUs are kept as text, so that their own memory can be freed. */
struct bundle {
    string_list pmus;
    string_list constants;
    string_list definitions;
};

bool is_bundle_name(const char *name)
{
    const char *end = name;

    while (isalnum((unsigned char)*end) || *end == '_' || *end == '-')
        end++;
    return isalpha((unsigned char)*name) && !*end;
}

static const char *text_of(void (*put)(FILE *out, struct arena *arena, const struct pmu *pmu),
                           struct arena *lasting, struct arena *arena, const struct pmu *pmu)
{
    struct buffer buffer;

    putc('\n', open_buffer(&buffer));
    put_banner(buffer.stream, arena, pmu);
    put(buffer.stream, arena, pmu);
    return close_buffer(&buffer, lasting);
}

static void add_pmu(const struct emission *emission, struct arena *arena, const struct pmu *pmu)
{
    struct arena *lasting = emission->output->arena;
    struct bundle *bundle = emission->state;

    PUSH(lasting, bundle->pmus, arena_strdup(lasting, pmu->name));
    PUSH(lasting, bundle->constants, text_of(put_constants, lasting, arena, pmu));
    PUSH(lasting, bundle->definitions, text_of(put_definition, lasting, arena, pmu));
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
    fprintf(out, "#ifdef %s\n%s", *line + strlen("#ifndef "), BEGIN_C);
    for (bool inside = false; *line; line++) {
        if (inside || starts_prototype(*line)) {
            fprintf(out, "%s\n", *line);
            inside = !strchr(*line, ';');
        }
    }
    fprintf(out, "%s#endif\n", END_C);
}

static void put_header(FILE *out, struct arena *arena, const char *name,
                       const struct bundle *bundle)
{
    char *prefix = arena_strdup(arena, name);
    string_list symbols = public_symbols(arena, bundle->pmus);

    for (char *dash = strchr(prefix, '-'); dash; dash = strchr(dash, '-'))
        *dash = '_';
    fprintf(out, "/* " OUTPUT_MARK ": its API and some PMUs' constants. Compile %s.c too. */\n",
            name);
    put_namesake(out, arena, name);
    fprintf(out, "#ifndef EVC_BUNDLE_OF_%s\n#define EVC_BUNDLE_OF_%s\n\n", prefix, prefix);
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
    fputs("\n" BEGIN_C, out);
    FOR_EACH (pmu, bundle->pmus)
        PUT(out, PMU_DECLARATION, *pmu, ";\n");
    fputs(END_C, out);

    /* No guard hides a PMU's constants, so the compiler objects if two bundles differ on one. */
    FOR_EACH (text, bundle->constants)
        fputs(*text, out);
    fputs("\n#endif\n", out);
}

static void put_source(FILE *out, const char *name, const struct bundle *bundle)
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

    /* The checkers need only the first two, and their own names stay clear of the later macros. */
    put_file(out, file++);
    put_file(out, file++);
    FOR_EACH (text, bundle->definitions)
        fputs(*text, out);
    put_db(out, bundle->pmus);
    for (; file->name; file++)
        put_file(out, file);
    fputs("\n/* Metrics need floating point, which firmware and kernels may not have. */\n"
          "#ifdef EVC_WITH_METRICS\n",
          out);
    for (file = embedded_metrics; file->name; file++)
        put_file(out, file);
    fputs("\n#endif\n", out);
    fputs("\n#if defined(__GNUC__) || defined(__clang__)\n#pragma GCC diagnostic pop\n#endif\n",
          out);
}

static void finish(const struct emission *emission)
{
    struct output *output = emission->output;
    struct arena *arena = output->arena;
    const struct bundle *bundle = emission->state;
    const char *name = emission->bundle;

    sort_strings(bundle->pmus);
    put_header(output_file(output, arena_printf(arena, "%s.h", name)), arena, name, bundle);
    put_source(output_file(output, arena_printf(arena, "%s.c", name)), name, bundle);
}

const struct emitter bundle_emitter = {"bundle", sizeof(struct bundle), add_pmu, finish};
