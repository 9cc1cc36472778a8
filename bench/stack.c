/* The runtime's greatest stack use: each kind of call runs on a painted stack, on every shipped
 * PMU. */
#include <evc/db.h>
#include <string.h>
#include <ucontext.h>

#include "measure.h"

enum {
    STACK_BYTES = 1 << 15,
    PAINT = 0xa5,
    SET_SIZE = 12,
    ROUNDS = 120
};

/* All arguments are static, so that only the runtime's own frames count. */
static const struct evc_pmu *pmu;
static char text[256];
static struct evc_event events[SET_SIZE];
static struct evc_event matches[4];
static size_t count;
static struct evc_setup setup;
static struct evc_write writes[512];
static struct evc_error error;
static struct evc_passes passes;
static uint64_t space[2048];
static int status;

static void encode(void)
{
    status = evc_encode_among(evc_db(), pmu, text, &events[count], &error);
}

static void decode(void)
{
    evc_decode(pmu, events->code.word, matches, LENGTH(matches), &error);
    evc_nearest(pmu, events->code.word, matches, 1);
}

static void schedule(void)
{
    status = evc_schedule(pmu, events, count, 0, &setup, NULL);
}

static void list_writes(void)
{
    evc_writes(pmu, events, &setup, writes, LENGTH(writes));
}

static void explain(void)
{
    evc_schedule(pmu, events, count, 0, &setup, &error);
}

static void plan(void)
{
    evc_plan(pmu, events, count, 0, space, sizeof space, &passes, &error);
}

static struct call {
    const char *key;
    void (*run)(void);
    size_t deepest;
} calls[] = {
    {"encode", encode, 0},      {"decode", decode, 0},   {"schedule", schedule, 0},
    {"writes", list_writes, 0}, {"explain", explain, 0}, {"plan", plan, 0},
};

static void measure(void (*run)(void))
{
    static unsigned char stack[STACK_BYTES];
    ucontext_t here;
    ucontext_t there;
    size_t untouched = 0;

    memset(stack, PAINT, sizeof stack);
    getcontext(&there);
    there.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    there.uc_link = &here;
    makecontext(&there, run, 0);
    swapcontext(&here, &there);
    while (stack[untouched] == PAINT)
        untouched++;
    for (size_t i = 0; i < LENGTH(calls); i++)
        if (calls[i].run == run && sizeof stack - untouched > calls[i].deepest)
            calls[i].deepest = sizeof stack - untouched;
}

/* Some of these strings are refused, which takes more stack than any that is accepted. */
static void draw_text(size_t event_count)
{
    static const char *const endings[] = {
        "", "", "", ":u", ":pp", ":period=0x7000000000000", ":misspelt", "X"};
    size_t index = random_below(event_count);
    struct evc_name_info event;
    struct evc_name_info mask = {.name = ""};
    struct evc_alias_info alias;

    evc_get_event(pmu, index, &event);
    if (event.mask_count)
        evc_get_mask(pmu, index, random_below(event.mask_count), &mask);
    if (evc_get_alias(pmu, random_below(200), &alias))
        snprintf(text, sizeof text, "%s", alias.name);
    else
        snprintf(text, sizeof text, "%s%s%s%s", event.name, *mask.name ? "." : "", mask.name,
                 endings[random_below(LENGTH(endings))]);
}

int main(void)
{
    for (const struct evc_pmu *const *each = evc_db(); *each; each++) {
        struct evc_pmu_info info;

        pmu = *each;
        evc_get_pmu(pmu, &info);
        for (size_t round = 0; round < ROUNDS; round++) {
            for (count = 0; count <= round % SET_SIZE; count += status == EVC_OK) {
                draw_text(info.event_count);
                measure(encode);
            }
            measure(decode);
            measure(explain);
            measure(plan);
            measure(schedule);
            if (status == EVC_OK)
                measure(list_writes);
        }
    }
    for (size_t i = 0; i < LENGTH(calls); i++)
        printf("%s %zu\n", calls[i].key, calls[i].deepest);
    return 0;
}
