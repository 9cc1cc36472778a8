# Goldmont and Goldmont Plus. Each cycle's slots are the issued ones and the others.
format: 1
include: [intel-atom.yaml, topdown.yaml]

metrics:
  total_slots: {hidden: true, value: UOPS_ISSUED.ANY + ISSUE_SLOTS_NOT_CONSUMED.ANY}

  frontend_bound: {value: 100 * UOPS_NOT_DELIVERED.ANY / total_slots}
  bad_speculation: {value: 100 * (UOPS_ISSUED.ANY - UOPS_RETIRED.ANY + ISSUE_SLOTS_NOT_CONSUMED.RECOVERY) / total_slots}
  retiring: {value: 100 * UOPS_RETIRED.ANY / total_slots}
  backend_bound: {value: 100 * ISSUE_SLOTS_NOT_CONSUMED.RESOURCE_FULL / total_slots}
