/* Learns what a file's PMUs are called and answer to, at a small part of the cost of compiling it.
 */
#include "check/check.h"
#include "compile/compiler.h"
#include "layout/layout.h"
#include "load/description.h"
#include "load/files.h"
#include "resolve/resolve.h"

static const char *const identity_keys[] = {"pmu",    "variants", "variant", "names", "title",
                                            "detect", "perf",     "kind",    "scope"};

/* What a PMU cannot do without. */
static const char least_body[] =
    "{fields: {event: 0}, counters: unknown, events: {NONE: {event: 0}}}";

static const struct node *identity_of(struct arena *arena, const struct node *tree,
                                      const struct node *body)
{
    struct node *identity = arena_copy(arena, tree, 1, sizeof *tree);
    struct entry_list entries = node_entries(tree);
    struct entry_list filling = node_entries(body);
    VEC(struct entry) kept = {0};

    FOR_EACH (entry, entries)
        for (size_t i = 0; i < COUNT_OF(identity_keys); i++)
            if (node_is(&entry->key, identity_keys[i]))
                PUSH(arena, kept, *entry);
    FOR_EACH (entry, filling)
        PUSH(arena, kept, *entry);
    identity->entries = kept.items;
    identity->count = (uint32_t)kept.count;
    return identity;
}

void skim_file(struct compiler *compiler, struct arena *arena, const char *path, pmu_list *pmus)
{
    static const struct source body_source = {"", least_body, .size = sizeof least_body - 1};

    compiler->outlines = true;

    const struct source *source = open_source(compiler, path, (struct span){0});
    if (!source || map_add_text(compiler->arena, &compiler->compiled, source->path, source))
        return;

    const struct node *body = load_yaml(arena, compiler->diag, &body_source);
    tree_list trees = load_description(compiler, arena, source);

    FOR_EACH (tree, trees)
        *tree = identity_of(arena, *tree, body);

    draft_list drafts = resolve_description(arena, compiler->diag, trees.items, trees.count);

    FOR_EACH (pmu, drafts) {
        lay_out(arena, compiler->diag, *pmu, true);
        check_identity(compiler, *pmu);
        PUSH(arena, *pmus, *pmu);
    }
}
