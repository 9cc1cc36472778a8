#include <inttypes.h>
#include <stdio.h>

#include "pmu.h"

int main(void)
{
    const struct evc_pmu *pmu = &evc_pmu_wren;
    struct evc_event events[2];
    struct evc_setup setup;
    struct evc_write writes[8];
    struct evc_error error;

    if (evc_encode(pmu, "instructions:u", &events[0], &error) < 0 ||
        evc_encode(pmu, "BUS_WAIT:FLASH", &events[1], &error) < 0 ||
        evc_schedule(pmu, events, 2, 0, &setup, &error) < 0) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    int count = evc_writes(pmu, events, &setup, writes, 8);

    for (int i = 0; i < count; i++)
        printf("csrw 0x%" PRIx64 ", 0x%" PRIx64 "\n", writes[i].address, writes[i].value);
    printf("L1_MISS:LOAD is 0x%" PRIx64 "\n", EVC_WREN_L1_MISS_LOAD);
    return 0;
}
