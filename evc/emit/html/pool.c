/* Writes each distinct value once, and refers to it by its place. */
#include "emit/html/html.h"

void open_pool(struct pool *pool, FILE *out, struct arena *arena)
{
    *pool = (struct pool){.out = out, .arena = arena, .count = 1};
    fputs("[null", out);
}

void close_pool(const struct pool *pool)
{
    fputs("]\n", pool->out);
}

static struct json *open_value(struct draft *draft)
{
    draft->json = (struct json){open_buffer(&draft->buffer), .in_html = true, .compact = true};
    return &draft->json;
}

static size_t share_value(const struct sheet *sheet, struct draft *draft)
{
    struct pool *pool = sheet->pool;
    const char *text = close_buffer(&draft->buffer, sheet->arena);
    const size_t *place = map_find_text(&pool->places, text);

    if (place)
        return *place;
    map_add_text(pool->arena, &pool->places, arena_strdup(pool->arena, text),
                 arena_copy(pool->arena, &pool->count, 1, sizeof pool->count));
    fprintf(pool->out, ",%s", text);
    return pool->count++;
}

struct json *open_draft(struct draft *draft, char bracket)
{
    json_open(open_value(draft), NULL, bracket);
    return &draft->json;
}

size_t share_draft(const struct sheet *sheet, struct draft *draft, char bracket)
{
    json_close(&draft->json, bracket);
    return share_value(sheet, draft);
}

size_t share_text(const struct sheet *sheet, const char *text)
{
    struct draft draft;

    if (!text)
        return 0;
    json_string(open_value(&draft), NULL, text);
    return share_value(sheet, &draft);
}
