# What the events of the Core Duo and the Core 2 count.
format: 1

words:
  BACLEARS: Times that the decoder redirected fetch with a static prediction
  BOGUS_BR: Predicted branches that turned out not to be branches
  BRANCH_INSTRUCTIONS_RETIRED: Branches retired
  BR_BAC_MISSP_EXEC: Executed branches whose prediction the decoder had to correct
  BR_BOGUS: Predicted branches that turned out not to be branches
  BR_CALL_EXEC: Calls executed
  BR_CALL_MISSP_EXEC: Calls that execution found mispredicted
  BR_CND_EXEC: Conditional branches executed
  BR_CND_MISSP_EXEC: Conditional branches that execution found mispredicted
  BR_IND_CALL_EXEC: Indirect calls executed
  BR_IND_EXEC: Indirect branches executed
  BR_IND_MISSP_EXEC: Indirect branches that execution found mispredicted
  BR_INSTR_DECODED: Branches decoded, speculative ones included
  BR_INSTR_RET: Branches retired
  BR_INST_DECODED: Branches decoded, speculative ones included
  BR_INST_EXEC: Branches executed, whether or not they retire
  BR_INST_RETIRED: Branches retired
  BR_INST_RETIRED.ANY: Branches retired, of every kind
  BR_INST_RETIRED.MISPRED_NOT_TAKEN: Branches retired that fell through against the prediction
  BR_INST_RETIRED.MISPRED_TAKEN: Branches retired that were taken and mispredicted
  BR_INST_RETIRED.PRED_NOT_TAKEN: Branches retired that fell through, as predicted
  BR_INST_RETIRED.PRED_TAKEN: Branches retired that were taken, as predicted
  BR_INST_RETIRED.TAKEN: Branches retired that were taken
  BR_INST_RETIRED_MISPRED: Mispredicted branches retired
  BR_MISPRED_RET: Mispredicted branches retired
  BR_MISPRED_TAKEN_RET: Retired branches that were both taken and mispredicted
  BR_MISSP_EXEC: Branches that execution found mispredicted
  BR_RET_BAC_MISSP_EXEC: Executed returns whose prediction the decoder had to correct
  BR_RET_EXEC: Returns executed
  BR_RET_MISSP_EXEC: Returns that execution found mispredicted
  BR_TAKEN_RET: Taken branches retired
  BR_TKN_BUBBLE_1: Branches predicted taken that left a gap in fetch, of the first of two kinds
  BR_TKN_BUBBLE_2: Branches predicted taken that left a gap in fetch, of the second of two kinds
  BTB_MISSES: Branches for which the branch target buffer had no entry
  BUSQ_EMPTY: Cycles with no transaction waiting for the bus
  BUSQ_EMPTY.ALL_AGENTS: Cycles with no transaction waiting for the bus, for all bus agents
  BUSQ_EMPTY.THIS_AGENT: Cycles with no transaction waiting for the bus, for this processor
  BUS_BNR_CLOCKS: Bus clocks in which BNR# holds off new requests
  BUS_BNR_DRV: Bus clocks in which BNR# holds off new requests
  BUS_BNR_DRV.ALL_AGENTS: Bus clocks in which BNR# holds off new requests, for all bus agents
  BUS_BNR_DRV.THIS_AGENT: Bus clocks in which BNR# holds off new requests, for this processor
  BUS_DATA_RCV: Bus clocks in which data arrives for this processor
  BUS_DATA_RCV.BOTH_CORES: Bus clocks in which data arrives for this processor, for both cores
  BUS_DATA_RCV.SELF: Bus clocks in which data arrives for this processor, for this core
  BUS_DRDY_CLOCKS: Clocks with data on the bus (DRDY# asserted)
  BUS_DRDY_CLOCKS.ALL_AGENTS: Clocks with data on the bus (DRDY# asserted), for all bus agents
  BUS_DRDY_CLOCKS.THIS_AGENT: Clocks with data on the bus (DRDY# asserted), for this processor
  BUS_HITM_DRV: Bus clocks with HITM# asserted for a snoop of a dirty line
  BUS_HITM_DRV.ALL_AGENTS: Bus clocks with HITM# asserted for a snoop of a dirty line, for all bus agents
  BUS_HITM_DRV.THIS_AGENT: Bus clocks with HITM# asserted for a snoop of a dirty line, for this processor
  BUS_HIT_DRV: Bus clocks with HIT# asserted for a snoop of a clean line
  BUS_HIT_DRV.ALL_AGENTS: Bus clocks with HIT# asserted for a snoop of a clean line, for all bus agents
  BUS_HIT_DRV.THIS_AGENT: Bus clocks with HIT# asserted for a snoop of a clean line, for this processor
  BUS_IO_WAIT: Cycles that port I/O waits in the bus queue
  BUS_IO_WAIT.BOTH_CORES: Cycles that port I/O waits in the bus queue, for both cores
  BUS_IO_WAIT.SELF: Cycles that port I/O waits in the bus queue, for this core
  BUS_LOCKS_CLOCKS: Clocks with the bus locked (LOCK# asserted)
  BUS_LOCKS_CLOCKS.BOTH_CORES: Clocks with the bus locked (LOCK# asserted), for both cores
  BUS_LOCKS_CLOCKS.SELF: Clocks with the bus locked (LOCK# asserted), for this core
  BUS_LOCK_CLOCKS: Clocks with the bus locked (LOCK# asserted)
  BUS_LOCK_CLOCKS.ALL_AGENTS: Clocks with the bus locked (LOCK# asserted), for all bus agents
  BUS_LOCK_CLOCKS.BOTH_CORES: Clocks with the bus locked (LOCK# asserted), for both cores
  BUS_LOCK_CLOCKS.SELF: Clocks with the bus locked (LOCK# asserted), for this core
  BUS_LOCK_CLOCKS.THIS_AGENT: Clocks with the bus locked (LOCK# asserted), for this processor
  BUS_NOT_IN_USE: Cycles with no transaction waiting for the bus
  BUS_NOT_IN_USE.BOTH_CORES: Cycles with no transaction waiting for the bus, for both cores
  BUS_NOT_IN_USE.SELF: Cycles with no transaction waiting for the bus, for this core
  BUS_REQUEST_OUTSTANDING: Whole-line reads in flight on the bus, added up each cycle
  BUS_REQUEST_OUTSTANDING.ALL_AGENTS: Whole-line reads in flight on the bus, added up each cycle, for all bus agents
  BUS_REQUEST_OUTSTANDING.BOTH_CORES: Whole-line reads in flight on the bus, added up each cycle, for both cores
  BUS_REQUEST_OUTSTANDING.SELF: Whole-line reads in flight on the bus, added up each cycle, for this core
  BUS_REQUEST_OUTSTANDING.THIS_AGENT: Whole-line reads in flight on the bus, added up each cycle, for this processor
  BUS_REQ_OUTSTANDING: Whole-line reads in flight on the bus, added up each cycle
  BUS_REQ_OUTSTANDING.ANY: Whole-line reads in flight on the bus, added up each cycle, with and without hardware prefetch
  BUS_REQ_OUTSTANDING.BOTH_CORES: Whole-line reads in flight on the bus, added up each cycle, for both cores
  BUS_REQ_OUTSTANDING.EXCL_PREFETCH: Whole-line reads in flight on the bus, added up each cycle, hardware prefetch aside
  BUS_REQ_OUTSTANDING.PREFETCH: Whole-line reads in flight on the bus, added up each cycle, for hardware prefetch only
  BUS_REQ_OUTSTANDING.SELF: Whole-line reads in flight on the bus, added up each cycle, for this core
  BUS_SNOOP_STALL: Clocks that the bus waits for a snoop result
  BUS_TRANS_ANY: Bus transactions of every kind
  BUS_TRANS_ANY.ALL_AGENTS: Bus transactions of every kind, for all bus agents
  BUS_TRANS_ANY.BOTH_CORES: Bus transactions of every kind, for both cores
  BUS_TRANS_ANY.SELF: Bus transactions of every kind, for this core
  BUS_TRANS_ANY.THIS_AGENT: Bus transactions of every kind, for this processor
  BUS_TRANS_BRD: Whole-line reads on the bus
  BUS_TRANS_BRD.ALL_AGENTS: Whole-line reads on the bus, for all bus agents
  BUS_TRANS_BRD.BOTH_CORES: Whole-line reads on the bus, for both cores
  BUS_TRANS_BRD.SELF: Whole-line reads on the bus, for this core
  BUS_TRANS_BRD.THIS_AGENT: Whole-line reads on the bus, for this processor
  BUS_TRANS_BURST: Bus transactions that move a whole line
  BUS_TRANS_BURST.ALL_AGENTS: Bus transactions that move a whole line, for all bus agents
  BUS_TRANS_BURST.BOTH_CORES: Bus transactions that move a whole line, for both cores
  BUS_TRANS_BURST.SELF: Bus transactions that move a whole line, for this core
  BUS_TRANS_BURST.THIS_AGENT: Bus transactions that move a whole line, for this processor
  BUS_TRANS_DEF: Bus transactions whose reply was put off until later
  BUS_TRANS_DEF.ALL_AGENTS: Bus transactions whose reply was put off until later, for all bus agents
  BUS_TRANS_DEF.BOTH_CORES: Bus transactions whose reply was put off until later, for both cores
  BUS_TRANS_DEF.SELF: Bus transactions whose reply was put off until later, for this core
  BUS_TRANS_DEF.THIS_AGENT: Bus transactions whose reply was put off until later, for this processor
  BUS_TRANS_IFETCH: Instruction fetches on the bus
  BUS_TRANS_IFETCH.ALL_AGENTS: Instruction fetches on the bus, for all bus agents
  BUS_TRANS_IFETCH.ANY: Instruction fetches on the bus, with and without hardware prefetch
  BUS_TRANS_IFETCH.BOTH_CORES: Instruction fetches on the bus, for both cores
  BUS_TRANS_IFETCH.EXCL_PREFETCH: Instruction fetches on the bus, hardware prefetch aside
  BUS_TRANS_IFETCH.PREFETCH: Instruction fetches on the bus, for hardware prefetch only
  BUS_TRANS_IFETCH.SELF: Instruction fetches on the bus, for this core
  BUS_TRANS_IFETCH.THIS_AGENT: Instruction fetches on the bus, for this processor
  BUS_TRANS_INVAL: Bus transactions that invalidate other copies of a line
  BUS_TRANS_INVAL.ALL_AGENTS: Bus transactions that invalidate other copies of a line, for all bus agents
  BUS_TRANS_INVAL.ANY: Bus transactions that invalidate other copies of a line, with and without hardware prefetch
  BUS_TRANS_INVAL.BOTH_CORES: Bus transactions that invalidate other copies of a line, for both cores
  BUS_TRANS_INVAL.EXCL_PREFETCH: Bus transactions that invalidate other copies of a line, hardware prefetch aside
  BUS_TRANS_INVAL.PREFETCH: Bus transactions that invalidate other copies of a line, for hardware prefetch only
  BUS_TRANS_INVAL.SELF: Bus transactions that invalidate other copies of a line, for this core
  BUS_TRANS_INVAL.THIS_AGENT: Bus transactions that invalidate other copies of a line, for this processor
  BUS_TRANS_IO: Port I/O transactions on the bus
  BUS_TRANS_IO.ALL_AGENTS: Port I/O transactions on the bus, for all bus agents
  BUS_TRANS_IO.ANY: Port I/O transactions on the bus, with and without hardware prefetch
  BUS_TRANS_IO.BOTH_CORES: Port I/O transactions on the bus, for both cores
  BUS_TRANS_IO.EXCL_PREFETCH: Port I/O transactions on the bus, hardware prefetch aside
  BUS_TRANS_IO.PREFETCH: Port I/O transactions on the bus, for hardware prefetch only
  BUS_TRANS_IO.SELF: Port I/O transactions on the bus, for this core
  BUS_TRANS_IO.THIS_AGENT: Port I/O transactions on the bus, for this processor
  BUS_TRANS_MEM: Memory transactions on the bus
  BUS_TRANS_MEM.ALL_AGENTS: Memory transactions on the bus, for all bus agents
  BUS_TRANS_MEM.BOTH_CORES: Memory transactions on the bus, for both cores
  BUS_TRANS_MEM.SELF: Memory transactions on the bus, for this core
  BUS_TRANS_MEM.THIS_AGENT: Memory transactions on the bus, for this processor
  BUS_TRANS_P: Bus reads and writes of less than a line
  BUS_TRANS_P.ALL_AGENTS: Bus reads and writes of less than a line, for all bus agents
  BUS_TRANS_P.ANY: Bus reads and writes of less than a line, with and without hardware prefetch
  BUS_TRANS_P.BOTH_CORES: Bus reads and writes of less than a line, for both cores
  BUS_TRANS_P.EXCL_PREFETCH: Bus reads and writes of less than a line, hardware prefetch aside
  BUS_TRANS_P.PREFETCH: Bus reads and writes of less than a line, for hardware prefetch only
  BUS_TRANS_P.SELF: Bus reads and writes of less than a line, for this core
  BUS_TRANS_P.THIS_AGENT: Bus reads and writes of less than a line, for this processor
  BUS_TRANS_PWR: Bus writes of less than a line
  BUS_TRANS_PWR.ALL_AGENTS: Bus writes of less than a line, for all bus agents
  BUS_TRANS_PWR.ANY: Bus writes of less than a line, with and without hardware prefetch
  BUS_TRANS_PWR.BOTH_CORES: Bus writes of less than a line, for both cores
  BUS_TRANS_PWR.EXCL_PREFETCH: Bus writes of less than a line, hardware prefetch aside
  BUS_TRANS_PWR.PREFETCH: Bus writes of less than a line, for hardware prefetch only
  BUS_TRANS_PWR.SELF: Bus writes of less than a line, for this core
  BUS_TRANS_PWR.THIS_AGENT: Bus writes of less than a line, for this processor
  BUS_TRANS_RFO: Bus reads that take ownership of a line
  BUS_TRANS_RFO.ALL_AGENTS: Bus reads that take ownership of a line, for all bus agents
  BUS_TRANS_RFO.ANY: Bus reads that take ownership of a line, with and without hardware prefetch
  BUS_TRANS_RFO.BOTH_CORES: Bus reads that take ownership of a line, for both cores
  BUS_TRANS_RFO.EXCL_PREFETCH: Bus reads that take ownership of a line, hardware prefetch aside
  BUS_TRANS_RFO.PREFETCH: Bus reads that take ownership of a line, for hardware prefetch only
  BUS_TRANS_RFO.SELF: Bus reads that take ownership of a line, for this core
  BUS_TRANS_RFO.THIS_AGENT: Bus reads that take ownership of a line, for this processor
  BUS_TRANS_WB: Write-backs of dirty lines on the bus
  BUS_TRANS_WB.ALL_AGENTS: Write-backs of dirty lines on the bus, for all bus agents
  BUS_TRANS_WB.BOTH_CORES: Write-backs of dirty lines on the bus, for both cores
  BUS_TRANS_WB.SELF: Write-backs of dirty lines on the bus, for this core
  BUS_TRANS_WB.THIS_AGENT: Write-backs of dirty lines on the bus, for this processor
  CMP_SNOOP: Snoops of one core's L1 data cache by the other
  CMP_SNOOP.ANY: Snoops of one core's L1 data cache by the other, for any reason
  CMP_SNOOP.BOTH_CORES: Snoops of one core's L1 data cache by the other, for both cores
  CMP_SNOOP.INVALIDATE: Snoops of one core's L1 data cache by the other, to take a line away
  CMP_SNOOP.SELF: Snoops of one core's L1 data cache by the other, for this core
  CMP_SNOOP.SHARE: Snoops of one core's L1 data cache by the other, to share a line
  CPU_CLK_UNHALTED: Cycles outside halt
  CPU_CLK_UNHALTED.BUS: Bus cycles in which this core is not halted
  CPU_CLK_UNHALTED.CORE_P: Core cycles outside halt
  CPU_CLK_UNHALTED.NONHLT_REF_CYCLES: Bus cycles in which this core is not halted
  CPU_CLK_UNHALTED.NO_OTHER: Bus cycles in which this core runs and the other is halted
  CPU_CLK_UNHALTED.SERIAL_EXECUTION_CYCLES: Bus cycles in which this core runs and the other is halted
  CYCLES_DIV_BUSY: Cycles in which the divider can take no new work
  CYCLES_INT_MASKED: Cycles with interrupts disabled
  CYCLES_INT_PEDNING_MASKED: Cycles in which an interrupt waits because interrupts are disabled
  CYCLES_INT_PENDING_AND_MASKED: Cycles in which an interrupt waits because interrupts are disabled
  CYCLES_L1I_MEM_STALLED: Cycles that instruction fetch is stalled, as by a cache or TLB miss
  DATA_MEM_CACHE_REF: Loads and stores to cacheable memory
  DATA_MEM_REF: Loads and stores to any type of memory
  DBUS_BUSY: Cycles with the L2's data bus in use, counted in steps of four
  DBUS_BUSY.BOTH_CORES: Cycles with the L2's data bus in use, counted in steps of four, for both cores
  DBUS_BUSY.SELF: Cycles with the L2's data bus in use, counted in steps of four, for this core
  DBUS_BUSY_RD: Cycles with the L2 sending data to a core
  DBUS_BUSY_RD.BOTH_CORES: Cycles with the L2 sending data to a core, for both cores
  DBUS_BUSY_RD.SELF: Cycles with the L2 sending data to a core, for this core
  DCACHE_CACHE_LD: Reads of cacheable memory from the L1 data cache
  DCACHE_CACHE_LD.E_STATE: Reads of cacheable memory from the L1 data cache, where the line was exclusive
  DCACHE_CACHE_LD.I_STATE: Reads of cacheable memory from the L1 data cache, where the line was invalid, which is a miss
  DCACHE_CACHE_LD.MESI: Reads of cacheable memory from the L1 data cache, whatever the state of the line
  DCACHE_CACHE_LD.M_STATE: Reads of cacheable memory from the L1 data cache, where the line was modified
  DCACHE_CACHE_LD.S_STATE: Reads of cacheable memory from the L1 data cache, where the line was shared
  DCACHE_CACHE_LOCK: Locked reads from the L1 data cache
  DCACHE_CACHE_LOCK.E_STATE: Locked reads from the L1 data cache, where the line was exclusive
  DCACHE_CACHE_LOCK.I_STATE: Locked reads from the L1 data cache, where the line was invalid, which is a miss
  DCACHE_CACHE_LOCK.MESI: Locked reads from the L1 data cache, whatever the state of the line
  DCACHE_CACHE_LOCK.M_STATE: Locked reads from the L1 data cache, where the line was modified
  DCACHE_CACHE_LOCK.S_STATE: Locked reads from the L1 data cache, where the line was shared
  DCACHE_CACHE_ST: Writes of cacheable memory to the L1 data cache
  DCACHE_CACHE_ST.E_STATE: Writes of cacheable memory to the L1 data cache, where the line was exclusive
  DCACHE_CACHE_ST.I_STATE: Writes of cacheable memory to the L1 data cache, where the line was invalid, which is a miss
  DCACHE_CACHE_ST.MESI: Writes of cacheable memory to the L1 data cache, whatever the state of the line
  DCACHE_CACHE_ST.M_STATE: Writes of cacheable memory to the L1 data cache, where the line was modified
  DCACHE_CACHE_ST.S_STATE: Writes of cacheable memory to the L1 data cache, where the line was shared
  DCACHE_M_EVICT: Dirty lines that left the L1 data cache
  DCACHE_M_REPL: Lines brought into the L1 data cache in order to be modified
  DCACHE_PEND_MISS: L1 data misses in flight, added up each cycle
  DCACHE_REPL: Lines brought into the L1 data cache
  DCU_SNOOP_TO_SHARE: Snoops of an L1 data cache to share a line that the other core missed
  DCU_SNOOP_TO_SHARE.BOTH_CORES: Snoops of an L1 data cache to share a line that the other core missed, for both cores
  DCU_SNOOP_TO_SHARE.SELF: Snoops of an L1 data cache to share a line that the other core missed, for this core
  DELAYED_BYPASS: Results that took an extra cycle to pass between execution units
  DELAYED_BYPASS.FP: Results that took an extra cycle to reach a floating-point operation
  DELAYED_BYPASS.LOAD: Results that took an extra cycle to reach a load
  DELAYED_BYPASS.SIMD: Results that took an extra cycle to reach a vector integer operation
  DIV: Divides executed, integer and floating-point, speculative ones included
  DTLB_MISS: Loads and stores whose page the data TLB lacked
  DTLB_MISSES: Misses in the data TLBs, speculative ones included
  DTLB_MISSES.ANY: Loads and stores whose page the data TLB lacked
  DTLB_MISSES.L0_MISS_LD: Loads whose page the small TLB in front of the data TLB lacked
  DTLB_MISSES.MISS_LD: Loads whose page the data TLB lacked
  DTLB_MISSES.MISS_ST: Stores whose page the data TLB lacked
  EIST_TRANS: Changes of SpeedStep operating point
  ESP: Work of the decoder's tracking of the stack pointer
  ESP.ADDITIONS: Changes to the stack pointer that the decoder made by itself
  ESP.SYNCH: Micro-ops inserted to bring the stack pointer up to date
  ESP_UOPS: Decoded instructions whose change to the stack pointer was folded away
  EST_TRANS: Changes of SpeedStep operating point
  EST_TRANS.ANY: Changes of voltage or frequency by SpeedStep
  EST_TRANS.FREQ: Changes of frequency by SpeedStep
  EXT_SNOOP: Replies to snoops on the bus
  EXT_SNOOP.ALL_AGENTS: Replies to snoops on the bus, for all bus agents
  EXT_SNOOP.ANY: Replies to snoops on the bus, whatever they found
  EXT_SNOOP.CLEAN: Replies to snoops on the bus that found no copy
  EXT_SNOOP.HIT: Replies to snoops on the bus that found a clean copy
  EXT_SNOOP.HITM: Replies to snoops on the bus that found a modified copy
  EXT_SNOOP.THIS_AGENT: Replies to snoops on the bus, for this processor
  FP_ASSIST: Floating-point special cases that microcode had to handle
  FP_COMPS_OP_EXE: Floating-point arithmetic executed, along with integer multiplies and divides
  FP_COMP_INSTR_RET: Instructions with x87 arithmetic retired
  FP_COMP_OPS_EXE: Floating-point arithmetic micro-ops executed
  FP_MMX_TRANS: Switches between x87 and MMX use of the register file
  FP_MMX_TRANS.TO_FP: Switches of the register file from MMX to x87 use
  FP_MMX_TRANS.TO_MMX: Switches of the register file from x87 to MMX use
  FUSED_UOPS: Fused micro-ops retired
  FUSED_UOPS.ALL: Fused micro-ops retired, of both kinds
  FUSED_UOPS.LOADS: Fused micro-ops retired that join a load to the operation that uses it
  FUSED_UOPS.STORES: Fused micro-ops retired that join a store's address to its data
  HW_INT_RCV: Hardware interrupts that reached the core
  HW_INT_RX: Hardware interrupts that reached the core
  ICACHE_MISSES: Instruction fetches that had to go beyond the L1
  ICACHE_READS: Instruction fetches, cacheable or not
  IDLE_DURING_DIV: Cycles in which only the divider works
  IFU_MEM_STALL: Cycles that instruction fetch is stalled, as by a cache or TLB miss
  ILD_STALL: Cycles lost in finding the length of instructions
  INSTRUCTIONS_RETIRED: Instructions retired
  INSTRUCTION_RETIRED: Instructions retired
  INSTR_DECODED: Instructions decoded, speculative ones included
  INSTR_RET: Instructions retired
  INST_QUEUE: Cycles with no room in the queue before the decoders
  INST_QUEUE.FULL: Cycles with no room in the queue before the decoders
  INST_RETIRED: Instructions retired
  INST_RETIRED.ANY_P: Instructions retired, of every kind
  INST_RETIRED.LOADS: Instructions retired that load from memory
  INST_RETIRED.OTHER: Instructions retired that touch no memory
  INST_RETIRED.STORES: Instructions retired that store to memory
  ITLB: Misses and flushes of the instruction TLB
  ITLB.FLUSH: Flushes of the instruction TLB
  ITLB.LARGE_MISS: Fetches from a large page that the instruction TLB lacked
  ITLB.MISSES: Fetches whose page the instruction TLB lacked
  ITLB.SMALL_MISS: Fetches from a small page that the instruction TLB lacked
  ITLB_MISSES: Fetches whose page the instruction TLB lacked
  ITLB_MISS_RETIRED: Instructions retired whose fetch had missed the TLB
  L1D_ALL_CACHE_REF: Loads and stores to cacheable memory
  L1D_ALL_REF: Loads and stores to any type of memory
  L1D_CACHE_LD: Reads of cacheable memory from the L1 data cache
  L1D_CACHE_LD.E_STATE: Reads of cacheable memory from the L1 data cache, where the line was exclusive
  L1D_CACHE_LD.I_STATE: Reads of cacheable memory from the L1 data cache, where the line was invalid, which is a miss
  L1D_CACHE_LD.MESI: Reads of cacheable memory from the L1 data cache, whatever the state of the line
  L1D_CACHE_LD.M_STATE: Reads of cacheable memory from the L1 data cache, where the line was modified
  L1D_CACHE_LD.S_STATE: Reads of cacheable memory from the L1 data cache, where the line was shared
  L1D_CACHE_LOCK: Locked reads from the L1 data cache
  L1D_CACHE_LOCK.E_STATE: Locked reads from the L1 data cache, where the line was exclusive
  L1D_CACHE_LOCK.I_STATE: Locked reads from the L1 data cache, where the line was invalid, which is a miss
  L1D_CACHE_LOCK.MESI: Locked reads from the L1 data cache, whatever the state of the line
  L1D_CACHE_LOCK.M_STATE: Locked reads from the L1 data cache, where the line was modified
  L1D_CACHE_LOCK.S_STATE: Locked reads from the L1 data cache, where the line was shared
  L1D_CACHE_ST: Writes of cacheable memory to the L1 data cache
  L1D_CACHE_ST.E_STATE: Writes of cacheable memory to the L1 data cache, where the line was exclusive
  L1D_CACHE_ST.I_STATE: Writes of cacheable memory to the L1 data cache, where the line was invalid, which is a miss
  L1D_CACHE_ST.MESI: Writes of cacheable memory to the L1 data cache, whatever the state of the line
  L1D_CACHE_ST.M_STATE: Writes of cacheable memory to the L1 data cache, where the line was modified
  L1D_CACHE_ST.S_STATE: Writes of cacheable memory to the L1 data cache, where the line was shared
  L1D_M_EVICT: Dirty lines that left the L1 data cache
  L1D_M_REPL: Lines brought into the L1 data cache in order to be modified
  L1D_PEND_MISS: L1 data misses in flight, added up each cycle
  L1D_PREFETCH: Requests of the L1 data cache's prefetcher
  L1D_PREFETCH.REQUESTS: Requests of the L1 data cache's prefetcher
  L1D_REPL: Lines brought into the L1 data cache
  L1D_SPLIT: Accesses that straddle two cache lines
  L1D_SPLIT.LOADS: Loads that straddle two cache lines
  L1D_SPLIT.STORES: Stores that straddle two cache lines
  L1I_MISSES: Instruction fetches that had to go beyond the L1
  L1I_READS: Instruction fetches, cacheable or not
  L1_PREF_REQ: Requests of the L1 data cache's prefetcher
  L2_ADS: Cycles with the L2's address bus in use
  L2_ADS.BOTH_CORES: Cycles with the L2's address bus in use, for both cores
  L2_ADS.SELF: Cycles with the L2's address bus in use, for this core
  L2_DBUS_BUSY_RD: Cycles with the L2 sending data to a core
  L2_DBUS_BUSY_RD.BOTH_CORES: Cycles with the L2 sending data to a core, for both cores
  L2_DBUS_BUSY_RD.SELF: Cycles with the L2 sending data to a core, for this core
  L2_IFETCH: Instruction fetches that reached the L2
  L2_IFETCH.BOTH_CORES: Instruction fetches that reached the L2, for both cores
  L2_IFETCH.E_STATE: Instruction fetches that reached the L2, where the line was exclusive
  L2_IFETCH.I_STATE: Instruction fetches that reached the L2, where the line was invalid, which is a miss
  L2_IFETCH.MESI: Instruction fetches that reached the L2, whatever the state of the line
  L2_IFETCH.M_STATE: Instruction fetches that reached the L2, where the line was modified
  L2_IFETCH.SELF: Instruction fetches that reached the L2, for this core
  L2_IFETCH.S_STATE: Instruction fetches that reached the L2, where the line was shared
  L2_LD: Data reads that reached the L2
  L2_LD.ANY: Data reads that reached the L2, with and without hardware prefetch
  L2_LD.BOTH_CORES: Data reads that reached the L2, for both cores
  L2_LD.EXCL_PREFETCH: Data reads that reached the L2, hardware prefetch aside
  L2_LD.E_STATE: Data reads that reached the L2, where the line was exclusive
  L2_LD.I_STATE: Data reads that reached the L2, where the line was invalid, which is a miss
  L2_LD.MESI: Data reads that reached the L2, whatever the state of the line
  L2_LD.M_STATE: Data reads that reached the L2, where the line was modified
  L2_LD.PREFETCH: Data reads that reached the L2, for hardware prefetch only
  L2_LD.SELF: Data reads that reached the L2, for this core
  L2_LD.S_STATE: Data reads that reached the L2, where the line was shared
  L2_LINES_IN: Lines brought into the L2
  L2_LINES_IN.ANY: Lines brought into the L2, with and without hardware prefetch
  L2_LINES_IN.BOTH_CORES: Lines brought into the L2, for both cores
  L2_LINES_IN.EXCL_PREFETCH: Lines brought into the L2, hardware prefetch aside
  L2_LINES_IN.PREFETCH: Lines brought into the L2, for hardware prefetch only
  L2_LINES_IN.SELF: Lines brought into the L2, for this core
  L2_LINES_OUT: Lines that left the L2
  L2_LINES_OUT.ANY: Lines that left the L2, with and without hardware prefetch
  L2_LINES_OUT.BOTH_CORES: Lines that left the L2, for both cores
  L2_LINES_OUT.EXCL_PREFETCH: Lines that left the L2, hardware prefetch aside
  L2_LINES_OUT.PREFETCH: Lines that left the L2, for hardware prefetch only
  L2_LINES_OUT.SELF: Lines that left the L2, for this core
  L2_LOCK: Locked accesses that reached the L2
  L2_LOCK.BOTH_CORES: Locked accesses that reached the L2, for both cores
  L2_LOCK.E_STATE: Locked accesses that reached the L2, where the line was exclusive
  L2_LOCK.I_STATE: Locked accesses that reached the L2, where the line was invalid, which is a miss
  L2_LOCK.MESI: Locked accesses that reached the L2, whatever the state of the line
  L2_LOCK.M_STATE: Locked accesses that reached the L2, where the line was modified
  L2_LOCK.SELF: Locked accesses that reached the L2, for this core
  L2_LOCK.S_STATE: Locked accesses that reached the L2, where the line was shared
  L2_M_LINES_IN: L2 lines that became modified
  L2_M_LINES_IN.BOTH_CORES: L2 lines that became modified, for both cores
  L2_M_LINES_IN.SELF: L2 lines that became modified, for this core
  L2_M_LINES_OUT: Dirty lines that left the L2
  L2_M_LINES_OUT.ANY: Dirty lines that left the L2, with and without hardware prefetch
  L2_M_LINES_OUT.BOTH_CORES: Dirty lines that left the L2, for both cores
  L2_M_LINES_OUT.EXCL_PREFETCH: Dirty lines that left the L2, hardware prefetch aside
  L2_M_LINES_OUT.PREFETCH: Dirty lines that left the L2, for hardware prefetch only
  L2_M_LINES_OUT.SELF: Dirty lines that left the L2, for this core
  L2_NO_REQ: Cycles with no request waiting for the L2
  L2_NO_REQ.BOTH_CORES: Cycles with no request waiting for the L2, for both cores
  L2_NO_REQ.SELF: Cycles with no request waiting for the L2, for this core
  L2_NO_REQUEST_CYCLES: Cycles with no request waiting for the L2
  L2_NO_REQUEST_CYCLES.ANY: Cycles with no request waiting for the L2, with and without hardware prefetch
  L2_NO_REQUEST_CYCLES.BOTH_CORES: Cycles with no request waiting for the L2, for both cores
  L2_NO_REQUEST_CYCLES.EXCL_PREFETCH: Cycles with no request waiting for the L2, hardware prefetch aside
  L2_NO_REQUEST_CYCLES.E_STATE: Cycles with no request waiting for the L2, where the line was exclusive
  L2_NO_REQUEST_CYCLES.I_STATE: Cycles with no request waiting for the L2, where the line was invalid, which is a miss
  L2_NO_REQUEST_CYCLES.MESI: Cycles with no request waiting for the L2, whatever the state of the line
  L2_NO_REQUEST_CYCLES.M_STATE: Cycles with no request waiting for the L2, where the line was modified
  L2_NO_REQUEST_CYCLES.PREFETCH: Cycles with no request waiting for the L2, for hardware prefetch only
  L2_NO_REQUEST_CYCLES.SELF: Cycles with no request waiting for the L2, for this core
  L2_NO_REQUEST_CYCLES.S_STATE: Cycles with no request waiting for the L2, where the line was shared
  L2_REJECT_BUSQ: Requests that the L2 turned away for now
  L2_REJECT_BUSQ.ANY: Requests that the L2 turned away for now, with and without hardware prefetch
  L2_REJECT_BUSQ.BOTH_CORES: Requests that the L2 turned away for now, for both cores
  L2_REJECT_BUSQ.EXCL_PREFETCH: Requests that the L2 turned away for now, hardware prefetch aside
  L2_REJECT_BUSQ.E_STATE: Requests that the L2 turned away for now, where the line was exclusive
  L2_REJECT_BUSQ.I_STATE: Requests that the L2 turned away for now, where the line was invalid, which is a miss
  L2_REJECT_BUSQ.MESI: Requests that the L2 turned away for now, whatever the state of the line
  L2_REJECT_BUSQ.M_STATE: Requests that the L2 turned away for now, where the line was modified
  L2_REJECT_BUSQ.PREFETCH: Requests that the L2 turned away for now, for hardware prefetch only
  L2_REJECT_BUSQ.SELF: Requests that the L2 turned away for now, for this core
  L2_REJECT_BUSQ.S_STATE: Requests that the L2 turned away for now, where the line was shared
  L2_REJECT_CYCLES: Cycles in which the L2 turns requests away
  L2_REJECT_CYCLES.ANY: Cycles in which the L2 turns requests away, with and without hardware prefetch
  L2_REJECT_CYCLES.BOTH_CORES: Cycles in which the L2 turns requests away, for both cores
  L2_REJECT_CYCLES.EXCL_PREFETCH: Cycles in which the L2 turns requests away, hardware prefetch aside
  L2_REJECT_CYCLES.E_STATE: Cycles in which the L2 turns requests away, where the line was exclusive
  L2_REJECT_CYCLES.I_STATE: Cycles in which the L2 turns requests away, where the line was invalid, which is a miss
  L2_REJECT_CYCLES.MESI: Cycles in which the L2 turns requests away, whatever the state of the line
  L2_REJECT_CYCLES.M_STATE: Cycles in which the L2 turns requests away, where the line was modified
  L2_REJECT_CYCLES.PREFETCH: Cycles in which the L2 turns requests away, for hardware prefetch only
  L2_REJECT_CYCLES.SELF: Cycles in which the L2 turns requests away, for this core
  L2_REJECT_CYCLES.S_STATE: Cycles in which the L2 turns requests away, where the line was shared
  L2_RQSTS: Requests of every kind to the L2
  L2_RQSTS.ANY: Requests of every kind to the L2, with and without hardware prefetch
  L2_RQSTS.BOTH_CORES: Requests of every kind to the L2, for both cores
  L2_RQSTS.EXCL_PREFETCH: Requests of every kind to the L2, hardware prefetch aside
  L2_RQSTS.E_STATE: Requests of every kind to the L2, where the line was exclusive
  L2_RQSTS.I_STATE: Requests of every kind to the L2, where the line was invalid, which is a miss
  L2_RQSTS.MESI: Requests of every kind to the L2, whatever the state of the line
  L2_RQSTS.M_STATE: Requests of every kind to the L2, where the line was modified
  L2_RQSTS.PREFETCH: Requests of every kind to the L2, for hardware prefetch only
  L2_RQSTS.SELF: Requests of every kind to the L2, for this core
  L2_RQSTS.S_STATE: Requests of every kind to the L2, where the line was shared
  L2_ST: Stores that reached the L2
  L2_ST.BOTH_CORES: Stores that reached the L2, for both cores
  L2_ST.E_STATE: Stores that reached the L2, where the line was exclusive
  L2_ST.I_STATE: Stores that reached the L2, where the line was invalid, which is a miss
  L2_ST.MESI: Stores that reached the L2, whatever the state of the line
  L2_ST.M_STATE: Stores that reached the L2, where the line was modified
  L2_ST.SELF: Stores that reached the L2, for this core
  L2_ST.S_STATE: Stores that reached the L2, where the line was shared
  LAST_LEVEL_CACHE_MISSES: This core's requests that miss the L2, prefetches aside
  LAST_LEVEL_CACHE_REFERENCES: This core's requests to the L2, prefetches aside
  LD_BLOCKS: Loads held up by an earlier store whose address or data is unknown or only partly overlaps
  LLC_MISSES: This core's requests that miss the L2, prefetches aside
  LLC_REFERENCES: This core's requests to the L2, prefetches aside
  LOAD_BLOCK: Loads held up, by cause
  LOAD_BLOCK.L1D: Loads held up because the L1 data cache cannot take them
  LOAD_BLOCK.OVERLAP_STORE: Loads held up by an earlier store that covers only some of their bytes, or lies a multiple of 4 KB away
  LOAD_BLOCK.STA: Loads held up by an earlier store whose address is not known yet
  LOAD_BLOCK.STD: Loads held up by an earlier store whose data is not ready
  LOAD_BLOCK.UNTIL_RETIRE: Loads held up until they are the oldest in flight
  LOAD_HIT_PRE: Loads of a line that a software prefetch was still bringing in
  MACHINE_NUKES: Flushes of the whole pipeline
  MACHINE_NUKES.MEM_ORDER: Flushes of the whole pipeline for a load that ran too early
  MACHINE_NUKES.SMC: Flushes of the whole pipeline after a store to code
  MACRO_INSTS: Instructions decoded, speculative ones included
  MACRO_INSTS.CISC_DECODED: Complex instructions decoded, which take many micro-ops
  MACRO_INSTS.DECODED: Instructions decoded, speculative ones included
  MEMORY_DISAMBIGUATION: How well loads fare that overtake a store of unknown address
  MEMORY_DISAMBIGUATION.RESET: Cycles in which loads may not overtake stores, after wrong guesses
  MEMORY_DISAMBIGUATION.SUCCESS: Loads that safely overtook a store of unknown address
  MEM_LOAD_RETIRED: Retired loads that missed a cache or the TLB
  MEM_LOAD_RETIRED.DTLB_MISS: Retired loads whose page was not in the data TLB
  MEM_LOAD_RETIRED.L1D_LINE_MISS: Retired loads that were the first to miss their line in the L1 data cache
  MEM_LOAD_RETIRED.L1D_MISS: Retired loads whose line was not in the L1 data cache
  MEM_LOAD_RETIRED.L2_LINE_MISS: Retired loads that were the first to miss their line in the L2
  MEM_LOAD_RETIRED.L2_MISS: Retired loads whose line was not in the L2
  MISALIGN_MEM_REF: Loads and stores that cross an 8-byte boundary; an estimate
  MISPREDICTED_BRANCH_RETIRED: Mispredicted branches retired
  MMX_ASSIST: MMX assists, which is to say EMMS instructions executed
  MMX_FP_TRANS: Switches between x87 and MMX use of the register file
  MMX_FP_TRANS.TO_FP: Switches of the register file from MMX to x87 use
  MMX_FP_TRANS.TO_MMX: Switches of the register file from x87 to MMX use
  MMX_INSTR_EXEC: MMX instructions executed, stores of MMX registers aside
  MMX_INSTR_RET: MMX instructions retired
  MUL: Multiplies executed, integer and floating-point, speculative ones included
  PAGE_WALKS: Page table walks, and the time that they take
  PAGE_WALKS.COUNT: Page table walks, for code and data
  PAGE_WALKS.CYCLES: Cycles spent walking page tables
  PREF_RQSTS_DN: Prefetches into the L2 for streams that go down in memory
  PREF_RQSTS_UP: Prefetches into the L2 for streams that go up in memory
  RAT_STALLS: Cycles that renaming is stalled
  RAT_STALLS.ANY: Cycles that renaming is stalled, for any reason
  RAT_STALLS.FLAGS: Cycles that renaming is stalled by a read of the flags after a write to some
  RAT_STALLS.FPSW: Cycles that renaming is stalled by the x87 status word
  RAT_STALLS.PARTIAL_CYCLES: Cycles that renaming is stalled by a read of a whole register after a write to a part
  RAT_STALLS.ROB_READ_PORT: Cycles that renaming is stalled for a read port of the reorder buffer
  RESOURCE_STALL: Cycles that allocation is stalled
  RESOURCE_STALLS: Cycles that allocation is stalled
  RESOURCE_STALLS.ANY: Cycles that allocation is stalled, for any reason
  RESOURCE_STALLS.BR_MISS_CLEAR: Cycles that allocation is stalled in recovery from a misprediction
  RESOURCE_STALLS.FPCW: Cycles that allocation is stalled by a write to the x87 control word
  RESOURCE_STALLS.LD_ST: Cycles that allocation is stalled for a load or store buffer, or for stores to drain
  RESOURCE_STALLS.ROB_FULL: Cycles that allocation is stalled for room in the reorder buffer
  RESOURCE_STALLS.RS_FULL: Cycles that allocation is stalled for room in the scheduler
  RS_UOPS_DISPATCHED: Micro-ops sent to execute, speculative ones included
  RS_UOPS_DISPATCHED_CYCLES: Cycles in which a micro-op is sent to execute
  RS_UOPS_DISPATCHED_CYCLES.ANY: Cycles in which a micro-op is sent to execute, with the masks of all six ports set
  RS_UOPS_DISPATCHED_CYCLES.PORT_0: Cycles in which a micro-op is sent to execute on port 0
  RS_UOPS_DISPATCHED_CYCLES.PORT_1: Cycles in which a micro-op is sent to execute on port 1
  RS_UOPS_DISPATCHED_CYCLES.PORT_2: Cycles in which a micro-op is sent to execute on port 2
  RS_UOPS_DISPATCHED_CYCLES.PORT_3: Cycles in which a micro-op is sent to execute on port 3
  RS_UOPS_DISPATCHED_CYCLES.PORT_4: Cycles in which a micro-op is sent to execute on port 4
  RS_UOPS_DISPATCHED_CYCLES.PORT_5: Cycles in which a micro-op is sent to execute on port 5
  RS_UOPS_DISPATCHED_NONE: Cycles in which nothing is sent to execute
  SB_DRAIN_CYCLES: Cycles spent emptying the store buffer
  SD_DRAINS: Cycles spent emptying the store buffer
  SEGMENT_REG_LOADS: Writes to a segment register
  SEG_REG_LOADS: Writes to a segment register
  SEG_REG_RENAMES: Segment registers renamed
  SEG_REG_RENAMES.ANY: Renamings of ES, DS, FS or GS
  SEG_REG_RENAMES.DS: Renamings of the segment register DS
  SEG_REG_RENAMES.ES: Renamings of the segment register ES
  SEG_REG_RENAMES.FS: Renamings of the segment register FS
  SEG_REG_RENAMES.GS: Renamings of the segment register GS
  SEG_RENAME_STALLS: Stalls in renaming a segment register
  SEG_RENAME_STALLS.ANY: Stalls in renaming ES, DS, FS or GS
  SEG_RENAME_STALLS.DS: Stalls in renaming the segment register DS
  SEG_RENAME_STALLS.ES: Stalls in renaming the segment register ES
  SEG_RENAME_STALLS.FS: Stalls in renaming the segment register FS
  SEG_RENAME_STALLS.GS: Stalls in renaming the segment register GS
  SIMD_ASSIST: Vector operations that needed microcode's help
  SIMD_COMP_INST_RETIRED: SSE and SSE2 arithmetic retired
  SIMD_COMP_INST_RETIRED.PACKED_DOUBLE: SSE and SSE2 arithmetic retired on vectors of double-precision numbers
  SIMD_COMP_INST_RETIRED.PACKED_SINGLE: SSE and SSE2 arithmetic retired on vectors of single-precision numbers
  SIMD_COMP_INST_RETIRED.SCALAR_DOUBLE: SSE and SSE2 arithmetic retired on one double-precision number
  SIMD_COMP_INST_RETIRED.SCALAR_SINGLE: SSE and SSE2 arithmetic retired on one single-precision number
  SIMD_INSTR_RETIRED: Vector instructions retired
  SIMD_INST_RETIRED: SSE and SSE2 instructions retired
  SIMD_INST_RETIRED.ANY: SSE and SSE2 instructions retired, of every kind
  SIMD_INST_RETIRED.PACKED_DOUBLE: SSE and SSE2 instructions retired on vectors of double-precision numbers
  SIMD_INST_RETIRED.PACKED_SINGLE: SSE and SSE2 instructions retired on vectors of single-precision numbers
  SIMD_INST_RETIRED.SCALAR_DOUBLE: SSE and SSE2 instructions retired on one double-precision number
  SIMD_INST_RETIRED.SCALAR_SINGLE: SSE and SSE2 instructions retired on one single-precision number
  SIMD_INST_RETIRED.VECTOR: SSE and SSE2 instructions retired on vectors of integers
  SIMD_INT_INSTRUCTIONS: Vector integer operations executed, by kind
  SIMD_INT_INSTRUCTIONS.ARITHMETIC: Vector integer arithmetic executed, multiplies aside
  SIMD_INT_INSTRUCTIONS.LOGICAL: Vector bitwise operations executed
  SIMD_INT_INSTRUCTIONS.MUL: Vector integer multiplies executed
  SIMD_INT_INSTRUCTIONS.PACK: Packs into narrower elements executed
  SIMD_INT_INSTRUCTIONS.SHIFT: Vector shifts executed
  SIMD_INT_INSTRUCTIONS.UNPACK: Unpacks into wider elements executed
  SIMD_INT_SAT_EXEC: Vector operations with saturating arithmetic executed
  SIMD_SAT_INSTR_RETIRED: Vector instructions with saturating arithmetic retired
  SIMD_SAT_UOP_EXEC: Vector operations with saturating arithmetic executed
  SIMD_UOPS_EXEC: Vector integer micro-ops executed, stores aside
  SIMD_UOP_TYPE_EXEC: Vector integer operations executed, by kind
  SIMD_UOP_TYPE_EXEC.ARITHMETIC: Vector integer arithmetic executed, multiplies aside
  SIMD_UOP_TYPE_EXEC.LOGICAL: Vector bitwise operations executed
  SIMD_UOP_TYPE_EXEC.MUL: Vector integer multiplies executed
  SIMD_UOP_TYPE_EXEC.PACK: Packs into narrower elements executed
  SIMD_UOP_TYPE_EXEC.SHIFT: Vector shifts executed
  SIMD_UOP_TYPE_EXEC.UNPACK: Unpacks into wider elements executed
  SMC_DETECTED: Stores to code that the core noticed
  SNOOP_STALL_DRV: Clocks that the bus waits for a snoop result
  SNOOP_STALL_DRV.ALL_AGENTS: Clocks that the bus waits for a snoop result, for all bus agents
  SNOOP_STALL_DRV.BOTH_CORES: Clocks that the bus waits for a snoop result, for both cores
  SNOOP_STALL_DRV.SELF: Clocks that the bus waits for a snoop result, for this core
  SNOOP_STALL_DRV.THIS_AGENT: Clocks that the bus waits for a snoop result, for this processor
  SSE_COMP_INSTRUCTIONS_RETIRED: SSE and SSE2 arithmetic retired
  SSE_COMP_INSTRUCTIONS_RETIRED.PACKED_DOUBLE: SSE and SSE2 arithmetic retired on vectors of double-precision numbers
  SSE_COMP_INSTRUCTIONS_RETIRED.PACKED_SINGLE: SSE and SSE2 arithmetic retired on vectors of single-precision numbers
  SSE_COMP_INSTRUCTIONS_RETIRED.SCALAR_DOUBLE: SSE and SSE2 arithmetic retired on one double-precision number
  SSE_COMP_INSTRUCTIONS_RETIRED.SCALAR_SINGLE: SSE and SSE2 arithmetic retired on one single-precision number
  SSE_INSTRUCTIONS_RETIRED: SSE and SSE2 instructions retired
  SSE_INSTRUCTIONS_RETIRED.DOUBLE: SSE and SSE2 instructions retired on one double-precision number
  SSE_INSTRUCTIONS_RETIRED.INT_128: SSE and SSE2 instructions retired on vectors of integers
  SSE_INSTRUCTIONS_RETIRED.PACKED_DOUBLE: SSE and SSE2 instructions retired on vectors of double-precision numbers
  SSE_INSTRUCTIONS_RETIRED.SCALAR_SINGLE: SSE and SSE2 instructions retired on one single-precision number
  SSE_INSTRUCTIONS_RETIRED.SINGLE: SSE and SSE2 instructions retired in single precision, packed or scalar
  SSE_NTSTORES_RET: Streaming stores retired
  SSE_PREFETCH: SSE prefetches executed
  SSE_PREFETCH.NTA: PREFETCHNTA instructions executed
  SSE_PREFETCH.T1: PREFETCHT1 instructions executed
  SSE_PREFETCH.T2: PREFETCHT2 instructions executed
  SSE_PRE_EXEC: SSE prefetches and streaming stores executed
  SSE_PRE_EXEC.L1: PREFETCHT0 instructions executed
  SSE_PRE_EXEC.L2: PREFETCHT1 and PREFETCHT2 instructions executed
  SSE_PRE_EXEC.NTA: PREFETCHNTA instructions executed
  SSE_PRE_EXEC.STORES: Streaming stores executed
  SSE_PRE_MISS: SSE prefetches that found their line in no cache
  SSE_PRE_MISS.L1: PREFETCHT0 instructions that found their line in no cache
  SSE_PRE_MISS.L2: PREFETCHT1 and PREFETCHT2 instructions that found their line in no cache
  SSE_PRE_MISS.NTA: PREFETCHNTA instructions that found their line in no cache
  SSE_PRE_MISS.NTA_MISS: PREFETCHNTA instructions that found their line in no cache
  SSE_PRE_MISS.STORES_MISS: Streaming stores that found their line in no cache
  SSE_PRE_MISS.T1_MISS: PREFETCHT1 instructions that found their line in no cache
  SSE_PRE_MISS.T2_MISS: PREFETCHT2 instructions that found their line in no cache
  STORE_BLOCK: Cycles that a store waits, by cause
  STORE_BLOCK.ORDER: Cycles that a store waits for an earlier one to become visible to all
  STORE_BLOCK.SNOOP: Cycles that a store waits for a snoop of its line
  THERMAL_TRIP: Thermal throttling, as the times that it began
  THERMAL_TRIP.CYCLES: Cycles of thermal throttling
  THERMAL_TRIP.TRIPS: Times that thermal throttling began
  UNFUSION: Fused micro-ops split again in the reorder buffer, after an exception
  UNHALTED_CORE_CYCLES: Core cycles outside halt
  UNHALTED_REFERENCE_CYCLES: Cycles of a constant-rate clock outside halt
  UOPS_RET: Micro-ops retired
  UOPS_RETIRED: Micro-ops retired
  UOPS_RETIRED.ANY: Micro-ops retired, fused or not
  UOPS_RETIRED.FUSED: Micro-ops retired that are fused in any way
  UOPS_RETIRED.LD_IND_BR: Micro-ops retired that fuse a load with an operation or an indirect branch
  UOPS_RETIRED.MACRO_FUSION: Micro-ops retired that stand for two instructions
  UOPS_RETIRED.NON_FUSED: Micro-ops retired that are not fused
  UOPS_RETIRED.STD_STA: Micro-ops retired that fuse a store's address with its data
  X87_OPS_RETIRED: x87 operations retired
  X87_OPS_RETIRED.ANY: x87 arithmetic retired
  X87_OPS_RETIRED.FXCH: Exchanges of x87 registers (FXCH) retired
