/* What the folders around a model say about it: its map file, and its architecture's own events. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "import/importer.h"

/* arm64/freescale/imx93/sys is this far below its architecture. */
enum {
    DEEPEST_MODEL = 3
};

enum column {
    COLUMN_ID,
    COLUMN_PATH = 2,
    COLUMN_CORE_TYPE = 4,
    COLUMN_ROLE = 6,
    COLUMNS
};

/* Cuts the next value from a line. A spreadsheet may have put it in quotes. */
static char *next_value(char **line)
{
    char *value = *line + strspn(*line, " \t");
    bool quoted = *value == '"';
    char *end = value + quoted + strcspn(value + quoted, quoted ? "\"" : ",");
    char *comma = strchr(end, ',');

    *line = comma ? comma + 1 : end + strlen(end);
    while (end > value + quoted && strchr(" \t/", end[-1]))
        end--;
    *end = '\0';
    return value + quoted;
}

static void read_row(struct importer *importer, struct tree *tree, char *line, struct span span,
                     struct map *claims)
{
    struct arena *arena = importer->arena;
    const char *values[COLUMNS];
    uint64_t core_type = 0;

    for (size_t i = 0; i < COLUMNS; i++)
        values[i] = next_value(&line);
    if (matches("#*", values[COLUMN_ID]) || matches("Family-model", values[COLUMN_ID]))
        return;
    if (!*values[COLUMN_PATH]) {
        if (*values[COLUMN_ID])
            report(importer->diag, CHECK_IMPORT, span,
                   "this row is passed over; a row is an id, a version and a path, with commas "
                   "between");
        return;
    }

    struct map_row row = {
        .span = span, .name = last_part(values[COLUMN_PATH]), .role = values[COLUMN_ROLE]};
    expand_ids(arena, values[COLUMN_ID], &row);
    parse_numbers(values[COLUMN_CORE_TYPE], &core_type, 1);
    FOR_EACH (id, row.ids)
        id->core_type = core_type & 0xff;

    /* For perf the first row that matches wins. Intel has a row for each file of a model. */
    if (!is_json(row.name))
        row.ids = claim_ids(arena, claims, "", row.ids);
    PUSH(arena, tree->rows, row);
}

static void read_map_file(struct importer *importer, struct tree *tree, const char *path)
{
    const struct source *source = source_read(importer->arena, path);
    struct map claims = {0};
    const char *text;
    size_t size;

    if (!source) {
        report(importer->diag, CHECK_FILE, (struct span){0}, "cannot read %s: %s", path,
               strerror(errno));
        return;
    }
    if (!source_line(source, 1, &size))
        report(importer->diag, CHECK_SYNTAX, span_at(source, 0, 0, 0),
               "save the map file as UTF-8 text");
    for (uint32_t line = 1; (text = source_line(source, line, &size)); line++)
        read_row(importer, tree, arena_strndup(importer->arena, text, size),
                 span_at(source, line, 1, strcspn(text, ",\r\n")), &claims);
}

bool is_architecture(const char *name)
{
    static const char *const names[] = {"arm64", "nds32", "powerpc", "riscv", "s390", "x86"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static struct tree *tree_at(struct importer *importer, const char *path)
{
    struct tree *tree = map_find_text(&importer->trees, path);
    const char *map_file = arena_printf(importer->arena, "%s/mapfile.csv", path);
    bool has_map_file = access(map_file, F_OK) == 0;

    if (tree || !(has_map_file || is_architecture(last_part(path))))
        return tree;
    tree = NEW(importer->arena, struct tree);
    tree->path = path;
    tree->has_map_file = has_map_file;
    tree->vendor = is_architecture(last_part(path)) ? last_part(path) : NULL;
    map_add_text(importer->arena, &importer->trees, path, tree);
    if (has_map_file)
        read_map_file(importer, tree, map_file);
    return tree;
}

void find_trees(struct importer *importer, folder_list folders)
{
    FOR_EACH (each, folders) {
        struct folder *folder = *each;
        const char *path = folder->path;

        for (int up = 0; folder->files.count && !folder->tree && up <= DEEPEST_MODEL; up++) {
            folder->tree = tree_at(importer, path);
            path = folder_of(importer->arena, path);
        }
        if (folder->tree && strcmp(folder->tree->path, folder->path) != 0)
            folder->tree->has_models_below = true;
    }
}

static void read_standard_events(struct importer *importer, struct tree *tree, const char *path)
{
    struct node_list records = node_items(load_json(importer->arena, importer->diag, path));

    FOR_EACH (record, records) {
        const char *name = json_text(node_get(record, "EventName"));

        if (name || (name = json_text(node_get(record, "MetricName"))))
            map_add_text(importer->arena, &tree->standard_events, lower_case(importer->arena, name),
                         record);
    }
}

const struct node *standard_event(struct importer *importer, struct tree *tree, const char *name)
{
    if (!tree || !name)
        return NULL;
    if (!tree->has_read_standard_events) {
        string_list paths = list_folder(importer, tree->path);

        FOR_EACH (path, paths)
            if (is_json(*path))
                read_standard_events(importer, tree, *path);
        tree->has_read_standard_events = true;
    }
    return map_find_text(&tree->standard_events, lower_case(importer->arena, name));
}
