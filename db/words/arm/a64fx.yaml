# What Fujitsu's A64FX adds to the architecture's events. Fujitsu describes its own _SPEC events as counting
# what was architecturally executed, so their texts do not say speculative.
format: 1
include: common.yaml

words:
  BC_LD_SPEC: Loads that copy one floating-point value to every lane
  BR_COMP_WAIT: Cycles with nothing committed, waiting for a branch
  BUS_READ_TOTAL_MEM: Reads by this core group (CMG) from its own memory
  BUS_READ_TOTAL_PCI: Reads that bring data from the PCI controller to this core group (CMG)
  BUS_READ_TOTAL_TOFU: Reads that bring data from the Tofu network to this core group (CMG)
  BUS_WRITE_TOTAL_CMG0: Writes from this core group (CMG) to group 0, if that is another
  BUS_WRITE_TOTAL_CMG1: Writes from this core group (CMG) to group 1, if that is another
  BUS_WRITE_TOTAL_CMG2: Writes from this core group (CMG) to group 2, if that is another
  BUS_WRITE_TOTAL_CMG3: Writes from this core group (CMG) to group 3, if that is another
  BUS_WRITE_TOTAL_MEM: Writes by this core group (CMG) to its own memory
  BUS_WRITE_TOTAL_PCI: Writes from this core group (CMG) to the PCI controller
  BUS_WRITE_TOTAL_TOFU: Writes from this core group (CMG) to the Tofu network
  DCZVA_SPEC: DC ZVA operations, which zero a block of memory
  EAGA_VAL: Cycles with address pipeline A at work
  EAGB_VAL: Cycles with address pipeline B at work
  EA_CORE: Energy that the core uses
  EA_L2: Energy that the L2 uses
  EA_MEMORY: Energy that the core group's memory uses
  EFFECTIVE_INST_SPEC: Instructions executed, without MOVPRFX
  EU_COMP_WAIT: Cycles with nothing committed, waiting for an integer, floating-point or vector instruction
  EXA_VAL: Cycles with integer pipeline A at work
  EXB_VAL: Cycles with integer pipeline B at work
  FLA_VAL: Cycles with floating-point pipeline A at work
  FLA_VAL_PRD_CNT: Active lanes in floating-point pipeline A, scaled so that a full vector counts 16
  FLB_VAL: Cycles with floating-point pipeline B at work
  FLB_VAL_PRD_CNT: Active lanes in floating-point pipeline B, scaled so that a full vector counts 16
  FL_COMP_WAIT: Cycles with nothing committed, waiting for a floating-point or vector instruction
  FP_LD_SPEC: Scalar loads into a floating-point or vector register
  FP_MV_SPEC: Floating-point moves
  FP_ST_SPEC: Scalar stores from a floating-point or vector register
  IEL_SPEC: Ops that move data between the elements of a vector
  IREG_SPEC: Ops that move data between registers
  L1D_CACHE_REFILL_DM: Lines brought into the L1 data cache for a demand access
  L1HWPF_INJ_ALLOC_PF: Injected hardware prefetches for the L1, of the kind that allocates
  L1HWPF_INJ_NOALLOC_PF: Injected hardware prefetches for the L1, of the kind that does not allocate
  L1HWPF_STREAM_PF: Hardware prefetches for the L1 that follow a stream
  L1I_MISS_WAIT: Misses of the L1 instruction cache in flight, summed over cycles
  L1I_PIPE_COMP: Requests that the L1 instruction cache's pipeline finished
  L1I_PIPE_VAL: Cycles with the L1 instruction cache's pipeline at work
  L1_MISS_WAIT: Misses of the L1 data cache in flight, summed over cycles
  L1_PIPE0_COMP: Requests that pipeline 0 of the L1 data cache finished
  L1_PIPE0_COMP_PRD_CNT: Active lanes in pipeline 0 of the L1 data cache, scaled so that a full vector counts 16
  L1_PIPE0_VAL: Cycles with pipeline 0 of the L1 data cache at work
  L1_PIPE0_VAL_IU_NOT_SEC0: Requests in L1 data pipeline 0 for a cache sector other than 0
  L1_PIPE0_VAL_IU_TAG_ADRS_PFE: Requests in L1 data pipeline 0 whose address tag sets the pfe bit
  L1_PIPE0_VAL_IU_TAG_ADRS_SCE: Requests in L1 data pipeline 0 whose address tag sets the sce bit
  L1_PIPE1_COMP: Requests that pipeline 1 of the L1 data cache finished
  L1_PIPE1_COMP_PRD_CNT: Active lanes in pipeline 1 of the L1 data cache, scaled so that a full vector counts 16
  L1_PIPE1_VAL: Cycles with pipeline 1 of the L1 data cache at work
  L1_PIPE1_VAL_IU_NOT_SEC0: Requests in L1 data pipeline 1 for a cache sector other than 0
  L1_PIPE1_VAL_IU_TAG_ADRS_PFE: Requests in L1 data pipeline 1 whose address tag sets the pfe bit
  L1_PIPE1_VAL_IU_TAG_ADRS_SCE: Requests in L1 data pipeline 1 whose address tag sets the sce bit
  L1_PIPE_ABORT_STLD_INTLK: Requests to the L1 data cache aborted because a load had to wait for a store
  L1_PIPE_COMP_GATHER_0FLOW: Pairs of gathered elements that needed no access, both being turned off
  L1_PIPE_COMP_GATHER_1FLOW: Pairs of gathered elements that shared one access
  L1_PIPE_COMP_GATHER_2FLOW: Pairs of gathered elements that needed an access each
  L1_PIPE_COMP_SCATTER_1FLOW: Accesses made by scatters
  L2D_CACHE_MIBMCH_PRF: Prefetches for a line that a demand access was already bringing into the L2
  L2D_CACHE_REFILL_DM: Lines brought into the L2 for a demand access
  L2D_CACHE_SWAP_LOCAL: Demand accesses for a line that a prefetch was already bringing into the L2
  L2D_SWAP_DM: Demand accesses for a line that a prefetch was already bringing into the L2
  L2HWPF_INJ_ALLOC_PF: Injected hardware prefetches for the L2, of the kind that allocates
  L2HWPF_INJ_NOALLOC_PF: Injected hardware prefetches for the L2, of the kind that does not allocate
  L2HWPF_OTHER: Prefetches for the L2 that neither follow a stream nor were injected
  L2HWPF_STREAM_PF: Hardware prefetches for the L2 that follow a stream
  L2_MISS_COUNT: Misses of the L2
  L2_MISS_WAIT: Misses of the L2 in flight, summed over cycles
  L2_PIPE_COMP_ALL: Requests that the L2's pipeline finished
  L2_PIPE_COMP_PF_L2MIB_MCH: Prefetches for a line that a demand access was already bringing into the L2
  L2_PIPE_VAL: Cycles with the L2's pipeline at work
  LD_COMP_WAIT: Cycles with nothing committed, while a load, store or prefetch waits for a cache or memory
  LD_COMP_WAIT_EX: Cycles with nothing committed, while an integer load waits for a cache or memory
  LD_COMP_WAIT_L1_MISS: Cycles with nothing committed, while a load, store or prefetch waits for the L2
  LD_COMP_WAIT_L1_MISS_EX: Cycles with nothing committed, while an integer load waits for the L2
  LD_COMP_WAIT_L2_MISS: Cycles with nothing committed, while a load, store or prefetch waits for memory
  LD_COMP_WAIT_L2_MISS_EX: Cycles with nothing committed, while an integer load waits for memory
  LD_COMP_WAIT_PFP_BUSY: Cycles with nothing committed, for want of a prefetch port
  LD_COMP_WAIT_PFP_BUSY_EX: Cycles with nothing committed, while an integer load waits for a prefetch port
  LD_COMP_WAIT_PFP_BUSY_SWPF: Cycles with nothing committed, while a software prefetch waits for a prefetch port
  POST_INDEX_SPEC: Accesses that update their base register afterwards
  PRD_SPEC: Ops that use a predicate register
  PRE_INDEX_SPEC: Accesses that update their base register first
  PRX_VAL: Cycles with the predicate pipeline at work
  ROB_EMPTY: Cycles with nothing committed, because the reorder buffer is empty
  ROB_EMPTY_STQ_BUSY: Cycles with nothing committed, with the reorder buffer empty and the store port full
  SINGLE_MOVPRFX_COMMIT: Cycles that commit nothing but a MOVPRFX
  UOP_ONLY_COMMIT: Cycles that commit micro-ops but no whole instruction
  UOP_SPLIT: Times that an instruction was split into micro-ops
  WFE_WFI_CYCLE: Cycles halted by WFE or WFI
  _0INST_COMMIT: Cycles with nothing committed, or only a MOVPRFX
  _1INST_COMMIT: Cycles that commit exactly one instruction
  _2INST_COMMIT: Cycles that commit exactly 2 instructions
  _3INST_COMMIT: Cycles that commit exactly 3 instructions
  _4INST_COMMIT: Cycles that commit exactly 4 instructions
