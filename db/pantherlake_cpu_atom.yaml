# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c, and their later patches up to 2026, for the rules.
# Checked against: Intel's encodings and counter lists.
format: 1
pmu: pantherlake_cpu_atom
title: Intel Panther Lake and Wildcat Lake, efficient core (Darkmont)
include:
  - common/intel-darkmont.yaml
  - events/pantherlake/cpu_atom.yaml
  - words/intel/skymont.yaml
  - metrics/intel-efficient.yaml
  - metrics/intel-client.yaml
license: MIT
perf: cpu_atom
detect: {vendor: GenuineIntel, family: 6, model: [0xcc, 0xd5, 0xe5], core_type: 0x20}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}

tests:
  - {encode: "mem-loads:p", counters: GP0..GP7}
  - {schedule: ["instructions:p"], registers: {FIXED_CTR_CTRL: 0x3, FIXED_CFG_C0: 0xa000000000000000}}
  - {encode: TOPDOWN_BAD_SPECULATION.ALL, config: 0x73}
