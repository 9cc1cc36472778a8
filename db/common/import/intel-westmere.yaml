# Westmere: offcore filters of 16 bits, and another code for load latency.
format: 1
include: intel-sandybridge.yaml

counters:
  GP[0..3]: {address: 0xc1, doc: "General counters; a write takes 32 bits and extends their sign"}

registers:
  OFFCORE_RSP[0..1]:
    fields:
      filter: 0..15

let:
  offcore_bits: 0xffff
  load_latency: code == 0x100b

rules:
  short-write:
    doc: A general counter is written 32 bits at a time, so its period is at most 2^31
    when: GP and period
    require: period <= 1 << 31

aliases:
  stalled-cycles-backend: {event: r1803fb1, doc: Cycles in which the core executed no micro-op}
  L1-dcache-loads: {event: r010b}
  L1-dcache-stores: {event: r020b}
  dTLB-store-misses: {event: r010c}
  iTLB-loads: null
  mem-loads: {event: "r100b:ldlat=3"}
  mem-stores: null
