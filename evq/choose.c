/* Which processor a request is about. */
#include <evc/host.h>
#include <string.h>

#include "evq.h"

const char *without_prefix(const char *text)
{
    const char *colon = strchr(text, ':');

    return colon && colon != text && colon[1] == ':' ? colon + 2 : text;
}

const struct evc_pmu *prefix_pmu(struct request *request, const char *text)
{
    size_t length = (size_t)(without_prefix(text) - text);

    return length
               ? evc_find(request->session->pmus, arena_strndup(request->arena, text, length - 2))
               : NULL;
}

static bool load_units(struct session *session, const struct evc_processor *processor)
{
    struct evc_unit_info unit;
    bool loaded = false;

    for (size_t i = 0; evc_get_unit(processor, i, &unit); i++)
        loaded |= load_pmu(session, unit.pmu);
    return loaded;
}

static void find_processor(struct session *session, const char *name, struct finding *finding)
{
    do {
        finding->status =
            name ? evc_find_processor(session->pmus, name, &finding->processor, &finding->error)
                 : evc_host_processor(session->pmus, &finding->processor, &finding->error);
    } while (load_units(session, &finding->processor));
}

/* An unknown host may do, since it still has the units that every processor has. */
static bool adopt(struct request *request, const struct finding *finding, bool may_be_unknown)
{
    if (!request->session->pmus)
        return refuse_unloaded(request);
    if (finding->status == EVC_UNKNOWN && !may_be_unknown)
        return refuse_pmu(request, NULL, &finding->error);
    if (finding->status < 0 && finding->status != EVC_UNKNOWN)
        return refuse_text(request, NULL, &finding->error);

    request->processor =
        arena_copy(request->arena, &finding->processor, 1, sizeof finding->processor);
    request->unknown_host =
        finding->status < 0 ? arena_strdup(request->arena, finding->error.message) : NULL;
    return true;
}

bool take_processor(struct request *request, const char *name)
{
    struct finding finding;

    find_processor(request->session, name, &finding);
    return adopt(request, &finding, false);
}

/* A unit of this machine is taken as the machine has it, so that evq's own strings read back. */
static void find_prefixed(struct session *session, const char *name, struct finding *finding)
{
    struct evc_processor *processor = &finding->processor;

    if (evc_host_processor(session->pmus, processor, NULL) == EVC_OK &&
        evc_unit_index(processor, evc_find(session->pmus, name)) >= 0) {
        find_processor(session, NULL, finding);

        int unit = evc_unit_index(processor, evc_find(session->pmus, name));
        if (unit >= 0 && evc_choose_unit(processor, (size_t)unit, NULL) == EVC_OK)
            return;
    }
    find_processor(session, name, finding);
}

/* `name` is that of -p, or of a prefix, or NULL for the host. */
static bool choose_by(struct request *request, const char *name)
{
    struct session *session = request->session;

    if (!session->has_last || session->last_name != name) {
        if (name && name != request->options->pmu)
            find_prefixed(session, name, &session->last);
        else
            find_processor(session, name, &session->last);
    }
    session->has_last = true;
    session->last_name = name;
    return adopt(request, &session->last, !name);
}

/* The library's refusal of a prefix knows the nearest names. */
static bool load_prefixes(struct request *request, string_list texts)
{
    struct evc_event event;
    struct evc_error error;

    FOR_EACH (text, texts) {
        const struct evc_pmu *pmu = prefix_pmu(request, *text);

        if (!pmu && without_prefix(*text) != *text) {
            evc_encode_among(request->session->pmus, NULL, *text, &event, &error);
            return refuse_pmu(request, *text, &error);
        }
        if (load_pmu(request->session, pmu) && !request->session->pmus)
            return refuse_unloaded(request);
    }
    return true;
}

bool choose_processor(struct request *request, string_list texts)
{
    const struct evc_pmu *first = NULL;
    bool all_prefixed = true;

    request->processor = NULL;
    if (!request->session->pmus)
        return refuse_unloaded(request);
    if (!load_prefixes(request, texts))
        return false;
    FOR_EACH (text, texts) {
        first = first ? first : prefix_pmu(request, *text);
        all_prefixed &= without_prefix(*text) != *text;
    }
    if (!request->options->pmu)
        return choose_by(request, first ? pmu_name(first) : NULL);
    if (!choose_by(request, request->options->pmu))
        return false;

    /* -p has no say if every event is another processor's. */
    if (first && all_prefixed && evc_unit_index(request->processor, first) < 0)
        return choose_by(request, pmu_name(first));
    return true;
}

pmu_set chosen_pmus(struct arena *arena, const struct evc_processor *processor)
{
    struct evc_unit_info unit;
    pmu_set chosen = {0};

    for (size_t i = 0; evc_get_unit(processor, i, &unit); i++)
        if (unit.chosen)
            PUSH(arena, chosen, unit.pmu);
    return chosen;
}

pmu_set later_pmus(struct request *request)
{
    struct evc_unit_info unit;
    pmu_set later = {0};

    for (size_t i = 0; evc_get_unit(request->processor, i, &unit); i++)
        if (unit.searched)
            PUSH(request->arena, later, unit.pmu);
    return later;
}

bool choose_pmus(struct request *request, pmu_set *chosen)
{
    if (!choose_processor(request, request->args))
        return false;
    if (request->unknown_host)
        return refuse_unknown_host(request);

    /* Here a prefix wins over -p, as it does before an event's name. */
    const struct evc_pmu *named =
        request->args.count ? prefix_pmu(request, request->args.items[0]) : NULL;

    if (named)
        PUSH(request->arena, *chosen, named);
    else
        *chosen = chosen_pmus(request->arena, request->processor);

    /* An id may be known only to the uncore. */
    if (!chosen->count)
        *chosen = later_pmus(request);
    return true;
}

struct evc_processor *narrowed(struct request *request, const struct evc_pmu *pmu)
{
    struct evc_processor *copy = arena_copy(request->arena, request->processor, 1, sizeof *copy);

    evc_choose_unit(copy, (size_t)evc_unit_index(copy, pmu), NULL);
    return copy;
}
