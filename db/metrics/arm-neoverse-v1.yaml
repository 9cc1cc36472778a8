# Neoverse V1 does not count the cycles of a flush. Arm's method takes four for each misprediction from the front end.
format: 1
include: arm-topdown.yaml

metrics:
  flops: {value: (2 * FP_SCALE_OPS_SPEC + FP_FIXED_OPS_SPEC) / 1e9 / seconds}

  width: {value: 8}
  frontend_bound: {value: 100 * (STALL_SLOT_FRONTEND / width - 4 * BR_MIS_PRED) / cycles}
  bad_speculation: {value: 100 * (used_share * (1 - OP_RETIRED / OP_SPEC) + 4 * BR_MIS_PRED / cycles)}
