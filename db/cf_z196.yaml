# Sources: Linux 6.12's arch/s390/kernel/perf_cpum_cf.c for the rules, and perf_cpum_cf_events.c for the machine
#   types.
# Checked against: perf's encodings.
format: 1
pmu: cf_z196
title: IBM zEnterprise 196 and 114
license: MIT
include: [common/s390-cpumf.yaml, events/cf_z196/cpum_cf.yaml, words/s390-z196.yaml, names/s390.yaml]
detect: {machine: [2817, 2818]}

let:
  last_crypto: 79
  last_extended: 175
  has_threads: false

tests:
  - {encode: instructions, config: 0x01}
  - {encode: rb0, refused: invalid}
