/*
 * Preloaded, this stands for a kernel that accepts every event and counts nothing. perf stops at
 * the first that is refused, and so would not show the rest of a group.
 */
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/perf_event.h>
#include <stdarg.h>
#include <sys/syscall.h>

long syscall(long number, ...);

long syscall(long number, ...)
{
    long (*real)(long, ...) = (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
    long words[6];
    va_list args;

    if (number == SYS_perf_event_open)
        return open("/dev/zero", O_RDONLY);
    va_start(args, number);
    for (int i = 0; i < 6; i++)
        words[i] = va_arg(args, long);
    va_end(args);
    return real(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}

int ioctl(int file, unsigned long request, ...);

int ioctl(int file, unsigned long request, ...)
{
    va_list args;

    if (request == PERF_EVENT_IOC_ENABLE || request == PERF_EVENT_IOC_DISABLE)
        return 0;
    va_start(args, request);
    void *argument = va_arg(args, void *);
    va_end(args);
    return (int)syscall(SYS_ioctl, file, request, argument);
}
