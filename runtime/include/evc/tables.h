/*
 * The layout of a PMU's tables. This header is for generated code: programs include <evc/evc.h>.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef EVC_TABLES_H
#define EVC_TABLES_H

#include <evc/evc.h>

/* Changes with the layout, not with each release. */
#define EVC_TABLE_ABI 2

#define EVC_MAX_REGISTERS 256
#define EVC_MAX_OPTIONS 64
#define EVC_CLAIM_WORDS 32
#define EVC_LETTERS 26
#define EVC_PLAIN_SETS 7
#define EVC_NO_COUNTER 0xff
#define EVC_SIDES (EVC_HOST | EVC_GUEST)
#define EVC_LEVELS (EVC_USER | EVC_KERNEL | EVC_HYPERVISOR)

#ifdef __cplusplus
extern "C" {
#endif

/* Tables hold no pointers. Text is an offset into the PMU's strings, where 0 is the empty one. */
typedef uint32_t evc_string;

/* Adjacent bits of a field. A field's runs go from its low part up, and end with a width of 0. */
struct evc_run {
    uint8_t shift;
    uint8_t width;
};

enum evc_row_flag {
    EVC_ROW_COMPLETE = 1 << 0,      /* It encodes with no further mask */
    EVC_ROW_COMBINES = 1 << 1,      /* A mask that may stand beside others of its group */
    EVC_ROW_DEFAULT = 1 << 2,       /* A mask that is taken when its group is left out */
    EVC_ROW_COMPANION = 1 << 3,     /* It meets some rule's `needs` */
    EVC_ROW_NO_RAW_MASK = 1 << 4,   /* An event whose masks set more than a raw mask can */
    EVC_ROW_MASK_COUNTERS = 1 << 5, /* An event whose masks have counters of their own */
    EVC_ROW_FOREIGN = 1 << 6        /* Linux counts it elsewhere, so no code stands for it */
};

/* An event, or an event with one mask. All events come first, then each event's masks in turn. */
struct evc_row {
    uint32_t config; /* Its low half */
    evc_string name;
    uint32_t link : 19;  /* An event's first mask, or a mask's event */
    uint32_t length : 8; /* Of the name */
    uint32_t group : 5;  /* An event's number of groups, or a mask's group */
    uint32_t flags : 8;
    uint32_t filter : 21;
    uint32_t plain : 3; /* 1 + its place in `plain_sets`, or 0 */
};

/* The rest of the bits in which rows commonly differ. Most have none. */
struct evc_filter {
    uint64_t config1;
    uint32_t config_high;
    uint32_t detail;
};

/* What most rows have in common with many others. */
struct evc_detail {
    uint64_t counters;
    uint32_t rare_words; /* 1 + an index, or 0 if they are all 0 */
    evc_string same_as;
    evc_string errata;
    evc_string deprecated;
    evc_string perf;
    evc_string scale;
    evc_string unit;
};

struct evc_rare_words {
    uint64_t config2;
    uint64_t config3;
    uint64_t extra;
};

struct evc_alias {
    evc_string name;
    evc_string event;
    evc_string doc;
};

enum evc_field_flag {
    EVC_FIELD_MODIFIER = 1 << 0,
    EVC_FIELD_RAW_MASK = 1 << 1,
    EVC_FIELD_DROP = 1 << 2,
    EVC_FIELD_EXCLUDES = 1 << 3, /* Its level counts while it is 0 */
    EVC_FIELD_SIMPLE = 1 << 4    /* A modifier in one run of bits, with no partner */
};

struct evc_field {
    uint64_t mask;
    evc_string name;
    evc_string doc;
    uint16_t runs;
    uint8_t word;
    uint8_t width;
    uint8_t flags;
    uint8_t level;
    uint8_t partner; /* 1 + the field that a modifier switches on, or that dropped bits stand for */
    uint8_t index;
};

/* Another name for a modifier field. */
struct evc_spelling {
    evc_string name;
    uint32_t field;
};

struct evc_counter {
    uint64_t address;
    evc_string name;
    evc_string doc;
    uint16_t index;
    uint8_t width;
    bool has_start;
    uint8_t probe;
};

enum evc_register_flag {
    EVC_REGISTER_VIRTUAL = 1 << 0,
    EVC_REGISTER_ALWAYS = 1 << 1
};

/* Registers stand in writing order. */
struct evc_register {
    uint64_t address;
    uint64_t defaults;
    uint64_t strobes; /* Bits on which writing 1 acts, and writing 0 does nothing */
    evc_string name;
    evc_string doc;
    uint8_t flags;
    uint8_t counter; /* That it belongs to, or EVC_NO_COUNTER */
};

/* One field of one register. A gap in an array has no bits. */
struct evc_cell {
    uint64_t mask;
    uint64_t sources; /* The fields of the encoding that its value is made from */
    evc_string name;
    evc_string doc;
    uint16_t runs;
    uint8_t reg;
    uint8_t shift;
    uint8_t counter;    /* That it belongs to, or EVC_NO_COUNTER */
    uint8_t claim_word; /* Where claims on it are packed, if events can disagree about it */
    uint8_t claim_shift;
    uint8_t claim_width;
};

/* A member of a class of alternatives: the bits that it sets, and where its class is. */
struct evc_member {
    uint64_t mask[EVC_WORDS];
    uint64_t value[EVC_WORDS];
    uint16_t first;
    uint16_t count;
};

/* The bits that a rule's `needs` asks for outright, to start the search for a raw companion. */
struct evc_need {
    uint64_t mask[EVC_WORDS];
    uint64_t value[EVC_WORDS];
    bool leads; /* Under Linux, the companion leads the group */
};

/*
 * A rule, a reason that evc derived from one, or one of `values`. Rules with `needs` come first, in
 * the order of their bits.
 */
struct evc_label {
    evc_string name;
    evc_string doc;
};

struct evc_id_range {
    uint64_t low;
    uint64_t high;
    uint32_t key;
};

/* An id matches if each key that has ranges is in one of them. */
struct evc_id_pattern {
    evc_string vendor;
    uint16_t first_range;
    uint16_t range_count;
    bool fallback;
};

/* The tables behind <evc/pfm.h>. */

struct evc_pfm_pmu {
    uint64_t when_value;
    evc_string name;
    evc_string when_vendor;
    uint16_t id;
    uint8_t boxes;
    uint8_t general_counters;
    uint8_t fixed_counters;
    uint8_t when_key; /* EVC_ID_KEYS for none */
    bool partial;
};

struct evc_pfm_name {
    evc_string name;
    uint32_t config : 12; /* In pfm_numbers */
    uint32_t trait : 12;
    uint32_t length : 8; /* Of the name */
};

/* Events that have the same masks share them. */
struct evc_pfm_event {
    struct evc_pfm_name self;
    uint16_t first_mask;
    uint16_t mask_count;
};

enum evc_pfm_flag {
    EVC_PFM_DEFAULT = 1 << 0,
    EVC_PFM_ALONE = 1 << 1,
    EVC_PFM_PRECISE = 1 << 2,
    EVC_PFM_SAMPLED = 1 << 3,
    EVC_PFM_RAW_IN_CONFIG1 = 1 << 4
};

/* What a name has in common with many others. */
struct evc_pfm_trait {
    evc_string equiv;
    uint16_t config1;   /* In pfm_numbers */
    uint16_t modifiers; /* Those that an event takes */
    uint16_t needs;     /* Those that a string must give */
    uint8_t groups;     /* A bit for a mask's group, or for each of an event's */
    uint8_t skips;      /* The groups that need no mask beside this name */
    uint8_t excludes;   /* The groups that may have none */
    uint8_t speculative;
    uint8_t flags;
};

struct evc_pfm_modifier {
    uint64_t sets; /* In config, when it is given */
    evc_string name;
    uint16_t needs; /* Modifiers that may not be 0 unless this one is */
    uint16_t least;
    uint8_t word;
    uint8_t shift;
    uint8_t width;
    uint8_t level;
    bool replaces; /* A name's value for it is only a default */
};

/* The tables behind <evc/metrics.h>. */

enum evc_term_kind {
    EVC_TERM_NUMBER,   /* `first` and `second` are the high and low bits of a double */
    EVC_TERM_CONSTANT, /* `first` is an enum evc_constant */
    EVC_TERM_EVENT,    /* `first` is its string, and `second` that of the twin which plans count */
    EVC_TERM_METRIC,   /* `first` is its index */
    EVC_TERM_FIRST_OF,
    EVC_TERM_MIN,
    EVC_TERM_MAX,
    EVC_TERM_RATIO,
    EVC_TERM_NEGATE,
    EVC_TERM_MULTIPLY,
    EVC_TERM_DIVIDE,
    EVC_TERM_ADD,
    EVC_TERM_SUBTRACT,
    EVC_TERM_LESS,
    EVC_TERM_AT_MOST,
    EVC_TERM_GREATER,
    EVC_TERM_AT_LEAST,
    EVC_TERM_EQUAL,
    EVC_TERM_UNEQUAL,
    EVC_TERM_NOT,
    EVC_TERM_AND,
    EVC_TERM_OR,
    EVC_TERM_IF, /* The condition comes first */
    EVC_TERM_KINDS
};

/* A part of a formula. Its operands follow it, and are combined from left to right. */
struct evc_term {
    uint32_t kind : 8;
    uint32_t size : 24; /* In terms, with its operands */
    uint32_t first;
    uint32_t second;
};

/* The checker describes so many further rows for each metric, after the last real one. */
enum evc_metric_text {
    EVC_METRIC_DOC,
    EVC_METRIC_FORMULA,
    EVC_METRIC_NOTABLE,
    EVC_METRIC_TEXTS
};

/* A metric. Each stands before its parts. */
struct evc_formula {
    evc_string name;
    evc_string unit;
    evc_string groups;
    uint32_t value;   /* The index of its first term */
    uint32_t notable; /* Likewise, or 0 if it has no such condition */
    uint16_t parent;  /* 1 + its index, or 0 */
    bool hidden;
};

/* Each table's name and type of item. */
#define EVC_ITEM_TABLES(TABLE)                                                                  \
    TABLE(rows, struct evc_row)                                                                 \
    TABLE(filters, struct evc_filter)                                                           \
    TABLE(details, struct evc_detail)                                                           \
    TABLE(rare_words, struct evc_rare_words)                                                    \
    TABLE(plain_sets, uint64_t) /* The counters of names of which the rules ask nothing else */ \
    TABLE(aliases, struct evc_alias)                                                            \
    TABLE(name_slots, uint32_t)  /* A hash table of rows and aliases, by name */                \
    TABLE(code_starts, uint32_t) /* Where each bucket of code_rows starts, and the end */       \
    TABLE(code_rows, uint32_t)   /* Rows, by the hash of their `key_bits` */                    \
    TABLE(fields, struct evc_field)                                                             \
    TABLE(spellings, struct evc_spelling)                                                       \
    TABLE(runs, struct evc_run)                                                                 \
    TABLE(counters, struct evc_counter)                                                         \
    TABLE(classes, uint64_t) /* Sets of counters on which any event makes the same claims */    \
    TABLE(registers, struct evc_register)                                                       \
    TABLE(cells, struct evc_cell)                                                               \
    TABLE(members, struct evc_member)                                                           \
    TABLE(member_slots, uint16_t) /* A hash table of 1 + each member, by its `member_bits` */   \
    TABLE(rules, struct evc_label)                                                              \
    TABLE(values, struct evc_label)                                                             \
    TABLE(pmu_names, evc_string)                                                                \
    TABLE(id_patterns, struct evc_id_pattern)                                                   \
    TABLE(id_ranges, struct evc_id_range)                                                       \
    TABLE(pfm_pmus, struct evc_pfm_pmu)                                                         \
    TABLE(pfm_events, struct evc_pfm_event)                                                     \
    TABLE(pfm_masks, struct evc_pfm_name)                                                       \
    TABLE(pfm_traits, struct evc_pfm_trait)                                                     \
    TABLE(pfm_numbers, uint64_t)                                                                \
    TABLE(pfm_modifiers, struct evc_pfm_modifier)                                               \
    TABLE(pfm_slots, uint16_t) /* A hash table of 1 + each event, by name */                    \
    TABLE(metrics, struct evc_formula)                                                          \
    TABLE(terms, struct evc_term)                                                               \
    TABLE(needs, struct evc_need) /* By the rules' bits */

#define EVC_TABLES(TABLE) EVC_ITEM_TABLES(TABLE) TABLE(strings, char)

/* Where a table is, from the start of the struct evc_tables. */
struct evc_table {
    uint32_t offset;
    uint32_t count;
};

/* The head of a PMU's constant data. */
struct evc_tables {
#define EVC_TABLE_MEMBER(name, type) struct evc_table name;
    EVC_TABLES(EVC_TABLE_MEMBER)
#undef EVC_TABLE_MEMBER

    evc_string title;
    evc_string license;
    evc_string family; /* Equal among the variants of one file */
    evc_string perf_name;
    evc_string perf_prefix; /* If not empty, only so much of its name under Linux is known */
    int64_t perf_type;
    uint32_t event_count;
    uint32_t short_words; /* Those of one character or none that follow a dot in some name */
    uint8_t kind;
    uint8_t scope;
    uint8_t supports;
    uint8_t claim_words;
    uint8_t name_parts; /* The most dotted parts in a whole name */
    bool own_strings;   /* The compiler is reading the description's own event strings */
    bool names_bind;    /* Some name has an `extra`, or fewer counters than the PMU */
    uint8_t letter_fields[EVC_LETTERS]; /* 1 + the field that each letter is a name of, or 0 */

    uint64_t member_bits; /* Those of config that every member of a class sets */
    uint64_t field_bits[EVC_WORDS];
    uint64_t drop_bits[EVC_WORDS];
    uint64_t modifier_bits[EVC_WORDS];
    uint64_t raw_mask_bits[EVC_WORDS];
    uint64_t key_bits[EVC_WORDS]; /* Those that no modifier or further mask can change */
};

struct evc_checker;

/* Returns a PMU's tables, and fills in `checker` unless that is NULL. */
typedef const struct evc_tables *evc_open_function(const struct evc_pmu *pmu,
                                                   struct evc_checker *checker);

/* Each pointer in constant data costs a relocation at every start, so a PMU has just this one. */
struct evc_pmu {
    uint32_t abi;
    evc_open_function *open;

    /* Bloom filters, inverted so that 0 rules nothing out. They spare a search a page fault. */
    uint64_t not_names;
    uint64_t not_ids;
};

static inline bool evc_has_our_abi(const struct evc_pmu *pmu)
{
    return pmu && pmu->abi == EVC_TABLE_ABI;
}

/* NULL for no PMU, and for tables of another ABI. */
static inline const struct evc_tables *evc_tables_of(const struct evc_pmu *pmu)
{
    return evc_has_our_abi(pmu) ? pmu->open(pmu, NULL) : NULL;
}

#define EVC_TABLE_GETTER(name, type)                                                     \
    static inline const type *evc_table_##name(const struct evc_tables *tables)          \
    {                                                                                    \
        return (const type *)(const void *)((const char *)tables + tables->name.offset); \
    }
EVC_TABLES(EVC_TABLE_GETTER)
#undef EVC_TABLE_GETTER

static inline uint64_t evc_bit(uint64_t index)
{
    return UINT64_C(1) << index;
}

static inline uint64_t evc_low_bits(unsigned count)
{
    return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

/* The index of the lowest bit that is set. */
static inline unsigned evc_lowest_bit(uint64_t bits)
{
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__aarch64__))
    return (unsigned)__builtin_ctzll(bits);
#else
    /* Elsewhere the builtin may call into the compiler's support library. */
    unsigned index = 0;

    for (unsigned step = 32; step; step >>= 1)
        if (!(bits >> index & evc_low_bits(step)))
            index += step;
    return index;
#endif
}

/* Runs with `index` at each bit that is set. */
#define EVC_EACH_BIT(index, bits)                                      \
    for (uint64_t index##_left = (bits), index;                        \
         index##_left && (index = evc_lowest_bit(index##_left), true); \
         index##_left &= index##_left - 1)

static inline uint64_t evc_deposit(const struct evc_run *run, uint64_t value)
{
    uint64_t word = 0;

    for (unsigned done = 0; run->width; done += run++->width)
        word |= (value >> done & UINT64_MAX >> (64 - run->width)) << run->shift;
    return word;
}

static inline uint64_t evc_extract(const struct evc_run *run, uint64_t word)
{
    uint64_t value = 0;

    for (unsigned done = 0; run->width; done += run++->width)
        value |= (word >> run->shift & UINT64_MAX >> (64 - run->width)) << done;
    return value;
}

static inline uint64_t evc_shift_left(uint64_t value, uint64_t count)
{
    return count < 64 ? value << count : 0;
}

static inline uint64_t evc_shift_right(uint64_t value, uint64_t count)
{
    return count < 64 ? value >> count : 0;
}

static inline bool evc_within(uint64_t value, uint64_t low, uint64_t high)
{
    return value >= low && value <= high;
}

static inline unsigned evc_levels_of(const struct evc_code *code)
{
    return (code->user ? (unsigned)EVC_USER : 0U) | (code->kernel ? (unsigned)EVC_KERNEL : 0U) |
           (code->hypervisor ? (unsigned)EVC_HYPERVISOR : 0U);
}

static inline unsigned evc_sides_of(const struct evc_code *code)
{
    return (code->host ? (unsigned)EVC_HOST : 0U) | (code->guest ? (unsigned)EVC_GUEST : 0U);
}

/* perf refuses a period with its top bit set, and one that wrapped around could seem to fit. */
static inline uint64_t evc_modifier_max(enum evc_modifier modifier)
{
    return modifier == EVC_PERIOD ? INT64_MAX : modifier == EVC_PRECISE ? 3 : 1;
}

#ifdef __cplusplus
}
#endif

#endif
