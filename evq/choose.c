/* Which PMU a request is about, and its arguments as events of that PMU. */
#include <evc/host.h>
#include <string.h>

#include "evq.h"

const char *without_prefix(const char *text)
{
    const char *colon = strchr(text, ':');

    return colon && colon != text && colon[1] == ':' ? colon + 2 : text;
}

int detect_pmus(const struct request *request, const char *text, struct evc_id *id, pmu_set *found,
                bool *fallback, struct evc_error *error)
{
    size_t total = 0;

    if (text && evc_parse_id(text, id, error) < 0)
        return error->status;
    if (!text && evc_host_id(id) < 0) {
        *error = (struct evc_error){.status = EVC_UNKNOWN,
                                    .message = "this machine does not tell its processor's id"};
        return error->status;
    }
    while (request->pmus[total])
        total++;
    found->items = NEW_ARRAY(request->arena, const struct evc_pmu *, total);

    int count = evc_detect(request->pmus, id, found->items, total, fallback, error);

    if (count < 0)
        return count;
    found->count = found->capacity = (size_t)count;
    return EVC_OK;
}

static const char *named_pmu(const struct request *request)
{
    if (request->options->pmu)
        return request->options->pmu;
    FOR_EACH (arg, request->args) {
        size_t prefix = (size_t)(without_prefix(*arg) - *arg);

        if (prefix)
            return arena_strndup(request->arena, *arg, prefix - 2);
    }
    return NULL;
}

/* The runtime's refusal of a prefix knows the nearest names. */
static bool refuse_name(struct request *request, const char *name)
{
    struct evc_event event;
    struct evc_error error;
    const char *text = arena_printf(request->arena, "%s::any", name);

    if (*name && !strchr(name, ':') &&
        evc_encode_among(request->pmus, NULL, text, &event, &error) == EVC_UNKNOWN)
        return refuse_pmu(request, error.message);
    return refuse_pmu(request, arena_printf(request->arena, "unknown PMU '%s'", name));
}

bool candidate_pmus(struct request *request, pmu_set *candidates)
{
    struct arena *arena = request->arena;
    const char *name = named_pmu(request);
    struct evc_error error;
    struct evc_id id;

    if (name) {
        const struct evc_pmu *pmu = evc_find(request->pmus, name);

        PUSH(arena, *candidates, pmu);
        return pmu || refuse_name(request, name);
    }
    if (detect_pmus(request, NULL, &id, candidates, NULL, &error) < 0)
        return refuse_pmu(
            request, arena_printf(arena, "this machine's PMU is unknown (%s), so name one with -p",
                                  error.message));
    return true;
}

/* A name that is known but wrongly used counts for half, so that its refusal is the one given. */
static size_t fitness(const struct request *request, const struct evc_pmu *pmu)
{
    struct evc_event event;
    size_t score = 0;

    FOR_EACH (arg, request->args) {
        int status = evc_encode_among(request->pmus, pmu, *arg, &event, NULL);

        score += status >= 0 ? 2 : status != EVC_UNKNOWN;
    }
    return score;
}

const struct evc_pmu *choose_pmu(struct request *request)
{
    pmu_set candidates = {0};

    if (!candidate_pmus(request, &candidates))
        return NULL;

    const struct evc_pmu *best = NULL;

    FOR_EACH (pmu, candidates)
        if (!best || fitness(request, *pmu) > fitness(request, best))
            best = *pmu;
    return best;
}

/* Adds a counter, or a range as evq prints them: GP0..GP3. */
static bool reserve(struct request *request, struct event_set *set, const char *text)
{
    const char *dots = strstr(text, "..");
    const char *name = dots ? arena_strndup(request->arena, text, (size_t)(dots - text)) : text;
    struct evc_error error;
    int first = evc_find_counter(set->pmu, name, &error);
    int last = first >= 0 && dots ? evc_find_counter(set->pmu, dots + 2, &error) : first;

    if (last < 0)
        return refuse_text(request, NULL, &error);
    if (last < first)
        return refuse(request, EVC_INVALID, "the range '%s' runs backwards", text);
    while (first <= last)
        set->reserved |= UINT64_C(1) << first++;
    return true;
}

bool encode_set(struct request *request, struct event_set *set)
{
    const struct evc_pmu *pmu = choose_pmu(request);
    struct evc_error error;

    if (!pmu)
        return false;
    *set = (struct event_set){.count = request->args.count};
    set->events = NEW_ARRAY(request->arena, struct evc_event, set->count);
    for (size_t i = 0; i < set->count; i++)
        if (encode_text(request, pmu, request->args.items[i], &set->events[i], &error) < 0)
            return refuse_text(request, request->args.items[i], &error);
    set->pmu = set->events[0].pmu;

    FOR_EACH (name, request->options->reserved)
        if (!reserve(request, set, *name))
            return false;
    return true;
}
