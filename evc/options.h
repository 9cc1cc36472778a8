/* evc's command line. */
#ifndef EVC_OPTIONS_H
#define EVC_OPTIONS_H

#include "compiler.h"

enum {
    EXIT_REFUSED = 1,
    EXIT_USAGE = 2,
    KEEP_GOING = -1
};

struct options {
    const char *folder;
    const char *bundle;
    const struct export_kind *emit;
    const char *depfile;
    const char *dep_target;
    bool check_only;
    bool list_outputs;
    bool without_installed_db;
    string_list only;
    string_list files;
};

/* Also sets up the compiler and its sink. Returns KEEP_GOING, or the status to exit with. */
int parse_options(int argc, char **argv, struct options *options, struct compiler *compiler);

#endif
