/* Holds the events that metrics take from other units against those units, if the run has them. */
#include <string.h>
#include <strings.h>

#include "check/check.h"
#include "load/read.h"

/* A unit's names outlast its file in a copy of its tables. Its rules do not. */
struct kept_unit {
    struct evc_pmu handle;
    const struct evc_tables *tables;
    size_t identity; /* Among the run's */
};

struct kept_use {
    struct foreign_use use;
    size_t identity; /* Of the PMU whose metric it is */
};

struct foreign_events {
    VEC(struct kept_unit) units;
    VEC(struct kept_use) uses;
};

static void survey_nothing(const struct evc_pmu *pmu, const struct evc_code *code,
                           struct evc_survey *survey)
{
    (void)pmu, (void)code, (void)survey;
}

static const struct evc_tables *open_kept(const struct evc_pmu *pmu, struct evc_checker *checker)
{
    evc_fill_checker(checker, survey_nothing, NULL, NULL, NULL, NULL);
    return ((const struct kept_unit *)pmu)->tables;
}

void expect_foreign_events(struct compiler *compiler)
{
    compiler->foreign_events = NEW(compiler->arena, struct foreign_events);
}

void keep_foreign_events(struct compiler *compiler, const struct pmu *pmu)
{
    struct arena *arena = compiler->arena;
    struct foreign_events *kept = compiler->foreign_events;
    const struct evc_tables *tables = tables_of(pmu);
    size_t identity = compiler->identities.count - 1;

    if (!kept)
        return;
    FOR_EACH (use, pmu->foreign_uses)
        PUSH(arena, kept->uses,
             (struct kept_use){{arena_strdup(arena, use->text), use->span}, identity});
    if (pmu->kind == EVC_KIND_CORE || pmu->names_missing || pmu->rules_broken)
        return;

    struct evc_tables *copy =
        arena_copy(arena, tables, (size_t)tables->strings.offset + tables->strings.count, 1);

    copy->claim_words = 0;
    PUSH(arena, kept->units, (struct kept_unit){{EVC_TABLE_ABI, open_kept, 0, 0}, copy, identity});
}

static bool is_meant(const struct identity *unit, const struct identity *user, const char *prefix)
{
    bool named = strcasecmp(unit->perf_name, prefix) == 0;
    bool together = !unit->ids.count;

    FOR_EACH (name, unit->names)
        if (strcasecmp(name->text, prefix) == 0)
            return true;
    FOR_EACH (ours, unit->ids)
        FOR_EACH (theirs, user->ids)
            together = together || (named && ids_overlap(ours, theirs, EVC_ID_KEYS));
    return named && together;
}

/* A core may go with several units of one name, and then one of them is enough. */
static void check_use(const struct compiler *compiler, const struct kept_use *kept)
{
    const struct identity *identities = compiler->identities.items;
    const char *text = kept->use.text;
    const char *end = skip_word(text);
    const char *prefix = arena_strndup(compiler->arena, text, (size_t)(end - text));
    const struct kept_unit *lacking = NULL;
    struct evc_event event;
    struct evc_error error;

    FOR_EACH (unit, compiler->foreign_events->units) {
        if (!is_meant(&identities[unit->identity], &identities[kept->identity], prefix))
            continue;
        if (evc_encode(&unit->handle, end + 2, &event, NULL) == EVC_OK)
            return;
        lacking = unit;
    }
    if (lacking && evc_encode(&lacking->handle, end + 2, &event, &error) < 0)
        report(compiler->diag, error.status == EVC_UNKNOWN ? CHECK_UNKNOWN_NAME : CHECK_BAD_METRIC,
               kept->use.span, "%s", error.message);
}

void check_foreign_events(const struct compiler *compiler)
{
    FOR_EACH (use, compiler->foreign_events->uses)
        if (!diag_is_full(compiler->diag))
            check_use(compiler, use);
}
