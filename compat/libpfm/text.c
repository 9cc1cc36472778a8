/* Builds event strings, several times as fast as snprintf() would. */
#include "standin.h"

void start_text(struct text *text)
{
    text->length = 0;
    text->buffer[0] = '\0';
}

void add_text(struct text *text, const char *joint, const char *more)
{
    char *at = text->buffer + text->length;
    const char *last = text->buffer + sizeof text->buffer - 1;

    while (*joint && at < last)
        *at++ = *joint++;
    while (*more && at < last)
        *at++ = *more++;
    *at = '\0';
    text->length = (size_t)(at - text->buffer);
}

static inline void add_number(struct text *text, const char *joint, uint64_t value, unsigned base)
{
    char digits[24];
    char *first = digits + sizeof digits - 1;

    *first = '\0';
    do
        *--first = "0123456789abcdef"[value % base];
    while (value /= base);
    add_text(text, joint, first);
}

void add_hex(struct text *text, const char *joint, uint64_t value)
{
    add_number(text, joint, value, 16);
}

void add_setting(struct text *text, const char *name, uint64_t value)
{
    add_text(text, ":", name);
    add_number(text, "=", value, 10);
}
