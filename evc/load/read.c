#include "load/read.h"

#include <ctype.h>
#include <errno.h>
#include <evc/evc.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "io/input_limits.h"

/* Whether a node has a value at all. */
static bool is_given(struct diag *diag, const struct node *node, const char *what)
{
    if (!node)
        return false;

    /* The fault counts again, so that the caller sees that what it reads is not whole. */
    diag->errors += node->kind == NODE_BROKEN || node->flawed;
    if (node->kind == NODE_BROKEN)
        return false;
    if (node_is_null(node)) {
        report(diag, CHECK_EMPTY_VALUE, node->span,
               "expected %s; 'null' removes what an included file gives, and none gives this",
               what);
        return false;
    }
    if (!node_is_empty(node))
        return true;

    const char *rest = span_text(node->span);
    if (rest && rest[strspn(rest, " \t")] == '#')
        report(diag, CHECK_YAML_TRAP, node->span,
               "expected %s, but '#' starts a YAML comment; put text that starts with it in quotes",
               what);
    else if (rest && *rest == '&')
        report(diag, CHECK_YAML_TRAP, node->span,
               "expected %s, but '&' starts a YAML anchor; put text that starts with it in quotes",
               what);
    else
        report(diag, CHECK_EMPTY_VALUE, node->span, "expected %s, but the value is empty", what);
    return false;
}

const char *read_text(struct diag *diag, const struct node *node, const char *what)
{
    if (!is_given(diag, node, what))
        return NULL;
    if (node->kind == NODE_TEXT)
        return node->text;
    report(diag, CHECK_BAD_VALUE, node->span,
           "expected %s, but YAML reads a %s here; give one value, in quotes if it starts with a "
           "bracket or holds ': '",
           what, node->kind == NODE_LIST ? "list" : "map");
    return NULL;
}

const char *read_prose(struct diag *diag, const struct node *node, const char *what)
{
    const char *text = read_text(diag, node, what);

    if (text && node->cut)
        report(diag, CHECK_CUT_TEXT, node_span_within(node, node->count - 1, 1),
               "the text ends here, since '#' starts a YAML comment; put the whole text in quotes, "
               "or a space after the '#' of a comment");
    return text;
}

bool read_map(struct diag *diag, const struct node *node, const char *what)
{
    if (!is_given(diag, node, what))
        return false;
    if (node->kind != NODE_MAP)
        report(diag, CHECK_BAD_VALUE, node->span, "expected %s, as 'key: value' lines or in { }%s",
               what,
               node->kind == NODE_LIST     ? ", not as a list"
               : strpbrk(node->text, ":=") ? ", with a colon and a space after each key"
                                           : "");
    return node->kind == NODE_MAP;
}

const char *skip_word(const char *text)
{
    return text + strspn(text, WORD_CHARACTERS);
}

const char *number_problem(const char *text, uint64_t *value)
{
    const char *digits = text + strspn(text, " \t");
    int base = strncasecmp(digits, "0x", 2) == 0 ? 16 : strncasecmp(digits, "0b", 2) == 0 ? 2 : 10;

    digits += base == 10 ? 0 : 2;

    size_t length = strspn(digits, base == 16  ? "0123456789abcdefABCDEF"
                                   : base == 2 ? "01"
                                               : "0123456789");
    if (length && digits[length + strspn(digits + length, " \t\n")] == '\0') {
        if (base == 10 && length > 1 && *digits == '0')
            return "could be octal or decimal; drop the leading zero, or write 0x for hex";
        errno = 0;
        *value = strtoull(digits, NULL, base);
        return errno ? "does not fit in 64 bits" : NULL;
    }
    if (*text == '-')
        return "is negative, and numbers start at 0";
    return "is not a number; write it in decimal, or after 0x or 0b";
}

static bool parse_number(struct diag *diag, const struct node *node, const char *text,
                         uint64_t *value)
{
    const char *problem = number_problem(text, value);

    if (problem)
        report(diag, CHECK_BAD_VALUE, node->span, "'%.80s' %s", text, problem);
    return !problem;
}

bool read_number(struct diag *diag, const struct node *node, uint64_t *value)
{
    return read_text(diag, node, "a number") && parse_number(diag, node, node->text, value);
}

int flag_value(const struct node *node)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    const char *text = node && node->kind == NODE_TEXT ? node->text : NULL;

    for (int i = 0; text && i < (int)COUNT_OF(words); i++)
        if (strcasecmp(text, words[i]) == 0)
            return i % 2;
    return -1;
}

bool read_flag(struct diag *diag, const struct node *node)
{
    if (!read_text(diag, node, "true or false"))
        return false;
    if (flag_value(node) < 0)
        report(diag, CHECK_BAD_VALUE, node->span, "expected true or false, not '%.80s'",
               node->text);
    return flag_value(node) > 0;
}

void report_repeat(struct diag *diag, const struct node *item)
{
    report(diag, CHECK_DUPLICATE_ITEM, item->span,
           "'%.80s' repeats something earlier in the list; correct it, or remove it", item->text);
}

struct node_list read_set(struct diag *diag, const struct node *node)
{
    struct node_list items = node_items(node);
    struct arena scratch = {0};
    struct map seen = {0};

    if (items.count > LIMIT_LIST_ITEMS) {
        report(diag, CHECK_LIMIT, node->span, "this list can have at most %d items",
               LIMIT_LIST_ITEMS);
        return (struct node_list){0};
    }
    for (size_t i = 0; items.count > 1 && i < items.count; i++) {
        const struct node *item = &items.items[i];

        if (item->kind == NODE_TEXT && map_add(&scratch, &seen, item->text, item->count, item)) {
            report_repeat(diag, item);
            items.count = i;
        }
    }
    arena_free(&scratch);
    return items;
}

static const char *trimmed(struct arena *arena, const char *start, const char *end)
{
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (start < end && isspace((unsigned char)end[-1]))
        end--;
    return arena_strndup(arena, start, (size_t)(end - start));
}

void split_range(struct arena *arena, const char *text, const char **low, const char **high)
{
    const char *dots = strstr(text, "..");
    const char *end = text + strlen(text);

    *low = trimmed(arena, text, dots ? dots : end);
    *high = dots ? trimmed(arena, dots + 2, end) : *low;
}

bool read_range(struct diag *diag, const struct node *node, const char *text, uint64_t *low,
                uint64_t *high)
{
    const char *ends[2];

    split_range(diag->arena, text, &ends[0], &ends[1]);
    if ((ends[0] == ends[1] && isdigit((unsigned char)*ends[0]) && strpbrk(text, ":-,")) ||
        strstr(text, "...") || !*ends[0] != !*ends[1]) {
        report(diag, CHECK_BAD_VALUE, node->span,
               "'%.80s' is not a range; write low..high, or a list in [ ]", text);
        return false;
    }
    if (!parse_number(diag, node, ends[0], low) || !parse_number(diag, node, ends[1], high))
        return false;
    if (*low > *high)
        report(diag, CHECK_BAD_VALUE, node->span, "a range starts at its low end; write %s..%s",
               ends[1], ends[0]);
    return *low <= *high;
}

static size_t count_of(const char *const *names)
{
    size_t count = 0;

    while (names[count])
        count++;
    return count;
}

const char *suggestion(struct arena *arena, const char *text, const char *const *names,
                       size_t count)
{
    const char *nearest[EVC_MAX_SUGGESTIONS];

    count = evc_suggest(text, names, count, nearest);
    return count ? arena_printf(arena, "; did you mean %s?", list_of(arena, nearest, count)) : "";
}

const char *list_of(struct arena *arena, const char *const *names, size_t count)
{
    enum {
        LONGEST_LIST = 2 * LIMIT_NAME_BYTES
    };
    const char *list = "";

    for (size_t i = 0; i < count; i++) {
        if (strlen(list) + strlen(names[i]) + sizeof " or ..." > LONGEST_LIST)
            return arena_printf(arena, "%s...", list);
        list = arena_printf(arena, "%s%s%s", list,
                            !i              ? ""
                            : i + 1 < count ? ", "
                                            : " or ",
                            names[i]);
    }
    return list;
}

const char *what_would_fit(struct diag *diag, const char *text, const char *const *names,
                           size_t count)
{
    if (!count || !can_search(diag, count, text))
        return "";

    const char *advice = suggestion(diag->arena, text, names, count);
    return *advice ? advice
                   : arena_printf(diag->arena, "; expected %s", list_of(diag->arena, names, count));
}

static int index_among(const char *text, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        if (strcmp(text, names[i]) == 0)
            return i;
    return -1;
}

int read_choice(struct diag *diag, const struct node *node, const char *const *choices)
{
    int index = node && node->kind == NODE_TEXT ? index_among(node->text, choices) : -1;

    if (node && index < 0) {
        const char *what = list_of(diag->arena, choices, count_of(choices));

        if (read_text(diag, node, what))
            report(diag, CHECK_BAD_VALUE, node->span, "expected %s, not '%.80s'", what, node->text);
    }
    return index;
}

void report_unknown_key(struct diag *diag, const struct entry *entry, const char *const *keys,
                        size_t count)
{
    report(diag, CHECK_UNKNOWN_KEY, entry->key.span, "unknown key '%.80s'%s", entry->key.text,
           what_would_fit(diag, entry->key.text, keys, count));
}

void check_keys(struct diag *diag, const struct node *map, const char *const *keys)
{
    struct entry_list entries = node_entries(map);

    FOR_EACH (entry, entries)
        if (index_among(entry->key.text, keys) < 0)
            report_unknown_key(diag, entry, keys, count_of(keys));
}

/* The key that is nearest to an unknown one, if the map lacks it. */
static const char *meant_key(const struct node *map, const char *text, const char *const *keys)
{
    const char *nearest[EVC_MAX_SUGGESTIONS];

    return evc_suggest(text, keys, count_of(keys), nearest) && !node_get(map, nearest[0])
               ? nearest[0]
               : NULL;
}

const struct node *with_keys_mended(struct arena *arena, struct diag *diag, const struct node *map,
                                    const char *const *keys)
{
    struct node *mended = arena_copy(arena, map, 1, sizeof *map);
    struct entry *entries = arena_copy(arena, map->entries, map->count, sizeof *entries);

    check_keys(diag, map, keys);
    mended->entries = entries;
    for (size_t i = 0; i < map->count && !diag_is_full(diag); i++) {
        struct node *key = &entries[i].key;
        const char *meant =
            index_among(key->text, keys) < 0 ? meant_key(mended, key->text, keys) : NULL;

        if (meant && entries[i].value.kind != NODE_BROKEN) {
            key->text = meant;
            key->count = (uint32_t)strlen(meant);
        }
    }
    return mended;
}

const struct node *require_key(struct diag *diag, const struct node *map, const char *key,
                               const struct node *owner)
{
    const struct node *value = node_get(map, key);

    if (!value && !map->flawed)
        report(diag, CHECK_MISSING_KEY, owner->span, "'%.200s' needs the key '%s'", owner->text,
               key);
    diag->errors += !value && map->flawed;
    return value;
}

bool check_identifier(struct diag *diag, struct span span, const char *name)
{
    size_t length = strlen(name);
    bool valid =
        length && !isdigit((unsigned char)*name) && !strchr(name, '-') && !*skip_word(name);

    if (length > LIMIT_NAME_BYTES)
        report(diag, CHECK_LIMIT, span, "a name has at most %d characters", LIMIT_NAME_BYTES);
    else if (!valid)
        report(diag, CHECK_BAD_NAME, span,
               "'%s' must be a C identifier: letters, digits and '_', not starting with a digit",
               name);
    return valid && length <= LIMIT_NAME_BYTES;
}
