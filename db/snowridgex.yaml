# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: snowridgex
names: [tmt]
title: Intel Snow Ridge (Tremont)
include:
  - common/intel-tremont.yaml
  - events/snowridgex/cpu.yaml
  - words/intel/tremont.yaml
  - metrics/intel-tremont.yaml
  - metrics/intel-server.yaml
  - names/snowridgex.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x86}

events:
  CPU_CLK_UNHALTED: {masks: {CORE: {default: true}}}

tests:
  - {encode: "cycles:ppp", counters: GP0}
  - {encode: LLC-load-misses, config: 0x1b7, config1: 0x2184000001}
  - {encode: "r02b7:offcore_rsp=0x4000", refused: invalid}
