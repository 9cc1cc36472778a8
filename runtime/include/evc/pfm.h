/*
 * A PMU as libpfm4 presents it: ids, events, masks and modifiers, from the `libpfm4` key of its
 * description. These names stand beside the PMU's own, in no other listing. evc_encode() takes them
 * too, so only a program that must list or spell events as libpfm4 does needs this header. Like
 * those of <evc/evc.h>, these functions allocate nothing and call no library.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef EVC_PFM_H
#define EVC_PFM_H

#include <evc/evc.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Modifiers of one PMU. A set of them has bit i for evc_pfm_get_modifier()'s number i. */
#define EVC_PFM_MAX_MODIFIERS 16
/** The words that these names set: config and config1. */
#define EVC_PFM_WORDS 2

/** One of libpfm4's PMUs, or one for each box of an uncore unit. */
struct evc_pfm_pmu_info {
    const char *name; /**< Without the number of a box */
    unsigned id;      /**< Of box 0; the others follow */
    unsigned boxes;   /**< 0 if the name takes no number */
    unsigned general_counters;
    unsigned fixed_counters;
    size_t event_count; /**< The same for each of one PMU's */
    bool partial;       /**< libpfm4 has the PMU's own events too, which these only add to */
    struct evc_id when; /**< It is present only on processors that have these parts of an id */
    uint64_t spare[4];
};

/** An event or a mask. */
struct evc_pfm_name_info {
    const char *name;
    const char *equiv;            /**< What it is short for, or empty */
    uint64_t word[EVC_PFM_WORDS]; /**< Its own bits; a mask's are ORed with its event's */
    size_t mask_count;            /**< Of an event */
    unsigned modifiers;           /**< Of an event: the set that it takes */
    bool is_default;
    bool precise; /**< libpfm4 offers it for precise sampling */
    bool sampled; /**< libpfm4 offers it for sampling into a buffer, as `hw_smpl` */
    unsigned
        speculative; /**< 0 if not known; bit 0 if it counts wrong paths, bit 1 if it does not */
    uint64_t spare[2];
};

struct evc_pfm_modifier_info {
    const char *name;
    const char *doc; /**< That of the PMU's field or standard modifier, or empty */
    uint64_t max;    /**< 1 for a flag */
    unsigned level;  /**< The enum evc_modifier bit that it stands for; it then sets no word */
    uint64_t spare[2];
};

/** Describes number `index` of libpfm4's PMUs that stand for this one. False past the last. */
EVC_API bool evc_pfm_get_pmu(const struct evc_pmu *pmu, size_t index,
                             struct evc_pfm_pmu_info *info);

/** Describes event number `index`, in libpfm4's order. Returns false past the last. */
EVC_API bool evc_pfm_get_event(const struct evc_pmu *pmu, size_t index,
                               struct evc_pfm_name_info *info);

/** Describes mask number `index` of an event. Returns false past the last. */
EVC_API bool evc_pfm_get_mask(const struct evc_pmu *pmu, size_t event, size_t index,
                              struct evc_pfm_name_info *info);

/** Describes modifier number `index`. Returns false past the last. */
EVC_API bool evc_pfm_get_modifier(const struct evc_pmu *pmu, size_t index,
                                  struct evc_pfm_modifier_info *info);

/**
 * Returns the description of the PMU's own name for what an event counts, or one of its masks if
 * `mask` is not negative. It is empty if the PMU has no such name.
 */
EVC_API const char *evc_pfm_doc(const struct evc_pmu *pmu, size_t event, int mask);

/** Why a request is refused, with libpfm4's name for it. */
enum evc_pfm_fault {
    EVC_PFM_OK,
    EVC_PFM_NO_EVENT,       /**< NOTFOUND */
    EVC_PFM_NO_PART,        /**< ATTR: no such mask or modifier; the request is as it was */
    EVC_PFM_BAD_VALUE,      /**< ATTR_VAL */
    EVC_PFM_TWO_VALUES,     /**< ATTR_SET */
    EVC_PFM_EXCLUSIVE,      /**< FEATCOMB */
    EVC_PFM_NEEDS_MASK,     /**< UMASK */
    EVC_PFM_NEEDS_MODIFIER, /**< ATTR */
    EVC_PFM_TOO_MANY        /**< TOOMANY */
};

/** An event in the making. Only these functions write to it. */
struct evc_pfm_request {
    const struct evc_pmu *pmu;
    size_t event; /**< With a name that is short for another resolved */
    size_t mask_count;
    uint16_t masks[EVC_MAX_MASKS]; /**< Ascending, and resolved likewise */
    bool has_raw_mask;
    uint64_t raw_mask;
    unsigned given;                         /**< The modifiers that the parts gave */
    uint64_t values[EVC_PFM_MAX_MODIFIERS]; /**< Of those, and at the end of all the event's */
    uint64_t word[EVC_PFM_WORDS];           /**< At the end: as in struct perf_event_attr */
    uint64_t spare[4];
};

/** Starts a request with the event whose name is these `length` bytes, in any letter case. */
EVC_API enum evc_pfm_fault evc_pfm_start(const struct evc_pmu *pmu, const char *name, size_t length,
                                         struct evc_pfm_request *request);

/** Adds one part of an event string: `MASK`, `0x3f`, `flag` or `modifier=value`. */
EVC_API enum evc_pfm_fault evc_pfm_add(struct evc_pfm_request *request, const char *part,
                                       size_t length);

/**
 * Adds the default masks, and works out the words. The PMU's rules have had no say in them yet;
 * evc_encode_raw() asks those.
 */
EVC_API enum evc_pfm_fault evc_pfm_finish(struct evc_pfm_request *request);

#ifdef __cplusplus
}
#endif

#endif
