/* The host as a bundle sees it. With no C library, only the CPU itself can be asked. */
#include "linux/cpu.h"

int evc_host_id(struct evc_id *id)
{
    return evc_native_id(id);
}

int evc_host_processor(const struct evc_pmu *const *pmus, struct evc_processor *processor,
                       struct evc_error *error)
{
    struct evc_leaf leaves[EVC_LEAVES];
    struct evc_id id;

    evc_native_id(&id);
    evc_native_leaves(&id, leaves);

    int status = evc_processor_of_id(pmus, &id, processor, error);
    if (status == EVC_OK)
        evc_apply_leaves(processor, leaves);
    return status;
}
