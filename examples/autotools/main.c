/* Prints what to write to PMEVTYPER0 in order to count matrix operations in EL0 and EL1. */
#include <evc/evc.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "generated/acme_a1.h"

int main(void)
{
    struct evc_event event;
    struct evc_setup setup;
    struct evc_write writes[32];

    if (evc_encode(&evc_pmu_acme_a1, "MATRIX_OP:u:k", &event, NULL) < 0 ||
        evc_schedule(&evc_pmu_acme_a1, &event, 1, 0, &setup, NULL) < 0)
        return 1;

    int count = evc_writes(&evc_pmu_acme_a1, &event, &setup, writes, 32);
    for (int i = 0; i < count && i < 32; i++)
        if (strcmp(writes[i].name, "PMEVTYPER0") == 0)
            printf("0x%" PRIx64 "\n", writes[i].value);
    return 0;
}
