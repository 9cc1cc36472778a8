/* What the PMUs of one run may not share. */
#include <string.h>
#include <strings.h>

#include "check/check.h"

static void check_ids(struct diag *diag, const struct identity *ours, const struct identity *theirs)
{
    FOR_EACH (id, ours->ids) {
        FOR_EACH (other, theirs->ids) {
            if (id->fallback == other->fallback && ids_overlap(id, other, EVC_ID_KEYS)) {
                report(
                    diag, CHECK_DUPLICATE_ID, id->span,
                    "%s claims an id that %s claims too; narrow one, or mark it 'fallback: true'",
                    ours->names.items[0].text, theirs->names.items[0].text);
                note(diag, other->span, "%s claims it here", theirs->names.items[0].text);
                return;
            }
        }
    }
}

/* The PMU's own memory may be freed before the run ends. */
static struct identity lasting_copy(struct arena *arena, const struct identity *identity)
{
    struct identity copy = {.perf_name = arena_strdup(arena, identity->perf_name)};

    FOR_EACH (name, identity->names)
        PUSH(arena, copy.names, (struct pmu_name){arena_strdup(arena, name->text), name->span});
    FOR_EACH (id, identity->ids) {
        struct id_pattern pattern = *id;

        pattern.vendor = id->vendor ? arena_strdup(arena, id->vendor) : NULL;
        pattern.ranges.items =
            arena_copy(arena, id->ranges.items, id->ranges.count, sizeof *id->ranges.items);
        PUSH(arena, copy.ids, pattern);
    }
    return copy;
}

static const char *name_key(struct arena *arena, const char *name)
{
    char *key = arena_strdup(arena, name);

    for (char *at = key; *at; at++)
        *at |= 0x20;
    return key;
}

bool name_is_taken(const struct compiler *compiler, struct arena *arena, const char *name)
{
    return map_find_text(&compiler->pmu_names, name_key(arena, name));
}

void drop_taken_names(const struct compiler *compiler, struct arena *arena, struct pmu *pmu)
{
    size_t kept = 0;

    FOR_EACH (name, pmu->identity.names)
        if (!kept || !name_is_taken(compiler, arena, name->text))
            pmu->identity.names.items[kept++] = *name;
    pmu->identity.names.count = kept;
}

void check_identity(struct compiler *compiler, const struct pmu *pmu)
{
    struct identity identity = lasting_copy(compiler->arena, &pmu->identity);
    bool namesake = false;

    FOR_EACH (name, identity.names) {
        const char *key = name_key(compiler->arena, name->text);
        const struct pmu_name *other =
            map_add_text(compiler->arena, &compiler->pmu_names, key, name);
        if (other && !namesake) {
            report(compiler->diag, CHECK_NAME_COLLISION, name->span,
                   "two PMUs answer to '%s'; rename one, or compile an overlay without the file "
                   "that it includes",
                   name->text);
            note(compiler->diag, other->span, "the other is declared here");
            namesake = true;
        }
    }
    FOR_EACH (other, compiler->identities)
        if (!namesake && !compiler->first_wins && *identity.perf_name &&
            strcmp(other->perf_name, identity.perf_name) == 0)
            check_ids(compiler->diag, &identity, other);
    PUSH(compiler->arena, compiler->identities, identity);
}
