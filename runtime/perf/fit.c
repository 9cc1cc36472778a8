/* Sees that each group fits its PMU's counters: it is refused if not, or split where that is
 * allowed. */
#include <stdlib.h>

#include "encode/encode.h"
#include "perf/drafts.h"

/* One group. Adding companions moves the drafts, so it knows them by position. */
struct fitting {
    struct evc_drafting *drafting;
    size_t first;
    size_t size;
    struct evc_group *group;
    const struct evc_unit_info *unit;

    /* Its described events, and the drafts that they are of. There is room for one more. */
    struct evc_event *events;
    size_t *owners;
    size_t count;
};

static bool has_known_counters(const struct evc_kernel_pmu *pmu)
{
    return !pmu->is_soft && pmu->unit.pmu && evc_tables_of(pmu->unit.pmu)->counters.count;
}

static bool takes_counter(const struct evc_draft *draft, const struct evc_kernel_pmu *pmu)
{
    return draft->event && draft->event->pmu == pmu->unit.pmu;
}

static struct evc_draft *draft_at(const struct fitting *fitting, size_t index)
{
    return &fitting->drafting->drafts[fitting->first + index];
}

/* Topdown events come first, so that a plan can take them as one. */
static size_t collect_events(struct fitting *fitting)
{
    size_t topdown = 0;

    fitting->count = 0;
    for (int is_topdown = 1; is_topdown >= 0; is_topdown--) {
        topdown = fitting->count;
        for (size_t i = 0; i < fitting->size; i++) {
            const struct evc_draft *draft = draft_at(fitting, i);

            if (takes_counter(draft, fitting->group->pmu) &&
                (draft->rank == EVC_RANK_LEADER || evc_share_bit(draft)) == is_topdown) {
                fitting->events[fitting->count] = *draft->event;
                fitting->owners[fitting->count++] = i;
            }
        }
    }
    return topdown;
}

/* The NMI watchdog is a pinned `cycles`, which moves to any counter that can count it. */
static bool find_watchdog(const struct fitting *fitting, struct evc_event *cycles)
{
    enum evc_watchdog watchdog = fitting->drafting->host->watchdog;

    return fitting->group->pmu->is_core &&
           (watchdog == EVC_WATCHDOG_ON ||
            (watchdog == EVC_WATCHDOG_POSSIBLE && fitting->group->may_split)) &&
           evc_encode(fitting->unit->pmu, "cycles", cycles, NULL) == EVC_OK;
}

static int schedule(struct fitting *fitting, struct evc_error *error)
{
    collect_events(fitting);

    size_t count = fitting->count + find_watchdog(fitting, &fitting->events[fitting->count]);
    return evc_schedule(fitting->unit->pmu, fitting->events, count, fitting->unit->reserved, NULL,
                        error);
}

/* `P` asks for no more precision than the group has room for. Returns whether any was given up. */
static bool yield_precision(struct fitting *fitting)
{
    struct evc_draft *most = NULL;

    for (size_t i = 0; i < fitting->size; i++) {
        struct evc_draft *draft = draft_at(fitting, i);

        if (draft->typed->settings.most_precise && draft->precise > 1 &&
            (!most || draft->precise >= most->precise))
            most = draft;
    }
    return most && evc_lower_precision(fitting->drafting, most, most->precise - 1) == EVC_OK;
}

static int refuse_group(struct fitting *fitting)
{
    struct evc_error *error = fitting->drafting->error;
    int status = schedule(fitting, error);
    struct evc_text message = evc_message(error);
    const struct evc_item *first = NULL;
    const struct evc_item *last = NULL;
    size_t count = 0;

    for (size_t i = 0; i < error->clash_count; i++) {
        size_t *event = &error->clashes[i].event;

        *event = *event < fitting->count ? draft_at(fitting, fitting->owners[*event])->typed->number
                                         : EVC_NO_ITEM;
    }
    for (size_t i = 0; i < error->culprit_count; i++) {
        if (error->culprits[i] == fitting->count) {
            evc_print(&message, ". One of them is the NMI watchdog's, which the sysctl "
                                "kernel.nmi_watchdog=0 turns off");
            continue;
        }

        const struct evc_draft *draft = draft_at(fitting, fitting->owners[error->culprits[i]]);
        const struct evc_item *item = &draft->typed->item;
        size_t place = count;

        first = !first || item->text < first->text ? item : first;
        last = !last || item->text > last->text ? item : last;
        if (draft->added_name)
            continue;
        for (count++; place && error->culprits[place - 1] > draft->typed->number; place--)
            error->culprits[place] = error->culprits[place - 1];
        error->culprits[place] = draft->typed->number;
    }
    error->culprit_count = count;
    return first ? evc_point_at(fitting->drafting, first, last, status) : status;
}

/* Splitting */

/* Of the counters that the watchdog can use, the one that the fewest events could. */
static uint64_t watchdog_counter(const struct fitting *fitting)
{
    struct evc_event cycles;
    size_t fewest = SIZE_MAX;
    uint64_t best = 0;

    if (!find_watchdog(fitting, &cycles))
        return 0;
    EVC_EACH_BIT (counter, cycles.counters & ~fitting->unit->reserved) {
        size_t demand = 0;

        for (size_t i = 0; i < fitting->count; i++)
            if (fitting->events[i].counters >> counter & 1)
                demand += fitting->events[i].counters == evc_bit(counter) ? fitting->count : 1;
        best = demand <= fewest ? evc_bit(counter) : best;
        fewest = demand <= fewest ? demand : fewest;
    }
    return best;
}

static int add_companion(struct fitting *fitting, const struct evc_event *companion, size_t needy)
{
    struct evc_drafting *drafting = fitting->drafting;
    const struct evc_draft *model = draft_at(fitting, needy);
    struct evc_event *event = evc_allocate(&drafting->pool, 1, sizeof *event);
    size_t size = evc_format(companion, NULL, 0) + 1;
    char *name = evc_allocate(&drafting->pool, size, 1);

    if (!event || !name)
        return evc_refuse_memory(drafting->error);
    *event = *companion;
    evc_format(event, name, size);

    struct evc_draft draft = {
        .typed = model->typed,
        .pmu = model->pmu,
        .type = model->pmu->type,
        .added_name = name,
        .event = event,
        .levels = evc_levels_of(&event->code),
        .sides = evc_sides_of(&event->code),
        .group = model->group,
        .pass = model->pass,
    };
    memcpy(draft.words, event->code.word, sizeof draft.words);
    return evc_add_draft(drafting, draft);
}

static int take_passes(struct fitting *fitting, const struct evc_passes *passes)
{
    size_t next_pass = passes->count;
    struct evc_pass pass;
    int status = EVC_OK;

    /* Nothing is known about the room that an undescribed event needs, so it goes alone. */
    for (size_t i = 0; i < fitting->size; i++)
        draft_at(fitting, i)->pass = draft_at(fitting, i)->pmu->is_soft ? 0 : next_pass++;
    for (size_t i = 0; i < fitting->count; i++)
        draft_at(fitting, fitting->owners[i])->pass = passes->pass_of[i];
    for (size_t i = 0; evc_get_pass(passes, i, &pass); i++)
        for (size_t j = 0; j < pass.companion_count && status >= 0; j++)
            status = add_companion(fitting, &pass.companions[j], fitting->owners[pass.events[0]]);
    return status < 0 ? status : EVC_OK;
}

static int split(struct fitting *fitting)
{
    size_t topdown = collect_events(fitting);
    size_t bytes = evc_plan_space(fitting->count);
    size_t *sizes = calloc(fitting->count + 1, sizeof *sizes);
    void *space = malloc(bytes);
    struct evc_passes passes;
    int status;

    for (size_t i = 0; sizes && i <= fitting->count - topdown; i++)
        sizes[i] = i ? 1 : topdown;
    if (!sizes || !space)
        status = evc_refuse_memory(fitting->drafting->error);
    else if (evc_plan_groups(fitting->unit->pmu, fitting->events, sizes,
                             fitting->count - topdown + 1,
                             fitting->unit->reserved | watchdog_counter(fitting), space, bytes,
                             &passes, NULL) < 0)
        status = refuse_group(fitting);
    else
        status = take_passes(fitting, &passes);
    free(sizes);
    free(space);
    return status;
}

/* A companion that only makes samples truer is wanted only for some kinds of sample. */
static bool is_only_sampling_in_need(struct fitting *fitting)
{
    struct evc_error *error = fitting->drafting->error;

    schedule(fitting, error);

    struct evc_draft *needy = draft_at(fitting, fitting->owners[error->culprits[0]]);
    if (needy->precise && !needy->doubt)
        needy->doubt = evc_keep(&fitting->drafting->pool, "%s", error->message);
    return needy->precise;
}

static int fit_group(struct fitting *fitting)
{
    const struct evc_event *first = draft_at(fitting, 0)->event;

    /* An event that was encoded fits by itself, unless something takes its counter. */
    if (fitting->size == 1 && (!first || !evc_state(first)->needs) && !fitting->unit->reserved &&
        fitting->drafting->host->watchdog != EVC_WATCHDOG_ON)
        return EVC_OK;

    int status = schedule(fitting, NULL);

    while (status == EVC_CONFLICT && !fitting->drafting->options.split && yield_precision(fitting))
        status = schedule(fitting, NULL);
    if (status != EVC_CONFLICT && status != EVC_COMPANION)
        return EVC_OK;

    /* A generic description knows nothing of the counters that topdown events have to themselves.
     */
    if (fitting->unit->fallback && draft_at(fitting, 0)->rank == EVC_RANK_LEADER)
        return EVC_OK;
    if (fitting->group->may_split)
        return split(fitting);
    if (fitting->unit->fallback || (status == EVC_COMPANION && is_only_sampling_in_need(fitting)))
        return EVC_OK;
    return refuse_group(fitting);
}

/* Linux looks for a companion among the members that were opened before the event in need. */
static void advance_companions(struct evc_drafting *drafting)
{
    for (size_t first = 0, size; first < drafting->count; first += size) {
        struct evc_draft *drafts = drafting->drafts + first;
        unsigned needs = 0;

        size = evc_group_size(drafting, first);
        for (struct evc_draft *draft = drafts; draft < drafts + size; draft++) {
            if (draft->event && evc_state(draft->event)->offers & needs &&
                draft->rank == EVC_RANK_MEMBER)
                draft->rank = EVC_RANK_COMPANION;
            needs |= draft->event ? evc_state(draft->event)->needs : 0;
        }
    }
}

/* The lone events of a PMU become one group, which is then split as well as can be. */
static void gather_lone_events(struct evc_drafting *drafting)
{
    EVC_EACH_PMU (pmu, drafting->host) {
        size_t gathering = SIZE_MAX;

        for (size_t i = 0; has_known_counters(pmu) && !pmu->unit.fallback && i < drafting->count;
             i++) {
            struct evc_draft *draft = &drafting->drafts[i];
            const struct evc_group *group = &drafting->groups[draft->group];

            if (draft->pmu != pmu || !takes_counter(draft, pmu) || !group->is_lone ||
                group->pinned || group->exclusive || draft->doubt)
                continue;
            gathering = gathering == SIZE_MAX ? draft->group : gathering;
            draft->group = gathering;
        }
    }
    evc_sort_drafts(drafting);
}

int evc_fit_groups(struct evc_drafting *drafting)
{
    size_t count = drafting->count;
    size_t largest = 0;

    if (drafting->options.split)
        gather_lone_events(drafting);
    for (size_t first = 0, size; first < count; first += size) {
        size = evc_group_size(drafting, first);
        largest = size > largest ? size : largest;
    }

    struct fitting fitting = {
        .drafting = drafting,
        .events = malloc((largest + 1) * sizeof *fitting.events),
        .owners = malloc((largest + 1) * sizeof *fitting.owners),
    };
    int status = fitting.events && fitting.owners ? EVC_OK : evc_refuse_memory(drafting->error);

    for (; fitting.first < count && status == EVC_OK; fitting.first += fitting.size) {
        fitting.size = evc_group_size(drafting, fitting.first);
        fitting.group = &drafting->groups[drafting->drafts[fitting.first].group];
        fitting.unit = &fitting.group->pmu->unit;
        if (has_known_counters(fitting.group->pmu))
            status = fit_group(&fitting);
    }
    free(fitting.events);
    free(fitting.owners);
    evc_sort_drafts(drafting);
    advance_companions(drafting);
    evc_sort_drafts(drafting);
    return status;
}
