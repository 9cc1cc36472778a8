/* The first column of a map file: a regular expression for processor ids, as perf spells them. */
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "import/input/input.h"

#define HEX_DIGITS "0123456789ABCDEFabcdef"

enum {
    MOST_DIGITS = 16,
    MOST_OPEN_DIGITS = 3,
    MOST_PARTS = 4,
    CATCH_ALL_IDS = 128
};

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

/* Adds an id for each value of the key that tells models apart. */
static void add_ids(struct arena *arena, struct map_row *row, struct cpu_id id, number_list values)
{
    id.is_catch_all = values.count >= CATCH_ALL_IDS;
    FOR_EACH (value, values) {
        id.model.value = *value;
        PUSH(arena, row->ids, id);
    }
}

static void expand_x86(struct reading *reading, const char *const *parts, size_t count,
                       struct map_row *row)
{
    struct arena *arena = reading->arena;
    struct entry_list vendors = node_entries(node_get(reading->catalog->root, "vendors"));
    number_list families = matching_numbers(arena, parts[1], (struct spelling){10, 2, ""});
    number_list models = matching_numbers(arena, parts[2], (struct spelling){16, 2, ""});
    number_list steppings =
        matching_numbers(arena, count > 3 ? parts[3] : ".", (struct spelling){16, 1, ""});
    struct cpu_id id = {parts[0], .family.key = "family", .model.key = "model"};

    row->vendor = "x86";
    FOR_EACH (vendor, vendors) {
        if (matches_any(node_get(&vendor->value, "id"), parts[0])) {
            row->vendor = vendor->key.text;
            id.vendor = node_get(&vendor->value, "id")->text;
        }
    }
    FOR_EACH (stepping, steppings)
        id.steppings |= 1u << *stepping;
    FOR_EACH (family, families) {
        id.family.value = *family;
        if (id.steppings)
            add_ids(arena, row, id, models);
    }
}

static void expand_riscv(struct arena *arena, const char *const *parts, struct map_row *row)
{
    struct cpu_id id = {
        .family.key = "mvendorid", .model.key = "marchid", .steppings = ALL_STEPPINGS};

    if (parse_numbers(parts[2], &id.details[0].value, 1))
        id.details[0].key = "mimpid";
    else if (strcasecmp(parts[2], "0x[[:xdigit:]]+") != 0)
        return;
    if (!parse_numbers(parts[0], &id.family.value, 1))
        return;

    /* Too many digits are open to try them all, so each of `0x(A|B)` is taken alone. */
    const char *digits = parts[1] + strlen("0x");
    char *rest = matches("(*)", digits) ? arena_strndup(arena, digits + 1, strlen(digits) - 2)
                                        : arena_strdup(arena, digits);
    for (const char *choice; (choice = strsep(&rest, "|"));)
        add_ids(arena, row, id,
                matching_numbers(arena, choice, (struct spelling){16, MOST_DIGITS, ""}));
}

/* The machine type stands between `^IBM.` and `.*`. */
static void expand_s390(struct arena *arena, const char *pattern, struct map_row *row)
{
    const char *type = strchr(pattern, '.') + 1;

    add_ids(arena, row, (struct cpu_id){.model.key = "machine", .steppings = ALL_STEPPINGS},
            matching_numbers(arena, arena_strndup(arena, type, strcspn(type, ".")),
                             (struct spelling){10, 4, ""}));
}

void expand_ids(struct reading *reading, const char *pattern, struct map_row *row)
{
    struct arena *arena = reading->arena;
    const char *parts[MOST_PARTS];
    size_t count = split_id(arena_strdup(arena, pattern), parts);
    size_t letters = strspn(pattern, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
    uint64_t midr;

    if (count >= 3 && letters && letters <= 12 && pattern[letters] == '-') {
        expand_x86(reading, parts, count, row);
    } else if (count == 3 && matches("0x*-0x*-*", pattern) && matches("0x*", parts[1])) {
        row->vendor = "riscv";
        expand_riscv(arena, parts, row);
    } else if (matches("0x00000000????????", pattern) && parse_numbers(pattern, &midr, 1)) {
        row->vendor = "arm64";
        PUSH(arena, row->ids, arm_id(midr >> 24, midr >> 4 & 0xfff));
    } else if (matches("0x00??*", pattern)) {
        row->vendor = "powerpc";
        add_ids(arena, row, (struct cpu_id){.model.key = "pvr", .steppings = ALL_STEPPINGS},
                matching_numbers(arena, pattern + 2, (struct spelling){16, 4, "0000"}));
    } else if (matches("^IBM.*", pattern)) {
        row->vendor = "s390";
        expand_s390(arena, pattern, row);
    }
    /* nds32 has no ids. */
    row->understood = row->ids.count || matches("0x0", pattern);
}

struct cpu_id arm_id(uint64_t implementer, uint64_t part)
{
    return (struct cpu_id){
        NULL, {"implementer", implementer}, {"part", part}, .steppings = ALL_STEPPINGS};
}
