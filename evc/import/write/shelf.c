/* Keeps files parsed, since each list is compiled several times and neighbours share much. */
#include <string.h>

#include "import/write/writer.h"
#include "load/run.h"

enum {
    SHELF_BYTES = 2 << 20 /* Of text. Its trees take about four times as much */
};

const struct source *shelved(struct shelf *shelf, const char *path, const char *text, size_t size)
{
    struct arena *arena = &shelf->arena;
    struct source **place = map_find_text(&shelf->by_path, path);

    if (place && (*place)->size == size && memcmp((*place)->text, text, size) == 0)
        return *place;

    struct source *source =
        source_of_text(arena, arena_strdup(arena, path), arena_strndup(arena, text, size), size);

    source->parsed =
        arena_copy(arena, &(struct parsed){source, .arena = arena}, 1, sizeof(struct parsed));
    if (!place)
        map_add_text(arena, &shelf->by_path, source->path, place = NEW(arena, struct source *));
    shelf->bytes += size;
    return *place = source;
}

void tidy_shelf(struct shelf *shelf)
{
    if (shelf->bytes > SHELF_BYTES) {
        arena_free(&shelf->arena);
        *shelf = (struct shelf){0};
    }
}
