# Words for Lion Cove, Cougar Cove and Coyote Cove: the names that no other generation has, or that mean
# something else here.
format: 1
include: [large-cores.yaml, offcore.yaml]

words:
  BE_STALLS: Cycles in which the back end holds up issue
  BE_STALLS.SCOREBOARD: Cycles in which issue waits for a serializing operation to finish
  BR_INST_RETIRED.NEAR_REL_CALL: Retired near calls to a relative address
  BR_INST_RETIRED.NEAR_REL_JMP: Retired near jumps to a relative address
  BR_MISP_RETIRED.ALL_BRANCHES_TPEBS: Mispredicted branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.COND_NTAKEN_TPEBS: Mispredicted untaken conditional branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.COND_TAKEN_BWD: Retired conditional branches taken to a lower address against the prediction
  BR_MISP_RETIRED.COND_TAKEN_BWD_COST: Mispredicted taken backward branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.COND_TAKEN_BWD_TPEBS: Mispredicted taken backward branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.COND_TAKEN_FWD: Retired conditional branches taken to a higher address against the prediction
  BR_MISP_RETIRED.COND_TAKEN_FWD_COST: Mispredicted taken forward branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.COND_TAKEN_FWD_TPEBS: Mispredicted taken forward branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.COND_TAKEN_TPEBS: Mispredicted taken conditional branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.COND_TPEBS: Mispredicted conditional branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.INDIRECT_JMP_COST: Mispredicted indirect jumps retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.NEAR_INDIRECT_CALL: Retired indirect calls whose target was mispredicted
  BR_MISP_RETIRED.NEAR_INDIRECT_CALL_TPEBS: Mispredicted indirect calls retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.NEAR_INDIRECT_JMP: Retired indirect jumps whose target was mispredicted
  BR_MISP_RETIRED.NEAR_INDIRECT_JMP_TPEBS: Mispredicted indirect jumps retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.NEAR_INDIRECT_TPEBS: Mispredicted indirect jumps and calls retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.NEAR_RETURN_TPEBS: Mispredicted returns retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.NEAR_TAKEN_TPEBS: Mispredicted taken near branches retired; a sample of the next instruction shows the cost
  DEPENDENT_LOADS: Loads that wait on another load, as in pointer chasing
  DEPENDENT_LOADS.ANY: Loads that use a result loaded within the last two cycles, directly or through one micro-op
  EXE_RETIRED: Conditional instructions retired, such as CMOV
  EXE_RETIRED.ANY: Conditional instructions such as CMOV retired, whatever their condition
  EXE_RETIRED.CMOV_NTAKEN: Retired instructions such as CMOV whose condition did not hold
  EXE_RETIRED.CMOV_TAKEN: Retired instructions such as CMOV whose condition held
  FP_ARITH_DISPATCHED.V3: Floating-point arithmetic micro-ops sent to the fourth vector port
  FP_ARITH_DISPATCHED.V4: Floating-point arithmetic micro-ops sent to the fifth vector port
  FP_ARITH_DISPATCHED.V5: Floating-point arithmetic micro-ops sent to the sixth vector port
  FP_ARITH_INST_RETIRED.VECTOR_128B: Arithmetic instructions retired on 128-bit vectors of singles or doubles; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.VECTOR_256B: Arithmetic instructions retired on 256-bit vectors of singles or doubles; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.VECTOR_512B: Arithmetic instructions retired on 512-bit vectors of singles or doubles; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED: SSE and AVX floating-point arithmetic retired; a fused multiply-add or dot product counts twice
  FP_ARITH_OPS_RETIRED.4_FLOPS: Arithmetic instructions retired on four singles or four doubles at once; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.8_FLOPS: Arithmetic instructions retired on eight singles or eight doubles at once; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.128B_PACKED_DOUBLE: Arithmetic instructions retired on two doubles at once; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.128B_PACKED_SINGLE: Arithmetic instructions retired on four singles at once; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.256B_PACKED_DOUBLE: Arithmetic instructions retired on four doubles at once; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.256B_PACKED_SINGLE: Arithmetic instructions retired on eight singles at once; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.512B_PACKED_DOUBLE: Arithmetic instructions retired on eight doubles at once; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.512B_PACKED_SINGLE: Arithmetic instructions retired on sixteen singles at once; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.SCALAR: Arithmetic instructions retired on one single or one double; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.SCALAR_DOUBLE: Arithmetic instructions retired on one double; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.SCALAR_SINGLE: Arithmetic instructions retired on one single; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.VECTOR: Arithmetic instructions retired on floating-point vectors of any width; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.VECTOR_128B: Arithmetic instructions retired on 128-bit vectors of singles or doubles; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.VECTOR_256B: Arithmetic instructions retired on 256-bit vectors of singles or doubles; a fused multiply-add counts twice
  FP_ARITH_OPS_RETIRED.VECTOR_512B: Arithmetic instructions retired on 512-bit vectors of singles or doubles; a fused multiply-add counts twice
  IDQ_BUBBLES.BW_STARVATION: Lone cycles in which the front end delivered nothing
  IDQ_BUBBLES.FETCH_LATENCY: Cycles in which the front end delivered nothing, in runs of two or more
  IDQ_BUBBLES.STARVATION_CYCLES: Cycles in which the front end delivered nothing while the back end had room
  INST_RETIRED.BR_FUSED: Retired pairs of fused instructions that hold a branch, counted once a pair
  INT_MISC.BPCLEAR_BUBBLES: Empty cycles after the branch predictor corrects itself
  INT_MISC.BPCLEAR_CYCLES: Empty cycles after the branch predictor corrects itself
  INT_MISC.UNKNOWN_BRANCH: Stretches of empty cycles after decode finds a branch that the predictor did not know
  INT_MISC.UNKNOWN_BRANCH_BUBBLES: Empty cycles after decode finds a branch that the predictor did not know
  L1D.L0_REPLACEMENT: Lines brought into the L0, the small and fast level of the L1 data cache
  L1D.L1_REPLACEMENT: Lines brought into the larger level of the L1 data cache
  L1D.REPLACEMENT: Lines brought into either level of the L1 data cache
  L1D_MISS: Demand misses in the L1 data cache, and what they wait for
  L1D_MISS.FB_FULL: Cycles in which a demand request finds no free fill buffer
  L1D_MISS.L2_STALLS: Cycles in which a demand request waits for the L2 to have room
  L1D_MISS.LOAD: Demand requests that missed the L1 data cache
  L1D_PENDING: Misses of the L1 data cache that are still in flight
  L1D_PENDING.LOAD: Demand loads in flight that missed the L1, summed over cycles
  L1D_PENDING.LOAD_CYCLES: Cycles with a demand load in flight that missed the L1
  L2_REQUEST.ALL_CODE_RD: Instruction fetches that reached the L2
  L2_REQUEST.ALL_DEMAND_DATA_RD: Demand loads that reached the L2
  L2_REQUEST.CODE_RD_HIT: Instruction fetches that hit the L2
  L2_REQUEST.CODE_RD_MISS: Instruction fetches that missed the L2
  L2_REQUEST.RFO_HIT: Ownership requests that hit the L2
  L2_REQUEST.RFO_MISS: Ownership requests that missed the L2
  L2_RQSTS.ANY: Requests of every kind to the L2
  LD_BLOCKS.BANK_CONFLICT: Loads held back by a bank conflict in the L1 data cache
  LD_BLOCKS.STORE_EARLY: Loads held early by a store whose address or data was not yet known
  MEMORY_STALLS: Cycles with nothing executed, by the farthest level that a pending load has reached
  MEMORY_STALLS.L1: Cycles with nothing executed and loads pending, none of which missed the L1
  MEMORY_STALLS.L2: Cycles with nothing executed and a load pending that missed the L1, but none that missed the L2
  MEMORY_STALLS.L3: Cycles with nothing executed and a load pending that missed the L2, but none that missed the L3
  MEMORY_STALLS.MEM: Cycles with nothing executed and a load pending that missed the L3
  MEM_INST_RETIRED.ALL_LOADS: Retired instructions that load
  MEM_INST_RETIRED.ALL_SWPF: Retired software prefetches
  MEM_INST_RETIRED.STLB_HIT_ANY: Retired loads and stores translated by the second-level TLB
  MEM_INST_RETIRED.STLB_HIT_SWPF: Retired software prefetches translated by the second-level TLB
  MEM_INST_RETIRED.STLB_MISS_ANY: Retired loads and stores that missed the second-level TLB
  MEM_INST_RETIRED.STLB_MISS_SWPF: Retired software prefetches that missed the second-level TLB
  MEM_LOAD_L2_MISS_RETIRED: Retired loads that missed the L2, by where their data came from
  MEM_LOAD_L2_MISS_RETIRED.L3_HIT_SAME_CBB: Retired loads that missed the L2 and hit the L3 within their own block of cores (CBB)
  MEM_LOAD_L3_MISS_RETIRED.MEMSIDE_CACHE: Retired loads served by the cache in front of memory
  MEM_LOAD_RETIRED.L1_HIT_L0: Retired loads served by the L1's small, fast level, the L0
  MEM_LOAD_RETIRED.L1_HIT_L1: Retired loads served by the L1's larger level
  MEM_LOAD_RETIRED.L2_HIT_LOCAL: Retired loads served by this core's own slice of the module's L2
  MEM_STORE_RETIRED.MEMSIDE_CACHE: Lines for retired stores that came from the cache in front of memory
  PORT_PUSHOUT: Ready micro-ops delayed because another took their port
  PORT_PUSHOUT.INTEGER: Times that a ready micro-op waited because its integer port was taken
  PORT_PUSHOUT.VECTOR: Times that a ready micro-op waited because its vector port was taken
  PORT_READY: Ports that have a micro-op ready to execute
  PORT_READY.VECTOR: Vector micro-ops scheduled to execute and not cancelled, store data included
  STALL_CORE_BOUND: Cycles in which issue stalls and memory is not to blame
  STALL_CORE_BOUND.GENERAL: Cycles in which issue waits for a shared resource such as the reorder buffer, when not memory-bound
  STALL_CORE_BOUND.MEM_ADDRESS: Cycles in which issue waits for the memory scheduler, when not memory-bound
  STALL_CORE_BOUND.MEM_RESOURCE: Cycles in which issue waits for the memory scheduler or another load or store resource, when not memory-bound
  STALL_CORE_BOUND.SERIALIZATION: Cycles in which issue waits for a serializing operation, when not memory-bound
  STALL_CORE_BOUND.VECTOR: Cycles in which issue waits for a resource of the vector units, when not memory-bound
  UOPS_DECODED.HEAVY_INST_UOPS: Micro-ops of instructions that not every decoder can handle
  UOPS_DISPATCHED.ALU: Micro-ops sent to an integer ALU
  UOPS_DISPATCHED.INT_EU_ALL: Micro-ops sent to any integer unit
  UOPS_DISPATCHED.JMP: Micro-ops sent to a jump unit, jumps within microcode included
  UOPS_DISPATCHED.LOAD: Micro-ops sent to a load port
  UOPS_DISPATCHED.SHIFT: Micro-ops sent to a shifter, for one-cycle shifts
  UOPS_DISPATCHED.SLOW: Micro-ops sent to the unit for integer work of several cycles, such as division
  UOPS_DISPATCHED.STA: Micro-ops sent to a store-address port
  UOPS_DISPATCHED.STD: Micro-ops sent to a store-data port
  UOPS_RETIRED.MS_SWITCHES: Entries into microcode on the path that retired
  XQ.FULL: Cycles in which the queue of requests to the uncore is full
