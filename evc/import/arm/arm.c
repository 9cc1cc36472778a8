#include "import/arm/arm.h"

#include <inttypes.h>
#include <string.h>

enum {
    PART_BITS = 12,
    IMPLEMENTER_BITS = 8
};

/* `core` describes the core, and `stamp` says when the file was made. */
static struct unit *start_core(struct input *input, const char *source, const char *name,
                               const struct node *core, const struct node *stamp)
{
    struct arena *arena = input->reading->arena;

    start_model(input, source, name, false);
    input->origin = (struct origin){input->name, json_prose(arena, json_get(stamp, "timestamp")),
                                    json_prose(arena, json_get(stamp, "copyright"))};
    input->model->vendor = "arm64";
    input->model->architecture = json_prose(arena, json_get(core, "architecture"));
    return unit_named(input, "cpu");
}

static void add_id(struct input *input, struct unit *unit, const struct node *at,
                   uint64_t implementer, uint64_t part)
{
    if (implementer >> IMPLEMENTER_BITS == 0 && part >> PART_BITS == 0)
        PUSH(input->reading->arena, unit->ids, arm_id(implementer, part));
    else if (at)
        report(
            input->reading->diag, CHECK_IMPORT, at->span,
            "this is passed over; an id is an implementer such as 0x41 and a part such as 0xd0c");
}

/* One that is too large for any id if the node is no number. */
static uint64_t id_number(const struct node *node)
{
    uint64_t number;

    return parse_numbers(text_of(node), &number, 1) ? number : UINT64_MAX;
}

/* `name` is NULL for an event that Arm gives none. */
static void read_event(struct input *input, struct unit *unit, const struct node *json,
                       const struct node *name)
{
    const struct node *code = json_get(json, "code");
    struct record_reader reader = {.input = input};
    uint64_t number;

    read_keys(&reader, json, true);
    reader.value[KEY_NAME] = name;
    if (!code) {
        refuse(&reader, json, "it has no code");
    } else if (!name && read_number_of(&reader, code, &number)) {
        reader.record.name = arena_printf(input->reading->arena, "EVENT_%02" PRIX64, number);
        reader.record.is_nameless = true;
    }
    finish_record(&reader, json, unit);
}

static void read_pmu_data(struct input *input)
{
    const struct node *root = input->root;
    const struct node *id = json_get(root, "cpuid");
    struct node_list events = node_items(json_get(root, "events"));
    size_t length = strlen(input->name) - (is_json(input->name) ? strlen(".json") : 0);
    struct unit *unit =
        start_core(input, "arm", arena_strndup(input->scratch, input->name, length), root, root);

    input->model->title = json_prose(input->reading->arena, json_get(root, "cpu"));
    state_counters(input, unit, json_get(root, "counters"));
    add_id(input, unit, id, id_number(id) >> PART_BITS, id_number(id) & ((1 << PART_BITS) - 1));
    FOR_EACH (json, events)
        read_event(input, unit, json,
                   json_get(json, json_is_blank(json_get(json, "name")) ? "trm_name" : "name"));
}

/* The revisions of a core each have a file, and all give one name. */
static void read_telemetry(struct input *input, const struct node *product, const char *name)
{
    const struct node *part = json_get(product, "part_num");
    struct entry_list events = node_entries(json_get(input->root, "events"));
    struct unit *unit =
        start_core(input, "arm_telemetry", name, product, json_get(input->root, "document"));

    input->model->title = name;
    read_arm_metrics(input, product);
    add_id(input, unit, part, id_number(json_get(product, "implementer")), id_number(part));
    FOR_EACH (event, events) {
        const struct node *accesses = json_get(&event->value, "accesses");
        struct node_list users = node_items(accesses);
        bool is_counted = !accesses;

        /* Some events only reach the trace unit. */
        FOR_EACH (user, users)
            is_counted |= matches("PMU", text_of(user));
        if (is_counted)
            read_event(input, unit, &event->value, &event->key);
    }
}

bool read_arm(struct input *input)
{
    const struct node *events = json_get(input->root, "events");
    const struct node *product = json_get(input->root, "product_configuration");
    const char *name = json_prose(input->reading->arena, json_get(product, "product_name"));

    if (name && node_entries(events).count)
        read_telemetry(input, product, name);
    else if (json_lists_key(events, "code"))
        read_pmu_data(input);
    else
        return false;
    return true;
}
