#include "support/map.h"

#include <stdint.h>
#include <string.h>

/* Eight bytes at a time, where uthash's own function takes one. No output depends on it. */
static unsigned hash_bytes(const char *bytes, size_t size)
{
    const uint64_t factor = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = size;
    uint64_t piece = 0;

    for (; size >= sizeof piece; bytes += sizeof piece, size -= sizeof piece) {
        memcpy(&piece, bytes, sizeof piece);
        hash = (hash ^ hash >> 29 ^ piece) * factor;
    }
    while (size)
        piece = piece << 8 | (unsigned char)bytes[--size];
    hash = (hash ^ hash >> 29 ^ piece) * factor;
    return (unsigned)((hash ^ hash >> 32) * factor >> 32);
}

#define HASH_FUNCTION(key, size, hash) ((hash) = hash_bytes((const char *)(key), size))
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
