/* The resolved database as one JSON document. docs/exports.md lists its keys. */
#include "emit/emitter.h"
#include "emit/json/writer.h"
#include "formula/formula.h"
#include "layout/layout.h"

enum {
    DOCUMENT_FORMAT = 1,
    LINE_PER_ENTRY = 4 /* The document, its PMUs, one PMU and one of its lists */
};

void add_rules_in_force(struct json *json, const struct pmu *pmu, const struct evc_event *event)
{
    struct knowledge knowledge = {.pmu = pmu, .counters = event->counters};

    for (int word = 0; word < EVC_WORDS; word++) {
        knowledge.known[word] = UINT64_MAX;
        knowledge.word[word] = event->code.word[word];
    }
    json_open(json, "rules", '[');
    FOR_EACH (rule, pmu->rules)
        if (expr_bounds(rule->when, &knowledge).high)
            json_string(json, NULL, rule->name);
    json_close(json, ']');
}

static void put_encoding(const struct writer *writer, const struct evc_event *event)
{
    struct json *json = writer->json;
    size_t size = evc_format_perf(event, NULL, 0) + 1;
    char *perf = NEW_ARRAY(writer->arena, char, size);
    struct evc_code code;

    evc_format_perf(event, perf, size);
    put_words(json, event->code.word);
    json_string(json, "perf", perf);
    json_open(json, "counters", '[');
    EVC_EACH_BIT (counter, event->counters)
        json_string(json, NULL, writer->pmu->counters.items[counter].name);
    json_close(json, ']');
    add_rules_in_force(json, writer->pmu, event);
    if (!evc_get_alternative(event, 1, &code))
        return;
    json_open(json, "alternatives", '[');
    for (size_t i = 1; evc_get_alternative(event, i, &code); i++)
        put_word_object(json, NULL, code.word);
    json_close(json, ']');
}

void add_notes(struct json *json, const struct name *name)
{
    const struct name *owner = name->event ? name->event : name;

    json_optional(json, "same_as", name->twin ? name->twin->full : NULL);
    json_optional(json, "deprecated", name->deprecated ? name->deprecated : owner->deprecated);
    json_optional(json, "errata", name->errata ? name->errata : owner->errata);
    json_optional(json, "scale", name->scale ? name->scale : owner->scale);
    json_optional(json, "unit", name->unit ? name->unit : owner->unit);
}

static void put_name(const struct writer *writer, const struct name *name)
{
    struct json *json = writer->json;
    struct evc_event event;

    open_entry(writer, name->name, name->doc);
    if (name->complete && encode_name(writer->pmu, name, &event, NULL) >= 0)
        put_encoding(writer, &event);
    if (name->event || name->masks.count)
        put_word_object(json, "part", name->word);
    add_notes(json, name);
    if (name->event) {
        json_count(json, "group", name->group);
        put_flag(writer, "default", name->is_default);
        put_flag(writer, "combine", name->combine);
        return;
    }
    json_open(json, "masks", '[');
    FOR_EACH (mask, name->masks) {
        put_name(writer, mask);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void put_alias(const struct writer *writer, const struct alias *alias)
{
    struct evc_event event;

    open_entry(writer, alias->name, alias->doc);
    json_string(writer->json, "event", alias->event->text);
    if (evc_encode(writer->pmu->tables, alias->name, &event, NULL) >= 0)
        put_encoding(writer, &event);
}

static void put_metric(const struct writer *writer, const struct metric *metric)
{
    string_list events = {0};

    open_entry(writer, metric->name, metric->doc);
    json_string(writer->json, "formula", formula_text(writer->arena, metric->value));
    json_optional(writer->json, "unit", metric->unit);
    json_strings(writer->json, "groups", metric->groups);
    json_optional(writer->json, "parent", metric->parent ? metric->parent->name : NULL);
    if (metric->notable)
        json_string(writer->json, "notable", formula_text(writer->arena, metric->notable));
    FOR_EACH (event, metric->events)
        PUSH(writer->arena, events, (*event)->text);
    json_strings(writer->json, "events", events);
    json_close(writer->json, '}');
}

static void add_to_document(struct json *json, struct arena *arena, const struct pmu *pmu,
                            bool with_descriptions)
{
    const struct writer *writer = &(struct writer){json, arena, pmu, with_descriptions};

    json_open(json, NULL, '{');
    add_identity(json, pmu);
    add_hardware(json, arena, pmu, with_descriptions);
    PUT_LIST(writer, "events", pmu->events, put_name);
    PUT_LIST(writer, "aliases", pmu->aliases, put_alias);
    json_open(json, "metrics", '[');
    FOR_EACH (metric, pmu->metrics)
        if (!(*metric)->hidden)
            put_metric(writer, *metric);
    json_close(json, ']');
    json_close(writer->json, '}');
}

static void open_document(struct json *json)
{
    json_open(json, NULL, '{');
    json_string(json, "generator", OUTPUT_MARK);
    json_count(json, "format", DOCUMENT_FORMAT);
    json_open(json, "pmus", '[');
}

static void close_document(struct json *json)
{
    json_close(json, ']');
    json_close(json, '}');
}

static void add_pmu(const struct emission *emission, struct arena *arena, const struct pmu *pmu)
{
    struct json *json = emission->state;

    if (!json->stream) {
        *json = (struct json){output_file(emission->output, "events.json"),
                              .open_depth = LINE_PER_ENTRY};
        open_document(json);
    }
    add_to_document(json, arena, pmu, emission->with_descriptions);
}

static void finish(const struct emission *emission)
{
    close_document(emission->state);
}

const struct emitter json_emitter = {"json", sizeof(struct json), add_pmu, finish};
