# What the N2 and the V2 add to the V1. Their event counters have 64 bits.
format: 1
pmu: neoverse_n2_v2
names: [arm_n2, arm_v2]
title: Arm Neoverse N2 and V2
include: [neoverse_v1.yaml, common/arm-pmuv3p5.yaml, common/arm-events-v9.yaml]
detect: {implementer: 0x41, part: [0xd49, 0xd4f]}

events:
  FP_HP_SPEC: {event: 0x8014, doc: Floating-point ops executed on 16-bit values}
  FP_SP_SPEC: {event: 0x8018, doc: Floating-point ops executed on 32-bit values}
  FP_DP_SPEC: {event: 0x801c, doc: Floating-point ops executed on 64-bit values}
  SVE_PRED_NOT_FULL_SPEC: {event: 0x8079, doc: SVE ops whose predicate turned off one lane or more}
  ASE_SVE_INT8_SPEC: {event: 0x80e3, doc: Vector integer ops whose widest element has 8 bits}
  ASE_SVE_INT16_SPEC: {event: 0x80e7, doc: Vector integer ops whose widest element has 16 bits}
  ASE_SVE_INT32_SPEC: {event: 0x80eb, doc: Vector integer ops whose widest element has 32 bits}
  ASE_SVE_INT64_SPEC: {event: 0x80ef, doc: Vector integer ops whose widest element has 64 bits}

tests:
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP1], registers: {PMCNTENSET: 0b11, PMCR: 0xc1}}
  - {schedule: ["instructions:period=1000"], registers: {GP0: 0xfffffffffffffc18}}
