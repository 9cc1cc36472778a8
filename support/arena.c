#include "support/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef __has_feature
#define __has_feature(feature) 0 /* NOLINT: gcc lacks clang's macro */
#endif

/* Under AddressSanitizer each object gets a block of its own, so that overruns are seen. */
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
enum {
    BLOCK_BYTES = 0
};
#else
enum {
    BLOCK_BYTES = 64 << 10
};
#endif

struct arena_block {
    struct arena_block *next;
    uint64_t memory[];
};

void *must_allocate(void *memory)
{
    if (!memory) {
        fputs("evc: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

static char *add_block(struct arena *arena, size_t bytes)
{
    struct arena_block *block = must_allocate(calloc(1, sizeof *block + bytes));

    block->next = arena->blocks;
    arena->blocks = block;
    return (char *)block->memory;
}

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    size_t bytes;

    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2)
        return must_allocate(NULL);
    if (bytes + 1 > BLOCK_BYTES / 4)
        return add_block(arena, bytes);

    bytes = (bytes + sizeof(uint64_t) - 1) & ~(sizeof(uint64_t) - 1);
    if (bytes >= arena->left) {
        arena->next = add_block(arena, BLOCK_BYTES);
        arena->left = BLOCK_BYTES;
    }
    arena->next += bytes;
    arena->left -= bytes;
    return arena->next - bytes;
}

void *arena_copy(struct arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = arena_alloc(arena, count, size);

    return count ? memcpy(copy, items, count * size) : copy;
}

char *arena_strndup(struct arena *arena, const char *text, size_t length)
{
    return memcpy(arena_alloc(arena, length + 1, 1), text, length);
}

char *arena_strdup(struct arena *arena, const char *text)
{
    return arena_strndup(arena, text, strlen(text));
}

char *arena_vprintf(struct arena *arena, const char *format, va_list args)
{
    char *text;

    if (vasprintf(&text, format, args) < 0)
        return must_allocate(NULL);
    char *copy = arena_strdup(arena, text);
    free(text);
    return copy;
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    char *text = arena_vprintf(arena, format, args);
    va_end(args);
    return text;
}

void arena_free(struct arena *arena)
{
    while (arena->blocks) {
        struct arena_block *block = arena->blocks;

        arena->blocks = block->next;
        free(block);
    }
    *arena = (struct arena){0};
}

void *vec_grow(struct arena *arena, void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    *capacity = count ? 2 * count : 4;
    void *grown = arena_alloc(arena, *capacity, size);
    return count ? memcpy(grown, items, count * size) : grown;
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void sort_strings(string_list strings)
{
    if (strings.count)
        qsort(strings.items, strings.count, sizeof *strings.items, by_text);
}
