/* Events, masks and aliases. A row is its name, doc, words, traits and claims, and then its masks.
 */
#include <inttypes.h>
#include <string.h>

#include "emit/html/html.h"
#include "emit/json/document.h"
#include "layout/layout.h"

static void put_flag(struct json *json, const char *key, bool value)
{
    if (value)
        json_bool(json, key, true);
}

static const char *formatted(struct arena *arena, const struct evc_event *event,
                             size_t (*format)(const struct evc_event *, char *, size_t))
{
    size_t size = format(event, NULL, 0) + 1;
    char *text = NEW_ARRAY(arena, char, size);

    format(event, text, size);
    return text;
}

/* In hex with spaces between, up to the last that is not 0. */
static const char *words_text(struct arena *arena, const uint64_t words[EVC_WORDS])
{
    const char *text = arena_printf(arena, "%" PRIx64, words[EVC_CONFIG]);
    int end = EVC_WORDS;

    while (end > EVC_CONFIG1 && !words[end - 1])
        end--;
    for (int word = EVC_CONFIG1; word < end; word++)
        text = arena_printf(arena, "%s %" PRIx64, text, words[word]);
    return text;
}

static void put_head(const struct sheet *sheet, struct json *row, const char *name, const char *doc,
                     const uint64_t words[EVC_WORDS])
{
    json_count(row, NULL, share_text(sheet, name));
    json_count(row, NULL, share_text(sheet, sheet->with_descriptions ? doc : NULL));
    json_string(row, NULL, words_text(sheet->arena, words));
}

/* What many rows have alike. `event` is NULL if the name needs a further mask. */
static size_t share_traits(const struct sheet *sheet, const struct name *name,
                           const struct evc_event *event)
{
    struct draft draft;
    struct json *json = open_draft(&draft, '{');

    json_hex(json, "counters", name->counters);
    add_notes(json, name);
    json_optional(json, "perf", name->perf);
    if (name->event) {
        json_count(json, "group", name->group);
        put_flag(json, "default", name->is_default);
        put_flag(json, "combine", name->combine);
    }
    if (event)
        add_rules_in_force(json, sheet->pmu, event);
    return share_draft(sheet, &draft, '}');
}

static void put_name(const struct sheet *sheet, struct json *row, const struct name *name)
{
    struct evc_event event;
    bool whole = name->complete && encode_name(sheet->pmu, name, &event, NULL) >= 0;

    put_head(sheet, row, name->name, name->doc, name->word);
    json_count(row, NULL, share_traits(sheet, name, whole ? &event : NULL));
    json_count(row, NULL, whole ? share_claims(sheet, &event) : 0);
    FOR_EACH (mask, name->masks) {
        json_open(row, NULL, '[');
        put_name(sheet, row, mask);
        json_close(row, ']');
    }
}

void put_event_rows(const struct sheet *sheet, struct json *json, const char *key)
{
    json_open(json, key, '[');
    FOR_EACH (event, sheet->pmu->events) {
        struct draft row;

        put_name(sheet, open_draft(&row, '['), event);
        json_count(json, NULL, share_draft(sheet, &row, ']'));
    }
    json_close(json, ']');
}

static size_t share_alias_traits(const struct sheet *sheet, struct evc_event *event)
{
    struct draft draft;
    struct json *json = open_draft(&draft, '{');

    json_hex(json, "counters", event->counters);
    json_optional(json, "perf", formatted(sheet->arena, event, evc_format_perf));
    evc_name_event(event);
    json_string(json, "stands_for", strstr(formatted(sheet->arena, event, evc_format), "::") + 2);
    return share_draft(sheet, &draft, '}');
}

void put_alias_rows(const struct sheet *sheet, struct json *json, const char *key)
{
    json_open(json, key, '[');
    FOR_EACH (alias, sheet->pmu->aliases) {
        struct evc_event event;
        struct draft row;

        if (evc_encode(sheet->pmu->tables, alias->name, &event, NULL) < 0)
            continue;
        put_head(sheet, open_draft(&row, '['), alias->name, alias->doc, event.code.word);
        json_count(&row.json, NULL, share_alias_traits(sheet, &event));
        json_count(json, NULL, share_draft(sheet, &row, ']'));
    }
    json_close(json, ']');
}
