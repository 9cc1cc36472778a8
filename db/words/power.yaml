# What the events count that several of POWER7 to POWER10 have. A marked instruction is one picked for sampling.
# A node is a group of closely linked chips, and an ERAT is the first level of a TLB.
format: 1

words:
  PM_1FLOP_CMPL: Completed instructions that do one flop
  PM_1PLUS_PPC_CMPL: Cycles that completed any instruction
  PM_1PLUS_PPC_DISP: Cycles that dispatched any instruction
  PM_2FLOP_CMPL: Completed instructions that do two flops
  PM_4FLOP_CMPL: Completed instructions that do four flops
  PM_8FLOP_CMPL: Completed instructions that do eight flops
  PM_ANY_THRD_RUN_CYC: Cycles with some thread of the core not idle
  PM_BACK_BR_CMPL: Completed branches to a lower address
  PM_BANK_CONFLICT: Instruction cache reads lost to a bank conflict
  PM_BRU_FIN: Branches executed, speculative ones too
  PM_BR_2PATH: Branches that often go either way
  PM_BR_CMPL: Completed branches of every kind
  PM_BR_MPRED_CCACHE: Branches given a wrong target by the count cache
  PM_BR_MPRED_CMPL: Completed branches that were mispredicted
  PM_BR_MPRED_CR: Completed conditional branches that went the other way than predicted
  PM_BR_MPRED_LSTACK: Returns given a wrong target by the link stack
  PM_BR_MPRED_TA: Completed indirect branches and returns whose target was guessed wrong
  PM_BR_PRED: Executed branches with a predicted direction or target
  PM_BR_PRED_CCACHE: Branches whose target came from the count cache
  PM_BR_PRED_LSTACK: Returns whose target came from the link stack
  PM_BR_PRED_TA: Indirect branches with a target from any predictor
  PM_BR_TAKEN_CMPL: Completed branches that were taken
  PM_BR_UNCOND: Completed branches that needed no prediction
  PM_CHIP_PUMP_CPRED: Misses rightly broadcast on this chip only
  PM_CLB_HELD: Cycles the buffer before dispatch was held
  PM_CMPLU_STALL: Cycles with work in flight and none completing
  PM_CMPLU_STALL_BRU: Stall cycles on a branch being executed
  PM_CMPLU_STALL_DCACHE_MISS: Stall cycles on a load that missed the L1
  PM_CMPLU_STALL_DMISS_L21_L31: Stall cycles on a load from another core's cache
  PM_CMPLU_STALL_DMISS_L2L3: Stall cycles on a load from this core's L2 or L3
  PM_CMPLU_STALL_DMISS_L2L3_CONFLICT: Stall cycles on an L2 or L3 hit delayed by a conflict
  PM_CMPLU_STALL_DMISS_L3MISS: Stall cycles on a load that missed the L3
  PM_CMPLU_STALL_DMISS_LMEM: Stall cycles on a load from this chip's memory
  PM_CMPLU_STALL_DMISS_REMOTE: Stall cycles on a load served by another chip
  PM_CMPLU_STALL_ERAT_MISS: Stall cycles on translating a data address
  PM_CMPLU_STALL_FXLONG: Stall cycles on a slow scalar integer op, like divide
  PM_CMPLU_STALL_FXU: Stall cycles on an integer op
  PM_CMPLU_STALL_HWSYNC: Stall cycles on a full memory barrier
  PM_CMPLU_STALL_LOAD_FINISH: Stall cycles on a load's normal pipeline latency
  PM_CMPLU_STALL_LSU: Stall cycles on the load-store unit, for any reason
  PM_CMPLU_STALL_OTHER_CMPL: Instructions other threads completed during a stall
  PM_CMPLU_STALL_REJECT: Stall cycles on a load or store that had to be retried
  PM_CMPLU_STALL_SCALAR: Stall cycles on a scalar floating-point op
  PM_CMPLU_STALL_SCALAR_LONG: Stall cycles on a slow scalar floating-point op
  PM_CMPLU_STALL_STORE: Stall cycles on a store's address or data
  PM_CMPLU_STALL_ST_FWD: Stall cycles on forwarding a store to a load
  PM_CMPLU_STALL_THRD: Stall cycles with this thread barred from completing
  PM_CMPLU_STALL_VECTOR: Stall cycles on a vector op
  PM_CMPLU_STALL_VECTOR_LONG: Stall cycles on a slow vector op
  PM_CO0_BUSY: Busy time of the L2's first castout machine
  PM_CO_USAGE: Busy L2 castout machines, polled in rotation
  PM_CYC: Core clock cycles, idle ones too
  PM_DATA_CHIP_PUMP_CPRED: Load misses rightly broadcast on this chip only
  PM_DATA_FROM_DL2L3_MOD: Loads of a modified line cached in another node
  PM_DATA_FROM_DL2L3_SHR: Loads of a shared line cached in another node
  PM_DATA_FROM_DL4: Loads served by an L4 in another node
  PM_DATA_FROM_DMEM: Loads served by memory in another node
  PM_DATA_FROM_L2: Loads served by this core's L2
  PM_DATA_FROM_L21_MOD: Loads of a modified line in another L2 on the chip
  PM_DATA_FROM_L21_SHR: Loads of a shared line in another L2 on the chip
  PM_DATA_FROM_L2MISS: Loads that missed this core's L2
  PM_DATA_FROM_L2MISS_MOD: Loads filled from anywhere past the L2, by source
  PM_DATA_FROM_L2_DISP_CONFLICT_LDHITST: Loads that hit the L2 behind a store to the line
  PM_DATA_FROM_L2_DISP_CONFLICT_OTHER: Loads that hit the L2 after some other conflict
  PM_DATA_FROM_L2_MEPF: Loads that hit a prefetched line in the L2
  PM_DATA_FROM_L2_NO_CONFLICT: Loads that hit the L2 without delay
  PM_DATA_FROM_L3: Loads served by this core's L3
  PM_DATA_FROM_L31_ECO_MOD: Loads of a modified line in a sleeping core's L3
  PM_DATA_FROM_L31_ECO_SHR: Loads of a shared line in a sleeping core's L3
  PM_DATA_FROM_L31_MOD: Loads of a modified line in another L3 on the chip
  PM_DATA_FROM_L31_SHR: Loads of a shared line in another L3 on the chip
  PM_DATA_FROM_L3MISS: Loads that missed this core's L2 and L3
  PM_DATA_FROM_L3MISS_MOD: Loads filled from anywhere past the L3, by source
  PM_DATA_FROM_L3_DISP_CONFLICT: Loads that hit the L3 after a conflict
  PM_DATA_FROM_L3_MEPF: Loads that hit a prefetched line in the L3
  PM_DATA_FROM_L3_NO_CONFLICT: Loads that hit the L3 without delay
  PM_DATA_FROM_LL4: Loads served by this chip's L4
  PM_DATA_FROM_LMEM: Loads served by this chip's memory
  PM_DATA_FROM_MEMORY: Loads served by any memory or L4
  PM_DATA_FROM_OFF_CHIP_CACHE: Loads served by a cache of another chip
  PM_DATA_FROM_ON_CHIP_CACHE: Loads served by another core's cache on the chip
  PM_DATA_FROM_RL2L3_MOD: Loads served by a modified line in an L2 or L3 of another chip of this node
  PM_DATA_FROM_RL2L3_SHR: Loads served by a shared line in an L2 or L3 of another chip of this node
  PM_DATA_FROM_RL4: Loads served by the L4 of another chip of this node
  PM_DATA_FROM_RMEM: Loads served by the memory of another chip of this node
  PM_DATA_GRP_PUMP_CPRED: Load misses rightly broadcast across the node
  PM_DATA_GRP_PUMP_MPRED: Load misses at node scope after a wrong guess
  PM_DATA_GRP_PUMP_MPRED_RTY: Load misses resent to the node after the chip failed
  PM_DATA_PUMP_CPRED: Load misses whose broadcast scope was guessed right
  PM_DATA_PUMP_MPRED: Load misses whose broadcast scope was guessed wrong
  PM_DATA_SYS_PUMP_CPRED: Load misses rightly broadcast system-wide
  PM_DATA_SYS_PUMP_MPRED: Load misses at system scope after a wrong guess
  PM_DATA_SYS_PUMP_MPRED_RTY: Load misses that had to be resent system-wide
  PM_DATA_TABLEWALK_CYC: Cycles walking page tables for data or its prefetch
  PM_DC_PREF_STRIDED_CONF: Loads that confirmed a prefetch stream with a stride
  PM_DERAT_MISS_16G: Data ERAT misses on 16 GB pages
  PM_DERAT_MISS_16M: Data ERAT misses on 16 MB pages
  PM_DERAT_MISS_4K: Data ERAT misses on 4 KB pages
  PM_DERAT_MISS_64K: Data ERAT misses on 64 KB pages
  PM_DISP_CLB_HELD_BAL: Dispatch holds for a flush that balances threads
  PM_DISP_CLB_HELD_RES: Dispatch holds for lack of a resource
  PM_DISP_CLB_HELD_SB: Dispatch holds on a scoreboarded register
  PM_DISP_CLB_HELD_SYNC: Dispatch holds for a barrier
  PM_DISP_CLB_HELD_TLBIE: Dispatch holds for a TLB invalidation
  PM_DISP_HELD: Cycles dispatch was held, for any reason
  PM_DISP_HELD_SYNC_HOLD: Cycles dispatch waited for a synchronizing instruction
  PM_DISP_WT: Cycles dispatch was free to go and had nothing to send
  PM_DPTEG_FROM_DL2L3_MOD: Data PTEs found modified in another node's cache
  PM_DPTEG_FROM_DL2L3_SHR: Data PTEs found shared in another node's cache
  PM_DPTEG_FROM_DL4: Data PTEs read from an L4 in another node
  PM_DPTEG_FROM_DMEM: Data PTEs read from memory in another node
  PM_DPTEG_FROM_L2: Data PTEs read from this core's L2
  PM_DPTEG_FROM_L21_MOD: Data PTEs found modified in another L2 on the chip
  PM_DPTEG_FROM_L21_SHR: Data PTEs found shared in another L2 on the chip
  PM_DPTEG_FROM_L2MISS: Data PTE reads that missed the L2
  PM_DPTEG_FROM_L2_MEPF: Data PTEs found in a prefetched L2 line
  PM_DPTEG_FROM_L2_NO_CONFLICT: Data PTE reads that hit the L2 without delay
  PM_DPTEG_FROM_L3: Data PTEs read from this core's L3
  PM_DPTEG_FROM_L31_ECO_MOD: Data PTEs found modified in a sleeping core's L3
  PM_DPTEG_FROM_L31_ECO_SHR: Data PTEs found shared in a sleeping core's L3
  PM_DPTEG_FROM_L31_MOD: Data PTEs found modified in another L3 on the chip
  PM_DPTEG_FROM_L31_SHR: Data PTEs found shared in another L3 on the chip
  PM_DPTEG_FROM_L3MISS: Data PTE reads that missed the L3
  PM_DPTEG_FROM_L3_DISP_CONFLICT: Data PTE reads that hit the L3 after a conflict
  PM_DPTEG_FROM_L3_MEPF: Data PTEs found in a prefetched L3 line
  PM_DPTEG_FROM_L3_NO_CONFLICT: Data PTE reads that hit the L3 without delay
  PM_DPTEG_FROM_LL4: Data PTEs read from this chip's L4
  PM_DPTEG_FROM_LMEM: Data PTEs read from this chip's memory
  PM_DPTEG_FROM_MEMORY: Data PTEs read from any memory or L4
  PM_DPTEG_FROM_OFF_CHIP_CACHE: Data PTEs read from a cache of another chip
  PM_DPTEG_FROM_ON_CHIP_CACHE: Data PTEs read from another core's cache on the chip
  PM_DPTEG_FROM_RL2L3_MOD: Data PTE reads served by a modified line in an L2 or L3 of another chip of this node
  PM_DPTEG_FROM_RL2L3_SHR: Data PTE reads served by a shared line in an L2 or L3 of another chip of this node
  PM_DPTEG_FROM_RL4: Data PTE reads served by the L4 of another chip of this node
  PM_DPTEG_FROM_RMEM: Data PTE reads served by the memory of another chip of this node
  PM_DSLB_MISS: Data addresses whose segment was not in the SLB
  PM_DTLB_MISS: Data addresses that missed the TLB
  PM_DTLB_MISS_16G: Data TLB misses on 16 GB pages
  PM_DTLB_MISS_16M: Data TLB misses on 16 MB pages
  PM_DTLB_MISS_4K: Data TLB misses on 4 KB pages
  PM_DTLB_MISS_64K: Data TLB misses on 64 KB pages
  PM_EAT_FORCE_MISPRED: Mispredicts forced because the target was not kept
  PM_EAT_FULL_CYC: Cycles the table of in-flight fetch addresses was full
  PM_EE_OFF_EXT_INT: Cycles an external interrupt waited while masked
  PM_EXT_INT: External interrupts raised
  PM_FLOP: Floating-point operations executed
  PM_FLOP_CMPL: Completed floating-point instructions of any width
  PM_FLUSH: Pipeline flushes, whatever the cause
  PM_FLUSH_BR_MPRED: Flushes after a mispredicted branch
  PM_FLUSH_COMPLETION: Flushes of the oldest instruction in flight
  PM_FLUSH_DISP: Flushes made at dispatch
  PM_FLUSH_DISP_SB: Flushes at dispatch for a scoreboarded register
  PM_FLUSH_DISP_SYNC: Flushes at dispatch for a barrier
  PM_FLUSH_DISP_TLBIE: Flushes at dispatch for a TLB invalidation
  PM_FLUSH_LSU: Flushes that the load-store unit asked for
  PM_FLUSH_MPRED: Flushes after a wrong branch direction or target
  PM_FLUSH_PARTIAL: Flushes of only part of a group
  PM_FMA_CMPL: Completed scalar fused multiply-adds
  PM_FREQ_DOWN: Power management's lower threshold was crossed
  PM_FREQ_UP: Power management's upper threshold was crossed
  PM_FXU0_BUSY_FXU1_IDLE: Cycles with only integer pipe 0 busy
  PM_FXU0_FIN: Instructions executed in integer pipe 0, speculative ones too
  PM_FXU1_BUSY_FXU0_IDLE: Cycles with only integer pipe 1 busy
  PM_FXU1_FIN: Instructions executed in integer pipe 1, speculative ones too
  PM_FXU_BUSY: Cycles with both integer pipes busy
  PM_FXU_IDLE: Cycles with no integer pipe busy
  PM_GCT_EMPTY_CYC: Cycles with nothing in flight for any thread
  PM_GCT_NOSLOT_BR_MPRED: Cycles with nothing in flight after a mispredict
  PM_GCT_NOSLOT_CYC: Cycles with nothing in flight for this thread
  PM_GCT_NOSLOT_IC_MISS: Cycles with nothing in flight after an L1I miss
  PM_GRP_BR_MPRED_NONSPEC: Groups on the right path that a mispredict redirected
  PM_GRP_CMPL: Groups of instructions completed
  PM_GRP_DISP: Groups of instructions dispatched
  PM_GRP_IC_MISS_NONSPEC: Groups on the right path that missed the instruction cache
  PM_GRP_MRK: Instructions marked for sampling
  PM_GRP_PUMP_CPRED: Misses rightly broadcast across the node
  PM_GRP_PUMP_MPRED: Misses at node scope after a wrong guess
  PM_GRP_PUMP_MPRED_RTY: Misses resent to the node after the chip failed
  PM_HV_CYC: Cycles with MSR.HV set, in user mode too
  PM_IBUF_FULL_CYC: Cycles the instruction buffer was full
  PM_IC_DEMAND_CYC: Cycles with an instruction cache miss outstanding
  PM_IC_DEMAND_L2_BHT_REDIRECT: Fetches sent to the L2 by a predicted branch
  PM_IC_DEMAND_L2_BR_REDIRECT: Fetches sent to the L2 after a mispredict
  PM_IC_DEMAND_REQ: Requests for code that is needed now
  PM_IC_INVALIDATE: Instruction cache lines invalidated
  PM_IC_MISS_CMPL: Completed instructions that had missed the L1I
  PM_IC_PREF_CANCEL_HIT: Code prefetches dropped as already cached
  PM_IC_PREF_CANCEL_L2: Code fetches and prefetches that the L2 dropped
  PM_IC_PREF_CANCEL_PAGE: Code prefetches dropped at the end of a page
  PM_IC_PREF_REQ: Code prefetches requested
  PM_IC_PREF_WRITE: Prefetched code written to the L1I
  PM_IC_RELOAD_PRIVATE: L1I lines filled for one thread's use only
  PM_IERAT_RELOAD: Instruction ERAT fills, all page sizes
  PM_IERAT_RELOAD_16M: Instruction ERAT fills for 16 MB pages
  PM_IERAT_RELOAD_4K: Instruction ERAT fills for 4 KB pages
  PM_IERAT_RELOAD_64K: Instruction ERAT fills for 64 KB pages
  PM_IFETCH_THROTTLE: Cycles with instruction fetch slowed on purpose
  PM_INST_CHIP_PUMP_CPRED: Fetch misses rightly broadcast on this chip only
  PM_INST_CMPL: Instructions completed
  PM_INST_DISP: Instructions dispatched, speculative ones too
  PM_INST_DISP_ALT: Instructions dispatched, speculative ones too (on PMC3)
  PM_INST_FROM_DL2L3_MOD: Fetches of a modified line cached in another node
  PM_INST_FROM_DL2L3_SHR: Fetches of a shared line cached in another node
  PM_INST_FROM_DL4: Fetches served by an L4 in another node
  PM_INST_FROM_DMEM: Fetches served by memory in another node
  PM_INST_FROM_L1: Fetches that hit the instruction cache
  PM_INST_FROM_L2: Fetches served by this core's L2
  PM_INST_FROM_L21_MOD: Fetches of a modified line in another L2 on the chip
  PM_INST_FROM_L21_SHR: Fetches of a shared line in another L2 on the chip
  PM_INST_FROM_L2MISS: Fetches that missed this core's L2
  PM_INST_FROM_L2_DISP_CONFLICT_LDHITST: Fetches that hit the L2 behind a store to the line
  PM_INST_FROM_L2_DISP_CONFLICT_OTHER: Fetches that hit the L2 after some other conflict
  PM_INST_FROM_L2_MEPF: Fetches that hit a prefetched line in the L2
  PM_INST_FROM_L2_NO_CONFLICT: Fetches that hit the L2 without delay
  PM_INST_FROM_L3: Fetches served by this core's L3
  PM_INST_FROM_L31_ECO_MOD: Fetches of a modified line in a sleeping core's L3
  PM_INST_FROM_L31_ECO_SHR: Fetches of a shared line in a sleeping core's L3
  PM_INST_FROM_L31_MOD: Fetches of a modified line in another L3 on the chip
  PM_INST_FROM_L31_SHR: Fetches of a shared line in another L3 on the chip
  PM_INST_FROM_L3MISS: Fetches that missed this core's L2 and L3
  PM_INST_FROM_L3MISS_MOD: Fetches filled from anywhere past the L3, by source
  PM_INST_FROM_L3_DISP_CONFLICT: Fetches that hit the L3 after a conflict
  PM_INST_FROM_L3_MEPF: Fetches that hit a prefetched line in the L3
  PM_INST_FROM_L3_NO_CONFLICT: Fetches that hit the L3 without delay
  PM_INST_FROM_LL4: Fetches served by this chip's L4
  PM_INST_FROM_LMEM: Fetches served by this chip's memory
  PM_INST_FROM_MEMORY: Fetches served by any memory or L4
  PM_INST_FROM_OFF_CHIP_CACHE: Fetches served by a cache of another chip
  PM_INST_FROM_ON_CHIP_CACHE: Fetches served by another core's cache on the chip
  PM_INST_FROM_RL2L3_MOD: Fetches served by a modified line in an L2 or L3 of another chip of this node
  PM_INST_FROM_RL2L3_SHR: Fetches served by a shared line in an L2 or L3 of another chip of this node
  PM_INST_FROM_RL4: Fetches served by the L4 of another chip of this node
  PM_INST_FROM_RMEM: Fetches served by the memory of another chip of this node
  PM_INST_GRP_PUMP_CPRED: Fetch misses rightly broadcast across the node
  PM_INST_GRP_PUMP_MPRED: Fetch misses at node scope after a wrong guess
  PM_INST_GRP_PUMP_MPRED_RTY: Fetch misses resent to the node after the chip failed
  PM_INST_IMC_MATCH_CMPL: Completed instructions that fit the opcode matcher
  PM_INST_IMC_MATCH_DISP: Dispatched instructions that fit the opcode matcher
  PM_INST_PUMP_CPRED: Fetch misses whose broadcast scope was guessed right
  PM_INST_PUMP_MPRED: Fetch misses whose broadcast scope was guessed wrong
  PM_INST_SYS_PUMP_CPRED: Fetch misses rightly broadcast system-wide
  PM_INST_SYS_PUMP_MPRED: Fetch misses at system scope after a wrong guess
  PM_INST_SYS_PUMP_MPRED_RTY: Fetch misses that had to be resent system-wide
  PM_IOPS_CMPL: Completed micro-operations
  PM_IOPS_DISP: Dispatched micro-operations
  PM_IPTEG_FROM_DL2L3_MOD: Code PTEs found modified in another node's cache
  PM_IPTEG_FROM_DL2L3_SHR: Code PTEs found shared in another node's cache
  PM_IPTEG_FROM_DL4: Code PTEs read from an L4 in another node
  PM_IPTEG_FROM_DMEM: Code PTEs read from memory in another node
  PM_IPTEG_FROM_L2: Code PTEs read from this core's L2
  PM_IPTEG_FROM_L21_MOD: Code PTEs found modified in another L2 on the chip
  PM_IPTEG_FROM_L21_SHR: Code PTEs found shared in another L2 on the chip
  PM_IPTEG_FROM_L2MISS: Code PTE reads that missed the L2
  PM_IPTEG_FROM_L2_MEPF: Code PTEs found in a prefetched L2 line
  PM_IPTEG_FROM_L2_NO_CONFLICT: Code PTE reads that hit the L2 without delay
  PM_IPTEG_FROM_L3: Code PTEs read from this core's L3
  PM_IPTEG_FROM_L31_ECO_MOD: Code PTEs found modified in a sleeping core's L3
  PM_IPTEG_FROM_L31_ECO_SHR: Code PTEs found shared in a sleeping core's L3
  PM_IPTEG_FROM_L31_MOD: Code PTEs found modified in another L3 on the chip
  PM_IPTEG_FROM_L31_SHR: Code PTEs found shared in another L3 on the chip
  PM_IPTEG_FROM_L3MISS: Code PTE reads that missed the L3
  PM_IPTEG_FROM_L3_DISP_CONFLICT: Code PTE reads that hit the L3 after a conflict
  PM_IPTEG_FROM_L3_MEPF: Code PTEs found in a prefetched L3 line
  PM_IPTEG_FROM_L3_NO_CONFLICT: Code PTE reads that hit the L3 without delay
  PM_IPTEG_FROM_LL4: Code PTEs read from this chip's L4
  PM_IPTEG_FROM_LMEM: Code PTEs read from this chip's memory
  PM_IPTEG_FROM_MEMORY: Code PTEs read from any memory or L4
  PM_IPTEG_FROM_OFF_CHIP_CACHE: Code PTEs read from a cache of another chip
  PM_IPTEG_FROM_ON_CHIP_CACHE: Code PTEs read from another core's cache on the chip
  PM_IPTEG_FROM_RL2L3_MOD: Code PTE reads served by a modified line in an L2 or L3 of another chip of this node
  PM_IPTEG_FROM_RL2L3_SHR: Code PTE reads served by a shared line in an L2 or L3 of another chip of this node
  PM_IPTEG_FROM_RL4: Code PTE reads served by the L4 of another chip of this node
  PM_IPTEG_FROM_RMEM: Code PTE reads served by the memory of another chip of this node
  PM_ISIDE_L2MEMACC: L2 code fills that came from memory
  PM_ISLB_MISS: Code addresses whose segment was not in the SLB
  PM_ISYNC: Completed isync barriers
  PM_ITLB_MISS: Instruction TLB fills
  PM_L1PF_L2MEMACC: L1 prefetches that the L2 filled from memory
  PM_L1_DCACHE_RELOAD_VALID: L1D fills that a load asked for
  PM_L1_DEMAND_WRITE: L1I sectors filled for a waiting fetch
  PM_L1_ICACHE_MISS: Fetches that missed the instruction cache
  PM_L1_ICACHE_RELOADED_ALL: L1I fills, on demand or by prefetch
  PM_L1_ICACHE_RELOADED_PREF: L1I fills made by prefetch
  PM_L2_CASTOUT_MOD: Modified lines evicted from the L2
  PM_L2_CASTOUT_SHR: Shared lines evicted from the L2
  PM_L2_CHIP_PUMP: L2 requests broadcast on this chip only
  PM_L2_DC_INV: L1D lines that the L2 told the core to drop
  PM_L2_GROUP_PUMP: L2 requests broadcast across the node
  PM_L2_IC_INV: L1I lines that the L2 told the core to drop
  PM_L2_INST: Code fetches and prefetches that the L2 took
  PM_L2_INST_MISS: Code fetches and prefetches that missed the L2
  PM_L2_LD: Data reads that the L2 took, hit or miss
  PM_L2_LD_DISP: Data and code reads that the L2 took
  PM_L2_LD_HIT: Data and code reads that hit the L2
  PM_L2_LD_MISS: Data reads that missed the L2
  PM_L2_RCLD_DISP: Tries to start a data or code read in the L2
  PM_L2_RCLD_DISP_FAIL_ADDR: Reads the L2 put off as the line was busy
  PM_L2_RCLD_DISP_FAIL_OTHER: Reads the L2 put off for lack of resources
  PM_L2_RCST_DISP: Tries to start a store in the L2
  PM_L2_RCST_DISP_FAIL_ADDR: Stores the L2 put off as the line was busy
  PM_L2_RCST_DISP_FAIL_OTHER: Stores the L2 put off for any other reason
  PM_L2_RC_ST_DONE: Stores to an L2 line that others may share
  PM_L2_RTY_ST: L2 stores that the fabric told to retry
  PM_L2_SN_M_RD_DONE: Snooped reads that found a modified L2 line
  PM_L2_SN_M_WR_DONE: Snooped writes that found a modified L2 line
  PM_L2_SN_SX_I_DONE: Shared L2 lines invalidated by a snoop
  PM_L2_ST: Stores that the L2 took, hit or miss
  PM_L2_ST_DISP: Stores that the L2 started work on
  PM_L2_ST_HIT: Stores that hit the L2
  PM_L2_ST_MISS: Stores that missed the L2
  PM_L2_SYS_PUMP: L2 requests broadcast system-wide
  PM_L3_CI_USAGE: Busy L3 cast-in and castout machines, in rotation
  PM_L3_CO0_BUSY: Busy time of the L3's first castout machine
  PM_L3_CO_L31: L3 evictions to another L3; may undercount
  PM_L3_CO_MEM: L3 evictions to memory; may undercount
  PM_L3_CO_MEPF: L3 evictions of lines still in the prefetched state
  PM_L3_HIT: Data, code and table reads that hit the L3
  PM_L3_LD_HIT: Loads that hit the L3, prefetches aside
  PM_L3_LD_MISS: Loads that missed the L3, prefetches aside
  PM_L3_LD_PREF: Read prefetches into the L3 that the core sent
  PM_L3_MISS: Data, code and table reads that missed the L3
  PM_L3_PF0_BUSY: Busy time of the L3's first prefetch machine
  PM_L3_PF_MISS_L3: L3 prefetches that had to get the line
  PM_L3_PF_OFF_CHIP_CACHE: L3 prefetches served by another chip's cache
  PM_L3_PF_OFF_CHIP_MEM: L3 prefetches served by another chip's memory
  PM_L3_PF_ON_CHIP_CACHE: L3 prefetches served by a cache on this chip
  PM_L3_PF_ON_CHIP_MEM: L3 prefetches served by this chip's memory
  PM_L3_PF_USAGE: Busy L3 prefetch machines, 32 polled in rotation
  PM_L3_RD0_BUSY: Busy time of the L3's first read machine
  PM_L3_RD_USAGE: Busy L3 read machines, 16 polled in rotation
  PM_L3_SN0_BUSY: Busy time of the L3's first snoop machine
  PM_L3_SW_PREF: Read prefetches into the L3 for a software stream
  PM_L3_WI_USAGE: Busy time of the L3's first write-inject machine
  PM_LARX_FIN: Load-and-reserve instructions executed
  PM_LD_CMPL: Completed loads
  PM_LD_L3MISS_PEND_CYC: Cycles with an L3 miss outstanding
  PM_LD_MISS_L1: L1D load misses per slice, less those already pending
  PM_LD_REF_L1: Loads that looked in the L1D, rejects aside
  PM_LD_REF_L1_LSU0: Loads that looked in the L1D, rejects aside, pipe 0
  PM_LD_REF_L1_LSU1: Loads that looked in the L1D, rejects aside, pipe 1
  PM_LINK_STACK_INVALID_PTR: Times the return predictor lost its stack pointer
  PM_LINK_STACK_WRONG_ADD_PRED: Return addresses predicted wrongly
  PM_LSU0_FLUSH_LRQ: Flushes for a load that ran out of order, pipe 0
  PM_LSU0_FLUSH_SRQ: Flushes for a load that clashed with the store queue, pipe 0
  PM_LSU0_FLUSH_ULD: Flushes for an unaligned load, pipe 0
  PM_LSU0_FLUSH_UST: Flushes for an unaligned store, pipe 0
  PM_LSU0_LMQ_LHR_MERGE: Load misses that joined one for the same line, pipe 0
  PM_LSU0_NCLD: Uncacheable loads executed, pipe 0
  PM_LSU0_SRQ_STFWD: Loads fed directly by an older store, pipe 0
  PM_LSU1_FLUSH_LRQ: Flushes for a load that ran out of order, pipe 1
  PM_LSU1_FLUSH_SRQ: Flushes for a load that clashed with the store queue, pipe 1
  PM_LSU1_FLUSH_ULD: Flushes for an unaligned load, pipe 1
  PM_LSU1_FLUSH_UST: Flushes for an unaligned store, pipe 1
  PM_LSU1_LMQ_LHR_MERGE: Load misses that joined one for the same line, pipe 1
  PM_LSU1_NCLD: Uncacheable loads executed, pipe 1
  PM_LSU1_SRQ_STFWD: Loads fed directly by an older store, pipe 1
  PM_LSU_DERAT_MISS: Data ERAT fills, all page sizes
  PM_LSU_FIN: Instructions that the load-store unit executed
  PM_LSU_FLUSH_UST: Flushes for an unaligned store
  PM_LSU_FX_FIN: Integer ops that the load-store unit executed
  PM_LSU_LDF: Scalar floating-point loads
  PM_LSU_LDX: Vector loads
  PM_LSU_LMQ_FULL_CYC: Cycles with no room for another load miss
  PM_LSU_LMQ_S0_ALLOC: Times that the first slot of the load miss queue was taken
  PM_LSU_LMQ_S0_VALID: Cycles with the first slot of the load miss queue in use
  PM_LSU_LMQ_SRQ_EMPTY_ALL_CYC: Cycles with no load miss or store queued for any thread
  PM_LSU_LMQ_SRQ_EMPTY_CYC: Cycles the core had no load miss or store queued
  PM_LSU_LRQ_S0_ALLOC: Times that the first slot of the load queue was taken
  PM_LSU_LRQ_S0_VALID: Cycles with the first slot of the load queue in use
  PM_LSU_NCLD: Uncacheable loads executed
  PM_LSU_NCST: Uncacheable stores sent out of the core
  PM_LSU_REJECT: Loads and stores sent back to retry
  PM_LSU_REJECT_ERAT_MISS: Accesses retried after an ERAT miss
  PM_LSU_REJECT_LHS: Loads retried behind a store to their address
  PM_LSU_REJECT_LMQ_FULL: Loads retried because the miss queue was full
  PM_LSU_SET_MPRED: Fills of a line that turned out to be in the L1D already
  PM_LSU_SRQ_EMPTY_CYC: Cycles with no store queued for any thread
  PM_LSU_SRQ_FULL_CYC: Cycles a full store queue held up dispatch
  PM_LSU_SRQ_S0_ALLOC: Times that the first slot of the store queue was taken
  PM_LSU_SRQ_S0_VALID: Cycles with the first slot of the store queue in use
  PM_LSU_SRQ_SYNC_CYC: Cycles with a barrier in the store queue
  PM_LSU_TWO_TABLEWALK_CYC: Cycles with two of this thread's page table walks waiting
  PM_LWSYNC: Lightweight memory barriers decoded
  PM_LWSYNC_HELD: Dispatch holds of a lightweight memory barrier
  PM_MATH_FLOP_CMPL: Completed floating-point arithmetic instructions
  PM_MEM_LOC_THRESH_IFU: Local memory load high enough to curb code speculation
  PM_MEM_LOC_THRESH_LSU_HIGH: Local memory load above the LSU's high mark
  PM_MEM_LOC_THRESH_LSU_MED: Local memory load high enough to curb data prefetch
  PM_MRK_BACK_BR_CMPL: Completed marked branches to a lower address
  PM_MRK_BRU_FIN: Marked branches executed
  PM_MRK_BR_CMPL: Completed marked branches
  PM_MRK_BR_MPRED_CMPL: Completed marked branches that were mispredicted
  PM_MRK_BR_TAKEN_CMPL: Completed marked branches that were taken
  PM_MRK_DATA_FROM_DL2L3_MOD: Marked loads of a modified line in another node
  PM_MRK_DATA_FROM_DL2L3_MOD_CYC: "Marked load latency: modified line in another node"
  PM_MRK_DATA_FROM_DL2L3_SHR: Marked loads of a shared line in another node
  PM_MRK_DATA_FROM_DL2L3_SHR_CYC: "Marked load latency: shared line in another node"
  PM_MRK_DATA_FROM_DL4: Marked loads served by an L4 in another node
  PM_MRK_DATA_FROM_DL4_CYC: "Marked load latency: an L4 in another node"
  PM_MRK_DATA_FROM_DMEM: Marked loads served by memory in another node
  PM_MRK_DATA_FROM_DMEM_CYC: "Marked load latency: memory in another node"
  PM_MRK_DATA_FROM_L2: Marked loads served by this core's L2
  PM_MRK_DATA_FROM_L21_MOD: Marked loads of a modified line in another on-chip L2
  PM_MRK_DATA_FROM_L21_MOD_CYC: "Marked load latency: modified in another on-chip L2"
  PM_MRK_DATA_FROM_L21_SHR: Marked loads of a shared line in another on-chip L2
  PM_MRK_DATA_FROM_L21_SHR_CYC: "Marked load latency: shared in another on-chip L2"
  PM_MRK_DATA_FROM_L2MISS: Marked loads that missed this core's L2
  PM_MRK_DATA_FROM_L2MISS_CYC: "Marked load latency: anywhere past the L2"
  PM_MRK_DATA_FROM_L2_CYC: "Marked load latency: this core's L2"
  PM_MRK_DATA_FROM_L2_DISP_CONFLICT_LDHITST: Marked loads that hit the L2 behind a store
  PM_MRK_DATA_FROM_L2_DISP_CONFLICT_LDHITST_CYC: "Marked load latency: L2 hit behind a store"
  PM_MRK_DATA_FROM_L2_DISP_CONFLICT_OTHER: Marked loads that hit the L2 after another conflict
  PM_MRK_DATA_FROM_L2_DISP_CONFLICT_OTHER_CYC: "Marked load latency: L2 hit after another conflict"
  PM_MRK_DATA_FROM_L2_MEPF: Marked loads that hit a prefetched line in the L2
  PM_MRK_DATA_FROM_L2_MEPF_CYC: "Marked load latency: prefetched line in the L2"
  PM_MRK_DATA_FROM_L2_NO_CONFLICT: Marked loads that hit the L2 without delay
  PM_MRK_DATA_FROM_L2_NO_CONFLICT_CYC: "Marked load latency: undelayed L2 hit"
  PM_MRK_DATA_FROM_L3: Marked loads served by this core's L3
  PM_MRK_DATA_FROM_L31_ECO_MOD: Marked loads of a modified line in a sleeping core's L3
  PM_MRK_DATA_FROM_L31_ECO_MOD_CYC: "Marked load latency: modified in a sleeping core's L3"
  PM_MRK_DATA_FROM_L31_ECO_SHR: Marked loads of a shared line in a sleeping core's L3
  PM_MRK_DATA_FROM_L31_ECO_SHR_CYC: "Marked load latency: shared in a sleeping core's L3"
  PM_MRK_DATA_FROM_L31_MOD: Marked loads of a modified line in another on-chip L3
  PM_MRK_DATA_FROM_L31_MOD_CYC: "Marked load latency: modified in another on-chip L3"
  PM_MRK_DATA_FROM_L31_SHR: Marked loads of a shared line in another on-chip L3
  PM_MRK_DATA_FROM_L31_SHR_CYC: "Marked load latency: shared in another on-chip L3"
  PM_MRK_DATA_FROM_L3MISS: Marked loads that missed this core's L2 and L3
  PM_MRK_DATA_FROM_L3MISS_CYC: "Marked load latency: anywhere past the L3"
  PM_MRK_DATA_FROM_L3_CYC: "Marked load latency: this core's L3"
  PM_MRK_DATA_FROM_L3_DISP_CONFLICT: Marked loads that hit the L3 after a conflict
  PM_MRK_DATA_FROM_L3_DISP_CONFLICT_CYC: "Marked load latency: L3 hit after a conflict"
  PM_MRK_DATA_FROM_L3_MEPF: Marked loads that hit a prefetched line in the L3
  PM_MRK_DATA_FROM_L3_MEPF_CYC: "Marked load latency: prefetched line in the L3"
  PM_MRK_DATA_FROM_L3_NO_CONFLICT: Marked loads that hit the L3 without delay
  PM_MRK_DATA_FROM_L3_NO_CONFLICT_CYC: "Marked load latency: undelayed L3 hit"
  PM_MRK_DATA_FROM_LL4: Marked loads served by this chip's L4
  PM_MRK_DATA_FROM_LL4_CYC: "Marked load latency: this chip's L4"
  PM_MRK_DATA_FROM_LMEM: Marked loads served by this chip's memory
  PM_MRK_DATA_FROM_LMEM_CYC: "Marked load latency: this chip's memory"
  PM_MRK_DATA_FROM_MEMORY: Marked loads served by any memory or L4
  PM_MRK_DATA_FROM_MEMORY_CYC: "Marked load latency: any memory or L4"
  PM_MRK_DATA_FROM_OFF_CHIP_CACHE: Marked loads served by a cache of another chip
  PM_MRK_DATA_FROM_OFF_CHIP_CACHE_CYC: "Marked load latency: a cache of another chip"
  PM_MRK_DATA_FROM_ON_CHIP_CACHE: Marked loads served by another core on the chip
  PM_MRK_DATA_FROM_ON_CHIP_CACHE_CYC: "Marked load latency: another core on the chip"
  PM_MRK_DATA_FROM_RL2L3_MOD: Marked loads served by a modified line in an L2 or L3 of another chip of this node
  PM_MRK_DATA_FROM_RL2L3_MOD_CYC: Cycles marked loads waited for a modified line in an L2 or L3 of another chip of this node
  PM_MRK_DATA_FROM_RL2L3_SHR: Marked loads served by a shared line in an L2 or L3 of another chip of this node
  PM_MRK_DATA_FROM_RL2L3_SHR_CYC: Cycles marked loads waited for a shared line in an L2 or L3 of another chip of this node
  PM_MRK_DATA_FROM_RL4: Marked loads served by the L4 of another chip of this node
  PM_MRK_DATA_FROM_RL4_CYC: Cycles marked loads waited for the L4 of another chip of this node
  PM_MRK_DATA_FROM_RMEM: Marked loads served by the memory of another chip of this node
  PM_MRK_DATA_FROM_RMEM_CYC: Cycles marked loads waited for the memory of another chip of this node
  PM_MRK_DCACHE_RELOAD_INTV: Marked loads that some other cache answered
  PM_MRK_DERAT_MISS: Marked accesses that missed the data ERAT
  PM_MRK_DERAT_MISS_16G: Marked data ERAT misses on 16 GB pages
  PM_MRK_DERAT_MISS_16M: Marked data ERAT misses on 16 MB pages
  PM_MRK_DERAT_MISS_1G: Marked data ERAT misses on 1 GB pages
  PM_MRK_DERAT_MISS_2M: Marked data ERAT misses on 2 MB pages
  PM_MRK_DERAT_MISS_4K: Marked data ERAT misses on 4 KB pages
  PM_MRK_DERAT_MISS_64K: Marked data ERAT misses on 64 KB pages
  PM_MRK_DFU_FIN: Marked decimal floating-point instructions executed
  PM_MRK_DPTEG_FROM_DL2L3_MOD: Marked data PTEs found modified in another node
  PM_MRK_DPTEG_FROM_DL2L3_SHR: Marked data PTEs found shared in another node
  PM_MRK_DPTEG_FROM_DL4: Marked data PTEs read from another node's L4
  PM_MRK_DPTEG_FROM_DMEM: Marked data PTEs read from another node's memory
  PM_MRK_DPTEG_FROM_L2: Marked data PTEs read from this core's L2
  PM_MRK_DPTEG_FROM_L21_MOD: Marked data PTEs modified in another on-chip L2
  PM_MRK_DPTEG_FROM_L21_SHR: Marked data PTEs shared in another on-chip L2
  PM_MRK_DPTEG_FROM_L2MISS: Marked data PTEs not found in the L2
  PM_MRK_DPTEG_FROM_L2_MEPF: Marked data PTEs found in a prefetched L2 line
  PM_MRK_DPTEG_FROM_L2_NO_CONFLICT: Marked data PTEs read from the L2 without delay
  PM_MRK_DPTEG_FROM_L3: Marked data PTEs read from this core's L3
  PM_MRK_DPTEG_FROM_L31_ECO_MOD: Marked data PTEs modified in a sleeping core's L3
  PM_MRK_DPTEG_FROM_L31_ECO_SHR: Marked data PTEs shared in a sleeping core's L3
  PM_MRK_DPTEG_FROM_L31_MOD: Marked data PTEs modified in another on-chip L3
  PM_MRK_DPTEG_FROM_L31_SHR: Marked data PTEs shared in another on-chip L3
  PM_MRK_DPTEG_FROM_L3MISS: Marked data PTEs not found in the L2 or L3
  PM_MRK_DPTEG_FROM_L3_DISP_CONFLICT: Marked data PTEs read from the L3 after a conflict
  PM_MRK_DPTEG_FROM_L3_MEPF: Marked data PTEs found in a prefetched L3 line
  PM_MRK_DPTEG_FROM_L3_NO_CONFLICT: Marked data PTEs read from the L3 without delay
  PM_MRK_DPTEG_FROM_LL4: Marked data PTEs read from this chip's L4
  PM_MRK_DPTEG_FROM_LMEM: Marked data PTEs read from this chip's memory
  PM_MRK_DPTEG_FROM_MEMORY: Marked data PTEs read from any memory or L4
  PM_MRK_DPTEG_FROM_OFF_CHIP_CACHE: Marked data PTEs read from another chip's cache
  PM_MRK_DPTEG_FROM_ON_CHIP_CACHE: Marked data PTEs read from another on-chip core
  PM_MRK_DPTEG_FROM_RL2L3_MOD: Marked data PTE reads served by a modified line in an L2 or L3 of another chip of this node
  PM_MRK_DPTEG_FROM_RL2L3_SHR: Marked data PTE reads served by a shared line in an L2 or L3 of another chip of this node
  PM_MRK_DPTEG_FROM_RL4: Marked data PTE reads served by the L4 of another chip of this node
  PM_MRK_DPTEG_FROM_RMEM: Marked data PTE reads served by the memory of another chip of this node
  PM_MRK_DTLB_MISS: Marked accesses that missed the TLB
  PM_MRK_DTLB_MISS_16G: Marked data TLB misses on 16 GB pages
  PM_MRK_DTLB_MISS_16M: Marked data TLB misses on 16 MB pages
  PM_MRK_DTLB_MISS_4K: Marked data TLB misses on 4 KB pages
  PM_MRK_DTLB_MISS_64K: Marked data TLB misses on 64 KB pages
  PM_MRK_FAB_RSP_BKILL: Marked stores that had to kill other copies of a line
  PM_MRK_FAB_RSP_BKILL_CYC: Cycles a marked store spent killing other copies
  PM_MRK_FAB_RSP_CLAIM_RTY: Retries of a marked store's claim to a line
  PM_MRK_FAB_RSP_DCLAIM: Marked stores that had to claim a shared line
  PM_MRK_FAB_RSP_DCLAIM_CYC: Cycles a marked store spent claiming a shared line
  PM_MRK_FAB_RSP_RD_RTY: Retries of a marked read on the fabric
  PM_MRK_FAB_RSP_RD_T_INTV: Marked reads answered by a shared dirty copy
  PM_MRK_FAB_RSP_RWITM_CYC: Cycles a marked store spent reading its line to own it
  PM_MRK_FAB_RSP_RWITM_RTY: Retries of a marked store's read for ownership
  PM_MRK_FIN_STALL_CYC: Cycles a marked instruction was oldest and had not finished
  PM_MRK_FXU_FIN: Marked integer instructions executed
  PM_MRK_GRP_CMPL: Completed groups with a marked instruction
  PM_MRK_GRP_IC_MISS: Marked groups that missed the instruction cache
  PM_MRK_INST: Instructions marked, at decode or on an event
  PM_MRK_INST_CMPL: Marked instructions that completed
  PM_MRK_INST_DECODED: Instructions picked at random in decode for marking
  PM_MRK_INST_DISP: Marked instructions that were dispatched
  PM_MRK_INST_FIN: Marked instructions that finished executing
  PM_MRK_INST_FROM_L3MISS: Marked instructions fetched from past the L3
  PM_MRK_INST_ISSUED: Issues of marked instructions
  PM_MRK_INST_TIMEO: Marked instructions given up as lost
  PM_MRK_L1_ICACHE_MISS: Marked instructions that missed the instruction cache
  PM_MRK_L1_RELOAD_VALID: L1D fills that a marked load asked for
  PM_MRK_L2_RC_DISP: Marked accesses that the L2 started work on
  PM_MRK_L2_RC_DONE: Marked accesses that the L2 saw through
  PM_MRK_LARX_FIN: Marked load-and-reserve instructions executed
  PM_MRK_LD_MISS_EXPOSED_CYC: Cycles a marked load miss held up completion
  PM_MRK_LD_MISS_L1: Marked loads that missed the L1D
  PM_MRK_LD_MISS_L1_CYC: Cycles marked loads waited after missing the L1D
  PM_MRK_LSU_DERAT_MISS: Data ERAT fills for marked accesses
  PM_MRK_LSU_FIN: Marked instructions that the load-store unit executed
  PM_MRK_LSU_FLUSH: Flushes of a marked load or store, whatever the cause
  PM_MRK_LSU_FLUSH_LRQ: Flushes of a marked load that ran out of order
  PM_MRK_LSU_FLUSH_SRQ: Flushes of a marked load that clashed with the store queue
  PM_MRK_LSU_FLUSH_ULD: Flushes of a marked load for being unaligned
  PM_MRK_LSU_FLUSH_UST: Flushes of a marked store for being unaligned
  PM_MRK_LSU_REJECT: Marked loads and stores sent back to retry
  PM_MRK_LSU_REJECT_ERAT_MISS: Marked accesses retried after an ERAT miss
  PM_MRK_NTF_FIN: Marked instructions that were the oldest in flight when they finished
  PM_MRK_RUN_CYC: Non-idle cycles with a marked instruction in flight
  PM_MRK_STALL_CMPLU_CYC: Cycles the marked instruction was oldest and stalled
  PM_MRK_STCX_FAIL: Marked conditional stores that failed
  PM_MRK_STCX_FIN: Marked conditional stores executed
  PM_MRK_ST_CMPL: Marked stores that completed and left the core
  PM_MRK_ST_CMPL_INT: Marked stores whose line came from another cache
  PM_MRK_ST_DONE_L2: Marked stores that the L2 saw through
  PM_MRK_ST_DRAIN_TO_L2DISP_CYC: Cycles a marked store took to reach the L2
  PM_MRK_ST_FWD: Marked loads fed directly by an older store
  PM_MRK_ST_L2DISP_TO_CMPL_CYC: Cycles the L2 worked on a marked store
  PM_MRK_ST_NEST: Marked stores handed to the L2
  PM_MRK_VSU_FIN: Marked vector-scalar instructions executed
  PM_MULT_MRK: Times several instructions were marked at once
  PM_NEST_REF_CLK: Fabric clock, at a quarter of its rate
  PM_NON_FMA_FLOP_CMPL: Completed floating-point ops other than multiply-add
  PM_NON_MATH_FLOP_CMPL: Completed floating-point ops that do no arithmetic
  PM_NTC_ALL_FIN: Cycles the oldest work was done but not yet completed
  PM_NTC_FIN: Cycles in which the oldest instruction finished
  PM_PMC1_OVERFLOW: Overflows of PMC1, to extend its width
  PM_PMC1_REWIND: Speculative counts that PMC1 took back
  PM_PMC1_SAVED: Speculative counts that PMC1 kept
  PM_PMC2_OVERFLOW: Overflows of PMC2, to extend its width
  PM_PMC2_REWIND: Speculative counts that PMC2 took back
  PM_PMC2_SAVED: Speculative counts that PMC2 kept
  PM_PMC3_OVERFLOW: Overflows of PMC3, to extend its width
  PM_PMC3_REWIND: Speculative counts that PMC3 took back
  PM_PMC3_SAVED: Speculative counts that PMC3 kept
  PM_PMC4_OVERFLOW: Overflows of PMC4, to extend its width
  PM_PMC4_REWIND: Speculative counts that PMC4 took back
  PM_PMC4_SAVED: Speculative counts that PMC4 kept
  PM_PMC5_OVERFLOW: Overflows of PMC5, to extend its width
  PM_PMC6_OVERFLOW: Overflows of PMC6, to extend its width
  PM_PROBE_NOP_DISP: Probe no-ops that were dispatched
  PM_PTE_PREFETCH: Page table entries fetched ahead of need
  PM_PUMP_CPRED: Misses whose broadcast scope was guessed right
  PM_PUMP_MPRED: Misses whose broadcast scope was guessed wrong
  PM_RC0_BUSY: Busy time of the L2's first read-claim machine
  PM_RC_USAGE: Busy L2 read-claim machines, polled in rotation
  PM_RUN_CYC: Cycles this thread was not idle
  PM_RUN_CYC_SMT2_MODE: Non-idle cycles with the core in two-thread mode
  PM_RUN_CYC_SMT4_MODE: Non-idle cycles with the core in four-thread mode
  PM_RUN_CYC_ST_MODE: Non-idle cycles with the core in one-thread mode
  PM_RUN_INST_CMPL: Instructions completed outside the idle loop
  PM_RUN_PURR: This thread's share of the core's time, when not idle
  PM_RUN_SPURR: Non-idle share of the core's time, scaled by frequency
  PM_SCALAR_FLOP_CMPL: Completed scalar floating-point instructions
  PM_SHL_CREATED: Loads noted as having overtaken a store
  PM_SHL_ST_DISABLE: Hits on a switched-off entry of the table of loads that overtook a store
  PM_SN0_BUSY: Busy time of the L2's first snoop machine
  PM_SNOOP_TLBIE: TLB invalidations received from the fabric
  PM_SN_USAGE: Busy L2 snoop machines, polled in rotation
  PM_SP_FLOP_CMPL: Completed single-precision instructions
  PM_STCX_FAIL: Conditional stores that failed
  PM_STCX_FIN: Conditional stores executed, speculative ones too
  PM_STCX_SUCCESS_CMPL: Completed conditional stores that succeeded
  PM_ST_CMPL: Stores that left the core for the L2
  PM_ST_FIN: Stores executed, speculative ones too
  PM_ST_FWD: Loads fed directly by an older store
  PM_ST_MISS_L1: Stores whose line was not in the L1D
  PM_SUSPENDED: "Nothing: the counter stands still"
  PM_SYNC_MRK_BR_LINK: Marked calls, with a synchronous interrupt
  PM_SYNC_MRK_BR_MPRED: Marked mispredicts, with a synchronous interrupt
  PM_SYNC_MRK_FX_DIVIDE: Marked integer divides, with a synchronous interrupt
  PM_SYNC_MRK_L2HIT: Marked L2 hits, with a synchronous interrupt
  PM_SYNC_MRK_L2MISS: Marked L2 misses, with a synchronous interrupt
  PM_SYNC_MRK_L3MISS: Marked L3 misses, with a synchronous interrupt
  PM_SYNC_MRK_PROBE_NOP: Marked probe no-ops, with a synchronous interrupt
  PM_SYS_PUMP_CPRED: Misses rightly broadcast system-wide
  PM_SYS_PUMP_MPRED: Misses at system scope after a wrong guess
  PM_SYS_PUMP_MPRED_RTY: Misses that had to be resent system-wide
  PM_TABLEWALK_CYC: Cycles walking page tables, for code or data
  PM_TABLEWALK_CYC_PREF: Cycles walking page tables ahead of need
  PM_TB_BIT_TRANS: Flips of the chosen time base bit
  PM_TEND_PEND_CYC: Cycles spent waiting for a transaction to commit
  PM_THRD_ALL_RUN_CYC: Cycles with no thread of the core idle
  PM_THRD_CONC_RUN_INST: Instructions executed while no thread was idle
  PM_THRD_GRP_CMPL_BOTH_CYC: Cycles in which two groups completed, of any threads
  PM_THRD_PRIO_0_1_CYC: Cycles at the lowest thread priorities, 0 and 1
  PM_THRD_PRIO_2_3_CYC: Cycles at the low thread priorities, 2 and 3
  PM_THRD_PRIO_4_5_CYC: Cycles at the middle thread priorities, 4 and 5
  PM_THRD_PRIO_6_7_CYC: Cycles at the highest thread priorities, 6 and 7
  PM_THRESH_EXC_1024: Marked instructions with a threshold count over 1024
  PM_THRESH_EXC_128: Marked instructions with a threshold count over 128
  PM_THRESH_EXC_2048: Marked instructions with a threshold count over 2048
  PM_THRESH_EXC_256: Marked instructions with a threshold count over 256
  PM_THRESH_EXC_32: Marked instructions with a threshold count over 32
  PM_THRESH_EXC_4096: Marked instructions with a threshold count over 4096
  PM_THRESH_EXC_512: Marked instructions with a threshold count over 512
  PM_THRESH_EXC_64: Marked instructions with a threshold count over 64
  PM_THRESH_MET: Marked instructions that passed thresh_cmp
  PM_THRESH_NOT_MET: Marked instructions that stayed below thresh_cmp
  PM_TLBIE_FIN: TLB invalidation instructions executed
  PM_TLB_MISS: Code and data translations not found in the TLB
  PM_TM_FAIL_CONF_NON_TM: Aborts caused by another processor's ordinary access
  PM_TM_FAIL_FOOTPRINT_OVERFLOW: Aborts for touching too much memory
  PM_TM_FAIL_NON_TX_CONFLICT: Clashes with ordinary accesses, as seen by the LSU
  PM_TM_FAIL_SELF: Aborts caused by the thread itself while suspended
  PM_TM_FAIL_TLBIE: Aborts caused by a TLB invalidation
  PM_TM_FAIL_TX_CONFLICT: Clashes between transactions, as seen by the LSU
  PM_TM_TRANS_RUN_CYC: Non-idle cycles inside transactions
  PM_TM_TRANS_RUN_INST: Non-idle instructions completed inside transactions
  PM_TM_TRESUME: Transactions resumed
  PM_TM_TSUSPEND: Transactions suspended
  PM_TM_TX_PASS_RUN_CYC: Cycles inside transactions that went on to commit
  PM_TM_TX_PASS_RUN_INST: Non-idle instructions inside transactions that went on to commit
  PM_VECTOR_FLOP_CMPL: Completed vector floating-point instructions
  PM_VECTOR_LD_CMPL: Completed vector loads
  PM_VECTOR_ST_CMPL: Completed vector stores
  PM_VSU0_16FLOP: Single-precision vector divides and roots (16 flops each) in vector-scalar pipe 0
  PM_VSU0_1FLOP: Instructions of one flop, such as a scalar add, in vector-scalar pipe 0
  PM_VSU0_2FLOP: Instructions of two flops, such as a scalar multiply-add, in vector-scalar pipe 0
  PM_VSU0_4FLOP: Instructions of four flops, such as a scalar divide, in vector-scalar pipe 0
  PM_VSU0_8FLOP: Instructions of eight flops, such as a single-precision vector multiply-add, in vector-scalar pipe 0
  PM_VSU0_COMPLEX_ISSUED: Complex vector integer instructions issued to vector-scalar pipe 0
  PM_VSU0_FIN: Instructions executed in vector-scalar pipe 0
  PM_VSU0_FMA: Scalar multiply-adds in vector-scalar pipe 0
  PM_VSU0_FPSCR: Reads and writes of the floating-point status register in vector-scalar pipe 0
  PM_VSU0_FSQRT_FDIV: Scalar divides and roots in vector-scalar pipe 0
  PM_VSU0_SIMPLE_ISSUED: Simple vector integer instructions issued to vector-scalar pipe 0
  PM_VSU0_SINGLE: Single-precision instructions in vector-scalar pipe 0
  PM_VSU0_STF: Scalar floating-point stores in vector-scalar pipe 0
  PM_VSU0_VECTOR_SP_ISSUED: Single-precision vector instructions issued to vector-scalar pipe 0
  PM_VSU1_1FLOP: Instructions of one flop, such as a scalar add, in vector-scalar pipe 1
  PM_VSU1_2FLOP: Instructions of two flops, such as a scalar multiply-add, in vector-scalar pipe 1
  PM_VSU1_4FLOP: Instructions of four flops, such as a scalar divide, in vector-scalar pipe 1
  PM_VSU1_8FLOP: Instructions of eight flops, such as a single-precision vector multiply-add, in vector-scalar pipe 1
  PM_VSU1_DD_ISSUED: 64-bit decimal instructions issued to vector-scalar pipe 1
  PM_VSU1_DQ_ISSUED: 128-bit decimal instructions issued to vector-scalar pipe 1
  PM_VSU1_FIN: Instructions executed in vector-scalar pipe 1
  PM_VSU1_FMA: Scalar multiply-adds in vector-scalar pipe 1
  PM_VSU1_FSQRT_FDIV: Scalar divides and roots in vector-scalar pipe 1
  PM_VSU1_PERMUTE_ISSUED: Vector permutes issued to vector-scalar pipe 1
  PM_VSU1_SINGLE: Single-precision instructions in vector-scalar pipe 1
  PM_VSU1_SQ: Vector stores in vector-scalar pipe 1
  PM_VSU1_STF: Scalar floating-point stores in vector-scalar pipe 1
  PM_VSU_FIN: Instructions that the vector-scalar unit executed
  PM_VSU_FSQRT_FDIV: Scalar floating-point divides and square roots
  PM_VSU_NON_FLOP_CMPL: Completed vector-scalar instructions that do no flop
