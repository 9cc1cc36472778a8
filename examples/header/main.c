/* Event codes as constants. Nothing is linked. */
#include <evc/power5p.h>
#include <inttypes.h>
#include <stdio.h>

static const uint64_t codes[] = {EVC_POWER5P_PM_CYC, EVC_POWER5P_PM_LD_MISS_L1};

int main(void)
{
    printf("cycles 0x%" PRIx64 ", load misses 0x%" PRIx64 "\n", codes[0], codes[1]);
    return 0;
}
