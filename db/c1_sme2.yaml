# Sources: No source gives its counters.
# Checked against: Arm's encodings.
format: 1
pmu: c1_sme2
title: Arm C1-SME2, the matrix unit that a cluster of C1 cores shares
license: MIT
include: [events/c1_sme2/cpu.yaml, words/arm/c1-sme2.yaml]
detect: {implementer: 0x41, part: 0xd8d}

fields:
  event: {bits: 0..15, doc: Event number}

counters: unknown

tests:
  - {encode: INST_SPEC, config: 0x1b}
  - {encode: r10000, refused: invalid}
