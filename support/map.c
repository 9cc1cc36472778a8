#include "support/map.h"

#include <string.h>

#define uthash_malloc(size) arena_alloc(arena, 1, size)
#define uthash_free(memory, size) ((void)0)
#include <uthash.h>

struct map_entry {
    const void *value;
    UT_hash_handle hh;
};

static void *find_hashed(const struct map *map, const void *key, size_t size, unsigned *hash)
{
    struct map_entry *entry;

    HASH_VALUE(key, size, *hash);
    HASH_FIND_BYHASHVALUE(hh, map->entries, key, size, *hash, entry);
    return entry ? (void *)entry->value : NULL;
}

void *map_find(const struct map *map, const void *key, size_t size)
{
    unsigned hash;

    return find_hashed(map, key, size, &hash);
}

void *map_add(struct arena *arena, struct map *map, const void *key, size_t size, const void *value)
{
    unsigned hash;
    void *earlier = find_hashed(map, key, size, &hash);

    if (!earlier) {
        struct map_entry *entry = NEW(arena, struct map_entry);

        entry->value = value;
        HASH_ADD_KEYPTR_BYHASHVALUE(hh, map->entries, key, size, hash, entry);
    }
    return earlier;
}

void *map_find_text(const struct map *map, const char *key)
{
    return map_find(map, key, strlen(key));
}

void *map_add_text(struct arena *arena, struct map *map, const char *key, const void *value)
{
    return map_add(arena, map, key, strlen(key), value);
}
