/* Blocks, lines and macros of a generated checker. */
#include "emit/c_code.h"

#include <string.h>

#include "layout/program.h"

/* Where to fold a long line: after an operator, inside as few brackets as can be. */
static size_t fold_point(const char *text, size_t room)
{
    size_t best = 0;
    int best_rank = INT32_MAX;
    int depth = 0;

    for (size_t i = 1; text[i] && (i <= room || !best); i++) {
        const char *operators = ":,|&?+";
        const char *last = strchr(operators, text[i - 1]);

        depth += (text[i - 1] == '(') - (text[i - 1] == ')');
        if (text[i] != ' ' || !last)
            continue;

        int rank = 16 * depth + (int)(last - operators) +
                   (*last == '|' || *last == '&' ? 6 * (text[i - 2] != *last) : 0);
        if (rank <= best_rank || best < room / 4) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

static void put_folded(FILE *out, int indent, const char *text)
{
    for (int margin = indent;; margin = indent + 8) {
        size_t room = (size_t)(LINE_WIDTH - margin);
        size_t length = strnlen(text, room + 1) > room ? fold_point(text, room) : 0;

        if (!length) {
            fprintf(out, "%*s%s\n", *text ? margin : 0, "", text);
            return;
        }
        fprintf(out, "%*s%.*s\n", margin, "", (int)length, text);
        text += length + 1;
    }
}

void open_block(struct writer *writer, struct block *block)
{
    *block = (struct block){.outer = writer->block};
    open_buffer(&block->body);
    writer->block = block;
}

void close_block(struct writer *writer, FILE *out)
{
    struct block *block = writer->block;

    FOR_EACH (declaration, block->declarations)
        put_folded(out, writer->indent, *declaration);
    if (block->declarations.count && block->outer)
        putc('\n', out);
    fputs(close_buffer(&block->body, writer->arena), out);
    writer->block = block->outer;
}

void put_line(struct writer *writer, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    const char *text = arena_vprintf(writer->arena, format, args);
    va_end(args);

    writer->indent -= *text == '}' ? 4 : 0;
    put_folded(writer->block->body.stream, writer->indent, text);
    writer->indent += *text && text[strlen(text) - 1] == '{' ? 4 : 0;
}

void put_remark(struct writer *writer, const char *name, const char *doc)
{
    FILE *out = writer->block->body.stream;

    putc('\n', out);
    put_comment(writer->arena, out, writer->indent, "/*",
                doc ? arena_printf(writer->arena, "%s: %s", name, doc) : name);
}

/* `key` tells apart the things that may wish for one name. */
static const char *macro(struct writer *writer, const char *key, const char *wish,
                         const char *definition)
{
    const char *name = map_find_text(&writer->names, key);

    if (!name) {
        name = unique_name(&writer->namer, wish);
        map_add_text(writer->arena, &writer->names, key, name);
        PUSH(writer->arena, writer->macros, arena_printf(writer->arena, "%s%s", name, definition));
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
    const char *name = macro(writer, target->name, target->name, cell_definition(writer, target));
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

    return macro(writer, number, wish, number);
}

static const char *counter_macro(struct writer *writer, const char *name, uint64_t counters)
{
    return macro(writer, arena_printf(writer->arena, "on %s", name),
                 arena_printf(writer->arena, "ON_%s", name),
                 arena_printf(writer->arena, " UINT64_C(0x%llx)", (unsigned long long)counters));
}

const char *c_counters(struct writer *writer, uint64_t counters)
{
    const struct pmu *pmu = writer->pmu;
    const char *text = NULL;

    if (counters == all_counters(pmu))
        return counter_macro(writer, "any counter", counters);
    while (counters) {
        const struct counter *counter = &pmu->counters.items[evc_lowest_bit(counters)];
        uint64_t bank = 0;

        FOR_EACH (slice, pmu->banks)
            bank |= strcmp((*slice)->name, counter->bank->name) == 0 ? (*slice)->counters : 0;

        uint64_t part = bank & ~counters ? counters & (0 - counters) : bank;
        const char *name =
            counter_macro(writer, part == bank ? counter->bank->name : counter->name, part);
        text = text ? arena_printf(writer->arena, "%s | %s", text, name) : name;
        counters &= ~part;
    }
    return text ? text : "UINT64_C(0)";
}
