# Sandy Bridge: wider offcore filters, and precise stores. With SMT off a thread has GP[0..7].
format: 1
include: intel-early-pcore.yaml

registers:
  PEBS_ENABLE:
    fields:
      store: 63

let:
  # A client part lacks bits 23 to 30, which name other sockets.
  offcore_bits: 0x3fffff8fff
  general_counters: >
    0x2 if select & 0xffff == 0x1c0
    else 0x4 if code in [0x148, 0x2a3, 0x6a3]
    else 0x8 if event == 0xcd
    else 0xf if code in [0x4a3, 0x5a3] or event in [0xd0..0xd3]
    else 0xff
  cycles_stand_in: 0x108001c2
  pebs_despite_filter: config == 0x108001c2 or event in [0xd0..0xd3]
  pebs_only: code in [0x1c0, 0x4c4, 0x4c5, 0x1cd, 0x2cd]

rules:
  store-pebs:
    when: code == 0x2cd
    set:
      PEBS_ENABLE.store: 1

aliases:
  stalled-cycles-frontend: {event: r180010e, doc: Cycles in which no micro-op was issued}
  stalled-cycles-backend: {event: r18001b1, doc: Cycles in which this thread dispatched no micro-op}
  L1-dcache-load-misses: {first_of: L1D.REPLACEMENT}
  L1-icache-load-misses: {first_of: ICACHE.MISSES}
  dTLB-load-misses: {first_of: DTLB_LOAD_MISSES.MISS_CAUSES_A_WALK, doc: Loads that miss every TLB level}
  dTLB-store-misses: {first_of: DTLB_STORE_MISSES.MISS_CAUSES_A_WALK, doc: Stores that miss every TLB level}
  iTLB-loads: {first_of: ITLB_MISSES.STLB_HIT}
  iTLB-load-misses: {first_of: ITLB_MISSES.MISS_CAUSES_A_WALK, doc: Instruction fetches that miss every TLB level}
  mem-stores: {event: r02cd, doc: Stores sampled with their address}
