/* Puts drafts into groups that the kernel takes: one PMU to each, and led by `slots` where need be.
 */
#include <stdlib.h>

#include "encode/encode.h"
#include "perf/drafts.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_drafts(const void *left, const void *right)
{
    const struct evc_draft *a = left;
    const struct evc_draft *b = right;

    return a->group != b->group ? COMPARE(a->group, b->group)
           : a->pass != b->pass ? COMPARE(a->pass, b->pass)
           : a->rank != b->rank ? COMPARE(a->rank, b->rank)
                                : COMPARE(a->sequence, b->sequence);
}

void evc_sort_drafts(struct evc_drafting *drafting)
{
    for (size_t i = 1; i < drafting->count; i++) {
        if (compare_drafts(&drafting->drafts[i - 1], &drafting->drafts[i]) > 0) {
            qsort(drafting->drafts, drafting->count, sizeof *drafting->drafts, compare_drafts);
            return;
        }
    }
}

size_t evc_group_size(const struct evc_drafting *drafting, size_t first)
{
    const struct evc_draft *drafts = drafting->drafts + first;
    size_t size = 1;

    while (first + size < drafting->count && drafts[size].group == drafts->group &&
           drafts[size].pass == drafts->pass)
        size++;
    return size;
}

/* One PMU to a group */

/*
 * Events that take no counter go with the core. Beside several types of core they stay apart, since
 * in one type's group they would count only there.
 */
static const struct evc_kernel_pmu *home_of_soft(const struct evc_draft *drafts, size_t count)
{
    const struct evc_kernel_pmu *soft = NULL;
    const struct evc_kernel_pmu *core = NULL;
    bool several = false;

    for (const struct evc_draft *draft = drafts; draft < drafts + count; draft++) {
        several |= draft->pmu->is_core && core && core != draft->pmu;
        core = draft->pmu->is_core ? draft->pmu : core;
        soft = draft->pmu->is_soft && !soft ? draft->pmu : soft;
    }
    return core && !several ? core : soft;
}

static void start_group(struct evc_drafting *drafting, const struct evc_draft *first,
                        const struct evc_kernel_pmu *pmu)
{
    const struct evc_typed *typed = first->typed;

    drafting->groups[drafting->group_count++] = (struct evc_group){
        .pmu = pmu,
        .pinned = typed->of_group.pinned || typed->settings.pinned,
        .exclusive = typed->of_group.exclusive || typed->settings.exclusive,
        .may_split = typed->of_group.weak || drafting->options.split,
        .is_lone = !typed->item.in_braces,
    };
}

static void divide_braces(struct evc_drafting *drafting, struct evc_draft *drafts, size_t count)
{
    const struct evc_kernel_pmu *pmus = drafting->host->pmus;
    const struct evc_kernel_pmu *soft = home_of_soft(drafts, count);
    size_t home = SIZE_MAX;

    for (struct evc_draft *draft = drafts; draft < drafts + count; draft++)
        draft->group = (size_t)((draft->pmu->is_soft ? soft : draft->pmu) - pmus);
    qsort(drafts, count, sizeof *drafts, compare_drafts);
    for (struct evc_draft *draft = drafts; draft < drafts + count; draft++) {
        if (draft->group != home)
            start_group(drafting, draft, pmus + draft->group);
        home = draft->group;
        draft->group = drafting->group_count - 1;
    }
}

static void divide_by_pmu(struct evc_drafting *drafting)
{
    struct evc_draft *end = drafting->drafts + drafting->count;

    for (struct evc_draft *first = drafting->drafts, *next; first < end; first = next) {
        const struct evc_item *item = &first->typed->item;

        for (next = first + 1;
             item->in_braces && next < end && next->typed->item.group == item->group;)
            next++;
        divide_braces(drafting, first, (size_t)(next - first));
    }
}

/* Topdown */

static bool has_own_code(const struct evc_draft *draft)
{
    return draft->pmu->share_count && !draft->generic;
}

static bool is_slots(const struct evc_draft *draft)
{
    return has_own_code(draft) && draft->words[EVC_CONFIG] == draft->pmu->slots;
}

uint32_t evc_share_bit(const struct evc_draft *draft)
{
    for (size_t i = 0; has_own_code(draft) && i < draft->pmu->share_count; i++)
        if (draft->words[EVC_CONFIG] == draft->pmu->shares[i])
            return UINT32_C(1) << i;
    return 0;
}

/* A group that has slots or shares. */
struct topdown {
    size_t group;
    size_t model; /* The draft whose PMU and levels the others must have */
    uint32_t shares;
    bool has_slots;
};

static struct topdown survey_group(struct evc_drafting *drafting, size_t first, size_t size)
{
    struct topdown topdown = {.group = drafting->drafts[first].group};

    for (size_t i = first; i < first + size; i++) {
        struct evc_draft *draft = &drafting->drafts[i];
        bool leads = is_slots(draft) && !topdown.has_slots;

        if (leads || (evc_share_bit(draft) && !topdown.has_slots && !topdown.shares))
            topdown.model = i;
        if (leads)
            draft->rank = EVC_RANK_LEADER;
        topdown.has_slots |= leads;
        topdown.shares |= evc_share_bit(draft);
    }
    return topdown;
}

static bool can_join(const struct evc_drafting *drafting, const struct topdown *lone,
                     const struct topdown *other)
{
    const struct evc_draft *a = &drafting->drafts[lone->model];
    const struct evc_draft *b = &drafting->drafts[other->model];

    return !(lone->shares & other->shares) && !(lone->has_slots && other->has_slots) &&
           a->pmu == b->pmu && a->levels == b->levels && a->sides == b->sides && !a->period &&
           !b->period &&
           drafting->groups[lone->group].pinned == drafting->groups[other->group].pinned;
}

/* Returns whether a lone event has found a group among these. */
static bool join(struct evc_drafting *drafting, const struct topdown *lone, struct topdown *others,
                 size_t count)
{
    struct evc_draft *draft = &drafting->drafts[lone->model];

    for (struct topdown *other = others; other < others + count; other++) {
        if (can_join(drafting, lone, other)) {
            draft->group = other->group;
            other->shares |= lone->shares;
            other->has_slots |= lone->has_slots;
            return true;
        }
    }
    return false;
}

static int add_slots(struct evc_drafting *drafting, const struct topdown *topdown)
{
    const struct evc_draft *model = &drafting->drafts[topdown->model];
    int status = evc_add_draft(drafting, (struct evc_draft){
                                             .typed = model->typed,
                                             .pmu = model->pmu,
                                             .type = model->pmu->type,
                                             .words = {model->pmu->slots},
                                             .added_name = "slots",
                                             .group = topdown->group,
                                         });

    if (status < 0)
        return status;
    drafting->drafts[drafting->count - 1].rank = EVC_RANK_LEADER;
    return evc_describe_draft(drafting, &drafting->drafts[drafting->count - 1]);
}

/* The groups in braces are listed first, so that a lone event finds one that is typed after it. */
static size_t gather_topdown(struct evc_drafting *drafting, struct topdown *found)
{
    size_t count = 0;

    for (int takes_lone = 0; takes_lone <= 1; takes_lone++) {
        for (size_t first = 0, size; first < drafting->count; first += size) {
            struct evc_draft *draft = &drafting->drafts[first];

            size = draft->typed->item.in_braces ? evc_group_size(drafting, first) : 1;
            if (draft->typed->item.in_braces == takes_lone)
                continue;

            struct topdown topdown = survey_group(drafting, first, size);
            if (!topdown.has_slots && !topdown.shares)
                continue;
            if (takes_lone && topdown.shares)
                draft->rank = EVC_RANK_JOINED;
            drafting->groups[topdown.group].is_lone = false;
            if (!takes_lone || !join(drafting, &topdown, found, count))
                found[count++] = topdown;
        }
    }
    return count;
}

static int lead_with_slots(struct evc_drafting *drafting)
{
    size_t most = 0;

    for (size_t i = 0; i < drafting->count; i++)
        most += is_slots(&drafting->drafts[i]) || evc_share_bit(&drafting->drafts[i]);
    if (!most)
        return EVC_OK;

    struct topdown *found = evc_allocate(&drafting->pool, most, sizeof *found);
    if (!found)
        return evc_refuse_memory(drafting->error);

    size_t count = gather_topdown(drafting, found);
    int status = EVC_OK;

    for (size_t i = 0; i < count && status == EVC_OK; i++)
        status = found[i].has_slots ? EVC_OK : add_slots(drafting, &found[i]);
    return status;
}

int evc_form_groups(struct evc_drafting *drafting)
{
    drafting->groups = evc_allocate(&drafting->pool, drafting->count, sizeof *drafting->groups);
    if (!drafting->groups)
        return evc_refuse_memory(drafting->error);
    divide_by_pmu(drafting);

    int status = lead_with_slots(drafting);
    evc_sort_drafts(drafting);
    return status;
}
