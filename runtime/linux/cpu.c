/* Asks the CPU that we run on. Linux lets programs read Arm's and POWER's ids. */
#include "linux/cpu.h"

#if defined(__x86_64__) || defined(__i386__)

#include <cpuid.h>

/* A virtual machine takes microseconds over each, so none is read twice or in vain. */
static struct evc_leaf read_leaf(uint32_t number)
{
    struct evc_leaf leaf = {.known = true};

    __cpuid_count(number, 0, leaf.eax, leaf.ebx, leaf.ecx, leaf.edx);
    return leaf;
}

/* One that the CPU lacks is all zeros. */
static struct evc_leaf read_leaf_up_to(uint32_t number, uint32_t last)
{
    return number <= last ? read_leaf(number) : (struct evc_leaf){.known = true};
}

/* 0 on the first 32-bit CPUs, which lack the instruction. */
static uint32_t last_leaf(uint32_t of_range)
{
    return (uint32_t)__get_cpuid_max(of_range & 0x80000000, NULL);
}

static void read_cpu(struct evc_id *id)
{
    if (sizeof(void *) == 4 && !last_leaf(0))
        return;

    struct evc_leaf maker = read_leaf(0);
    uint32_t vendor[3] = {maker.ebx, maker.edx, maker.ecx};
    uint32_t signature = read_leaf_up_to(1, maker.eax).eax;
    uint32_t core = read_leaf_up_to(0x1a, maker.eax).eax;

    if (!maker.eax)
        return;
    for (unsigned i = 0; i < 12; i++)
        id->vendor[i] = (char)(vendor[i / 4] >> i % 4 * 8);

    unsigned family = signature >> 8 & 0xf;
    uint64_t values[5] = {
        family + (family == 0xf ? signature >> 20 & 0xff : 0),
        (signature >> 4 & 0xf) | (family >= 6 ? signature >> 12 & 0xf0 : 0),
        signature & 0xf,
        core >> 24,
        core & 0xffffff,
    };
    evc_set_keys(id, EVC_ID_FAMILY, values, core ? 5 : 3);
}

#elif defined(__aarch64__)

static void read_cpu(struct evc_id *id)
{
    uint64_t midr;

    __asm__ volatile("mrs %0, midr_el1" : "=r"(midr));
    evc_set_midr(id, midr);
}

#elif defined(__powerpc__)

static void read_cpu(struct evc_id *id)
{
    unsigned long pvr;

    __asm__ volatile("mfpvr %0" : "=r"(pvr));
    evc_set_keys(id, EVC_ID_PVR, &(uint64_t){pvr >> 16 & 0xffff}, 1);
}

#elif defined(__riscv) && defined(__linux__)

/* Only machine mode can read these, so ask Linux's riscv_hwprobe for its keys 0, 1 and 2. */
static void read_cpu(struct evc_id *id)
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

static void read_cpu(struct evc_id *id)
{
    (void)id;
}

#endif

#if !defined(__x86_64__) && !defined(__i386__)

static uint32_t last_leaf(uint32_t of_range)
{
    (void)of_range;
    return 0;
}

static struct evc_leaf read_leaf_up_to(uint32_t number, uint32_t last)
{
    (void)number;
    (void)last;
    return (struct evc_leaf){.known = false};
}

#endif

int evc_core_id(struct evc_id *id)
{
    if (!id)
        return EVC_INVALID;
    evc_clear_id(id);
    read_cpu(id);
    return id->known ? EVC_OK : EVC_UNKNOWN;
}

int evc_native_id(struct evc_id *id)
{
    int status = evc_core_id(id);

    /* A CPU that tells its type of core has leaf 7 too, which says whether there are others. */
    if (status == EVC_OK && evc_has_key(id, EVC_ID_CORE_TYPE) &&
        read_leaf_up_to(7, 7).edx >> 15 & 1)
        id->known &= ~(1U << EVC_ID_CORE_TYPE | 1U << EVC_ID_NATIVE_MODEL);
    return status;
}

void evc_native_leaves(const struct evc_id *id, struct evc_leaf leaves[EVC_LEAVES])
{
    bool is_amd =
        evc_same_text(id->vendor, "AuthenticAMD") || evc_same_text(id->vendor, "HygonGenuine");
    uint32_t last = last_leaf(evc_leaf_number(is_amd ? EVC_LEAF_AMD_FEATURES : EVC_LEAF_PERFMON));

    for (int i = 0; i < EVC_LEAVES; i++)
        leaves[i] = is_amd == (i != EVC_LEAF_PERFMON)
                        ? read_leaf_up_to(evc_leaf_number((enum evc_leaf_index)i), last)
                        : (struct evc_leaf){.known = false};
}
