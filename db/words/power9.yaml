# What the events count that only POWER9 has, or that mean something else on it.
format: 1
include: power.yaml

words:
  PM_BFU_BUSY: Cycles with all four binary floating-point pipes busy
  PM_BR_2PATH_ALT: Branches that often go either way (on PMC4)
  PM_BR_CORECT_PRED_TAKEN_CMPL: Completed branches rightly predicted as taken
  PM_BR_MPRED_PCACHE: Branches given a wrong target by the pattern cache
  PM_BR_MPRED_TAKEN_CR: Taken branches that the history table called not taken
  PM_BR_MPRED_TAKEN_TA: Taken indirect branches with a mispredicted target
  PM_BR_PRED_PCACHE: Branches whose target came from the pattern cache
  PM_BR_PRED_TAKEN_CR: Branches whose direction the history table predicted
  PM_BTAC_BAD_RESULT: Fetch redirects after a wrong target cache guess
  PM_BTAC_GOOD_RESULT: Taken branches that the target cache got right
  PM_CMPLU_STALL_ANY_SYNC: Stall cycles on an isync, lwsync or hwsync
  PM_CMPLU_STALL_CRYPTO: Stall cycles on the cryptography pipe
  PM_CMPLU_STALL_DFLONG: Stall cycles on a slow decimal or quad-precision op
  PM_CMPLU_STALL_DFU: Stall cycles on any decimal or quad-precision op
  PM_CMPLU_STALL_DP: Stall cycles on a scalar floating-point op
  PM_CMPLU_STALL_DPLONG: Stall cycles on a slow scalar floating-point op
  PM_CMPLU_STALL_EIEIO: Stall cycles until the L2 answers an eieio
  PM_CMPLU_STALL_EMQ_FULL: Stall cycles on a full ERAT miss queue
  PM_CMPLU_STALL_EXCEPTION: Stall cycles while an exception is taken
  PM_CMPLU_STALL_EXEC_UNIT: Stall cycles on an arithmetic or condition unit
  PM_CMPLU_STALL_FLUSH_ANY_THREAD: Stall cycles while any thread of the core flushes
  PM_CMPLU_STALL_FXU: Stall cycles on a scalar integer or condition op
  PM_CMPLU_STALL_LARX: Stall cycles on a load-and-reserve
  PM_CMPLU_STALL_LHS: Stall cycles on a load awaiting an older store's data
  PM_CMPLU_STALL_LMQ_FULL: Stall cycles on a full load miss queue
  PM_CMPLU_STALL_LRQ_FULL: Stall cycles on a full load reorder queue
  PM_CMPLU_STALL_LRQ_OTHER: Stall cycles on bank clashes and other load retries
  PM_CMPLU_STALL_LSAQ_ARB: Stall cycles while older accesses take the LSU pipe
  PM_CMPLU_STALL_LSU_FIN: Stall cycles on an LSU op that is no load or store
  PM_CMPLU_STALL_LSU_FLUSH_NEXT: Stall cycles while the LSU has the next op flushed
  PM_CMPLU_STALL_LSU_MFSPR: Stall cycles on reading a special register of the LSU
  PM_CMPLU_STALL_LWSYNC: Stall cycles on a lightweight memory barrier
  PM_CMPLU_STALL_MTFPSCR: Stall cycles on a write to the FPSCR
  PM_CMPLU_STALL_NESTED_TBEGIN: Stall cycles on entering a nested transaction
  PM_CMPLU_STALL_NESTED_TEND: Stall cycles on leaving a nested transaction
  PM_CMPLU_STALL_NTC_DISP_FIN: Stall cycles on an op that needs no execution unit
  PM_CMPLU_STALL_NTC_FLUSH: Stall cycles on a flush of the oldest instruction
  PM_CMPLU_STALL_PASTE: Stall cycles until the L2 answers a paste
  PM_CMPLU_STALL_PM: Stall cycles on a permute or BCD op
  PM_CMPLU_STALL_SLB: Stall cycles until the L2 answers an SLB op
  PM_CMPLU_STALL_SPEC_FINISH: Stall cycles until a load's ECC or a stcx is confirmed
  PM_CMPLU_STALL_SRQ_FULL: Stall cycles on a full store queue
  PM_CMPLU_STALL_STCX: Stall cycles until the L2 answers a stcx
  PM_CMPLU_STALL_STORE_DATA: Stall cycles on a store whose value is not ready
  PM_CMPLU_STALL_STORE_FINISH: Stall cycles on a store's normal pipeline latency
  PM_CMPLU_STALL_STORE_FIN_ARB: Stall cycles on a store queuing for the finish pipe
  PM_CMPLU_STALL_STORE_PIPE_ARB: Stall cycles on a rejected store waiting to retry
  PM_CMPLU_STALL_SYNC_PMU_INT: Stall cycles before a synchronous PMU interrupt
  PM_CMPLU_STALL_TEND: Stall cycles until the L2 commits a transaction
  PM_CMPLU_STALL_TLBIE: Stall cycles until the L2 answers a tlbie
  PM_CMPLU_STALL_VDP: Stall cycles on a vector floating-point op
  PM_CMPLU_STALL_VDPLONG: Stall cycles on a slow vector floating-point op
  PM_CMPLU_STALL_VFXLONG: Stall cycles on a slow vector integer op
  PM_CMPLU_STALL_VFXU: Stall cycles on a vector integer op
  PM_CO0_BUSY_ALT: Busy time of the L2's first castout machine (on PMC4)
  PM_CO_DISP_FAIL: L2 castouts that found no free machine
  PM_CO_TM_SC_FOOTPRINT: Lines backed up in the L3 for a transaction
  PM_CYC_ALT: Core clock cycles, idle ones too (on PMC2)
  PM_CYC_ALT2: Core clock cycles, idle ones too (on PMC3)
  PM_CYC_ALT3: Core clock cycles, idle ones too (on PMC4)
  PM_DARQ0_0_3_ENTRIES: Cycles with address queue 0 holding 3 or fewer of 12
  PM_DARQ0_10_12_ENTRIES: Cycles with address queue 0 holding 10 or more of 12
  PM_DARQ0_4_6_ENTRIES: Cycles with address queue 0 holding 4 to 6 of 12
  PM_DARQ0_7_9_ENTRIES: Cycles with address queue 0 holding 7 to 9 of 12
  PM_DARQ1_0_3_ENTRIES: Cycles with address queue 1 holding 3 or fewer of 12
  PM_DARQ1_10_12_ENTRIES: Cycles with address queue 1 holding 10 or more of 12
  PM_DARQ1_4_6_ENTRIES: Cycles with address queue 1 holding 4 to 6 of 12
  PM_DARQ1_7_9_ENTRIES: Cycles with address queue 1 holding 7 to 9 of 12
  PM_DARQ_STORE_REJECT: Stores that the LSU sent back to the address queue
  PM_DARQ_STORE_XMIT: Stores offered to the LSU by the whole core
  PM_DATA_STORE: Store queue entries that carried data to the L2
  PM_DC_DEALLOC_NO_CONF: Prefetch streams dropped before any load used them
  PM_DC_PREF_CONF: Loads that confirmed a prefetch stream
  PM_DC_PREF_CONS_ALLOC: Prefetch streams started in the cautious phase
  PM_DC_PREF_FUZZY_CONF: Loads that confirmed a prefetch stream out of order
  PM_DC_PREF_HW_ALLOC: Prefetch streams that the hardware started
  PM_DC_PREF_SW_ALLOC: Prefetch streams that software started
  PM_DC_PREF_XCONS_ALLOC: Prefetch streams started in the most cautious phase
  PM_DECODE_FUSION_CONST_GEN: Instruction pairs fused to build a 32-bit constant
  PM_DECODE_FUSION_EXT_ADD: Pairs fused in decode into one add of a 32-bit immediate
  PM_DECODE_FUSION_LD_ST_DISP: Loads and stores fused with an offset computation
  PM_DECODE_FUSION_OP_PRESERV: Pairs fused in decode to keep the input of a destructive op
  PM_DECODE_HOLD_ICT_FULL: Cycles decode waited on a full completion table
  PM_DECODE_LANES_NOT_AVAIL: Cycles decode had work and no dispatch lane to send it down
  PM_DERAT_MISS_16G_1G: Data ERAT misses on 16 GB hashed or 1 GB radix pages
  PM_DERAT_MISS_16M_2M: Data ERAT misses on 16 MB hashed or 2 MB radix pages
  PM_DERAT_MISS_1G: Data ERAT misses on 1 GB pages
  PM_DERAT_MISS_2M: Data ERAT misses on 2 MB pages
  PM_DFU_BUSY: Cycles with decimal floating point at full capacity
  PM_DISP_HELD_HB_FULL: Cycles dispatch waited on a full history buffer
  PM_DISP_HELD_ISSQ_FULL: Cycles dispatch waited on a full issue or branch queue
  PM_DISP_HELD_TBEGIN: Cycles a tbegin waited for the previous transaction
  PM_DISP_STARVED: Cycles dispatch had nothing to send
  PM_DP_QP_FLOP_CMPL: Completed double- and quad-precision instructions
  PM_DSIDE_L2MEMACC: L2 data fills that came wholly from memory
  PM_DSIDE_MRU_TOUCH: Hints to the L2 that a data line is still in use
  PM_DSIDE_OTHER_64B_L2MEMACC: Memory reads for the missing half of an L2 line
  PM_DSLB_MISS_ALT: Data addresses whose segment was not in the SLB (by another code, on PMC1)
  PM_DTLB_MISS_1G: Data TLB misses on 1 GB pages
  PM_DTLB_MISS_2M: Data TLB misses on 2 MB pages
  PM_DUMMY1_REMOVE_ME: Placeholder for a scope prediction signal
  PM_DUMMY2_REMOVE_ME: Placeholder for a reload address signal
  PM_FLUSH_HB_RESTORE_CYC: Cycles restoring registers after a flush
  PM_FORCED_NOP: Instructions run as no-ops because decode saw that they do nothing
  PM_FXU_1PLUS_BUSY: Cycles with some integer pipe busy
  PM_FXU_BUSY: Cycles with all four integer pipes busy
  PM_FXU_FIN: Integer instructions executed, speculative ones too
  PM_HWSYNC: Full memory barriers decoded
  PM_ICT_EMPTY_CYC: Cycles with nothing in flight on any thread
  PM_ICT_NOSLOT_BR_MPRED: Cycles with an empty pipeline after a mispredict
  PM_ICT_NOSLOT_BR_MPRED_ICMISS: Empty cycles after a mispredict that missed the L1I
  PM_ICT_NOSLOT_CYC: Cycles with nothing in flight for this thread
  PM_ICT_NOSLOT_DISP_HELD: Empty cycles because dispatch was held
  PM_ICT_NOSLOT_DISP_HELD_HB_FULL: Empty cycles because a history buffer was full
  PM_ICT_NOSLOT_DISP_HELD_ISSQ: Empty cycles because an issue queue was full
  PM_ICT_NOSLOT_DISP_HELD_SYNC: Empty cycles while a serializing op awaits dispatch
  PM_ICT_NOSLOT_DISP_HELD_TBEGIN: Empty cycles while a tbegin awaits an older one
  PM_ICT_NOSLOT_IC_L3: Empty cycles while code comes from this core's L3
  PM_ICT_NOSLOT_IC_L3MISS: Empty cycles while code comes from past the L3
  PM_ICT_NOSLOT_IC_MISS: Empty cycles after an instruction cache miss
  PM_IC_MISS_ICBI: Fetch misses on a line that an icbi had removed
  PM_INST_CMPL_ALT: Instructions completed (on PMC2)
  PM_INST_CMPL_ALT2: Instructions completed (on PMC3)
  PM_INST_CMPL_ALT3: Instructions completed (on PMC4)
  PM_ISIDE_DISP: Tries to start a code fetch in the L2
  PM_ISIDE_DISP_FAIL_ADDR: Code fetches the L2 put off as the line was busy
  PM_ISIDE_DISP_FAIL_OTHER: Code fetches the L2 put off for lack of resources
  PM_ISIDE_MRU_TOUCH: Hints to the L2 that a code line is still in use
  PM_ISLB_MISS_ALT: Code addresses whose segment was not in the SLB (by another code, on PMC4)
  PM_ISQ_0_8_ENTRIES: Cycles the core's issue queues held 8 or fewer of 44
  PM_ISQ_36_44_ENTRIES: Cycles the core's issue queues held 36 or more of 44
  PM_ISU0_ISS_HOLD_ALL: Issue rejects in slice 0, for any reason
  PM_ISU1_ISS_HOLD_ALL: Issue rejects in slice 1, for any reason
  PM_ISU2_ISS_HOLD_ALL: Issue rejects in slice 2, for any reason
  PM_ISU3_ISS_HOLD_ALL: Issue rejects in slice 3, for any reason
  PM_ITLB_MISS: Instruction TLB fills; with radix, one per level walked
  PM_L1_DCACHE_RELOADED_ALL: L1D fills; prefetches too if cache_sel says so
  PM_L1_PREF: L1D lines filled by any kind of prefetch
  PM_L1_SW_PREF: Prefetches into the L1D that software asked for
  PM_L2_DISP_ALL_L2MISS: L2 misses by loads, stores and code fetches
  PM_L2_GRP_GUESS_CORRECT: L2 misses rightly expected elsewhere in the node
  PM_L2_GRP_GUESS_WRONG: L2 misses wrongly expected elsewhere in the node
  PM_L2_INST_ALT: Code fetches and prefetches that the L2 took (by another code, on PMC3)
  PM_L2_INST_MISS_ALT: Code fetches and prefetches that missed the L2 (by another code, on PMC4)
  PM_L2_LD_DISP_ALT: Data and code reads that the L2 took (on PMC3)
  PM_L2_LD_HIT_ALT: Data and code reads that hit the L2 (on PMC3)
  PM_L2_LD_MISS_128B: L2 read misses that asked for a whole line
  PM_L2_LD_MISS_64B: L2 read misses that asked for half a line
  PM_L2_LOC_GUESS_CORRECT: L2 misses rightly expected on this chip
  PM_L2_LOC_GUESS_WRONG: L2 misses wrongly expected on this chip
  PM_L2_RTY_LD: L2 reads that the fabric told to retry
  PM_L2_RTY_LD_ALT: L2 reads that the fabric told to retry (by another code, on PMC3)
  PM_L2_RTY_ST_ALT: L2 stores that the fabric told to retry (by another code, on PMC4)
  PM_L2_SN_M_WR_DONE_ALT: Snooped writes that found a modified L2 line (by another code, on PMC4)
  PM_L2_ST_DISP_ALT: Stores that the L2 started work on (by another code, on PMC1)
  PM_L2_ST_HIT_ALT: Stores that hit the L2 (by another code, on PMC2)
  PM_L2_ST_MISS_128B: L2 store misses that asked for a whole line
  PM_L2_ST_MISS_64B: L2 store misses that asked for half a line
  PM_L2_SYS_GUESS_CORRECT: L2 misses rightly expected in another node
  PM_L2_SYS_GUESS_WRONG: L2 misses wrongly expected in another node
  PM_L3_CINJ: Lines injected into the L3 from outside
  PM_L3_CI_HIT: Lines cast into the L3 that it already held
  PM_L3_CI_MISS: Lines cast into the L3 that were new to it
  PM_L3_CO: Lines evicted from the L3
  PM_L3_CO0_BUSY_ALT: Busy time of the L3's first castout machine (on PMC4)
  PM_L3_CO_LCO: L3 evictions that another L3 agreed to take
  PM_L3_CO_MEPF_ALT: L3 evictions of lines still in the prefetched state (by another code, on PMC1)
  PM_L3_GRP_GUESS_CORRECT: L3 prefetches rightly expected within the node
  PM_L3_GRP_GUESS_WRONG_HIGH: L3 prefetches expected in the node but found beyond
  PM_L3_GRP_GUESS_WRONG_LOW: L3 prefetches sent node-wide but found on this chip
  PM_L3_L2_CO_HIT: L2 evictions of a line that the L3 held
  PM_L3_L2_CO_MISS: L2 evictions of a line that the L3 lacked
  PM_L3_LAT_CI_HIT: Lines from another L3 that this one already held
  PM_L3_LAT_CI_MISS: Lines from another L3 that were new to this one
  PM_L3_LOC_GUESS_CORRECT: L3 prefetches rightly expected on this chip
  PM_L3_LOC_GUESS_WRONG: L3 prefetches wrongly expected on this chip
  PM_L3_P0_CO_L31: L3 evictions to another L3 through port 0
  PM_L3_P0_CO_MEM: L3 evictions to memory through port 0
  PM_L3_P0_CO_RTY: Retries of L3 evictions to memory on port 0
  PM_L3_P0_CO_RTY_ALT: Retries of L3 evictions to memory on port 0 (on PMC4)
  PM_L3_P0_GRP_PUMP: L3 prefetch tries at node scope on port 0
  PM_L3_P0_LCO_DATA: Evictions to another L3 that carry data, port 0
  PM_L3_P0_LCO_NO_DATA: Evictions to another L3 that carry no data, port 0
  PM_L3_P0_LCO_RTY: Retries of evictions to another L3 on port 0
  PM_L3_P0_NODE_PUMP: L3 prefetch tries at chip scope on port 0
  PM_L3_P0_PF_RTY: Retries of L3 prefetches on port 0
  PM_L3_P0_PF_RTY_ALT: Retries of L3 prefetches on port 0 (on PMC2)
  PM_L3_P0_SYS_PUMP: L3 prefetch tries at system scope on port 0
  PM_L3_P1_CO_L31: L3 evictions to another L3 through port 1
  PM_L3_P1_CO_MEM: L3 evictions to memory through port 1
  PM_L3_P1_CO_RTY: Retries of L3 evictions to memory on port 1
  PM_L3_P1_CO_RTY_ALT: Retries of L3 evictions to memory on port 1 (on PMC4)
  PM_L3_P1_GRP_PUMP: L3 prefetch tries at node scope on port 1
  PM_L3_P1_LCO_DATA: Evictions to another L3 that carry data, port 1
  PM_L3_P1_LCO_NO_DATA: Evictions to another L3 that carry no data, port 1
  PM_L3_P1_LCO_RTY: Retries of evictions to another L3 on port 1
  PM_L3_P1_NODE_PUMP: L3 prefetch tries at chip scope on port 1
  PM_L3_P1_PF_RTY: Retries of L3 prefetches on port 1
  PM_L3_P1_PF_RTY_ALT: Retries of L3 prefetches on port 1 (on PMC2)
  PM_L3_P1_SYS_PUMP: L3 prefetch tries at system scope on port 1
  PM_L3_P2_CO_RTY: Retries of L3 evictions to memory on port 2
  PM_L3_P2_LCO_RTY: Retries of evictions to another L3 on port 2
  PM_L3_P2_PF_RTY: Retries of L3 prefetches on port 2
  PM_L3_P3_CO_RTY: Retries of L3 evictions to memory on port 3
  PM_L3_P3_LCO_RTY: Retries of evictions to another L3 on port 3
  PM_L3_P3_PF_RTY: Retries of L3 prefetches on port 3
  PM_L3_PF0_BUSY_ALT: Busy time of the L3's first prefetch machine (on PMC4)
  PM_L3_PF_HIT_L3: L3 prefetches dropped as the line was there
  PM_L3_RD0_BUSY_ALT: Busy time of the L3's first read machine (on PMC4)
  PM_L3_SN0_BUSY_ALT: Busy time of the L3's first snoop machine (on PMC4)
  PM_L3_SN_USAGE: Busy L3 snoop machines, 16 polled in rotation
  PM_L3_SYS_GUESS_CORRECT: L3 prefetches rightly expected in another node
  PM_L3_SYS_GUESS_WRONG: L3 prefetches wrongly expected in another node
  PM_L3_TRANS_PF: L3 prefetches of lines marked as short-lived
  PM_L3_WI0_BUSY: Busy L3 write-inject machines, 8 polled in rotation
  PM_L3_WI0_BUSY_ALT: Busy L3 write-inject machines, 8 polled in rotation (on PMC2)
  PM_LD_MISS_L1_ALT: L1D load misses per slice, less those already pending (by another code, on PMC4)
  PM_LD_MISS_L1_FIN: Executed loads that missed the L1D, once each
  PM_LINK_STACK_CORRECT: Return addresses predicted correctly
  PM_LMQ_EMPTY_CYC: Cycles this thread had no load miss outstanding
  PM_LMQ_MERGE: Load misses that joined a prefetch of their line
  PM_LRQ_REJECT: Load retries from the reorder queue
  PM_LS0_DC_COLLISIONS: L1D reads that clashed with a write, slice 0
  PM_LS0_ERAT_MISS_PREF: Prefetches that missed the ERAT, slice 0
  PM_LS0_LAUNCH_HELD_PREF: Accesses that gave way to a prefetch, slice 0
  PM_LS0_LD_VECTOR_FIN: Vector loads executed in slice 0
  PM_LS0_PTE_TABLEWALK_CYC: Cycles page table walker 0 worked for this thread
  PM_LS0_TM_DISALLOW: Ops refused inside a transaction, slice 0
  PM_LS0_UNALIGNED_LD: Loads from slice 0 that spill into an extra slice
  PM_LS0_UNALIGNED_ST: Stores from slice 0 that spill into an extra slice
  PM_LS1_DC_COLLISIONS: L1D reads that clashed with a write, slice 1
  PM_LS1_ERAT_MISS_PREF: Prefetches that missed the ERAT, slice 1
  PM_LS1_LAUNCH_HELD_PREF: Accesses that gave way to a prefetch, slice 1
  PM_LS1_LD_VECTOR_FIN: Vector loads executed in slice 1
  PM_LS1_PTE_TABLEWALK_CYC: Cycles page table walker 1 worked for this thread
  PM_LS1_TM_DISALLOW: Ops refused inside a transaction, slice 1
  PM_LS1_UNALIGNED_LD: Loads from slice 1 that spill into an extra slice
  PM_LS1_UNALIGNED_ST: Stores from slice 1 that spill into an extra slice
  PM_LS2_DC_COLLISIONS: L1D reads that clashed with a write, slice 2
  PM_LS2_ERAT_MISS_PREF: Prefetches that missed the ERAT, slice 2
  PM_LS2_LD_VECTOR_FIN: Vector loads executed in slice 2
  PM_LS2_TM_DISALLOW: Ops refused inside a transaction, slice 2
  PM_LS2_UNALIGNED_LD: Loads from slice 2 that spill into an extra slice
  PM_LS2_UNALIGNED_ST: Stores from slice 2 that spill into an extra slice
  PM_LS3_DC_COLLISIONS: L1D reads that clashed with a write, slice 3
  PM_LS3_ERAT_MISS_PREF: Prefetches that missed the ERAT, slice 3
  PM_LS3_LD_VECTOR_FIN: Vector loads executed in slice 3
  PM_LS3_TM_DISALLOW: Ops refused inside a transaction, slice 3
  PM_LS3_UNALIGNED_LD: Loads that wrap from slice 3 to 0, at 3 cycles more
  PM_LS3_UNALIGNED_ST: Stores that wrap from slice 3 to 0, at 3 cycles more
  PM_LSU0_1_LRQF_FULL_CYC: Cycles slices 0 and 1 had no room for finished loads
  PM_LSU0_ERAT_HIT: Data ERAT hits in slice 0
  PM_LSU0_FALSE_LHS: Loads wrongly matched to an older store, slice 0
  PM_LSU0_L1_CAM_CANCEL: Cancelled transactional L1 lookups, slice 0
  PM_LSU0_LDMX_FIN: Monitored loads that hit a watched region, slice 0
  PM_LSU0_LMQ_S0_VALID: Cycles the load miss queue's first slot was in use
  PM_LSU0_LRQ_S0_VALID_CYC: Cycles the load reorder queue's first slot was in use
  PM_LSU0_SET_MPRED: Loads whose L1D way was guessed wrong, slice 0
  PM_LSU0_SRQ_S0_VALID_CYC: Cycles the store queue's first slot was in use
  PM_LSU0_STORE_REJECT: Stores sent back to their queue to retry, slice 0
  PM_LSU0_TM_L1_HIT: Transactional loads that hit the L1D, slice 0
  PM_LSU0_TM_L1_MISS: Transactional loads that missed the L1D, slice 0
  PM_LSU1_ERAT_HIT: Data ERAT hits in slice 1
  PM_LSU1_FALSE_LHS: Loads wrongly matched to an older store, slice 1
  PM_LSU1_L1_CAM_CANCEL: Cancelled transactional L1 lookups, slice 1
  PM_LSU1_LDMX_FIN: Monitored loads that hit a watched region, slice 1
  PM_LSU1_SET_MPRED: Loads whose L1D way was guessed wrong, slice 1
  PM_LSU1_STORE_REJECT: Stores sent back to their queue to retry, slice 1
  PM_LSU1_TM_L1_HIT: Transactional loads that hit the L1D, slice 1
  PM_LSU1_TM_L1_MISS: Transactional loads that missed the L1D, slice 1
  PM_LSU2_3_LRQF_FULL_CYC: Cycles slices 2 and 3 had no room for finished loads
  PM_LSU2_ERAT_HIT: Data ERAT hits in slice 2
  PM_LSU2_FALSE_LHS: Loads wrongly matched to an older store, slice 2
  PM_LSU2_L1_CAM_CANCEL: Cancelled transactional L1 lookups, slice 2
  PM_LSU2_LDMX_FIN: Monitored loads that hit a watched region, slice 2
  PM_LSU2_SET_MPRED: Loads whose L1D way was guessed wrong, slice 2
  PM_LSU2_STORE_REJECT: Stores sent back to their queue to retry, slice 2
  PM_LSU2_TM_L1_HIT: Transactional loads that hit the L1D, slice 2
  PM_LSU2_TM_L1_MISS: Transactional loads that missed the L1D, slice 2
  PM_LSU3_ERAT_HIT: Data ERAT hits in slice 3
  PM_LSU3_FALSE_LHS: Loads wrongly matched to an older store, slice 3
  PM_LSU3_L1_CAM_CANCEL: Cancelled transactional L1 lookups, slice 3
  PM_LSU3_LDMX_FIN: Monitored loads that hit a watched region, slice 3
  PM_LSU3_SET_MPRED: Loads whose L1D way was guessed wrong, slice 3
  PM_LSU3_STORE_REJECT: Stores sent back to their queue to retry, slice 3
  PM_LSU3_TM_L1_HIT: Transactional loads that hit the L1D, slice 3
  PM_LSU3_TM_L1_MISS: Transactional loads that missed the L1D, slice 3
  PM_LSU_DTLB_MISS_16G_1G: Data TLB misses on 16 GB hashed or 1 GB radix pages
  PM_LSU_DTLB_MISS_16M_2M: Data TLB misses on 16 MB hashed or 2 MB radix pages
  PM_LSU_DTLB_MISS_4K: Data TLB misses on 4 KB pages
  PM_LSU_DTLB_MISS_64K: Data TLB misses on 64 KB pages
  PM_LSU_FLUSH_ATOMIC: Flushes of a quadword load whose data changed midway
  PM_LSU_FLUSH_CI: Flushes of a load that turned out to be uncacheable
  PM_LSU_FLUSH_EMSH: Flushes for an ERAT miss noticed after data was used
  PM_LSU_FLUSH_LARX_STCX: Flushes of a larx or stcx behind an unfinished one
  PM_LSU_FLUSH_LHL_SHL: Flushes because a load ran too early and is stale
  PM_LSU_FLUSH_LHS: Flushes of a load that aliased an older store
  PM_LSU_FLUSH_NEXT: Flushes of whatever follows a load or store
  PM_LSU_FLUSH_OTHER: Load-store flushes for syncs and rarer causes
  PM_LSU_FLUSH_RELAUNCH_MISS: Flushes of a load that hit, was retried, then missed
  PM_LSU_FLUSH_SAO: Flushes that keep loads in strong access order
  PM_LSU_FLUSH_UE: Flushes for an ECC error in arriving data
  PM_LSU_FLUSH_WRK_ARND: Flushes set up to work around hardware faults
  PM_LSU_SRQ_FULL_CYC: Cycles the core's store queue was full in every slice
  PM_LSU_STCX: Conditional stores sent to the L2
  PM_LSU_STCX_FAIL: Conditional stores that failed inside the core
  PM_MEM_CO: Lines that this thread had written back to memory
  PM_MEM_PREF: Prefetches that reached memory or the L4
  PM_MEM_READ: Reads of any kind that reached memory or the L4
  PM_MEM_RWITM: Memory reads made in order to write the line
  PM_MRK_BR_2PATH: Marked branches that often go either way
  PM_MRK_DERAT_MISS_16G_1G: Marked data ERAT misses on 16 GB or 1 GB pages
  PM_MRK_DERAT_MISS_16M_2M: Marked data ERAT misses on 16 MB or 2 MB pages
  PM_MRK_DTLB_MISS_1G: Marked data TLB misses on 1 GB pages
  PM_MRK_IC_MISS: Marked instructions whose fetch missed the L1I
  PM_MRK_L2_TM_REQ_ABORT: Marked L2 requests that aborted a transaction
  PM_MRK_L2_TM_ST_ABORT_SISTER: Aborts of this thread's marked transactional stores
  PM_MRK_LD_MISS_L1: L1D misses of marked loads, once per slice
  PM_MRK_LSU_FLUSH_ATOMIC: Flushes of a marked quadword load that has to stay atomic
  PM_MRK_LSU_FLUSH_EMSH: Flushes of a marked access that missed the ERAT after a predicted hit
  PM_MRK_LSU_FLUSH_LARX_STCX: Flushes of a marked load-and-reserve behind an older one
  PM_MRK_LSU_FLUSH_LHL_SHL: Flushes of a marked access to keep loads and stores in order
  PM_MRK_LSU_FLUSH_LHS: Flushes of a marked load that met a store through another virtual address
  PM_MRK_LSU_FLUSH_RELAUNCH_MISS: Flushes of a marked load that missed when it was run again
  PM_MRK_LSU_FLUSH_SAO: Flushes of a marked load for strong access ordering
  PM_MRK_LSU_FLUSH_UE: Flushes of a marked load for an ECC error in its fill
  PM_MRK_NTC_CYC: Cycles the marked instruction was the oldest
  PM_MRK_PROBE_NOP_CMPL: Completed marked probe no-ops
  PM_MRK_TEND_FAIL: Marked tend instructions whose transaction failed
  PM_NON_DATA_STORE: Store queue entries that took no data to the L2
  PM_NON_TM_RST_SC: L3 transaction backups dropped by an ordinary snoop
  PM_NTC_ISSUE_HELD_ARB: Cycles the oldest op lost its issue slot to another
  PM_NTC_ISSUE_HELD_DARQ_FULL: Cycles the oldest op waited on a full address queue
  PM_NTC_ISSUE_HELD_OTHER: Cycles the oldest op waited to issue for other reasons
  PM_PARTIAL_ST_FIN: Pieces of stores executed, one per slice
  PM_PTESYNC: Page table barriers decoded
  PM_RADIX_PWC_L1_HIT: Radix walks that hit only level 1 of the page walk cache
  PM_RADIX_PWC_L1_PDE_FROM_L2: Level-1 radix directory entries read from the L2
  PM_RADIX_PWC_L1_PDE_FROM_L3: Level-1 radix directory entries read from the L3
  PM_RADIX_PWC_L1_PDE_FROM_L3MISS: Level-1 radix directory entries not in the L3
  PM_RADIX_PWC_L2_HIT: Radix walks that hit levels 1 and 2 of the page walk cache
  PM_RADIX_PWC_L2_PDE_FROM_L2: Level-2 radix directory entries read from the L2
  PM_RADIX_PWC_L2_PDE_FROM_L3: Level-2 radix directory entries read from the L3
  PM_RADIX_PWC_L2_PTE_FROM_L2: Level-2 radix PTEs read from the L2
  PM_RADIX_PWC_L2_PTE_FROM_L3: Level-2 radix PTEs read from the L3
  PM_RADIX_PWC_L2_PTE_FROM_L3MISS: Level-2 radix PTEs not in the L3
  PM_RADIX_PWC_L3_HIT: Radix walks that hit levels 1 to 3 of the page walk cache
  PM_RADIX_PWC_L3_PDE_FROM_L2: Level-3 radix directory entries read from the L2
  PM_RADIX_PWC_L3_PDE_FROM_L3: Level-3 radix directory entries read from the L3
  PM_RADIX_PWC_L3_PTE_FROM_L2: Level-3 radix PTEs read from the L2
  PM_RADIX_PWC_L3_PTE_FROM_L3: Level-3 radix PTEs read from the L3
  PM_RADIX_PWC_L3_PTE_FROM_L3MISS: Level-3 radix PTEs not in the L3
  PM_RADIX_PWC_L4_PTE_FROM_L2: Level-4 radix PTEs read from the L2
  PM_RADIX_PWC_L4_PTE_FROM_L3: Level-4 radix PTEs read from the L3
  PM_RADIX_PWC_L4_PTE_FROM_L3MISS: Level-4 radix PTEs not in the L3
  PM_RADIX_PWC_MISS: Radix walks that had to start from the root
  PM_RC0_BUSY_ALT: Busy time of the L2's first read-claim machine (on PMC2)
  PM_RD_CLEARING_SC: L3 transaction backups dropped by this core's load
  PM_RD_FORMING_SC: L3 transaction backups made by a read; never fires
  PM_RD_HIT_PF: L3 reads of a line that was being prefetched
  PM_S2Q_FULL: Cycles the queue of stores to the L2 was full
  PM_SHL_ST_DEP_CREATED: Loads made to wait for a store they once overtook
  PM_SLB_TABLEWALK_CYC: Cycles this thread waited for a walk of the segment table
  PM_SN0_BUSY_ALT: Busy time of the L2's first snoop machine (on PMC2)
  PM_SNP_TM_HIT_M: Transactional store snoops of an exclusive dirty L3 line
  PM_SNP_TM_HIT_T: Transactional store snoops of a shared dirty L3 line
  PM_SN_HIT: Cycles in which a snoop hit the L3
  PM_SN_INVL: Cycles in which a snoop invalidated a shared L3 line
  PM_SN_MISS: Cycles in which a snoop missed the L3 or collided
  PM_SPACEHOLDER_0000040062: Placeholder for a scope prediction signal
  PM_SPACEHOLDER_0000040064: Placeholder for a reload address signal
  PM_SRQ_EMPTY_CYC: Cycles with some slice's store queue empty
  PM_SRQ_SYNC_CYC: Cycles a barrier sat in the queue to the L2
  PM_STALL_END_ICT_EMPTY: Stalls that ended with nothing left in flight
  PM_STOP_FETCH_PENDING_CYC: Cycles fetch paused because a flush is sure to come
  PM_ST_CAUSED_FAIL: Transactions killed by an ordinary store
  PM_SUSPENDED_ALT: "Nothing: the counter stands still (on PMC2)"
  PM_SUSPENDED_ALT2: "Nothing: the counter stands still (on PMC3)"
  PM_SUSPENDED_ALT3: "Nothing: the counter stands still (on PMC4)"
  PM_TABLEWALK_CYC: Cycles walking page tables for a code address
  PM_TAGE_CORRECT: Executed branches where TAGE rightly overruled
  PM_TAGE_CORRECT_TAKEN_CMPL: Completed taken branches where TAGE rightly overruled
  PM_TAGE_OVERRIDE_WRONG: Completed taken branches where TAGE wrongly overruled
  PM_TAGE_OVERRIDE_WRONG_SPEC: Executed branches where TAGE wrongly overruled
  PM_TAKEN_BR_MPRED_CMPL: Completed taken branches predicted to fall through
  PM_THRESH_ACC: Ticks of the threshold counter, summed
  PM_TLB_HIT: Translations found in the TLB, hashed or radix
  PM_TMA_REQ_L2: Address-only notices of transactional loads to the L2
  PM_TM_ABORTS: Transactions that were rolled back
  PM_TM_CAM_OVERFLOW: Transaction backups that the L3 had no room to track
  PM_TM_CAP_OVERFLOW: Times a transaction outgrew what the cache can track
  PM_TM_FAIL_CONF_TM: Aborts caused by a clash with another transaction
  PM_TM_FAV_CAUSED_FAIL: Others' aborts caused by a favoured transaction's load
  PM_TM_FAV_TBEGIN: Favoured transactions dispatched
  PM_TM_LD_CAUSED_FAIL: Transactions killed by an ordinary load
  PM_TM_LD_CONF: Transactional loads that lost a conflict
  PM_TM_NESTED_TBEGIN: Nested transactions entered
  PM_TM_NESTED_TEND: Nested transactions left
  PM_TM_NON_FAV_TBEGIN: Transactions dispatched without favour
  PM_TM_OUTER_TBEGIN: Outermost transactions entered
  PM_TM_OUTER_TBEGIN_DISP: Outermost tbegins dispatched, speculative ones too
  PM_TM_OUTER_TEND: Outermost transactions left
  PM_TM_PASSED: Transactions that committed
  PM_TM_RST_SC: L3 transaction backups dropped by a transactional snoop
  PM_TM_SC_CO: Transaction backups evicted from the L3
  PM_TM_ST_CAUSED_FAIL: Others' aborts caused by a transactional store
  PM_TM_ST_CONF: Transactional stores that lost a conflict
  PM_TM_TABORT_TRECLAIM: Completed tabort and treclaim instructions
  PM_VSU_DP_FSQRT_FDIV: Double-precision vector divides and square roots
  PM_XLATE_HPT_MODE: Cycles translating through the hashed page table
  PM_XLATE_MISS: Lines asked of the L2 for address translation
  PM_XLATE_RADIX_MODE: Cycles translating through radix trees
