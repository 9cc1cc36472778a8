/* Makes `A.B.C` the mask `B.C` of `A`, or leaves it an event with dots where that would not do. */
#include <string.h>

#include "import/write/writer.h"

/* The new names that start alike. */
struct kin {
    const char *stem;
    VEC(struct event *) events;
    bool is_filter; /* Its stem has two parts, and its masks share some bits of a filter */
};

/* The catalog's row under `shapes`, which may be missing, with its fields looked up. */
struct shape {
    const struct node *row;
    const struct field *code;
    const struct field *filter;
    uint64_t shared_bits;
};

struct family *find_family(const struct draft *draft, const char *name)
{
    return map_find_text(&draft->families, lower_case(draft->arena, name));
}

struct family *add_family(struct draft *draft, const char *name)
{
    struct family *family = find_family(draft, name);

    if (!family) {
        family = NEW(draft->arena, struct family);
        family->name = name;
        map_add_text(draft->arena, &draft->families, lower_case(draft->arena, name), family);
    }
    return family;
}

bool looks_like_raw_code(const char *name)
{
    unsigned modifiers;
    enum evc_meaning meaning = evc_classify_word(name, &modifiers);

    return meaning == EVC_MEANS_NUMBER ||
           (meaning == EVC_MEANS_RAW_CODE && strpbrk(name, "0123456789"));
}

/* A mask would hide a raw mask or a modifier of its name, and `only` is a key of the language. */
static bool can_be_mask(const char *name)
{
    unsigned modifiers;

    return *name && name[strlen(name) - 1] != '.' && strcmp(name, "only") != 0 &&
           evc_classify_word(name, &modifiers) != EVC_MEANS_NUMBER && !modifiers;
}

static const struct field *field_of(const struct draft *draft, const struct node *row,
                                    const char *key)
{
    return node_get(row, key) ? field_named(draft->hardware.pmu, node_get(row, key)->text) : NULL;
}

static struct shape shape_of(const struct draft *draft, const struct unit *unit)
{
    struct node_list rows = node_items(node_get(draft->writer->catalog->root, "shapes"));
    struct shape shape = {0};

    FOR_EACH (row, rows)
        if (!shape.row && row_admits(row, "vendor", unit->model->vendor) &&
            row_admits(row, "unit", unit->name))
            shape = (struct shape){row, field_of(draft, row, "code"),
                                   .filter = field_of(draft, row, "filter")};
    parse_numbers(text_of(node_get(shape.row, "shared_bits")), &shape.shared_bits, 1);
    return shape;
}

/* Whether an encoding has all that its family states. Of a filter, that may be some bits. */
static bool fits(const struct family *family, const struct encoding *encoding)
{
    FOR_EACH (setting, family->shared.settings) {
        uint64_t own = setting_of(encoding, setting->field);

        if (setting->field->word != EVC_CONFIG ? setting->value & ~own : setting->value != own)
            return false;
    }
    return true;
}

static void adopt(struct family *family, struct event *event)
{
    event->family = fits(family, &event->encoding) ? family : NULL;
    family->has_default |= event->family && event->is_default;
}

/* The event takes the lowest code that is not 0. Names with another stay apart. */
static void keep_lowest_code(const struct field *code, struct kin *kin)
{
    uint64_t lowest = 0;
    size_t kept = 0;

    FOR_EACH (event, kin->events)
        if (setting_of(&(*event)->encoding, code) - 1 < lowest - 1)
            lowest = setting_of(&(*event)->encoding, code);
    FOR_EACH (event, kin->events)
        if (setting_of(&(*event)->encoding, code) == lowest)
            kin->events.items[kept++] = *event;
    kin->events.count = kept;
}

static struct encoding shared_by(const struct draft *draft, const struct shape *shape,
                                 const struct kin *kin)
{
    const struct encoding *first = &kin->events.items[0]->encoding;
    struct encoding shared = {.counters = first->counters};
    const struct field *selector = selector_of(draft->hardware.pmu);

    FOR_EACH (setting, first->settings) {
        const struct field *field = setting->field;
        bool is_filter = kin->is_filter && field == shape->filter;
        uint64_t value = setting->value & (is_filter ? shape->shared_bits : UINT64_MAX);

        if (!is_filter && (!selector || field->modifier || (field == selector && !kin->is_filter)))
            continue;
        FOR_EACH (event, kin->events) {
            uint64_t own = setting_of(&(*event)->encoding, field);

            value = is_filter || own == value ? value & own : 0;
        }
        add_bits(draft->arena, &shared, field, value);
    }
    FOR_EACH (event, kin->events)
        if ((*event)->encoding.counters != first->counters)
            shared.counters = 0;
    return shared;
}

static void found_family(struct draft *draft, const struct shape *shape, struct kin *kin)
{
    struct node_list defaults = node_items(node_get(shape->row, "defaults"));
    struct family *family = add_family(draft, kin->stem);

    if (shape->code)
        keep_lowest_code(shape->code, kin);
    family->is_empty = false;
    family->shared = shared_by(draft, shape, kin);
    FOR_EACH (event, kin->events)
        adopt(family, *event);
    FOR_EACH (name, defaults)
        FOR_EACH (event, kin->events)
            if (!family->has_default && matches(name->text, (*event)->name + strlen(kin->stem) + 1))
                family->has_default = (*event)->is_default = true;
}

static bool is_taken(const struct draft *draft, const char *name)
{
    const char *key = lower_case(draft->arena, name);

    return find_event(draft, name) || map_find_text(&draft->our_names, key) ||
           map_find_text(&draft->our_aliases, key) || looks_like_raw_code(name);
}

static struct kin kin_of(const struct draft *draft, const struct shape *shape,
                         const struct event *event)
{
    size_t length = strcspn(event->name, ".");
    bool is_filter = shape->filter && setting_of(&event->encoding, shape->filter) &&
                     matches_any(node_get(shape->row, "filtered"), event->name);

    if (is_filter)
        length += 1 + strcspn(event->name + length + 1, ".");
    if (!event->name[length] || !can_be_mask(event->name + length + 1))
        return (struct kin){0};
    return (struct kin){arena_strndup(draft->arena, event->name, length), .is_filter = is_filter};
}

/* A family that a source has left without a mask is made afresh from its names. */
static void review_families(struct draft *draft)
{
    FOR_EACH (event, draft->events)
        if ((*event)->family)
            (*event)->family->is_empty = true;
    FOR_EACH (event, draft->events)
        if ((*event)->family && fits((*event)->family, &(*event)->encoding))
            (*event)->family->is_empty = false;
    FOR_EACH (each, draft->events) {
        struct event *event = *each;

        if (event->family && event->family->is_empty)
            event->is_grouped = false;
        else if (event->family)
            adopt(event->family, event);
    }
}

void group_events(struct draft *draft, const struct unit *unit)
{
    struct shape shape = shape_of(draft, unit);
    VEC(struct kin *) groups = {0};
    struct map by_stem = {0};

    review_families(draft);
    FOR_EACH (each, draft->events) {
        struct event *event = *each;
        struct kin own = event->is_grouped ? (struct kin){0} : kin_of(draft, &shape, event);
        struct family *family = own.stem ? find_family(draft, own.stem) : NULL;

        if (!event->is_grouped)
            event->family = NULL;
        event->is_grouped = true;
        if (family && !family->is_empty) {
            adopt(family, event);
        } else if (own.stem && (family || !is_taken(draft, own.stem))) {
            const char *key = lower_case(draft->arena, own.stem);
            struct kin *kin = map_find_text(&by_stem, key);

            if (!kin) {
                kin = arena_copy(draft->arena, &own, 1, sizeof own);
                map_add_text(draft->arena, &by_stem, key, kin);
                PUSH(draft->arena, groups, kin);
            }
            PUSH(draft->arena, kin->events, event);
        }
    }
    FOR_EACH (kin, groups)
        found_family(draft, &shape, *kin);
    FOR_EACH (event, draft->events) {
        (*event)->is_default &= (*event)->family != NULL;
        (*event)->is_alone &= (*event)->family != NULL;
    }
}
