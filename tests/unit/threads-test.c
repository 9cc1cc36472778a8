/* The runtime shares no state: threads get the answers that one alone does. CI adds TSan. */
#include <pthread.h>
#include <stdlib.h>

#include "unit.h"

enum {
    THREADS = 8,
    SET = 6,
    SETS = 12
};

struct digest {
    uint64_t hash;
    size_t fitting;
    size_t refused;
};

static void mix(struct digest *digest, uint64_t value)
{
    digest->hash = (digest->hash ^ value) * UINT64_C(0x100000001b3);
}

static bool mix_status(struct digest *digest, int status, const struct evc_error *error)
{
    mix(digest, (uint64_t)status);
    for (const char *at = error->message; status < 0 && *at; at++)
        mix(digest, (unsigned char)*at);
    return status >= 0;
}

static void use_set(struct digest *digest, const struct evc_pmu *pmu,
                    const struct evc_event *events, size_t count)
{
    struct evc_write writes[64];
    struct evc_passes passes;
    struct evc_setup setup;
    struct evc_error error;
    void *space = malloc(evc_plan_space(count));

    if (mix_status(digest, evc_schedule(pmu, events, count, 0, &setup, &error), &error)) {
        size_t written = (size_t)evc_writes(pmu, events, &setup, writes, LENGTH(writes));

        for (size_t i = 0; i < written && i < LENGTH(writes); i++)
            mix(digest, writes[i].value);
        digest->fitting++;
    } else {
        digest->refused++;
    }
    if (mix_status(digest,
                   evc_plan(pmu, events, count, 0, space, evc_plan_space(count), &passes, &error),
                   &error))
        mix(digest, passes.count);
    free(space);
}

static void use_pmu(struct digest *digest, const struct evc_pmu *pmu)
{
    struct evc_event events[SET];
    struct evc_name_info info;
    struct evc_error error;
    size_t count = 0;

    mix_status(digest, evc_encode(pmu, "CYCLEZ:x", events, &error), &error);
    for (size_t i = 0; i < (size_t)SET * SETS && evc_get_event(pmu, i, &info); i++) {
        struct evc_event *event = &events[count];
        struct evc_event match;

        if (!mix_status(digest, evc_encode(pmu, info.name, event, &error), &error))
            continue;
        mix(digest, event->config);
        mix_status(digest, evc_decode(pmu, event->code.word, &match, 1, &error), &error);
        use_set(digest, pmu, events, ++count);
        count %= SET;
    }
}

static void *use_every_pmu(void *digest)
{
    for (const struct evc_pmu *const *pmu = evc_db(); *pmu; pmu++)
        use_pmu(digest, *pmu);
    return NULL;
}

TEST(threads_agree_with_one_alone)
{
    struct digest digests[THREADS] = {{0}};
    struct digest alone = {0};
    pthread_t threads[THREADS];

    /* The threads go first, so that any set-up on first use would happen in them. */
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, use_every_pmu, &digests[i]), 0);
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    use_every_pmu(&alone);
    assert_true(alone.fitting && alone.refused);
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(digests[i].hash, alone.hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_agree_with_one_alone)};

    return RUN_TESTS(tests);
}
