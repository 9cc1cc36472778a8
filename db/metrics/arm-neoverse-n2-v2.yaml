# On Neoverse N2 and V2, Arm's method takes one cycle for each misprediction from the front end, and three from the
# back end. The core's own file gives `extra_stalls`, the slots in a cycle that it counts as stalled by mistake.
format: 1
include: arm-topdown.yaml

metrics:
  extra_stalls: {hidden: true}
  used_share: {value: 1 - (STALL_SLOT / cycles - extra_stalls) / width}

  frontend_bound: {value: 100 * ((STALL_SLOT_FRONTEND / cycles - extra_stalls) / width - BR_MIS_PRED / cycles)}
  bad_speculation: {value: 100 * (used_share * (1 - OP_RETIRED / OP_SPEC) + 4 * BR_MIS_PRED / cycles)}
  backend_bound: {value: 100 * (STALL_SLOT_BACKEND / width - 3 * BR_MIS_PRED) / cycles}
