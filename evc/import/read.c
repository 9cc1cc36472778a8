/* Tells the three formats apart, and sorts their records into models and units. */
#include <ctype.h>
#include <string.h>

#include "import/importer.h"
#include "resolve/resolve.h"

enum {
    SMALL_CORE = 0x20,
    LARGE_CORE = 0x40
};

/* One file, while it is read. */
struct reader {
    struct importer *importer;
    const struct folder *folder;
    const char *name;
    const struct node *root;
    struct model *model;
    struct arena *arena; /* The model's */

    const char *origin;    /* What the map file calls it */
    const char *core_unit; /* For records that name none */
    const char *last_text; /* Of the last Unit key, and its unit */
    struct unit *last_unit;
};

static const char *model_name(struct arena *arena, const char *text, size_t length)
{
    const char *name = lower_identifier(arena, arena_strndup(arena, text, length));

    return isalpha((unsigned char)*name) && !names_runtime_header(name)
               ? name
               : arena_printf(arena, "pmu_%s", name);
}

static struct map_row *next_row(const struct reader *reader, struct map_row *row)
{
    const struct tree *tree = reader->folder->tree;

    if (!tree || !tree->rows.count)
        return NULL;
    for (row = row ? row + 1 : tree->rows.items; row < tree->rows.items + tree->rows.count; row++)
        if (strcasecmp(row->name, reader->origin) == 0)
            return row;
    return NULL;
}

static void take_ids(const struct reader *reader, struct unit *unit)
{
    /* perf's map file leaves the core type to the unit. */
    unsigned core_type = reader->model->format != FORMAT_PERF || !matches("cpu_*", unit->perf_name)
                             ? 0
                         : matches("cpu_core", unit->perf_name) ? LARGE_CORE
                                                                : SMALL_CORE;
    const struct tree *tree = reader->folder->tree;

    if (tree && tree->has_map_file && reader->model->format != FORMAT_ARM && is_core(unit) &&
        !next_row(reader, NULL)) {
        show_progress(reader->importer, "");
        printf("No row of mapfile.csv has a path for %s in its third column, so it gets no ids\n",
               reader->model->name);
    }
    for (struct map_row *row = NULL; (row = next_row(reader, row));) {
        if (!row->understood)
            report(reader->importer->diag, CHECK_IMPORT, row->span,
                   "evc cannot list the processors that this id matches; add them to 'detect' in "
                   "the files of %s",
                   reader->model->name);
        FOR_EACH (id, row->ids) {
            PUSH(reader->arena, unit->ids, *id);
            unit->ids.items[unit->ids.count - 1].core_type |= core_type;
        }
    }
}

static struct unit *unit_named(struct reader *reader, const char *perf_name)
{
    struct unit *unit = NULL;

    FOR_EACH (known, reader->model->units)
        if (strcmp((*known)->perf_name, perf_name) == 0)
            unit = *known;
    if (!unit) {
        unit = NEW(reader->arena, struct unit);
        unit->perf_name = perf_name;
        PUSH(reader->arena, reader->model->units, unit);
    }
    if (!unit->origins.count ||
        strcmp(unit->origins.items[unit->origins.count - 1], reader->origin) != 0) {
        PUSH(reader->arena, unit->origins, reader->origin);
        take_ids(reader, unit);
    }
    return unit;
}

static struct unit *unit_of(struct reader *reader, const struct node *record)
{
    const struct node *key = node_get(record, "Unit");
    const char *text = json_is_blank(key) ? NULL : json_prose(reader->arena, key);

    if (!text)
        return unit_named(reader, reader->core_unit);
    if (node_is(node_get(record, "CounterType"), "FREERUN"))
        text = arena_printf(reader->arena, "%s_free_running", text);
    if (!reader->last_text || strcmp(text, reader->last_text) != 0) {
        reader->last_text = text;
        reader->last_unit =
            unit_named(reader, catalog_unit(&reader->importer->catalog, reader->arena, text));
    }
    return reader->last_unit;
}

static void state_counters(struct reader *reader, struct unit *unit, const struct node *figure)
{
    uint64_t count;

    if (parse_numbers(json_text(figure), &count, 1) && count < FIRST_FIXED)
        unit->stated_counters = (unsigned)count;
    else if (figure)
        report(reader->importer->diag, CHECK_IMPORT, figure->span,
               "this is passed over; a number of counters is below %d", FIRST_FIXED);
}

static bool is_metric(const struct node *record)
{
    return node_get(record, "MetricName") || node_get(record, "MetricExpr");
}

static void read_records(struct reader *reader, const struct node *list)
{
    struct importer *importer = reader->importer;
    struct node_list records = node_items(list);

    FOR_EACH (json, records) {
        const char *standard_name = json_text(node_get(json, "ArchStdEvent"));
        struct record record = {json,
                                standard_event(importer, reader->folder->tree, standard_name)};
        const struct node *counters = node_get(json, "CountersNumGeneric");

        if (!node_get(json, "EventName") && (is_metric(json) || is_metric(record.standard))) {
            importer->count.metrics++;
        } else if (counters) {
            state_counters(reader, unit_of(reader, json), counters);
        } else {
            struct unit *unit = unit_of(
                reader, node_get(json, "Unit") || !record.standard ? json : record.standard);

            PUSH(reader->arena, unit->records, record);
            importer->count.events++;
        }
    }
}

static const char *perf_vendor(const struct reader *reader)
{
    const struct tree *tree = reader->folder->tree;
    const struct map_row *row = next_row(reader, NULL);
    const char *known = catalog_vendor(&reader->importer->catalog, reader->model->name);
    struct node_list records = node_items(reader->root);

    if (row && row->vendor)
        return row->vendor;
    if (known)
        return known;
    if (matches("amd*", reader->model->name))
        return "amd";
    FOR_EACH (record, records)
        if (node_get(record, "SampleAfterValue") || node_get(record, "MSRIndex"))
            return "intel"; /* No other vendor has these keys */
    return tree ? tree->vendor : NULL;
}

static void read_perf(struct reader *reader)
{
    struct model *model = reader->model;
    const char *path = reader->folder->path;

    /* The units of a system on a chip lie one folder further down. */
    reader->origin = last_part(matches("*/sys", path) ? folder_of(reader->arena, path) : path);
    model->name = model_name(reader->arena, reader->origin, strlen(reader->origin));
    model->license = "GPL-2.0-only";
    if (!model->vendor || matches("x86", model->vendor))
        model->vendor = perf_vendor(reader);
    read_records(reader, reader->root);
}

static const char *intel_core_unit(const struct reader *reader)
{
    for (struct map_row *row = NULL; (row = next_row(reader, row));)
        if (*row->role)
            return matches("LowPower*", row->role)
                       ? "cpu_lowpower"
                       : arena_printf(reader->arena, "cpu_%s",
                                      lower_identifier(reader->arena, row->role));

    const char *half =
        catalog_half(&reader->importer->catalog, lower_case(reader->arena, reader->name));
    return half && !next_row(reader, NULL) ? half : "cpu";
}

static void read_intel(struct reader *reader)
{
    static const char preamble[] = "Performance Monitoring Events for ";
    struct model *model = reader->model;
    const struct node *header = node_get(reader->root, "Header");
    const char *copyright = json_prose(reader->arena, node_get(header, "Copyright"));
    const char *info = json_prose(reader->arena, node_get(header, "Info"));

    model->vendor = "intel";
    model->license =
        copyright ? arena_printf(reader->arena, "BSD-3-Clause; %s", copyright) : "BSD-3-Clause";
    if (info)
        model->title =
            info + (strncmp(info, preamble, strlen(preamble)) == 0 ? strlen(preamble) : 0);
    reader->core_unit = intel_core_unit(reader);
    read_records(reader, node_get(reader->root, "Events"));
}

static void read_arm(struct reader *reader)
{
    struct model *model = reader->model;
    struct unit *unit = unit_named(reader, reader->core_unit);
    const struct node *id = node_get(reader->root, "cpuid");
    uint64_t number;

    model->vendor = "arm64";
    model->license = "Apache-2.0; Copyright (C) ARM Ltd.";
    model->title = json_prose(reader->arena, node_get(reader->root, "cpu"));
    model->architecture = json_text(node_get(reader->root, "architecture"));
    state_counters(reader, unit, node_get(reader->root, "counters"));
    if (parse_numbers(json_text(id), &number, 1) && number >> 20 == 0)
        PUSH(reader->arena, unit->ids, arm_id(reader->arena, number >> 12, number & 0xfff));
    else if (id)
        report(reader->importer->diag, CHECK_IMPORT, id->span,
               "this is passed over; an id is the implementer and the part, such as 0x41d0c");
    read_records(reader, node_get(reader->root, "events"));
}

/* Vendors also keep lists of other things, such as offcore bits, beside their events. */
static bool is_event_list(const struct node *list)
{
    static const char *const keys[] = {"EventName",    "EventCode",  "ConfigCode",
                                       "ArchStdEvent", "MetricExpr", "CountersNumGeneric",
                                       "code"};
    struct node_list records = node_items(list && list->kind == NODE_LIST ? list : NULL);

    FOR_EACH (record, records)
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            if (node_get(record, keys[i]))
                return true;
    return false;
}

static void finish_model(struct importer *importer, struct model *model)
{
    import_model(importer, model);
    FOR_EACH (file, model->files)
        arena_free(file);
    arena_free(&model->arena);
    *model = (struct model){0};
}

/* Makes `*model` the one that a file of Intel's or Arm's belongs to. */
static void turn_to_model(struct reader *reader, struct model *model, enum format format,
                          size_t length)
{
    const char *name = model_name(reader->importer->arena, reader->name, length);

    if (model->name &&
        (format == FORMAT_ARM || model->format != format || strcmp(name, model->name) != 0))
        finish_model(reader->importer, model);
    model->name = name;
    model->format = format;
    reader->model = model;
    reader->arena = &model->arena;
}

void read_folder(struct importer *importer, const struct folder *folder)
{
    const struct tree *tree = folder->tree;
    bool holds_standard_events =
        tree && tree->has_models_below && strcmp(tree->path, folder->path) == 0;
    struct model of_folder = {.format = FORMAT_PERF};
    struct model of_file = {0};

    FOR_EACH (path, folder->files) {
        struct arena file_arena = {0};
        struct reader reader = {importer, folder, last_part(*path), .origin = last_part(*path),
                                .core_unit = "cpu"};

        show_progress(importer, *path);
        reader.root = load_json(&file_arena, importer->diag, *path);
        if (is_event_list(node_get(reader.root, "Events"))) {
            turn_to_model(&reader, &of_file, FORMAT_INTEL, strcspn(reader.name, "_."));
            read_intel(&reader);
        } else if (is_event_list(node_get(reader.root, "events"))) {
            turn_to_model(&reader, &of_file, FORMAT_ARM,
                          strlen(reader.name) - (is_json(reader.name) ? strlen(".json") : 0));
            read_arm(&reader);
        } else if (!holds_standard_events && is_event_list(reader.root)) {
            reader.model = &of_folder;
            reader.arena = &of_folder.arena;
            read_perf(&reader);
        } else {
            importer->count.other_files++;
        }

        importer->count.files_read++;
        if (reader.model)
            PUSH(reader.arena, reader.model->files, file_arena);
        else
            arena_free(&file_arena);
    }
    finish_model(importer, &of_file);
    finish_model(importer, &of_folder);
}
