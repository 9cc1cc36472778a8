#include "import/perf/perf.h"

#include <string.h>

#include "io/output.h"

static void index_standard_events(struct reading *reading, struct map *events, const char *path)
{
    struct node_list records = node_items(load_json(reading->arena, reading->diag, path));

    FOR_EACH (record, records) {
        const char *name = text_of(json_get(record, "EventName"));

        if (name || (name = text_of(json_get(record, "MetricName"))))
            map_add_text(reading->arena, events, lower_case(reading->arena, name), record);
    }
}

/* The files beside an architecture's models hold the events that those name with ArchStdEvent. */
static const struct node *standard_event(struct input *input, const char *name)
{
    struct tree *tree = input->folder->tree;

    if (!tree || !name)
        return NULL;
    if (!tree->own_events) {
        string_list paths = list_folder(input->reading, tree->path, true);

        tree->own_events = NEW(input->reading->arena, struct map);
        FOR_EACH (path, paths)
            if (is_json(*path))
                index_standard_events(input->reading, tree->own_events, *path);
    }
    return map_find_text(tree->own_events, lower_case(input->scratch, name));
}

/* A filter is terms such as `filter_opc=0x180,filter_nc=1`. */
static void read_filter(struct record_reader *reader)
{
    const struct node *filter = reader->value[KEY_FILTER];
    char *rest = json_is_zero(filter) ? NULL : arena_strdup(reader->input->scratch, filter->text);

    if (!json_is_zero(reader->value[KEY_FILTER_VALUE]))
        refuse(reader, reader->value[KEY_FILTER_VALUE], "perf's files give this under Filter");
    for (char *term; (term = strsep(&rest, ","));) {
        const char *name = strsep(&term, "=");
        uint64_t value = 1;

        if (term && !parse_numbers(term, &value, 1))
            refuse(reader, filter, "the term '%s' should have a number as its value", name);
        add_term(reader, filter, name + strspn(name, " "), value);
    }
}

static bool is_metric(const struct node *json)
{
    return json_get(json, "MetricName") || json_get(json, "MetricExpr");
}

static void read_record(struct input *input, const struct node *json)
{
    const struct node *standard_name = json_get(json, "ArchStdEvent");
    const struct node *standard = standard_event(input, text_of(standard_name));
    struct record_reader reader = {.input = input};

    if (is_metric(json) || is_metric(standard)) {
        read_perf_metric(input, json, standard);
        if (!json_get(json, "EventName"))
            return;
    }
    if (json_get(json, "CountersNumGeneric")) {
        state_counters(input, unit_of(input, json, "cpu"), json_get(json, "CountersNumGeneric"));
        return;
    }
    if (standard_name && !standard) {
        reader.record.name = json_prose(input->reading->arena, standard_name);
        refuse(&reader, standard_name,
               "no file in its architecture's folder, beside mapfile.csv, defines it");
    }
    input->model->is_exported |= matches(OUTPUT_MARK "*", text_of(json_get(json, "Generator")));
    json = amended(&reader, json);
    if (standard)
        read_keys(&reader, amended(&reader, standard), true);
    read_keys(&reader, json, !standard);
    read_filter(&reader);
    finish_record(&reader, json,
                  unit_of(input, json_get(json, "Unit") || !standard ? json : standard, "cpu"));
}

static const char *vendor_of(const struct input *input)
{
    const struct reading *reading = input->reading;
    struct entry_list vendors = node_entries(node_get(reading->catalog->root, "vendors"));
    const struct map_row *row = next_row(input, NULL);

    if (reading->vendor)
        return reading->vendor;
    if (row && row->vendor)
        return row->vendor;
    FOR_EACH (vendor, vendors) {
        struct node_list keys = node_items(node_get(&vendor->value, "keys"));

        if (matches_any(node_get(&vendor->value, "models"), input->model->name))
            return vendor->key.text;
        FOR_EACH (key, keys)
            if (json_lists_key(input->root, key->text))
                return vendor->key.text;
    }
    return NULL;
}

static bool holds_events_of_model(const struct input *input)
{
    static const char *const keys[] = {"EventName",    "EventCode",  "ConfigCode",
                                       "ArchStdEvent", "MetricExpr", "CountersNumGeneric"};
    const struct tree *tree = input->folder->tree;

    if (tree && tree->has_models_below && strcmp(tree->path, input->folder->path) == 0)
        return false;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (json_lists_key(input->root, keys[i]))
            return true;
    return false;
}

bool read_perf(struct input *input)
{
    struct node_list records = node_items(input->root);
    const struct tree *tree = input->folder->tree;
    const char *path = input->folder->path;

    if (!holds_events_of_model(input))
        return false;

    /* The units of a system on a chip lie one folder further down. */
    input->origin = (struct origin){
        .name = last_part(matches("*/sys", path) ? folder_of(input->reading->arena, path) : path)};

    const struct map_row *row = next_row(input, NULL);
    input->origin.version =
        input->reading->release || !row ? input->reading->release : row->version;
    start_model(input, "perf", input->origin.name, true);

    const char *vendor = vendor_of(input);
    if (vendor || !input->model->vendor)
        input->model->vendor = vendor || !tree ? vendor : tree->vendor;
    FOR_EACH (json, records)
        read_record(input, json);
    return true;
}
