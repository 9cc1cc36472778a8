/* A PMU that ships gets a new list. All else of it stays, and so do its corrections. */
#include <string.h>

#include "import/write/writer.h"

/* Finding one takes a dozen compilations. */
enum {
    MOST_BARRED = 4
};

static bool is_served(const struct job *job, const struct shipped_pmu *pmu)
{
    return pmu == job->owner || list_has(pmu->lists, job->list);
}

/* An overlay that changes nothing. It has none of the tests, which hold the shipped numbers. */
const char *overlay_of(const struct draft *draft, const struct shipped_pmu *pmu)
{
    struct arena *arena = draft->arena;
    string_list paths = {0};

    PUSH(arena, paths, scalar_text(arena, arena_printf(arena, DB_PREFIX "%s", pmu->file)));
    if (!pmu->lists.count && draft->job->list)
        PUSH(arena, paths, arena_printf(arena, DB_PREFIX "%s", draft->job->list));
    include_sheets(draft, pmu, &paths, NULL);

    const char *files =
        arena_printf(arena, paths.count > 1 ? "[%s]" : "%s", joined_text(arena, paths, ", "));
    return arena_printf(arena, "format: 1\npmu: %s\n%sinclude: %s\n", scalar_text(arena, pmu->name),
                        pmu->variant ? arena_printf(arena, "variant: %s\n", pmu->variant) : "",
                        files);
}

/* With SMT off a thread has more counters. The list is made for the variant that has those. */
static bool load_widest_hardware(struct draft *draft)
{
    const struct shipped_pmu *owner = draft->job->owner;

    if (!load_hardware(draft, draft->head, owner->name))
        return false;
    FOR_EACH (pmu, draft->writer->pmus) {
        struct hardware usual = draft->hardware;

        if (pmu == owner || pmu->tree != owner->tree)
            continue;
        if (!load_hardware(draft, overlay_of(draft, pmu), owner->name))
            return false;
        if (usual.bank && draft->hardware.bank &&
            (usual.bank->counters & ~draft->hardware.bank->counters) == 0 &&
            usual.bank->counters != draft->hardware.bank->counters)
            draft->hardware.with_smt = usual.with_smt;
        else
            draft->hardware = usual;
    }
    return true;
}

static struct family *closed_family(const struct draft *draft, const struct node *events,
                                    const struct name *event)
{
    const struct node *masks = node_get(node_get(events, event->name), "masks");

    return masks && masks->kind != NODE_MAP ? find_family(draft, event->name) : NULL;
}

static bool uses_mask_sets(const struct node *tree)
{
    struct entry_list events = node_entries(node_get(tree, "events"));

    FOR_EACH (event, events) {
        const struct node *masks = node_get(&event->value, "masks");

        if (masks && masks->kind != NODE_MAP)
            return true;
    }
    return false;
}

/* A new mask that the description's sets of masks would hide becomes an event with a dot. */
static void free_hidden_masks(struct draft *draft)
{
    struct compilation whole = {.depth = DEPTH_NAMES};
    struct map visible = {0};

    sort_events(draft);
    whole.list = list_text(draft);
    compile_text(draft, draft->head, &whole);
    for (size_t i = 0; whole.pmu && i < whole.pmu->names.count; i++) {
        const struct name *mask = whole.pmu->names.items[i];
        struct event *event = mask->event ? find_event(draft, mask->full) : NULL;

        if (!event || !event->family)
            continue;
        map_add_text(draft->arena, &visible, event->name, event);
        if (event->family == closed_family(draft, node_get(whole.tree, "events"), mask->event))
            event->family->is_closed = true;
    }
    FOR_EACH (each, draft->events) {
        struct event *event = *each;

        if (event->family && event->family->is_closed && !event->before &&
            !map_find_text(&visible, event->name)) {
            event->family = NULL;
            event->is_default = false;
        }
    }
}

/* The vendor's words reach a name that the description defines itself, if both mean one code. */
static void add_words(struct draft *draft, const struct pmu *pmu)
{
    FOR_EACH (event, draft->withheld)
        if (!is_overruled(pmu, event))
            add_word(draft, event->name, event->notes.doc);
    FOR_EACH (event, draft->events)
        if ((*event)->family && (*event)->family->is_closed && !is_overruled(pmu, *event))
            add_word(draft, (*event)->name, (*event)->notes.doc);
}

/* Returns the PMU with its new list, or NULL. */
static const struct pmu *make_list(struct draft *draft)
{
    struct writer *writer = draft->writer;
    const struct job *job = draft->job;
    const struct source *shipped = database_file(writer, job->list);
    struct compilation old = {.depth = DEPTH_NAMES};

    draft->had_list = shipped != NULL;
    read_list(draft, shipped);
    if (!writer->options.refreshes)
        read_list(draft,
                  earlier_output(writer, arena_printf(draft->arena, DB_PREFIX "%s", job->list)));
    sort_events(draft);
    old.list = list_text(draft);
    compile_text(draft, draft->head, &old);

    /* Until its list is made, a description's corrections would pass for whole events. */
    if (!shipped && job->owner->lists.count)
        old.pmu = NULL;
    note_our_names(draft, old.pmu, node_get(old.tree, "aliases"));
    merge_units(draft);
    if (uses_mask_sets(old.tree))
        free_hidden_masks(draft);
    settle_twins(draft);

    struct compilation new = {DEPTH_TABLES, .list = list_text(draft)};
    compile_text(draft, draft->head, &new);
    add_words(draft, new.pmu);
    return new.pmu;
}

static const char *node_text(struct arena *arena, const struct node *node)
{
    struct entry_list entries = node_entries(node);
    string_list parts = {0};

    if (node->kind == NODE_TEXT)
        return scalar_text(arena, node->text);
    FOR_EACH (entry, entries)
        PUSH(arena, parts,
             arena_printf(arena, "%s: %s", entry->key.text, node_text(arena, &entry->value)));
    for (size_t i = 0; node->kind == NODE_LIST && i < node->count; i++)
        PUSH(arena, parts, node_text(arena, &node->items[i]));
    return arena_printf(arena, node->kind == NODE_MAP ? "{%s}" : "[%s]",
                        joined_text(arena, parts, ", "));
}

/* The ids that the sources know, and no shipped PMU does. */
static string_list new_ids(const struct draft *draft)
{
    struct writer *writer = draft->writer;
    const char *perf = text_of(node_get(draft->job->owner->tree, "perf"));
    id_list ids = {0};

    FOR_EACH (unit, draft->job->units)
        FOR_EACH (id, (*unit)->ids)
            if (!id->is_catch_all)
                PUSH(draft->arena, ids, *id);
    ids = unclaimed_ids(draft, ids, true);
    return id_entries(draft->arena,
                      claim_ids(writer->arena, &writer->id_claims, perf ? perf : "cpu", ids));
}

static const char *detect_text(const struct draft *draft, const struct shipped_pmu *pmu)
{
    struct node_list shipped = node_items(node_get(pmu->identity, "detect"));
    string_list ids = pmu == draft->job->owner ? new_ids(draft) : (string_list){0};

    if (!ids.count)
        return "";
    FOR_EACH (entry, shipped)
        PUSH(draft->arena, ids, node_text(draft->arena, entry));
    return arena_printf(draft->arena, "detect:\n  - %s\n",
                        joined_text(draft->arena, ids, "\n  - "));
}

static const char *license_text(const struct draft *draft, const struct shipped_pmu *pmu)
{
    string_list licenses = {0};
    string_list theirs = {0};

    FOR_EACH (license, draft->licenses)
        PUSH(draft->arena, theirs, *license);
    include_sheets(draft, pmu, NULL, &theirs);
    if (!theirs.count)
        return "";
    add_licenses(draft->arena, &licenses, text_of(node_get(pmu->tree, "license")));
    FOR_EACH (license, theirs)
        add_once(draft->arena, &licenses, *license);
    return arena_printf(draft->arena, "license: %s\n",
                        scalar_text(draft->arena, joined_text(draft->arena, licenses, " AND ")));
}

/* Whether every PMU that includes the list still compiles. Notes the files that they need. */
static bool suits_all(const struct draft *draft, bool reports)
{
    struct writer *writer = draft->writer;
    struct compilation trial = {DEPTH_CHECKED, reports, .list = list_text(draft)};
    bool suits = true;

    FOR_EACH (pmu, writer->pmus) {
        if (!is_served(draft->job, pmu))
            continue;
        compile_text(draft, overlay_of(draft, pmu), &trial);
        suits &= trial.is_clean;
        use_files(writer, trial.files);
    }
    return suits;
}

static void write_overlays(const struct draft *draft)
{
    FOR_EACH (pmu, draft->writer->pmus) {
        if (!is_served(draft->job, pmu) || pmu->is_written)
            continue;
        save_file(draft->writer, arena_printf(draft->arena, "%s.yaml", pmu->name),
                  arena_printf(draft->arena,
                               "# evc's own description, with the imported events in " DB_PREFIX
                               "%s.\n%s%s%s",
                               draft->job->list, overlay_of(draft, pmu), license_text(draft, pmu),
                               detect_text(draft, pmu)));
    }
}

static void refresh_list(const struct draft *draft, const char *text)
{
    string_list ids = new_ids(draft);

    FOR_EACH (id, ids)
        printf("%s: no description has the id %s of %s\n", draft->job->owner->file, *id,
               draft->job->name);
    save_file(draft->writer, draft->job->list, text);
}

/* Whether the first so many records leave every PMU sound. Stores the last of them. */
static bool suits_with(const struct draft *fresh, size_t count, const struct record **last)
{
    struct arena arena = {0};
    struct draft trial = *fresh;

    trial.arena = &arena;
    trial.is_trial = true;
    trial.record_limit = count;
    make_list(&trial);
    *last = trial.last_record;

    bool suits = suits_all(&trial, false);
    arena_free(&arena);
    return suits;
}

/* Finds by bisection each record that would break something of the description, and bars it. */
static void bar_records(struct draft *fresh)
{
    const struct record *last;
    size_t sound = 0;
    size_t all = 0;

    FOR_EACH (unit, fresh->job->units)
        all += (*unit)->records.count;
    while (suits_with(fresh, sound, &last) && !suits_with(fresh, all, &last)) {
        const struct record *culprit = last;

        for (size_t unsound = all; unsound - sound > 1;) {
            size_t middle = sound + (unsound - sound) / 2;

            if (suits_with(fresh, middle, &last)) {
                sound = middle;
            } else {
                unsound = middle;
                culprit = last;
            }
        }
        if (fresh->barred.count == MOST_BARRED) {
            report(fresh->writer->diag, CHECK_IMPORT, culprit->span,
                   "%zu events of %s are left out from here on: too many of this source's numbers "
                   "do not suit " DB_PREFIX "%s",
                   all - sound, fresh->job->name, fresh->job->owner->file);
            fresh->record_limit = sound;
            fresh->left_out += all - sound;
            return;
        }
        sound++;
        PUSH(fresh->arena, fresh->barred, culprit);
        leave_out(fresh, culprit, culprit->span,
                  "with these numbers an alias, a correction or a rule of " DB_PREFIX "%s fails",
                  fresh->job->owner->file);
    }
}

void write_shipped(struct draft *draft)
{
    struct writer *writer = draft->writer;
    const struct job *job = draft->job;

    draft->head = overlay_of(draft, job->owner);
    if (!load_widest_hardware(draft))
        return;

    struct draft fresh = *draft;
    const struct pmu *whole = make_list(draft);
    if (!writer->options.refreshes && !suits_all(draft, false)) {
        fresh.left_out = draft->left_out;
        bar_records(&fresh);
        *draft = fresh;
        draft->is_trial = true; /* All else has been said */
        whole = make_list(draft);
        suits_all(draft, true);
    }

    const char *text = stamped(draft->arena, list_text(draft));
    print_changes(draft, whole);
    if (writer->options.refreshes)
        refresh_list(draft, text);
    else
        write_overlays(draft);
    replace_file(writer, job->list, text);
    FOR_EACH (pmu, writer->pmus) {
        writer->tally->pmus += is_served(job, pmu) && !pmu->is_written;
        pmu->is_written |= is_served(job, pmu);
    }
}
