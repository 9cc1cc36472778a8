/* Reading the tables of libpfm4's names. */
#ifndef EVC_VIEW_H
#define EVC_VIEW_H

#include <evc/pfm.h>

#include "tables/reader.h"

static inline const struct evc_pfm_trait *evc_pfm_trait_of(const struct evc_tables *tables,
                                                           const struct evc_pfm_name *name)
{
    return &evc_table_pfm_traits(tables)[name->trait];
}

static inline const struct evc_pfm_name *evc_pfm_masks_of(const struct evc_tables *tables,
                                                          size_t event)
{
    return &evc_table_pfm_masks(tables)[evc_table_pfm_events(tables)[event].first_mask];
}

/* ORs a name's bits into `words`. */
static inline void evc_pfm_merge(const struct evc_tables *tables, const struct evc_pfm_name *name,
                                 uint64_t words[EVC_PFM_WORDS])
{
    const uint64_t *numbers = evc_table_pfm_numbers(tables);

    words[EVC_CONFIG] |= numbers[name->config];
    words[EVC_CONFIG1] |= numbers[evc_pfm_trait_of(tables, name)->config1];
}

/* compose.c */

/* Returns the index of the event with this name, or EVC_UNKNOWN. */
EVC_INTERNAL int evc_pfm_find_event(const struct evc_tables *tables, const char *name,
                                    size_t length);

#endif
