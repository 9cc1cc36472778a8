/* Sorts PMUs into processors: a core, with every PMU that answers to one of its ids. */
#include "emit/html/html.h"

struct unit_ids {
    bool is_core;
    VEC(struct id_pattern) ids;
};

/* Without the keys that tell the cores of one processor apart. */
static struct id_pattern processor_id(struct arena *arena, const struct id_pattern *id)
{
    struct id_pattern copy = {.vendor = id->vendor ? arena_strdup(arena, id->vendor) : NULL};

    FOR_EACH (range, id->ranges)
        if (range->key != EVC_ID_CORE_TYPE && range->key != EVC_ID_NATIVE_MODEL)
            PUSH(arena, copy.ranges, *range);
    return copy;
}

void note_unit(struct arena *arena, unit_list *units, const struct pmu *pmu)
{
    struct unit_ids unit = {.is_core = pmu->kind == EVC_KIND_CORE};

    FOR_EACH (id, pmu->identity.ids)
        if (!id->fallback)
            PUSH(arena, unit.ids, processor_id(arena, id));
    PUSH(arena, *units, unit);
}

static bool share_an_id(const struct unit_ids *a, const struct unit_ids *b)
{
    FOR_EACH (ours, a->ids)
        FOR_EACH (theirs, b->ids)
            if (ids_overlap(ours, theirs, EVC_ID_CORE_TYPE))
                return true;
    return false;
}

void put_processors(struct arena *arena, struct json *json, const char *key, unit_list units)
{
    struct map written = {0};

    json_open(json, key, '[');
    FOR_EACH (core, units) {
        VEC(size_t) members = {0};

        if (!core->is_core)
            continue;
        FOR_EACH (unit, units)
            if (unit == core || share_an_id(core, unit))
                PUSH(arena, members, (size_t)(unit - units.items));

        /* Each core of a hybrid finds the same ones. */
        if (map_add(arena, &written, members.items, members.count * sizeof(size_t), core))
            continue;
        json_open(json, NULL, '[');
        FOR_EACH (member, members)
            json_count(json, NULL, *member);
        json_close(json, ']');
    }
    json_close(json, ']');
}
