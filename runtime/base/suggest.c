/* Picks the names nearest to a misspelt one. */
#include "base/base.h"

enum {
    LONGEST_COMPARED = 200,
    LONGEST_SHORT_WORD = 4
};

static bool joins(char c)
{
    return evc_is_separator(c) || c == '_' || c == '-';
}

static bool alike(char a, char b)
{
    return joins(a) || joins(b) ? joins(a) == joins(b) : (a | 0x20) == (b | 0x20);
}

static unsigned least(unsigned a, unsigned b)
{
    return a < b ? a : b;
}

/* Letters added, dropped, changed or swapped with a neighbour. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    uint8_t rows[3][LONGEST_COMPARED + 1];

    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = (uint8_t)j;
    for (size_t i = 1; i <= a_length; i++) {
        const uint8_t *above = rows[(i - 1) % 3];
        uint8_t *row = rows[i % 3];

        row[0] = (uint8_t)i;
        for (size_t j = 1; j <= b_length; j++) {
            unsigned cost = least(least(above[j], row[j - 1]) + 1U,
                                  above[j - 1] + (alike(a[i - 1], b[j - 1]) ? 0U : 1U));

            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                cost = least(cost, rows[(i - 2) % 3][j - 2] + 1U);
            row[j] = (uint8_t)cost;
        }
    }
    return rows[a_length % 3][b_length];
}

static bool contains(const char *name, size_t name_length, const char *text, size_t length)
{
    for (size_t start = 0; start + length <= name_length; start++) {
        size_t same = 0;

        while (same < length && alike(name[start + same], text[same]))
            same++;
        if (same == length)
            return true;
    }
    return false;
}

/*
 * Whether two names that are near differ in a whole short word, as LLC_MISSES and ITLB_MISSES or
 * L1_HIT and L2_HIT do. They are then different things, and not a slip.
 */
static bool swaps_a_word(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t shortest = a_length < b_length ? a_length : b_length;
    size_t head = 0;
    size_t tail = 0;

    for (size_t i = 0; i < shortest && alike(a[i], b[i]); i++)
        head = joins(a[i]) ? i + 1 : head;
    for (size_t i = 1; head + i <= shortest && alike(a[a_length - i], b[b_length - i]); i++)
        tail = joins(a[a_length - i]) ? i : tail;
    if (!head && !tail)
        return false;
    a += head;
    b += head;
    a_length -= head + tail;
    b_length -= head + tail;

    size_t distance = edit_distance(a, a_length, b, b_length);
    size_t changed = 0;
    for (size_t i = 0; a_length == b_length && i < a_length; i++)
        changed += !alike(a[i], b[i]);
    return distance > 1 + b_length / 5 || (changed == 1 && b_length <= LONGEST_SHORT_WORD);
}

/* SIZE_MAX if the name is too far off to mention. */
static size_t distance_to(const char *name, const char *text, size_t length)
{
    size_t name_length = evc_length(name);
    size_t gap = name_length > length ? name_length - length : length - name_length;
    size_t tolerance = (length + 1) / 3;

    if (name_length > LONGEST_COMPARED || length > LONGEST_COMPARED)
        return SIZE_MAX;
    if (gap <= tolerance) {
        size_t distance = edit_distance(name, name_length, text, length);

        if (distance <= tolerance && !swaps_a_word(name, name_length, text, length))
            return distance;
    }
    return length >= 3 && contains(name, name_length, text, length) ? tolerance + 1 : SIZE_MAX;
}

void evc_start_suggestions(struct evc_suggestions *suggestions, const char *text, size_t length)
{
    suggestions->text = text;
    suggestions->length = length;
    suggestions->count = 0;
}

void evc_consider(struct evc_suggestions *suggestions, const char *name)
{
    size_t distance = distance_to(name, suggestions->text, suggestions->length);
    size_t place = suggestions->count;

    for (size_t i = 0; i < suggestions->count; i++) {
        if (suggestions->names[i] != name)
            continue;
        if (suggestions->distances[i] <= distance)
            return;
        place = i;
    }
    if (distance == SIZE_MAX)
        return;
    if (place == EVC_MAX_SUGGESTIONS && suggestions->distances[--place] <= distance)
        return;
    suggestions->count += place == suggestions->count;
    for (; place && suggestions->distances[place - 1] > distance; place--) {
        suggestions->names[place] = suggestions->names[place - 1];
        suggestions->distances[place] = suggestions->distances[place - 1];
    }
    suggestions->names[place] = name;
    suggestions->distances[place] = distance;
}

size_t evc_worth_naming(const struct evc_suggestions *suggestions)
{
    size_t count = 0;

    while (count < suggestions->count &&
           suggestions->distances[count] <=
               2 * suggestions->distances[0] - (suggestions->distances[0] != 0))
        count++;
    return count;
}

size_t evc_suggest(const char *text, const char *const *names, size_t count,
                   const char *nearest[EVC_MAX_SUGGESTIONS])
{
    struct evc_suggestions suggestions;

    evc_start_suggestions(&suggestions, text, evc_length(text));
    for (size_t i = 0; i < count; i++)
        evc_consider(&suggestions, names[i]);
    for (size_t i = 0; i < suggestions.count; i++)
        nearest[i] = suggestions.names[i];
    return evc_worth_naming(&suggestions);
}

bool evc_print_suggestions(struct evc_text *text, const struct evc_suggestions *suggestions)
{
    size_t count = evc_worth_naming(suggestions);

    for (size_t i = 0; i < count; i++) {
        evc_print_joint(text, i, count, "or");
        evc_print(text, "%s%s%s", i ? "" : "; did you mean ", suggestions->names[i],
                  i + 1 == count ? "?" : "");
    }
    return count != 0;
}
