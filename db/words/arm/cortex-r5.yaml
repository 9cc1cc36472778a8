# The events that Arm's files number but do not name on the Cortex-R4 and R5. A TCM is a tightly coupled memory.
format: 1
include: common.yaml

words:
  EVENT_40: Cycles stalled with no instruction in the buffer
  EVENT_41: Cycles stalled while an instruction waits for another's result
  EVENT_42: Lines that the data cache wrote back
  EVENT_43: Requests to memory outside the core
  EVENT_44: Cycles stalled with the load-store unit busy
  EVENT_45: Times that the store buffer had to empty, as for a barrier
  EVENT_46: Cycles with fast interrupts masked
  EVENT_47: Cycles with ordinary interrupts masked
  EVENT_48: Signals on output 0 of the trace unit
  EVENT_49: Signals on output 1 of the trace unit
  EVENT_4A: Parity errors and correctable ECC errors in the instruction cache's tags
  EVENT_4B: Parity errors and correctable ECC errors in the instruction cache's contents
  EVENT_4C: Parity errors and correctable ECC errors in the data cache's tags or dirty bits
  EVENT_4D: Parity errors and correctable ECC errors in the data cache's contents
  EVENT_4E: Fatal ECC errors in a TCM, found by a fetch
  EVENT_4F: Fatal ECC errors in a TCM, found by a load or store
  EVENT_50: Merges in the store buffer
  EVENT_51: Stalls of the load-store unit with the store buffer full
  EVENT_52: Stalls of the load-store unit with the store queue full
  EVENT_53: Integer divisions executed
  EVENT_54: Cycles stalled by an integer division
  EVENT_55: Software prefetches that began to bring in a line
  EVENT_56: Software prefetches dropped for want of a resource
  EVENT_57: Uncacheable accesses over the AXI master port
  EVENT_58: Lookups in the instruction cache
  EVENT_59: Times that two slots of the store buffer held one line with different attributes
  EVENT_5A: Pairs issued together in case A, with a branch
  EVENT_5B: "Pairs issued together in the cases with a load or store: B1, B2, F2 and F2D"
  EVENT_5C: Pairs issued together in the cases other than A, B1, B2, F2 and F2D
  EVENT_5D: Double-precision computations and conversions executed
  EVENT_5E: Retired pairs of instructions that were issued together
  EVENT_60: Fatal ECC errors in the data cache's contents
  EVENT_61: Fatal ECC errors in the data cache's tags or dirty bits
  EVENT_62: Livelocks, from a hard error or an exception in an exception vector
  EVENT_64: Multi-bit ECC errors in the ATCM
  EVENT_65: Multi-bit ECC errors in the B0TCM
  EVENT_66: Multi-bit ECC errors in the B1TCM
  EVENT_67: Single-bit ECC errors in the ATCM
  EVENT_68: Single-bit ECC errors in the B0TCM
  EVENT_69: Single-bit ECC errors in the B1TCM
  EVENT_6A: Correctable ECC errors in a TCM, found by a load or store
  EVENT_6B: Correctable ECC errors in a TCM, found by a fetch
  EVENT_6C: Fatal ECC errors in a TCM, found by an access from outside
  EVENT_6D: Correctable ECC errors in a TCM, found by an access from outside
  EVENT_6E: Correctable errors of every kind
  EVENT_6F: Fatal errors of every kind
  EVENT_70: Correctable faults on any bus
  EVENT_71: Fatal faults on any bus
  EVENT_72: Lookups and invalidations in the data cache for the coherency port
  EVENT_73: Invalidations in the data cache for the coherency port
