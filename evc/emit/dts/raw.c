/* The raw events of the node: an entry for each code, or one for all that an event's masks can
 * make. */
#include "emit/dts/dts.h"
#include "layout/layout.h"

enum {
    PROGRAMMABLE = 3 /* The counters before this one have no selector */
};

/* No counters for a name that is no raw event of the hardware, or that is reported. */
static struct mapping map_name(struct arena *arena, struct diag *diag, const struct pmu *pmu,
                               const struct name *name)
{
    struct mapping mapping = {0};
    struct evc_event event;

    if (name->masks.count || (name->event ? name->event : name)->perf)
        return mapping;

    const char *reason = encode_name(pmu, name, &event, NULL) < 0
                             ? "it needs a mask of each of several groups"
                             : map_event(arena, pmu, &event, &mapping);
    mapping.counters &= ~(uint32_t)evc_low_bits(PROGRAMMABLE);
    if (!reason && mapping.counters && mapping.selector != event.config)
        reason =
            "firmware writes its code to the selector as it is, and the rules write another value";
    if (reason)
        report_unmapped(diag, name->span, name->full, reason);
    return reason ? (struct mapping){0} : mapping;
}

/* The bits that a string can add to a name: those of the masks that it combines with, and
 * modifiers. */
static uint64_t free_bits(const struct pmu *pmu, const struct name *name)
{
    uint64_t bits = tables_of(pmu)->modifier_bits[EVC_CONFIG];

    if (name->event)
        FOR_EACH (mask, name->event->masks)
            if (mask->group != name->group || (mask->combine && name->combine))
                bits |= mask->word[EVC_CONFIG];
    return bits;
}

static bool covers(struct raw_entry entry, uint64_t selector)
{
    return (selector & entry.fixed) == entry.selector;
}

/* Whether an entry would let some name, or a modifier, onto a counter that cannot count it. */
static bool is_too_wide(struct arena *arena, const struct pmu *pmu, const struct mapping *mappings,
                        const struct name *name, struct raw_entry entry)
{
    struct evc_code modified = code_of_words(name->code);
    struct mapping mapping;
    struct evc_event event;

    for (size_t row = 0; row < pmu->names.count; row++)
        if (mappings[row].counters && covers(entry, mappings[row].selector) &&
            entry.counters & ~mappings[row].counters)
            return true;
    modified.word[EVC_CONFIG] |= tables_of(pmu)->modifier_bits[EVC_CONFIG];
    return evc_encode_raw(pmu->tables, &modified, &event, NULL) < 0 ||
           map_event(arena, pmu, &event, &mapping) || entry.counters & ~mapping.counters ||
           mapping.selector != event.config;
}

static bool is_listed(raw_list entries, struct mapping mapping)
{
    FOR_EACH (entry, entries)
        if (covers(*entry, mapping.selector) && !(mapping.counters & ~entry->counters))
            return true;
    return false;
}

raw_list list_raw_entries(struct arena *arena, struct diag *diag, const struct pmu *pmu)
{
    struct mapping *mappings = NEW_ARRAY(arena, struct mapping, pmu->names.count);
    raw_list entries = {0};

    FOR_EACH (name, pmu->names)
        mappings[(*name)->row] = map_name(arena, diag, pmu, *name);
    FOR_EACH (each, pmu->names) {
        const struct name *name = *each;
        struct mapping mapping = mappings[name->row];
        uint64_t fixed = ~free_bits(pmu, name);
        struct raw_entry entry = {name->event && name->combine ? name->event->name : name->full,
                                  mapping.selector & fixed, fixed, mapping.counters};

        if (!mapping.counters || is_listed(entries, mapping))
            continue;
        if (fixed != UINT64_MAX && is_too_wide(arena, pmu, mappings, name, entry))
            entry = (struct raw_entry){name->full, mapping.selector, UINT64_MAX, mapping.counters};
        PUSH(arena, entries, entry);
    }
    return entries;
}
