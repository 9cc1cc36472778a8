/* Reads the id of the processor that we run on. Linux lets programs read Arm's and POWER's. */
#include <evc/host.h>

#include "query/query.h"

#if defined(__x86_64__) || defined(__i386__)

#include <cpuid.h>

static void read_host(struct evc_id *id)
{
    unsigned vendor[3];
    unsigned signature;
    unsigned unused[3];

    if (!__get_cpuid(0, &unused[0], &vendor[0], &vendor[2], &vendor[1]) ||
        !__get_cpuid(1, &signature, &unused[0], &unused[1], &unused[2]))
        return;
    for (unsigned i = 0; i < 12; i++)
        id->vendor[i] = (char)(vendor[i / 4] >> i % 4 * 8);
    id->vendor[12] = '\0';

    unsigned family = signature >> 8 & 0xf;
    uint64_t values[3] = {
        family + (family == 0xf ? signature >> 20 & 0xff : 0),
        (signature >> 4 & 0xf) | (family >= 6 ? signature >> 12 & 0xf0 : 0),
        signature & 0xf,
    };
    evc_set_keys(id, EVC_ID_FAMILY, values, 3);
}

#elif defined(__aarch64__)

static void read_host(struct evc_id *id)
{
    uint64_t midr;

    __asm__ volatile("mrs %0, midr_el1" : "=r"(midr));
    evc_set_midr(id, midr);
}

#elif defined(__powerpc__)

static void read_host(struct evc_id *id)
{
    unsigned long pvr;

    __asm__ volatile("mfpvr %0" : "=r"(pvr));
    evc_set_keys(id, EVC_ID_PVR, &(uint64_t){pvr >> 16 & 0xffff}, 1);
}

#elif defined(__riscv) && defined(__linux__)

/* Only machine mode can read these, so ask Linux's riscv_hwprobe for its keys 0, 1 and 2. */
static void read_host(struct evc_id *id)
{
    uint64_t pairs[3][2] = {{0, 0}, {1, 0}, {2, 0}};
    register long result __asm__("a0") = (long)pairs;
    register long pair_count __asm__("a1") = 3;
    register long cpu_count __asm__("a2") = 0;
    register long cpus __asm__("a3") = 0;
    register long flags __asm__("a4") = 0;
    register long number __asm__("a7") = 258;

    __asm__ volatile("ecall"
                     : "+r"(result)
                     : "r"(pair_count), "r"(cpu_count), "r"(cpus), "r"(flags), "r"(number)
                     : "memory");
    if (result == 0)
        evc_set_keys(id, EVC_ID_MVENDORID, (uint64_t[]){pairs[0][1], pairs[1][1], pairs[2][1]}, 3);
}

#else

static void read_host(struct evc_id *id)
{
    (void)id;
}

#endif

int evc_host_id(struct evc_id *id)
{
    evc_clear_id(id);
    read_host(id);
    return id->known ? EVC_OK : EVC_UNKNOWN;
}
