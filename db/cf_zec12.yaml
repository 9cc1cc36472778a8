# Sources: Linux 6.12's arch/s390/kernel/perf_cpum_cf.c for the rules, and perf_cpum_cf_events.c for the machine
#   types.
# Checked against: perf's encodings.
format: 1
pmu: cf_zec12
title: IBM zEnterprise EC12 and BC12
license: MIT
include: [common/s390-cpumf.yaml, events/cf_zec12/cpum_cf.yaml, words/s390.yaml, names/s390.yaml]
detect: {machine: [2827, 2828]}

let:
  last_crypto: 79
  last_extended: 255
  has_threads: false

tests:
  - {encode: instructions, config: 0x01}
  - {encode: r1c0, refused: invalid}
