/* What the parts of the resolver share. */
#ifndef EVC_RESOLVE_RESOLVER_H
#define EVC_RESOLVE_RESOLVER_H

#include "expr/parse.h"
#include "io/input_limits.h"
#include "load/read.h"

/* What the PMUs of one file have used of the limits that they share. */
struct totals {
    struct bulk bulk;
    size_t names;
    size_t terms;
    size_t formula_terms;
    bool passed; /* A limit is passed, so no more is read */
};

struct resolver {
    struct arena *arena;
    struct diag *diag;
    const struct node *tree;
    struct pmu *pmu;
    string_list variants; /* What `only` may name */
    size_t variant;       /* The one being resolved */
    struct scope scope;
    struct map fields;
    struct map own_names;    /* Events, masks and aliases of the compiled file itself */
    struct map counter_sets; /* Counters and banks by name */
    string_list counter_names;
    bool fields_missing; /* A fault is why some are not there */
    bool counters_broken;
    bool variants_missing;
    struct totals *totals;
};

/* variants.c */

/* Whether a map's `only`, if it has one, names the variant. */
bool exists_here(struct resolver *resolver, const struct node *definition);

/* The entry's definition for the variant, or NULL if it has none. */
const struct node *definition_of(struct resolver *resolver, const struct entry *entry);

/* The entries of a top-level map. */
struct entry_list section(struct resolver *resolver, const char *key);

/* `X: VALUE` is short for `X: {KEY: VALUE}`. Checks the long form's keys, and returns VALUE. */
const struct node *main_value(struct resolver *resolver, const struct entry *entry,
                              const struct node *definition, const char *const *keys);

const char *read_doc(struct resolver *resolver, const struct node *definition);

/* If `count` things leave no room for another, reports that, ends the reading and returns false. */
bool room_for(struct resolver *resolver, size_t count, size_t limit, struct span span,
              const char *things);

/* Counts an event, mask or alias, or more input, against the limits. False once one is passed. */
bool count_name(struct resolver *resolver, struct span span);
bool count_bulk(struct resolver *resolver, struct bulk bulk, struct span span);

/* Whether reading on has no use. */
bool must_stop(const struct resolver *resolver);

/* arrays.c */

/* A key such as `GP[0..3, 6]`, `EVNTSEL[GP]` or `TSC`, which has one element. */
struct array {
    const char *name;
    bool indexed;
    VEC(struct array_element {
        unsigned index;
        int counter; /* Where a bank gives the indices, or -1 */
    })
    elements;
};

bool read_array(struct resolver *resolver, const struct node *key, struct array *array);

/* `GP3`, or the name alone where there is no array. */
const char *element_name(struct arena *arena, const struct array *array, size_t element);

/* Each returns a value for every element, from `address` or `bits`, and `step`. NULL on a fault. */
uint64_t *read_addresses(struct resolver *resolver, const struct array *array,
                         const struct node *definition);
struct bits *read_element_bits(struct resolver *resolver, const struct array *array,
                               const struct node *node, const struct node *step_node);

bool read_bits(struct resolver *resolver, const struct node *node, struct bits *bits);

/* Each of these resolves some top-level keys, and needs those before it. */
void resolve_identity(struct resolver *resolver, const struct node *variant);
void resolve_linux(struct resolver *resolver, const struct node *variant);
void resolve_supports(struct resolver *resolver);
void resolve_fields(struct resolver *resolver);
void resolve_counters(struct resolver *resolver);
void resolve_registers(struct resolver *resolver);
void resolve_rules(struct resolver *resolver);
void resolve_alternatives(struct resolver *resolver);
void resolve_events(struct resolver *resolver);
void resolve_names(struct resolver *resolver);
void resolve_words(struct resolver *resolver);
void resolve_pfm(struct resolver *resolver);
void resolve_metrics(struct resolver *resolver);
void resolve_expectations(struct resolver *resolver);

/* identity.c */

/* Whether a text can be one word of an event string. */
bool is_word(const char *text);

/* linux.c */

/* perf's string for an event of another PMU. */
const char *read_perf_string(struct resolver *resolver, const struct node *node);

/* metrics.c */

void resolve_metric_test(struct resolver *resolver, const struct node *definition);

/* precedence.c */

/* Removes the included events and masks whose names the compiled file gives to something else. */
void drop_displaced_names(struct resolver *resolver);

/* Whether that is so for an included name that is declared at `span`. */
bool is_displaced(struct resolver *resolver, const char *name, struct span span);

/* names.c */

/* A name as event strings compare it. */
char *folded_name(struct arena *arena, const char *text);

/* assignments.c */

/* An encoding that is given by fields and whole words. */
struct assignment {
    uint64_t mask[EVC_WORDS];
    uint64_t value[EVC_WORDS];
    bool in_doubt; /* It sets a field that is broken */

    uint64_t fields; /* A bit for each that is set by name */
    uint64_t by_fields[EVC_WORDS];
    uint64_t whole[EVC_WORDS];
};

/* Returns false, in silence, if the key is neither a field nor a word. */
bool assign_entry(struct resolver *resolver, const struct entry *entry,
                  struct assignment *assignment);
void assign_word(struct resolver *resolver, enum evc_word word, const struct node *node,
                 struct assignment *assignment);
void report_unknown_field(struct resolver *resolver, const struct entry *entry,
                          const char *const *other_keys);

/* counters.c */

/* A counter, a bank, a range or a list of them. Returns 0 on a fault. */
uint64_t read_counters(struct resolver *resolver, const struct node *node);

/* events.c */

extern const char *const event_keys[];
extern const char *const mask_keys[];

/* Keys of an event that give way to a field of their name. */
bool is_measure_key(const char *key);

bool check_event_name(struct resolver *resolver, const struct node *key, bool may_end_with_dot);

#endif
