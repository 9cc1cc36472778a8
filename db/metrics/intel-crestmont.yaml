# Crestmont.
format: 1
include: intel-efficient.yaml

metrics:
  total_slots: {value: 6 * cycles}
