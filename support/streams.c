#include "support/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void hold_standard_streams(void)
{
    for (int number = STDIN_FILENO; number <= STDERR_FILENO; number++)
        if (fcntl(number, F_GETFD) < 0 &&
            open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY) != number)
            exit(EXIT_FAILURE);

    /* Messages are put together piece by piece. */
    setvbuf(stderr, NULL, _IOLBF, 0);

    /* A file past the size limit is an error to report, not a reason to die. */
    signal(SIGXFSZ, SIG_IGN);
}

int flush_stream(FILE *stream)
{
    /* The errno of an earlier failure is gone. The output is lost anyway, so one more byte asks. */
    if (ferror(stream))
        putc('\n', stream);
    if (fflush(stream) != 0)
        return errno;
    return ferror(stream) ? EIO : 0;
}

bool finish_standard_output(const char *program)
{
    int error = flush_stream(stdout);

    if (error)
        fprintf(stderr, "%s: cannot write to standard output: %s\n", program, strerror(error));
    return !error;
}
