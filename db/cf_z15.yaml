# Sources: Linux 6.12's arch/s390/kernel/perf_cpum_cf.c for the rules, and perf_cpum_cf_events.c for the machine
#   types.
# Checked against: perf's encodings.
format: 1
pmu: cf_z15
title: IBM z15
license: MIT
include: [common/s390-cpumf.yaml, events/cf_z15/cpum_cf.yaml, words/s390.yaml, metrics/s390.yaml, names/s390.yaml]
detect: {machine: [8561, 8562]}

tests:
  - {encode: instructions, config: 0x01}
  - {schedule: [r53], registers: {LCCTL: 0x80008}}
