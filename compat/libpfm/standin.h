/* What the parts of the stand-in for libpfm4 share. */
#ifndef COMPAT_LIBPFM_STANDIN_H
#define COMPAT_LIBPFM_STANDIN_H

#include <evc/pfm.h>
#include <stdatomic.h>
#include <string.h>
#include <strings.h>

#include "entry.h"

#pragma GCC visibility push(hidden)

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define BIT(number) (1U << (number))

enum {
    MAX_PARTS = 64,
    MAX_MODIFIERS = 32,
    PERF_WORDS = 4,
    LEVELS = EVC_USER | EVC_KERNEL | EVC_HYPERVISOR
};

/* perf's modifiers, in the order of libpfm4's listings. The first three are its levels. */
enum perf_modifier {
    PERF_USER,
    PERF_KERNEL,
    PERF_HYPERVISOR,
    PERF_PERIOD,
    PERF_FREQUENCY,
    PERF_PRECISE,
    PERF_EXCLUSIVE,
    PERF_GUEST,
    PERF_HOST,
    PERF_CPU,
    PERF_PINNED,
    PERF_SAMPLED,
    PERF_MODIFIERS
};

/* An event or a mask. */
struct item {
    const char *name;
    const char *doc;   /* Empty if there is none, or if it was not asked for */
    const char *equiv; /* Likewise */
    uint64_t code;
    size_t mask_count;
    unsigned modifiers; /* The PMU's that it takes, as a set */
    unsigned offered;   /* perf's that not all events take, as a set: those that this one does */
    unsigned speculative;
    bool is_default;
    bool precise;
    bool sampled;
};

struct modifier {
    const char *name;
    const char *doc;
    uint64_t max;
    unsigned level; /* The enum evc_modifier bit that it stands for, or 0 */
};

/* The modifiers of one owner that a string has. Values outside `given` are not set. */
struct settings {
    unsigned given;
    uint64_t values[MAX_MODIFIERS];
};

/* An event string on its way to an encoding. */
struct request {
    struct pmu *pmu;
    const struct names *names;
    enum layer layer;
    const char *at; /* What is still to be read */
    int deferred;   /* A refusal that pfm_find_event() overlooks, and that later parts outrank */

    size_t event;
    size_t mask_count;
    uint16_t masks[MAX_PARTS];
    bool has_raw_mask;
    uint64_t raw_mask;
    struct settings own; /* After `finish`, all of the event's have values */
    struct settings perf;

    uint64_t word[PERF_WORDS];
    int64_t type; /* perf's, or -1 for the PMU's */

    struct evc_pfm_request libpfm4; /* What libpfm4's names keep meanwhile */
    const char *alias;              /* What evc's own keep: the event's name, if it is an alias */
};

/* A list of events, and how to encode them. */
struct names {
    size_t (*count)(const struct pmu *pmu);
    void (*get_event)(const struct pmu *pmu, size_t event, bool with_doc, struct item *item);
    void (*get_mask)(const struct pmu *pmu, size_t event, size_t mask, bool with_doc,
                     struct item *item);

    /* NULL if no event has any. */
    bool (*get_modifier)(const struct pmu *pmu, size_t index, struct modifier *modifier);

    /* These two read a name or a part, and move `at` past it unless they do not know it. */
    int (*start)(struct request *request);
    int (*add)(struct request *request);
    int (*finish)(struct request *request);
};

extern const struct names libpfm4_names;
extern const struct names own_names;
extern const struct names generic_names;
extern const struct names tracepoint_names;
extern const struct names raw_names;

/* The bits that make a register's value of perf's config. */
struct register_bits {
    uint64_t always;
    uint64_t with[4]; /* For user, kernel, hypervisor and guest */
    uint64_t without[4];
};

/* A PMU as clients see it. */
struct pmu {
    char name[80];
    char desc[112];
    size_t name_length;
    int id;
    enum pmu_type type;
    bool present;
    bool is_default;
    int general_counters;
    int fixed_counters;
    unsigned levels; /* enum evc_modifier bits */
    struct register_bits bits;
    unsigned mask_shift; /* Where the unit mask starts in a code */

    /* Positions run through both. The second is NULL, or listed, or only there to be asked for. */
    const struct names *names[2];
    bool lists_both;

    const struct evc_pmu *source; /* NULL for perf's own */
    int box;                      /* Its number among Linux's instances, or -1 for the first */
    _Atomic int64_t perf_type;    /* Or one of the next two */
};

enum {
    TYPE_NOT_SOUGHT = -1,
    TYPE_NOT_FOUND = -2
};

/* library.c */

/* What pfm_initialize() found in the environment. */
extern struct options {
    bool initialized;
    bool encode_absent;
    bool verbose;
    bool debug;
    FILE *log;
} options;

int check_size(const void *record, size_t given, size_t known);

/* directory.c */

void open_directory(void);
void close_directory(void);
struct pmu *pmu_with_id(int id);
int end_of_ids(void);

/* The host's cores and perf's PMUs come first, and are known without a look at the others. */
struct pmu *pmu_at(size_t position);

/* pmus.c */

void describe_pmu(const struct evc_pmu *source, const struct evc_pfm_pmu_info *known,
                  struct pmu *pmu);
void describe_box(int box, struct pmu *pmu);
void describe_perf_pmu(int id, const struct pmu *core, struct pmu *pmu);
uint64_t mask_code(const struct pmu *pmu, const uint64_t *words);
void mark_as_second_core(struct pmu *pmu);

/* host.c */

struct evc_processor;
struct evc_perf_unit;

void read_processor(struct evc_processor *processor);
bool is_on(const struct evc_pfm_pmu_info *known, const struct evc_id *id);
size_t read_boxes(const struct evc_pmu *source, struct evc_perf_unit **boxes);
int box_number(const struct evc_perf_unit *boxes, size_t position);
int64_t perf_type_of(struct pmu *pmu);

/* names-own.c, names-perf.c and names-tracepoints.c */

bool is_own_mask(const struct pmu *pmu, const char *event_text, const char *mask_text);
bool is_generic_name(const char *text);
void forget_tracepoints(void);

/* modifiers.c */

struct modifier perf_modifier(enum perf_modifier which);
unsigned perf_modifiers_of(const struct pmu *pmu, const struct item *event, enum layer layer);
unsigned pmu_modifiers_of(const struct pmu *pmu, const struct names *names,
                          const struct item *event, enum layer layer);
bool is_number(const char *text, size_t length, int base, uint64_t *value);
int set_modifier(struct request *request, struct settings *settings, unsigned index, uint64_t max);

/* parse.c */

int parse(const char *text, enum layer layer, struct request *request);
int parse_on(struct pmu *pmu, const char *text, enum layer layer, struct request *request);
int index_of(const struct request *request);
void add_mask(struct request *request, size_t mask);
void defer(struct request *request, int refusal);

/* text.c */

/* What does not fit is cut off. No string that encodes is so long. */
struct text {
    size_t length;
    char buffer[(MAX_PARTS + MAX_MODIFIERS) * 224];
};

void start_text(struct text *text);
void add_text(struct text *text, const char *joint, const char *more);
void add_hex(struct text *text, const char *joint, uint64_t value);
void add_setting(struct text *text, const char *name, uint64_t value);

/* fstr.c */

char *spell_out(const struct request *request, unsigned levels, const struct perf_event_attr *attr);

static inline bool is_separator(char character)
{
    return character == ':' || character == '.';
}

static inline size_t part_length(const char *text)
{
    const char *end = text;

    /* Letters come after both separators, and strcspn() is slow to start. */
    while (*end > ':' || (*end && !is_separator(*end)))
        end++;
    return (size_t)(end - text);
}

static inline bool is_called(const char *name, const char *text, size_t length)
{
    return ((*name ^ *text) & ~0x20) == 0 && strncasecmp(name, text, length) == 0 && !name[length];
}

static inline bool has(const struct settings *settings, unsigned index)
{
    return settings->given & BIT(index);
}

#pragma GCC visibility pop

#endif
