# The common events of Arm's architecture.
format: 1
include: portable.yaml

metrics:
  # Both counts are of retired branches, or else both take in those of a wrong path.
  branch_miss_rate: {value: "100 * first_of(BR_MIS_PRED_RETIRED / BR_RETIRED, BR_MIS_PRED / BR_PRED)"}
  branch_mpki: {value: "1000 * first_of(BR_MIS_PRED_RETIRED, BR_MIS_PRED) / instructions"}
  l2_mpki: {value: 1000 * L2D_CACHE_REFILL / instructions}
  dtlb_mpki: {value: "1000 * first_of(DTLB_WALK, L2D_TLB_REFILL) / instructions"}
  itlb_mpki: {value: "1000 * first_of(ITLB_WALK, L2I_TLB_REFILL) / instructions"}

  # Scalable operations are counted for 128 bits. A core with longer vectors has its own formula.
  flops: {value: (FP_SCALE_OPS_SPEC + FP_FIXED_OPS_SPEC) / 1e9 / seconds}
