# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
include:
  - common/intel-skylake.yaml
  - events/skylake/cpu.yaml
  - words/intel/skylake.yaml
  - metrics/intel-skylake.yaml
  - metrics/intel-client.yaml
  - names/skylake.yaml
license: MIT

variants:
  skylake:
    title: Intel Skylake, Kaby Lake, Coffee Lake and Comet Lake
    names: [skl]
    detect: {vendor: GenuineIntel, family: 6, model: [0x4e, 0x5e, 0x8e, 0x9e, 0xa5, 0xa6]}
  skylake_nosmt:
    title: Intel Skylake, Kaby Lake, Coffee Lake and Comet Lake with SMT disabled by firmware

counters:
  GP[0..3]: {only: skylake}
  GP[0..7]: {only: skylake_nosmt}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}
  FP_ARITH_INST_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, SCALAR: {alone: true}, VECTOR: {alone: true}}
  SW_PREFETCH_ACCESS:
    combine: true
    masks: {ANY: {alone: true}}
  # What stands in for cycles:ppp. Without a name, its code would take the counters of INST_RETIRED.TOTAL_CYCLES_PS.
  PRECISE_CYCLES: {event: 0xc0, umask: 0x01, inv: 1, cmask: 16, doc: "Core cycles, as those that retire fewer than 16 instructions, for sampling at the highest precision"}

aliases:
  # libpfm4's name for the mask, which would otherwise be read as the any-thread modifier.
  L2_LINES_IN.ANY: L2_LINES_IN.ALL

tests:
  - {schedule: ["cycles:p"], registers: {EVNTSEL0: 0x10c300c0, PEBS_ENABLE: 0x1}}
  - {encode: "r108001c0:p", counters: GP1}
  - {encode: LLC-load-misses, config: 0x1b7, config1: 0x3ffc400001}
