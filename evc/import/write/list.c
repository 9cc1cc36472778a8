/* Reads a list that print.c wrote. */
#include <string.h>

#include "import/write/writer.h"
#include "load/read.h"

static void read_credits(struct draft *draft, const struct source *file)
{
    const char *line;
    size_t size;

    for (uint32_t number = 1; (line = source_line(file, number, &size)) && *line == '#'; number++) {
        char *rest = arena_strndup(draft->arena, line, size);
        const char *parts[3];

        if (!matches(CREDIT_LEAD "*; *; *", rest))
            continue;
        rest += strlen(CREDIT_LEAD) - 1;
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            parts[i] = strsep(&rest, ";") + 1;
        add_credit(draft, (struct credit){parts[0], parts[1], parts[2]});
    }
}

static void report_stale(const struct draft *draft, const struct node *node, const char *thing)
{
    report(draft->writer->diag, CHECK_UNKNOWN_NAME, node->span,
           "%s has no such %s; delete this list to make it afresh", draft->hardware.name, thing);
}

static uint64_t counters_named(const struct pmu *pmu, const char *name)
{
    uint64_t counters = 0;

    for (size_t i = 0; i < pmu->counters.count; i++)
        if (strcmp(pmu->counters.items[i].name, name) == 0 ||
            strcmp(pmu->counters.items[i].bank->name, name) == 0)
            counters |= UINT64_C(1) << i;
    return counters;
}

static uint64_t read_counter_list(const struct draft *draft, const struct node *list)
{
    struct node_list ranges = node_items(list);
    uint64_t counters = 0;

    FOR_EACH (range, ranges) {
        const char *ends[2];

        split_range(draft->arena, text_of(range) ? range->text : "", &ends[0], &ends[1]);

        uint64_t first = counters_named(draft->hardware.pmu, ends[0]);
        uint64_t last = counters_named(draft->hardware.pmu, ends[1]);
        if (first && first <= last)
            counters |= last | (last - first);
        else
            report_stale(draft, range, "counters");
    }
    return counters;
}

/* Returns whether the entry is one of those that set no field. */
static bool read_note(const struct entry *entry, struct event *event)
{
    const struct {
        const char *key;
        const char **text;
    } notes[] = {{"doc", &event->notes.doc},
                 {"errata", &event->notes.errata},
                 {"scale", &event->notes.scale},
                 {"unit", &event->notes.unit},
                 {"same_as", &event->same_as},
                 {"symbol", &event->symbol},
                 {"deprecated", &event->notes.deprecated}};

    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        if (node_is(&entry->key, notes[i].key)) {
            *notes[i].text =
                flag_value(&entry->value) > 0 && entry->value.plain ? "" : text_of(&entry->value);
            return true;
        }
    }
    event->is_default |= node_is(&entry->key, "default");
    event->is_alone |= node_is(&entry->key, "alone");
    return node_is(&entry->key, "default") || node_is(&entry->key, "alone") ||
           node_is(&entry->key, "masks");
}

/* Adds a definition to what the event has. */
static void read_definition(const struct draft *draft, const struct node *definition,
                            struct event *event)
{
    struct entry_list entries = node_entries(definition);

    FOR_EACH (entry, entries) {
        const struct field *field = field_named(draft->hardware.pmu, entry->key.text);
        uint64_t value;

        if (node_is(&entry->key, "counters"))
            event->encoding.counters = read_counter_list(draft, &entry->value);
        else if (field && read_number(draft->writer->diag, &entry->value, &value))
            add_bits(draft->arena, &event->encoding, field, value);
        else if (!field && !read_note(entry, event))
            report_stale(draft, &entry->key, "field");
    }
    if (event->encoding.counters == all_counters(draft->hardware.pmu))
        event->encoding.counters = 0;
}

/* `shared` is NULL for a plain event. */
static void read_event(struct draft *draft, const char *name, const struct node *definition,
                       const struct entry *shared)
{
    struct event *event = find_event(draft, name);

    if (!event)
        event = add_event(draft, name);
    *event = (struct event){event->name, .is_grouped = true};
    if (shared) {
        event->family = find_family(draft, shared->key.text);
        read_definition(draft, &shared->value, event);
    }
    read_definition(draft, definition, event);
    tidy_settings(draft->arena, draft->hardware.pmu, &event->encoding);
    event->before = arena_copy(draft->arena, &event->encoding, 1, sizeof event->encoding);
    if (event->family)
        event->family->has_default |= event->is_default;
}

void read_list(struct draft *draft, const struct source *file)
{
    const struct node *root = file ? load_yaml(draft->arena, draft->writer->diag, file) : NULL;
    struct entry_list events = node_entries(node_get(root, "events"));
    struct entry_list words = node_entries(node_get(root, "words"));

    if (!root)
        return;
    read_credits(draft, file);
    add_licenses(draft->arena, &draft->licenses, text_of(node_get(root, "license")));
    FOR_EACH (word, words)
        add_word(draft, word->key.text, text_of(&word->value));
    FOR_EACH (entry, events) {
        struct entry_list masks = node_entries(node_get(&entry->value, "masks"));
        struct event shared = {0};

        if (!masks.count) {
            read_event(draft, entry->key.text, &entry->value, NULL);
            continue;
        }
        read_definition(draft, &entry->value, &shared);
        add_family(draft, entry->key.text)->shared = shared.encoding;
        FOR_EACH (mask, masks)
            read_event(draft, arena_printf(draft->arena, "%s.%s", entry->key.text, mask->key.text),
                       &mask->value, entry);
    }
}
