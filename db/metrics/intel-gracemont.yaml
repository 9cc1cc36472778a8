# Gracemont.
format: 1
include: intel-efficient.yaml

metrics:
  total_slots: {value: 5 * cycles}
  bad_speculation: {value: 100 - frontend_bound - backend_bound - retiring}
