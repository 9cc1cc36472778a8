/* Builds a tree from libyaml's events. No other file sees libyaml. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "load/node.h"
#include "support/input_limits.h"

struct anchor {
    struct node node;
    size_t weight; /* The nodes that it stands for */
    int height;
};

struct loader {
    struct arena *arena;
    struct arena scratch;
    struct diag *diag;
    const struct source *source;
    yaml_parser_t parser;
    yaml_event_t event;
    struct map anchors;
    size_t weight;
    int deepest;

    /* The children of every collection that is still open. */
    struct node *stack;
    size_t stack_count;
    size_t stack_capacity;
};

static struct span span_of_mark(const struct loader *loader, yaml_mark_t mark, size_t length)
{
    return span_at(loader->source, mark.line + 1, mark.column + 1, length);
}

static struct span span_of_event(const struct loader *loader)
{
    yaml_mark_t start = loader->event.start_mark;
    yaml_mark_t end = loader->event.end_mark;

    return span_of_mark(loader, start, end.line == start.line ? end.column - start.column : 1);
}

/* What people usually did when libyaml's own words do not tell them. */
static const char *likely_cause(const yaml_parser_t *parser, struct span span)
{
    const char *at = span_text(span);

    if (at && *at == '\t')
        return "; YAML is indented with spaces, not tabs";
    if (strstr(parser->problem, "mapping values are not allowed"))
        return "; check the indentation, and put text that holds ': ' in quotes "
               "(a choice is written 'a if c else b')";
    if (parser->context && strstr(parser->context, "flow"))
        return "; close the bracket, or put text that holds '[', ',', '?' or ': ' in quotes";
    if (strstr(parser->problem, "cannot start any token") ||
        (parser->context &&
         (strstr(parser->context, "an alias") || strstr(parser->context, "an anchor"))))
        return "; put text that starts with this character in quotes";
    if (strstr(parser->problem, "unknown escape"))
        return "; put text that holds '\\' in single quotes";
    return "";
}

static void report_syntax(const struct loader *loader)
{
    const yaml_parser_t *parser = &loader->parser;

    if (parser->error == YAML_MEMORY_ERROR)
        must_allocate(NULL);
    if (parser->error == YAML_READER_ERROR) {
        report(loader->diag, CHECK_SYNTAX, span_at_byte(loader->source, parser->problem_offset),
               "%s; save the file as UTF-8 text", parser->problem);
        return;
    }
    struct span span = span_of_mark(loader, parser->problem_mark, 1);
    report(loader->diag, CHECK_SYNTAX, span, "%s%s", parser->problem, likely_cause(parser, span));
    if (parser->context && parser->context_mark.index != parser->problem_mark.index)
        note(loader->diag, span_of_mark(loader, parser->context_mark, 1), "%s that starts here",
             parser->context);
}

static bool advance(struct loader *loader)
{
    yaml_event_delete(&loader->event);
    if (yaml_parser_parse(&loader->parser, &loader->event))
        return true;
    report_syntax(loader);
    return false;
}

static bool within_limits(struct loader *loader, size_t weight, int depth)
{
    loader->weight += weight;
    if (depth > loader->deepest)
        loader->deepest = depth;
    if (depth > LIMIT_NESTING)
        report(loader->diag, CHECK_LIMIT, span_of_event(loader),
               "lists and maps nest more than %d deep", LIMIT_NESTING);
    else if (loader->weight > LIMIT_FILE_NODES)
        report(loader->diag, CHECK_LIMIT, span_of_event(loader),
               "the file has more than %d keys and values, with aliases expanded",
               LIMIT_FILE_NODES);
    else
        return true;
    return false;
}

static void push_child(struct loader *loader, const struct node *child)
{
    if (loader->stack_count == loader->stack_capacity) {
        loader->stack_capacity = 2 * loader->stack_capacity + 64;
        loader->stack =
            must_allocate(realloc(loader->stack, loader->stack_capacity * sizeof *child));
    }
    loader->stack[loader->stack_count++] = *child;
}

static void read_scalar(struct loader *loader, struct node *node)
{
    const char *text = (const char *)loader->event.data.scalar.value;
    size_t length = loader->event.data.scalar.length;

    if (length > LIMIT_STRING_BYTES) {
        report(loader->diag, CHECK_LIMIT, node->span, "this text is longer than %d bytes",
               LIMIT_STRING_BYTES);
    } else if (strlen(text) < length) {
        report(loader->diag, CHECK_BAD_VALUE, node->span, "text cannot hold a NUL character");
    } else {
        node->kind = NODE_TEXT;
        node->plain = loader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        node->quoted = loader->event.data.scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE ||
                       loader->event.data.scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;
        node->count = (uint32_t)length;
        node->text = arena_strndup(loader->arena, text, length);
    }
}

/* The entries of a map in the making, and an index once a search would be slow. */
struct map_builder {
    VEC(struct entry) entries;
    struct arena arena;
    struct map index;
    size_t indexed;
};

static const struct node *find_key(struct map_builder *builder, const struct node *key)
{
    if (builder->entries.count < 32) {
        FOR_EACH (entry, builder->entries)
            if (entry->key.count == key->count && strcmp(entry->key.text, key->text) == 0)
                return &entry->key;
        return NULL;
    }
    while (builder->indexed < builder->entries.count) {
        const struct node *known = &builder->entries.items[builder->indexed++].key;

        map_add(&builder->arena, &builder->index, known->text, known->count, known);
    }
    return map_find(&builder->index, key->text, key->count);
}

static void add_entry(struct loader *loader, struct map_builder *builder, const struct node *pair)
{
    const struct node *key = &pair[0];

    if (key->kind != NODE_TEXT) {
        if (key->kind != NODE_BROKEN)
            report(loader->diag, CHECK_YAML_TRAP, key->span,
                   "YAML reads this key as a list or map; put it in quotes");
        return;
    }
    const struct node *earlier = find_key(builder, key);
    if (earlier) {
        report(loader->diag, CHECK_DUPLICATE_KEY, key->span, "'%s' is given twice", key->text);
        note(loader->diag, earlier->span, "it is first given here");
        return;
    }
    PUSH(loader->arena, builder->entries, (struct entry){pair[0], pair[1]});
}

/* `<<` brings in the entries that the map does not have itself. */
static void add_merged(struct loader *loader, struct map_builder *builder, const struct node *value)
{
    struct node_list maps = node_items(value);

    FOR_EACH (map, maps) {
        struct entry_list entries = node_entries(map);

        if (map->kind != NODE_MAP && map->kind != NODE_BROKEN)
            report(loader->diag, CHECK_BAD_VALUE, map->span, "'<<' takes a map or a list of maps");
        FOR_EACH (entry, entries)
            if (!find_key(builder, &entry->key))
                PUSH(loader->arena, builder->entries, *entry);
    }
}

static bool is_merge_key(const struct node *key)
{
    return key->plain && node_is(key, "<<");
}

/* Moves the merged entries, which were added last, to where their `<<` stood. */
static void restore_order(struct map_builder *builder, size_t place, size_t own_count)
{
    struct entry *entries = builder->entries.items;
    size_t merged = builder->entries.count - own_count;
    struct entry *moved = arena_copy(&builder->arena, entries + own_count, merged, sizeof *moved);

    memmove(entries + place + merged, entries + place, (own_count - place) * sizeof *entries);
    memcpy(entries + place, moved, merged * sizeof *entries);
}

static void build_map(struct loader *loader, size_t first, struct node *node)
{
    size_t count = (loader->stack_count - first) / 2;
    struct map_builder builder = {
        .entries = {NEW_ARRAY(loader->arena, struct entry, count), 0, count}};
    size_t merge_place = SIZE_MAX;

    for (size_t i = first; i < loader->stack_count; i += 2) {
        if (!is_merge_key(&loader->stack[i]))
            add_entry(loader, &builder, &loader->stack[i]);
        else if (merge_place == SIZE_MAX)
            merge_place = builder.entries.count;
    }
    if (merge_place != SIZE_MAX) {
        size_t own_count = builder.entries.count;

        for (size_t i = first; i < loader->stack_count; i += 2)
            if (is_merge_key(&loader->stack[i]))
                add_merged(loader, &builder, &loader->stack[i + 1]);
        restore_order(&builder, merge_place, own_count);
    }
    node->kind = NODE_MAP;
    node->entries = builder.entries.items;
    node->count = (uint32_t)builder.entries.count;
    arena_free(&builder.arena);
}

static bool read_node(struct loader *loader, int depth, bool in_flow, struct node *node);

static bool read_collection(struct loader *loader, int depth, bool in_flow, struct node *node)
{
    bool is_map = loader->event.type == YAML_MAPPING_START_EVENT;
    size_t first = loader->stack_count;

    for (;;) {
        struct node child;

        if (!advance(loader))
            return false;
        if (loader->event.type == (is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT))
            break;
        if (!read_node(loader, depth + 1, in_flow, &child))
            return false;
        push_child(loader, &child);
    }
    if (is_map) {
        build_map(loader, first, node);
    } else {
        node->kind = NODE_LIST;
        node->count = (uint32_t)(loader->stack_count - first);
        node->items = arena_copy(loader->arena, node->count ? &loader->stack[first] : NULL,
                                 node->count, sizeof *node);
    }
    loader->stack_count = first;
    return true;
}

static bool read_alias(struct loader *loader, int depth, struct node *node)
{
    const char *name = (const char *)loader->event.data.alias.anchor;
    const struct anchor *anchor = map_find_text(&loader->anchors, name);

    if (!anchor) {
        report(loader->diag, CHECK_YAML_TRAP, node->span,
               "'*%s' is a YAML alias, but no anchor '&%s' ends before it; "
               "put text that starts with '*' in quotes",
               name, name);
        return true;
    }
    *node = anchor->node;
    return within_limits(loader, anchor->weight, depth + anchor->height);
}

static void define_anchor(struct loader *loader, const char *name, struct anchor definition)
{
    struct anchor *fresh = NEW(&loader->scratch, struct anchor);
    struct anchor *earlier = map_add_text(&loader->scratch, &loader->anchors, name, fresh);

    *(earlier ? earlier : fresh) = definition;
}

static bool read_node(struct loader *loader, int depth, bool in_flow, struct node *node)
{
    const yaml_event_t *event = &loader->event;
    const yaml_char_t *anchor = NULL;
    const yaml_char_t *tag = NULL;

    *node = (struct node){.span = span_of_event(loader), .kind = NODE_BROKEN, .in_flow = in_flow};
    switch (event->type) {
    case YAML_ALIAS_EVENT:
        return read_alias(loader, depth, node);
    case YAML_SCALAR_EVENT:
        anchor = event->data.scalar.anchor;
        tag = event->data.scalar.tag;
        break;
    case YAML_SEQUENCE_START_EVENT:
        anchor = event->data.sequence_start.anchor;
        tag = event->data.sequence_start.tag;
        in_flow = event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        break;
    default:
        assert(event->type == YAML_MAPPING_START_EVENT);
        anchor = event->data.mapping_start.anchor;
        tag = event->data.mapping_start.tag;
        in_flow = event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
    }

    /* The event's strings do not outlive the children's events. */
    const char *name = anchor ? arena_strdup(&loader->scratch, (const char *)anchor) : NULL;
    bool tagged = tag != NULL;
    size_t weight = loader->weight;
    int deepest = loader->deepest;

    loader->deepest = depth;
    if (!within_limits(loader, 1, depth))
        return false;
    if (event->type == YAML_SCALAR_EVENT)
        read_scalar(loader, node);
    else if (!read_collection(loader, depth, in_flow, node))
        return false;
    if (tagged) {
        report(loader->diag, CHECK_YAML_TRAP, node->span,
               "'!' starts a YAML tag; write 'not' in an expression, or put the text in quotes");
        *node = (struct node){.span = node->span, .kind = NODE_BROKEN};
    }
    if (name)
        define_anchor(loader, name,
                      (struct anchor){*node, loader->weight - weight, loader->deepest - depth});
    if (deepest > loader->deepest)
        loader->deepest = deepest;
    return true;
}

/* Reads to the end of the stream, so that nothing after a later `---` goes unseen. */
static const struct node *read_stream(struct loader *loader)
{
    const struct node *root = NULL;

    if (!advance(loader))
        return NULL;
    while (advance(loader)) {
        struct node document;

        if (loader->event.type == YAML_STREAM_END_EVENT) {
            if (!root)
                report(loader->diag, CHECK_SYNTAX, span_at(loader->source, 0, 0, 0),
                       "the file is empty");
            return root;
        }
        if (!advance(loader) || !read_node(loader, 0, false, &document) || !advance(loader))
            break;
        if (node_is_empty(&document))
            continue;
        if (root) {
            report(loader->diag, CHECK_SYNTAX, document.span,
                   "a second document starts here; a file holds one, so remove the '---'");
            break;
        }
        root = arena_copy(loader->arena, &document, 1, sizeof document);
    }
    return NULL;
}

const struct node *load_yaml(struct arena *arena, struct diag *diag, const struct source *source)
{
    struct loader loader = {.arena = arena, .diag = diag, .source = source};

    if (!yaml_parser_initialize(&loader.parser))
        must_allocate(NULL);
    yaml_parser_set_input_string(&loader.parser, (const unsigned char *)source->text, source->size);

    const struct node *root = read_stream(&loader);

    yaml_event_delete(&loader.event);
    yaml_parser_delete(&loader.parser);
    arena_free(&loader.scratch);
    free(loader.stack);
    return root;
}
