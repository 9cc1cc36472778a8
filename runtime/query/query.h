/* Questions about tables that are no request to count: listing, decoding and detection. */
#ifndef EVC_QUERY_H
#define EVC_QUERY_H

#include "encode/encode.h"

/* dump.c */

/* Stores the code in a register's value. Returns the levels and sides that it is limited to. */
EVC_INTERNAL unsigned evc_read_dump(const struct evc_tables *tables, const uint64_t dump[EVC_WORDS], uint64_t words[EVC_WORDS]);

/* detect.c */

EVC_INTERNAL void evc_clear_id(struct evc_id *id);
EVC_INTERNAL void evc_set_midr(struct evc_id *id, uint64_t midr);
EVC_INTERNAL void evc_set_keys(struct evc_id *id, enum evc_id_key first, const uint64_t *values,
                               unsigned count);

/* Whether two PMUs are revisions or core types of one processor. */
EVC_INTERNAL bool evc_related(const struct evc_tables *a, const struct evc_tables *b);

#endif
