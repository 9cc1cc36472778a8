/* How cost grows. run.py links this with PMUs called names_N and counters_N, and with POWER5+. */
#include <evc/db.h>
#include <string.h>

#include "measure.h"

enum {
    SAMPLES = 2048,
    NAME_BYTES = 48,
    MOST_PLANNED = 10000
};

static const struct evc_pmu *pmu;
static char names[SAMPLES][NAME_BYTES];
static uint64_t codes[SAMPLES][3];
static struct evc_event events[MOST_PLANNED];
static size_t event_count;
static struct evc_passes passes;

static uint64_t look_up(void)
{
    uint64_t sum = 0;

    for (size_t i = 0; i < SAMPLES; i++) {
        REQUIRE(evc_encode(pmu, names[i], events, NULL) == EVC_OK && events->config == codes[i][0]);
        sum += events->config;
    }
    return sum;
}

static uint64_t decode(void)
{
    uint64_t sum = 0;

    for (size_t i = 0; i < SAMPLES; i++) {
        REQUIRE(evc_decode(pmu, codes[i], events, 4, NULL) == 1);
        sum += events->config;
    }
    return sum;
}

static void race_names(const struct evc_pmu_info *info)
{
    static const struct contender sides[] = {{"encode", look_up}, {"decode", decode}};

    for (size_t i = 0; i < SAMPLES; i++) {
        struct evc_name_info name;

        evc_get_event(pmu, random_below(info->event_count), &name);
        snprintf(names[i], NAME_BYTES, "%s", name.name);
        codes[i][0] = name.word[EVC_CONFIG];
    }
    race(info->name, sides, LENGTH(sides), SAMPLES);
}

static uint64_t schedule(void)
{
    struct evc_setup setup;

    return (uint64_t)evc_schedule(pmu, events, event_count, 0, &setup, NULL);
}

static void add(const char *stem, size_t number)
{
    char text[NAME_BYTES];

    snprintf(text, sizeof text, "%s%zu", stem, number);
    REQUIRE(evc_encode(pmu, text, &events[event_count++], NULL) == EVC_OK);
}

static void race_set(const char *prefix, const char *key, int verdict)
{
    REQUIRE((int)schedule() == verdict);
    race(prefix, &(struct contender){key, schedule}, 1, 1);
    event_count = 0;
}

/* Each set is built against one part of the scheduler. */
static void race_counters(const struct evc_pmu_info *info)
{
    size_t count = info->counter_count;

    /* The widest come first, so each later event moves earlier ones, and low counters are all
     * traps. */
    event_count = 0;
    for (size_t i = count; i--;)
        add("UP_TO_", i);
    race_set(info->name, "staircase", EVC_OK);

    /* All but the last have a place, and the last finds none only after trying every one. */
    for (size_t i = 0; i < count; i++)
        add("UP_TO_", count - 2);
    race_set(info->name, "crowd", EVC_CONFLICT);

    /* Every event has two filters to choose from, and the third value comes last. */
    for (size_t i = 0; i < count; i++)
        add("FILTERED:filter=", i + 2 < count ? 1 : i + 4 - count);
    race_set(info->name, "filters", EVC_CONFLICT);

    /* Each single event spoils one of two pairs of counters, which no matching alone can see. */
    for (size_t i = 0; i < count / 4; i++)
        add("STRADDLES_", i);
    for (size_t i = 0; i < count / 4 + 1; i++)
        add("WIDE:filter=", 0);
    race_set(info->name, "pairs", EVC_CONFLICT);
}

static uint64_t plan(void)
{
    static uint64_t space[MOST_PLANNED * 8];

    REQUIRE(evc_plan(pmu, events, event_count, 0, space, sizeof space, &passes, NULL) == EVC_OK);
    return passes.count;
}

static void race_plan(const struct evc_pmu_info *info, size_t count)
{
    char prefix[NAME_BYTES];

    for (event_count = 0; event_count < count; event_count++) {
        struct evc_name_info name;

        evc_get_event(
            pmu, count == info->event_count ? event_count : random_below(info->event_count), &name);
        REQUIRE(evc_encode(pmu, name.name, &events[event_count], NULL) == EVC_OK);
    }
    snprintf(prefix, sizeof prefix, "plan_%zu", count);
    race(prefix, &(struct contender){"time", plan}, 1, 1);
    printf("%s.passes %zu\n%s.bound %zu\n", prefix, passes.count, prefix, passes.lower_bound);
}

int main(void)
{
    for (const struct evc_pmu *const *each = evc_db(); *each; each++) {
        struct evc_pmu_info info;

        pmu = *each;
        evc_get_pmu(pmu, &info);
        if (strncmp(info.name, "names_", 6) == 0) {
            race_names(&info);
        } else if (strncmp(info.name, "counters_", 9) == 0) {
            race_counters(&info);
        } else {
            race_plan(&info, info.event_count);
            for (size_t count = 100; count <= MOST_PLANNED; count *= 10)
                race_plan(&info, count);
        }
    }
    return 0;
}
