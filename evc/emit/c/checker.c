/* Prints a PMU's program as functions that read like the rules they came from. */
#include <string.h>

#include "emit/c/c.h"
#include "emit/c/code.h"
#include "layout/program.h"

/* What the code around the rules spells out, and so no macro may be called. */
static const char *const own_names[] = {
    "pmu",    "encoding",  "survey",      "counter", "counter_left", "route",
    "claims", "registers", "start_value", "values",  "present",      "TABLES",
    "word",   "counters",  "index",       "cells",   "runs",         "pairs",
    "routes", "needs",     "offers",      "refused",
};

/* An optimiser's time grows with the square of a function's size, so longer ones are cut up. */
enum {
    MOST_TERMS = 1000
};

static const char *c_write(struct writer *writer, const struct step *step)
{
    const char *cell = c_cell(writer, step->place);
    const char *value = c_value(writer, step->value);
    bool split = false;

    if (step->action == ACTION_CLAIM) {
        const char *verb = c_verb(writer, VERB_CLAIM);

        return arena_printf(writer->arena, "%s(%s, %s, %s)", verb, cell, value,
                            c_label(writer, step->label));
    }
    FOR_EACH (each, step->place->target->cells)
        split |= each->bits.runs.count > 1;
    return arena_printf(writer->arena, "%s(%s, %s)",
                        c_verb(writer, split ? VERB_SET_SPLIT : VERB_SET), cell, value);
}

static void put_on_counters(struct writer *writer, const struct step *step)
{
    const char *counters = c_counters(writer, step->bits);

    if (step->value)
        counters = arena_printf(writer->arena, strchr(counters, '|') ? "(%s) & %s" : "%s & %s",
                                counters, c_operand(writer, step->value));
    if (step->where) {
        put_line(writer,
                 strchr(counters, '|') ? "EVC_EACH_BIT (counter, survey->counters & (%s)) {"
                                       : "EVC_EACH_BIT (counter, survey->counters & %s) {",
                 counters);
        put_line(writer, "if (%s) {", c_test(writer, step->where));
        counters = "UINT64_C(1) << counter";
    }
    if (step->action == ACTION_PAIR) {
        put_line(writer, "survey->pairs |= %s;", counters);
    } else {
        const char *verb = c_verb(writer, VERB_RULE_OUT);

        put_line(writer, "%s(%s, %s);", verb, counters, c_label(writer, step->label));
    }
    if (step->where) {
        put_line(writer, "}");
        put_line(writer, "}");
    }
}

static void put_steps(struct writer *writer, step_list steps);

static void put_action(struct writer *writer, const struct step *step)
{
    switch (step->action) {
    case ACTION_BODY:
        put_steps(writer, step->body);
        break;
    case ACTION_RULE_OUT:
    case ACTION_PAIR:
        put_on_counters(writer, step);
        break;
    case ACTION_ROUTE:
        put_line(writer, "survey->routes |= 0x%x;", (unsigned)step->bits);
        break;
    case ACTION_NEED:
        put_line(writer, "survey->needs |= 0x%x;", (unsigned)step->bits);
        break;
    case ACTION_OFFER:
        put_line(writer, "survey->offers |= 0x%x;", (unsigned)step->bits);
        break;
    case ACTION_REFUSE:
        put_line(writer, "evc_rule_out_placement(claims, %s);", c_label(writer, step->label));
        put_line(writer, "return;");
        break;
    case ACTION_CLAIM:
    case ACTION_SET:
        put_line(writer, "%s;", c_write(writer, step));
        break;
    case ACTION_START:
        put_line(writer, "*start_value = %s;", c_value(writer, step->value));
        break;
    case ACTION_GIVE:
        put_line(writer, "values[%u] = %s;", (unsigned)step->bits, c_value(writer, step->value));
        put_line(writer, "present |= UINT32_C(1) << %u;", (unsigned)step->bits);
        break;
    }
}

static void put_steps(struct writer *writer, step_list steps)
{
    FOR_EACH (step, steps) {
        if (step->name)
            put_remark(writer, step->name, step->doc);
        if (step->when)
            put_line(writer, "if (%s) {", c_test(writer, step->when));
        put_action(writer, step);
        if (step->when)
            put_line(writer, "}");
    }
}

static size_t count_terms(const struct step *step)
{
    const struct expr *parts[] = {step->when, step->where, step->value};
    size_t terms = 1;

    for (size_t i = 0; i < COUNT_OF(parts); i++)
        terms += parts[i] ? parts[i]->size : 0;
    FOR_EACH (inner, step->body)
        terms += count_terms(inner);
    return terms;
}

/* Takes as many steps off the front as suit one function. Refusals share none with other steps. */
static step_list take_part(step_list *steps)
{
    step_list part = {.items = steps->items};

    for (size_t terms = 0; terms < MOST_TERMS && part.count < steps->count; part.count++) {
        if ((part.items[part.count].action == ACTION_REFUSE) !=
            (part.items->action == ACTION_REFUSE))
            break;
        terms += count_terms(&part.items[part.count]);
    }
    steps->items += part.count;
    steps->count -= part.count;
    return part;
}

static const struct signature {
    const char *name;
    const char *doc;
    const char *result;
    const char *parameters; /* After the PMU and the encoding */
    const char *arguments;  /* The same, for passing on to a part; NULL if it has no parts */
} signatures[FUNCTION_COUNT] = {
    {"survey", "Narrows the counters that an encoding may use, and notes its branches and needs.",
     "void", "struct evc_survey *EVC_RESTRICT survey", "survey"},
    {"claim", "Claims the register fields that two events can disagree about.", "void",
     "unsigned counter, uint32_t route, struct evc_claims *claims", "counter, route, claims"},
    {"write", "Writes the register fields of a placed event.", "void",
     "unsigned counter, uint32_t route, struct evc_register_state *registers, uint64_t "
     "*start_value",
     "counter, route, registers, start_value"},
    {"values", "Works out a placed event's values, and returns a bit for each that it has.",
     "uint32_t", "unsigned counter, const struct evc_register_state *registers, uint64_t *values",
     NULL},
};

static bool is_needed(const struct pmu *pmu, enum function function)
{
    return function == FUNCTION_SURVEY || function == FUNCTION_WRITE ||
           pmu->program->steps[function].count;
}

const char *put_checker_prototypes(FILE *out, struct arena *arena, const struct pmu *pmu)
{
    const char *list = NULL;

    putc('\n', out);
    for (enum function function = 0; function < FUNCTION_COUNT; function++) {
        const char *role = signatures[function].name;
        const char *name =
            is_needed(pmu, function) ? arena_printf(arena, "%s_%s", pmu->name, role) : "NULL";

        if (is_needed(pmu, function))
            fprintf(out, "static evc_%s_function %s;\n", role, name);
        list = list ? arena_printf(arena, "%s, %s", list, name) : name;
    }
    return list;
}

static void open_function(struct writer *writer, const struct signature *signature,
                          const char *storage, const char *name)
{
    put_line(
        writer,
        "%s %s %s(const struct evc_pmu *pmu, const struct evc_code *EVC_RESTRICT encoding, %s)",
        storage, signature->result, name, signature->parameters);
    put_line(writer, "{");
}

/* Writes the steps as functions of their own, and returns the statements that call them. */
static string_list put_parts(struct writer *writer, const struct signature *signature,
                             step_list steps)
{
    struct arena *arena = writer->arena;
    string_list calls = {0};

    writer->has_parts = true;
    for (unsigned number = 1; steps.count; number++) {
        step_list part = take_part(&steps);
        const char *name =
            arena_printf(arena, "evc_%s_%u_of_%s", signature->name, number, writer->pmu->name);

        putc('\n', writer->out);
        open_function(writer, signature, "EVC_CHECKER_PART", name);
        put_steps(writer, part);
        put_line(writer, "}");
        PUSH(arena, calls,
             arena_printf(arena, "%s(pmu, encoding, %s);", name, signature->arguments));
        if (part.items->action == ACTION_REFUSE)
            PUSH(arena, calls, "if (claims->refused) { return; }");
    }
    return calls;
}

static void put_function(struct writer *writer, enum function function)
{
    const struct signature *signature = &signatures[function];
    step_list steps = writer->pmu->program->steps[function];
    bool in_parts = signature->arguments && count_terms(&(struct step){.body = steps}) > MOST_TERMS;
    string_list calls = in_parts ? put_parts(writer, signature, steps) : (string_list){0};

    fprintf(writer->out, "\n/* %s */\n", signature->doc);
    open_function(writer, signature, "static",
                  arena_printf(writer->arena, "%s_%s", writer->pmu->name, signature->name));
    if (function == FUNCTION_VALUES)
        put_line(writer, "uint32_t present = 0;");
    FOR_EACH (call, calls)
        put_line(writer, "%s", *call);
    if (!in_parts)
        put_steps(writer, steps);
    if (function == FUNCTION_VALUES)
        put_line(writer, "return present;");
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
    for (enum function function = 0; function < FUNCTION_COUNT; function++)
        reserve_name(&writer.namer,
                     arena_printf(arena, "%s_%s", pmu->name, signatures[function].name));
    for (enum function function = 0; function < FUNCTION_COUNT; function++)
        if (is_needed(pmu, function))
            put_function(&writer, function);

    fputs("\nEVC_BEGIN_CHECKER\n", out);
    if (writer.has_parts)
        fputs("\n#ifdef __GNUC__\n#define EVC_CHECKER_PART __attribute__((__noinline__)) static\n"
              "#else\n#define EVC_CHECKER_PART static\n#endif\n",
              out);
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
