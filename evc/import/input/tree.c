/* Finds the folder above a model that holds its map file. */
#include <string.h>

#include "import/input/input.h"

/* arm64/freescale/imx93/sys is this far below its architecture. */
enum {
    DEEPEST_MODEL = 3
};

static const char *map_file_in(struct reading *reading, const char *path)
{
    string_list entries = list_folder(reading, path, false);

    FOR_EACH (entry, entries)
        if (matches("mapfile.csv", last_part(*entry)))
            return *entry;
    return NULL;
}

static struct tree *tree_at(struct reading *reading, const char *path)
{
    struct tree *tree = map_find_text(&reading->trees, path);

    if (!tree) {
        tree = NEW(reading->arena, struct tree);
        tree->path = path;
        tree->map_file = map_file_in(reading, path);
        if (matches_any(node_get(reading->catalog->root, "architectures"), last_part(path)))
            tree->vendor = lower_case(reading->arena, last_part(path));
        map_add_text(reading->arena, &reading->trees, path, tree);
        if (tree->map_file)
            read_map_file(reading, tree);
    }
    return tree->map_file || tree->vendor ? tree : NULL;
}

void find_trees(struct reading *reading, folder_list folders)
{
    FOR_EACH (each, folders) {
        struct folder *folder = *each;
        const char *path = folder->path;

        for (int up = 0; folder->files.count && !folder->tree && up <= DEEPEST_MODEL; up++) {
            folder->tree = tree_at(reading, path);
            path = folder_of(reading->arena, path);
        }
        if (folder->tree && strcmp(folder->tree->path, folder->path) != 0)
            folder->tree->has_models_below = true;
    }
}

const struct map_row *next_row(const struct input *input, const struct map_row *row)
{
    const struct tree *tree = input->folder->tree;

    if (!tree || !tree->rows.count)
        return NULL;
    for (row = row ? row + 1 : tree->rows.items; row < tree->rows.items + tree->rows.count; row++)
        if (strcasecmp(row->name, input->origin.name) == 0)
            return row;
    return NULL;
}
