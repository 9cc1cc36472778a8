# Goldmont: four general counters. GP0 samples any event precisely, cycles too.
format: 1
include: [intel-early-atom.yaml, intel-any-thread.yaml, intel-early-pebs.yaml]

let:
  offcore_bits: 0x360005ffbf if second_offcore else 0x760005ffbf
  cycles_stand_in: null
  select: config
  pebs_despite_filter: false
  pebs_here: GP and n == 0
  highest_precision: 3

rules:
  precise:
    doc: Only GP0 samples precisely
