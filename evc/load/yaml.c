/* Builds a tree from libyaml's events. No other file sees libyaml. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "io/input_limits.h"
#include "load/pairs.h"

struct anchor {
    struct node node;
    struct bulk bulk;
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
    size_t anchor_count;
    struct bulk *total;
    int deepest;

    /* Looking behind each scalar is slow, so it is done only on the lines that may have these. */
    const char *odd_comment; /* The next, or NULL */
    size_t odd_line;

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
        strstr(parser->problem, "entries are not allowed") ||
        (parser->context &&
         (strstr(parser->context, "an alias") || strstr(parser->context, "an anchor") ||
          strstr(parser->context, "a tag") || strstr(parser->context, "block scalar"))))
        return "; put text that starts with this character in quotes";
    if (strstr(parser->problem, "invalid Unicode"))
        return "; write the character itself, or as \\U and eight digits";
    if (strstr(parser->problem, "expected key") || strstr(parser->problem, "expected '-'"))
        return "; check the indentation, and put nothing after a closing quote or bracket";
    if (strstr(parser->problem, "expected ':'"))
        return "; write 'key: value', with a space after the colon";
    if (parser->context && strstr(parser->context, "quoted scalar") &&
        strstr(parser->problem, "unexpected"))
        return "; close the quote";
    if (strstr(parser->problem, "escape") || strstr(parser->problem, "hexdecimal"))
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

    /* These are noticed only further on, where nothing is wrong. */
    bool noticed_late = strstr(parser->problem, "expected ':'") ||
                        strstr(parser->problem, "unexpected end of stream");
    yaml_mark_t mark = noticed_late ? parser->context_mark : parser->problem_mark;
    struct span span = span_of_mark(loader, mark, 1);

    report(loader->diag, CHECK_SYNTAX, span, "%s%s", parser->problem, likely_cause(parser, span));
    if (parser->context && parser->context_mark.index != mark.index)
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

static bool within_limits(struct loader *loader, struct bulk more, int depth)
{
    if (depth > loader->deepest)
        loader->deepest = depth;
    if (depth > LIMIT_NESTING)
        report(loader->diag, CHECK_LIMIT, span_of_event(loader),
               "lists and maps nest more than %d deep", LIMIT_NESTING);
    return depth <= LIMIT_NESTING && !diag_is_full(loader->diag) &&
           add_bulk(loader->diag, loader->total, more, span_of_event(loader));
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

/* As in "port #0" and "the # of loads". */
static bool is_odd_comment(const char *hash)
{
    return *hash == '#' && (!strchr(" \t\r\n#", hash[1]) || strncmp(hash, "# of ", 5) == 0);
}

static void find_odd_comment(struct loader *loader, const char *at)
{
    const char *text = loader->source->text;

    while ((at = strchr(at, '#')) &&
           !(at > text && (at[-1] == ' ' || at[-1] == '\t') && is_odd_comment(at)))
        at++;
    loader->odd_comment = at;
    loader->odd_line = at ? span_at_byte(loader->source, (size_t)(at - text)).line : SIZE_MAX;
}

static bool ends_at_odd_comment(struct loader *loader)
{
    struct span end = span_of_mark(loader, loader->event.end_mark, 1);

    while (loader->odd_line < end.line)
        find_odd_comment(loader, loader->odd_comment + 1);

    const char *rest = loader->odd_line == end.line ? span_text(end) : NULL;
    return rest && is_odd_comment(rest + strspn(rest, " \t"));
}

static void read_scalar(struct loader *loader, struct node *node)
{
    const char *text = (const char *)loader->event.data.scalar.value;
    size_t length = loader->event.data.scalar.length;
    yaml_scalar_style_t style = loader->event.data.scalar.style;

    if (length > LIMIT_STRING_BYTES) {
        report(loader->diag, CHECK_LIMIT, node->span, "this text is longer than %d bytes",
               LIMIT_STRING_BYTES);
    } else if (strlen(text) < length) {
        report(loader->diag, CHECK_BAD_VALUE, node->span, "text cannot hold a NUL character");
    } else {
        /* YAML ends text in block style with a line break that its author does not mean. */
        if ((style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE) && length &&
            text[length - 1] == '\n')
            length--;
        node->kind = NODE_TEXT;
        node->plain = style == YAML_PLAIN_SCALAR_STYLE;
        node->cut = node->plain && ends_at_odd_comment(loader);
        node->count = (uint32_t)length;
        node->text = arena_strndup(loader->arena, text, length);
    }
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
        if (loader->stack_count - first == (size_t)LIMIT_NAMES << is_map) {
            report(loader->diag, CHECK_LIMIT, span_of_event(loader),
                   "a list or map has at most %d entries", LIMIT_NAMES);
            return false;
        }
        if (!read_node(loader, depth + 1, in_flow, &child))
            return false;
        push_child(loader, &child);
    }

    size_t count = loader->stack_count - first;
    struct node_list children = {count ? &loader->stack[first] : NULL, count};
    if (is_map) {
        build_map(loader->arena, loader->diag, children, node);
    } else {
        node->kind = NODE_LIST;
        node->count = (uint32_t)count;
        node->items = arena_copy(loader->arena, children.items, count, sizeof *node);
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
    return within_limits(loader, anchor->bulk, depth + anchor->height);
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

    if (anchor && ++loader->anchor_count > LIMIT_NAMES) {
        report(loader->diag, CHECK_LIMIT, node->span, "a file has at most %d anchors", LIMIT_NAMES);
        return false;
    }

    /* The event's strings do not outlive the children's events. */
    const char *name = anchor ? arena_strdup(&loader->scratch, (const char *)anchor) : NULL;
    bool tagged = tag != NULL;
    struct bulk own = {1, event->type == YAML_SCALAR_EVENT ? event->data.scalar.length : 0};
    struct bulk before = *loader->total;
    int deepest = loader->deepest;

    loader->deepest = depth;
    if (!within_limits(loader, own, depth))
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
                      (struct anchor){*node,
                                      {loader->total->nodes - before.nodes,
                                       loader->total->bytes - before.bytes},
                                      loader->deepest - depth});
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

/* libyaml compares each %TAG directive with all before it, and only then gives its first event. */
static bool check_directives(struct diag *diag, const struct source *source)
{
    for (const char *at = source->text; (at = strstr(at, "%TAG")); at++) {
        if (at - source->text > 3 && !ends_line(at - 1) && !ends_line(at - 2) && !ends_line(at - 3))
            continue;

        struct span span = span_at_byte(source, (size_t)(at - source->text));
        if (span.column == 1) {
            report(diag, CHECK_YAML_TRAP, span, "evc takes no YAML tags; remove the %%TAG line");
            return false;
        }
    }
    return true;
}

const struct node *load_yaml(struct arena *arena, struct diag *diag, const struct source *source)
{
    return load_yaml_part(arena, diag, source, &(struct bulk){0});
}

const struct node *load_yaml_part(struct arena *arena, struct diag *diag,
                                  const struct source *source, struct bulk *total)
{
    struct loader loader = {.arena = arena, .diag = diag, .source = source, .total = total};

    if (!check_directives(diag, source))
        return NULL;
    find_odd_comment(&loader, source->text);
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
