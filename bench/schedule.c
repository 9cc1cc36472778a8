/* Schedules POWER5+ sets and computes their registers, beside Linux's driver. */
#include <evc/evc.h>
#include <evc/power5p.h>
#include <string.h>

#include "linux/peer.h"
#include "measure.h"

enum {
    SET_COUNT = 20000, /* Too many for a branch predictor to learn */
    MOST_WRITES = 16
};

static const struct evc_pmu *const pmu = &evc_pmu_power5p;

static struct set {
    int count;
    uint64_t codes[MOST_EVENTS];
    struct evc_event *events;
} sets[SET_COUNT];

static bool evc_answer(const struct evc_event *events, int count, struct answer *answer)
{
    struct evc_write writes[MOST_WRITES];
    struct evc_setup setup;

    if (evc_schedule(pmu, events, (size_t)count, 0, &setup, NULL) < 0)
        return false;

    /* The three registers are always written, and last. */
    int written = evc_writes(pmu, events, &setup, writes, MOST_WRITES);
    answer->mmcra = writes[written - 3].value;
    answer->mmcr1 = writes[written - 2].value;
    answer->mmcr0 = writes[written - 1].value;
    for (int i = 0; i < count; i++)
        answer->counter[i] = setup.counter[i];
    return true;
}

static bool encode_set(const struct set *set, struct evc_event *events)
{
    for (int i = 0; i < set->count; i++)
        if (evc_encode_raw(pmu, &(struct evc_code){.word = {set->codes[i]}}, &events[i], NULL) < 0)
            return false;
    return true;
}

static bool evc_schedules(const struct set *set, struct answer *answer)
{
    return evc_answer(set->events, set->count, answer);
}

static bool evc_encodes_and_schedules(const struct set *set, struct answer *answer)
{
    struct evc_event events[MOST_EVENTS];

    return encode_set(set, events) && evc_answer(events, set->count, answer);
}

static bool linux_schedules(const struct set *set, struct answer *answer)
{
    return linux_schedule(set->codes, set->count, answer);
}

static bool linux_admits_and_schedules(const struct set *set, struct answer *answer)
{
    for (int i = 0; i < set->count; i++)
        if (!linux_admits(set->codes[i]))
            return false;
    return linux_schedules(set, answer);
}

#define OVER_ALL_SETS(side)                                        \
    static uint64_t all_##side(void)                               \
    {                                                              \
        uint64_t sum = 0;                                          \
        struct answer answer;                                      \
                                                                   \
        for (size_t i = 0; i < SET_COUNT; i++)                     \
            if (side(&sets[i], &answer))                           \
                sum += answer.mmcr0 + answer.mmcr1 + answer.mmcra; \
        return sum;                                                \
    }

OVER_ALL_SETS(evc_schedules)
OVER_ALL_SETS(evc_encodes_and_schedules)
OVER_ALL_SETS(linux_schedules)
OVER_ALL_SETS(linux_admits_and_schedules)

/* Leaves out the marked-load latencies, on which we follow IBM and not Linux, and repeats. */
static uint64_t draw_code(const struct set *set)
{
    struct evc_pmu_info info;
    struct evc_name_info name;
    bool usable = false;

    evc_get_pmu(pmu, &info);
    while (!usable) {
        evc_get_event(pmu, random_below(info.event_count), &name);
        usable = !(strstr(name.name, "PM_MRK_DATA_FROM_") && strstr(name.name, "_CYC"));
        for (int i = 0; i < set->count; i++)
            usable &= set->codes[i] != name.word[EVC_CONFIG];
    }
    return name.word[EVC_CONFIG];
}

/* Two to six events. Returns whether they fit, once both sides agree on all of the answer. */
static bool draw_set(struct set *set)
{
    size_t count = 2 + random_below(MOST_EVENTS - 1);
    struct answer ours = {0};
    struct answer theirs = {0};

    for (set->count = 0; (size_t)set->count < count; set->count++)
        set->codes[set->count] = draw_code(set);
    REQUIRE(encode_set(set, set->events));

    bool fits = evc_schedules(set, &ours);
    REQUIRE(fits == linux_schedules(set, &theirs));
    REQUIRE(!fits || memcmp(&ours, &theirs, sizeof ours) == 0);
    return fits;
}

int main(void)
{
    static const struct contender sides[] = {
        {"evc", all_evc_schedules},
        {"peer", all_linux_schedules},
        {"raw.evc", all_evc_encodes_and_schedules},
        {"raw.peer", all_linux_admits_and_schedules},
    };
    static struct evc_event events[SET_COUNT * MOST_EVENTS];
    size_t wanted[2] = {SET_COUNT / 2, SET_COUNT / 2};
    size_t used = 0;

    REQUIRE(linux_start());
    for (size_t i = 0; i < SET_COUNT; i++) {
        bool fits = random_below(wanted[0] + wanted[1]) < wanted[1];

        sets[i].events = &events[used];
        while (draw_set(&sets[i]) != fits)
            continue;
        wanted[fits]--;
        used += (size_t)sets[i].count;
    }
    printf("sets.events %.1f\n", (double)used / SET_COUNT);
    race("sets", sides, LENGTH(sides), SET_COUNT);
    return 0;
}
