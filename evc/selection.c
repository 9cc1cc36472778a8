#include "selection.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>
#include <strings.h>

#include "load/read.h"
#include "model/architecture.h"

struct candidate {
    struct identity identity; /* Its ids are whole processors', whatever the type of core */
    const char *file;
    enum evc_kind kind;
    string_list words; /* Any of these picks it */
};

typedef VEC(struct candidate) candidate_list;

/* What the system counts on any processor is always picked. */
static bool is_everywhere(const struct candidate *candidate)
{
    return candidate->kind == EVC_KIND_SYSTEM && !candidate->identity.ids.count;
}

static void add_word(struct arena *arena, struct candidate *candidate, const char *word)
{
    FOR_EACH (known, candidate->words)
        if (strcasecmp(*known, word) == 0)
            return;

    char *lower = arena_strdup(arena, word);
    for (char *at = lower; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    PUSH(arena, candidate->words, lower);
}

/* A CPUID vendor string is words run together, each starting with a capital. */
static void add_vendor(struct arena *arena, struct candidate *candidate, const char *vendor)
{
    add_word(arena, candidate, vendor);
    for (const char *start = vendor, *end = vendor; *start; start = end) {
        do
            end++;
        while (*end && !(isupper((unsigned char)*end) && islower((unsigned char)end[-1])));
        add_word(arena, candidate, arena_strndup(arena, start, (size_t)(end - start)));
    }
}

static void add_families(struct arena *arena, struct candidate *candidate)
{
    static const char *const architectures[EVC_ID_KEYS + 1] = {
        [EVC_ID_FAMILY] = "x86",      [EVC_ID_IMPLEMENTER] = "arm", [EVC_ID_PVR] = "power",
        [EVC_ID_MVENDORID] = "riscv", [EVC_ID_MACHINE] = "s390",
    };

    FOR_EACH (id, candidate->identity.ids) {
        const char *architecture = architectures[architecture_of(id)];

        if (architecture)
            add_word(arena, candidate, architecture);
        if (id->vendor)
            add_vendor(arena, candidate, id->vendor);
    }
}

static bool belongs_with(const struct candidate *unit, const struct candidate *core)
{
    FOR_EACH (ours, unit->identity.ids)
        FOR_EACH (theirs, core->identity.ids)
            if (!theirs->fallback && (!ours->fallback || unit->kind != EVC_KIND_CORE) &&
                ids_overlap(ours, theirs, EVC_ID_KEYS))
                return true;
    return false;
}

static void list_words(struct arena *arena, candidate_list candidates, struct candidate *candidate)
{
    add_families(arena, candidate);
    FOR_EACH (other, candidates)
        if (other == candidate || (other->kind == EVC_KIND_CORE && belongs_with(candidate, other)))
            FOR_EACH (name, other->identity.names)
                add_word(arena, candidate, name->text);
}

/* A PMU with no id, such as a mode that only its user knows of, goes with the rest of its file. */
static void borrow_words(struct arena *arena, candidate_list candidates,
                         struct candidate *candidate)
{
    FOR_EACH (other, candidates)
        if (other->file == candidate->file && other->identity.ids.count)
            FOR_EACH (word, other->words)
                add_word(arena, candidate, *word);
}

static void drop_core_types(struct identity *identity)
{
    FOR_EACH (id, identity->ids) {
        size_t kept = 0;

        FOR_EACH (range, id->ranges)
            if (range->key != EVC_ID_CORE_TYPE && range->key != EVC_ID_NATIVE_MODEL)
                id->ranges.items[kept++] = *range;
        id->ranges.count = kept;
    }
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
                 (struct candidate){scout.identities.items[next++], *file, .kind = (*pmu)->kind});
        arena_free(&arena);
    }
    compiler->diag->errors = diag.errors;
    compiler->sources_by_file = scout.sources_by_file;
    compiler->sources = scout.sources;

    FOR_EACH (candidate, candidates)
        drop_core_types(&candidate->identity);
    FOR_EACH (candidate, candidates)
        list_words(compiler->arena, candidates, candidate);
    FOR_EACH (candidate, candidates)
        if (!candidate->identity.ids.count)
            borrow_words(compiler->arena, candidates, candidate);
    return candidates;
}

static void pick(struct arena *arena, struct selection *selection,
                 const struct candidate *candidate)
{
    map_add_text(arena, &selection->pmus, candidate->identity.names.items[0].text, candidate);
}

static bool pick_matches(struct arena *arena, struct selection *selection,
                         candidate_list candidates, const char *pattern)
{
    bool found = false;

    FOR_EACH (candidate, candidates) {
        FOR_EACH (word, candidate->words) {
            if (fnmatch(pattern, *word, FNM_CASEFOLD) == 0) {
                pick(arena, selection, candidate);
                found = true;
            }
        }
    }
    return found;
}

static void report_unknown(const struct compiler *compiler, candidate_list candidates,
                           const char *wanted)
{
    string_list known = {0};
    struct map seen = {0};

    FOR_EACH (candidate, candidates)
        FOR_EACH (word, candidate->words)
            if (!map_add_text(compiler->arena, &seen, *word, *word))
                PUSH(compiler->arena, known, *word);
    report(compiler->diag, CHECK_UNKNOWN_NAME, (struct span){0},
           "no PMU is of an architecture (x86, arm, power, riscv, s390), x86 vendor or processor "
           "called '%s'%s",
           wanted, suggestion(compiler->arena, wanted, known.items, known.count));
}

struct selection select_pmus(struct compiler *compiler, string_list files, string_list wanted)
{
    struct arena *arena = compiler->arena;
    candidate_list candidates = list_candidates(compiler, files);
    struct selection selection = {0};

    if (compiler->diag->errors)
        return selection;
    FOR_EACH (word, wanted)
        if (!pick_matches(arena, &selection, candidates, *word) &&
            !pick_matches(arena, &selection, candidates, arena_printf(arena, "%s_*", *word)))
            report_unknown(compiler, candidates, *word);
    FOR_EACH (candidate, candidates) {
        if (is_everywhere(candidate))
            pick(arena, &selection, candidate);
        if (!compiler->diag->errors &&
            map_find_text(&selection.pmus, candidate->identity.names.items[0].text))
            PUSH(arena, selection.files, candidate->file);
    }
    return selection;
}

void list_pmus(struct compiler *compiler, string_list files, FILE *out)
{
    candidate_list candidates = list_candidates(compiler, files);

    if (compiler->diag->errors)
        return;
    FOR_EACH (candidate, candidates) {
        fprintf(out, "%s:%s", candidate->identity.names.items[0].text,
                is_everywhere(candidate) ? " *" : "");
        FOR_EACH (word, candidate->words)
            fprintf(out, " %s", *word);
        putc('\n', out);
    }
}
