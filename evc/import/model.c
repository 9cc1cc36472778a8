/* Takes each unit of a model from its records to its file. */
#include <stdlib.h>
#include <string.h>

#include "import/importer.h"
#include "io/input_limits.h"

bool leave_out(const struct draft *draft, const char *name, struct span span, const char *format,
               ...)
{
    va_list args;

    if (draft->is_trial)
        return false;
    va_start(args, format);
    const char *reason = arena_vprintf(draft->arena, format, args);
    va_end(args);

    show_progress(draft->importer, "");
    report(draft->importer->diag, CHECK_IMPORT, span, "%s of %s is left out: %s",
           name ? name : "an event", draft->name, reason);
    draft->importer->count.left_out++;
    return false;
}

static void encode_records(struct draft *draft)
{
    draft->events.count = 0;
    FOR_EACH (record, draft->unit->records) {
        struct event event = {0};

        if (encode_record(draft, record, &event))
            PUSH(draft->arena, draft->events, event);
    }
}

static const char *best_base(struct draft *draft, struct node_list candidates)
{
    const char *best = candidates.items[0].text;
    size_t most = 0;

    draft->is_trial = true;
    FOR_EACH (candidate, candidates) {
        if (most == draft->unit->records.count || !load_base(draft, candidate->text))
            break;
        encode_records(draft);
        if (draft->events.count > most) {
            most = draft->events.count;
            best = candidate->text;
        }
    }
    draft->is_trial = false;
    return best;
}

static bool choose_base(struct draft *draft)
{
    const struct model *model = draft->model;
    struct base_query query = {model->vendor, model->name, draft->unit->perf_name,
                               model->architecture, draft->unit->stated_counters > 1};

    draft->entry = catalog_entry(&draft->importer->catalog, query);

    /* What `--emit perf` wrote may be of any age, so no base is guessed for it. */
    if (!node_get(draft->entry, "model") &&
        matches(OUTPUT_MARK "*",
                json_text(node_get(draft->unit->records.items[0].json, "Generator"))))
        draft->entry =
            catalog_entry(&draft->importer->catalog, (struct base_query){.vendor = "evc"});

    struct node_list newest = node_items(node_get(draft->entry, "newest"));
    if (!newest.count)
        return load_base(draft, node_get(draft->entry, "base")->text);
    if (!load_base(draft, best_base(draft, newest)))
        return false;
    show_progress(draft->importer, "");
    printf("evc does not know %s, and builds it on %s\n", draft->name, draft->base.file);
    return true;
}

static bool take_name(struct importer *importer, const char *name)
{
    const char *kept = arena_strdup(importer->arena, name);

    return !map_add_text(importer->arena, &importer->pmu_names, kept, kept);
}

static string_list other_names(const struct draft *draft)
{
    const struct node *known = catalog_model(&draft->importer->catalog, draft->model->name);
    struct node_list wanted = node_items(node_get(known, draft->unit->perf_name));
    string_list names = {0};

    FOR_EACH (name, wanted)
        if (take_name(draft->importer, name->text))
            PUSH(draft->arena, names, name->text);
    return names;
}

static const char *description_text(const struct draft *draft, string_list names, id_list ids)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = must_allocate(open_memstream(&text, &size));

    write_description(out, draft, names, ids);
    fclose(out);

    const char *copy = arena_strndup(draft->arena, must_allocate(text), size);
    free(text);
    return copy;
}

/* The event string behind an alias of the base, or NULL if a vendor's event displaced it. */
static const char *meaning_of(const struct draft *draft, const char *name)
{
    FOR_EACH (removed, draft->aliases)
        if (strcmp(removed->name, name) == 0)
            return NULL;
    FOR_EACH (alias, draft->base.pmu->aliases)
        if (strcmp(alias->name, name) == 0)
            return meaning_of(draft, alias->event->text);
    return name;
}

/* The base's aliases are raw codes, which the vendor's counter lists may leave with no counter. */
static void remove_broken_aliases(struct draft *draft)
{
    struct draft trial = *draft;
    string_list includes;
    struct evc_event event;

    if (!draft->base.pmu->aliases.count)
        return;
    trial.is_trial = true;
    memset(&trial.aliases, 0, sizeof trial.aliases);
    FOR_EACH (alias, draft->base.pmu->aliases)
        PUSH(draft->arena, trial.aliases, (struct new_alias){alias->name, NULL});

    pmu_list pmus =
        compile_text(draft, description_text(&trial, (string_list){0}, (id_list){0}), &includes);
    trial.aliases.count = 0;
    FOR_EACH (alias, draft->base.pmu->aliases) {
        const char *meaning = meaning_of(draft, alias->name);
        bool encodes = true;

        FOR_EACH (pmu, pmus)
            encodes &= !meaning || evc_encode((*pmu)->tables, meaning, &event, NULL) == EVC_OK;
        if (!encodes)
            PUSH(draft->arena, trial.aliases, (struct new_alias){alias->name, NULL});
    }
    FOR_EACH (broken, trial.aliases)
        PUSH(draft->arena, draft->aliases, *broken);
}

static void save_draft(const struct draft *draft)
{
    struct importer *importer = draft->importer;
    id_list ids =
        claim_ids(importer->arena, &importer->id_claims, draft->unit->perf_name, draft->unit->ids);
    const char *text = description_text(draft, other_names(draft), ids);

    save_file(importer, arena_printf(draft->arena, "%s.yaml", draft->name), text, strlen(text));
    FOR_EACH (file, draft->base.files)
        save_base(importer, *file);
    importer->count.pmus += draft->base.smt_off ? 2 : 1;
}

static const char *pmu_name(struct arena *arena, const struct model *model, const struct unit *unit)
{
    if (matches("cpu", unit->perf_name) || matches("cpum_cf", unit->perf_name))
        return model->name;
    return arena_printf(arena, "%s_%s", model->name, unit->perf_name);
}

static void import_unit(struct draft *draft)
{
    struct importer *importer = draft->importer;
    size_t count = draft->unit->records.count;
    const char *fault = strlen(draft->name) > LIMIT_NAME_BYTES ? "its name is too long"
                        : !take_name(importer, draft->name)
                            ? "an earlier source gave a PMU of that name"
                            : NULL;

    if (fault) {
        show_progress(importer, "");
        report(importer->diag, CHECK_IMPORT, draft->unit->records.items[0].json->span,
               "%s is left out, with %zu events from here on: %s", draft->name, count, fault);
        importer->count.left_out += count;
    } else if (choose_base(draft)) {
        encode_records(draft);
        arrange_events(draft);
        importer->count.imported += draft->events.count;
        if (draft->events.count) {
            remove_broken_aliases(draft);
            save_draft(draft);
        }
    }
}

void import_model(struct importer *importer, struct model *model)
{
    if (importer->vendor && model->format == FORMAT_PERF)
        model->vendor = importer->vendor;
    FOR_EACH (unit, model->units) {
        struct arena arena = {0};
        struct draft draft = {importer, &arena, model, *unit,
                              .name = pmu_name(&arena, model, *unit)};

        if ((*unit)->records.count)
            import_unit(&draft);
        arena_free(&arena);
    }
}
