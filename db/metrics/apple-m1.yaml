# Apple M1.
format: 1
include: portable.yaml

metrics:
  l1d_mpki: {value: 1000 * (L1D_CACHE_MISS_LD + L1D_CACHE_MISS_ST) / instructions}
  l1i_mpki: {value: 1000 * L1I_CACHE_MISS_DEMAND / instructions}
  dtlb_mpki: {value: 1000 * L2_TLB_MISS_DATA / instructions}
  itlb_mpki: {value: 1000 * L2_TLB_MISS_INSTRUCTION / instructions}
