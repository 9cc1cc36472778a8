# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's gator for the number of
#   counters.
# Checked against: perf's encodings.
#
# The X-Gene has the same id and fewer counters; see xgene.yaml.
format: 1
pmu: emag
title: Ampere eMAG
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/emag/cpu.yaml
  - words/arm/ampere.yaml
  - metrics/arm.yaml
detect: {implementer: 0x50, part: 0x000}

# perf lists no CHAIN, which Linux programs for a 64-bit count.
events:
  CHAIN: {event: 0x1e}

tests:
  - {encode: branches, config: 0x21}
  - {encode: stalled-cycles-frontend, refused: unknown}
