# The events of T-Head's C900 cores.
format: 1

words:
  BRANCH_DIRECTION_MISPREDICTION: Wrong predictions by the branch target buffer
  BRANCH_DIRECTION_PREDICTION: Predictions by the branch target buffer, right or wrong
  DTLB_MISS: Misses in the data micro-TLB
  IDU_RF_INSTRUCTION: Instructions that completed the register-read stage
  IDU_RF_PIPE_FAIL: Instructions that failed to launch at the register-read stage
  IDU_RF_REG_FAIL: Launches that failed at the register-read stage because of the register file
  IDU_STALLED_CYCLE: Cycles in which decode or a later stage is stalled
  IFU_STALLED_CYCLE: Cycles in which instruction fetch is stalled
  INST_ALU: Integer arithmetic and logic instructions retired
  INST_BRANCH: Branches retired
  INST_BRANCH_MISPREDICT: Branches that were mispredicted
  INST_CSR: Accesses to control and status registers retired
  INST_ECALL: Environment calls retired
  INST_FP: Floating-point instructions retired
  INST_JMP: Jumps retired
  INST_JMP_MISPREDICT: Indirect branches that were mispredicted
  INST_LDST: Loads and stores retired
  INST_LONG_JP: Long jumps retired
  INST_STORE: Stores retired
  INST_SYNC: Atomics, reserved loads and conditional stores retired
  INST_UNALIGNED_ACCESS: Retired loads and stores with a misaligned address
  INST_VECTOR: Vector instructions retired
  INTERRUPT_ACK_COUNT: Interrupts that the core took
  INTERRUPT_OFF_CYCLE: Cycles in which an interrupt waits because the current mode masks it
  ITLB_MISS: Misses in the instruction micro-TLB
  JTLB_MISS: Misses in the joint TLB for code and data
  L1_DCACHE_READ_ACCESS: Reads that reached the L1 data cache
  L1_DCACHE_READ_MISS: Reads that missed the L1 data cache
  L1_DCACHE_WRITE_ACCESS: Writes that reached the L1 data cache
  L1_DCACHE_WRITE_MISS: Writes that missed the L1 data cache
  L1_ICACHE_ACCESS: Lookups in the L1 instruction cache
  L1_ICACHE_MISS: Misses in the L1 instruction cache
  LL_CACHE_READ_ACCESS: Reads that reached the last-level cache
  LL_CACHE_READ_MISS: Reads that missed the last-level cache
  LL_CACHE_WRITE_ACCESS: Writes that reached the last-level cache
  LL_CACHE_WRITE_MISS: Writes that missed the last-level cache
  LSU_4K_STALL: Stalls of the load-store unit for an address that crosses into another 4 KB page
  LSU_OTHER_STALL: Stalls of the load-store unit for any cause but crossing a 4 KB page
  LSU_SPEC_FAIL: Times that the load-store unit speculated wrongly
  LSU_SQ_DATA_DISCARD: Micro-ops that the store queue discarded over their data
  LSU_SQ_OTHER_DIS: Discards by the store queue, other than for data
  SYNC_STALL: Cycles stalled by a fence or another synchronizing instruction
