# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; libpfm4 as in PAPI 7.3 for the
#   number of counters. libpfm4 also says which of the architecture's events it has.
# Checked against: perf's encodings.
format: 1
pmu: hip08
names: [arm_kunpeng]
title: HiSilicon Kunpeng 920
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/hip08/cpu.yaml
  - words/arm/hisilicon.yaml
  - metrics/arm.yaml
  - names/arm.yaml
detect: {implementer: 0x48, part: 0xd01}

counters:
  GP[0..11]: {}

# The architecture's events that perf's list leaves out.
events:
  SW_INCR: {event: 0x00}
  L1I_CACHE_REFILL: {event: 0x01}
  L1I_TLB_REFILL: {event: 0x02}
  L1D_CACHE_REFILL: {event: 0x03}
  L1D_CACHE: {event: 0x04}
  L1D_TLB_REFILL: {event: 0x05}
  INST_RETIRED: {event: 0x08}
  EXC_TAKEN: {event: 0x09}
  EXC_RETURN: {event: 0x0a}
  CID_WRITE_RETIRED: {event: 0x0b}
  BR_RETURN_RETIRED: {event: 0x0e}
  BR_MIS_PRED: {event: 0x10}
  CPU_CYCLES: {event: 0x11}
  BR_PRED: {event: 0x12}
  MEM_ACCESS: {event: 0x13}
  L1I_CACHE: {event: 0x14}
  L1D_CACHE_WB: {event: 0x15}
  L2D_CACHE: {event: 0x16}
  L2D_CACHE_REFILL: {event: 0x17}
  L2D_CACHE_WB: {event: 0x18}
  BUS_ACCESS: {event: 0x19}
  MEMORY_ERROR: {event: 0x1a}
  INST_SPEC: {event: 0x1b}
  TTBR_WRITE_RETIRED: {event: 0x1c}
  BUS_CYCLES: {event: 0x1d}
  CHAIN: {event: 0x1e}
  BR_RETIRED: {event: 0x21}
  BR_MIS_PRED_RETIRED: {event: 0x22}
  STALL_FRONTEND: {event: 0x23}
  STALL_BACKEND: {event: 0x24}
  L1D_TLB: {event: 0x25}
  L1I_TLB: {event: 0x26}
  L2I_CACHE: {event: 0x27}
  L2I_CACHE_REFILL: {event: 0x28}
  L2D_TLB_REFILL: {event: 0x2d}
  L2I_TLB_REFILL: {event: 0x2e}
  L2D_TLB: {event: 0x2f}
  L2I_TLB: {event: 0x30}
  REMOTE_ACCESS: {event: 0x31}
  LL_CACHE: {event: 0x32}
  LL_CACHE_MISS: {event: 0x33}
  DTLB_WALK: {event: 0x34}
  ITLB_WALK: {event: 0x35}
  LL_CACHE_RD: {event: 0x36}
  LL_CACHE_MISS_RD: {event: 0x37}
  REMOTE_ACCESS_RD: {event: 0x38}
  BUS_ACCESS_RD: {event: 0x60}
  BUS_ACCESS_WR: {event: 0x61}
  BUS_ACCESS_SHARED: {event: 0x62}
  BUS_ACCESS_NOT_SHARED: {event: 0x63}
  BUS_ACCESS_NORMAL: {event: 0x64}
  BUS_ACCESS_PERIPH: {event: 0x65}
  MEM_ACCESS_RD: {event: 0x66}
  MEM_ACCESS_WR: {event: 0x67}
  UNALIGNED_LD_SPEC: {event: 0x68}
  UNALIGNED_ST_SPEC: {event: 0x69}
  UNALIGNED_LDST_SPEC: {event: 0x6a}
  LDREX_SPEC: {event: 0x6c}
  STREX_PASS_SPEC: {event: 0x6d}
  STREX_FAIL_SPEC: {event: 0x6e}
  STREX_SPEC: {event: 0x6f}
  LD_SPEC: {event: 0x70}
  ST_SPEC: {event: 0x71}
  LDST_SPEC: {event: 0x72}
  DP_SPEC: {event: 0x73}
  ASE_SPEC: {event: 0x74}
  VFP_SPEC: {event: 0x75}
  PC_WRITE_SPEC: {event: 0x76}
  CRYPTO_SPEC: {event: 0x77}
  BR_IMMED_SPEC: {event: 0x78}
  BR_RETURN_SPEC: {event: 0x79}
  BR_INDIRECT_SPEC: {event: 0x7a}
  ISB_SPEC: {event: 0x7c}
  DSB_SPEC: {event: 0x7d}
  DMB_SPEC: {event: 0x7e}
  EXC_UNDEF: {event: 0x81}
  EXC_SVC: {event: 0x82}
  EXC_PABORT: {event: 0x83}
  EXC_DABORT: {event: 0x84}
  EXC_IRQ: {event: 0x86}
  EXC_FIQ: {event: 0x87}
  EXC_SMC: {event: 0x88}
  EXC_HVC: {event: 0x8a}
  EXC_TRAP_PABORT: {event: 0x8b}
  EXC_TRAP_DABORT: {event: 0x8c}
  EXC_TRAP_OTHER: {event: 0x8d}
  EXC_TRAP_IRQ: {event: 0x8e}
  EXC_TRAP_FIQ: {event: 0x8f}
  RC_LD_SPEC: {event: 0x90}
  RC_ST_SPEC: {event: 0x91}
  SAMPLE_POP: {event: 0x4000}
  SAMPLE_FEED: {event: 0x4001}
  SAMPLE_FILTRATE: {event: 0x4002}
  SAMPLE_COLLISION: {event: 0x4003}

tests:
  - {encode: instructions, config: 0x08}
  - {encode: branches, config: 0x21}
  - {schedule: [cycles, r1, r2, r3, r4, r5, r8, r9, ra, r10, r12, r13, r14]}
  - {schedule: [r1, r2, r3, r4, r5, r8, r9, ra, r10, r12, r13, r14, r16], conflict: true}
