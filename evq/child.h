/* The command that `evq stat` runs. */
#ifndef EVQ_CHILD_H
#define EVQ_CHILD_H

#include <signal.h>
#include <sys/resource.h>
#include <sys/types.h>

#include "support/arena.h"

/* What evq changes for itself, and the command must have as evq found it. */
struct heritage {
    sigset_t mask;
    struct sigaction on_child;
    struct rlimit files;
};

struct child {
    pid_t pid;
    int channel;
    int status;       /* As waitpid() gives it */
    bool interrupted; /* evq was asked to end too */
};

/* Holds back the signals that are the command's, and allows as many files as there may be. */
void prepare_for_children(struct heritage *heritage);

/* The child waits, so that counters can be opened on it. These two return 0 or an errno. */
int fork_child(struct arena *arena, string_list words, const struct heritage *heritage,
               struct child *child);
int release_child(struct child *child);

/* Passes signals on until it ends. One that was never released ends at once. */
void await_child(struct child *child);

/* Ends evq by the signal that ended a child, or else returns the child's exit status. */
int pass_on_status(int status);

#endif
