/* Lists the event codes of our own CPU. */
#include <evc/evc.h>
#include <inttypes.h>
#include <stdio.h>

#include "acme_n1.h"

int main(void)
{
    struct evc_name_info info;

    for (size_t i = 0; evc_get_event(&evc_pmu_acme_n1, i, &info); i++)
        printf("0x%" PRIx64 " %s\n", info.word[EVC_CONFIG], info.name);
    return 0;
}
