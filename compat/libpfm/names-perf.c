/* The events that Linux itself defines: its generic ones, and raw codes. */
#include <ctype.h>
#include <linux/perf_event.h>

#include "standin.h"

enum cache_mask {
    READ,
    WRITE,
    PREFETCH,
    ACCESS,
    MISS,
    CACHE_MASKS,
    OPERATIONS = BIT(READ) | BIT(WRITE) | BIT(PREFETCH),
    RESULTS = BIT(ACCESS) | BIT(MISS)
};

static const struct {
    char name[12];
    char doc[16];
    uint32_t code;
} cache_masks[] = {
    [READ] = {"READ", "Reads", PERF_COUNT_HW_CACHE_OP_READ << 8},
    [WRITE] = {"WRITE", "Writes", PERF_COUNT_HW_CACHE_OP_WRITE << 8},
    [PREFETCH] = {"PREFETCH", "Prefetches", PERF_COUNT_HW_CACHE_OP_PREFETCH << 8},
    [ACCESS] = {"ACCESS", "Hits and misses", PERF_COUNT_HW_CACHE_RESULT_ACCESS << 16},
    [MISS] = {"MISS", "Misses", PERF_COUNT_HW_CACHE_RESULT_MISS << 16},
};

/* Each alias follows its event. There are no pointers, which would have to be relocated. */
static const struct generic_event {
    char name[40];
    char text[48]; /* An event's description, or what an alias stands for */
    bool is_alias;
    uint8_t type;
    uint8_t config;
    uint8_t masks; /* Those that an event has, or that an alias gives */
} events[] = {
// clang-format off
#define HARDWARE(id, doc) {"PERF_COUNT_HW_" #id, doc, false, PERF_TYPE_HARDWARE, PERF_COUNT_HW_##id, 0}
#define SOFTWARE(id, config, doc) {"PERF_COUNT_SW_" #id, doc, false, PERF_TYPE_SOFTWARE, config, 0}
#define ALIAS(name, id) {name, "PERF_COUNT_" #id, true, 0, 0, 0}
#define CACHE(id, operations, doc) \
    {"PERF_COUNT_HW_CACHE_" #id, doc, false, PERF_TYPE_HW_CACHE, PERF_COUNT_HW_CACHE_##id, \
     (operations) | RESULTS}
#define CACHE_ALIAS(name, id, operation, result) \
    {name, "PERF_COUNT_HW_CACHE_" #id ":" #operation ":" #result, true, 0, 0, \
     BIT(operation) | BIT(result)}
#define LOADS(name, id) \
    CACHE_ALIAS(name "-LOADS", id, READ, ACCESS), CACHE_ALIAS(name "-LOAD-MISSES", id, READ, MISS)
#define STORES(name, id) \
    CACHE_ALIAS(name "-STORES", id, WRITE, ACCESS), CACHE_ALIAS(name "-STORE-MISSES", id, WRITE, MISS)
#define PREFETCHES(name, id) \
    CACHE_ALIAS(name "-PREFETCHES", id, PREFETCH, ACCESS), \
    CACHE_ALIAS(name "-PREFETCH-MISSES", id, PREFETCH, MISS)
#define WHOLE_CACHE(name, id, doc) \
    CACHE(id, OPERATIONS, doc), LOADS(name, id), STORES(name, id), PREFETCHES(name, id)

    HARDWARE(CPU_CYCLES, "Core cycles"),
    ALIAS("CYCLES", HW_CPU_CYCLES), ALIAS("CPU-CYCLES", HW_CPU_CYCLES),
    HARDWARE(INSTRUCTIONS, "Instructions retired"),
    ALIAS("INSTRUCTIONS", HW_INSTRUCTIONS),
    HARDWARE(CACHE_REFERENCES, "Requests to a cache, most often the last level"),
    ALIAS("CACHE-REFERENCES", HW_CACHE_REFERENCES),
    HARDWARE(CACHE_MISSES, "Misses of a cache, most often the last level"),
    ALIAS("CACHE-MISSES", HW_CACHE_MISSES),
    HARDWARE(BRANCH_INSTRUCTIONS, "Branches retired"),
    ALIAS("BRANCH-INSTRUCTIONS", HW_BRANCH_INSTRUCTIONS), ALIAS("BRANCHES", HW_BRANCH_INSTRUCTIONS),
    HARDWARE(BRANCH_MISSES, "Mispredicted branches"),
    ALIAS("BRANCH-MISSES", HW_BRANCH_MISSES),
    HARDWARE(BUS_CYCLES, "Cycles of the bus clock"),
    ALIAS("BUS-CYCLES", HW_BUS_CYCLES),
    HARDWARE(STALLED_CYCLES_FRONTEND, "Cycles in which the front end delivers nothing"),
    ALIAS("STALLED-CYCLES-FRONTEND", HW_STALLED_CYCLES_FRONTEND),
    ALIAS("IDLE-CYCLES-FRONTEND", HW_STALLED_CYCLES_FRONTEND),
    HARDWARE(STALLED_CYCLES_BACKEND, "Cycles in which the back end takes nothing"),
    ALIAS("STALLED-CYCLES-BACKEND", HW_STALLED_CYCLES_BACKEND),
    ALIAS("IDLE-CYCLES-BACKEND", HW_STALLED_CYCLES_BACKEND),
    HARDWARE(REF_CPU_CYCLES, "Cycles at a rate that does not change"),
    ALIAS("REF-CYCLES", HW_REF_CPU_CYCLES),

    SOFTWARE(CPU_CLOCK, 0, "Nanoseconds by the processor's timer"),
    ALIAS("CPU-CLOCK", SW_CPU_CLOCK),
    SOFTWARE(TASK_CLOCK, 1, "Nanoseconds for which the task ran"),
    ALIAS("TASK-CLOCK", SW_TASK_CLOCK),
    SOFTWARE(PAGE_FAULTS, 2, "Page faults of any kind"),
    ALIAS("PAGE-FAULTS", SW_PAGE_FAULTS), ALIAS("FAULTS", SW_PAGE_FAULTS),
    SOFTWARE(CONTEXT_SWITCHES, 3, "Times that the task left its processor"),
    ALIAS("CONTEXT-SWITCHES", SW_CONTEXT_SWITCHES), ALIAS("CS", SW_CONTEXT_SWITCHES),
    SOFTWARE(CPU_MIGRATIONS, 4, "Times that the task moved to another processor"),
    ALIAS("CPU-MIGRATIONS", SW_CPU_MIGRATIONS), ALIAS("MIGRATIONS", SW_CPU_MIGRATIONS),
    SOFTWARE(PAGE_FAULTS_MIN, 5, "Page faults resolved without storage"),
    ALIAS("MINOR-FAULTS", SW_PAGE_FAULTS_MIN),
    SOFTWARE(PAGE_FAULTS_MAJ, 6, "Page faults that had to wait for storage"),
    ALIAS("MAJOR-FAULTS", SW_PAGE_FAULTS_MAJ),
    SOFTWARE(CGROUP_SWITCHES, 11, "Switches to a task of another control group"),
    ALIAS("CGROUP-SWITCHES", SW_CGROUP_SWITCHES),

    WHOLE_CACHE("L1-DCACHE", L1D, "The first-level data cache"),
    CACHE(L1I, BIT(READ) | BIT(PREFETCH), "The first-level instruction cache"),
    LOADS("L1-ICACHE", L1I), PREFETCHES("L1-ICACHE", L1I),
    WHOLE_CACHE("LLC", LL, "The last-level cache"),
    WHOLE_CACHE("DTLB", DTLB, "The TLB for data"),
    CACHE(ITLB, BIT(READ), "The TLB for instructions"), LOADS("ITLB", ITLB),
    CACHE(BPU, BIT(READ), "The branch predictor"), LOADS("BRANCH", BPU),
    WHOLE_CACHE("NODE", NODE, "The memory of this node"),
    // clang-format on
};

static size_t target_of(size_t event)
{
    while (events[event].is_alias)
        event--;
    return event;
}

/* Returns LENGTH(events) if there is none. */
static size_t find_generic(const char *text)
{
    size_t length = part_length(text);
    size_t event = length < sizeof events->name ? 0 : LENGTH(events);

    while (event < LENGTH(events) &&
           (events[event].name[length] || !is_called(events[event].name, text, length)))
        event++;
    return event;
}

bool is_generic_name(const char *text)
{
    return find_generic(text) < LENGTH(events);
}

static enum cache_mask cache_mask_at(size_t event, size_t position)
{
    unsigned masks = events[event].masks;

    while (position--)
        masks &= masks - 1;
    return (enum cache_mask)__builtin_ctz(masks);
}

static size_t count_generic(const struct pmu *pmu)
{
    (void)pmu;
    return LENGTH(events);
}

static void get_generic(const struct pmu *pmu, size_t index, bool with_doc, struct item *item)
{
    const struct generic_event *event = &events[index];
    const struct generic_event *target = &events[target_of(index)];
    bool is_cycles = !event->is_alias && event->type == PERF_TYPE_HARDWARE &&
                     event->config == PERF_COUNT_HW_CPU_CYCLES;

    (void)pmu;
    (void)with_doc;
    *item = (struct item){
        .name = event->name,
        .doc = target->text,
        .equiv = event->is_alias ? event->text : "",
        .code = target->config,
        .mask_count = event->is_alias ? 0 : (size_t)__builtin_popcount(event->masks),
        .offered =
            target->type == PERF_TYPE_SOFTWARE ? 0 : BIT(PERF_HYPERVISOR) | BIT(PERF_PRECISE),
        .precise = is_cycles,
        .sampled = is_cycles,
    };
}

static void get_cache_mask(const struct pmu *pmu, size_t event, size_t position, bool with_doc,
                           struct item *item)
{
    enum cache_mask mask = cache_mask_at(event, position);

    (void)pmu;
    (void)with_doc;
    *item = (struct item){.name = cache_masks[mask].name,
                          .doc = cache_masks[mask].doc,
                          .equiv = "",
                          .code = cache_masks[mask].code};
}

static void add_cache_masks(struct request *request, unsigned set)
{
    for (unsigned masks = events[request->event].masks, i = 0; masks; masks &= masks - 1, i++)
        if (set & BIT(__builtin_ctz(masks)))
            add_mask(request, i);
}

static int start_generic(struct request *request)
{
    size_t event = find_generic(request->at);

    if (event == LENGTH(events))
        return NOT_FOUND;
    request->event = target_of(event);
    request->at += part_length(request->at);
    add_cache_masks(request, events[event].is_alias ? events[event].masks : 0);
    return SUCCESS;
}

static int add_generic(struct request *request)
{
    size_t length = part_length(request->at);

    for (unsigned mask = 0; mask < CACHE_MASKS; mask++) {
        if (events[request->event].masks & BIT(mask) &&
            is_called(cache_masks[mask].name, request->at, length)) {
            add_cache_masks(request, BIT(mask));
            request->at += length;
            return SUCCESS;
        }
    }
    return BAD_PART;
}

static int finish_generic(struct request *request)
{
    const struct generic_event *event = &events[request->event];
    unsigned set = 0;

    for (size_t i = 0; i < request->mask_count; i++)
        set |= BIT(cache_mask_at(request->event, request->masks[i]));
    if (event->masks)
        set |= (set & OPERATIONS ? 0 : BIT(READ)) | (set & RESULTS ? 0 : BIT(MISS));
    if (__builtin_popcount(set) > 2)
        return MISSING_MASK;
    request->mask_count = 0;
    add_cache_masks(request, set);
    request->type = event->type;
    request->word[0] = event->config;
    for (; set; set &= set - 1)
        request->word[0] |= cache_masks[__builtin_ctz(set)].code;
    return SUCCESS;
}

const struct names generic_names = {count_generic, get_generic, get_cache_mask, NULL,
                                    start_generic, add_generic, finish_generic};

static size_t count_raw(const struct pmu *pmu)
{
    (void)pmu;
    return 1;
}

static void get_raw(const struct pmu *pmu, size_t index, bool with_doc, struct item *item)
{
    (void)pmu;
    (void)index;
    (void)with_doc;
    *item = (struct item){
        .name = "r0000",
        .doc = "Any code for the core, as r and hex digits",
        .equiv = "",
        .offered = BIT(PERF_HYPERVISOR) | BIT(PERF_PRECISE) | BIT(PERF_SAMPLED),
    };
}

static int start_raw(struct request *request)
{
    size_t length = part_length(request->at);

    if (*request->at != 'r' || !isxdigit((unsigned char)request->at[1]) ||
        !is_number(request->at + 1, length - 1, 16, request->word))
        return NOT_FOUND;
    request->event = 0;
    request->at += length;
    return SUCCESS;
}

static int add_raw(struct request *request)
{
    (void)request;
    return BAD_PART;
}

static int finish_raw(struct request *request)
{
    request->type = PERF_TYPE_RAW;
    return SUCCESS;
}

const struct names raw_names = {count_raw, get_raw, NULL, NULL, start_raw, add_raw, finish_raw};
