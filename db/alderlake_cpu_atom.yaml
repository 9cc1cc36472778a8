# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: alderlake_cpu_atom
names: [adl_grt]
title: Intel Alder Lake and Raptor Lake, efficient core (Gracemont)
include:
  - common/intel-gracemont.yaml
  - events/alderlake/cpu_atom.yaml
  - words/intel/gracemont.yaml
  - metrics/intel-gracemont.yaml
  - metrics/intel-client.yaml
  - names/alderlake_cpu_atom.yaml
license: MIT
perf: cpu_atom
detect: {vendor: GenuineIntel, family: 6, model: [0x97, 0x9a, 0xb7, 0xba, 0xbf], core_type: 0x20}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}

tests:
  - {encode: mem-loads, config: 0x5d0, config1: 3, counters: GP0..GP1}
  - {encode: "instructions:ppp", counters: [FIXED0, GP0]}
  - {encode: r0400, refused: invalid}
  - schedule: [OCR.DEMAND_DATA_RD.ANY_RESPONSE, OCR.FULL_STREAMING_WR.ANY_RESPONSE]
    registers: {EVNTSEL0: 0x4301b7, EVNTSEL1: 0x4302b7, OFFCORE_RSP0: 0x10001, OFFCORE_RSP1: 0x800000010000}
  - {schedule: [MEM_UOPS_RETIRED.LOAD_LATENCY_GT_4, MEM_UOPS_RETIRED.LOAD_LATENCY_GT_8], conflict: PEBS_LD_LAT.threshold}
  - {schedule: ["mem-loads:pp"], registers: {EVNTSEL0: 0x4004305d0, PEBS_LD_LAT: 3, PEBS_DATA_CFG: 0x1, PEBS_ENABLE: 0x1}}
  - {encode: "cycles:ppp:period=127", refused: invalid}
