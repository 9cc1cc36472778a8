/* evq list */
#include <fnmatch.h>
#include <string.h>

#include "evq.h"

struct entry {
    const struct evc_pmu *pmu;
    const char *name;
    const char *alias_of; /* Empty unless it is an alias */
    struct evc_name_info info;
};

struct search {
    struct arena *arena;
    const char *glob;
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

static void consider(struct search *search, struct entry entry)
{
    if (!fnmatch(search->glob, with_dots(search->arena, entry.name), FNM_CASEFOLD))
        PUSH(search->arena, search->found, entry);
}

static void search_events(struct search *search, const struct evc_pmu *pmu)
{
    struct evc_name_info event;
    struct evc_name_info mask;

    for (size_t i = 0; evc_get_event(pmu, i, &event); i++) {
        consider(search, (struct entry){pmu, event.name, "", event});
        for (size_t j = 0; evc_get_mask(pmu, i, j, &mask); j++) {
            const char *name = arena_printf(search->arena, "%s:%s", event.name, mask.name);

            if (!*mask.doc)
                mask.doc = event.doc;
            consider(search, (struct entry){pmu, name, "", mask});
        }
    }
}

static void search_aliases(struct search *search, const struct evc_pmu *pmu)
{
    struct evc_alias_info alias;
    struct evc_event event;

    for (size_t i = 0; evc_get_alias(pmu, i, &alias); i++) {
        if (evc_encode(pmu, alias.event, &event, NULL) < 0)
            continue;

        struct evc_name_info info = {.doc = *alias.doc ? alias.doc : event_doc(&event),
                                     .same_as = "",
                                     .errata = "",
                                     .deprecated = "",
                                     .word = {event.config, event.config1, event.config2},
                                     .complete = true};

        consider(search, (struct entry){pmu, alias.name, alias.event, info});
    }
}

static void json_entry(struct json *json, const struct entry *entry)
{
    json_open(json, NULL, '{');
    json_string(json, "event", entry->name);
    json_string(json, "pmu", evc_get_pmu_name(entry->pmu, 0));
    json_words(json, entry->info.word);
    json_name_notes(json, &entry->info);
    json_optional(json, "alias_of", entry->alias_of);
    json_bool(json, "complete", entry->info.complete);
    json_close(json, '}');
}

static void add_entry_row(struct arena *arena, table *rows, const struct entry *entry,
                          bool prefixed)
{
    const char *name = entry->name;
    const char *doc = entry->info.doc;

    if (prefixed)
        name = arena_printf(arena, "%s::%s", evc_get_pmu_name(entry->pmu, 0), name);
    if (*entry->alias_of)
        doc = arena_printf(arena, "%s (alias of %s)", doc, entry->alias_of);
    if (*entry->info.deprecated)
        doc = arena_printf(arena, "%s (deprecated)", doc);
    ADD_ROW(arena, *rows, name, hex(arena, entry->info.word[EVC_CONFIG]), doc);
}

bool run_list(struct request *request)
{
    struct arena *arena = request->arena;
    const char *pattern = request->args.count ? without_prefix(request->args.items[0]) : "";
    struct search search = {.arena = arena, .glob = with_dots(arena, pattern)};
    pmu_set pmus = {0};
    table rows = {0};

    if (!candidate_pmus(request, &pmus))
        return false;
    if (!strpbrk(pattern, "*?["))
        search.glob = arena_printf(arena, "*%s*", search.glob);
    FOR_EACH (pmu, pmus)
        search_events(&search, *pmu);

    bool with_aliases = request->options->aliases || !search.found.count;

    FOR_EACH (pmu, pmus)
        if (with_aliases)
            search_aliases(&search, *pmu);
    if (*pattern && !search.found.count)
        return refuse(request, EVC_UNKNOWN, "no event or alias matches '%s'", pattern);

    begin_items(request, "events");
    FOR_EACH (entry, search.found) {
        if (request->options->json)
            json_entry(&request->json, entry);
        else
            add_entry_row(arena, &rows, entry, pmus.count > 1);
    }
    end_items(request);
    put_table(stdout, 0, rows);
    return true;
}
