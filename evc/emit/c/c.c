/* The files of the default output. */
#include "emit/c/c.h"

#include <string.h>

#include "emit/c/text.h"
#include "emit/emitter.h"
#include "layout/layout.h"

void put_banner(FILE *out, struct arena *arena, const struct pmu *pmu)
{
    PUT(out, BANNER_START, name_in_comment(arena, pmu->source->path), BANNER_END);
    if (pmu->title)
        put_comment(arena, out, 0, "/*", pmu->title);
    if (pmu->license)
        put_comment(arena, out, 0, "/*",
                    arena_printf(arena, "Licence of the data: %s", pmu->license));
}

static void add_sentence(FILE *out, const char *lead, const char *text)
{
    if (text && *text)
        PUT(out, ftell(out) ? " " : "", lead, text,
            strchr(".!?\n", text[strlen(text) - 1]) ? "" : ".");
}

struct describer {
    struct arena *arena;
    const struct pmu *pmu;
    struct buffer text; /* One serves every name, since opening it is slow */
    uint64_t counters;  /* Neighbours mostly have the same */
    const char *counters_text;
};

static void put_name_doc(FILE *out, struct describer *describer, const struct name *name)
{
    const struct name *event = name->event ? name->event : name;
    FILE *text = describer->text.stream;

    if (name->usable != describer->counters) {
        describer->counters = name->usable;
        describer->counters_text = counters_text(describer->arena, describer->pmu, name->usable);
    }
    rewind(text);
    if (name != event)
        add_sentence(text, "", doc_in_tables(describer->pmu, event));
    add_sentence(text, "", doc_in_tables(describer->pmu, name));
    add_sentence(text, "Deprecated: ", name->deprecated ? name->deprecated : event->deprecated);
    add_sentence(text, "Errata: ", name->errata ? name->errata : event->errata);
    add_sentence(text, "Counters: ", describer->counters_text);
    add_sentence(text, "",
                 name->complete ? NULL : "OR it with a mask of each of its event's other groups");
    putc('\0', text);
    fflush(text);
    if (*describer->text.text)
        put_comment(describer->arena, out, 0, "/**", describer->text.text);
}

static void put_fields(FILE *out, const struct pmu *pmu, const struct name *name)
{
    const char *joint = " /* ";

    FOR_EACH (field, pmu->fields) {
        uint64_t value = bits_extract(&field->bits, name->code[field->word]);

        if (value && field->word == EVC_CONFIG) {
            PUT(out, joint, field->name, "=");
            put_number(out, value, true);
            joint = " ";
        }
    }
    fputs(joint[1] ? "" : " */", out);
}

void put_constants(FILE *out, struct arena *arena, const struct pmu *pmu)
{
    const char *prefix = symbol_from(arena, pmu->name);
    struct describer describer = {.arena = arena, .pmu = pmu};

    open_buffer(&describer.text);
    FOR_EACH (constant, pmu->constants) {
        if (constant->repeats)
            continue;
        if (constant->name || constant->group)
            putc('\n', out);
        if (constant->name)
            put_name_doc(out, &describer, constant->name);
        if (constant->group)
            put_comment(arena, out, 0, "/**",
                        arena_printf(arena, "Group %s%s%s", constant->group->name,
                                     constant->group->doc ? ": " : "",
                                     constant->group->doc ? constant->group->doc : ""));
        PUT(out, "#define EVC_", prefix, "_", constant->symbol, " ",
            constant->body ? constant->body : "UINT64_C(");
        if (!constant->body) {
            put_number(out, constant->value, true);
            PUT(out, ")");
        }
        if (constant->name)
            put_fields(out, pmu, constant->name);
        if (constant->remark)
            fprintf(out, " /* %s */", comment_text(arena, constant->remark));
        putc('\n', out);
    }
    close_buffer(&describer.text, arena);
}

static void put_header(FILE *out, struct arena *arena, const struct pmu *pmu)
{
    put_banner(out, arena, pmu);
    put_namesake(out, arena, pmu->name);
    fprintf(out,
            "#ifndef EVC_HEADER_OF_%s\n#define EVC_HEADER_OF_%s\n\n#include <stdint.h>\n\n" BEGIN_C
            "\n/** The tables, for the functions of <evc/evc.h>. The constants need nothing "
            "linked. */\n"
            "extern const struct evc_pmu evc_pmu_%s;\n\n" END_C,
            pmu->name, pmu->name, pmu->name);
    put_constants(out, arena, pmu);
    fputs("\n#endif\n", out);
}

static void put_parts(FILE *out, struct arena *arena, const struct pmu *pmu, bool shares_file)
{
    put_tables(out, arena, pmu);
    put_handle(out, arena, pmu);
    put_checker(out, arena, pmu, shares_file);
}

void put_definition(FILE *out, struct arena *arena, const struct pmu *pmu)
{
    put_parts(out, arena, pmu, true);
}

static void put_source(FILE *out, struct arena *arena, const struct pmu *pmu)
{
    put_banner(out, arena, pmu);
    fprintf(out,
            "#include <evc/tables.h>\n\n"
            "#if EVC_TABLE_ABI > %d\n"
            "#error \"these tables have ABI %d, which is older than the runtime's: regenerate them "
            "with a newer evc\"\n"
            "#elif EVC_TABLE_ABI < %d\n"
            "#error \"these tables have ABI %d, which is newer than the runtime's: update the evc "
            "runtime\"\n"
            "#endif\n\n#include <evc/checker.h>\n\n",
            EVC_TABLE_ABI, EVC_TABLE_ABI, EVC_TABLE_ABI, EVC_TABLE_ABI);
    PUT(out, BEGIN_C PMU_DECLARATION, pmu->name, ";\n" END_C);
    put_parts(out, arena, pmu, false);
}

static void add_pmu(const struct emission *emission, struct arena *arena, const struct pmu *pmu)
{
    struct output *output = emission->output;
    listing *pmus = emission->state;
    FILE *out = output_file(output, arena_printf(arena, "%s.h", pmu->name));

    if (!output->names_only)
        put_header(out, arena, pmu);
    out = output_file(output, arena_printf(arena, "%s.c", pmu->name));
    if (!output->names_only)
        put_source(out, arena, pmu);
    PUSH(output->arena, *pmus,
         (struct listed_pmu){arena_strdup(output->arena, pmu->name),
                             name_in_comment(output->arena, pmu->source->path), NULL});
}

static void finish(const struct emission *emission)
{
    emit_db(emission->output, *(listing *)emission->state, emission->depfile);
}

const struct emitter c_emitter = {"c", sizeof(listing), add_pmu, finish};
