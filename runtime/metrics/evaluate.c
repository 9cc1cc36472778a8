/* From counts to a metric's value. */
#include <float.h>

#include "metrics/formulas.h"

struct evaluation {
    const struct evc_reading *reading;
    const struct evc_count *counts;
    size_t count;
    const struct evc_count *pass; /* One of the pass whose counts may be read, or NULL for any */
};

/* A number, no value, or the lack of an input, which outweighs the others. */
struct outcome {
    double value;
    bool has_value;
    const struct evc_term *missing;
};

static struct outcome evaluate_term(const struct evaluation *evaluation,
                                    const struct evc_term *term);

/* Infinity and NaN are no answers. */
static struct outcome number_outcome(double value)
{
    return (struct outcome){value, value >= -DBL_MAX && value <= DBL_MAX, NULL};
}

static struct outcome missing_outcome(const struct evc_term *term)
{
    return (struct outcome){0, false, term};
}

static bool is_readable(const struct evaluation *evaluation, const struct evc_count *count)
{
    return count->counted && (!evaluation->pass || count->pass == evaluation->pass->pass);
}

static bool have_same_name(const struct evc_event *a, const struct evc_event *b)
{
    return evc_event_index(a) == evc_event_index(b) && evc_event_mask(a, 0) == evc_event_mask(b, 0);
}

static EVC_OUT_OF_LINE struct outcome read_count(const struct evaluation *evaluation,
                                                 const struct evc_term *term)
{
    const struct evc_count *found = NULL;
    struct evc_event event;

    if (!evaluation->count || evc_encode_term(evaluation->reading, term->first, &event, NULL) < 0)
        return missing_outcome(term);
    for (size_t i = 0; i < evaluation->count; i++) {
        const struct evc_count *count = &evaluation->counts[i];

        if (!is_readable(evaluation, count) || !evc_counts_same(&event, &count->event))
            continue;
        if (have_same_name(&event, &count->event))
            return number_outcome(count->value);
        found = found ? found : count;
    }
    return found ? number_outcome(found->value) : missing_outcome(term);
}

static struct outcome read_constant(const struct evaluation *evaluation,
                                    const struct evc_term *term)
{
    const struct evc_constants *constants = evaluation->reading->constants;

    for (size_t i = 0; term->first == EVC_SECONDS && i < evaluation->count; i++)
        if (is_readable(evaluation, &evaluation->counts[i]) && evaluation->counts[i].seconds > 0)
            return number_outcome(evaluation->counts[i].seconds);
    return evc_is_known(constants, term->first) ? number_outcome(constants->value[term->first])
                                                : missing_outcome(term);
}

static struct outcome read_number_term(const struct evc_term *term)
{
    union {
        uint64_t bits;
        double value;
    } number = {(uint64_t)term->first << 32 | term->second};

    return number_outcome(number.value);
}

static bool passes_ascend(const struct evaluation *evaluation)
{
    for (size_t i = 1; i < evaluation->count; i++)
        if (evaluation->counts[i].pass < evaluation->counts[i - 1].pass)
            return false;
    return true;
}

/* Takes the first pass that has all that the metric reads. */
static struct outcome evaluate_metric(const struct evaluation *evaluation, size_t metric,
                                      bool *split)
{
    const struct evc_term *term = evc_value_term(evaluation->reading->tables, metric);
    const struct evc_count *counts = evaluation->counts;
    bool ascend = !evaluation->pass && passes_ascend(evaluation);
    struct evaluation within = *evaluation;

    *split = false;
    for (size_t first = 0, end = 0; !evaluation->pass && first < evaluation->count; first = end) {
        while (end < evaluation->count && counts[end].pass == counts[first].pass)
            end++;
        within.pass = &counts[first];

        /* Where each pass's counts lie together, the others need no look. */
        if (ascend) {
            within.counts = &counts[first];
            within.count = end - first;
        }

        struct outcome outcome = evaluate_term(&within, term);
        if (!outcome.missing)
            return outcome;
    }
    *split = evaluation->count > 0;
    return evaluate_term(evaluation, term);
}

/* One operand can decide, whatever is wrong with the others. */
static struct outcome evaluate_logic(const struct evaluation *evaluation,
                                     const struct evc_term *term)
{
    bool decisive = term->kind == EVC_TERM_OR;
    struct outcome result = number_outcome(!decisive);

    EVC_EACH_OPERAND(operand, term)
    {
        struct outcome outcome = evaluate_term(evaluation, operand);

        if (outcome.has_value && (outcome.value != 0) == decisive)
            return number_outcome(decisive);
        if (!outcome.has_value && !result.missing)
            result = outcome;
    }
    return result;
}

static struct outcome combine_values(unsigned kind, double a, double b)
{
    switch (kind) {
    case EVC_TERM_ADD:
        return number_outcome(a + b);
    case EVC_TERM_SUBTRACT:
        return number_outcome(a - b);
    case EVC_TERM_MULTIPLY:
        return number_outcome(a * b);
    case EVC_TERM_DIVIDE:
        return b != 0 ? number_outcome(a / b) : (struct outcome){0, false, NULL};
    case EVC_TERM_RATIO:
        return number_outcome(b != 0 ? a / b : 0);
    case EVC_TERM_MIN:
        return number_outcome(a < b ? a : b);
    case EVC_TERM_MAX:
        return number_outcome(a > b ? a : b);
    case EVC_TERM_LESS:
        return number_outcome(a < b);
    case EVC_TERM_AT_MOST:
        return number_outcome(a <= b);
    case EVC_TERM_GREATER:
        return number_outcome(a > b);
    case EVC_TERM_AT_LEAST:
        return number_outcome(a >= b);
    case EVC_TERM_EQUAL:
        return number_outcome(a == b);
    default:
        return number_outcome(a != b);
    }
}

static struct outcome evaluate_operator(const struct evaluation *evaluation,
                                        const struct evc_term *term)
{
    const struct evc_term *next = term + 1 + term[1].size;
    struct outcome result = evaluate_term(evaluation, term + 1);

    if (result.has_value && term->kind == EVC_TERM_IF)
        return evaluate_term(evaluation, result.value != 0 ? next : next + next->size);
    if (term->kind == EVC_TERM_IF)
        return result;
    if (term->kind == EVC_TERM_NEGATE)
        result.value = -result.value;
    if (term->kind == EVC_TERM_NOT)
        result.value = result.value == 0;
    for (; next < term + term->size && !result.missing; next += next->size) {
        struct outcome other = evaluate_term(evaluation, next);

        if (!other.has_value)
            result = other;
        else if (result.has_value)
            result = combine_values(term->kind, result.value, other.value);
    }
    return result;
}

static struct outcome evaluate_term(const struct evaluation *evaluation,
                                    const struct evc_term *term)
{
    bool split;

    switch (term->kind) {
    case EVC_TERM_NUMBER:
        return read_number_term(term);
    case EVC_TERM_CONSTANT:
        return read_constant(evaluation, term);
    case EVC_TERM_EVENT:
        return read_count(evaluation, term);
    case EVC_TERM_METRIC:
        return evaluate_metric(evaluation, term->first, &split);
    case EVC_TERM_FIRST_OF:
        return evaluate_term(evaluation, evc_first_present(evaluation->reading, term));
    case EVC_TERM_AND:
    case EVC_TERM_OR:
        return evaluate_logic(evaluation, term);
    default:
        return evaluate_operator(evaluation, term);
    }
}

bool evc_is_decided(const struct evc_reading *reading, const struct evc_term *term, bool *holds)
{
    struct outcome outcome = evaluate_term(&(struct evaluation){reading, NULL, 0, NULL}, term);

    *holds = outcome.value != 0;
    return outcome.has_value;
}

static EVC_COLD int refuse_missing_input(const struct evc_reading *reading, const char *metric,
                                         const struct evc_term *term, struct evc_error *error)
{
    if (term->kind == EVC_TERM_CONSTANT)
        return evc_refuse(error, EVC_INVALID, "%s needs the constant %s", metric,
                          evc_constant_name((enum evc_constant)term->first));
    return evc_refuse(error, EVC_INVALID, "%s needs a count of %s", metric,
                      evc_text_of(reading->tables, term->first));
}

int evc_evaluate(const struct evc_processor *processor, const struct evc_metric *metric,
                 const struct evc_constants *constants, const struct evc_count *counts,
                 size_t count, struct evc_result *result, struct evc_error *error)
{
    struct evc_reading reading;
    struct evaluation evaluation = {&reading, counts, count, NULL};
    int status = evc_start_reading(&reading, processor, metric, constants, error);
    bool split;

    *result = (struct evc_result){.has_value = false};
    if (status < 0)
        return status;

    const struct evc_formula *formula = &evc_table_metrics(reading.tables)[metric->index];
    struct outcome outcome = evaluate_metric(&evaluation, metric->index, &split);

    if (outcome.missing)
        return refuse_missing_input(&reading, evc_text_of(reading.tables, formula->name),
                                    outcome.missing, error);
    result->split = split;
    result->has_value = outcome.has_value;
    if (!outcome.has_value)
        return EVC_OK;
    result->value = outcome.value + 0.0; /* Never -0 */
    if (formula->notable) {
        outcome = evaluate_term(&evaluation, &evc_table_terms(reading.tables)[formula->notable]);
        result->notable = outcome.has_value && outcome.value != 0;
    }
    return EVC_OK;
}
