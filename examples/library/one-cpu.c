/* Names the POWER5+ event with a code. A static link takes no other CPU's tables. */
#include <evc/evc.h>
#include <evc/power5p.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    uint64_t words[3] = {argc == 2 ? strtoull(argv[1], NULL, 16) : 0};
    struct evc_event event;
    char name[128];

    if (argc != 2 || evc_decode(&evc_pmu_power5p, words, &event, 1, NULL) < 1) {
        fputs("Give the code of a POWER5+ event, in hex.\n", stderr);
        return 1;
    }
    evc_format(&event, name, sizeof name);
    puts(name);
    return 0;
}
