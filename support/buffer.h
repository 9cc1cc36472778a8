/* Text that is collected in memory, to be written later. */
#ifndef EVC_SUPPORT_BUFFER_H
#define EVC_SUPPORT_BUFFER_H

#include <stdio.h>

#include "support/arena.h"

struct buffer {
    FILE *stream;
    char *text;
    size_t size;
};

FILE *open_buffer(struct buffer *buffer);

/* Returns the text, which then lives in the arena. */
const char *close_buffer(struct buffer *buffer, struct arena *arena);

#endif
