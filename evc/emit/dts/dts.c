/* Prints the node, with the SBI's generic events found under perf's names for them. */
#include "emit/dts/dts.h"

#include <inttypes.h>

#include "emit/c/c.h"
#include "emit/emitter.h"

struct generic_event {
    const char *name;
    uint32_t index; /* The SBI's event_idx */
    struct mapping mapping;
};

typedef VEC(struct generic_event) generic_list;

static void add_generic(struct arena *arena, struct diag *diag, const struct pmu *pmu,
                        const char *name, uint32_t index, generic_list *list)
{
    struct generic_event generic = {name, index, {0}};
    struct evc_event event;
    int alias = evc_find_alias(pmu->tables, name);
    int own = evc_find_event(pmu->tables, name);

    if ((alias < 0 && own < 0) || evc_encode(pmu->tables, name, &event, NULL) < 0)
        return;

    const char *reason = map_event(arena, pmu, &event, &generic.mapping);
    if (reason)
        report_unmapped(diag,
                        alias < 0 ? pmu->events.items[own].span : pmu->aliases.items[alias].span,
                        name, reason);
    else if (generic.mapping.counters)
        PUSH(arena, *list, generic);
}

static generic_list list_generic_events(struct arena *arena, struct diag *diag,
                                        const struct pmu *pmu)
{
    static const char *const general[] = {"cycles",
                                          "instructions",
                                          "cache-references",
                                          "cache-misses",
                                          "branches",
                                          "branch-misses",
                                          "bus-cycles",
                                          "stalled-cycles-frontend",
                                          "stalled-cycles-backend",
                                          "ref-cycles"};
    static const char *const caches[] = {"L1-dcache", "L1-icache", "LLC", "dTLB",
                                         "iTLB",      "branch",    "node"};
    static const char *const outcomes[] = {"loads",        "load-misses", "stores",
                                           "store-misses", "prefetches",  "prefetch-misses"};
    generic_list list = {0};

    for (uint32_t i = 0; i < COUNT_OF(general); i++)
        add_generic(arena, diag, pmu, general[i], i + 1, &list);
    for (uint32_t cache = 0; cache < COUNT_OF(caches); cache++)
        for (uint32_t i = 0; i < COUNT_OF(outcomes); i++)
            add_generic(arena, diag, pmu, arena_printf(arena, "%s-%s", caches[cache], outcomes[i]),
                        0x10000 | cache << 3 | i, &list);
    return list;
}

struct property {
    FILE *out;
    const char *name;
    const char *last; /* The name of the entry that is not ended yet */
};

static void put_entry(struct property *property, const char *name, const char *cells)
{
    if (property->last)
        fprintf(property->out, ", /* %s */\n", property->last);
    else
        fprintf(property->out, "\t\t%s =\n", property->name);
    fprintf(property->out, "\t\t\t<%s>", cells);
    property->last = name;
}

static void end_property(const struct property *property)
{
    if (property->last)
        fprintf(property->out, "; /* %s */\n", property->last);
}

static const char *two_cells(struct arena *arena, uint64_t value)
{
    return arena_printf(arena, "0x%08" PRIx64 " 0x%08" PRIx64, value >> 32, value & UINT32_MAX);
}

static void put_properties(FILE *out, struct arena *arena, generic_list generic, raw_list raw)
{
    struct property selectors = {out, "riscv,event-to-mhpmevent", NULL};
    struct property counters = {out, "riscv,event-to-mhpmcounters", NULL};
    struct property raw_counters = {out, "riscv,raw-event-to-mhpmcounters", NULL};

    FOR_EACH (event, generic)
        if (event->mapping.selector)
            put_entry(&selectors, event->name,
                      arena_printf(arena, "0x%05x %s", event->index,
                                   two_cells(arena, event->mapping.selector)));
    end_property(&selectors);
    FOR_EACH (event, generic)
        put_entry(&counters, event->name,
                  arena_printf(arena, "0x%05x 0x%05x 0x%08x", event->index, event->index,
                               event->mapping.counters));
    end_property(&counters);
    FOR_EACH (entry, raw)
        put_entry(&raw_counters, entry->name,
                  arena_printf(arena, "%s %s 0x%08x", two_cells(arena, entry->selector),
                               two_cells(arena, entry->fixed), entry->counters));
    end_property(&raw_counters);
}

static void add_pmu(const struct emission *emission, struct arena *arena, const struct pmu *pmu)
{
    struct diag *diag = emission->output->diag;

    if (!has_hart_counters(pmu)) {
        report(diag, CHECK_DEVICE_TREE, pmu->identity.names.items[0].span,
               "%s has no counter at RISC-V's addresses, 0xb00 to 0xb1f; build it on "
               "common/riscv-hpm.yaml",
               pmu->name);
        return;
    }

    generic_list generic = list_generic_events(arena, diag, pmu);
    raw_list raw = list_raw_entries(arena, diag, pmu);
    FILE *out = output_file(emission->output, arena_printf(arena, "%s-pmu.dtsi", pmu->name));

    put_banner(out, arena, pmu);
    fputs("\n/ {\n\tpmu {\n\t\tcompatible = \"riscv,pmu\";\n", out);
    put_properties(out, arena, generic, raw);
    fputs("\t};\n};\n", out);
}

static void finish(const struct emission *emission)
{
    (void)emission;
}

const struct emitter dts_emitter = {"dts", 1, add_pmu, finish};
