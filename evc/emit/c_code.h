/* Statements and expressions of a generated checker, and the names that they need declared. */
#ifndef EVC_EMIT_C_CODE_H
#define EVC_EMIT_C_CODE_H

#include "emit/c_text.h"
#include "model.h"

/* A function's body, or a loop over counters within it. It opens with the constants that it uses.
 */
struct block {
    struct block *outer;
    struct buffer body;
    struct map declared;
    string_list declarations;
};

struct writer {
    struct arena *arena;
    const struct pmu *pmu;
    struct namer namer;
    struct map names;   /* In C, by what they stand for */
    string_list macros; /* Definitions, after `#define` */
    struct block *block;
    int indent;
};

void open_block(struct writer *writer, struct block *block);
void close_block(struct writer *writer, FILE *out);

/* Writes a statement, folded if it is long, and follows the braces at its ends. */
void put_line(struct writer *writer, const char *format, ...) PRINTF_LIKE(2, 3);
void put_remark(struct writer *writer, const char *name, const char *doc);

const char *c_value(struct writer *writer, const struct expr *expr);
const char *c_test(struct writer *writer, const struct expr *expr);

/* Each of these gives a macro's use, and defines the macro if that is the first. */
const char *c_cell(struct writer *writer, const struct place *place);
const char *c_label(struct writer *writer, uint16_t label);
const char *c_counters(struct writer *writer, uint64_t counters);

#endif
