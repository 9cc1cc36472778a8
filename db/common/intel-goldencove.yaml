# Golden Cove and Raptor Cove: Sapphire Rapids, Emerald Rapids and the large cores of Alder Lake and Raptor Lake.
format: 1
include: [intel-icelake.yaml, intel-least-skid.yaml]

counters:
  METRIC[0..7]: {}

let:
  wired_here: config == fixed_code or n == 0 and config == 0x100 or n == 2 and config == 0x13c
  second_offcore: code == 0x12b
  offcore: code == 0x12a or second_offcore
  offcore_bits: 0x3fffffffff
  tagged_by_frontend: code in [0x1c6, 0x4c2, 0x40ad]
  frontend_bits: 0x7 if code == 0x40ad else 0x8 if code == 0x4c2 else 0x7fff1f
  low_counters_only: event in [0x01..0x2d, 0x2f..0x3b, 0x3d..0x8f, 0xd0..0xdf]
  general_counters: >
    0x1 if code in [0x4a4, 0x8a4, 0x2cd] or event == 0xce
    else 0xf if code in [0x1a3, 0x2a3, 0x8a3]
    else 0xfe if code == 0x1cd
    else 0xff
  pebs_only: code in [0x1cd, 0x2cd]
  pebs_here: FIXED or (event != 0xc0 if n == 0 else not offcore)

rules:
  precise:
    doc: Offcore events are sampled precisely on GP0 only, and INST_RETIRED events never there
  precise-pause: null
  precise-distribution: null
  latency-companion:
    doc: Sampled loads get a true data source only while mem-loads-aux is counted with them
    when: precise and load_latency
    needs: code == 0x8203

alternatives:
  - [{event: 0x2a, umask: 0x01}, {event: 0x2b, umask: 0x01}]

events:
  topdown-heavy-ops: {umask: 0x84, doc: Share of the slots that retired instructions of several micro-ops}
  topdown-br-mispredict: {umask: 0x85, doc: Share of the slots lost to mispredicted branches}
  topdown-fetch-lat: {umask: 0x86, doc: Share of the slots left empty while the front end delivered nothing}
  topdown-mem-bound: {umask: 0x87, doc: Share of the slots in which the back end waited for memory}

aliases:
  ref-cycles: {event: r013c}
  L1-dcache-load-misses: {event: re124, doc: Demand loads that reach the L2}
  L1-icache-load-misses: {event: re424, doc: Instruction fetches that reach the L2}
  dTLB-load-misses: {event: r0e12}
  dTLB-store-misses: {event: r0e13}
  iTLB-load-misses: {event: r0e11}
  mem-stores: {event: r02cd}
  mem-loads-aux: {event: r8203, doc: The companion of mem-loads; its own count does not matter}
