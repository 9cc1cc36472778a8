#include "import/intel/intel.h"

#include <string.h>

enum {
    HIGH_HALF = 32
};

/* A few names are like EVENT:request=A:response=B, which perf spells EVENT.A.B. */
static const char *dotted_name(struct arena *arena, const char *name)
{
    const char *request = name ? strstr(name, ":request=") : NULL;
    const char *response = request ? strstr(request, ":response=") : NULL;

    if (!response)
        return NULL;

    const char *first = strchr(request, '=') + 1;
    return arena_printf(arena, "%.*s.%.*s.%s", (int)(request - name), name, (int)(response - first),
                        first, strchr(response, '=') + 1);
}

/* A filter is a hint for people. Only a value for Filter1, the high half of config1, encodes. */
static void read_filter(struct record_reader *reader)
{
    const struct node *value = reader->value[KEY_FILTER_VALUE];
    uint64_t number;

    if (!read_number_of(reader, value, &number) || !number)
        return;
    if (!matches("*Filter1", text_of(reader->value[KEY_FILTER])) || number >> HIGH_HALF)
        refuse(reader, value, "evc can place only a value of 32 bits for Filter1");
    add_term(reader, value, "config1", number << HIGH_HALF);
}

/* A hybrid has a file for each type of core. */
static const char *core_unit(const struct input *input)
{
    const struct catalog *catalog = input->reading->catalog;
    const struct node *half = catalog_match(catalog, "halves", input->name);

    for (const struct map_row *row = NULL; (row = next_row(input, row));)
        if (*row->role)
            return matches("LowPower*", row->role)
                       ? "cpu_lowpower"
                       : arena_printf(input->scratch, "cpu_%s",
                                      lower_identifier(input->scratch, row->role));
    return half ? half->text : "cpu";
}

static void read_header(struct input *input, const struct node *header)
{
    static const char preamble[] = "Performance Monitoring Events for ";
    struct arena *arena = input->reading->arena;
    struct model *model = input->model;
    const char *copyright = json_prose(arena, json_get(header, "Copyright"));
    const char *info = json_prose(arena, json_get(header, "Info"));

    input->origin =
        (struct origin){input->name, json_prose(arena, json_get(header, "Version")), copyright};
    model->vendor = "intel";
    if (info)
        model->title =
            info + (strncmp(info, preamble, strlen(preamble)) == 0 ? strlen(preamble) : 0);
}

bool read_intel(struct input *input)
{
    const struct node *events = json_get(input->root, "Events");
    const struct node *metrics = json_get(input->root, "Metrics");
    struct node_list records = node_items(events);
    bool has_metrics = json_lists_key(metrics, "MetricName");

    /* Lists of other things, such as offcore bits, lie beside the events. */
    if (!json_lists_key(events, "EventName") && !json_lists_key(events, "EventCode") &&
        !has_metrics)
        return false;
    start_model(input, "intel",
                arena_strndup(input->scratch, input->name, strcspn(input->name, "_.")),
                !has_metrics);
    read_header(input, json_get(input->root, "Header"));

    const char *core = core_unit(input);
    if (has_metrics)
        read_intel_metrics(input, core, metrics);
    FOR_EACH (each, records) {
        struct record_reader reader = {.input = input};
        const struct node *json = amended(&reader, each);

        read_keys(&reader, json, true);
        read_filter(&reader);
        reader.record.name = dotted_name(input->reading->arena, text_of(reader.value[KEY_NAME]));
        finish_record(&reader, json, unit_of(input, json, core));
    }
    return true;
}
