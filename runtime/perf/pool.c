#include "perf/pool.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_UNITS = 256
};

struct evc_block {
    struct evc_block *next;
    size_t free_units;
    max_align_t units[];
};

void *evc_allocate(struct evc_pool *pool, size_t count, size_t size)
{
    size_t units = (count * size + sizeof(max_align_t) - 1) / sizeof(max_align_t);
    struct evc_block *block = pool->blocks;

    if (!block || block->free_units < units) {
        size_t room = units > BLOCK_UNITS ? units : BLOCK_UNITS;

        block = malloc(sizeof *block + room * sizeof(max_align_t));
        if (!block) {
            pool->exhausted = true;
            return NULL;
        }
        block->next = pool->blocks;
        block->free_units = room;
        pool->blocks = block;
    }
    block->free_units -= units;
    return memset(block->units + block->free_units, 0, count * size);
}

const char *evc_keep(struct evc_pool *pool, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, args) + 1;
    va_end(args);

    char *text = evc_allocate(pool, size, 1);
    if (!text)
        return "";
    va_start(args, format);
    vsnprintf(text, size, format, args);
    va_end(args);
    return text;
}

const char *evc_keep_bytes(struct evc_pool *pool, const char *start, size_t length)
{
    char *text = evc_allocate(pool, length + 1, 1);

    return text ? memcpy(text, start, length) : "";
}

void evc_free_pool(struct evc_pool pool)
{
    while (pool.blocks) {
        struct evc_block *block = pool.blocks;

        pool.blocks = block->next;
        free(block);
    }
}

int evc_refuse_memory(struct evc_error *error)
{
    return evc_refuse(error, EVC_LIMIT, "there is not enough memory");
}
