/* The processor that we run on, as far as Linux and the CPU say that it is there. */
#include "linux/linux.h"

int evc_host_id(struct evc_id *id)
{
    return id ? evc_read_host_id(evc_sysfs_root(NULL), id, NULL) : EVC_INVALID;
}

static int gather_x86(struct evc_processor *processor, const char *sysfs, struct evc_error *error)
{
    struct evc_leaf leaves[EVC_LEAVES];
    int status = evc_read_host_leaves(&processor->id, leaves, error);

    if (status < 0)
        return status;
    evc_apply_leaves(processor, leaves);
    return evc_fit_x86_cores(processor, sysfs, leaves[EVC_LEAF_PERFMON].known, error);
}

int evc_host_processor(const struct evc_pmu *const *pmus, struct evc_processor *processor,
                       struct evc_error *error)
{
    const char *sysfs = evc_sysfs_root(NULL);
    struct evc_id id;
    int status = evc_read_host_id(sysfs, &id, error);

    if (status < 0) {
        evc_processor_of_id(pmus, NULL, processor, NULL);
        return status;
    }
    status = evc_processor_of_id(pmus, &id, processor, error);
    if (status == EVC_OK && evc_has_key(&id, EVC_ID_FAMILY))
        return gather_x86(processor, sysfs, error);
    if (!processor || !evc_has_key(&id, EVC_ID_IMPLEMENTER) || status == EVC_LIMIT)
        return status;

    /* The first CPU may be the only one that nothing describes. */
    if (evc_gather_arm_cores(processor, sysfs, error) < 0)
        return EVC_LIMIT;
    return processor->core_count ? EVC_OK : status;
}
