format: 1
pmu: power10
names: [power11]
title: IBM POWER10 and Power11
license: MIT
detect:
  - {pvr: [0x0080, 0x0082]}
include: common/power10.yaml

# A nearby chip is another chip of the same node. A region is what IBM calls a regent: a group of
# neighbouring cores on one chip. Fills include prefetches; loads and fetches do not.
events:
  PM_1FLOP_CMPL: {config: 0x45050, doc: Completed instructions that do one flop}
  PM_1PLUS_PPC_CMPL: {config: 0x100f2, doc: Cycles that completed any instruction}
  PM_1PLUS_PPC_DISP: {config: 0x400f2, doc: Cycles that dispatched any instruction}
  PM_2FLOP_CMPL: {config: 0x4d052, doc: Completed instructions that do two flops}
  PM_4FLOP_CMPL: {config: 0x45052, doc: Completed instructions that do four flops}
  PM_8FLOP_CMPL: {config: 0x4d054, doc: Completed instructions that do eight flops}
  PM_ADJUNCT_CYC: {config: 0x10066, doc: Cycles in user code that runs under the hypervisor}
  PM_ADJUNCT_INST_CMPL: {config: 0x2e010, doc: Instructions of user code run under the hypervisor}
  PM_BR_CMPL: {config: 0x4d05e, doc: Completed branches of every kind}
  PM_BR_FIN: {config: 0x10068, doc: "Branches executed, speculative ones too"}
  PM_BR_MPRED_CMPL: {config: 0x400f6, doc: Completed branches that were mispredicted}
  PM_BR_TAKEN_CMPL: {config: 0x200fa, doc: Completed branches that were taken}
  PM_BR_TKN_UNCOND_FIN: {config: 0x48b4, doc: Unconditional branches executed}
  PM_CMPL_STALL: {config: 0x4c018, doc: Cycles the oldest instruction was barred from completing}
  PM_CMPL_STALL_EXCEPTION: {config: 0x3003a, doc: Completion stall cycles while an exception is taken}
  PM_CMPL_STALL_HWSYNC: {config: 0x4d01a, doc: Completion stall cycles until the L2 answers a hwsync}
  PM_CMPL_STALL_LWSYNC: {config: 0x1e05a, doc: Completion stall cycles on a lightweight barrier}
  PM_CMPL_STALL_MEM_ECC: {config: 0x30028, doc: Stall cycles until a load's ECC or a stcx is confirmed}
  PM_CMPL_STALL_SPECIAL: {config: 0x2c014, doc: Completion stall cycles on an op with special handling}
  PM_CMPL_STALL_STCX: {config: 0x2d01c, doc: Completion stall cycles until a stcx has its verdict}
  PM_CYC: {config: 0x100f0, doc: "Core clock cycles, idle ones too"}
  PM_DATA_FROM_ANY_MEMORY: {config: 0x95840000000c040, doc: Loads served by the memory of any chip}
  PM_DATA_FROM_ANY_MEMORY_ALL: {config: 0x95840000020c040, doc: Loads and prefetches served by any chip's memory}
  PM_DATA_FROM_DL2: {config: 0xe0140000000c040, doc: Loads served by an L2 in another node}
  PM_DATA_FROM_DL2L3: {config: 0xe0340000000c040, doc: Loads served by an L2 or L3 in another node}
  PM_DATA_FROM_DL2L3_ALL: {config: 0xe0340000020c040, doc: Loads and prefetches served by another node's cache}
  PM_DATA_FROM_DL2L3_MOD: {config: 0xe4240000000c040, doc: Loads of a modified line cached in another node}
  PM_DATA_FROM_DL2L3_MOD_ALL: {config: 0xe4240000020c040, doc: L1D fills with a modified line cached in another node}
  PM_DATA_FROM_DL2L3_SHR: {config: 0xe0240000000c040, doc: Loads of a shared line cached in another node}
  PM_DATA_FROM_DL2L3_SHR_ALL: {config: 0xe0240000020c040, doc: L1D fills with a shared line cached in another node}
  PM_DATA_FROM_DL2_ALL: {config: 0xe0140000020c040, doc: Loads and prefetches served by another node's L2}
  PM_DATA_FROM_DL2_MOD: {config: 0xe4040000000c040, doc: Loads of a modified line in another node's L2}
  PM_DATA_FROM_DL2_MOD_ALL: {config: 0xe4040000020c040, doc: L1D fills with a modified line from another node's L2}
  PM_DATA_FROM_DL2_SHR: {config: 0xe0040000000c040, doc: Loads of a shared line in another node's L2}
  PM_DATA_FROM_DL2_SHR_ALL: {config: 0xe0040000020c040, doc: L1D fills with a shared line from another node's L2}
  PM_DATA_FROM_DL3: {config: 0xe8140000000c040, doc: Loads served by an L3 in another node}
  PM_DATA_FROM_DL3_ALL: {config: 0xe8140000020c040, doc: Loads and prefetches served by another node's L3}
  PM_DATA_FROM_DL3_MOD: {config: 0xec040000000c040, doc: Loads of a modified line in another node's L3}
  PM_DATA_FROM_DL3_MOD_ALL: {config: 0xec040000020c040, doc: L1D fills with a modified line from another node's L3}
  PM_DATA_FROM_DL3_SHR: {config: 0xe8040000000c040, doc: Loads of a shared line in another node's L3}
  PM_DATA_FROM_DL3_SHR_ALL: {config: 0xe8040000020c040, doc: L1D fills with a shared line from another node's L3}
  PM_DATA_FROM_DMEM: {config: 0xf4040000000c040, doc: Loads served by memory in another node}
  PM_DATA_FROM_DMEM_ALL: {config: 0xf4040000020c040, doc: Loads and prefetches served by another node's memory}
  PM_DATA_FROM_D_OC_ANY: {config: 0xf8140000000c040, doc: Loads served by an OpenCAPI device in another node}
  PM_DATA_FROM_D_OC_ANY_ALL: {config: 0xf8140000020c040, doc: L1D fills from an OpenCAPI device in another node}
  PM_DATA_FROM_D_OC_CACHE: {config: 0xf8040000000c040, doc: Loads served by an OpenCAPI cache in another node}
  PM_DATA_FROM_D_OC_CACHE_ALL: {config: 0xf8040000020c040, doc: L1D fills from an OpenCAPI cache in another node}
  PM_DATA_FROM_D_OC_MEM: {config: 0xfc040000000c040, doc: Loads served by OpenCAPI memory in another node}
  PM_DATA_FROM_D_OC_MEM_ALL: {config: 0xfc040000020c040, doc: L1D fills from OpenCAPI memory in another node}
  PM_DATA_FROM_L1MISS: {config: 0x3f40000000c040, doc: Loads filled from anywhere past the L1D}
  PM_DATA_FROM_L1MISS_ALL: {config: 0x3f40000020c040, doc: Loads and prefetches filled from past the L1D}
  PM_DATA_FROM_L2: {config: 0x340000000c040, doc: Loads served by this core's L2}
  PM_DATA_FROM_L21_NON_REGENT: {config: 0xa0140000000c040, doc: Loads served by an L2 in another region of the chip}
  PM_DATA_FROM_L21_NON_REGENT_ALL: {config: 0xa0140000020c040, doc: L1D fills from an L2 in another region of the chip}
  PM_DATA_FROM_L21_NON_REGENT_MOD: {config: 0xa4040000000c040, doc: Loads of a modified line in another region's L2}
  PM_DATA_FROM_L21_NON_REGENT_MOD_ALL: {config: 0xa4040000020c040, doc: L1D fills with a modified line from another region's L2}
  PM_DATA_FROM_L21_NON_REGENT_SHR: {config: 0xa0040000000c040, doc: Loads of a shared line in another region's L2}
  PM_DATA_FROM_L21_NON_REGENT_SHR_ALL: {config: 0xa0040000020c040, doc: L1D fills with a shared line from another region's L2}
  PM_DATA_FROM_L21_REGENT: {config: 0x80140000000c040, doc: Loads served by a neighbouring core's L2}
  PM_DATA_FROM_L21_REGENT_ALL: {config: 0x80140000020c040, doc: Loads and prefetches served by a neighbour's L2}
  PM_DATA_FROM_L21_REGENT_MOD: {config: 0x84040000000c040, doc: Loads of a modified line in a neighbouring core's L2}
  PM_DATA_FROM_L21_REGENT_MOD_ALL: {config: 0x84040000020c040, doc: L1D fills with a modified line from a neighbour's L2}
  PM_DATA_FROM_L21_REGENT_SHR: {config: 0x80040000000c040, doc: Loads of a shared line in a neighbouring core's L2}
  PM_DATA_FROM_L21_REGENT_SHR_ALL: {config: 0x80040000020c040, doc: L1D fills with a shared line from a neighbour's L2}
  PM_DATA_FROM_L2MISS: {config: 0x200fe, doc: Loads that missed this core's L2}
  PM_DATA_FROM_L2MISS_ALL: {config: 0x3c0000020c040, doc: Loads and prefetches that missed this core's L2}
  PM_DATA_FROM_L2MISS_DSRC: {config: 0x3c0000000c040, doc: "Loads filled from anywhere past the L2, by source"}
  PM_DATA_FROM_L2_ALL: {config: 0x340000020c040, doc: Loads and prefetches served by this core's L2}
  PM_DATA_FROM_L2_LDHITST_CONFLICT: {config: 0x8040000000c040, doc: Loads that hit the L2 behind a store to the line}
  PM_DATA_FROM_L2_LDHITST_CONFLICT_ALL: {config: 0x8040000020c040, doc: Loads and prefetches that hit the L2 behind a store}
  PM_DATA_FROM_L2_MEPF: {config: 0x4040000000c040, doc: Loads that hit a prefetched line in the L2}
  PM_DATA_FROM_L2_MEPF_ALL: {config: 0x4040000020c040, doc: L1D fills from a line prefetched into the L2}
  PM_DATA_FROM_L2_NO_CONFLICT: {config: 0x40000000c040, doc: "Undelayed L2 load hits, prefetched lines aside"}
  PM_DATA_FROM_L2_NO_CONFLICT_ALL: {config: 0x40000020c040, doc: "Undelayed L1D fills from the L2, prefetched lines aside"}
  PM_DATA_FROM_L2_OTHER_CONFLICT: {config: 0xc040000000c040, doc: Loads that hit the L2 after some other conflict}
  PM_DATA_FROM_L2_OTHER_CONFLICT_ALL: {config: 0xc040000020c040, doc: L1D fills from the L2 after some other conflict}
  PM_DATA_FROM_L3: {config: 0x10340000000c040, doc: Loads served by this core's L3}
  PM_DATA_FROM_L31_NON_REGENT: {config: 0xa8140000000c040, doc: Loads served by an L3 in another region of the chip}
  PM_DATA_FROM_L31_NON_REGENT_ALL: {config: 0xa8140000020c040, doc: L1D fills from an L3 in another region of the chip}
  PM_DATA_FROM_L31_NON_REGENT_MOD: {config: 0xac040000000c040, doc: Loads of a modified line in another region's L3}
  PM_DATA_FROM_L31_NON_REGENT_MOD_ALL: {config: 0xac040000020c040, doc: L1D fills with a modified line from another region's L3}
  PM_DATA_FROM_L31_NON_REGENT_SHR: {config: 0xa8040000000c040, doc: Loads of a shared line in another region's L3}
  PM_DATA_FROM_L31_NON_REGENT_SHR_ALL: {config: 0xa8040000020c040, doc: L1D fills with a shared line from another region's L3}
  PM_DATA_FROM_L31_REGENT: {config: 0x88140000000c040, doc: Loads served by a neighbouring core's L3}
  PM_DATA_FROM_L31_REGENT_ALL: {config: 0x88140000020c040, doc: Loads and prefetches served by a neighbour's L3}
  PM_DATA_FROM_L31_REGENT_MOD: {config: 0x8c040000000c040, doc: Loads of a modified line in a neighbouring core's L3}
  PM_DATA_FROM_L31_REGENT_MOD_ALL: {config: 0x8c040000020c040, doc: L1D fills with a modified line from a neighbour's L3}
  PM_DATA_FROM_L31_REGENT_SHR: {config: 0x88040000000c040, doc: Loads of a shared line in a neighbouring core's L3}
  PM_DATA_FROM_L31_REGENT_SHR_ALL: {config: 0x88040000020c040, doc: L1D fills with a shared line from a neighbour's L3}
  PM_DATA_FROM_L3MISS: {config: 0x300fe, doc: Loads that missed this core's L2 and L3}
  PM_DATA_FROM_L3MISS_ALL: {config: 0x7c0000020c040, doc: Loads and prefetches that missed this core's L3}
  PM_DATA_FROM_L3MISS_DSRC: {config: 0x7c0000000c040, doc: "Loads filled from anywhere past the L3, by source"}
  PM_DATA_FROM_L3_ALL: {config: 0x10340000020c040, doc: Loads and prefetches served by this core's L3}
  PM_DATA_FROM_L3_CONFLICT: {config: 0x1c040000000c040, doc: Loads that hit the L3 after a conflict}
  PM_DATA_FROM_L3_CONFLICT_ALL: {config: 0x1c040000020c040, doc: Loads and prefetches that hit the L3 after a conflict}
  PM_DATA_FROM_L3_MEPF: {config: 0x14040000000c040, doc: Loads that hit a prefetched line in the L3}
  PM_DATA_FROM_L3_MEPF_ALL: {config: 0x14040000020c040, doc: L1D fills from a line prefetched into the L3}
  PM_DATA_FROM_L3_NO_CONFLICT: {config: 0x10040000000c040, doc: "Undelayed L3 load hits, prefetched lines aside"}
  PM_DATA_FROM_L3_NO_CONFLICT_ALL: {config: 0x10040000020c040, doc: "Undelayed L1D fills from the L3, prefetched lines aside"}
  PM_DATA_FROM_LMEM: {config: 0x94040000000c040, doc: Loads served by this chip's memory}
  PM_DATA_FROM_LMEM_ALL: {config: 0x94040000020c040, doc: Loads and prefetches served by this chip's memory}
  PM_DATA_FROM_L_OC_ANY: {config: 0x98140000000c040, doc: Loads served by an OpenCAPI device on this chip}
  PM_DATA_FROM_L_OC_ANY_ALL: {config: 0x98140000020c040, doc: L1D fills from an OpenCAPI device on this chip}
  PM_DATA_FROM_L_OC_CACHE: {config: 0x98040000000c040, doc: Loads served by an OpenCAPI cache on this chip}
  PM_DATA_FROM_L_OC_CACHE_ALL: {config: 0x98040000020c040, doc: L1D fills from an OpenCAPI cache on this chip}
  PM_DATA_FROM_L_OC_MEM: {config: 0x9c040000000c040, doc: Loads served by OpenCAPI memory on this chip}
  PM_DATA_FROM_L_OC_MEM_ALL: {config: 0x9c040000020c040, doc: L1D fills from OpenCAPI memory on this chip}
  PM_DATA_FROM_MEMORY: {config: 0x400fe, doc: "Loads that went all the way to memory, near or far"}
  PM_DATA_FROM_NON_REGENT_L2L3: {config: 0xa0340000000c040, doc: Loads served by a cache in another region of the chip}
  PM_DATA_FROM_NON_REGENT_L2L3_ALL: {config: 0xa0340000020c040, doc: L1D fills from a cache in another region of the chip}
  PM_DATA_FROM_NON_REGENT_L2L3_MOD: {config: 0xa4240000000c040, doc: Loads of a modified line cached in another region}
  PM_DATA_FROM_NON_REGENT_L2L3_MOD_ALL: {config: 0xa4240000020c040, doc: L1D fills with a modified line from another region}
  PM_DATA_FROM_NON_REGENT_L2L3_SHR: {config: 0xa0240000000c040, doc: Loads of a shared line cached in another region}
  PM_DATA_FROM_NON_REGENT_L2L3_SHR_ALL: {config: 0xa0240000020c040, doc: L1D fills with a shared line from another region}
  PM_DATA_FROM_OFFCHIP_CACHE: {config: 0xc0b40000000c040, doc: Loads served by a cache of another chip}
  PM_DATA_FROM_OFFCHIP_CACHE_ALL: {config: 0xc0b40000020c040, doc: Loads and prefetches served by another chip's cache}
  PM_DATA_FROM_ONCHIP_CACHE: {config: 0x80b40000000c040, doc: Loads served by another core's cache on the chip}
  PM_DATA_FROM_ONCHIP_CACHE_ALL: {config: 0x80b40000020c040, doc: L1D fills from another core's cache on the chip}
  PM_DATA_FROM_REGENT_L2L3: {config: 0x80340000000c040, doc: Loads served by a neighbouring core's L2 or L3}
  PM_DATA_FROM_REGENT_L2L3_ALL: {config: 0x80340000020c040, doc: Loads and prefetches served by a neighbour's cache}
  PM_DATA_FROM_REGENT_L2L3_MOD: {config: 0x84240000000c040, doc: Loads of a modified line cached by a neighbouring core}
  PM_DATA_FROM_REGENT_L2L3_MOD_ALL: {config: 0x84240000020c040, doc: L1D fills with a modified line from a neighbouring core}
  PM_DATA_FROM_REGENT_L2L3_SHR: {config: 0x80240000000c040, doc: Loads of a shared line cached by a neighbouring core}
  PM_DATA_FROM_REGENT_L2L3_SHR_ALL: {config: 0x80240000020c040, doc: L1D fills with a shared line from a neighbouring core}
  PM_DATA_FROM_RL2: {config: 0xc0140000000c040, doc: Loads served by a nearby chip's L2}
  PM_DATA_FROM_RL2L3: {config: 0xc0340000000c040, doc: Loads served by a nearby chip's L2 or L3}
  PM_DATA_FROM_RL2L3_ALL: {config: 0xc0340000020c040, doc: Loads and prefetches served by a nearby chip's cache}
  PM_DATA_FROM_RL2L3_MOD: {config: 0xc4240000000c040, doc: Loads of a modified line cached on a nearby chip}
  PM_DATA_FROM_RL2L3_MOD_ALL: {config: 0xc4240000020c040, doc: L1D fills with a modified line cached on a nearby chip}
  PM_DATA_FROM_RL2L3_SHR: {config: 0xc0240000000c040, doc: Loads of a shared line cached on a nearby chip}
  PM_DATA_FROM_RL2L3_SHR_ALL: {config: 0xc0240000020c040, doc: L1D fills with a shared line cached on a nearby chip}
  PM_DATA_FROM_RL2_ALL: {config: 0xc0140000020c040, doc: Loads and prefetches served by a nearby chip's L2}
  PM_DATA_FROM_RL2_MOD: {config: 0xc4040000000c040, doc: Loads of a modified line in a nearby chip's L2}
  PM_DATA_FROM_RL2_MOD_ALL: {config: 0xc4040000020c040, doc: L1D fills with a modified line from a nearby chip's L2}
  PM_DATA_FROM_RL2_SHR: {config: 0xc0040000000c040, doc: Loads of a shared line in a nearby chip's L2}
  PM_DATA_FROM_RL2_SHR_ALL: {config: 0xc0040000020c040, doc: L1D fills with a shared line from a nearby chip's L2}
  PM_DATA_FROM_RL3: {config: 0xc8140000000c040, doc: Loads served by a nearby chip's L3}
  PM_DATA_FROM_RL3_ALL: {config: 0xc8140000020c040, doc: Loads and prefetches served by a nearby chip's L3}
  PM_DATA_FROM_RL3_MOD: {config: 0xcc040000000c040, doc: Loads of a modified line in a nearby chip's L3}
  PM_DATA_FROM_RL3_MOD_ALL: {config: 0xcc040000020c040, doc: L1D fills with a modified line from a nearby chip's L3}
  PM_DATA_FROM_RL3_SHR: {config: 0xc8040000000c040, doc: Loads of a shared line in a nearby chip's L3}
  PM_DATA_FROM_RL3_SHR_ALL: {config: 0xc8040000020c040, doc: L1D fills with a shared line from a nearby chip's L3}
  PM_DATA_FROM_RMEM: {config: 0xd4040000000c040, doc: Loads served by a nearby chip's memory}
  PM_DATA_FROM_RMEM_ALL: {config: 0xd4040000020c040, doc: Loads and prefetches served by a nearby chip's memory}
  PM_DATA_FROM_R_OC_ANY: {config: 0xd8140000000c040, doc: Loads served by an OpenCAPI device on a nearby chip}
  PM_DATA_FROM_R_OC_ANY_ALL: {config: 0xd8140000020c040, doc: L1D fills from an OpenCAPI device on a nearby chip}
  PM_DATA_FROM_R_OC_CACHE: {config: 0xd8040000000c040, doc: Loads served by an OpenCAPI cache on a nearby chip}
  PM_DATA_FROM_R_OC_CACHE_ALL: {config: 0xd8040000020c040, doc: L1D fills from an OpenCAPI cache on a nearby chip}
  PM_DATA_FROM_R_OC_MEM: {config: 0xdc040000000c040, doc: Loads served by OpenCAPI memory on a nearby chip}
  PM_DATA_FROM_R_OC_MEM_ALL: {config: 0xdc040000020c040, doc: L1D fills from OpenCAPI memory on a nearby chip}
  PM_DC_PREF_STRIDED_CONF: {config: 0xd0b4, doc: Loads that confirmed a prefetch stream with a stride}
  PM_DERAT_MISS: {config: 0x200f6, doc: "Data ERAT fills, all page sizes"}
  PM_DERAT_MISS_16M: {config: 0x3c054, doc: Data ERAT misses on 16 MB pages}
  PM_DERAT_MISS_1G: {config: 0x2c05a, doc: Data ERAT misses on 1 GB radix pages}
  PM_DERAT_MISS_2M: {config: 0x1c05a, doc: Data ERAT misses on 2 MB radix pages}
  PM_DERAT_MISS_4K: {config: 0x1c056, doc: Data ERAT misses on 4 KB pages}
  PM_DERAT_MISS_64K: {config: 0x2c054, doc: Data ERAT misses on 64 KB pages}
  PM_DERAT_MISS_PREF: {config: 0x34044, doc: Data prefetches that missed the ERAT}
  PM_DISP_HELD_CYC: {config: 0x1f058, doc: "Cycles dispatch was held, for any reason"}
  PM_DISP_HELD_OTHER_CYC: {config: 0x20066, doc: Cycles dispatch was held for a cause with no event}
  PM_DISP_HELD_RENAME_CYC: {config: 0x40062, doc: Cycles dispatch lacked any kind of rename register}
  PM_DISP_HELD_SCOREBOARD_CYC: {config: 0x40060, doc: Cycles dispatch waited on the FPSCR or VSCR}
  PM_DISP_HELD_STF_MAPPER_CYC: {config: 0x2006a, doc: Cycles dispatch lacked a data register to rename}
  PM_DISP_HELD_SYNC_CYC: {config: 0x1f05a, doc: Cycles dispatch waited for the pipeline to drain}
  PM_DISP_HELD_XVFC_MAPPER_CYC: {config: 0x30060, doc: Cycles dispatch lacked a status register to rename}
  PM_DISP_SS0_2_INSTR_CYC: {config: 0x1f056, doc: Cycles that sent 1 or 2 instructions to superslice 0}
  PM_DISP_SS0_4_INSTR_CYC: {config: 0x3f054, doc: Cycles that sent 3 or 4 instructions to superslice 0}
  PM_DISP_SS0_8_INSTR_CYC: {config: 0x3f056, doc: Cycles that sent 5 to 8 instructions to superslice 0}
  PM_DISP_SS1_2_INSTR_CYC: {config: 0x2f054, doc: Cycles that sent 1 or 2 instructions to superslice 1}
  PM_DISP_SS1_4_INSTR_CYC: {config: 0x2f056, doc: Cycles that sent 3 or 4 instructions to superslice 1}
  PM_DISP_STALL_BR_MPRED: {config: 0x4d01e, doc: Cycles with an empty pipeline after a mispredict}
  PM_DISP_STALL_BR_MPRED_ICMISS: {config: 0x34058, doc: Empty cycles after a mispredict that missed the L1I}
  PM_DISP_STALL_BR_MPRED_IC_L2: {config: 0x1003a, doc: Empty cycles refetching from the L2 after a mispredict}
  PM_DISP_STALL_BR_MPRED_IC_L3: {config: 0x2c01e, doc: Empty cycles refetching from the L3 after a mispredict}
  PM_DISP_STALL_BR_MPRED_IC_L3MISS: {config: 0x4c010, doc: Empty cycles after a mispredict that missed the L3}
  PM_DISP_STALL_CYC: {config: 0x100f8, doc: Cycles with nothing in flight for this thread}
  PM_DISP_STALL_FETCH: {config: 0x2e018, doc: Empty cycles because fetch was held}
  PM_DISP_STALL_FLUSH: {config: 0x30004, doc: Empty cycles after a flush of younger instructions}
  PM_DISP_STALL_HELD_CYC: {config: 0x4e01a, doc: Empty cycles because dispatch was held}
  PM_DISP_STALL_HELD_HALT_CYC: {config: 0x1d05e, doc: Empty cycles while power management holds dispatch}
  PM_DISP_STALL_HELD_ISSQ_FULL_CYC: {config: 0x20006, doc: Empty cycles because an issue queue was full}
  PM_DISP_STALL_HELD_OTHER_CYC: {config: 0x10006, doc: Empty cycles for a dispatch hold with no event}
  PM_DISP_STALL_HELD_RENAME_CYC: {config: 0x3d05c, doc: Empty cycles for lack of any kind of rename register}
  PM_DISP_STALL_HELD_SCOREBOARD_CYC: {config: 0x30018, doc: Empty cycles while dispatch waits on the FPSCR or VSCR}
  PM_DISP_STALL_HELD_STF_MAPPER_CYC: {config: 0x1e050, doc: Empty cycles for lack of a data register to rename}
  PM_DISP_STALL_HELD_SYNC_CYC: {config: 0x4003c, doc: Empty cycles while a serializing op awaits dispatch}
  PM_DISP_STALL_HELD_XVFC_MAPPER_CYC: {config: 0x2e01a, doc: Empty cycles for lack of a status register to rename}
  PM_DISP_STALL_IC_L2: {config: 0x10064, doc: Empty cycles while code comes from this core's L2}
  PM_DISP_STALL_IC_L3: {config: 0x3e052, doc: Empty cycles while code comes from this core's L3}
  PM_DISP_STALL_IC_L3MISS: {config: 0x4e010, doc: Empty cycles while code comes from past the L3}
  PM_DISP_STALL_IC_MISS: {config: 0x2d01a, doc: Empty cycles after an instruction cache miss}
  PM_DISP_STALL_IERAT_ONLY_MISS: {config: 0x2c016, doc: Empty cycles on a code ERAT miss that hit the TLB}
  PM_DISP_STALL_ITLB_MISS: {config: 0x3000a, doc: Empty cycles on a code address that missed the TLB}
  PM_DISP_STALL_TRANSLATION: {config: 0x10038, doc: Empty cycles while a code address is translated}
  PM_DPP_FLOP_CMPL: {config: 0x4d05c, doc: Completed double- and quad-precision instructions}
  PM_DTLB_HIT: {config: 0x1f054, doc: "Data translations found in the TLB, hashed or radix"}
  PM_DTLB_HIT_1G: {config: 0x4e054, doc: Data TLB hits on 1 GB radix pages}
  PM_DTLB_HIT_2M: {config: 0x1d054, doc: Data TLB hits on 2 MB radix pages}
  PM_DTLB_HIT_64K: {config: 0x3c05a, doc: Data TLB hits on 64 KB pages}
  PM_DTLB_MISS: {config: 0x300fc, doc: Data addresses that missed the TLB}
  PM_DTLB_MISS_16G: {config: 0x1c058, doc: Data TLB misses on 16 GB pages}
  PM_DTLB_MISS_16M: {config: 0x4c056, doc: Data TLB misses on 16 MB pages}
  PM_DTLB_MISS_1G: {config: 0x4c05a, doc: Data TLB misses on 1 GB radix pages}
  PM_DTLB_MISS_2M: {config: 0x1c05c, doc: Data TLB misses on 2 MB radix pages}
  PM_DTLB_MISS_4K: {config: 0x2c056, doc: Data TLB misses on 4 KB pages}
  PM_DTLB_MISS_64K: {config: 0x3c056, doc: Data TLB misses on 64 KB pages}
  PM_EXEC_STALL: {config: 0x30008, doc: Cycles the oldest instruction spent executing}
  PM_EXEC_STALL_BRU: {config: 0x4d018, doc: Stall cycles on a branch being executed}
  PM_EXEC_STALL_DERAT_DTLB_MISS: {config: 0x30016, doc: Stall cycles on a data address that missed the TLB}
  PM_EXEC_STALL_DERAT_ONLY_MISS: {config: 0x4c012, doc: Stall cycles on a data ERAT miss that hit the TLB}
  PM_EXEC_STALL_DMISS_L21_L31: {config: 0x1e054, doc: Stall cycles on a load from another core's cache}
  PM_EXEC_STALL_DMISS_L2L3: {config: 0x1003c, doc: Stall cycles on a load from this core's L2 or L3}
  PM_EXEC_STALL_DMISS_L2L3_CONFLICT: {config: 0x4c016, doc: Stall cycles on an L2 or L3 hit delayed by a conflict}
  PM_EXEC_STALL_DMISS_L2L3_NOCONFLICT: {config: 0x34054, doc: Stall cycles on an undelayed L2 or L3 hit}
  PM_EXEC_STALL_DMISS_L3MISS: {config: 0x2c018, doc: Stall cycles on a load that missed the L3}
  PM_EXEC_STALL_DMISS_LMEM: {config: 0x30038, doc: Stall cycles on this chip's memory or OpenCAPI device}
  PM_EXEC_STALL_DMISS_OFF_CHIP: {config: 0x2c01c, doc: Stall cycles on a load served by a nearby chip}
  PM_EXEC_STALL_DMISS_OFF_NODE: {config: 0x4c01a, doc: Stall cycles on a load served by another node}
  PM_EXEC_STALL_FIN_AT_DISP: {config: 0x10058, doc: Stall cycles on an op that needs no execution unit}
  PM_EXEC_STALL_LOAD: {config: 0x4d014, doc: "Stall cycles on a load, for any reason"}
  PM_EXEC_STALL_LOAD_FINISH: {config: 0x34056, doc: "Stall cycles on a load that hit, merged or has its data"}
  PM_EXEC_STALL_LSU: {config: 0x2c010, doc: "Stall cycles on the load-store unit, integer ops aside"}
  PM_EXEC_STALL_NTC_FLUSH: {config: 0x2e01e, doc: Stall cycles on an oldest op that was then flushed}
  PM_EXEC_STALL_PTESYNC: {config: 0x4d016, doc: Stall cycles on a page table barrier}
  PM_EXEC_STALL_SIMPLE_FX: {config: 0x30036, doc: Stall cycles on an integer op run in the LSU}
  PM_EXEC_STALL_STORE: {config: 0x30014, doc: "Stall cycles on a store, for any reason"}
  PM_EXEC_STALL_STORE_MISS: {config: 0x30026, doc: Stall cycles on a store waiting for its line in the L1D}
  PM_EXEC_STALL_STORE_PIPE: {config: 0x1e056, doc: Stall cycles on a store's normal pipeline latency}
  PM_EXEC_STALL_TLBIE: {config: 0x2e01c, doc: Stall cycles on a broadcast TLB invalidation}
  PM_EXEC_STALL_TLBIEL: {config: 0x4d01c, doc: Stall cycles on a local TLB invalidation}
  PM_EXEC_STALL_TRANSLATION: {config: 0x10004, doc: Stall cycles on translating a data address}
  PM_EXEC_STALL_UNKNOWN: {config: 0x4e012, doc: Stall cycles that ended too fast to be classified}
  PM_EXEC_STALL_VSU: {config: 0x2d018, doc: "Stall cycles on a vector, integer or condition op"}
  PM_EXT_INT: {config: 0x200f8, doc: Cycles with an external interrupt pending}
  PM_FLOP_CMPL: {config: 0x100f4, doc: Completed floating-point instructions of any width}
  PM_FLUSH: {config: 0x400f8, doc: "Pipeline flushes, whatever the cause"}
  PM_FLUSH_COMPLETION: {config: 0x30012, doc: Flushes of the oldest instruction in flight}
  PM_FLUSH_MPRED: {config: 0x1005a, doc: Flushes after a wrong branch direction or target}
  PM_FMA_CMPL: {config: 0x45054, doc: Completed scalar fused multiply-adds}
  PM_FXU_ISSUE: {config: 0x40004, doc: Integer instructions issued to the vector-scalar unit}
  PM_FX_LSU_FIN: {config: 0x1006a, doc: Simple integer instructions run in the store pipes}
  PM_HYPERVISOR_CYC: {config: 0x2000a, doc: Cycles spent in the hypervisor}
  PM_HYPERVISOR_INST_CMPL: {config: 0x4d022, doc: Instructions that the hypervisor completed}
  PM_IC_DEMAND_CYC: {config: 0x10018, doc: Cycles with an instruction cache miss outstanding}
  PM_IC_MISS_CMPL: {config: 0x45058, doc: Completed instructions that had missed the L1I}
  PM_IERAT_MISS: {config: 0x100f6, doc: Instruction ERAT fills for a waiting fetch}
  PM_INST_CMPL: {config: 0x100fe, doc: Instructions completed}
  PM_INST_DISP: {config: 0x200f2, doc: "Instructions dispatched, speculative ones too"}
  PM_INST_FIN: {config: 0x40030, doc: "Instructions executed, speculative ones too"}
  PM_INST_FROM_ANY_MEMORY: {config: 0x95900000000c040, doc: Fetches served by the memory of any chip}
  PM_INST_FROM_ANY_MEMORY_ALL: {config: 0x95900000010c040, doc: Fetches and prefetches served by any chip's memory}
  PM_INST_FROM_DL2: {config: 0xe0100000000c040, doc: Fetches served by an L2 in another node}
  PM_INST_FROM_DL2L3: {config: 0xe0300000000c040, doc: Fetches served by an L2 or L3 in another node}
  PM_INST_FROM_DL2L3_ALL: {config: 0xe0300000010c040, doc: Fetches and prefetches served by another node's cache}
  PM_INST_FROM_DL2_ALL: {config: 0xe0100000010c040, doc: Fetches and prefetches served by another node's L2}
  PM_INST_FROM_DL3: {config: 0xe8100000000c040, doc: Fetches served by an L3 in another node}
  PM_INST_FROM_DL3_ALL: {config: 0xe8100000010c040, doc: Fetches and prefetches served by another node's L3}
  PM_INST_FROM_DMEM: {config: 0xf4100000000c040, doc: Fetches served by memory in another node}
  PM_INST_FROM_DMEM_ALL: {config: 0xf4100000010c040, doc: Fetches and prefetches served by another node's memory}
  PM_INST_FROM_D_OC_ANY: {config: 0xf8100000000c040, doc: Fetches served by an OpenCAPI device in another node}
  PM_INST_FROM_D_OC_ANY_ALL: {config: 0xf8100000010c040, doc: L1I fills from an OpenCAPI device in another node}
  PM_INST_FROM_L1: {config: 0x4080, doc: Fetches of up to 8 instructions that hit the L1I}
  PM_INST_FROM_L1MISS: {config: 0x3f00000000c040, doc: Fetches filled from anywhere past the L1I}
  PM_INST_FROM_L1MISS_ALL: {config: 0x3f00000010c040, doc: Fetches and prefetches filled from past the L1I}
  PM_INST_FROM_L2: {config: 0x300000000c040, doc: Fetches served by this core's L2}
  PM_INST_FROM_L21_NON_REGENT: {config: 0xa0100000000c040, doc: Fetches served by an L2 in another region of the chip}
  PM_INST_FROM_L21_NON_REGENT_ALL: {config: 0xa0100000010c040, doc: L1I fills from an L2 in another region of the chip}
  PM_INST_FROM_L21_REGENT: {config: 0x80100000000c040, doc: Fetches served by a neighbouring core's L2}
  PM_INST_FROM_L21_REGENT_ALL: {config: 0x80100000010c040, doc: Fetches and prefetches served by a neighbour's L2}
  PM_INST_FROM_L2MISS: {config: 0x380000000c040, doc: Fetches that missed this core's L2}
  PM_INST_FROM_L2MISS_ALL: {config: 0x380000010c040, doc: Fetches and prefetches that missed this core's L2}
  PM_INST_FROM_L2_ALL: {config: 0x300000010c040, doc: Fetches and prefetches served by this core's L2}
  PM_INST_FROM_L3: {config: 0x10300000000c040, doc: Fetches served by this core's L3}
  PM_INST_FROM_L31_NON_REGENT: {config: 0xa8100000000c040, doc: Fetches served by an L3 in another region of the chip}
  PM_INST_FROM_L31_NON_REGENT_ALL: {config: 0xa8100000010c040, doc: L1I fills from an L3 in another region of the chip}
  PM_INST_FROM_L31_REGENT: {config: 0x88100000000c040, doc: Fetches served by a neighbouring core's L3}
  PM_INST_FROM_L31_REGENT_ALL: {config: 0x88100000010c040, doc: Fetches and prefetches served by a neighbour's L3}
  PM_INST_FROM_L3MISS: {config: 0x300fa, doc: Fetches that missed this core's L2 and L3}
  PM_INST_FROM_L3MISS_ALL: {config: 0x780000010c040, doc: Fetches and prefetches that missed this core's L3}
  PM_INST_FROM_L3MISS_DSRC: {config: 0x780000000c040, doc: "Fetches filled from anywhere past the L3, by source"}
  PM_INST_FROM_L3_ALL: {config: 0x10300000010c040, doc: Fetches and prefetches served by this core's L3}
  PM_INST_FROM_LMEM: {config: 0x94100000000c040, doc: Fetches served by this chip's memory}
  PM_INST_FROM_LMEM_ALL: {config: 0x94100000010c040, doc: Fetches and prefetches served by this chip's memory}
  PM_INST_FROM_L_OC_ANY: {config: 0x98100000000c040, doc: Fetches served by an OpenCAPI device on this chip}
  PM_INST_FROM_L_OC_ANY_ALL: {config: 0x98100000010c040, doc: L1I fills from an OpenCAPI device on this chip}
  PM_INST_FROM_NON_REGENT_L2L3: {config: 0xa0300000000c040, doc: Fetches served by a cache in another region of the chip}
  PM_INST_FROM_NON_REGENT_L2L3_ALL: {config: 0xa0300000010c040, doc: L1I fills from a cache in another region of the chip}
  PM_INST_FROM_OFFCHIP_CACHE: {config: 0xc0b00000000c040, doc: Fetches served by a cache of another chip}
  PM_INST_FROM_OFFCHIP_CACHE_ALL: {config: 0xc0b00000010c040, doc: Fetches and prefetches served by another chip's cache}
  PM_INST_FROM_ONCHIP_CACHE: {config: 0x80b00000000c040, doc: Fetches served by another core's cache on the chip}
  PM_INST_FROM_ONCHIP_CACHE_ALL: {config: 0x80b00000010c040, doc: L1I fills from another core's cache on the chip}
  PM_INST_FROM_REGENT_L2L3: {config: 0x80300000000c040, doc: Fetches served by a neighbouring core's L2 or L3}
  PM_INST_FROM_REGENT_L2L3_ALL: {config: 0x80300000010c040, doc: Fetches and prefetches served by a neighbour's cache}
  PM_INST_FROM_RL2: {config: 0xc0100000000c040, doc: Fetches served by a nearby chip's L2}
  PM_INST_FROM_RL2L3: {config: 0xc0300000000c040, doc: Fetches served by a nearby chip's L2 or L3}
  PM_INST_FROM_RL2L3_ALL: {config: 0xc0300000010c040, doc: Fetches and prefetches served by a nearby chip's cache}
  PM_INST_FROM_RL2_ALL: {config: 0xc0100000010c040, doc: Fetches and prefetches served by a nearby chip's L2}
  PM_INST_FROM_RL3: {config: 0xc8100000000c040, doc: Fetches served by a nearby chip's L3}
  PM_INST_FROM_RL3_ALL: {config: 0xc8100000010c040, doc: Fetches and prefetches served by a nearby chip's L3}
  PM_INST_FROM_RMEM: {config: 0xd4100000000c040, doc: Fetches served by a nearby chip's memory}
  PM_INST_FROM_RMEM_ALL: {config: 0xd4100000010c040, doc: Fetches and prefetches served by a nearby chip's memory}
  PM_INST_FROM_R_OC_ANY: {config: 0xd8100000000c040, doc: Fetches served by an OpenCAPI device on a nearby chip}
  PM_INST_FROM_R_OC_ANY_ALL: {config: 0xd8100000010c040, doc: L1I fills from an OpenCAPI device on a nearby chip}
  PM_IOPS_DISP: {config: 0x24050, doc: Micro-operations dispatched}
  PM_ISSUE_CANCEL: {config: 0x2405e, doc: "Instructions whose issue was taken back, once each"}
  PM_ISSUE_KILL: {config: 0x40006, doc: Cycles in which some issued work was taken back}
  PM_ISSUE_STALL: {config: 0x20004, doc: Cycles the oldest instruction waited to issue}
  PM_ISYNC_CMPL: {config: 0x38bc, doc: Completed isync barriers}
  PM_ITLB_HIT: {config: 0x2001a, doc: "Code translations found in the TLB, hashed or radix"}
  PM_ITLB_HIT_1G: {config: 0x3f046, doc: Instruction TLB hits on 1 GB radix pages}
  PM_ITLB_HIT_64K: {config: 0x1d058, doc: Instruction TLB hits on 64 KB pages}
  PM_ITLB_MISS: {config: 0x400fc, doc: Fetches whose address missed the TLB}
  PM_L1_ICACHE_MISS: {config: 0x200fd, doc: Fetches that missed the instruction cache}
  PM_L1_ICACHE_RELOADED_ALL: {config: 0x40012, doc: "L1I fills, on demand or by prefetch"}
  PM_L1_ICACHE_RELOADED_PREF: {config: 0x30068, doc: L1I fills made by prefetch}
  PM_L2_INST_MISS: {config: 0x36880, doc: Code reads that missed the L2; double the count}
  PM_L2_LD_MISS: {config: 0x26080, doc: Data reads that missed the L2; double the count}
  PM_L2_SNP_TLBIE_SLBIE_DELAY: {config: 0xb0000026880, doc: Kilocycles a snooped TLB or SLB invalidation was held}
  PM_L2_ST_HIT: {config: 0x10000046880, doc: Stores that hit the L2; double the count}
  PM_L2_ST_MISS: {config: 0x26880, doc: Stores that missed the L2; double the count}
  PM_L2_TLBIE_SLBIE_DELAY: {config: 0xb0000016880, doc: Kilocycles an outgoing TLB or SLB invalidation was held}
  PM_L2_TLBIE_SLBIE_START: {config: 0xb0000016080, doc: TLB and SLB invalidations sent out; double the count}
  PM_LARX_FIN: {config: 0x3c058, doc: Load-and-reserve instructions executed}
  PM_LD0_32B_FIN: {config: 0xc088, doc: Loads of 32 bytes executed in load pipe 0}
  PM_LD0_UNALIGNED_FIN: {config: 0xc090, doc: Unaligned loads that took a second pass in pipe 0}
  PM_LD1_32B_FIN: {config: 0xc888, doc: Loads of 32 bytes executed in load pipe 1}
  PM_LD1_UNALIGNED_FIN: {config: 0xc890, doc: Unaligned loads that took a second pass in pipe 1}
  PM_LD_CMPL: {config: 0x4003e, doc: Completed loads}
  PM_LD_DEMAND_MISS_L1: {config: 0x300f6, doc: L1D fills that a load asked for}
  PM_LD_DEMAND_MISS_L1_FIN: {config: 0x400f0, doc: Executed loads that missed the L1D}
  PM_LD_HIT_L1: {config: 0x1505e, doc: Executed loads that hit the L1D}
  PM_LD_L3MISS_PEND_CYC: {config: 0x10062, doc: Cycles with an L3 miss outstanding}
  PM_LD_MISS_L1: {config: 0x3e054, doc: "L1D load misses per slice, less those already pending"}
  PM_LD_PREFETCH_CACHE_LINE_MISS: {config: 0x1002c, doc: L1D fills that a prefetch asked for}
  PM_LD_REF_L1: {config: 0x100fc, doc: "Loads executed, uncacheable ones too, rejects aside"}
  PM_LSU_FIN: {config: 0x30066, doc: Micro-operations that the load-store unit executed}
  PM_LSU_LD0_FIN: {config: 0x1000c, doc: Micro-operations executed in load pipe 0}
  PM_LSU_LD1_FIN: {config: 0x2000e, doc: Micro-operations executed in load pipe 1}
  PM_LSU_ST0_FIN: {config: 0x10012, doc: Micro-operations finished on store port 0}
  PM_LSU_ST1_FIN: {config: 0x2d010, doc: Micro-operations finished on store port 1}
  PM_LSU_ST2_FIN: {config: 0x3001a, doc: Micro-operations finished on store port 2}
  PM_LSU_ST3_FIN: {config: 0x4c01e, doc: Micro-operations finished on store port 3}
  PM_LSU_ST4_FIN: {config: 0x10014, doc: Micro-operations finished on store port 4}
  PM_LSU_ST5_FIN: {config: 0x3f04a, doc: Micro-operations finished on store port 5}
  PM_MATH_FLOP_CMPL: {config: 0x4505c, doc: Completed floating-point arithmetic instructions}
  PM_MMA_ISSUED: {config: 0x1000e, doc: Instructions issued to the matrix unit}
  PM_MRK_BRU_FIN: {config: 0x2013a, doc: Marked branches executed}
  PM_MRK_BR_CMPL: {config: 0x2415c, doc: Completed marked branches}
  PM_MRK_BR_MPRED_CMPL: {config: 0x301e4, doc: Completed marked branches that were mispredicted}
  PM_MRK_BR_TAKEN_CMPL: {config: 0x101e2, doc: Completed marked branches that were taken}
  PM_MRK_DATA_FROM_ANY_MEMORY: {config: 0x95840000000c142, doc: Marked loads served by the memory of any chip}
  PM_MRK_DATA_FROM_ANY_MEMORY_ALL: {config: 0x95840000020c142, doc: Marked L1D fills from the memory of any chip}
  PM_MRK_DATA_FROM_DL2: {config: 0xe0140000000c142, doc: Marked loads served by an L2 in another node}
  PM_MRK_DATA_FROM_DL2L3: {config: 0xe0340000000c142, doc: Marked loads served by a cache in another node}
  PM_MRK_DATA_FROM_DL2L3_ALL: {config: 0xe0340000020c142, doc: Marked L1D fills from a cache in another node}
  PM_MRK_DATA_FROM_DL2L3_MOD: {config: 0xe4240000000c142, doc: Marked loads of a modified line in another node}
  PM_MRK_DATA_FROM_DL2L3_MOD_ALL: {config: 0xe4240000020c142, doc: Marked L1D fills with another node's modified line}
  PM_MRK_DATA_FROM_DL2L3_SHR: {config: 0xe0240000000c142, doc: Marked loads of a shared line in another node}
  PM_MRK_DATA_FROM_DL2L3_SHR_ALL: {config: 0xe0240000020c142, doc: Marked L1D fills with another node's shared line}
  PM_MRK_DATA_FROM_DL2_ALL: {config: 0xe0140000020c142, doc: Marked L1D fills from an L2 in another node}
  PM_MRK_DATA_FROM_DL2_MOD: {config: 0xe4040000000c142, doc: Marked loads of a modified line in another node's L2}
  PM_MRK_DATA_FROM_DL2_MOD_ALL: {config: 0xe4040000020c142, doc: Marked L1D fills found modified in another node's L2}
  PM_MRK_DATA_FROM_DL2_SHR: {config: 0xe0040000000c142, doc: Marked loads of a shared line in another node's L2}
  PM_MRK_DATA_FROM_DL2_SHR_ALL: {config: 0xe0040000020c142, doc: Marked L1D fills found shared in another node's L2}
  PM_MRK_DATA_FROM_DL3: {config: 0xe8140000000c142, doc: Marked loads served by an L3 in another node}
  PM_MRK_DATA_FROM_DL3_ALL: {config: 0xe8140000020c142, doc: Marked L1D fills from an L3 in another node}
  PM_MRK_DATA_FROM_DL3_MOD: {config: 0xec040000000c142, doc: Marked loads of a modified line in another node's L3}
  PM_MRK_DATA_FROM_DL3_MOD_ALL: {config: 0xec040000020c142, doc: Marked L1D fills found modified in another node's L3}
  PM_MRK_DATA_FROM_DL3_SHR: {config: 0xe8040000000c142, doc: Marked loads of a shared line in another node's L3}
  PM_MRK_DATA_FROM_DL3_SHR_ALL: {config: 0xe8040000020c142, doc: Marked L1D fills found shared in another node's L3}
  PM_MRK_DATA_FROM_DMEM: {config: 0xf4040000000c142, doc: Marked loads served by memory in another node}
  PM_MRK_DATA_FROM_DMEM_ALL: {config: 0xf4040000020c142, doc: Marked L1D fills from memory in another node}
  PM_MRK_DATA_FROM_D_OC_ANY: {config: 0xf8140000000c142, doc: Marked loads from another node's OpenCAPI device}
  PM_MRK_DATA_FROM_D_OC_ANY_ALL: {config: 0xf8140000020c142, doc: Marked L1D fills from another node's OpenCAPI device}
  PM_MRK_DATA_FROM_D_OC_CACHE: {config: 0xf8040000000c142, doc: Marked loads from another node's OpenCAPI cache}
  PM_MRK_DATA_FROM_D_OC_CACHE_ALL: {config: 0xf8040000020c142, doc: Marked L1D fills from another node's OpenCAPI cache}
  PM_MRK_DATA_FROM_D_OC_MEM: {config: 0xfc040000000c142, doc: Marked loads from another node's OpenCAPI memory}
  PM_MRK_DATA_FROM_D_OC_MEM_ALL: {config: 0xfc040000020c142, doc: Marked L1D fills from another node's OpenCAPI memory}
  PM_MRK_DATA_FROM_L1MISS: {config: 0x3f40000000c142, doc: Marked loads filled from anywhere past the L1D}
  PM_MRK_DATA_FROM_L1MISS_ALL: {config: 0x3f40000020c142, doc: "Marked L1D fills from any source, prefetches too"}
  PM_MRK_DATA_FROM_L2: {config: 0x340000000c142, doc: Marked loads served by this core's L2}
  PM_MRK_DATA_FROM_L21_NON_REGENT: {config: 0xa0140000000c142, doc: Marked loads served by another region's L2}
  PM_MRK_DATA_FROM_L21_NON_REGENT_ALL: {config: 0xa0140000020c142, doc: Marked L1D fills from another region's L2}
  PM_MRK_DATA_FROM_L21_NON_REGENT_MOD: {config: 0xa4040000000c142, doc: Marked loads of a modified line in another region's L2}
  PM_MRK_DATA_FROM_L21_NON_REGENT_MOD_ALL: {config: 0xa4040000020c142, doc: Marked L1D fills found modified in another region's L2}
  PM_MRK_DATA_FROM_L21_NON_REGENT_SHR: {config: 0xa0040000000c142, doc: Marked loads of a shared line in another region's L2}
  PM_MRK_DATA_FROM_L21_NON_REGENT_SHR_ALL: {config: 0xa0040000020c142, doc: Marked L1D fills found shared in another region's L2}
  PM_MRK_DATA_FROM_L21_REGENT: {config: 0x80140000000c142, doc: Marked loads served by a neighbouring core's L2}
  PM_MRK_DATA_FROM_L21_REGENT_ALL: {config: 0x80140000020c142, doc: Marked L1D fills from a neighbouring core's L2}
  PM_MRK_DATA_FROM_L21_REGENT_MOD: {config: 0x84040000000c142, doc: Marked loads of a modified line in a neighbour's L2}
  PM_MRK_DATA_FROM_L21_REGENT_MOD_ALL: {config: 0x84040000020c142, doc: Marked L1D fills found modified in a neighbour's L2}
  PM_MRK_DATA_FROM_L21_REGENT_SHR: {config: 0x80040000000c142, doc: Marked loads of a shared line in a neighbour's L2}
  PM_MRK_DATA_FROM_L21_REGENT_SHR_ALL: {config: 0x80040000020c142, doc: Marked L1D fills found shared in a neighbour's L2}
  PM_MRK_DATA_FROM_L2MISS: {config: 0x401e8, doc: Marked loads that missed this core's L2}
  PM_MRK_DATA_FROM_L2MISS_ALL: {config: 0x3c0000020c142, doc: Marked loads and prefetches that missed the L2}
  PM_MRK_DATA_FROM_L2MISS_DSRC: {config: 0x3c0000000c142, doc: "Marked loads filled from past the L2, by source"}
  PM_MRK_DATA_FROM_L2_ALL: {config: 0x340000020c142, doc: Marked loads and prefetches served by this core's L2}
  PM_MRK_DATA_FROM_L2_LDHITST_CONFLICT: {config: 0x8040000000c142, doc: Marked loads that hit the L2 behind a store}
  PM_MRK_DATA_FROM_L2_LDHITST_CONFLICT_ALL: {config: 0x8040000020c142, doc: Marked L1D fills that hit the L2 behind a store}
  PM_MRK_DATA_FROM_L2_MEPF: {config: 0x4040000000c142, doc: Marked loads that hit a prefetched line in the L2}
  PM_MRK_DATA_FROM_L2_MEPF_ALL: {config: 0x4040000020c142, doc: Marked L1D fills from a line prefetched into the L2}
  PM_MRK_DATA_FROM_L2_NO_CONFLICT: {config: 0x40000000c142, doc: Marked loads that hit the L2 without delay}
  PM_MRK_DATA_FROM_L2_NO_CONFLICT_ALL: {config: 0x40000020c142, doc: Marked L1D fills that hit the L2 without delay}
  PM_MRK_DATA_FROM_L2_OTHER_CONFLICT: {config: 0xc040000000c142, doc: Marked loads that hit the L2 after another conflict}
  PM_MRK_DATA_FROM_L2_OTHER_CONFLICT_ALL: {config: 0xc040000020c142, doc: Marked L1D fills from the L2 after another conflict}
  PM_MRK_DATA_FROM_L3: {config: 0x10340000000c142, doc: Marked loads served by this core's L3}
  PM_MRK_DATA_FROM_L31_NON_REGENT: {config: 0xa8140000000c142, doc: Marked loads served by another region's L3}
  PM_MRK_DATA_FROM_L31_NON_REGENT_ALL: {config: 0xa8140000020c142, doc: Marked L1D fills from another region's L3}
  PM_MRK_DATA_FROM_L31_NON_REGENT_MOD: {config: 0xac040000000c142, doc: Marked loads of a modified line in another region's L3}
  PM_MRK_DATA_FROM_L31_NON_REGENT_MOD_ALL: {config: 0xac040000020c142, doc: Marked L1D fills found modified in another region's L3}
  PM_MRK_DATA_FROM_L31_NON_REGENT_SHR: {config: 0xa8040000000c142, doc: Marked loads of a shared line in another region's L3}
  PM_MRK_DATA_FROM_L31_NON_REGENT_SHR_ALL: {config: 0xa8040000020c142, doc: Marked L1D fills found shared in another region's L3}
  PM_MRK_DATA_FROM_L31_REGENT: {config: 0x88140000000c142, doc: Marked loads served by a neighbouring core's L3}
  PM_MRK_DATA_FROM_L31_REGENT_ALL: {config: 0x88140000020c142, doc: Marked L1D fills from a neighbouring core's L3}
  PM_MRK_DATA_FROM_L31_REGENT_MOD: {config: 0x8c040000000c142, doc: Marked loads of a modified line in a neighbour's L3}
  PM_MRK_DATA_FROM_L31_REGENT_MOD_ALL: {config: 0x8c040000020c142, doc: Marked L1D fills found modified in a neighbour's L3}
  PM_MRK_DATA_FROM_L31_REGENT_SHR: {config: 0x88040000000c142, doc: Marked loads of a shared line in a neighbour's L3}
  PM_MRK_DATA_FROM_L31_REGENT_SHR_ALL: {config: 0x88040000020c142, doc: Marked L1D fills found shared in a neighbour's L3}
  PM_MRK_DATA_FROM_L3MISS: {config: 0x201e4, doc: Marked loads that missed this core's L2 and L3}
  PM_MRK_DATA_FROM_L3MISS_ALL: {config: 0x7c0000020c142, doc: Marked loads and prefetches that missed the L3}
  PM_MRK_DATA_FROM_L3MISS_DSRC: {config: 0x7c0000000c142, doc: "Marked loads filled from past the L3, by source"}
  PM_MRK_DATA_FROM_L3_ALL: {config: 0x10340000020c142, doc: Marked loads and prefetches served by this core's L3}
  PM_MRK_DATA_FROM_L3_CONFLICT: {config: 0x1c040000000c142, doc: Marked loads that hit the L3 after a conflict}
  PM_MRK_DATA_FROM_L3_CONFLICT_ALL: {config: 0x1c040000020c142, doc: Marked L1D fills that hit the L3 after a conflict}
  PM_MRK_DATA_FROM_L3_MEPF: {config: 0x14040000000c142, doc: Marked loads that hit a prefetched line in the L3}
  PM_MRK_DATA_FROM_L3_MEPF_ALL: {config: 0x14040000020c142, doc: Marked L1D fills from a line prefetched into the L3}
  PM_MRK_DATA_FROM_L3_NO_CONFLICT: {config: 0x10040000000c142, doc: Marked loads that hit the L3 without delay}
  PM_MRK_DATA_FROM_L3_NO_CONFLICT_ALL: {config: 0x10040000020c142, doc: Marked L1D fills that hit the L3 without delay}
  PM_MRK_DATA_FROM_LMEM: {config: 0x94040000000c142, doc: Marked loads served by this chip's memory}
  PM_MRK_DATA_FROM_LMEM_ALL: {config: 0x94040000020c142, doc: Marked L1D fills from this chip's memory}
  PM_MRK_DATA_FROM_L_OC_ANY: {config: 0x98140000000c142, doc: Marked loads from this chip's OpenCAPI device}
  PM_MRK_DATA_FROM_L_OC_ANY_ALL: {config: 0x98140000020c142, doc: Marked L1D fills from this chip's OpenCAPI device}
  PM_MRK_DATA_FROM_L_OC_CACHE: {config: 0x98040000000c142, doc: Marked loads from this chip's OpenCAPI cache}
  PM_MRK_DATA_FROM_L_OC_CACHE_ALL: {config: 0x98040000020c142, doc: Marked L1D fills from this chip's OpenCAPI cache}
  PM_MRK_DATA_FROM_L_OC_MEM: {config: 0x9c040000000c142, doc: Marked loads from this chip's OpenCAPI memory}
  PM_MRK_DATA_FROM_L_OC_MEM_ALL: {config: 0x9c040000020c142, doc: Marked L1D fills from this chip's OpenCAPI memory}
  PM_MRK_DATA_FROM_MEMORY: {config: 0x201e0, doc: "Marked loads that went to memory, near or far"}
  PM_MRK_DATA_FROM_NON_REGENT_L2L3: {config: 0xa0340000000c142, doc: Marked loads served by another region's cache}
  PM_MRK_DATA_FROM_NON_REGENT_L2L3_ALL: {config: 0xa0340000020c142, doc: Marked L1D fills from another region's cache}
  PM_MRK_DATA_FROM_NON_REGENT_L2L3_MOD: {config: 0xa4240000000c142, doc: Marked loads of a modified line in another region}
  PM_MRK_DATA_FROM_NON_REGENT_L2L3_MOD_ALL: {config: 0xa4240000020c142, doc: Marked L1D fills with another region's modified line}
  PM_MRK_DATA_FROM_NON_REGENT_L2L3_SHR: {config: 0xa0240000000c142, doc: Marked loads of a shared line in another region}
  PM_MRK_DATA_FROM_NON_REGENT_L2L3_SHR_ALL: {config: 0xa0240000020c142, doc: Marked L1D fills with another region's shared line}
  PM_MRK_DATA_FROM_OFFCHIP_CACHE: {config: 0xc0b40000000c142, doc: Marked loads served by a cache of another chip}
  PM_MRK_DATA_FROM_OFFCHIP_CACHE_ALL: {config: 0xc0b40000020c142, doc: Marked L1D fills from a cache of another chip}
  PM_MRK_DATA_FROM_ONCHIP_CACHE: {config: 0x80b40000000c142, doc: Marked loads served by another core on the chip}
  PM_MRK_DATA_FROM_ONCHIP_CACHE_ALL: {config: 0x80b40000020c142, doc: Marked L1D fills from another core on the chip}
  PM_MRK_DATA_FROM_REGENT_L2L3: {config: 0x80340000000c142, doc: Marked loads served by a neighbouring core's cache}
  PM_MRK_DATA_FROM_REGENT_L2L3_ALL: {config: 0x80340000020c142, doc: Marked L1D fills from a neighbouring core's cache}
  PM_MRK_DATA_FROM_REGENT_L2L3_MOD: {config: 0x84240000000c142, doc: Marked loads of a neighbouring core's modified line}
  PM_MRK_DATA_FROM_REGENT_L2L3_MOD_ALL: {config: 0x84240000020c142, doc: Marked L1D fills with a neighbour's modified line}
  PM_MRK_DATA_FROM_REGENT_L2L3_SHR: {config: 0x80240000000c142, doc: Marked loads of a neighbouring core's shared line}
  PM_MRK_DATA_FROM_REGENT_L2L3_SHR_ALL: {config: 0x80240000020c142, doc: Marked L1D fills with a neighbour's shared line}
  PM_MRK_DATA_FROM_RL2: {config: 0xc0140000000c142, doc: Marked loads served by a nearby chip's L2}
  PM_MRK_DATA_FROM_RL2L3: {config: 0xc0340000000c142, doc: Marked loads served by a nearby chip's cache}
  PM_MRK_DATA_FROM_RL2L3_ALL: {config: 0xc0340000020c142, doc: Marked L1D fills from a nearby chip's cache}
  PM_MRK_DATA_FROM_RL2L3_MOD: {config: 0xc4240000000c142, doc: Marked loads of a modified line on a nearby chip}
  PM_MRK_DATA_FROM_RL2L3_MOD_ALL: {config: 0xc4240000020c142, doc: Marked L1D fills with a nearby chip's modified line}
  PM_MRK_DATA_FROM_RL2L3_SHR: {config: 0xc0240000000c142, doc: Marked loads of a shared line on a nearby chip}
  PM_MRK_DATA_FROM_RL2L3_SHR_ALL: {config: 0xc0240000020c142, doc: Marked L1D fills with a nearby chip's shared line}
  PM_MRK_DATA_FROM_RL2_ALL: {config: 0xc0140000020c142, doc: Marked L1D fills from a nearby chip's L2}
  PM_MRK_DATA_FROM_RL2_MOD: {config: 0xc4040000000c142, doc: Marked loads of a modified line in a nearby chip's L2}
  PM_MRK_DATA_FROM_RL2_MOD_ALL: {config: 0xc4040000020c142, doc: Marked L1D fills found modified in a nearby chip's L2}
  PM_MRK_DATA_FROM_RL2_SHR: {config: 0xc0040000000c142, doc: Marked loads of a shared line in a nearby chip's L2}
  PM_MRK_DATA_FROM_RL2_SHR_ALL: {config: 0xc0040000020c142, doc: Marked L1D fills found shared in a nearby chip's L2}
  PM_MRK_DATA_FROM_RL3: {config: 0xc8140000000c142, doc: Marked loads served by a nearby chip's L3}
  PM_MRK_DATA_FROM_RL3_ALL: {config: 0xc8140000020c142, doc: Marked L1D fills from a nearby chip's L3}
  PM_MRK_DATA_FROM_RL3_MOD: {config: 0xcc040000000c142, doc: Marked loads of a modified line in a nearby chip's L3}
  PM_MRK_DATA_FROM_RL3_MOD_ALL: {config: 0xcc040000020c142, doc: Marked L1D fills found modified in a nearby chip's L3}
  PM_MRK_DATA_FROM_RL3_SHR: {config: 0xc8040000000c142, doc: Marked loads of a shared line in a nearby chip's L3}
  PM_MRK_DATA_FROM_RL3_SHR_ALL: {config: 0xc8040000020c142, doc: Marked L1D fills found shared in a nearby chip's L3}
  PM_MRK_DATA_FROM_RMEM: {config: 0xd4040000000c142, doc: Marked loads served by a nearby chip's memory}
  PM_MRK_DATA_FROM_RMEM_ALL: {config: 0xd4040000020c142, doc: Marked L1D fills from a nearby chip's memory}
  PM_MRK_DATA_FROM_R_OC_ANY: {config: 0xd8140000000c142, doc: Marked loads from a nearby chip's OpenCAPI device}
  PM_MRK_DATA_FROM_R_OC_ANY_ALL: {config: 0xd8140000020c142, doc: Marked L1D fills from a nearby chip's OpenCAPI device}
  PM_MRK_DATA_FROM_R_OC_CACHE: {config: 0xd8040000000c142, doc: Marked loads from a nearby chip's OpenCAPI cache}
  PM_MRK_DATA_FROM_R_OC_CACHE_ALL: {config: 0xd8040000020c142, doc: Marked L1D fills from a nearby chip's OpenCAPI cache}
  PM_MRK_DATA_FROM_R_OC_MEM: {config: 0xdc040000000c142, doc: Marked loads from a nearby chip's OpenCAPI memory}
  PM_MRK_DATA_FROM_R_OC_MEM_ALL: {config: 0xdc040000020c142, doc: Marked L1D fills from a nearby chip's OpenCAPI memory}
  PM_MRK_DERAT_MISS: {config: 0x301e6, doc: Marked accesses that missed the data ERAT}
  PM_MRK_DERAT_MISS_1G: {config: 0x4c15c, doc: Marked data ERAT misses on 1 GB pages}
  PM_MRK_DERAT_MISS_2M: {config: 0x40164, doc: Marked data ERAT misses on 2 MB pages}
  PM_MRK_DERAT_MISS_64K: {config: 0x2d154, doc: Marked data ERAT misses on 64 KB pages}
  PM_MRK_DFU_ISSUE: {config: 0x20132, doc: Marked decimal floating-point instructions issued}
  PM_MRK_DTLB_MISS: {config: 0x401e4, doc: Marked accesses that missed the TLB}
  PM_MRK_DTLB_MISS_1G: {config: 0x1d15c, doc: Marked data TLB misses on 1 GB radix pages}
  PM_MRK_DTLB_MISS_2M: {config: 0x3012e, doc: Marked data TLB misses on 2 MB radix pages}
  PM_MRK_DTLB_MISS_64K: {config: 0x4c15e, doc: Marked data TLB misses on 64 KB pages}
  PM_MRK_FXU_ISSUE: {config: 0x20134, doc: Marked integer instructions issued}
  PM_MRK_FX_LSU_FIN: {config: 0x2013c, doc: Marked integer instructions run in the store pipes}
  PM_MRK_INST: {config: 0x24158, doc: "Instructions marked, at decode or on an event"}
  PM_MRK_INST_CMPL: {config: 0x401e0, doc: Marked instructions that completed}
  PM_MRK_INST_DECODED: {config: 0x20130, doc: Instructions picked at random in decode for marking}
  PM_MRK_INST_DISP: {config: 0x101e0, doc: Marked instructions that were dispatched}
  PM_MRK_INST_FLUSHED: {config: 0x4e15e, doc: Marked instructions thrown away by a flush}
  PM_MRK_INST_FROM_ANY_MEMORY: {config: 0x95900000000c142, doc: Marked instructions fetched from any chip's memory}
  PM_MRK_INST_FROM_ANY_MEMORY_ALL: {config: 0x95900000010c142, doc: Marked L1I fills from the memory of any chip}
  PM_MRK_INST_FROM_DL2: {config: 0xe0100000000c142, doc: Marked instructions fetched from another node's L2}
  PM_MRK_INST_FROM_DL2L3: {config: 0xe0300000000c142, doc: Marked instructions fetched from another node's cache}
  PM_MRK_INST_FROM_DL2L3_ALL: {config: 0xe0300000010c142, doc: Marked L1I fills from a cache in another node}
  PM_MRK_INST_FROM_DL2_ALL: {config: 0xe0100000010c142, doc: Marked L1I fills from an L2 in another node}
  PM_MRK_INST_FROM_DL3: {config: 0xe8100000000c142, doc: Marked instructions fetched from another node's L3}
  PM_MRK_INST_FROM_DL3_ALL: {config: 0xe8100000010c142, doc: Marked L1I fills from an L3 in another node}
  PM_MRK_INST_FROM_DMEM: {config: 0xf4100000000c142, doc: Marked instructions fetched from another node's memory}
  PM_MRK_INST_FROM_DMEM_ALL: {config: 0xf4100000010c142, doc: Marked L1I fills from memory in another node}
  PM_MRK_INST_FROM_D_OC_ANY: {config: 0xf8100000000c142, doc: Marked fetches from another node's OpenCAPI device}
  PM_MRK_INST_FROM_D_OC_ANY_ALL: {config: 0xf8100000010c142, doc: Marked L1I fills from another node's OpenCAPI device}
  PM_MRK_INST_FROM_L1MISS: {config: 0x3f00000000c142, doc: Marked instructions fetched from past the L1I}
  PM_MRK_INST_FROM_L1MISS_ALL: {config: 0x3f00000010c142, doc: "Marked L1I fills from any source, prefetches too"}
  PM_MRK_INST_FROM_L2: {config: 0x300000000c142, doc: Marked instructions fetched from this core's L2}
  PM_MRK_INST_FROM_L21_NON_REGENT: {config: 0xa0100000000c142, doc: Marked instructions fetched from another region's L2}
  PM_MRK_INST_FROM_L21_NON_REGENT_ALL: {config: 0xa0100000010c142, doc: Marked L1I fills from another region's L2}
  PM_MRK_INST_FROM_L21_REGENT: {config: 0x80100000000c142, doc: Marked instructions fetched from a neighbour's L2}
  PM_MRK_INST_FROM_L21_REGENT_ALL: {config: 0x80100000010c142, doc: Marked L1I fills from a neighbouring core's L2}
  PM_MRK_INST_FROM_L2MISS: {config: 0x380000000c142, doc: Marked instructions fetched from past the L2}
  PM_MRK_INST_FROM_L2MISS_ALL: {config: 0x380000010c142, doc: Marked fetches and prefetches that missed the L2}
  PM_MRK_INST_FROM_L2_ALL: {config: 0x300000010c142, doc: Marked fetches and prefetches served by this core's L2}
  PM_MRK_INST_FROM_L3: {config: 0x10300000000c142, doc: Marked instructions fetched from this core's L3}
  PM_MRK_INST_FROM_L31_NON_REGENT: {config: 0xa8100000000c142, doc: Marked instructions fetched from another region's L3}
  PM_MRK_INST_FROM_L31_NON_REGENT_ALL: {config: 0xa8100000010c142, doc: Marked L1I fills from another region's L3}
  PM_MRK_INST_FROM_L31_REGENT: {config: 0x88100000000c142, doc: Marked instructions fetched from a neighbour's L3}
  PM_MRK_INST_FROM_L31_REGENT_ALL: {config: 0x88100000010c142, doc: Marked L1I fills from a neighbouring core's L3}
  PM_MRK_INST_FROM_L3MISS: {config: 0x401e6, doc: Marked instructions fetched from past the L3}
  PM_MRK_INST_FROM_L3MISS_ALL: {config: 0x780000010c142, doc: Marked fetches and prefetches that missed the L3}
  PM_MRK_INST_FROM_L3MISS_DSRC: {config: 0x780000000c142, doc: "Marked fetches filled from past the L3, by source"}
  PM_MRK_INST_FROM_L3_ALL: {config: 0x10300000010c142, doc: Marked fetches and prefetches served by this core's L3}
  PM_MRK_INST_FROM_LMEM: {config: 0x94100000000c142, doc: Marked instructions fetched from this chip's memory}
  PM_MRK_INST_FROM_LMEM_ALL: {config: 0x94100000010c142, doc: Marked L1I fills from this chip's memory}
  PM_MRK_INST_FROM_L_OC_ANY: {config: 0x98100000000c142, doc: Marked fetches from this chip's OpenCAPI device}
  PM_MRK_INST_FROM_L_OC_ANY_ALL: {config: 0x98100000010c142, doc: Marked L1I fills from this chip's OpenCAPI device}
  PM_MRK_INST_FROM_NON_REGENT_L2L3: {config: 0xa0300000000c142, doc: Marked fetches served by another region's cache}
  PM_MRK_INST_FROM_NON_REGENT_L2L3_ALL: {config: 0xa0300000010c142, doc: Marked L1I fills from another region's cache}
  PM_MRK_INST_FROM_OFFCHIP_CACHE: {config: 0xc0b00000000c142, doc: Marked instructions fetched from another chip's cache}
  PM_MRK_INST_FROM_OFFCHIP_CACHE_ALL: {config: 0xc0b00000010c142, doc: Marked L1I fills from a cache of another chip}
  PM_MRK_INST_FROM_ONCHIP_CACHE: {config: 0x80b00000000c142, doc: Marked fetches served by another core on the chip}
  PM_MRK_INST_FROM_ONCHIP_CACHE_ALL: {config: 0x80b00000010c142, doc: Marked L1I fills from another core on the chip}
  PM_MRK_INST_FROM_REGENT_L2L3: {config: 0x80300000000c142, doc: Marked instructions fetched from a neighbour's cache}
  PM_MRK_INST_FROM_REGENT_L2L3_ALL: {config: 0x80300000010c142, doc: Marked L1I fills from a neighbouring core's cache}
  PM_MRK_INST_FROM_RL2: {config: 0xc0100000000c142, doc: Marked instructions fetched from a nearby chip's L2}
  PM_MRK_INST_FROM_RL2L3: {config: 0xc0300000000c142, doc: Marked instructions fetched from a nearby chip's cache}
  PM_MRK_INST_FROM_RL2L3_ALL: {config: 0xc0300000010c142, doc: Marked L1I fills from a nearby chip's cache}
  PM_MRK_INST_FROM_RL2_ALL: {config: 0xc0100000010c142, doc: Marked L1I fills from a nearby chip's L2}
  PM_MRK_INST_FROM_RL3: {config: 0xc8100000000c142, doc: Marked instructions fetched from a nearby chip's L3}
  PM_MRK_INST_FROM_RL3_ALL: {config: 0xc8100000010c142, doc: Marked L1I fills from a nearby chip's L3}
  PM_MRK_INST_FROM_RMEM: {config: 0xd4100000000c142, doc: Marked fetches served by a nearby chip's memory}
  PM_MRK_INST_FROM_RMEM_ALL: {config: 0xd4100000010c142, doc: Marked L1I fills from a nearby chip's memory}
  PM_MRK_INST_FROM_R_OC_ANY: {config: 0xd8100000000c142, doc: Marked fetches from a nearby chip's OpenCAPI device}
  PM_MRK_INST_FROM_R_OC_ANY_ALL: {config: 0xd8100000010c142, doc: Marked L1I fills from a nearby chip's OpenCAPI device}
  PM_MRK_INST_ISSUED: {config: 0x10132, doc: Issues of marked instructions; a store counts twice}
  PM_MRK_INST_TIMEO: {config: 0x40134, doc: Marked instructions given up as lost}
  PM_MRK_ISSUE_DEPENDENT_LOAD: {config: 0x30162, doc: Marked instructions that used a load's result}
  PM_MRK_L1_ICACHE_MISS: {config: 0x101e4, doc: Marked instructions that missed the instruction cache}
  PM_MRK_L1_RELOAD_VALID: {config: 0x101ea, doc: L1D fills that a marked load asked for}
  PM_MRK_L2_RC_DISP: {config: 0x20114, doc: Marked accesses that the L2 started work on}
  PM_MRK_L2_RC_DONE: {config: 0x3012a, doc: Marked accesses that the L2 saw through}
  PM_MRK_LARX_FIN: {config: 0x40116, doc: Marked load-and-reserve instructions executed}
  PM_MRK_LD_CMPL: {config: 0x34146, doc: Completed marked loads}
  PM_MRK_LD_MISS_L1: {config: 0x201e2, doc: Executed marked loads that missed the L1D}
  PM_MRK_LSU_FIN: {config: 0x40132, doc: Marked instructions that the load-store unit executed}
  PM_MRK_NTF_CYC: {config: 0x2011c, doc: Cycles the marked instruction was the oldest}
  PM_MRK_START_PROBE_NOP_CMPL: {config: 0x1f15e, doc: "Completed marked start probes (and r0,r0,r0)"}
  PM_MRK_START_PROBE_NOP_DISP: {config: 0x40114, doc: "Dispatched marked start probes (and r0,r0,r0)"}
  PM_MRK_STCX_CORE_CYC: {config: 0x44146, doc: Cycles a marked stcx took from decode to the L2}
  PM_MRK_STCX_FAIL: {config: 0x3e158, doc: Marked conditional stores that failed}
  PM_MRK_STCX_FIN: {config: 0x24156, doc: Marked conditional stores executed}
  PM_MRK_ST_CMPL: {config: 0x301e2, doc: Marked stores that completed and left the core}
  PM_MRK_ST_DONE_L2: {config: 0x10134, doc: Marked stores that the L2 saw through}
  PM_MRK_ST_DRAIN_CYC: {config: 0x3f150, doc: Cycles a marked store took to reach the L2}
  PM_MRK_ST_FIN: {config: 0x3e15a, doc: Marked stores executed}
  PM_MRK_ST_L2_CYC: {config: 0x1f150, doc: Cycles the L2 worked on a marked store}
  PM_MRK_ST_NEST: {config: 0x20138, doc: Marked stores handed to the L2}
  PM_MRK_TLBIE_FIN: {config: 0x4010e, doc: "Marked TLB invalidations executed, local ones too"}
  PM_MRK_VSU_FIN: {config: 0x30132, doc: Marked vector-scalar instructions executed}
  PM_MRK_XFER_FROM_SRC_CYC_PMC1: {config: 0x1c144, doc: "Marked miss latency for the sources in src, on PMC1"}
  PM_MRK_XFER_FROM_SRC_CYC_PMC2: {config: 0x2c144, doc: "Marked miss latency for the sources in src, on PMC2"}
  PM_MRK_XFER_FROM_SRC_CYC_PMC3: {config: 0x3c144, doc: "Marked miss latency for the sources in src, on PMC3"}
  PM_MRK_XFER_FROM_SRC_CYC_PMC4: {config: 0x4c144, doc: "Marked miss latency for the sources in src, on PMC4"}
  PM_MRK_XFER_FROM_SRC_PMC1: {config: 0x1c142, doc: "Marked L1 fills from the sources in src, on PMC1"}
  PM_MRK_XFER_FROM_SRC_PMC2: {config: 0x2c142, doc: "Marked L1 fills from the sources in src, on PMC2"}
  PM_MRK_XFER_FROM_SRC_PMC3: {config: 0x3c142, doc: "Marked L1 fills from the sources in src, on PMC3"}
  PM_MRK_XFER_FROM_SRC_PMC4: {config: 0x4c142, doc: "Marked L1 fills from the sources in src, on PMC4"}
  PM_NON_FMA_FLOP_CMPL: {config: 0x4d056, doc: Completed floating-point ops other than multiply-add}
  PM_NON_MATH_FLOP_CMPL: {config: 0x4d05a, doc: Completed floating-point ops that do no arithmetic}
  PM_NO_FETCH_IBUF_FULL_CYC: {config: 0x4884, doc: Cycles fetch waited on a full instruction buffer}
  PM_NTC_ALL_FIN: {config: 0x40008, doc: Cycles the oldest work was done but not yet completed}
  PM_NTC_FIN: {config: 0x2405a, doc: Cycles in which the oldest instruction finished}
  PM_NTC_FLUSH: {config: 0x10028, doc: Instructions flushed when they were the oldest}
  PM_PMC1_OVERFLOW: {config: 0x20010, doc: "Overflows of PMC1, to extend its width"}
  PM_PMC1_REWIND: {config: 0x4d02c, doc: Speculative counts that PMC1 took back}
  PM_PMC1_SAVED: {config: 0x4d010, doc: Speculative counts that PMC1 kept}
  PM_PMC2_OVERFLOW: {config: 0x30010, doc: "Overflows of PMC2, to extend its width"}
  PM_PMC2_REWIND: {config: 0x30020, doc: Speculative counts that PMC2 took back}
  PM_PMC2_SAVED: {config: 0x10022, doc: Speculative counts that PMC2 kept}
  PM_PMC3_HELD_CYC: {config: 0x1002a, doc: Cycles PMC3's speculative count stood still}
  PM_PMC3_OVERFLOW: {config: 0x40010, doc: "Overflows of PMC3, to extend its width"}
  PM_PMC3_REWIND: {config: 0x1000a, doc: Speculative counts that PMC3 took back}
  PM_PMC3_SAVED: {config: 0x4d012, doc: Speculative counts that PMC3 kept}
  PM_PMC4_OVERFLOW: {config: 0x10010, doc: "Overflows of PMC4, to extend its width"}
  PM_PMC4_REWIND: {config: 0x10020, doc: Speculative counts that PMC4 took back}
  PM_PMC4_SAVED: {config: 0x30022, doc: Speculative counts that PMC4 kept}
  PM_PMC5_OVERFLOW: {config: 0x10024, doc: "Overflows of PMC5, to extend its width"}
  PM_PMC6_OVERFLOW: {config: 0x30024, doc: "Overflows of PMC6, to extend its width"}
  PM_PRED_BR_NTKN_COND_DIR: {config: 0x48b8, doc: Executed branches rightly predicted to fall through}
  PM_PRED_BR_TKN_COND_DIR: {config: 0x40b8, doc: Executed branches rightly predicted as taken}
  PM_PRIVILEGED_CYC: {config: 0x4d028, doc: Cycles spent in a guest's kernel}
  PM_PRIVILEGED_INST_CMPL: {config: 0x3405a, doc: Instructions that a guest's kernel completed}
  PM_PTESYNC_FIN: {config: 0x2003e, doc: Page table barriers executed}
  PM_RUN_CYC: {config: 0x200f4, doc: Cycles this thread was not idle}
  PM_RUN_CYC_SMT2_MODE: {config: 0x3006c, doc: Non-idle cycles with the core in two-thread mode}
  PM_RUN_CYC_SMT4_MODE: {config: 0x2006c, doc: Non-idle cycles with the core in four-thread mode}
  PM_RUN_CYC_ST_MODE: {config: 0x1006c, doc: Non-idle cycles with the core in one-thread mode}
  PM_RUN_INST_CMPL: {config: 0x500fa, doc: "Instructions completed, on the fixed counter"}
  PM_RUN_INST_CMPL_CONC: {config: 0x300f4, doc: Instructions completed while no thread was idle}
  PM_RUN_LATCH_ALL_THREADS_CYC: {config: 0x2000c, doc: Cycles with no thread of the core idle}
  PM_RUN_LATCH_ANY_THREAD_CYC: {config: 0x100fa, doc: Cycles with some thread of the core not idle}
  PM_SCALAR_FLOP_CMPL: {config: 0x45056, doc: Completed scalar floating-point instructions}
  PM_SNOOP_TLBIE_CACHE_WALK_CYC: {config: 0xf084, doc: Cycles a snooped tlbie spent sweeping the L1D}
  PM_SNOOP_TLBIE_CYC: {config: 0xf880, doc: Cycles the load-store unit spent on snooped tlbies}
  PM_SNOOP_TLBIE_WAIT_LD_CYC: {config: 0xf088, doc: Cycles a snooped tlbie waited for earlier loads}
  PM_SNOOP_TLBIE_WAIT_MMU_CYC: {config: 0xf08c, doc: Cycles a snooped tlbie waited for the MMU}
  PM_SNOOP_TLBIE_WAIT_ST_CYC: {config: 0xf884, doc: Cycles a snooped tlbie waited for earlier stores}
  PM_SP_FLOP_CMPL: {config: 0x4505a, doc: Completed single-precision instructions}
  PM_ST0_UNALIGNED_FIN: {config: 0xc0a4, doc: "Stores across a cache line, redone in store pipe 0"}
  PM_ST1_UNALIGNED_FIN: {config: 0xc8a4, doc: "Stores across a cache line, redone in store pipe 1"}
  PM_STCX_FAIL_FIN: {config: 0x1e058, doc: Executed conditional stores that failed}
  PM_STCX_FIN: {config: 0x2e014, doc: "Conditional stores executed, speculative ones too"}
  PM_STCX_PASS_FIN: {config: 0x4e050, doc: Executed conditional stores that succeeded}
  PM_STCX_SUCCESS_CMPL: {config: 0xc8b8, doc: Completed conditional stores that succeeded}
  PM_ST_CMPL: {config: 0x200f0, doc: Stores that left the core for the L2}
  PM_ST_FWD: {config: 0x20018, doc: Loads fed directly by an older store}
  PM_ST_MISS_L1: {config: 0x300f0, doc: Stores whose line was not in the L1D}
  PM_THRESH_EXC_1024: {config: 0x301ea, doc: Marked instructions with a threshold count over 1024}
  PM_THRESH_EXC_128: {config: 0x401ea, doc: Marked instructions with a threshold count over 128}
  PM_THRESH_EXC_256: {config: 0x101e8, doc: Marked instructions with a threshold count over 256}
  PM_THRESH_EXC_32: {config: 0x201e6, doc: Marked instructions with a threshold count over 32}
  PM_THRESH_EXC_512: {config: 0x201e8, doc: Marked instructions with a threshold count over 512}
  PM_THRESH_EXC_64: {config: 0x301e8, doc: Marked instructions with a threshold count over 64}
  PM_THRESH_MET: {config: 0x101ec, doc: Marked instructions that passed thresh_cmp}
  PM_TLBIE_FIN: {config: 0x30058, doc: TLB invalidation instructions executed}
  PM_ULTRAVISOR_CYC: {config: 0x4d026, doc: Cycles spent in the ultravisor}
  PM_ULTRAVISOR_INST_CMPL: {config: 0x1001c, doc: Instructions that the ultravisor completed}
  PM_VECTOR_FLOP_CMPL: {config: 0x4d058, doc: Completed vector floating-point instructions}
  PM_VECTOR_LD_CMPL: {config: 0x44054, doc: Completed vector loads}
  PM_VECTOR_ST_CMPL: {config: 0x44056, doc: Completed vector stores}
  PM_VSU0_ISSUE: {config: 0x10016, doc: Instructions issued to vector-scalar pipe 0}
  PM_VSU1_ISSUE: {config: 0x2d012, doc: Instructions issued to vector-scalar pipe 1}
  PM_VSU2_ISSUE: {config: 0x3f044, doc: Instructions issued to vector-scalar pipe 2}
  PM_VSU3_ISSUE: {config: 0x4d020, doc: Instructions issued to vector-scalar pipe 3}
  PM_VSU_FIN: {config: 0x4001c, doc: Instructions that the vector-scalar unit executed}
  PM_VSU_ISSUE: {config: 0x2505c, doc: "Issues to any vector-scalar pipe, integer ops too"}
  PM_XFER_FROM_SRC_PMC1: {config: 0x1c040, doc: "L1 fills from the sources in src, on PMC1"}
  PM_XFER_FROM_SRC_PMC2: {config: 0x2c040, doc: "L1 fills from the sources in src, on PMC2"}
  PM_XFER_FROM_SRC_PMC3: {config: 0x3c040, doc: "L1 fills from the sources in src, on PMC3"}
  PM_XFER_FROM_SRC_PMC4: {config: 0x4c040, doc: "L1 fills from the sources in src, on PMC4"}

# The base has these as raw codes. By name, they come with a description.
aliases:
  instructions: PM_RUN_INST_CMPL
  cache-misses: PM_LD_DEMAND_MISS_L1_FIN
  L1-dcache-load-misses: PM_LD_MISS_L1
  L1-dcache-prefetches: PM_LD_PREFETCH_CACHE_LINE_MISS
  LLC-store-misses: PM_L2_ST_MISS
  cache-references: PM_LD_REF_L1
  L1-dcache-loads: PM_LD_REF_L1
  L1-dcache-store-misses: PM_ST_MISS_L1
  L1-icache-loads: PM_INST_FROM_L1
  LLC-load-misses: PM_DATA_FROM_L3MISS
  dTLB-load-misses: PM_DTLB_MISS
  iTLB-load-misses: PM_ITLB_MISS
  branch-loads: PM_BR_CMPL
  branch-load-misses: PM_BR_MPRED_CMPL

groups:
  cpi: [cycles, instructions]

tests:
  - {encode: "cpu/event=0x600f4/", config: 0x600f4}
  - {encode: PM_CYC, config: 0x100f0, counters: PMC1}
  - {encode: "mem-loads:thresh_cmp=257", refused: invalid}
  - schedule: [cycles, instructions]
    counters: [PMC6, PMC5]
    registers: {MMCR0: 0x4300, MMCR1: 0, MMCR2: 0, MMCR3: 0, MMCRA: 0x82000000000}
  - {schedule: ["cycles:u", "cycles:k"], counters: [PMC6, PMC1], registers: {MMCR2: 0x4200000000041000}}
  - {schedule: [PM_DATA_FROM_L2_ALL], registers: {MMCR1: 0xc000800040000000, MMCR3: 0x34000000000000}}
  - {schedule: [PM_L2_ST_HIT], registers: {MMCR2: 0x8}}
  # 1000 is 250 times 4.
  - {schedule: ["mem-loads:thresh_cmp=1000"], registers: {MMCRA: 0x3f402000013551}}
  - {schedule: [PM_DATA_FROM_L2, PM_DATA_FROM_L2_ALL], conflict: MMCR1.DC_IC_QUAL}
  - {schedule: [PM_L2_LD_MISS, PM_L2_ST_HIT], conflict: MMCR2.L2L3_SEL}
