/* Which PMUs `--only` picks. */
#ifndef EVC_SELECTION_H
#define EVC_SELECTION_H

#include "compile/compiler.h"

struct selection {
    struct map pmus;   /* By name */
    string_list files; /* Those that yield any of them */
};

/*
 * Each of `wanted` is an architecture, an x86 vendor, or a name or pattern that stands for whole
 * processors. One that picks nothing is reported, as is an error in any of the files.
 */
struct selection select_pmus(struct compiler *compiler, string_list files, string_list wanted);

/* Prints each PMU with the words that pick it. `*` marks one that is always picked. */
void list_pmus(struct compiler *compiler, string_list files, FILE *out);

#endif
