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

pmu_list compile_text(const struct draft *draft, const char *text, string_list *includes)
{
    struct compiler compiler = {
        .arena = draft->arena, .diag = draft->importer->diag, .find_file = built_in_file};
    struct source source = {arena_printf(draft->arena, "%s.yaml", draft->name), text,
                            .size = strlen(text)};
    pmu_list pmus = {0};

    compile_source(&compiler, draft->arena, arena_copy(draft->arena, &source, 1, sizeof source),
                   &pmus);
    *includes = (string_list){0};
    FOR_EACH (file, compiler.sources)
        PUSH(draft->arena, *includes, (*file)->path);
    return pmus;
}

static bool compile_base(struct draft *draft)
{
    struct base *base = &draft->base;
    const char *text =
        arena_printf(draft->arena, "format: 1\npmu: \"%s\"\ninclude: %s\n%sevents: {}\n",
                     draft->name, base->file, base->counters);
    pmu_list pmus = compile_text(draft, text, &base->files);

    if (!pmus.count)
        return false;
    base->pmu = pmus.items[0];
    base->bank = numbered_bank(base->pmu);
    return true;
}

/* General counters are numbered from 0 without a gap, whichever of them the events list. */
static uint64_t up_to_highest(uint64_t indices)
{
    return indices ? UINT64_MAX >> __builtin_clzll(indices) : 0;
}

static const char *bank_lines(const struct draft *draft, const char *lead, uint64_t indices)
{
    const struct bank *bank = draft->base.bank;
    const char *width = json_text(node_get(draft->entry, "width"));

    return arena_printf(draft->arena, "counters:\n%s  %s[%s]: {%s%s}\n", lead,
                        bank ? bank->name : "GP", ranges_text(draft->arena, indices),
                        width ? "width: " : "", width ? width : "");
}

/* One base serves many of Intel's uncore units, so its own counters say nothing about this one. */
static const char *fit_uncore_counters(const struct draft *draft, struct census census,
                                       uint64_t indices)
{
    const struct pmu *pmu = draft->base.pmu;

    if (!draft->base.bank)
        return "";
    if (!indices)
        return pmu->regs.count ? "counters: unknown\nregisters: null\nrules: null\n"
                               : "counters: unknown\nrules: null\n";
    if (!matches("GP", draft->base.bank->name))
        return bank_lines(draft, "", indices);
    return bank_lines(draft, census.has_fixed ? "" : "  FIXED: null\n", up_to_highest(indices));
}

/* Returns the lines that give the base the unit's counters, or "" if it has them. */
static const char *fit_counters(const struct draft *draft, struct census census)
{
    const struct base *base = &draft->base;
    uint64_t indices = census.numbered | evc_low_bits(draft->unit->stated_counters);
    bool has_general_bank = base->bank && matches("GP", base->bank->name);

    if (matches("intel", draft->model->vendor) && matches("uncore_*", draft->unit->perf_name) &&
        base->pmu->counters.count)
        return fit_uncore_counters(draft, census, indices);

    /* A core has two counters or more, and rules about pairs rely on it. */
    if (!indices || (base->pmu->counters.count &&
                     (!has_general_bank || (is_core(draft->unit) && indices == 1))))
        return "";
    return bank_lines(draft, "", up_to_highest(indices));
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
        if (matches("intel", draft->model->vendor) &&
            census.with_smt_off ==
                evc_low_bits(2 * (unsigned)__builtin_popcountll(base->bank->counters)))
            base->smt_off = census.with_smt_off;
        return true;
    }
    base->counters = fit_counters(draft, census);
    return !*base->counters || compile_base(draft);
}
