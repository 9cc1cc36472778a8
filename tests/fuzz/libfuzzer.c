/* libFuzzer's way in. FUZZ_TARGET names the target. */
#include <string.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = getenv("FUZZ_TARGET");

    for (size_t i = 0; name && i < FUZZ_TARGET_COUNT; i++) {
        if (strcmp(name, fuzz_targets[i].name) == 0) {
            fuzz_targets[i].run(data, size);
            return 0;
        }
    }
    fputs("FUZZ_TARGET must name a target\n", stderr);
    exit(2);
}
