/* Pieces of several commands' answers. */
#include <stdlib.h>
#include <string.h>

#include "evq.h"

struct evc_pmu_info pmu_info(const struct evc_pmu *pmu)
{
    struct evc_pmu_info info;

    evc_get_pmu(pmu, &info);
    return info;
}

const char *pmu_name(const struct evc_pmu *pmu)
{
    return evc_get_pmu_name(pmu, 0);
}

const char *kind_name(const struct evc_pmu *pmu)
{
    static const char *const names[] = {
        [EVC_KIND_CORE] = "core", [EVC_KIND_UNCORE] = "uncore", [EVC_KIND_SYSTEM] = "system"};

    return names[pmu_info(pmu).kind];
}

const char *scope_name(const struct evc_pmu *pmu)
{
    static const char *const names[] = {[EVC_SCOPE_THREAD] = "thread",
                                        [EVC_SCOPE_CORE] = "core",
                                        [EVC_SCOPE_CLUSTER] = "cluster",
                                        [EVC_SCOPE_DIE] = "die",
                                        [EVC_SCOPE_PACKAGE] = "package"};

    return names[pmu_info(pmu).scope];
}

struct evc_unit_info unit_of(const struct evc_processor *processor, const struct evc_pmu *pmu)
{
    struct evc_unit_info unit = {.pmu = pmu};

    evc_get_unit(processor, (size_t)evc_unit_index(processor, pmu), &unit);
    return unit;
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

uint64_t usable_counters(const struct request *request, const struct evc_event *event)
{
    return event->counters & ~unit_of(request->processor, event->pmu).absent;
}

const char *id_text(struct arena *arena, const struct evc_id *id)
{
    size_t size = evc_format_id(id, NULL, 0) + 1;
    char *text = arena_alloc(arena, size, 1);

    evc_format_id(id, text, size);
    return text;
}

const char *canonical_string(struct arena *arena, const struct evc_event *event)
{
    size_t size = evc_format(event, NULL, 0) + 1;
    char *text = arena_alloc(arena, size, 1);

    evc_format(event, text, size);
    return text;
}

string_list perf_sources(const struct request *request, const struct evc_pmu *pmu)
{
    size_t unit = (size_t)evc_unit_index(request->processor, pmu);
    string_list sources = {0};

    do
        PUSH(request->arena, sources, evc_get_unit_source(request->processor, unit, sources.count));
    while (evc_get_unit_source(request->processor, unit, sources.count));
    return sources;
}

const char *perf_string(struct arena *arena, const struct evc_event *event, const char *source)
{
    size_t size = evc_format_perf_as(event, source, NULL, 0) + 1;
    char *text = arena_alloc(arena, size, 1);

    evc_format_perf_as(event, source, text, size);
    return text;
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

struct evc_code perf_code(const uint64_t *words)
{
    struct evc_code code = {0};

    memcpy(code.word, words, EVC_EXTRA * sizeof *words);
    return code;
}

bool encode_words(const struct evc_pmu *pmu, const uint64_t *words, struct evc_event *event)
{
    struct evc_code code = perf_code(words);

    return evc_encode_raw(pmu, &code, event, NULL) == EVC_OK;
}

const char *words_text(struct arena *arena, const uint64_t *words)
{
    string_list parts = {0};

    for (size_t i = 0; i < EVC_EXTRA; i++)
        if (i == EVC_CONFIG || words[i])
            PUSH(arena, parts,
                 arena_printf(arena, "%s=%s", evc_word_name((enum evc_word)i),
                              hex(arena, words[i])));
    return join(arena, parts, " ", " ");
}

void json_words(struct json *json, const uint64_t *words)
{
    for (size_t i = 0; i < EVC_EXTRA; i++)
        json_hex(json, evc_word_name((enum evc_word)i), words[i]);
}

void json_kind(struct json *json, const struct evc_pmu *pmu)
{
    json_string(json, "kind", kind_name(pmu));
    json_string(json, "scope", scope_name(pmu));
}

void json_measure(struct json *json, const char *scale, const char *unit)
{
    json_real(json, "scale", *scale ? strtod(scale, NULL) : 1);
    json_string(json, "unit", unit);
}

void json_name_notes(struct json *json, const struct evc_name_info *name)
{
    json_string(json, "doc", name->doc);
    json_optional(json, "same_as", name->same_as);
    json_optional(json, "deprecated", name->deprecated);
    json_optional(json, "errata", name->errata);
}
