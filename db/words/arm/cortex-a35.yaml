# The events that Arm's files number but do not name on the Cortex-A32, A34, A35 and A53.
format: 1
include: cortex.yaml

words:
  EVENT_C0: Requests to memory outside the core
  EVENT_C1: Uncacheable requests to memory outside the core
  EVENT_C2: Lines brought into the cache by a prefetch
  EVENT_C3: Times that the instruction cache was throttled
  EVENT_C4: Entries into the mode in which only reads bring lines into the cache
  EVENT_C5: Time in the mode in which only reads bring lines into the cache
  EVENT_C6: Errors in predecoding instructions
  EVENT_C7: Stores that stalled the pipeline because the store buffer was full
  EVENT_C8: Times that data for this core was snooped from another
  EVENT_C9: Conditional branches executed
  EVENT_CA: Indirect branches that were mispredicted
  EVENT_CB: Indirect branches whose target was mispredicted
  EVENT_CC: Conditional branches that were mispredicted
  EVENT_D0: Memory errors in the L1 instruction cache
  EVENT_D1: Memory errors in the L1 data cache, corrected or not
  EVENT_D2: Memory errors in the TLB
  EVENT_E0: Front-end stall cycles with no cache miss, TLB miss or predecode error to blame
  EVENT_E1: Front-end stall cycles after a miss in the L1 instruction cache
  EVENT_E2: Front-end stall cycles after a miss in the instruction micro-TLB
  EVENT_E3: Front-end stall cycles while a predecode error is handled
  EVENT_E4: Back-end stall cycles on a dependency that is not of an address, a vector or a floating-point value
  EVENT_E5: Back-end stall cycles while a load or store waits for the operands of its address
  EVENT_E6: Back-end stall cycles on a dependency of a vector or floating-point instruction
  EVENT_E7: Back-end stall cycles while a load waits for data that is not in the cache
  EVENT_E8: Back-end stall cycles while a store is held up
