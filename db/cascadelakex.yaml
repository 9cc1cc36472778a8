# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
include:
  - common/intel-skylake.yaml
  - events/cascadelakex/cpu.yaml
  - words/intel/skylake.yaml
  - metrics/intel-skylake.yaml
  - metrics/intel-server.yaml
  - names/cascadelakex.yaml
license: MIT

variants:
  cascadelakex:
    title: Intel Xeon Scalable, second generation (Cascade Lake and Cooper Lake)
    names: [clx]
    detect: {vendor: GenuineIntel, family: 6, model: 0x55, stepping: 5..15}
  cascadelakex_nosmt:
    title: Intel Xeon Scalable, second generation (Cascade Lake and Cooper Lake) with SMT disabled by firmware

counters:
  GP[0..3]: {only: cascadelakex}
  GP[0..7]: {only: cascadelakex_nosmt}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}
  FP_ARITH_INST_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, 8_FLOPS: {alone: true}, SCALAR: {alone: true}, VECTOR: {alone: true}}
  FP_ARITH_INST_RETIRED2: {combine: true}
  SW_PREFETCH_ACCESS:
    combine: true
    masks: {ANY: {alone: true}}
  # What stands in for cycles:ppp. Without a name, its code would take the counters of INST_RETIRED.TOTAL_CYCLES_PS.
  PRECISE_CYCLES: {event: 0xc0, umask: 0x01, inv: 1, cmask: 16, doc: "Core cycles, as those that retire fewer than 16 instructions, for sampling at the highest precision"}

aliases:
  # libpfm4's name for the mask, which would otherwise be read as the any-thread modifier.
  L2_LINES_IN.ANY: L2_LINES_IN.ALL

tests:
  - {schedule: [INST_RETIRED.TOTAL_CYCLES_PS], counters: [GP0], registers: {PEBS_ENABLE: 0x1}}
  - {encode: "branches:p:t", refused: invalid}
  - {encode: LLC-load-misses, config: 0x1b7, config1: 0x3fbc000001}
