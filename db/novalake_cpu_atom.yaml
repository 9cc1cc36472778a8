# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c, and their later patches up to 2026, for the rules.
# Checked against: Intel's encodings and counter lists.
format: 1
pmu: novalake_cpu_atom
title: Intel Nova Lake, efficient core (Arctic Wolf)
include:
  - common/intel-arcticwolf.yaml
  - events/novalake/cpu_atom.yaml
  - words/intel/skymont.yaml
  - metrics/intel-efficient.yaml
  - metrics/intel-client.yaml
license: MIT
perf: cpu_atom
detect: {vendor: GenuineIntel, family: 18, model: [0x01, 0x03], core_type: 0x20}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}

aliases:
  # Intel's list has no such events yet. These are the values that Linux has for this very core.
  LLC-loads: "r01b7:offcore_rsp=0x4000000000000009"
  LLC-load-misses: "r01b7:offcore_rsp=0xff03f000000009"
  LLC-stores: "r01b7:offcore_rsp=0x400000000000000a"
  LLC-store-misses: "r01b7:offcore_rsp=0xff03f00000000a"

tests:
  - {schedule: ["LLC-load-misses:counter=GP2"], registers: {EVNTSEL2: 0x4304b7, OMR2: 0xff03f000000009}}
  - {encode: LLC-loads, counters: GP0..GP3}
  - {encode: TOPDOWN_RETIRING.ALL, config: 0x2c2}
