/* Planning as programs see it: a list of groups in, passes out. */
#include "plan/plan.h"

enum {
    BYTES_PER_EVENT = sizeof(struct evc_plan_pass) + sizeof(uint64_t) + 3 * sizeof(uint32_t)
};

/* Few groups may have any number of events. */
static size_t subset_bytes(size_t count)
{
    return (size_t)1 << (count < EVC_EXACT_PLAN_GROUPS ? count : EVC_EXACT_PLAN_GROUPS);
}

size_t evc_plan_space(size_t count)
{
    return sizeof(struct evc_planner) + (count + 1) * BYTES_PER_EVENT + subset_bytes(count);
}

static struct evc_planner *lay_out_planner(void *space, uint32_t event_count)
{
    struct evc_planner *planner = space;

    planner->event_count = event_count;
    planner->passes = (struct evc_plan_pass *)(planner + 1);
    planner->order = (uint64_t *)(planner->passes + event_count);
    planner->pass_of = (uint32_t *)(planner->order + event_count);
    planner->next = planner->pass_of + event_count;
    planner->starts = planner->next + event_count;
    planner->subsets = (uint8_t *)(planner->starts + event_count + 1);
    planner->count = planner->pass_count = planner->starts[0] = 0;
    planner->useful = planner->tests = 0;
    planner->undecided = false;
    return planner;
}

/* With no `sizes`, each event is a group. An empty group needs no pass. */
static void list_groups(struct evc_planner *planner, const size_t *sizes, size_t count)
{
    uint32_t end = 0;

    for (size_t i = 0; i < count; i++) {
        end += sizes ? (uint32_t)sizes[i] : 1;
        if (end > planner->starts[planner->count])
            planner->starts[++planner->count] = end;
    }
}

/* The listed events that could be companions, and that no name stands for. */
static void list_spares(struct evc_planner *planner)
{
    struct evc_spares *spares = &planner->spares;

    spares->count = 0;
    for (const struct evc_event *event = planner->events;
         event < planner->events + planner->event_count; event++) {
        const struct evc_event_state *state = evc_state(event);
        bool is_name = state->row != EVC_NO_ROW && !state->given_fields && !state->raw_mask &&
                       state->mask_count <= 1 && !event->code.period && !event->code.precise &&
                       !event->code.interrupt && evc_levels_of(&event->code) == EVC_LEVELS &&
                       evc_sides_of(&event->code) == EVC_SIDES;

        if (!event->companion || is_name)
            continue;
        if (spares->count < EVC_MAX_SPARES)
            spares->events[spares->count++] = event;
        else
            planner->undecided = true;
    }
}

static int check_each_alone(struct evc_planner *planner, struct evc_error *error)
{
    for (uint32_t group = 0; group < planner->count; group++) {
        struct evc_set set;

        evc_start_set(planner, &set);
        evc_add_group(planner, &set, group);
        if (!evc_plan_fits(planner, &set)) {
            int status = evc_search(&set, NULL);

            return error ? evc_explain(&set, planner->events, status, error) : status;
        }
    }
    return EVC_OK;
}

/* Numbers the passes by their first groups, and lists each one's groups in the order given. */
static void put_in_order(struct evc_planner *planner)
{
    uint64_t *number = planner->order;
    uint32_t count = 0;

    for (uint32_t pass = 0; pass < planner->pass_count; pass++) {
        number[pass] = EVC_NO_GROUP;
        planner->passes[pass] = (struct evc_plan_pass){0, EVC_NO_GROUP, 0};
    }
    for (uint32_t group = 0; group < planner->count; group++) {
        uint32_t *pass = &planner->pass_of[group];

        if (number[*pass] == EVC_NO_GROUP)
            number[*pass] = count++;
        *pass = (uint32_t)number[*pass];
    }
    for (uint32_t group = planner->count; group--;)
        evc_join_pass(planner, planner->pass_of[group], group);
}

/* From the last group on, so that none is overwritten before it is read. */
static void index_by_event(struct evc_planner *planner)
{
    for (uint32_t group = planner->count; group--;)
        for (uint32_t event = planner->starts[group + 1]; event-- > planner->starts[group];)
            planner->pass_of[event] = planner->pass_of[group];
}

static void make_plan(struct evc_planner *planner, struct evc_passes *passes)
{
    uint32_t bound = evc_lower_bound(planner);
    uint32_t takes;

    for (uint32_t event = 0; event < planner->event_count; event++)
        planner->useful |= evc_reach_of(planner, event, &takes);
    evc_pack(planner, bound);
    if (planner->pass_count > bound && planner->count <= EVC_EXACT_PLAN_GROUPS) {
        evc_plan_exactly(planner);
        bound = planner->undecided ? bound : planner->pass_count;
    }
    put_in_order(planner);
    index_by_event(planner);
    *passes = (struct evc_passes){planner->pass_count, bound, planner->pass_of, planner, {0}};
}

/* It stops counting past the limit. */
static size_t count_events(const size_t *sizes, size_t group_count)
{
    size_t count = sizes ? 0 : group_count;

    for (size_t i = 0; sizes && i < group_count && count <= EVC_MAX_PLAN_EVENTS; i++)
        count = sizes[i] > EVC_MAX_PLAN_EVENTS ? sizes[i] : count + sizes[i];
    return count;
}

int evc_plan_groups(const struct evc_pmu *pmu, const struct evc_event *events, const size_t *sizes,
                    size_t group_count, uint64_t reserved, void *space, size_t size,
                    struct evc_passes *passes, struct evc_error *error)
{
    size_t count = count_events(sizes, group_count);

    if (count > EVC_MAX_PLAN_EVENTS)
        return evc_refuse(error, EVC_LIMIT, "a plan takes at most %u events",
                          (unsigned)EVC_MAX_PLAN_EVENTS);

    int status = evc_check_events(pmu, events, count, error);
    if (status < 0)
        return status;
    if (size < evc_plan_space(count))
        return evc_refuse(error, EVC_LIMIT, "this plan needs a workspace of %llu bytes",
                          (unsigned long long)evc_plan_space(count));

    struct evc_planner *planner = lay_out_planner(space, (uint32_t)count);
    planner->pmu = pmu;
    planner->tables = evc_tables_of(pmu);
    planner->events = events;
    planner->reserved = reserved;
    list_groups(planner, sizes, group_count);
    list_spares(planner);
    status = check_each_alone(planner, error);
    if (status == EVC_OK)
        make_plan(planner, passes);
    return status;
}

int evc_plan(const struct evc_pmu *pmu, const struct evc_event *events, size_t count,
             uint64_t reserved, void *space, size_t size, struct evc_passes *passes,
             struct evc_error *error)
{
    return evc_plan_groups(pmu, events, NULL, count, reserved, space, size, passes, error);
}

bool evc_get_pass(const struct evc_passes *passes, size_t index, struct evc_pass *pass)
{
    const struct evc_planner *planner = passes->state;
    struct evc_set set;

    if (index >= passes->count)
        return false;
    evc_start_set(planner, &set);
    for (uint32_t group = planner->passes[index].head; group != EVC_NO_GROUP;
         group = planner->next[group])
        evc_add_group(planner, &set, group);
    for (pass->count = 0; pass->count < set.count; pass->count++)
        pass->events[pass->count] = (size_t)(set.events[pass->count] - planner->events);

    int companions = evc_find_companions(&set, &planner->spares, pass->companions);
    pass->companion_count = companions > 0 ? (size_t)companions : 0;
    EVC_CLEAR_SPARE(pass);
    return true;
}
