/* The only ways in which a description's text gets into C: as a string, a comment or a name. */
#ifndef EVC_EMIT_C_TEXT_H
#define EVC_EMIT_C_TEXT_H

#include <stdint.h>
#include <stdio.h>

#include "support/buffer.h"
#include "support/map.h"

/* ISO C promises no longer literal. */
enum {
    LONGEST_LITERAL = 4095
};

enum {
    LINE_WIDTH = 100
};

/* These two print what there is one of for each event, in a fraction of fprintf()'s time. */
void put_number(FILE *out, uint64_t value, bool hex);
void put_pieces(FILE *out, const char *const *pieces);

#define PUT(out, ...) put_pieces(out, (const char *const[]){__VA_ARGS__, NULL})

/* An initializer for an array of char. */
void put_string(FILE *out, const char *text);

/* Text that is safe inside a comment, on one line. */
const char *comment_text(struct arena *arena, const char *text);

/* The same for the last part of a path. */
const char *name_in_comment(struct arena *arena, const char *path);

/* A whole comment on lines of its own. `opening` is its first two or three characters. */
void put_comment(struct arena *arena, FILE *out, int indent, const char *opening, const char *text);

/* Hands out identifiers that differ from each other, and from all that C or our headers use. */
struct namer {
    struct arena *arena;
    struct map taken;
};

const char *unique_name(struct namer *namer, const char *wish);
void reserve_name(struct namer *namer, const char *name);

/* A number in hex, with the type that its size needs. */
const char *hex_literal(struct arena *arena, uint64_t value);

#endif
