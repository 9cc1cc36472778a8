/* From a description's trees to the model of each PMU that it yields. */
#ifndef EVC_RESOLVE_RESOLVE_H
#define EVC_RESOLVE_RESOLVE_H

#include "model/model.h"

typedef VEC(struct pmu *) draft_list;

/* Faulty entries are reported, and left out or marked as broken, so that checking can go on. */
draft_list resolve_description(struct arena *arena, struct diag *diag,
                               const struct node *const *trees, size_t count);

/* No PMU may have such a name, since its own header would clash. */
bool names_runtime_header(const char *name);

#endif
