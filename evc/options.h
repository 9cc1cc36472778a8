/* evc's command line. */
#ifndef EVC_OPTIONS_H
#define EVC_OPTIONS_H

#include "compile/compiler.h"
#include "emit/emitter.h"
#include "io/status.h"

struct options {
    const char *folder;
    const char *bundle;
    const struct emitter *emitter;
    const char *depfile;
    const char *dep_target;
    bool check_only;
    bool list_outputs;
    bool list_pmus;
    bool without_installed_db;
    string_list only;
    string_list except;
    string_list files;
};

/* Also sets up the compiler and its sink. Returns KEEP_GOING, or the status to exit with. */
int parse_options(int argc, char **argv, struct options *options, struct compiler *compiler);

#endif
