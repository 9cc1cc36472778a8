/* Processors' ids, and the PMUs that answer to them. */
#ifndef EVC_IDS_H
#define EVC_IDS_H

#include "tables/reader.h"

static inline bool evc_has_key(const struct evc_id *id, enum evc_id_key key)
{
    return id->known >> key & 1;
}

static inline void evc_set_key(struct evc_id *id, enum evc_id_key key, uint64_t value)
{
    id->known |= 1U << key;
    id->value[key] = value;
}

static inline bool evc_same_text(const char *a, const char *b)
{
    return evc_same_name(a, b, evc_length(b));
}

/* ids.c */

EVC_INTERNAL void evc_clear_id(struct evc_id *id);
EVC_INTERNAL void evc_set_midr(struct evc_id *id, uint64_t midr);
EVC_INTERNAL void evc_set_keys(struct evc_id *id, enum evc_id_key first, const uint64_t *values,
                               unsigned count);
EVC_INTERNAL EVC_COLD void evc_print_id(struct evc_text *text, const struct evc_id *id);

/* Says that no PMU is known for it. */
EVC_INTERNAL EVC_COLD int evc_refuse_id(const struct evc_id *id, struct evc_error *error);

/* detect.c */

enum evc_match {
    EVC_NO_MATCH,
    EVC_GENERIC_MATCH, /* Only as a fallback */
    EVC_EXACT_MATCH
};

/* The kinds of id that one id is of, as bits of the PMUs' filters. */
struct evc_id_probes {
    size_t count;
    uint64_t bits[EVC_ID_KEYS + 4];
};

/* A NULL id lets every PMU through. */
EVC_INTERNAL void evc_make_probes(const struct evc_id *id, struct evc_id_probes *probes);

/* Returns NULL, and leaves the tables untouched, for most PMUs that do not answer to the id. */
EVC_INTERNAL const struct evc_tables *evc_tables_if_likely(const struct evc_pmu *pmu,
                                                           const struct evc_id_probes *probes);

EVC_INTERNAL enum evc_match evc_match_id(const struct evc_tables *tables, const struct evc_id *id);

/* How a PMU answers to the ids of another, whatever their types of core. */
EVC_INTERNAL enum evc_match evc_match_pmu(const struct evc_tables *tables,
                                          const struct evc_tables *other);

/* Whether no one core could answer to both. */
EVC_INTERNAL bool evc_ids_are_disjoint(const struct evc_tables *a, const struct evc_tables *b);

/* Whether two PMUs are revisions or core types of one processor. */
EVC_INTERNAL bool evc_related(const struct evc_tables *a, const struct evc_tables *b);

#endif
