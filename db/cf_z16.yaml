# Sources: Linux 6.12's arch/s390/kernel/perf_cpum_cf.c for the rules, and perf_cpum_cf_events.c for the machine
#   types.
# Checked against: perf's encodings.
format: 1
pmu: cf_z16
title: IBM z16
license: MIT
include: [common/s390-cpumf.yaml, events/cf_z16/cpum_cf.yaml, words/s390.yaml, metrics/s390.yaml, names/s390.yaml]
detect: {machine: [3931, 3932]}

tests:
  - {encode: instructions, config: 0x01}
  - {schedule: [cycles, instructions, r80], registers: {LCCTL: 0x30003}}
  - {schedule: ["cycles:u"], registers: {LCCTL: 0x40004}}
  - {encode: "cycles:k", refused: invalid}
  - {encode: "r80:u", refused: invalid}
  - {encode: r120, refused: invalid}
  - {metric: l1d_mpki, value: 20, counts: {INSTRUCTIONS: 5000, L1D_DIR_WRITES: 100}}
