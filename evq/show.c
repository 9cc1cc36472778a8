/* evq show */
#include <string.h>

#include "metrics.h"

/* What is known about an event string. A raw code has no name; a name may lack an encoding. */
struct subject {
    const struct evc_pmu *pmu;
    int index; /* Of its name, or negative */
    struct evc_name_info name;
    struct evc_alias_info alias; /* Its name is NULL unless the string is an alias */
    bool encodes;
    struct evc_event event;
    struct evc_setup setup; /* Its count is 0 unless the event can be scheduled alone */
};

typedef VEC(struct subject) subject_list;

static void add_encoded(struct request *request, subject_list *subjects,
                        const struct evc_event *event)
{
    struct subject subject = {
        .pmu = event->pmu, .index = evc_event_index(event), .encodes = true, .event = *event};
    int alias = evc_find_alias(event->pmu, without_prefix(request->args.items[0]));

    if (subject.index >= 0)
        evc_get_event(event->pmu, (size_t)subject.index, &subject.name);
    if (alias >= 0)
        evc_get_alias(event->pmu, (size_t)alias, &subject.alias);
    if (evc_schedule(event->pmu, event, 1, unit_of(request->processor, event->pmu).absent,
                     &subject.setup, NULL) < 0)
        subject.setup.count = 0;
    PUSH(request->arena, *subjects, subject);
}

/* Adds the PMUs in which the string is just an event's name. Returns whether one needs a mask. */
static bool add_named(struct request *request, subject_list *subjects, pmu_set pmus)
{
    const char *text = without_prefix(request->args.items[0]);
    bool needs_mask = false;

    FOR_EACH (pmu, pmus) {
        struct subject subject = {.pmu = *pmu, .index = evc_find_event(*pmu, text)};

        if (subject.index < 0 || !evc_get_event(*pmu, (size_t)subject.index, &subject.name) ||
            strlen(subject.name.name) != strlen(text))
            continue;
        needs_mask |= !subject.name.complete;
        if (!subject.name.complete)
            PUSH(request->arena, *subjects, subject);
        else if (evc_encode(*pmu, text, &subject.event, NULL) == EVC_OK)
            add_encoded(request, subjects, &subject.event);
    }
    return needs_mask;
}

/* An event that needs a mask does not encode, but there is much to tell about it. */
static bool find_incomplete(struct request *request, subject_list *subjects)
{
    const struct evc_pmu *named = prefix_pmu(request, request->args.items[0]);

    if (named)
        return add_named(request, subjects, (pmu_set){.items = &named, .count = 1});
    return add_named(request, subjects, chosen_pmus(request->arena, request->processor)) ||
           (!subjects->count && add_named(request, subjects, later_pmus(request)));
}

/* A metric is shown at once, and leaves no subjects. */
static bool look_up(struct request *request, subject_list *subjects)
{
    const char *text = request->args.items[0];
    struct evc_event found[EVC_MAX_CORES];
    event_list events = {0};

    if (evc_encode_on(request->processor, text, found, COUNT_OF(found), NULL) == EVC_INVALID &&
        find_incomplete(request, subjects))
        return true;
    subjects->count = 0;
    if (means_metric(request, text))
        return show_metrics(request);
    if (!encode_text(request, text, &events))
        return false;
    FOR_EACH (event, events)
        add_encoded(request, subjects, event);
    return true;
}

static bool get_mask(const struct subject *subject, size_t index, struct evc_name_info *mask)
{
    return subject->index >= 0 && evc_get_mask(subject->pmu, (size_t)subject->index, index, mask);
}

static bool is_chosen(const struct subject *subject, size_t mask)
{
    for (size_t i = 0; subject->encodes && evc_event_mask(&subject->event, i) >= 0; i++)
        if ((size_t)evc_event_mask(&subject->event, i) == mask)
            return true;
    return false;
}

static void json_masks(struct request *request, const struct subject *subject)
{
    struct json *json = &request->json;
    struct evc_name_info mask;

    json_open(json, "masks", '[');
    for (size_t i = 0; get_mask(subject, i, &mask); i++) {
        json_open(json, NULL, '{');
        json_string(json, "name", mask.name);
        json_words(json, mask.word);
        json_name_notes(json, &mask);
        json_strings(json, "counters", counter_names(request->arena, subject->pmu, mask.counters));
        json_count(json, "group", mask.group);
        json_bool(json, "combines", mask.combines);
        json_bool(json, "default", mask.is_default);
        json_bool(json, "chosen", is_chosen(subject, i));
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void json_modifiers(struct json *json, const struct evc_pmu *pmu)
{
    struct evc_modifier_info modifier;

    json_open(json, "modifiers", '[');
    for (size_t i = 0; evc_get_modifier(pmu, i, &modifier); i++) {
        json_open(json, NULL, '{');
        json_string(json, "name", modifier.name);
        json_optional(json, "short", modifier.short_name);
        json_hex(json, "max", modifier.max);
        json_string(json, "doc", modifier.doc);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void json_subject(struct request *request, const struct subject *subject)
{
    struct json *json = &request->json;
    struct evc_code code;

    json_answer(json, true);
    json_string(json, "pmu", pmu_name(subject->pmu));
    if (subject->index >= 0) {
        json_string(json, "name", subject->name.name);
        json_name_notes(json, &subject->name);
    }
    if (subject->alias.name) {
        json_string(json, "alias_of", subject->alias.event);
        json_optional(json, "alias_doc", subject->alias.doc);
    }
    json_bool(json, "complete", subject->encodes);
    if (subject->encodes) {
        json_encoding(request, &subject->event);
        json_fields(request, subject->pmu, subject->event.code.word);
        json_open(json, "alternatives", '[');
        for (size_t i = 1; evc_get_alternative(&subject->event, i, &code); i++) {
            json_open(json, NULL, '{');
            json_words(json, code.word);
            json_close(json, '}');
        }
        json_close(json, ']');
    }
    json_masks(request, subject);
    json_modifiers(json, subject->pmu);
    if (subject->setup.count) {
        json_open(json, "registers", '[');
        json_registers(request, &subject->event, &subject->setup);
        json_close(json, ']');
    }
    json_kind(json, subject->pmu);
    end_answer(request, is_fallback(request, subject->pmu));
}

static void add_note(struct arena *arena, table *rows, const char *label, const char *text)
{
    if (*text)
        ADD_ROW(arena, *rows, label, text);
}

static void add_name_rows(struct arena *arena, table *rows, const char *label,
                          const struct evc_name_info *name)
{
    ADD_ROW(arena, *rows, label,
            arena_printf(arena, "%s%s%s", name->name, *name->doc ? ": " : "", name->doc));
    add_note(arena, rows, "  same as", name->same_as);
    add_note(arena, rows, "  deprecated", name->deprecated);
    add_note(arena, rows, "  errata", name->errata);
}

static void put_summary(struct request *request, const struct subject *subject)
{
    struct arena *arena = request->arena;
    const struct evc_alias_info *alias = &subject->alias;
    struct evc_name_info mask;
    struct evc_code code;
    table rows = {0};

    put_text(stdout, STYLE_NAME,
             subject->encodes
                 ? canonical_string(arena, &subject->event)
                 : arena_printf(arena, "%s::%s", pmu_name(subject->pmu), subject->name.name));
    putchar('\n');
    if (alias->name)
        ADD_ROW(arena, rows, "alias",
                arena_printf(arena, "%s is %s%s%s", alias->name, alias->event,
                             *alias->doc ? ": " : "", alias->doc));
    if (subject->index >= 0)
        add_name_rows(arena, &rows, "event", &subject->name);
    for (size_t i = 0; get_mask(subject, i, &mask); i++)
        if (is_chosen(subject, i))
            add_name_rows(arena, &rows, "mask", &mask);

    if (subject->encodes)
        add_encoding_rows(request, &rows, &subject->event);
    else
        ADD_ROW(arena, rows, "needs", "a mask");
    for (size_t i = 1; subject->encodes && evc_get_alternative(&subject->event, i, &code); i++)
        ADD_ROW(arena, rows, "alternative", words_text(arena, code.word));
    put_table(stdout, 2, rows);
}

static void put_section(const char *title, table rows)
{
    if (rows.count)
        printf("\n%s:\n", title);
    put_table(stdout, 2, rows);
}

static void put_masks(struct arena *arena, const struct subject *subject)
{
    struct evc_name_info mask;
    bool grouped = false;
    table rows = {0};

    for (size_t i = 0; get_mask(subject, i, &mask); i++)
        grouped |= mask.group != 0;
    for (size_t i = 0; get_mask(subject, i, &mask); i++) {
        string_list traits = {0};

        add_once(arena, &traits, grouped ? arena_printf(arena, "group %u", mask.group) : "");
        add_once(arena, &traits, mask.is_default ? "default" : "");
        add_once(arena, &traits, mask.combines ? "combines" : "");
        add_once(arena, &traits, *mask.deprecated ? "deprecated" : "");
        ADD_ROW(arena, rows, mask.name, words_text(arena, mask.word),
                join(arena, traits, ", ", ", "), mask.doc);
    }
    put_section("Masks", rows);
}

static void put_modifiers(struct arena *arena, const struct evc_pmu *pmu)
{
    struct evc_modifier_info modifier;
    table rows = {0};

    for (size_t i = 0; evc_get_modifier(pmu, i, &modifier); i++) {
        const char *range = modifier.max == 1 ? "flag"
                            : modifier.max == UINT64_MAX
                                ? "number"
                                : arena_printf(arena, "0..%s", number(arena, modifier.max));

        ADD_ROW(arena, rows, modifier.name, modifier.short_name, range, modifier.doc);
    }
    put_section("Modifiers", rows);
}

static void put_subject(struct request *request, const struct subject *subject)
{
    put_summary(request, subject);
    put_masks(request->arena, subject);
    put_modifiers(request->arena, subject->pmu);
    if (subject->setup.count) {
        printf("\nAlone, it goes on %s.\n", counter_name(subject->pmu, subject->setup.counter[0]));
        put_registers(request->arena, &subject->event, &subject->setup);
    }
}

bool run_show(struct request *request)
{
    subject_list subjects = {0};
    bool fallback = false;

    if (!choose_processor(request, request->args) || !look_up(request, &subjects))
        return false;
    FOR_EACH (subject, subjects)
        fallback |= is_fallback(request, subject->pmu);
    if (subjects.count > 1)
        begin_items(request, "events");
    FOR_EACH (subject, subjects) {
        if (request->options->json) {
            json_subject(request, subject);
            continue;
        }
        if (subject > subjects.items)
            putchar('\n');
        put_subject(request, subject);
    }
    if (subjects.count > 1)
        end_items(request, fallback);
    return true;
}
