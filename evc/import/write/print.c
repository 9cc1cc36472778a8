/* Prints a list, with one line for each event or mask. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "import/write/writer.h"

/* Prints `key: value, ...`. */
struct line {
    FILE *out;
    const struct draft *draft;
    const char *separator;
};

static bool can_stand_plain(const char *text)
{
    static const char *const keywords[] = {"null", "true", "false", "yes", "no",
                                           "on",   "off",  "y",     "n"};

    if (!isalnum((unsigned char)*text) || strpbrk(text, ",:[]{}#?\"\\"))
        return false;
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (strcasecmp(text, keywords[i]) == 0)
            return false;
    return true;
}

/* The text has been through json_prose(), or is a name. */
const char *scalar_text(struct arena *arena, const char *text)
{
    if (can_stand_plain(text))
        return text;

    char *quoted = NEW_ARRAY(arena, char, 2 * strlen(text) + sizeof "\"\"");
    char *end = stpcpy(quoted, "\"");
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            *end++ = '\\';
        *end++ = *text;
    }
    *end = '"';
    return quoted;
}

const char *joined_text(struct arena *arena, string_list parts, const char *between)
{
    const char *text = "";

    FOR_EACH (part, parts)
        text = arena_printf(arena, "%s%s%s", text, part == parts.items ? "" : between, *part);
    return text;
}

static void put_key(struct line *line, const char *key)
{
    fprintf(line->out, "%s%s: ", line->separator, key);
    line->separator = ", ";
}

static void put_text(struct line *line, const char *key, const char *text)
{
    if (text) {
        put_key(line, key);
        fputs(scalar_text(line->draft->arena, text), line->out);
    }
}

static void put_flag(struct line *line, const char *key)
{
    put_key(line, key);
    fputs("true", line->out);
}

static void put_setting(struct line *line, const struct field *field, uint64_t value)
{
    bool is_decimal =
        field->bits.width <= 2 ||
        matches_any(node_get(line->draft->writer->catalog->root, "counts"), field->name);

    put_key(line, field->name);
    fprintf(line->out, is_decimal ? "%" PRIu64 : "0x%02" PRIx64, value);
}

static void put_counters(struct line *line, uint64_t set)
{
    const struct counter *counters = line->draft->hardware.pmu->counters.items;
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

/* All counters, however many a variant has. */
static void put_banks(struct line *line)
{
    struct arena *arena = line->draft->arena;
    string_list names = {0};

    FOR_EACH (bank, line->draft->hardware.pmu->banks)
        add_once(arena, &names, (*bank)->name);
    put_key(line, "counters");
    fprintf(line->out, "[%s]", joined_text(arena, names, ", "));
}

static void put_notes(struct line *line, const struct notes *notes)
{
    const struct pmu *pmu = line->draft->hardware.pmu;

    /* To a PMU with a field of such a name, the key would mean that. */
    if (!field_named(pmu, "scale") && !field_named(pmu, "unit")) {
        put_text(line, "scale", notes->scale);
        put_text(line, "unit", notes->unit);
    }
    if (notes->deprecated && !*notes->deprecated)
        put_flag(line, "deprecated");
    else
        put_text(line, "deprecated", notes->deprecated);
    put_text(line, "errata", notes->errata);
    put_text(line, "doc", notes->doc);
}

/* The field that a name sets to 0 if it sets no other. */
static const struct field *field_for_zero(const struct pmu *pmu, const struct family *family)
{
    const struct field *field = family ? selector_of(pmu) : NULL;

    if (field && setting_of(&family->shared, field))
        return family->shared.settings.items[family->shared.settings.count - 1].field;
    return field ? field : pmu->fields.items;
}

static void put_event(FILE *out, const struct draft *draft, const struct event *event)
{
    const struct pmu *pmu = draft->hardware.pmu;
    const struct family *family = event->family;
    const struct encoding *shared = family ? &family->shared : &(struct encoding){0};
    const struct encoding *own = &event->encoding;
    struct line line = {out, draft, ""};

    fprintf(out, "%s%s: {", family ? "      " : "  ",
            scalar_text(draft->arena, event->name + (family ? strlen(family->name) + 1 : 0)));
    FOR_EACH (setting, own->settings)
        if (setting->value != setting_of(shared, setting->field))
            put_setting(&line, setting->field,
                        setting->value & ~setting_of(shared, setting->field));
    if (!*line.separator) {
        const struct field *field = field_for_zero(pmu, family);

        put_setting(&line, field, setting_of(shared, field));
    }
    if (own->counters && own->counters != shared->counters)
        put_counters(&line, own->counters);
    else if (!own->counters && shared->counters)
        put_banks(&line);
    if (event->is_default)
        put_flag(&line, "default");
    if (event->is_alone)
        put_flag(&line, "alone");
    put_text(&line, "same_as", event->same_as);
    put_text(&line, "symbol", event->symbol);
    put_notes(&line, &event->notes);
    fputs("}\n", out);
}

static void put_family(FILE *out, const struct draft *draft, const struct family *family)
{
    fprintf(out, "  %s:", scalar_text(draft->arena, family->name));
    FOR_EACH (setting, family->shared.settings)
        put_setting(&(struct line){out, draft, "\n    "}, setting->field, setting->value);
    if (family->shared.counters)
        put_counters(&(struct line){out, draft, "\n    "}, family->shared.counters);
    fputs("\n    masks:\n", out);
}

const char *events_text(const struct draft *draft)
{
    struct arena *arena = draft->arena;
    const struct family *family = NULL;
    char *text = NULL;
    size_t size = 0;
    FILE *out = must_allocate(open_memstream(&text, &size));

    fputs(draft->events.count ? "\nevents:\n" : "\nevents: {}\n", out);
    FOR_EACH (event, draft->events) {
        if ((*event)->family && (*event)->family != family)
            put_family(out, draft, (*event)->family);
        family = (*event)->family;
        put_event(out, draft, *event);
    }
    fputs(draft->words.count ? "\nwords:\n" : "", out);
    FOR_EACH (word, draft->words)
        fprintf(out, "  %s: %s\n", scalar_text(arena, word->name), scalar_text(arena, word->doc));
    fclose(out);

    const char *copy = arena_strndup(arena, must_allocate(text), size);
    free(text);
    return copy;
}

const char *credits_text(const struct draft *draft)
{
    string_list lines = {0};

    FOR_EACH (credit, draft->credits)
        PUSH(draft->arena, lines,
             arena_printf(draft->arena, CREDIT_LEAD "%s; %s; %s\n", credit->source, credit->origin,
                          credit->version));
    sort_strings(lines);
    return joined_text(draft->arena, lines, "");
}

const char *list_text(const struct draft *draft)
{
    struct arena *arena = draft->arena;
    const char *licenses = scalar_text(arena, joined_text(arena, draft->licenses, " AND "));

    return arena_printf(arena, "%sformat: 1\n%s%s", credits_text(draft),
                        draft->licenses.count ? arena_printf(arena, "license: %s\n", licenses) : "",
                        events_text(draft));
}
