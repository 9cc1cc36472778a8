# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: lunarlake_cpu_atom
title: Intel Lunar Lake, efficient core (Skymont)
include:
  - common/intel-skymont.yaml
  - events/lunarlake/cpu_atom.yaml
  - words/intel/skymont.yaml
  - metrics/intel-skymont.yaml
  - metrics/intel-client.yaml
license: MIT
perf: cpu_atom
detect: {vendor: GenuineIntel, family: 6, model: 0xbd, core_type: 0x20}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  FP_INST_RETIRED:
    combine: true
    masks: {ALL: {alone: true}}
  # An event of its own, like its three kin, so that a file which includes this one can change it by that name.
  TOPDOWN_BAD_SPECULATION: {masks: {ALL: null, ALL_P: {same_as: TOPDOWN_BAD_SPECULATION.ALL}}}
  TOPDOWN_BAD_SPECULATION.ALL: {event: 0x73}

tests:
  - {encode: r0400, refused: invalid}
  - schedule: [topdown-bad-spec, topdown-fe-bound, topdown-retiring, topdown-be-bound]
    counters: [FIXED4, FIXED5, FIXED6, GP0]
    registers: {FIXED_CTR_CTRL: 0x3330000, GLOBAL_CTRL: 0x7000000001}
  # Only the first offcore filter has bit 63, so the event that sets it takes that one from the other.
  - schedule: [OCR.DEMAND_RFO.ANY_RESPONSE, "r01b7:offcore_rsp=0x8000000000000001"]
    registers: {EVNTSEL0: 0x4302b7, OFFCORE_RSP0: 0x8000000000000001, OFFCORE_RSP1: 0x10002}
  - {schedule: ["r0127:snoop_rsp=1", "r0127:snoop_rsp=2"], registers: {SNOOP_RSP0: 1, SNOOP_RSP1: 2}}
  - {encode: TOPDOWN_FE_BOUND.ALL, config: 0x19c}
  - {schedule: [TOPDOWN_BAD_SPECULATION.ALL, TOPDOWN_FE_BOUND.ALL, TOPDOWN_RETIRING.ALL], counters: [FIXED4, FIXED5, FIXED6]}
  - {encode: r0600, counters: FIXED5}
  - {metric: frontend_bound, value: 25, counts: {cycles: 1000, TOPDOWN_FE_BOUND.ALL_P: 2000}}
