/* Aliases often stand for raw codes, since the bases that hold them know no event's name. */
#include <string.h>
#include <strings.h>

#include "evq.h"

enum {
    NAMES_TRIED = 8
};

struct evc_alias_info find_alias(const struct evc_pmu *pmu, const char *text)
{
    struct evc_alias_info alias;
    size_t length = strcspn(text, ":/");

    for (size_t i = 0; evc_get_alias(pmu, i, &alias); i++)
        if (strlen(alias.name) == length && !strncasecmp(alias.name, text, length))
            return alias;
    return (struct evc_alias_info){0};
}

/* Replaces a raw code with the first name that has its encoding and counters, if any does. */
static void give_name(struct arena *arena, struct evc_event *event)
{
    struct evc_event names[NAMES_TRIED];
    struct evc_event other;

    if (!encode_words(event->pmu, event->code.word, &other))
        return;

    const char *modifiers = canonical_string(arena, event) + evc_format(&other, NULL, 0);
    int count = evc_decode(event->pmu, event->code.word, names, NAMES_TRIED, NULL);

    for (int i = 0; i < count; i++) {
        const char *text =
            arena_printf(arena, "%s%s", canonical_string(arena, &names[i]), modifiers);

        if (evc_encode(event->pmu, text, &other, NULL) == EVC_OK &&
            other.counters == event->counters &&
            !memcmp(other.code.word, event->code.word, sizeof other.code.word)) {
            *event = other;
            return;
        }
    }
}

int encode_text(const struct request *request, const struct evc_pmu *pmu, const char *text,
                struct evc_event *event, struct evc_error *error)
{
    int status = evc_encode_among(request->pmus, pmu, text, event, error);

    if (status == EVC_OK && evc_event_index(event) < 0 &&
        find_alias(event->pmu, without_prefix(text)).name)
        give_name(request->arena, event);
    return status;
}
