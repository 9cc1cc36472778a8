# The common events of PMUv3 that most Arm cores have, and Linux's generic names for them.
format: 1
include: arm-pmuv3-names.yaml

events:
  SW_INCR: {event: 0x00, doc: Increments that software asks for by writing PMSWINC_EL0}
  L1I_CACHE_REFILL: {event: 0x01, doc: Lines brought into the L1 instruction cache after a miss}
  L1I_TLB_REFILL: {event: 0x02, doc: Translations brought into the first-level TLB for code}
  L1D_CACHE_REFILL: {event: 0x03, doc: Lines brought into the L1 data cache after a load or store missed}
  L1D_CACHE: {event: 0x04, doc: Lookups in the L1 data cache by loads and stores}
  L1D_TLB_REFILL: {event: 0x05, doc: Translations brought into the first-level TLB for data}
  INST_RETIRED: {event: 0x08, doc: Instructions retired}
  EXC_TAKEN: {event: 0x09, doc: "Exceptions of every kind, interrupts among them"}
  EXC_RETURN: {event: 0x0a, doc: "Returns from an exception, such as ERET"}
  CID_WRITE_RETIRED: {event: 0x0b, doc: "Writes to CONTEXTIDR, which some kernels make at each task switch"}
  BR_MIS_PRED: {event: 0x10, doc: "Branches predicted wrongly or not at all, wrong paths included"}
  CPU_CYCLES: {event: 0x11, doc: Cycles of the core's clock}
  BR_PRED: {event: 0x12, doc: "Branches that the predictor deals with, wrong paths included"}
  MEM_ACCESS: {event: 0x13, doc: "Reads and writes made by loads and stores, cached or not"}
  L1I_CACHE: {event: 0x14, doc: Lookups in the L1 instruction cache}
  L1D_CACHE_WB: {event: 0x15, doc: Lines that the L1 data cache wrote back}
  L2D_CACHE: {event: 0x16, doc: Lookups in the L2 cache}
  L2D_CACHE_REFILL: {event: 0x17, doc: Lines brought into the L2 after a miss}
  L2D_CACHE_WB: {event: 0x18, doc: "Lines that the L2 wrote back, or handed to a snooping core"}
  BUS_ACCESS: {event: 0x19, doc: Beats of data between the core and the interconnect}
  MEMORY_ERROR: {event: 0x1a, doc: "Parity and ECC errors in the core's own RAMs, corrected or not"}
  INST_SPEC: {event: 0x1b, doc: "Instructions executed, wrong paths included"}
  TTBR_WRITE_RETIRED: {event: 0x1c, doc: "Writes to a page-table base register, as when the address space changes"}
  BUS_CYCLES: {event: 0x1d, doc: Cycles of the clock between the core and the interconnect}
  CHAIN: {event: 0x1e, doc: Overflows of the even counter just below this one}
  L2D_CACHE_ALLOCATE: {event: 0x20, doc: Lines placed in the L2 with no need to fetch them}
  BR_RETIRED: {event: 0x21, doc: "Branches retired, taken or not"}
  BR_MIS_PRED_RETIRED: {event: 0x22, doc: Branches that retired after a wrong prediction}
  STALL_FRONTEND: {event: 0x23, doc: Cycles lost because the front end had no op to offer}
  STALL_BACKEND: {event: 0x24, doc: Cycles lost because the back end could take no op}
  L1D_TLB: {event: 0x25, doc: Lookups in the first-level data TLB}
  L1I_TLB: {event: 0x26, doc: Lookups in the first-level instruction TLB}
  L3D_CACHE_ALLOCATE: {event: 0x29, doc: Lines placed in the L3 with no need to fetch them}
  L3D_CACHE_REFILL: {event: 0x2a, doc: Lines brought into the L3 for this core}
  L3D_CACHE: {event: 0x2b, doc: Lookups in the L3 for this core}
  L2D_TLB_REFILL: {event: 0x2d, doc: Translations brought into the second-level TLB}
  L2D_TLB: {event: 0x2f, doc: Lookups in the second-level TLB}
  REMOTE_ACCESS: {event: 0x31, doc: Accesses that another socket served}
  DTLB_WALK: {event: 0x34, doc: Page-table walks for data}
  ITLB_WALK: {event: 0x35, doc: Page-table walks for code}
  LL_CACHE_RD: {event: 0x36, doc: Reads that reached the last cache before memory}
  LL_CACHE_MISS_RD: {event: 0x37, doc: Reads that the last cache before memory could not serve}
  SAMPLE_POP: {event: 0x4000, doc: Ops that the statistical profiler (SPE) could have picked}
  SAMPLE_FEED: {event: 0x4001, doc: Ops that the statistical profiler picked}
  SAMPLE_FILTRATE: {event: 0x4002, doc: Picked ops that got through the profiler's filter}
  SAMPLE_COLLISION: {event: 0x4003, doc: Picks lost because the last sample was still in progress}
