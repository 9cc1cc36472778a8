/* Pieces of several commands' answers. */
#include <string.h>

#include "evq.h"

const char *const word_names[EVC_WORDS] = {"config", "config1", "config2", "config3", "extra"};

struct evc_pmu_info pmu_info(const struct evc_pmu *pmu)
{
    struct evc_pmu_info info;

    evc_get_pmu(pmu, &info);
    return info;
}

const char *counter_name(const struct evc_pmu *pmu, size_t index)
{
    struct evc_counter_info counter;

    return evc_get_counter(pmu, index, &counter) ? counter.name : "";
}

string_list counter_names(struct arena *arena, const struct evc_pmu *pmu, uint64_t counters)
{
    struct evc_counter_info counter;
    string_list names = {0};

    for (size_t i = 0; evc_get_counter(pmu, i, &counter); i++)
        if (counters >> i & 1)
            PUSH(arena, names, counter.name);
    return names;
}

/* Whether one name follows the other in a bank, as GP4 follows GP3. */
static bool is_next_counter(struct arena *arena, const char *name, const char *next)
{
    size_t stem = strlen(name);
    unsigned index = 0;

    for (unsigned unit = 1; stem && strchr("0123456789", name[stem - 1]); unit *= 10)
        index += unit * (unsigned)(name[--stem] - '0');
    return !strcmp(next, arena_printf(arena, "%.*s%u", (int)stem, name, index + 1));
}

const char *counter_ranges(struct arena *arena, const struct evc_pmu *pmu, uint64_t counters)
{
    string_list names = counter_names(arena, pmu, counters);
    string_list ranges = {0};

    for (size_t first = 0; first < names.count;) {
        size_t end = first + 1;

        while (end < names.count && is_next_counter(arena, names.items[end - 1], names.items[end]))
            end++;
        if (end - first > 2) {
            PUSH(arena, ranges,
                 arena_printf(arena, "%s..%s", names.items[first], names.items[end - 1]));
            first = end;
        } else {
            PUSH(arena, ranges, names.items[first++]);
        }
    }
    return pmu_info(pmu).counter_count ? join(arena, ranges, ", ", ", ") : "unknown";
}

static const char *formatted(struct arena *arena, const struct evc_event *event,
                             size_t (*format)(const struct evc_event *, char *, size_t))
{
    size_t size = format(event, NULL, 0) + 1;
    char *text = arena_alloc(arena, size, 1);

    format(event, text, size);
    return text;
}

const char *canonical_string(struct arena *arena, const struct evc_event *event)
{
    return formatted(arena, event, evc_format);
}

const char *perf_string(struct arena *arena, const struct evc_event *event)
{
    return formatted(arena, event, evc_format_perf);
}

const char *event_doc(const struct evc_event *event)
{
    int index = evc_event_index(event);
    struct evc_name_info name;

    if (index < 0)
        return "";
    if (evc_event_mask(event, 0) >= 0 && evc_event_mask(event, 1) < 0 &&
        evc_get_mask(event->pmu, (size_t)index, (size_t)evc_event_mask(event, 0), &name) &&
        *name.doc)
        return name.doc;
    return evc_get_event(event->pmu, (size_t)index, &name) ? name.doc : "";
}

bool encode_words(const struct evc_pmu *pmu, const uint64_t *words, struct evc_event *event)
{
    struct evc_code code = {.word = {words[EVC_CONFIG], words[EVC_CONFIG1], words[EVC_CONFIG2]}};

    return evc_encode_raw(pmu, &code, event, NULL) == EVC_OK;
}

const char *words_text(struct arena *arena, const uint64_t *words)
{
    string_list parts = {0};

    for (size_t i = 0; i < EVC_EXTRA; i++)
        if (i == EVC_CONFIG || words[i])
            PUSH(arena, parts, arena_printf(arena, "%s=%s", word_names[i], hex(arena, words[i])));
    return join(arena, parts, " ", " ");
}

void json_words(struct json *json, const uint64_t *words)
{
    for (size_t i = 0; i < EVC_EXTRA; i++)
        json_hex(json, word_names[i], words[i]);
}

void json_name_notes(struct json *json, const struct evc_name_info *name)
{
    json_string(json, "doc", name->doc);
    json_optional(json, "same_as", name->same_as);
    json_optional(json, "deprecated", name->deprecated);
    json_optional(json, "errata", name->errata);
}
