/* Groups and tests: what must come out of the tables once they are built. */
#include "resolve/resolver.h"

static const char *const group_keys[] = {"events", "doc", "only", NULL};
static const char *const encode_keys[] = {"encode",  "config", "config1",  "config2",
                                          "config3", "extra",  "counters", "refused",
                                          "doc",     "only",   NULL};
static const char *const schedule_keys[] = {
    "schedule", "reserve", "counters", "registers", "conflict", "refused", "doc", "only", NULL};

static struct node_list read_events(struct resolver *resolver, const struct node *node)
{
    struct node_list events = node_items(node);

    if (node && !events.count)
        report(resolver->diag, CHECK_EMPTY_VALUE, node->span, "the list names no event");
    else if (node)
        room_for(resolver, events.count - 1, EVC_MAX_COUNTERS + 1, node->span,
                 "events in a group or test");
    FOR_EACH (event, events)
        if (!read_text(resolver->diag, event, "an event string"))
            return (struct node_list){0};
    return events;
}

static void resolve_groups(struct resolver *resolver)
{
    struct entry_list entries = section(resolver, "groups");

    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);
        struct group group = {.name = entry->key.text, .span = entry->key.span};
        size_t errors = resolver->diag->errors;

        if (!definition || !check_event_name(resolver, &entry->key, false))
            continue;
        if (!room_for(resolver, resolver->pmu->groups.count, LIMIT_GROUPS, group.span, "groups"))
            return;
        group.events = read_events(resolver, main_value(resolver, entry, definition, group_keys));
        group.doc = read_doc(resolver, definition);
        if (resolver->diag->errors == errors && group.events.count)
            PUSH(resolver->arena, resolver->pmu->groups, group);
    }
}

static void read_refusal(struct resolver *resolver, const struct node *definition,
                         struct test *test)
{
    /* Each kind stands at minus its status. */
    static const char *const kinds[] = {"true",      "unknown", "invalid", "conflict",
                                        "companion", "limit",   NULL};
    const struct node *conflict = node_get(definition, "conflict");
    int kind = read_choice(resolver->diag, node_get(definition, "refused"), kinds);

    test->refused = kind >= 0 || conflict;
    test->status = conflict ? EVC_CONFLICT : kind > 0 ? -kind : 0;
    if (!node_is(conflict, "true"))
        test->resource = read_text(resolver->diag, conflict, "a register field, a counter or true");
}

static void read_claims(struct resolver *resolver, const struct node *definition, struct test *test)
{
    const struct node *counters = node_get(definition, "counters");
    const struct node *registers = node_get(definition, "registers");
    struct node_list each =
        test->schedules ? node_items(counters) : (struct node_list){counters, counters != NULL};
    struct entry_list writes = node_entries(registers);

    for (int word = 0; word < EVC_WORDS; word++)
        if (read_number(resolver->diag, node_get(definition, word_keys[word]), &test->word[word]))
            test->words_given |= 1U << word;
    if (counters && each.count != test->events.count)
        report(resolver->diag, CHECK_BAD_VALUE, counters->span,
               "expected one counter for each of the %zu events", test->events.count);
    else
        FOR_EACH (node, each)
            PUSH(resolver->arena, test->counters, read_counters(resolver, node));
    read_map(resolver->diag, registers, "registers and their values");
    FOR_EACH (entry, writes) {
        struct expected_write write = {entry->key.text, entry->key.span, 0};

        read_number(resolver->diag, &entry->value, &write.value);
        PUSH(resolver->arena, test->writes, write);
    }
    if (test->refused && (test->words_given || counters || registers))
        report(resolver->diag, CHECK_BAD_VALUE, test->span,
               "a test that expects a refusal can expect no result");
}

static void resolve_tests(struct resolver *resolver)
{
    struct node_list definitions = node_items(node_get(resolver->tree, "tests"));

    FOR_EACH (definition, definitions) {
        struct test test = {.span = definition->span,
                            .schedules = node_get(definition, "schedule") != NULL};
        const struct node *request = node_get(definition, test.schedules ? "schedule" : "encode");
        size_t errors = resolver->diag->errors;

        if (must_stop(resolver) ||
            !room_for(resolver, resolver->pmu->tests.count, LIMIT_TESTS, test.span, "tests"))
            return;
        if (!read_map(resolver->diag, definition, "a test") || definition->flawed ||
            !exists_here(resolver, definition))
            continue;
        if (node_get(definition, "metric")) {
            resolve_metric_test(resolver, definition);
            continue;
        }
        if (!request) {
            report(resolver->diag, CHECK_MISSING_KEY, test.span,
                   "a test needs the key 'encode', 'schedule' or 'metric'");
            continue;
        }
        check_keys(resolver->diag, definition, test.schedules ? schedule_keys : encode_keys);
        if (test.schedules || read_text(resolver->diag, request, "an event string"))
            test.events = read_events(resolver, request);
        if (!test.events.count || resolver->diag->errors > errors)
            continue;
        test.reserved = read_counters(resolver, node_get(definition, "reserve"));
        read_refusal(resolver, definition, &test);
        read_claims(resolver, definition, &test);
        if (resolver->diag->errors == errors)
            PUSH(resolver->arena, resolver->pmu->tests, test);
    }
}

void resolve_expectations(struct resolver *resolver)
{
    resolve_groups(resolver);
    resolve_tests(resolver);
}
