# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
include:
  - common/intel-ivybridge.yaml
  - events/ivytown/cpu.yaml
  - words/intel/sandybridge.yaml
  - metrics/intel-sandybridge.yaml
  - metrics/intel-server.yaml
  - names/ivytown.yaml
license: MIT

variants:
  ivytown:
    title: Intel Xeon E5 v2 and E7 v2 (Ivy Bridge-EP)
    names: [ivb_ep]
    detect: {vendor: GenuineIntel, family: 6, model: 0x3e}
  ivytown_nosmt:
    title: Intel Xeon E5 v2 and E7 v2 (Ivy Bridge-EP) with SMT disabled by firmware

counters:
  GP[0..3]: {only: ivytown}
  GP[0..7]: {only: ivytown_nosmt}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}

tests:
  - {schedule: ["mem-stores:p"], registers: {PEBS_ENABLE: 0x8000000000000008}}
  - {encode: "cycles:p:t", refused: invalid}
  - {encode: "cycles:period=1"}
