/*
 * Gives the same event strings to evc and to the real libpfm4. They must both refuse a string, or
 * both turn it into the same event-select register. The strings stay clear of the spellings that
 * docs/differences.md lists.
 */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <evc/db.h>
#include <evc/evc.h>
#include <perfmon/pfmlib.h>

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum {
    TEXT_SIZE = 512,
    MAX_MASKS = 16,
    RANDOM_STRINGS = 20000,
    USR_OS_INT_ENABLE = 0x530000,
    SKIPPED = 77, /* Automake's exit status for it */
};

/* No register has this value, since both libraries always set the enable bit. */
static const uint64_t REFUSED = 0;

struct their_event {
    const char *name;
    const char *masks[MAX_MASKS];
    size_t mask_count;
};

struct subject {
    const char *name;
    size_t extra_events; /* Those that evc has and libpfm4 lacks */
    const struct evc_pmu *pmu;
    struct their_event events[128];
    size_t event_count;
};

static void list_their_masks(int index, int attributes, struct their_event *event)
{
    event->mask_count = 0;
    for (int i = 0; i < attributes; i++) {
        pfm_event_attr_info_t attribute = {.size = sizeof attribute};
        assert_int_equal(pfm_get_event_attr_info(index, i, PFM_OS_NONE, &attribute), PFM_SUCCESS);
        if (attribute.type == PFM_ATTR_UMASK) {
            assert_true(event->mask_count < MAX_MASKS);
            event->masks[event->mask_count++] = attribute.name;
        }
    }
}

static void list_their_events(struct subject *subject)
{
    subject->event_count = 0;
    for (int id = PFM_PMU_NONE; id < PFM_PMU_MAX; id++) {
        pfm_pmu_info_t pmu = {.size = sizeof pmu};
        if (pfm_get_pmu_info((pfm_pmu_t)id, &pmu) != PFM_SUCCESS ||
            strcmp(pmu.name, subject->name) != 0)
            continue;
        for (int index = pmu.first_event; index != -1; index = pfm_get_event_next(index)) {
            pfm_event_info_t info = {.size = sizeof info};
            assert_int_equal(pfm_get_event_info(index, PFM_OS_NONE, &info), PFM_SUCCESS);
            assert_true(subject->event_count < COUNT(subject->events));

            struct their_event *event = &subject->events[subject->event_count++];
            event->name = info.name;
            list_their_masks(index, info.nattrs, event);
        }
    }
}

static int start_libpfm4(void **state)
{
    struct subject *subject = *state;

    subject->pmu = evc_db_find(subject->name);
    assert_non_null(subject->pmu);
    assert_int_equal(setenv("LIBPFM_FORCE_PMU", subject->name, 1), 0);
    assert_int_equal(pfm_initialize(), PFM_SUCCESS);
    list_their_events(subject);
    assert_true(subject->event_count > 0);
    return 0;
}

static int stop_libpfm4(void **state)
{
    (void)state;
    pfm_terminate();
    return 0;
}

/* A forced PMU stays active after pfm_terminate(), so the string names the one that it means. */
static uint64_t their_register(const struct subject *subject, const char *text)
{
    char request[TEXT_SIZE + 32];
    snprintf(request, sizeof request, "%s::%s", subject->name, text);

    uint64_t value = 0;
    pfm_pmu_encode_arg_t result = {.codes = &value, .count = 1, .size = sizeof result};
    int status = pfm_get_os_event_encoding(request, PFM_PLM0 | PFM_PLM3, PFM_OS_NONE, &result);
    return status == PFM_SUCCESS ? value : REFUSED;
}

/* libpfm4 always asks for an interrupt, and knows only the general counters. */
static uint64_t our_register(const struct evc_pmu *pmu, const char *text)
{
    char request[TEXT_SIZE + 32];
    struct evc_event event;
    snprintf(request, sizeof request, "%s:interrupt:counter=GP0", text);
    if (evc_encode(pmu, request, &event, NULL) < 0)
        return REFUSED;

    struct evc_setup setup;
    struct evc_write writes[8];
    assert_int_equal(evc_schedule(pmu, &event, 1, 0, &setup, NULL), EVC_OK);
    int count = evc_writes(pmu, &event, &setup, writes, COUNT(writes));
    assert_in_range(count, 1, COUNT(writes));

    uint64_t value = 0;
    for (int i = 0; i < count; i++)
        if (strcmp(writes[i].name, "EVNTSEL0") == 0)
            value = writes[i].value;
    assert_int_not_equal(value, REFUSED);
    assert_int_equal(event.config, value & ~(uint64_t)USR_OS_INT_ENABLE);
    assert_int_equal(event.exclude_user, !(value >> 16 & 1));
    assert_int_equal(event.exclude_kernel, !(value >> 17 & 1));
    return value;
}

/* Fails unless the two agree, and tells whether they accept the string. */
static bool both_accept(const struct subject *subject, const char *text)
{
    uint64_t theirs = their_register(subject, text);
    uint64_t ours = our_register(subject->pmu, text);
    if (ours != theirs)
        fail_msg("%s::%s: evc gives %#" PRIx64 " and libpfm4 %#" PRIx64 " (0 is a refusal)",
                 subject->name, text, ours, theirs);
    return ours != REFUSED;
}

static void compare_their_names(const struct subject *subject)
{
    for (size_t e = 0; e < subject->event_count; e++) {
        const struct their_event *event = &subject->events[e];
        assert_true(both_accept(subject, event->name));

        for (size_t first = 0; first < event->mask_count; first++) {
            char text[TEXT_SIZE];
            snprintf(text, sizeof text, "%s:%s", event->name, event->masks[first]);
            assert_true(both_accept(subject, text));

            for (size_t second = 0; second < event->mask_count; second++) {
                snprintf(text, sizeof text, "%s:%s:%s", event->name, event->masks[first],
                         event->masks[second]);
                both_accept(subject, text);
            }
        }
    }
}

/* Catches an event or a mask that evc gives to a revision that lacks it. */
static void compare_our_names(const struct subject *subject)
{
    size_t extra_events = 0;
    struct evc_name_info event;
    struct evc_name_info mask;

    for (size_t e = 0; evc_get_event(subject->pmu, e, &event); e++) {
        if (their_register(subject, event.name) == REFUSED) {
            extra_events++;
            continue;
        }
        for (size_t m = 0; evc_get_mask(subject->pmu, e, m, &mask); m++) {
            char text[TEXT_SIZE];
            snprintf(text, sizeof text, "%s:%s", event.name, mask.name);
            assert_true(both_accept(subject, text));
        }
    }
    assert_int_equal(extra_events, subject->extra_events);
}

static size_t pick(unsigned short seed[3], size_t count)
{
    return (size_t)nrand48(seed) % count;
}

/* Parts are drawn twice at most from each kind, since libpfm4 mishandles a third copy. */
static size_t random_parts(const struct their_event *event, unsigned short seed[3],
                           const char **parts)
{
    static const char *const levels[] = {"u",   "k",     "u=1",     "k=y",
                                         "k:u", "u=0:k", "k=n:u=t", "u:u=0"};
    static const char *const flags[] = {"e", "e=0", "e=Y", "i", "i=1", "i=f", "t", "t=0", "e=2"};
    static const char *const thresholds[] = {"c=0", "c=1", "c=3", "c=0x80", "c=255", "c=256", "c"};
    static const char *const raw_masks[] = {"0x0", "0x1", "0x3f", "0xff", "0x100"};
    size_t count = 0;

    for (size_t m = 0; m < event->mask_count; m++)
        if (pick(seed, 4) == 0)
            parts[count++] = event->masks[m];
    if (pick(seed, 8) == 0)
        parts[count++] = raw_masks[pick(seed, COUNT(raw_masks))];
    if (pick(seed, 2) == 0)
        parts[count++] = levels[pick(seed, COUNT(levels))];
    for (size_t i = pick(seed, 3); i > 0; i--)
        parts[count++] = flags[pick(seed, COUNT(flags))];
    for (size_t i = pick(seed, 3); i > 0; i--)
        parts[count++] = thresholds[pick(seed, COUNT(thresholds))];
    if (pick(seed, 32) == 0)
        parts[count++] = "NO_SUCH_MASK";
    return count;
}

static void random_string(const struct subject *subject, unsigned short seed[3], char *text)
{
    const struct their_event *event = &subject->events[pick(seed, subject->event_count)];
    const char *parts[MAX_MASKS + 8];
    size_t length = (size_t)snprintf(text, TEXT_SIZE, "%s", event->name);

    for (size_t left = random_parts(event, seed, parts); left > 0; left--) {
        size_t next = pick(seed, left);
        length += (size_t)snprintf(text + length, TEXT_SIZE - length, "%c%s", ":."[pick(seed, 2)],
                                   parts[next]);
        assert_true(length < TEXT_SIZE);
        parts[next] = parts[left - 1];
    }
    if (pick(seed, 4) == 0)
        for (size_t i = 0; i < length; i++)
            text[i] = (char)tolower((unsigned char)text[i]);
}

static void compare_random_strings(const struct subject *subject)
{
    unsigned short seed[3] = {1, 2, 3};
    size_t accepted = 0;

    for (size_t i = 0; i < RANDOM_STRINGS; i++) {
        char text[TEXT_SIZE];
        random_string(subject, seed, text);
        accepted += both_accept(subject, text);
    }
    /* Agreement means little unless both verdicts are common. */
    assert_in_range(accepted, RANDOM_STRINGS / 5, RANDOM_STRINGS * 4 / 5);
}

static void agrees_with_libpfm4(void **state)
{
    compare_their_names(*state);
    compare_our_names(*state);
    compare_random_strings(*state);
}

static bool has_x86_tables(void)
{
    pfm_pmu_info_t pmu = {.size = sizeof pmu};
    bool found =
        pfm_initialize() == PFM_SUCCESS && pfm_get_pmu_info(PFM_PMU_AMD64_K7, &pmu) == PFM_SUCCESS;
    pfm_terminate();
    return found;
}

int main(void)
{
    /* Beyond TSC, evc has the K7 events that AMD withdrew, and the event of FIXED2. */
    static struct subject subjects[] = {
        {.name = "amd64_k7", .extra_events = 1 + 33}, {.name = "amd64_k8_revb", .extra_events = 1},
        {.name = "amd64_k8_revc", .extra_events = 1}, {.name = "amd64_k8_revd", .extra_events = 1},
        {.name = "amd64_k8_reve", .extra_events = 1}, {.name = "amd64_k8_revf", .extra_events = 1},
        {.name = "amd64_k8_revg", .extra_events = 1}, {.name = "ix86arch", .extra_events = 1 + 1},
    };
    struct CMUnitTest tests[COUNT(subjects)];

    if (!has_x86_tables()) {
        puts("skipped: this libpfm4 was built without the x86 processors.");
        return SKIPPED;
    }
    for (size_t i = 0; i < COUNT(subjects); i++)
        tests[i] = (struct CMUnitTest){.name = subjects[i].name,
                                       .test_func = agrees_with_libpfm4,
                                       .setup_func = start_libpfm4,
                                       .teardown_func = stop_libpfm4,
                                       .initial_state = &subjects[i]};
    return cmocka_run_group_tests_name("libpfm4", tests, NULL, NULL) != 0;
}
