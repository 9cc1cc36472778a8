# The events that Arm's architecture defines or recommends, which cores of every maker share.
format: 1

words:
  ASE_INST_SPEC: Neon instructions executed speculatively, loads and stores too
  ASE_SPEC: Neon computations executed speculatively, without loads, stores and moves
  ASE_SVE_INST_SPEC: Neon and SVE instructions executed speculatively, loads and stores too
  ASE_SVE_INT8_SPEC: Vector integer ops executed speculatively whose widest element has 8 bits
  ASE_SVE_INT16_SPEC: Vector integer ops executed speculatively whose widest element has 16 bits
  ASE_SVE_INT32_SPEC: Vector integer ops executed speculatively whose widest element has 32 bits
  ASE_SVE_INT64_SPEC: Vector integer ops executed speculatively whose widest element has 64 bits
  ASE_SVE_INT_SPEC: Integer ops of Neon and SVE executed speculatively
  ASE_SVE_LD_MULTI_SPEC: Neon and SVE loads of several vectors at once executed speculatively
  ASE_SVE_LD_SPEC: Loads of Neon and SVE executed speculatively
  ASE_SVE_ST_MULTI_SPEC: Neon and SVE stores of several vectors at once executed speculatively
  ASE_SVE_ST_SPEC: Stores of Neon and SVE executed speculatively
  BASE_LD_REG_SPEC: Loads into a general register executed speculatively
  BASE_ST_REG_SPEC: Stores from a general register executed speculatively
  BRB_FILTRATE: Branch records that got through the filter into the buffer
  BR_IMMED_MIS_PRED_RETIRED: Retired direct branches that were mispredicted
  BR_IMMED_PRED_RETIRED: Retired direct branches that were predicted rightly
  BR_IMMED_RETIRED: Retired branches whose target is in the instruction
  BR_IMMED_SPEC: Direct branches executed speculatively
  BR_IMMED_TAKEN_RETIRED: Retired direct branches that were taken
  BR_INDIRECT_SPEC: Indirect branches executed speculatively, returns among them
  BR_INDNR_MIS_PRED_RETIRED: Retired indirect branches that were mispredicted, other than returns
  BR_INDNR_PRED_RETIRED: Retired indirect branches that were predicted rightly, other than returns
  BR_INDNR_TAKEN_RETIRED: Taken indirect branches retired, other than returns
  BR_IND_MIS_PRED_RETIRED: Retired indirect branches that were mispredicted, returns among them
  BR_IND_PRED_RETIRED: Retired indirect branches that were predicted rightly, returns among them
  BR_IND_RETIRED: Indirect branches retired, returns among them
  BR_MIS_PRED: Branches executed speculatively that were predicted wrongly or not at all
  BR_MIS_PRED_RETIRED: Branches that retired after a wrong prediction
  BR_PRED: Branches executed speculatively that the predictor deals with
  BR_PRED_RETIRED: Retired branches that were predicted rightly
  BR_RETIRED: Branches retired, taken or not
  BR_RETURN_MIS_PRED_RETIRED: Retired function returns that were mispredicted
  BR_RETURN_PRED_RETIRED: Retired function returns that were predicted rightly
  BR_RETURN_RETIRED: Function returns retired
  BR_RETURN_SPEC: Function returns executed speculatively
  BR_SKIP_MIS_PRED_RETIRED: Retired branches that fell through against the prediction
  BR_SKIP_PRED_RETIRED: Retired branches that fell through as predicted
  BR_SKIP_RETIRED: Retired branches that fell through
  BR_TAKEN_MIS_PRED_RETIRED: Retired branches that were taken and had been mispredicted
  BR_TAKEN_PRED_RETIRED: Retired branches that were taken as predicted
  BUS_ACCESS: Beats of data between the core and the interconnect
  BUS_ACCESS_NORMAL: Bus accesses to normal memory
  BUS_ACCESS_NOT_SHARED: Bus accesses to anything but normal, cacheable, shareable memory
  BUS_ACCESS_PERIPH: Bus accesses to devices
  BUS_ACCESS_RD: Beats of data read from the interconnect
  BUS_ACCESS_SHARED: Bus accesses to normal memory that is cacheable and shareable
  BUS_ACCESS_WR: Beats of data written to the interconnect
  BUS_CYCLES: Cycles of the clock between the core and the interconnect
  CHAIN: Overflows of the even counter just below this one
  CID_WRITE_RETIRED: Writes to CONTEXTIDR, which some kernels make at each task switch
  CNT_CYCLES: Ticks at the fixed rate of the system timer while the core runs
  CPU_CYCLES: Cycles of the core's clock
  CRYPTO_SPEC: Cipher and hash instructions executed speculatively, but not PMULL
  CSDB_SPEC: CSDB barriers executed speculatively, which keep predicted values from being used
  CTI_TRIGOUT4: Signals on line 4 of the debug cross-trigger
  CTI_TRIGOUT5: Signals on line 5 of the debug cross-trigger
  CTI_TRIGOUT6: Signals on line 6 of the debug cross-trigger
  CTI_TRIGOUT7: Signals on line 7 of the debug cross-trigger
  DMB_SPEC: DMB barriers executed speculatively, which order memory accesses
  DP_SPEC: Integer arithmetic, logic and moves executed speculatively
  DSB_SPEC: DSB barriers executed speculatively, which wait for earlier accesses to finish
  DTLB_HWUPD: Page-table entries that hardware updated during walks for data
  DTLB_STEP: Page-table entries read during walks for data
  DTLB_WALK: Page-table walks for data
  DTLB_WALK_LARGE: Page-table walks for data that ended at a large page
  DTLB_WALK_PERCYC: Page-table walks for data under way, summed over cycles
  DTLB_WALK_PRFM: Page-table walks for software prefetches of data
  DTLB_WALK_RW: Page-table walks for demand loads and stores
  DTLB_WALK_SMALL: Page-table walks for data that ended at a small page
  EXC_DABORT: Faults on data accesses and system errors, handled locally
  EXC_FIQ: Fast interrupts, real or virtual, handled locally
  EXC_HVC: Calls to the hypervisor at EL2
  EXC_IRQ: Ordinary interrupts, real or virtual, handled locally
  EXC_PABORT: Faults on fetching code, handled locally
  EXC_RETURN: Returns from an exception, such as ERET
  EXC_SMC: Calls to the firmware at EL3
  EXC_SVC: System calls by SVC, handled locally
  EXC_TAKEN: Exceptions of every kind, interrupts among them
  EXC_TRAP_DABORT: Data faults and system errors that trapped to a hypervisor or the firmware
  EXC_TRAP_FIQ: Fast interrupts routed to a hypervisor or the firmware
  EXC_TRAP_IRQ: Ordinary interrupts routed to a hypervisor or the firmware
  EXC_TRAP_OTHER: Traps to a hypervisor or the firmware that are no call, fault or interrupt
  EXC_TRAP_PABORT: Faults on fetching code that trapped to a hypervisor or the firmware
  EXC_UNDEF: Local exceptions for an undefined instruction, or another synchronous cause with no event of its own
  FP_CVT_SPEC: Floating-point conversions executed speculatively
  FP_DP_FIXED_OPS_SPEC: Double-precision FLOPs of scalar and Neon instructions executed speculatively
  FP_DP_SCALE_OPS_SPEC: Double-precision FLOPs of SVE executed speculatively, for each 128 bits of vector length
  FP_DP_SPEC: Floating-point ops on 64-bit values executed speculatively
  FP_FIXED_OPS_SPEC: FLOPs of scalar and Neon instructions executed speculatively
  FP_FMA_SPEC: Fused multiply-adds executed speculatively
  FP_HP_FIXED_OPS_SPEC: Half-precision FLOPs of scalar and Neon instructions executed speculatively
  FP_HP_SCALE_OPS_SPEC: Half-precision FLOPs of SVE executed speculatively, for each 128 bits of vector length
  FP_HP_SPEC: Floating-point ops on 16-bit values executed speculatively
  FP_RECPE_SPEC: Estimates of a floating-point reciprocal executed speculatively
  FP_SCALE_OPS_SPEC: FLOPs of SVE instructions executed speculatively, for each 128 bits of vector length
  FP_SPEC: Floating-point ops of every kind executed speculatively
  FP_SP_FIXED_OPS_SPEC: Single-precision FLOPs of scalar and Neon instructions executed speculatively
  FP_SP_SCALE_OPS_SPEC: Single-precision FLOPs of SVE executed speculatively, for each 128 bits of vector length
  FP_SP_SPEC: Floating-point ops on 32-bit values executed speculatively
  INST_FETCH: Reads of memory for instructions
  INST_FETCH_PERCYC: Instruction fetches in flight, summed over cycles
  INST_RETIRED: Instructions retired
  INST_SPEC: Instructions executed speculatively, whether or not they retire
  INT_SPEC: Integer arithmetic ops executed speculatively
  ISB_SPEC: ISB barriers executed speculatively, which flush the pipeline
  ITLB_HWUPD: Page-table entries that hardware updated during walks for code
  ITLB_STEP: Page-table entries read during walks for code
  ITLB_WALK: Page-table walks for code
  ITLB_WALK_LARGE: Page-table walks for code that ended at a large page
  ITLB_WALK_PERCYC: Page-table walks for code under way, summed over cycles
  ITLB_WALK_PRFM: Page-table walks for software prefetches of code
  ITLB_WALK_RD: Page-table walks for demand instruction fetches
  ITLB_WALK_SMALL: Page-table walks for code that ended at a small page
  L1D_CACHE: Lookups in the L1 data cache by loads and stores
  L1D_CACHE_ALLOCATE: Lines placed in the L1 data cache with no need to fetch them
  L1D_CACHE_HWPRF: Lookups in the L1 data cache by hardware prefetches
  L1D_CACHE_INVAL: L1 data lines dropped by cache maintenance, from this core or another
  L1D_CACHE_LMISS_RD: Reads that missed the L1 data cache and were slowed by it
  L1D_CACHE_MISS: Demand accesses that missed the L1 data cache
  L1D_CACHE_PRFM: Lookups in the L1 data cache by software prefetches
  L1D_CACHE_RD: Lookups in the L1 data cache by loads
  L1D_CACHE_REFILL: Lines brought into the L1 data cache after a load or store missed
  L1D_CACHE_REFILL_HWPRF: Lines brought into the L1 data cache for a hardware prefetch
  L1D_CACHE_REFILL_INNER: L1 data misses served within the core's cluster
  L1D_CACHE_REFILL_OUTER: L1 data misses served from beyond the core's cluster
  L1D_CACHE_REFILL_PRF: Lines brought into the L1 data cache for a prefetch, by software or hardware
  L1D_CACHE_REFILL_PRFM: Lines brought into the L1 data cache for a software prefetch
  L1D_CACHE_REFILL_RD: Lines brought into the L1 data cache for a load
  L1D_CACHE_REFILL_WR: Lines brought into the L1 data cache for a store
  L1D_CACHE_RW: Demand lookups in the L1 data cache, to read or write
  L1D_CACHE_WB: Lines that the L1 data cache wrote back
  L1D_CACHE_WB_CLEAN: Lines that the L1 data cache wrote back for a snoop or a clean
  L1D_CACHE_WB_VICTIM: Lines that the L1 data cache wrote back to make room
  L1D_CACHE_WR: Lookups in the L1 data cache by stores
  L1D_TLB: Lookups in the first-level data TLB
  L1D_TLB_PRFM: Lookups in the first-level data TLB by software prefetches
  L1D_TLB_RD: Lookups in the first-level data TLB by loads
  L1D_TLB_REFILL: Translations brought into the first-level TLB for data
  L1D_TLB_REFILL_RD: Translations brought into the first-level TLB for a read
  L1D_TLB_REFILL_WR: Translations brought into the first-level TLB for a write
  L1D_TLB_RW: Demand lookups in the first-level data TLB
  L1D_TLB_WR: Lookups in the first-level data TLB by stores
  L1I_CACHE: Lookups in the L1 instruction cache
  L1I_CACHE_HWPRF: Lookups in the L1 instruction cache by hardware prefetches
  L1I_CACHE_LMISS: Fetches that missed the L1 instruction cache and were slowed by it
  L1I_CACHE_PRFM: Lookups in the L1 instruction cache by software prefetches
  L1I_CACHE_RD: Demand lookups in the L1 instruction cache
  L1I_CACHE_REFILL: Lines brought into the L1 instruction cache after a miss
  L1I_CACHE_REFILL_PRFM: Lines brought into the L1 instruction cache for a software prefetch
  L1I_TLB: Lookups in the first-level instruction TLB
  L1I_TLB_PRFM: Lookups in the first-level instruction TLB by software prefetches
  L1I_TLB_RD: Demand lookups in the first-level instruction TLB
  L1I_TLB_REFILL: Translations brought into the first-level TLB for code
  L2D_CACHE: Lookups in the L2 cache
  L2D_CACHE_ALLOCATE: Lines placed in the L2 with no need to fetch them
  L2D_CACHE_HWPRF: Lookups in the L2 by hardware prefetches
  L2D_CACHE_INVAL: L2 lines dropped by cache maintenance, from this core or another
  L2D_CACHE_LMISS_RD: Reads that missed the L2 and were slowed by it
  L2D_CACHE_MISS: Demand accesses that missed the L2
  L2D_CACHE_PRFM: Lookups in the L2 by software prefetches
  L2D_CACHE_RD: Lookups in the L2 in order to read
  L2D_CACHE_REFILL: Lines brought into the L2 after a miss
  L2D_CACHE_REFILL_HWPRF: Lines brought into the L2 for a hardware prefetch
  L2D_CACHE_REFILL_PRF: Lines brought into the L2 for a prefetch, by software or hardware
  L2D_CACHE_REFILL_PRFM: Lines brought into the L2 for a software prefetch
  L2D_CACHE_REFILL_RD: Lines brought into the L2 for a read
  L2D_CACHE_REFILL_WR: Lines brought into the L2 for a write
  L2D_CACHE_RW: Demand lookups in the L2, to read or write
  L2D_CACHE_WB: Lines that the L2 wrote back, or handed to a snooping core
  L2D_CACHE_WB_CLEAN: Lines that the L2 wrote back for a snoop or a clean
  L2D_CACHE_WB_VICTIM: Lines that the L2 wrote back to make room
  L2D_CACHE_WR: Lookups in the L2 in order to write
  L2D_TLB: Lookups in the second-level TLB
  L2D_TLB_RD: Lookups in the second-level TLB for a read
  L2D_TLB_REFILL: Translations brought into the second-level TLB
  L2D_TLB_REFILL_RD: Translations brought into the second-level TLB for a read
  L2D_TLB_REFILL_WR: Translations brought into the second-level TLB for a write
  L2D_TLB_WR: Lookups in the second-level TLB for a write
  L2I_CACHE: Lookups in the L2 for instructions
  L2I_CACHE_LMISS: Fetches that missed the L2 and were slowed by it
  L2I_CACHE_PRFM: Lookups in the L2 by software prefetches of code
  L2I_CACHE_RD: Lookups in the L2 by demand instruction fetches
  L2I_CACHE_REFILL: Lines brought into the L2 for instructions
  L2I_CACHE_REFILL_PRFM: Lines brought into the L2 for a software prefetch of code
  L2I_TLB: Lookups in the second-level TLB for code
  L2I_TLB_REFILL: Translations brought into the second-level TLB for code
  L3D_CACHE: Lookups in the L3 for this core
  L3D_CACHE_ALLOCATE: Lines placed in the L3 with no need to fetch them
  L3D_CACHE_HWPRF: Lookups in the L3 by hardware prefetches
  L3D_CACHE_LMISS_RD: Reads that missed the L3 and were slowed by it
  L3D_CACHE_MISS: Demand accesses that missed the L3
  L3D_CACHE_PRFM: Lookups in the L3 by software prefetches
  L3D_CACHE_RD: Lookups in the L3 in order to read
  L3D_CACHE_REFILL: Lines brought into the L3 for this core
  L3D_CACHE_REFILL_PRFM: Lines brought into the L3 for a software prefetch
  L3D_CACHE_REFILL_RD: Lines brought into the L3 for a read
  L3D_CACHE_RW: Demand lookups in the L3, to read or write
  L3D_CACHE_WB: Lines that the L3 wrote back
  L3D_CACHE_WR: Lookups in the L3 in order to write
  LDREX_SPEC: Exclusive loads such as LDXR executed speculatively
  LDST_ALIGN_LAT: Loads and stores slowed by their alignment
  LDST_SPEC: Loads and stores executed speculatively
  LD_ALIGN_LAT: Loads slowed by their alignment
  LD_RETIRED: Loads retired
  LD_SPEC: Loads executed speculatively, vector ones too
  LL_CACHE: Accesses that reached the last cache before memory
  LL_CACHE_MISS: Accesses that the last cache before memory could not serve
  LL_CACHE_MISS_RD: Reads that the last cache before memory could not serve
  LL_CACHE_RD: Reads that reached the last cache before memory
  MEMORY_ERROR: Parity and ECC errors in the core's own RAMs, corrected or not
  MEM_ACCESS: Reads and writes made by loads and stores, cached or not
  MEM_ACCESS_CHECKED: Loads and stores whose memory tag was compared
  MEM_ACCESS_CHECKED_RD: Loads whose memory tag was compared
  MEM_ACCESS_CHECKED_WR: Stores whose memory tag was compared
  MEM_ACCESS_RD: Reads made by loads, cached or not
  MEM_ACCESS_RD_PERCYC: Reads by loads in flight, summed over cycles
  MEM_ACCESS_WR: Writes made by stores, cached or not
  OP_RETIRED: Micro-ops retired
  OP_SPEC: Micro-ops executed speculatively, whether or not they retire
  PC_WRITE_RETIRED: Retired instructions that changed the flow of control, such as taken branches
  PC_WRITE_SPEC: Changes to the flow of control executed speculatively
  PMU_HOVFS: Overflows of the counters kept for the hypervisor, with their interrupt enabled
  PMU_OVFS: Overflows of the counters that EL0 and EL1 can use, with their interrupt enabled
  PRF_SPEC: Software prefetches executed speculatively
  RC_LD_SPEC: Acquiring loads such as LDAR executed speculatively
  RC_ST_SPEC: Releasing stores such as STLR executed speculatively
  REMOTE_ACCESS: Accesses that another socket served
  REMOTE_ACCESS_RD: Reads that another socket served
  SAMPLE_COLLISION: Picks that the statistical profiler lost because its last sample was still in progress
  SAMPLE_FEED: Ops that the statistical profiler picked
  SAMPLE_FEED_BR: Branches that the statistical profiler picked
  SAMPLE_FEED_EVENT: Ops that the statistical profiler picked and that match its filter by event
  SAMPLE_FEED_LAT: Ops that the statistical profiler picked and that reach its minimum latency
  SAMPLE_FEED_LD: Loads that the statistical profiler picked, atomic ones too
  SAMPLE_FEED_OP: Ops that the statistical profiler picked and that match its filter by type
  SAMPLE_FEED_ST: Stores that the statistical profiler picked, atomic ones too
  SAMPLE_FILTRATE: Ops that the statistical profiler picked and that got through its filter
  SAMPLE_POP: Ops that the statistical profiler (SPE) could have picked
  SIMD_INST_RETIRED: Vector instructions retired, Neon or SVE
  SIMD_INST_SPEC: Neon and SVE instructions on vectors executed speculatively
  STALL: Cycles in which no op went forward, whichever end was to blame
  STALL_BACKEND: Cycles lost because the back end could take no op
  STALL_BACKEND_BUSY: Back-end stall cycles with the issue queues or execution units too busy to take an op
  STALL_BACKEND_CPUBOUND: Back-end stall cycles for a cause inside the core, not for memory
  STALL_BACKEND_ILOCK: Back-end stall cycles while an op waits for another's result
  STALL_BACKEND_L1D: Back-end stall cycles after a miss in the L1 data cache
  STALL_BACKEND_L2D: Back-end stall cycles after a data miss in the L2
  STALL_BACKEND_MEM: Back-end stall cycles while a load waits on the core's outermost cache
  STALL_BACKEND_MEMBOUND: Back-end stall cycles while waiting for the memory system
  STALL_BACKEND_RENAME: Back-end stall cycles for want of a register to rename to
  STALL_BACKEND_ST: Back-end stall cycles while a store is held up
  STALL_BACKEND_TLB: Back-end stall cycles while a data TLB miss is handled
  STALL_FRONTEND: Cycles lost because the front end had no op to offer
  STALL_FRONTEND_CACHE: Front-end stall cycles after a miss in the L1 instruction cache
  STALL_FRONTEND_CPUBOUND: Front-end stall cycles for a cause inside the core, not for memory
  STALL_FRONTEND_FLOW: Front-end stall cycles while waiting for the branch predictor
  STALL_FRONTEND_FLUSH: Front-end stall cycles while recovering from a flush or a redirect
  STALL_FRONTEND_L1I: Front-end stall cycles after a miss in the L1 instruction cache
  STALL_FRONTEND_MEM: Front-end stall cycles while a fetch waits on the core's outermost cache
  STALL_FRONTEND_MEMBOUND: Front-end stall cycles while waiting for the memory system
  STALL_FRONTEND_TLB: Front-end stall cycles while a TLB miss is handled
  STALL_SLOT: Issue slots left empty for any reason
  STALL_SLOT_BACKEND: Issue slots left empty because the back end had no room
  STALL_SLOT_FRONTEND: Issue slots left empty because the front end had no op
  STREX_FAIL_SPEC: Exclusive stores executed speculatively that failed, a sign of contention
  STREX_PASS_SPEC: Exclusive stores executed speculatively that succeeded
  STREX_SPEC: Exclusive stores such as STXR executed speculatively
  ST_ALIGN_LAT: Stores slowed by their alignment
  ST_RETIRED: Stores retired
  ST_SPEC: Stores executed speculatively, vector ones too
  SVE_INST_RETIRED: SVE instructions retired
  SVE_INST_SPEC: SVE instructions executed speculatively, loads and stores too
  SVE_LDFF_FAULT_SPEC: SVE loads executed speculatively that did stop short instead of faulting
  SVE_LDFF_SPEC: SVE loads executed speculatively, of the kinds that may stop short instead of faulting
  SVE_LDR_PREG_SPEC: Loads of an SVE predicate register executed speculatively
  SVE_LDR_REG_SPEC: Loads of a whole SVE register by LDR executed speculatively
  SVE_LDST_SPEC: SVE loads, stores and prefetches executed speculatively
  SVE_LD_GATHER_SPEC: SVE gathers executed speculatively
  SVE_LD_SPEC: SVE loads executed speculatively
  SVE_MATH_SPEC: SVE ops that speed up trigonometry and exponentials, executed speculatively
  SVE_MOVPRFX_SPEC: SVE's MOVPRFX prefixes executed speculatively
  SVE_MOVPRFX_U_SPEC: MOVPRFX prefixes executed speculatively that did not fuse with their instruction
  SVE_PRED_EMPTY_SPEC: SVE ops executed speculatively whose predicate turned off every lane
  SVE_PRED_FULL_SPEC: SVE ops executed speculatively whose predicate left every lane on
  SVE_PRED_NOT_FULL_SPEC: SVE ops executed speculatively whose predicate turned off one lane or more
  SVE_PRED_PARTIAL_SPEC: SVE ops executed speculatively whose predicate left some lanes on and some off
  SVE_PRED_SPEC: SVE ops with a predicate executed speculatively
  SVE_PRF_CONTIG_SPEC: SVE prefetches of adjacent elements executed speculatively
  SVE_PRF_GATHER_SPEC: SVE prefetches of scattered elements executed speculatively
  SVE_PRF_SPEC: SVE prefetches executed speculatively
  SVE_STR_PREG_SPEC: Stores of an SVE predicate register executed speculatively
  SVE_STR_REG_SPEC: Stores of a whole SVE register by STR executed speculatively
  SVE_ST_SCATTER_SPEC: SVE scatters executed speculatively
  SVE_ST_SPEC: SVE stores executed speculatively
  SVE_UNPRED_SPEC: SVE vector ops without a predicate executed speculatively
  SW_INCR: Increments that software asks for by writing PMSWINC_EL0
  TRB_TRIG: Triggers of the trace buffer
  TRB_WRAP: Times that the trace buffer filled and began again at its start
  TRCEXTOUT0: Signals on output 0 of the trace unit
  TRCEXTOUT1: Signals on output 1 of the trace unit
  TRCEXTOUT2: Signals on output 2 of the trace unit
  TRCEXTOUT3: Signals on output 3 of the trace unit
  TTBR_WRITE_RETIRED: Writes to a page-table base register, as when the address space changes
  UNALIGNED_LDST_RETIRED: Retired loads and stores with a misaligned address
  UNALIGNED_LDST_SPEC: Misaligned loads and stores executed speculatively
  UNALIGNED_LD_SPEC: Misaligned loads executed speculatively
  UNALIGNED_ST_SPEC: Misaligned stores executed speculatively
  UOP_SPEC: Micro-ops executed speculatively, whether or not they retire
  VFP_SPEC: Scalar floating-point computations executed speculatively
