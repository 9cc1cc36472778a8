/* The words of a record: its name, description, errata, successor and unit of measure. */
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "import/input/input.h"
#include "io/input_limits.h"

bool read_name(struct record_reader *reader, const struct node *json)
{
    struct record *record = &reader->record;
    const struct node *given = reader->value[KEY_NAME];

    record->span = given ? given->span : json->span;
    if (!record->name)
        record->name = json_prose(reader->input->reading->arena, given);

    const char *name = record->name;
    if (!name)
        return refuse(reader, json, "it has no name");
    if (name[strspn(name, NAME_CHARACTERS)] || *name == '.' || strstr(name, "..") ||
        strlen(name) > LIMIT_NAME_BYTES)
        return refuse(
            reader, given ? given : json,
            "a name is up to %d letters, digits, '_' and '-', with single dots between them",
            LIMIT_NAME_BYTES);
    return true;
}

static size_t without_full_stop(const char *text)
{
    size_t length = strlen(text);

    return length - (length > 1 && text[length - 1] == '.');
}

static const char *description(struct arena *arena, const struct node *node)
{
    const char *text =
        json_is_blank(node) || matches("tbd", node->text) ? NULL : json_prose(arena, node);

    return text ? arena_strndup(arena, text, without_full_stop(text)) : NULL;
}

/* Both descriptions, unless one says all that the other does. */
static const char *joined(struct arena *arena, const char *brief, const char *details)
{
    if (!brief || (details && strcasestr(details, brief)))
        return details;
    if (!details || strcasestr(brief, details))
        return brief;
    return arena_printf(arena, "%s. %s", brief, details);
}

const char *description_of(struct input *input, const struct node *brief,
                           const struct node *details)
{
    struct arena *scratch = input->scratch;
    const char *doc = joined(scratch, description(scratch, brief), description(scratch, details));

    return doc && !input->reading->without_descriptions ? arena_strdup(input->reading->arena, doc)
                                                        : NULL;
}

static const char *successor(struct reading *reading, const char *doc)
{
    const char *lead = node_get(reading->catalog->root, "successor")->text;
    const char *at = doc ? strstr(doc, lead) : NULL;

    if (!at)
        return "";
    at += strlen(lead);

    const char *name = arena_strndup(reading->arena, at, strspn(at, NAME_CHARACTERS));
    return *name ? arena_printf(reading->arena, "Use %.*s", (int)without_full_stop(name), name)
                 : "";
}

/* A number and then the unit: `64Bytes`. */
bool split_scale(struct arena *arena, const struct node *node, struct notes *notes)
{
    const char *text = json_is_blank(node) ? NULL : json_prose(arena, node);
    char *unit;

    if (!text)
        return true;

    double scale = strtod(text, &unit);
    if (!isdigit((unsigned char)*text) || matches("0x*", text) || !isnormal(scale))
        return false;
    notes->scale = arena_strndup(arena, text, (size_t)(unit - text));
    unit += *unit == ' ';
    notes->unit = *unit ? unit : NULL;
    return true;
}

bool read_notes(struct record_reader *reader)
{
    struct reading *reading = reader->input->reading;
    struct arena *scratch = reader->input->scratch;
    struct notes *notes = &reader->record.notes;
    const char *doc = joined(scratch, description(scratch, reader->value[KEY_BRIEF]),
                             description(scratch, reader->value[KEY_DETAILS]));

    if (doc && !reading->without_descriptions)
        notes->doc = arena_strdup(reading->arena, doc);
    if (!json_is_zero(reader->value[KEY_DEPRECATED]))
        notes->deprecated = successor(reading, doc);
    if (!json_is_zero(reader->value[KEY_ERRATA]))
        notes->errata = json_prose(reading->arena, reader->value[KEY_ERRATA]);
    return split_scale(reading->arena, reader->value[KEY_SCALE], notes) ||
           refuse(reader, reader->value[KEY_SCALE],
                  "this should be a number above 0 and a unit, such as 64Bytes");
}
