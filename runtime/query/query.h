/* Questions about tables that are no request to count: listing, decoding and detection. */
#ifndef EVC_QUERY_H
#define EVC_QUERY_H

#include "encode/encode.h"

/* dump.c */

/* Stores the code in a register's value. Returns the levels and sides that it is limited to. */
EVC_INTERNAL unsigned evc_read_dump(const struct evc_tables *tables, const uint64_t dump[EVC_WORDS],
                                    uint64_t words[EVC_WORDS]);

/* find.c */

/* Says that the list has no PMU of this name, and which are near. */
EVC_INTERNAL EVC_COLD int evc_refuse_pmu_name(const struct evc_pmu *const *pmus, const char *name,
                                              size_t length, struct evc_error *error);

#endif
