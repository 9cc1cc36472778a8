# The large C1 cores count on while they wait for an interrupt or event. Arm's method leaves those cycles out.
format: 1
include: arm-topdown.yaml

metrics:
  busy_cycles: {hidden: true, value: cycles - IMP_WFX_CLOCK_CYCLES}
  flush_cycles: {hidden: true, value: STALL_FRONTEND_FLUSH - IMP_WFX_CLOCK_CYCLES}
  used_share: {value: 1 - (STALL_SLOT / width - IMP_WFX_CLOCK_CYCLES) / busy_cycles}

  frontend_bound: {value: 100 * (STALL_SLOT_FRONTEND / width - STALL_FRONTEND_FLUSH) / busy_cycles}
  bad_speculation: {value: 100 * (used_share * (1 - OP_RETIRED / OP_SPEC) + flush_cycles / busy_cycles)}
  backend_bound: {value: 100 * STALL_SLOT_BACKEND / width / busy_cycles}
