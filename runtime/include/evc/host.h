/*
 * The id of the processor that the program runs on.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef EVC_HOST_H
#define EVC_HOST_H

#include <evc/evc.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Reads the host's id, for evc_detect(). The core type is left out, so that both halves of a hybrid
 * processor answer. Returns EVC_UNKNOWN where the architecture or the system does not tell.
 */
EVC_API int evc_host_id(struct evc_id *id);

#ifdef __cplusplus
}
#endif

#endif
