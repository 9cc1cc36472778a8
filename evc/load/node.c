#include "load/node.h"

#include <ctype.h>
#include <string.h>

#include "io/input_limits.h"

struct node text_node(const char *text, struct span span)
{
    return (struct node){
        .span = span, .kind = NODE_TEXT, .count = (uint32_t)strlen(text), .text = text};
}

struct entry_list node_entries(const struct node *map)
{
    if (!map || map->kind != NODE_MAP)
        return (struct entry_list){0};
    return (struct entry_list){map->entries, map->count};
}

struct node_list node_items(const struct node *list)
{
    if (list && list->kind == NODE_LIST)
        return (struct node_list){list->items, list->count};
    return (struct node_list){list, list != NULL};
}

const struct node *node_get(const struct node *map, const char *key)
{
    struct entry_list entries = node_entries(map);

    FOR_EACH (entry, entries)
        if (entry->key.text[0] == key[0] && strcmp(entry->key.text, key) == 0)
            return &entry->value;
    return NULL;
}

bool node_is(const struct node *node, const char *text)
{
    return node && node->kind == NODE_TEXT && strcmp(node->text, text) == 0;
}

bool node_is_null(const struct node *node)
{
    return node && node->plain && (node_is(node, "null") || node_is(node, "~"));
}

bool node_is_empty(const struct node *node)
{
    return node && node->kind == NODE_TEXT && node->count == 0;
}

struct bulk node_bulk(const struct node *node)
{
    struct bulk bulk = {1, node->kind == NODE_TEXT ? node->count : 0};

    for (size_t i = 0; node->kind != NODE_TEXT && i < node->count; i++) {
        bool is_map = node->kind == NODE_MAP;
        struct bulk part = node_bulk(is_map ? &node->entries[i].value : &node->items[i]);

        bulk.nodes += part.nodes + is_map;
        bulk.bytes += part.bytes + (is_map ? node->entries[i].key.count : 0);

        /* Merging can share a part so often that walking all of it would take long. */
        if (bulk.nodes > LIMIT_NODES)
            break;
    }
    return bulk;
}

bool add_bulk(struct diag *diag, struct bulk *total, struct bulk more, struct span span)
{
    static const char expanded[] = "with its includes, aliases, mask sets and variants expanded";

    if (total->nodes > LIMIT_NODES || total->bytes > LIMIT_TEXT_BYTES)
        return false;
    total->nodes += more.nodes;
    total->bytes += more.bytes;
    if (total->nodes > LIMIT_NODES)
        report(diag, CHECK_LIMIT, span, "the file has more than %d keys and values, %s",
               LIMIT_NODES, expanded);
    else if (total->bytes > LIMIT_TEXT_BYTES)
        report(diag, CHECK_LIMIT, span, "the file has more than %d MB of text, %s",
               LIMIT_TEXT_BYTES >> 20, expanded);
    else
        return true;
    return false;
}

struct span node_span_within(const struct node *node, size_t offset, size_t length)
{
    const char *at = span_text(node->span);

    if (!at)
        return node->span;
    if (!node->plain)
        at += *at == '>' || *at == '|' ? strcspn(at, "\r\n") : *at != '\0';

    /* Folding changes only white space, so walk both texts by their other characters. */
    for (size_t i = 0; i <= offset && i < node->count; i++) {
        if (isspace((unsigned char)node->text[i]))
            continue;
        while (isspace((unsigned char)*at))
            at++;
        if (*at != node->text[i])
            return node->span;
        at += i < offset;
    }
    struct span span = span_at_byte(node->span.source, (size_t)(at - node->span.source->text));
    return span_at(span.source, span.line, span.column, length);
}
