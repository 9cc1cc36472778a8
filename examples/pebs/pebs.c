/*
 * Prints what a hypervisor's PEBS test has to program, and what records it should then see.
 *
 * The cases are those of x86/pmu_pebs.c in kvm-unit-tests, which works these numbers out by hand.
 * Here every event code, register address, register value, start value and record size comes from
 * the library. A real test would pass each write to wrmsr() in the order given.
 */
#include <evc/evc.h>
#include <evc/ix86arch_v5.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

static const struct evc_pmu *const pmu = &evc_pmu_ix86arch_v5;

static const struct {
    const char *event;
    bool in_joint_case; /* The last case runs the fixed and the even general counters at once */
} counters[] = {
    {"instructions:counter=FIXED0:interrupt", true},
    {"cycles:counter=FIXED1:interrupt", true},
    {"ref-cycles:counter=FIXED2:interrupt", true},
    {"slots:counter=FIXED3:interrupt", true},
    {"branches:counter=GP0", true},
    {"branch-misses:counter=GP1", false},
    /* kvm-unit-tests has ref-cycles here, which the library refuses on a general counter. */
    {"bus-cycles:counter=GP2", true},
    {"cycles:counter=GP3", false},
    {"instructions:counter=GP4", true},
    {"bus-cycles:counter=GP5", false},
    {"cache-references:counter=GP6", true},
    {"cache-misses:counter=GP7", false},
};

static void check(int status, const struct evc_error *error)
{
    if (status < 0) {
        fprintf(stderr, "pebs: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static void print_case(const char *options, const struct evc_event *events, size_t count)
{
    struct evc_setup setup;
    struct evc_error error;
    check(evc_schedule(pmu, events, count, 0, &setup, &error), &error);

    printf("%s", options);

    struct evc_write writes[32];
    int write_count = evc_writes(pmu, events, &setup, writes, COUNT(writes));
    for (int i = 0; i < write_count; i++)
        printf(" %s@0x%" PRIx64 "=0x%" PRIx64, writes[i].name, writes[i].address, writes[i].value);

    /* The events of a case have the same options, so the first one's records stand for all. */
    struct evc_value values[EVC_MAX_VALUES];
    int value_count = evc_values(events, &setup, 0, values, COUNT(values));
    for (int i = 0; i < value_count; i++)
        printf(" %s=0x%" PRIx64, values[i].name, values[i].value);
    printf("\n");
}

/* Each counter alone, and then several at once. */
static void print_round(const char *options)
{
    struct evc_event joint[COUNT(counters)];
    size_t joint_count = 0;

    for (size_t i = 0; i < COUNT(counters); i++) {
        char text[128];
        struct evc_event event;
        struct evc_error error;

        snprintf(text, sizeof text, "%s:%s", counters[i].event, options);
        check(evc_encode(pmu, text, &event, &error), &error);
        print_case(options, &event, 1);
        if (counters[i].in_joint_case)
            joint[joint_count++] = event;
    }
    print_case(options, joint, joint_count);
}

int main(void)
{
    static const char *const periods[] = {"", ":period=16", ":period=2", ":period=1"};
    const unsigned branch_group = 1U << 3;
    const unsigned all_32_branches = 31U << 24;

    for (size_t i = 0; i < COUNT(periods); i++) {
        for (unsigned groups = 0; groups < 16; groups++) {
            unsigned data = groups & branch_group ? groups | all_32_branches : groups;

            for (int adaptive = 0; adaptive <= 1; adaptive++) {
                char options[64];
                snprintf(options, sizeof options, "p%s:pebs_data=0x%x:adaptive=%d", periods[i],
                         data, adaptive);
                print_round(options);
            }
        }
    }
    return EXIT_SUCCESS;
}
