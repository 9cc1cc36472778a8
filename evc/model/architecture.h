/* Which architecture an entry of `detect` is about. */
#ifndef EVC_MODEL_ARCHITECTURE_H
#define EVC_MODEL_ARCHITECTURE_H

#include <evc/index.h>

#include "model/model.h"

/* The architecture's first enum evc_id_key, or EVC_ID_KEYS if the id has no key. */
static inline unsigned architecture_of(const struct id_pattern *id)
{
    return evc_id_architecture(
        (struct evc_id_ranges){id->ranges.items, id->ranges.count, id->vendor != NULL});
}

#endif
