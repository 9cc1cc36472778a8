/*
 * Usage: kvm-filter PMU EVENT...
 * Prints the `events` of a struct kvm_pmu_event_filter that allows, or denies, these events. A
 * guest may program any encoding of an event, so the list has each one's alternatives too.
 */
#include <evc/db.h>
#include <inttypes.h>
#include <stdio.h>

enum {
    MOST_ENTRIES = 300 /* KVM's limit */
};

struct filter {
    uint64_t events[MOST_ENTRIES];
    size_t count;
};

/* KVM compares the event code and the unit mask, and none of the modifiers. */
static uint64_t compared_bits(const struct evc_pmu *pmu)
{
    struct evc_field_info field;
    uint64_t bits = 0;

    for (size_t i = 0; evc_get_field(pmu, i, &field); i++)
        if (field.word == EVC_CONFIG && !field.modifier && !field.dropped)
            bits |= field.mask;
    return bits;
}

static bool add(struct filter *filter, uint64_t entry)
{
    for (size_t i = 0; i < filter->count; i++)
        if (filter->events[i] == entry)
            return true;
    if (filter->count == MOST_ENTRIES)
        return false;
    filter->events[filter->count++] = entry;
    return true;
}

int main(int argc, char **argv)
{
    const struct evc_pmu *pmu = evc_db_find(argc > 1 ? argv[1] : NULL);
    struct filter filter = {.count = 0};

    if (!pmu) {
        fputs("usage: kvm-filter PMU EVENT...\n", stderr);
        return 2;
    }
    for (int i = 2; i < argc; i++) {
        struct evc_event event;
        struct evc_error error;
        struct evc_code code;

        if (evc_encode(pmu, argv[i], &event, &error) < 0) {
            fprintf(stderr, "kvm-filter: %s\n", error.message);
            return 1;
        }
        for (size_t j = 0; evc_get_alternative(&event, j, &code); j++) {
            if (!add(&filter, code.word[EVC_CONFIG] & compared_bits(pmu))) {
                fprintf(stderr, "kvm-filter: KVM takes at most %d entries\n", MOST_ENTRIES);
                return 1;
            }
        }
    }
    for (size_t i = 0; i < filter.count; i++)
        printf("0x%" PRIx64 "\n", filter.events[i]);
    return 0;
}
