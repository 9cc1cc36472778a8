/* The metrics of Arm's telemetry files, with their groups and their decision tree. */
#include <string.h>

#include "import/arm/arm.h"

static const struct calculation *read_operand(const struct dialect *dialect, const char *function,
                                              const char *name)
{
    return function ? lacking(dialect->arena, "evc cannot work out %s(%s)", function, name)
                    : calc_leaf(dialect->arena, CALC_EVENT, name);
}

static bool lists(const struct node *list, const char *name)
{
    struct node_list items = node_items(list);

    FOR_EACH (item, items)
        if (node_is(item, name))
            return true;
    return false;
}

/* A step of the tree leads to metrics, which are its parts, and to groups, which are advice. */
static void place_in_tree(struct input *input, struct vendor_metric *metric, const char *name)
{
    struct arena *arena = input->reading->arena;
    const struct node *groups = json_get(json_get(input->root, "groups"), "metrics");
    struct entry_list all_groups = node_entries(groups);
    struct entry_list methods = node_entries(json_get(input->root, "methodologies"));

    FOR_EACH (group, all_groups)
        if (lists(json_get(&group->value, "metrics"), name))
            add_groups(arena, metric, &group->key);
    FOR_EACH (method, methods) {
        struct node_list steps =
            node_items(json_get(json_get(&method->value, "decision_tree"), "metrics"));

        FOR_EACH (step, steps) {
            const char *from = json_prose(arena, json_get(step, "name"));
            struct node_list next = node_items(json_get(step, "next_items"));

            if (from && lists(json_get(step, "next_items"), name))
                PUSH(arena, metric->parents, from);
            FOR_EACH (item, next)
                if (metric->doc && node_is(json_get(step, "name"), name) && text_of(item) &&
                    node_get(groups, item->text))
                    metric->doc = arena_printf(arena, "%s. Look next at the group %s", metric->doc,
                                               json_prose(arena, item));
        }
    }
}

/* As the constant `revision` has it: r1p2 is 0x12. */
static unsigned revision_of(const struct node *product)
{
    uint64_t major = 0;
    uint64_t minor = 0;

    parse_numbers(text_of(json_get(product, "major_revision")), &major, 1);
    parse_numbers(text_of(json_get(product, "minor_revision")), &minor, 1);
    return (unsigned)((major & 0xf) << 4 | (minor & 0xf));
}

void read_arm_metrics(struct input *input, const struct node *product)
{
    struct arena *arena = input->reading->arena;
    struct entry_list metrics = node_entries(json_get(input->root, "metrics"));

    FOR_EACH (entry, metrics) {
        const struct node *json = &entry->value;
        struct vendor_metric *metric = add_metric(input, "cpu", &entry->key, json);

        metric->revision = revision_of(product);
        metric->value = formula_in(&(struct dialect){arena, .operand = read_operand},
                                   json_get(json, "formula"));
        metric->doc = description_of(input, json_get(json, "description"), NULL);
        metric->measure =
            unit_of_measure(input->reading, json_prose(arena, json_get(json, "units")));
        place_in_tree(input, metric, entry->key.text);
    }
}
