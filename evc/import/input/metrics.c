/* What the readers of metrics share. */
#include <string.h>

#include "import/input/input.h"

/* In the catalog's formulas, a name with `::` is an event, and any other a constant. */
static const struct calculation *catalog_operand(const struct dialect *dialect,
                                                 const char *function, const char *name)
{
    (void)function;
    return calc_leaf(dialect->arena, strstr(name, "::") ? CALC_EVENT : CALC_CONSTANT, name);
}

const struct calculation *known_operand(const struct reading *reading, const char *name)
{
    const struct node *meaning = json_get(node_get(reading->catalog->root, "operands"), name);

    return meaning
               ? read_vendor_formula(&(struct dialect){reading->arena, .operand = catalog_operand},
                                     meaning->text)
               : NULL;
}

const struct calculation *lacking(struct arena *arena, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    const char *reason = arena_vprintf(arena, format, args);
    va_end(args);
    return calc_leaf(arena, CALC_LACKING, reason);
}

/* A name is typed as one word. */
static const char *without_spaces(struct arena *arena, const char *name)
{
    char *word = name ? arena_strdup(arena, name) : NULL;

    for (char *space = word; space && (space = strchr(space, ' '));)
        memmove(space, space + 1, strlen(space));
    return word;
}

struct vendor_metric *add_metric(struct input *input, const char *unit, const struct node *name,
                                 const struct node *at)
{
    struct arena *arena = input->reading->arena;
    struct vendor_metric *metric = NEW(arena, struct vendor_metric);

    *metric = (struct vendor_metric){
        without_spaces(arena, json_prose(arena, name)), name ? name->span : at->span,
        .unit = unit ? arena_strdup(arena, unit) : NULL, .origin = input->origin, .scale = 1};
    PUSH(arena, input->model->metrics, metric);
    return metric;
}

const struct calculation *formula_in(const struct dialect *dialect, const struct node *node)
{
    const char *text = json_prose(dialect->arena, node);

    return text ? read_vendor_formula(dialect, text) : NULL;
}

void add_groups(struct arena *arena, struct vendor_metric *metric, const struct node *names)
{
    char *rest = text_of(names) ? arena_strdup(arena, names->text) : NULL;

    for (char *name; (name = strsep(&rest, ";"));) {
        size_t length = 0;

        /* A group's name is typed as one word. */
        for (const char *at = name; *at; at++)
            if (strchr(NAME_CHARACTERS, *at))
                name[length++] = *at;
            else if (length && strpbrk(at, NAME_CHARACTERS) == at + 1)
                name[length++] = '_';
        name[length] = '\0';
        if (length)
            add_once(arena, &metric->groups, name);
    }
}

const char *unit_of_measure(const struct reading *reading, const char *text)
{
    const struct node *known = catalog_match(reading->catalog, "measures", text);

    return known ? known->text : text;
}
