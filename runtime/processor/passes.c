/*
 * Plans a mix of events. Each unit is planned by itself, and a joint pass runs at most one whole
 * pass of each, so it fits. Groups that span units choose their joint passes first.
 */
#include "processor/units.h"

#define EVC_NO_PASS UINT32_MAX

/* One unit's events, and its own plan. */
struct unit_plan {
    size_t count;
    struct evc_event *events;
    size_t *positions; /* In the request */
    uint32_t *runs;    /* For each joint pass: its own that runs then, or EVC_NO_PASS */
    uint32_t *homes;   /* For each of its own: the first joint pass that runs it */
    void *space;
    struct evc_passes passes;
};

struct joint_plan {
    struct unit_plan *units[EVC_MAX_UNITS]; /* NULL for one with no events */
    uint64_t used;
    uint32_t pass_count;
    uint32_t *pass_of;
    uint32_t *own_pass_of; /* In the plan of the event's unit */
    size_t *sizes;         /* Of the groups of the unit that is being planned */
};

struct joint_request {
    const struct evc_processor *processor;
    const struct evc_event *events;
    size_t count;
    const size_t *sizes;
    size_t group_count;
};

static struct unit_plan *lay_out_unit(struct evc_workspace *workspace,
                                      const struct joint_request *request, size_t index)
{
    struct unit_plan *place = evc_carve(workspace, 1, sizeof *place);
    struct unit_plan unit = {.count = 0};

    for (size_t i = 0; i < request->count; i++)
        unit.count += request->events[i].pmu == evc_inside(request->processor)->units[index].pmu;
    unit.events = evc_carve(workspace, unit.count, sizeof *unit.events);
    unit.positions = evc_carve(workspace, unit.count, sizeof *unit.positions);
    unit.runs = evc_carve(workspace, request->count, sizeof *unit.runs);
    unit.homes = evc_carve(workspace, unit.count, sizeof *unit.homes);
    unit.space = evc_carve(workspace, 1, evc_plan_space(unit.count));
    if (place)
        *place = unit;
    return place;
}

static struct joint_plan *lay_out_joint(struct evc_workspace *workspace,
                                        const struct joint_request *request)
{
    struct joint_plan *place = evc_carve(workspace, 1, sizeof *place);
    struct joint_plan plan = {
        .used = evc_units_of(request->processor, request->events, request->count),
    };

    plan.pass_of = evc_carve(workspace, request->count, sizeof *plan.pass_of);
    plan.own_pass_of = evc_carve(workspace, request->count, sizeof *plan.own_pass_of);
    plan.sizes = evc_carve(workspace, request->count, sizeof *plan.sizes);
    EVC_EACH_BIT (index, plan.used)
        plan.units[index] = lay_out_unit(workspace, request, (size_t)index);
    if (place)
        *place = plan;
    return place;
}

size_t evc_plan_space_on(const struct evc_processor *processor, const struct evc_event *events,
                         size_t count)
{
    struct evc_workspace workspace = {NULL, 0};

    if (count <= EVC_MAX_PLAN_EVENTS)
        lay_out_joint(&workspace, &(struct joint_request){processor, events, count, NULL, 0});
    return workspace.used;
}

static size_t size_of_group(const struct joint_request *request, size_t group)
{
    return request->sizes ? request->sizes[group] : 1;
}

static int plan_unit(struct joint_plan *plan, const struct joint_request *request, size_t index,
                     struct evc_error *error)
{
    const struct evc_pmu *pmu = evc_inside(request->processor)->units[index].pmu;
    struct unit_plan *unit = plan->units[index];
    size_t group_count = 0;
    size_t taken = 0;

    for (size_t group = 0, event = 0; group < request->group_count; group++) {
        size_t before = taken;

        for (size_t end = event + size_of_group(request, group); event < end; event++) {
            if (request->events[event].pmu == pmu) {
                unit->positions[taken] = event;
                unit->events[taken++] = request->events[event];
            }
        }
        if (taken > before)
            plan->sizes[group_count++] = taken - before;
    }

    int status = evc_plan_groups(pmu, unit->events, plan->sizes, group_count,
                                 evc_reserved_in(request->processor, index), unit->space,
                                 evc_plan_space(taken), &unit->passes, error);
    if (status < 0) {
        evc_renumber_culprits(error, unit->positions);
        return status;
    }
    for (size_t i = 0; i < taken; i++) {
        plan->own_pass_of[unit->positions[i]] = unit->passes.pass_of[i];
        plan->pass_of[unit->positions[i]] = unit->homes[i] = EVC_NO_PASS;
    }
    for (size_t i = 0; i < request->count; i++)
        unit->runs[i] = EVC_NO_PASS;
    return EVC_OK;
}

static void run_in(struct joint_plan *plan, struct unit_plan *unit, uint32_t own, uint32_t pass)
{
    unit->runs[pass] = own;
    if (pass < unit->homes[own])
        unit->homes[own] = pass;
    if (pass == plan->pass_count)
        plan->pass_count++;
}

static struct unit_plan *unit_of_event(const struct joint_plan *plan,
                                       const struct joint_request *request, size_t event)
{
    return plan->units[evc_unit_index(request->processor, request->events[event].pmu)];
}

static bool can_run_in(const struct joint_plan *plan, const struct joint_request *request,
                       size_t first, size_t end, uint32_t pass)
{
    for (size_t event = first; event < end; event++) {
        uint32_t running = unit_of_event(plan, request, event)->runs[pass];

        if (running != EVC_NO_PASS && running != plan->own_pass_of[event])
            return false;
    }
    return true;
}

static void place_mixed_group(struct joint_plan *plan, const struct joint_request *request,
                              size_t first, size_t end)
{
    uint32_t pass = 0;

    while (!can_run_in(plan, request, first, end, pass))
        pass++;
    for (size_t event = first; event < end; event++) {
        run_in(plan, unit_of_event(plan, request, event), plan->own_pass_of[event], pass);
        plan->pass_of[event] = pass;
    }
}

static void place_the_rest(struct joint_plan *plan, struct unit_plan *unit)
{
    for (uint32_t own = 0, pass = 0; own < unit->passes.count; own++) {
        if (unit->homes[own] != EVC_NO_PASS)
            continue;
        while (unit->runs[pass] != EVC_NO_PASS)
            pass++;
        run_in(plan, unit, own, pass);
    }
    for (size_t i = 0; i < unit->count; i++)
        if (plan->pass_of[unit->positions[i]] == EVC_NO_PASS)
            plan->pass_of[unit->positions[i]] = unit->homes[unit->passes.pass_of[i]];
}

static void join_plans(struct joint_plan *plan, const struct joint_request *request,
                       struct evc_joint_passes *passes)
{
    size_t bound = 0;

    for (size_t group = 0, first = 0; group < request->group_count; group++) {
        size_t size = size_of_group(request, group);

        if (evc_count_bits(evc_units_of(request->processor, request->events + first, size)) > 1)
            place_mixed_group(plan, request, first, first + size);
        first += size;
    }
    EVC_EACH_BIT (index, plan->used) {
        place_the_rest(plan, plan->units[index]);
        if (plan->units[index]->passes.lower_bound > bound)
            bound = plan->units[index]->passes.lower_bound;
    }
    *passes = (struct evc_joint_passes){plan->pass_count, bound, plan->pass_of, plan, {0}};
}

int evc_plan_on(const struct evc_processor *processor, const struct evc_event *events,
                const size_t *sizes, size_t group_count, void *space, size_t size,
                struct evc_joint_passes *passes, struct evc_error *error)
{
    struct joint_request request = {processor, events, 0, sizes, group_count};
    struct evc_workspace workspace = {space, 0};

    for (size_t group = 0; group < group_count; group++) {
        if (size_of_group(&request, group) > EVC_MAX_PLAN_EVENTS - request.count)
            return evc_refuse(error, EVC_LIMIT, "a plan takes at most %u events",
                              (unsigned)EVC_MAX_PLAN_EVENTS);
        request.count += size_of_group(&request, group);
    }

    int status = evc_check_units(processor, events, request.count, error);
    if (status < 0)
        return status;

    size_t needed = evc_plan_space_on(processor, events, request.count);
    if (!space || size < needed)
        return evc_refuse(error, EVC_LIMIT, "this plan needs a workspace of %llu bytes",
                          (unsigned long long)needed);

    struct joint_plan *plan = lay_out_joint(&workspace, &request);
    EVC_EACH_BIT (index, plan->used)
        if ((status = plan_unit(plan, &request, (size_t)index, error)) < 0)
            return status;
    join_plans(plan, &request, passes);
    return EVC_OK;
}

bool evc_get_pass_on(const struct evc_joint_passes *passes, size_t index, size_t unit,
                     struct evc_pass *pass)
{
    if (!passes || index >= passes->count || unit >= EVC_MAX_UNITS)
        return false;

    const struct unit_plan *plan = ((const struct joint_plan *)passes->state)->units[unit];

    if (!plan || !evc_get_pass(&plan->passes, plan->runs[index], pass))
        return false;
    for (size_t i = 0; i < pass->count; i++)
        pass->events[i] = plan->positions[pass->events[i]];
    return true;
}
