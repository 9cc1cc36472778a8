/* Planning metrics as programs see it: a question in, and out come the counts to take. */
#include "metrics/sharing.h"

/* The most that a question can come to. */
struct question_size {
    struct evc_visitor visitor;
    size_t uses;   /* Of events by metrics and groups */
    size_t counts; /* With companions */
};

struct question_plan {
    struct evc_visitor visitor;
    struct evc_sharing sharing;
    const struct evc_question *question;
    size_t event_capacity;
    uint64_t *asked;   /* The events of each metric, then of each group */
    uint64_t *current; /* The one of those that is being gathered */
    uint32_t *pass_of; /* Likewise by metric, then by group */
    struct evc_count *counts;
    size_t count;
};

static int size_up_event(struct evc_visitor *visitor, const struct evc_event *event)
{
    struct question_size *size = (struct question_size *)visitor;

    size->uses++;
    size->counts += evc_state(event)->needs ? 1 + EVC_MAX_COMPANIONS : 1;
    return EVC_OK;
}

static size_t capped_size(size_t count, size_t limit)
{
    return count < limit ? count : limit;
}

static size_t group_size(const struct evc_question *question, size_t group)
{
    return question->sizes ? question->sizes[group] : 1;
}

static EVC_COLD int refuse_large_question(struct evc_error *error)
{
    return evc_refuse(error, EVC_LIMIT,
                      "a plan of metrics takes at most %u metrics and groups, and %u events",
                      (unsigned)EVC_MAX_METRIC_PLAN, (unsigned)EVC_MAX_METRIC_PLAN);
}

static int size_up_question(const struct evc_processor *processor,
                            const struct evc_question *question, struct question_size *size,
                            struct evc_error *error)
{
    size_t events = 0;

    *size = (struct question_size){{size_up_event, error, 0}, 0, 0};
    if (!question)
        return evc_refuse(error, EVC_INVALID, "there is no question");
    if (question->metric_count > EVC_MAX_METRIC_PLAN ||
        question->group_count > EVC_MAX_METRIC_PLAN - question->metric_count)
        return refuse_large_question(error);
    for (size_t group = 0; group < question->group_count; group++) {
        if (group_size(question, group) > EVC_MAX_METRIC_PLAN - events)
            return refuse_large_question(error);
        events += group_size(question, group);
    }

    int status = evc_check_units(processor, question->events, events, error);

    for (size_t i = 0; i < events && status >= 0; i++)
        size_up_event(&size->visitor, &question->events[i]);
    for (size_t i = 0; i < question->metric_count && status >= 0; i++) {
        size_t most = size->counts + (size_t)EVC_MAX_METRIC_EVENTS * (1 + EVC_MAX_COMPANIONS);

        status =
            evc_visit_inputs(processor, &question->metrics[i], question->constants, &size->visitor);
        size->counts = capped_size(size->counts, most);
    }
    return status;
}

/* Returns the bytes that it takes. With no `space` it only adds them up. */
static size_t lay_out_question(struct question_plan *plan, const struct question_size *size,
                               void *space)
{
    struct evc_workspace workspace = {space, 0};
    struct evc_sharing *sharing = &plan->sharing;
    size_t asked = plan->question->metric_count + plan->question->group_count;
    size_t events = plan->event_capacity = capped_size(size->uses, EVC_MAX_METRIC_PLAN);
    size_t demands = asked + events;

    sharing->words = (uint32_t)(events / 64 + 1);
    sharing->verdict_count = (uint32_t)capped_size(8 * demands + 1, EVC_KNOWN_VERDICTS);

    size_t set_bytes = sharing->words * sizeof(uint64_t);

    plan->asked = evc_carve(&workspace, asked, set_bytes);
    plan->pass_of = evc_carve(&workspace, asked, sizeof *plan->pass_of);
    plan->counts = evc_carve(&workspace, size->counts, sizeof *plan->counts);
    sharing->events = evc_carve(&workspace, events, sizeof *sharing->events);
    sharing->unit_of = evc_carve(&workspace, events, sizeof *sharing->unit_of);
    sharing->quota_sets = evc_carve(&workspace, EVC_MAX_QUOTAS, set_bytes);
    sharing->tried_sets = evc_carve(&workspace, sharing->verdict_count, set_bytes);
    sharing->verdicts = evc_carve(&workspace, sharing->verdict_count, sizeof *sharing->verdicts);
    sharing->demands = evc_carve(&workspace, demands, set_bytes);
    sharing->weights = evc_carve(&workspace, demands, sizeof *sharing->weights);
    sharing->order = evc_carve(&workspace, demands, sizeof *sharing->order);
    sharing->pass_of = evc_carve(&workspace, demands, sizeof *sharing->pass_of);
    sharing->best = evc_carve(&workspace, demands, sizeof *sharing->best);
    sharing->passes = evc_carve(&workspace, demands, set_bytes);
    sharing->costs = evc_carve(&workspace, demands, sizeof *sharing->costs);
    sharing->scratch = evc_carve(&workspace, 1, set_bytes);
    return workspace.used;
}

size_t evc_metric_plan_space(const struct evc_processor *processor,
                             const struct evc_question *question)
{
    struct question_plan plan = {.question = question};
    struct question_size size;

    return size_up_question(processor, question, &size, NULL) < 0
               ? 0
               : lay_out_question(&plan, &size, NULL);
}

static int ask_for_event(struct evc_visitor *visitor, const struct evc_event *event)
{
    struct question_plan *plan = (struct question_plan *)visitor;
    struct evc_sharing *sharing = &plan->sharing;
    uint32_t index = 0;

    while (index < sharing->event_count && !evc_are_interchangeable(&sharing->events[index], event))
        index++;
    if (index == plan->event_capacity)
        return refuse_large_question(visitor->error);
    evc_add_member(plan->current, index);
    if (index < sharing->event_count)
        return EVC_OK;
    sharing->events[sharing->event_count++] = *event;
    sharing->unit_of[index] = (uint8_t)evc_unit_index(sharing->processor, event->pmu);
    sharing->units |= evc_bit(sharing->unit_of[index]);
    return evc_check_events(event->pmu, event, 1, visitor->error);
}

/* Refuses events from the array `all` that do not fit in one pass. */
static int check_together(const struct evc_sharing *sharing, const struct evc_event *all,
                          size_t first, size_t count, struct evc_error *error)
{
    struct evc_event companions[EVC_MAX_COMPANIONS];
    struct evc_set set;

    EVC_EACH_BIT (unit, evc_units_of(sharing->processor, all + first, count)) {
        evc_take_part(sharing, NULL, (size_t)unit, &set);
        for (size_t i = first; i < first + count && set.count <= set.tables->counters.count; i++)
            if (all[i].pmu == set.pmu)
                set.events[set.count++] = &all[i];
        if (evc_find_companions(&set, NULL, companions) < 0) {
            int status = evc_search(&set, NULL);

            return error ? evc_explain(&set, all, status, error) : status;
        }
    }
    return EVC_OK;
}

static int gather_question(struct question_plan *plan)
{
    const struct evc_question *question = plan->question;
    struct evc_sharing *sharing = &plan->sharing;
    int status = EVC_OK;

    plan->current = plan->asked;
    evc_clear_sets(sharing, plan->asked, question->metric_count + question->group_count);
    for (size_t i = 0; i < question->metric_count && status >= 0; i++) {
        status = evc_visit_inputs(sharing->processor, &question->metrics[i], question->constants,
                                  &plan->visitor);
        plan->current += sharing->words;
    }
    for (size_t group = 0, first = 0; group < question->group_count && status >= 0; group++) {
        size_t size = group_size(question, group);

        for (size_t i = first; i < first + size && status >= 0; i++)
            status = ask_for_event(&plan->visitor, &question->events[i]);
        if (status >= 0)
            status = check_together(sharing, question->events, first, size, plan->visitor.error);
        first += size;
        plan->current += sharing->words;
    }
    return status;
}

/* What fits in no pass asks only for each of its events to be counted somewhere. */
static int list_demands(struct question_plan *plan)
{
    struct evc_sharing *sharing = &plan->sharing;
    struct evc_error *error = plan->visitor.error;
    uint64_t *loose = sharing->passes;

    evc_clear_sets(sharing, loose, 1);
    for (const uint64_t *asked = plan->asked; asked < plan->current; asked += sharing->words) {
        if (evc_fit_together(sharing, asked, asked))
            evc_unite(sharing, evc_demand_at(sharing, sharing->demand_count++), asked, asked);
        else
            evc_unite(sharing, loose, loose, asked);
    }
    for (uint32_t event = 0; event < sharing->event_count; event++) {
        if (!evc_has_member(loose, event))
            continue;

        int status = check_together(sharing, sharing->events, event, 1, error);
        if (status < 0) {
            /* The caller has no list in which the event has a position. */
            if (error)
                error->culprit_count = error->clash_count = 0;
            return status;
        }

        uint64_t *demand = evc_demand_at(sharing, sharing->demand_count++);
        evc_clear_sets(sharing, demand, 1);
        evc_add_member(demand, event);
    }
    return EVC_OK;
}

static uint32_t first_pass_with(const struct evc_sharing *sharing, const uint64_t *events)
{
    for (uint32_t pass = 0; pass < sharing->pass_count; pass++)
        if (evc_is_subset(sharing, events, evc_pass_at(sharing, pass)))
            return pass;
    return evc_count_common(sharing, events, events) ? EVC_SPLIT : 0;
}

/* Puts the passes in the order in which the question first needs them. */
static void order_passes(struct question_plan *plan)
{
    struct evc_sharing *sharing = &plan->sharing;
    uint32_t *pass_of = plan->pass_of;
    uint32_t settled = 0;

    for (const uint64_t *asked = plan->asked; asked < plan->current; asked += sharing->words) {
        uint32_t pass = first_pass_with(sharing, asked);

        if (pass >= settled && pass < sharing->pass_count) {
            uint64_t *found = evc_pass_at(sharing, pass);
            uint64_t *next = evc_pass_at(sharing, settled);

            evc_unite(sharing, sharing->scratch, found, found);
            evc_unite(sharing, found, next, next);
            evc_unite(sharing, next, sharing->scratch, sharing->scratch);
            pass = settled++;
        }
        *pass_of++ = pass;
    }
}

/* Returns how many passes there are, since the search may have left some empty. */
static size_t list_counts(struct question_plan *plan)
{
    const struct evc_sharing *sharing = &plan->sharing;
    struct evc_event companions[EVC_MAX_COMPANIONS];
    struct evc_set set;
    size_t number = 0;

    for (uint32_t pass = 0; pass < sharing->pass_count; pass++) {
        size_t before = plan->count;

        EVC_EACH_BIT (unit, sharing->units) {
            evc_take_part(sharing, evc_pass_at(sharing, pass), (size_t)unit, &set);
            for (int i = set.count ? evc_find_companions(&set, NULL, companions) : 0; i-- > 0;)
                set.events[set.count++] = &companions[i];
            evc_order_group(set.events, set.count);
            for (unsigned i = 0; i < set.count; i++)
                plan->counts[plan->count++] =
                    (struct evc_count){.event = *set.events[i], .pass = number};
        }
        number += plan->count > before;
    }
    return number;
}

int evc_plan_metrics(const struct evc_processor *processor, const struct evc_question *question,
                     void *space, size_t size, struct evc_metric_plan *plan,
                     struct evc_error *error)
{
    struct question_plan draft = {.visitor = {ask_for_event, error, 0},
                                  .sharing = {.processor = processor},
                                  .question = question};
    struct question_size most;
    int status = size_up_question(processor, question, &most, error);

    if (status < 0)
        return status;

    size_t needed = lay_out_question(&draft, &most, NULL);
    if (!space || size < needed)
        return evc_refuse(error, EVC_LIMIT, "this plan needs a workspace of %llu bytes",
                          (unsigned long long)needed);
    lay_out_question(&draft, &most, space);
    if ((status = gather_question(&draft)) < 0)
        return status;
    evc_prepare_fitting(&draft.sharing);
    if ((status = list_demands(&draft)) < 0)
        return status;

    uint32_t bound = evc_share_passes(&draft.sharing);

    order_passes(&draft);

    size_t passes = list_counts(&draft);

    *plan =
        (struct evc_metric_plan){passes,      bound,         draft.counts,
                                 draft.count, draft.pass_of, draft.pass_of + question->metric_count,
                                 {0}};
    return EVC_OK;
}
