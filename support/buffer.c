#include "support/buffer.h"

#include <stdlib.h>

FILE *open_buffer(struct buffer *buffer)
{
    buffer->stream = must_allocate(open_memstream(&buffer->text, &buffer->size));
    return buffer->stream;
}

const char *close_buffer(struct buffer *buffer, struct arena *arena)
{
    if (fclose(buffer->stream) != 0)
        must_allocate(NULL);

    const char *text = arena_strndup(arena, buffer->text, buffer->size);
    free(buffer->text);
    return text;
}
