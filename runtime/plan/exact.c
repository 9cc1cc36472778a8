/* Finds the fewest passes for a short list, by trying every subset. */
#include "plan/plan.h"

/* Each subset of a short list gets a byte: the fewest passes for it, which is 1 if it fits. */
static bool subset_fits(struct evc_planner *planner, uint32_t subset)
{
    struct evc_set set;

    evc_start_set(planner, &set);
    EVC_EACH_BIT (group, subset) {
        if (planner->subsets[subset & ~(1U << group)] > 1)
            return false;
        evc_add_group(planner, &set, group);
    }
    return evc_plan_fits(planner, &set);
}

/* The pass that holds the subset's first group in a best plan for it. */
static uint32_t best_first_pass(const uint8_t *fewest, uint32_t subset)
{
    uint32_t first = subset & (0 - subset);
    uint32_t others = subset ^ first;
    uint32_t best = first;

    /* Taking one group out saves at most one pass, so the search ends once that is made good. */
    for (uint32_t part = others; part && fewest[subset ^ best] == fewest[others];
         part = (part - 1) & others)
        if (part != others && fewest[first | part] == 1 && fewest[others ^ part] < fewest[others])
            best = first | part;
    return best;
}

void evc_plan_exactly(struct evc_planner *planner)
{
    uint32_t all = (1U << planner->count) - 1;
    uint8_t *fewest = planner->subsets;

    fewest[0] = 0;
    for (uint32_t subset = 1; subset <= all; subset++)
        fewest[subset] = (uint8_t)(subset_fits(planner, subset)
                                       ? 1
                                       : 1 + fewest[subset ^ best_first_pass(fewest, subset)]);

    planner->pass_count = 0;
    for (uint32_t left = all; left;) {
        uint32_t members = fewest[left] == 1 ? left : best_first_pass(fewest, left);
        uint32_t pass = planner->pass_count;

        EVC_EACH_BIT (group, members)
            evc_join_pass(planner, pass, (uint32_t)group);
        left ^= members;
    }
}
