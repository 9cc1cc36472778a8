# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: silvermont
names: [slm]
title: Intel Atom (Silvermont and Airmont)
include:
  - common/intel-silvermont.yaml
  - events/silvermont/cpu.yaml
  - words/intel/silvermont.yaml
  - metrics/intel-atom.yaml
  - names/silvermont.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x37, 0x4a, 0x4c, 0x4d, 0x5a]}

events:
  CPU_CLK_UNHALTED: {masks: {CORE: {default: true}}}
  topdown-total-slots: {same_as: CPU_CLK_UNHALTED.CORE_P, scale: 2, doc: "Issue slots, used or not"}
  topdown-fetch-bubbles: {same_as: NO_ALLOC_CYCLES.NOT_DELIVERED, scale: 2, doc: Issue slots that the front end left empty}

aliases:
  topdown-slots-issued: UOPS_RETIRED.ALL
  topdown-slots-retired: UOPS_RETIRED.ALL

tests:
  - {schedule: ["cycles:p:period=16"], registers: {GP0: 0xfffffffff0, EVNTSEL0: 0x10c300c0, PEBS_ENABLE: 0x1}}
  - {encode: "cycles:ppp", refused: invalid}
  - {encode: "branches:p:c=1", refused: invalid}
  - {encode: iTLB-load-misses, config: 0x40205}
  - {schedule: ["branches:p", "branch-misses:p"], conflict: GP0}
