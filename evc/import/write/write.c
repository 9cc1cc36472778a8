/* Finds the list that each vendor's unit goes into, and writes those. */
#include <string.h>

#include "import/write/metrics.h"
#include "io/input_limits.h"

typedef VEC(struct job *) job_list;

static bool answers_to(const struct shipped_pmu *pmu, const char *name)
{
    return strcasecmp(pmu->name, name) == 0 || matches_any(node_get(pmu->identity, "names"), name);
}

/* The PMU of the job's name if that includes its list, or else the first that does. */
static struct shipped_pmu *includer_of(const struct writer *writer, const struct job *job)
{
    struct shipped_pmu *found = NULL;

    FOR_EACH (pmu, writer->pmus)
        if (list_has(pmu->lists, job->list) && (!found || answers_to(pmu, job->name)))
            found = pmu;
    return found;
}

struct job job_of(const struct writer *writer, const struct unit *unit)
{
    struct arena *arena = writer->arena;
    struct job job = {arena_printf(arena, "events/%s/%s.yaml", unit->model->name, unit->name),
                      .name = pmu_name_of(writer->catalog, arena, unit)};

    job.owner = includer_of(writer, &job);
    FOR_EACH (pmu, writer->pmus) {
        if (!job.owner && answers_to(pmu, job.name)) {
            job.owner = pmu;
            if (pmu->lists.count)
                job.list = pmu->lists.items[pmu->lists.count - 1];
        }
    }
    if (job.owner)
        job.name = job.owner->name;
    return job;
}

static void add_unit(struct writer *writer, job_list *jobs, const struct unit *unit)
{
    struct job wanted = job_of(writer, unit);
    struct job *job = NULL;

    if (writer->options.only && !matches(writer->options.only, wanted.name))
        return;
    if (writer->options.refreshes && !(wanted.owner && wanted.owner->lists.count)) {
        printf("%s is passed over: no description includes %s\n", wanted.name, wanted.list);
        return;
    }
    writer->tally->events += unit->records.count;
    if (strlen(wanted.name) > LIMIT_NAME_BYTES) {
        report(writer->diag, CHECK_IMPORT, unit->records.items[0].span,
               "%s is left out, with %zu events from here on: its name is too long", wanted.name,
               unit->records.count);
        writer->tally->left_out += unit->records.count;
        return;
    }
    FOR_EACH (known, *jobs)
        if (strcmp((*known)->list, wanted.list) == 0 ||
            (!(wanted.owner && wanted.owner->lists.count) &&
             strcmp((*known)->name, wanted.name) == 0))
            job = *known;
    if (!job)
        PUSH(writer->arena, *jobs, job = arena_copy(writer->arena, &wanted, 1, sizeof wanted));
    PUSH(writer->arena, job->units, unit);
}

static bool has_job(job_list jobs, const char *list)
{
    FOR_EACH (job, jobs)
        if (strcmp((*job)->list, list) == 0)
            return true;
    return false;
}

/* A maker's own files come first, since the first to give a name wins. */
static job_list find_jobs(struct writer *writer, model_list models)
{
    job_list jobs = {0};

    for (int secondary = 0; secondary <= 1; secondary++)
        FOR_EACH (model, models)
            FOR_EACH (unit, (*model)->units)
                if ((*unit)->records.count && secondary == is_secondary((*model)->source))
                    add_unit(writer, &jobs, *unit);

    /* A PMU that ships can gain metrics from a source that has no events for it. */
    FOR_EACH (sheet, writer->sheets)
        if ((*sheet)->owner && !has_job(jobs, job_of(writer, &(*sheet)->unit).list))
            add_unit(writer, &jobs, &(*sheet)->unit);
    return jobs;
}

static void run_job(struct writer *writer, const struct job *job)
{
    struct arena arena = {0};
    struct draft draft = {writer, &arena, .job = job, .record_limit = SIZE_MAX};

    if (job->owner)
        write_shipped(&draft);
    else
        write_unknown(&draft);
    writer->tally->left_out += draft.left_out;
    arena_free(&arena);
    tidy_shelf(&writer->shelf);
}

/* Corrections and tests may not suit a new list. That is for people to settle, with it at hand. */
static void check_refreshed(struct writer *writer)
{
    string_list checked = {0};

    FOR_EACH (pmu, writer->pmus)
        if (pmu->is_written && add_once(writer->arena, &checked, pmu->file))
            check_file(writer, pmu->file);
}

bool write_models(struct arena *arena, struct diag *diag, const struct catalog *catalog,
                  struct write_options options, model_list models, struct tally *tally)
{
    struct writer writer = {
        arena,
        diag,
        catalog,
        options,
        tally,
        .output = {.arena = arena, .diag = diag, .folder = options.folder, .unguarded = true},
        .nowhere = must_allocate(fopen("/dev/null", "w"))};

    index_database(&writer);
    if (!options.refreshes && !diag->errors)
        plan_sheets(&writer, models);

    /* The others come second, so that they can leave alone the ids of those that ship. */
    job_list jobs = diag->errors ? (job_list){0} : find_jobs(&writer, models);
    for (int ships = 1; ships >= 0; ships--)
        FOR_EACH (job, jobs)
            if (ships == ((*job)->owner != NULL))
                run_job(&writer, *job);
    write_sheets(&writer);
    FOR_EACH (path, writer.used_files)
        save_file(&writer, arena_printf(arena, DB_PREFIX "%s", *path),
                  database_file(&writer, *path)->text);
    if (tally->events == tally->left_out && tally->metrics == tally->metrics_left_out &&
        !diag->errors)
        report(diag, CHECK_FILE, (struct span){0}, "%s",
               tally->events    ? "every event is left out"
               : tally->metrics ? "every metric is left out"
                                : "no PMU is left to write");

    bool is_written = output_finish(&writer.output);
    if (is_written && options.refreshes)
        check_refreshed(&writer);
    arena_free(&writer.shelf.arena);
    fclose(writer.nowhere);
    return is_written;
}
