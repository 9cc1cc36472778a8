/*
 * The PMUs that were compiled together: the shipped ones, if you link libevc-db.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef EVC_DB_H
#define EVC_DB_H

#include <evc/evc.h>

#ifdef __cplusplus
extern "C" {
#endif

/** All of them, sorted by name, in a list that ends with NULL. */
EVC_API const struct evc_pmu *const *evc_db(void);

/** Finds one by any of its names, in any letter case. Returns NULL if there is none. */
EVC_API const struct evc_pmu *evc_db_find(const char *name);

#ifdef __cplusplus
}
#endif

#endif
