# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: goldmontplus
title: Intel Atom (Goldmont Plus)
include:
  - common/intel-goldmontplus.yaml
  - events/goldmontplus/cpu.yaml
  - words/intel/goldmont.yaml
  - metrics/intel-goldmont.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x7a}

events:
  CPU_CLK_UNHALTED: {masks: {CORE: {default: true}}}
  topdown-total-slots: {same_as: CPU_CLK_UNHALTED.CORE_P, scale: 4, doc: "Issue slots, used or not"}

aliases:
  topdown-slots-issued: UOPS_ISSUED.ANY
  topdown-slots-retired: UOPS_RETIRED.ANY
  topdown-fetch-bubbles: UOPS_NOT_DELIVERED.ANY
  topdown-recovery-bubbles: ISSUE_SLOTS_NOT_CONSUMED.RECOVERY

tests:
  - {schedule: ["cycles:p", "branches:p:c=1"], registers: {EVNTSEL0: 0x14300c4, PEBS_ENABLE: 0x200000001}}
  - {encode: "instructions:ppp", counters: GP0}
  - {encode: "OFFCORE_RESPONSE.DEMAND_DATA_RD.ANY_RESPONSE:p", counters: GP0..GP3}
  - {encode: dTLB-load-misses, config: 0xe08}
