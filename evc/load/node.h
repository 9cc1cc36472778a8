/* A YAML document as a tree whose every node knows its place. Trees never change once built. */
#ifndef EVC_LOAD_NODE_H
#define EVC_LOAD_NODE_H

#include "io/diag.h"

enum node_kind {
    NODE_TEXT,
    NODE_LIST,
    NODE_MAP,
    NODE_BROKEN /* Reported already: pass over it in silence */
};

struct node {
    struct span span;
    uint8_t kind;
    bool plain;       /* Text without quotes */
    bool in_flow : 1; /* Inside { } or [ ] */
    bool cut : 1;     /* Plain text that ends at a '#' which does not look like a comment's */
    bool flawed;      /* A map that has lost an entry to a fault, which is reported already */
    uint32_t count;   /* Bytes, items or entries */
    union {
        const char *text; /* UTF-8 without a NUL */
        const struct node *items;
        const struct entry *entries;
    };
};

/* The keys of one map are distinct text. */
struct entry {
    struct node key;
    struct node value;
};

struct node_list {
    const struct node *items;
    size_t count;
};

struct entry_list {
    const struct entry *items;
    size_t count;
};

/* How much input there is, against LIMIT_NODES and LIMIT_TEXT_BYTES. */
struct bulk {
    size_t nodes;
    size_t bytes;
};

struct bulk node_bulk(const struct node *node);

/* Adds to a total. Returns false if that is past a limit, and reports the first time that it is. */
bool add_bulk(struct diag *diag, struct bulk *total, struct bulk more, struct span span);

/*
 * Reads YAML or JSON, with aliases and `<<` expanded. Returns NULL if there is no tree to be had.
 * Lesser faults are reported too, and leave broken nodes.
 */
const struct node *load_yaml(struct arena *arena, struct diag *diag, const struct source *source);

/* The same for one of several files that share the limits. */
const struct node *load_yaml_part(struct arena *arena, struct diag *diag,
                                  const struct source *source, struct bulk *total);

/* Text that no file holds, though it stands for something at `span`. */
struct node text_node(const char *text, struct span span);

/* These take NULL, and nodes of any kind. */
const struct node *node_get(const struct node *map, const char *key);
struct entry_list node_entries(const struct node *map);
struct node_list node_items(const struct node *list); /* Anything else is a list of one */
bool node_is(const struct node *node, const char *text);
bool node_is_null(const struct node *node);
bool node_is_empty(const struct node *node);

/* The place of some bytes of a node's text, which may be quoted or folded over lines. */
struct span node_span_within(const struct node *node, size_t offset, size_t length);

#endif
