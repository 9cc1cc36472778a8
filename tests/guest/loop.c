/* loop N: runs a loop of exactly 2 * N instructions, on 64-bit Arm. */
#include <stdlib.h>

int main(int argc, char **argv)
{
    unsigned long turns = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;

#ifdef __aarch64__
    if (turns)
        __asm__ volatile("1: subs %0, %0, 1\n b.ne 1b" : "+r"(turns) : : "cc");
#endif
    return turns != 0;
}
