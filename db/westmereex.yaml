# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
#
# Intel's list gives it one offcore filter, where Linux has Westmere's two.
format: 1
pmu: westmereex
title: Intel Westmere-EX
include: [common/intel-westmere.yaml, common/intel-one-offcore.yaml, events/westmereex/cpu.yaml, words/intel/nehalem.yaml, names/westmereep_dp.yaml]
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x2f}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}

tests:
  - {encode: "BR_MISP_RETIRED.CONDITIONAL:p", config: 0x1c5}
  - {encode: r0160, counters: GP0}
  - {encode: "r01bb:offcore_rsp=0xff01", refused: invalid}
