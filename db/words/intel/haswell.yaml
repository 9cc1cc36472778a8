# Words for Haswell and Broadwell: the names that no other generation has, or that mean something else here.
format: 1
include: large-cores-early.yaml

words:
  ARITH.DIVIDER_UOPS: Micro-ops executed by the divider, square roots included
  AVX_INSTS: Use of 256-bit vectors
  AVX_INSTS.ALL: An estimate of 256-bit AVX and AVX2 instructions, loads and stores included
  CPU_CLK_UNHALTED.ONE_THREAD_ACTIVE: Ticks of the 100 MHz clock in which this thread runs and its sibling is halted
  CPU_CLK_UNHALTED.REF_XCLK: Ticks of the 100 MHz clock in which this thread is not halted
  DTLB_LOAD_MISSES.STLB_HIT_2M: Loads in 2 MB pages that missed the first-level TLB and hit the second
  DTLB_LOAD_MISSES.STLB_HIT_4K: Loads in 4 KB pages that missed the first-level TLB and hit the second
  DTLB_STORE_MISSES.STLB_HIT_2M: Stores in 2 MB pages that missed the first-level TLB and hit the second
  DTLB_STORE_MISSES.STLB_HIT_4K: Stores in 4 KB pages that missed the first-level TLB and hit the second
  FP_ARITH_INST_RETIRED.DOUBLE: Arithmetic instructions retired on doubles, scalar or vector; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.PACKED: Arithmetic instructions retired on floating-point vectors of any width; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.SINGLE: Arithmetic instructions retired on singles, scalar or vector; a fused multiply-add counts twice
  HLE_RETIRED.ABORTED_MISC1: Lock-elision regions aborted by a data conflict or by running out of room
  HLE_RETIRED.ABORTED_MISC2: Lock-elision regions aborted by a rare condition, such as the watchdog timer
  HLE_RETIRED.ABORTED_MISC3: Lock-elision regions aborted by an operation that cannot run in a transaction
  HLE_RETIRED.ABORTED_MISC4: Lock-elision regions aborted for touching memory of an unsuitable type
  HLE_RETIRED.ABORTED_MISC5: Lock-elision regions aborted by an interrupt or a like event
  ICACHE.IFDATA_STALL: Cycles that fetch waits for a line that missed the instruction cache
  ITLB_MISSES.STLB_HIT_2M: Instruction fetches in 2 MB pages that missed the first-level TLB and hit the second
  ITLB_MISSES.STLB_HIT_4K: Instruction fetches in 4 KB pages that missed the first-level TLB and hit the second
  L1D_PEND_MISS.REQUEST_FB_FULL: Times that a request found no free fill buffer
  L2_DEMAND_RQSTS: Write-backs from the L1 to the L2
  L2_DEMAND_RQSTS.WB_HIT: Write-backs from the L1 that hit the L2
  L2_RQSTS.L2_PF_HIT: Requests by the L2's hardware prefetchers that hit it
  L2_RQSTS.L2_PF_MISS: Requests by the L2's hardware prefetchers that missed it
  MACHINE_CLEARS.CYCLES: Cycles taken by machine clears, of this thread or of both
  MEM_LOAD_UOPS_L3_HIT_RETIRED: Retired loads that hit the L3, by what snooping other cores found
  MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HIT: Retired loads that hit the L3 while another core had a clean copy
  MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HITM: Retired loads that hit the L3 and were served by a line that another core had modified
  MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_MISS: Retired loads that hit the L3 and snooped a core that no longer had the line
  MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_NONE: Retired loads that hit the L3 and needed no snoop
  MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM: Retired loads served by DRAM of another socket
  MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD: Retired loads served by a clean line in another socket's cache
  MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_HITM: Retired loads served by a modified line in another socket's cache
  MEM_LOAD_UOPS_RETIRED.L3_HIT: Retired loads served by the L3 without a snoop
  MEM_LOAD_UOPS_RETIRED.L3_MISS: Retired loads that missed the L3
  PAGE_WALKER_LOADS.DTLB_L1: Page-table reads for data that were served by the L1 or a fill buffer
  PAGE_WALKER_LOADS.DTLB_L2: Page-table reads for data that were served by the L2
  PAGE_WALKER_LOADS.DTLB_L3: Page-table reads for data that were served by the L3
  PAGE_WALKER_LOADS.DTLB_MEMORY: Page-table reads for data that were served by memory
  PAGE_WALKER_LOADS.EPT_DTLB_L1: Extended-page-table reads for data that were served by the L1 or a fill buffer
  PAGE_WALKER_LOADS.EPT_DTLB_L2: Extended-page-table reads for data that were served by the L2
  PAGE_WALKER_LOADS.EPT_DTLB_L3: Extended-page-table reads for data that were served by the L3
  PAGE_WALKER_LOADS.EPT_DTLB_MEMORY: Extended-page-table reads for data that were served by memory
  PAGE_WALKER_LOADS.EPT_ITLB_L1: Extended-page-table reads for code that were served by the L1 or a fill buffer
  PAGE_WALKER_LOADS.EPT_ITLB_L2: Extended-page-table reads for code that were served by the L2
  PAGE_WALKER_LOADS.EPT_ITLB_L3: Extended-page-table reads for code that were served by the L3
  PAGE_WALKER_LOADS.EPT_ITLB_MEMORY: Extended-page-table reads for code that were served by memory
  PAGE_WALKER_LOADS.ITLB_L1: Page-table reads for code that were served by the L1 or a fill buffer
  PAGE_WALKER_LOADS.ITLB_L2: Page-table reads for code that were served by the L2
  PAGE_WALKER_LOADS.ITLB_L3: Page-table reads for code that were served by the L3
  PAGE_WALKER_LOADS.ITLB_MEMORY: Page-table reads for code that were served by memory
  RTM_RETIRED.ABORTED_MISC1: RTM transactions aborted by a data conflict or by running out of room
  RTM_RETIRED.ABORTED_MISC2: RTM transactions aborted by a rare condition in the hardware
  RTM_RETIRED.ABORTED_MISC3: RTM transactions aborted by an operation that cannot run in a transaction
  RTM_RETIRED.ABORTED_MISC4: RTM transactions aborted for touching memory of an unsuitable type
  RTM_RETIRED.ABORTED_MISC5: RTM transactions aborted by an interrupt or a like event
  UOPS_EXECUTED_PORT: Micro-ops sent to execute, by port
  UOPS_EXECUTED_PORT.PORT_0: Micro-ops sent to port 0, for integer, vector, division and branches
  UOPS_EXECUTED_PORT.PORT_0_CORE: Micro-ops of both threads sent to port 0
  UOPS_EXECUTED_PORT.PORT_1: Micro-ops sent to port 1, for integer, multiplication and vector
  UOPS_EXECUTED_PORT.PORT_1_CORE: Micro-ops of both threads sent to port 1
  UOPS_EXECUTED_PORT.PORT_2: Micro-ops sent to port 2, for loads and store addresses
  UOPS_EXECUTED_PORT.PORT_2_CORE: Micro-ops of both threads sent to port 2
  UOPS_EXECUTED_PORT.PORT_3: Micro-ops sent to port 3, for loads and store addresses
  UOPS_EXECUTED_PORT.PORT_3_CORE: Micro-ops of both threads sent to port 3
  UOPS_EXECUTED_PORT.PORT_4: Micro-ops sent to port 4, for store data
  UOPS_EXECUTED_PORT.PORT_4_CORE: Micro-ops of both threads sent to port 4
  UOPS_EXECUTED_PORT.PORT_5: Micro-ops sent to port 5, for integer, vector and shuffles
  UOPS_EXECUTED_PORT.PORT_5_CORE: Micro-ops of both threads sent to port 5
  UOPS_EXECUTED_PORT.PORT_6: Micro-ops sent to port 6, for integer and branches
  UOPS_EXECUTED_PORT.PORT_6_CORE: Micro-ops of both threads sent to port 6
  UOPS_EXECUTED_PORT.PORT_7: Micro-ops sent to port 7, for simple store addresses
  UOPS_EXECUTED_PORT.PORT_7_CORE: Micro-ops of both threads sent to port 7
  UOP_DISPATCHES_CANCELLED: Micro-ops called back after being sent to execute
  UOP_DISPATCHES_CANCELLED.SIMD_PRF: Micro-ops cancelled because the vector register file had too few read ports
