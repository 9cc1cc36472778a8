/* Lines and macros of a generated checker. */
#include "emit/c/code.h"

#include <string.h>

#include "layout/program.h"

/*
 * Where to fold a long line: after an operator, inside as few brackets as can be. A chain of
 * choices gets a line for each.
 */
static size_t fold_point(const char *text, size_t room, bool in_chain)
{
    static const char operators[] = ":,?|&+";
    bool fits = strnlen(text, room + 1) <= room;
    size_t best = 0;
    int best_rank = INT32_MAX;
    int depth = 0;

    for (size_t i = 1; text[i] && (i <= room || !best); i++) {
        const char *last = strchr(operators, text[i - 1]);

        depth += (text[i - 1] == '(') - (text[i - 1] == ')');
        if (text[i] != ' ' || !last)
            continue;
        if (*last == ':' && (in_chain ? depth == 0 : !fits) && strchr(text + i, '?'))
            return i;

        bool is_bitwise = (*last == '|' || *last == '&') && text[i - 2] != *last;
        int rank = 16 * depth + (int)(last - operators) + (is_bitwise ? 6 : 0);
        if (rank <= best_rank || best < room / 4) {
            best = i;
            best_rank = rank;
        }
    }
    return fits ? 0 : best;
}

static void put_folded(FILE *out, int indent, const char *text, const char *ending)
{
    bool in_chain = false;

    for (int margin = indent;; margin = indent + 8) {
        size_t length = fold_point(text, (size_t)(LINE_WIDTH - margin) - strlen(ending), in_chain);

        if (!length) {
            fprintf(out, "%*s%s\n", margin, "", text);
            return;
        }
        fprintf(out, "%*s%.*s%s\n", margin, "", (int)length, text, ending);
        in_chain |= text[length - 1] == ':';
        text += length + 1;
    }
}

void put_macro(FILE *out, const char *macro)
{
    put_folded(out, 0, macro, " \\");
}

void put_line(struct writer *writer, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    const char *text = arena_vprintf(writer->arena, format, args);
    va_end(args);

    writer->indent -= *text == '}' ? 4 : 0;
    put_folded(writer->out, writer->indent, text, "");
    writer->fresh = text[strlen(text) - 1] == '{';
    writer->indent += writer->fresh ? 4 : 0;
}

void put_remark(struct writer *writer, const char *name, const char *doc)
{
    fputs(writer->fresh ? "" : "\n", writer->out);
    put_comment(writer->arena, writer->out, writer->indent, "/*",
                doc ? arena_printf(writer->arena, "%s: %s", name, doc) : name);
}

const char *use_macro(struct writer *writer, enum macro_kind kind, const char *key,
                      const char *wish, const char *definition)
{
    const char *name = map_find_text(&writer->names, key);

    if (!name) {
        name = unique_name(&writer->namer, wish);
        map_add_text(writer->arena, &writer->names, key, name);
        PUSH(writer->arena, writer->macros[kind],
             arena_printf(writer->arena, "#define %s%s", name, definition));
    }
    return name;
}

static const char *axis_offset(struct arena *arena, const char *parameter, struct axis axis)
{
    return axis.low ? arena_printf(arena, "((%s) - %u)", parameter, axis.low)
                    : arena_printf(arena, "(%s)", parameter);
}

static const char *cell_definition(const struct writer *writer, const struct target *target)
{
    struct arena *arena = writer->arena;
    const char *parameters = "";
    const char *offset = "";

    if (target->reg_axis.indexed && target->field_axis.indexed) {
        parameters = "(i, j)";
        offset = arena_printf(arena, " + %s * %u + %s", axis_offset(arena, "i", target->reg_axis),
                              axis_size(target->field_axis),
                              axis_offset(arena, "j", target->field_axis));
    } else if (target->reg_axis.indexed || target->field_axis.indexed) {
        parameters = "(i)";
        offset = arena_printf(
            arena, " + %s",
            axis_offset(arena, "i",
                        target->reg_axis.indexed ? target->reg_axis : target->field_axis));
    }
    return arena_printf(arena, "%s (&TABLES.cells[%zu%s])", parameters, target->first_slot, offset);
}

const char *c_cell(struct writer *writer, const struct place *place)
{
    const struct target *target = place->target;
    const char *name =
        use_macro(writer, MACRO_CELL, target->name, target->name, cell_definition(writer, target));
    const char *reg = place->reg_index ? c_value(writer, place->reg_index) : NULL;
    const char *field = place->field_index ? c_value(writer, place->field_index) : NULL;

    if (reg && field)
        return arena_printf(writer->arena, "%s(%s, %s)", name, reg, field);
    return reg || field ? arena_printf(writer->arena, "%s(%s)", name, reg ? reg : field) : name;
}

const char *c_label(struct writer *writer, uint16_t index)
{
    const struct label *label = &writer->pmu->program->labels.items[index];
    const char *wish = arena_printf(writer->arena, "RULE_%s%s%s", label->name,
                                    label->aspect ? "_" : "", label->aspect ? label->aspect : "");
    const char *number = arena_printf(writer->arena, " %u", index);

    return use_macro(writer, MACRO_RULE, number, wish, number);
}

static const char *counter_macro(struct writer *writer, const char *name, uint64_t counters)
{
    return use_macro(
        writer, MACRO_COUNTERS, arena_printf(writer->arena, "on %s", name),
        arena_printf(writer->arena, "ON_%s", name),
        arena_printf(writer->arena, " UINT64_C(0x%llx)", (unsigned long long)counters));
}

/* Names the counters, by whole banks where it can. With no writer it only counts those names. */
static size_t name_counters(const struct pmu *pmu, uint64_t counters, struct writer *writer,
                            const char **text)
{
    size_t count = 0;

    for (uint64_t part; counters; counters &= ~part, count++) {
        const struct counter *counter = &pmu->counters.items[evc_lowest_bit(counters)];
        uint64_t bank = 0;

        FOR_EACH (slice, pmu->banks)
            bank |= strcmp((*slice)->name, counter->bank->name) == 0 ? (*slice)->counters : 0;
        part = bank & ~counters ? counters & (0 - counters) : bank;
        if (writer) {
            const char *name =
                counter_macro(writer, part == bank ? counter->bank->name : counter->name, part);

            *text = count ? arena_printf(writer->arena, "%s | %s", *text, name) : name;
        }
    }
    return count;
}

const char *c_counters(struct writer *writer, uint64_t counters)
{
    const struct pmu *pmu = writer->pmu;
    uint64_t others = all_counters(pmu) & ~counters;
    bool by_exception =
        name_counters(pmu, others, NULL, NULL) + 2 < name_counters(pmu, counters, NULL, NULL);
    const char *text = "UINT64_C(0)";

    if (!others)
        return counter_macro(writer, "any counter", counters);
    name_counters(pmu, by_exception ? others : counters, writer, &text);
    return by_exception ? arena_printf(writer->arena, "~(%s)", text) : text;
}

const char *c_verb(struct writer *writer, enum verb verb)
{
    static const char *const verbs[VERB_COUNT][2] = {
        {"COUNTER_IS", "(set) ((set) >> counter & 1)"},
        {"BRANCH", "(mask, shift) ((uint64_t)(route & (mask)) >> (shift))"},
        {"RULE_OUT", "(set, rule) evc_rule_out(survey, set, rule)"},
        {"CLAIM", "(cell, value, rule) evc_claim_cell(claims, cell, value, rule)"},
        {"SET", "(cell, value) evc_write_cell(registers, cell, value)"},
        {"SET_SPLIT", "(cell, value) evc_write_split_cell(registers, cell, value, TABLES.runs)"},
        {"READ", "(cell) evc_read_cell(registers, cell, TABLES.runs)"},
    };

    return use_macro(writer, MACRO_VERB, verbs[verb][1], verbs[verb][0], verbs[verb][1]);
}
