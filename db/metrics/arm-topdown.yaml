# Arm's top-down method, for the cores that count the cycles of a flush. A core's own file gives `width`, its slots in
# a cycle.
format: 1
include: [arm.yaml, topdown.yaml]

metrics:
  width: {hidden: true}
  used_share: {hidden: true, value: 1 - STALL_SLOT / (width * cycles)}

  frontend_bound: {value: 100 * (STALL_SLOT_FRONTEND / width - STALL_FRONTEND_FLUSH) / cycles}
  bad_speculation: {value: 100 * (used_share * (1 - OP_RETIRED / OP_SPEC) + STALL_FRONTEND_FLUSH / cycles)}
  retiring: {value: 100 * used_share * OP_RETIRED / OP_SPEC}
  backend_bound: {value: 100 * STALL_SLOT_BACKEND / (width * cycles)}
