/* Expressions back into the text of the language, with `let` names kept. */
#ifndef EVC_MODEL_PRINT_H
#define EVC_MODEL_PRINT_H

#include "model/expr.h"

/* For what the parser builds, not for lowered rules. NULL gives NULL. */
const char *expr_text(struct arena *arena, const struct expr *expr);

const char *place_text(struct arena *arena, const struct place *place);

#endif
