# IBM Z from z13 on. A write to a cache's directory, or to a TLB, follows a miss.
format: 1
include: portable.yaml

metrics:
  l1d_mpki: {value: 1000 * L1D_DIR_WRITES / instructions}
  l1i_mpki: {value: 1000 * L1I_DIR_WRITES / instructions}
  dtlb_mpki: {value: "1000 * first_of(DTLB2_WRITES, DTLB1_WRITES) / instructions"}
  itlb_mpki: {value: "1000 * first_of(ITLB2_WRITES, ITLB1_WRITES) / instructions"}
