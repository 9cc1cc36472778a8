# POWER8 and later. The L2's and the L3's misses are those of demand loads.
format: 1
include: portable.yaml

metrics:
  branch_miss_rate: {value: 100 * PM_BR_MPRED_CMPL / PM_BR_CMPL}
  branch_mpki: {value: 1000 * PM_BR_MPRED_CMPL / instructions}
  l1d_mpki: {value: 1000 * PM_LD_MISS_L1 / instructions}
  l1i_mpki: {value: 1000 * PM_L1_ICACHE_MISS / instructions}
  l2_mpki: {value: 1000 * PM_DATA_FROM_L2MISS / instructions}
  llc_mpki: {value: 1000 * PM_DATA_FROM_L3MISS / instructions}
  dtlb_mpki: {value: 1000 * PM_DTLB_MISS / instructions}
  itlb_mpki: {value: 1000 * PM_ITLB_MISS / instructions}
  flops: {value: (PM_1FLOP_CMPL + 2 * PM_2FLOP_CMPL + 4 * PM_4FLOP_CMPL + 8 * PM_8FLOP_CMPL) / 1e9 / seconds}
