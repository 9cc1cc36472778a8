/* evq list */
#include <ctype.h>
#include <evc/pfm.h>
#include <fnmatch.h>
#include <string.h>

#include "evq.h"

enum {
    SHORTEST_STEM = 4
};

struct entry {
    const struct evc_pmu *pmu;
    const char *name;
    const char *alias_of; /* Empty unless it is an alias */
    struct evc_name_info info;
    const char *event_doc; /* Of a mask */
};

struct search {
    struct arena *arena;
    const struct evc_processor *processor;
    const char *glob;
    string_list words; /* If there are any, it finds what has them all but does not match `glob` */
    VEC(struct entry) found;
};

/* Event strings take either sign between their parts. */
static const char *with_dots(struct arena *arena, const char *text)
{
    char *copy = arena_strdup(arena, text);

    for (char *colon = copy; (colon = strchr(colon, ':'));)
        *colon = '.';
    return copy;
}

/* Without an ending, so that "misses" finds "missed". */
static const char *stem_of(struct arena *arena, const char *word)
{
    static const char *const endings[] = {"ing", "ed", "es", "s"};
    size_t length = strlen(word);

    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t stem = length - strlen(endings[i]);

        if (length >= strlen(endings[i]) + SHORTEST_STEM && !strcasecmp(word + stem, endings[i]))
            return arena_strndup(arena, word, stem);
    }
    return word;
}

static bool starts_a_word(const char *stem, const char *text)
{
    for (const char *at = text; (at = strcasestr(at, stem)); at++)
        if (at == text || !isalnum((unsigned char)at[-1]))
            return true;
    return false;
}

static void consider(struct search *search, struct entry entry)
{
    const char *name = with_dots(search->arena, entry.name);
    bool matches = !fnmatch(search->glob, name, FNM_CASEFOLD);

    matches = search->words.count ? !matches : matches;
    FOR_EACH (word, search->words)
        matches = matches && (starts_a_word(*word, entry.info.doc) ||
                              starts_a_word(*word, entry.event_doc) || strcasestr(name, *word));
    if (matches)
        PUSH(search->arena, search->found, entry);
}

static void search_events(struct search *search, const struct evc_pmu *pmu)
{
    struct evc_name_info event;
    struct evc_name_info mask;

    for (size_t i = 0; evc_get_event(pmu, i, &event); i++) {
        if (!evc_offers_event(search->processor, pmu, i))
            continue;
        consider(search, (struct entry){pmu, event.name, "", event, ""});
        for (size_t j = 0; evc_get_mask(pmu, i, j, &mask); j++) {
            const char *name = arena_printf(search->arena, "%s:%s", event.name, mask.name);

            if (!*mask.doc)
                mask.doc = event.doc;
            consider(search, (struct entry){pmu, name, "", mask, event.doc});
        }
    }
}

/* A name that stands for an event. */
static void consider_other_name(struct search *search, const char *name, const char *meaning,
                                const char *doc, const struct evc_event *event)
{
    struct evc_name_info info = {.doc = *doc ? doc : event_doc(event),
                                 .same_as = "",
                                 .errata = "",
                                 .deprecated = "",
                                 .complete = true};

    memcpy(info.word, event->code.word, sizeof info.word);
    evc_get_measure(event, &info.scale, &info.unit);
    consider(search, (struct entry){event->pmu, name, meaning, info, ""});
}

static void search_aliases(struct search *search, const struct evc_pmu *pmu)
{
    struct evc_alias_info alias;
    struct evc_event event;

    for (size_t i = 0; evc_get_alias(pmu, i, &alias); i++) {
        const char *text = arena_printf(search->arena, "%s::%s", pmu_name(pmu), alias.name);
        struct evc_event described;

        if (evc_encode_on(search->processor, text, &event, 1, NULL) < 0)
            continue;

        /* The machine may count it with another event. */
        if (evc_encode(pmu, alias.name, &described, NULL) < 0 || described.config != event.config)
            alias.event = without_prefix(canonical_string(search->arena, &event));
        consider_other_name(search, alias.name, alias.event, alias.doc, &event);
    }
}

static void consider_pfm_name(struct search *search, const struct evc_pmu *pmu, const char *name)
{
    const char *text = arena_printf(search->arena, "%s::%s", pmu_name(pmu), name);
    struct evc_event event;

    if (evc_encode_on(search->processor, text, &event, 1, NULL) > 0)
        consider_other_name(search, name, without_prefix(canonical_string(search->arena, &event)),
                            "", &event);
}

static void search_pfm_names(struct search *search, pmu_set pmus)
{
    struct evc_pfm_name_info event;
    struct evc_pfm_name_info mask;

    FOR_EACH (pmu, pmus) {
        for (size_t i = 0; evc_pfm_get_event(*pmu, i, &event); i++) {
            consider_pfm_name(search, *pmu, event.name);
            for (size_t j = 0; evc_pfm_get_mask(*pmu, i, j, &mask); j++)
                consider_pfm_name(search, *pmu,
                                  arena_printf(search->arena, "%s:%s", event.name, mask.name));
        }
    }
}

static void json_entry(struct request *request, const struct entry *entry)
{
    struct json *json = &request->json;

    json_open(json, NULL, '{');
    json_string(json, "event", entry->name);
    json_string(json, "pmu", pmu_name(entry->pmu));
    json_words(json, entry->info.word);
    json_name_notes(json, &entry->info);
    json_optional(json, "alias_of", entry->alias_of);
    if (*entry->info.scale || *entry->info.unit)
        json_measure(json, entry->info.scale, entry->info.unit);
    json_bool(json, "complete", entry->info.complete);
    end_answer(request, is_fallback(request, entry->pmu));
}

static void add_entry_row(struct arena *arena, table *rows, const struct entry *entry,
                          bool prefixed)
{
    const char *name = entry->name;
    const char *doc = entry->info.doc;

    if (prefixed)
        name = arena_printf(arena, "%s::%s", pmu_name(entry->pmu), name);
    if (*entry->alias_of)
        doc = arena_printf(arena, "%s (alias of %s)", doc, entry->alias_of);
    if (*entry->info.deprecated)
        doc = arena_printf(arena, "%s (deprecated)", doc);
    ADD_ROW(arena, *rows, name, hex(arena, entry->info.word[EVC_CONFIG]), doc);
}

/* Aliases come when they are asked for, or when no event matches. */
static void search_pmus(struct search *search, pmu_set pmus, bool with_aliases)
{
    size_t before = search->found.count;

    FOR_EACH (pmu, pmus)
        search_events(search, *pmu);
    with_aliases |= search->found.count == before;
    FOR_EACH (pmu, pmus)
        if (with_aliases)
            search_aliases(search, *pmu);
}

static void put_entries(struct request *request, const struct search *search, pmu_set chosen)
{
    bool prefixed = chosen.count > 1;
    bool fallback = false;
    table rows = {0};

    FOR_EACH (pmu, chosen)
        fallback |= is_fallback(request, *pmu);
    FOR_EACH (entry, search->found)
        prefixed |= entry->pmu != chosen.items[0];
    begin_items(request, "events");
    FOR_EACH (entry, search->found) {
        if (request->options->json)
            json_entry(request, entry);
        else
            add_entry_row(request->arena, &rows, entry, prefixed);
    }
    end_items(request, fallback);
    put_table(stdout, 0, rows);
}

/* Matches of the name come first, and then what has all the words in its name or description. */
static void search_words(struct request *request, struct search *search, const char *pattern,
                         pmu_set chosen, pmu_set later)
{
    for (char *rest = arena_strdup(search->arena, with_dots(search->arena, pattern)); rest;)
        add_once(search->arena, &search->words, stem_of(search->arena, strsep(&rest, " ")));
    if (!search->words.count)
        return;
    FOR_EACH (pmu, chosen) {
        search_events(search, *pmu);
        if (request->options->aliases)
            search_aliases(search, *pmu);
    }
    if (request->options->units || !search->found.count)
        FOR_EACH (pmu, later)
            search_events(search, *pmu);
}

bool run_list(struct request *request)
{
    struct arena *arena = request->arena;
    const char *given = join(arena, request->args, " ", " ");
    const char *pattern = without_prefix(given);
    struct search search = {.arena = arena, .glob = with_dots(arena, pattern)};
    pmu_set chosen = {0};

    if (!choose_pmus(request, &chosen))
        return false;
    search.processor = request->processor;
    if (!strpbrk(pattern, "*?["))
        search.glob = arena_printf(arena, "*%s*", search.glob);
    search_pmus(&search, chosen, request->options->aliases);

    bool goes_on = request->options->units || (*pattern && pattern == given && !search.found.count);

    if (goes_on && unit_of(request->processor, chosen.items[0]).chosen)
        search_pmus(&search, later_pmus(request), request->options->aliases);
    if (*pattern && !search.found.count)
        search_pfm_names(&search, chosen);
    if (*pattern && !search.found.count && goes_on)
        search_pfm_names(&search, later_pmus(request));
    if (!strpbrk(pattern, "*?["))
        search_words(request, &search, pattern, chosen,
                     pattern == given ? later_pmus(request) : (pmu_set){0});
    if (*pattern && !search.found.count)
        return refuse(request, EVC_UNKNOWN, "no event or alias matches '%s'", pattern);
    put_entries(request, &search, chosen);
    return true;
}
