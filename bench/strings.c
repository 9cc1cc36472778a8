/* Encodes and enumerates one PMU beside libpfm4. Usage: strings PMU */
#include <evc/db.h>
#include <perfmon/pfmlib.h>
#include <string.h>

#include "measure.h"

enum {
    MOST_STRINGS = 4096,
    STRING_BYTES = 160
};

/* The event-select register's user, kernel, interrupt and enable bits, which are not in config. */
#define CONTROL_BITS UINT64_C(0x530000)

static const struct evc_pmu *pmu;
static pfm_pmu_info_t peer = {.size = sizeof peer};
static char strings[MOST_STRINGS][STRING_BYTES];
static char peer_strings[MOST_STRINGS][STRING_BYTES];
static size_t string_count;
static size_t differing;

/* With no OS layer and the caller's own array, which is libpfm4's quickest way. */
static bool peer_encode(const char *text, uint64_t codes[2])
{
    pfm_pmu_encode_arg_t argument = {.codes = codes, .size = sizeof argument, .count = 2};

    codes[1] = 0;
    return pfm_get_os_event_encoding(text, PFM_PLM0 | PFM_PLM3, PFM_OS_NONE, &argument) ==
           PFM_SUCCESS;
}

/* libpfm4 has Intel's `A.B.C` as `A:B_C`. */
static const char *respelt(char *copy, const char *text, size_t name_length)
{
    snprintf(copy, STRING_BYTES, "%s", text);
    for (size_t i = strcspn(text, ".:") + 1; i < name_length; i++)
        if (copy[i] == '.' || copy[i] == ':')
            copy[i] = '_';
    return copy;
}

/* Only strings that both sides take, with the same answer, are timed. */
static void offer(const char *event, const char *mask, const char *modifiers)
{
    char *text = strings[string_count];
    struct evc_event ours;
    uint64_t codes[2];

    REQUIRE(string_count < MOST_STRINGS);
    snprintf(text, STRING_BYTES, "%s%s%s%s", event, *mask ? ":" : "", mask, modifiers);
    if (evc_encode(pmu, text, &ours, NULL) < 0 ||
        !peer_encode(respelt(peer_strings[string_count], text, strlen(text) - strlen(modifiers)),
                     codes))
        return;
    if (ours.config == (codes[0] & ~CONTROL_BITS) && ours.config1 == codes[1] &&
        ours.exclude_user == !(codes[0] >> 16 & 1) && ours.exclude_kernel == !(codes[0] >> 17 & 1))
        string_count++;
    else
        differing++;
}

static void offer_names(const char *modifiers)
{
    struct evc_name_info event;
    struct evc_name_info mask;

    string_count = differing = 0;
    for (size_t i = 0; evc_get_event(pmu, i, &event); i++) {
        offer(event.name, "", modifiers);
        for (size_t j = 0; evc_get_mask(pmu, i, j, &mask); j++)
            offer(event.name, mask.name, modifiers);
    }
}

static uint64_t encode_with_evc(void)
{
    uint64_t sum = 0;

    for (size_t i = 0; i < string_count; i++) {
        struct evc_event event;

        evc_encode(pmu, strings[i], &event, NULL);
        sum += event.config + event.config1;
    }
    return sum;
}

static uint64_t encode_with_peer(void)
{
    uint64_t sum = 0;

    for (size_t i = 0; i < string_count; i++) {
        uint64_t codes[2];

        peer_encode(peer_strings[i], codes);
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

    offer_names(modifiers);
    REQUIRE(encode_with_evc() == encode_with_peer());
    printf("%s.strings %zu\n%s.differing %zu\n", key, string_count, key, differing);
    race(key, sides, LENGTH(sides), string_count);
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
    race_encoding("user", ":u");
    race_encoding("modified", ":u:c=2:i=1");
    printf("list.evc_names %llu\nlist.peer_names %llu\n", (unsigned long long)list_with_evc(),
           (unsigned long long)list_with_peer());
    race("list", listers, LENGTH(listers), 1);
    return 0;
}
