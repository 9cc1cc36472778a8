/* evq show */
#include <strings.h>

#include "evq.h"

/* What is known about an event string. A raw code has no name; a name may lack an encoding. */
struct subject {
    const struct evc_pmu *pmu;
    int index; /* Of its name, or negative */
    struct evc_name_info name;
    struct evc_alias_info alias; /* Its name is NULL unless the string is an alias */
    bool encodes;
    struct evc_event event;
    struct event_set alone;
    struct evc_setup setup; /* Its count is 0 unless the event can be scheduled alone */
};

static int find_event(const struct evc_pmu *pmu, const char *text)
{
    struct evc_name_info name;

    for (int i = 0; evc_get_event(pmu, (size_t)i, &name); i++)
        if (!strcasecmp(name.name, text))
            return i;
    return EVC_UNKNOWN;
}

static bool look_up(struct request *request, struct subject *subject)
{
    const char *text = request->args.items[0];
    const struct evc_pmu *pmu = choose_pmu(request);
    struct evc_error error;

    if (!pmu)
        return false;
    subject->encodes = encode_text(request, pmu, text, &subject->event, &error) >= 0;
    subject->pmu = subject->encodes ? subject->event.pmu : pmu;
    if (subject->encodes)
        subject->index = evc_event_index(&subject->event);
    else if (error.status != EVC_INVALID ||
             (subject->index = find_event(pmu, without_prefix(text))) < 0)
        return refuse_text(request, text, &error);

    if (subject->index >= 0)
        evc_get_event(subject->pmu, (size_t)subject->index, &subject->name);
    subject->alias = find_alias(subject->pmu, without_prefix(text));
    subject->alone = (struct event_set){subject->pmu, &subject->event, 1, 0};
    if (!subject->encodes ||
        evc_schedule(subject->pmu, &subject->event, 1, 0, &subject->setup, NULL) < 0)
        subject->setup.count = 0;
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
    json_string(json, "pmu", evc_get_pmu_name(subject->pmu, 0));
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
    if (subject->setup.count)
        json_registers(request, &subject->alone, &subject->setup);
    json_close(json, '}');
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

static void put_summary(struct arena *arena, const struct subject *subject)
{
    const struct evc_alias_info *alias = &subject->alias;
    struct evc_name_info mask;
    struct evc_code code;
    table rows = {0};

    put_text(stdout, STYLE_NAME,
             subject->encodes ? canonical_string(arena, &subject->event)
                              : arena_printf(arena, "%s::%s", evc_get_pmu_name(subject->pmu, 0),
                                             subject->name.name));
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
        add_encoding_rows(arena, &rows, &subject->event);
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

bool run_show(struct request *request)
{
    struct subject subject = {0};

    if (!look_up(request, &subject))
        return false;
    if (request->options->json) {
        json_subject(request, &subject);
        return true;
    }
    put_summary(request->arena, &subject);
    put_masks(request->arena, &subject);
    put_modifiers(request->arena, subject.pmu);
    if (subject.setup.count) {
        printf("\nAlone, it goes on %s.\n", counter_name(subject.pmu, subject.setup.counter[0]));
        put_registers(request->arena, &subject.alone, &subject.setup);
    }
    return true;
}
