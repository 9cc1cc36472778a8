#include "import/json.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_BITS = 10,
    ESCAPE_BYTES = 6 /* \uXXXX */
};

/* The value within its kind of the surrogate that is escaped at `text`, or -1. */
static long surrogate_at(const char *text, long kind)
{
    char digits[5] = "";

    if (strncmp(text, "\\u", 2) != 0 || strspn(text + 2, "0123456789abcdefABCDEF") < 4)
        return -1;
    long value = strtol(memcpy(digits, text + 2, 4), NULL, 16) - kind;
    return value >= 0 && value < 1 << SURROGATE_BITS ? value : -1;
}

/*
 * JSON escapes a character above U+FFFF as two surrogates, and YAML as \UXXXXXXXX. That is two
 * bytes shorter, so spaces follow the closing quote and later values keep their columns.
 */
static void join_surrogates(char *text)
{
    for (char *at = strchr(text, '\\'); at && at[1]; at = strchr(at + 2, '\\')) {
        long high = surrogate_at(at, HIGH_SURROGATE);
        long low = surrogate_at(high < 0 ? at : at + ESCAPE_BYTES, LOW_SURROGATE);
        char escape[24];

        if (high < 0 && low < 0)
            continue;
        if (high < 0 || low < 0) {
            memset(at + 2, 'f', 3);
            at[5] = 'd'; /* U+FFFD stands for half a character */
            continue;
        }
        char *end = at;
        while (*end && *end != '"')
            end += *end == '\\' && end[1] ? 2 : 1;
        if (!*end)
            return;
        int size =
            snprintf(escape, sizeof escape, "\\U%08lx", 0x10000 + (high << SURROGATE_BITS | low));
        memcpy(at, escape, (size_t)size);
        memmove(at + size, at + size + 2, (size_t)(end - at - size - 1));
        memset(end - 1, ' ', 2);
    }
}

const struct node *load_json(struct arena *arena, struct diag *diag, const char *path)
{
    struct source *source = source_read(arena, path);

    if (!source) {
        report(diag, CHECK_FILE, (struct span){0}, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    join_surrogates((char *)source->text);

    const struct node *root = load_yaml(arena, diag, source);
    if (root && root->kind == NODE_TEXT) {
        report(diag, CHECK_SYNTAX, root->span, "this is not JSON, which starts with '[' or '{'");
        return NULL;
    }
    return root;
}

const char *json_text(const struct node *node)
{
    return node && node->kind == NODE_TEXT ? node->text : NULL;
}

bool json_is_blank(const struct node *node)
{
    static const char *const words[] = {"", "null", "na", "none", "tbd"};
    const char *text = json_text(node);

    for (size_t i = 0; text && i < COUNT_OF(words); i++)
        if (strcasecmp(text, words[i]) == 0)
            return true;
    return !node;
}

/* The bytes of the space or control character at `text`, or 0. YAML cannot hold these bare. */
static size_t gap_size(const unsigned char *text)
{
    if (text[0] <= ' ' || text[0] == 0x7f)
        return 1;
    if (text[0] == 0xc2 && text[1] <= 0xa0)
        return 2;
    if (text[0] == 0xe2 && text[1] == 0x80 && (text[2] == 0xa8 || text[2] == 0xa9))
        return 3;
    if (text[0] == 0xef && (text[1] == 0xbb ? text[2] == 0xbf : text[1] == 0xbf && text[2] >= 0xbe))
        return 3;
    return 0;
}

const char *json_prose(struct arena *arena, const struct node *node)
{
    if (!json_text(node))
        return NULL;

    char *prose = arena_alloc(arena, node->count + 1, 1);
    size_t size = 0;
    bool after_gap = false;

    for (const char *at = node->text; *at;) {
        size_t gap = gap_size((const unsigned char *)at);

        if (!gap && after_gap && size)
            prose[size++] = ' ';
        if (!gap)
            prose[size++] = *at++;
        after_gap = gap;
        at += gap;
    }
    return size ? prose : NULL;
}

size_t parse_numbers(const char *text, uint64_t *values, size_t capacity)
{
    for (size_t count = 0; text && count < capacity; text++) {
        char *end;

        text += strspn(text, " \t");
        if (!isdigit((unsigned char)*text))
            return 0;
        bool is_hex = strncasecmp(text, "0x", 2) == 0;
        errno = 0;
        uint64_t value = strtoull(text, &end, is_hex ? 16 : 10);

        /* 010 could be 8, 10 or 16. */
        if (errno || (!is_hex && *text == '0' && value > 7))
            return 0;
        values[count++] = value;
        text = end + strspn(end, " \t");
        if (*text != ',')
            return *text ? 0 : count;
    }
    return 0;
}

uint64_t parse_index_set(const char *text)
{
    uint64_t indices[64];
    uint64_t set = 0;

    for (size_t i = parse_numbers(text, indices, COUNT_OF(indices)); i-- > 0;) {
        if (indices[i] >= 64)
            return 0;
        set |= UINT64_C(1) << indices[i];
    }
    return set;
}

char *lower_case(struct arena *arena, const char *text)
{
    char *copy = arena_strdup(arena, text);

    for (char *at = copy; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return copy;
}

char *lower_identifier(struct arena *arena, const char *text)
{
    char *copy = lower_case(arena, text);

    for (char *at = copy; *at; at++)
        if (!isalnum((unsigned char)*at))
            *at = '_';
    return copy;
}
