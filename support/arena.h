/* Memory that is freed all at once, and arrays that grow in it. */
#ifndef EVC_SUPPORT_ARENA_H
#define EVC_SUPPORT_ARENA_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Starts zeroed. Running out of memory ends the program, so callers do not check. */
struct arena {
    struct arena_block *blocks;
    char *next;
    size_t left;
};

/* Zeroed, and aligned for any of our types. */
void *arena_alloc(struct arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void *arena_copy(struct arena *arena, const void *items, size_t count, size_t size);
char *arena_strndup(struct arena *arena, const char *text, size_t length);
char *arena_strdup(struct arena *arena, const char *text);
char *arena_printf(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vprintf(struct arena *arena, const char *format, va_list args) PRINTF_LIKE(2, 0);
void arena_free(struct arena *arena);

/* Passes on the result of a library's allocation, or ends the program if that failed. */
void *must_allocate(void *memory) __attribute__((returns_nonnull));

#define NEW(arena, type) ((type *)arena_alloc(arena, 1, sizeof(type)))
#define NEW_ARRAY(arena, type, count) ((type *)arena_alloc(arena, count, sizeof(type)))

/* A growing array. It starts zeroed, and PUSH may move its items. */
#define VEC(type)        \
    struct {             \
        type *items;     \
        size_t count;    \
        size_t capacity; \
    }

#define PUSH(arena, vec, ...)                                                 \
    ((vec).items = vec_grow(arena, (vec).items, (vec).count, &(vec).capacity, \
                            sizeof(__typeof__(*(vec).items))),                \
     (vec).items[(vec).count] = (__VA_ARGS__), (void)(vec).count++)

/* Runs with `item` pointing at each of `vec.items` in turn. */
#define FOR_EACH(item, vec)                                                                      \
    for (__typeof__(&*(vec).items) item = (vec).items; item && item < (vec).items + (vec).count; \
         item++)

void *vec_grow(struct arena *arena, void *items, size_t count, size_t *capacity, size_t size)
    __attribute__((returns_nonnull));

typedef VEC(const char *) string_list;

void sort_strings(string_list strings);

#endif
