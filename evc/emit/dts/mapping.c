/* Holds an event against what firmware does with it: write a selector, and enable one counter. */
#include "emit/dts/dts.h"

/* The privileged architecture's CSR numbers. */
enum {
    FIRST_COUNTER = 0xb00,
    COUNTERS = 32,
    MCOUNTINHIBIT = 0x320, /* The selector of counter n is n further on */
    SELECTOR_BITS = 56     /* The rest are Sscofpmf's, which the firmware sets itself */
};

static bool is_hart_counter(const struct counter *counter)
{
    return counter->address - FIRST_COUNTER < COUNTERS;
}

bool has_hart_counters(const struct pmu *pmu)
{
    FOR_EACH (counter, pmu->counters)
        if (is_hart_counter(counter))
            return true;
    return false;
}

/* Stores what the event has in the selector of one counter. Returns NULL, or what else it needs. */
static const char *try_counter(struct arena *arena, const struct pmu *pmu,
                               const struct evc_event *event, unsigned index, uint64_t *selector)
{
    uint64_t number = pmu->counters.items[index].address - FIRST_COUNTER;
    struct evc_write writes[EVC_MAX_COUNTERS + EVC_MAX_REGISTERS];
    struct evc_setup setup;
    int status = evc_schedule(pmu->tables, event, 1, ~evc_bit(index), &setup, NULL);

    if (status < 0)
        return status == EVC_COMPANION ? "it needs another event beside it"
                                       : "it takes two counters";

    int count = evc_writes(pmu->tables, event, &setup, writes, COUNT_OF(writes));
    *selector = 0;
    for (const struct evc_write *write = writes; write < writes + count; write++) {
        if (write->reg < 0 || write->address == MCOUNTINHIBIT)
            continue;
        if (write->address != MCOUNTINHIBIT + number)
            return arena_printf(arena, "it needs a value in %s", write->name);
        *selector = write->value & evc_low_bits(SELECTOR_BITS);
    }
    return NULL;
}

/* A virtual register is never written, but it keeps events apart, and the binding cannot. */
static const char *shared_resource(struct arena *arena, const struct pmu *pmu,
                                   const struct evc_event *event, unsigned index)
{
    struct evc_claim words[EVC_CLAIM_WORDS] = {{0}};
    struct evc_claims claims = {.words = words};
    struct evc_checker checker;

    pmu->tables->open(pmu->tables, &checker);
    if (checker.claim)
        checker.claim(pmu->tables, &event->code, index, 0, &claims);
    FOR_EACH (target, pmu->targets)
        FOR_EACH (cell, (*target)->cells)
            if (cell->claim_width && cell->reg->is_virtual &&
                words[cell->claim_word].mask >> cell->claim_shift & 1)
                return arena_printf(arena, "it shares %s with other events", (*target)->name);
    return NULL;
}

const char *map_event(struct arena *arena, const struct pmu *pmu, const struct evc_event *event,
                      struct mapping *mapping)
{
    *mapping = (struct mapping){0};
    EVC_EACH_BIT (index, event->counters) {
        const struct counter *counter = &pmu->counters.items[index];
        uint64_t selector = 0;

        if (!is_hart_counter(counter))
            continue;

        const char *reason = try_counter(arena, pmu, event, (unsigned)index, &selector);
        if (reason || (reason = shared_resource(arena, pmu, event, (unsigned)index)))
            return reason;
        if (selector && mapping->selector && selector != mapping->selector)
            return "its selector is not the same on all of its counters";
        mapping->selector |= selector;
        mapping->counters |= UINT32_C(1) << (counter->address - FIRST_COUNTER);
    }
    return NULL;
}

void report_unmapped(struct diag *diag, struct span span, const char *name, const char *reason)
{
    report(diag, CHECK_DEVICE_TREE, span,
           "the riscv,pmu binding cannot say '%s', since %s; remove the event in a file that "
           "includes this one",
           name, reason);
}
