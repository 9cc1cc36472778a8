# Sources: those of Alder Lake's efficient core.
# Checked against: Intel's and perf's encodings.
#
# Alder Lake's small cores by themselves. The part is no hybrid, so Linux calls their PMU cpu.
format: 1
pmu: alderlaken
title: Intel Alder Lake-N (Gracemont)
include: [alderlake_cpu_atom.yaml, names/alderlake_cpu_atom.yaml]
perf: cpu
detect: {vendor: GenuineIntel, family: 6, model: 0xbe}
