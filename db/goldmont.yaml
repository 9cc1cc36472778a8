# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: goldmont
names: [glm]
title: Intel Atom (Goldmont)
include: [common/intel-goldmont.yaml, events/goldmont/cpu.yaml, words/intel/goldmont.yaml, metrics/intel-goldmont.yaml, names/goldmont.yaml]
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x5c, 0x5f]}

events:
  CPU_CLK_UNHALTED: {masks: {CORE: {default: true}}}
  topdown-total-slots: {same_as: CPU_CLK_UNHALTED.CORE_P, scale: 3, doc: "Issue slots, used or not"}

aliases:
  topdown-slots-issued: UOPS_ISSUED.ANY
  topdown-slots-retired: UOPS_RETIRED.ANY
  topdown-fetch-bubbles: UOPS_NOT_DELIVERED.ANY
  topdown-recovery-bubbles: ISSUE_SLOTS_NOT_CONSUMED.RECOVERY

tests:
  - {schedule: ["cycles:ppp"], counters: [GP0], registers: {EVNTSEL0: 0x43003c, PEBS_ENABLE: 0x1}}
  - {schedule: [branches], registers: {PEBS_ENABLE: 0}}
  - {encode: "r108000c0:p", refused: invalid}
  - {encode: topdown-recovery-bubbles, config: 0x2ca}
  - {metric: frontend_bound, value: 15, counts: &counted {UOPS_ISSUED.ANY: 500, UOPS_RETIRED.ANY: 450, UOPS_NOT_DELIVERED.ANY: 150, ISSUE_SLOTS_NOT_CONSUMED.ANY: 500, ISSUE_SLOTS_NOT_CONSUMED.RECOVERY: 50, ISSUE_SLOTS_NOT_CONSUMED.RESOURCE_FULL: 300}}
  - {metric: bad_speculation, value: 10, counts: *counted}
  - {metric: retiring, value: 45, counts: *counted}
  - {metric: backend_bound, value: 30, counts: *counted}
