/* Generated headers whose names a system header has too. */
#include <string.h>

#include "emit/c/c.h"

/* Those of ISO C, POSIX, glibc, musl and the compilers. */
static const char system_headers[] =
    " aio aliases alloca ar argp argz assert byteswap complex cpio cpuid crypt ctype dirent dlfcn"
    " elf emmintrin endian envz err errno error execinfo fcntl features fenv float fmtmsg fnmatch"
    " fstab fts ftw gconv getopt glob grp gshadow iconv ifaddrs immintrin inttypes iso646 langinfo"
    " lastlog libgen libintl limits link locale malloc math mcheck memory mntent monetary mqueue"
    " ndbm netdb nl_types nss obstack omp paths poll printf proc_service pthread pty pwd re_comp"
    " regex resolv sched search semaphore setjmp sgtty shadow signal spawn stab stdalign stdarg"
    " stdatomic stdbit stdbool stdckdint stdcountof stddef stdint stdio stdio_ext stdlib"
    " stdnoreturn string strings stropts syscall sysexits syslog tar termio termios tgmath"
    " thread_db threads time ttyent uchar ucontext ulimit unistd unwind utime utmp utmpx values"
    " wait wchar wctype wordexp x86intrin xmmintrin ";

void put_namesake(FILE *out, struct arena *arena, const char *name)
{
    if (strcasestr(system_headers, arena_printf(arena, " %s ", name)))
        fprintf(out,
                "\n/* With its folder on the include path, this file would hide the system's. */\n"
                "#ifdef __has_include_next\n#pragma GCC system_header\n"
                "#if __has_include_next(<%s.h>)\n#include_next <%s.h>\n#endif\n#endif\n\n",
                name, name);
}
