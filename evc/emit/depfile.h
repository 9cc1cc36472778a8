#ifndef EVC_EMIT_DEPFILE_H
#define EVC_EMIT_DEPFILE_H

#include "compiler.h"
#include "io/output.h"

/* Writes a make rule from the outputs, or from `target` if that is not NULL, to every file read. */
void emit_depfile(const struct compiler *compiler, const struct output *outputs, const char *path,
                  const char *target);

#endif
