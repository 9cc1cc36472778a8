/* How Linux knows a PMU: its name or number, its kind and its scope. */
#include <string.h>

#include "resolve/resolver.h"

/* perf refuses this name, so nothing else is counted by mistake. */
#define UNKNOWN_PERF_EVENT "not-a-perf-event"

static void read_perf(struct resolver *resolver, const struct node *node)
{
    struct pmu *pmu = resolver->pmu;
    uint64_t type;

    pmu->perf_type = -1;
    pmu->identity.perf_name = "cpu";
    if (!read_text(resolver->diag, node, "a name or a type number"))
        return;
    if (node_is(node, "none")) {
        pmu->identity.perf_name = "";
    } else if (node->text[0] < '0' || node->text[0] > '9') {
        pmu->identity.perf_name = node->text;
        if (!is_word(node->text))
            report(resolver->diag, CHECK_BAD_NAME, node->span,
                   "perf's name for a PMU holds only letters, digits, '_' and '-'");
    } else if (read_number(resolver->diag, node, &type)) {
        if (type > UINT32_MAX)
            report(resolver->diag, CHECK_FIELD_OVERFLOW, node->span,
                   "perf's type numbers have 32 bits");
        pmu->perf_type = (int64_t)(type & UINT32_MAX);
        pmu->identity.perf_name = pmu->name;
    }
}

/* Linux names Arm's cores by the board's firmware, so only the start of the name is known. */
static const char *board_prefix(const struct identity *identity)
{
    FOR_EACH (id, identity->ids)
        FOR_EACH (range, id->ranges)
            if (range->key == EVC_ID_IMPLEMENTER || range->key == EVC_ID_PART)
                return strcmp(identity->perf_name, "cpu") == 0 ? "armv" : NULL;
    return NULL;
}

/* A variant's key wins, but not over that of a file which builds one PMU on it. */
static const struct node *setting(const struct resolver *resolver, const struct node *variant,
                                  const char *key)
{
    const struct node *of_file = node_get(resolver->tree, key);
    const struct node *of_variant = node_get(variant, key);

    if (of_file && node_get(resolver->tree, "pmu") && of_file->span.source == resolver->pmu->source)
        return of_file;
    return of_variant ? of_variant : of_file;
}

void resolve_linux(struct resolver *resolver, const struct node *variant)
{
    struct pmu *pmu = resolver->pmu;
    int kind = read_choice(resolver->diag, setting(resolver, variant, "kind"), kind_names);
    int scope = read_choice(resolver->diag, setting(resolver, variant, "scope"), scope_names);

    read_perf(resolver, setting(resolver, variant, "perf"));
    if (kind < 0)
        kind = strncmp(pmu->identity.perf_name, "uncore_", strlen("uncore_")) == 0 ? EVC_KIND_UNCORE
                                                                                   : EVC_KIND_CORE;
    if (scope < 0)
        scope = kind == EVC_KIND_UNCORE ? EVC_SCOPE_PACKAGE : EVC_SCOPE_THREAD;
    pmu->kind = (enum evc_kind)kind;
    pmu->scope = (enum evc_scope)scope;
    pmu->perf_prefix = board_prefix(&pmu->identity);
}

/* `NAME` or `PMU/TERMS/`, with nothing that would end the event in a list or in a shell. */
static bool is_one_perf_event(const char *text)
{
    const char *end = text + strspn(text, WORD_CHARACTERS ".:");

    if (end > text && *end == '/') {
        end += 1 + strspn(end + 1, WORD_CHARACTERS ".:=,");
        if (*end != '/')
            return false;
        end += 1 + strspn(end + 1, WORD_CHARACTERS);
    }
    return end > text && !*end;
}

const char *read_perf_string(struct resolver *resolver, const struct node *node)
{
    const char *text = read_text(resolver->diag, node, "perf's string for the event");

    if (!text || is_one_perf_event(text))
        return text;
    report(resolver->diag, CHECK_PERF_STRING, node->span,
           "this is not one event as perf writes it, such as msr/tsc/, so perf is given '%s' in "
           "its place",
           UNKNOWN_PERF_EVENT);
    return UNKNOWN_PERF_EVENT;
}
