/* Fuzzes the runtime on the shipped PMUs: event strings, and the scheduler. */
#include <evc/db.h>
#include <string.h>

#include "fuzz.h"

enum {
    MOST_EVENTS = 14,
    TEXT_BYTES = 4096
};

struct bytes {
    const uint8_t *data;
    size_t left;
};

static unsigned take(struct bytes *bytes)
{
    if (!bytes->left)
        return 0;
    bytes->left--;
    return *bytes->data++;
}

static const struct evc_pmu *take_pmu(struct bytes *bytes)
{
    static const char *const names[] = {
        "power5p",     "pm",          "p5mmx",          "amd64_k8_revg",
        "ix86arch_v5", "skylakex",    "sapphirerapids", "lunarlake_cpu_atom",
        "amdzen4",     "neoverse_n1", "power9",         "power10",
        "u74",
    };

    return evc_db_find(names[take(bytes) % (sizeof names / sizeof names[0])]);
}

static bool same_words(const struct evc_event *a, const struct evc_event *b)
{
    return a->config == b->config && a->config1 == b->config1 && a->config2 == b->config2;
}

static void check_spellings(const struct evc_event *event)
{
    struct evc_event again;
    char text[TEXT_BYTES];

    REQUIRE(evc_format(event, text, sizeof text) < sizeof text);
    REQUIRE(evc_encode(event->pmu, text, &again, NULL) == EVC_OK);
    REQUIRE(same_words(event, &again) && again.code.word[EVC_EXTRA] == event->code.word[EVC_EXTRA]);
    REQUIRE(again.counters == event->counters && again.code.period == event->code.period);
    REQUIRE(again.exclude_user == event->exclude_user &&
            again.exclude_kernel == event->exclude_kernel && again.exclude_hv == event->exclude_hv);
    REQUIRE(again.code.precise == event->code.precise &&
            again.code.interrupt == event->code.interrupt);
    REQUIRE(evc_format_perf(event, text, sizeof text) < sizeof text);
    REQUIRE(evc_encode(event->pmu, text, &again, NULL) < 0 || same_words(event, &again));
}

static void check_decoding(const struct evc_event *event)
{
    struct evc_event matches[4];
    int count = evc_decode(event->pmu, event->code.word, matches, 4, NULL);

    REQUIRE(count >= 0);
    for (int i = 0; i < count; i++) {
        REQUIRE(same_words(event, &matches[i]));
        check_spellings(&matches[i]);
    }
}

void fuzz_string(const uint8_t *data, size_t size)
{
    struct bytes bytes = {data, size};
    const struct evc_pmu *pmu = take_pmu(&bytes);
    char *text = calloc(bytes.left + 1, 1); /* No larger, so that reading past it is seen */
    struct evc_event event;
    struct evc_error error;
    struct evc_id id;

    REQUIRE(text);
    memcpy(text, bytes.data, bytes.left);

    int status = evc_encode_among(evc_db(), pmu, text, &event, &error);
    if (status == EVC_OK) {
        check_spellings(&event);
        check_decoding(&event);
    } else {
        REQUIRE(error.status == status && *error.message &&
                error.offset + error.length <= strlen(text));
        REQUIRE(evc_encode_among(evc_db(), pmu, text, &event, NULL) == status);
    }
    if (evc_parse_id(text, &id, &error) == EVC_OK)
        evc_detect(evc_db(), &id, &pmu, 1, NULL, &error);
    free(text);
}

/* A name's code, perhaps with one bit changed, and with some standard modifiers. */
static bool take_event(struct bytes *bytes, const struct evc_pmu *pmu, struct evc_event *event)
{
    struct evc_pmu_info info;
    struct evc_name_info name;
    size_t index = take(bytes) << 8;
    unsigned flags = take(bytes);

    evc_get_pmu(pmu, &info);
    index = (index | take(bytes)) % info.event_count;
    evc_get_event(pmu, index, &name);
    if (name.mask_count)
        evc_get_mask(pmu, index, take(bytes) % name.mask_count, &name);

    struct evc_code code = {
        .user = flags & 1, .period = flags & 2 ? 1000 : 0, .precise = flags >> 2 & 3};
    memcpy(code.word, name.word, sizeof code.word);
    if (flags & 16) {
        unsigned bit = take(bytes);

        code.word[bit >> 6] ^= UINT64_C(1) << (bit & 63);
    }
    return evc_encode_raw(pmu, &code, event, NULL) == EVC_OK;
}

static int verdict(const struct evc_event *events, const size_t *chosen, size_t count,
                   size_t left_out, uint64_t reserved)
{
    struct evc_event some[MOST_EVENTS];
    struct evc_setup setup;
    size_t length = 0;

    /* Backwards, since the order must not matter. */
    for (size_t i = count; i--;)
        if (i != left_out)
            some[length++] = events[chosen ? chosen[i] : i];
    return evc_schedule(events->pmu, some, length, reserved, &setup, NULL);
}

static void check_setup(const struct evc_event *events, const struct evc_setup *setup)
{
    uint64_t taken = setup->reserved;
    struct evc_write writes[320];

    for (size_t i = 0; i < setup->count; i++) {
        struct evc_placement placement;

        evc_get_placement(events, setup, i, &placement);

        uint64_t counters = (placement.pair ? UINT64_C(3) : 1) << placement.counter;
        REQUIRE(events[i].counters >> placement.counter & 1 && !(taken & counters));
        taken |= counters;
    }
    REQUIRE(evc_writes(events->pmu, events, setup, writes, 320) <= 320);
}

static void check_plan(const struct evc_event *events, size_t count, uint64_t reserved, bool fits)
{
    size_t size = evc_plan_space(count);
    void *space = malloc(size);
    struct evc_passes passes;
    struct evc_error error;
    struct evc_pass pass;
    size_t planned = 0;

    REQUIRE(space);
    if (evc_plan(events->pmu, events, count, reserved, space, size, &passes, &error) == EVC_OK) {
        REQUIRE(passes.count == passes.lower_bound && (!fits || passes.count == 1));
        for (size_t i = 0; evc_get_pass(&passes, i, &pass); i++) {
            REQUIRE(verdict(events, pass.events, pass.count, SIZE_MAX, reserved) ==
                    (pass.companion_count ? EVC_COMPANION : EVC_OK));
            planned += pass.count;
        }
        REQUIRE(planned == count);
    } else {
        REQUIRE(!fits);
    }
    free(space);
}

void fuzz_schedule(const uint8_t *data, size_t size)
{
    struct bytes bytes = {data, size};
    const struct evc_pmu *pmu = take_pmu(&bytes);
    uint64_t reserved = take(&bytes);
    struct evc_event events[MOST_EVENTS];
    struct evc_setup setup;
    struct evc_error error;
    size_t count = 0;

    while (bytes.left && count < MOST_EVENTS)
        count += take_event(&bytes, pmu, &events[count]);
    if (!count)
        return;

    int status = evc_schedule(pmu, events, count, reserved, &setup, &error);
    REQUIRE(status != EVC_LIMIT && status == verdict(events, NULL, count, SIZE_MAX, reserved));
    if (status == EVC_OK)
        check_setup(events, &setup);
    if (status == EVC_CONFLICT) {
        REQUIRE(error.counters || error.clash_count);
        REQUIRE(verdict(events, error.culprits, error.culprit_count, SIZE_MAX, reserved) ==
                EVC_CONFLICT);
        for (size_t i = 0; i < error.culprit_count; i++)
            REQUIRE(verdict(events, error.culprits, error.culprit_count, i, reserved) !=
                    EVC_CONFLICT);
    }
    if (count <= 9)
        check_plan(events, count, reserved, status == EVC_OK);
}
