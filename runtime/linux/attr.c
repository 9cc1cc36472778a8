/* Says an event in the kernel's terms. */
#include <linux/perf_event.h>
#include <string.h>

#include "encode/encode.h"
#include "linux/linux.h"

bool evc_can_count_guests(const char *source)
{
    return strncmp(source, "apple_", strlen("apple_")) != 0;
}

static int find_only_unit(const struct evc_pmu *pmu, struct evc_perf_unit *unit,
                          struct evc_error *error)
{
    int count = evc_perf_units(pmu, NULL, unit, 1, error);

    if (count <= 1)
        return count;
    return evc_refuse(error, EVC_INVALID,
                      "Linux has %u instances of %s, from %s on, and each counts its own share; "
                      "choose among those of evc_perf_units()",
                      (unsigned)count, evc_get_pmu_name(pmu, 0), unit->name);
}

static int check_event(const struct evc_event *event, size_t size, struct evc_error *error)
{
    const struct evc_tables *tables = evc_tables_of(event->pmu);
    uint32_t row = evc_state(event)->row;

    if (row != EVC_NO_ROW && evc_detail_of(tables, row)->perf)
        return evc_refuse(error, EVC_INVALID, "Linux counts %s outside this PMU, as perf's '%s'",
                          evc_text_of(tables, evc_table_rows(tables)[row].name),
                          evc_text_of(tables, evc_detail_of(tables, row)->perf));
    if (size < PERF_ATTR_SIZE_VER1 || size > UINT16_MAX)
        return evc_refuse(error, EVC_INVALID, "the size is not that of a struct perf_event_attr");
    if (event->config3 && size < EVC_CONFIG3_OFFSET + sizeof event->config3)
        return evc_refuse(
            error, EVC_INVALID,
            "the event needs config3, which struct perf_event_attr has since Linux 6.3");
    return EVC_OK;
}

/* The caller's kernel headers may be older or newer than ours. */
static void fill_attr(const struct evc_event *event, const struct evc_perf_unit *unit,
                      struct perf_event_attr *attr, size_t size)
{
    memset(attr, 0, size);
    attr->size = (uint32_t)size;
    attr->type = unit->type;
    attr->config = event->config;
    attr->config1 = event->config1;
    attr->config2 = event->config2;
    if (event->config3)
        memcpy((char *)attr + EVC_CONFIG3_OFFSET, &event->config3, sizeof event->config3);
    attr->exclude_user = event->exclude_user;
    attr->exclude_kernel = event->exclude_kernel;
    attr->exclude_hv = event->exclude_hv;
    attr->exclude_host = event->exclude_host;
    attr->exclude_guest = event->exclude_guest || !evc_can_count_guests(unit->name);
    attr->precise_ip = event->code.precise & 3U;
    attr->sample_period = event->code.period;
}

int evc_perf_attr(const struct evc_event *event, const struct evc_perf_unit *unit,
                  struct perf_event_attr *attr, size_t size, struct evc_error *error)
{
    struct evc_perf_unit only = {0};

    if (!event || !attr)
        return evc_refuse(error, EVC_INVALID, "there is no %s", event ? "attr" : "event");
    if (!evc_tables_of(event->pmu))
        return evc_refuse_pmu(event->pmu, error);

    int status = check_event(event, size, error);
    if (status == EVC_OK && !unit) {
        status = find_only_unit(event->pmu, &only, error);
        unit = &only;
    }
    if (status < 0)
        return status;
    if (unit->pmu != event->pmu)
        return evc_refuse(error, EVC_INVALID, "%s is not a unit of %s", unit->name,
                          evc_get_pmu_name(event->pmu, 0));
    fill_attr(event, unit, attr, size);
    return EVC_OK;
}
