/* The macros of a PMU's header: one for each name, and a set for each group. */
#include "layout/layout.h"

/* An encoding of more than one word gets no plain constant, so that nobody uses half of it. */
static void list_name(struct arena *arena, struct pmu *pmu, const struct name *name)
{
    static const char *const suffixes[] = {"CONFIG", "CONFIG1", "CONFIG2", "CONFIG3"};
    const char *symbol = name_symbol(arena, name);
    int words = EVC_EXTRA;

    while (words > 1 && !name->code[words - 1])
        words--;
    for (int word = 0; word < words; word++)
        PUSH(arena, pmu->constants,
             (struct constant){.symbol = words == 1
                                             ? symbol
                                             : arena_printf(arena, "%s_%s", symbol, suffixes[word]),
                               .value = name->code[word],
                               .span = name->span,
                               .name = word ? NULL : name});
}

static void list_group(struct arena *arena, struct pmu *pmu, const struct group *group,
                       const struct trial *trial)
{
    const char *stem = arena_printf(arena, "GROUP_%s", symbol_from(arena, group->name));
    const char *pairs = "";

#define ADD(suffix, ...)                                                         \
    PUSH(arena, pmu->constants,                                                  \
         (struct constant){.symbol = arena_printf(arena, "%s_%s", stem, suffix), \
                           .span = group->span,                                  \
                           __VA_ARGS__})
    ADD("EVENT_COUNT", .body = arena_printf(arena, "%zu", group->events.count), .group = group);
    for (size_t i = 0; i < group->events.count; i++) {
        const struct counter *counter = &pmu->counters.items[trial->setup.counter[i]];

        ADD(arena_printf(arena, "COUNTER_%zu", i),
            .body = arena_printf(arena, "%u", counter->index),
            .remark =
                arena_printf(arena, "%s is on %s", group->events.items[i].text, counter->name));
        if (counter->bank->has_address)
            ADD(arena_printf(arena, "COUNTER_%zu_ADDRESS", i), .value = counter->address);
    }
    for (const struct evc_write *write = trial->writes; write < trial->writes + trial->write_count;
         write++) {
        const char *symbol = symbol_from(arena, write->name);

        ADD(symbol, .value = write->value);
        ADD(arena_printf(arena, "%s_ADDRESS", symbol), .value = write->address);
        pairs = arena_printf(arena, "%s \\\n    {UINT64_C(0x%llx), UINT64_C(0x%llx)}, /* %s */",
                             pairs, (unsigned long long)write->address,
                             (unsigned long long)write->value, write->name);
    }
    ADD("WRITE_COUNT", .body = arena_printf(arena, "%zu", trial->write_count));
    if (trial->write_count)
        ADD("WRITES", .body = arena_printf(
                          arena, "{ /* {address, value}, in writing order */%s \\\n}", pairs));
#undef ADD
}

static bool has_constant(const struct name *name)
{
    return !name->broken && (name->complete || name->event) &&
           !(name->event ? name->event : name)->perf;
}

void list_constants(struct arena *arena, struct pmu *pmu)
{
    FOR_EACH (event, pmu->events) {
        if (has_constant(event))
            list_name(arena, pmu, event);
        FOR_EACH (mask, event->masks)
            if (has_constant(mask))
                list_name(arena, pmu, mask);
    }
    FOR_EACH (group, pmu->groups) {
        struct trial trial;

        trial.as_user = false;
        if (!pmu->rules_broken && schedule_strings(pmu, group->events, 0, &trial) == EVC_OK)
            list_group(arena, pmu, group, &trial);
    }
}
