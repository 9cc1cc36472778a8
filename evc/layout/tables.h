/* Tables in the making. */
#ifndef EVC_LAYOUT_TABLES_H
#define EVC_LAYOUT_TABLES_H

#include "layout/layout.h"

struct builder {
    struct arena *arena;
    const struct pmu *pmu;
    struct layout *layout;
    struct evc_tables head;
    struct map pool;
    size_t pool_bytes;

#define TABLE_IN_MAKING(name, type) VEC(type) name;
    EVC_TABLES(TABLE_IN_MAKING)
#undef TABLE_IN_MAKING
};

/* Each text is stored once. NULL is the empty string. */
evc_string pool_text(struct builder *builder, const char *text, const char *role,
                     const char *owner);
evc_string pool_name(struct builder *builder, const char *name);
evc_string pool_doc(struct builder *builder, const char *doc, const char *owner);

/* filters.c */
void fill_filters(const struct evc_tables *tables, struct evc_pmu *handle);

/* rows.c */
void lay_out_names(struct builder *builder);

/* Runs the finished tables, and notes in them what the rules say about each name. */
void apply_rules_to_names(struct builder *builder);

/* pfm.c */
void lay_out_pfm(struct builder *builder, struct diag *diag);

/* binding.c. It needs tables that can encode. */
void bind_metrics(struct arena *arena, struct diag *diag, struct pmu *pmu);

/* metrics.c. Leaves in the PMU's list those that it has, in the order of the tables. */
void lay_out_metrics(struct builder *builder, struct pmu *pmu);

/* needs.c */
void lay_out_needs(struct builder *builder);

#endif
