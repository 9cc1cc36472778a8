/* The least program that encodes: with evc, libpfm4 or neither, to see what each adds. */
#if defined(WITH_EVC)
#include <evc/evc.h>

extern const struct evc_pmu WITH_EVC;
#elif defined(WITH_PEER)
#include <perfmon/pfmlib.h>
#endif

int main(int argc, char **argv)
{
#if defined(WITH_EVC)
    struct evc_event event;

    return evc_encode(&WITH_EVC, argv[argc - 1], &event, NULL);
#elif defined(WITH_PEER)
    pfm_pmu_encode_arg_t argument = {.size = sizeof argument};

    return pfm_initialize() ||
           pfm_get_os_event_encoding(argv[argc - 1], PFM_PLM3, PFM_OS_NONE, &argument);
#else
    return !argv[argc - 1];
#endif
}
