# A PMU that ships, with a list that the tests make.
format: 1
pmu: wren
names: [jenny]
title: Our wren
license: MIT
detect: {vendor: AcmeChips, family: 1, model: 1}
include: [common/wren.yaml, events/wren/cpu.yaml, words/wren.yaml]

mask_sets:
  sizes: {SMALL: {umask: 0x01}}

events:
  JUMPS: {masks: sizes}
  FLUSHES: {umask: 0xff}  # The vendor forgets the mask
  LOADS:
    masks:
      EVERY: {umask: 0x0f, default: true}

aliases:
  cycles: TICKS
  READS: LOADS.NEAR

tests:
  - {encode: LOADS.FAR, config: 0x220}
