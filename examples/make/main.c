/* Uses an event of our own CPU, as a constant and by name. */
#include <evc/db.h>
#include <inttypes.h>
#include <stdio.h>

#include "acme_m1.h"

int main(void)
{
    struct evc_event event;

    if (evc_encode(evc_db_find("acme_m1"), "way_mispredict:u", &event, NULL) < 0)
        return 1;
    printf("0x%" PRIx64 "\n", event.config);
    return event.config != EVC_ACME_M1_WAY_MISPREDICT;
}
