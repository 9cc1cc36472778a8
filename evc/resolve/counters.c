/* Banks of counters, and lists of them. */
#include <string.h>

#include "resolve/resolver.h"

static const char *const bank_keys[] = {"width", "address", "step", "start",
                                        "probe", "doc",     "only", NULL};

/* In the order of enum evc_probe, after its first. */
static const char *const probes[] = {"general", "fixed", NULL};

struct counter_set {
    uint64_t counters;
    const struct bank *bank;
    bool is_bank;
};

/* Strings name counters in any letter case, so the key is in capitals. */
static struct counter_set *find_set(const struct resolver *resolver, const char *name)
{
    return map_find_text(&resolver->counter_sets, symbol_from(resolver->arena, name));
}

static void name_set(struct resolver *resolver, const char *name, struct counter_set set)
{
    struct counter_set *known = find_set(resolver, name);

    if (known) {
        known->counters |= set.counters;
        return;
    }
    map_add_text(resolver->arena, &resolver->counter_sets, symbol_from(resolver->arena, name),
                 arena_copy(resolver->arena, &set, 1, sizeof set));
    PUSH(resolver->arena, resolver->counter_names, name);
}

/* Only the slices of a bank share a name. */
static bool has_fresh_names(struct resolver *resolver, const struct array *array,
                            const struct node *key)
{
    const char *name = array->name;
    const struct counter_set *known = find_set(resolver, name);

    if (known && known->is_bank && array->indexed && strcmp(known->bank->name, name) == 0)
        known = NULL;
    for (size_t i = 0; !known && i < array->elements.count; i++)
        known = find_set(resolver, name = element_name(resolver->arena, array, i));
    if (known) {
        report(resolver->diag, CHECK_NAME_COLLISION, key->span,
               "'%s' is declared twice, in any letter case; rename one, or change its indices",
               name);
        note(resolver->diag, known->bank->span, "it is first declared here");
    }
    return !known;
}

static unsigned read_width(struct resolver *resolver, const struct node *node)
{
    uint64_t width = 64;

    if (read_number(resolver->diag, node, &width) && !evc_within(width, 1, 64)) {
        report(resolver->diag, CHECK_BAD_VALUE, node->span, "a counter has 1 to 64 bits");
        return 64;
    }
    return (unsigned)width;
}

static void read_bank(struct resolver *resolver, const struct entry *entry,
                      const struct node *definition)
{
    struct pmu *pmu = resolver->pmu;
    struct bank *bank = NEW(resolver->arena, struct bank);
    size_t errors = resolver->diag->errors;
    struct array array;

    if (read_map(resolver->diag, definition, "a bank, such as {width: 48}"))
        check_keys(resolver->diag, definition, bank_keys);

    /* The fault may be in an `only` that would keep it apart from its namesake. */
    bool in_doubt = resolver->diag->errors > errors;
    if (!read_array(resolver, &entry->key, &array) ||
        (in_doubt && find_set(resolver, array.name)) ||
        !has_fresh_names(resolver, &array, &entry->key)) {
        resolver->counters_broken = true;
        return;
    }
    if (!room_for(resolver, pmu->counters.count + array.elements.count - 1, EVC_MAX_COUNTERS,
                  entry->key.span, "counters"))
        return;

    *bank = (struct bank){
        .name = array.name,
        .doc = read_doc(resolver, definition),
        .span = entry->key.span,
        .width = read_width(resolver, node_get(definition, "width")),
        .probe = (enum evc_probe)(
            read_choice(resolver->diag, node_get(definition, "probe"), probes) + 1),
        .start_text = node_get(definition, "start"),
        .has_address = node_get(definition, "address") != NULL,
    };
    PUSH(resolver->arena, pmu->banks, bank);

    const uint64_t *addresses = read_addresses(resolver, &array, definition);
    bank->has_address &= addresses != NULL;
    for (size_t i = 0; i < array.elements.count; i++) {
        unsigned index = array.elements.items[i].index;
        const char *name = element_name(resolver->arena, &array, i);

        bank->counters |= evc_bit(pmu->counters.count);
        name_set(resolver, name, (struct counter_set){evc_bit(pmu->counters.count), bank, false});
        PUSH(resolver->arena, pmu->counters,
             (struct counter){name, bank, index, bank->width, addresses ? addresses[i] : 0});
    }
    if (array.indexed)
        name_set(resolver, bank->name, (struct counter_set){bank->counters, bank, true});
}

void resolve_counters(struct resolver *resolver)
{
    const struct node *node = node_get(resolver->tree, "counters");
    struct pmu *pmu = resolver->pmu;
    size_t errors = resolver->diag->errors;

    if (node && node->kind == NODE_TEXT && node->count && !node_is(node, "unknown"))
        report(resolver->diag, CHECK_BAD_VALUE, node->span,
               "expected 'unknown', or banks of counters such as 'GP[0..3]: {width: 48}'");
    if (!node || (node->kind == NODE_TEXT && node->count)) {
        resolver->counters_broken = !node_is(node, "unknown");
        return;
    }

    struct entry_list entries = section(resolver, "counters");
    resolver->counters_broken = resolver->diag->errors > errors;
    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);

        if (definition)
            read_bank(resolver, entry, definition);
    }
    if (!pmu->counters.count && resolver->diag->errors == errors && !must_stop(resolver))
        report(resolver->diag, CHECK_EMPTY_VALUE, node->span,
               "%s has no counters; declare some, or write 'counters: unknown'", pmu->name);
    resolver->counters_broken |= !pmu->counters.count;

    FOR_EACH (bank, pmu->banks) {
        const struct counter_set *set = find_set(resolver, (*bank)->name);
        struct expr member = {.op = OP_COUNTERS, .number = set->counters, .name = (*bank)->name};

        if (set->bank == *bank)
            declare_symbol(&resolver->scope,
                           (struct symbol){(*bank)->name, (*bank)->span,
                                           expr_make(resolver->arena, member), NULL});
    }
}

static uint64_t counters_named(struct resolver *resolver, const struct node *item, const char *name)
{
    const struct counter_set *set = *skip_word(name) ? NULL : find_set(resolver, name);
    const string_list *names = &resolver->counter_names;

    if (set)
        return set->counters;
    if (resolver->counters_broken) {
        resolver->diag->errors++;
        return 0;
    }
    report(
        resolver->diag, CHECK_UNKNOWN_NAME, item->span, "no counter is called '%.80s'; %s%s", name,
        !names->count         ? "the PMU's counters are unknown"
        : strpbrk(name, ", ") ? "write a list in [ ] of "
                              : "expected ",
        diag_is_full(resolver->diag) ? "" : list_of(resolver->arena, names->items, names->count));
    return 0;
}

uint64_t read_counters(struct resolver *resolver, const struct node *node)
{
    struct node_list items = node_items(node);
    uint64_t counters = 0;

    if (node && !items.count)
        report(resolver->diag, CHECK_EMPTY_VALUE, node->span, "the list names no counter");
    FOR_EACH (item, items) {
        const char *ends[2];

        if (!read_text(resolver->diag, item, "a counter, a bank or a range"))
            return 0;
        split_range(resolver->arena, item->text, &ends[0], &ends[1]);

        uint64_t first = counters_named(resolver, item, ends[0]);
        uint64_t last =
            ends[0] == ends[1] || !first ? first : counters_named(resolver, item, ends[1]);
        if (!last)
            return 0;
        if (first > last) {
            report(resolver->diag, CHECK_BAD_VALUE, item->span,
                   "%s is declared first; write %s..%s", ends[1], ends[1], ends[0]);
            return 0;
        }

        uint64_t range =
            first | last |
            (evc_low_bits(evc_lowest_bit(last)) & ~evc_low_bits(evc_lowest_bit(first)));
        if (range & counters) {
            report_repeat(resolver->diag, item);
            return 0;
        }
        counters |= range;
    }
    return counters;
}
