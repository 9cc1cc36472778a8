/* Plans perf's top-down tree on Sapphire Rapids, one level deeper each time. */
#include <evc/metrics.h>

#include "measure.h"

extern const struct evc_pmu evc_pmu_sapphirerapids;

static struct evc_processor processor;
static struct evc_metric metrics[EVC_MAX_METRIC_PLAN];
static struct evc_question question = {.metrics = metrics};
static struct evc_metric_plan plan;

static uint64_t plan_them(void)
{
    size_t size = evc_metric_plan_space(&processor, &question);
    void *space = malloc(size);

    REQUIRE(evc_plan_metrics(&processor, &question, space, size, &plan, NULL) == EVC_OK);
    free(space);
    return plan.pass_count;
}

int main(void)
{
    const struct evc_pmu *pmus[] = {&evc_pmu_sapphirerapids, NULL};

    REQUIRE(evc_processor_of_pmu(pmus, pmus[0], &processor, NULL) == EVC_OK);
    for (int level = 1; level <= 6; level++) {
        size_t *count = &question.metric_count;
        char name[32];

        snprintf(name, sizeof name, "TopdownL%d", level);

        int found =
            evc_find_metrics(&processor, name, metrics + *count, LENGTH(metrics) - *count, NULL);
        REQUIRE(found > 0);
        *count += (size_t)found;
        snprintf(name, sizeof name, "%d", level);
        race(name, &(struct contender){"time", plan_them}, 1, 1);
        printf("%d.metrics %zu\n%d.passes %zu\n%d.bound %zu\n", level, *count, level,
               plan.pass_count, level, plan.lower_bound);
    }
    return 0;
}
