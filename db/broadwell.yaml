# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
include:
  - common/intel-broadwell.yaml
  - events/broadwell/cpu.yaml
  - words/intel/haswell.yaml
  - metrics/intel-four-wide.yaml
  - metrics/intel-client.yaml
  - names/broadwell.yaml
license: MIT

variants:
  broadwell:
    title: Intel Broadwell
    names: [bdw]
    detect: {vendor: GenuineIntel, family: 6, model: [0x3d, 0x47]}
  broadwell_nosmt:
    title: Intel Broadwell with SMT disabled by firmware

counters:
  GP[0..3]: {only: broadwell}
  GP[0..7]: {only: broadwell_nosmt}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}
  FP_ARITH_INST_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, DOUBLE: {alone: true}, PACKED: {alone: true}, SCALAR: {alone: true}, SINGLE: {alone: true}, VECTOR: {alone: true}}

tests:
  - {encode: "cycles:period=1"}
  - {encode: "INST_RETIRED.PREC_DIST:period=127", refused: invalid}
  - {schedule: ["INST_RETIRED.PREC_DIST:period=200"], registers: {GP1: 0xffffffffff40, PEBS_ENABLE: 0x2}}
  - {encode: r09a3, counters: GP2}
