/* A description with every name resolved. Once it is checked, emitters only read it. */
#ifndef EVC_MODEL_H
#define EVC_MODEL_H

#include <evc/index.h>

#include "load/node.h"
#include "model/expr.h"
#include "model/metric.h"
#include "model/pfm.h"

/* Text that was not given is NULL. Each `span` is where the thing is named. */

struct bits {
    uint64_t mask;
    unsigned width;
    VEC(struct evc_run) runs; /* The low part first, and one of no width after the last */
};

struct field {
    const char *name;
    const char *doc;
    struct span span;
    struct bits bits;
    string_list spellings;       /* Of a modifier, besides its name */
    const struct field *partner; /* That a modifier switches on, or that dropped bits stand for */
    enum evc_word word;
    unsigned level; /* The enum evc_modifier bit that a dropped bit stands for */
    bool excludes;  /* That level counts while the bit is 0 */
    bool modifier;
    bool raw_mask;
    bool drop;
};

/* One declaration of a bank. Slices of a bank have the same name. */
struct bank {
    const char *name;
    const char *doc;
    struct span span;
    uint64_t counters;
    unsigned width;
    enum evc_probe probe;
    bool has_address;
    const struct node *start_text;
    const struct expr *start;
};

struct counter {
    const char *name;
    const struct bank *bank;
    unsigned index; /* `n` */
    unsigned width;
    uint64_t address;
};

/* One register; an array declares several. */
struct reg {
    const char *name;
    const char *doc;
    struct span span;
    uint64_t address;
    bool has_address;
    bool is_virtual;
    bool always;
    bool enables;
    int counter;        /* Whose bank indexes it, or -1 */
    uint64_t defaults;  /* Of its fields, in place */
    uint64_t strobes;   /* Bits on which writing 1 acts, and writing 0 does nothing */
    uint64_t declared;  /* The bits of its fields */
    size_t declaration; /* Equal within an array */
    size_t position;    /* In writing order */
};

/* One field of one register. */
struct cell {
    const char *name; /* PMCSEL[2] */
    const char *doc;
    struct span span;
    const struct reg *reg;
    struct bits bits;
    unsigned reg_index;
    unsigned field_index;
    int counter;         /* That it belongs to, or -1 */
    unsigned claim_word; /* Where a claim on it is packed */
    unsigned claim_shift;
    unsigned claim_width;
};

/* The indices that one side of `REGISTER[i].FIELD[j]` takes. */
struct axis {
    bool indexed;
    unsigned low;
    unsigned high;
};

/* What rules write as `REGISTER.FIELD`: one cell, or an array of them. */
struct target {
    const char *name;
    const char *reg_name;
    const char *field_name;
    struct span span;
    struct axis reg_axis;
    struct axis field_axis;
    bool merges;
    VEC(struct cell) cells;
    size_t first_slot; /* In the PMU's table of cells, which has a slot for every pair of indices */
    bool varies;       /* Writes to one cell of it can differ */
    bool claimed;      /* Two events can disagree about it */
};

struct write {
    struct span span;
    struct place place;
    const struct expr *value;
    int branch; /* Of the rule's `either`, or -1 */
};

struct rule {
    const char *name;
    const char *doc;
    struct span span;
    size_t index;
    const struct expr *when; /* Each of these three may be NULL */
    const struct expr *require;
    const struct expr *needs;
    bool pair;
    bool leads; /* What meets its `needs` leads the group under Linux */
    VEC(struct write) writes;
    unsigned branch_count; /* 0 without `either` */
    unsigned route_shift;  /* Its branch is these bits of a route */
    uint32_t route_mask;
    unsigned needs_bit;
};

struct let {
    const char *name;
    struct span span;
    const struct node *text;
    const struct expr *value;
    bool resolving;
    bool resolved;
};

struct value {
    const char *name;
    const char *doc;
    struct span span;
    const struct expr *when;
    const struct expr *value;
};

/* One member of a class of alternatives. */
struct member {
    struct span span;
    struct evc_member bits;
};

/* An event or a mask. */
struct name {
    const char *name; /* Of a mask: without its event's */
    const char *doc;
    const char *full; /* EVENT or EVENT.MASK */
    struct span span;
    uint64_t word[EVC_WORDS]; /* Its own part only */
    uint64_t counters;        /* A mask without a list of its own has its event's */
    const struct node *same_as;
    const struct name *twin; /* What `same_as` names */
    const char *deprecated;
    const char *errata;
    const char *symbol;
    const char *perf;
    const char *scale; /* A mask without these two has its event's */
    const char *unit;
    uint64_t fields; /* A bit for each that it sets by name */
    bool sets_fields;
    bool broken; /* Reported already, so later checks pass over it */

    bool complete; /* It encodes with no further mask */
    uint32_t row;
    uint64_t code[EVC_WORDS]; /* With its event's part and the default masks of other groups */
    uint64_t usable;          /* The counters that the rules leave it, if it is complete */

    /* Of an event */
    VEC(struct name) masks;
    const struct name **defaults; /* Of each group, or NULL */
    unsigned group_count;

    /* Of a mask */
    const struct name *event;
    unsigned group;
    bool combine;
    bool alone;
    bool is_default;
};

struct alias {
    const char *name;
    const char *doc;
    struct span span;
    const struct node *event;
};

struct group {
    const char *name;
    const char *doc;
    struct span span;
    struct node_list events;
};

/* A macro of the PMU's header. */
struct constant {
    const char *symbol; /* After EVC_PMU_ */
    uint64_t value;
    const char *body;   /* If it is no 64-bit number */
    const char *remark; /* To stand beside it */
    struct span span;
    const struct name *name;   /* Whose first constant it is */
    const struct group *group; /* Likewise */
    bool repeats;              /* An earlier one has its symbol and its value */
};

struct expected_write {
    const char *name;
    struct span span;
    uint64_t value;
};

struct test {
    struct span span;
    bool schedules;
    struct node_list events;
    uint64_t reserved;
    bool refused;
    int status;           /* Of the refusal, or 0 for any */
    const char *resource; /* That a conflict is over */
    unsigned words_given; /* A bit for each of `word` */
    uint64_t word[EVC_WORDS];
    VEC(uint64_t) counters; /* One set for `encode`, and one for each event for `schedule` */
    VEC(struct expected_write) writes;
};

/* One entry of `detect`. */
struct id_pattern {
    struct span span;
    const char *vendor;
    bool fallback;
    VEC(struct evc_id_range) ranges; /* Sorted by key */
};

struct pmu_name {
    const char *text;
    struct span span;
};

/* What must differ between the PMUs of a run. */
struct identity {
    VEC(struct pmu_name) names; /* Its own first */
    const char *perf_name;
    VEC(struct id_pattern) ids;
};

struct pmu {
    const char *name;
    const char *title;
    const char *license;
    const char *family; /* The first variant of its file */
    const struct source *source;
    struct identity identity;
    enum evc_kind kind;
    enum evc_scope scope;
    const char *perf_prefix; /* Of its name under Linux, where the rest is not known */
    int64_t perf_type;       /* -1 if it has none */
    unsigned supports;
    struct span supports_spans[8]; /* For each of its bits */

    VEC(struct field) fields;
    VEC(struct bank *) banks;
    VEC(struct counter) counters; /* None if they are unknown */
    VEC(struct reg *) regs;       /* In writing order */
    VEC(struct target *) targets;
    size_t slot_count;
    VEC(struct let) lets;
    VEC(struct rule) rules;
    VEC(struct value) values;
    VEC(struct member) members;
    VEC(struct name) events;
    VEC(struct alias) aliases;
    struct pfm_view pfm;
    VEC(struct group) groups;
    VEC(struct test) tests;
    VEC(struct metric *) metrics; /* Once laid out: those that it has, each before its parts */
    VEC(struct metric *) absent_metrics;
    VEC(struct metric_test) metric_tests;
    VEC(struct foreign_use) foreign_uses;
    VEC(struct name *) names; /* The events, then their masks: one for each row */
    bool rules_broken;        /* A fault was reported in what placements depend on */
    bool names_missing;       /* A fault is why some events, masks or aliases are not there */
    bool names_broken;        /* Some are broken, and so may be the raw codes that resemble them */

    const struct program *program; /* The rules, lowered for the checker */
    VEC(struct constant) constants;
    const struct evc_pmu *tables; /* For the runtime, with the evaluator as their checker */
};

typedef VEC(const struct pmu *) pmu_list;

static inline uint64_t all_counters(const struct pmu *pmu)
{
    return evc_low_bits((unsigned)pmu->counters.count);
}

static inline unsigned axis_size(struct axis axis)
{
    return axis.high - axis.low + 1;
}

static inline size_t cell_slot(const struct target *target, const struct cell *cell)
{
    return target->first_slot +
           (size_t)(cell->reg_index - target->reg_axis.low) * axis_size(target->field_axis) +
           (cell->field_index - target->field_axis.low);
}

/* What the runtime reads of a PMU, once that is laid out. */
static inline const struct evc_tables *tables_of(const struct pmu *pmu)
{
    return evc_tables_of(pmu->tables);
}

/* An encoding as a bare name has it: counting everywhere. */
struct evc_code code_of_words(const uint64_t words[EVC_WORDS]);

/* Whether a processor could match both, with one key left out of account. */
bool ids_overlap(const struct id_pattern *a, const struct id_pattern *b, enum evc_id_key ignored);

/* What the language calls the values of the runtime's enums, or their bits. Each ends with NULL. */
extern const char *const word_keys[EVC_WORDS + 1];
extern const char *const modifier_names[];
extern const char *const kind_names[];
extern const char *const scope_names[];
extern const char *const id_keys[]; /* The other keys of an id follow */

/* Equal for the names of one metric. */
const char *metric_key(struct arena *arena, const char *name);

/* Capitals, with `_` for anything but letters and digits. */
char *symbol_from(struct arena *arena, const char *text);

/* What follows `EVC_PMU_` in the name's constant. */
const char *name_symbol(struct arena *arena, const struct name *name);

/* A set of counters in words: "GP0 to GP3, GP7". */
const char *counters_text(struct arena *arena, const struct pmu *pmu, uint64_t counters);

uint64_t bits_extract(const struct bits *bits, uint64_t word);
uint64_t bits_deposit(const struct bits *bits, uint64_t value);

#endif
