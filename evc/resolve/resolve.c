#include "resolve/resolve.h"

#include <string.h>

#include "resolve/resolver.h"

/* A PMU that a description yields. */
struct wanted {
    const struct node *name;
    const struct node *definition; /* Of its variant, if it is or builds on one */
    bool is_variant;               /* The definition's names, title and ids are its own */
    size_t variant;
};

static struct pmu *resolve_pmu(const struct resolver *common, struct wanted wanted)
{
    struct resolver resolver = *common;
    struct diag *diag = resolver.diag;
    struct pmu *pmu = NEW(resolver.arena, struct pmu);

    pmu->name = wanted.name->text;
    pmu->family = node_get(resolver.tree, "pmu") ? pmu->name : resolver.variants.items[0];
    pmu->source = resolver.tree->span.source;
    PUSH(resolver.arena, pmu->identity.names, (struct pmu_name){pmu->name, wanted.name->span});
    resolver.pmu = pmu;
    resolver.variant = wanted.variant;
    resolver.scope = (struct scope){
        .arena = resolver.arena, .diag = diag, .pmu = pmu, .terms = &resolver.totals->terms};
    resolve_identity(&resolver, wanted.is_variant ? wanted.definition : NULL);
    resolve_linux(&resolver, wanted.definition);

    size_t errors = diag->errors;
    resolve_supports(&resolver);
    resolve_fields(&resolver);
    resolve_counters(&resolver);
    resolve_registers(&resolver);
    resolve_rules(&resolver);
    resolve_alternatives(&resolver);
    pmu->rules_broken =
        diag->errors > errors || resolver.fields_missing || resolver.counters_broken;

    resolve_events(&resolver);
    resolve_names(&resolver);
    resolve_words(&resolver);
    resolve_pfm(&resolver);
    resolve_metrics(&resolver);
    resolve_expectations(&resolver);
    return pmu;
}

/* The rest of the file is read all the same, with nothing held against what is missing. */
static void require_sections(struct resolver *resolver, const struct node *owner)
{
    static const char *const keys[] = {"fields", "counters", "events"};

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        require_key(resolver->diag, resolver->tree, keys[i], owner);
}

/* The variant that a file with `pmu` builds on, or SIZE_MAX. */
static size_t chosen_variant(struct resolver *resolver, const struct node *name)
{
    const struct node *choice = node_get(resolver->tree, "variant");
    string_list *variants = &resolver->variants;

    if (!variants->count)
        PUSH(resolver->arena, *variants, name->text);
    if (choice && !read_text(resolver->diag, choice, "the name of a variant"))
        return SIZE_MAX;
    for (size_t i = 0; i < variants->count; i++)
        if (node_is(choice ? choice : name, variants->items[i]))
            return i;
    if (resolver->variants_missing)
        return SIZE_MAX;
    report(resolver->diag, CHECK_UNKNOWN_NAME, (choice ? choice : name)->span,
           "'%.80s' is not a variant; set 'variant' to %s", (choice ? choice : name)->text,
           list_of(resolver->arena, variants->items, variants->count));
    return SIZE_MAX;
}

static void refuse_keys_of_one_pmu(struct resolver *resolver)
{
    static const char *const keys[] = {"names", "detect", "variant", "tests"};

    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const struct node *value = node_get(resolver->tree, keys[i]);

        if (value && !(resolver->variants.count && strcmp(keys[i], "tests") == 0))
            report(resolver->diag, CHECK_MISSING_KEY, value->span,
                   "'%s' is about one PMU, and this file has no 'pmu'%s", keys[i],
                   resolver->variants.count && i < 2 ? "; move it into a variant" : "");
    }
}

static draft_list resolve_tree(struct arena *arena, struct diag *diag, const struct node *tree,
                               struct totals *totals, draft_list pmus)
{
    static const char *const variant_keys[] = {"names", "title", "detect", "perf",
                                               "kind",  "scope", NULL};
    struct resolver resolver = {.arena = arena, .diag = diag, .tree = tree, .totals = totals};
    size_t errors = diag->errors;
    struct entry_list variants = section(&resolver, "variants");
    const struct node *name = node_get(tree, "pmu");
    VEC(struct wanted) wanted = {0};

    resolver.variants_missing = diag->errors > errors;
    FOR_EACH (variant, variants) {
        if (!room_for(&resolver, resolver.variants.count, LIMIT_VARIANTS, variant->key.span,
                      "variants"))
            return pmus;
        if (!node_is_empty(&variant->value) && read_map(diag, &variant->value, "a variant"))
            check_keys(diag, &variant->value, variant_keys);
        if (!name)
            PUSH(arena, wanted,
                 (struct wanted){&variant->key, &variant->value, true, resolver.variants.count});
        PUSH(arena, resolver.variants, variant->key.text);
    }
    if (!name && !resolver.variants_missing)
        refuse_keys_of_one_pmu(&resolver);
    if (name && read_text(diag, name, "the PMU's name")) {
        size_t variant = chosen_variant(&resolver, name);
        const struct entry *base = variant < variants.count ? &variants.items[variant] : NULL;

        if (variant != SIZE_MAX)
            PUSH(arena, wanted,
                 (struct wanted){name, base ? &base->value : NULL,
                                 base && node_is(&base->key, name->text), variant});
    }
    if (!wanted.count)
        return pmus;
    require_sections(&resolver, wanted.items[0].name);

    struct bulk bulk = node_bulk(tree);
    FOR_EACH (each, wanted)
        count_bulk(&resolver, bulk, each->name->span);
    FOR_EACH (each, wanted)
        if (!must_stop(&resolver))
            PUSH(arena, pmus, resolve_pmu(&resolver, *each));
    return must_stop(&resolver) ? (draft_list){0} : pmus;
}

draft_list resolve_description(struct arena *arena, struct diag *diag,
                               const struct node *const *trees, size_t count)
{
    struct totals *totals = NEW(arena, struct totals);
    draft_list pmus = {0};

    for (size_t i = 0; i < count; i++)
        pmus = resolve_tree(arena, diag, trees[i], totals, pmus);
    return pmus;
}
