/* Text in the caller's buffer, without a C library. */
#include <stdarg.h>

#include "base/base.h"

struct evc_text evc_start_text(char *buffer, size_t size)
{
    if (size)
        buffer[0] = '\0';
    return (struct evc_text){buffer, size, 0};
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static void put_char(struct evc_text *text, char c)
{
    size_t at = text->length++;

    if (at + 1 < text->size) {
        text->buffer[at] = c;
        text->buffer[at + 1] = '\0';
    } else if (at + 1 == text->size && continues_character(c)) {
        /* Text that is cut short still ends on a whole character. */
        while (at && continues_character(text->buffer[--at]))
            continue;
        text->buffer[at] = '\0';
    }
}

static void put_chars(struct evc_text *text, const char *chars, size_t most)
{
    for (size_t i = 0; i < most && chars[i]; i++)
        put_char(text, chars[i]);
}

static void put_number(struct evc_text *text, uint64_t value, uint32_t base)
{
    char digits[20];
    size_t count = 0;

    do {
        /* Long division, since 32-bit targets call a library to divide 64 bits. */
        uint64_t quotient = 0;
        uint32_t rest = 0;

        for (int shift = 48; shift >= 0; shift -= 16) {
            rest = rest << 16 | (uint32_t)(value >> shift & 0xffff);
            quotient = quotient << 16 | rest / base;
            rest %= base;
        }
        digits[count++] = "0123456789abcdef"[rest];
        value = quotient;
    } while (value);
    while (count)
        put_char(text, digits[--count]);
}

static void print_list(struct evc_text *text, const char *format, va_list args)
{
    for (; *format; format++) {
        if (*format != '%') {
            put_char(text, *format);
        } else if (*++format == 's') {
            put_chars(text, va_arg(args, const char *), SIZE_MAX);
        } else if (*format == '.') {
            size_t most = (size_t)va_arg(args, int);

            put_chars(text, va_arg(args, const char *), most);
            format += 2;
        } else if (*format == 'u') {
            put_number(text, va_arg(args, unsigned), 10);
        } else {
            format += 2;
            put_number(text, va_arg(args, unsigned long long), *format == 'x' ? 16 : 10);
        }
    }
}

void evc_print(struct evc_text *text, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    print_list(text, format, args);
    va_end(args);
}

void evc_print_joint(struct evc_text *text, size_t index, size_t count, const char *word)
{
    if (index)
        evc_print(text, index + 1 < count ? ", " : " %s ", word);
}

int evc_refuse(struct evc_error *error, int status, const char *format, ...)
{
    va_list args;

    if (!error)
        return status;
    error->status = (enum evc_status)status;
    error->offset = error->length = error->culprit_count = error->clash_count = 0;
    error->counters = 0;
    EVC_CLEAR_SPARE(error);

    struct evc_text text = evc_start_text(error->message, sizeof error->message);
    va_start(args, format);
    print_list(&text, format, args);
    va_end(args);
    return status;
}

struct evc_text evc_message(struct evc_error *error)
{
    return (struct evc_text){error->message, sizeof error->message, evc_length(error->message)};
}

const char *evc_status_name(int status)
{
    static const char names[][10] = {"ok", "unknown", "invalid", "conflict", "companion", "limit"};

    return names[status < 0 && status >= EVC_LIMIT ? -status : 0];
}

const char *evc_version(void)
{
    return EVC_VERSION;
}
