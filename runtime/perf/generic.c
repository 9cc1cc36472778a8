/* The events that Linux numbers alike on every processor, by perf's names for them. */
#include <linux/perf_event.h>
#include <stdio.h>
#include <strings.h>

#include "perf/syntax.h"

/* Each list is in the order of its enum in <linux/perf_event.h>. The usual spelling is first. */
typedef char spellings[8][24];

static const char hardware[][2][24] = {
    {"cycles", "cpu-cycles"},
    {"instructions"},
    {"cache-references"},
    {"cache-misses"},
    {"branches", "branch-instructions"},
    {"branch-misses"},
    {"bus-cycles"},
    {"stalled-cycles-frontend", "idle-cycles-frontend"},
    {"stalled-cycles-backend", "idle-cycles-backend"},
    {"ref-cycles"},
};

static const char software[][2][24] = {
    {"cpu-clock"},
    {"task-clock"},
    {"page-faults", "faults"},
    {"context-switches", "cs"},
    {"cpu-migrations", "migrations"},
    {"minor-faults"},
    {"major-faults"},
    {"alignment-faults"},
    {"emulation-faults"},
    {"dummy"},
    {"bpf-output"},
    {"cgroup-switches"},
};

static const spellings caches[] = {
    {"L1-dcache", "l1-d", "l1d", "L1-data"},
    {"L1-icache", "l1-i", "l1i", "L1-instruction"},
    {"LLC", "L2"},
    {"dTLB", "d-tlb", "Data-TLB"},
    {"iTLB", "i-tlb", "Instruction-TLB"},
    {"branch", "branches", "bpu", "btb", "bpc"},
    {"node"},
};

/* The second spelling is the usual one where no result follows. */
static const spellings operations[] = {
    {"load", "loads", "read"},
    {"store", "stores", "write"},
    {"prefetch", "prefetches", "speculative-read", "speculative-load"},
};

static const spellings results[] = {
    {"refs", "Reference", "ops", "access"},
    {"misses", "miss"},
};

static bool starts_with(struct evc_span text, const char *word, bool any_case)
{
    return *word && text.length >= strlen(word) &&
           (any_case ? strncasecmp : strncmp)(text.start, word, strlen(word)) == 0;
}

static bool find_listed(const char names[][2][24], size_t count, struct evc_span name,
                        bool any_case, struct evc_generic *generic)
{
    for (size_t i = 0; i < 2 * count; i++) {
        const char *known = names[i / 2][i % 2];

        if (strlen(known) == name.length && starts_with(name, known, any_case)) {
            generic->config = i / 2;
            memcpy(generic->name, names[i / 2][0], sizeof names[0][0]);
            return true;
        }
    }
    return false;
}

/* Takes one of the words, and the dash after it, off the text. Returns its number, or -1. */
static int take_word(const spellings *words, size_t count, struct evc_span *text, bool any_case)
{
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < EVC_COUNT_OF(*words) && *words[i][j]; j++) {
            size_t length = strlen(words[i][j]);
            bool is_last = length == text->length;

            if (!starts_with(*text, words[i][j], any_case) ||
                (!is_last && (text->start[length] != '-' || length + 1 == text->length)))
                continue;
            length += !is_last;
            *text = (struct evc_span){text->start + length, text->length - length};
            return (int)i;
        }
    }
    return -1;
}

static bool has_operation(int cache, int operation)
{
    if (cache == PERF_COUNT_HW_CACHE_ITLB || cache == PERF_COUNT_HW_CACHE_BPU)
        return operation == PERF_COUNT_HW_CACHE_OP_READ;
    return cache != PERF_COUNT_HW_CACHE_L1I || operation != PERF_COUNT_HW_CACHE_OP_WRITE;
}

static int find_cache(struct evc_span rest, bool any_case, struct evc_generic *generic,
                      struct evc_error *error)
{
    int cache = take_word(caches, EVC_COUNT_OF(caches), &rest, any_case);
    if (cache < 0)
        return 0;

    int operation = take_word(operations, EVC_COUNT_OF(operations), &rest, any_case);
    int result = take_word(results, EVC_COUNT_OF(results), &rest, any_case);
    if (operation < 0)
        operation = take_word(operations, EVC_COUNT_OF(operations), &rest, any_case);

    /* Makers name events L1D and ITLB, so those are generic only as perf spells them. */
    if (rest.length || (any_case && operation < 0 && result < 0))
        return 0;
    operation = operation < 0 ? PERF_COUNT_HW_CACHE_OP_READ : operation;
    if (!has_operation(cache, operation))
        return evc_refuse(error, EVC_INVALID, "%s has no %s", caches[cache][0],
                          operations[operation][1]);

    bool misses = result == PERF_COUNT_HW_CACHE_RESULT_MISS;
    generic->config = (unsigned)cache | (unsigned)operation << 8 | (unsigned)misses << 16;
    snprintf(generic->name, sizeof generic->name, "%.9s-%.10s%s", caches[cache][0],
             operations[operation][!misses], misses ? "-misses" : "");
    return 1;
}

int evc_find_generic(struct evc_span name, bool any_case, struct evc_generic *generic,
                     struct evc_error *error)
{
    /* That spares nearly all of the makers' names the search. */
    if (strcspn(name.start, "._:") < name.length)
        return 0;
    generic->type = PERF_TYPE_HARDWARE;
    if (find_listed(hardware, EVC_COUNT_OF(hardware), name, any_case, generic))
        return 1;
    generic->type = PERF_TYPE_SOFTWARE;
    if (find_listed(software, EVC_COUNT_OF(software), name, any_case, generic))
        return 1;
    generic->type = PERF_TYPE_HW_CACHE;
    return find_cache(name, any_case, generic, error);
}

void evc_suggest_generic(struct evc_suggestions *suggestions)
{
    for (size_t i = 0; i < EVC_COUNT_OF(hardware); i++)
        evc_consider(suggestions, hardware[i][0]);
    for (size_t i = 0; i < EVC_COUNT_OF(software); i++)
        evc_consider(suggestions, software[i][0]);
}
