/* Metrics, and the real-valued formulas that they are made of. */
#ifndef EVC_MODEL_METRIC_H
#define EVC_MODEL_METRIC_H

#include <evc/index.h>
#include <evc/metrics.h>

#include "load/node.h"

/* A name is of kind EVC_TERM_EVENT until the tables can tell what it is. */
struct formula {
    enum evc_term_kind kind;
    VEC(struct formula *) operands; /* Of a choice: the condition, then the two sides */
    unsigned depth;                 /* With the metrics that it uses, once it is bound */

    /* Of a name or a number */
    const char *text; /* As written, without backticks */
    size_t offset;    /* Of that, in the whole formula */
    bool quoted;
    double number;
    enum evc_constant constant;
    struct metric *metric;
    const struct metric_event *event;
};

/* An event string that formulas read. */
struct metric_event {
    const char *text; /* For the runtime to encode */
    bool foreign;     /* It has another unit's prefix, and so is not encoded */
    struct evc_event encoded;
    const struct metric_event *twin; /* Plans count this one for all that count the same */
};

typedef VEC(const struct metric_event *) metric_event_list;

enum metric_state {
    METRIC_UNBOUND,
    METRIC_BINDING,
    METRIC_PRESENT,
    METRIC_ABSENT /* The PMU lacks its events, or its fault is reported */
};

struct metric {
    const char *name;
    const char *doc;
    const char *unit;
    struct span span;
    string_list groups;
    const struct node *value_text;
    const struct node *notable_text;
    const struct node *parent_name;
    struct formula *value;
    struct formula *notable;
    struct metric *parent;
    bool optional;
    bool hidden;

    enum metric_state state;
    bool needed;              /* Users, a test or another that is needed can reach it */
    bool broken;              /* It is absent for a fault, its own or another's */
    size_t terms;             /* With those of the metrics that it uses */
    metric_event_list events; /* Likewise, and each once */
    size_t index;             /* In the tables */
};

/* Another unit's event that a metric cannot do without. */
struct foreign_use {
    const char *text;
    struct span span;
};

struct given_count {
    const struct node *name; /* Of an event or a constant */
    double value;
};

struct metric_test {
    const struct node *metric;
    VEC(struct given_count) counts;
    const struct node *value; /* NULL if it is not claimed */
    bool has_value;
    double number;
    const struct node *notable;
};

#endif
