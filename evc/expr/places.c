/* `REGISTER[i].FIELD[j]`, where a rule writes it or a value reads it. */
#include "expr/parser.h"
#include "load/read.h"

static const struct expr *parse_index(struct parser *parser)
{
    if (!accept_token(parser, TOKEN_OPEN_LIST))
        return NULL;

    const struct expr *index = parse_inner(parser);
    expect_token(parser, TOKEN_CLOSE_LIST, "']'");
    return index;
}

static void report_unknown_target(struct parser *parser, struct span span, const char *name)
{
    struct scope *scope = parser->scope;
    string_list known = {0};

    if (scope->targets_missing || diag_is_full(scope->diag))
        return;
    FOR_EACH (target, scope->pmu->targets)
        PUSH(parser->arena, known, (*target)->name);
    report(scope->diag, CHECK_UNKNOWN_NAME, span, "no register field is called '%.400s'%s", name,
           known.count ? what_would_fit(scope->diag, name, known.items, known.count)
                       : "; declare it under 'registers'");
}

static bool check_axis(struct parser *parser, struct span span, const char *name, struct axis axis,
                       const struct expr *index)
{
    if (axis.indexed == (index != NULL))
        return true;
    report(parser->scope->diag, CHECK_INDEX_RANGE, span,
           axis.indexed ? "'%s' is an array, so it needs an index, such as [n]"
                        : "'%s' is no array, so it takes no index",
           name);
    return false;
}

static const char *axis_text(struct arena *arena, struct axis axis)
{
    return axis.indexed ? arena_printf(arena, "[%u..%u]", axis.low, axis.high) : "";
}

static bool check_place(struct parser *parser, const struct place *place, struct span span)
{
    const struct target *target = place->target;

    if (!target->cells.count ||
        !check_axis(parser, span, target->reg_name, target->reg_axis, place->reg_index) ||
        !check_axis(parser, span, target->field_name, target->field_axis, place->field_index))
        return false;

    const struct pmu *pmu = parser->scope->pmu;
    if (expr_bounds(place_exists(parser->arena, place, 0),
                    &(struct knowledge){.pmu = pmu, .counters = all_counters(pmu)})
            .high)
        return true;

    report(parser->scope->diag, CHECK_INDEX_RANGE, span, "the index is outside %s%s.%s%s",
           target->reg_name, axis_text(parser->arena, target->reg_axis), target->field_name,
           axis_text(parser->arena, target->field_axis));
    note(parser->scope->diag, target->span, "it is declared here");
    return false;
}

void parse_place_here(struct parser *parser, struct place *place)
{
    const char *start = parser->token.start;
    const char *reg = take_name(parser, "a register");

    place->reg_index = parse_index(parser);
    expect_token(parser, TOKEN_DOT, "'.' and a field, as in REGISTER.FIELD");

    const char *end = parser->token.end;
    const char *name = arena_printf(parser->arena, "%s.%s", reg, take_name(parser, "a field"));
    place->field_index = parse_index(parser);
    place->target = map_find_text(&parser->scope->targets, name);
    if (parser->failed)
        return;

    /* Each use of an array goes through all its elements. */
    parser->bulk += place->target ? (size_t)axis_size(place->target->reg_axis) *
                                        axis_size(place->target->field_axis) / 64
                                  : 0;
    if (!place->target)
        report_unknown_target(parser, span_within(parser, start, end), name);
    if (!place->target || !check_place(parser, place, parser->text->span))
        give_up(parser);
}

/* A register field that does not exist reads as 0. */
const struct expr *parse_cell(struct parser *parser)
{
    struct expr cell = {.op = OP_CELL};
    const struct expr *indices[2];

    parse_place_here(parser, &cell.place);
    if (parser->failed)
        return give_up(parser);
    cell.operands.items = indices;
    if (cell.place.reg_index)
        indices[cell.operands.count++] = cell.place.reg_index;
    if (cell.place.field_index)
        indices[cell.operands.count++] = cell.place.field_index;

    const struct expr *value = expr_make(parser->arena, cell);
    const struct expr *exists = place_exists(parser->arena, &cell.place, 0);
    return exists && exists->reads
               ? expr_choice(parser->arena, exists, value, expr_number(parser->arena, 0))
               : value;
}
