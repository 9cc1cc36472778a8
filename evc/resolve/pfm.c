/* libpfm4's PMUs, modifiers, events and masks. They name no field, so no overlay can break them. */
#include <string.h>

#include "resolve/resolver.h"

enum {
    PFM_GROUPS = 8,
    LAST_PFM_ID = 1023 /* An event's index has ten bits for it */
};

#define NAME_KEYS \
    "config", "config1", "equiv", "skips", "needs", "precise", "sampled", "speculative"

static const char *const pfm_pmu_keys[] = {"of",    "id",     "boxes",   "general",
                                           "fixed", "when",   "partial", "modifiers",
                                           "usual", "events", NULL};
static const char *const pfm_modifier_keys[] = {"name", "bits",  "in",       "level", "least",
                                                "sets", "needs", "replaces", NULL};
static const char *const pfm_event_keys[] = {NAME_KEYS, "modifiers", "raw_mask_in",
                                             "masks",   "only",      NULL};
static const char *const pfm_mask_keys[] = {NAME_KEYS, "group",    "default",
                                            "alone",   "excludes", NULL};
static const char *const pfm_words[] = {"config", "config1", NULL};

/* 0 if it is left out. */
static uint64_t read_up_to(struct resolver *resolver, const struct node *node, uint64_t most)
{
    uint64_t value = 0;

    if (!read_number(resolver->diag, node, &value) || value <= most)
        return value;
    report(resolver->diag, CHECK_FIELD_OVERFLOW, node->span, "this is at most %llu",
           (unsigned long long)most);
    return 0;
}

/* A definition may be empty. */
static void check_definition(struct resolver *resolver, const struct node *definition,
                             const char *const *keys)
{
    if (!node_is_empty(definition) && read_map(resolver->diag, definition, "keys"))
        check_keys(resolver->diag, definition, keys);
}

static void check_pfm_name(struct resolver *resolver, const struct node *name, struct map *taken)
{
    if (!name->count || !is_word(name->text))
        report(resolver->diag, CHECK_BAD_NAME, name->span,
               "libpfm4's names hold 1 to %d letters, digits, '_' and '-'", LIMIT_NAME_BYTES);
    else if (map_add_text(resolver->arena, taken, folded_name(resolver->arena, name->text), name))
        report(resolver->diag, CHECK_NAME_COLLISION, name->span,
               "'%s' is here already, in another letter case", name->text);
}

static struct entry_list entries_of(struct resolver *resolver, const struct node *map,
                                    const char *key)
{
    read_map(resolver->diag, node_get(map, key), key);
    return node_entries(node_get(map, key));
}

static uint16_t read_modifier_set(struct resolver *resolver, const struct node *node)
{
    struct node_list items = read_set(resolver->diag, node);
    const char *names[EVC_PFM_MAX_MODIFIERS + 1] = {0};
    uint16_t set = 0;

    for (size_t i = 0; i < resolver->pmu->pfm.modifiers.count; i++)
        names[i] = resolver->pmu->pfm.modifiers.items[i].key;
    FOR_EACH (item, items) {
        int index = read_choice(resolver->diag, item, names);

        if (index >= 0)
            set |= (uint16_t)(1U << index);
    }
    return set;
}

static uint8_t read_groups(struct resolver *resolver, const struct node *node)
{
    struct node_list items = read_set(resolver->diag, node);
    uint8_t set = 0;

    FOR_EACH (item, items)
        set |= (uint8_t)(1U << read_up_to(resolver, item, PFM_GROUPS - 1));
    return set;
}

static struct evc_pfm_modifier read_pfm_modifier(struct resolver *resolver,
                                                 const struct entry *entry)
{
    const struct node *definition = &entry->value;
    struct diag *diag = resolver->diag;
    struct evc_pfm_modifier modifier = {.width = 1};
    struct bits bits;

    check_definition(resolver, definition, pfm_modifier_keys);
    if (node_get(definition, "level")) {
        int level = read_choice(diag, node_get(definition, "level"), modifier_names);

        modifier.level = (uint8_t)(level < 0 ? 0 : 1U << level);
    } else if (read_bits(resolver, require_key(diag, definition, "bits", &entry->key), &bits)) {
        if (bits.runs.count > 1)
            report(diag, CHECK_BAD_VALUE, entry->key.span, "the bits of '%s' must be one range",
                   entry->key.text);
        modifier.shift = bits.runs.items[0].shift;
        modifier.width = bits.runs.items[0].width;
    }
    modifier.word = read_choice(diag, node_get(definition, "in"), pfm_words) == EVC_CONFIG1;
    modifier.least = (uint16_t)read_up_to(resolver, node_get(definition, "least"), UINT16_MAX);
    modifier.sets = read_up_to(resolver, node_get(definition, "sets"), UINT64_MAX);
    modifier.replaces = read_flag(diag, node_get(definition, "replaces"));
    return modifier;
}

static void read_pfm_modifiers(struct resolver *resolver, const struct node *owner)
{
    struct entry_list entries = entries_of(resolver, owner, "modifiers");
    struct pfm_view *view = &resolver->pmu->pfm;
    struct map taken = {0};

    FOR_EACH (entry, entries) {
        if (!room_for(resolver, view->modifiers.count, EVC_PFM_MAX_MODIFIERS, entry->key.span,
                      "modifiers under 'libpfm4'"))
            return;
        check_pfm_name(resolver, &entry->key, &taken);

        const char *name = read_text(resolver->diag, node_get(&entry->value, "name"), "a name");
        PUSH(resolver->arena, view->modifiers,
             (struct pfm_modifier){entry->key.text, name ? name : entry->key.text,
                                   read_pfm_modifier(resolver, entry)});
    }
    for (size_t i = 0; i < entries.count; i++)
        view->modifiers.items[i].item.needs =
            read_modifier_set(resolver, node_get(&entries.items[i].value, "needs"));
}

static void read_trait_flag(struct resolver *resolver, const struct node *node, unsigned flag,
                            struct evc_pfm_trait *trait)
{
    if (node)
        trait->flags =
            (uint8_t)((trait->flags & ~flag) | (read_flag(resolver->diag, node) ? flag : 0));
}

/* What events and masks have in common. `inherited` holds where a key is left out. */
static struct pfm_name read_pfm_name(struct resolver *resolver, const struct node *key,
                                     const struct node *definition, struct evc_pfm_trait inherited)
{
    static const char *const paths[] = {"unknown", "true", "false", "mixed", NULL};
    struct pfm_name name = {.name = key, .trait = inherited};
    int speculative = read_choice(resolver->diag, node_get(definition, "speculative"), paths);

    for (int word = 0; word < EVC_PFM_WORDS; word++)
        name.word[word] = read_up_to(resolver, node_get(definition, pfm_words[word]), UINT64_MAX);
    if (read_text(resolver->diag, node_get(definition, "equiv"), "an event string"))
        name.equiv = node_get(definition, "equiv");
    if (speculative >= 0)
        name.trait.speculative = (uint8_t)speculative;
    name.trait.skips = read_groups(resolver, node_get(definition, "skips"));
    name.trait.needs = read_modifier_set(resolver, node_get(definition, "needs"));
    read_trait_flag(resolver, node_get(definition, "precise"), EVC_PFM_PRECISE, &name.trait);
    read_trait_flag(resolver, node_get(definition, "sampled"), EVC_PFM_SAMPLED, &name.trait);
    return name;
}

static void read_pfm_masks(struct resolver *resolver, const struct node *owner,
                           struct pfm_name *event)
{
    struct entry_list entries = entries_of(resolver, owner, "masks");
    struct evc_pfm_trait inherited = {
        .speculative = event->trait.speculative,
        .flags = event->trait.flags & (EVC_PFM_PRECISE | EVC_PFM_SAMPLED),
    };
    struct map taken = {0};

    FOR_EACH (entry, entries) {
        const struct node *definition = &entry->value;

        if (must_stop(resolver) || !count_name(resolver, entry->key.span))
            return;
        check_pfm_name(resolver, &entry->key, &taken);
        check_definition(resolver, definition, pfm_mask_keys);

        struct pfm_name mask = read_pfm_name(resolver, &entry->key, definition, inherited);
        mask.trait.groups =
            (uint8_t)(1U << read_up_to(resolver, node_get(definition, "group"), PFM_GROUPS - 1));
        mask.trait.excludes = read_groups(resolver, node_get(definition, "excludes"));
        read_trait_flag(resolver, node_get(definition, "default"), EVC_PFM_DEFAULT, &mask.trait);
        read_trait_flag(resolver, node_get(definition, "alone"), EVC_PFM_ALONE, &mask.trait);
        event->trait.groups |= mask.trait.groups;
        PUSH(resolver->arena, event->masks, mask);
    }
}

static void read_pfm_events(struct resolver *resolver, const struct node *owner)
{
    struct entry_list entries = entries_of(resolver, owner, "events");
    uint16_t usual = read_modifier_set(resolver, node_get(owner, "usual"));
    struct map taken = {0};

    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);

        if (!definition || !count_name(resolver, entry->key.span))
            continue;
        check_pfm_name(resolver, &entry->key, &taken);
        check_definition(resolver, definition, pfm_event_keys);

        struct pfm_name event =
            read_pfm_name(resolver, &entry->key, definition, (struct evc_pfm_trait){0});
        const struct node *modifiers = node_get(definition, "modifiers");
        event.trait.modifiers = modifiers ? read_modifier_set(resolver, modifiers) : usual;
        if (read_choice(resolver->diag, node_get(definition, "raw_mask_in"), pfm_words) ==
            EVC_CONFIG1)
            event.trait.flags |= EVC_PFM_RAW_IN_CONFIG1;
        read_pfm_masks(resolver, definition, &event);
        PUSH(resolver->arena, resolver->pmu->pfm.events, event);
    }
}

static void read_when(struct resolver *resolver, const struct node *when, struct pfm_pmu *pmu)
{
    struct entry_list entries = node_entries(when);

    pmu->item.when_key = EVC_ID_KEYS;
    read_map(resolver->diag, when, "a part of an id");
    FOR_EACH (entry, entries) {
        int key = read_choice(resolver->diag, &entry->key, id_keys);

        if (key == EVC_ID_KEYS) {
            pmu->when_vendor = read_text(resolver->diag, &entry->value, "a vendor");
        } else if (key > EVC_ID_KEYS || (key >= 0 && pmu->item.when_key != EVC_ID_KEYS)) {
            report(resolver->diag, CHECK_BAD_VALUE, entry->key.span,
                   "'when' takes a vendor and one number of an id");
        } else if (key >= 0) {
            pmu->item.when_key = (uint8_t)key;
            pmu->item.when_value = read_up_to(resolver, &entry->value, UINT64_MAX);
        }
    }
}

static struct pfm_pmu read_pfm_pmu(struct resolver *resolver, const struct entry *entry)
{
    const struct node *definition = &entry->value;
    struct pfm_pmu pmu = {.name = entry->key.text};

    pmu.item.id = (uint16_t)read_up_to(
        resolver, require_key(resolver->diag, definition, "id", &entry->key), LAST_PFM_ID);
    pmu.item.boxes = (uint8_t)read_up_to(resolver, node_get(definition, "boxes"), UINT8_MAX);
    pmu.item.general_counters =
        (uint8_t)read_up_to(resolver, node_get(definition, "general"), EVC_MAX_COUNTERS);
    pmu.item.fixed_counters =
        (uint8_t)read_up_to(resolver, node_get(definition, "fixed"), EVC_MAX_COUNTERS);
    pmu.item.partial = read_flag(resolver->diag, node_get(definition, "partial"));
    read_when(resolver, node_get(definition, "when"), &pmu);
    return pmu;
}

/* A PMU of another name may have other codes, so it inherits none of this. */
static bool is_of_the_pmu(struct resolver *resolver, const struct entry *entry)
{
    struct node_list names =
        read_set(resolver->diag, require_key(resolver->diag, &entry->value, "of", &entry->key));
    bool found = false;

    FOR_EACH (name, names)
        found |=
            read_text(resolver->diag, name, "a PMU's name") && node_is(name, resolver->pmu->name);
    return found;
}

void resolve_pfm(struct resolver *resolver)
{
    struct entry_list entries = section(resolver, "libpfm4");
    const struct entry *with_names = NULL;
    struct map taken = {0};

    FOR_EACH (entry, entries) {
        if (must_stop(resolver) || !read_map(resolver->diag, &entry->value, "a PMU of libpfm4's"))
            continue;
        check_keys(resolver->diag, &entry->value, pfm_pmu_keys);
        if (!is_of_the_pmu(resolver, entry))
            continue;
        check_pfm_name(resolver, &entry->key, &taken);
        PUSH(resolver->arena, resolver->pmu->pfm.pmus, read_pfm_pmu(resolver, entry));
        if (!node_get(&entry->value, "events") && !node_get(&entry->value, "modifiers"))
            continue;
        if (with_names) {
            report(resolver->diag, CHECK_DUPLICATE_KEY, entry->key.span,
                   "%s has libpfm4's names from '%.80s' already, and '%.80s' shares those",
                   resolver->pmu->name, with_names->key.text, entry->key.text);
            continue;
        }
        with_names = entry;
        read_pfm_modifiers(resolver, &entry->value);
        read_pfm_events(resolver, &entry->value);
    }
}
