/* Memory that is freed all at once. */
#ifndef EVC_POOL_H
#define EVC_POOL_H

#include "base/base.h"

/* It starts as all zeros. */
struct evc_pool {
    struct evc_block *blocks;
    bool exhausted; /* Some request has failed */
};

/* Zeroed, or NULL. */
void *evc_allocate(struct evc_pool *pool, size_t count, size_t size);

/* An empty text if there is no room, so that callers may test `exhausted` once, at the end. */
const char *evc_keep(struct evc_pool *pool, const char *format, ...) EVC_FORMAT(2);
const char *evc_keep_bytes(struct evc_pool *pool, const char *start, size_t length);

void evc_free_pool(struct evc_pool pool);
int evc_refuse_memory(struct evc_error *error);

#endif
