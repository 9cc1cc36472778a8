# What the events count that only POWER7 has, or that mean something else on it.
format: 1
include: power.yaml

words:
  PM_1THRD_CON_RUN_INSTR: Instructions run while just one thread was not idle
  PM_BC_PLUS_8_CONV: Branches over one instruction that were turned into predication
  PM_BC_PLUS_8_RSLV_TAKEN: Predicated instructions cancelled because their branch was taken
  PM_BR_MPRED: Mispredicted branches
  PM_BR_MPRED_CR_TA: Branches whose direction or target was guessed wrong
  PM_BR_PRED_CR: Branches whose direction was predicted
  PM_BR_PRED_CR_TA: Branches whose direction or target was predicted
  PM_BR_TAKEN: Taken branches
  PM_BTAC_HIT: Right guesses of the branch target cache
  PM_BTAC_MISS: Wrong guesses of the branch target cache
  PM_CMPLU_STALL_DFU: Stall cycles on a decimal floating-point op
  PM_CMPLU_STALL_DIV: Stall cycles on a divide
  PM_CMPLU_STALL_END_GCT_NOSLOT: Stalls that ended with nothing left in flight
  PM_CMPLU_STALL_IFU: Stall cycles on an op that the fetch unit executes
  PM_DC_PREF_DST: Data streams that software started
  PM_DISP_CLB_HELD: Dispatch holds in the buffer before dispatch, for any reason
  PM_DISP_HELD_THERMAL: Dispatch holds to keep the chip cool
  PM_DPU_HELD_POWER: Dispatch holds to save power
  PM_DSEG: Data segment exceptions
  PM_GCT_FULL_CYC: Cycles the table of in-flight fetch addresses was full
  PM_GCT_NOSLOT_BR_MPRED_IC_MISS: Cycles with nothing in flight after a mispredict and an L1I miss
  PM_GCT_UTIL_11_PLUS_SLOTS: Cycles with 11 or more completion table entries in use
  PM_GCT_UTIL_1_TO_2_SLOTS: Cycles with 1 or 2 completion table entries in use
  PM_GCT_UTIL_3_TO_6_SLOTS: Cycles with 3 to 6 completion table entries in use
  PM_GCT_UTIL_7_TO_10_SLOTS: Cycles with 7 to 10 completion table entries in use
  PM_GRP_MRK_CYC: Cycles a marked instruction waited between decode and dispatch
  PM_IC_BANK_CONFLICT: Instruction cache reads lost to a bank conflict
  PM_IC_DEMAND_L2_BR_ALL: Fetches sent to the L2 by a predicted or mispredicted branch
  PM_IC_PREF_CANCEL_ALL: Code prefetches dropped as cached or at the end of a page
  PM_IC_RELOAD_SHR: L1I lines filled for all threads to use
  PM_IC_REQ_ALL: Requests for code, on demand or by prefetch
  PM_IC_WRITE_ALL: L1I sectors filled, on demand or by prefetch
  PM_IERAT_MISS: Fetches that missed the instruction ERAT
  PM_IERAT_WR_64K: Instruction ERAT fills for 64 KB pages
  PM_IERAT_XLATE_WR_16MPLUS: Instruction ERAT fills for pages of 16 MB and up
  PM_IFU_FIN: Instructions other than branches that the fetch unit executed
  PM_INST_FROM_PREF: Fetches served by a prefetch
  PM_INST_PTEG_FROM_DL2L3_MOD: Code PTE reads served by a modified line in a cache in another node
  PM_INST_PTEG_FROM_DL2L3_SHR: Code PTE reads served by a shared line in a cache in another node
  PM_INST_PTEG_FROM_DMEM: Code PTE reads served by memory in another node
  PM_INST_PTEG_FROM_L2: Code PTE reads served by this core's L2
  PM_INST_PTEG_FROM_L21_MOD: Code PTE reads served by a modified line in another L2 on the chip
  PM_INST_PTEG_FROM_L21_SHR: Code PTE reads served by a shared line in another L2 on the chip
  PM_INST_PTEG_FROM_L2MISS: Code PTE reads served from anywhere past the L2
  PM_INST_PTEG_FROM_L3: Code PTE reads served by this core's L3
  PM_INST_PTEG_FROM_L31_MOD: Code PTE reads served by a modified line in another L3 on the chip
  PM_INST_PTEG_FROM_L31_SHR: Code PTE reads served by a shared line in another L3 on the chip
  PM_INST_PTEG_FROM_L3MISS: Code PTE reads served from anywhere past the L3
  PM_INST_PTEG_FROM_LMEM: Code PTE reads served by this chip's memory
  PM_INST_PTEG_FROM_RL2L3_MOD: Code PTE reads served by a modified line in an L2 or L3 of another chip of this node
  PM_INST_PTEG_FROM_RL2L3_SHR: Code PTE reads served by a shared line in an L2 or L3 of another chip of this node
  PM_INST_PTEG_FROM_RMEM: Code PTE reads served by the memory of another chip of this node
  PM_ISEG: Instruction segment exceptions
  PM_L1_PREF: Data prefetches into the L1D
  PM_L2_CO_FAIL_BUSY: L2 castouts that found no free machine
  PM_L2_DISP_ALL: Loads, stores and code fetches that the L2 took
  PM_L2_GLOB_GUESS_CORRECT: L2 misses rightly expected in another node
  PM_L2_GLOB_GUESS_WRONG: L2 misses wrongly expected in another node
  PM_L2_LDST: Data reads and stores that the L2 took
  PM_L2_LDST_MISS: Data reads and stores that missed the L2
  PM_L2_LOC_GUESS_CORRECT: L2 misses rightly expected in this node
  PM_L2_LOC_GUESS_WRONG: L2 misses wrongly expected in this node
  PM_L2_NODE_PUMP: L2 requests broadcast within the node
  PM_L2_RCLD_BUSY_RC_FULL: Times the L2 held off loads with all read-claim machines busy
  PM_L2_RCST_BUSY_RC_FULL: Times the L2 held off stores with all read-claim machines busy
  PM_L3_CO_L31: L3 evictions to another L3
  PM_L3_CO_MEM: L3 evictions to memory
  PM_L3_PREF_BUSY: Times the L3's busy prefetch machines reached a set number; it has the code of PM_L3_CO_L31
  PM_L3_PREF_HIT: L3 prefetches of a line that was there
  PM_L3_PREF_LD: Prefetches into the L3 for loads
  PM_L3_PREF_LDST: Prefetches into the L3, for loads and stores
  PM_L3_PREF_MISS: L3 prefetches that had to get the line
  PM_L3_PREF_ST: Prefetches into the L3 for stores
  PM_L3_RD_BUSY: Times the L3's busy read machines reached a set number; it has the code of PM_L3_CO_MEM
  PM_LARX_LSU: Load-and-reserve instructions executed
  PM_LARX_LSU0: Load-and-reserve instructions executed, pipe 0
  PM_LARX_LSU1: Load-and-reserve instructions executed, pipe 1
  PM_LD_MISS_L1: Loads that missed the L1D
  PM_LSU0_DC_PREF_STREAM_ALLOC: Data prefetch streams started, pipe 0
  PM_LSU0_DC_PREF_STREAM_CONFIRM: Data prefetch streams confirmed, pipe 0
  PM_LSU0_DC_PREF_STREAM_CONFIRM_STRIDE: Strided prefetch streams confirmed, pipe 0
  PM_LSU0_L1_PREF: Data prefetches into the L1D, pipe 0
  PM_LSU0_L1_SW_PREF: Software prefetches into the L1D, pipe 0
  PM_LSU0_LDF: Scalar floating-point loads, pipe 0
  PM_LSU0_LDX: Vector loads, pipe 0
  PM_LSU0_REJECT_LHS: Loads retried behind a store to their address, pipe 0
  PM_LSU0_REJECT_LMQ_FULL: Loads retried because the miss queue was full, pipe 0
  PM_LSU1_DC_PREF_STREAM_ALLOC: Data prefetch streams started, pipe 1
  PM_LSU1_DC_PREF_STREAM_CONFIRM: Data prefetch streams confirmed, pipe 1
  PM_LSU1_DC_PREF_STREAM_CONFIRM_STRIDE: Strided prefetch streams confirmed, pipe 1
  PM_LSU1_L1_PREF: Data prefetches into the L1D, pipe 1
  PM_LSU1_L1_SW_PREF: Software prefetches into the L1D, pipe 1
  PM_LSU1_LDF: Scalar floating-point loads, pipe 1
  PM_LSU1_LDX: Vector loads, pipe 1
  PM_LSU1_REJECT_LHS: Loads retried behind a store to their address, pipe 1
  PM_LSU1_REJECT_LMQ_FULL: Loads retried because the miss queue was full, pipe 1
  PM_LSU_DCACHE_RELOAD_VALID: L1D sectors filled, on demand or by prefetch
  PM_LSU_DC_PREF_STREAM_ALLOC: Data prefetch streams started
  PM_LSU_DC_PREF_STREAM_CONFIRM: Data prefetch streams confirmed
  PM_LSU_DC_PREF_STRIDED_STREAM_CONFIRM: Strided prefetch streams confirmed, of hardware or software
  PM_LSU_FLUSH: Flushes that the load-store unit asked for
  PM_LSU_FLUSH_LRQ: Flushes for a load that ran out of order
  PM_LSU_FLUSH_SRQ: Flushes for a load that clashed with the store queue
  PM_LSU_FLUSH_ULD: Flushes for an unaligned load
  PM_LSU_PARTIAL_CDF: Times that the L3 sent back only part of a line
  PM_LSU_REJECT_SET_MPRED: Loads retried because their L1D way was guessed wrong
  PM_LSU_SRQ_STFWD: Loads fed directly by an older store
  PM_LSU_SRQ_SYNC_COUNT: Barriers that entered the store queue
  PM_MRK_BR_MPRED: Marked branches that were mispredicted
  PM_MRK_BR_TAKEN: Marked branches that were taken
  PM_MRK_FIN_STALL_CYC_COUNT: Times a marked instruction was oldest and had not finished
  PM_MRK_IFU_FIN: Marked instructions other than branches that the fetch unit executed
  PM_MRK_LD_MISS_EXPOSED_CYC_COUNT: Marked load misses that held up completion
  PM_MRK_LSU_PARTIAL_CDF: Marked loads for which the L3 sent back only part of a line
  PM_MRK_LSU_REJECT_LHS: Marked loads retried behind a store to their address
  PM_MRK_PTEG_FROM_DL2L3_MOD: Marked data PTE reads served by a modified line in a cache in another node
  PM_MRK_PTEG_FROM_DL2L3_SHR: Marked data PTE reads served by a shared line in a cache in another node
  PM_MRK_PTEG_FROM_DMEM: Marked data PTE reads served by memory in another node
  PM_MRK_PTEG_FROM_L2: Marked data PTE reads served by this core's L2
  PM_MRK_PTEG_FROM_L21_MOD: Marked data PTE reads served by a modified line in another L2 on the chip
  PM_MRK_PTEG_FROM_L21_SHR: Marked data PTE reads served by a shared line in another L2 on the chip
  PM_MRK_PTEG_FROM_L2MISS: Marked data PTE reads served from anywhere past the L2
  PM_MRK_PTEG_FROM_L3: Marked data PTE reads served by this core's L3
  PM_MRK_PTEG_FROM_L31_MOD: Marked data PTE reads served by a modified line in another L3 on the chip
  PM_MRK_PTEG_FROM_L31_SHR: Marked data PTE reads served by a shared line in another L3 on the chip
  PM_MRK_PTEG_FROM_L3MISS: Marked data PTE reads served from anywhere past the L3
  PM_MRK_PTEG_FROM_LMEM: Marked data PTE reads served by this chip's memory
  PM_MRK_PTEG_FROM_RL2L3_MOD: Marked data PTE reads served by a modified line in an L2 or L3 of another chip of this node
  PM_MRK_PTEG_FROM_RL2L3_SHR: Marked data PTE reads served by a shared line in an L2 or L3 of another chip of this node
  PM_MRK_PTEG_FROM_RMEM: Marked data PTE reads served by the memory of another chip of this node
  PM_MRK_STALL_CMPLU_CYC_COUNT: Times a marked group was oldest and stalled
  PM_NEST_PAIR0_ADD: The sum of the two signals in pair 0 from the memory controllers, fabric or I/O bus
  PM_NEST_PAIR0_AND: Times that both signals held in pair 0 from the memory controllers, fabric or I/O bus
  PM_NEST_PAIR1_ADD: The sum of the two signals in pair 1 from the memory controllers, fabric or I/O bus
  PM_NEST_PAIR1_AND: Times that both signals held in pair 1 from the memory controllers, fabric or I/O bus
  PM_NEST_PAIR2_ADD: The sum of the two signals in pair 2 from the memory controllers, fabric or I/O bus
  PM_NEST_PAIR2_AND: Times that both signals held in pair 2 from the memory controllers, fabric or I/O bus
  PM_NEST_PAIR3_ADD: The sum of the two signals in pair 3 from the memory controllers, fabric or I/O bus
  PM_NEST_PAIR3_AND: Times that both signals held in pair 3 from the memory controllers, fabric or I/O bus
  PM_POWER_EVENT1: Signal 1 of power management
  PM_POWER_EVENT2: Signal 2 of power management
  PM_POWER_EVENT3: Signal 3 of power management
  PM_POWER_EVENT4: Signal 4 of power management
  PM_PTEG_FROM_DL2L3_MOD: Data PTE reads served by a modified line in a cache in another node
  PM_PTEG_FROM_DL2L3_SHR: Data PTE reads served by a shared line in a cache in another node
  PM_PTEG_FROM_DMEM: Data PTE reads served by memory in another node
  PM_PTEG_FROM_L2: Data PTE reads served by this core's L2
  PM_PTEG_FROM_L21_MOD: Data PTE reads served by a modified line in another L2 on the chip
  PM_PTEG_FROM_L21_SHR: Data PTE reads served by a shared line in another L2 on the chip
  PM_PTEG_FROM_L2MISS: Data PTE reads served from anywhere past the L2
  PM_PTEG_FROM_L3: Data PTE reads served by this core's L3
  PM_PTEG_FROM_L31_MOD: Data PTE reads served by a modified line in another L3 on the chip
  PM_PTEG_FROM_L31_SHR: Data PTE reads served by a shared line in another L3 on the chip
  PM_PTEG_FROM_L3MISS: Data PTE reads served from anywhere past the L3
  PM_PTEG_FROM_LMEM: Data PTE reads served by this chip's memory
  PM_PTEG_FROM_RL2L3_MOD: Data PTE reads served by a modified line in an L2 or L3 of another chip of this node
  PM_PTEG_FROM_RL2L3_SHR: Data PTE reads served by a shared line in an L2 or L3 of another chip of this node
  PM_PTEG_FROM_RMEM: Data PTE reads served by the memory of another chip of this node
  PM_SEG_EXCEPTION: Segment exceptions, for code and data
  PM_SHL_DEALLOCATED: Entries dropped from the table of loads that overtook a store
  PM_SHL_MATCH: Hits in the table of loads that overtook a store
  PM_SHL_MERGED: Entries merged in the table of loads that overtook a store
  PM_SLB_MISS: Code and data addresses whose segment was not in the SLB
  PM_STCX_CMPL: Conditional stores executed
  PM_THERMAL_MAX: The chip is at its highest allowed temperature
  PM_THERMAL_WARN: The chip is past its warning temperature
  PM_THRD_1_RUN_CYC: Cycles with 1 of the core's threads not idle
  PM_THRD_2_CONC_RUN_INSTR: Instructions run while two threads were not idle
  PM_THRD_2_RUN_CYC: Cycles with 2 of the core's threads not idle
  PM_THRD_3_CONC_RUN_INST: Instructions run while three threads were not idle
  PM_THRD_3_RUN_CYC: Cycles with 3 of the core's threads not idle
  PM_THRD_4_CONC_RUN_INST: Instructions run while four threads were not idle
  PM_THRD_4_RUN_CYC: Cycles with 4 of the core's threads not idle
  PM_THRESH_TIMEO: Times that the threshold counter ran out
  PM_VMX_RESULT_SAT_1: Vector results that saturated
  PM_VSU0_2FLOP_DOUBLE: Double-precision vector instructions of two flops in vector-scalar pipe 0
  PM_VSU0_DENORM: Instructions with a denormal input in vector-scalar pipe 0
  PM_VSU0_FCONV: Conversions in vector-scalar pipe 0
  PM_VSU0_FEST: Estimate instructions in vector-scalar pipe 0
  PM_VSU0_FMA_DOUBLE: Double-precision vector multiply-adds in vector-scalar pipe 0
  PM_VSU0_FRSP: Roundings to single precision in vector-scalar pipe 0
  PM_VSU0_FSQRT_FDIV_DOUBLE: Double-precision vector divides and roots in vector-scalar pipe 0
  PM_VSU0_SCAL_DOUBLE_ISSUED: Scalar double-precision instructions issued to vector-scalar pipe 0
  PM_VSU0_SCAL_SINGLE_ISSUED: Scalar single-precision instructions issued to vector-scalar pipe 0
  PM_VSU0_VECT_DOUBLE_ISSUED: Double-precision vector instructions issued to vector-scalar pipe 0
  PM_VSU1_2FLOP_DOUBLE: Double-precision vector instructions of two flops in vector-scalar pipe 1
  PM_VSU1_DENORM: Instructions with a denormal input in vector-scalar pipe 1
  PM_VSU1_FCONV: Conversions in vector-scalar pipe 1
  PM_VSU1_FEST: Estimate instructions in vector-scalar pipe 1
  PM_VSU1_FMA_DOUBLE: Double-precision vector multiply-adds in vector-scalar pipe 1
  PM_VSU1_FRSP: Roundings to single precision in vector-scalar pipe 1
  PM_VSU1_FSQRT_FDIV_DOUBLE: Double-precision vector divides and roots in vector-scalar pipe 1
  PM_VSU1_SCAL_DOUBLE_ISSUED: Scalar double-precision instructions issued to vector-scalar pipe 1
  PM_VSU1_SCAL_SINGLE_ISSUED: Scalar single-precision instructions issued to vector-scalar pipe 1
  PM_VSU1_VECT_DOUBLE_ISSUED: Double-precision vector instructions issued to vector-scalar pipe 1
  PM_VSU_1FLOP: Instructions of one flop, such as a scalar add, in the vector-scalar unit
  PM_VSU_2FLOP: Instructions of two flops, such as a scalar multiply-add, in the vector-scalar unit
  PM_VSU_2FLOP_DOUBLE: Double-precision vector instructions of two flops in the vector-scalar unit
  PM_VSU_4FLOP: Instructions of four flops, such as a scalar divide, in the vector-scalar unit
  PM_VSU_8FLOP: Instructions of eight flops, such as a single-precision vector multiply-add, in the vector-scalar unit
  PM_VSU_DENORM: Instructions with a denormal input in the vector-scalar unit
  PM_VSU_FCONV: Conversions in the vector-scalar unit
  PM_VSU_FEST: Estimate instructions in the vector-scalar unit
  PM_VSU_FMA: Scalar multiply-adds in the vector-scalar unit
  PM_VSU_FMA_DOUBLE: Double-precision vector multiply-adds in the vector-scalar unit
  PM_VSU_FRSP: Roundings to single precision in the vector-scalar unit
  PM_VSU_FSQRT_FDIV_DOUBLE: Double-precision vector divides and roots in the vector-scalar unit
  PM_VSU_SCALAR_DOUBLE_ISSUED: Scalar double-precision instructions issued to the vector-scalar unit
  PM_VSU_SCALAR_SINGLE_ISSUED: Scalar single-precision instructions issued to the vector-scalar unit
  PM_VSU_SIMPLE_ISSUED: Simple vector integer instructions issued to the vector-scalar unit
  PM_VSU_SINGLE: Single-precision instructions in the vector-scalar unit
  PM_VSU_STF: Scalar floating-point stores in the vector-scalar unit
  PM_VSU_VECTOR_DOUBLE_ISSUED: Double-precision vector instructions issued to the vector-scalar unit
  PM_VSU_VECTOR_SINGLE_ISSUED: Single-precision vector instructions issued to the vector-scalar unit
