# Sources: Linux 6.12's arch/s390/kernel/perf_cpum_cf.c for the rules, and perf_cpum_cf_events.c for the machine
#   types.
# Checked against: perf's encodings.
format: 1
pmu: cf_z10
title: IBM System z10
license: MIT
include: [common/s390-cpumf.yaml, events/cf_z10/cpum_cf.yaml, words/s390.yaml, names/s390.yaml]
detect: {machine: [2097, 2098]}

let:
  last_crypto: 79
  last_extended: 159
  has_threads: false

tests:
  - {encode: instructions, config: 0x01}
  - {encode: ra0, refused: invalid}
