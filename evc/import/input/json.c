#include "import/input/json.h"

#include <ctype.h>
#include <errno.h>
#include <jansson.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Jansson keeps the order of values but not their places, so this follows it through the text. */
struct cursor {
    struct arena *arena;
    const struct source *source;
    const char *at;
    size_t line;
    size_t column;
};

static void step(struct cursor *cursor)
{
    char passed = *cursor->at++;

    cursor->column += starts_character(*cursor->at);
    if (passed == '\n' || (passed == '\r' && *cursor->at != '\n')) {
        cursor->line++;
        cursor->column = 1;
    }
}

/* Moves over the next string, number, word or opening bracket. Returns it as text. */
static struct node next_token(struct cursor *cursor, const char *string)
{
    static const char between[] = " \t\r\n,:]}";

    for (size_t gap = strspn(cursor->at, between); gap; gap--)
        step(cursor);

    struct cursor start = *cursor;
    size_t size = string || strchr("[{", *start.at) ? 1 : strcspn(start.at, between);
    while (string && start.at[size++] != '"')
        size += start.at[size - 1] == '\\';
    while (cursor->at < start.at + size)
        step(cursor);

    /* A number stays as it is written, since it may have 64 bits. */
    size = string ? strlen(string) : size;
    return (struct node){
        .span = span_at(start.source, start.line, start.column, cursor->column - start.column),
        .kind = NODE_TEXT,
        .count = (uint32_t)size,
        .text = arena_strndup(cursor->arena, string ? string : start.at, size)};
}

static struct node next_value(struct cursor *cursor, json_t *value)
{
    struct node node = next_token(cursor, json_string_value(value));

    if (json_is_array(value)) {
        struct node *items = NEW_ARRAY(cursor->arena, struct node, json_array_size(value));

        node = (struct node){node.span, NODE_LIST, .items = items};
        for (; node.count < json_array_size(value); node.count++)
            items[node.count] = next_value(cursor, json_array_get(value, node.count));
    } else if (json_is_object(value)) {
        struct entry *entries = NEW_ARRAY(cursor->arena, struct entry, json_object_size(value));

        node = (struct node){node.span, NODE_MAP, .entries = entries};
        for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
            entries[node.count].key = next_token(cursor, json_object_iter_key(at));
            entries[node.count++].value = next_value(cursor, json_object_iter_value(at));
        }
    }
    return node;
}

static void report_syntax(struct diag *diag, const struct source *source, size_t start,
                          const json_error_t *error)
{
    size_t at = start + (size_t)(error->position ? error->position - 1 : 0);
    size_t before = at;
    const char *advice = "";

    while (before && isspace((unsigned char)source->text[--before]))
        continue;
    if (json_error_code(error) == json_error_invalid_utf8)
        advice = "; save the file as UTF-8";
    else if (source->text[at] == '/' || source->text[at] == '#')
        advice = "; JSON has no comments";
    else if (source->text[before] == ',' && (source->text[at] == ']' || source->text[at] == '}'))
        advice = "; remove the comma before it";
    report(diag, CHECK_SYNTAX, span_at_byte(source, at), "this is not JSON: %s%s", error->text,
           advice);
}

const struct node *load_json(struct arena *arena, struct diag *diag, const char *path)
{
    const struct source *source = source_read(diag->arena, path);
    json_error_t error;

    if (!source) {
        report(diag, CHECK_FILE, (struct span){0}, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }

    size_t start = strncmp(source->text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    json_t *value = json_loadb(source->text + start, source->size - start,
                               JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    if (!value) {
        report_syntax(diag, source, start, &error);
        return NULL;
    }

    struct node *root = NEW(arena, struct node);
    *root = next_value(&(struct cursor){arena, source, source->text + start, 1, 1}, value);
    json_decref(value);
    return root;
}

const struct node *json_get(const struct node *object, const char *key)
{
    struct entry_list entries = node_entries(object);

    FOR_EACH (entry, entries)
        if ((entry->key.text[0] | ' ') == (key[0] | ' ') && strcasecmp(entry->key.text, key) == 0)
            return &entry->value;
    return NULL;
}

bool json_is_blank(const struct node *node)
{
    static const char *const words[] = {"", "null", "na", "none"};
    const char *text = text_of(node);

    for (size_t i = 0; text && i < COUNT_OF(words); i++)
        if (strcasecmp(text, words[i]) == 0)
            return true;
    return !node;
}

bool json_is_zero(const struct node *node)
{
    uint64_t value;

    return json_is_blank(node) || node_is(node, "false") ||
           (parse_numbers(text_of(node), &value, 1) && value == 0);
}

bool json_lists_key(const struct node *list, const char *key)
{
    struct node_list items = node_items(list && list->kind == NODE_LIST ? list : NULL);

    FOR_EACH (item, items)
        if (json_get(item, key))
            return true;
    return false;
}

/* The bytes of the space or control character at `text`, or 0. YAML cannot hold these bare. */
static size_t gap_size(const unsigned char *text)
{
    if (text[0] <= ' ' || text[0] == 0x7f)
        return 1;
    if (text[0] == 0xc2 && text[1] <= 0xa0)
        return 2;
    if (text[0] == 0xe2 && text[1] == 0x80 && (text[2] == 0xa8 || text[2] == 0xa9))
        return 3;
    if (text[0] == 0xef && (text[1] == 0xbb ? text[2] == 0xbf : text[1] == 0xbf && text[2] >= 0xbe))
        return 3;
    return 0;
}

const char *json_prose(struct arena *arena, const struct node *node)
{
    if (!text_of(node))
        return NULL;

    char *prose = arena_alloc(arena, node->count + 1, 1);
    size_t size = 0;
    bool after_gap = false;

    for (const char *at = node->text; *at;) {
        size_t gap = gap_size((const unsigned char *)at);

        if (!gap && after_gap && size)
            prose[size++] = ' ';
        if (!gap)
            prose[size++] = *at++;
        after_gap = gap;
        at += gap;
    }
    return size ? prose : NULL;
}
