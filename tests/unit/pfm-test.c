/* libpfm4's names, through <evc/pfm.h> and through evc_encode(). */
#include <evc/pfm.h>

#include "toy.h"

#define DESCRIPTION                                                                           \
    "supports: [user, kernel]\n"                                                              \
    "fields:\n"                                                                               \
    "  event: 0..7\n"                                                                         \
    "  umask: {bits: 8..15, raw_mask: true}\n"                                                \
    "  edge: {bits: 18, modifier: true}\n"                                                    \
    "  gate: 19\n"                                                                            \
    "  cmask: {bits: 24..31, modifier: true, doc: Threshold}\n"                               \
    "  filter: {in: config1, bits: 0..31}\n"                                                  \
    "counters: {'C[0..1]': {}}\n"                                                             \
    "registers: {'SEL[C]': {fields: {all: 0..31, user: 32, kernel: 33}},"                     \
    "            FILTER: {fields: {all: 0..31}}}\n"                                           \
    "rules:\n"                                                                                \
    "  select: {set: {'SEL[n].all': config, 'SEL[n].user': user, 'SEL[n].kernel': kernel}}\n" \
    "  filter: {when: filter, set: {FILTER.all: filter}}\n"                                   \
    "events:\n"                                                                               \
    "  LOADS:\n"                                                                              \
    "    event: 0xd0\n"                                                                       \
    "    doc: Loads\n"                                                                        \
    "    counters: C1\n"                                                                      \
    "    masks: {HIT: {umask: 1, doc: Loads that hit}, MISS: {umask: 2}}\n"                   \
    "  TICKS: {event: 0x3c, doc: Cycles}\n"                                                   \
    "libpfm4:\n"                                                                              \
    "  second: {of: toy, id: 9, boxes: 4, when: {vendor: Acme, model: 7}}\n"                  \
    "  other: {of: elsewhere, id: 1, events: {ELSE: {config: 1}}}\n"                          \
    "  first:\n"                                                                              \
    "    of: [toy, elsewhere]\n"                                                              \
    "    id: 300\n"                                                                           \
    "    general: 2\n"                                                                        \
    "    modifiers:\n"                                                                        \
    "      u: {level: user}\n"                                                                \
    "      e: {bits: 18, needs: c}\n"                                                         \
    "      c: {bits: 24..31}\n"                                                               \
    "      lat: {in: config1, bits: 16..23, least: 3, replaces: true, sets: 0x80000}\n"       \
    "    usual: [u, e, c]\n"                                                                  \
    "    events:\n"                                                                           \
    "      TICKS: {config: 0x3d}\n"                                                           \
    "      CYCLES: {config: 0x3c, modifiers: u}\n"                                            \
    "      BUSY: {config: 0xd0, equiv: 'LOADS:FOUND:c=1'}\n"                                  \
    "      LOADS:\n"                                                                          \
    "        config: 0xd0\n"                                                                  \
    "        precise: true\n"                                                                 \
    "        masks:\n"                                                                        \
    "          HIT: {config: 0x100}\n"                                                        \
    "          MISS: {config: 0x200, precise: false}\n"                                       \
    "          FOUND: {config: 0x100, equiv: HIT}\n"                                          \
    "          ALL: {config: 0x300, default: true, alone: true}\n"                            \
    "          TWICE: {config: 0x2000400}\n"                                                  \
    "      FAR:\n"                                                                            \
    "        config: 0xb7\n"                                                                  \
    "        modifiers: [u, lat]\n"                                                           \
    "        raw_mask_in: config1\n"                                                          \
    "        masks:\n"                                                                        \
    "          READ: {config1: 1}\n"                                                          \
    "          SLOW: {config1: 0x30002}\n"                                                    \
    "          TIMED: {config1: 4, needs: lat}\n"                                             \
    "          ANYHOW: {config1: 0x10, group: 1, default: true, skips: 2}\n"                  \
    "          NEAR: {config1: 0x20, group: 1}\n"                                             \
    "          ONLY: {config1: 0x40, group: 1, skips: 2, excludes: 2}\n"                      \
    "          SNOOP: {config1: 0x100, group: 2, default: true}\n"

static const struct evc_pmu *pfm_toy(void)
{
    return toy(DESCRIPTION);
}

static enum evc_pfm_fault compose(const char *text, struct evc_pfm_request *request)
{
    size_t length = strcspn(text, ":");
    enum evc_pfm_fault fault = evc_pfm_start(pfm_toy(), text, length, request);

    while (!fault && text[length]) {
        text += length + 1;
        length = strcspn(text, ":");
        fault = evc_pfm_add(request, text, length);
    }
    return fault ? fault : evc_pfm_finish(request);
}

TEST(names_make_up_the_words)
{
    static const struct {
        const char *text;
        uint64_t config, config1;
    } cases[] = {
        {"cycles", 0x3c, 0},
        {"LOADS", 0x3d0, 0},
        {"LOADS:miss:FOUND:HIT", 0x3d0, 0},
        {"BUSY:e", 0x10401d0, 0},
        {"LOADS:TWICE:c=2:e=y", 0x20404d0, 0},
        {"LOADS:0x80:c=0x10", 0x100080d0, 0},
        {"FAR:READ", 0xb7, 0x11},
        {"FAR:READ:NEAR", 0xb7, 0x121},
        {"FAR:READ:ONLY", 0xb7, 0x41},
        {"FAR:SLOW", 0xb7, 0x30012},
        {"FAR:SLOW:lat=4", 0x800b7, 0x40012},
        {"FAR:0x12345", 0xb7, 0x12345},
    };

    for (size_t i = 0; i < LENGTH(cases); i++) {
        struct evc_pfm_request request;
        struct evc_event event;

        assert_int_equal(compose(cases[i].text, &request), EVC_PFM_OK);
        assert_int_equal(request.word[EVC_CONFIG], cases[i].config);
        assert_int_equal(request.word[EVC_CONFIG1], cases[i].config1);
        event = encoded(pfm_toy(), cases[i].text);
        assert_int_equal(event.config, cases[i].config);
        assert_int_equal(event.config1, cases[i].config1);
    }
}

TEST(each_fault_has_its_kind)
{
    static const struct {
        const char *text;
        enum evc_pfm_fault fault;
    } cases[] = {
        {"LOAD", EVC_PFM_NO_EVENT},
        {"LOADS:HITS", EVC_PFM_NO_PART},
        {"LOADS:HIT=1", EVC_PFM_NO_PART},
        {"CYCLES:c=1", EVC_PFM_NO_PART},
        {"LOADS:0x100", EVC_PFM_NO_PART},
        {"LOADS:c=256", EVC_PFM_BAD_VALUE},
        {"LOADS:c", EVC_PFM_BAD_VALUE},
        {"LOADS:u=2", EVC_PFM_BAD_VALUE},
        {"FAR:READ:lat=2", EVC_PFM_BAD_VALUE},
        {"LOADS:c=1:c=2", EVC_PFM_TWO_VALUES},
        {"LOADS:TWICE:c=1", EVC_PFM_TWO_VALUES},
        {"LOADS:ALL:HIT", EVC_PFM_EXCLUSIVE},
        {"FAR:READ:ONLY:SNOOP", EVC_PFM_EXCLUSIVE},
        {"FAR:NEAR", EVC_PFM_NEEDS_MASK},
        {"FAR:TIMED", EVC_PFM_NEEDS_MODIFIER},
        {"LOADS:e", EVC_PFM_NEEDS_MODIFIER},
    };

    for (size_t i = 0; i < LENGTH(cases); i++) {
        struct evc_pfm_request request;

        assert_int_equal(compose(cases[i].text, &request), cases[i].fault);
    }
}

TEST(a_request_ends_with_its_masks_and_values)
{
    struct evc_pfm_request request;

    assert_int_equal(compose("BUSY:MISS", &request), EVC_PFM_OK);
    assert_int_equal(request.event, 3);
    assert_int_equal(request.mask_count, 2);
    assert_int_equal(request.masks[0], 0);
    assert_int_equal(request.masks[1], 1);
    assert_int_equal(compose("LOADS:TWICE", &request), EVC_PFM_OK);
    assert_int_equal(request.given, 0);
    assert_int_equal(request.values[2], 2);
}

TEST(own_names_come_first_and_keep_their_rules)
{
    const struct evc_pmu *pmu = pfm_toy();
    struct evc_event event = encoded(pmu, "toy::LOADS.FOUND:u:cmask=3");

    assert_int_equal(encoded(pmu, "TICKS").config, 0x3c);
    assert_int_equal(event.config, 0x30001d0);
    assert_true(event.exclude_kernel);
    assert_int_equal(event.counters, counter_bit(pmu, "C1"));
    assert_int_equal(evc_find_event(pmu, "FAR"), EVC_UNKNOWN);
    assert_int_equal(evc_decode(pmu, (uint64_t[]){0xb7, 0x11, 0}, &event, 1, NULL), 0);
    assert_refused(pmu, "LOADS:HIT:counter=C0", EVC_INVALID, "C0");
    assert_refused(pmu, "other::FAR:READ", EVC_UNKNOWN, "the PMU is toy");
}

TEST(the_names_that_know_more_of_a_string_explain_it)
{
    const struct evc_pmu *pmu = pfm_toy();

    assert_refused(pmu, "LOADS:MIS", EVC_UNKNOWN, "MISS");
    assert_refused(pmu, "FAR:REED", EVC_UNKNOWN, "no mask or modifier 'REED'; did you mean READ");
    assert_refused(pmu, "FAR", EVC_INVALID, "libpfm4's FAR needs a mask; it has READ, SLOW");
    assert_refused(pmu, "LOADS:ALL:HIT", EVC_INVALID, "exclude each other");
}

TEST(listing_borrows_descriptions)
{
    const struct evc_pmu *pmu = pfm_toy();
    struct evc_pfm_modifier_info modifier;
    struct evc_pfm_name_info name;
    struct evc_pfm_pmu_info info;

    assert_true(evc_pfm_get_pmu(pmu, 0, &info));
    assert_int_equal(info.boxes, 4);
    assert_string_equal(info.when.vendor, "Acme");
    assert_int_equal(info.when.known, 1U << EVC_ID_MODEL);
    assert_int_equal(info.when.value[EVC_ID_MODEL], 7);
    assert_true(evc_pfm_get_pmu(pmu, 1, &info));
    assert_int_equal(info.id, 300);
    assert_int_equal(info.event_count, 5);
    assert_false(evc_pfm_get_pmu(pmu, 2, &info));

    assert_true(evc_pfm_get_event(pmu, 3, &name));
    assert_int_equal(name.mask_count, 5);
    assert_int_equal(name.modifiers, 0x7);
    assert_true(evc_pfm_get_mask(pmu, 3, 0, &name) && name.precise);
    assert_true(evc_pfm_get_mask(pmu, 3, 1, &name) && !name.precise);
    assert_false(evc_pfm_get_mask(pmu, 3, 5, &name));
    assert_true(evc_pfm_get_modifier(pmu, 2, &modifier));
    assert_int_equal(modifier.max, 255);
    assert_string_equal(modifier.doc, "Threshold");

    assert_string_equal(evc_pfm_doc(pmu, 1, -1), "Cycles");
    assert_string_equal(evc_pfm_doc(pmu, 3, -1), "Loads");
    assert_string_equal(evc_pfm_doc(pmu, 3, 2), "Loads that hit");
    assert_string_equal(evc_pfm_doc(pmu, 4, 0), "");
}

TEST(names_of_another_pmu_are_ignored)
{
    assert_refused(pfm_toy(), "ELSE", EVC_UNKNOWN, "ELSE");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_make_up_the_words),
        cmocka_unit_test(each_fault_has_its_kind),
        cmocka_unit_test(a_request_ends_with_its_masks_and_values),
        cmocka_unit_test(own_names_come_first_and_keep_their_rules),
        cmocka_unit_test(the_names_that_know_more_of_a_string_explain_it),
        cmocka_unit_test(listing_borrows_descriptions),
        cmocka_unit_test(names_of_another_pmu_are_ignored),
    };

    return RUN_TESTS(tests);
}
