/* Statements and expressions of a generated checker, and the macros that they use. */
#ifndef EVC_EMIT_C_CODE_H
#define EVC_EMIT_C_CODE_H

#include "emit/c/text.h"
#include "model/model.h"

enum macro_kind {
    MACRO_FIELD,
    MACRO_LET,
    MACRO_CELL,
    MACRO_COUNTERS,
    MACRO_RULE,
    MACRO_VERB,
    MACRO_KINDS
};

struct writer {
    struct arena *arena;
    const struct pmu *pmu;
    struct namer namer;
    struct map names; /* In C, by what they stand for */
    FILE *out;
    int indent;
    bool has_parts; /* Some function is cut up */
    bool fresh;     /* Nothing has followed the last opening brace */

    /* The macros that the code uses: what follows each `#define` */
    string_list macros[MACRO_KINDS];
};

/* Returns a macro's name, and defines it at its first use. `key` tells what it stands for. */
const char *use_macro(struct writer *writer, enum macro_kind kind, const char *key,
                      const char *wish, const char *definition);
void put_macro(FILE *out, const char *macro);

/* Writes a statement, folded if it is long, and follows the braces at its ends. */
void put_line(struct writer *writer, const char *format, ...) PRINTF_LIKE(2, 3);
void put_remark(struct writer *writer, const char *name, const char *doc);

const char *c_value(struct writer *writer, const struct expr *expr);
const char *c_operand(struct writer *writer, const struct expr *expr);
const char *c_test(struct writer *writer, const struct expr *expr);

/* One of the fixed words of a checker. */
enum verb {
    VERB_AMONG,
    VERB_BRANCH,
    VERB_RULE_OUT,
    VERB_CLAIM,
    VERB_SET,
    VERB_SET_SPLIT,
    VERB_READ,
    VERB_COUNT
};

const char *c_verb(struct writer *writer, enum verb verb);

/* Each of these gives a macro's use, and defines the macro if that is the first. */
const char *c_cell(struct writer *writer, const struct place *place);
const char *c_label(struct writer *writer, uint16_t index);
const char *c_counters(struct writer *writer, uint64_t counters);

#endif
