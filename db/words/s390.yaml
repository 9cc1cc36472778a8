# The CPU counter sets of IBM Z, from the z10 on.
format: 1

words:
  AES_BLOCKED_CYCLES: Cycles that AES functions wait while the coprocessor serves another CPU
  AES_BLOCKED_FUNCTIONS: AES functions that had to wait while the coprocessor served another CPU
  AES_CYCLES: Cycles that the coprocessor spends on this CPU's AES functions
  AES_FUNCTIONS: AES functions that this CPU asked of the coprocessor
  BCD_DFP_EXECUTION_SLOTS: Floating-point slots spent converting between zoned decimal and decimal floating point
  CPU_CYCLES: Cycles of the CPU outside the wait state
  CRSTE_1MB_WRITES: Region and segment entries for 1 MB pages brought into the second-level TLB
  DCW_OFF_DRAWER: Lines brought into the L1 data cache from an L2 in another drawer
  DCW_OFF_DRAWER_MEMORY: Lines brought into the L1 data cache from memory in another drawer
  DCW_ON_CHIP: Lines brought into the L1 data cache from an L2 on this chip
  DCW_ON_CHIP_CHIP_HIT: Lines brought into the L1 data cache from an L2 on this chip, kept there by horizontal persistence within a chip
  DCW_ON_CHIP_DRAWER_HIT: Lines brought into the L1 data cache from an L2 on this chip, kept there by horizontal persistence within a drawer
  DCW_ON_CHIP_IV: Lines brought into the L1 data cache from an L2 on this chip, with intervention
  DCW_ON_CHIP_MEMORY: Lines brought into the L1 data cache from memory on this chip
  DCW_ON_DRAWER: Lines brought into the L1 data cache from an L2 in this drawer
  DCW_ON_DRAWER_MEMORY: Lines brought into the L1 data cache from memory in this drawer
  DCW_ON_MODULE: Lines brought into the L1 data cache from an L2 in this module
  DCW_ON_MODULE_MEMORY: Lines brought into the L1 data cache from memory in this module
  DCW_REQ: Lines brought into the L1 data cache from this core's own L2
  DCW_REQ_CHIP_HIT: Lines brought into the L1 data cache from this core's own L2, kept there by horizontal persistence within a chip
  DCW_REQ_DRAWER_HIT: Lines brought into the L1 data cache from this core's own L2, kept there by horizontal persistence within a drawer
  DCW_REQ_IV: Lines brought into the L1 data cache from this core's own L2, with intervention
  DEA_BLOCKED_CYCLES: Cycles that DES functions wait while the coprocessor serves another CPU
  DEA_BLOCKED_FUNCTIONS: DES functions that had to wait while the coprocessor served another CPU
  DEA_CYCLES: Cycles that the coprocessor spends on this CPU's DES functions
  DEA_FUNCTIONS: DES functions that this CPU asked of the coprocessor
  DECIMAL_INSTRUCTIONS: Packed-decimal instructions dispatched, such as AP, MP and CVB
  DFLT_ACCESS: Cycles spent waiting for the compression accelerator
  DFLT_CC: DFLTCC instructions executed, which compress or expand data
  DFLT_CCFINISH: DFLTCC instructions that finished their work, with condition code 0 to 2
  DFLT_CYCLES: Cycles spent using the compression accelerator
  DTLB1_GPAGE_WRITES: Translations of 2 GB pages brought into the first-level data TLB
  DTLB1_HPAGE_WRITES: Translations of 1 MB pages brought into the first-level data TLB
  DTLB1_MISSES: Cycles with a miss of the first-level data TLB under way
  DTLB1_WRITES: Translations brought into the first-level data TLB
  DTLB2_GPAGE_WRITES: Translations of 2 GB pages brought into the second-level TLB
  DTLB2_HPAGE_WRITES: Region and segment entries for 1 MB pages brought into the second-level TLB
  DTLB2_MISSES: Misses of the second-level TLB under way for data, summed over cycles
  DTLB2_WRITES: Translations brought into the second-level TLB for data
  ECC_BLOCKED_CYCLES_COUNT: Cycles that elliptic-curve functions wait while the coprocessor serves another CPU
  ECC_BLOCKED_FUNCTION_COUNT: Elliptic-curve functions that had to wait while the coprocessor served another CPU
  ECC_CYCLES_COUNT: Cycles that the coprocessor spends on this CPU's elliptic-curve functions
  ECC_FUNCTION_COUNT: Elliptic-curve functions that this CPU asked of the coprocessor
  ICW_OFF_DRAWER: Lines brought into the L1 instruction cache from an L2 in another drawer
  ICW_OFF_DRAWER_MEMORY: Lines brought into the L1 instruction cache from memory in another drawer
  ICW_ON_CHIP: Lines brought into the L1 instruction cache from an L2 on this chip
  ICW_ON_CHIP_CHIP_HIT: Lines brought into the L1 instruction cache from an L2 on this chip, kept there by horizontal persistence within a chip
  ICW_ON_CHIP_DRAWER_HIT: Lines brought into the L1 instruction cache from an L2 on this chip, kept there by horizontal persistence within a drawer
  ICW_ON_CHIP_IV: Lines brought into the L1 instruction cache from an L2 on this chip, with intervention
  ICW_ON_CHIP_MEMORY: Lines brought into the L1 instruction cache from memory on this chip
  ICW_ON_DRAWER: Lines brought into the L1 instruction cache from an L2 in this drawer
  ICW_ON_DRAWER_MEMORY: Lines brought into the L1 instruction cache from memory in this drawer
  ICW_ON_MODULE: Lines brought into the L1 instruction cache from an L2 in this module
  ICW_ON_MODULE_MEMORY: Lines brought into the L1 instruction cache from memory in this module
  ICW_REQ: Lines brought into the L1 instruction cache from this core's own L2
  ICW_REQ_CHIP_HIT: Lines brought into the L1 instruction cache from this core's own L2, kept there by horizontal persistence within a chip
  ICW_REQ_DRAWER_HIT: Lines brought into the L1 instruction cache from this core's own L2, kept there by horizontal persistence within a drawer
  ICW_REQ_IV: Lines brought into the L1 instruction cache from this core's own L2, with intervention
  IDCW_OFF_DRAWER_CHIP_HIT: Lines brought into either L1 cache from an L2 in another drawer, kept there by horizontal persistence within a chip
  IDCW_OFF_DRAWER_DRAWER_HIT: Lines brought into either L1 cache from an L2 in another drawer, kept there by horizontal persistence within a drawer
  IDCW_OFF_DRAWER_IV: Lines brought into either L1 cache from an L2 in another drawer, with intervention
  IDCW_ON_DRAWER_CHIP_HIT: Lines brought into either L1 cache from an L2 in this drawer, kept there by horizontal persistence within a chip
  IDCW_ON_DRAWER_DRAWER_HIT: Lines brought into either L1 cache from an L2 in this drawer, kept there by horizontal persistence within a drawer
  IDCW_ON_DRAWER_IV: Lines brought into either L1 cache from an L2 in this drawer, with intervention
  IDCW_ON_MODULE_CHIP_HIT: Lines brought into either L1 cache from an L2 in this module, kept there by horizontal persistence within a chip
  IDCW_ON_MODULE_DRAWER_HIT: Lines brought into either L1 cache from an L2 in this module, kept there by horizontal persistence within a drawer
  IDCW_ON_MODULE_IV: Lines brought into either L1 cache from an L2 in this module, with intervention
  INSTRUCTIONS: Instructions executed
  ITLB1_MISSES: Cycles with a miss of the first-level instruction TLB under way
  ITLB1_WRITES: Translations brought into the first-level instruction TLB
  ITLB2_MISSES: Misses of the second-level TLB under way for code, summed over cycles
  ITLB2_WRITES: Translations brought into the second-level TLB for code
  L1C_TLB1_MISSES: Cycles with a miss under way in an L1 cache or a first-level TLB
  L1C_TLB2_MISSES: Cycles with a miss under way in an L1 cache or the second-level TLB
  L1D_DIR_WRITES: Lines brought into the L1 data cache, as writes to its directory
  L1D_L2D_SOURCED_WRITES: Lines brought into the L1 data cache from the L2 data cache
  L1D_L2I_SOURCED_WRITES: Lines brought into the L1 data cache from the L2 instruction cache
  L1D_L2_SOURCED_WRITES: Lines brought into the L1 data cache from the L2
  L1D_L3_LOCAL_WRITES: Lines brought into the L1 data cache from this book's L3
  L1D_L3_REMOTE_WRITES: Lines brought into the L1 data cache from another book's L3
  L1D_LMEM_SOURCED_WRITES: Lines brought into the L1 data cache from this book's memory
  L1D_OFFBOOK_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 in another book, without intervention
  L1D_OFFBOOK_L3_SOURCED_WRITES_IV: Lines brought into the L1 data cache from an L3 in another book, with intervention
  L1D_OFFBOOK_L4_SOURCED_WRITES: Lines brought into the L1 data cache from an L4 in another book
  L1D_OFFCHIP_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 on another chip of this book, without intervention
  L1D_OFFCHIP_L3_SOURCED_WRITES_IV: Lines brought into the L1 data cache from an L3 on another chip of this book, with intervention
  L1D_OFFCLUSTER_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 in another cluster, without intervention
  L1D_OFFCLUSTER_L3_SOURCED_WRITES_IV: Lines brought into the L1 data cache from an L3 in another cluster, with intervention
  L1D_OFFCLUSTER_MEMORY_SOURCED_WRITES: Lines brought into the L1 data cache from memory in another cluster
  L1D_OFFDRAWER_FCOL_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 in the far column of another drawer, without intervention
  L1D_OFFDRAWER_FCOL_L3_SOURCED_WRITES_IV: Lines brought into the L1 data cache from an L3 in the far column of another drawer, with intervention
  L1D_OFFDRAWER_FCOL_L4_SOURCED_WRITES: Lines brought into the L1 data cache from an L4 in the far column of another drawer
  L1D_OFFDRAWER_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 in another drawer, without intervention
  L1D_OFFDRAWER_L3_SOURCED_WRITES_IV: Lines brought into the L1 data cache from an L3 in another drawer, with intervention
  L1D_OFFDRAWER_L4_SOURCED_WRITES: Lines brought into the L1 data cache from an L4 in another drawer
  L1D_OFFDRAWER_MEMORY_SOURCED_WRITES: Lines brought into the L1 data cache from memory in another drawer
  L1D_OFFDRAWER_MEM_SOURCED_WRITES: Lines brought into the L1 data cache from memory in another drawer
  L1D_OFFDRAWER_SCOL_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 in the same column of another drawer, without intervention
  L1D_OFFDRAWER_SCOL_L3_SOURCED_WRITES_IV: Lines brought into the L1 data cache from an L3 in the same column of another drawer, with intervention
  L1D_OFFDRAWER_SCOL_L4_SOURCED_WRITES: Lines brought into the L1 data cache from an L4 in the same column of another drawer
  L1D_ONBOOK_L4_SOURCED_WRITES: Lines brought into the L1 data cache from an L4 in this book
  L1D_ONCHIP_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 on this chip, without intervention
  L1D_ONCHIP_L3_SOURCED_WRITES_IV: Lines brought into the L1 data cache from an L3 on this chip, with intervention
  L1D_ONCHIP_L3_SOURCED_WRITES_RO: Lines brought into the L1 data cache from an L3 on this chip, after read-only copies elsewhere were dropped
  L1D_ONCHIP_MEMORY_SOURCED_WRITES: Lines brought into the L1 data cache from memory on this chip
  L1D_ONCHIP_MEM_SOURCED_WRITES: Lines brought into the L1 data cache from memory on this chip
  L1D_ONCLUSTER_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 in this cluster, without intervention
  L1D_ONCLUSTER_L3_SOURCED_WRITES_IV: Lines brought into the L1 data cache from an L3 in this cluster, with intervention
  L1D_ONCLUSTER_MEMORY_SOURCED_WRITES: Lines brought into the L1 data cache from memory in this cluster
  L1D_ONDRAWER_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 in this drawer, without intervention
  L1D_ONDRAWER_L3_SOURCED_WRITES_IV: Lines brought into the L1 data cache from an L3 in this drawer, with intervention
  L1D_ONDRAWER_L4_SOURCED_WRITES: Lines brought into the L1 data cache from an L4 in this drawer
  L1D_ONDRAWER_MEM_SOURCED_WRITES: Lines brought into the L1 data cache from memory in this drawer
  L1D_ONNODE_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 in this node, without intervention
  L1D_ONNODE_L3_SOURCED_WRITES_IV: Lines brought into the L1 data cache from an L3 in this node, with intervention
  L1D_ONNODE_L4_SOURCED_WRITES: Lines brought into the L1 data cache from an L4 in this node
  L1D_ONNODE_MEM_SOURCED_WRITES: Lines brought into the L1 data cache from memory in this node
  L1D_PENALTY_CYCLES: Cycles lost to misses in the L1 data cache
  L1D_RO_EXCL_WRITES: Lines of the L1 data cache raised from read-only to exclusive, so that they can be written
  L1I_CACHELINE_INVALIDATES: Lines of the L1 instruction cache dropped because this CPU stored to them
  L1I_DIR_WRITES: Lines brought into the L1 instruction cache, as writes to its directory
  L1I_L2I_SOURCED_WRITES: Lines brought into the L1 instruction cache from the L2 instruction cache
  L1I_L2_SOURCED_WRITES: Lines brought into the L1 instruction cache from the L2
  L1I_L3_LOCAL_WRITES: Lines brought into the L1 instruction cache from this book's L3
  L1I_L3_REMOTE_WRITES: Lines brought into the L1 instruction cache from another book's L3
  L1I_LMEM_SOURCED_WRITES: Lines brought into the L1 instruction cache from this book's memory
  L1I_OFFBOOK_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 in another book, without intervention
  L1I_OFFBOOK_L3_SOURCED_WRITES_IV: Lines brought into the L1 instruction cache from an L3 in another book, with intervention
  L1I_OFFBOOK_L4_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L4 in another book
  L1I_OFFCHIP_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 on another chip of this book, without intervention
  L1I_OFFCHIP_L3_SOURCED_WRITES_IV: Lines brought into the L1 instruction cache from an L3 on another chip of this book, with intervention
  L1I_OFFCLUSTER_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 in another cluster, without intervention
  L1I_OFFCLUSTER_L3_SOURCED_WRITES_IV: Lines brought into the L1 instruction cache from an L3 in another cluster, with intervention
  L1I_OFFCLUSTER_MEMORY_SOURCED_WRITES: Lines brought into the L1 instruction cache from memory in another cluster
  L1I_OFFDRAWER_FCOL_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 in the far column of another drawer, without intervention
  L1I_OFFDRAWER_FCOL_L3_SOURCED_WRITES_IV: Lines brought into the L1 instruction cache from an L3 in the far column of another drawer, with intervention
  L1I_OFFDRAWER_FCOL_L4_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L4 in the far column of another drawer
  L1I_OFFDRAWER_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 in another drawer, without intervention
  L1I_OFFDRAWER_L3_SOURCED_WRITES_IV: Lines brought into the L1 instruction cache from an L3 in another drawer, with intervention
  L1I_OFFDRAWER_L4_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L4 in another drawer
  L1I_OFFDRAWER_MEMORY_SOURCED_WRITES: Lines brought into the L1 instruction cache from memory in another drawer
  L1I_OFFDRAWER_MEM_SOURCED_WRITES: Lines brought into the L1 instruction cache from memory in another drawer
  L1I_OFFDRAWER_SCOL_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 in the same column of another drawer, without intervention
  L1I_OFFDRAWER_SCOL_L3_SOURCED_WRITES_IV: Lines brought into the L1 instruction cache from an L3 in the same column of another drawer, with intervention
  L1I_OFFDRAWER_SCOL_L4_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L4 in the same column of another drawer
  L1I_ONBOOK_L4_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L4 in this book
  L1I_ONCHIP_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 on this chip, without intervention
  L1I_ONCHIP_L3_SOURCED_WRITES_IV: Lines brought into the L1 instruction cache from an L3 on this chip, with intervention
  L1I_ONCHIP_MEMORY_SOURCED_WRITES: Lines brought into the L1 instruction cache from memory on this chip
  L1I_ONCHIP_MEM_SOURCED_WRITES: Lines brought into the L1 instruction cache from memory on this chip
  L1I_ONCLUSTER_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 in this cluster, without intervention
  L1I_ONCLUSTER_L3_SOURCED_WRITES_IV: Lines brought into the L1 instruction cache from an L3 in this cluster, with intervention
  L1I_ONCLUSTER_MEMORY_SOURCED_WRITES: Lines brought into the L1 instruction cache from memory in this cluster
  L1I_ONDRAWER_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 in this drawer, without intervention
  L1I_ONDRAWER_L3_SOURCED_WRITES_IV: Lines brought into the L1 instruction cache from an L3 in this drawer, with intervention
  L1I_ONDRAWER_L4_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L4 in this drawer
  L1I_ONDRAWER_MEM_SOURCED_WRITES: Lines brought into the L1 instruction cache from memory in this drawer
  L1I_ONNODE_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 in this node, without intervention
  L1I_ONNODE_L3_SOURCED_WRITES_IV: Lines brought into the L1 instruction cache from an L3 in this node, with intervention
  L1I_ONNODE_L4_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L4 in this node
  L1I_ONNODE_MEM_SOURCED_WRITES: Lines brought into the L1 instruction cache from memory in this node
  L1I_PENALTY_CYCLES: Cycles lost to misses in the L1 instruction cache
  L2C_STORES_SENT: Stores passed on to the L2
  LAST_HOST_TRANSLATIONS: Address translations of the kind that IBM calls last host translations
  MT_DIAG_CYCLES_ONE_THR_ACTIVE: Cycles in which exactly one thread of the core runs
  MT_DIAG_CYCLES_TWO_THR_ACTIVE: Cycles in which both threads of the core run
  NNPA_COMPLETIONS: NNPA instructions that finished their work, with condition code 0 to 2
  NNPA_HOLD_LOCK: Cycles spent using the neural-network accelerator
  NNPA_INVOCATIONS: NNPA instructions executed, which use the neural-network accelerator
  NNPA_WAIT_LOCK: Cycles spent waiting for the neural-network accelerator
  PRNG_BLOCKED_CYCLES: Cycles that pseudorandom-number functions wait while the coprocessor serves another CPU
  PRNG_BLOCKED_FUNCTIONS: Pseudorandom-number functions that had to wait while the coprocessor served another CPU
  PRNG_CYCLES: Cycles that the coprocessor spends on this CPU's pseudorandom-number functions
  PRNG_FUNCTIONS: Pseudorandom-number functions that this CPU asked of the coprocessor
  PROBLEM_STATE_CPU_CYCLES: Cycles of the CPU outside the wait state, in user mode only
  PROBLEM_STATE_INSTRUCTIONS: Instructions executed, in user mode only
  PROBLEM_STATE_L1D_DIR_WRITES: Lines brought into the L1 data cache, in user mode only
  PROBLEM_STATE_L1D_PENALTY_CYCLES: Cycles lost to misses in the L1 data cache, in user mode only
  PROBLEM_STATE_L1I_DIR_WRITES: Lines brought into the L1 instruction cache, in user mode only
  PROBLEM_STATE_L1I_PENALTY_CYCLES: Cycles lost to misses in the L1 instruction cache, in user mode only
  SHA_BLOCKED_CYCLES: Cycles that SHA functions wait while the coprocessor serves another CPU
  SHA_BLOCKED_FUNCTIONS: SHA functions that had to wait while the coprocessor served another CPU
  SHA_CYCLES: Cycles that the coprocessor spends on this CPU's SHA functions
  SHA_FUNCTIONS: SHA functions that this CPU asked of the coprocessor
  SORTL: SORTL instructions executed, which sort lists
  TLB2_CRSTE_HPAGE_WRITES: Region and segment entries for 1 MB pages brought into the second-level TLB
  TLB2_CRSTE_WRITES: Region and segment entries brought into the second-level TLB
  TLB2_ENGINES_BUSY: Translation engines of the second-level TLB at work, summed over cycles
  TLB2_PTE_WRITES: Page-table entries brought into the second-level TLB
  TX_C_TABORT_NO_SPECIAL: Constrained transactions that aborted while the CPU gave them no special help
  TX_C_TABORT_SPECIAL: Constrained transactions that aborted while the CPU was helping them to finish
  TX_C_TEND: Constrained transactions that committed
  TX_NC_TABORT: Unconstrained transactions that aborted
  TX_NC_TEND: Unconstrained transactions that committed
  VX_BCD_EXECUTION_SLOTS: Floating-point slots spent on vector decimal instructions
