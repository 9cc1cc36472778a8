# The events that Arm's files number but do not name on the Cortex-A8.
format: 1
include: common.yaml

words:
  EVENT_49: Misses in the L1 data cache that its hashed lookup caused
  EVENT_4A: Misses in the L1 instruction cache that its hashed lookup caused
  EVENT_4B: L1 data accesses whose virtual and physical addresses differ in bit 12, the page colour
  EVENT_54: Taken branches executed, of the kinds that can be predicted
  EVENT_55: Ops issued, counting each step of an instruction that takes several
  EVENT_59: Cycles stalled with Neon's instruction queue or load queue full
  EVENT_5A: Cycles in which both Neon and the integer core are at work
