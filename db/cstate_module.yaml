# Time that a module of cores that share an L2 cache spends in each idle state, on Intel's processors.
# Sources: Linux 6.12's arch/x86/events/intel/cstate.c, and later patches to it for Clearwater Forest and Nova Lake.
# Checked against: Linux 6.12's table of models.
format: 1
pmu: cstate_module
title: Idle time of a module of Intel cores
detect:
  - {vendor: GenuineIntel, family: 6, model: [0xaf, 0xb6, 0xdd]}
  - {vendor: GenuineIntel, family: 18, model: [0x01, 0x03]}
license: MIT
include: common/uncore/kernel-counted.yaml
perf: cstate_module
scope: cluster

let:
  offered: event == 0

events:
  c6-residency:
    event: 0
    doc: Reference clock ticks that the module spent in the idle state C6

tests:
  - {encode: c6-residency, config: 0}
  - {encode: r7, refused: invalid}
