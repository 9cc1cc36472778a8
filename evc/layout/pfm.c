/* Lays out libpfm4's names. Each number, trait and list of masks is stored once. */
#include <string.h>

#include "layout/tables.h"

enum {
    MOST_KINDS = 1 << 12 /* Of numbers, and of traits */
};

struct packer {
    struct builder *builder;
    struct map numbers;
    struct map traits;
    struct map mask_lists;
};

/* Where equal bytes were put before, or else `next`. */
static size_t place_once(struct arena *arena, struct map *known, const void *bytes, size_t size,
                         size_t next)
{
    const size_t *place = map_find(known, bytes, size);

    if (place)
        return *place;
    map_add(arena, known, arena_copy(arena, bytes, 1, size), size,
            arena_copy(arena, &next, 1, sizeof next));
    return next;
}

static size_t pool_number(struct packer *packer, uint64_t number)
{
    struct builder *builder = packer->builder;
    size_t index = place_once(builder->arena, &packer->numbers, &number, sizeof number,
                              builder->pfm_numbers.count);

    if (index == builder->pfm_numbers.count)
        PUSH(builder->arena, builder->pfm_numbers, number);
    return index;
}

static size_t pool_trait(struct packer *packer, const struct pfm_name *name)
{
    struct builder *builder = packer->builder;
    struct evc_pfm_trait trait = name->trait;

    trait.equiv =
        pool_text(builder, name->equiv ? name->equiv->text : NULL, "equiv", name->name->text);
    trait.config1 = (uint16_t)pool_number(packer, name->word[EVC_CONFIG1]);

    /* Its last byte is padding. */
    size_t index = place_once(builder->arena, &packer->traits, &trait,
                              offsetof(struct evc_pfm_trait, flags) + 1, builder->pfm_traits.count);
    if (index == builder->pfm_traits.count)
        PUSH(builder->arena, builder->pfm_traits, trait);
    return index;
}

static struct evc_pfm_name name_item(struct packer *packer, const struct pfm_name *name)
{
    struct evc_pfm_name item = {.name = pool_name(packer->builder, name->name->text)};

    item.config = pool_number(packer, name->word[EVC_CONFIG]) & 0xfff;
    item.trait = pool_trait(packer, name) & 0xfff;
    item.length = (uint8_t)name->name->count;
    return item;
}

static struct evc_pfm_event event_item(struct packer *packer, const struct pfm_name *event)
{
    struct builder *builder = packer->builder;
    struct evc_pfm_event item = {name_item(packer, event), 0, (uint16_t)event->masks.count};
    size_t first = builder->pfm_masks.count;

    if (!event->masks.count)
        return item;
    FOR_EACH (mask, event->masks)
        PUSH(builder->arena, builder->pfm_masks, name_item(packer, mask));

    size_t place = place_once(builder->arena, &packer->mask_lists, &builder->pfm_masks.items[first],
                              event->masks.count * sizeof(struct evc_pfm_name), first);
    if (place != first)
        builder->pfm_masks.count = first;
    item.first_mask = (uint16_t)place;
    return item;
}

static void index_pfm_events(struct builder *builder)
{
    const struct pfm_view *view = &builder->pmu->pfm;
    uint32_t size = (uint32_t)(view->events.count + view->events.count / 3 + 1);
    uint16_t *slots = NEW_ARRAY(builder->arena, uint16_t, size);

    for (size_t i = 0; i < view->events.count; i++) {
        const struct node *name = view->events.items[i].name;
        uint32_t slot = evc_place_of_hash(evc_hash_name(name->text, name->count), size);

        while (slots[slot])
            slot = (slot + 1) % size;
        slots[slot] = (uint16_t)(i + 1);
    }
    builder->pfm_slots.items = slots;
    builder->pfm_slots.count = size;
}

void lay_out_pfm(struct builder *builder, struct diag *diag)
{
    const struct pfm_view *view = &builder->pmu->pfm;
    struct packer packer = {.builder = builder};

    FOR_EACH (pmu, view->pmus) {
        struct evc_pfm_pmu item = pmu->item;

        item.name = pool_name(builder, pmu->name);
        item.when_vendor = pool_name(builder, pmu->when_vendor);
        PUSH(builder->arena, builder->pfm_pmus, item);
    }
    FOR_EACH (modifier, view->modifiers) {
        struct evc_pfm_modifier item = modifier->item;

        item.name = pool_name(builder, modifier->name);
        PUSH(builder->arena, builder->pfm_modifiers, item);
    }
    FOR_EACH (event, view->events) {
        PUSH(builder->arena, builder->pfm_events, event_item(&packer, event));
        if (builder->pfm_numbers.count > MOST_KINDS || builder->pfm_traits.count > MOST_KINDS ||
            builder->pfm_events.count + builder->pfm_masks.count > UINT16_MAX) {
            report(diag, CHECK_LIMIT, event->name->span,
                   "under 'libpfm4' a PMU has at most %d names, with %d different numbers and as "
                   "many different settings of their other keys",
                   UINT16_MAX, MOST_KINDS);
            builder->pfm_events.count = 0;
            return;
        }
    }
    if (view->events.count)
        index_pfm_events(builder);
}
