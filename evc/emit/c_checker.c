/* Prints a PMU's program as functions that read like the rules they came from. */
#include <string.h>

#include "emit/c.h"
#include "emit/c_code.h"
#include "layout/program.h"

/* The vocabulary of a checker. Each is defined where it is used. */
static const char *const verbs[] = {
    "HAS(counters, counter) ((counters) >> (counter) & 1)",
    "BRANCH(mask, shift) ((uint64_t)(route & (mask)) >> (shift))",
    "RULE_OUT(counters, rule) evc_rule_out(survey, counters, rule)",
    "CLAIM(cell, value, rule) evc_claim_cell(claims, cell, value, rule)",
    "SET(cell, value) evc_write_cell(registers, cell, value)",
    "SET_SPLIT(cell, value) evc_write_split_cell(registers, cell, value, TABLES.runs)",
    "READ(cell) evc_read_cell(registers, cell, TABLES.runs)",
};

/* The names that the generated code around the rules relies on. */
static const char *const own_names[] = {
    "pmu",   "code",   "survey",  "counter", "counter_left", "route", "claims", "registers",
    "start", "values", "present", "TABLES",  "TABLE",        "TEXT",  "i",      "j",
};

static int macro_name_length(const char *definition)
{
    return (int)strcspn(definition, "( ");
}

/* Opens `if (condition) {` unless there is no condition. */
static bool open_if(struct writer *writer, const struct expr *condition)
{
    if (condition)
        put_line(writer, "if (%s) {", c_test(writer, condition));
    return condition != NULL;
}

static void close_if(struct writer *writer, bool opened)
{
    if (opened)
        put_line(writer, "}");
}

/* Writes `before COUNTERS after` for those of the counters on which both conditions hold. */
static void put_on_counters(struct writer *writer, struct trigger trigger, const struct expr *also,
                            const char *before, const char *after)
{
    bool rest_varies = trigger.rest && trigger.rest->reads & READS_COUNTER;
    bool also_varies = also && also->reads & READS_COUNTER;
    const struct expr *inner =
        expr_both(writer->arena, rest_varies ? trigger.rest : NULL, also_varies ? also : NULL);
    bool opened = open_if(writer, expr_both(writer->arena, rest_varies ? NULL : trigger.rest,
                                            also_varies ? NULL : also));
    const char *counters = c_counters(writer, trigger.counters);

    if (inner) {
        struct block loop;

        put_line(writer,
                 strchr(counters, '|') ? "EVC_EACH_BIT (counter, survey->counters & (%s)) {"
                                       : "EVC_EACH_BIT (counter, survey->counters & %s) {",
                 counters);
        open_block(writer, &loop);
        open_if(writer, inner);
        put_line(writer, "%sUINT64_C(1) << counter%s", before, after);
        put_line(writer, "}");
        close_block(writer, loop.outer->body.stream);
        put_line(writer, "}");
    } else {
        put_line(writer, "%s%s%s", before, counters, after);
    }
    close_if(writer, opened);
}

/* Quotes the guard's rule, and returns the condition under which the guard fails. */
static const struct expr *introduce_guard(struct writer *writer, const struct guard *guard)
{
    const struct label *label = &writer->pmu->program->labels.items[guard->label];

    put_remark(writer, label->name, label->doc);
    return guard->holds ? expr_unary(writer->arena, OP_NOT, guard->holds) : NULL;
}

static void put_demands(struct writer *writer, const struct rule *rule)
{
    put_remark(writer, rule->name, rule->doc);

    bool opened = open_if(writer, rule->when);
    if (rule->route_mask)
        put_line(writer, "survey->routes |= 0x%x;", rule->route_mask);
    if (rule->needs)
        put_line(writer, "survey->needs |= 0x%x;", 1U << rule->needs_bit);
    close_if(writer, opened);
    if (open_if(writer, rule->needs)) {
        put_line(writer, "survey->offers |= 0x%x;", 1U << rule->needs_bit);
        put_line(writer, "}");
    }
}

static void put_survey(struct writer *writer)
{
    const struct program *program = writer->pmu->program;

    FOR_EACH (guard, program->guards) {
        const struct expr *fails = introduce_guard(writer, guard);

        put_on_counters(writer, guard->trigger, fails, "RULE_OUT(",
                        arena_printf(writer->arena, ", %s);", c_label(writer, guard->label)));
    }
    FOR_EACH (pairing, program->pairings) {
        if (pairing->trigger.counters) {
            put_remark(writer, pairing->rule->name, pairing->rule->doc);
            put_on_counters(writer, pairing->trigger, NULL, "survey->pairs |= ", ";");
        }
    }
    FOR_EACH (rule, writer->pmu->rules)
        if (rule->route_mask || rule->needs)
            put_demands(writer, rule);
}

static const struct expr *on_counters(struct writer *writer, uint64_t counters)
{
    return counters == all_counters(writer->pmu)
               ? NULL
               : expr_make(writer->arena, (struct expr){.op = OP_COUNTERS, .number = counters});
}

static void put_write(struct writer *writer, const struct rule *rule, const struct write *write,
                      bool as_claim)
{
    const char *cell = c_cell(writer, &write->place);
    const char *value = c_value(writer, write->value);
    bool split = false;

    FOR_EACH (each, write->place.target->cells)
        split |= each->bits.runs.count > 1;
    if (as_claim)
        put_line(writer, "CLAIM(%s, %s, %s);", cell, value,
                 c_label(writer, writer->pmu->program->rule_labels[rule->index]));
    else
        put_line(writer, "%s(%s, %s);", split ? "SET_SPLIT" : "SET", cell, value);
}

/* A rule's writes: all of them, or only the claims. */
static void put_rule(struct writer *writer, const struct rule *rule, bool as_claims)
{
    bool introduced = false;
    int branch = -1;

    FOR_EACH (write, rule->writes) {
        if (as_claims && !write->place.target->claimed)
            continue;
        if (!introduced) {
            put_remark(writer, rule->name, rule->doc);
            open_if(writer, rule->when);
            introduced = true;
        }
        if (rule->route_mask && write->branch != branch) {
            const struct expr *taken =
                expr_make(writer->arena, (struct expr){.op = OP_BRANCH, .rule = rule});

            put_line(writer, "%sif (%s == %d) {", branch < 0 ? "" : "} else ",
                     c_value(writer, taken), write->branch);
            branch = write->branch;
        }
        put_write(writer, rule, write, as_claims);
    }
    close_if(writer, branch >= 0);
    close_if(writer, introduced && rule->when);
}

static void put_claim(struct writer *writer)
{
    FOR_EACH (guard, writer->pmu->program->route_guards) {
        const struct expr *fails =
            expr_both(writer->arena, guard->trigger.rest, introduce_guard(writer, guard));
        bool opened = open_if(
            writer, expr_both(writer->arena, on_counters(writer, guard->trigger.counters), fails));

        put_line(writer, "evc_rule_out_placement(claims, %s);", c_label(writer, guard->label));
        put_line(writer, "return;");
        close_if(writer, opened);
    }
    FOR_EACH (rule, writer->pmu->rules)
        put_rule(writer, rule, true);
}

static void put_writes(struct writer *writer)
{
    FOR_EACH (bank, writer->pmu->banks) {
        if (!(*bank)->start)
            continue;
        put_remark(writer, (*bank)->name, "the start value");

        bool opened = open_if(writer, on_counters(writer, (*bank)->counters));
        put_line(writer, "*start = %s;", c_value(writer, (*bank)->start));
        close_if(writer, opened);
    }
    FOR_EACH (rule, writer->pmu->rules)
        put_rule(writer, rule, false);
}

static void put_values(struct writer *writer)
{
    size_t index = 0;

    put_line(writer, "uint32_t present = 0;");
    FOR_EACH (value, writer->pmu->values) {
        put_remark(writer, value->name, value->doc);

        bool opened = open_if(writer, value->when);
        put_line(writer, "values[%zu] = %s;", index, c_value(writer, value->value));
        put_line(writer, "present |= UINT32_C(1) << %zu;", index++);
        close_if(writer, opened);
    }
    put_line(writer, "return present;");
}

struct function {
    const char *name;
    const char *doc;
    const char *result;
    const char *parameters; /* After the PMU and the code */
    const char *optional;   /* Those of them that some descriptions have no use for */
    void (*put_body)(struct writer *writer);
};

static const struct function survey = {
    "survey",
    "Narrows the counters that an encoding may use, and notes its branches and needs.",
    "void",
    "struct evc_survey *survey",
    ", (void)survey",
    put_survey,
};
static const struct function claim = {
    "claim",
    "Claims the register fields that two events can disagree about.",
    "void",
    "unsigned counter, uint32_t route, struct evc_claims *claims",
    ", (void)counter, (void)route",
    put_claim,
};
static const struct function write = {
    "write",
    "Writes the register fields of a placed event.",
    "void",
    "unsigned counter, uint32_t route, struct evc_register_state *registers, uint64_t *start",
    ", (void)counter, (void)route, (void)registers, (void)start",
    put_writes,
};
static const struct function values = {
    "values",
    "Works out a placed event's values, and returns a bit for each that it has.",
    "uint32_t",
    "unsigned counter, const struct evc_register_state *registers, uint64_t *values",
    ", (void)counter, (void)registers",
    put_values,
};

static void put_function(struct writer *writer, FILE *out, const struct function *function)
{
    struct block body;

    fprintf(out,
            "\n/* %s */\nstatic %s %s_%s(const struct evc_pmu *pmu, const struct evc_code *code,\n "
            "       %s)\n{\n",
            function->doc, function->result, writer->pmu->name, function->name,
            function->parameters);
    writer->indent = 4;
    open_block(writer, &body);
    put_line(writer, "(void)pmu, (void)code%s;", function->optional);
    function->put_body(writer);
    close_block(writer, out);
    fputs("}\n", out);
}

static void put_functions(struct writer *writer, FILE *out)
{
    put_function(writer, out, &survey);
    if (writer->pmu->program->claims)
        put_function(writer, out, &claim);
    put_function(writer, out, &write);
    if (writer->pmu->values.count)
        put_function(writer, out, &values);
}

void put_checker(FILE *out, struct arena *arena, const struct pmu *pmu)
{
    struct writer writer = {.arena = arena, .pmu = pmu, .namer = {arena}};
    struct buffer buffer;

    for (size_t i = 0; i < COUNT_OF(own_names); i++)
        reserve_name(&writer.namer, own_names[i]);
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        reserve_name(&writer.namer,
                     arena_strndup(arena, verbs[i], (size_t)macro_name_length(verbs[i])));
    reserve_name(&writer.namer, arena_printf(arena, "%s_tables", pmu->name));
    put_functions(&writer, open_buffer(&buffer));

    const char *functions = close_buffer(&buffer, arena);
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (strstr(functions,
                   arena_strndup(arena, verbs[i], (size_t)macro_name_length(verbs[i]) + 1)))
            PUSH(arena, writer.macros, verbs[i]);
    sort_strings(writer.macros);

    fputs("\n/* The checker's names for counters, register fields and rules. */\n", out);
    FOR_EACH (macro, writer.macros)
        fprintf(out, "#define %s\n", *macro);
    fprintf(out, "%s\n", functions);
    FOR_EACH (macro, writer.macros)
        fprintf(out, "#undef %.*s\n", macro_name_length(*macro), *macro);
}
