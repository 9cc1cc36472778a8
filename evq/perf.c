/* Groups for `perf -e`, which keep what the user's strings said to perf alone. */
#include <string.h>

#include "evq.h"

/* These are the whole group's: Linux takes the first two only on a leader. */
#define GROUP_LETTERS "DeW"

static const char *add_letters(struct arena *arena, const char *to, const char *letters,
                               bool of_group)
{
    for (; *letters; letters++)
        if (!strchr(to, *letters) && !strchr(GROUP_LETTERS, *letters) != of_group)
            to = arena_printf(arena, "%s%c", to, *letters);
    return to;
}

/* The one box that the string names, as in uncore_imc_1/event=4/, or else `source`. */
static const char *typed_source(struct arena *arena, const char *text, const struct evc_pmu *pmu,
                                const char *source)
{
    const char *stem = pmu_info(pmu).perf_name;
    size_t length = strlen(stem) + 1;

    if (strstr(text, arena_printf(arena, "%s_", stem)) != text)
        return source;
    length += strspn(text + length, "0123456789");
    return text[length] == '/' ? arena_strndup(arena, text, length) : source;
}

static struct perf_parts perf_parts_of(struct request *request, const char *text)
{
    struct perf_parts parts = split_string(request->arena, text);
    struct evc_event events[EVC_MAX_CORES];

    /* Where the whole string encodes, its letters are masks or modifiers of the PMU's. */
    if (*parts.letters &&
        evc_encode_on(request->processor, text, events, COUNT_OF(events), NULL) > 0)
        parts.letters = "";
    parts.letters =
        arena_printf(request->arena, "%s%s", parts.letters, letters_of_group(request, text));
    return parts;
}

/* Whether `P` is among the letters with which it ends. */
static bool asks_most_precise(const char *text)
{
    size_t start = strlen(text);

    while (start && strchr(":/ukhpPGH", text[start - 1]))
        start--;

    const char *letters = strpbrk(text + start, ":/");
    return letters && strchr(letters, 'P');
}

static const char *member_string(struct arena *arena, const struct evc_event *event,
                                 const char *source, struct perf_parts typed)
{
    char *name = arena_strdup(
        arena, perf_string(arena, event, typed_source(arena, typed.event, event->pmu, source)));
    char *slash = strrchr(name, '/');
    char *end = slash ? slash : name + strcspn(name, ":");
    char *letters = arena_strdup(arena, end + (*end != '\0'));

    *end = '\0';
    if (asks_most_precise(typed.event))
        letters = arena_printf(arena, "%.*sP", (int)strcspn(letters, "p"), letters);

    const char *all = add_letters(arena, letters, typed.letters, false);
    if (slash || *typed.terms)
        return arena_printf(arena, "%s%s%s/%s", name,
                            !*typed.terms ? ""
                            : slash       ? ","
                                          : "/",
                            typed.terms, all);
    return arena_printf(arena, "%s%s%s", name, *all ? ":" : "", all);
}

static const char *text_of(const struct event_set *set, const struct evc_event *event)
{
    uintptr_t index = set ? ((uintptr_t)event - (uintptr_t)set->events.items) / sizeof *event : 0;

    return set && index < set->events.count ? set->origins.items[index].text : "";
}

/* Linux takes no group of several PMUs, so each unit has its own under each of its names. */
void add_perf_groups(struct request *request, const struct event_set *set,
                     const struct evc_event **events, size_t count, string_list *groups)
{
    struct arena *arena = request->arena;
    string_list sources = perf_sources(request, events[0]->pmu);

    evc_order_group(events, count);
    FOR_EACH (source, sources) {
        string_list members = {0};
        const char *letters = "";

        for (size_t i = 0; i < count; i++) {
            struct perf_parts typed = perf_parts_of(request, text_of(set, events[i]));

            PUSH(arena, members, member_string(arena, events[i], *source, typed));
            letters = add_letters(arena, letters, typed.letters, true);
        }
        PUSH(arena, *groups,
             arena_printf(arena, "{%s}%s%s", join(arena, members, ",", ","), *letters ? ":" : "",
                          letters));
    }
}
