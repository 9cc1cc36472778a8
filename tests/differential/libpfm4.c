/*
 * Gives the same event strings to evc and to the real libpfm4. They must both refuse a string, or
 * both turn it into the same number for perf and the same select registers. The exceptions are
 * those of docs/differences/classic.md.
 */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <evc/db.h>
#include <evc/evc.h>
#include <perfmon/pfmlib_perf_event.h>

#include <ctype.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    TEXT_SIZE = 2048,
    MAX_MASKS = 32,
    MAX_DIFFERENCES = 16,
    RANDOM_STRINGS = 20000,
    SKIPPED = 77, /* Automake's exit status for it */
};

/* What the PMUs of one design have in common. */
struct design {
    const char *suffix;    /* Makes evc set what libpfm4 always sets */
    uint64_t set_by_linux; /* Bits of libpfm4's number that are no part of a config */
    uint64_t only_theirs;  /* Bits that libpfm4 sets in its first register, and evc does not */
    bool config_is_select; /* Otherwise it is libpfm4's number for perf */
    const char *const *levels;
    const char *const *flags;
    const char *const *thresholds;
    const char *const *raw_masks;
    const char *const *companions; /* For events that cannot be scheduled alone */
};

struct their_event {
    const char *name;
    const char *masks[MAX_MASKS];
    size_t mask_count;
};

struct subject {
    const char *name;
    const struct design *design;
    size_t extra_events; /* Those that evc has and libpfm4 lacks */
    /* Patterns for the strings that may differ, in capitals and with colons. Each must be needed.
     */
    const char *differences[MAX_DIFFERENCES];
    bool differed[MAX_DIFFERENCES];
    const struct evc_pmu *pmu;
    struct their_event events[160];
    size_t event_count;
};

struct their_answer {
    uint64_t config;
    uint64_t registers[2];
    int register_count; /* 0 for a refusal */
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
static struct their_answer ask_libpfm4(const struct subject *subject, const char *text)
{
    const int levels = PFM_PLM0 | PFM_PLM3;
    char request[TEXT_SIZE + 32];
    snprintf(request, sizeof request, "%s::%s", subject->name, text);

    struct their_answer answer = {0};
    pfm_pmu_encode_arg_t raw = {
        .codes = answer.registers, .count = COUNT(answer.registers), .size = sizeof raw};
    if (pfm_get_os_event_encoding(request, levels, PFM_OS_NONE, &raw) != PFM_SUCCESS)
        return answer;
    answer.register_count = raw.count;
    answer.config = answer.registers[0];

    if (!subject->design->config_is_select) {
        struct perf_event_attr attr = {.size = sizeof attr};
        pfm_perf_encode_arg_t perf = {.attr = &attr, .size = sizeof perf};
        assert_int_equal(pfm_get_os_event_encoding(request, levels, PFM_OS_PERF_EVENT, &perf),
                         PFM_SUCCESS);
        answer.config = attr.config;
    }
    answer.config &= ~subject->design->set_by_linux;
    answer.registers[0] &= ~subject->design->only_theirs;
    return answer;
}

/* libpfm4 gives the registers of a general counter. */
static bool encode_on_general_counter(const struct subject *subject, const char *text,
                                      struct evc_event *event)
{
    static const int first_of_each_group[] = {0, 1, 2, 3, 4, 8, 12};

    for (size_t i = 0; i < COUNT(first_of_each_group); i++) {
        char request[TEXT_SIZE + 32];
        snprintf(request, sizeof request, "%s%s:counter=GP%d", text, subject->design->suffix,
                 first_of_each_group[i]);
        if (evc_encode(subject->pmu, request, event, NULL) >= 0)
            return true;
    }
    return false;
}

static bool writes_their_registers(const struct subject *subject, const struct evc_event *event,
                                   const struct their_answer *theirs)
{
    struct evc_event set[2] = {*event};
    struct evc_setup setup;
    const char *const *companion = subject->design->companions;
    for (size_t size = 1; evc_schedule(subject->pmu, set, size, 0, &setup, NULL) != EVC_OK;
         size = 2) {
        if (!companion || !*companion)
            return false;
        assert_true(evc_encode(subject->pmu, *companion++, &set[1], NULL) >= 0);
    }

    struct evc_write writes[16];
    int count = evc_writes(subject->pmu, set, &setup, writes, COUNT(writes));
    assert_in_range(count, 1, COUNT(writes));

    int found = 0;
    for (int r = 0; r < theirs->register_count; r++) {
        int w = 0;
        while (w < count && writes[w].value != theirs->registers[r])
            w++;
        found += w < count;
    }
    return found == theirs->register_count;
}

static bool is_known_difference(struct subject *subject, const char *text)
{
    char plain[TEXT_SIZE] = "";
    for (size_t i = 0; text[i]; i++)
        plain[i] = (char)(text[i] == '.' ? ':' : toupper((unsigned char)text[i]));

    for (size_t i = 0; subject->differences[i]; i++)
        if (fnmatch(subject->differences[i], plain, 0) == 0)
            return subject->differed[i] = true;
    return false;
}

/* Fails unless the two agree or are known not to, and tells whether libpfm4 accepts the string. */
static bool compare(struct subject *subject, const char *text)
{
    struct their_answer theirs = ask_libpfm4(subject, text);
    struct evc_event ours;
    bool has_select = encode_on_general_counter(subject, text, &ours);
    bool accepted = has_select || evc_encode(subject->pmu, text, &ours, NULL) >= 0;
    bool agree = accepted == (theirs.register_count > 0);
    if (agree && accepted)
        agree = ours.config == theirs.config &&
                (!has_select || writes_their_registers(subject, &ours, &theirs));

    if (!agree && !is_known_difference(subject, text))
        fail_msg("%s::%s: evc %s %#" PRIx64 "; libpfm4 has %#" PRIx64
                 ", and %d registers: %#" PRIx64 " %#" PRIx64,
                 subject->name, text, accepted ? "gives" : "refuses it, so",
                 accepted ? ours.config : 0, theirs.config, theirs.register_count,
                 theirs.registers[0], theirs.registers[1]);
    return theirs.register_count > 0;
}

static void compare_their_names(struct subject *subject)
{
    for (size_t e = 0; e < subject->event_count; e++) {
        const struct their_event *event = &subject->events[e];
        assert_true(compare(subject, event->name) || event->mask_count > 0);

        for (size_t first = 0; first < event->mask_count; first++) {
            char text[TEXT_SIZE];
            snprintf(text, sizeof text, "%s:%s", event->name, event->masks[first]);
            assert_true(compare(subject, text));

            for (size_t second = 0; second < event->mask_count; second++) {
                snprintf(text, sizeof text, "%s:%s:%s", event->name, event->masks[first],
                         event->masks[second]);
                compare(subject, text);
            }
        }
    }
}

/* Catches an event or a mask that evc gives to a revision that lacks it. */
static void compare_our_names(struct subject *subject)
{
    size_t extra_events = 0;
    struct evc_name_info event;
    struct evc_name_info mask;

    for (size_t e = 0; evc_get_event(subject->pmu, e, &event); e++) {
        size_t known = 0;
        while (known < subject->event_count && strcmp(subject->events[known].name, event.name) != 0)
            known++;
        if (known == subject->event_count) {
            extra_events++;
            continue;
        }
        for (size_t m = 0; evc_get_mask(subject->pmu, e, m, &mask); m++) {
            char text[TEXT_SIZE];
            snprintf(text, sizeof text, "%s:%s", event.name, mask.name);
            compare(subject, text);
        }
    }
    assert_int_equal(extra_events, subject->extra_events);
}

static size_t pick(unsigned short seed[3], size_t count)
{
    return (size_t)nrand48(seed) % count;
}

static const char *pick_from(unsigned short seed[3], const char *const *list)
{
    size_t count = 1;
    while (list[count])
        count++;
    return list[pick(seed, count)];
}

/* Parts are drawn twice at most from each kind, since libpfm4 mishandles a third copy. */
static size_t random_parts(const struct subject *subject, const struct their_event *event,
                           unsigned short seed[3], const char **parts)
{
    const struct design *design = subject->design;
    /* evc refuses a raw mask in place of the event's own, which would make it another event. */
    bool has_own_mask = !event->mask_count && ask_libpfm4(subject, event->name).config & 0xff00;
    size_t count = 0;

    for (size_t m = 0; m < event->mask_count; m++)
        if (pick(seed, 4) == 0)
            parts[count++] = event->masks[m];
    if (design->raw_masks && !has_own_mask && pick(seed, 8) == 0)
        parts[count++] = pick_from(seed, design->raw_masks);
    if (design->levels && pick(seed, 2) == 0)
        parts[count++] = pick_from(seed, design->levels);
    for (size_t i = design->flags ? pick(seed, 3) : 0; i > 0; i--)
        parts[count++] = pick_from(seed, design->flags);
    for (size_t i = design->thresholds ? pick(seed, 3) : 0; i > 0; i--)
        parts[count++] = pick_from(seed, design->thresholds);
    if (pick(seed, 32) == 0)
        parts[count++] = "NO_SUCH_MASK";
    return count;
}

static void random_string(const struct subject *subject, unsigned short seed[3], char *text)
{
    const struct their_event *event = &subject->events[pick(seed, subject->event_count)];
    const char *parts[MAX_MASKS + 8];
    size_t length = (size_t)snprintf(text, TEXT_SIZE, "%s", event->name);

    for (size_t left = random_parts(subject, event, seed, parts); left > 0; left--) {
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

static void compare_random_strings(struct subject *subject)
{
    unsigned short seed[3] = {1, 2, 3};
    size_t accepted = 0;

    for (size_t i = 0; i < RANDOM_STRINGS; i++) {
        char text[TEXT_SIZE];
        random_string(subject, seed, text);
        accepted += compare(subject, text);
    }
    /* Agreement means little unless both verdicts are common. */
    assert_in_range(accepted, RANDOM_STRINGS / 5, RANDOM_STRINGS * 4 / 5);
}

static void agrees_with_libpfm4(void **state)
{
    struct subject *subject = *state;

    compare_their_names(subject);
    compare_our_names(subject);
    compare_random_strings(subject);
    for (size_t i = 0; subject->differences[i]; i++)
        if (!subject->differed[i])
            fail_msg("%s: no string like %s differs", subject->name, subject->differences[i]);
}

static bool has_x86_tables(void)
{
    pfm_pmu_info_t pmu = {.size = sizeof pmu};
    bool found =
        pfm_initialize() == PFM_SUCCESS && pfm_get_pmu_info(PFM_PMU_AMD64_K7, &pmu) == PFM_SUCCESS;
    pfm_terminate();
    return found;
}

#define LEVELS LIST("u", "k", "u=1", "k=y", "k:u", "u=0:k", "k=n:u=t", "u:u=0")
#define RAW_MASKS LIST("0x0", "0x1", "0x3f", "0xff", "0x100")

static const struct design event_select = {
    .suffix = ":interrupt",
    .set_by_linux = 0x530000,
    .config_is_select = true,
    .levels = LEVELS,
    .flags = LIST("e", "e=0", "e=Y", "i", "i=1", "i=f", "t", "t=0", "e=2"),
    .thresholds = LIST("c=0", "c=1", "c=3", "c=0x80", "c=255", "c=256", "c"),
    .raw_masks = RAW_MASKS,
};

/* Here libpfm4 refuses an edge without a threshold. */
static const struct design core2 = {
    .suffix = ":interrupt",
    .set_by_linux = 0x530000,
    .config_is_select = true,
    .levels = LEVELS,
    .flags = LIST("i", "i=1", "i=f", "t", "t=0"),
    .thresholds = LIST("c=0", "c=1", "c=255", "c=256", "c", "e:c=1", "c=3:e=Y", "e=0", "e=2"),
    .raw_masks = RAW_MASKS,
};

static const struct design northbridge = {
    .suffix = "",
    .set_by_linux = 0x530000,
    .only_theirs = 0x130000,
    .config_is_select = true,
    .raw_masks = RAW_MASKS,
};

static const struct design netburst = {
    .suffix = "",
    .set_by_linux = 0xf0003f000,
    .only_theirs = 0x3, /* The second thread's levels */
    .levels = LIST("u", "k", "u=1", "k:u", "u=0:k"),
    .flags = LIST("e", "e=0", "cmpl", "cmpl=1", "cmpl=0", "e=2"),
    .thresholds = LIST("thr=0", "thr=1", "thr=15", "thr=16", "thr"),
    .companions = LIST("uops_type:TAGLOADS", "r2d0001f000000000" /* All four tags */,
                       "MOB_load_replay:NO_STA", "load_port_replay", "store_port_replay",
                       "IOQ_allocation:OWN", "BSQ_allocation:REQ_TYPE0"),
};

#define FAM10H_DIFFERENCES "*:SUBLINK_0"
#define CORE2_DIFFERENCES                                                          \
    "UNHALTED_REFERENCE_CYCLES:*=*", "RS_UOPS_DISPATCHED_NONE:*", "*MESI*_STATE*", \
        "*_STATE*MESI*", "RS_UOPS_DISPATCHED_CYCLES*:ANY*", "DELAYED_BYPASS:*:*",  \
        "SSE_PRE_MISS:*:*"
#define NETBURST_DIFFERENCES                                           \
    "*TAG[0-3]*", "*:NO_TAG", "REPLAY_EVENT*", "B2B_CYCLES*:BIT[56]*", \
        "MISPRED_BRANCH_RETIRED:NBOGUS"

/* The extra events are TSC, those of the K7 that AMD withdrew, and that of ix86arch's FIXED2. */
static struct subject subjects[] = {
    {.name = "amd64_k7", .design = &event_select, .extra_events = 1 + 33},
    {.name = "amd64_k8_revb", .design = &event_select, .extra_events = 1},
    {.name = "amd64_k8_revc", .design = &event_select, .extra_events = 1},
    {.name = "amd64_k8_revd", .design = &event_select, .extra_events = 1},
    {.name = "amd64_k8_reve", .design = &event_select, .extra_events = 1},
    {.name = "amd64_k8_revf", .design = &event_select, .extra_events = 1},
    {.name = "amd64_k8_revg", .design = &event_select, .extra_events = 1},
    {.name = "amd64_fam10h_barcelona",
     .design = &event_select,
     .differences = {FAM10H_DIFFERENCES}},
    {.name = "amd64_fam10h_shanghai", .design = &event_select, .differences = {FAM10H_DIFFERENCES}},
    {.name = "amd64_fam10h_istanbul", .design = &event_select, .differences = {FAM10H_DIFFERENCES}},
    {.name = "amd64_fam11h_turion", .design = &event_select},
    {.name = "amd64_fam12h_llano", .design = &event_select},
    {.name = "amd64_fam14h_bobcat", .design = &event_select},
    {.name = "amd64_fam15h_interlagos", .design = &event_select},
    {.name = "amd64_fam15h_nb", .design = &northbridge, .differences = {"L3_FILLS_*:CORE_*"}},
    {.name = "amd64_fam16h",
     .design = &event_select,
     .differences = {"MAB_*:IC_*", "MAB_*:DC_ANY*"}},
    {.name = "core", .design = &core2, .extra_events = 1, .differences = {CORE2_DIFFERENCES}},
    {.name = "netburst",
     .design = &netburst,
     .extra_events = 1,
     .differences = {NETBURST_DIFFERENCES}},
    {.name = "netburst_p",
     .design = &netburst,
     .extra_events = 1,
     .differences = {NETBURST_DIFFERENCES}},
    /* Last, since every later pfm_terminate() would free its table again. */
    {.name = "ix86arch", .design = &event_select, .extra_events = 1 + 1},
};

int main(void)
{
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
