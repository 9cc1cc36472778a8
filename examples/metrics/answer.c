/* Usage: answer PMU METRIC-OR-GROUP. It reads each count from standard input. */
#include <evc/db.h>
#include <evc/metrics.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_METRICS = 64
};

static struct evc_error error;

static int check(int status)
{
    if (status < 0) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    return status;
}

/* A real program opens each pass's events, runs its work and reads them. */
static void take_count(struct evc_count *count)
{
    char text[256];

    evc_format(&count->event, text, sizeof text);
    printf("pass %zu: %s\n", count->pass + 1, text);
    count->counted = fgets(text, sizeof text, stdin) != NULL;
    count->value = strtod(text, NULL);
}

int main(int argc, char **argv)
{
    struct evc_processor processor;
    struct evc_metric metrics[MOST_METRICS];
    struct evc_metric_plan plan;
    struct evc_result result;

    if (argc != 3)
        return 2;
    check(evc_find_processor(evc_db(), argv[1], &processor, &error));

    size_t found =
        (size_t)check(evc_find_metrics(&processor, argv[2], metrics, MOST_METRICS, &error));
    struct evc_question question = {.metrics = metrics,
                                    .metric_count = found < MOST_METRICS ? found : MOST_METRICS};
    size_t size = evc_metric_plan_space(&processor, &question);
    void *space = malloc(size);

    check(evc_plan_metrics(&processor, &question, space, size, &plan, &error));
    for (size_t i = 0; i < plan.count; i++)
        take_count(&plan.counts[i]);
    for (size_t i = 0; i < question.metric_count; i++) {
        check(
            evc_evaluate(&processor, &metrics[i], NULL, plan.counts, plan.count, &result, &error));
        if (result.has_value)
            printf("%s: %.1f %s%s\n", metrics[i].name, result.value, metrics[i].unit,
                   result.notable ? ", notable" : "");
    }
    free(space);
    return 0;
}
