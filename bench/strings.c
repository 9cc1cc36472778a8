/* Encodes and enumerates one PMU beside libpfm4. Usage: strings PMU */
#include <evc/db.h>
#include <perfmon/pfmlib.h>
#include <string.h>

#include "measure.h"

enum {
    STRING_COUNT = 20000, /* Too many for a branch predictor to learn */
    STRING_BYTES = 256
};

/* The event-select register's user, kernel, interrupt and enable bits, which are not in config. */
#define CONTROL_BITS UINT64_C(0x530000)

static const struct evc_pmu *pmu;
static pfm_pmu_info_t peer = {.size = sizeof peer};
static size_t differing;

/* Each side's strings, one after the other. */
static struct texts {
    char bytes[STRING_COUNT * STRING_BYTES];
    size_t starts[STRING_COUNT + 1];
} ours, theirs;

/* With no OS layer and the caller's own array, which is libpfm4's quickest way. */
static bool peer_encode(const char *text, uint64_t codes[2])
{
    pfm_pmu_encode_arg_t argument = {.codes = codes, .size = sizeof argument, .count = 2};

    codes[1] = 0;
    return pfm_get_os_event_encoding(text, PFM_PLM0 | PFM_PLM3, PFM_OS_NONE, &argument) ==
           PFM_SUCCESS;
}

static void append(char *text, const char *part)
{
    snprintf(strchr(text, '\0'), STRING_BYTES - strlen(text), "%s", part);
}

/* libpfm4 has Intel's `A.B.C` as `A:B_C`. */
static void respell(char *name)
{
    for (char *dot = strpbrk(name, ".:"); dot && (dot = strchr(dot + 1, '.'));)
        *dot = '_';
}

/* Any of the PMU's names, each as likely as the next. */
static void draw_name(char *text, size_t most_masks)
{
    struct evc_pmu_info info;
    struct evc_name_info event;
    struct evc_name_info mask;
    size_t index;

    evc_get_pmu(pmu, &info);
    do
        evc_get_event(pmu, index = random_below(info.event_count), &event);
    while (random_below(EVC_MANY_MASKS) >= event.mask_count + !event.mask_count);
    append(text, event.name);
    for (size_t left = event.mask_count ? 1 + random_below(most_masks) : 0; left; left--) {
        evc_get_mask(pmu, index, random_below(event.mask_count), &mask);
        append(text, ":");
        append(text, mask.name);
    }
}

/* Each kind of modifier is left out half of the time. */
static void draw_modifiers(char *text)
{
    static const char *const kinds[][4] = {
        {":u", ":k", ":u:k", ":u=1:k=0"},
        {":c=1", ":c=2", ":c=3", ":c=0x2"},
        {":i", ":i=1", ":e", ":e=1"},
    };

    for (size_t kind = 0; kind < LENGTH(kinds); kind++)
        if (random_below(2))
            append(text, kinds[kind][random_below(LENGTH(*kinds))]);
}

/* Only strings that both sides take, with the same answer, are timed. With NULL they are mixed. */
static bool draw_string(char *text, char *peer_text, const char *modifiers)
{
    char tail[STRING_BYTES] = "";
    struct evc_event event;
    uint64_t codes[2];

    *text = *peer_text = '\0';
    draw_name(text, modifiers ? 1 : 3);
    append(peer_text, text);
    respell(peer_text);
    if (!modifiers)
        draw_modifiers(tail);
    append(text, modifiers ? modifiers : tail);
    append(peer_text, modifiers ? modifiers : tail);
    if (evc_encode(pmu, text, &event, NULL) < 0 || !peer_encode(peer_text, codes))
        return false;

    bool agree = event.config == (codes[0] & ~CONTROL_BITS) && event.config1 == codes[1] &&
                 event.exclude_user == !(codes[0] >> 16 & 1) &&
                 event.exclude_kernel == !(codes[0] >> 17 & 1);
    differing += !agree;
    return agree;
}

static char *text_at(struct texts *texts, size_t index)
{
    return texts->bytes + texts->starts[index];
}

static void draw_strings(const char *modifiers)
{
    differing = 0;
    for (size_t i = 0; i < STRING_COUNT; i++) {
        while (!draw_string(text_at(&ours, i), text_at(&theirs, i), modifiers))
            continue;
        ours.starts[i + 1] = ours.starts[i] + strlen(text_at(&ours, i)) + 1;
        theirs.starts[i + 1] = theirs.starts[i] + strlen(text_at(&theirs, i)) + 1;
    }
}

static uint64_t encode_with_evc(void)
{
    uint64_t sum = 0;

    for (size_t i = 0; i < STRING_COUNT; i++) {
        struct evc_event event;

        evc_encode(pmu, text_at(&ours, i), &event, NULL);
        sum += event.config + event.config1;
    }
    return sum;
}

static uint64_t encode_with_peer(void)
{
    uint64_t sum = 0;

    for (size_t i = 0; i < STRING_COUNT; i++) {
        uint64_t codes[2];

        peer_encode(text_at(&theirs, i), codes);
        sum += (codes[0] & ~CONTROL_BITS) + codes[1];
    }
    return sum;
}

/* Both of these count the events and masks that they list. */
static uint64_t list_with_evc(void)
{
    struct evc_modifier_info modifier;
    struct evc_name_info info;
    uint64_t names = 0;

    for (size_t i = 0; evc_get_modifier(pmu, i, &modifier); i++)
        REQUIRE(*modifier.name);
    for (size_t i = 0; evc_get_event(pmu, i, &info); i++) {
        names += *info.name != '\0';
        for (size_t j = 0, masks = info.mask_count; j < masks && evc_get_mask(pmu, i, j, &info);
             j++)
            names += *info.name != '\0';
    }
    return names;
}

static uint64_t list_with_peer(void)
{
    uint64_t names = 0;

    for (int i = peer.first_event; i != -1; i = pfm_get_event_next(i)) {
        pfm_event_info_t event = {.size = sizeof event};

        REQUIRE(pfm_get_event_info(i, PFM_OS_NONE, &event) == PFM_SUCCESS);
        names += *event.name != '\0';
        for (int j = 0; j < event.nattrs; j++) {
            pfm_event_attr_info_t attribute = {.size = sizeof attribute};

            REQUIRE(pfm_get_event_attr_info(i, j, PFM_OS_NONE, &attribute) == PFM_SUCCESS);
            names += attribute.type == PFM_ATTR_UMASK && *attribute.name;
        }
    }
    return names;
}

static void race_encoding(const char *key, const char *modifiers)
{
    static const struct contender sides[] = {{"evc", encode_with_evc}, {"peer", encode_with_peer}};

    draw_strings(modifiers);
    REQUIRE(encode_with_evc() == encode_with_peer());
    printf("%s.differing %zu\n", key, differing);
    race(key, sides, LENGTH(sides), STRING_COUNT);
}

int main(int argc, char **argv)
{
    static const struct contender listers[] = {{"evc", list_with_evc}, {"peer", list_with_peer}};
    int id = PFM_PMU_NONE;

    REQUIRE(argc == 2);
    pmu = evc_db_find(argv[1]);
    REQUIRE(pmu);
    setenv("LIBPFM_FORCE_PMU", argv[1], 1);
    REQUIRE(pfm_initialize() == PFM_SUCCESS);
    while (pfm_get_pmu_info((pfm_pmu_t)id, &peer) != PFM_SUCCESS || !peer.name ||
           strcmp(peer.name, argv[1]) != 0)
        REQUIRE(++id < PFM_PMU_MAX);

    race_encoding("names", "");
    race_encoding("modified", ":u:c=2:i=1");
    race_encoding("mixed", NULL);
    printf("list.evc_names %llu\nlist.peer_names %llu\n", (unsigned long long)list_with_evc(),
           (unsigned long long)list_with_peer());
    race("list", listers, LENGTH(listers), 1);
    return 0;
}
