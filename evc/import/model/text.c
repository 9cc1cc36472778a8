#include "import/model/text.h"

#include <ctype.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

bool matches(const char *pattern, const char *text)
{
    return text && fnmatch(pattern, text, FNM_CASEFOLD) == 0;
}

bool matches_any(const struct node *patterns, const char *text)
{
    struct node_list list = node_items(patterns);

    FOR_EACH (pattern, list)
        if (matches(pattern->text, text))
            return true;
    return false;
}

const char *text_of(const struct node *node)
{
    return node && node->kind == NODE_TEXT ? node->text : NULL;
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

bool is_usable_in_formulas(const char *name)
{
    static const char *const keywords[] = {"if", "else", "or", "and", "not"};
    char *end;

    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (strcmp(name, keywords[i]) == 0)
            return false;
    (void)strtod(name, &end);
    return *end && !name[strspn(name, NAME_CHARACTERS)] && !strchr(name, '-');
}

const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

bool list_has(string_list list, const char *text)
{
    FOR_EACH (item, list)
        if (strcmp(*item, text) == 0)
            return true;
    return false;
}

bool add_once(struct arena *arena, string_list *list, const char *text)
{
    if (list_has(*list, text))
        return false;
    PUSH(arena, *list, text);
    return true;
}
