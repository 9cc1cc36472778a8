# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c, and their later patches up to 2026, for the rules.
# Checked against: Intel's encodings and counter lists.
format: 1
pmu: arrowlake_cpu_lowpower
title: Intel Arrow Lake-H, low-power core (Crestmont)
include:
  - common/intel-crestmont.yaml
  - events/arrowlake/cpu_lowpower.yaml
  - words/intel/gracemont.yaml
  - metrics/intel-crestmont.yaml
  - metrics/intel-client.yaml
license: MIT
perf: cpu_lowpower
detect: {vendor: GenuineIntel, family: 6, model: 0xc5, core_type: 0x20, native_model: 2}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}

tests:
  - {encode: topdown-fe-bound, config: 0x71, counters: GP0..GP7}
  - {encode: r0500, refused: invalid}
