/* A PMU as libpfm4 presents it. The parts that are laid out as they stand have the tables' types.
 */
#ifndef EVC_MODEL_PFM_H
#define EVC_MODEL_PFM_H

#include <evc/pfm.h>
#include <evc/tables.h>

#include "load/node.h"

struct pfm_pmu {
    const char *name;
    const char *when_vendor;
    struct evc_pfm_pmu item;
};

struct pfm_modifier {
    const char *key; /* What lists of modifiers call it */
    const char *name;
    struct evc_pfm_modifier item;
};

/* An event or a mask. */
struct pfm_name {
    const struct node *name;
    const struct node *equiv;
    uint64_t word[EVC_PFM_WORDS];
    struct evc_pfm_trait trait;
    VEC(struct pfm_name) masks;
};

struct pfm_view {
    VEC(struct pfm_pmu) pmus;
    VEC(struct pfm_modifier) modifiers;
    VEC(struct pfm_name) events;
};

#endif
