/*
 * The evc runtime: encodes, decodes, lists and schedules CPU performance events.
 *
 * Nothing here allocates, keeps state or calls the system, so every function is safe in any thread
 * or signal handler. Strings that it hands out belong to the PMU's tables and are never NULL; a
 * missing one is empty. Functions that can refuse return a negative enum evc_status and fill in
 * `error`. That pointer may be NULL, and then no time goes into explaining.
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

/** A set of counters is a uint64_t with bit i for the PMU's counter i. */
#define EVC_MAX_COUNTERS 64
/** Masks in one event string. */
#define EVC_MAX_MASKS 64
/** Companions that a plan adds to one pass. */
#define EVC_MAX_COMPANIONS 4
/** Events in one plan. */
#define EVC_MAX_PLAN_EVENTS 1000000
/** Options that evc_schedule() tries before it answers EVC_LIMIT. */
#define EVC_STEP_BUDGET 1000000

/** One PMU's tables and checker, as evc generated them. */
struct evc_pmu;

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
};

/** "ok", "unknown", "invalid", "conflict", "companion" or "limit". */
EVC_API const char *evc_status_name(int status);

/* Encoding */

enum evc_word {
    EVC_CONFIG,
    EVC_CONFIG1,
    EVC_CONFIG2,
    EVC_EXTRA,
    EVC_WORDS
};

/** The standard modifiers, as bits. */
enum evc_modifier {
    EVC_USER = 1 << 0,
    EVC_KERNEL = 1 << 1,
    EVC_HYPERVISOR = 1 << 2,
    EVC_PERIOD = 1 << 3,
    EVC_INTERRUPT = 1 << 4,
    EVC_PRECISE = 1 << 5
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
};

#define EVC_CACHED_OPTIONS 4
#define EVC_CLAIM_WORDS 8

/** Private: one way to place an event. */
struct evc_option {
    uint64_t counters;
    uint32_t route;
    uint8_t alternative;
    uint8_t pair;
    uint8_t needs;
    uint8_t offers;
};

/** Private: values that an option needs in shared register fields. */
struct evc_claim {
    uint64_t mask;
    uint64_t value;
};

/** Private: what the scheduler and evc_format() need of an event. */
struct evc_event_state {
    uint64_t candidates;
    uint8_t option_count;
    uint8_t cached_count;
    uint8_t needs;
    uint8_t offers;
    uint16_t first_member;
    uint8_t own_member;
    uint8_t alternative_count;
    struct evc_claim claims[EVC_CLAIM_WORDS];
    struct evc_option options[EVC_CACHED_OPTIONS];
    uint64_t given_fields;
    uint32_t row;
    uint8_t pinned;
    bool raw_mask;
    uint8_t mask_count;
    uint16_t masks[EVC_MAX_MASKS];
};

/** An encoded event. It may be copied, but not changed: encode another instead. */
struct evc_event {
    uint64_t config; /**< These three as in struct perf_event_attr */
    uint64_t config1;
    uint64_t config2;
    struct evc_code code; /**< The whole encoding, with the standard modifiers */
    bool exclude_user;    /**< These three as in struct perf_event_attr */
    bool exclude_kernel;
    bool exclude_hv;
    bool companion; /**< Other events may need it beside them, so perf wants it first in a group */
    const struct evc_pmu *pmu;
    uint64_t counters; /**< Those that it can use; 0 if the PMU's counters are not known */
    struct evc_event_state state;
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
 * Writes the canonical string, which encodes to the same event. Like snprintf(), it ends the text
 * with a NUL if `size` is not 0, and returns the whole length.
 */
EVC_API size_t evc_format(const struct evc_event *event, char *buffer, size_t size);

/** Like evc_format(), but writes a string for `perf -e`. */
EVC_API size_t evc_format_perf(const struct evc_event *event, char *buffer, size_t size);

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

/* Scheduling */

/** Where a set of events goes. */
struct evc_setup {
    size_t count;
    uint64_t reserved;
    uint8_t counter[EVC_MAX_COUNTERS];     /**< Each event's counter */
    uint8_t alternative[EVC_MAX_COUNTERS]; /**< 0 where it keeps the requested encoding */
    uint32_t route[EVC_MAX_COUNTERS];      /**< Private: the branches that it takes */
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
    uint64_t mask; /**< The bits to change: all but the fields of reserved counters */
    int reg;       /**< The index for evc_get_register(), or -1 for a counter's start value */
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
};

/** Tells how event number `index` of a setup is placed. */
EVC_API void evc_get_placement(const struct evc_event *events, const struct evc_setup *setup,
                               size_t index, struct evc_placement *placement);

struct evc_value {
    const char *name;
    const char *doc;
    uint64_t value;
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
};

struct evc_pass {
    size_t count;
    size_t events[EVC_MAX_COUNTERS]; /**< Positions in the list, ascending */
    size_t companion_count;
    struct evc_event companions[EVC_MAX_COMPANIONS]; /**< What the pass needs besides */
};

/** The bytes of workspace that evc_plan() needs for `count` events. */
EVC_API size_t evc_plan_space(size_t count);

/**
 * Splits events into passes that each fit: the fewest possible up to 16 events, and few beyond.
 * `space` is aligned as malloc() aligns. An event that fits nowhere is refused as evc_schedule()
 * would refuse it, and a workspace that is too small with EVC_LIMIT.
 */
EVC_API int evc_plan(const struct evc_pmu *pmu, const struct evc_event *events, size_t count,
                     uint64_t reserved, void *space, size_t size, struct evc_passes *passes,
                     struct evc_error *error);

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
    const char *perf_name; /**< Its name under Linux */
    int64_t perf_type;     /**< Its fixed type number there, or -1 */
    unsigned supports;     /**< enum evc_modifier bits */
    size_t event_count;
    size_t counter_count; /**< 0 if they are not known */
    size_t max_writes;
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
    bool complete; /**< It encodes with no further mask */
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
};

struct evc_modifier_info {
    const char *name;
    const char *short_name; /**< Empty if it has none */
    const char *doc;
    uint64_t max;
};

struct evc_alias_info {
    const char *name;
    const char *event;
    const char *doc;
};

struct evc_counter_info {
    const char *name;
    const char *doc;
    uint64_t address;
    unsigned width;
};

struct evc_register_info {
    const char *name;
    const char *doc;
    uint64_t address;
    bool is_virtual;
};

/** Finds a PMU by any of its names, in any letter case, in a list that ends with NULL. */
EVC_API const struct evc_pmu *evc_find(const struct evc_pmu *const *pmus, const char *name);

EVC_API void evc_get_pmu(const struct evc_pmu *pmu, struct evc_pmu_info *info);
/** The PMU's own name at index 0, then its other names. */
EVC_API const char *evc_get_pmu_name(const struct evc_pmu *pmu, size_t index);
EVC_API bool evc_get_event(const struct evc_pmu *pmu, size_t index, struct evc_name_info *info);
EVC_API bool evc_get_mask(const struct evc_pmu *pmu, size_t event, size_t index,
                          struct evc_name_info *info);
EVC_API bool evc_get_alias(const struct evc_pmu *pmu, size_t index, struct evc_alias_info *info);
/** The standard modifiers that the PMU supports, then its own. */
EVC_API bool evc_get_modifier(const struct evc_pmu *pmu, size_t index,
                              struct evc_modifier_info *info);
EVC_API bool evc_get_field(const struct evc_pmu *pmu, size_t index, struct evc_field_info *info);
EVC_API bool evc_get_counter(const struct evc_pmu *pmu, size_t index,
                             struct evc_counter_info *info);
EVC_API bool evc_get_register(const struct evc_pmu *pmu, size_t index,
                              struct evc_register_info *info);
EVC_API bool evc_get_register_field(const struct evc_pmu *pmu, size_t reg, size_t index,
                                    struct evc_field_info *info);

/** The value of a field in a word or register value. */
EVC_API uint64_t evc_field_value(const struct evc_field_info *field, uint64_t word);

/** Returns the index of the counter with this name, in any letter case, or EVC_UNKNOWN. */
EVC_API int evc_find_counter(const struct evc_pmu *pmu, const char *name, struct evc_error *error);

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
};

/**
 * Reads `VENDOR-FAMILY-MODEL[-STEPPING]` (decimal family, the rest hex), `midr=N`, `pvr=N` or
 * `riscv=VENDOR-ARCH-IMPL`. Refuses with EVC_INVALID.
 */
EVC_API int evc_parse_id(const char *text, struct evc_id *id, struct evc_error *error);

/** Writes an id as evc_parse_id() reads it. Returns the length, as evc_format() does. */
EVC_API size_t evc_format_id(const struct evc_id *id, char *buffer, size_t size);

/**
 * Stores the first `capacity` PMUs of the list that answer to an id, and returns how many it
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
