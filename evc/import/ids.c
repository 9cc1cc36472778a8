#include "import/ids.h"

#include <inttypes.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "import/catalog.h"

#define HEX_DIGITS "0123456789ABCDEFabcdef"

enum {
    MOST_DIGITS = 16,
    MOST_OPEN_DIGITS = 3,
    MOST_PARTS = 4
};

typedef VEC(uint64_t) number_list;

/* How a part of an id is spelt. */
struct spelling {
    int radix;
    size_t digits;    /* At most */
    const char *tail; /* Digits after those, which tell nothing */
};

/* The numbers that a regular expression matches, found by trying each after its literal start. */
static number_list matching_numbers(struct arena *arena, const char *pattern,
                                    struct spelling spelling)
{
    size_t fixed = strspn(pattern, HEX_DIGITS);
    number_list numbers = {0};
    regex_t regex;

    if (fixed && pattern[fixed] && strchr("?*{", pattern[fixed]))
        fixed--;
    if (fixed > spelling.digits)
        fixed = spelling.digits;
    size_t open = pattern[fixed] ? spelling.digits - fixed : 0;
    if (regcomp(&regex, arena_printf(arena, "^(%s)$", pattern),
                REG_EXTENDED | REG_ICASE | REG_NOSUB))
        return numbers;

    for (int size = 0; size <= (int)open && size <= MOST_OPEN_DIGITS; size++) {
        for (unsigned digits = 0; digits < 1u << 4 * size; digits++) {
            char text[2 * MOST_DIGITS];
            char *end;

            snprintf(text, sizeof text, "%.*s%.*X%s", (int)fixed, pattern, size, digits,
                     spelling.tail);
            if (regexec(&regex, text, 0, NULL, 0) != 0)
                continue;
            text[fixed + (size_t)size] = '\0';
            uint64_t number = strtoull(text, &end, spelling.radix);
            if (*text && !*end)
                PUSH(arena, numbers, number);
        }
    }
    regfree(&regex);
    return numbers;
}

/* Splits at the dashes that are outside brackets. Returns how many parts there are. */
static size_t split_id(char *pattern, const char *parts[MOST_PARTS])
{
    size_t count = 1;
    int depth = 0;

    parts[0] = pattern;
    for (char *at = pattern; *at; at++) {
        depth += (*at == '[' || *at == '(') - (*at == ']' || *at == ')');
        if (*at == '-' && depth == 0 && count < MOST_PARTS) {
            *at = '\0';
            parts[count++] = at + 1;
        }
    }
    return count;
}

static void add_ids(struct arena *arena, struct map_row *row, struct cpu_id id, number_list values)
{
    FOR_EACH (value, values) {
        id.value = *value;
        PUSH(arena, row->ids, id);
    }
}

static void expand_x86(struct arena *arena, const char *const *parts, size_t count,
                       struct map_row *row)
{
    number_list families = matching_numbers(arena, parts[1], (struct spelling){10, 2, ""});
    number_list models = matching_numbers(arena, parts[2], (struct spelling){16, 2, ""});
    number_list steppings =
        matching_numbers(arena, count > 3 ? parts[3] : ".", (struct spelling){16, 1, ""});
    struct cpu_id id = {.after = ""};

    FOR_EACH (stepping, steppings)
        id.steppings |= 1u << *stepping;
    FOR_EACH (family, families) {
        id.before =
            arena_printf(arena, "vendor: %s, family: %" PRIu64 ", model: ", parts[0], *family);
        add_ids(arena, row, id, models);
    }
}

static void expand_riscv(struct arena *arena, const char *const *parts, struct map_row *row)
{
    struct cpu_id id = {.after = "", .steppings = ALL_STEPPINGS};
    uint64_t number;

    if (parse_numbers(parts[2], &number, 1))
        id.after = arena_printf(arena, ", mimpid: 0x%" PRIx64, number);
    else if (strcmp(parts[2], "0x[[:xdigit:]]+") != 0)
        return;
    if (!parse_numbers(parts[0], &number, 1))
        return;
    id.before = arena_printf(arena, "mvendorid: 0x%" PRIx64 ", marchid: ", number);
    add_ids(arena, row, id,
            matching_numbers(arena, parts[1] + 2, (struct spelling){16, MOST_DIGITS, ""}));
}

struct cpu_id arm_id(struct arena *arena, uint64_t implementer, uint64_t part)
{
    const char *before = arena_printf(arena, "implementer: 0x%02" PRIx64 ", part: ", implementer);

    return (struct cpu_id){
        .before = before, .value = part, .after = "", .steppings = ALL_STEPPINGS};
}

void expand_ids(struct arena *arena, const char *pattern, struct map_row *row)
{
    const char *parts[MOST_PARTS];
    size_t count = split_id(arena_strdup(arena, pattern), parts);
    size_t letters = strspn(pattern, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
    uint64_t midr;

    if (count >= 3 && letters && letters <= 12 && pattern[letters] == '-') {
        row->vendor = matches("GenuineIntel-*", pattern)   ? "intel"
                      : matches("AuthenticAMD-*", pattern) ? "amd"
                                                           : "x86";
        expand_x86(arena, parts, count, row);
    } else if (count == 3 && matches("0x*-0x*-*", pattern) && matches("0x*", parts[1])) {
        row->vendor = "riscv";
        expand_riscv(arena, parts, row);
    } else if (matches("0x00000000????????", pattern) && parse_numbers(pattern, &midr, 1)) {
        row->vendor = "arm64";
        PUSH(arena, row->ids, arm_id(arena, midr >> 24, midr >> 4 & 0xfff));
    } else if (matches("0x00??*", pattern)) {
        row->vendor = "powerpc";
        add_ids(arena, row,
                (struct cpu_id){.before = "pvr: ", .after = "", .steppings = ALL_STEPPINGS},
                matching_numbers(arena, pattern + 2, (struct spelling){16, 4, "0000"}));
    }
    /* `detect` has no keys for s390's ids, and nds32 has none. */
    row->understood = row->ids.count || matches("^IBM*", pattern) || matches("0x0", pattern);
}

id_list claim_ids(struct arena *arena, struct map *claims, const char *perf_name, id_list ids)
{
    id_list left = {0};

    FOR_EACH (id, ids) {
        const char *key = arena_printf(arena, "%s %s%" PRIx64, perf_name, id->before, id->value);
        unsigned *claimed = map_find_text(claims, key);
        struct cpu_id rest = *id;

        if (!claimed)
            map_add_text(arena, claims, key, claimed = NEW(arena, unsigned));
        rest.steppings &= ~*claimed;
        *claimed |= rest.steppings;
        if (rest.steppings)
            PUSH(arena, left, rest);
    }
    return left;
}

static int by_value(const void *a, const void *b)
{
    uint64_t left = *(const uint64_t *)a;
    uint64_t right = *(const uint64_t *)b;

    return (left > right) - (left < right);
}

static const char *numbers_text(struct arena *arena, number_list numbers, bool in_hex)
{
    const char *text = "";

    for (size_t first = 0, last = 0; first < numbers.count; first = ++last) {
        while (last + 1 < numbers.count && numbers.items[last + 1] == numbers.items[last] + 1)
            last++;
        text = arena_printf(arena, in_hex ? "%s%s0x%02" PRIx64 : "%s%s%" PRIu64, text,
                            first ? ", " : "", numbers.items[first]);
        if (last > first)
            text = arena_printf(arena, in_hex ? "%s..0x%02" PRIx64 : "%s..%" PRIu64, text,
                                numbers.items[last]);
    }
    return text;
}

const char *ranges_text(struct arena *arena, uint64_t set)
{
    number_list numbers = {0};

    for (unsigned i = 0; i < 64; i++)
        if (set >> i & 1)
            PUSH(arena, numbers, i);
    return numbers_text(arena, numbers, false);
}

static void write_list(FILE *out, const char *items)
{
    fprintf(out, strchr(items, ',') ? "[%s]" : "%s", items);
}

static bool differ_in_value_alone(const struct cpu_id *a, const struct cpu_id *b)
{
    return strcmp(a->before, b->before) == 0 && strcmp(a->after, b->after) == 0 &&
           a->steppings == b->steppings && a->core_type == b->core_type;
}

void write_ids(FILE *out, struct arena *arena, const char *indent, id_list ids)
{
    bool *written = NEW_ARRAY(arena, bool, ids.count);

    if (ids.count)
        fprintf(out, "%sdetect:\n", indent);
    for (size_t first = 0; first < ids.count; first++) {
        const struct cpu_id *id = &ids.items[first];
        number_list values = {0};

        if (written[first])
            continue;
        PUSH(arena, values, id->value);
        for (size_t i = first + 1; i < ids.count; i++) {
            if (differ_in_value_alone(id, &ids.items[i])) {
                PUSH(arena, values, ids.items[i].value);
                written[i] = true;
            }
        }
        qsort(values.items, values.count, sizeof *values.items, by_value);
        fprintf(out, "%s  - {%s", indent, id->before);
        write_list(out, numbers_text(arena, values, true));
        if (id->steppings != ALL_STEPPINGS) {
            fputs(", stepping: ", out);
            write_list(out, ranges_text(arena, id->steppings));
        }
        if (id->core_type)
            fprintf(out, ", core_type: 0x%x", id->core_type);
        fprintf(out, "%s}\n", id->after);
    }
}
