# A memory controller from Zen 4 on. Only CPUID tells how many counters it has.
format: 1

fields:
  event: {bits: 0..7, doc: Event select}
  rdwrmask: {bits: 8..9, modifier: true, doc: "1 for reads alone, 2 for writes alone"}

counters: unknown
