# Ivy Bridge: the first core with the third level of precision.
format: 1
include: intel-sandybridge.yaml

let:
  general_counters: >
    0x2 if select & 0xffff == 0x1c0
    else 0x4 if code in [0x148, 0x8a3, 0xca3]
    else 0x8 if code in [0x1cd, 0x2cd]
    else 0xf if code in [0x279, 0x19c, 0x2a3, 0x4a3, 0x5a3, 0x6a3] or event in [0xd0..0xd3]
    else 0xff
  highest_precision: 3
  cycles_stand_in: 0x108001c0 if precise == 3 else 0x108001c2
  pebs_despite_filter: config in [0x108001c0, 0x108001c2] or event in [0xd0..0xd3]

aliases:
  stalled-cycles-backend: null
