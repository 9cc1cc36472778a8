# Gracemont: the small cores of Alder Lake and Raptor Lake.
format: 1
include: [intel-core.yaml, intel-adaptive-pebs.yaml, intel-least-skid.yaml]

counters:
  GP[0..5]: {}

registers:
  OFFCORE_RSP[0..1]:
    fields:
      filter: 0..47

let:
  wired_here: config == fixed_code or n == 2 and config == 0x13c
  second_offcore: code == 0x2b7
  # Intel's own events set bits 46 and 47, which Linux refuses.
  offcore_bits: 0xc03fffffffff
  load_latency: code == 0x5d0
  general_counters: 0x3 if code == 0x5d0 else 0xff
  pebs_only: code in [0x5d0, 0x6d0]
  has_address: event in [0xd0..0xd4]

alternatives:
  - [{event: 0xb7, umask: 0x01}, {event: 0xb7, umask: 0x02}]

aliases:
  ref-cycles: {event: r013c}
  L1-icache-loads: {event: r0380, doc: Fetches of a new line from the instruction cache}
  L1-icache-load-misses: {event: r0280, doc: Fetches that miss the instruction cache}
  mem-loads: {event: "r05d0:ldlat=3", doc: "Loads of over 3 cycles, sampled with latency and data source; r05d0:ldlat=N sets another threshold"}
  mem-stores: {event: r06d0, doc: Stores sampled with their latency}
  topdown-retiring: {event: r00c2, doc: Slots whose micro-ops retired}
  topdown-bad-spec: {event: r0073, doc: Slots lost to wrong speculation}
  topdown-fe-bound: {event: r0071, doc: Slots that the front end left empty}
  topdown-be-bound: {event: r0074, doc: Slots that the back end could not take}
