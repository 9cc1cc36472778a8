/* A hash map from bytes to pointers, in an arena. It starts zeroed. */
#ifndef EVC_SUPPORT_MAP_H
#define EVC_SUPPORT_MAP_H

#include "support/arena.h"

struct map {
    struct map_entry *entries;
};

/* Returns the key's value, or NULL. */
void *map_find(const struct map *map, const void *key, size_t size);

/*
 * Adds a value unless the key has one. Returns that earlier value, or NULL.
 * The key is not copied, so it must last as long as the map.
 */
void *map_add(struct arena *arena, struct map *map, const void *key, size_t size,
              const void *value);

void *map_find_text(const struct map *map, const char *key);
void *map_add_text(struct arena *arena, struct map *map, const char *key, const void *value);

#endif
