# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
include:
  - common/intel-broadwell.yaml
  - events/broadwellx/cpu.yaml
  - words/intel/haswell.yaml
  - metrics/intel-four-wide.yaml
  - metrics/intel-server.yaml
  - names/broadwellx.yaml
license: MIT

variants:
  broadwellx:
    title: Intel Xeon E5 v4 and E7 v4 (Broadwell-EP)
    names: [bdw_ep]
    detect: {vendor: GenuineIntel, family: 6, model: 0x4f}
  broadwellx_nosmt:
    title: Intel Xeon E5 v4 and E7 v4 (Broadwell-EP) with SMT disabled by firmware

counters:
  GP[0..3]: {only: broadwellx}
  GP[0..7]: {only: broadwellx_nosmt}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}
  FP_ARITH_INST_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, DOUBLE: {alone: true}, PACKED: {alone: true}, SCALAR: {alone: true}, SINGLE: {alone: true}, VECTOR: {alone: true}}

tests:
  - {schedule: ["cycles:ppp"], registers: {EVNTSEL1: 0x10c301c0}}
  - {encode: LLC-store-misses, config: 0x1b7, config1: 0x3fbfc00002}
