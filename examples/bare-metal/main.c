/* Programs an Arm PMU with a bundle's register values, and counts two loops of known length. */
#include "machine.h"
#include "pmu.h"

enum {
    KERNEL_ROUNDS = 1000,
    USER_ROUNDS = 25000,
    EVENTS = 7,
    MAX_WRITES = 32
};

/* They fill the PMU: six event counters and the cycle counter. */
static const char *const names[EVENTS] = {
    "INST_RETIRED", "INST_RETIRED:u", "INST_RETIRED:k", "CPU_CYCLES:u",
    "CPU_CYCLES:k", "SW_INCR:u",      "SW_INCR:k",
};

static void put_text(const char *text)
{
    while (*text)
        put_char(*text++);
}

static void put_number(uint64_t number)
{
    if (number >= 10)
        put_number(number / 10);
    put_char((char)('0' + number % 10));
}

static void measure(const struct evc_event *events, const struct evc_setup *setup,
                    uint64_t kernel_rounds, uint64_t user_rounds, uint64_t counts[EVENTS])
{
    const struct evc_pmu *pmu = events[0].pmu;
    struct evc_write writes[MAX_WRITES];
    struct evc_counter_info counter;
    int write_count = evc_writes(pmu, events, setup, writes, MAX_WRITES);

    for (int i = 0; i < write_count && i < MAX_WRITES; i++)
        write_register(writes[i].address, writes[i].value);
    run_loops(kernel_rounds, user_rounds);
    for (int i = 0; i < EVENTS; i++) {
        evc_get_counter(pmu, setup->counter[i], &counter);
        counts[i] = read_register(counter.address);
    }
}

static int prepare(struct evc_event *events, struct evc_setup *setup, struct evc_error *error)
{
    const struct evc_pmu *pmu;
    struct evc_id id;

    evc_host_id(&id);
    if (evc_detect(evc_db(), &id, &pmu, 1, NULL, error) < 0)
        return -1;
    for (int i = 0; i < EVENTS; i++)
        if (evc_encode(pmu, names[i], &events[i], error) < 0)
            return -1;
    return evc_schedule(pmu, events, EVENTS, 0, setup, error);
}

int main(void)
{
    struct evc_event events[EVENTS];
    struct evc_setup setup;
    struct evc_error error;
    uint64_t overhead[EVENTS];
    uint64_t counts[EVENTS];

    if (prepare(events, &setup, &error) < 0) {
        put_text(error.message);
        put_char('\n');
        return 1;
    }

    /* A run with no rounds counts the way into the loops and out of them. */
    measure(events, &setup, 0, 0, overhead);
    measure(events, &setup, KERNEL_ROUNDS, USER_ROUNDS, counts);
    for (int i = 0; i < EVENTS; i++) {
        put_text(names[i]);
        put_char(' ');
        put_number(counts[i] - overhead[i]);
        put_char('\n');
    }
    return 0;
}
