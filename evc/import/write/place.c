/* Asks the runtime where the hardware can count an event, and holds that against the vendor's list.
 */
#include <string.h>

#include "import/write/writer.h"

/* The counters that a list of indices names. */
static uint64_t counters_at(const struct hardware *hardware, uint64_t indices)
{
    uint64_t counters = 0;

    for (size_t i = 0; i < hardware->pmu->counters.count; i++) {
        const struct counter *counter = &hardware->pmu->counters.items[i];

        if (counter->bank == hardware->bank && indices >> counter->index & 1)
            counters |= UINT64_C(1) << i;
    }
    return counters;
}

static bool limit_counters(struct draft *draft, const struct record *record, uint64_t usable,
                           struct encoding *encoding)
{
    const struct hardware *hardware = &draft->hardware;
    uint64_t general = hardware->bank ? hardware->bank->counters : 0;
    uint64_t listed = counters_at(hardware, record->counters);

    /* The rules say which fixed counter it is. */
    if (record->is_fixed)
        return usable & ~general || leave_out(draft, record, record->counters_span,
                                              "no fixed counter of %s counts it", hardware->name);
    if (__builtin_popcountll(listed) != __builtin_popcountll(record->counters))
        return leave_out(draft, record, record->counters_span,
                         "this lists a counter that %s lacks; it has %s", hardware->name,
                         counters_text(draft->arena, hardware->pmu, general ? general : usable));
    if (!(listed & usable))
        return leave_out(draft, record, record->counters_span, "%s can count it only on %s",
                         hardware->name, counters_text(draft->arena, hardware->pmu, usable));

    /* With SMT off a thread has further counters, which only some sources tell of. */
    if (listed == hardware->with_smt)
        listed |=
            record->counters_smt_off ? counters_at(hardware, record->counters_smt_off) : general;
    if (listed != general)
        encoding->counters = listed | (usable & ~general);
    return true;
}

bool place_record(struct draft *draft, const struct record *record, struct encoding *encoding)
{
    struct evc_code code = {0};
    struct evc_event encoded;
    struct evc_error error;

    memcpy(code.word, encoding->word, sizeof encoding->word);
    if (evc_encode_raw(draft->hardware.pmu->tables, &code, &encoded, &error) < 0)
        return leave_out(draft, record, record->span, "%s", error.message);
    if (!same_words(encoded.code.word, encoding->word))
        return leave_out(draft, record, record->span,
                         "it sets control bits, which are no part of an event");
    if (record->code_count > 1 && !evc_get_alternative(&encoded, record->code_count - 1, &code))
        return leave_out(draft, record, record->span,
                         "it has %zu codes, and %s does not know them as alternatives",
                         record->code_count, draft->hardware.name);
    return !(record->counters || record->is_fixed) || !encoded.counters ||
           limit_counters(draft, record, encoded.counters, encoding);
}
