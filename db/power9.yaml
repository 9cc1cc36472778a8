format: 1
pmu: power9
title: IBM POWER9
license: MIT
detect:
  - {pvr: 0x004e}
include: common/power9.yaml

# A nearby chip is another chip of the same node.
events:
  PM_1FLOP_CMPL: {config: 0x45050, doc: Completed instructions that do one flop}
  PM_1PLUS_PPC_CMPL: {config: 0x100f2, doc: Cycles that completed any instruction}
  PM_1PLUS_PPC_DISP: {config: 0x400f2, doc: Cycles that dispatched any instruction}
  PM_2FLOP_CMPL: {config: 0x4d052, doc: Completed instructions that do two flops}
  PM_4FLOP_CMPL: {config: 0x45052, doc: Completed instructions that do four flops}
  PM_8FLOP_CMPL: {config: 0x4d054, doc: Completed instructions that do eight flops}
  PM_ANY_THRD_RUN_CYC: {config: 0x100fa, doc: Cycles with some thread of the core not idle}
  PM_BACK_BR_CMPL: {config: 0x2505e, doc: Completed branches to a lower address}
  PM_BANK_CONFLICT: {config: 0x4880, doc: Instruction cache reads lost to a bank conflict}
  PM_BFU_BUSY: {config: 0x3005c, doc: Cycles with all four binary floating-point pipes busy}
  PM_BRU_FIN: {config: 0x10068, doc: "Branches executed, speculative ones too"}
  PM_BR_2PATH: {config: 0x20036, doc: Branches that often go either way}
  PM_BR_CMPL: {config: 0x4d05e, doc: Completed branches of every kind}
  PM_BR_CORECT_PRED_TAKEN_CMPL: {config: 0x489c, doc: Completed branches rightly predicted as taken}
  PM_BR_MPRED_CCACHE: {config: 0x40ac, doc: Branches given a wrong target by the count cache}
  PM_BR_MPRED_CMPL: {config: 0x400f6, doc: Completed branches that were mispredicted}
  PM_BR_MPRED_LSTACK: {config: 0x48ac, doc: Returns given a wrong target by the link stack}
  PM_BR_MPRED_PCACHE: {config: 0x48b0, doc: Branches given a wrong target by the pattern cache}
  PM_BR_MPRED_TAKEN_CR: {config: 0x40b8, doc: Taken branches that the history table called not taken}
  PM_BR_MPRED_TAKEN_TA: {config: 0x48b8, doc: Taken indirect branches with a mispredicted target}
  PM_BR_PRED: {config: 0x409c, doc: Executed branches with a predicted direction or target}
  PM_BR_PRED_CCACHE: {config: 0x40a4, doc: Branches whose target came from the count cache}
  PM_BR_PRED_LSTACK: {config: 0x40a8, doc: Returns whose target came from the link stack}
  PM_BR_PRED_PCACHE: {config: 0x48a0, doc: Branches whose target came from the pattern cache}
  PM_BR_PRED_TA: {config: 0x40b4, doc: Indirect branches with a target from any predictor}
  PM_BR_PRED_TAKEN_CR: {config: 0x40b0, doc: Branches whose direction the history table predicted}
  PM_BR_TAKEN_CMPL: {config: 0x200fa, doc: Completed branches that were taken}
  PM_BR_UNCOND: {config: 0x40a0, doc: Completed branches that needed no prediction}
  PM_BTAC_BAD_RESULT: {config: 0x50b0, doc: Fetch redirects after a wrong target cache guess}
  PM_BTAC_GOOD_RESULT: {config: 0x58b0, doc: Taken branches that the target cache got right}
  PM_CHIP_PUMP_CPRED: {config: 0x10050, doc: Misses rightly broadcast on this chip only}
  PM_CLB_HELD: {config: 0x208c, doc: Cycles the buffer before dispatch was held}
  PM_CMPLU_STALL: {config: 0x1e054, doc: Cycles with work in flight and none completing}
  PM_CMPLU_STALL_ANY_SYNC: {config: 0x1e05a, doc: "Stall cycles on an isync, lwsync or hwsync"}
  PM_CMPLU_STALL_BRU: {config: 0x4d018, doc: Stall cycles on a branch being executed}
  PM_CMPLU_STALL_CRYPTO: {config: 0x4c01e, doc: Stall cycles on the cryptography pipe}
  PM_CMPLU_STALL_DCACHE_MISS: {config: 0x2c012, doc: Stall cycles on a load that missed the L1}
  PM_CMPLU_STALL_DFLONG: {config: 0x1005a, doc: Stall cycles on a slow decimal or quad-precision op}
  PM_CMPLU_STALL_DFU: {config: 0x2d012, doc: Stall cycles on any decimal or quad-precision op}
  PM_CMPLU_STALL_DMISS_L21_L31: {config: 0x2c018, doc: Stall cycles on a load from another core's cache}
  PM_CMPLU_STALL_DMISS_L2L3: {config: 0x1003c, doc: Stall cycles on a load from this core's L2 or L3}
  PM_CMPLU_STALL_DMISS_L2L3_CONFLICT: {config: 0x4c016, doc: Stall cycles on an L2 or L3 hit delayed by a conflict}
  PM_CMPLU_STALL_DMISS_L3MISS: {config: 0x4c01a, doc: Stall cycles on a load that missed the L3}
  PM_CMPLU_STALL_DMISS_LMEM: {config: 0x30038, doc: Stall cycles on a load from this chip's memory}
  PM_CMPLU_STALL_DMISS_REMOTE: {config: 0x2c01c, doc: Stall cycles on a load served by another chip}
  PM_CMPLU_STALL_DP: {config: 0x1005c, doc: Stall cycles on a scalar floating-point op}
  PM_CMPLU_STALL_DPLONG: {config: 0x3405c, doc: Stall cycles on a slow scalar floating-point op}
  PM_CMPLU_STALL_EIEIO: {config: 0x4d01a, doc: Stall cycles until the L2 answers an eieio}
  PM_CMPLU_STALL_EMQ_FULL: {config: 0x30004, doc: Stall cycles on a full ERAT miss queue}
  PM_CMPLU_STALL_ERAT_MISS: {config: 0x4c012, doc: Stall cycles on translating a data address}
  PM_CMPLU_STALL_EXCEPTION: {config: 0x3003a, doc: Stall cycles while an exception is taken}
  PM_CMPLU_STALL_EXEC_UNIT: {config: 0x2d018, doc: Stall cycles on an arithmetic or condition unit}
  PM_CMPLU_STALL_FLUSH_ANY_THREAD: {config: 0x1e056, doc: Stall cycles while any thread of the core flushes}
  PM_CMPLU_STALL_FXLONG: {config: 0x4d016, doc: "Stall cycles on a slow scalar integer op, like divide"}
  PM_CMPLU_STALL_FXU: {config: 0x2d016, doc: Stall cycles on a scalar integer or condition op}
  PM_CMPLU_STALL_LARX: {config: 0x1002a, doc: Stall cycles on a load-and-reserve}
  PM_CMPLU_STALL_LHS: {config: 0x2c01a, doc: Stall cycles on a load awaiting an older store's data}
  PM_CMPLU_STALL_LMQ_FULL: {config: 0x4c014, doc: Stall cycles on a full load miss queue}
  PM_CMPLU_STALL_LOAD_FINISH: {config: 0x4d014, doc: Stall cycles on a load's normal pipeline latency}
  PM_CMPLU_STALL_LRQ_FULL: {config: 0x2d014, doc: Stall cycles on a full load reorder queue}
  PM_CMPLU_STALL_LRQ_OTHER: {config: 0x10004, doc: Stall cycles on bank clashes and other load retries}
  PM_CMPLU_STALL_LSAQ_ARB: {config: 0x4e016, doc: Stall cycles while older accesses take the LSU pipe}
  PM_CMPLU_STALL_LSU: {config: 0x2c010, doc: "Stall cycles on the load-store unit, for any reason"}
  PM_CMPLU_STALL_LSU_FIN: {config: 0x1003a, doc: Stall cycles on an LSU op that is no load or store}
  PM_CMPLU_STALL_LSU_FLUSH_NEXT: {config: 0x2e01a, doc: Stall cycles while the LSU has the next op flushed}
  PM_CMPLU_STALL_LSU_MFSPR: {config: 0x34056, doc: Stall cycles on reading a special register of the LSU}
  PM_CMPLU_STALL_MTFPSCR: {config: 0x4e012, doc: Stall cycles on a write to the FPSCR}
  PM_CMPLU_STALL_NESTED_TBEGIN: {config: 0x1e05c, doc: Stall cycles on entering a nested transaction}
  PM_CMPLU_STALL_NESTED_TEND: {config: 0x3003c, doc: Stall cycles on leaving a nested transaction}
  PM_CMPLU_STALL_NTC_DISP_FIN: {config: 0x4e018, doc: Stall cycles on an op that needs no execution unit}
  PM_CMPLU_STALL_NTC_FLUSH: {config: 0x2e01e, doc: Stall cycles on a flush of the oldest instruction}
  PM_CMPLU_STALL_OTHER_CMPL: {config: 0x30006, doc: Instructions other threads completed during a stall}
  PM_CMPLU_STALL_PASTE: {config: 0x2c016, doc: Stall cycles until the L2 answers a paste}
  PM_CMPLU_STALL_PM: {config: 0x3000a, doc: Stall cycles on a permute or BCD op}
  PM_CMPLU_STALL_SLB: {config: 0x1e052, doc: Stall cycles until the L2 answers an SLB op}
  PM_CMPLU_STALL_SPEC_FINISH: {config: 0x30028, doc: Stall cycles until a load's ECC or a stcx is confirmed}
  PM_CMPLU_STALL_SRQ_FULL: {config: 0x30016, doc: Stall cycles on a full store queue}
  PM_CMPLU_STALL_STCX: {config: 0x2d01c, doc: Stall cycles until the L2 answers a stcx}
  PM_CMPLU_STALL_STORE_DATA: {config: 0x30026, doc: Stall cycles on a store whose value is not ready}
  PM_CMPLU_STALL_STORE_FINISH: {config: 0x2c014, doc: Stall cycles on a store's normal pipeline latency}
  PM_CMPLU_STALL_STORE_FIN_ARB: {config: 0x30014, doc: Stall cycles on a store queuing for the finish pipe}
  PM_CMPLU_STALL_STORE_PIPE_ARB: {config: 0x4c010, doc: Stall cycles on a rejected store waiting to retry}
  PM_CMPLU_STALL_ST_FWD: {config: 0x4c01c, doc: Stall cycles on forwarding a store to a load}
  PM_CMPLU_STALL_SYNC_PMU_INT: {config: 0x2c01e, doc: Stall cycles before a synchronous PMU interrupt}
  PM_CMPLU_STALL_TEND: {config: 0x1e050, doc: Stall cycles until the L2 commits a transaction}
  PM_CMPLU_STALL_THRD: {config: 0x1001c, doc: Stall cycles with this thread barred from completing}
  PM_CMPLU_STALL_TLBIE: {config: 0x2e01c, doc: Stall cycles until the L2 answers a tlbie}
  PM_CMPLU_STALL_VDP: {config: 0x4405c, doc: Stall cycles on a vector floating-point op}
  PM_CMPLU_STALL_VDPLONG: {config: 0x3c05a, doc: Stall cycles on a slow vector floating-point op}
  PM_CMPLU_STALL_VFXLONG: {config: 0x2e018, doc: Stall cycles on a slow vector integer op}
  PM_CMPLU_STALL_VFXU: {config: 0x3c05c, doc: Stall cycles on a vector integer op}
  PM_CO0_BUSY: {config: 0x3608c, doc: Busy time of the L2's first castout machine}
  PM_CO_DISP_FAIL: {config: 0x16886, doc: L2 castouts that found no free machine}
  PM_CO_TM_SC_FOOTPRINT: {config: 0x26086, doc: Lines backed up in the L3 for a transaction}
  PM_CO_USAGE: {config: 0x2688c, doc: "Busy L2 castout machines, polled in rotation"}
  PM_CYC: {config: 0x1e, doc: "Core clock cycles, idle ones too"}
  PM_DARQ0_0_3_ENTRIES: {config: 0x4d04a, doc: Cycles with address queue 0 holding 3 or fewer of 12}
  PM_DARQ0_10_12_ENTRIES: {config: 0x1d058, doc: Cycles with address queue 0 holding 10 or more of 12}
  PM_DARQ0_4_6_ENTRIES: {config: 0x3504e, doc: Cycles with address queue 0 holding 4 to 6 of 12}
  PM_DARQ0_7_9_ENTRIES: {config: 0x2e050, doc: Cycles with address queue 0 holding 7 to 9 of 12}
  PM_DARQ1_0_3_ENTRIES: {config: 0x4c122, doc: Cycles with address queue 1 holding 3 or fewer of 12}
  PM_DARQ1_10_12_ENTRIES: {config: 0x20058, doc: Cycles with address queue 1 holding 10 or more of 12}
  PM_DARQ1_4_6_ENTRIES: {config: 0x3e050, doc: Cycles with address queue 1 holding 4 to 6 of 12}
  PM_DARQ1_7_9_ENTRIES: {config: 0x2005a, doc: Cycles with address queue 1 holding 7 to 9 of 12}
  PM_DARQ_STORE_REJECT: {config: 0x4405e, doc: Stores that the LSU sent back to the address queue}
  PM_DARQ_STORE_XMIT: {config: 0x30064, doc: Stores offered to the LSU by the whole core}
  PM_DATA_CHIP_PUMP_CPRED: {config: 0x1c050, doc: Load misses rightly broadcast on this chip only}
  PM_DATA_FROM_DL2L3_MOD: {config: 0x4c048, doc: Loads of a modified line cached in another node}
  PM_DATA_FROM_DL2L3_SHR: {config: 0x3c048, doc: Loads of a shared line cached in another node}
  PM_DATA_FROM_DL4: {config: 0x3c04c, doc: Loads served by an L4 in another node}
  PM_DATA_FROM_DMEM: {config: 0x4c04c, doc: Loads served by memory in another node}
  PM_DATA_FROM_L2: {config: 0x1c042, doc: Loads served by this core's L2}
  PM_DATA_FROM_L21_MOD: {config: 0x4c046, doc: Loads of a modified line in another L2 on the chip}
  PM_DATA_FROM_L21_SHR: {config: 0x3c046, doc: Loads of a shared line in another L2 on the chip}
  PM_DATA_FROM_L2MISS: {config: 0x200fe, doc: Loads that missed this core's L2}
  PM_DATA_FROM_L2MISS_MOD: {config: 0x1c04e, doc: "Loads filled from anywhere past the L2, by source"}
  PM_DATA_FROM_L2_DISP_CONFLICT_LDHITST: {config: 0x3c040, doc: Loads that hit the L2 behind a store to the line}
  PM_DATA_FROM_L2_DISP_CONFLICT_OTHER: {config: 0x4c040, doc: Loads that hit the L2 after some other conflict}
  PM_DATA_FROM_L2_MEPF: {config: 0x2c040, doc: Loads that hit a prefetched line in the L2}
  PM_DATA_FROM_L2_NO_CONFLICT: {config: 0x1c040, doc: Loads that hit the L2 without delay}
  PM_DATA_FROM_L3: {config: 0x4c042, doc: Loads served by this core's L3}
  PM_DATA_FROM_L31_ECO_MOD: {config: 0x4c044, doc: Loads of a modified line in a sleeping core's L3}
  PM_DATA_FROM_L31_ECO_SHR: {config: 0x3c044, doc: Loads of a shared line in a sleeping core's L3}
  PM_DATA_FROM_L31_MOD: {config: 0x2c044, doc: Loads of a modified line in another L3 on the chip}
  PM_DATA_FROM_L31_SHR: {config: 0x1c046, doc: Loads of a shared line in another L3 on the chip}
  PM_DATA_FROM_L3MISS: {config: 0x300fe, doc: Loads that missed this core's L2 and L3}
  PM_DATA_FROM_L3MISS_MOD: {config: 0x4c04e, doc: "Loads filled from anywhere past the L3, by source"}
  PM_DATA_FROM_L3_DISP_CONFLICT: {config: 0x3c042, doc: Loads that hit the L3 after a conflict}
  PM_DATA_FROM_L3_MEPF: {config: 0x2c042, doc: Loads that hit a prefetched line in the L3}
  PM_DATA_FROM_L3_NO_CONFLICT: {config: 0x1c044, doc: Loads that hit the L3 without delay}
  PM_DATA_FROM_LL4: {config: 0x1c04c, doc: Loads served by this chip's L4}
  PM_DATA_FROM_LMEM: {config: 0x2c048, doc: Loads served by this chip's memory}
  PM_DATA_FROM_MEMORY: {config: 0x400fe, doc: Loads served by any memory or L4}
  PM_DATA_FROM_OFF_CHIP_CACHE: {config: 0x4c04a, doc: Loads served by a cache of another chip}
  PM_DATA_FROM_ON_CHIP_CACHE: {config: 0x1c048, doc: Loads served by another core's cache on the chip}
  PM_DATA_FROM_RL2L3_MOD: {config: 0x2c046, doc: Loads of a modified line cached on a nearby chip}
  PM_DATA_FROM_RL2L3_SHR: {config: 0x1c04a, doc: Loads of a shared line cached on a nearby chip}
  PM_DATA_FROM_RL4: {config: 0x2c04a, doc: Loads served by a nearby chip's L4}
  PM_DATA_FROM_RMEM: {config: 0x3c04a, doc: Loads served by a nearby chip's memory}
  PM_DATA_GRP_PUMP_CPRED: {config: 0x2c050, doc: Load misses rightly broadcast across the node}
  PM_DATA_GRP_PUMP_MPRED: {config: 0x2c052, doc: Load misses at node scope after a wrong guess}
  PM_DATA_GRP_PUMP_MPRED_RTY: {config: 0x1c052, doc: Load misses resent to the node after the chip failed}
  PM_DATA_PUMP_CPRED: {config: 0x1c054, doc: Load misses whose broadcast scope was guessed right}
  PM_DATA_PUMP_MPRED: {config: 0x4c052, doc: Load misses whose broadcast scope was guessed wrong}
  PM_DATA_STORE: {config: 0xf0a0, doc: Store queue entries that carried data to the L2}
  PM_DATA_SYS_PUMP_CPRED: {config: 0x3c050, doc: Load misses rightly broadcast system-wide}
  PM_DATA_SYS_PUMP_MPRED: {config: 0x3c052, doc: Load misses at system scope after a wrong guess}
  PM_DATA_SYS_PUMP_MPRED_RTY: {config: 0x4c050, doc: Load misses that had to be resent system-wide}
  PM_DATA_TABLEWALK_CYC: {config: 0x3001a, doc: Cycles walking page tables for data or its prefetch}
  PM_DC_DEALLOC_NO_CONF: {config: 0xf8ac, doc: Prefetch streams dropped before any load used them}
  PM_DC_PREF_CONF: {config: 0xf0a8, doc: Loads that confirmed a prefetch stream}
  PM_DC_PREF_CONS_ALLOC: {config: 0xf0b4, doc: Prefetch streams started in the cautious phase}
  PM_DC_PREF_FUZZY_CONF: {config: 0xf8a8, doc: Loads that confirmed a prefetch stream out of order}
  PM_DC_PREF_HW_ALLOC: {config: 0xf0a4, doc: Prefetch streams that the hardware started}
  PM_DC_PREF_STRIDED_CONF: {config: 0xf0ac, doc: Loads that confirmed a prefetch stream with a stride}
  PM_DC_PREF_SW_ALLOC: {config: 0xf8a4, doc: Prefetch streams that software started}
  PM_DC_PREF_XCONS_ALLOC: {config: 0xf8b4, doc: Prefetch streams started in the most cautious phase}
  PM_DECODE_FUSION_CONST_GEN: {config: 0x48b4, doc: Instruction pairs fused to build a 32-bit constant}
  PM_DECODE_FUSION_LD_ST_DISP: {config: 0x48a8, doc: Loads and stores fused with an offset computation}
  PM_DECODE_HOLD_ICT_FULL: {config: 0x58a8, doc: Cycles decode waited on a full completion table}
  PM_DERAT_MISS_16G_1G: {config: 0x4c054, doc: Data ERAT misses on 16 GB hashed or 1 GB radix pages}
  PM_DERAT_MISS_16M_2M: {config: 0x3c054, doc: Data ERAT misses on 16 MB hashed or 2 MB radix pages}
  PM_DERAT_MISS_4K: {config: 0x1c056, doc: Data ERAT misses on 4 KB pages}
  PM_DERAT_MISS_64K: {config: 0x2c054, doc: Data ERAT misses on 64 KB pages}
  PM_DFU_BUSY: {config: 0x4d04c, doc: Cycles with decimal floating point at full capacity}
  PM_DISP_CLB_HELD_BAL: {config: 0x288c, doc: Dispatch holds for a flush that balances threads}
  PM_DISP_CLB_HELD_SB: {config: 0x2090, doc: Dispatch holds on a scoreboarded register}
  PM_DISP_CLB_HELD_TLBIE: {config: 0x2890, doc: Dispatch holds for a TLB invalidation}
  PM_DISP_HELD: {config: 0x10006, doc: "Cycles dispatch was held, for any reason"}
  PM_DISP_HELD_HB_FULL: {config: 0x3d05c, doc: Cycles dispatch waited on a full history buffer}
  PM_DISP_HELD_ISSQ_FULL: {config: 0x20006, doc: Cycles dispatch waited on a full issue or branch queue}
  PM_DISP_HELD_TBEGIN: {config: 0x28b0, doc: Cycles a tbegin waited for the previous transaction}
  PM_DISP_STARVED: {config: 0x30008, doc: Cycles dispatch had nothing to send}
  PM_DPTEG_FROM_DL2L3_MOD: {config: 0x4e048, doc: Data PTEs found modified in another node's cache}
  PM_DPTEG_FROM_DL2L3_SHR: {config: 0x3e048, doc: Data PTEs found shared in another node's cache}
  PM_DPTEG_FROM_DL4: {config: 0x3e04c, doc: Data PTEs read from an L4 in another node}
  PM_DPTEG_FROM_DMEM: {config: 0x4e04c, doc: Data PTEs read from memory in another node}
  PM_DPTEG_FROM_L2: {config: 0x1e042, doc: Data PTEs read from this core's L2}
  PM_DPTEG_FROM_L21_MOD: {config: 0x4e046, doc: Data PTEs found modified in another L2 on the chip}
  PM_DPTEG_FROM_L21_SHR: {config: 0x3e046, doc: Data PTEs found shared in another L2 on the chip}
  PM_DPTEG_FROM_L2MISS: {config: 0x1e04e, doc: Data PTE reads that missed the L2}
  PM_DPTEG_FROM_L2_MEPF: {config: 0x2e040, doc: Data PTEs found in a prefetched L2 line}
  PM_DPTEG_FROM_L2_NO_CONFLICT: {config: 0x1e040, doc: Data PTE reads that hit the L2 without delay}
  PM_DPTEG_FROM_L3: {config: 0x4e042, doc: Data PTEs read from this core's L3}
  PM_DPTEG_FROM_L31_ECO_MOD: {config: 0x4e044, doc: Data PTEs found modified in a sleeping core's L3}
  PM_DPTEG_FROM_L31_ECO_SHR: {config: 0x3e044, doc: Data PTEs found shared in a sleeping core's L3}
  PM_DPTEG_FROM_L31_MOD: {config: 0x2e044, doc: Data PTEs found modified in another L3 on the chip}
  PM_DPTEG_FROM_L31_SHR: {config: 0x1e046, doc: Data PTEs found shared in another L3 on the chip}
  PM_DPTEG_FROM_L3MISS: {config: 0x4e04e, doc: Data PTE reads that missed the L3}
  PM_DPTEG_FROM_L3_DISP_CONFLICT: {config: 0x3e042, doc: Data PTE reads that hit the L3 after a conflict}
  PM_DPTEG_FROM_L3_MEPF: {config: 0x2e042, doc: Data PTEs found in a prefetched L3 line}
  PM_DPTEG_FROM_L3_NO_CONFLICT: {config: 0x1e044, doc: Data PTE reads that hit the L3 without delay}
  PM_DPTEG_FROM_LL4: {config: 0x1e04c, doc: Data PTEs read from this chip's L4}
  PM_DPTEG_FROM_LMEM: {config: 0x2e048, doc: Data PTEs read from this chip's memory}
  PM_DPTEG_FROM_MEMORY: {config: 0x2e04c, doc: Data PTEs read from any memory or L4}
  PM_DPTEG_FROM_OFF_CHIP_CACHE: {config: 0x4e04a, doc: Data PTEs read from a cache of another chip}
  PM_DPTEG_FROM_ON_CHIP_CACHE: {config: 0x1e048, doc: Data PTEs read from another core's cache on the chip}
  PM_DPTEG_FROM_RL2L3_MOD: {config: 0x2e046, doc: Data PTEs found modified in a nearby chip's cache}
  PM_DPTEG_FROM_RL2L3_SHR: {config: 0x1e04a, doc: Data PTEs found shared in a nearby chip's cache}
  PM_DPTEG_FROM_RL4: {config: 0x2e04a, doc: Data PTEs read from a nearby chip's L4}
  PM_DPTEG_FROM_RMEM: {config: 0x3e04a, doc: Data PTEs read from a nearby chip's memory}
  PM_DP_QP_FLOP_CMPL: {config: 0x4d05c, doc: Completed double- and quad-precision instructions}
  PM_DSIDE_L2MEMACC: {config: 0x36092, doc: L2 data fills that came wholly from memory}
  PM_DSIDE_MRU_TOUCH: {config: 0x26884, doc: Hints to the L2 that a data line is still in use}
  PM_DSIDE_OTHER_64B_L2MEMACC: {config: 0x36892, doc: Memory reads for the missing half of an L2 line}
  PM_DSLB_MISS: {config: 0xd0a8, doc: Data addresses whose segment was not in the SLB}
  PM_DTLB_MISS: {config: 0x300fc, doc: Data addresses that missed the TLB}
  PM_DUMMY1_REMOVE_ME: {config: 0x40062, doc: Placeholder for a scope prediction signal}
  PM_DUMMY2_REMOVE_ME: {config: 0x40064, doc: Placeholder for a reload address signal}
  PM_EAT_FORCE_MISPRED: {config: 0x50a8, doc: Mispredicts forced because the target was not kept}
  PM_EAT_FULL_CYC: {config: 0x4084, doc: Cycles the table of in-flight fetch addresses was full}
  PM_EE_OFF_EXT_INT: {config: 0x2080, doc: Cycles an external interrupt waited while masked}
  PM_EXT_INT: {config: 0x200f8, doc: External interrupts raised}
  PM_FLOP_CMPL: {config: 0x4505e, doc: Completed floating-point instructions of any width}
  PM_FLUSH: {config: 0x400f8, doc: "Pipeline flushes, whatever the cause"}
  PM_FLUSH_COMPLETION: {config: 0x30012, doc: Flushes of the oldest instruction in flight}
  PM_FLUSH_DISP: {config: 0x2880, doc: Flushes made at dispatch}
  PM_FLUSH_DISP_SB: {config: 0x2088, doc: Flushes at dispatch for a scoreboarded register}
  PM_FLUSH_DISP_TLBIE: {config: 0x2888, doc: Flushes at dispatch for a TLB invalidation}
  PM_FLUSH_HB_RESTORE_CYC: {config: 0x2084, doc: Cycles restoring registers after a flush}
  PM_FLUSH_LSU: {config: 0x58a4, doc: Flushes that the load-store unit asked for}
  PM_FLUSH_MPRED: {config: 0x50a4, doc: Flushes after a wrong branch direction or target}
  PM_FMA_CMPL: {config: 0x45054, doc: Completed scalar fused multiply-adds}
  PM_FREQ_DOWN: {config: 0x3000c, doc: Power management's lower threshold was crossed}
  PM_FREQ_UP: {config: 0x4000c, doc: Power management's upper threshold was crossed}
  PM_FXU_1PLUS_BUSY: {config: 0x3000e, doc: Cycles with some integer pipe busy}
  PM_FXU_BUSY: {config: 0x2000e, doc: Cycles with all four integer pipes busy}
  PM_FXU_FIN: {config: 0x40004, doc: "Integer instructions executed, speculative ones too"}
  PM_FXU_IDLE: {config: 0x24052, doc: Cycles with no integer pipe busy}
  PM_GRP_PUMP_CPRED: {config: 0x20050, doc: Misses rightly broadcast across the node}
  PM_GRP_PUMP_MPRED: {config: 0x20052, doc: Misses at node scope after a wrong guess}
  PM_GRP_PUMP_MPRED_RTY: {config: 0x10052, doc: Misses resent to the node after the chip failed}
  PM_HV_CYC: {config: 0x2000a, doc: "Cycles with MSR.HV set, in user mode too"}
  PM_HWSYNC: {config: 0xd0b0, doc: Full memory barriers decoded}
  PM_IBUF_FULL_CYC: {config: 0x4884, doc: Cycles the instruction buffer was full}
  PM_ICT_EMPTY_CYC: {config: 0x20008, doc: Cycles with nothing in flight on any thread}
  PM_ICT_NOSLOT_BR_MPRED: {config: 0x4d01e, doc: Cycles with an empty pipeline after a mispredict}
  PM_ICT_NOSLOT_BR_MPRED_ICMISS: {config: 0x34058, doc: Empty cycles after a mispredict that missed the L1I}
  PM_ICT_NOSLOT_CYC: {config: 0x100f8, doc: Cycles with nothing in flight for this thread}
  PM_ICT_NOSLOT_DISP_HELD: {config: 0x4e01a, doc: Empty cycles because dispatch was held}
  PM_ICT_NOSLOT_DISP_HELD_HB_FULL: {config: 0x30018, doc: Empty cycles because a history buffer was full}
  PM_ICT_NOSLOT_DISP_HELD_ISSQ: {config: 0x2d01e, doc: Empty cycles because an issue queue was full}
  PM_ICT_NOSLOT_DISP_HELD_SYNC: {config: 0x4d01c, doc: Empty cycles while a serializing op awaits dispatch}
  PM_ICT_NOSLOT_DISP_HELD_TBEGIN: {config: 0x10064, doc: Empty cycles while a tbegin awaits an older one}
  PM_ICT_NOSLOT_IC_L3: {config: 0x3e052, doc: Empty cycles while code comes from this core's L3}
  PM_ICT_NOSLOT_IC_L3MISS: {config: 0x4e010, doc: Empty cycles while code comes from past the L3}
  PM_ICT_NOSLOT_IC_MISS: {config: 0x2d01a, doc: Empty cycles after an instruction cache miss}
  PM_IC_DEMAND_CYC: {config: 0x10018, doc: Cycles with an instruction cache miss outstanding}
  PM_IC_DEMAND_L2_BHT_REDIRECT: {config: 0x4098, doc: Fetches sent to the L2 by a predicted branch}
  PM_IC_DEMAND_L2_BR_REDIRECT: {config: 0x4898, doc: Fetches sent to the L2 after a mispredict}
  PM_IC_DEMAND_REQ: {config: 0x4088, doc: Requests for code that is needed now}
  PM_IC_INVALIDATE: {config: 0x5888, doc: Instruction cache lines invalidated}
  PM_IC_MISS_CMPL: {config: 0x45058, doc: Completed instructions that had missed the L1I}
  PM_IC_MISS_ICBI: {config: 0x5094, doc: Fetch misses on a line that an icbi had removed}
  PM_IC_PREF_CANCEL_HIT: {config: 0x4890, doc: Code prefetches dropped as already cached}
  PM_IC_PREF_CANCEL_L2: {config: 0x4094, doc: Code fetches and prefetches that the L2 dropped}
  PM_IC_PREF_CANCEL_PAGE: {config: 0x4090, doc: Code prefetches dropped at the end of a page}
  PM_IC_PREF_REQ: {config: 0x4888, doc: Code prefetches requested}
  PM_IC_PREF_WRITE: {config: 0x488c, doc: Prefetched code written to the L1I}
  PM_IC_RELOAD_PRIVATE: {config: 0x4894, doc: L1I lines filled for one thread's use only}
  PM_IERAT_RELOAD: {config: 0x100f6, doc: "Instruction ERAT fills, all page sizes"}
  PM_IERAT_RELOAD_16M: {config: 0x4006a, doc: Instruction ERAT fills for 16 MB pages}
  PM_IERAT_RELOAD_4K: {config: 0x20064, doc: Instruction ERAT fills for 4 KB pages}
  PM_IERAT_RELOAD_64K: {config: 0x3006a, doc: Instruction ERAT fills for 64 KB pages}
  PM_INST_CHIP_PUMP_CPRED: {config: 0x14050, doc: Fetch misses rightly broadcast on this chip only}
  PM_INST_CMPL: {config: 0x2, doc: Instructions completed}
  PM_INST_DISP: {config: 0x200f2, doc: "Instructions dispatched, speculative ones too"}
  PM_INST_FROM_DL2L3_MOD: {config: 0x44048, doc: Fetches of a modified line cached in another node}
  PM_INST_FROM_DL2L3_SHR: {config: 0x34048, doc: Fetches of a shared line cached in another node}
  PM_INST_FROM_DL4: {config: 0x3404c, doc: Fetches served by an L4 in another node}
  PM_INST_FROM_DMEM: {config: 0x4404c, doc: Fetches served by memory in another node}
  PM_INST_FROM_L1: {config: 0x4080, doc: Fetches that hit the instruction cache}
  PM_INST_FROM_L2: {config: 0x14042, doc: Fetches served by this core's L2}
  PM_INST_FROM_L21_MOD: {config: 0x44046, doc: Fetches of a modified line in another L2 on the chip}
  PM_INST_FROM_L21_SHR: {config: 0x34046, doc: Fetches of a shared line in another L2 on the chip}
  PM_INST_FROM_L2MISS: {config: 0x1404e, doc: Fetches that missed this core's L2}
  PM_INST_FROM_L2_DISP_CONFLICT_LDHITST: {config: 0x34040, doc: Fetches that hit the L2 behind a store to the line}
  PM_INST_FROM_L2_DISP_CONFLICT_OTHER: {config: 0x44040, doc: Fetches that hit the L2 after some other conflict}
  PM_INST_FROM_L2_MEPF: {config: 0x24040, doc: Fetches that hit a prefetched line in the L2}
  PM_INST_FROM_L2_NO_CONFLICT: {config: 0x14040, doc: Fetches that hit the L2 without delay}
  PM_INST_FROM_L3: {config: 0x44042, doc: Fetches served by this core's L3}
  PM_INST_FROM_L31_ECO_MOD: {config: 0x44044, doc: Fetches of a modified line in a sleeping core's L3}
  PM_INST_FROM_L31_ECO_SHR: {config: 0x34044, doc: Fetches of a shared line in a sleeping core's L3}
  PM_INST_FROM_L31_MOD: {config: 0x24044, doc: Fetches of a modified line in another L3 on the chip}
  PM_INST_FROM_L31_SHR: {config: 0x14046, doc: Fetches of a shared line in another L3 on the chip}
  PM_INST_FROM_L3MISS: {config: 0x300fa, doc: Fetches that missed this core's L2 and L3}
  PM_INST_FROM_L3MISS_MOD: {config: 0x4404e, doc: "Fetches filled from anywhere past the L3, by source"}
  PM_INST_FROM_L3_DISP_CONFLICT: {config: 0x34042, doc: Fetches that hit the L3 after a conflict}
  PM_INST_FROM_L3_MEPF: {config: 0x24042, doc: Fetches that hit a prefetched line in the L3}
  PM_INST_FROM_L3_NO_CONFLICT: {config: 0x14044, doc: Fetches that hit the L3 without delay}
  PM_INST_FROM_LL4: {config: 0x1404c, doc: Fetches served by this chip's L4}
  PM_INST_FROM_LMEM: {config: 0x24048, doc: Fetches served by this chip's memory}
  PM_INST_FROM_MEMORY: {config: 0x2404c, doc: Fetches served by any memory or L4}
  PM_INST_FROM_OFF_CHIP_CACHE: {config: 0x4404a, doc: Fetches served by a cache of another chip}
  PM_INST_FROM_ON_CHIP_CACHE: {config: 0x14048, doc: Fetches served by another core's cache on the chip}
  PM_INST_FROM_RL2L3_MOD: {config: 0x24046, doc: Fetches of a modified line cached on a nearby chip}
  PM_INST_FROM_RL2L3_SHR: {config: 0x1404a, doc: Fetches of a shared line cached on a nearby chip}
  PM_INST_FROM_RL4: {config: 0x2404a, doc: Fetches served by a nearby chip's L4}
  PM_INST_FROM_RMEM: {config: 0x3404a, doc: Fetches served by a nearby chip's memory}
  PM_INST_GRP_PUMP_CPRED: {config: 0x2c05c, doc: Fetch misses rightly broadcast across the node}
  PM_INST_GRP_PUMP_MPRED: {config: 0x2c05e, doc: Fetch misses at node scope after a wrong guess}
  PM_INST_GRP_PUMP_MPRED_RTY: {config: 0x14052, doc: Fetch misses resent to the node after the chip failed}
  PM_INST_IMC_MATCH_CMPL: {config: 0x4001c, doc: Completed instructions that fit the opcode matcher}
  PM_INST_PUMP_CPRED: {config: 0x14054, doc: Fetch misses whose broadcast scope was guessed right}
  PM_INST_PUMP_MPRED: {config: 0x44052, doc: Fetch misses whose broadcast scope was guessed wrong}
  PM_INST_SYS_PUMP_CPRED: {config: 0x34050, doc: Fetch misses rightly broadcast system-wide}
  PM_INST_SYS_PUMP_MPRED: {config: 0x34052, doc: Fetch misses at system scope after a wrong guess}
  PM_INST_SYS_PUMP_MPRED_RTY: {config: 0x44050, doc: Fetch misses that had to be resent system-wide}
  PM_IOPS_CMPL: {config: 0x24050, doc: Completed micro-operations}
  PM_IPTEG_FROM_DL2L3_MOD: {config: 0x45048, doc: Code PTEs found modified in another node's cache}
  PM_IPTEG_FROM_DL2L3_SHR: {config: 0x35048, doc: Code PTEs found shared in another node's cache}
  PM_IPTEG_FROM_DL4: {config: 0x3504c, doc: Code PTEs read from an L4 in another node}
  PM_IPTEG_FROM_DMEM: {config: 0x4504c, doc: Code PTEs read from memory in another node}
  PM_IPTEG_FROM_L2: {config: 0x15042, doc: Code PTEs read from this core's L2}
  PM_IPTEG_FROM_L21_MOD: {config: 0x45046, doc: Code PTEs found modified in another L2 on the chip}
  PM_IPTEG_FROM_L21_SHR: {config: 0x35046, doc: Code PTEs found shared in another L2 on the chip}
  PM_IPTEG_FROM_L2MISS: {config: 0x1504e, doc: Code PTE reads that missed the L2}
  PM_IPTEG_FROM_L2_MEPF: {config: 0x25040, doc: Code PTEs found in a prefetched L2 line}
  PM_IPTEG_FROM_L2_NO_CONFLICT: {config: 0x15040, doc: Code PTE reads that hit the L2 without delay}
  PM_IPTEG_FROM_L3: {config: 0x45042, doc: Code PTEs read from this core's L3}
  PM_IPTEG_FROM_L31_ECO_MOD: {config: 0x45044, doc: Code PTEs found modified in a sleeping core's L3}
  PM_IPTEG_FROM_L31_ECO_SHR: {config: 0x35044, doc: Code PTEs found shared in a sleeping core's L3}
  PM_IPTEG_FROM_L31_MOD: {config: 0x25044, doc: Code PTEs found modified in another L3 on the chip}
  PM_IPTEG_FROM_L31_SHR: {config: 0x15046, doc: Code PTEs found shared in another L3 on the chip}
  PM_IPTEG_FROM_L3MISS: {config: 0x4504e, doc: Code PTE reads that missed the L3}
  PM_IPTEG_FROM_L3_DISP_CONFLICT: {config: 0x35042, doc: Code PTE reads that hit the L3 after a conflict}
  PM_IPTEG_FROM_L3_MEPF: {config: 0x25042, doc: Code PTEs found in a prefetched L3 line}
  PM_IPTEG_FROM_L3_NO_CONFLICT: {config: 0x15044, doc: Code PTE reads that hit the L3 without delay}
  PM_IPTEG_FROM_LL4: {config: 0x1504c, doc: Code PTEs read from this chip's L4}
  PM_IPTEG_FROM_LMEM: {config: 0x25048, doc: Code PTEs read from this chip's memory}
  PM_IPTEG_FROM_MEMORY: {config: 0x2504c, doc: Code PTEs read from any memory or L4}
  PM_IPTEG_FROM_OFF_CHIP_CACHE: {config: 0x4504a, doc: Code PTEs read from a cache of another chip}
  PM_IPTEG_FROM_ON_CHIP_CACHE: {config: 0x15048, doc: Code PTEs read from another core's cache on the chip}
  PM_IPTEG_FROM_RL2L3_MOD: {config: 0x25046, doc: Code PTEs found modified in a nearby chip's cache}
  PM_IPTEG_FROM_RL2L3_SHR: {config: 0x1504a, doc: Code PTEs found shared in a nearby chip's cache}
  PM_IPTEG_FROM_RL4: {config: 0x2504a, doc: Code PTEs read from a nearby chip's L4}
  PM_IPTEG_FROM_RMEM: {config: 0x3504a, doc: Code PTEs read from a nearby chip's memory}
  PM_ISIDE_DISP: {config: 0x1688a, doc: Tries to start a code fetch in the L2}
  PM_ISIDE_DISP_FAIL_ADDR: {config: 0x2608a, doc: Code fetches the L2 put off as the line was busy}
  PM_ISIDE_DISP_FAIL_OTHER: {config: 0x2688a, doc: Code fetches the L2 put off for lack of resources}
  PM_ISIDE_L2MEMACC: {config: 0x26890, doc: L2 code fills that came from memory}
  PM_ISIDE_MRU_TOUCH: {config: 0x46880, doc: Hints to the L2 that a code line is still in use}
  PM_ISLB_MISS: {config: 0xd8a8, doc: Code addresses whose segment was not in the SLB}
  PM_ISQ_0_8_ENTRIES: {config: 0x3005a, doc: Cycles the core's issue queues held 8 or fewer of 44}
  PM_ISQ_36_44_ENTRIES: {config: 0x4000a, doc: Cycles the core's issue queues held 36 or more of 44}
  PM_ISU0_ISS_HOLD_ALL: {config: 0x3080, doc: "Issue rejects in slice 0, for any reason"}
  PM_ISU1_ISS_HOLD_ALL: {config: 0x3084, doc: "Issue rejects in slice 1, for any reason"}
  PM_ISU2_ISS_HOLD_ALL: {config: 0x3880, doc: "Issue rejects in slice 2, for any reason"}
  PM_ISU3_ISS_HOLD_ALL: {config: 0x3884, doc: "Issue rejects in slice 3, for any reason"}
  PM_ISYNC: {config: 0x2884, doc: Completed isync barriers}
  PM_ITLB_MISS: {config: 0x400fc, doc: "Instruction TLB fills; with radix, one per level walked"}
  PM_L1PF_L2MEMACC: {config: 0x16890, doc: L1 prefetches that the L2 filled from memory}
  PM_L1_DCACHE_RELOADED_ALL: {config: 0x1002c, doc: L1D fills; prefetches too if cache_sel says so}
  PM_L1_DCACHE_RELOAD_VALID: {config: 0x300f6, doc: L1D fills that a load asked for}
  PM_L1_DEMAND_WRITE: {config: 0x408c, doc: L1I sectors filled for a waiting fetch}
  PM_L1_ICACHE_MISS: {config: 0x200fd, doc: Fetches that missed the instruction cache}
  PM_L1_ICACHE_RELOADED_ALL: {config: 0x40012, doc: "L1I fills, on demand or by prefetch"}
  PM_L1_ICACHE_RELOADED_PREF: {config: 0x30068, doc: L1I fills made by prefetch}
  PM_L1_PREF: {config: 0x20054, doc: L1D lines filled by any kind of prefetch}
  PM_L1_SW_PREF: {config: 0xe880, doc: Prefetches into the L1D that software asked for}
  PM_L2_CASTOUT_MOD: {config: 0x16082, doc: Modified lines evicted from the L2}
  PM_L2_CASTOUT_SHR: {config: 0x16882, doc: Shared lines evicted from the L2}
  PM_L2_CHIP_PUMP: {config: 0x46088, doc: L2 requests broadcast on this chip only}
  PM_L2_DC_INV: {config: 0x26882, doc: L1D lines that the L2 told the core to drop}
  PM_L2_DISP_ALL_L2MISS: {config: 0x46080, doc: "L2 misses by loads, stores and code fetches"}
  PM_L2_GROUP_PUMP: {config: 0x46888, doc: L2 requests broadcast across the node}
  PM_L2_GRP_GUESS_CORRECT: {config: 0x26088, doc: L2 misses rightly expected elsewhere in the node}
  PM_L2_GRP_GUESS_WRONG: {config: 0x26888, doc: L2 misses wrongly expected elsewhere in the node}
  PM_L2_IC_INV: {config: 0x26082, doc: L1I lines that the L2 told the core to drop}
  PM_L2_INST: {config: 0x36080, doc: Code fetches and prefetches that the L2 took}
  PM_L2_INST_MISS: {config: 0x36880, doc: Code fetches and prefetches that missed the L2}
  PM_L2_LD: {config: 0x16080, doc: "Data reads that the L2 took, hit or miss"}
  PM_L2_LD_DISP: {config: 0x36082, doc: Data and code reads that the L2 took}
  PM_L2_LD_HIT: {config: 0x36882, doc: Data and code reads that hit the L2}
  PM_L2_LD_MISS: {config: 0x26080, doc: Data reads that missed the L2}
  PM_L2_LD_MISS_128B: {config: 0x16092, doc: L2 read misses that asked for a whole line}
  PM_L2_LD_MISS_64B: {config: 0x26092, doc: L2 read misses that asked for half a line}
  PM_L2_LOC_GUESS_CORRECT: {config: 0x16088, doc: L2 misses rightly expected on this chip}
  PM_L2_LOC_GUESS_WRONG: {config: 0x16888, doc: L2 misses wrongly expected on this chip}
  PM_L2_RCLD_DISP: {config: 0x16084, doc: Tries to start a data or code read in the L2}
  PM_L2_RCLD_DISP_FAIL_ADDR: {config: 0x16884, doc: Reads the L2 put off as the line was busy}
  PM_L2_RCLD_DISP_FAIL_OTHER: {config: 0x26084, doc: Reads the L2 put off for lack of resources}
  PM_L2_RCST_DISP: {config: 0x36084, doc: Tries to start a store in the L2}
  PM_L2_RCST_DISP_FAIL_ADDR: {config: 0x36884, doc: Stores the L2 put off as the line was busy}
  PM_L2_RCST_DISP_FAIL_OTHER: {config: 0x46084, doc: Stores the L2 put off for any other reason}
  PM_L2_RC_ST_DONE: {config: 0x36086, doc: Stores to an L2 line that others may share}
  PM_L2_RTY_LD: {config: 0x3688a, doc: L2 reads that the fabric told to retry}
  PM_L2_RTY_ST: {config: 0x3608a, doc: L2 stores that the fabric told to retry}
  PM_L2_SN_M_RD_DONE: {config: 0x46086, doc: Snooped reads that found a modified L2 line}
  PM_L2_SN_M_WR_DONE: {config: 0x16086, doc: Snooped writes that found a modified L2 line}
  PM_L2_SN_SX_I_DONE: {config: 0x36886, doc: Shared L2 lines invalidated by a snoop}
  PM_L2_ST: {config: 0x16880, doc: "Stores that the L2 took, hit or miss"}
  PM_L2_ST_DISP: {config: 0x46082, doc: Stores that the L2 started work on}
  PM_L2_ST_HIT: {config: 0x46882, doc: Stores that hit the L2}
  PM_L2_ST_MISS: {config: 0x26880, doc: Stores that missed the L2}
  PM_L2_ST_MISS_128B: {config: 0x16892, doc: L2 store misses that asked for a whole line}
  PM_L2_ST_MISS_64B: {config: 0x26892, doc: L2 store misses that asked for half a line}
  PM_L2_SYS_GUESS_CORRECT: {config: 0x36088, doc: L2 misses rightly expected in another node}
  PM_L2_SYS_GUESS_WRONG: {config: 0x36888, doc: L2 misses wrongly expected in another node}
  PM_L2_SYS_PUMP: {config: 0x4688a, doc: L2 requests broadcast system-wide}
  PM_L3_CINJ: {config: 0x368a4, doc: Lines injected into the L3 from outside}
  PM_L3_CI_HIT: {config: 0x260a2, doc: Lines cast into the L3 that it already held}
  PM_L3_CI_MISS: {config: 0x268a2, doc: Lines cast into the L3 that were new to it}
  PM_L3_CI_USAGE: {config: 0x168ac, doc: "Busy L3 cast-in and castout machines, in rotation"}
  PM_L3_CO: {config: 0x360a8, doc: Lines evicted from the L3}
  PM_L3_CO0_BUSY: {config: 0x368ac, doc: Busy time of the L3's first castout machine}
  PM_L3_CO_L31: {config: 0x268a0, doc: L3 evictions to another L3; may undercount}
  PM_L3_CO_LCO: {config: 0x360a4, doc: L3 evictions that another L3 agreed to take}
  PM_L3_CO_MEM: {config: 0x260a0, doc: L3 evictions to memory; may undercount}
  PM_L3_CO_MEPF: {config: 0x3e05e, doc: L3 evictions of lines still in the prefetched state}
  PM_L3_GRP_GUESS_CORRECT: {config: 0x168b2, doc: L3 prefetches rightly expected within the node}
  PM_L3_GRP_GUESS_WRONG_HIGH: {config: 0x368b2, doc: L3 prefetches expected in the node but found beyond}
  PM_L3_GRP_GUESS_WRONG_LOW: {config: 0x360b2, doc: L3 prefetches sent node-wide but found on this chip}
  PM_L3_HIT: {config: 0x160a4, doc: "Data, code and table reads that hit the L3"}
  PM_L3_L2_CO_HIT: {config: 0x360a2, doc: L2 evictions of a line that the L3 held}
  PM_L3_L2_CO_MISS: {config: 0x368a2, doc: L2 evictions of a line that the L3 lacked}
  PM_L3_LAT_CI_HIT: {config: 0x460a2, doc: Lines from another L3 that this one already held}
  PM_L3_LAT_CI_MISS: {config: 0x468a2, doc: Lines from another L3 that were new to this one}
  PM_L3_LD_HIT: {config: 0x260a4, doc: "Loads that hit the L3, prefetches aside"}
  PM_L3_LD_MISS: {config: 0x268a4, doc: "Loads that missed the L3, prefetches aside"}
  PM_L3_LD_PREF: {config: 0xf0b0, doc: Read prefetches into the L3 that the core sent}
  PM_L3_LOC_GUESS_CORRECT: {config: 0x160b2, doc: L3 prefetches rightly expected on this chip}
  PM_L3_LOC_GUESS_WRONG: {config: 0x268b2, doc: L3 prefetches wrongly expected on this chip}
  PM_L3_MISS: {config: 0x168a4, doc: "Data, code and table reads that missed the L3"}
  PM_L3_P0_CO_L31: {config: 0x460aa, doc: L3 evictions to another L3 through port 0}
  PM_L3_P0_CO_MEM: {config: 0x360aa, doc: L3 evictions to memory through port 0}
  PM_L3_P0_CO_RTY: {config: 0x360ae, doc: Retries of L3 evictions to memory on port 0}
  PM_L3_P0_GRP_PUMP: {config: 0x260b0, doc: L3 prefetch tries at node scope on port 0}
  PM_L3_P0_LCO_DATA: {config: 0x260aa, doc: "Evictions to another L3 that carry data, port 0"}
  PM_L3_P0_LCO_NO_DATA: {config: 0x160aa, doc: "Evictions to another L3 that carry no data, port 0"}
  PM_L3_P0_LCO_RTY: {config: 0x160b4, doc: Retries of evictions to another L3 on port 0}
  PM_L3_P0_NODE_PUMP: {config: 0x160b0, doc: L3 prefetch tries at chip scope on port 0}
  PM_L3_P0_PF_RTY: {config: 0x160ae, doc: Retries of L3 prefetches on port 0}
  PM_L3_P0_SYS_PUMP: {config: 0x360b0, doc: L3 prefetch tries at system scope on port 0}
  PM_L3_P1_CO_L31: {config: 0x468aa, doc: L3 evictions to another L3 through port 1}
  PM_L3_P1_CO_MEM: {config: 0x368aa, doc: L3 evictions to memory through port 1}
  PM_L3_P1_CO_RTY: {config: 0x368ae, doc: Retries of L3 evictions to memory on port 1}
  PM_L3_P1_GRP_PUMP: {config: 0x268b0, doc: L3 prefetch tries at node scope on port 1}
  PM_L3_P1_LCO_DATA: {config: 0x268aa, doc: "Evictions to another L3 that carry data, port 1"}
  PM_L3_P1_LCO_NO_DATA: {config: 0x168aa, doc: "Evictions to another L3 that carry no data, port 1"}
  PM_L3_P1_LCO_RTY: {config: 0x168b4, doc: Retries of evictions to another L3 on port 1}
  PM_L3_P1_NODE_PUMP: {config: 0x168b0, doc: L3 prefetch tries at chip scope on port 1}
  PM_L3_P1_PF_RTY: {config: 0x168ae, doc: Retries of L3 prefetches on port 1}
  PM_L3_P1_SYS_PUMP: {config: 0x368b0, doc: L3 prefetch tries at system scope on port 1}
  PM_L3_P2_CO_RTY: {config: 0x460ae, doc: Retries of L3 evictions to memory on port 2}
  PM_L3_P2_LCO_RTY: {config: 0x260b4, doc: Retries of evictions to another L3 on port 2}
  PM_L3_P2_PF_RTY: {config: 0x260ae, doc: Retries of L3 prefetches on port 2}
  PM_L3_P3_CO_RTY: {config: 0x468ae, doc: Retries of L3 evictions to memory on port 3}
  PM_L3_P3_LCO_RTY: {config: 0x268b4, doc: Retries of evictions to another L3 on port 3}
  PM_L3_P3_PF_RTY: {config: 0x268ae, doc: Retries of L3 prefetches on port 3}
  PM_L3_PF0_BUSY: {config: 0x360b4, doc: Busy time of the L3's first prefetch machine}
  PM_L3_PF_HIT_L3: {config: 0x260a8, doc: L3 prefetches dropped as the line was there}
  PM_L3_PF_MISS_L3: {config: 0x160a0, doc: L3 prefetches that had to get the line}
  PM_L3_PF_OFF_CHIP_CACHE: {config: 0x368a0, doc: L3 prefetches served by another chip's cache}
  PM_L3_PF_OFF_CHIP_MEM: {config: 0x468a0, doc: L3 prefetches served by another chip's memory}
  PM_L3_PF_ON_CHIP_CACHE: {config: 0x360a0, doc: L3 prefetches served by a cache on this chip}
  PM_L3_PF_ON_CHIP_MEM: {config: 0x460a0, doc: L3 prefetches served by this chip's memory}
  PM_L3_PF_USAGE: {config: 0x260ac, doc: "Busy L3 prefetch machines, 32 polled in rotation"}
  PM_L3_RD0_BUSY: {config: 0x368b4, doc: Busy time of the L3's first read machine}
  PM_L3_RD_USAGE: {config: 0x268ac, doc: "Busy L3 read machines, 16 polled in rotation"}
  PM_L3_SN0_BUSY: {config: 0x360ac, doc: Busy time of the L3's first snoop machine}
  PM_L3_SN_USAGE: {config: 0x160ac, doc: "Busy L3 snoop machines, 16 polled in rotation"}
  PM_L3_SW_PREF: {config: 0xf8b0, doc: Read prefetches into the L3 for a software stream}
  PM_L3_SYS_GUESS_CORRECT: {config: 0x260b2, doc: L3 prefetches rightly expected in another node}
  PM_L3_SYS_GUESS_WRONG: {config: 0x460b2, doc: L3 prefetches wrongly expected in another node}
  PM_L3_TRANS_PF: {config: 0x468a4, doc: L3 prefetches of lines marked as short-lived}
  PM_L3_WI0_BUSY: {config: 0x160b6, doc: "Busy L3 write-inject machines, 8 polled in rotation"}
  PM_L3_WI_USAGE: {config: 0x168a8, doc: Busy time of the L3's first write-inject machine}
  PM_LARX_FIN: {config: 0x3c058, doc: Load-and-reserve instructions executed}
  PM_LD_CMPL: {config: 0x4003e, doc: Completed loads}
  PM_LD_L3MISS_PEND_CYC: {config: 0x10062, doc: Cycles with an L3 miss outstanding}
  PM_LD_MISS_L1: {config: 0x3e054, doc: "L1D load misses per slice, less those already pending"}
  PM_LD_MISS_L1_FIN: {config: 0x2c04e, doc: "Executed loads that missed the L1D, once each"}
  PM_LD_REF_L1: {config: 0x100fc, doc: "Loads that looked in the L1D, rejects aside"}
  PM_LINK_STACK_CORRECT: {config: 0x58a0, doc: Return addresses predicted correctly}
  PM_LINK_STACK_INVALID_PTR: {config: 0x5898, doc: Times the return predictor lost its stack pointer}
  PM_LINK_STACK_WRONG_ADD_PRED: {config: 0x5098, doc: Return addresses predicted wrongly}
  PM_LMQ_EMPTY_CYC: {config: 0x2e05e, doc: Cycles this thread had no load miss outstanding}
  PM_LMQ_MERGE: {config: 0x1002e, doc: Load misses that joined a prefetch of their line}
  PM_LRQ_REJECT: {config: 0x2e05a, doc: Load retries from the reorder queue}
  PM_LS0_DC_COLLISIONS: {config: 0xd090, doc: "L1D reads that clashed with a write, slice 0"}
  PM_LS0_ERAT_MISS_PREF: {config: 0xe084, doc: "Prefetches that missed the ERAT, slice 0"}
  PM_LS0_LAUNCH_HELD_PREF: {config: 0xc09c, doc: "Accesses that gave way to a prefetch, slice 0"}
  PM_LS0_LD_VECTOR_FIN: {config: 0xc080, doc: Vector loads executed in slice 0}
  PM_LS0_PTE_TABLEWALK_CYC: {config: 0xe0bc, doc: Cycles page table walker 0 worked for this thread}
  PM_LS0_TM_DISALLOW: {config: 0xe0b4, doc: "Ops refused inside a transaction, slice 0"}
  PM_LS0_UNALIGNED_LD: {config: 0xc094, doc: Loads from slice 0 that spill into an extra slice}
  PM_LS0_UNALIGNED_ST: {config: 0xf0b8, doc: Stores from slice 0 that spill into an extra slice}
  PM_LS1_DC_COLLISIONS: {config: 0xd890, doc: "L1D reads that clashed with a write, slice 1"}
  PM_LS1_ERAT_MISS_PREF: {config: 0xe884, doc: "Prefetches that missed the ERAT, slice 1"}
  PM_LS1_LAUNCH_HELD_PREF: {config: 0xc89c, doc: "Accesses that gave way to a prefetch, slice 1"}
  PM_LS1_LD_VECTOR_FIN: {config: 0xc880, doc: Vector loads executed in slice 1}
  PM_LS1_PTE_TABLEWALK_CYC: {config: 0xe8bc, doc: Cycles page table walker 1 worked for this thread}
  PM_LS1_TM_DISALLOW: {config: 0xe8b4, doc: "Ops refused inside a transaction, slice 1"}
  PM_LS1_UNALIGNED_LD: {config: 0xc894, doc: Loads from slice 1 that spill into an extra slice}
  PM_LS1_UNALIGNED_ST: {config: 0xf8b8, doc: Stores from slice 1 that spill into an extra slice}
  PM_LS2_DC_COLLISIONS: {config: 0xd094, doc: "L1D reads that clashed with a write, slice 2"}
  PM_LS2_ERAT_MISS_PREF: {config: 0xe088, doc: "Prefetches that missed the ERAT, slice 2"}
  PM_LS2_LD_VECTOR_FIN: {config: 0xc084, doc: Vector loads executed in slice 2}
  PM_LS2_TM_DISALLOW: {config: 0xe0b8, doc: "Ops refused inside a transaction, slice 2"}
  PM_LS2_UNALIGNED_LD: {config: 0xc098, doc: Loads from slice 2 that spill into an extra slice}
  PM_LS2_UNALIGNED_ST: {config: 0xf0bc, doc: Stores from slice 2 that spill into an extra slice}
  PM_LS3_DC_COLLISIONS: {config: 0xd894, doc: "L1D reads that clashed with a write, slice 3"}
  PM_LS3_ERAT_MISS_PREF: {config: 0xe888, doc: "Prefetches that missed the ERAT, slice 3"}
  PM_LS3_LD_VECTOR_FIN: {config: 0xc884, doc: Vector loads executed in slice 3}
  PM_LS3_TM_DISALLOW: {config: 0xe8b8, doc: "Ops refused inside a transaction, slice 3"}
  PM_LS3_UNALIGNED_LD: {config: 0xc898, doc: "Loads that wrap from slice 3 to 0, at 3 cycles more"}
  PM_LS3_UNALIGNED_ST: {config: 0xf8bc, doc: "Stores that wrap from slice 3 to 0, at 3 cycles more"}
  PM_LSU0_1_LRQF_FULL_CYC: {config: 0xd0bc, doc: Cycles slices 0 and 1 had no room for finished loads}
  PM_LSU0_ERAT_HIT: {config: 0xe08c, doc: Data ERAT hits in slice 0}
  PM_LSU0_FALSE_LHS: {config: 0xc0a0, doc: "Loads wrongly matched to an older store, slice 0"}
  PM_LSU0_L1_CAM_CANCEL: {config: 0xf090, doc: "Cancelled transactional L1 lookups, slice 0"}
  PM_LSU0_LDMX_FIN: {config: 0xd088, doc: "Monitored loads that hit a watched region, slice 0"}
  PM_LSU0_LMQ_S0_VALID: {config: 0xd8b8, doc: Cycles the load miss queue's first slot was in use}
  PM_LSU0_LRQ_S0_VALID_CYC: {config: 0xd8b4, doc: Cycles the load reorder queue's first slot was in use}
  PM_LSU0_SRQ_S0_VALID_CYC: {config: 0xd0b4, doc: Cycles the store queue's first slot was in use}
  PM_LSU0_STORE_REJECT: {config: 0xf088, doc: "Stores sent back to their queue to retry, slice 0"}
  PM_LSU0_TM_L1_HIT: {config: 0xe094, doc: "Transactional loads that hit the L1D, slice 0"}
  PM_LSU0_TM_L1_MISS: {config: 0xe09c, doc: "Transactional loads that missed the L1D, slice 0"}
  PM_LSU1_ERAT_HIT: {config: 0xe88c, doc: Data ERAT hits in slice 1}
  PM_LSU1_FALSE_LHS: {config: 0xc8a0, doc: "Loads wrongly matched to an older store, slice 1"}
  PM_LSU1_L1_CAM_CANCEL: {config: 0xf890, doc: "Cancelled transactional L1 lookups, slice 1"}
  PM_LSU1_LDMX_FIN: {config: 0xd888, doc: "Monitored loads that hit a watched region, slice 1"}
  PM_LSU1_STORE_REJECT: {config: 0xf888, doc: "Stores sent back to their queue to retry, slice 1"}
  PM_LSU1_TM_L1_HIT: {config: 0xe894, doc: "Transactional loads that hit the L1D, slice 1"}
  PM_LSU1_TM_L1_MISS: {config: 0xe89c, doc: "Transactional loads that missed the L1D, slice 1"}
  PM_LSU2_3_LRQF_FULL_CYC: {config: 0xd8bc, doc: Cycles slices 2 and 3 had no room for finished loads}
  PM_LSU2_ERAT_HIT: {config: 0xe090, doc: Data ERAT hits in slice 2}
  PM_LSU2_FALSE_LHS: {config: 0xc0a4, doc: "Loads wrongly matched to an older store, slice 2"}
  PM_LSU2_L1_CAM_CANCEL: {config: 0xf094, doc: "Cancelled transactional L1 lookups, slice 2"}
  PM_LSU2_LDMX_FIN: {config: 0xd08c, doc: "Monitored loads that hit a watched region, slice 2"}
  PM_LSU2_STORE_REJECT: {config: 0xf08c, doc: "Stores sent back to their queue to retry, slice 2"}
  PM_LSU2_TM_L1_HIT: {config: 0xe098, doc: "Transactional loads that hit the L1D, slice 2"}
  PM_LSU2_TM_L1_MISS: {config: 0xe0a0, doc: "Transactional loads that missed the L1D, slice 2"}
  PM_LSU3_ERAT_HIT: {config: 0xe890, doc: Data ERAT hits in slice 3}
  PM_LSU3_FALSE_LHS: {config: 0xc8a4, doc: "Loads wrongly matched to an older store, slice 3"}
  PM_LSU3_L1_CAM_CANCEL: {config: 0xf894, doc: "Cancelled transactional L1 lookups, slice 3"}
  PM_LSU3_LDMX_FIN: {config: 0xd88c, doc: "Monitored loads that hit a watched region, slice 3"}
  PM_LSU3_STORE_REJECT: {config: 0xf88c, doc: "Stores sent back to their queue to retry, slice 3"}
  PM_LSU3_TM_L1_HIT: {config: 0xe898, doc: "Transactional loads that hit the L1D, slice 3"}
  PM_LSU3_TM_L1_MISS: {config: 0xe8a0, doc: "Transactional loads that missed the L1D, slice 3"}
  PM_LSU_DERAT_MISS: {config: 0x200f6, doc: "Data ERAT fills, all page sizes"}
  PM_LSU_DTLB_MISS_16G_1G: {config: 0xc88c, doc: Data TLB misses on 16 GB hashed or 1 GB radix pages}
  PM_LSU_DTLB_MISS_16M_2M: {config: 0xc08c, doc: Data TLB misses on 16 MB hashed or 2 MB radix pages}
  PM_LSU_DTLB_MISS_4K: {config: 0xc088, doc: Data TLB misses on 4 KB pages}
  PM_LSU_DTLB_MISS_64K: {config: 0xc888, doc: Data TLB misses on 64 KB pages}
  PM_LSU_FIN: {config: 0x30066, doc: Instructions that the load-store unit executed}
  PM_LSU_FLUSH_ATOMIC: {config: 0xc8a8, doc: Flushes of a quadword load whose data changed midway}
  PM_LSU_FLUSH_CI: {config: 0xc0a8, doc: Flushes of a load that turned out to be uncacheable}
  PM_LSU_FLUSH_EMSH: {config: 0xc0ac, doc: Flushes for an ERAT miss noticed after data was used}
  PM_LSU_FLUSH_LARX_STCX: {config: 0xc8b8, doc: Flushes of a larx or stcx behind an unfinished one}
  PM_LSU_FLUSH_LHL_SHL: {config: 0xc8b4, doc: Flushes because a load ran too early and is stale}
  PM_LSU_FLUSH_LHS: {config: 0xc8b0, doc: Flushes of a load that aliased an older store}
  PM_LSU_FLUSH_NEXT: {config: 0x20b0, doc: Flushes of whatever follows a load or store}
  PM_LSU_FLUSH_OTHER: {config: 0xc0bc, doc: Load-store flushes for syncs and rarer causes}
  PM_LSU_FLUSH_RELAUNCH_MISS: {config: 0xc8ac, doc: "Flushes of a load that hit, was retried, then missed"}
  PM_LSU_FLUSH_SAO: {config: 0xc0b8, doc: Flushes that keep loads in strong access order}
  PM_LSU_FLUSH_UE: {config: 0xc0b0, doc: Flushes for an ECC error in arriving data}
  PM_LSU_FLUSH_WRK_ARND: {config: 0xc0b4, doc: Flushes set up to work around hardware faults}
  PM_LSU_LMQ_FULL_CYC: {config: 0xd0b8, doc: Cycles with no room for another load miss}
  PM_LSU_LMQ_SRQ_EMPTY_CYC: {config: 0x2003e, doc: Cycles the core had no load miss or store queued}
  PM_LSU_NCST: {config: 0xc890, doc: Uncacheable stores sent out of the core}
  PM_LSU_REJECT_ERAT_MISS: {config: 0x2e05c, doc: Accesses retried after an ERAT miss}
  PM_LSU_REJECT_LHS: {config: 0x4e05c, doc: Loads retried behind a store to their address}
  PM_LSU_REJECT_LMQ_FULL: {config: 0x3001c, doc: Loads retried because the miss queue was full}
  PM_LSU_SRQ_FULL_CYC: {config: 0x1001a, doc: Cycles the core's store queue was full in every slice}
  PM_LSU_STCX: {config: 0xc090, doc: Conditional stores sent to the L2}
  PM_LSU_STCX_FAIL: {config: 0xf080, doc: Conditional stores that failed inside the core}
  PM_LWSYNC: {config: 0xd8ac, doc: Lightweight memory barriers decoded}
  PM_MATH_FLOP_CMPL: {config: 0x4505c, doc: Completed floating-point arithmetic instructions}
  PM_MEM_CO: {config: 0x4c058, doc: Lines that this thread had written back to memory}
  PM_MEM_LOC_THRESH_IFU: {config: 0x10058, doc: Local memory load high enough to curb code speculation}
  PM_MEM_LOC_THRESH_LSU_HIGH: {config: 0x40056, doc: Local memory load above the LSU's high mark}
  PM_MEM_LOC_THRESH_LSU_MED: {config: 0x1c05e, doc: Local memory load high enough to curb data prefetch}
  PM_MEM_PREF: {config: 0x2c058, doc: Prefetches that reached memory or the L4}
  PM_MEM_READ: {config: 0x10056, doc: Reads of any kind that reached memory or the L4}
  PM_MEM_RWITM: {config: 0x3c05e, doc: Memory reads made in order to write the line}
  PM_MRK_BACK_BR_CMPL: {config: 0x3515e, doc: Completed marked branches to a lower address}
  PM_MRK_BRU_FIN: {config: 0x2013a, doc: Marked branches executed}
  PM_MRK_BR_2PATH: {config: 0x10138, doc: Marked branches that often go either way}
  PM_MRK_BR_CMPL: {config: 0x1016e, doc: Completed marked branches}
  PM_MRK_BR_MPRED_CMPL: {config: 0x301e4, doc: Completed marked branches that were mispredicted}
  PM_MRK_BR_TAKEN_CMPL: {config: 0x101e2, doc: Completed marked branches that were taken}
  PM_MRK_DATA_FROM_DL2L3_MOD: {config: 0x3d14e, doc: Marked loads of a modified line in another node}
  PM_MRK_DATA_FROM_DL2L3_MOD_CYC: {config: 0x4d12e, doc: "Marked load latency: modified line in another node"}
  PM_MRK_DATA_FROM_DL2L3_SHR: {config: 0x1d150, doc: Marked loads of a shared line in another node}
  PM_MRK_DATA_FROM_DL2L3_SHR_CYC: {config: 0x2c128, doc: "Marked load latency: shared line in another node"}
  PM_MRK_DATA_FROM_DL4: {config: 0x1d152, doc: Marked loads served by an L4 in another node}
  PM_MRK_DATA_FROM_DL4_CYC: {config: 0x2c12c, doc: "Marked load latency: an L4 in another node"}
  PM_MRK_DATA_FROM_DMEM: {config: 0x3d14c, doc: Marked loads served by memory in another node}
  PM_MRK_DATA_FROM_DMEM_CYC: {config: 0x4e11e, doc: "Marked load latency: memory in another node"}
  PM_MRK_DATA_FROM_L2: {config: 0x2c126, doc: Marked loads served by this core's L2}
  PM_MRK_DATA_FROM_L21_MOD: {config: 0x4d146, doc: Marked loads of a modified line in another on-chip L2}
  PM_MRK_DATA_FROM_L21_MOD_CYC: {config: 0x3d148, doc: "Marked load latency: modified in another on-chip L2"}
  PM_MRK_DATA_FROM_L21_SHR: {config: 0x2d14e, doc: Marked loads of a shared line in another on-chip L2}
  PM_MRK_DATA_FROM_L21_SHR_CYC: {config: 0x1d154, doc: "Marked load latency: shared in another on-chip L2"}
  PM_MRK_DATA_FROM_L2MISS: {config: 0x401e8, doc: Marked loads that missed this core's L2}
  PM_MRK_DATA_FROM_L2MISS_CYC: {config: 0x35152, doc: "Marked load latency: anywhere past the L2"}
  PM_MRK_DATA_FROM_L2_CYC: {config: 0x14156, doc: "Marked load latency: this core's L2"}
  PM_MRK_DATA_FROM_L2_DISP_CONFLICT_LDHITST: {config: 0x2d148, doc: Marked loads that hit the L2 behind a store}
  PM_MRK_DATA_FROM_L2_DISP_CONFLICT_LDHITST_CYC: {config: 0x1415a, doc: "Marked load latency: L2 hit behind a store"}
  PM_MRK_DATA_FROM_L2_DISP_CONFLICT_OTHER: {config: 0x2c124, doc: Marked loads that hit the L2 after another conflict}
  PM_MRK_DATA_FROM_L2_DISP_CONFLICT_OTHER_CYC: {config: 0x3d140, doc: "Marked load latency: L2 hit after another conflict"}
  PM_MRK_DATA_FROM_L2_MEPF: {config: 0x4c120, doc: Marked loads that hit a prefetched line in the L2}
  PM_MRK_DATA_FROM_L2_MEPF_CYC: {config: 0x3d144, doc: "Marked load latency: prefetched line in the L2"}
  PM_MRK_DATA_FROM_L2_NO_CONFLICT: {config: 0x2c120, doc: Marked loads that hit the L2 without delay}
  PM_MRK_DATA_FROM_L2_NO_CONFLICT_CYC: {config: 0x14158, doc: "Marked load latency: undelayed L2 hit"}
  PM_MRK_DATA_FROM_L3: {config: 0x4d142, doc: Marked loads served by this core's L3}
  PM_MRK_DATA_FROM_L31_ECO_MOD: {config: 0x4d144, doc: Marked loads of a modified line in a sleeping core's L3}
  PM_MRK_DATA_FROM_L31_ECO_MOD_CYC: {config: 0x35158, doc: "Marked load latency: modified in a sleeping core's L3"}
  PM_MRK_DATA_FROM_L31_ECO_SHR: {config: 0x2d14c, doc: Marked loads of a shared line in a sleeping core's L3}
  PM_MRK_DATA_FROM_L31_ECO_SHR_CYC: {config: 0x1d142, doc: "Marked load latency: shared in a sleeping core's L3"}
  PM_MRK_DATA_FROM_L31_MOD: {config: 0x2d144, doc: Marked loads of a modified line in another on-chip L3}
  PM_MRK_DATA_FROM_L31_MOD_CYC: {config: 0x1d140, doc: "Marked load latency: modified in another on-chip L3"}
  PM_MRK_DATA_FROM_L31_SHR: {config: 0x4d124, doc: Marked loads of a shared line in another on-chip L3}
  PM_MRK_DATA_FROM_L31_SHR_CYC: {config: 0x35156, doc: "Marked load latency: shared in another on-chip L3"}
  PM_MRK_DATA_FROM_L3MISS: {config: 0x201e4, doc: Marked loads that missed this core's L2 and L3}
  PM_MRK_DATA_FROM_L3MISS_CYC: {config: 0x1415e, doc: "Marked load latency: anywhere past the L3"}
  PM_MRK_DATA_FROM_L3_CYC: {config: 0x35154, doc: "Marked load latency: this core's L3"}
  PM_MRK_DATA_FROM_L3_DISP_CONFLICT: {config: 0x1d144, doc: Marked loads that hit the L3 after a conflict}
  PM_MRK_DATA_FROM_L3_DISP_CONFLICT_CYC: {config: 0x2c122, doc: "Marked load latency: L3 hit after a conflict"}
  PM_MRK_DATA_FROM_L3_MEPF: {config: 0x2d142, doc: Marked loads that hit a prefetched line in the L3}
  PM_MRK_DATA_FROM_L3_MEPF_CYC: {config: 0x1415c, doc: "Marked load latency: prefetched line in the L3"}
  PM_MRK_DATA_FROM_L3_NO_CONFLICT: {config: 0x3d146, doc: Marked loads that hit the L3 without delay}
  PM_MRK_DATA_FROM_L3_NO_CONFLICT_CYC: {config: 0x4c124, doc: "Marked load latency: undelayed L3 hit"}
  PM_MRK_DATA_FROM_LL4: {config: 0x1d14c, doc: Marked loads served by this chip's L4}
  PM_MRK_DATA_FROM_LL4_CYC: {config: 0x2c12e, doc: "Marked load latency: this chip's L4"}
  PM_MRK_DATA_FROM_LMEM: {config: 0x3d142, doc: Marked loads served by this chip's memory}
  PM_MRK_DATA_FROM_LMEM_CYC: {config: 0x4d128, doc: "Marked load latency: this chip's memory"}
  PM_MRK_DATA_FROM_MEMORY: {config: 0x201e0, doc: Marked loads served by any memory or L4}
  PM_MRK_DATA_FROM_MEMORY_CYC: {config: 0x1d146, doc: "Marked load latency: any memory or L4"}
  PM_MRK_DATA_FROM_OFF_CHIP_CACHE: {config: 0x2d120, doc: Marked loads served by a cache of another chip}
  PM_MRK_DATA_FROM_OFF_CHIP_CACHE_CYC: {config: 0x1d14e, doc: "Marked load latency: a cache of another chip"}
  PM_MRK_DATA_FROM_ON_CHIP_CACHE: {config: 0x4d140, doc: Marked loads served by another core on the chip}
  PM_MRK_DATA_FROM_ON_CHIP_CACHE_CYC: {config: 0x3515a, doc: "Marked load latency: another core on the chip"}
  PM_MRK_DATA_FROM_RL2L3_MOD: {config: 0x1d14a, doc: Marked loads of a modified line on a nearby chip}
  PM_MRK_DATA_FROM_RL2L3_MOD_CYC: {config: 0x2d14a, doc: "Marked load latency: modified line on a nearby chip"}
  PM_MRK_DATA_FROM_RL2L3_SHR: {config: 0x35150, doc: Marked loads of a shared line on a nearby chip}
  PM_MRK_DATA_FROM_RL2L3_SHR_CYC: {config: 0x4c12a, doc: "Marked load latency: shared line on a nearby chip"}
  PM_MRK_DATA_FROM_RL4: {config: 0x3515c, doc: Marked loads served by a nearby chip's L4}
  PM_MRK_DATA_FROM_RL4_CYC: {config: 0x4d12a, doc: "Marked load latency: a nearby chip's L4"}
  PM_MRK_DATA_FROM_RMEM: {config: 0x1d148, doc: Marked loads served by a nearby chip's memory}
  PM_MRK_DATA_FROM_RMEM_CYC: {config: 0x2c12a, doc: "Marked load latency: a nearby chip's memory"}
  PM_MRK_DCACHE_RELOAD_INTV: {config: 0x40118, doc: Marked loads that some other cache answered}
  PM_MRK_DERAT_MISS: {config: 0x301e6, doc: Marked accesses that missed the data ERAT}
  PM_MRK_DERAT_MISS_16G_1G: {config: 0x4c15c, doc: Marked data ERAT misses on 16 GB or 1 GB pages}
  PM_MRK_DERAT_MISS_16M_2M: {config: 0x3d154, doc: Marked data ERAT misses on 16 MB or 2 MB pages}
  PM_MRK_DERAT_MISS_4K: {config: 0x2d150, doc: Marked data ERAT misses on 4 KB pages}
  PM_MRK_DERAT_MISS_64K: {config: 0x2d154, doc: Marked data ERAT misses on 64 KB pages}
  PM_MRK_DFU_FIN: {config: 0x20132, doc: Marked decimal floating-point instructions executed}
  PM_MRK_DPTEG_FROM_DL2L3_MOD: {config: 0x4f148, doc: Marked data PTEs found modified in another node}
  PM_MRK_DPTEG_FROM_DL2L3_SHR: {config: 0x3f148, doc: Marked data PTEs found shared in another node}
  PM_MRK_DPTEG_FROM_DL4: {config: 0x3f14c, doc: Marked data PTEs read from another node's L4}
  PM_MRK_DPTEG_FROM_DMEM: {config: 0x4f14c, doc: Marked data PTEs read from another node's memory}
  PM_MRK_DPTEG_FROM_L2: {config: 0x1f142, doc: Marked data PTEs read from this core's L2}
  PM_MRK_DPTEG_FROM_L21_MOD: {config: 0x4f146, doc: Marked data PTEs modified in another on-chip L2}
  PM_MRK_DPTEG_FROM_L21_SHR: {config: 0x3f146, doc: Marked data PTEs shared in another on-chip L2}
  PM_MRK_DPTEG_FROM_L2MISS: {config: 0x1f14e, doc: Marked data PTEs not found in the L2}
  PM_MRK_DPTEG_FROM_L2_MEPF: {config: 0x2f140, doc: Marked data PTEs found in a prefetched L2 line}
  PM_MRK_DPTEG_FROM_L2_NO_CONFLICT: {config: 0x1f140, doc: Marked data PTEs read from the L2 without delay}
  PM_MRK_DPTEG_FROM_L3: {config: 0x4f142, doc: Marked data PTEs read from this core's L3}
  PM_MRK_DPTEG_FROM_L31_ECO_MOD: {config: 0x4f144, doc: Marked data PTEs modified in a sleeping core's L3}
  PM_MRK_DPTEG_FROM_L31_ECO_SHR: {config: 0x3f144, doc: Marked data PTEs shared in a sleeping core's L3}
  PM_MRK_DPTEG_FROM_L31_MOD: {config: 0x2f144, doc: Marked data PTEs modified in another on-chip L3}
  PM_MRK_DPTEG_FROM_L31_SHR: {config: 0x1f146, doc: Marked data PTEs shared in another on-chip L3}
  PM_MRK_DPTEG_FROM_L3MISS: {config: 0x4f14e, doc: Marked data PTEs not found in the L2 or L3}
  PM_MRK_DPTEG_FROM_L3_DISP_CONFLICT: {config: 0x3f142, doc: Marked data PTEs read from the L3 after a conflict}
  PM_MRK_DPTEG_FROM_L3_MEPF: {config: 0x2f142, doc: Marked data PTEs found in a prefetched L3 line}
  PM_MRK_DPTEG_FROM_L3_NO_CONFLICT: {config: 0x1f144, doc: Marked data PTEs read from the L3 without delay}
  PM_MRK_DPTEG_FROM_LL4: {config: 0x1f14c, doc: Marked data PTEs read from this chip's L4}
  PM_MRK_DPTEG_FROM_LMEM: {config: 0x2f148, doc: Marked data PTEs read from this chip's memory}
  PM_MRK_DPTEG_FROM_MEMORY: {config: 0x2f14c, doc: Marked data PTEs read from any memory or L4}
  PM_MRK_DPTEG_FROM_OFF_CHIP_CACHE: {config: 0x4f14a, doc: Marked data PTEs read from another chip's cache}
  PM_MRK_DPTEG_FROM_ON_CHIP_CACHE: {config: 0x1f148, doc: Marked data PTEs read from another on-chip core}
  PM_MRK_DPTEG_FROM_RL2L3_MOD: {config: 0x2f146, doc: Marked data PTEs found modified on a nearby chip}
  PM_MRK_DPTEG_FROM_RL2L3_SHR: {config: 0x1f14a, doc: Marked data PTEs found shared on a nearby chip}
  PM_MRK_DPTEG_FROM_RL4: {config: 0x2f14a, doc: Marked data PTEs read from a nearby chip's L4}
  PM_MRK_DPTEG_FROM_RMEM: {config: 0x3f14a, doc: Marked data PTEs read from a nearby chip's memory}
  PM_MRK_DTLB_MISS: {config: 0x401e4, doc: Marked accesses that missed the TLB}
  PM_MRK_FAB_RSP_BKILL: {config: 0x40154, doc: Marked stores that had to kill other copies of a line}
  PM_MRK_FAB_RSP_BKILL_CYC: {config: 0x1f152, doc: Cycles a marked store spent killing other copies}
  PM_MRK_FAB_RSP_CLAIM_RTY: {config: 0x3015e, doc: Retries of a marked store's claim to a line}
  PM_MRK_FAB_RSP_DCLAIM: {config: 0x30154, doc: Marked stores that had to claim a shared line}
  PM_MRK_FAB_RSP_DCLAIM_CYC: {config: 0x2f152, doc: Cycles a marked store spent claiming a shared line}
  PM_MRK_FAB_RSP_RD_RTY: {config: 0x4015e, doc: Retries of a marked read on the fabric}
  PM_MRK_FAB_RSP_RD_T_INTV: {config: 0x1015e, doc: Marked reads answered by a shared dirty copy}
  PM_MRK_FAB_RSP_RWITM_CYC: {config: 0x4f150, doc: Cycles a marked store spent reading its line to own it}
  PM_MRK_FAB_RSP_RWITM_RTY: {config: 0x2015e, doc: Retries of a marked store's read for ownership}
  PM_MRK_FXU_FIN: {config: 0x20134, doc: Marked integer instructions executed}
  PM_MRK_IC_MISS: {config: 0x4013a, doc: Marked instructions whose fetch missed the L1I}
  PM_MRK_INST: {config: 0x24158, doc: "Instructions marked, at decode or on an event"}
  PM_MRK_INST_CMPL: {config: 0x401e0, doc: Marked instructions that completed}
  PM_MRK_INST_DECODED: {config: 0x20130, doc: Instructions picked at random in decode for marking}
  PM_MRK_INST_DISP: {config: 0x101e0, doc: Marked instructions that were dispatched}
  PM_MRK_INST_FIN: {config: 0x30130, doc: Marked instructions that finished executing}
  PM_MRK_INST_FROM_L3MISS: {config: 0x401e6, doc: Marked instructions fetched from past the L3}
  PM_MRK_INST_ISSUED: {config: 0x10132, doc: Issues of marked instructions}
  PM_MRK_INST_TIMEO: {config: 0x40134, doc: Marked instructions given up as lost}
  PM_MRK_L1_ICACHE_MISS: {config: 0x101e4, doc: Marked instructions that missed the instruction cache}
  PM_MRK_L1_RELOAD_VALID: {config: 0x101ea, doc: L1D fills that a marked load asked for}
  PM_MRK_L2_RC_DISP: {config: 0x20114, doc: Marked accesses that the L2 started work on}
  PM_MRK_L2_RC_DONE: {config: 0x3012a, doc: Marked accesses that the L2 saw through}
  PM_MRK_L2_TM_REQ_ABORT: {config: 0x1e15e, doc: Marked L2 requests that aborted a transaction}
  PM_MRK_LARX_FIN: {config: 0x40116, doc: Marked load-and-reserve instructions executed}
  PM_MRK_LD_MISS_EXPOSED_CYC: {config: 0x1013e, doc: Cycles a marked load miss held up completion}
  PM_MRK_LD_MISS_L1: {config: 0x201e2, doc: "L1D misses of marked loads, once per slice"}
  PM_MRK_LD_MISS_L1_CYC: {config: 0x1d156, doc: Cycles marked loads waited after missing the L1D}
  PM_MRK_LSU_DERAT_MISS: {config: 0x30162, doc: Data ERAT fills for marked accesses}
  PM_MRK_LSU_FIN: {config: 0x40132, doc: Marked instructions that the load-store unit executed}
  PM_MRK_NTC_CYC: {config: 0x2011c, doc: Cycles the marked instruction was the oldest}
  PM_MRK_PROBE_NOP_CMPL: {config: 0x1f15e, doc: Completed marked probe no-ops}
  PM_MRK_RUN_CYC: {config: 0x1d15e, doc: Non-idle cycles with a marked instruction in flight}
  PM_MRK_STALL_CMPLU_CYC: {config: 0x3013e, doc: Cycles the marked instruction was oldest and stalled}
  PM_MRK_STCX_FAIL: {config: 0x3e158, doc: Marked conditional stores that failed}
  PM_MRK_STCX_FIN: {config: 0x24156, doc: Marked conditional stores executed}
  PM_MRK_ST_CMPL: {config: 0x301e2, doc: Marked stores that completed and left the core}
  PM_MRK_ST_CMPL_INT: {config: 0x30134, doc: Marked stores whose line came from another cache}
  PM_MRK_ST_DRAIN_TO_L2DISP_CYC: {config: 0x3f150, doc: Cycles a marked store took to reach the L2}
  PM_MRK_ST_FWD: {config: 0x3012c, doc: Marked loads fed directly by an older store}
  PM_MRK_ST_L2DISP_TO_CMPL_CYC: {config: 0x1f150, doc: Cycles the L2 worked on a marked store}
  PM_MRK_ST_NEST: {config: 0x20138, doc: Marked stores handed to the L2}
  PM_MRK_TEND_FAIL: {config: 0x28a4, doc: Marked tend instructions whose transaction failed}
  PM_MRK_VSU_FIN: {config: 0x30132, doc: Marked vector-scalar instructions executed}
  PM_MULT_MRK: {config: 0x3d15e, doc: Times several instructions were marked at once}
  PM_NEST_REF_CLK: {config: 0x3006e, doc: "Fabric clock, at a quarter of its rate"}
  PM_NON_DATA_STORE: {config: 0xf8a0, doc: Store queue entries that took no data to the L2}
  PM_NON_FMA_FLOP_CMPL: {config: 0x4d056, doc: Completed floating-point ops other than multiply-add}
  PM_NON_MATH_FLOP_CMPL: {config: 0x4d05a, doc: Completed floating-point ops that do no arithmetic}
  PM_NON_TM_RST_SC: {config: 0x260a6, doc: L3 transaction backups dropped by an ordinary snoop}
  PM_NTC_ALL_FIN: {config: 0x2001a, doc: Cycles the oldest work was done but not yet completed}
  PM_NTC_FIN: {config: 0x2405a, doc: Cycles in which the oldest instruction finished}
  PM_NTC_ISSUE_HELD_ARB: {config: 0x2e016, doc: Cycles the oldest op lost its issue slot to another}
  PM_NTC_ISSUE_HELD_DARQ_FULL: {config: 0x1006a, doc: Cycles the oldest op waited on a full address queue}
  PM_NTC_ISSUE_HELD_OTHER: {config: 0x3d05a, doc: Cycles the oldest op waited to issue for other reasons}
  PM_PARTIAL_ST_FIN: {config: 0x34054, doc: "Pieces of stores executed, one per slice"}
  PM_PMC1_OVERFLOW: {config: 0x20010, doc: "Overflows of PMC1, to extend its width"}
  PM_PMC1_REWIND: {config: 0x4d02c, doc: Speculative counts that PMC1 took back}
  PM_PMC1_SAVED: {config: 0x4d010, doc: Speculative counts that PMC1 kept}
  PM_PMC2_OVERFLOW: {config: 0x30010, doc: "Overflows of PMC2, to extend its width"}
  PM_PMC2_REWIND: {config: 0x30020, doc: Speculative counts that PMC2 took back}
  PM_PMC2_SAVED: {config: 0x10022, doc: Speculative counts that PMC2 kept}
  PM_PMC3_OVERFLOW: {config: 0x40010, doc: "Overflows of PMC3, to extend its width"}
  PM_PMC3_REWIND: {config: 0x1000a, doc: Speculative counts that PMC3 took back}
  PM_PMC3_SAVED: {config: 0x4d012, doc: Speculative counts that PMC3 kept}
  PM_PMC4_OVERFLOW: {config: 0x10010, doc: "Overflows of PMC4, to extend its width"}
  PM_PMC4_REWIND: {config: 0x10020, doc: Speculative counts that PMC4 took back}
  PM_PMC4_SAVED: {config: 0x30022, doc: Speculative counts that PMC4 kept}
  PM_PMC5_OVERFLOW: {config: 0x10024, doc: "Overflows of PMC5, to extend its width"}
  PM_PMC6_OVERFLOW: {config: 0x30024, doc: "Overflows of PMC6, to extend its width"}
  PM_PROBE_NOP_DISP: {config: 0x40014, doc: Probe no-ops that were dispatched}
  PM_PTESYNC: {config: 0xd8b0, doc: Page table barriers decoded}
  PM_PTE_PREFETCH: {config: 0xf084, doc: Page table entries fetched ahead of need}
  PM_PUMP_CPRED: {config: 0x10054, doc: Misses whose broadcast scope was guessed right}
  PM_PUMP_MPRED: {config: 0x40052, doc: Misses whose broadcast scope was guessed wrong}
  PM_RADIX_PWC_L1_PDE_FROM_L2: {config: 0x2d026, doc: Level-1 radix directory entries read from the L2}
  PM_RADIX_PWC_L1_PDE_FROM_L3: {config: 0x3f058, doc: Level-1 radix directory entries read from the L3}
  PM_RADIX_PWC_L1_PDE_FROM_L3MISS: {config: 0x4f056, doc: Level-1 radix directory entries not in the L3}
  PM_RADIX_PWC_L2_PDE_FROM_L2: {config: 0x2d028, doc: Level-2 radix directory entries read from the L2}
  PM_RADIX_PWC_L2_PDE_FROM_L3: {config: 0x3f05a, doc: Level-2 radix directory entries read from the L3}
  PM_RADIX_PWC_L2_PTE_FROM_L2: {config: 0x1f058, doc: Level-2 radix PTEs read from the L2}
  PM_RADIX_PWC_L2_PTE_FROM_L3: {config: 0x4f058, doc: Level-2 radix PTEs read from the L3}
  PM_RADIX_PWC_L2_PTE_FROM_L3MISS: {config: 0x4f05c, doc: Level-2 radix PTEs not in the L3}
  PM_RADIX_PWC_L3_PDE_FROM_L2: {config: 0x2d02a, doc: Level-3 radix directory entries read from the L2}
  PM_RADIX_PWC_L3_PDE_FROM_L3: {config: 0x1f05c, doc: Level-3 radix directory entries read from the L3}
  PM_RADIX_PWC_L3_PTE_FROM_L2: {config: 0x2d02e, doc: Level-3 radix PTEs read from the L2}
  PM_RADIX_PWC_L3_PTE_FROM_L3: {config: 0x3f05e, doc: Level-3 radix PTEs read from the L3}
  PM_RADIX_PWC_L3_PTE_FROM_L3MISS: {config: 0x4f05e, doc: Level-3 radix PTEs not in the L3}
  PM_RADIX_PWC_L4_PTE_FROM_L2: {config: 0x1f05a, doc: Level-4 radix PTEs read from the L2}
  PM_RADIX_PWC_L4_PTE_FROM_L3: {config: 0x4f05a, doc: Level-4 radix PTEs read from the L3}
  PM_RADIX_PWC_L4_PTE_FROM_L3MISS: {config: 0x3f054, doc: Level-4 radix PTEs not in the L3}
  PM_RADIX_PWC_MISS: {config: 0x4f054, doc: Radix walks that had to start from the root}
  PM_RC0_BUSY: {config: 0x1608c, doc: Busy time of the L2's first read-claim machine}
  PM_RC_USAGE: {config: 0x1688c, doc: "Busy L2 read-claim machines, polled in rotation"}
  PM_RD_CLEARING_SC: {config: 0x468a6, doc: L3 transaction backups dropped by this core's load}
  PM_RD_FORMING_SC: {config: 0x460a6, doc: L3 transaction backups made by a read; never fires}
  PM_RD_HIT_PF: {config: 0x268a8, doc: L3 reads of a line that was being prefetched}
  PM_RUN_CYC: {config: 0x200f4, doc: Cycles this thread was not idle}
  PM_RUN_CYC_SMT4_MODE: {config: 0x2006c, doc: Non-idle cycles with the core in four-thread mode}
  PM_RUN_CYC_ST_MODE: {config: 0x1006c, doc: Non-idle cycles with the core in one-thread mode}
  PM_RUN_INST_CMPL: {config: 0x400fa, doc: Instructions completed outside the idle loop}
  PM_RUN_PURR: {config: 0x400f4, doc: "This thread's share of the core's time, when not idle"}
  PM_RUN_SPURR: {config: 0x10008, doc: "Non-idle share of the core's time, scaled by frequency"}
  PM_S2Q_FULL: {config: 0xe080, doc: Cycles the queue of stores to the L2 was full}
  PM_SCALAR_FLOP_CMPL: {config: 0x45056, doc: Completed scalar floating-point instructions}
  PM_SHL_CREATED: {config: 0x508c, doc: Loads noted as having overtaken a store}
  PM_SHL_ST_DEP_CREATED: {config: 0x588c, doc: Loads made to wait for a store they once overtook}
  PM_SN0_BUSY: {config: 0x16090, doc: Busy time of the L2's first snoop machine}
  PM_SNOOP_TLBIE: {config: 0xf880, doc: TLB invalidations received from the fabric}
  PM_SNP_TM_HIT_M: {config: 0x360a6, doc: Transactional store snoops of an exclusive dirty L3 line}
  PM_SNP_TM_HIT_T: {config: 0x368a6, doc: Transactional store snoops of a shared dirty L3 line}
  PM_SN_HIT: {config: 0x460a8, doc: Cycles in which a snoop hit the L3}
  PM_SN_INVL: {config: 0x368a8, doc: Cycles in which a snoop invalidated a shared L3 line}
  PM_SN_MISS: {config: 0x468a8, doc: Cycles in which a snoop missed the L3 or collided}
  PM_SN_USAGE: {config: 0x3688c, doc: "Busy L2 snoop machines, polled in rotation"}
  PM_SP_FLOP_CMPL: {config: 0x4505a, doc: Completed single-precision instructions}
  PM_SRQ_EMPTY_CYC: {config: 0x40008, doc: Cycles with some slice's store queue empty}
  PM_SRQ_SYNC_CYC: {config: 0xd0ac, doc: Cycles a barrier sat in the queue to the L2}
  PM_STALL_END_ICT_EMPTY: {config: 0x10028, doc: Stalls that ended with nothing left in flight}
  PM_STCX_FAIL: {config: 0x1e058, doc: Conditional stores that failed}
  PM_STCX_FIN: {config: 0x2e014, doc: "Conditional stores executed, speculative ones too"}
  PM_STCX_SUCCESS_CMPL: {config: 0xc8bc, doc: Completed conditional stores that succeeded}
  PM_STOP_FETCH_PENDING_CYC: {config: 0x48a4, doc: Cycles fetch paused because a flush is sure to come}
  PM_ST_CAUSED_FAIL: {config: 0x1608e, doc: Transactions killed by an ordinary store}
  PM_ST_CMPL: {config: 0x200f0, doc: Stores that left the core for the L2}
  PM_ST_FIN: {config: 0x20016, doc: "Stores executed, speculative ones too"}
  PM_ST_FWD: {config: 0x20018, doc: Loads fed directly by an older store}
  PM_ST_MISS_L1: {config: 0x300f0, doc: Stores whose line was not in the L1D}
  PM_SUSPENDED: {config: 0x0, doc: "Nothing: the counter stands still"}
  PM_SYNC_MRK_BR_LINK: {config: 0x15152, doc: "Marked calls, with a synchronous interrupt"}
  PM_SYNC_MRK_BR_MPRED: {config: 0x1515c, doc: "Marked mispredicts, with a synchronous interrupt"}
  PM_SYNC_MRK_FX_DIVIDE: {config: 0x15156, doc: "Marked integer divides, with a synchronous interrupt"}
  PM_SYNC_MRK_L2HIT: {config: 0x15158, doc: "Marked L2 hits, with a synchronous interrupt"}
  PM_SYNC_MRK_L2MISS: {config: 0x1515a, doc: "Marked L2 misses, with a synchronous interrupt"}
  PM_SYNC_MRK_L3MISS: {config: 0x15154, doc: "Marked L3 misses, with a synchronous interrupt"}
  PM_SYNC_MRK_PROBE_NOP: {config: 0x15150, doc: "Marked probe no-ops, with a synchronous interrupt"}
  PM_SYS_PUMP_CPRED: {config: 0x30050, doc: Misses rightly broadcast system-wide}
  PM_SYS_PUMP_MPRED: {config: 0x30052, doc: Misses at system scope after a wrong guess}
  PM_SYS_PUMP_MPRED_RTY: {config: 0x40050, doc: Misses that had to be resent system-wide}
  PM_TABLEWALK_CYC: {config: 0x10026, doc: Cycles walking page tables for a code address}
  PM_TABLEWALK_CYC_PREF: {config: 0xf884, doc: Cycles walking page tables ahead of need}
  PM_TAGE_CORRECT: {config: 0x58b4, doc: Executed branches where TAGE rightly overruled}
  PM_TAGE_CORRECT_TAKEN_CMPL: {config: 0x50b4, doc: Completed taken branches where TAGE rightly overruled}
  PM_TAGE_OVERRIDE_WRONG: {config: 0x50b8, doc: Completed taken branches where TAGE wrongly overruled}
  PM_TAGE_OVERRIDE_WRONG_SPEC: {config: 0x58b8, doc: Executed branches where TAGE wrongly overruled}
  PM_TAKEN_BR_MPRED_CMPL: {config: 0x20056, doc: Completed taken branches predicted to fall through}
  PM_TB_BIT_TRANS: {config: 0x300f8, doc: Flips of the chosen time base bit}
  PM_TEND_PEND_CYC: {config: 0xe8b0, doc: Cycles spent waiting for a transaction to commit}
  PM_THRD_ALL_RUN_CYC: {config: 0x2000c, doc: Cycles with no thread of the core idle}
  PM_THRD_CONC_RUN_INST: {config: 0x300f4, doc: Instructions executed while no thread was idle}
  PM_THRD_PRIO_0_1_CYC: {config: 0x40bc, doc: "Cycles at the lowest thread priorities, 0 and 1"}
  PM_THRD_PRIO_2_3_CYC: {config: 0x48bc, doc: "Cycles at the low thread priorities, 2 and 3"}
  PM_THRD_PRIO_4_5_CYC: {config: 0x5080, doc: "Cycles at the middle thread priorities, 4 and 5"}
  PM_THRD_PRIO_6_7_CYC: {config: 0x5880, doc: "Cycles at the highest thread priorities, 6 and 7"}
  PM_THRESH_ACC: {config: 0x24154, doc: "Ticks of the threshold counter, summed"}
  PM_THRESH_EXC_1024: {config: 0x301ea, doc: Marked instructions with a threshold count over 1024}
  PM_THRESH_EXC_128: {config: 0x401ea, doc: Marked instructions with a threshold count over 128}
  PM_THRESH_EXC_2048: {config: 0x401ec, doc: Marked instructions with a threshold count over 2048}
  PM_THRESH_EXC_256: {config: 0x101e8, doc: Marked instructions with a threshold count over 256}
  PM_THRESH_EXC_32: {config: 0x201e6, doc: Marked instructions with a threshold count over 32}
  PM_THRESH_EXC_4096: {config: 0x101e6, doc: Marked instructions with a threshold count over 4096}
  PM_THRESH_EXC_512: {config: 0x201e8, doc: Marked instructions with a threshold count over 512}
  PM_THRESH_EXC_64: {config: 0x301e8, doc: Marked instructions with a threshold count over 64}
  PM_THRESH_MET: {config: 0x101ec, doc: Marked instructions that passed thresh_cmp}
  PM_THRESH_NOT_MET: {config: 0x4016e, doc: Marked instructions that stayed below thresh_cmp}
  PM_TLBIE_FIN: {config: 0x30058, doc: TLB invalidation instructions executed}
  PM_TLB_HIT: {config: 0x1f054, doc: "Translations found in the TLB, hashed or radix"}
  PM_TLB_MISS: {config: 0x20066, doc: Code and data translations not found in the TLB}
  PM_TMA_REQ_L2: {config: 0xe0a4, doc: Address-only notices of transactional loads to the L2}
  PM_TM_ABORTS: {config: 0x30056, doc: Transactions that were rolled back}
  PM_TM_CAM_OVERFLOW: {config: 0x168a6, doc: Transaction backups that the L3 had no room to track}
  PM_TM_CAP_OVERFLOW: {config: 0x4608e, doc: Times a transaction outgrew what the cache can track}
  PM_TM_FAIL_CONF_NON_TM: {config: 0x28a8, doc: Aborts caused by another processor's ordinary access}
  PM_TM_FAIL_CONF_TM: {config: 0x20ac, doc: Aborts caused by a clash with another transaction}
  PM_TM_FAIL_FOOTPRINT_OVERFLOW: {config: 0x20a8, doc: Aborts for touching too much memory}
  PM_TM_FAIL_NON_TX_CONFLICT: {config: 0xe0b0, doc: "Clashes with ordinary accesses, as seen by the LSU"}
  PM_TM_FAIL_SELF: {config: 0x28ac, doc: Aborts caused by the thread itself while suspended}
  PM_TM_FAIL_TLBIE: {config: 0xe0ac, doc: Aborts caused by a TLB invalidation}
  PM_TM_FAIL_TX_CONFLICT: {config: 0xe8ac, doc: "Clashes between transactions, as seen by the LSU"}
  PM_TM_FAV_CAUSED_FAIL: {config: 0x2688e, doc: Others' aborts caused by a favoured transaction's load}
  PM_TM_FAV_TBEGIN: {config: 0x209c, doc: Favoured transactions dispatched}
  PM_TM_LD_CAUSED_FAIL: {config: 0x1688e, doc: Transactions killed by an ordinary load}
  PM_TM_LD_CONF: {config: 0x2608e, doc: Transactional loads that lost a conflict}
  PM_TM_NESTED_TBEGIN: {config: 0x20a0, doc: Nested transactions entered}
  PM_TM_NESTED_TEND: {config: 0x2098, doc: Nested transactions left}
  PM_TM_NON_FAV_TBEGIN: {config: 0x289c, doc: Transactions dispatched without favour}
  PM_TM_OUTER_TBEGIN: {config: 0x2094, doc: Outermost transactions entered}
  PM_TM_OUTER_TBEGIN_DISP: {config: 0x4e05e, doc: "Outermost tbegins dispatched, speculative ones too"}
  PM_TM_OUTER_TEND: {config: 0x2894, doc: Outermost transactions left}
  PM_TM_PASSED: {config: 0x2e052, doc: Transactions that committed}
  PM_TM_RST_SC: {config: 0x268a6, doc: L3 transaction backups dropped by a transactional snoop}
  PM_TM_SC_CO: {config: 0x160a6, doc: Transaction backups evicted from the L3}
  PM_TM_ST_CAUSED_FAIL: {config: 0x3688e, doc: Others' aborts caused by a transactional store}
  PM_TM_ST_CONF: {config: 0x3608e, doc: Transactional stores that lost a conflict}
  PM_TM_TABORT_TRECLAIM: {config: 0x2898, doc: Completed tabort and treclaim instructions}
  PM_TM_TRANS_RUN_CYC: {config: 0x10060, doc: Non-idle cycles inside transactions}
  PM_TM_TRANS_RUN_INST: {config: 0x30060, doc: Non-idle instructions completed inside transactions}
  PM_TM_TRESUME: {config: 0x20a4, doc: Transactions resumed}
  PM_TM_TSUSPEND: {config: 0x28a0, doc: Transactions suspended}
  PM_TM_TX_PASS_RUN_CYC: {config: 0x2e012, doc: Cycles inside transactions that went on to commit}
  PM_VECTOR_FLOP_CMPL: {config: 0x4d058, doc: Completed vector floating-point instructions}
  PM_VECTOR_LD_CMPL: {config: 0x44054, doc: Completed vector loads}
  PM_VECTOR_ST_CMPL: {config: 0x44056, doc: Completed vector stores}
  PM_VSU_DP_FSQRT_FDIV: {config: 0x3d058, doc: Double-precision vector divides and square roots}
  PM_VSU_FIN: {config: 0x2505c, doc: Instructions that the vector-scalar unit executed}
  PM_VSU_FSQRT_FDIV: {config: 0x4d04e, doc: Scalar floating-point divides and square roots}
  PM_VSU_NON_FLOP_CMPL: {config: 0x4d050, doc: Completed vector-scalar instructions that do no flop}
  PM_XLATE_HPT_MODE: {config: 0xf098, doc: Cycles translating through the hashed page table}
  PM_XLATE_MISS: {config: 0xf89c, doc: Lines asked of the L2 for address translation}
  PM_XLATE_RADIX_MODE: {config: 0xf898, doc: Cycles translating through radix trees}

# The base has these as raw codes. By name, they come with a description.
aliases:
  cpu-cycles: PM_CYC
  instructions: PM_INST_CMPL
  branch-instructions: PM_BR_CMPL
  branch-misses: PM_BR_MPRED_CMPL
  cache-misses: PM_LD_MISS_L1_FIN
  stalled-cycles-frontend: PM_ICT_NOSLOT_CYC
  stalled-cycles-backend: PM_CMPLU_STALL
  L1-dcache-load-misses: PM_LD_MISS_L1_FIN
  L1-dcache-prefetches: PM_L1_PREF
  L1-icache-load-misses: PM_L1_ICACHE_MISS
  L1-icache-prefetches: PM_IC_PREF_WRITE
  LLC-loads: PM_DATA_FROM_L3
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
  cpi: [PM_RUN_CYC, PM_RUN_INST_CMPL]

tests:
  - {encode: "cpu/event=0x600f4/", config: 0x600f4}
  - {encode: r21e, refused: invalid}
  - {encode: PM_CYC, config: 0x1e, counters: PMC1..PMC4}
  - {encode: r500fc, refused: invalid}
  - {encode: "PM_CYC:sample_mode=1", refused: invalid}
  - {encode: "mem-loads:thresh_cmp=0x81", refused: invalid}
  - schedule: [PM_CYC, PM_INST_CMPL]
    counters: [PMC1, PMC2]
    registers: {MMCR0: 0xc010, MMCR1: 0x1e020000, MMCR2: 0, MMCRA: 0x80000000000}
  # Both move to their fixed counters to make room.
  - schedule: [PM_RUN_CYC, PM_RUN_INST_CMPL, PM_L1_ICACHE_MISS, PM_BR_CMPL]
    counters: [PMC6, PMC5, PMC2, PMC4]
    registers: {MMCR0: 0x4000}
  - {schedule: ["PM_CYC:u", "PM_INST_CMPL:k"], registers: {MMCR2: 0x8221000000000000}}
  - {schedule: ["PM_CYC:period=1000:interrupt"], registers: {PMC1: 0x7ffffc18, MMCR0: 0x4008010}}
  - {schedule: [mem-loads], counters: [PMC4], registers: {MMCRA: 0x13451}}
  - {schedule: [PM_L2_LD], refused: companion}
  - {schedule: [PM_L2_LD, PM_L2_LD_MISS, r46080], counters: [PMC1, PMC2, PMC4]}
  - {schedule: [PM_L2_LD, r46082], conflict: L2L3.BANK}
