/* Compiles a base as a unit's file will include it, to learn its fields and counters. */
#include <string.h>

#include "compiler.h"
#include "import/importer.h"

/* What a unit's records say about its counters. */
struct census {
    uint64_t numbered;
    uint64_t with_smt_off;
    bool has_fixed;
};

static struct census take_census(const struct unit *unit)
{
    struct census census = {0};

    FOR_EACH (record, unit->records) {
        const struct node *listed = node_get(record->json, "Counter");

        census.numbered |= parse_index_set(json_text(listed));
        census.with_smt_off |= parse_index_set(json_text(node_get(record->json, "CounterHTOff")));
        census.has_fixed |= json_text(listed) && names_fixed_counter(listed);
    }
    census.numbered &= evc_low_bits(FIRST_FIXED);
    census.with_smt_off &= evc_low_bits(FIRST_FIXED);
    return census;
}

/* The bank that numbers in a counter list mean: the general one, or else the only one. */
static const struct bank *numbered_bank(const struct pmu *pmu)
{
    FOR_EACH (bank, pmu->banks)
        if (strcmp((*bank)->name, "GP") == 0)
            return *bank;
    if (pmu->banks.count == 1 &&
        strcmp(pmu->banks.items[0]->name, pmu->counters.items[0].name) != 0)
        return pmu->banks.items[0];
    return NULL;
}

static bool compile_base(struct draft *draft)
{
    struct base *base = &draft->base;
    struct compiler compiler = {
        .arena = draft->arena, .diag = draft->importer->diag, .find_file = built_in_file};
    struct source *source = NEW(draft->arena, struct source);
    pmu_list pmus = {0};

    source->path = "base.yaml";
    source->text = arena_printf(draft->arena, "format: 1\npmu: \"%s\"\ninclude: %s\n%sevents: {}\n",
                                draft->name, base->file, base->counters);
    source->size = strlen(source->text);
    compile_source(&compiler, draft->arena, source, &pmus);
    if (!pmus.count)
        return false;
    base->pmu = pmus.items[0];
    base->bank = numbered_bank(base->pmu);
    base->files.count = 0;
    FOR_EACH (file, compiler.sources)
        PUSH(draft->arena, base->files, (*file)->path);
    return true;
}

/* Returns the lines that give the base the unit's counters, or "" if it has them. */
static const char *fit_counters(const struct draft *draft, struct census census)
{
    const struct base *base = &draft->base;
    const char *width = json_text(node_get(draft->entry, "width"));
    const char *details = width ? arena_printf(draft->arena, "width: %s", width) : "";
    uint64_t indices = census.numbered | evc_low_bits(draft->unit->stated_counters);
    bool is_intel_uncore = matches("intel", draft->model->vendor) && !is_core(draft->unit);

    /* One base serves many of these units, so its own counters say nothing about this one. */
    if (is_intel_uncore && base->bank && !indices)
        return "counters: unknown\nregisters: null\nrules: null\n";
    if (!indices || (base->pmu->counters.count && !base->bank))
        return "";

    bool lacks_fixed = is_intel_uncore && !census.has_fixed && base->pmu->banks.count > 1;
    return arena_printf(draft->arena, "counters:\n%s  %s[%s]: {%s}\n",
                        lacks_fixed ? "  FIXED: null\n" : "", base->bank ? base->bank->name : "GP",
                        ranges_text(draft->arena, indices), details);
}

bool load_base(struct draft *draft, const char *name)
{
    struct base *base = &draft->base;
    struct census census = take_census(draft->unit);

    *base =
        (struct base){.file = arena_printf(draft->arena, "common/%s.yaml", name), .counters = ""};
    if (!compile_base(draft))
        return false;

    /* The base of a known core knows its counters better than a list of some of its events does. */
    if (is_core(draft->unit) && node_get(draft->entry, "model")) {
        if (base->bank &&
            __builtin_popcountll(census.with_smt_off) > __builtin_popcountll(base->bank->counters))
            base->smt_off = census.with_smt_off;
        return true;
    }
    base->counters = fit_counters(draft, census);
    return !*base->counters || compile_base(draft);
}
