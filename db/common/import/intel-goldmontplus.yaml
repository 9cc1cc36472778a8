# Goldmont Plus.
format: 1
include: intel-tremont.yaml

let:
  offcore_bits: 0x360005ffbf if second_offcore else 0x760005ffbf

aliases:
  iTLB-load-misses: {event: r0481, doc: Instruction fetches that miss the TLB}
