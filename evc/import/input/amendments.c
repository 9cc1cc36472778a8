/* Applies the catalog's `amendments` to a record. */
#include <string.h>

#include "import/input/input.h"

/* A key that is left out is 0 to a number, and empty to a pattern. */
static bool value_is(const struct node *value, const struct node *wanted)
{
    const char *text = value ? text_of(value) : "";
    uint64_t ours = 0;
    uint64_t theirs;

    if (wanted->plain && parse_numbers(wanted->text, &theirs, 1))
        return (!value || parse_numbers(text, &ours, 1)) && ours == theirs;
    return matches(wanted->text, text);
}

static bool applies(const struct model *model, const struct node *row, const struct node *json)
{
    struct entry_list conditions = node_entries(node_get(row, "if"));

    FOR_EACH (condition, conditions) {
        struct node_list choices = node_items(&condition->value);
        const struct node *value = json_get(json, condition->key.text);
        bool holds = false;

        FOR_EACH (choice, choices)
            holds = holds || value_is(value, choice);
        if (!holds)
            return false;
    }
    return row_admits(row, "source", node_get(model->source, "title")->text) &&
           row_admits(row, "vendor", model->vendor) && row_admits(row, "model", model->name);
}

static const struct node *with_keys(struct arena *arena, const struct node *json,
                                    const struct node *changes)
{
    struct entry_list old = node_entries(json);
    struct entry_list given = node_entries(changes);
    struct entry *entries = NEW_ARRAY(arena, struct entry, old.count + given.count);
    struct node changed = {json->span, NODE_MAP, .entries = entries};

    FOR_EACH (entry, old)
        if (!json_get(changes, entry->key.text))
            entries[changed.count++] = *entry;
    FOR_EACH (entry, given) {
        struct entry placed = *entry;

        placed.key.span = placed.value.span = json->span;
        if (!node_is_null(&entry->value))
            entries[changed.count++] = placed;
    }
    return arena_copy(arena, &changed, 1, sizeof changed);
}

static const struct node *apply(struct record_reader *reader, const struct node *row,
                                const struct node *json)
{
    struct node_list cases = node_items(node_get(row, "cases"));

    if (node_get(row, "refuse"))
        refuse(reader, json, "%s", node_get(row, "refuse")->text);
    FOR_EACH (each, cases) {
        if (applies(reader->input->model, each, json)) {
            json = apply(reader, each, json);
            break;
        }
    }
    return node_get(row, "set") ? with_keys(reader->input->scratch, json, node_get(row, "set"))
                                : json;
}

const struct node *amended(struct record_reader *reader, const struct node *json)
{
    struct node_list rows =
        node_items(node_get(reader->input->reading->catalog->root, "amendments"));

    FOR_EACH (row, rows)
        if (applies(reader->input->model, row, json))
            json = apply(reader, row, json);
    return json;
}
