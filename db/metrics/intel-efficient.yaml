# The small cores from Tremont on have an event for each share. Together they are all slots, but where Intel gives
# the core's width, its method goes by that.
format: 1
include: [intel-atom.yaml, topdown.yaml]

metrics:
  total_slots:
    hidden: true
    value: TOPDOWN_FE_BOUND.ALL_P + TOPDOWN_BAD_SPECULATION.ALL_P + TOPDOWN_RETIRING.ALL_P + TOPDOWN_BE_BOUND.ALL_P

  frontend_bound: {value: "100 * first_of(TOPDOWN_FE_BOUND.ALL_P, TOPDOWN_FE_BOUND.ALL) / total_slots"}
  bad_speculation: {value: "100 * first_of(TOPDOWN_BAD_SPECULATION.ALL_P, TOPDOWN_BAD_SPECULATION.ALL) / total_slots"}
  retiring:
    value: 100 * first_of(TOPDOWN_RETIRING.ALL_P, TOPDOWN_RETIRING.ALL) / total_slots
    notable: retiring > 75
  backend_bound:
    value: 100 * first_of(TOPDOWN_BE_BOUND.ALL_P, TOPDOWN_BE_BOUND.ALL) / total_slots
    notable: backend_bound > 10
