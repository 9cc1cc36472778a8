# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
include:
  - common/intel-sandybridge.yaml
  - events/jaketown/cpu.yaml
  - words/intel/sandybridge.yaml
  - metrics/intel-sandybridge.yaml
  - metrics/intel-server.yaml
  - names/jaketown.yaml
license: MIT

variants:
  jaketown:
    title: Intel Xeon E5 (Sandy Bridge-EP)
    names: [snb_ep]
    detect: {vendor: GenuineIntel, family: 6, model: 0x2d}
  jaketown_nosmt:
    title: Intel Xeon E5 (Sandy Bridge-EP) with SMT disabled by firmware

counters:
  GP[0..3]: {only: jaketown}
  GP[0..7]: {only: jaketown_nosmt}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}

tests:
  - {schedule: [MEM_TRANS_RETIRED.PRECISE_STORE], registers: {PEBS_ENABLE: 0x8000000000000008}}
  - {encode: node-load-misses, config: 0x1b7, config1: 0x67f800001}
  - {encode: branches, counters: GP0..GP7, only: jaketown_nosmt}
  - {encode: "branches:p", counters: GP0..GP3}
