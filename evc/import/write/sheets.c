/* Sorts the vendors' metrics into files, one for each source and PMU, and prints those. */
#include <string.h>

#include "import/write/metrics.h"
#include "io/input_limits.h"
#include "support/buffer.h"

static void leave_metric_out(struct writer *writer, const struct vendor_metric *metric,
                             const char *pmu, const char *reason)
{
    report(writer->diag, CHECK_IMPORT, metric->span, "the metric %s%sof %s is left out: %s",
           metric->name ? metric->name : "", metric->name ? " " : "", pmu, reason);
    writer->tally->metrics_left_out++;
}

static const char *sheet_path(struct arena *arena, const char *source, const char *pmu)
{
    return arena_printf(arena, "imported/%s/%s.yaml", source, pmu);
}

static struct sheet *sheet_for(struct writer *writer, const struct unit *unit)
{
    const struct entry *source = node_get(writer->catalog->root, "sources")->entries;
    struct job job = job_of(writer, unit);
    struct sheet fresh = {
        .pmu = job.name, .owner = job.owner, .unit = {unit->model, .name = unit->name}};

    if (writer->options.only && !matches(writer->options.only, job.name))
        return NULL;
    while (&source->value != unit->model->source)
        source++;
    fresh.path = sheet_path(writer->arena, source->key.text, job.name);
    FOR_EACH (sheet, writer->sheets)
        if (strcmp((*sheet)->path, fresh.path) == 0)
            return *sheet;

    /* Descriptions include it from the start. It is filled once all units have their events. */
    replace_file(writer, fresh.path, "format: 1\n");
    PUSH(writer->arena, writer->sheets, arena_copy(writer->arena, &fresh, 1, sizeof fresh));
    return writer->sheets.items[writer->sheets.count - 1];
}

static void add_to_sheet(struct writer *writer, const struct unit *unit,
                         const struct vendor_metric *metric)
{
    struct sheet *sheet = sheet_for(writer, unit);

    if (sheet) {
        PUSH(writer->arena, sheet->metrics, metric);
        writer->tally->metrics++;
    }
}

/* A metric that names no unit is one of each type of core. */
static void place_metric(struct writer *writer, const struct model *model,
                         const struct vendor_metric *metric)
{
    const struct node *main_units = node_get(writer->catalog->root, "main_units");
    bool is_placed = false;

    FOR_EACH (unit, model->units) {
        if (!metric->unit && (*unit)->records.count &&
            (is_core(*unit) || matches_any(main_units, (*unit)->name))) {
            add_to_sheet(writer, *unit, metric);
            is_placed = true;
        }
    }
    if (!is_placed)
        add_to_sheet(writer, &(struct unit){model, .name = metric->unit ? metric->unit : "cpu"},
                     metric);
}

void plan_sheets(struct writer *writer, model_list models)
{
    FOR_EACH (model, models)
        FOR_EACH (metric, (*model)->metrics)
            place_metric(writer, *model, *metric);
}

/* A PMU with no id, such as one without SMT, also takes those of the one whose events it has. */
static string_list names_sharing(const struct draft *draft, const struct shipped_pmu *pmu,
                                 const char *name)
{
    string_list names = {0};

    FOR_EACH (other, draft->writer->pmus)
        if (pmu && pmu->lists.count &&
            list_has(other->lists, pmu->lists.items[pmu->lists.count - 1]) &&
            node_get(other->identity, "detect") && !node_get(pmu->identity, "detect"))
            PUSH(draft->arena, names, other->name);
    names.count = names.count == 1;
    PUSH(draft->arena, names, name);
    return names;
}

void include_sheets(const struct draft *draft, const struct shipped_pmu *pmu, string_list *files,
                    string_list *licenses)
{
    struct writer *writer = draft->writer;
    struct entry_list sources = node_entries(node_get(writer->catalog->root, "sources"));
    string_list names = names_sharing(draft, pmu, pmu ? pmu->name : draft->job->name);

    /* The later file wins, and the catalog has the makers after perf. */
    FOR_EACH (source, sources) {
        FOR_EACH (name, names) {
            const char *path = sheet_path(draft->arena, source->key.text, *name);
            const char *included = arena_printf(draft->arena, DB_PREFIX "%s", path);
            const struct source *earlier = NULL;

            if (writer->options.refreshes ||
                (!database_file(writer, path) && !(earlier = earlier_output(writer, included))))
                continue;
            if (earlier)
                replace_file(writer, path, earlier->text);
            if (files)
                PUSH(draft->arena, *files, included);
            if (licenses)
                add_once(draft->arena, licenses, node_get(&source->value, "license")->text);
        }
    }
}

static const char *fault_in_name(const struct vendor_metric *metric)
{
    if (!metric->name)
        return "it has no name";
    if (metric->name[strspn(metric->name, NAME_CHARACTERS "%")] ||
        strlen(metric->name) > LIMIT_NAME_BYTES)
        return "a metric's name is up to 200 letters, digits, '_', '.', '-' and '%'";
    return metric->value ? NULL : "it has no formula";
}

/* Where the revisions of a core have different formulas, a condition chooses between them. */
static void add_translation(struct translator *translator, const struct vendor_metric *metric)
{
    struct arena *arena = translator->arena;
    struct translation fresh = {*metric, .fault = fault_in_name(metric)};
    struct translation *earlier = fresh.fault ? NULL : translation_named(translator, metric->name);

    if (earlier && same_calculation(earlier->metric.value, metric->value))
        return;
    if (earlier && metric->revision > earlier->metric.revision) {
        earlier->metric.revision = metric->revision;
        earlier->metric.value = new_calculation(
            arena, (struct calculation){
                       CALC_CHOICE,
                       .parts = {metric->value,
                                 calc_operator(arena, calc_leaf(arena, CALC_CONSTANT, "revision"),
                                               ">=", calc_number(arena, metric->revision)),
                                 earlier->metric.value}});
        return;
    }
    if (earlier)
        fresh.fault = "an earlier metric has its name";

    struct translation *translation = arena_copy(arena, &fresh, 1, sizeof fresh);
    PUSH(arena, translator->metrics, translation);
    if (!fresh.fault)
        map_add_text(arena, &translator->by_name, lower_case(arena, metric->name), translation);
}

static void add_translations(struct translator *translator)
{
    for (unsigned revision = 0; revision <= UINT8_MAX; revision++)
        FOR_EACH (metric, translator->sheet->metrics)
            if ((*metric)->revision == revision)
                add_translation(translator, *metric);
}

static void find_parent(const struct translator *translator, struct translation *child)
{
    FOR_EACH (name, child->metric.parents) {
        const struct translation *parent = translation_named(translator, *name);
        const struct translation *above = parent;

        while (above && above != child)
            above = above->parent;
        if (parent && !parent->fault && !above && !child->parent)
            child->parent = parent;
    }
}

/* A metric that displaces a shipped one stays in that one's groups, such as `topdown`. */
static string_list groups_of(const struct translator *translator,
                             const struct vendor_metric *metric)
{
    const struct shipped_pmu *owner = translator->sheet->owner;
    struct entry_list shipped = node_entries(owner ? node_get(owner->tree, "metrics") : NULL);
    string_list groups = {0};

    FOR_EACH (entry, shipped) {
        struct node_list kept = node_items(node_get(&entry->value, "groups"));

        FOR_EACH (group, kept)
            if (strcasecmp(entry->key.text, metric->name) == 0 && text_of(group))
                add_once(translator->arena, &groups, group->text);
    }
    FOR_EACH (group, metric->groups)
        add_once(translator->arena, &groups, scalar_text(translator->arena, *group));
    return groups;
}

static void put_line(FILE *out, struct arena *arena, const char *key, const char *text)
{
    if (text)
        fprintf(out, "    %s: %s\n", key, scalar_text(arena, text));
}

static void put_metric(FILE *out, struct translator *translator,
                       const struct translation *translation)
{
    struct arena *arena = translator->arena;
    const struct vendor_metric *metric = &translation->metric;
    string_list groups = groups_of(translator, metric);
    const char *fault = NULL;

    fprintf(out, "  %s:\n    replace: true\n", scalar_text(arena, metric->name));
    put_line(out, arena, "value", translation->value);
    put_line(out, arena, "unit", metric->measure);
    put_line(out, arena, "parent", translation->parent ? translation->parent->metric.name : NULL);
    if (groups.count)
        fprintf(out, "    groups: [%s]\n", joined_text(arena, groups, ", "));
    if (metric->notable)
        put_line(out, arena, "notable", translate_notable(translator, translation, &fault));
    put_line(out, arena, "doc", metric->doc);
    if (fault)
        report(translator->writer->diag, CHECK_IMPORT, metric->span,
               "the metric %s of %s loses its threshold: %s", metric->name, translator->sheet->pmu,
               fault);
}

static void put_credits(FILE *out, const struct translator *translator)
{
    const struct node *source = translator->sheet->unit.model->source;
    string_list lines = {0};

    FOR_EACH (metric, translator->sheet->metrics) {
        const struct origin *origin = &(*metric)->origin;

        add_once(translator->arena, &lines,
                 arena_printf(translator->arena, CREDIT_LEAD "%s; %s; %s\n%s%s%s",
                              node_get(source, "title")->text, origin->name,
                              origin->version && *origin->version ? origin->version : "no version",
                              origin->copyright ? "# " : "",
                              origin->copyright ? origin->copyright : "",
                              origin->copyright ? "\n" : ""));
    }
    fprintf(out, "%sformat: 1\n", joined_text(translator->arena, lines, ""));
}

static void fill_sheet(struct translator *translator)
{
    struct writer *writer = translator->writer;
    const struct sheet *sheet = translator->sheet;
    const char *heading = "\nmetrics:\n";
    struct buffer text;
    FILE *out = open_buffer(&text);

    add_translations(translator);
    FOR_EACH (each, translator->metrics)
        translate_value(translator, *each);
    put_credits(out, translator);
    FOR_EACH (each, translator->metrics) {
        if ((*each)->fault) {
            leave_metric_out(writer, &(*each)->metric, sheet->pmu, (*each)->fault);
            continue;
        }
        fputs(heading, out);
        heading = "";
        find_parent(translator, *each);
        put_metric(out, translator, *each);
    }
    replace_file(writer, sheet->path, close_buffer(&text, translator->arena));

    const struct draft draft = {writer, translator->arena,
                                .job = &(struct job){.name = sheet->pmu}};
    compile_text(&draft, translator->units.items[0].text,
                 &(struct compilation){DEPTH_TABLES, .reports = true});
}

void write_sheets(struct writer *writer)
{
    FOR_EACH (each, writer->sheets) {
        const struct sheet *sheet = *each;
        struct arena arena = {0};
        struct translator translator = {writer, &arena, .sheet = sheet};

        if (gather_units(&translator)) {
            fill_sheet(&translator);
        } else {
            report(writer->diag, CHECK_IMPORT, sheet->metrics.items[0]->span,
                   "the metrics of %s are left out, %zu from here on: that PMU has no events",
                   sheet->pmu, sheet->metrics.count);
            writer->tally->metrics_left_out += sheet->metrics.count;
        }
        arena_free(&arena);
        tidy_shelf(&writer->shelf);
    }
}
