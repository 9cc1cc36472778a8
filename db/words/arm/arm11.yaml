# The events of the ARM1136 and ARM1176, which Arm's files number but do not name.
format: 1

words:
  EVENT_00: Fetches of cacheable code that missed the instruction cache
  EVENT_01: Stalls with no instruction in the buffer
  EVENT_02: Stalls while an instruction waits for another's result
  EVENT_03: Misses in the instruction micro-TLB
  EVENT_04: Misses in the data micro-TLB
  EVENT_05: Branches executed, taken or not
  EVENT_06: Branches that were mispredicted
  EVENT_07: Instructions executed
  EVENT_09: Lookups in the data cache, without maintenance
  EVENT_0A: Lookups in the data cache, cacheable or not, without maintenance
  EVENT_0B: Misses in the data cache, without maintenance
  EVENT_0C: Write-backs from the data cache
  EVENT_0D: Instructions that changed the flow of control
  EVENT_0F: Misses in the main TLB
  EVENT_10: Loads and stores that went to external memory or a peripheral
  EVENT_11: Stalls with the load-store unit's queue full
  EVENT_12: Times that the write buffer had to empty, for a barrier or a strongly ordered access
  EVENT_13: Cycles with fast interrupts masked, on the ARM1156 only
  EVENT_14: Cycles with ordinary interrupts masked, on the ARM1156 only
  EVENT_20: Cycles with output 0 of the trace unit raised
  EVENT_21: Cycles with output 1 of the trace unit raised
  EVENT_22: Signals on either output of the trace unit
  EVENT_23: Function calls executed
  EVENT_24: Function returns executed
  EVENT_25: Function returns whose address was predicted
  EVENT_26: Function returns whose address was mispredicted
  EVENT_30: Parity errors in the instruction cache's tags or valid bits, on the ARM1156 only
  EVENT_31: Parity errors in the instruction cache's contents, on the ARM1156 only
  EVENT_32: Parity errors in the data cache's tags or valid bits, on the ARM1156 only
  EVENT_33: Parity errors in the data cache's contents, on the ARM1156 only
  EVENT_34: Errors in the tightly coupled memory for instructions, on the ARM1156 only
  EVENT_35: Errors in the tightly coupled memory for data, on the ARM1156 only
  EVENT_36: Addresses taken from the return stack, on the ARM1156 only
  EVENT_37: Wrong addresses taken from the return stack, on the ARM1156 only
  EVENT_38: Parity errors in the data cache's dirty bits, on the ARM1156 only
