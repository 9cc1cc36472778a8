/* Turns a vendor's calculation into one of evc's formulas. */
#include <stdlib.h>
#include <string.h>

#include "import/write/metrics.h"

/* Within the language's limits. */
enum {
    MOST_LEVELS = 120,
    MOST_TERMS = 100000,
    MOST_BYTES = 256 << 10
};

/* One formula, while its names are looked up. */
struct lookup {
    struct translator *translator;
    const struct translation *self; /* Whose name is that of an event here, or NULL */
    const char *fault;
    unsigned depth; /* Of the deepest metric that it uses */
    size_t size;    /* Of all that it uses */
};

struct translation *translation_named(const struct translator *translator, const char *name)
{
    return map_find_text(&translator->by_name, lower_case(translator->arena, name));
}

/* To a vendor's formula, another metric is what it was before its scale. */
static const struct calculation *use_metric(struct lookup *lookup, struct translation *used)
{
    struct arena *arena = lookup->translator->arena;
    const struct calculation *name = calc_leaf(arena, CALC_NAME, used->metric.name);
    const char *fault = NULL;

    translate_value(lookup->translator, used);
    if (used->state != FINISHED)
        fault = "it is worked out from itself, or through too many others";
    else if (used->fault)
        fault = arena_printf(arena, "it uses %s, which is left out", used->metric.name);
    else if (!is_usable_in_formulas(used->metric.name))
        fault = arena_printf(arena, "a formula cannot hold the name %s", used->metric.name);
    if (fault)
        return calc_leaf(arena, CALC_LACKING, fault);
    lookup->depth = used->depth > lookup->depth ? used->depth : lookup->depth;
    lookup->size += used->size;
    return used->metric.scale == 1
               ? name
               : calc_operator(arena, name, "/", calc_number(arena, used->metric.scale));
}

/* `share / 100 > 0.2` reads better as `share > 20`. */
static void tidy_comparison(struct arena *arena, struct calculation *comparison)
{
    const struct calculation *left = comparison->parts[0];

    if ((is_operator(comparison, "<") || is_operator(comparison, ">")) && is_operator(left, "/") &&
        left->parts[0]->kind == CALC_NAME && left->parts[1]->number == 100 &&
        comparison->parts[1]->kind == CALC_NUMBER && comparison->parts[1]->number <= 100) {
        const char *percent = arena_printf(arena, "%.15g", 100 * comparison->parts[1]->number);

        comparison->parts[0] = left->parts[0];
        comparison->parts[1] = calc_number(arena, strtod(percent, NULL));
    }
}

static const struct calculation *looked_up(struct lookup *lookup, const struct calculation *part)
{
    struct translator *translator = lookup->translator;
    struct translation *used =
        part->kind == CALC_NAME ? translation_named(translator, part->text) : NULL;

    if (used && used != lookup->self) {
        part = use_metric(lookup, used);
    } else if (part->kind == CALC_NAME || part->kind == CALC_EVENT) {
        part = find_operand(translator, part->text);
    } else if (part->parts[0]) {
        struct calculation copy = *part;

        for (size_t i = 0; i < CALC_PARTS && part->parts[i] && !lookup->fault; i++)
            copy.parts[i] = looked_up(lookup, part->parts[i]);
        tidy_comparison(translator->arena, &copy);
        part = new_calculation(translator->arena, copy);
    }
    if (part->kind == CALC_LACKING && !lookup->fault)
        lookup->fault = part->text;
    return part;
}

/* Returns NULL with a fault in the lookup. Its `depth` and `size` become those of the whole. */
static const char *formula_text(struct lookup *lookup, const struct calculation *calculation)
{
    const struct calculation *whole = looked_up(lookup, calculation);

    if (lookup->fault)
        return NULL;
    lookup->depth += whole->depth;
    lookup->size += whole->size;

    const char *formula = calculation_text(lookup->translator->arena, whole);
    if (lookup->depth > MOST_LEVELS || lookup->size > MOST_TERMS || strlen(formula) >= MOST_BYTES)
        lookup->fault = "with the metrics that it uses, it is larger than a formula may be";
    return lookup->fault ? NULL : formula;
}

void translate_value(struct translator *translator, struct translation *translation)
{
    struct arena *arena = translator->arena;
    const struct vendor_metric *metric = &translation->metric;
    struct lookup lookup = {translator, .self = translation};

    if (translation->state != UNSEEN || translator->nesting > MOST_LEVELS / 2)
        return;
    translation->state = UNDER_WAY;
    translator->nesting++;
    if (!translation->fault) {
        translation->value = formula_text(
            &lookup, metric->scale == 1 ? metric->value
                                        : calc_operator(arena, metric->value, "*",
                                                        calc_number(arena, metric->scale)));
        translation->fault = lookup.fault;
        translation->depth = lookup.depth;
        translation->size = lookup.size;
    }
    translator->nesting--;
    translation->state = FINISHED;
}

const char *translate_notable(struct translator *translator, const struct translation *translation,
                              const char **fault)
{
    struct lookup lookup = {.translator = translator};
    const char *text = formula_text(&lookup, translation->metric.notable);

    *fault = lookup.fault;
    return text;
}
