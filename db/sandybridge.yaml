# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
include:
  - common/intel-sandybridge.yaml
  - events/sandybridge/cpu.yaml
  - words/intel/sandybridge.yaml
  - metrics/intel-sandybridge.yaml
  - metrics/intel-client.yaml
  - names/sandybridge.yaml
license: MIT

variants:
  sandybridge:
    title: Intel Sandy Bridge
    names: [snb]
    detect: {vendor: GenuineIntel, family: 6, model: 0x2a}
  sandybridge_nosmt:
    title: Intel Sandy Bridge with SMT disabled by firmware

counters:
  GP[0..3]: {only: sandybridge}
  GP[0..7]: {only: sandybridge_nosmt}

# A client part has no bits for other sockets.
let:
  offcore_bits: 0x3f807f8fff

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}

tests:
  - {schedule: ["cycles:pp"], registers: {EVNTSEL0: 0x10c301c2, PEBS_ENABLE: 0x1}}
  - {schedule: ["mem-stores:p"], counters: [GP3], registers: {PEBS_ENABLE: 0x8000000000000008}}
  - {schedule: [mem-loads], registers: {PEBS_ENABLE: 0x800000008}}
  - {encode: "cycles:ppp", refused: invalid}
  - {encode: "MEM_UOPS_RETIRED.ALL_LOADS:p:c=1", counters: GP0..GP3}
  - {encode: "r108000c0:p", refused: invalid}
  - {encode: "r01b7:offcore_rsp=0x800001", refused: invalid}
  - {encode: stalled-cycles-backend, config: 0x18001b1}
