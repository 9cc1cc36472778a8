# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c, and their later patches up to 2026, for the rules.
# Checked against: Intel's encodings and counter lists.
format: 1
pmu: arrowlake_cpu_atom
title: Intel Arrow Lake, efficient core (Skymont)
include:
  - common/intel-skymont.yaml
  - events/arrowlake/cpu_atom.yaml
  - words/intel/skymont.yaml
  - metrics/intel-skymont.yaml
  - metrics/intel-client.yaml
license: MIT
perf: cpu_atom
detect:
  - {vendor: GenuineIntel, family: 6, model: 0xc5, core_type: 0x20, native_model: 3}
  - {vendor: GenuineIntel, family: 6, model: 0xc6, core_type: 0x20}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  FP_INST_RETIRED:
    combine: true
    masks: {ALL: {alone: true}}

tests:
  - {encode: TOPDOWN_RETIRING.ALL, config: 0x2c2}
  - {schedule: [topdown-bad-spec, topdown-fe-bound, topdown-retiring], counters: [FIXED4, FIXED5, FIXED6]}
  - {encode: LLC-load-misses, refused: unknown}
