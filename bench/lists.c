/* Turns ten events into attrs beside libpfm4's perf layer, and reads the host, on a mock machine.
 */
#include <evc/db.h>
#include <evc/perf.h>
#include <perfmon/pfmlib_perf_event.h>

#include "../tests/unit/sysfs.h"
#include "measure.h"

static const char *const names[] = {
    "INST_RETIRED.ANY_P",           "CPU_CLK_UNHALTED.THREAD_P",  "BR_INST_RETIRED.NEAR_CALL:u",
    "BR_MISP_RETIRED.ALL_BRANCHES", "MEM_LOAD_RETIRED.L1_MISS:u", "MEM_LOAD_RETIRED.L3_MISS",
    "L2_RQSTS.ALL_DEMAND_MISS",     "UOPS_ISSUED.ANY:k",          "L1D.REPLACEMENT",
    "LONGEST_LAT_CACHE.MISS",
};

static char text[512];
static struct evc_host *host;

static uint64_t list_by_evc(void)
{
    struct evc_perf_list *list;
    uint64_t sum = 0;

    REQUIRE(evc_perf_list(host, text, NULL, &list, NULL) == EVC_OK);
    for (size_t i = 0; i < list->count; i++)
        sum += (list->events[i].attr->config & 0xffff) + list->events[i].attr->exclude_user;
    evc_free_perf_list(list);
    return sum;
}

/* libpfm4 takes no list, so it is spared the splitting. */
static uint64_t list_by_peer(void)
{
    uint64_t sum = 0;

    for (size_t i = 0; i < LENGTH(names); i++) {
        struct perf_event_attr attr = {.size = sizeof attr};
        pfm_perf_encode_arg_t argument = {.attr = &attr, .size = sizeof argument};

        REQUIRE(pfm_get_os_event_encoding(names[i], PFM_PLM0 | PFM_PLM3, PFM_OS_PERF_EVENT,
                                          &argument) == PFM_SUCCESS);
        sum += (attr.config & 0xffff) + attr.exclude_user;
    }
    return sum;
}

static uint64_t read_host(void)
{
    struct evc_host *fresh;

    REQUIRE(evc_read_host(evc_db(), &fresh, NULL) == EVC_OK);
    evc_free_host(fresh);
    return 0;
}

int main(void)
{
    REQUIRE(make_sysfs(NULL) == 0);
    put_sapphire_rapids();
    setenv("LIBPFM_FORCE_PMU", "spr", 1);
    REQUIRE(pfm_initialize() == PFM_SUCCESS && evc_read_host(evc_db(), &host, NULL) == EVC_OK);
    for (size_t i = 0; i < LENGTH(names); i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%s", i ? "," : "", names[i]);
    REQUIRE(list_by_evc() == list_by_peer());
    race("list", (struct contender[]){{"evc", list_by_evc}, {"peer", list_by_peer}}, 2, 1);
    race("host", (struct contender[]){{"evc", read_host}}, 1, 1);
    evc_free_host(host);
    return remove_mock();
}
