# The data fabric from Zen 4 on. Only CPUID tells how many counters it has.
format: 1

fields:
  event: {bits: [0..7, 32..37], doc: Event select}
  umask: {bits: [8..15, 24..27], raw_mask: true, doc: Unit mask}

counters: unknown
