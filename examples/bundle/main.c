/* Prints the register values for some POWER5+ events. It needs only pmu.h and pmu.c. */
#include <inttypes.h>
#include <stdio.h>

#include "pmu.h"

int main(int argc, char **argv)
{
    struct evc_event events[EVC_MAX_COUNTERS];
    struct evc_setup setup;
    struct evc_write writes[16];
    struct evc_error error = {.message = "too many events"};
    int status = argc - 1 <= EVC_MAX_COUNTERS ? EVC_OK : EVC_LIMIT;

    for (int i = 1; i < argc && status == EVC_OK; i++)
        status = evc_encode(&evc_pmu_power5p, argv[i], &events[i - 1], &error);
    if (status < 0 ||
        evc_schedule(&evc_pmu_power5p, events, (size_t)argc - 1, 0, &setup, &error) < 0) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    int count = evc_writes(&evc_pmu_power5p, events, &setup, writes, 16);
    for (int i = 0; i < count && i < 16; i++)
        printf("%s=0x%" PRIx64 "\n", writes[i].name, writes[i].value);
    return 0;
}
