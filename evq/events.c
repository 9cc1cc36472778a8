/* A request's strings as events of its processor. */
#include "evq.h"

bool encode_text(struct request *request, const char *text, event_list *events)
{
    struct evc_event found[EVC_MAX_CORES];
    struct evc_error error;
    int count = evc_encode_on(request->processor, text, found, COUNT_OF(found), &error);

    if (count < 0 && is_in_perf_spelling(text)) {
        text = split_string(request->arena, text).event;
        count = evc_encode_on(request->processor, text, found, COUNT_OF(found), &error);
    }
    if (count == EVC_UNKNOWN && request->unknown_host && !error.offset)
        return refuse_unknown_host(request);
    if (count < 0)
        return refuse_text(request, text, &error);
    for (int i = 0; i < count; i++)
        PUSH(request->arena, *events, found[i]);
    return true;
}

static void add_event(struct arena *arena, struct event_set *set, const struct event_set *from,
                      size_t index)
{
    PUSH(arena, set->events, from->events.items[index]);
    PUSH(arena, set->origins, from->origins.items[index]);
}

/* Types of core count side by side, so each takes its own events. Other units go with the first. */
static void add_for_each_core(struct request *request, struct event_set *set,
                              const struct event_set *group)
{
    size_t start = set->events.count;
    struct evc_unit_info core;

    for (size_t unit = 0; unit < request->processor->core_count; unit++) {
        size_t before = set->events.count;

        evc_get_unit(request->processor, unit, &core);
        for (size_t i = 0; i < group->events.count; i++) {
            const struct evc_pmu *pmu = group->events.items[i].pmu;
            int index = evc_unit_index(request->processor, pmu);
            bool is_core = index >= 0 && (size_t)index < request->processor->core_count;

            if (pmu == core.pmu || (!is_core && before == start))
                add_event(request->arena, set, group, i);
        }
        if (set->events.count > before)
            PUSH(request->arena, set->sizes, set->events.count - before);
    }
}

static bool encode_group(struct request *request, string_list texts, size_t first, size_t size,
                         struct event_set *set)
{
    struct event_set group = {0};

    for (size_t position = first; position < first + size; position++) {
        if (!encode_text(request, texts.items[position], &group.events))
            return false;

        bool shared = group.events.count > group.origins.count + 1;
        while (group.origins.count < group.events.count)
            PUSH(request->arena, group.origins,
                 (struct origin){position, texts.items[position], shared});
    }
    if (group.events.count > size) {
        add_for_each_core(request, set, &group);
        return true;
    }
    for (size_t i = 0; i < group.events.count; i++)
        add_event(request->arena, set, &group, i);
    PUSH(request->arena, set->sizes, size);
    return true;
}

/* A counter with no prefix is the chosen core's, unless the set has no event there. */
static bool reserve(struct request *request, const struct grouping *grouping,
                    const struct event_set *set, const char *counters)
{
    bool as_given = grouping->beside_metrics || without_prefix(counters) != counters;
    bool found = false;
    struct evc_error error;

    FOR_EACH (event, set->events)
        as_given |= unit_of(request->processor, event->pmu).chosen;
    if (as_given)
        found = evc_reserve(request->processor, counters, &error) == EVC_OK;
    for (size_t i = 0; !as_given && i < set->events.count; i++) {
        const char *text =
            arena_printf(request->arena, "%s::%s", pmu_name(set->events.items[i].pmu), counters);

        found |= evc_reserve(request->processor, text, &error) == EVC_OK;
    }
    return found || refuse_text(request, NULL, &error);
}

bool encode_set(struct request *request, const struct grouping *grouping, struct event_set *set)
{
    size_t first = 0;

    *set = (struct event_set){0};
    FOR_EACH (size, grouping->sizes) {
        if (!encode_group(request, grouping->texts, first, *size, set))
            return false;
        first += *size;
    }
    FOR_EACH (counters, request->options->reserved)
        if (!reserve(request, grouping, set, *counters))
            return false;
    return true;
}

bool set_has_fallback(struct request *request, const struct event_set *set)
{
    FOR_EACH (event, set->events)
        if (is_fallback(request, event->pmu))
            return true;
    return false;
}

const char *own_text(struct arena *arena, const struct event_set *set, size_t index)
{
    const struct origin *origin = &set->origins.items[index];

    return origin->shared
               ? arena_printf(arena, "%s::%s", pmu_name(set->events.items[index].pmu), origin->text)
               : origin->text;
}
