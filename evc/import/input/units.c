/* Sorts records into models and units, and gives those the ids of the map file. */
#include <ctype.h>
#include <string.h>

#include "import/input/input.h"
#include "resolve/resolve.h"

enum {
    MOST_STATED_COUNTERS = 31
};

void start_model(struct input *input, const char *source, const char *name, bool spans_files)
{
    struct reading *reading = input->reading;
    struct model *model = NEW(reading->arena, struct model);

    model->name = lower_identifier(reading->arena, name);
    if (!isalpha((unsigned char)*model->name) || names_runtime_header(model->name))
        model->name = arena_printf(reading->arena, "pmu_%s", model->name);
    model->source = catalog_get(reading->catalog, "sources", source);

    /* `input->model` is that of the folder's last file. */
    if (spans_files && input->model && input->model->source == model->source &&
        strcmp(input->model->name, model->name) == 0)
        return;
    PUSH(reading->arena, reading->models, model);
    input->model = model;
}

static struct unit *find_unit(struct input *input, const char *name)
{
    struct arena *arena = input->reading->arena;

    FOR_EACH (known, input->model->units)
        if (strcmp((*known)->name, name) == 0)
            return *known;

    struct unit *unit = NEW(arena, struct unit);
    unit->model = input->model;
    unit->name = arena_strdup(arena, name);
    PUSH(arena, input->model->units, unit);
    return unit;
}

static bool add_origin(struct input *input, struct unit *unit)
{
    FOR_EACH (known, unit->origins)
        if (strcmp(known->name, input->origin.name) == 0)
            return false;
    PUSH(input->reading->arena, unit->origins, input->origin);
    return true;
}

struct unit *unit_named(struct input *input, const char *name)
{
    struct unit *unit = find_unit(input, name);

    add_origin(input, unit);
    return unit;
}

static void take_ids(struct input *input, struct unit *unit)
{
    struct reading *reading = input->reading;
    const struct tree *tree = input->folder->tree;
    const char *core_type = text_of(catalog_match(reading->catalog, "core_types", unit->name));

    if (tree && tree->map_file && is_core(unit) && !next_row(input, NULL))
        unit->lacks_ids = arena_printf(reading->arena, "no row of %s has a path that ends in %s",
                                       tree->map_file, input->origin.name);
    for (const struct map_row *row = NULL; (row = next_row(input, row));) {
        if (!row->understood)
            report(reading->diag, CHECK_IMPORT, row->span,
                   "evc cannot list the processors that this id matches; add them to 'detect' in "
                   "the files of %s",
                   input->model->name);
        FOR_EACH (each, row->ids) {
            struct cpu_id id = *each;

            if (!id.details[0].key && parse_numbers(core_type, &id.details[0].value, 1))
                id.details[0].key = "core_type";
            PUSH(reading->arena, unit->ids, id);
        }
    }
}

const char *unit_in(struct input *input, const struct node *json)
{
    const struct node *key = json_get(json, "Unit");
    const char *text = json_is_blank(key) ? NULL : json_prose(input->scratch, key);

    if (!text)
        return NULL;

    const struct catalog *catalog = input->reading->catalog;
    const struct node *known = catalog_match(catalog, "units", text);
    const char *name = lower_identifier(input->scratch, text);

    if (known)
        return known->text;
    return matches_any(node_get(catalog->root, "own_names"), name)
               ? name
               : arena_printf(input->scratch, "uncore_%s", name);
}

struct unit *unit_of(struct input *input, const struct node *json, const char *core)
{
    const char *name = unit_in(input, json);
    struct unit *unit = find_unit(input, name ? name : core);

    if (add_origin(input, unit))
        take_ids(input, unit);
    return unit;
}

void state_counters(struct input *input, struct unit *unit, const struct node *figure)
{
    uint64_t count;

    if (parse_numbers(text_of(figure), &count, 1) && count <= MOST_STATED_COUNTERS)
        unit->stated_counters = (unsigned)count;
    else if (figure)
        report(input->reading->diag, CHECK_IMPORT, figure->span,
               "this is passed over; a number of counters is at most %d", MOST_STATED_COUNTERS);
}
