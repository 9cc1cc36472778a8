# What the V1 adds to the N1.
format: 1
pmu: neoverse_v1
names: [arm_v1]
title: Arm Neoverse V1
include: [neoverse_n1.yaml, common/arm-events-v8p4.yaml]
detect: {implementer: 0x41, part: 0xd40}

events:
  ASE_INST_SPEC: {event: 0x8005, doc: "Neon instructions executed, loads and stores too"}
  SVE_INST_SPEC: {event: 0x8006, doc: "SVE instructions executed, loads and stores too"}
  SVE_PRED_SPEC: {event: 0x8074, doc: SVE ops executed under a predicate}
  SVE_PRED_EMPTY_SPEC: {event: 0x8075, doc: SVE ops whose predicate turned off every lane}
  SVE_PRED_FULL_SPEC: {event: 0x8076, doc: SVE ops whose predicate left every lane on}
  SVE_PRED_PARTIAL_SPEC: {event: 0x8077, doc: SVE ops whose predicate left some lanes on and some off}
  SVE_LDFF_SPEC: {event: 0x80bc, doc: SVE loads of the kinds that may stop short instead of faulting}
  SVE_LDFF_FAULT_SPEC: {event: 0x80bd, doc: SVE loads that did stop short instead of faulting}
  FP_SCALE_OPS_SPEC: {event: 0x80c0, doc: "FLOPs of SVE instructions, for each 128 bits of vector length"}
  FP_FIXED_OPS_SPEC: {event: 0x80c1, doc: FLOPs of scalar and Neon instructions}

tests:
  - {encode: "SVE_INST_SPEC:long", config: 0x8006, config1: 1, counters: [GP0, GP2, GP4]}
