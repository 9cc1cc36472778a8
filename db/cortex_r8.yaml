# Sources: Linux 6.12's drivers/perf/arm_v7_pmu.c for the rules, though it does not drive this core; Arm's PMU data
#   for the number of counters.
# Checked against: Arm's encodings.
format: 1
pmu: cortex_r8
title: Arm Cortex-R8
license: MIT
include:
  - common/arm-pmuv1.yaml
  - common/arm-pmuv1-names.yaml
  - events/cortex_r8/cpu.yaml
  - words/arm/cortex-r7.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: 0xc18}

counters:
  GP[0..7]: {}

# From 0x40 on, Arm's file attaches the names that other cores have for the same numbers. This core counts
# other things there, which the file's own descriptions tell.
events:
  EVENT_40: {event: 0x40, doc: Signals on output 1 of the trace unit}
  EVENT_41: {event: 0x41, doc: Signals on output 2 of the trace unit}
  EVENT_50: {event: 0x50, doc: Cycles for which ordinary interrupts were held off}
  EVENT_51: {event: 0x51, doc: Cycles for which fast interrupts were held off}
  EVENT_60: {event: 0x60, doc: ECC errors found in any RAM}
  EVENT_61: {event: 0x61, doc: Parity errors in the branch predictor's RAM}
  EVENT_62: {event: 0x62, doc: Parity errors in the branch target cache}
  EVENT_63: {event: 0x63, doc: ECC errors found in the tightly coupled memory for code}
  EVENT_64: {event: 0x64, doc: ECC errors found in the tightly coupled memory for data}
  EVENT_65: {event: 0x65, doc: ECC errors found in the instruction cache}
  EVENT_66: {event: 0x66, doc: ECC errors found in the data cache}
  EVENT_67: {event: 0x67, doc: Correctable errors on any of the buses}
  EVENT_68: {event: 0x68, doc: Correctable errors in data written to the slave port}
  EVENT_69: {event: 0x69, doc: Correctable errors in data read from the peripheral port}
  EVENT_6A: {event: 0x6a, doc: Correctable errors in data read from master port 0}
  EVENT_6C: {event: 0x6c, doc: ECC errors found in the snoop control unit's RAM}
  EVENT_6D: {event: 0x6d, doc: Correctable errors on the AXI port of the tightly coupled memories}
  EVENT_6E: {event: 0x6e, doc: Correctable errors on the fast peripheral port}
  EVENT_81: {event: 0x81, doc: Exclusive stores that failed}
  EVENT_82: {event: 0x82, doc: Reads of a literal pool that lies in tightly coupled memory}
  L1D_CACHE_RD: {same_as: EVENT_40, deprecated: Misnamed; use EVENT_40, doc: "Despite the name, signals on output 1 of the trace unit"}
  L1D_CACHE_WR: {same_as: EVENT_41, deprecated: Misnamed; use EVENT_41, doc: "Despite the name, signals on output 2 of the trace unit"}
  L2D_CACHE_RD: {same_as: EVENT_50, deprecated: Misnamed; use EVENT_50, doc: "Despite the name, cycles for which ordinary interrupts were held off"}
  L2D_CACHE_WR: {same_as: EVENT_51, deprecated: Misnamed; use EVENT_51, doc: "Despite the name, cycles for which fast interrupts were held off"}
  BUS_ACCESS_RD: {same_as: EVENT_60, deprecated: Misnamed; use EVENT_60, doc: "Despite the name, ECC errors found in any RAM"}
  BUS_ACCESS_WR: {same_as: EVENT_61, deprecated: Misnamed; use EVENT_61, doc: "Despite the name, parity errors in the branch predictor's RAM"}
  BUS_ACCESS_SHARED: {same_as: EVENT_62, deprecated: Misnamed; use EVENT_62, doc: "Despite the name, parity errors in the branch target cache"}
  BUS_ACCESS_NOT_SHARED: {same_as: EVENT_63, deprecated: Misnamed; use EVENT_63, doc: "Despite the name, ECC errors found in the tightly coupled memory for code"}
  BUS_ACCESS_NORMAL: {same_as: EVENT_64, deprecated: Misnamed; use EVENT_64, doc: "Despite the name, ECC errors found in the tightly coupled memory for data"}
  BUS_ACCESS_PERIPH: {same_as: EVENT_65, deprecated: Misnamed; use EVENT_65, doc: "Despite the name, ECC errors found in the instruction cache"}
  MEM_ACCESS_RD: {same_as: EVENT_66, deprecated: Misnamed; use EVENT_66, doc: "Despite the name, ECC errors found in the data cache"}
  MEM_ACCESS_WR: {same_as: EVENT_67, deprecated: Misnamed; use EVENT_67, doc: "Despite the name, correctable errors on any of the buses"}
  UNALIGNED_LD_SPEC: {same_as: EVENT_68, deprecated: Misnamed; use EVENT_68, doc: "Despite the name, correctable errors in data written to the slave port"}
  UNALIGNED_ST_SPEC: {same_as: EVENT_69, deprecated: Misnamed; use EVENT_69, doc: "Despite the name, correctable errors in data read from the peripheral port"}
  UNALIGNED_LDST_SPEC: {same_as: EVENT_6A, deprecated: Misnamed; use EVENT_6A, doc: "Despite the name, correctable errors in data read from master port 0"}
  LDREX_SPEC: {same_as: EVENT_6C, deprecated: Misnamed; use EVENT_6C, doc: "Despite the name, ECC errors found in the snoop control unit's RAM"}
  STREX_PASS_SPEC: {same_as: EVENT_6D, deprecated: Misnamed; use EVENT_6D, doc: "Despite the name, correctable errors on the AXI port of the tightly coupled memories"}
  STREX_FAIL_SPEC: {same_as: EVENT_6E, deprecated: Misnamed; use EVENT_6E, doc: "Despite the name, correctable errors on the fast peripheral port"}
  EXC_UNDEF: {same_as: EVENT_81, deprecated: Misnamed; use EVENT_81, doc: "Despite the name, exclusive stores that failed"}
  EXC_SVC: {same_as: EVENT_82, deprecated: Misnamed; use EVENT_82, doc: "Despite the name, reads of a literal pool that lies in tightly coupled memory"}

tests:
  - {schedule: [cycles, r1, r2, r3, r4, r5, r8, r9, ra]}
  - {schedule: [r1, r2, r3, r4, r5, r8, r9, ra, r10], conflict: true}
