/* Reads `[pmu::]EVENT[:part]...`: finds the PMU that has the event, and hands it the parts. */
#include "standin.h"

void defer(struct request *request, int refusal)
{
    if (!request->deferred)
        request->deferred = refusal;
}

void add_mask(struct request *request, size_t mask)
{
    for (size_t i = 0; i < request->mask_count; i++)
        if (request->masks[i] == mask)
            return;
    if (request->mask_count < MAX_PARTS)
        request->masks[request->mask_count++] = (uint16_t)mask;
}

static int add_perf_modifier(struct request *request)
{
    size_t length = strcspn(request->at, ":.=");
    struct item event;

    request->names->get_event(request->pmu, request->event, false, &event);

    unsigned offered = perf_modifiers_of(request->pmu, &event, request->layer);
    for (enum perf_modifier which = 0; which < PERF_MODIFIERS; which++) {
        struct modifier modifier = perf_modifier(which);

        if (offered & BIT(which) && is_called(modifier.name, request->at, length))
            return set_modifier(request, &request->perf, which, modifier.max);
    }
    return BAD_PART;
}

/* Refuses with NOT_FOUND if these names lack the event. */
static int parse_with(struct pmu *pmu, const struct names *names, const char *text,
                      struct request *request)
{
    request->pmu = pmu;
    request->names = names;
    request->at = text;
    request->deferred = SUCCESS;
    request->mask_count = 0;
    request->has_raw_mask = false;
    request->own.given = request->perf.given = 0;
    request->type = -1;
    memset(request->word, 0, sizeof request->word);

    int result = names ? names->start(request) : NOT_FOUND;
    for (size_t count = 0; result == SUCCESS && *request->at; count++) {
        const char *part = ++request->at;

        result = count < MAX_PARTS ? names->add(request) : TOO_MANY_PARTS;
        if (result == BAD_PART && request->at == part)
            result = add_perf_modifier(request);
    }
    return result;
}

int parse_on(struct pmu *pmu, const char *text, enum layer layer, struct request *request)
{
    request->layer = layer;

    int result = parse_with(pmu, pmu->names[0], text, request);

    if (result == NOT_FOUND)
        return parse_with(pmu, pmu->names[1], text, request);

    /* The maker may have given the event masks that libpfm4 lacks. */
    if (result == BAD_PART && pmu->source && is_own_mask(pmu, text, request->at) &&
        parse_with(pmu, pmu->names[1], text, request) == SUCCESS)
        return SUCCESS;
    return result;
}

/* evc's aliases `cycles` and the like are left to perf's PMU, as libpfm4 has them there. */
static int parse_on_any(const char *text, enum layer layer, struct request *request)
{
    struct pmu *pmu;

    for (size_t i = 0; (pmu = pmu_at(i)); i++) {
        int result = pmu->present && pmu->id ? parse_on(pmu, text, layer, request) : NOT_FOUND;

        if (result != NOT_FOUND &&
            !(request->names == &own_names && request->alias && is_generic_name(text)))
            return result;
    }
    return NOT_FOUND;
}

int parse(const char *text, enum layer layer, struct request *request)
{
    const char *colons = strstr(text, "::");
    struct pmu *pmu;

    if (text[strcspn(text, ", \t\n")])
        return INVALID;
    if (!colons)
        return parse_on_any(text, layer, request);
    for (size_t i = 0, length = (size_t)(colons - text); (pmu = pmu_at(i)); i++)
        if (pmu->name_length == length && pmu->id && is_called(pmu->name, text, length))
            break;
    return pmu && (pmu->present || options.encode_absent)
               ? parse_on(pmu, colons + 2, layer, request)
               : NOT_FOUND;
}

int index_of(const struct request *request)
{
    const struct pmu *pmu = request->pmu;
    size_t before = request->names == pmu->names[0] ? 0 : pmu->names[0]->count(pmu);

    return pmu->id << POSITION_BITS | (int)(before + request->event);
}

int pfm_find_event(const char *text)
{
    struct request request;

    if (!options.initialized)
        return NOT_INITIALIZED;

    int result = text ? parse(text, LAYER_RAW, &request) : INVALID;
    return result < 0 ? result : index_of(&request);
}
