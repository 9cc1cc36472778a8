# Westmere: two offcore filters of 16 bits, and precise sampling of a few events.
format: 1
include: [intel-early-pcore.yaml, intel-short-writes.yaml]

registers:
  OFFCORE_RSP[0..1]:
    fields:
      filter: 0..15

let:
  offcore_bits: 0xffff
  load_latency: code == 0x100b
  general_counters: 0x1 if event in [0x60, 0xb3] else 0x3 if event in [0x51, 0x63] else 0xf
  pebs_only: code == 0x100b or config == 0x108001c0
  has_pebs: event in [0x0f, 0xc0, 0xc2, 0xc4, 0xc5, 0xc7, 0xcb, 0xf7] or code in [0x3c, 0x100b, 0x10c, 0x20c8]
  pebs_despite_filter: config == 0x108000c0 or event == 0xc2

rules:
  precise-event:
    doc: This core samples only cycles and some events of retirement precisely
    when: precise
    require: has_pebs

aliases:
  stalled-cycles-frontend: {event: r180010e, doc: Cycles in which no micro-op was issued}
  stalled-cycles-backend: {event: r1803fb1, doc: Cycles in which the core executed no micro-op}
  L1-dcache-loads: {first_of: MEM_INST_RETIRED.LOADS}
  L1-dcache-stores: {first_of: MEM_INST_RETIRED.STORES}
  L1-dcache-load-misses: {first_of: L1D.REPL}
  L1-icache-loads: {first_of: L1I.READS}
  L1-icache-load-misses: {first_of: L1I.MISSES}
  dTLB-load-misses: {first_of: DTLB_LOAD_MISSES.ANY, doc: Loads that miss every TLB level}
  dTLB-store-misses: {first_of: MEM_STORE_RETIRED.DTLB_MISS, doc: Stores retired that missed the data TLB}
  iTLB-load-misses: {first_of: ITLB_MISSES.ANY, doc: Instruction fetches that miss the TLB}
  mem-loads: {event: "r100b:ldlat=3", doc: "Loads of over 3 cycles, sampled with latency and data source; r100b:ldlat=N sets another threshold"}
