# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
include:
  - common/intel-haswell.yaml
  - events/haswell/cpu.yaml
  - words/intel/haswell.yaml
  - metrics/intel-four-wide.yaml
  - metrics/intel-client.yaml
  - names/haswell.yaml
license: MIT

variants:
  haswell:
    title: Intel Haswell
    names: [hsw]
    detect: {vendor: GenuineIntel, family: 6, model: [0x3c, 0x45, 0x46]}
  haswell_nosmt:
    title: Intel Haswell with SMT disabled by firmware

counters:
  GP[0..3]: {only: haswell}
  GP[0..7]: {only: haswell_nosmt}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}

tests:
  - {schedule: ["cycles:p"], registers: {EVNTSEL0: 0x10c301c2}}
  - {schedule: ["cycles:ppp:period=100"], registers: {GP1: 0xffffffffff80, EVNTSEL1: 0x10c301c0}}
  - {schedule: ["mem-stores:p"], registers: {EVNTSEL0: 0x4382d0, PEBS_ENABLE: 0x1}}
  - {schedule: [BR_INST_RETIRED.ALL_BRANCHES_PEBS], registers: {PEBS_ENABLE: 0x1}}
  - {encode: "mem-stores:p:c=1", refused: invalid}
  - {encode: "cycles:period=31", refused: invalid}
  - {encode: "INST_RETIRED.PREC_DIST:period=127", refused: invalid}
  - {encode: "cycles:intxcp:period=1000", refused: invalid}
