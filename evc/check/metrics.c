/* Runs the tests of metrics through the runtime. */
#include <math.h>
#include <string.h>
#include <strings.h>

#include "check/check.h"
#include "formula/formula.h"
#include "layout/layout.h"
#include "load/read.h"

static const double tolerance = 1e-6;

/* NULL if there is none, which is reported unless a fault is why. */
static const struct metric *tested_metric(const struct checker *checker, const struct node *name)
{
    const struct pmu *pmu = checker->pmu;
    string_list names = {0};

    FOR_EACH (metric, pmu->metrics) {
        if (strcasecmp((*metric)->name, name->text) == 0)
            return *metric;
        PUSH(checker->arena, names, (*metric)->name);
    }
    FOR_EACH (metric, pmu->absent_metrics) {
        if (strcasecmp((*metric)->name, name->text) != 0)
            continue;
        if (!(*metric)->broken)
            report(checker->diag, CHECK_TEST_FAILS, name->span,
                   "%s lacks the events of '%s', so it has no such metric", pmu->name, name->text);
        return NULL;
    }
    report(checker->diag, CHECK_UNKNOWN_NAME, name->span, "no metric is called '%.200s'%s",
           name->text, what_would_fit(checker->diag, name->text, names.items, names.count));
    return NULL;
}

static void check_outcome(const struct checker *checker, const struct metric_test *test,
                          const struct evc_result *result)
{
    const char *found =
        result->has_value ? arena_printf(checker->arena, "%.9g", result->value) : "none";

    if (test->value && (result->has_value != test->has_value ||
                        fabs(result->value - test->number) > tolerance * fabs(test->number)))
        report(checker->diag, CHECK_TEST_FAILS, test->value->span,
               "the value of '%s' on %s is %s, and the test expects %s", test->metric->text,
               checker->pmu->name, found, test->value->text);
    if (test->notable && result->notable != (flag_value(test->notable) > 0))
        report(checker->diag, CHECK_TEST_FAILS, test->notable->span,
               "'%s' is %s at %s, and the test expects otherwise", test->metric->text,
               result->notable ? "notable" : "not notable", found);
}

static void run_metric_test(const struct checker *checker, const struct evc_processor *processor,
                            const struct metric_test *test)
{
    const struct metric *metric = tested_metric(checker, test->metric);
    struct evc_count *counts = NEW_ARRAY(checker->arena, struct evc_count, test->counts.count);
    struct evc_constants constants = {0};
    struct evc_result result;
    struct evc_error error;
    size_t count = 0;

    if (!metric)
        return;
    FOR_EACH (given, test->counts) {
        const char *name = given->name->text;
        struct evc_event *event = &counts[count].event;

        if (constant_named(name) < EVC_CONSTANTS) {
            evc_set_constant(&constants, constant_named(name), given->value);
        } else if (encode_own(checker->pmu, name, false, event, NULL) == EVC_OK ||
                   evc_encode_on(processor, name, event, 1, &error) > 0) {
            counts[count].counted = true;
            counts[count++].value = given->value;
        } else {
            report(checker->diag, CHECK_TEST_FAILS, given->name->span, "%s", error.message);
            return;
        }
    }
    if (evc_evaluate(processor,
                     &(struct evc_metric){.pmu = checker->pmu->tables, .index = metric->index},
                     &constants, counts, count, &result, &error) == EVC_OK)
        check_outcome(checker, test, &result);
    else
        report(checker->diag, CHECK_TEST_FAILS, test->metric->span, "%s%s", error.message,
               error.status == EVC_UNKNOWN ? "; a test sees only the units of its own file" : "");
}

void check_metric_tests(const struct checker *checker)
{
    VEC(const struct evc_pmu *) units = {0};
    struct evc_processor processor;

    if (!checker->pmu->metric_tests.count || checker->pmu->names_missing ||
        checker->pmu->names_broken)
        return;
    FOR_EACH (pmu, checker->family)
        PUSH(checker->arena, units, (*pmu)->tables);
    PUSH(checker->arena, units, NULL);
    evc_processor_of_pmu(units.items, checker->pmu->tables, &processor, NULL);
    FOR_EACH (test, checker->pmu->metric_tests)
        if (!diag_is_full(checker->diag))
            run_metric_test(checker, &processor, test);
}
