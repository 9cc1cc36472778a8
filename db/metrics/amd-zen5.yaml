# Zen 5.
format: 1
include: amd-zen4.yaml

metrics:
  total_slots: {value: 8 * cycles}
