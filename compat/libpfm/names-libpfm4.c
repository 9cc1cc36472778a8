/* The events, masks and modifiers that a description has under libpfm4's names. */
#include "standin.h"

static size_t count_events(const struct pmu *pmu)
{
    struct evc_pfm_pmu_info known;

    return evc_pfm_get_pmu(pmu->source, 0, &known) ? known.event_count : 0;
}

static void describe(const struct evc_pfm_name_info *info, struct item *item)
{
    *item = (struct item){
        .name = info->name,
        .doc = "",
        .equiv = info->equiv,
        .code = info->word[0],
        .mask_count = info->mask_count,
        .modifiers = info->modifiers,
        .offered = BIT(PERF_HYPERVISOR) | (info->precise   ? BIT(PERF_PRECISE)
                                           : info->sampled ? BIT(PERF_SAMPLED)
                                                           : 0),
        .speculative = info->speculative,
        .is_default = info->is_default,
        .precise = info->precise,
        .sampled = info->sampled,
    };
}

static void get_event(const struct pmu *pmu, size_t event, bool with_doc, struct item *item)
{
    struct evc_pfm_name_info info;

    evc_pfm_get_event(pmu->source, event, &info);
    describe(&info, item);
    if (with_doc)
        item->doc = evc_pfm_doc(pmu->source, event, -1);
}

static void get_mask(const struct pmu *pmu, size_t event, size_t mask, bool with_doc,
                     struct item *item)
{
    struct evc_pfm_name_info info;

    evc_pfm_get_mask(pmu->source, event, mask, &info);
    describe(&info, item);
    item->code = mask_code(pmu, info.word);
    if (with_doc)
        item->doc = evc_pfm_doc(pmu->source, event, (int)mask);
}

static bool get_modifier(const struct pmu *pmu, size_t index, struct modifier *modifier)
{
    struct evc_pfm_modifier_info info;

    if (!evc_pfm_get_modifier(pmu->source, index, &info))
        return false;

    /* Where a PMU tells the host from its guests, libpfm4 calls the host the hypervisor. */
    *modifier = (struct modifier){info.name, info.doc, info.max,
                                  info.level == EVC_HOST ? EVC_HYPERVISOR : info.level};
    return true;
}

static int result_of(enum evc_pfm_fault fault)
{
    static const signed char results[] = {
        [EVC_PFM_OK] = SUCCESS,
        [EVC_PFM_NO_EVENT] = NOT_FOUND,
        [EVC_PFM_NO_PART] = BAD_PART,
        [EVC_PFM_BAD_VALUE] = BAD_VALUE,
        [EVC_PFM_TWO_VALUES] = TWO_VALUES,
        [EVC_PFM_EXCLUSIVE] = EXCLUSIVE_MASKS,
        [EVC_PFM_NEEDS_MASK] = MISSING_MASK,
        [EVC_PFM_NEEDS_MODIFIER] = BAD_PART,
        [EVC_PFM_TOO_MANY] = TOO_MANY_PARTS,
    };

    return results[fault];
}

static int start(struct request *request)
{
    size_t length = part_length(request->at);

    if (evc_pfm_start(request->pmu->source, request->at, length, &request->libpfm4) != EVC_PFM_OK)
        return NOT_FOUND;
    request->event = request->libpfm4.event;
    request->at += length;
    return SUCCESS;
}

/* Whether a part gives a well-formed number to a modifier that is no flag. */
static bool has_number(const struct pmu *pmu, const char *part, size_t length)
{
    size_t name_length = strcspn(part, ":.=");
    struct modifier modifier;
    uint64_t value;

    for (size_t i = 0; name_length < length && get_modifier(pmu, i, &modifier); i++)
        if (is_called(modifier.name, part, name_length))
            return modifier.max > 1 &&
                   is_number(part + name_length + 1, length - name_length - 1, 0, &value);
    return false;
}

static int add(struct request *request)
{
    size_t length = part_length(request->at);
    enum evc_pfm_fault fault = evc_pfm_add(&request->libpfm4, request->at, length);

    if (fault == EVC_PFM_BAD_VALUE && has_number(request->pmu, request->at, length)) {
        defer(request, BAD_VALUE);
        fault = EVC_PFM_OK;
    }
    if (fault != EVC_PFM_NO_PART)
        request->at += length;
    if (request->libpfm4.has_raw_mask && request->libpfm4.mask_count)
        return BAD_PART;
    return result_of(fault);
}

static int finish(struct request *request)
{
    struct evc_pfm_request *done = &request->libpfm4;
    int result = result_of(evc_pfm_finish(done));

    if (result < 0)
        return result;
    request->mask_count = done->mask_count;
    for (size_t i = 0; i < done->mask_count; i++)
        request->masks[i] = done->masks[i];
    request->has_raw_mask = done->has_raw_mask;
    request->raw_mask = done->raw_mask;
    request->own.given = done->given;
    memcpy(request->own.values, done->values, sizeof done->values);
    memcpy(request->word, done->word, sizeof done->word);
    return SUCCESS;
}

const struct names libpfm4_names = {count_events, get_event, get_mask, get_modifier,
                                    start,        add,       finish};
