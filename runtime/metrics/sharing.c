/*
 * Finds few passes for overlapping demands. The largest are placed first, each where it adds least.
 * Then one pass at a time is given up, and its demands push their way into the others. A demand
 * grows heavier each time that it has to push, so the hard ones come to stay.
 *
 * Nothing depends on a clock or an address, so one question always gets one plan.
 */
#include "metrics/sharing.h"

enum {
    WORK_PER_DEMAND = 4000, /* The budget for giving up passes */
    MOST_WORK = 250000,
    EXACT_DEMANDS = 16,
    EXACT_WORK = 100000,
    RIVAL_STARTS = 16
};

/* A demand within another is met wherever that is. */
static void drop_contained_demands(struct evc_sharing *sharing)
{
    for (uint32_t demand = sharing->demand_count; demand--;) {
        uint64_t *own = evc_demand_at(sharing, demand);
        uint64_t *last = evc_demand_at(sharing, sharing->demand_count - 1);
        bool contained = !evc_count_common(sharing, own, own);

        for (uint32_t other = 0; other < sharing->demand_count && !contained; other++)
            contained =
                other != demand && evc_is_subset(sharing, own, evc_demand_at(sharing, other));
        if (contained) {
            evc_unite(sharing, own, last, last);
            sharing->demand_count--;
        }
    }
}

/* Moves the demand at this rank ahead of all that are lighter. */
static void promote_demand(struct evc_sharing *sharing, uint32_t rank)
{
    uint16_t demand = sharing->order[rank];

    for (; rank && sharing->weights[sharing->order[rank - 1]] < sharing->weights[demand]; rank--)
        sharing->order[rank] = sharing->order[rank - 1];
    sharing->order[rank] = demand;
}

static void rank_demands(struct evc_sharing *sharing)
{
    for (uint32_t demand = 0; demand < sharing->demand_count; demand++) {
        const uint64_t *own = evc_demand_at(sharing, demand);

        sharing->weights[demand] = evc_count_common(sharing, own, own);
        sharing->order[demand] = (uint16_t)demand;
        promote_demand(sharing, demand);
    }
}

/* Demands of which no two fit together need a pass each. */
static uint32_t count_rival_demands(struct evc_sharing *sharing, uint32_t start)
{
    uint16_t *rivals = sharing->pass_of;
    uint32_t count = 1;

    rivals[0] = sharing->order[start];
    for (uint32_t rank = 0; rank < sharing->demand_count; rank++) {
        const uint64_t *own = evc_demand_at(sharing, sharing->order[rank]);
        uint32_t beaten = 0;

        while (beaten < count &&
               !evc_fit_together(sharing, own, evc_demand_at(sharing, rivals[beaten])))
            beaten++;
        if (beaten == count)
            rivals[count++] = sharing->order[rank];
    }
    return count;
}

static uint32_t bound_shared_passes(struct evc_sharing *sharing)
{
    uint32_t bound = sharing->demand_count > 0;

    for (uint32_t i = 0; i < sharing->quota_count; i++) {
        const struct evc_quota *quota = &sharing->quotas[i];
        uint32_t events = evc_count_common(sharing, quota->events, quota->events);

        while (bound * quota->room < events)
            bound++;
    }
    for (uint32_t start = 0; start < RIVAL_STARTS && start < sharing->demand_count; start++) {
        uint32_t rivals = count_rival_demands(sharing, start);

        if (rivals > bound && !sharing->undecided)
            bound = rivals;
    }
    return bound;
}

/* Adds a demand to a pass's events if they fit together. */
static bool admit_demand(struct evc_sharing *sharing, uint32_t pass, uint32_t demand)
{
    const uint64_t *own = evc_demand_at(sharing, demand);
    uint64_t *events = evc_pass_at(sharing, pass);

    if (!evc_fit_together(sharing, events, own))
        return false;
    evc_unite(sharing, events, events, own);
    return true;
}

static void keep_as_best(struct evc_sharing *sharing, uint32_t pass_count)
{
    for (uint32_t demand = 0; demand < sharing->demand_count; demand++)
        sharing->best[demand] = sharing->pass_of[demand];
    sharing->pass_count = pass_count;
}

static void place_greedily(struct evc_sharing *sharing)
{
    uint32_t count = 0;

    for (uint32_t rank = 0; rank < sharing->demand_count; rank++) {
        uint16_t demand = sharing->order[rank];
        const uint64_t *own = evc_demand_at(sharing, demand);
        uint32_t chosen = count;
        uint32_t most = 0;

        for (uint32_t pass = 0; pass < count; pass++) {
            uint32_t common = evc_count_common(sharing, own, evc_pass_at(sharing, pass));

            if ((chosen == count || common > most) &&
                evc_fit_together(sharing, own, evc_pass_at(sharing, pass))) {
                chosen = pass;
                most = common;
            }
        }
        if (chosen == count)
            evc_clear_sets(sharing, evc_pass_at(sharing, count++), 1);
        evc_unite(sharing, evc_pass_at(sharing, chosen), evc_pass_at(sharing, chosen), own);
        sharing->pass_of[demand] = (uint16_t)chosen;
    }
    keep_as_best(sharing, count);
}

/* Supposes a newcomer in every pass, and returns the one that would lose the least weight. */
static uint32_t cheapest_pass(struct evc_sharing *sharing, uint32_t newcomer, uint32_t count)
{
    const uint64_t *own = evc_demand_at(sharing, newcomer);
    uint32_t cheapest = evc_place_of_hash(evc_finish_hash(sharing->work), count); /* Breaks ties */

    for (uint32_t pass = 0; pass < count; pass++) {
        evc_unite(sharing, evc_pass_at(sharing, pass), own, own);
        sharing->costs[pass] = 0;
    }
    for (uint32_t rank = 0; rank < sharing->demand_count; rank++) {
        uint16_t demand = sharing->order[rank];
        uint16_t pass = sharing->pass_of[demand];

        if (pass != EVC_UNPLACED && !admit_demand(sharing, pass, demand))
            sharing->costs[pass] += sharing->weights[demand];
    }
    for (uint32_t pass = 0; pass < count; pass++)
        if (sharing->costs[pass] < sharing->costs[cheapest])
            cheapest = pass;
    return cheapest;
}

static void push_into_a_pass(struct evc_sharing *sharing, uint32_t rank, uint32_t count)
{
    uint16_t newcomer = sharing->order[rank];
    uint32_t pass = cheapest_pass(sharing, newcomer, count);

    for (uint32_t demand = 0; demand < sharing->demand_count; demand++)
        if (sharing->pass_of[demand] == pass &&
            !evc_is_subset(sharing, evc_demand_at(sharing, demand), evc_pass_at(sharing, pass)))
            sharing->pass_of[demand] = EVC_UNPLACED;
    sharing->pass_of[newcomer] = (uint16_t)pass;
    sharing->weights[newcomer] += sharing->costs[pass] > 0;
    sharing->work++;
    promote_demand(sharing, rank);
}

static bool do_without_last_pass(struct evc_sharing *sharing, uint64_t give_up)
{
    uint32_t count = sharing->pass_count - 1;

    for (uint32_t demand = 0; demand < sharing->demand_count; demand++)
        sharing->pass_of[demand] =
            sharing->best[demand] == count ? (uint16_t)EVC_UNPLACED : sharing->best[demand];
    while (sharing->work < give_up) {
        uint32_t rank = 0;

        while (rank < sharing->demand_count &&
               sharing->pass_of[sharing->order[rank]] != EVC_UNPLACED)
            rank++;
        if (rank == sharing->demand_count) {
            keep_as_best(sharing, count);
            return true;
        }
        push_into_a_pass(sharing, rank, count);
    }
    return false;
}

/* Sets a pass's events to those of its demands among the first ranks. */
static void collect_pass(struct evc_sharing *sharing, const uint16_t *pass_of, uint32_t pass,
                         uint32_t ranks)
{
    uint64_t *events = evc_pass_at(sharing, pass);

    evc_clear_sets(sharing, events, 1);
    for (uint32_t rank = 0; rank < ranks; rank++)
        if (pass_of[sharing->order[rank]] == pass)
            evc_unite(sharing, events, events, evc_demand_at(sharing, sharing->order[rank]));
}

/* Tries every way to place the demands from this rank on in fewer passes than the best plan has. */
static void try_every_placement(struct evc_sharing *sharing, uint32_t rank, uint32_t used,
                                uint64_t give_up)
{
    if (rank == sharing->demand_count) {
        keep_as_best(sharing, used);
        return;
    }
    for (uint32_t pass = 0; pass <= used && sharing->work < give_up; pass++) {
        uint32_t needed = used + (pass == used);

        if (needed >= sharing->pass_count)
            return;
        collect_pass(sharing, sharing->pass_of, pass, rank);
        sharing->pass_of[sharing->order[rank]] = (uint16_t)pass;
        if (admit_demand(sharing, pass, sharing->order[rank]))
            try_every_placement(sharing, rank + 1, needed, give_up);
    }
}

uint32_t evc_share_passes(struct evc_sharing *sharing)
{
    drop_contained_demands(sharing);
    rank_demands(sharing);

    uint32_t bound = bound_shared_passes(sharing);
    uint32_t budget = sharing->demand_count * WORK_PER_DEMAND;

    place_greedily(sharing);

    uint64_t give_up = sharing->work + (budget < MOST_WORK ? budget : MOST_WORK);
    while (sharing->pass_count > bound && do_without_last_pass(sharing, give_up))
        continue;
    if (sharing->pass_count > bound && sharing->demand_count <= EXACT_DEMANDS) {
        give_up = sharing->work + EXACT_WORK;
        try_every_placement(sharing, 0, 0, give_up);
        if (sharing->work < give_up && !sharing->undecided)
            bound = sharing->pass_count;
    }
    for (uint32_t pass = 0; pass < sharing->pass_count; pass++)
        collect_pass(sharing, sharing->best, pass, sharing->demand_count);
    return bound;
}
