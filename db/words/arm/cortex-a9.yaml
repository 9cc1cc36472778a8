# The events that Arm's files number but do not name on the Cortex-A9.
format: 1
include: common.yaml

words:
  EVENT_40: Java bytecodes decoded, on the wrong path too
  EVENT_41: Java bytecodes decoded that software has to run, on the wrong path too
  EVENT_42: Backward branches taken in Java bytecode
  EVENT_50: Coherent line fills that no other core could serve
  EVENT_51: Coherent line fills that another core served
  EVENT_60: Cycles stalled waiting for the instruction cache
  EVENT_61: Cycles stalled waiting for the data cache
  EVENT_62: Cycles stalled waiting for a page-table walk
  EVENT_63: Retired exclusive stores that succeeded
  EVENT_64: Retired exclusive stores that failed
  EVENT_65: Lines pushed out of the data cache to make room
  EVENT_66: Cycles in which no instruction is issued
  EVENT_67: Cycles with the issue stage empty
  EVENT_68: Instructions renamed, which is close to those executed speculatively
  EVENT_69: Data lines read over the AXI bus
  EVENT_6A: Data lines that the prefetcher brought in
  EVENT_6B: Cache hits on a line in a stream that the prefetcher follows
  EVENT_6E: Function returns of the kinds that can be predicted
  EVENT_70: Instructions executed speculatively in the main pipeline
  EVENT_71: Instructions executed speculatively in the second ALU pipeline
  EVENT_72: Instructions executed speculatively in the load-store unit
  EVENT_73: Floating-point instructions renamed, on the wrong path too
  EVENT_74: Neon instructions renamed, on the wrong path too
  EVENT_80: Cycles stalled with every slot for software prefetches taken
  EVENT_81: Cycles stalled behind writes to memory
  EVENT_82: Cycles stalled after a fetch missed the main TLB
  EVENT_83: Cycles stalled after a data access missed the main TLB
  EVENT_84: Cycles stalled after a miss in the instruction micro-TLB
  EVENT_85: Cycles stalled after a miss in the data micro-TLB
  EVENT_86: Cycles stalled by a DMB barrier
  EVENT_8A: Cycles with the integer core's clock on
  EVENT_8B: Cycles with the clock of the floating-point and vector engine on
  EVENT_8C: Cycles with Neon's clock on
  EVENT_8D: Translations brought into the TLB for code
  EVENT_8E: Translations brought into the TLB for data
  EVENT_90: ISB barriers retired
  EVENT_91: DSB barriers retired
  EVENT_92: DMB barriers executed speculatively
  EVENT_93: External interrupts taken
  EVENT_A0: Lines that the preload engine brought in
  EVENT_A1: Lines that the preload engine skipped
  EVENT_A2: Flushes of the preload engine's queue
  EVENT_A3: Requests that the preload engine finished
  EVENT_A4: Overflows of the preload engine's queue
  EVENT_A5: Requests given to the preload engine
