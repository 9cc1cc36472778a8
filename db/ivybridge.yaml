# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
include:
  - common/intel-ivybridge.yaml
  - events/ivybridge/cpu.yaml
  - words/intel/sandybridge.yaml
  - metrics/intel-sandybridge.yaml
  - metrics/intel-client.yaml
  - names/ivybridge.yaml
license: MIT

variants:
  ivybridge:
    title: Intel Ivy Bridge
    names: [ivb]
    detect: {vendor: GenuineIntel, family: 6, model: 0x3a}
  ivybridge_nosmt:
    title: Intel Ivy Bridge with SMT disabled by firmware

counters:
  GP[0..3]: {only: ivybridge}
  GP[0..7]: {only: ivybridge_nosmt}

# A client part has no bits for other sockets.
let:
  offcore_bits: 0x3f807f8fff

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}

tests:
  - {schedule: ["cycles:pp"], registers: {EVNTSEL0: 0x10c301c2}}
  - {schedule: ["cycles:ppp"], counters: [GP1], registers: {EVNTSEL1: 0x10c301c0, PEBS_ENABLE: 0x2}}
  - {schedule: ["cycles:ppp", INST_RETIRED.PREC_DIST], conflict: GP1}
  - {encode: dTLB-load-misses, config: 0x8108}
  - {encode: stalled-cycles-backend, refused: unknown}
