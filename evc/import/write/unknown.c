/* A PMU that does not ship is built on the hardware that the catalog gives it. */
#include <string.h>

#include "import/write/writer.h"

/* What is chosen for it. */
struct choice {
    const struct unit *unit; /* Its first */
    const struct node *row;  /* Of the catalog's `bases` */
    const char *base;
    const char *counters; /* Lines that fit the base's counters to the unit's, or "" */
    string_list removed;  /* The base's aliases that it does not get */
};

static const struct node *row_for(const struct catalog *catalog, const struct unit *unit)
{
    const struct model *model = unit->model;
    const struct node *row = node_get(catalog->root, "bases")->items;

    /* The last row admits everything. */
    while (!(row_admits(row, "exported", model->is_exported ? "true" : "false") &&
             row_admits(row, "vendor", model->vendor) && row_admits(row, "unit", unit->name) &&
             row_admits(row, "architecture", model->architecture) &&
             row_admits(row, "counted", unit->stated_counters > 1 ? "true" : "false")))
        row++;
    return row;
}

/* `list` is the events' own file, or NULL if they follow. */
static const char *body_of(const struct draft *draft, const struct choice *choice, const char *list)
{
    struct arena *arena = draft->arena;
    struct node_list extras = node_items(node_get(choice->row, "with"));
    const char *perf =
        text_of(catalog_get(draft->writer->catalog, "kernel_names", choice->unit->name));
    string_list files = {0};
    string_list aliases = {0};

    PUSH(arena, files, arena_printf(arena, DB_PREFIX "%s", choice->base));
    FOR_EACH (extra, extras)
        PUSH(arena, files, arena_printf(arena, DB_PREFIX "common/%s.yaml", extra->text));
    if (list)
        PUSH(arena, files, arena_printf(arena, DB_PREFIX "%s", list));
    include_sheets(draft, NULL, &files, NULL);
    FOR_EACH (name, choice->removed)
        PUSH(arena, aliases, arena_printf(arena, "%s: null", scalar_text(arena, *name)));
    if (!perf && !matches("cpu", choice->unit->name))
        perf = choice->unit->name;
    return arena_printf(
        arena, "format: 1\npmu: %s\ninclude: [%s]\n%s%s%s", scalar_text(arena, draft->job->name),
        joined_text(arena, files, ", "),
        perf ? arena_printf(arena, "perf: %s\n", scalar_text(arena, perf)) : "", choice->counters,
        aliases.count ? arena_printf(arena, "aliases:\n  %s\n", joined_text(arena, aliases, "\n  "))
                      : "");
}

/* General counters are numbered from 0 without a gap, whichever of them the events list. */
static unsigned general_counters(const struct job *job)
{
    uint64_t listed = 0;

    FOR_EACH (unit, job->units) {
        listed |= evc_low_bits((*unit)->stated_counters);
        FOR_EACH (record, (*unit)->records)
            listed |= record->counters;
    }
    return listed ? 64 - (unsigned)__builtin_clzll(listed) : 0;
}

static bool load_base(struct draft *draft, struct choice *choice, const char *name)
{
    unsigned count = general_counters(draft->job);

    choice->base = arena_printf(draft->arena, "common/%s.yaml", name);
    choice->counters = "";
    if (!load_hardware(draft, body_of(draft, choice, NULL), choice->base))
        return false;

    /* Whatever has general counters has two or more, and rules about pairs rely on it. */
    const struct hardware *hardware = &draft->hardware;
    if (count < 2 ||
        (hardware->pmu->counters.count && !(hardware->bank && matches("GP", hardware->bank->name))))
        return true;
    choice->counters = arena_printf(draft->arena, "counters:\n  GP[0..%u]: {}\n", count - 1);
    return load_hardware(draft, body_of(draft, choice, NULL), choice->base);
}

/* Takes the first of the row's bases on which the most events fit. */
static bool choose_base(struct draft *draft, struct choice *choice)
{
    const struct node *guesses = node_get(choice->row, "guess");
    struct node_list bases = node_items(guesses ? guesses : node_get(choice->row, "base"));
    const char *best = bases.items[0].text;
    size_t most = 0;

    draft->is_trial = true;
    FOR_EACH (base, bases) {
        size_t fitting = 0;

        if (bases.count == 1 || most == choice->unit->records.count ||
            !load_base(draft, choice, base->text))
            break;
        FOR_EACH (record, choice->unit->records)
            fitting += encode_record(draft, record, &(struct encoding){0});
        if (fitting > most) {
            most = fitting;
            best = base->text;
        }
    }
    draft->is_trial = false;
    return load_base(draft, choice, best);
}

/* A vendor's name displaces an alias, and a guessed base passes on no other chip's number. */
static bool is_unwanted(const struct draft *draft, const struct choice *choice,
                        const struct pmu *pmu, const struct alias *alias)
{
    const char *text = alias->event->text;
    struct evc_event event;

    if (node_get(choice->row, "guess") &&
        looks_like_raw_code(arena_strndup(draft->arena, text, strcspn(text, ":"))) &&
        !matches_any(node_get(draft->writer->catalog->root, "architectural"), alias->name))
        return true;
    return evc_encode(pmu->tables, alias->name, &event, NULL) != EVC_OK;
}

static void remove_aliases(struct draft *draft, struct choice *choice, const struct node *aliases)
{
    struct entry_list entries = node_entries(aliases);

    FOR_EACH (alias, entries)
        if (find_event(draft, alias->key.text) || find_family(draft, alias->key.text))
            add_once(draft->arena, &choice->removed, alias->key.text);

    /* An alias may lead to one that has just gone. */
    for (bool changed = entries.count; changed;) {
        struct compilation trial = {DEPTH_TABLES, .list = list_text(draft)};

        changed = false;
        compile_text(draft, body_of(draft, choice, draft->job->list), &trial);
        if (!trial.pmu)
            return;
        FOR_EACH (alias, trial.pmu->aliases)
            if (is_unwanted(draft, choice, trial.pmu, alias))
                changed |= add_once(draft->arena, &choice->removed, alias->name);
    }
}

static const char *identity_of(const struct draft *draft, const struct unit *first)
{
    struct writer *writer = draft->writer;
    struct arena *arena = draft->arena;
    const char *title = first->model->title ? first->model->title : first->model->name;
    string_list licenses = {0};
    id_list ids = {0};

    FOR_EACH (unit, draft->job->units) {
        add_once(arena, &licenses, node_get((*unit)->model->source, "license")->text);
        FOR_EACH (id, (*unit)->ids)
            PUSH(arena, ids, *id);
    }
    include_sheets(draft, NULL, NULL, &licenses);
    if (strcmp(draft->job->name, first->model->name) != 0)
        title = arena_printf(arena, "%s, %s", title, first->name);

    string_list entries =
        id_entries(arena, claim_ids(writer->arena, &writer->id_claims, first->name,
                                    unclaimed_ids(draft, ids, false)));
    if (!entries.count && (ids.count || first->lacks_ids))
        report(writer->diag, CHECK_IMPORT, first->records.items[0].span, "%s gets no ids: %s",
               draft->job->name, ids.count ? "other PMUs have all of its own" : first->lacks_ids);
    return arena_printf(arena, "title: %s\nlicense: %s\n%s", scalar_text(arena, title),
                        scalar_text(arena, joined_text(arena, licenses, " AND ")),
                        entries.count ? arena_printf(arena, "detect:\n  - %s\n",
                                                     joined_text(arena, entries, "\n  - "))
                                      : "");
}

/* Some of a model's files would otherwise take the place of all of them. */
static void refuse_to_shrink(const struct draft *draft, const char *file)
{
    const struct source *earlier = earlier_output(draft->writer, file);
    struct diag quiet = {.arena = draft->arena, .stream = draft->writer->nowhere};
    struct entry_list events =
        node_entries(earlier ? node_get(load_yaml(draft->arena, &quiet, earlier), "events") : NULL);
    string_list lost = {0};

    FOR_EACH (event, events) {
        struct entry_list masks = node_entries(node_get(&event->value, "masks"));

        if (!masks.count && !find_event(draft, event->key.text))
            PUSH(draft->arena, lost, event->key.text);
        FOR_EACH (mask, masks) {
            const char *name = arena_printf(draft->arena, "%s.%s", event->key.text, mask->key.text);

            if (!find_event(draft, name))
                PUSH(draft->arena, lost, name);
        }
    }
    if (lost.count)
        report(draft->writer->diag, CHECK_FILE, (struct span){0},
               "%s would lose %zu of its names, such as %s; import all of the model's files "
               "together, or replace it with --force",
               earlier->path, lost.count, lost.items[0]);
}

static const char *admit_guess(const struct draft *draft, const struct choice *choice)
{
    if (!node_get(choice->row, "guess"))
        return "";
    report(draft->writer->diag, CHECK_IMPORT, choice->unit->records.items[0].span,
           "evc does not know %s, and guesses that its hardware is that of %s", draft->job->name,
           choice->base);
    return arena_printf(draft->arena,
                        "# The base is a guess: evc does not know this PMU. Check the counters, "
                        "registers and rules of\n# %s against its manual.\n",
                        choice->base);
}

void write_unknown(struct draft *draft)
{
    struct writer *writer = draft->writer;
    const struct unit *unit = draft->job->units.items[0];
    struct choice choice = {unit, .row = row_for(writer->catalog, unit)};
    struct compilation base = {DEPTH_NAMES, .list = "format: 1\nevents: {}\n"};
    const char *file = arena_printf(draft->arena, "%s.yaml", draft->job->name);

    if (!choose_base(draft, &choice))
        return;

    const char *guess = admit_guess(draft, &choice);
    draft->head = body_of(draft, &choice, draft->job->list);
    compile_text(draft, draft->head, &base);
    note_our_names(draft, base.pmu, NULL);
    merge_units(draft);
    if (!draft->events.count)
        return;
    settle_twins(draft);
    remove_aliases(draft, &choice, node_get(base.tree, "aliases"));
    refuse_to_shrink(draft, file);

    const char *text =
        arena_printf(draft->arena, "%s%s%s%s%s", credits_text(draft), guess,
                     body_of(draft, &choice, NULL), identity_of(draft, unit), events_text(draft));
    struct compilation whole = {DEPTH_CHECKED, .reports = true};
    compile_text(draft, text, &whole);
    use_files(writer, whole.files);
    save_file(writer, file, text);
    writer->tally->pmus++;

    const char *perf = text_of(node_get(whole.tree, "perf"));
    PUSH(writer->arena, writer->unknown_pmus,
         (struct unknown_pmu){draft->job->name, unit->model->name,
                              arena_strdup(writer->arena, perf ? perf : "cpu"),
                              arena_strdup(writer->arena, text)});
}
