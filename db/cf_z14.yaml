# Sources: Linux 6.12's arch/s390/kernel/perf_cpum_cf.c for the rules, and perf_cpum_cf_events.c for the machine
#   types.
# Checked against: perf's encodings.
format: 1
pmu: cf_z14
title: IBM z14
license: MIT
include: [common/s390-cpumf.yaml, events/cf_z14/cpum_cf.yaml, words/s390.yaml, metrics/s390.yaml, names/s390.yaml]
detect: {machine: [3906, 3907]}

let:
  last_crypto: 79
  last_extended: 255

tests:
  - {encode: instructions, config: 0x01}
  - {encode: r50, refused: invalid}
