/* Prints a PMU's program as functions that read like the rules they came from. */
#include <string.h>

#include "emit/c/c.h"
#include "emit/c/code.h"
#include "layout/program.h"

/* What the code around the rules spells out, and so no macro may be called. */
static const char *const own_names[] = {
    "pmu",       "encoding",    "survey", "counter", "counter_left", "route", "claims",
    "registers", "start_value", "values", "present", "TABLES",       "word",  "counters",
    "index",     "cells",       "runs",   "pairs",   "routes",       "needs", "offers",
};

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
    bool rest_varies = expr_reads(trigger.rest, READS_COUNTER);
    bool also_varies = expr_reads(also, READS_COUNTER);
    const struct expr *inner =
        expr_both(writer->arena, rest_varies ? trigger.rest : NULL, also_varies ? also : NULL);
    bool opened = open_if(writer, expr_both(writer->arena, rest_varies ? NULL : trigger.rest,
                                            also_varies ? NULL : also));
    const char *counters = c_counters(writer, trigger.counters);

    if (inner) {
        put_line(writer,
                 strchr(counters, '|') ? "EVC_EACH_BIT (counter, survey->counters & (%s)) {"
                                       : "EVC_EACH_BIT (counter, survey->counters & %s) {",
                 counters);
        open_if(writer, inner);
        put_line(writer, "%sUINT64_C(1) << counter%s", before, after);
        put_line(writer, "}");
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
        const char *verb = arena_printf(writer->arena, "%s(", c_verb(writer, VERB_RULE_OUT));

        put_on_counters(writer, guard->trigger, fails, verb,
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

    const char *verb = c_verb(writer, as_claim ? VERB_CLAIM : split ? VERB_SET_SPLIT : VERB_SET);
    if (as_claim)
        put_line(writer, "%s(%s, %s, %s);", verb, cell, value,
                 c_label(writer, writer->pmu->program->rule_labels[rule->index]));
    else
        put_line(writer, "%s(%s, %s);", verb, cell, value);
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
        put_line(writer, "*start_value = %s;", c_value(writer, (*bank)->start));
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

static const struct function {
    const char *name;
    const char *doc;
    const char *result;
    const char *parameters; /* After the PMU and the encoding */
    void (*put_body)(struct writer *writer);
} functions[] = {
    {"survey", "Narrows the counters that an encoding may use, and notes its branches and needs.",
     "void", "struct evc_survey *EVC_RESTRICT survey", put_survey},
    {"claim", "Claims the register fields that two events can disagree about.", "void",
     "unsigned counter, uint32_t route, struct evc_claims *claims", put_claim},
    {"write", "Writes the register fields of a placed event.", "void",
     "unsigned counter, uint32_t route, struct evc_register_state *registers, uint64_t "
     "*start_value",
     put_writes},
    {"values", "Works out a placed event's values, and returns a bit for each that it has.",
     "uint32_t", "unsigned counter, const struct evc_register_state *registers, uint64_t *values",
     put_values},
};

static bool is_needed(const struct pmu *pmu, const struct function *function)
{
    return function->put_body == put_claim ? pmu->program->claims
                                           : function->put_body != put_values || pmu->values.count;
}

const char *put_checker_prototypes(FILE *out, struct arena *arena, const struct pmu *pmu)
{
    const char *list = NULL;

    putc('\n', out);
    for (const struct function *function = functions; function < functions + COUNT_OF(functions);
         function++) {
        const char *name = is_needed(pmu, function)
                               ? arena_printf(arena, "%s_%s", pmu->name, function->name)
                               : "NULL";

        if (is_needed(pmu, function))
            fprintf(out, "static evc_%s_function %s;\n", function->name, name);
        list = list ? arena_printf(arena, "%s, %s", list, name) : name;
    }
    return list;
}

static void put_function(struct writer *writer, const struct function *function)
{
    fprintf(writer->out, "\n/* %s */\n", function->doc);
    put_line(writer,
             "static %s %s_%s(const struct evc_pmu *pmu, const struct evc_code *EVC_RESTRICT "
             "encoding, %s)",
             function->result, writer->pmu->name, function->name, function->parameters);
    put_line(writer, "{");
    function->put_body(writer);
    put_line(writer, "}");
}

static void put_macros(FILE *out, const struct writer *writer)
{
    static const char *const headings[MACRO_KINDS] = {
        "What the rules read",
        "Named expressions",
        "Register fields",
        "Sets of counters",
        "Rules, by their places in the table of rules",
        "What rules do",
    };

    for (int kind = 0; kind < MACRO_KINDS; kind++) {
        if (writer->macros[kind].count)
            fprintf(out, "\n/* %s */\n", headings[kind]);
        FOR_EACH (macro, writer->macros[kind])
            put_macro(out, *macro);
    }
}

void put_checker(FILE *out, struct arena *arena, const struct pmu *pmu, bool shares_file)
{
    struct buffer code;
    struct writer writer = {
        .arena = arena, .pmu = pmu, .namer = {.arena = arena}, .out = open_buffer(&code)};

    for (size_t i = 0; i < COUNT_OF(own_names); i++)
        reserve_name(&writer.namer, own_names[i]);
    reserve_name(&writer.namer, arena_printf(arena, "%s_tables", pmu->name));
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        reserve_name(&writer.namer, arena_printf(arena, "%s_%s", pmu->name, functions[i].name));
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (is_needed(pmu, &functions[i]))
            put_function(&writer, &functions[i]);

    fputs("\nEVC_BEGIN_CHECKER\n", out);
    put_macros(out, &writer);
    fprintf(out, "%s\n", close_buffer(&code, arena));
    for (int kind = 0; shares_file && kind < MACRO_KINDS; kind++) {
        FOR_EACH (macro, writer.macros[kind]) {
            const char *name = *macro + strlen("#define ");

            fprintf(out, "#undef %.*s\n", (int)strcspn(name, "( "), name);
        }
    }
    fputs(shares_file ? "#undef TABLES\nEVC_END_CHECKER\n" : "EVC_END_CHECKER\n", out);
}
