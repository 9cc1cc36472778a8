/* Prints the selector of an event of our own CPU. */
#include <evc/evc.h>
#include <inttypes.h>
#include <stdio.h>

#include "acme_c1.h"

int main(void)
{
    struct evc_event stalls;

    if (evc_encode(&evc_pmu_acme_c1, "VECTOR_STALL", &stalls, NULL) < 0)
        return 1;
    printf("0x%" PRIx64 "\n", stalls.config);
    return 0;
}
