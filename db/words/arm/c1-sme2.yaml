# Names that only the C1's SME2 unit has, which the cores of a cluster share.
format: 1
include: cortex.yaml

words:
  CME_BUS_ACCESS: Beats of data between the SME2 unit and the interconnect
  CME_BUS_ACCESS_RD: Beats of data read from the interconnect, for the SME2 unit
  CME_BUS_ACCESS_WR: Beats of data written to the interconnect, for the SME2 unit
  CME_BUS_CYCLES: Cycles of the clock between the SME2 unit and the interconnect
  CME_BUS_REQ: Requests sent to the interconnect, for the SME2 unit
  CME_BUS_REQ_RD: Read requests sent to the interconnect, for the SME2 unit
  CME_BUS_REQ_RD_PERCYC: Read requests in flight on the interconnect, summed over cycles, for the SME2 unit
  CME_BUS_REQ_WR: Write requests sent to the interconnect, for the SME2 unit
  CME_CYCLES: Cycles of the SME2 unit's clock
  CME_DISPATCH_STALL_IQ_DP0: Cycles in which the SME2 unit stalls with data-processing issue queue 0 full
  CME_DISPATCH_STALL_IQ_DP1: Cycles in which the SME2 unit stalls with data-processing issue queue 1 full
  CME_DISPATCH_STALL_IQ_LD: Cycles in which the SME2 unit stalls with its load issue queue full
  CME_DRAM_ACCESS: Accesses by the SME2 unit that DRAM served
  CME_DSNP_HIT: Accesses by the SME2 unit that were served by snooping another cache
  CME_INST_RETIRED: Instructions retired in the SME2 unit
  CME_L1D_CACHE: Lookups in the SME2 unit's L1 data cache by loads and stores
  CME_L1D_CACHE_HIT: Lookups that hit the SME2 unit's L1 data cache
  CME_L1D_CACHE_HIT_RD: Demand reads that hit the SME2 unit's L1 data cache
  CME_L1D_CACHE_HIT_RW: Demand reads and writes that hit the SME2 unit's L1 data cache
  CME_L1D_CACHE_HIT_RW_FHWPRF: Demand reads and writes that were first to use a line that hardware prefetched into the SME2 unit's L1 data cache
  CME_L1D_CACHE_HIT_WR: Demand writes that hit the SME2 unit's L1 data cache
  CME_L1D_CACHE_HWPRF: Lookups in the SME2 unit's L1 data cache by hardware prefetches
  CME_L1D_CACHE_INVAL: Lines of the SME2 unit's L1 data cache dropped at another core's request
  CME_L1D_CACHE_LMISS_RD: Reads that missed the SME2 unit's L1 data cache and were slowed by it
  CME_L1D_CACHE_MISS: Demand accesses that missed the SME2 unit's L1 data cache
  CME_L1D_CACHE_PRF: Lookups in the SME2 unit's L1 data cache by prefetches, of software or hardware
  CME_L1D_CACHE_PRFM: Lookups in the SME2 unit's L1 data cache by software prefetches
  CME_L1D_CACHE_RD: Lookups in the SME2 unit's L1 data cache by loads
  CME_L1D_CACHE_REFILL: Lines brought into the SME2 unit's L1 data cache after a load or store missed
  CME_L1D_CACHE_REFILL_HWPRF: Lines brought into the SME2 unit's L1 data cache for a hardware prefetch
  CME_L1D_CACHE_REFILL_INNER: L1 data misses of the SME2 unit served within the cluster
  CME_L1D_CACHE_REFILL_OUTER: L1 data misses of the SME2 unit served from beyond the cluster
  CME_L1D_CACHE_REFILL_PRFM: Lines brought into the SME2 unit's L1 data cache for a software prefetch
  CME_L1D_CACHE_REFILL_RD: Lines brought into the SME2 unit's L1 data cache for a load
  CME_L1D_CACHE_REFILL_WR: Lines brought into the SME2 unit's L1 data cache for a store
  CME_L1D_CACHE_RW: Demand lookups in the SME2 unit's L1 data cache, to read or write
  CME_L1D_CACHE_WB: Lines that the SME2 unit's L1 data cache wrote back
  CME_L1D_CACHE_WB_CLEAN: Lines that the SME2 unit's L1 data cache wrote back for a snoop or a clean
  CME_L1D_CACHE_WB_VICTIM: Lines that the SME2 unit's L1 data cache wrote back to make room
  CME_L1D_CACHE_WR: Lookups in the SME2 unit's L1 data cache by stores
  CME_L1D_LFB_HIT_RW_FHWPRF: Demand reads and writes that were first to want a line that hardware was still prefetching into the SME2 unit's L1 data cache
  CME_L3D_CACHE: Lookups in the L3 for the SME2 unit
  CME_L3D_CACHE_ALLOCATE: Lines placed in the L3 with no need to fetch them, for the SME2 unit
  CME_L3D_CACHE_HIT: Lookups that hit the L3, for the SME2 unit
  CME_L3D_CACHE_HWPRF: Lookups in the L3 by hardware prefetches, for the SME2 unit
  CME_L3D_CACHE_LMISS_RD: Reads that missed the L3 and were slowed by it, for the SME2 unit
  CME_L3D_CACHE_MISS: Demand accesses that missed the L3, for the SME2 unit
  CME_L3D_CACHE_PRFM: Lookups in the L3 by software prefetches, for the SME2 unit
  CME_L3D_CACHE_RD: Lookups in the L3 in order to read, for the SME2 unit
  CME_L3D_CACHE_REFILL: Lines brought into the L3 for the SME2 unit
  CME_L3D_CACHE_REFILL_PRFM: Lines brought into the L3 for a software prefetch, for the SME2 unit
  CME_L3D_CACHE_REFILL_RD: Lines brought into the L3 for a read, for the SME2 unit
  CME_L3D_CACHE_RW: Demand lookups in the L3, to read or write, for the SME2 unit
  CME_L3D_CACHE_WR: Lookups in the L3 in order to write, for the SME2 unit
  CME_LDST_ALIGN_LAT: Loads and stores slowed by their alignment, for the SME2 unit
  CME_LDST_SPEC: Loads and stores executed speculatively, for the SME2 unit
  CME_LD_ALIGN_LAT: Loads slowed by their alignment, for the SME2 unit
  CME_LD_SPEC: Loads executed speculatively in the SME2 unit
  CME_LL_CACHE: Accesses that reached the last cache before memory, for the SME2 unit
  CME_LL_CACHE_HIT: Lookups that hit the last cache before memory, for the SME2 unit
  CME_LL_CACHE_MISS_RD: Reads that the last cache before memory could not serve, for the SME2 unit
  CME_LL_CACHE_RD: Reads that reached the last cache before memory, for the SME2 unit
  CME_MEM_ACCESS: Reads and writes made by loads and stores, cached or not, for the SME2 unit
  CME_MEM_ACCESS_RD: Reads made by loads, cached or not, for the SME2 unit
  CME_MEM_ACCESS_RD_PERCYC: Reads by loads in flight, summed over cycles, for the SME2 unit
  CME_MEM_ACCESS_WR: Writes made by stores, cached or not, for the SME2 unit
  CME_OP_ALU_ISSUE: Ops issued to the SME2 unit's ALUs
  CME_OP_DIVSQRT_ISSUE: Ops issued to the SME2 unit's divider, square roots included
  CME_OP_MAC_ISSUE: Ops issued to the SME2 unit's multiply-accumulators
  CME_OP_MMDP_ISSUE: Ops issued to the SME2 unit's matrix datapath
  CME_OP_MMMV_ISSUE: Ops issued to the SME2 unit's matrix movers
  CME_OP_PERM_ISSUE: Ops issued to the SME2 unit's permute units
  CME_OP_RETIRED: Micro-ops retired in the SME2 unit
  CME_OP_ST_ISSUE: Ops issued to the SME2 unit's store units
  CME_PRF_SPEC: Software prefetches executed speculatively, for the SME2 unit
  CME_REMOTE_ACCESS: Accesses that another socket served, for the SME2 unit
  CME_REMOTE_ACCESS_RD: Reads that another socket served, for the SME2 unit
  CME_STALL: Cycles in which the SME2 unit sends no op forward, whichever end is to blame
  CME_STALL_BACKEND: Cycles in which the SME2 unit stalls because its back end can take no op
  CME_STALL_BACKEND_CORE: Cycles in which the SME2 unit stalls with its data-processing issue queues full
  CME_STALL_BACKEND_MEM: Cycles in which the SME2 unit stalls with its load-store issue queues full
  CME_STALL_BACKEND_MEM_CACHE: Cycles in which the SME2 unit stalls while its oldest load waits for a turn at the cache
  CME_STALL_BACKEND_MEM_STORE: Cycles in which the SME2 unit stalls while its oldest store waits for the merge buffer
  CME_STALL_BACKEND_PF: Cycles in which the SME2 unit stalls with its prefetch issue queues full
  CME_STALL_FRONTEND: Cycles in which the SME2 unit stalls because its front end has no op
  CME_STALL_FRONTEND_CPU: Cycles in which the SME2 unit idles because this core sends too few instructions
  CME_STALL_FRONTEND_OTHER_CPU: Cycles in which the SME2 unit has nothing for this core because it is serving another
  CME_ST_ALIGN_LAT: Stores slowed by their alignment, for the SME2 unit
  CME_ST_SPEC: Stores executed speculatively in the SME2 unit
  CME_UNALIGNED_LDST_SPEC: Misaligned loads and stores executed speculatively, for the SME2 unit
  CME_UNALIGNED_LD_SPEC: Misaligned loads executed speculatively, for the SME2 unit
  CME_UNALIGNED_ST_SPEC: Misaligned stores executed speculatively, for the SME2 unit
  DEADBLOCK: Write-backs that were turned into evictions without data
  FP_BF16_SCALE2_OPS_SPEC: Bfloat16 FLOPs of matrix instructions executed speculatively, for each tile of 128 by 128 bits
  FP_DP_SCALE2_OPS_SPEC: Double-precision FLOPs of matrix instructions executed speculatively, for each tile of 128 by 128 bits
  FP_HP_SCALE2_OPS_SPEC: Half-precision FLOPs of matrix instructions executed speculatively, for each tile of 128 by 128 bits
  FP_SCALE2_OPS_SPEC: FLOPs of matrix instructions executed speculatively, for each tile of 128 by 128 bits
  FP_SP_SCALE2_OPS_SPEC: Single-precision FLOPs of matrix instructions executed speculatively, for each tile of 128 by 128 bits
  MAX_POWER_THROTTLE_ACTIVE: Cycles in which the SME2 unit is throttled to limit its power
  MEMSYS_LOAD_ARB: Loads that won a turn in the SME2 unit's memory pipeline
  MEMSYS_PF_NO_ARB: Prefetches that did not win a turn in the SME2 unit's memory pipeline
  PWR_MATMUL_2VEC_RD: Matrix-unit reads of two vectors
  PWR_MATMUL_2VEC_WR: Matrix-unit writes of two vectors
  PWR_MATMUL_DP_2VEC_FP32: Matrix-unit ops on 2 vectors of singles
  PWR_MATMUL_DP_2VEC_HPDOT: Matrix-unit ops on 2 vectors of halves or bfloat16 values
  PWR_MATMUL_DP_2VEC_INT: Matrix-unit ops on 2 vectors of integers
  PWR_MATMUL_DP_4VEC_FP32: Matrix-unit ops on 4 vectors of singles
  PWR_MATMUL_DP_4VEC_INT: Matrix-unit ops on 4 vectors of integers
  PWR_MATMUL_DP_8VEC_INT: Matrix-unit ops on 8 vectors of integers
  PWR_MATMUL_DP_TILE_BFDOT: Matrix-unit ops on a tile, with bfloat16 values
  PWR_MATMUL_DP_TILE_FP32: Matrix-unit ops on a tile, with singles
  PWR_MATMUL_DP_TILE_HPDOT: Matrix-unit ops on a tile, with halves
  PWR_MATMUL_DP_TILE_INT: Matrix-unit ops on a tile, with integers
  PWR_VPU_VX0_ALU_FP16: ALU ops on 16-bit floating-point values in vector pipe 0
  PWR_VPU_VX0_ALU_FP32: ALU ops on 32-bit floating-point values in vector pipe 0
  PWR_VPU_VX0_ALU_FP64: ALU ops on 64-bit floating-point values in vector pipe 0
  PWR_VPU_VX0_ALU_I08: ALU ops on 8-bit integers in vector pipe 0
  PWR_VPU_VX0_ALU_I16: ALU ops on 16-bit integers in vector pipe 0
  PWR_VPU_VX0_ALU_I32: ALU ops on 32-bit integers in vector pipe 0
  PWR_VPU_VX0_ALU_I64: ALU ops on 64-bit integers in vector pipe 0
  PWR_VPU_VX0_MUL_FP16: Multiply-accumulates on 16-bit floating-point values in vector pipe 0
  PWR_VPU_VX0_MUL_FP32: Multiply-accumulates on 32-bit floating-point values in vector pipe 0
  PWR_VPU_VX0_MUL_FP64: Multiply-accumulates on 64-bit floating-point values in vector pipe 0
  PWR_VPU_VX0_MUL_MS08: Multiply-accumulates on 8-bit integers in vector pipe 0
  PWR_VPU_VX0_MUL_MS16: Multiply-accumulates on 16-bit integers in vector pipe 0
  PWR_VPU_VX0_MUL_MS32: Multiply-accumulates on 32-bit integers in vector pipe 0
  PWR_VPU_VX0_MUL_MS64: Multiply-accumulates on 64-bit integers in vector pipe 0
  PWR_VPU_VX1_ALU_FP16: ALU ops on 16-bit floating-point values in vector pipe 1
  PWR_VPU_VX1_ALU_FP32: ALU ops on 32-bit floating-point values in vector pipe 1
  PWR_VPU_VX1_ALU_FP64: ALU ops on 64-bit floating-point values in vector pipe 1
  PWR_VPU_VX1_ALU_I08: ALU ops on 8-bit integers in vector pipe 1
  PWR_VPU_VX1_ALU_I16: ALU ops on 16-bit integers in vector pipe 1
  PWR_VPU_VX1_ALU_I32: ALU ops on 32-bit integers in vector pipe 1
  PWR_VPU_VX1_ALU_I64: ALU ops on 64-bit integers in vector pipe 1
  PWR_VPU_VX1_MUL_FP16: Multiply-accumulates on 16-bit floating-point values in vector pipe 1
  PWR_VPU_VX1_MUL_FP32: Multiply-accumulates on 32-bit floating-point values in vector pipe 1
  PWR_VPU_VX1_MUL_FP64: Multiply-accumulates on 64-bit floating-point values in vector pipe 1
  PWR_VPU_VX1_MUL_MS08: Multiply-accumulates on 8-bit integers in vector pipe 1
  PWR_VPU_VX1_MUL_MS16: Multiply-accumulates on 16-bit integers in vector pipe 1
  PWR_VPU_VX1_MUL_MS32: Multiply-accumulates on 32-bit integers in vector pipe 1
  PWR_VPU_VX1_MUL_MS64: Multiply-accumulates on 64-bit integers in vector pipe 1
  SME_FP_ADDSUB_SPEC: Floating-point additions and subtractions executed speculatively on SME's ZA array
  SME_FP_BF16_SPEC: Ops with bfloat16 values executed speculatively on SME's ZA array
  SME_FP_DOT_SPEC: Floating-point dot products executed speculatively on SME's ZA array
  SME_FP_FMA_SPEC: Floating-point multiply-adds of several vectors executed speculatively on SME's ZA array
  SME_FP_HP_SPEC: Half-precision ops executed speculatively on SME's ZA array
  SME_FP_MOPA_SPEC: Floating-point outer products executed speculatively on SME's ZA array
  SME_FP_OTHER_SPEC: Floating-point ops other than sums and products executed speculatively on SME's ZA array
  SME_FP_SPEC: Floating-point ops executed speculatively on SME's ZA array
  SME_FP_SP_SPEC: Single-precision ops executed speculatively on SME's ZA array
  SME_INT8_SPEC: Ops with 8-bit integers executed speculatively on SME's ZA array
  SME_INT16_SPEC: Ops with 16-bit integers executed speculatively on SME's ZA array
  SME_INT_DOT_SPEC: Integer dot products executed speculatively on SME's ZA array
  SME_INT_MOPA_SPEC: Integer outer products executed speculatively on SME's ZA array
  SME_INT_MUL_SPEC: Integer multiplications and multiply-adds executed speculatively on SME's ZA array
  SME_INT_OTHER_SPEC: Integer ops other than products executed speculatively on SME's ZA array
  SME_INT_SPEC: Integer ops executed speculatively on SME's ZA array
  SME_LDST_REG_SPEC: Loads and stores of SME's ZA array or ZT register, executed speculatively
  SME_LDST_TILE_SPEC: Loads and stores of an SME tile under a predicate, executed speculatively
  SME_LDST_ZAREG_SPEC: Loads and stores of SME's ZA array without a predicate, executed speculatively
  SME_LDST_ZTREG_SPEC: Loads and stores of SME's ZT register, executed speculatively
  SME_LD_REG_SPEC: Loads of SME's ZA array or ZT register, executed speculatively
  SME_LD_TILE_SPEC: Loads of an SME tile under a predicate, executed speculatively
  SME_LD_ZAREG_SPEC: Loads of SME's ZA array without a predicate, executed speculatively
  SME_LD_ZTREG_SPEC: Loads of SME's ZT register, executed speculatively
  SME_LUT_SPEC: Lookups in SME's ZT table executed speculatively
  SME_PRED2_EMPTY_SPEC: Two-dimensional SME ops executed speculatively whose predicates turned off every element
  SME_PRED2_FULL_SPEC: Two-dimensional SME ops executed speculatively whose predicates left every element on
  SME_PRED2_NOT_FULL_SPEC: Two-dimensional SME ops executed speculatively whose predicates turned off one element or more
  SME_PRED2_PARTIAL_SPEC: Two-dimensional SME ops executed speculatively whose predicates left some elements on and some off
  SME_PRED2_SPEC: Two-dimensional SME ops with predicates executed speculatively
  SME_SPEC: SME computations executed speculatively, without loads and stores
  SME_ST_REG_SPEC: Stores of SME's ZA array or ZT register, executed speculatively
  SME_ST_TILE_SPEC: Stores of an SME tile under a predicate, executed speculatively
  SME_ST_ZAREG_SPEC: Stores of SME's ZA array without a predicate, executed speculatively
  SME_ST_ZTREG_SPEC: Stores of SME's ZT register, executed speculatively
  SSVE_CONTEXT_SWITCH: Cycles in which the SME2 unit stalls to switch from one core's context to another's
  SSVE_FAST_CONTEXT_SWITCH: Cycles in which the SME2 unit stalls to load or store a core's context without a full switch
  SSVE_FLAG_UPDATE: Instructions that send the flags from the SME2 unit back to the core
  SSVE_FP_ADDSUB_SPEC: Floating-point additions and subtractions executed speculatively in streaming SVE mode
  SSVE_FP_BF16_SCALE_OPS_SPEC: Bfloat16 FLOPs of streaming SVE executed speculatively, for each 128 bits of vector length
  SSVE_FP_BF16_SPEC: Ops on bfloat16 values executed speculatively in streaming SVE mode
  SSVE_FP_CVT_SPEC: Floating-point conversions executed speculatively in streaming SVE mode
  SSVE_FP_DIV_SPEC: Floating-point divisions executed speculatively in streaming SVE mode
  SSVE_FP_DOT_SPEC: Floating-point dot products executed speculatively in streaming SVE mode
  SSVE_FP_DP_SCALE_OPS_SPEC: Double-precision FLOPs of streaming SVE executed speculatively, for each 128 bits of vector length
  SSVE_FP_DP_SPEC: Double-precision ops executed speculatively in streaming SVE mode
  SSVE_FP_FMA_SPEC: Fused multiply-adds executed speculatively in streaming SVE mode
  SSVE_FP_HP_SCALE_OPS_SPEC: Half-precision FLOPs of streaming SVE executed speculatively, for each 128 bits of vector length
  SSVE_FP_HP_SPEC: Half-precision ops executed speculatively in streaming SVE mode
  SSVE_FP_MUL_SPEC: Floating-point multiplications executed speculatively in streaming SVE mode
  SSVE_FP_RECPE_SPEC: Estimates of a reciprocal or a reciprocal square root executed speculatively in streaming SVE mode
  SSVE_FP_SCALE_OPS_SPEC: FLOPs of streaming SVE executed speculatively, for each 128 bits of vector length
  SSVE_FP_SPEC: Floating-point ops executed speculatively in streaming SVE mode
  SSVE_FP_SP_SCALE_OPS_SPEC: Single-precision FLOPs of streaming SVE executed speculatively, for each 128 bits of vector length
  SSVE_FP_SP_SPEC: Single-precision ops executed speculatively in streaming SVE mode
  SSVE_FP_SQRT_SPEC: Square roots executed speculatively in streaming SVE mode
  SSVE_FP_VREDUCE_SPEC: Floating-point reductions across a vector executed speculatively in streaming SVE mode
  SSVE_GPR_UPDATE: Instructions that send a general register from the SME2 unit back to the core
  SSVE_INT8_SPEC: Streaming SVE integer ops executed speculatively whose widest element has 8 bits
  SSVE_INT16_SPEC: Streaming SVE integer ops executed speculatively whose widest element has 16 bits
  SSVE_INT32_SPEC: Streaming SVE integer ops executed speculatively whose widest element has 32 bits
  SSVE_INT64_SPEC: Streaming SVE integer ops executed speculatively whose widest element has 64 bits
  SSVE_INT_DOT_SPEC: Integer dot products executed speculatively in streaming SVE mode
  SSVE_INT_MUL_SPEC: Integer multiplications and multiply-adds executed speculatively in streaming SVE mode
  SSVE_INT_SCALE_OPS_SPEC: Integer operations of streaming SVE executed speculatively, for each 128 bits of vector length
  SSVE_INT_SPEC: Integer arithmetic ops executed speculatively in streaming SVE mode
  SSVE_LDST_FIXED_BYTES_SPEC: Bytes loaded or stored speculatively in streaming mode by accesses of a fixed size
  SSVE_LDST_SCALE_BYTES_SPEC: Bytes loaded or stored speculatively by streaming SVE and SME, for each 128 bits of vector length
  SSVE_LDST_SCALE_OPS_SPEC: Elements loaded or stored speculatively by streaming SVE and SME, for each 128 bits of vector length
  SSVE_LDST_SPEC: Vector loads and stores executed speculatively in streaming SVE mode
  SSVE_LD_SCALE_BYTES_SPEC: Bytes loaded speculatively by streaming SVE and SME, for each 128 bits of vector length
  SSVE_LD_SCALE_OPS_SPEC: Elements loaded speculatively by streaming SVE and SME, for each 128 bits of vector length
  SSVE_LD_SPEC: Vector loads executed speculatively in streaming SVE mode
  SSVE_PRED_UPDATE: Instructions that send a predicate from the SME2 unit back to the core
  SSVE_SLOW_INSTR: Slow instructions in the SME2 unit, which serialize or talk to the core
  SSVE_ST_SCALE_BYTES_SPEC: Bytes stored speculatively by streaming SVE and SME, for each 128 bits of vector length
  SSVE_ST_SCALE_OPS_SPEC: Elements stored speculatively by streaming SVE and SME, for each 128 bits of vector length
  SSVE_ST_SPEC: Vector stores executed speculatively in streaming SVE mode
  SSVE_UNPRED_SPEC: Ops without a predicate executed speculatively in streaming SVE mode
  TXDAT_LCRD_BLOCK: Cycles in which the SME2 unit waits for a credit to send data to the L3
  TXREQ_LCRD_BLOCK: Cycles in which the SME2 unit waits for a credit to send a request to the L3
  TXRSP_LCRD_BLOCK: Cycles in which the SME2 unit waits for a credit to send a response to the L3
  VPU_DP0_DUAL_ISSUE: Times that data-processing queue 0 issued two ops at once
  VPU_DP1_DUAL_ISSUE: Times that data-processing queue 1 issued two ops at once
