# The power control unit from Sandy Bridge-EP to Broadwell-EP.
format: 1
include: uncore.yaml

fields:
  event: {bits: [0..7, 21]}
  occ_sel: {bits: 14..15, overlaps: [umask], doc: The C-state whose cores an occupancy event counts}
  thresh: {bits: 24..28}
