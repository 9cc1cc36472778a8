#include "io/source.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/input_limits.h"

/* A byte of a file, with its line and column. */
struct landmark {
    uint32_t offset;
    uint32_t line;
    uint32_t column;
};

enum {
    LANDMARK_BYTES = 256,
    FIRST_READ_BYTES = 32 << 10
};

/* The bytes of the line break at `text`, or 0. These are the breaks that libyaml counts. */
static inline size_t break_size(const char *text)
{
    static const char *const breaks[] = {"\n",       "\r\n",         "\r",
                                         "\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\xa9"};

    if (*text != '\n' && *text != '\r' && *text != '\xc2' && *text != '\xe2')
        return 0;
    for (size_t i = 0; i < COUNT_OF(breaks); i++)
        if (strncmp(text, breaks[i], strlen(breaks[i])) == 0)
            return strlen(breaks[i]);
    return 0;
}

/* Steps over one character or line break. */
static inline void advance(const struct source *source, struct landmark *mark)
{
    size_t size = break_size(source->text + mark->offset);

    if (size) {
        *mark = (struct landmark){mark->offset + (uint32_t)size, mark->line + 1, 1};
        return;
    }
    mark->column++;
    do
        mark->offset++;
    while (!starts_character(source->text[mark->offset]));
}

static struct landmark start_of(const struct source *source)
{
    return (struct landmark){strncmp(source->text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0, 1, 1};
}

/* Only a message needs them, so they are set when the first place is looked up. */
static void set_landmarks(struct source *source)
{
    for (struct landmark mark = start_of(source); mark.offset < source->size;
         advance(source, &mark))
        if (mark.offset >= source->landmark_count * LANDMARK_BYTES)
            source->landmarks[source->landmark_count++] = mark;
}

/* Windows saves "Unicode" as UTF-16 with a byte order mark. Anything else stays as it is. */
static const char *as_utf8(struct arena *arena, char *bytes, size_t *size)
{
    if (*size < 2 || (memcmp(bytes, "\xff\xfe", 2) != 0 && memcmp(bytes, "\xfe\xff", 2) != 0))
        return arena_strndup(arena, bytes, *size);

    iconv_t to_utf8 = iconv_open("UTF-8", "UTF-16");
    size_t room = *size / 2 * 3;
    char *text = NEW_ARRAY(arena, char, room + 2);
    char *end = text;

    /* A broken character ends the text with a byte that the reader then refuses, in its place. */
    if (iconv(to_utf8, &bytes, size, &end, &room) == (size_t)-1)
        *end++ = '\xff';
    iconv_close(to_utf8);
    *size = (size_t)(end - text);
    return text;
}

struct source *source_of_text(struct arena *arena, const char *path, const char *text, size_t size)
{
    struct source source = {
        path, text, size, NEW_ARRAY(arena, struct landmark, size / LANDMARK_BYTES + 1), 0, NULL};

    return arena_copy(arena, &source, 1, sizeof source);
}

struct source *source_read(struct arena *arena, const char *path)
{
    FILE *file = fopen(path, "rb");

    if (!file)
        return NULL;

    char *buffer = NULL;
    size_t size = 0;

    /* A pipe does not tell its size, so the buffer grows until it is no longer filled. */
    for (size_t room = 0; size == room && size <= LIMIT_FILE_BYTES;) {
        room = room < LIMIT_FILE_BYTES / 4 ? 4 * room + FIRST_READ_BYTES : LIMIT_FILE_BYTES + 1;
        buffer = must_allocate(realloc(buffer, room));
        size += fread(buffer + size, 1, room - size, file);
    }

    int problem = ferror(file) ? errno : size > LIMIT_FILE_BYTES ? EFBIG : 0;
    struct source *source = NULL;

    if (!problem) {
        const char *text = as_utf8(arena, buffer, &size);

        source = source_of_text(arena, arena_strdup(arena, path), text, size);
    }
    free(buffer);
    fclose(file);
    errno = problem;
    return source;
}

struct span span_at(const struct source *source, size_t line, size_t column, size_t length)
{
    return (struct span){
        .source = source,
        .line = (uint32_t)line,
        .column = (column < 0xffffff ? column : 0xffffff) & 0xffffff,
        .length = (length < 0xff ? length : 0xff) & 0xff,
    };
}

static bool is_before(struct landmark mark, struct landmark goal)
{
    return mark.offset < goal.offset &&
           (mark.line < goal.line || (mark.line == goal.line && mark.column < goal.column));
}

/* Goes to the goal's offset or to its line and column, whichever comes first. */
static struct landmark walk_to(const struct source *source, struct landmark goal)
{
    struct landmark mark = start_of(source);

    if (source->landmarks && !source->landmark_count)
        set_landmarks((struct source *)source);
    for (size_t low = 0, high = source->landmark_count; source->landmarks && low < high;) {
        size_t middle = low + (high - low) / 2;

        if (is_before(source->landmarks[middle], goal)) {
            mark = source->landmarks[middle];
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    while (mark.offset < source->size && is_before(mark, goal))
        advance(source, &mark);
    return mark;
}

struct span span_at_byte(const struct source *source, size_t offset)
{
    struct landmark mark = walk_to(source, (struct landmark){(uint32_t)offset, UINT32_MAX, 0});

    return span_at(source, mark.line, mark.column, 1);
}

const char *span_text(struct span span)
{
    if (!span.source)
        return NULL;

    struct landmark mark =
        walk_to(span.source, (struct landmark){UINT32_MAX, span.line, span.column});
    return mark.line == span.line ? span.source->text + mark.offset : NULL;
}

bool ends_line(const char *text)
{
    return !*text || break_size(text);
}

const char *source_line(const struct source *source, uint32_t line, size_t *size)
{
    const char *text = span_text(span_at(source, line, 1, 0));

    for (*size = 0; text && !ends_line(text + *size);)
        ++*size;

    /* A line with a NUL in it is no text. */
    return text && (text[*size] || text + *size == source->text + source->size) ? text : NULL;
}
