/* Prints the bytes that become this process's own as it loads a library, detects and encodes. */
#include <dlfcn.h>
#include <evc/db.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CALL(library, function) (__extension__(__typeof__(&(function))) dlsym(library, #function))

/* Private_Dirty would also count a new file's pages until they reach the disk. */
static long anonymous_bytes(void)
{
    FILE *file = fopen("/proc/self/smaps_rollup", "r");
    char line[256];

    while (file && fgets(line, sizeof line, file)) {
        if (strncmp(line, "Anonymous:", strlen("Anonymous:")) == 0) {
            fclose(file);
            return 1024 * strtol(line + strlen("Anonymous:"), NULL, 10);
        }
    }
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv)
{
    const struct evc_pmu *pmu;
    struct evc_event event;
    struct evc_id id;

    /* The first look takes memory of its own. */
    anonymous_bytes();

    long before = anonymous_bytes();
    void *library = argc == 4 ? dlopen(argv[1], RTLD_NOW) : NULL;
    if (!library || CALL(library, evc_parse_id)(argv[2], &id, NULL) < 0 ||
        CALL(library, evc_detect)(CALL(library, evc_db)(), &id, &pmu, 1, NULL, NULL) < 1 ||
        CALL(library, evc_encode)(pmu, argv[3], &event, NULL) < 0) {
        fputs("Usage: dirty LIBRARY ID EVENT\n", stderr);
        return EXIT_FAILURE;
    }
    printf("%ld\n", anonymous_bytes() - before);
    return EXIT_SUCCESS;
}
