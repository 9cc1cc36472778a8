# Skylake and the cores derived from it. With SMT off a thread has GP[0..7].
format: 1
include: [intel-pcore.yaml, intel-early-pcore.yaml]

let:
  offcore_bits: 0x3fffff8fff
  # Intel gives INST_RETIRED.TOTAL_CYCLES_PS, whose cmask is 10, the other three counters.
  general_counters: >
    0x2 if select & 0xffff == 0x1c0 and cmask != 10
    else 0xf if event in [0xc6, 0xcd, 0xd0..0xd2]
    else 0xff
  highest_precision: 3
  cycles_stand_in: 0x108001c0 if precise == 3 else 0x108000c0
  pebs_despite_filter: config in [0x108000c0, 0x108001c0]
  pebs_only: code in [0x1c0, 0x4c4, 0x4c5, 0x1c6, 0x4c9, 0x1cd]

aliases:
  iTLB-loads: {event: r2085, doc: Fetches that miss the first-level TLB and hit the second}
