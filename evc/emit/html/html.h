/* The data of the page. page/database.js reads it. */
#ifndef EVC_EMIT_HTML_HTML_H
#define EVC_EMIT_HTML_HTML_H

#include "model/model.h"
#include "support/buffer.h"
#include "support/json.h"
#include "support/map.h"

/* pool.c: a list in which each JSON value stands once, as PMUs have most of theirs in common */

struct pool {
    FILE *out;
    struct arena *arena;
    struct map places; /* From a value's text */
    size_t count;
};

/* A value that is being written to `json`. */
struct draft {
    struct buffer buffer;
    struct json json;
};

/* What writes one PMU. */
struct sheet {
    struct pool *pool;
    struct arena *arena;
    const struct pmu *pmu;
    bool with_descriptions;
};

/* Place 0 holds null. */
void open_pool(struct pool *pool, FILE *out, struct arena *arena);
void close_pool(const struct pool *pool);

/* Opens a list or an object. */
struct json *open_draft(struct draft *draft, char bracket);

/* These return the value's place in the pool. A text may be NULL. */
size_t share_draft(const struct sheet *sheet, struct draft *draft, char bracket);
size_t share_text(const struct sheet *sheet, const char *text);

/* These each write a list under `key`, or return the place of one. */

/* rows.c */
void put_event_rows(const struct sheet *sheet, struct json *json, const char *key);
void put_alias_rows(const struct sheet *sheet, struct json *json, const char *key);

/* claims.c: the sets of shared fields, any one of which lets an event count */
size_t share_claims(const struct sheet *sheet, const struct evc_event *event);

/* guards.c: the conditions of the checker, as they were lowered */
size_t share_guards(const struct sheet *sheet);

/* processors.c */

typedef VEC(struct unit_ids) unit_list;

/* Keeps what is needed of a PMU in `arena`. */
void note_unit(struct arena *arena, unit_list *units, const struct pmu *pmu);

/* For each processor, the positions of its PMUs. */
void put_processors(struct arena *arena, struct json *json, const char *key, unit_list units);

#endif
