/* Finds words, compares names, and reads numbers. */
#include "base/word.h"

static char fold(char c)
{
    if (c >= 'A' && c <= 'Z')
        return (char)(c | 0x20);
    return (char)(c == ':' ? '.' : c);
}

const char *evc_skip_word(const char *text)
{
    while (evc_word_code(*text))
        text++;
    return text;
}

bool evc_starts_alike(const char *name, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!name[i] || (fold(name[i]) != fold(text[i]) && (name[i] != '.' || text[i] != '_')))
            return false;
    return true;
}

bool evc_same_name(const char *name, const char *text, size_t length)
{
    return evc_starts_alike(name, text, length) && name[length] == '\0';
}

bool evc_read_digits(const char *start, const char *end, unsigned base, uint64_t *value)
{
    *value = 0;
    for (const char *at = start; at < end; at++) {
        unsigned letter = (unsigned)(*at | 0x20) - 'a';
        unsigned digit = *at >= '0' && *at <= '9' ? (unsigned)(*at - '0')
                         : letter < 6             ? letter + 10
                                                  : base;
        uint64_t low = (*value & UINT32_MAX) * base + digit;
        uint64_t high = (*value >> 32) * base + (low >> 32);

        if (digit >= base || high > UINT32_MAX)
            return false;
        *value = high << 32 | (low & UINT32_MAX);
    }
    return start < end;
}
