#include "selection.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>
#include <strings.h>

#include "load/read.h"

struct candidate {
    struct identity identity;
    const char *file;
    bool everywhere; /* It has no id, and Linux has it on every machine */
    bool picked;
};

typedef VEC(struct candidate) candidate_list;

static const char *architecture_of(const struct id_pattern *id)
{
    static const char *const by_key[][2] = {
        {"implementer", "arm"}, {"part", "arm"},     {"pvr", "power"},    {"mvendorid", "riscv"},
        {"marchid", "riscv"},   {"mimpid", "riscv"}, {"machine", "s390"},
    };

    for (size_t i = 0; id->ranges.count && i < COUNT_OF(by_key); i++)
        if (strcmp(id_keys[id->ranges.items[0].key], by_key[i][0]) == 0)
            return by_key[i][1];
    return id->ranges.count || id->vendor ? "x86" : NULL;
}

/* A CPUID vendor string is words run together, each starting with a capital. */
static bool names_vendor(const char *word, const char *vendor)
{
    for (const char *start = vendor, *end = vendor; *start; start = end) {
        do
            end++;
        while (*end && !(isupper((unsigned char)*end) && islower((unsigned char)end[-1])));
        if (strlen(word) == (size_t)(end - start) && strncasecmp(word, start, strlen(word)) == 0)
            return true;
    }
    return strcasecmp(word, vendor) == 0;
}

static bool is_of_family(const struct identity *identity, const char *word)
{
    FOR_EACH (id, identity->ids) {
        const char *architecture = architecture_of(id);

        if ((architecture && strcasecmp(word, architecture) == 0) ||
            (id->vendor && names_vendor(word, id->vendor)))
            return true;
    }
    return false;
}

static bool is_called(const struct identity *identity, const char *pattern)
{
    FOR_EACH (name, identity->names)
        if (fnmatch(pattern, name->text, FNM_CASEFOLD) == 0)
            return true;
    return false;
}

static bool share_a_processor(const struct identity *a, const struct identity *b)
{
    FOR_EACH (ours, a->ids)
        FOR_EACH (theirs, b->ids)
            if (!ours->fallback && !theirs->fallback && ids_overlap(ours, theirs, EVC_ID_CORE_TYPE))
                return true;
    return false;
}

static bool pick_family(candidate_list candidates, const char *word)
{
    bool found = false;

    FOR_EACH (candidate, candidates)
        if (is_of_family(&candidate->identity, word))
            found = candidate->picked = true;
    return found;
}

static bool pick_processors(candidate_list candidates, const char *pattern)
{
    bool found = false;

    FOR_EACH (named, candidates) {
        if (!is_called(&named->identity, pattern))
            continue;
        found = named->picked = true;
        FOR_EACH (other, candidates)
            other->picked |= share_a_processor(&named->identity, &other->identity);
    }
    return found;
}

static void report_unknown(const struct compiler *compiler, candidate_list candidates,
                           const char *word)
{
    string_list known = {0};

    FOR_EACH (candidate, candidates) {
        FOR_EACH (name, candidate->identity.names)
            PUSH(compiler->arena, known, name->text);
        FOR_EACH (id, candidate->identity.ids)
            if (architecture_of(id))
                PUSH(compiler->arena, known, architecture_of(id));
    }
    report(compiler->diag, CHECK_UNKNOWN_NAME, (struct span){0},
           "no PMU is of an architecture (x86, arm, power, riscv, s390), x86 vendor or processor "
           "called '%s'%s",
           word, suggestion(compiler->arena, word, known.items, known.count));
}

/* Warnings wait until the chosen files are compiled again. */
static candidate_list list_candidates(struct compiler *compiler, string_list files)
{
    struct diag diag = *compiler->diag;
    struct compiler scout = *compiler;
    candidate_list candidates = {0};

    memset(diag.silenced, true, sizeof diag.silenced);
    scout.diag = &diag;
    scout.without_descriptions = true;
    FOR_EACH (file, files) {
        struct arena arena = {0};
        pmu_list pmus = {0};
        size_t next = scout.identities.count;

        compile_file(&scout, &arena, *file, &pmus);
        FOR_EACH (pmu, pmus)
            PUSH(compiler->arena, candidates,
                 (struct candidate){scout.identities.items[next++], *file,
                                    .everywhere =
                                        (*pmu)->perf_type >= 0 && !(*pmu)->identity.ids.count});
        arena_free(&arena);
    }
    compiler->diag->errors = diag.errors;
    compiler->sources_by_file = scout.sources_by_file;
    compiler->sources = scout.sources;
    return candidates;
}

struct selection select_pmus(struct compiler *compiler, string_list files, string_list wanted)
{
    struct arena *arena = compiler->arena;
    candidate_list candidates = list_candidates(compiler, files);
    struct selection selection = {0};

    if (compiler->diag->errors)
        return selection;
    FOR_EACH (word, wanted)
        if (!pick_family(candidates, *word) && !pick_processors(candidates, *word) &&
            !pick_processors(candidates, arena_printf(arena, "%s_*", *word)))
            report_unknown(compiler, candidates, *word);
    FOR_EACH (candidate, candidates) {
        if (!candidate->picked && !candidate->everywhere)
            continue;
        map_add_text(arena, &selection.pmus, candidate->identity.names.items[0].text, candidate);
        PUSH(arena, selection.files, candidate->file);
    }
    return selection;
}
