# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; libpfm4 as in PAPI 7.3 for the
#   number of counters.
# Checked against: perf's encodings.
format: 1
pmu: a64fx
names: [arm_a64fx]
title: Fujitsu A64FX
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/a64fx/cpu.yaml
  - words/arm/a64fx.yaml
  - metrics/arm.yaml
  - names/arm.yaml
detect: {implementer: 0x46, part: 0x001}

counters:
  GP[0..7]: {}

# perf lists no CHAIN, which Linux programs for a 64-bit count.
events:
  CHAIN: {event: 0x1e}

metrics:
  flops: {value: (4 * FP_SCALE_OPS_SPEC + FP_FIXED_OPS_SPEC) / 1e9 / seconds}

tests:
  - {encode: branches, refused: unknown}
  - {encode: stalled-cycles-backend, config: 0x24}
  - {schedule: [cycles, r1, r2, r3, r4, r5, r8, r9, ra]}
  - {schedule: [r1, r2, r3, r4, r5, r8, r9, ra, r10], conflict: true}
