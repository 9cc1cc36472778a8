#include "import/model/ids.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "import/model/text.h"
#include "load/read.h"

static const char *number_text(struct arena *arena, const char *key, uint64_t value)
{
    static const char *const decimal[] = {"family", "stepping", "native_model", "machine"};

    for (size_t i = 0; i < COUNT_OF(decimal); i++)
        if (strcmp(key, decimal[i]) == 0)
            return arena_printf(arena, "%" PRIu64, value);
    return arena_printf(arena, "0x%02" PRIx64, value);
}

static int by_value(const void *a, const void *b)
{
    uint64_t left = *(const uint64_t *)a;
    uint64_t right = *(const uint64_t *)b;

    return (left > right) - (left < right);
}

/* ", KEY: [1..3, 5]" */
static const char *key_text(struct arena *arena, const char *key, uint64_t *values, size_t count)
{
    const char *text = "";

    qsort(values, count, sizeof *values, by_value);
    for (size_t first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && values[last + 1] - values[last] <= 1)
            last++;
        text = arena_printf(arena, "%s%s%s", text, first ? ", " : "",
                            number_text(arena, key, values[first]));
        if (values[last] > values[first])
            text = arena_printf(arena, "%s..%s", text, number_text(arena, key, values[last]));
    }
    return arena_printf(arena, strchr(text, ',') ? ", %s: [%s]" : ", %s: %s", key, text);
}

static const char *part_text(struct arena *arena, struct id_part part)
{
    return part.key ? key_text(arena, part.key, &part.value, 1) : "";
}

/* An entry of `detect`, with `models` in the place of the id's own model. */
static const char *entry_text(struct arena *arena, const struct cpu_id *id, const char *models)
{
    uint64_t steppings[16];
    size_t count = 0;

    for (unsigned i = 0; id->steppings != ALL_STEPPINGS && i < COUNT_OF(steppings); i++)
        if (id->steppings >> i & 1)
            steppings[count++] = i;

    const char *keys =
        arena_printf(arena, "%s%s%s%s%s%s%s", id->vendor ? ", vendor: " : "",
                     id->vendor ? id->vendor : "", part_text(arena, id->family), models,
                     count ? key_text(arena, "stepping", steppings, count) : "",
                     part_text(arena, id->details[0]), part_text(arena, id->details[1]));
    return arena_printf(arena, "{%s}", keys + strlen(", "));
}

string_list id_entries(struct arena *arena, id_list ids)
{
    struct kin {
        const struct cpu_id *first;
        number_list models;
    };
    VEC(struct kin *) groups = {0};
    struct map by_rest = {0};
    string_list entries = {0};

    FOR_EACH (id, ids) {
        const char *rest = entry_text(arena, id, ", ");
        struct kin *kin = map_find_text(&by_rest, rest);

        if (!kin) {
            map_add_text(arena, &by_rest, rest, kin = NEW(arena, struct kin));
            kin->first = id;
            PUSH(arena, groups, kin);
        }
        PUSH(arena, kin->models, id->model.value);
    }
    FOR_EACH (each, groups) {
        const struct kin *kin = *each;
        const char *models =
            key_text(arena, kin->first->model.key, kin->models.items, kin->models.count);

        PUSH(arena, entries, entry_text(arena, kin->first, models));
    }
    return entries;
}

id_list claim_ids(struct arena *arena, struct map *claims, const char *claimant, id_list ids)
{
    id_list left = {0};

    FOR_EACH (id, ids) {
        const char *key = arena_printf(arena, "%s %s %" PRIx64 " %s %" PRIx64 " %" PRIx64, claimant,
                                       id->vendor ? id->vendor : "", id->family.value,
                                       id->model.key, id->model.value, id->details[0].value);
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

/* A key that either side leaves out matches anything. */
static bool admits(struct arena *arena, const struct node *entry, struct id_part part)
{
    struct node_list ranges = node_items(part.key ? node_get(entry, part.key) : NULL);

    FOR_EACH (range, ranges) {
        const char *ends[2];
        uint64_t low;
        uint64_t high;

        split_range(arena, text_of(range) ? range->text : "", &ends[0], &ends[1]);
        if (!number_problem(ends[0], &low) && !number_problem(ends[1], &high) &&
            low <= part.value && part.value <= high)
            return true;
    }
    return !ranges.count;
}

unsigned steppings_detected(struct arena *arena, const struct node *detect, const struct cpu_id *id)
{
    struct node_list entries = node_items(detect);
    unsigned steppings = 0;

    FOR_EACH (entry, entries) {
        if (!node_get(entry, id->family.key ? id->family.key : id->model.key) ||
            flag_value(node_get(entry, "fallback")) > 0 ||
            (id->vendor && !matches_any(node_get(entry, "vendor"), id->vendor)) ||
            !admits(arena, entry, id->family) || !admits(arena, entry, id->model))
            continue;
        for (unsigned i = 0; ALL_STEPPINGS >> i; i++)
            steppings |= (unsigned)admits(arena, entry, (struct id_part){"stepping", i}) << i;
    }
    return steppings & id->steppings;
}
