# Skymont.
format: 1
include: intel-efficient.yaml

metrics:
  total_slots: {value: 8 * cycles}
