# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; libpfm4 for the number of
#   counters. libpfm4 also says which of the architecture's events it has.
# Checked against: perf's encodings.
format: 1
pmu: thunderx2
names: [arm_thunderx2]
title: Cavium ThunderX2
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/thunderx2/cpu.yaml
  - words/arm/common.yaml
  - metrics/arm.yaml
  - names/arm.yaml
detect:
  - {implementer: 0x43, part: 0x0af}
  - {implementer: 0x42, part: 0x516}  # Broadcom Vulcan

# The architecture's events that perf's list leaves out.
events:
  SW_INCR: {event: 0x00}
  L1I_CACHE_REFILL: {event: 0x01}
  L1I_TLB_REFILL: {event: 0x02}
  L1D_CACHE_REFILL: {event: 0x03}
  L1D_CACHE: {event: 0x04}
  L1D_TLB_REFILL: {event: 0x05}
  LD_RETIRED: {event: 0x06}
  ST_RETIRED: {event: 0x07}
  INST_RETIRED: {event: 0x08}
  EXC_TAKEN: {event: 0x09}
  EXC_RETURN: {event: 0x0a}
  CID_WRITE_RETIRED: {event: 0x0b}
  BR_IMMED_RETIRED: {event: 0x0d}
  BR_RETURN_RETIRED: {event: 0x0e}
  UNALIGNED_LDST_RETIRED: {event: 0x0f}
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
  INST_SPEC: {event: 0x1b}
  TTBR_WRITE_RETIRED: {event: 0x1c}
  CHAIN: {event: 0x1e}
  L1D_CACHE_ALLOCATE: {event: 0x1f}
  L2D_CACHE_ALLOCATE: {event: 0x20}
  BR_RETIRED: {event: 0x21}
  BR_MIS_PRED_RETIRED: {event: 0x22}
  STALL_FRONTEND: {event: 0x23}
  STALL_BACKEND: {event: 0x24}
  L1D_TLB: {event: 0x25}
  L1I_TLB: {event: 0x26}
  L2D_TLB_REFILL: {event: 0x2d}
  L2I_TLB_REFILL: {event: 0x2e}
  L2D_TLB: {event: 0x2f}
  L2I_TLB: {event: 0x30}
  L2D_CACHE_RD: {event: 0x50}
  L2D_CACHE_WR: {event: 0x51}
  L2D_CACHE_REFILL_RD: {event: 0x52}
  L2D_CACHE_REFILL_WR: {event: 0x53}
  L2D_CACHE_WB_VICTIM: {event: 0x56}
  L2D_CACHE_WB_CLEAN: {event: 0x57}
  L2D_CACHE_INVAL: {event: 0x58}
  BUS_ACCESS_SHARED: {event: 0x62}
  BUS_ACCESS_NOT_SHARED: {event: 0x63}
  BUS_ACCESS_NORMAL: {event: 0x64}
  BUS_ACCESS_PERIPH: {event: 0x65}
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
  CRYPTO_SPEC: {event: 0x77}
  BR_IMMED_SPEC: {event: 0x78}
  BR_RETURN_SPEC: {event: 0x79}
  BR_INDIRECT_SPEC: {event: 0x7a}
  ISB_SPEC: {event: 0x7c}
  DSB_SPEC: {event: 0x7d}
  DMB_SPEC: {event: 0x7e}
  RC_LD_SPEC: {event: 0x90}
  RC_ST_SPEC: {event: 0x91}

# What Linux's table for this core adds to the generic names.
aliases:
  L1-dcache-stores: L1D_CACHE_WR
  L1-dcache-store-misses: L1D_CACHE_REFILL_WR
  dTLB-stores: L1D_TLB_WR
  dTLB-store-misses: L1D_TLB_REFILL_WR
  node-loads: BUS_ACCESS_RD
  node-stores: BUS_ACCESS_WR

tests:
  - {encode: cycles, config: 0x11}
  - {encode: branches, config: 0x21}
  - {encode: dTLB-stores, config: 0x4f}
  - {encode: bus-cycles, refused: unknown}
