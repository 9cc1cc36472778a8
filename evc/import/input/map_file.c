/* mapfile.csv, which gives the ids of each folder of perf's or file of Intel's. */
#include <errno.h>
#include <string.h>

#include "import/input/input.h"

enum column {
    COLUMN_ID,
    COLUMN_VERSION,
    COLUMN_PATH,
    COLUMN_EVENT_TYPE,
    COLUMN_CORE_TYPE,
    COLUMN_NATIVE_MODEL,
    COLUMN_ROLE,
    COLUMNS
};

/* In the order that they have where no header says. */
static const char *const headings[COLUMNS] = {
    "family?model", "version",         "file*name",      "event*type",
    "core*type",    "native*model*id", "core*role*name",
};

struct table {
    struct reading *reading;
    struct tree *tree;
    size_t position[COLUMNS];
    struct map claims;
};

/* Cuts the next value from a line. A spreadsheet may have put it in quotes. */
static char *next_value(char **line, const char *separator)
{
    char *value = *line + strspn(*line, " ");
    bool quoted = *value == '"';
    char *end = value + quoted + strcspn(value + quoted, quoted ? "\"" : separator);
    char *next = strpbrk(end, separator);

    *line = next ? next + 1 : end + strlen(end);
    value += quoted + strspn(value + quoted, quoted ? " " : "");
    while (end > value && strchr(" \t/\\", end[-1]))
        end--;
    *end = '\0';
    return value;
}

/* A spreadsheet may have saved it with semicolons or tabs. */
static string_list split_line(struct arena *arena, char *line)
{
    const char *separator = strchr(line, ';') ? ";" : strchr(line, ',') ? "," : "\t";
    string_list values = {0};

    while (*line)
        PUSH(arena, values, next_value(&line, separator));
    return values;
}

static size_t position_of(string_list values, enum column column)
{
    for (size_t i = 0; i < values.count; i++)
        if (matches(headings[column], values.items[i]))
            return i;
    return SIZE_MAX;
}

static bool read_header(struct table *table, string_list values, struct span span)
{
    if (position_of(values, COLUMN_ID) == SIZE_MAX && position_of(values, COLUMN_PATH) == SIZE_MAX)
        return false;
    for (enum column column = 0; column < COLUMNS; column++)
        table->position[column] = position_of(values, column);
    if (table->position[COLUMN_ID] == SIZE_MAX || table->position[COLUMN_PATH] == SIZE_MAX)
        report(table->reading->diag, CHECK_SYNTAX, span,
               "the header of a map file names the columns Family-model and Filename");
    return true;
}

static void add_detail(struct table *table, struct map_row *row, size_t index, const char *key,
                       const char *text)
{
    uint64_t value;

    if (!*text)
        return;
    if (!parse_numbers(text, &value, 1)) {
        report(table->reading->diag, CHECK_IMPORT, row->span,
               "this row gives no ids, since its %s '%.40s' is no number", key, text);
        row->ids.count = 0;
    }
    FOR_EACH (id, row->ids)
        id->details[index] = (struct id_part){key, value};
}

static void read_row(struct table *table, string_list values, struct span span)
{
    struct arena *arena = table->reading->arena;
    const char *value[COLUMNS];

    for (enum column column = 0; column < COLUMNS; column++)
        value[column] =
            table->position[column] < values.count ? values.items[table->position[column]] : "";
    if (!*value[COLUMN_PATH]) {
        if (*value[COLUMN_ID])
            report(table->reading->diag, CHECK_IMPORT, span,
                   "this row is passed over; a row is an id, a version and a path, with commas "
                   "between");
        return;
    }

    const char *backslash = strrchr(value[COLUMN_PATH], '\\');
    struct map_row row = {span, last_part(backslash ? backslash + 1 : value[COLUMN_PATH]),
                          .version = value[COLUMN_VERSION], .role = value[COLUMN_ROLE]};
    expand_ids(table->reading, value[COLUMN_ID], &row);
    add_detail(table, &row, 0, "core_type", value[COLUMN_CORE_TYPE]);
    add_detail(table, &row, 1, "native_model", value[COLUMN_NATIVE_MODEL]);

    /* Among folders the first row that matches wins. A model's files each have a row. */
    if (!is_json(row.name))
        row.ids = claim_ids(arena, &table->claims, "", row.ids);
    PUSH(arena, table->tree->rows, row);
}

void read_map_file(struct reading *reading, struct tree *tree)
{
    const struct source *source = source_read(reading->arena, tree->map_file);
    struct table table = {reading, .tree = tree};
    const char *text;
    size_t size;

    if (!source) {
        report(reading->diag, CHECK_FILE, (struct span){0}, "cannot read %s: %s", tree->map_file,
               strerror(errno));
        return;
    }
    if (strlen(source->text) < source->size)
        report(reading->diag, CHECK_SYNTAX, span_at(source, 0, 0, 0),
               "this has a NUL in it; save the map file as UTF-8 text");
    for (enum column column = 0; column < COLUMNS; column++)
        table.position[column] = column;
    for (uint32_t line = 1; (text = source_line(source, line, &size)); line++) {
        string_list values = split_line(reading->arena, arena_strndup(reading->arena, text, size));
        struct span span = span_at(source, line, 1, size);

        if (values.count && *values.items[0] != '#' && !read_header(&table, values, span))
            read_row(&table, values, span);
    }
}
