/*
 * Puts the same strings to the stand-in and to libpfm4. They must give the same listings, verdicts,
 * codes, attrs and full strings. The exceptions are those of docs/libpfm4.md, and events with a
 * value that evc corrects.
 */
#include <ctype.h>
#include <fnmatch.h>
#include <inttypes.h>

#include "libraries.h"

enum {
    TEXT_SIZE = 1024,
    MAX_EVENTS = 16384,
    RANDOM_STRINGS = 100000,
    MOST_REPORTS = 200,
    THEIR_LONGEST_FSTR = 240
};

/* One of libpfm4's events. */
static struct subject {
    pfm_pmu_info_t pmu;
    pfm_event_info_t info;
    int mask_count;
    bool agrees;  /* On its name alone, and with each mask */
    bool mirrors; /* Its modifiers are libpfm4's too, so that all must be the same */
} subjects[MAX_EVENTS];
static size_t subject_count;

static size_t failures;

static pfm_event_attr_info_t attribute_of(const struct library *library, int event, int index,
                                          pfm_os_t layer)
{
    pfm_event_attr_info_t info = {0};

    assert_int_equal(library->get_event_attr_info(event, index, layer, &info), PFM_SUCCESS);
    return info;
}

static const char *mask_of(const struct subject *subject, int index)
{
    return attribute_of(&theirs, subject->info.idx, index, PFM_OS_NONE).name;
}

static bool starts(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Boxes are alike, so the first serves. Knights Corner is not shipped. */
static bool is_compared(const pfm_pmu_info_t *pmu)
{
    const char *end = pmu->name + strlen(pmu->name);

    if (pmu->type != PFM_PMU_TYPE_UNCORE)
        return strcmp(pmu->name, "knc") != 0;
    return (starts(pmu->name, "hswep_") || starts(pmu->name, "bdx_") ||
            starts(pmu->name, "skx_")) &&
           (!isdigit(end[-1]) || (end[-1] == '0' && !isdigit(end[-2])));
}

static bool matches_any(const char *text, const char *const *patterns)
{
    while (*patterns && fnmatch(*patterns, text, 0) != 0)
        patterns++;
    return *patterns;
}

static bool has_other_modifiers(const struct subject *subject)
{
    static const char *const patterns[] = {
        /* The oldest processors have evc's. */
        "amd64_k*", "amd64_fam1[0-6]h*", "core::*", "netburst*",
        /* These offer a few more than in libpfm4, or fewer. */
        "amd64_fam17h*", "*_unc_c[bh]*", "*_unc_pcu*", "*_unc_upi*", "spr::FRONTEND_RETIRED",
        "skl::OFFCORE*", "[si][nv]b*::MEM_TRANS_RETIRED", "[nw][hs]m*::MEM_INST_RETIRED",
        "*::?TLB*_MISSES",
        /* Aliases of a corrected event, which keep their value and so stand alone. */
        "[nws][hsn][mb]*::L*_MISSES", "[nws][hsn][mb]*::L*_REFERENCES",
        "[nw][hs]m*::*BRANCH*_RETIRED", NULL};
    char name[TEXT_SIZE];

    snprintf(name, sizeof name, "%s::%s", subject->pmu.name, subject->info.name);
    return matches_any(name, patterns);
}

static void list_subjects(void)
{
    for (int id = 0; id < PFM_PMU_MAX; id++) {
        pfm_pmu_info_t pmu = {0};

        if (theirs.get_pmu_info((pfm_pmu_t)id, &pmu) != PFM_SUCCESS || !is_compared(&pmu))
            continue;
        for (int index = pmu.first_event; index != -1 && subject_count < MAX_EVENTS;
             index = theirs.get_event_next(index)) {
            struct subject *subject = &subjects[subject_count++];

            subject->pmu = pmu;
            theirs.get_event_info(index, PFM_OS_NONE, &subject->info);
            subject->mirrors = !has_other_modifiers(subject);
            while (subject->mask_count < subject->info.nattrs &&
                   attribute_of(&theirs, index, subject->mask_count, PFM_OS_NONE).type ==
                       PFM_ATTR_UMASK)
                subject->mask_count++;
        }
    }
}

/* All that a call tells its caller. */
struct answer {
    int result;
    uint64_t words[2];
    char details[TEXT_SIZE];
    char fstr[2 * TEXT_SIZE];
};

static struct answer ask(const struct library *library, const char *text, int rings, pfm_os_t layer)
{
    struct answer answer = {0};
    char *fstr = NULL;
    uint64_t codes[4] = {0};
    struct perf_event_attr attr = {.size = sizeof attr};
    pfm_pmu_encode_arg_t raw = {.codes = codes, .count = LENGTH(codes), .fstr = &fstr};
    pfm_perf_encode_arg_t perf = {.attr = &attr, .fstr = &fstr};
    pfm_event_info_t event = {0};

    answer.result =
        library->get_os_event_encoding(text, rings, layer, layer ? (void *)&perf : &raw);
    if (answer.result == PFM_SUCCESS) {
        assert_int_equal(library->get_event_info(layer ? perf.idx : raw.idx, layer, &event), 0);
        answer.words[0] = layer ? attr.config : codes[0];
        answer.words[1] = layer ? attr.config1 : codes[1] | codes[2] << 32;
        snprintf(answer.details, sizeof answer.details,
                 "%d/%s type %u, excludes u%d k%d h%d G%d H%d, period %" PRIu64
                 "/%d, precise %d, excl %d, pinned %d, cpu %d",
                 event.pmu, event.name, attr.type, attr.exclude_user, attr.exclude_kernel,
                 attr.exclude_hv, attr.exclude_guest, attr.exclude_host,
                 (uint64_t)attr.sample_period, attr.freq, attr.precise_ip, attr.exclusive,
                 attr.pinned, perf.cpu);
        snprintf(answer.fstr, sizeof answer.fstr, "%s", fstr);
    }

    /* Linux works out the Pentium 4's levels and selects, and evc leaves them to it. */
    if (starts(text, "netburst"))
        answer.words[0] &= ~UINT64_C(0xf0003f000);
    free(fstr);
    return answer;
}

static bool same_value(const struct answer *a, const struct answer *b)
{
    return a->result == b->result && a->words[0] == b->words[0] && a->words[1] == b->words[1];
}

static void report(const char *who, const struct answer *answer)
{
    printf("  %s: %d %#" PRIx64 " %#" PRIx64 " %s %s\n", who, answer->result, answer->words[0],
           answer->words[1], answer->details, answer->fstr);
}

/* Whether libpfm4 refuses the string so too, once another faulty part is gone. */
static bool is_other_fault(const char *text, int rings, pfm_os_t layer, int result)
{
    const char *event = strstr(text, "::");
    char shorter[TEXT_SIZE];

    for (const char *part = event ? event + 2 : text; (part = strpbrk(part + 1, ":."));) {
        snprintf(shorter, sizeof shorter, "%.*s%s", (int)(part - text), text,
                 part + 1 + strcspn(part + 1, ":."));

        int theirs_now = ask(&theirs, shorter, rings, layer).result;
        if (theirs_now == result ||
            (theirs_now < 0 && is_other_fault(shorter, rings, layer, result)))
            return true;
    }
    return false;
}

/* libpfm4 cuts a long one short, and leaves out a raw code. */
static bool same_fstr(const struct answer *a, const struct answer *b)
{
    return strncmp(a->fstr, b->fstr, THEIR_LONGEST_FSTR) == 0 || starts(b->fstr, "perf_raw:::");
}

/* Returns libpfm4's result. Unless `wholly`, only that and the value must be the same. */
static int compare(const char *text, int rings, pfm_os_t layer, bool wholly)
{
    struct answer a = ask(&ours, text, rings, layer);
    struct answer b = ask(&theirs, text, rings, layer);
    bool same =
        same_value(&a, &b) && (!wholly || (strcmp(a.details, b.details) == 0 && same_fstr(&a, &b)));

    if (!same && a.result < 0 && b.result < 0)
        same = is_other_fault(text, rings, layer, a.result);
    if (!same && failures++ < MOST_REPORTS) {
        printf("%s in layer %d, for rings %d\n", text, layer, rings);
        report("evc", &a);
        report("libpfm4", &b);
    }
    return b.result;
}

static void assert_no_failures(void)
{
    size_t count = failures;

    failures = 0;
    assert_int_equal(count, 0);
}

/* Linux lacks the boxes here, so for them only the first layer gives a value. */
static pfm_os_t widest_layer(const struct subject *subject)
{
    return subject->pmu.type == PFM_PMU_TYPE_UNCORE ? PFM_OS_NONE : PFM_OS_PERF_EVENT_EXT;
}

/* A mask number of -1 stands for none. */
static void spell(const struct subject *subject, int first, int second, char *text)
{
    snprintf(text, TEXT_SIZE, "%s::%s%s%s%s%s", subject->pmu.name, subject->info.name,
             first < 0 ? "" : ":", first < 0 ? "" : mask_of(subject, first), second < 0 ? "" : ":",
             second < 0 ? "" : mask_of(subject, second));
}

TEST(takes_their_names)
{
    struct {
        size_t names, taken, same;
    } tallies[2] = {0}, *core = &tallies[0], *uncore = &tallies[1];
    char text[TEXT_SIZE];

    for (struct subject *subject = subjects; subject < &subjects[subject_count]; subject++) {
        bool is_uncore = subject->pmu.type == PFM_PMU_TYPE_UNCORE;

        subject->agrees = true;
        for (int mask = -1; mask < subject->mask_count; mask++) {
            spell(subject, mask, -1, text);

            struct answer a = ask(&ours, text, PFM_PLM3, widest_layer(subject));
            struct answer b = ask(&theirs, text, PFM_PLM3, widest_layer(subject));
            subject->agrees &= same_value(&a, &b);
            if (b.result == PFM_SUCCESS) {
                tallies[is_uncore].names++;
                tallies[is_uncore].taken += a.result == PFM_SUCCESS;
                tallies[is_uncore].same += same_value(&a, &b);
            }
        }
    }
    printf("Of %zu core names %zu are taken, and %zu have the same value.\n", core->names,
           core->taken, core->same);
    printf("Of %zu uncore names %zu are taken, and %zu have the same value.\n", uncore->names,
           uncore->taken, uncore->same);
    assert_true(core->names > 10000 && uncore->names > 3000);
    assert_true(core->taken * 100 >= core->names * 99);
    assert_true(core->same * 1000 >= core->names * 975);
    assert_true(uncore->taken * 100 >= uncore->names * 95);
}

TEST(agrees_on_names_in_each_layer)
{
    char text[TEXT_SIZE];

    for (struct subject *subject = subjects; subject < &subjects[subject_count]; subject++) {
        for (int mask = -1; subject->agrees && mask < subject->mask_count; mask++) {
            spell(subject, mask, -1, text);
            for (pfm_os_t layer = PFM_OS_NONE; layer < PFM_OS_MAX; layer++)
                if (layer != PFM_OS_NONE || !starts(text, "netburst"))
                    compare(text, PFM_PLM0 | PFM_PLM3, layer, subject->mirrors);
        }
    }
    assert_no_failures();
}

/* Masks that libpfm4 combines otherwise than their makers do. */
static bool is_corrected(const char *text)
{
    return matches_any(text, (const char *const[]){"core::*", "netburst*", "skl::OFFCORE*L3_HIT*",
                                                   "*POWER_STATE_OCCUPANCY*", NULL});
}

TEST(agrees_on_pairs_of_masks)
{
    char text[TEXT_SIZE];

    for (struct subject *subject = subjects; subject < &subjects[subject_count]; subject++) {
        for (int first = 0; subject->agrees && first < subject->mask_count; first++) {
            for (int second = first; second < subject->mask_count; second++) {
                spell(subject, first, second, text);
                if (!is_corrected(text))
                    compare(text, PFM_PLM3, widest_layer(subject), subject->mirrors);
            }
        }
    }
    assert_no_failures();
}

static int pick(size_t count)
{
    static unsigned short seed[3] = {1, 2, 3};

    return (int)((size_t)nrand48(seed) % count);
}

static void add_part(char *text, const char *part)
{
    size_t length = strlen(text);

    snprintf(text + length, TEXT_SIZE - length, "%c%s", ":::."[pick(4)], part);
}

/* libpfm4 mishandles a modifier's third copy, and one that a default mask sets too. */
static void random_string(const struct subject *subject, char *text)
{
    static const char *const filters[] = {"i",     "i=F", "e:c=1", "c=0x10",
                                          "c=010", "t",   "intx",  "ldlat=7"};
    static const char *const others[] = {"u",     "k",           "u=0",     "k=y",       "h",
                                         "mg",    "mh",          "mg=0",    "excl",      "pinned",
                                         "cpu=3", "period=1000", "freq=99", "precise=2", "hw_smpl"};
    static const char *const bad[] = {
        "NO_SUCH_MASK",    "",      "u=2",   "k=yes", "c",        "c=",     "c=1x",
        "c=256",           "k=0:k", "u:u=0", "e",     "period=0", "period", "precise=4",
        "period=5:freq=5", "cpu",   "5",     "a,b",   "a b",      "uk"};

    bool is_bare = !subject->mask_count || !pick(8);
    bool has_two_masks = !is_bare && !pick(4);
    bool has_no_default = !is_bare || !subject->mask_count;
    size_t length;

    spell(subject, is_bare ? -1 : pick((size_t)subject->mask_count), -1, text);
    if (has_two_masks)
        add_part(text, mask_of(subject, pick((size_t)subject->mask_count)));
    length = strlen(text);
    if (has_no_default && !has_two_masks && pick(2))
        add_part(text, filters[pick(LENGTH(filters))]);
    for (int i = pick(3); i > 0; i--)
        add_part(text, others[pick(LENGTH(others))]);
    if (has_no_default && !pick(4)) {
        const char *part = bad[pick(LENGTH(bad))];

        if (strchr(part, ':'))
            text[length] = '\0';
        add_part(text, part);
    }
    for (char *at = pick(4) ? "" : text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
}

TEST(agrees_on_random_strings)
{
    size_t results[1 - PFM_ERR_TOOSMALL] = {0};
    char text[TEXT_SIZE];

    for (size_t i = 0; i < RANDOM_STRINGS; i++) {
        const struct subject *subject = &subjects[pick(subject_count)];
        int rings = pick(32);
        pfm_os_t layer = (pfm_os_t)pick(widest_layer(subject) + 1U);

        random_string(subject, text);
        if (subject->agrees && subject->mirrors)
            results[-compare(text, rings, layer, true)]++;
    }
    assert_no_failures();

    /* Agreement means little unless each verdict is common. */
    static const int common[] = {PFM_SUCCESS,  PFM_ERR_INVAL,    PFM_ERR_FEATCOMB, PFM_ERR_UMASK,
                                 PFM_ERR_ATTR, PFM_ERR_ATTR_VAL, PFM_ERR_ATTR_SET};
    for (size_t i = 0; i < LENGTH(common); i++)
        assert_true(results[-common[i]] > RANDOM_STRINGS / 500);
}

/* What a client prints of an event, but for descriptions and codes. */
static void list_event(const struct library *library, int index, pfm_os_t layer, char **listing)
{
    pfm_event_info_t info = {0};
    size_t size;
    FILE *out = open_memstream(listing, &size);

    assert_int_equal(library->get_event_info(index, layer, &info), PFM_SUCCESS);
    assert_non_null(info.desc);
    fprintf(out, "%s%s p%d", info.name, info.equiv ? "=" : "", info.is_precise);
    for (int i = 0; i < info.nattrs; i++) {
        pfm_event_attr_info_t part = attribute_of(library, index, i, layer);

        assert_non_null(part.desc);
        fprintf(out, " %s%s%s/%d%d%d", part.name, part.equiv ? "=" : "", part.is_dfl ? "*" : "",
                part.type, part.ctrl, part.is_precise);
    }
    fclose(out);
}

TEST(lists_the_same)
{
    for (struct subject *subject = subjects; subject < &subjects[subject_count]; subject++) {
        pfm_pmu_info_t pmu = {0};

        if (!subject->agrees || !subject->mirrors)
            continue;
        assert_int_equal(ours.get_pmu_info(subject->pmu.pmu, &pmu), PFM_SUCCESS);
        assert_string_equal(pmu.name, subject->pmu.name);
        assert_int_equal(pmu.type, subject->pmu.type);
        assert_int_equal(pmu.num_cntrs, subject->pmu.num_cntrs);
        assert_int_equal(pmu.num_fixed_cntrs, subject->pmu.num_fixed_cntrs);

        int index = pmu.first_event;
        pfm_event_info_t event = {0};
        while (ours.get_event_info(index, PFM_OS_NONE, &event) == PFM_SUCCESS &&
               strcmp(event.name, subject->info.name) != 0)
            index = ours.get_event_next(index);
        for (pfm_os_t layer = PFM_OS_NONE; layer < PFM_OS_MAX; layer++) {
            char *a;
            char *b;

            list_event(&ours, index, layer, &a);
            list_event(&theirs, subject->info.idx, layer, &b);
            if (strcmp(a, b) != 0 && failures++ < MOST_REPORTS)
                printf("%s in layer %d\n  evc: %s\n  libpfm4: %s\n", pmu.name, layer, a, b);
            free(a);
            free(b);
        }
    }
    assert_no_failures();
}

TEST(agrees_on_odd_strings)
{
    static const char *const texts[] = {"",
                                        ":",
                                        "::",
                                        "::cs",
                                        "perf::",
                                        "per::cs",
                                        "a::b::c",
                                        " cs",
                                        "cs ",
                                        "cs,cs",
                                        "c$s",
                                        "cs:",
                                        "cs::u",
                                        "cs:a+b",
                                        "cs:0x1",
                                        "cycles:h",
                                        "cs:h",
                                        "r",
                                        "r0",
                                        "r1234",
                                        "r0x12",
                                        "rxyz",
                                        "r1234:u:precise=2",
                                        "r1234:hw_smpl",
                                        "perf_raw::r12",
                                        "perf::r12",
                                        "skx::INST_RETIRED:0x1",
                                        "skx::INST_RETIRED:0x1:0x2",
                                        "skx::INST_RETIRED:ANY_P:0x1",
                                        "skx::INST_RETIRED:ANY_P=1",
                                        "skx::INST_RETIRED:0x100",
                                        "skx::NO_SUCH_EVENT",
                                        "skx::L2_RQSTS:MISS:REFERENCES",
                                        "skx::UOPS_ISSUED:ANY:c=256",
                                        "skx::UOPS_ISSUED:ANY:c",
                                        "skx::UOPS_ISSUED:ANY:c=1:c=2",
                                        "skx::MEM_LOAD_RETIRED",
                                        "skx::UOPS_ISSUED:ANY:period=5"};

    for (size_t i = 0; i < LENGTH(texts); i++) {
        int a = ours.find_event(texts[i]);
        int b = theirs.find_event(texts[i]);

        if (a != b) {
            printf("%s: evc finds %d, libpfm4 %d\n", texts[i], a, b);
            failures++;
        }
        for (pfm_os_t layer = PFM_OS_NONE; layer < PFM_OS_MAX; layer++)
            compare(texts[i], PFM_PLM3, layer, true);
    }
    assert_no_failures();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(takes_their_names), /* First, since it tells the others what to compare */
        cmocka_unit_test(agrees_on_names_in_each_layer),
        cmocka_unit_test(agrees_on_pairs_of_masks),
        cmocka_unit_test(agrees_on_random_strings),
        cmocka_unit_test(lists_the_same),
        cmocka_unit_test(agrees_on_odd_strings),
    };
    int status = start_libraries();

    if (status)
        return status;
    list_subjects();
    return RUN_TESTS(tests);
}
