# Sources: Linux 6.12's arch/s390/kernel/perf_cpum_cf.c for the rules, and perf_cpum_cf_events.c for the machine
#   types.
# Checked against: perf's encodings.
format: 1
pmu: cf_z13
title: IBM z13
license: MIT
include: [common/s390-cpumf.yaml, events/cf_z13/cpum_cf.yaml, words/s390.yaml, metrics/s390.yaml, names/s390.yaml]
detect: {machine: [2964, 2965]}

let:
  last_crypto: 79
  last_extended: 255

tests:
  - {encode: instructions, config: 0x01}
  - {schedule: [r1c0], registers: {LCCTL: 0x200020}}
