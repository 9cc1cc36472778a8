/*
 * The evc runtime: encodes, decodes, lists and schedules CPU performance events.
 *
 * Nothing here allocates, keeps state or calls the system, so every function is safe in any thread
 * or signal handler. Strings that it hands out belong to the PMU's tables and are never NULL; a
 * missing one is empty. Functions that can refuse return a negative enum evc_status and fill in
 * `error`. That pointer may be NULL, and then no time goes into explaining. Every function refuses
 * a NULL PMU, and tables of another ABI.
 *
 * Structs keep their size from release to release: new members take the place of `spare` ones,
 * which the library sets to 0. Do the same in any that you fill in.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef EVC_EVC_H
#define EVC_EVC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef EVC_API
#if defined(__GNUC__)
#define EVC_API __attribute__((visibility("default")))
#else
#define EVC_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** The release that these headers are from. */
#define EVC_VERSION "1.1.0"

/** A set of counters is a uint64_t with bit i for the PMU's counter i. */
#define EVC_MAX_COUNTERS 64
/** Masks in one event string. */
#define EVC_MAX_MASKS 64
/** More than 8 masks must all be among so many first ones of their event. */
#define EVC_MANY_MASKS 128
/** Companions that a plan adds to one pass. */
#define EVC_MAX_COMPANIONS 4
/** Events in one plan. */
#define EVC_MAX_PLAN_EVENTS 1000000
/** Options that evc_schedule() tries before it answers EVC_LIMIT. */
#define EVC_STEP_BUDGET 1000000

/** One PMU's tables and checker, as evc generated them. */
struct evc_pmu;

/** The release of the library that is running, such as "1.1.0". */
EVC_API const char *evc_version(void);

/* Refusals */

enum evc_status {
    EVC_OK = 0,
    EVC_UNKNOWN = -1,   /**< No such name or id, or the PMU's counters are not known */
    EVC_INVALID = -2,   /**< The request is wrong by itself */
    EVC_CONFLICT = -3,  /**< The events do not fit together */
    EVC_COMPANION = -4, /**< They would fit, but one needs another event beside it */
    EVC_LIMIT = -5      /**< A stated limit was passed, so the answer is not known */
};

/** One event's demand on a contested register field. */
struct evc_clash {
    size_t event;    /**< Its position in the request */
    const char *reg; /**< The register, and then its field */
    const char *field;
    uint64_t value;
    const char *rule; /**< The rule that writes it */
    const char *doc;  /**< That rule's own words */
    bool avoidable;   /**< The event has another placement, which does without this value */
    uint64_t address; /**< The register's, or 0 */
    uint64_t spare[1];
};

#define EVC_MAX_CLASHES 24

struct evc_error {
    enum evc_status status;
    char message[512]; /**< For people; no final full stop or newline */
    size_t offset;     /**< The offending part of an event string, in bytes */
    size_t length;     /**< 0 if no one part is at fault */

    /**
     * Positions in the request, ascending. After EVC_CONFLICT: events that do not fit together, but
     * would without any one of them. After EVC_COMPANION: the event in need.
     */
    size_t culprit_count;
    size_t culprits[EVC_MAX_COUNTERS + 1];
    uint64_t counters; /**< The counters that they compete for */
    size_t clash_count;
    struct evc_clash clashes[EVC_MAX_CLASHES]; /**< The fields, grouped by field */
    uint64_t spare[8];
};

/** "ok", "unknown", "invalid", "conflict", "companion" or "limit". */
EVC_API const char *evc_status_name(int status);

#define EVC_MAX_SUGGESTIONS 3

/** Stores those of `count` names that a misspelt `text` may mean, best first. Returns how many. */
EVC_API size_t evc_suggest(const char *text, const char *const *names, size_t count,
                           const char *nearest[EVC_MAX_SUGGESTIONS]);

/* Encoding */

enum evc_word {
    EVC_CONFIG,
    EVC_CONFIG1,
    EVC_CONFIG2,
    EVC_CONFIG3,
    EVC_EXTRA,
    EVC_WORDS
};

/** "config", "config1", "config2", "config3" or "extra". */
EVC_API const char *evc_word_name(enum evc_word word);

/** The standard modifiers, as bits. */
enum evc_modifier {
    EVC_USER = 1 << 0,
    EVC_KERNEL = 1 << 1,
    EVC_HYPERVISOR = 1 << 2,
    EVC_PERIOD = 1 << 3,
    EVC_INTERRUPT = 1 << 4,
    EVC_PRECISE = 1 << 5,
    EVC_HOST = 1 << 6,
    EVC_GUEST = 1 << 7
};

/** An encoding: what the rules of a description read. */
struct evc_code {
    uint64_t word[EVC_WORDS];
    uint64_t period; /**< 0 for none */
    bool user;       /**< With no level set, evc_encode_raw() counts at all of them */
    bool kernel;
    bool hypervisor;
    bool interrupt;
    uint8_t precise; /**< 0 to 3 */
    bool host;       /**< With neither of these set, evc_encode_raw() counts in both */
    bool guest;
    uint64_t spare[1];
};

#define EVC_EVENT_OPAQUE_BYTES 144

/** An encoded event. It may be copied, but not changed: encode another instead. */
struct evc_event {
    uint64_t config; /**< These four as in struct perf_event_attr */
    uint64_t config1;
    uint64_t config2;
    uint64_t config3;
    struct evc_code code; /**< The whole encoding, with the standard modifiers */
    bool exclude_user;    /**< These five as in struct perf_event_attr */
    bool exclude_kernel;
    bool exclude_hv;
    bool exclude_host;
    bool exclude_guest;
    bool companion; /**< Other events may need it beside them, so evc_order_group() puts it early */
    const struct evc_pmu *pmu;
    uint64_t counters; /**< Those that it can use; 0 if the PMU's counters are not known */
    uint64_t spare[1];
    union {
        unsigned char bytes[EVC_EVENT_OPAQUE_BYTES];
        uint64_t alignment;
    } opaque;
};

/**
 * Encodes an event string, `[pmu::]NAME[:part]...` or one of perf's raw forms.
 * Refuses with EVC_UNKNOWN, EVC_INVALID or EVC_LIMIT.
 */
EVC_API int evc_encode(const struct evc_pmu *pmu, const char *text, struct evc_event *event,
                       struct evc_error *error);

/**
 * Like evc_encode(), for a program that knows several PMUs. `pmus` ends with NULL. A `pmu::` prefix
 * picks one of them; without a prefix the PMU is `pmu`, which may be NULL. The refusal of a name
 * says which other revisions or core types of the processor have it.
 */
EVC_API int evc_encode_among(const struct evc_pmu *const *pmus, const struct evc_pmu *pmu,
                             const char *text, struct evc_event *event, struct evc_error *error);

/** Makes an event from numbers, checked as a raw code is. Refuses with EVC_INVALID or EVC_LIMIT. */
EVC_API int evc_encode_raw(const struct evc_pmu *pmu, const struct evc_code *code,
                           struct evc_event *event, struct evc_error *error);

/**
 * Encodes the event that evc_get_event() lists at `index`, with the masks that evc_get_mask() lists
 * at the indices `masks`. Refuses as evc_encode() does, but never tries libpfm4's names.
 */
EVC_API int evc_encode_listed(const struct evc_pmu *pmu, size_t index, const size_t *masks,
                              size_t mask_count, struct evc_event *event, struct evc_error *error);

/**
 * Writes the canonical string, which encodes to the same event. Like snprintf(), it ends the text
 * with a NUL if `size` is not 0, and returns the whole length.
 */
EVC_API size_t evc_format(const struct evc_event *event, char *buffer, size_t size);

/** Like evc_format(), but writes a string for `perf -e`. It is empty if Linux lacks the PMU. */
EVC_API size_t evc_format_perf(const struct evc_event *event, char *buffer, size_t size);

/** Like evc_format_perf(), for the PMU that the running kernel calls `perf_name`. */
EVC_API size_t evc_format_perf_as(const struct evc_event *event, const char *perf_name,
                                  char *buffer, size_t size);

/** Sorts the events of one perf group into an order that Linux takes, and otherwise keeps theirs.
 */
EVC_API void evc_order_group(const struct evc_event **events, size_t count);

/** What a word means in an event string, where the PMU has no name like it. */
enum evc_meaning {
    EVC_MEANS_NOTHING,
    EVC_MEANS_NUMBER,    /**< `0x1f`: a raw code, or a raw mask */
    EVC_MEANS_RAW_CODE,  /**< `r1f` */
    EVC_MEANS_MODIFIERS, /**< `period`, `ukp` */
    EVC_MEANS_KEYWORD    /**< `counter`, `config1` */
};

/** For tools that make up names. Stores the enum evc_modifier bits that the word stands for. */
EVC_API enum evc_meaning evc_classify_word(const char *word, unsigned *modifiers);

/* Decoding */

/**
 * Finds the names, with masks and modifiers, that encode to exactly these words: config, config1
 * and config2. Stores the first `capacity` of them, plainest first, and returns how many it stored.
 * Refuses with EVC_INVALID if a bit is outside every field.
 */
EVC_API int evc_decode(const struct evc_pmu *pmu, const uint64_t words[3],
                       struct evc_event *matches, size_t capacity, struct evc_error *error);

/** Stores the names that differ least from these words, nearest first, and returns how many. */
EVC_API int evc_nearest(const struct evc_pmu *pmu, const uint64_t words[3],
                        struct evc_event *nearest, size_t capacity);

/** Like evc_decode(), for all four of perf's words. Of `code` it reads nothing else. */
EVC_API int evc_decode_code(const struct evc_pmu *pmu, const struct evc_code *code,
                            struct evc_event *matches, size_t capacity, struct evc_error *error);

/** Like evc_nearest(), for all four of perf's words. */
EVC_API int evc_nearest_code(const struct evc_pmu *pmu, const struct evc_code *code,
                             struct evc_event *nearest, size_t capacity);

/**
 * Whether the words are a register's value that is enabled at no privilege level, and so counts
 * nothing. They decode all the same, to an event at every level.
 */
EVC_API bool evc_counts_nothing(const struct evc_pmu *pmu, const struct evc_code *code);

/**
 * Gives an event that is a raw code, as those of many aliases are, the first name that has the same
 * encoding and counters. Returns whether it now has a name.
 */
EVC_API bool evc_name_event(struct evc_event *event);

/* Scheduling */

/** Where a set of events goes. */
struct evc_setup {
    size_t count;
    uint64_t reserved;
    uint8_t counter[EVC_MAX_COUNTERS];     /**< Each event's counter */
    uint8_t alternative[EVC_MAX_COUNTERS]; /**< 0 where it keeps the requested encoding */
    uint32_t route[EVC_MAX_COUNTERS];      /**< Private: the branches that it takes */
    uint64_t spare[4];
};

/**
 * Places `count` events of `pmu` on counters outside the set `reserved`. It succeeds whenever a
 * placement exists. `setup` may be NULL, to learn only whether they fit. Refuses with EVC_CONFLICT,
 * EVC_COMPANION, EVC_LIMIT, EVC_INVALID (an event of another PMU) or EVC_UNKNOWN (the PMU's
 * counters are not known).
 */
EVC_API int evc_schedule(const struct evc_pmu *pmu, const struct evc_event *events, size_t count,
                         uint64_t reserved, struct evc_setup *setup, struct evc_error *error);

struct evc_write {
    const char *name;
    uint64_t address;
    uint64_t value;
    uint64_t
        mask; /**< The bits to change: all but those that reserved counters need written back */
    int reg;  /**< The index for evc_get_register(), or -1 for a counter's start value */
    uint64_t spare[1];
};

/**
 * Stores the first `capacity` register writes of a setup, in writing order. Returns how many there
 * are in all, which is never more than `max_writes` in struct evc_pmu_info.
 */
EVC_API int evc_writes(const struct evc_pmu *pmu, const struct evc_event *events,
                       const struct evc_setup *setup, struct evc_write *writes, size_t capacity);

struct evc_placement {
    struct evc_code code; /**< The chosen alternative */
    unsigned counter;
    bool pair;      /**< It takes the next counter too */
    uint64_t start; /**< The counter's start value, or 0 if it has none */
    uint64_t spare[4];
};

/** Tells how event number `index` of a setup is placed. */
EVC_API void evc_get_placement(const struct evc_event *events, const struct evc_setup *setup,
                               size_t index, struct evc_placement *placement);

struct evc_value {
    const char *name;
    const char *doc;
    uint64_t value;
    uint64_t spare[1];
};

#define EVC_MAX_VALUES 32

/** Stores the first `capacity` `values` of event number `index`. Returns how many it has. */
EVC_API int evc_values(const struct evc_event *events, const struct evc_setup *setup, size_t index,
                       struct evc_value *values, size_t capacity);

/* Planning */

/** A list of events, split into passes. It points into the events and the workspace. */
struct evc_passes {
    size_t count;
    size_t lower_bound; /**< No plan has fewer passes; equal to `count` if this one is optimal */
    const uint32_t *pass_of; /**< Each event's pass */
    const void *state;       /**< Private */
    uint64_t spare[4];
};

struct evc_pass {
    size_t count;
    size_t events[EVC_MAX_COUNTERS]; /**< Positions in the list, ascending */
    size_t companion_count;
    struct evc_event companions[EVC_MAX_COMPANIONS]; /**< What the pass needs besides */
    uint64_t spare[4];
};

/** The bytes of workspace that a plan of `count` events needs. */
EVC_API size_t evc_plan_space(size_t count);

/**
 * Splits events into passes that each fit: the fewest possible up to 16 events, and few beyond.
 * `space` is aligned as malloc() aligns. An event that fits nowhere is refused as evc_schedule()
 * would refuse it, and a workspace that is too small with EVC_LIMIT.
 */
EVC_API int evc_plan(const struct evc_pmu *pmu, const struct evc_event *events, size_t count,
                     uint64_t reserved, void *space, size_t size, struct evc_passes *passes,
                     struct evc_error *error);

/**
 * Like evc_plan(), but keeps each group of events in one pass. The groups lie one after the other
 * in `events`, and `sizes` has the number of events in each. A group that does not fit by itself is
 * refused as evc_schedule() would refuse it. The plan is the shortest possible up to 16 groups.
 */
EVC_API int evc_plan_groups(const struct evc_pmu *pmu, const struct evc_event *events,
                            const size_t *sizes, size_t group_count, uint64_t reserved, void *space,
                            size_t size, struct evc_passes *passes, struct evc_error *error);

/** Lists pass number `index`. Returns false past the last. */
EVC_API bool evc_get_pass(const struct evc_passes *passes, size_t index, struct evc_pass *pass);

/* Listing. Each function that takes an index returns false, or NULL, past the last item. */

enum evc_kind {
    EVC_KIND_CORE,
    EVC_KIND_UNCORE,
    EVC_KIND_SYSTEM /**< Counted by the operating system */
};

/** What one instance of a unit counts for. */
enum evc_scope {
    EVC_SCOPE_THREAD,
    EVC_SCOPE_CORE,
    EVC_SCOPE_CLUSTER, /**< Cores that share a cache */
    EVC_SCOPE_DIE,
    EVC_SCOPE_PACKAGE
};

/** Which of the processor's own numbers of counters says whether a counter exists. */
enum evc_probe {
    EVC_PROBE_NONE,
    EVC_PROBE_GENERAL,
    EVC_PROBE_FIXED
};

struct evc_pmu_info {
    const char *name;
    const char *title;
    const char *license;
    const char *perf_name; /**< Its name under Linux, or empty if that has no driver for it */
    int64_t perf_type;     /**< Its fixed type number there, or -1 */
    unsigned supports;     /**< enum evc_modifier bits */
    size_t event_count;
    size_t counter_count; /**< 0 if they are not known */
    size_t max_writes;
    enum evc_kind kind;
    enum evc_scope scope;
    const char *perf_prefix; /**< If not empty: Linux names it by the board, starting so */
    uint64_t spare[8];
};

/** An event, or an event with one of its masks. */
struct evc_name_info {
    const char *name; /**< Of a mask: without its event's */
    const char *doc;
    const char *same_as;
    const char *errata;
    const char *deprecated;   /**< Empty unless it is deprecated */
    const char *perf;         /**< Empty unless Linux counts it outside this PMU */
    uint64_t word[EVC_WORDS]; /**< With the default masks of the other groups */
    uint64_t counters;        /**< As declared; rules may narrow them */
    size_t mask_count;        /**< Of an event */
    unsigned group;           /**< Of a mask */
    bool combines;
    bool is_default;
    bool complete;     /**< It encodes with no further mask, and no default of libpfm4's */
    const char *scale; /**< A decimal number to multiply counts by, as sysfs has it; empty for 1 */
    const char *unit;  /**< Of the scaled count */
    uint64_t spare[2];
};

/** A field of an encoding or of a register. */
struct evc_field_info {
    const char *name;
    const char *doc;
    enum evc_word word; /**< Of an encoding's field */
    uint64_t mask;      /**< Its bits in the word or register */
    uint64_t max;       /**< Its greatest value */
    bool modifier;      /**< An event string may set it */
    bool raw_mask;
    bool dropped;
    const void *runs; /**< Private */
    uint64_t sources; /**< Of a register's field: bit i if rules make its value from field i */
    unsigned level;   /**< Of a dropped field: the enum evc_modifier bit that it stands for, or 0 */
    bool excludes;    /**< That level counts while the field is 0 */
    uint64_t spare[1];
};

struct evc_modifier_info {
    const char *name;
    const char *short_name; /**< Empty if it has none */
    const char *doc;
    uint64_t max;
    uint64_t spare[2];
};

struct evc_alias_info {
    const char *name;
    const char *event;
    const char *doc;
    uint64_t spare[2];
};

struct evc_counter_info {
    const char *name;
    const char *doc;
    uint64_t address;
    unsigned width;
    unsigned index; /**< In its bank */
    enum evc_probe probe;
    uint64_t spare[2];
};

struct evc_register_info {
    const char *name;
    const char *doc;
    uint64_t address;
    bool is_virtual;
    uint64_t strobes; /**< Bits on which writing 1 acts, and writing 0 does nothing */
    uint64_t spare[2];
};

/** Finds a PMU by any of its names, in any letter case, in a list that ends with NULL. */
EVC_API const struct evc_pmu *evc_find(const struct evc_pmu *const *pmus, const char *name);

/** Describes a PMU. Where it refuses, `info` is empty. */
EVC_API int evc_get_pmu(const struct evc_pmu *pmu, struct evc_pmu_info *info);

/** Returns the PMU's own name at index 0, then its other names. */
EVC_API const char *evc_get_pmu_name(const struct evc_pmu *pmu, size_t index);

/** Describes event number `index`. */
EVC_API bool evc_get_event(const struct evc_pmu *pmu, size_t index, struct evc_name_info *info);

/** Describes mask number `index` of an event. */
EVC_API bool evc_get_mask(const struct evc_pmu *pmu, size_t event, size_t index,
                          struct evc_name_info *info);

/** Describes alias number `index`. */
EVC_API bool evc_get_alias(const struct evc_pmu *pmu, size_t index, struct evc_alias_info *info);

/** Describes the standard modifiers that the PMU supports, then its own. */
EVC_API bool evc_get_modifier(const struct evc_pmu *pmu, size_t index,
                              struct evc_modifier_info *info);

/** Describes field number `index` of the encoding. */
EVC_API bool evc_get_field(const struct evc_pmu *pmu, size_t index, struct evc_field_info *info);

/** Describes counter number `index`. */
EVC_API bool evc_get_counter(const struct evc_pmu *pmu, size_t index,
                             struct evc_counter_info *info);

/** Describes register number `index`. They stand in writing order. */
EVC_API bool evc_get_register(const struct evc_pmu *pmu, size_t index,
                              struct evc_register_info *info);

/** Describes field number `index` of a register. */
EVC_API bool evc_get_register_field(const struct evc_pmu *pmu, size_t reg, size_t index,
                                    struct evc_field_info *info);

/** The value of a field in a word or register value. */
EVC_API uint64_t evc_field_value(const struct evc_field_info *field, uint64_t word);

/** Returns the index of the counter with this name, in any letter case, or EVC_UNKNOWN. */
EVC_API int evc_find_counter(const struct evc_pmu *pmu, const char *name, struct evc_error *error);

/** Writes a set of counters in words, "GP0 to GP3, GP7". Returns the length, as evc_format() does.
 */
EVC_API size_t evc_format_counters(const struct evc_pmu *pmu, uint64_t counters, char *buffer,
                                   size_t size);

/** Returns the evc_get_event() index of the name that an event string starts with, or EVC_UNKNOWN.
 */
EVC_API int evc_find_event(const struct evc_pmu *pmu, const char *text);

/** Returns the evc_get_alias() index of the alias that an event string starts with, or EVC_UNKNOWN.
 */
EVC_API int evc_find_alias(const struct evc_pmu *pmu, const char *text);

/** Stores an encoded event's scale and unit of measure, as struct evc_name_info has them. */
EVC_API void evc_get_measure(const struct evc_event *event, const char **scale, const char **unit);

/** Returns the evc_get_event() index of an encoded event's name, or EVC_UNKNOWN for a raw code. */
EVC_API int evc_event_index(const struct evc_event *event);

/** Returns the evc_get_mask() index of its mask number `index`, or EVC_UNKNOWN past the last. */
EVC_API int evc_event_mask(const struct evc_event *event, size_t index);

/** Stores its encoding number `index`, where 0 is the requested one, valid or not. */
EVC_API bool evc_get_alternative(const struct evc_event *event, size_t index,
                                 struct evc_code *code);

/* Detection */

enum evc_id_key {
    EVC_ID_FAMILY,
    EVC_ID_MODEL,
    EVC_ID_STEPPING,
    EVC_ID_CORE_TYPE,
    EVC_ID_NATIVE_MODEL,
    EVC_ID_IMPLEMENTER,
    EVC_ID_PART,
    EVC_ID_PVR,
    EVC_ID_MVENDORID,
    EVC_ID_MARCHID,
    EVC_ID_MIMPID,
    EVC_ID_MACHINE,
    EVC_ID_KEYS
};

/** A processor's id. */
struct evc_id {
    char vendor[16]; /**< CPUID's vendor string, or empty */
    unsigned known;  /**< Bit k is set if value[k] is known */
    uint64_t value[EVC_ID_KEYS];
    uint64_t spare[8];
};

/**
 * Reads a processor's id from text. That is `VENDOR-FAMILY-MODEL[-STEPPING]` (decimal family, the
 * rest hex) with an optional `,core_type=N` and `,native_model=N`; `midr=N`; `pvr=N`;
 * `riscv=VENDOR-ARCH-IMPL`; `machine=TYPE` (decimal); or what perf takes in PERF_CPUID. Refuses
 * with EVC_INVALID.
 */
EVC_API int evc_parse_id(const char *text, struct evc_id *id, struct evc_error *error);

/** Writes an id as evc_parse_id() reads it. Returns the length, as evc_format() does. */
EVC_API size_t evc_format_id(const struct evc_id *id, char *buffer, size_t size);

/**
 * Stores the first `capacity` core PMUs of the list that answer to an id, and returns how many it
 * stored. Sets `*fallback`, unless that is NULL, if they are generic descriptions that answer for
 * lack of an exact one. Refuses with EVC_UNKNOWN if there are none.
 */
EVC_API int evc_detect(const struct evc_pmu *const *pmus, const struct evc_id *id,
                       const struct evc_pmu **found, size_t capacity, bool *fallback,
                       struct evc_error *error);

#ifdef __cplusplus
}
#endif

#endif
