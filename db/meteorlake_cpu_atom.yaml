# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: meteorlake_cpu_atom
title: Intel Meteor Lake and Arrow Lake-U, efficient core (Crestmont)
include:
  - common/intel-crestmont.yaml
  - events/meteorlake/cpu_atom.yaml
  - words/intel/gracemont.yaml
  - metrics/intel-crestmont.yaml
  - metrics/intel-client.yaml
license: MIT
perf: cpu_atom
detect: {vendor: GenuineIntel, family: 6, model: [0xaa, 0xac, 0xb5], core_type: 0x20}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}

tests:
  - {encode: "instructions:ppp", counters: [FIXED0, GP0..GP1]}
  - {encode: topdown-retiring, config: 0x72}
  - {encode: r8004300c4, config: 0xc4}
