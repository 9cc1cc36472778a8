/* What a PMU is called, and the processors that it answers to. */
#include <string.h>
#include <strings.h>

#include "resolve/resolve.h"
#include "resolve/resolver.h"

static const uint64_t greatest_id[EVC_ID_KEYS] = {0xfff,      0xff,       0xf,        0xff,
                                                  0xffffff,   0xff,       0xfff,      0xffff,
                                                  UINT64_MAX, UINT64_MAX, UINT64_MAX, 9999};

/* The first key of each architecture, and the end of the last. */
static const int first_keys[] = {EVC_ID_FAMILY,    EVC_ID_IMPLEMENTER, EVC_ID_PVR,
                                 EVC_ID_MVENDORID, EVC_ID_MACHINE,     EVC_ID_KEYS};

/* A PMU's header would hide these, which stand beside it or which it includes. */
static const char *const taken_names[] = {"evc",    "db",      "host",   "perf",
                                          "tables", "stdbool", "stddef", "stdint"};

static void read_id_ranges(struct resolver *resolver, const struct node *node, enum evc_id_key key,
                           struct id_pattern *pattern)
{
    struct node_list items = read_set(resolver->diag, node);

    if (node && !node_items(node).count)
        report(resolver->diag, CHECK_EMPTY_VALUE, node->span,
               "the list is empty; leave '%s' out to match anything", id_keys[key]);
    FOR_EACH (item, items) {
        struct evc_id_range range = {.key = key};

        if (!read_text(resolver->diag, item, "a number or a range") ||
            !read_range(resolver->diag, item, item->text, &range.low, &range.high))
            continue;
        if (range.high > greatest_id[key])
            report(resolver->diag, CHECK_FIELD_OVERFLOW, item->span, "'%s' is at most 0x%llx%s",
                   id_keys[key], (unsigned long long)greatest_id[key],
                   key == EVC_ID_PVR ? "; give the register's upper half" : "");
        FOR_EACH (other, pattern->ranges)
            if (other->key == key && other->low <= range.high && range.low <= other->high)
                report_repeat(resolver->diag, item);
        PUSH(resolver->arena, pattern->ranges, range);
    }
}

static void check_architecture(struct resolver *resolver, const struct id_pattern *pattern)
{
    const char *first = pattern->vendor ? "vendor" : NULL;
    int end = first_keys[1];

    FOR_EACH (range, pattern->ranges) {
        for (const int *key = first_keys; !first && *key <= (int)range->key; key++)
            end = key[1];
        first = first ? first : id_keys[range->key];
        if ((int)range->key >= end) {
            report(
                resolver->diag, CHECK_BAD_VALUE, pattern->span,
                "no processor has both '%s' and '%s'; give each architecture an entry of its own",
                first, id_keys[range->key]);
            return;
        }
    }
    if (!first && !pattern->fallback)
        report(resolver->diag, CHECK_EMPTY_VALUE, pattern->span,
               "an id with no key would claim every processor; give it one, or 'fallback: true'");
}

static void read_ids(struct resolver *resolver, const struct node *detect)
{
    struct node_list entries = node_items(detect);
    size_t range_count = 0;

    FOR_EACH (entry, entries) {
        struct id_pattern pattern = {.span = entry->span};
        size_t errors = resolver->diag->errors;

        if (must_stop(resolver) || !read_map(resolver->diag, entry, "an id") ||
            !exists_here(resolver, entry))
            continue;
        check_keys(resolver->diag, entry, id_keys);
        pattern.vendor = read_text(resolver->diag, node_get(entry, "vendor"), "a vendor");
        pattern.fallback = read_flag(resolver->diag, node_get(entry, "fallback"));
        for (int key = 0; key < EVC_ID_KEYS; key++)
            read_id_ranges(resolver, node_get(entry, id_keys[key]), (enum evc_id_key)key, &pattern);
        range_count += pattern.ranges.count + 1;
        if (!room_for(resolver, range_count - 1, LIMIT_ID_RANGES, entry->span,
                      "ids and ranges under 'detect'"))
            return;
        if (resolver->diag->errors == errors)
            check_architecture(resolver, &pattern);
        if (resolver->diag->errors == errors)
            PUSH(resolver->arena, resolver->pmu->identity.ids, pattern);
    }
}

bool is_word(const char *text)
{
    return !*skip_word(text) && strlen(text) <= LIMIT_NAME_BYTES;
}

bool names_runtime_header(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(taken_names); i++)
        if (strcasecmp(name, taken_names[i]) == 0)
            return true;
    return false;
}

static void read_names(struct resolver *resolver, const struct node *node)
{
    struct identity *identity = &resolver->pmu->identity;
    struct pmu_name own = identity->names.items[0];
    struct node_list names = read_set(resolver->diag, node);

    check_identifier(resolver->diag, own.span, own.text);
    if (names_runtime_header(own.text))
        report(resolver->diag, CHECK_NAME_COLLISION, own.span,
               "%s.h is a header that the runtime needs; give the PMU another name", own.text);
    if (strncmp(own.text, "evc_", 4) == 0)
        report(resolver->diag, CHECK_NAME_COLLISION, own.span,
               "C names that start with 'evc_' are the runtime's; give the PMU another name");
    FOR_EACH (name, names) {
        if (!read_text(resolver->diag, name, "a name"))
            continue;
        if (!room_for(resolver, identity->names.count, LIMIT_VARIANTS, name->span,
                      "names of a PMU"))
            return;
        if (!is_word(name->text))
            report(resolver->diag, CHECK_BAD_NAME, name->span,
                   "a PMU's other names hold only letters, digits, '_' and '-'");
        PUSH(resolver->arena, identity->names, (struct pmu_name){name->text, name->span});
    }
}

/* An overlay that keeps a variant's name keeps what it does not restate; 'null' drops that too. */
static const struct node *identity_key(const struct resolver *resolver, const struct node *variant,
                                       const char *key)
{
    const struct node *of_file = node_get(resolver->tree, key);
    const struct node *of_variant = node_get(variant, key);

    if (node_get(resolver->tree, "pmu"))
        return node_is_null(of_file) ? NULL : of_file ? of_file : of_variant;
    return of_variant || strcmp(key, "title") != 0 ? of_variant : of_file;
}

void resolve_identity(struct resolver *resolver, const struct node *variant)
{
    struct pmu *pmu = resolver->pmu;

    pmu->title = read_prose(resolver->diag, identity_key(resolver, variant, "title"), "a title");
    pmu->license = read_prose(resolver->diag, node_get(resolver->tree, "license"), "a licence");
    read_names(resolver, identity_key(resolver, variant, "names"));
    read_ids(resolver, identity_key(resolver, variant, "detect"));
}

void resolve_supports(struct resolver *resolver)
{
    struct node_list modifiers = read_set(resolver->diag, node_get(resolver->tree, "supports"));
    struct pmu *pmu = resolver->pmu;

    FOR_EACH (modifier, modifiers) {
        int bit = read_choice(resolver->diag, modifier, modifier_names);

        if (bit >= 0) {
            pmu->supports |= 1U << bit;
            pmu->supports_spans[bit] = modifier->span;
        }
    }
}
