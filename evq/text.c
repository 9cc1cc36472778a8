#include "text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/utf8.h"

size_t text_width(const char *text, size_t size)
{
    size_t width = 0;

    for (size_t at = 0; at < size && text[at]; width++) {
        size_t step = character_size(text + at);

        at += step ? step : 1;
    }
    return width;
}

static bool takes_colour(FILE *stream)
{
    const char *plain = getenv("NO_COLOR");

    return !(plain && *plain) && isatty(fileno(stream));
}

static bool is_control(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;

    return bytes[0] < ' ' || bytes[0] == 0x7f || (bytes[0] == 0xc2 && bytes[1] < 0xa0);
}

void put_text(FILE *stream, const char *style, const char *text)
{
    bool styled = *style && takes_colour(stream);

    if (styled)
        fputs(style, stream);
    while (*text) {
        size_t size = character_size(text);

        if (!size)
            putc('?', stream);
        else if (is_control(text))
            putc(' ', stream);
        else
            fwrite(text, 1, size, stream);
        text += size ? size : 1;
    }
    if (styled)
        fputs("\033[m", stream);
}

void put_line(FILE *stream, const char *text)
{
    put_text(stream, STYLE_PLAIN, text);
    putc('\n', stream);
}

const char *hex(struct arena *arena, uint64_t value)
{
    return arena_printf(arena, "0x%" PRIx64, value);
}

const char *number(struct arena *arena, uint64_t value)
{
    return value < 10 ? arena_printf(arena, "%" PRIu64, value) : hex(arena, value);
}

const char *join(struct arena *arena, string_list items, const char *separator, const char *last)
{
    size_t size = strlen(last) + 1;

    FOR_EACH (item, items)
        size += strlen(*item) + strlen(separator);

    char *text = arena_alloc(arena, size, 1);
    char *end = text;

    for (size_t i = 0; i < items.count; i++) {
        if (i)
            end = stpcpy(end, i + 1 == items.count ? last : separator);
        end = stpcpy(end, items.items[i]);
    }
    return text;
}

void add_once(struct arena *arena, string_list *list, const char *item)
{
    FOR_EACH (known, *list)
        if (!strcmp(*known, item))
            return;
    if (*item)
        PUSH(arena, *list, item);
}

void add_words(struct arena *arena, string_list *list, const char *text)
{
    for (char *rest = arena_strdup(arena, text); rest;)
        add_once(arena, list, strsep(&rest, ", "));
}

static size_t cell_width(const char *cell)
{
    return cell ? text_width(cell, SIZE_MAX) : 0;
}

static size_t used_cells(const struct row *row)
{
    size_t count = TABLE_COLUMNS;

    while (count && !(row->cells[count - 1] && *row->cells[count - 1]))
        count--;
    return count;
}

static void put_row(FILE *stream, int indent, const struct row *row, const size_t *widths)
{
    size_t count = used_cells(row);

    fprintf(stream, "%*s", count ? indent : 0, "");
    for (size_t i = 0; i < count; i++) {
        const char *cell = row->cells[i] ? row->cells[i] : "";

        put_text(stream, i == 0 && *cell && *cell != ' ' ? STYLE_NAME : STYLE_PLAIN, cell);
        if (i + 1 < count && widths[i])
            fprintf(stream, "%*s", (int)(widths[i] - cell_width(cell)) + 2, "");
    }
    putc('\n', stream);
}

void put_table(FILE *stream, int indent, table rows)
{
    size_t widths[TABLE_COLUMNS] = {0};

    /* Nothing follows a row's last cell, so a long one widens no column. */
    FOR_EACH (row, rows)
        for (size_t i = 0; i + 1 < used_cells(row); i++)
            if (cell_width(row->cells[i]) > widths[i])
                widths[i] = cell_width(row->cells[i]);
    FOR_EACH (row, rows)
        put_row(stream, indent, row, widths);
}
