# What the events count that only POWER8 has, or that mean something else on it.
format: 1
include: power.yaml

words:
  PM_1LPAR_CYC: Cycles with the whole core given to one partition
  PM_2LPAR_CYC: Cycles with the core's threads split between two partitions
  PM_4LPAR_CYC: Cycles with the core's threads split among four partitions
  PM_ALL_CHIP_PUMP_CPRED: Misses and all prefetches rightly broadcast on this chip only
  PM_ALL_GRP_PUMP_CPRED: Misses and all prefetches rightly broadcast across the node
  PM_ALL_GRP_PUMP_MPRED: Misses and all prefetches at node scope after a wrong guess
  PM_ALL_GRP_PUMP_MPRED_RTY: Misses and all prefetches resent to the node after the chip failed
  PM_ALL_PUMP_CPRED: Misses and all prefetches whose broadcast scope was guessed right
  PM_ALL_PUMP_MPRED: Misses and all prefetches whose broadcast scope was guessed wrong
  PM_ALL_SYS_PUMP_CPRED: Misses and all prefetches rightly broadcast system-wide
  PM_ALL_SYS_PUMP_MPRED: Misses and all prefetches at system scope after a wrong guess
  PM_ALL_SYS_PUMP_MPRED_RTY: Misses and all prefetches that had to be resent system-wide
  PM_BR_BC_8: Branches over one instruction that could have become predication and did not
  PM_BR_BC_8_CONV: Branches over one instruction that were turned into predication
  PM_BR_MRK_2PATH: Marked branches that often go either way
  PM_BR_PRED_BR0: Predicted branches completed as the first branch of their group
  PM_BR_PRED_BR1: Predicted branches completed as the second branch of their group
  PM_BR_PRED_BR_CMPL: Completed branches whose direction or target had been predicted
  PM_BR_PRED_CCACHE_BR0: First branches of a group that got their target from the count cache
  PM_BR_PRED_CCACHE_BR1: Second branches of a group that got their target from the count cache
  PM_BR_PRED_CCACHE_CMPL: Completed branches that got their target from the count cache
  PM_BR_PRED_CR_BR0: First branches of a group whose direction was predicted
  PM_BR_PRED_CR_BR1: Second branches of a group whose direction was predicted
  PM_BR_PRED_CR_CMPL: Completed branches whose direction had been predicted
  PM_BR_PRED_LSTACK_BR0: First branches of a group that got their target from the link stack
  PM_BR_PRED_LSTACK_BR1: Second branches of a group that got their target from the link stack
  PM_BR_PRED_LSTACK_CMPL: Completed returns that got their target from the link stack
  PM_BR_PRED_TA_BR0: First branches of a group whose target was predicted
  PM_BR_PRED_TA_BR1: Second branches of a group whose target was predicted
  PM_BR_PRED_TA_CMPL: Completed branches whose target had been predicted
  PM_BR_UNCOND_BR0: First branches of a group that needed no prediction
  PM_BR_UNCOND_BR1: Second branches of a group that needed no prediction
  PM_BR_UNCOND_CMPL: Completed branches that needed no prediction
  PM_CASTOUT_ISSUED: Register castouts issued
  PM_CASTOUT_ISSUED_GPR: Castouts of general registers issued
  PM_CMPLU_STALL_BRU_CRU: Stall cycles on a branch or a condition register op
  PM_CMPLU_STALL_COQ_FULL: Stall cycles on a full castout queue
  PM_CMPLU_STALL_FLUSH: Stall cycles on a flush of this thread
  PM_CMPLU_STALL_LWSYNC: Stall cycles on an isync or a lightweight memory barrier
  PM_CMPLU_STALL_MEM_ECC_DELAY: Stall cycles on memory's error check
  PM_CMPLU_STALL_NO_NTF: Stall cycles on a no-op
  PM_CMPLU_STALL_NTCG_FLUSH: Stall cycles on a flush of the oldest group
  PM_CMPLU_STALL_REJECT_LHS: Stall cycles on a load retried behind a store to its address
  PM_CMPLU_STALL_REJ_LMQ_FULL: Stall cycles on a load retried because the miss queue was full
  PM_CMPLU_STALL_VSU: Stall cycles on the vector-scalar unit, for any reason
  PM_CO0_ALLOC: Times that the L2's first castout machine was put to work
  PM_CRU_FIN: Instructions other than branches that the fetch unit executed
  PM_DATA_ALL_CHIP_PUMP_CPRED: Load misses and data prefetches rightly broadcast on this chip only
  PM_DATA_ALL_FROM_DL2L3_MOD: Loads and prefetches served by a modified line in a cache in another node
  PM_DATA_ALL_FROM_DL2L3_SHR: Loads and prefetches served by a shared line in a cache in another node
  PM_DATA_ALL_FROM_DL4: Loads and prefetches served by an L4 in another node
  PM_DATA_ALL_FROM_DMEM: Loads and prefetches served by memory in another node
  PM_DATA_ALL_FROM_L2: Loads and prefetches served by this core's L2
  PM_DATA_ALL_FROM_L21_MOD: Loads and prefetches served by a modified line in another L2 on the chip
  PM_DATA_ALL_FROM_L21_SHR: Loads and prefetches served by a shared line in another L2 on the chip
  PM_DATA_ALL_FROM_L2MISS_MOD: Loads and prefetches served from anywhere past the L2
  PM_DATA_ALL_FROM_L2_DISP_CONFLICT_LDHITST: Loads and prefetches served by the L2, behind a store to the line
  PM_DATA_ALL_FROM_L2_DISP_CONFLICT_OTHER: Loads and prefetches served by the L2, after a conflict with something other than a store
  PM_DATA_ALL_FROM_L2_MEPF: Loads and prefetches served by a prefetched line in the L2
  PM_DATA_ALL_FROM_L2_NO_CONFLICT: Loads and prefetches served by the L2 without delay
  PM_DATA_ALL_FROM_L3: Loads and prefetches served by this core's L3
  PM_DATA_ALL_FROM_L31_ECO_MOD: Loads and prefetches served by a modified line in a sleeping core's L3
  PM_DATA_ALL_FROM_L31_ECO_SHR: Loads and prefetches served by a shared line in a sleeping core's L3
  PM_DATA_ALL_FROM_L31_MOD: Loads and prefetches served by a modified line in another L3 on the chip
  PM_DATA_ALL_FROM_L31_SHR: Loads and prefetches served by a shared line in another L3 on the chip
  PM_DATA_ALL_FROM_L3MISS_MOD: Loads and prefetches served from anywhere past the L3
  PM_DATA_ALL_FROM_L3_DISP_CONFLICT: Loads and prefetches served by the L3 after a conflict
  PM_DATA_ALL_FROM_L3_MEPF: Loads and prefetches served by a prefetched line in the L3
  PM_DATA_ALL_FROM_L3_NO_CONFLICT: Loads and prefetches served by the L3 without delay
  PM_DATA_ALL_FROM_LL4: Loads and prefetches served by this chip's L4
  PM_DATA_ALL_FROM_LMEM: Loads and prefetches served by this chip's memory
  PM_DATA_ALL_FROM_MEMORY: Loads and prefetches served by any memory or L4
  PM_DATA_ALL_FROM_OFF_CHIP_CACHE: Loads and prefetches served by a cache of another chip
  PM_DATA_ALL_FROM_ON_CHIP_CACHE: Loads and prefetches served by another core's cache on the chip
  PM_DATA_ALL_FROM_RL2L3_MOD: Loads and prefetches served by a modified line in an L2 or L3 of another chip of this node
  PM_DATA_ALL_FROM_RL2L3_SHR: Loads and prefetches served by a shared line in an L2 or L3 of another chip of this node
  PM_DATA_ALL_FROM_RL4: Loads and prefetches served by the L4 of another chip of this node
  PM_DATA_ALL_FROM_RMEM: Loads and prefetches served by the memory of another chip of this node
  PM_DATA_ALL_GRP_PUMP_CPRED: Load misses and data prefetches rightly broadcast across the node
  PM_DATA_ALL_GRP_PUMP_MPRED: Load misses and data prefetches at node scope after a wrong guess
  PM_DATA_ALL_GRP_PUMP_MPRED_RTY: Load misses and data prefetches resent to the node after the chip failed
  PM_DATA_ALL_PUMP_CPRED: Load misses and data prefetches whose broadcast scope was guessed right
  PM_DATA_ALL_PUMP_MPRED: Load misses and data prefetches whose broadcast scope was guessed wrong
  PM_DATA_ALL_SYS_PUMP_CPRED: Load misses and data prefetches rightly broadcast system-wide
  PM_DATA_ALL_SYS_PUMP_MPRED: Load misses and data prefetches at system scope after a wrong guess
  PM_DATA_ALL_SYS_PUMP_MPRED_RTY: Load misses and data prefetches that had to be resent system-wide
  PM_DATA_FROM_MEM: Loads served by any chip's memory or L4, as one event
  PM_DC_COLLISIONS: Accesses that collided in the L1D
  PM_DC_PREF_STREAM_ALLOC: Data prefetch streams started, by hardware or software
  PM_DC_PREF_STREAM_CONF: Loads that fell in a running prefetch stream
  PM_DC_PREF_STREAM_FUZZY_CONF: Loads that fell in a running fuzzy prefetch stream
  PM_DC_PREF_STREAM_STRIDED_CONF: Loads that fell in a running strided prefetch stream
  PM_DFU: Decimal floating-point instructions executed
  PM_DFU_DCFFIX: Conversions of integers to decimal floating point executed
  PM_DFU_DENBCD: Conversions of binary-coded decimal to decimal floating point executed
  PM_DFU_MC: Decimal floating-point instructions that took several cycles
  PM_DISP_HELD_IQ_FULL: Dispatch holds on a full issue queue
  PM_DISP_HELD_MAP_FULL: Dispatch holds for lack of rename registers
  PM_DISP_HELD_SRQ_FULL: Dispatch holds on a full store queue
  PM_DISP_HOLD_GCT_FULL: Dispatch holds on a full completion table
  PM_DPTEG_FROM_L2_DISP_CONFLICT_LDHITST: Data PTE reads served by the L2, behind a store to the line
  PM_DPTEG_FROM_L2_DISP_CONFLICT_OTHER: Data PTE reads served by the L2, after a conflict with something other than a store
  PM_FAV_TBEGIN: Favoured transactions whose start was dispatched
  PM_FLOP_SUM_SCALAR: A summary of the flops of scalar instructions
  PM_FLOP_SUM_VEC: A summary of the flops of vector instructions
  PM_FPU0_FCONV: Conversions executed in floating-point pipe 0
  PM_FPU0_FEST: Estimate instructions executed in floating-point pipe 0
  PM_FPU0_FRSP: Roundings to single precision executed in floating-point pipe 0
  PM_FPU1_FCONV: Conversions executed in floating-point pipe 1
  PM_FPU1_FEST: Estimate instructions executed in floating-point pipe 1
  PM_FPU1_FRSP: Roundings to single precision executed in floating-point pipe 1
  PM_FUSION_TOC_GRP0_1: Times that group 0 held one fused pair for a TOC access
  PM_FUSION_TOC_GRP0_2: Times that group 0 held two fused pairs for TOC accesses
  PM_FUSION_TOC_GRP0_3: Times that group 0 held three fused pairs for TOC accesses
  PM_FUSION_TOC_GRP1_1: Times that group 1 held one fused pair for a TOC access
  PM_FUSION_VSX_GRP0_1: Times that group 0 held one fused pair with a VSX instruction
  PM_FUSION_VSX_GRP0_2: Times that group 0 held two fused pairs with VSX instructions
  PM_FUSION_VSX_GRP0_3: Times that group 0 held three fused pairs with VSX instructions
  PM_FUSION_VSX_GRP1_1: Times that group 1 held one fused pair with a VSX instruction
  PM_GCT_MERGE: Groups dispatched into a completion table entry that they share
  PM_GCT_NOSLOT_BR_MPRED_ICMISS: Cycles with nothing in flight after a mispredict and an L1I miss
  PM_GCT_NOSLOT_DISP_HELD_ISSQ: Cycles with nothing in flight while dispatch waits for the issue queue
  PM_GCT_NOSLOT_DISP_HELD_MAP: Cycles with nothing in flight while dispatch waits for rename registers
  PM_GCT_NOSLOT_DISP_HELD_OTHER: Cycles with nothing in flight while dispatch waits for a barrier
  PM_GCT_NOSLOT_DISP_HELD_SRQ: Cycles with nothing in flight while dispatch waits for the store queue
  PM_GCT_NOSLOT_IC_L3MISS: Cycles with nothing in flight while a fetch goes past the L3
  PM_GCT_UTIL_11_14_ENTRIES: Cycles with 11 to 14 completion table entries in use
  PM_GCT_UTIL_15_17_ENTRIES: Cycles with 15 to 17 completion table entries in use
  PM_GCT_UTIL_18_ENTRIES: Cycles with 18 or more completion table entries in use
  PM_GCT_UTIL_1_2_ENTRIES: Cycles with 1 or 2 completion table entries in use
  PM_GCT_UTIL_3_6_ENTRIES: Cycles with 3 to 6 completion table entries in use
  PM_GCT_UTIL_7_10_ENTRIES: Cycles with 7 to 10 completion table entries in use
  PM_GRP_NON_FULL_GROUP: Groups with a slot for a non-branch left empty
  PM_GRP_TERM_2ND_BRANCH: Groups cut short by a second branch
  PM_GRP_TERM_FPU_AFTER_BR: Groups cut short by a floating-point op that follows a branch
  PM_GRP_TERM_NOINST: Groups cut short because the instruction buffer ran dry
  PM_GRP_TERM_OTHER: Groups cut short for another reason, such as an op that must be first or last
  PM_GRP_TERM_SLOT_LIMIT: Groups cut short by a cracked or three-source op that found no slot
  PM_IFU_L2_TOUCH: Hints from fetch that keep a line young in the L2
  PM_INST_ALL_CHIP_PUMP_CPRED: Fetch misses and code prefetches rightly broadcast on this chip only
  PM_INST_ALL_FROM_DL2L3_MOD: Fetches and code prefetches served by a modified line in a cache in another node
  PM_INST_ALL_FROM_DL2L3_SHR: Fetches and code prefetches served by a shared line in a cache in another node
  PM_INST_ALL_FROM_DL4: Fetches and code prefetches served by an L4 in another node
  PM_INST_ALL_FROM_DMEM: Fetches and code prefetches served by memory in another node
  PM_INST_ALL_FROM_L2: Fetches and code prefetches served by this core's L2
  PM_INST_ALL_FROM_L21_MOD: Fetches and code prefetches served by a modified line in another L2 on the chip
  PM_INST_ALL_FROM_L21_SHR: Fetches and code prefetches served by a shared line in another L2 on the chip
  PM_INST_ALL_FROM_L2MISS: Fetches and code prefetches served from anywhere past the L2
  PM_INST_ALL_FROM_L2_DISP_CONFLICT_LDHITST: Fetches and code prefetches served by the L2, behind a store to the line
  PM_INST_ALL_FROM_L2_DISP_CONFLICT_OTHER: Fetches and code prefetches served by the L2, after a conflict with something other than a store
  PM_INST_ALL_FROM_L2_MEPF: Fetches and code prefetches served by a prefetched line in the L2
  PM_INST_ALL_FROM_L2_NO_CONFLICT: Fetches and code prefetches served by the L2 without delay
  PM_INST_ALL_FROM_L3: Fetches and code prefetches served by this core's L3
  PM_INST_ALL_FROM_L31_ECO_MOD: Fetches and code prefetches served by a modified line in a sleeping core's L3
  PM_INST_ALL_FROM_L31_ECO_SHR: Fetches and code prefetches served by a shared line in a sleeping core's L3
  PM_INST_ALL_FROM_L31_MOD: Fetches and code prefetches served by a modified line in another L3 on the chip
  PM_INST_ALL_FROM_L31_SHR: Fetches and code prefetches served by a shared line in another L3 on the chip
  PM_INST_ALL_FROM_L3MISS_MOD: Fetches and code prefetches served from anywhere past the L3
  PM_INST_ALL_FROM_L3_DISP_CONFLICT: Fetches and code prefetches served by the L3 after a conflict
  PM_INST_ALL_FROM_L3_MEPF: Fetches and code prefetches served by a prefetched line in the L3
  PM_INST_ALL_FROM_L3_NO_CONFLICT: Fetches and code prefetches served by the L3 without delay
  PM_INST_ALL_FROM_LL4: Fetches and code prefetches served by this chip's L4
  PM_INST_ALL_FROM_LMEM: Fetches and code prefetches served by this chip's memory
  PM_INST_ALL_FROM_MEMORY: Fetches and code prefetches served by any memory or L4
  PM_INST_ALL_FROM_OFF_CHIP_CACHE: Fetches and code prefetches served by a cache of another chip
  PM_INST_ALL_FROM_ON_CHIP_CACHE: Fetches and code prefetches served by another core's cache on the chip
  PM_INST_ALL_FROM_RL2L3_MOD: Fetches and code prefetches served by a modified line in an L2 or L3 of another chip of this node
  PM_INST_ALL_FROM_RL2L3_SHR: Fetches and code prefetches served by a shared line in an L2 or L3 of another chip of this node
  PM_INST_ALL_FROM_RL4: Fetches and code prefetches served by the L4 of another chip of this node
  PM_INST_ALL_FROM_RMEM: Fetches and code prefetches served by the memory of another chip of this node
  PM_INST_ALL_GRP_PUMP_CPRED: Fetch misses and code prefetches rightly broadcast across the node
  PM_INST_ALL_GRP_PUMP_MPRED: Fetch misses and code prefetches at node scope after a wrong guess
  PM_INST_ALL_GRP_PUMP_MPRED_RTY: Fetch misses and code prefetches resent to the node after the chip failed
  PM_INST_ALL_PUMP_CPRED: Fetch misses and code prefetches whose broadcast scope was guessed right
  PM_INST_ALL_PUMP_MPRED: Fetch misses and code prefetches whose broadcast scope was guessed wrong
  PM_INST_ALL_SYS_PUMP_CPRED: Fetch misses and code prefetches rightly broadcast system-wide
  PM_INST_ALL_SYS_PUMP_MPRED: Fetch misses and code prefetches at system scope after a wrong guess
  PM_INST_ALL_SYS_PUMP_MPRED_RTY: Fetch misses and code prefetches that had to be resent system-wide
  PM_IPTEG_FROM_L2_DISP_CONFLICT_LDHITST: Code PTE reads served by the L2, behind a store to the line
  PM_IPTEG_FROM_L2_DISP_CONFLICT_OTHER: Code PTE reads served by the L2, after a conflict with something other than a store
  PM_ISU_REF_FX0: Ops that the issue unit rejected on integer pipe 0
  PM_ISU_REF_FX1: Ops that the issue unit rejected on integer pipe 1
  PM_ISU_REF_FXU: Ops that the issue unit rejected on either integer pipe
  PM_ISU_REF_LS0: Ops that the issue unit rejected on load-store pipe 0
  PM_ISU_REF_LS1: Ops that the issue unit rejected on load-store pipe 1
  PM_ISU_REF_LS2: Ops that the issue unit rejected on load-store pipe 2
  PM_ISU_REF_LS3: Ops that the issue unit rejected on load-store pipe 3
  PM_ISU_REJECTS_ALL: Ops that the issue unit rejected, on any pipe
  PM_ISU_REJECT_RES_NA: Ops rejected at issue for lack of a resource
  PM_ISU_REJECT_SAR_BYPASS: Ops rejected at issue for a bypass from the backing register file
  PM_ISU_REJECT_SRC_NA: Ops rejected at issue because an input was not ready
  PM_ISU_REJ_VS0: Ops that the issue unit rejected on vector-scalar pipe 0
  PM_ISU_REJ_VS1: Ops that the issue unit rejected on vector-scalar pipe 1
  PM_ISU_REJ_VSU: Ops that the issue unit rejected on either vector-scalar pipe
  PM_L1MISS_LAT_EXC_1024: Marked L1D misses that took over 1024 cycles to fill, given :thresh_start=6:thresh_stop=7
  PM_L1MISS_LAT_EXC_2048: Marked L1D misses that took over 2048 cycles to fill, given :thresh_start=6:thresh_stop=7
  PM_L1MISS_LAT_EXC_256: Marked L1D misses that took over 256 cycles to fill, given :thresh_start=6:thresh_stop=7
  PM_L1MISS_LAT_EXC_32: Marked L1D misses that took over 32 cycles to fill, given :thresh_start=6:thresh_stop=7
  PM_L1_DCACHE_RELOADED_ALL: L1D fills, on demand or by prefetch
  PM_L2_TM_REQ_ABORT: Transaction aborts, counted at the L2
  PM_L2_TM_ST_ABORT_SISTER: Aborts of marked transactional stores
  PM_L3_CO0_ALLOC: Times that the L3's first castout machine was put to work
  PM_L3_PF0_ALLOC: Times that the L3's first prefetch machine was put to work
  PM_L3_PREF_ALL: Hardware prefetches into the L3, for reads and writes
  PM_L3_RD0_ALLOC: Times that the L3's first read machine was put to work
  PM_L3_SN0_ALLOC: Times that the L3's first snoop machine was put to work
  PM_L3_SN_USAGE: Busy L3 snoop machines, 8 polled in rotation
  PM_L3_ST_PREF: Prefetches into the L3 for stores
  PM_L3_WI0_ALLOC: Times that the L3's first write-inject machine was put to work
  PM_LD_MISS_L1: Loads that missed the L1D
  PM_LD_REF_L1_LSU2: Loads that looked in the L1D, rejects aside, pipe 2
  PM_LD_REF_L1_LSU3: Loads that looked in the L1D, rejects aside, pipe 3
  PM_LS0_ERAT_MISS_PREF: Prefetches that missed the ERAT, pipe 0
  PM_LS0_L1_PREF: Data prefetches into the L1D, pipe 0
  PM_LS0_L1_SW_PREF: Software prefetches into the L1D, pipe 0
  PM_LS1_ERAT_MISS_PREF: Prefetches that missed the ERAT, pipe 1
  PM_LS1_L1_PREF: Data prefetches into the L1D, pipe 1
  PM_LS1_L1_SW_PREF: Software prefetches into the L1D, pipe 1
  PM_LSU0_L1_CAM_CANCEL: Cancelled transactional L1 lookups, pipe 0
  PM_LSU0_LARX_FIN: Load-and-reserve instructions executed, pipe 0
  PM_LSU0_PRIMARY_ERAT_HIT: Hits in the first-level data ERAT, pipe 0
  PM_LSU0_REJECT: Accesses sent back to retry, pipe 0
  PM_LSU0_STORE_REJECT: Stores sent back to retry, pipe 0
  PM_LSU0_TMA_REQ_L2: Requests without data that add a load to a transaction in the L2, pipe 0
  PM_LSU0_TM_L1_HIT: Transactional loads that hit the L1D, pipe 0
  PM_LSU0_TM_L1_MISS: Transactional loads that missed the L1D, pipe 0
  PM_LSU1_L1_CAM_CANCEL: Cancelled transactional L1 lookups, pipe 1
  PM_LSU1_LARX_FIN: Load-and-reserve instructions executed, pipe 1
  PM_LSU1_PRIMARY_ERAT_HIT: Hits in the first-level data ERAT, pipe 1
  PM_LSU1_REJECT: Accesses sent back to retry, pipe 1
  PM_LSU1_STORE_REJECT: Stores sent back to retry, pipe 1
  PM_LSU1_TMA_REQ_L2: Requests without data that add a load to a transaction in the L2, pipe 1
  PM_LSU1_TM_L1_HIT: Transactional loads that hit the L1D, pipe 1
  PM_LSU1_TM_L1_MISS: Transactional loads that missed the L1D, pipe 1
  PM_LSU2_FLUSH_LRQ: Flushes for a load that ran out of order, pipe 2
  PM_LSU2_FLUSH_SRQ: Flushes for a load that clashed with the store queue, pipe 2
  PM_LSU2_FLUSH_ULD: Flushes for an unaligned load, pipe 2
  PM_LSU2_L1_CAM_CANCEL: Cancelled transactional L1 lookups, pipe 2
  PM_LSU2_LARX_FIN: Load-and-reserve instructions executed, pipe 2
  PM_LSU2_LDF: Scalar floating-point loads, pipe 2
  PM_LSU2_LDX: Vector loads, pipe 2
  PM_LSU2_LMQ_LHR_MERGE: Load misses that joined one for the same line, pipe 2
  PM_LSU2_PRIMARY_ERAT_HIT: Hits in the first-level data ERAT, pipe 2
  PM_LSU2_REJECT: Accesses sent back to retry, pipe 2
  PM_LSU2_SRQ_STFWD: Loads fed directly by an older store, pipe 2
  PM_LSU2_TMA_REQ_L2: Requests without data that add a load to a transaction in the L2, pipe 2
  PM_LSU2_TM_L1_HIT: Transactional loads that hit the L1D, pipe 2
  PM_LSU2_TM_L1_MISS: Transactional loads that missed the L1D, pipe 2
  PM_LSU3_FLUSH_LRQ: Flushes for a load that ran out of order, pipe 3
  PM_LSU3_FLUSH_SRQ: Flushes for a load that clashed with the store queue, pipe 3
  PM_LSU3_FLUSH_ULD: Flushes for an unaligned load, pipe 3
  PM_LSU3_L1_CAM_CANCEL: Cancelled transactional L1 lookups, pipe 3
  PM_LSU3_LARX_FIN: Load-and-reserve instructions executed, pipe 3
  PM_LSU3_LDF: Scalar floating-point loads, pipe 3
  PM_LSU3_LDX: Vector loads, pipe 3
  PM_LSU3_LMQ_LHR_MERGE: Load misses that joined one for the same line, pipe 3
  PM_LSU3_PRIMARY_ERAT_HIT: Hits in the first-level data ERAT, pipe 3
  PM_LSU3_REJECT: Accesses sent back to retry, pipe 3
  PM_LSU3_SRQ_STFWD: Loads fed directly by an older store, pipe 3
  PM_LSU3_TMA_REQ_L2: Requests without data that add a load to a transaction in the L2, pipe 3
  PM_LSU3_TM_L1_HIT: Transactional loads that hit the L1D, pipe 3
  PM_LSU3_TM_L1_MISS: Transactional loads that missed the L1D, pipe 3
  PM_LSU_ERAT_MISS_PREF: Prefetches that missed the ERAT, on either pipe
  PM_LSU_FOUR_TABLEWALK_CYC: Cycles with four of this thread's page table walks waiting
  PM_LSU_L1_PREF: Data prefetches into the L1D, those of software streams too
  PM_LSU_L1_SW_PREF: Software prefetches into the L1D, on either pipe
  PM_LSU_LRQ_S43_ALLOC: Times that slot 43 of the load queue was freed
  PM_LSU_LRQ_S43_VALID: Cycles with slot 43 of the load queue in use
  PM_LSU_MRK_DERAT_MISS: Data ERAT fills for marked accesses
  PM_LSU_SRQ_S39_ALLOC: Times that slot 39 of the store queue was freed
  PM_LSU_SRQ_S39_VALID: Cycles with slot 39 of the store queue in use
  PM_LSU_SRQ_SYNC: Barriers that left the store queue
  PM_LSU_STORE_REJECT: Stores sent back to retry; its published code is that of pipe 0 alone
  PM_MEM_CO: Lines that this partition had written back to memory
  PM_MEM_PREF: This partition's prefetches that reached memory or the L4
  PM_MEM_READ: This partition's reads of any kind that reached memory or the L4
  PM_MEM_RWITM: This partition's memory reads made in order to write the line
  PM_MRK_CRU_FIN: Marked instructions other than branches that the fetch unit executed
  PM_MRK_DATA_FROM_MEM: Marked loads served by any chip's memory or L4, as one event
  PM_MRK_DPTEG_FROM_L2_DISP_CONFLICT_LDHITST: Marked data PTE reads served by the L2, behind a store to the line
  PM_MRK_DPTEG_FROM_L2_DISP_CONFLICT_OTHER: Marked data PTE reads served by the L2, after a conflict with something other than a store
  PM_MRK_FAB_RSP_MATCH: Marked fabric requests whose type and response fit the match in MMCR1
  PM_MRK_FAB_RSP_MATCH_CYC: Cycles spent on marked fabric requests that fit the match in MMCR1
  PM_MRK_FILT_MATCH: Marked instructions that passed the filter
  PM_MRK_GRP_NTC: Cycles a marked group was the oldest in flight
  PM_MRK_LD_MISS_EXPOSED: Marked load misses that held up completion
  PM_MRK_SRC_PREF_TRACK_EFF: Tracked prefetches from a marked source that did their job
  PM_MRK_SRC_PREF_TRACK_INEFF: Tracked prefetches from a marked source that were of no use
  PM_MRK_SRC_PREF_TRACK_MOD: Tracked prefetches from a marked source that helped in part
  PM_MRK_SRC_PREF_TRACK_MOD_L2: Tracked prefetches from a marked source that helped in part, with the line in the L2
  PM_MRK_SRC_PREF_TRACK_MOD_L3: Tracked prefetches from a marked source that helped in part, with the line in the L3
  PM_MRK_TGT_PREF_TRACK_EFF: Tracked prefetches with a marked target that did their job
  PM_MRK_TGT_PREF_TRACK_INEFF: Tracked prefetches with a marked target that were of no use
  PM_MRK_TGT_PREF_TRACK_MOD: Tracked prefetches with a marked target that helped in part
  PM_MRK_TGT_PREF_TRACK_MOD_L2: Tracked prefetches with a marked target that helped in part, with the line in the L2
  PM_MRK_TGT_PREF_TRACK_MOD_L3: Tracked prefetches with a marked target that helped in part, with the line in the L3
  PM_NESTED_TEND: Completed ends of nested transactions
  PM_NON_FAV_TBEGIN: Transactions without favour whose start was dispatched
  PM_NTCG_ALL_FIN: Cycles from the oldest group's last result to its completion
  PM_OUTER_TBEGIN: Completed starts of outermost transactions
  PM_OUTER_TEND: Completed ends of outermost transactions
  PM_PREF_TRACKED: Prefetches whose usefulness was tracked
  PM_PREF_TRACK_EFF: Tracked prefetches that did their job
  PM_PREF_TRACK_INEFF: Tracked prefetches that were of no use
  PM_PREF_TRACK_MOD: Tracked prefetches that helped in part
  PM_PREF_TRACK_MOD_L2: Tracked prefetches that helped in part, with the line in the L2
  PM_PREF_TRACK_MOD_L3: Tracked prefetches that helped in part, with the line in the L3
  PM_RC0_ALLOC: Times that the L2's first read-claim machine was put to work
  PM_RC_LIFETIME_EXC_1024: Marked accesses that kept an L2 read-claim machine for over 1024 cycles, given :thresh_start=13:thresh_stop=14
  PM_RC_LIFETIME_EXC_2048: Marked accesses that kept an L2 read-claim machine for over 2048 cycles, given :thresh_start=13:thresh_stop=14
  PM_RC_LIFETIME_EXC_256: Marked accesses that kept an L2 read-claim machine for over 256 cycles, given :thresh_start=13:thresh_stop=14
  PM_RC_LIFETIME_EXC_32: Marked accesses that kept an L2 read-claim machine for over 32 cycles, given :thresh_start=13:thresh_stop=14
  PM_REAL_SRQ_FULL: Times that the store queue had no physical entry left
  PM_RUN_CYC_SMT2_SHRD_MODE: Non-idle cycles in two-thread mode with shared resources
  PM_RUN_CYC_SMT2_SPLIT_MODE: Non-idle cycles in two-thread mode with split resources
  PM_RUN_CYC_SMT8_MODE: Non-idle cycles with the core in eight-thread mode
  PM_SEC_ERAT_HIT: Hits in the second-level data ERAT
  PM_SHL_ST_CONVERT: Hits on a live entry of the table of loads that overtook a store
  PM_SN0_ALLOC: Times that the L2's first snoop machine was put to work
  PM_STALL_END_GCT_EMPTY: Stalls that ended with nothing left in flight
  PM_STCX_LSU: Conditional stores sent out of the core
  PM_SWAP_CANCEL: Register swaps called off for lack of a rename tag
  PM_SWAP_CANCEL_GPR: Swaps of general registers called off for lack of a rename tag
  PM_SWAP_COMPLETE: Registers swapped back in
  PM_SWAP_COMPLETE_GPR: General registers swapped back in
  PM_TABORT_TRECLAIM: Completed instructions that abort or reclaim a transaction
  PM_THRD_REBAL_CYC: Cycles spent rebalancing the threads
  PM_TM_BEGIN_ALL: Transactions started, nested ones too
  PM_TM_END_ALL: Transactions ended, nested ones too
  PM_TM_FAIL_CON_TM: Aborts caused by another transaction
  PM_TM_FAIL_DISALLOW: Aborts for something that a transaction may not do
  PM_TM_TBEGIN: Nested transactions started
  PM_UP_PREF_L3: Prefetches that restore a micropartition's lines to the L3
  PM_UP_PREF_POINTER: Prefetches of the pointers to a micropartition's lines
  PM_VSU0_CY_ISSUED: Cryptographic instructions issued to vector-scalar pipe 0
  PM_VSU0_DD_ISSUED: 64-bit decimal instructions issued to vector-scalar pipe 0
  PM_VSU0_DP_2FLOP: Double-precision vector instructions of two flops in vector-scalar pipe 0
  PM_VSU0_DP_FMA: Double-precision vector multiply-adds in vector-scalar pipe 0
  PM_VSU0_DP_FSQRT_FDIV: Double-precision vector divides and roots in vector-scalar pipe 0
  PM_VSU0_DQ_ISSUED: 128-bit decimal instructions issued to vector-scalar pipe 0
  PM_VSU0_EX_ISSUED: Direct moves from a vector to a general register issued to vector-scalar pipe 0
  PM_VSU0_PERMUTE_ISSUED: Vector permutes issued to vector-scalar pipe 0
  PM_VSU0_SCALAR_DP_ISSUED: Scalar double-precision instructions issued to vector-scalar pipe 0
  PM_VSU0_SQ: Vector stores in vector-scalar pipe 0
  PM_VSU0_VECTOR_DP_ISSUED: Double-precision vector instructions issued to vector-scalar pipe 0
  PM_VSU1_16FLOP: Single-precision vector divides and roots (16 flops each) in vector-scalar pipe 1
  PM_VSU1_COMPLEX_ISSUED: Complex vector integer instructions issued to vector-scalar pipe 1
  PM_VSU1_CY_ISSUED: Cryptographic instructions issued to vector-scalar pipe 1
  PM_VSU1_DP_2FLOP: Double-precision vector instructions of two flops in vector-scalar pipe 1
  PM_VSU1_DP_FMA: Double-precision vector multiply-adds in vector-scalar pipe 1
  PM_VSU1_DP_FSQRT_FDIV: Double-precision vector divides and roots in vector-scalar pipe 1
  PM_VSU1_EX_ISSUED: Direct moves from a vector to a general register issued to vector-scalar pipe 1
  PM_VSU1_FPSCR: Reads and writes of the floating-point status register in vector-scalar pipe 1
  PM_VSU1_SCALAR_DP_ISSUED: Scalar double-precision instructions issued to vector-scalar pipe 1
  PM_VSU1_SIMPLE_ISSUED: Simple vector integer instructions issued to vector-scalar pipe 1
  PM_VSU1_VECTOR_DP_ISSUED: Double-precision vector instructions issued to vector-scalar pipe 1
  PM_VSU1_VECTOR_SP_ISSUED: Single-precision vector instructions issued to vector-scalar pipe 1
