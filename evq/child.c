#include "child.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* As shells have them. */
enum {
    EXIT_CANNOT_RUN = 126,
    EXIT_NOT_FOUND = 127,
    EXIT_SIGNALLED = 128
};

static sigset_t awaited_signals(void)
{
    static const int numbers[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
    sigset_t set;

    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        sigaddset(&set, numbers[i]);
    return set;
}

void prepare_for_children(struct heritage *heritage)
{
    sigset_t awaited = awaited_signals();

    sigprocmask(SIG_BLOCK, &awaited, &heritage->mask);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, &heritage->on_child);
    getrlimit(RLIMIT_NOFILE, &heritage->files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){heritage->files.rlim_max, heritage->files.rlim_max});
}

static _Noreturn void become_command(char *const *argv, const struct heritage *heritage,
                                     int channel)
{
    char go;

    if (read(channel, &go, 1) != 1)
        _exit(EXIT_FAILURE);
    setrlimit(RLIMIT_NOFILE, &heritage->files);
    sigaction(SIGCHLD, &heritage->on_child, NULL);
    sigprocmask(SIG_SETMASK, &heritage->mask, NULL);
    execvp(argv[0], argv);

    int cause = errno;

    send(channel, &cause, sizeof cause, MSG_NOSIGNAL);
    _exit(cause == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN);
}

int fork_child(struct arena *arena, string_list words, const struct heritage *heritage,
               struct child *child)
{
    char **argv = NEW_ARRAY(arena, char *, words.count + 1);
    int ends[2];

    for (size_t i = 0; i < words.count; i++)
        argv[i] = arena_strdup(arena, words.items[i]);
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) < 0)
        return errno;
    *child = (struct child){.pid = fork(), .channel = ends[0]};

    int cause = child->pid < 0 ? errno : 0;

    if (child->pid <= 0)
        close(ends[0]);
    if (child->pid == 0)
        become_command(argv, heritage, ends[1]);
    close(ends[1]);
    return cause;
}

/* A successful exec closes the other end. */
int release_child(struct child *child)
{
    int cause = 0;

    if (send(child->channel, "", 1, MSG_NOSIGNAL) < 0 ||
        recv(child->channel, &cause, sizeof cause, MSG_WAITALL) < 0)
        return errno;
    return cause;
}

void await_child(struct child *child)
{
    sigset_t awaited = awaited_signals();
    siginfo_t info;

    close(child->channel);
    while (waitpid(child->pid, &child->status, WNOHANG) == 0) {
        int number = sigwaitinfo(&awaited, &info);

        if (number < 0 || number == SIGCHLD)
            continue;
        child->interrupted |= number != SIGUSR1 && number != SIGUSR2;

        /* The terminal's keys have reached the command already. */
        if (info.si_code != SI_KERNEL || number == SIGHUP)
            kill(child->pid, number);
    }
}

int pass_on_status(int status)
{
    sigset_t set;

    if (!WIFSIGNALED(status))
        return WEXITSTATUS(status);

    fflush(stdout);

    /* A core of evq's would overwrite the command's. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(WTERMSIG(status), SIG_DFL);
    sigemptyset(&set);
    sigaddset(&set, WTERMSIG(status));
    sigprocmask(SIG_UNBLOCK, &set, NULL);
    raise(WTERMSIG(status));
    return EXIT_SIGNALLED + WTERMSIG(status);
}
