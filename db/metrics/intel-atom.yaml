# What Intel's small cores share from Silvermont on. They count the misses of the L1 data cache for loads alone.
format: 1
include: intel.yaml

metrics:
  l1d_mpki: {value: "1000 * first_of(MEM_LOAD_UOPS_RETIRED.L1_MISS, MEM_UOPS_RETIRED.L1_MISS_LOADS) / instructions"}
  l1i_mpki: {value: 1000 * ICACHE.MISSES / instructions}
  l2_mpki:
    value: 1000 * first_of(L2_REQUEST.MISS, MEM_LOAD_UOPS_RETIRED.L2_MISS, MEM_UOPS_RETIRED.L2_MISS_LOADS) / instructions
  dtlb_mpki:
    value: >
      1000 * first_of(DTLB_LOAD_MISSES.WALK_COMPLETED + DTLB_STORE_MISSES.WALK_COMPLETED,
      DTLB_LOAD_MISSES.MISS_CAUSED_WALK + DTLB_STORE_MISSES.MISS_CAUSED_WALK, PAGE_WALKS.D_SIDE_WALKS,
      MEM_UOPS_RETIRED.DTLB_MISS) / instructions
  itlb_mpki: {value: "1000 * first_of(`iTLB-load-misses`, ITLB_MISSES.MISS_CAUSED_WALK) / instructions"}
  flops: {value: FP_FLOPS_RETIRED.ALL / 1e9 / seconds}
