/* Asks the runtime where the base can count an event, and holds that against the vendor's list. */
#include <string.h>

#include "import/importer.h"

bool names_fixed_counter(const struct node *listed)
{
    uint64_t number;

    return listed &&
           (strncasecmp(listed->text, "fixed", strlen("fixed")) == 0 ||
            (parse_numbers(listed->text, &number, 1) && number >= FIRST_FIXED && number < 64));
}

/* The counters of the base that a list names. */
static uint64_t counters_at(const struct base *base, uint64_t indices)
{
    uint64_t counters = 0;

    for (size_t i = 0; i < base->pmu->counters.count; i++) {
        const struct counter *counter = &base->pmu->counters.items[i];

        if (counter->bank == base->bank && indices >> counter->index & 1)
            counters |= UINT64_C(1) << i;
    }
    return counters;
}

static bool limit_counters(const struct draft *draft, const struct node *listed,
                           const struct node *listed_smt_off, uint64_t usable, struct event *event)
{
    const struct base *base = &draft->base;
    uint64_t general = base->bank ? base->bank->counters : 0;

    if (names_fixed_counter(listed)) {
        /* A core's rules say which fixed counter it is, and a list would bind the codes of the
         * others. */
        event->counters = is_core(draft->unit) ? 0 : usable;
        return usable & ~general || leave_out(draft, event->name, listed->span,
                                              "no fixed counter of %s counts it", base->file);
    }

    uint64_t indices = parse_index_set(listed->text);
    uint64_t counters = counters_at(base, indices);
    if (!indices)
        return leave_out(draft, event->name, listed->span,
                         "this should be a list of counters, such as \"0,1,2,3\"");
    if (__builtin_popcountll(counters) != __builtin_popcountll(indices))
        return leave_out(draft, event->name, listed->span,
                         "this lists a counter that %s lacks; it has %s", base->file,
                         counters_text(draft->arena, base->pmu, general ? general : usable));
    if (!(counters & usable))
        return leave_out(draft, event->name, listed->span, "%s can count it only on %s", base->file,
                         counters_text(draft->arena, base->pmu, usable));
    if (counters != general ||
        (base->smt_off && parse_index_set(json_text(listed_smt_off)) != base->smt_off))
        event->counters = counters | (usable & ~general);
    return true;
}

bool place_event(const struct draft *draft, const struct node *listed,
                 const struct node *listed_smt_off, size_t code_count, struct event *event)
{
    const struct base *base = &draft->base;
    struct evc_code code = {0};
    struct evc_event encoded;
    struct evc_error error;

    memcpy(code.word, event->word, sizeof code.word);
    if (evc_encode_raw(base->pmu->tables, &code, &encoded, &error) < 0)
        return leave_out(draft, event->name, event->span, "%s", error.message);
    if (memcmp(encoded.code.word, event->word, sizeof event->word) != 0)
        return leave_out(draft, event->name, event->span,
                         "it sets control bits, which are no part of an event");
    if (code_count > 1 && !evc_get_alternative(&encoded, code_count - 1, &code))
        return leave_out(draft, event->name, event->span,
                         "it has %zu codes, and %s does not know them as alternatives", code_count,
                         base->file);
    return !listed || !encoded.counters ||
           limit_counters(draft, listed, listed_smt_off, encoded.counters, event);
}
