/* The words of a record: its name, description, errata and successor. */
#include <string.h>

#include "import/importer.h"
#include "io/input_limits.h"

#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-."

static const struct node *name_in(const struct node *json)
{
    static const char *const keys[] = {"EventName", "name", "trm_name"};

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (json_text(node_get(json, keys[i])))
            return node_get(json, keys[i]);
    return NULL;
}

/* Intel has a few names like EVENT:request=A:response=B, which perf spells EVENT.A.B. */
static const char *with_dots(struct arena *arena, const char *name)
{
    if (!matches("*:request=*:response=*", name))
        return name;

    const char *request = strstr(name, ":request=");
    const char *response = strstr(request, ":response=");
    const char *first = strchr(request, '=') + 1;

    return arena_printf(arena, "%.*s.%.*s.%s", (int)(request - name), name, (int)(response - first),
                        first, strchr(response, '=') + 1);
}

bool name_event(const struct draft *draft, const struct record *record, struct event *event)
{
    const struct node *own = name_in(record->json);
    const char *name = json_prose(draft->arena, own ? own : name_in(record->standard));

    event->span = own ? own->span : record->json->span;
    if (!name)
        return leave_out(draft, NULL, event->span, "it has no name");
    event->name = name = strchr(name, ':') ? with_dots(draft->arena, name) : name;
    if (name[strspn(name, NAME_CHARACTERS)] || *name == '.' || strstr(name, "..") ||
        strlen(name) > LIMIT_NAME_BYTES)
        return leave_out(
            draft, name, event->span,
            "a name is up to %d letters, digits, '_' and '-', with single dots between them",
            LIMIT_NAME_BYTES);
    return true;
}

static size_t without_full_stop(const char *text)
{
    size_t length = strlen(text);

    return length - (length > 1 && text[length - 1] == '.');
}

/* Both descriptions, unless one says all that the other does. */
static const char *joined(struct arena *arena, const char *brief, const char *details)
{
    if (brief)
        brief = arena_strndup(arena, brief, without_full_stop(brief));
    if (details)
        details = arena_strndup(arena, details, without_full_stop(details));
    if (!brief || (details && strcasestr(details, brief)))
        return details;
    if (!details || strcasestr(brief, details))
        return brief;
    return arena_printf(arena, "%s. %s", brief, details);
}

static const char *successor(struct arena *arena, const char *doc)
{
    static const char lead[] = "Refer to new event ";
    const char *at = doc ? strstr(doc, lead) : NULL;

    if (!at)
        return "";
    const char *name =
        arena_strndup(arena, at + strlen(lead), strspn(at + strlen(lead), NAME_CHARACTERS));
    return *name ? arena_printf(arena, "Use %.*s", (int)without_full_stop(name), name) : "";
}

void describe_event(const struct draft *draft, const struct node *const *values,
                    struct event *event)
{
    struct arena *arena = draft->arena;
    const char *doc =
        joined(arena, json_prose(arena, values[KEY_BRIEF]), json_prose(arena, values[KEY_DETAILS]));

    if (!draft->importer->without_descriptions)
        event->doc = doc;
    if (!json_is_zero(values[KEY_DEPRECATED]))
        event->deprecated = successor(arena, doc);
    if (!json_is_zero(values[KEY_ERRATA]))
        event->errata = json_prose(arena, values[KEY_ERRATA]);
}
