/* Prints a draft as a description, with one line for each event or mask. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "import/importer.h"

/* Prints `{key: value, ...}`. */
struct line {
    FILE *out;
    const char *separator;
};

static bool can_stand_plain(const char *text)
{
    static const char *const keywords[] = {"null", "true", "false", "yes", "no", "on", "off"};

    if (!isalnum((unsigned char)*text) || strpbrk(text, ",:[]{}#?\"\\"))
        return false;
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (strcasecmp(text, keywords[i]) == 0)
            return false;
    return true;
}

/* The text has been through json_prose(), or is a name. */
static void put_text(FILE *out, const char *text)
{
    if (can_stand_plain(text)) {
        fputs(text, out);
        return;
    }
    putc('"', out);
    while (*text) {
        size_t size = strcspn(text, "\"\\");

        fwrite(text, 1, size, out);
        text += size;
        if (*text)
            fprintf(out, "\\%c", *text++);
    }
    putc('"', out);
}

static void put_key(struct line *line, const char *key)
{
    fputs(line->separator, line->out);
    fputs(key, line->out);
    fputs(": ", line->out);
    line->separator = ", ";
}

static void put_text_key(struct line *line, const char *key, const char *text)
{
    if (text) {
        put_key(line, key);
        put_text(line->out, text);
    }
}

static void put_setting(struct line *line, const struct field *field, uint64_t value)
{
    bool is_count = matches("cmask", field->name) || matches("ldlat", field->name) ||
                    matches("thresh", field->name);

    put_key(line, field->name);
    fprintf(line->out, is_count || field->bits.width <= 2 ? "%" PRIu64 : "0x%02" PRIx64, value);
}

static void put_counters(struct line *line, const struct pmu *pmu, uint64_t set)
{
    const struct counter *counters = pmu->counters.items;
    bool several = (set + (set & -set)) & set;
    const char *separator = "";

    /* A range stays within one bank. */
    several |= counters[__builtin_ctzll(set)].bank != counters[63 - __builtin_clzll(set)].bank;
    put_key(line, "counters");
    fputs(several ? "[" : "", line->out);
    while (set) {
        int first = __builtin_ctzll(set);
        int last = first;

        while (set >> last & 2 && counters[last + 1].bank == counters[first].bank)
            last++;
        fprintf(line->out, "%s%s", separator, counters[first].name);
        if (last > first)
            fprintf(line->out, "..%s", counters[last].name);
        set &= ~evc_low_bits((unsigned)last + 1);
        separator = ", ";
    }
    fputs(several ? "]" : "", line->out);
}

static uint64_t value_of(const struct event *event, const struct field *field)
{
    FOR_EACH (setting, event->settings)
        if (setting->field == field)
            return setting->value;
    return 0;
}

/* What the masks of one event have in common, and so leave to it. */
struct shared {
    struct event values;
    const struct field *selector; /* That a name states even if it is 0 */
};

static void put_event(FILE *out, const struct draft *draft, const struct event *event,
                      const struct shared *shared)
{
    struct line line = {out, ""};

    fputs(event->stem ? "      " : "  ", out);
    put_text(out, event->name + (event->stem ? event->stem + 1 : 0));
    fputs(": {", out);
    FOR_EACH (setting, event->settings)
        if (!value_of(&shared->values, setting->field))
            put_setting(&line, setting->field, setting->value);
    if (!*line.separator && shared->selector)
        put_setting(&line, shared->selector, 0);
    if (event->counters != shared->values.counters)
        put_counters(&line, draft->base.pmu, event->counters);
    put_text_key(&line, "same_as", event->same_as);
    put_text_key(&line, "symbol", event->symbol);
    if (event->deprecated && !*event->deprecated) {
        put_key(&line, "deprecated");
        fputs("true", out);
    } else {
        put_text_key(&line, "deprecated", event->deprecated);
    }
    put_text_key(&line, "errata", event->errata);
    put_text_key(&line, "doc", draft->is_trial ? NULL : event->doc);
    fputs("}\n", out);
}

static struct shared find_shared(const struct draft *draft, const struct event *masks, size_t count)
{
    const struct pmu *pmu = draft->base.pmu;
    struct shared shared = {.values.counters = masks->counters};

    FOR_EACH (field, pmu->fields)
        if (field->raw_mask)
            shared.selector = field;
    FOR_EACH (setting, masks->settings) {
        bool is_common =
            shared.selector && setting->field != shared.selector && !setting->field->modifier;

        for (size_t i = 1; i < count; i++)
            is_common &= value_of(&masks[i], setting->field) == setting->value;
        if (is_common)
            PUSH(draft->arena, shared.values.settings, *setting);
    }
    for (size_t i = 1; i < count; i++)
        if (masks[i].counters != masks->counters)
            shared.values.counters = 0;
    if (!shared.selector)
        shared.selector = pmu->fields.items;
    return shared;
}

static void put_masks(FILE *out, const struct draft *draft, const struct event *masks, size_t count)
{
    struct shared shared = find_shared(draft, masks, count);

    fputs("  ", out);
    put_text(out, arena_strndup(draft->arena, masks->name, masks->stem));
    fputs(":", out);
    FOR_EACH (setting, shared.values.settings)
        put_setting(&(struct line){out, "\n    "}, setting->field, setting->value);
    if (shared.values.counters)
        put_counters(&(struct line){out, "\n    "}, draft->base.pmu, shared.values.counters);
    fputs("\n    masks:\n", out);
    for (size_t i = 0; i < count; i++)
        put_event(out, draft, &masks[i], &shared);
}

static void put_events(FILE *out, const struct draft *draft)
{
    const struct shared nothing = {.selector = draft->base.pmu->fields.items};
    const char *heading = "\nevents:\n";

    for (size_t i = 0, count; i < draft->events.count; i += count) {
        const struct event *event = &draft->events.items[i];

        count = masks_in_run(draft, i);
        if (event->is_in_base)
            continue;
        fputs(heading, out);
        heading = "";
        if (event->stem)
            put_masks(out, draft, event, count);
        else
            put_event(out, draft, event, &nothing);
    }
}

static void put_identity(FILE *out, const struct draft *draft, const char *indent,
                         const char *title, string_list names, id_list ids)
{
    FOR_EACH (name, names)
        fprintf(out, name == names.items ? "%snames: [%s" : "%.0s, %s", indent, *name);
    if (names.count)
        fputs("]\n", out);
    put_text_key(&(struct line){out, indent}, "title", title);
    putc('\n', out);
    write_ids(out, draft->arena, indent, ids);
}

static const char *title_of(const struct draft *draft)
{
    const struct model *model = draft->model;
    const char *known =
        json_text(node_get(catalog_model(&draft->importer->catalog, model->name), "title"));
    const char *title = known ? known : model->title ? model->title : model->name;

    return strcmp(draft->name, model->name) == 0
               ? title
               : arena_printf(draft->arena, "%s, %s", title, draft->unit->perf_name);
}

/* With SMT off, one thread has the counters of both. */
static void put_variants(FILE *out, const struct draft *draft, string_list names, id_list ids)
{
    const struct base *base = &draft->base;

    fprintf(out, "\nvariants:\n  %s:\n", draft->name);
    put_identity(out, draft, "    ", title_of(draft), names, ids);
    fprintf(out, "  %s_nosmt:\n", draft->name);
    put_identity(out, draft, "    ", arena_printf(draft->arena, "%s with SMT off", title_of(draft)),
                 (string_list){0}, (id_list){0});
    fprintf(out, "\ncounters:\n  %s[0..%d]: {only: %s}\n  %s[%s]: {only: %s_nosmt}\n",
            base->bank->name, __builtin_popcountll(base->bank->counters) - 1, draft->name,
            base->bank->name, ranges_text(draft->arena, base->smt_off), draft->name);
}

static void put_origins(FILE *out, const struct draft *draft)
{
    static const char *const makers[] = {"Linux perf's folder", "Intel's", "Arm's"};

    fprintf(out, "# From %s", makers[draft->model->format]);
    FOR_EACH (origin, draft->unit->origins) {
        fputs(origin == draft->unit->origins.items ? " " : " and ", out);
        for (const char *at = *origin; *at; at++)
            putc(isprint((unsigned char)*at) ? *at : '?', out);
    }
    fputs(".\n", out);
}

void write_description(FILE *out, const struct draft *draft, string_list names, id_list ids)
{
    const struct base *base = &draft->base;

    put_origins(out, draft);
    fputs("format: 1\n", out);
    if (!base->smt_off) {
        put_text_key(&(struct line){out, ""}, "pmu", draft->name);
        putc('\n', out);
        put_identity(out, draft, "", title_of(draft), names, ids);
    }
    fprintf(out, "include: %s", base->file);
    put_text_key(&(struct line){out, "\n"}, "license", draft->model->license);
    if (!matches("cpu", draft->unit->perf_name))
        put_text_key(&(struct line){out, "\n"}, "perf", draft->unit->perf_name);
    putc('\n', out);
    if (base->smt_off)
        put_variants(out, draft, names, ids);
    if (*base->counters)
        fprintf(out, "\n%s", base->counters);
    put_events(out, draft);

    if (draft->aliases.count)
        fputs("\naliases:\n", out);
    FOR_EACH (alias, draft->aliases) {
        fprintf(out, "  %s: ", alias->name);
        if (alias->event)
            put_text(out, alias->event);
        fputs(alias->event ? "\n" : "null\n", out);
    }
}
