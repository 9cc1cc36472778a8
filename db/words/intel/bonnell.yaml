# Words for Bonnell: the names that no other generation has, or that mean something else here.
format: 1
include: common.yaml

words:
  BOGUS_BR: Bogus branches, which were predicted but turned out to be no branch
  BR_INST_RETIRED.ANY: Branches of every kind retired
  BR_INST_RETIRED.ANY1: Branches of every kind retired
  BR_INST_RETIRED.MISPRED: Mispredicted branches of every kind retired
  BR_INST_RETIRED.MISPRED_NOT_TAKEN: Retired branches that fell through against the prediction
  BR_INST_RETIRED.MISPRED_TAKEN: Retired branches that were mispredicted and taken
  BR_INST_RETIRED.PRED_NOT_TAKEN: Retired branches that fell through as predicted
  BR_INST_RETIRED.PRED_TAKEN: Retired branches that were taken as predicted
  BR_INST_TYPE_RETIRED: Branches retired, by kind
  BR_INST_TYPE_RETIRED.COND: Conditional branches retired, taken or not
  BR_INST_TYPE_RETIRED.COND_TAKEN: Retired conditional branches that were taken
  BR_INST_TYPE_RETIRED.DIR_CALL: Direct calls retired
  BR_INST_TYPE_RETIRED.IND: Indirect branches retired, other than calls
  BR_INST_TYPE_RETIRED.IND_CALL: Retired calls through a register or memory
  BR_INST_TYPE_RETIRED.RET: Returns retired
  BR_INST_TYPE_RETIRED.UNCOND: Direct unconditional jumps retired
  BR_MISSP_TYPE_RETIRED: Mispredicted branches retired, by kind
  BR_MISSP_TYPE_RETIRED.COND: Retired conditional branches whose direction was mispredicted
  BR_MISSP_TYPE_RETIRED.COND_TAKEN: Retired conditional branches taken against the prediction
  BR_MISSP_TYPE_RETIRED.IND: Mispredicted indirect branches retired, other than calls
  BR_MISSP_TYPE_RETIRED.IND_CALL: Retired indirect calls whose target was mispredicted
  BR_MISSP_TYPE_RETIRED.RETURN: Retired returns to an address other than the predicted one
  BUSQ_EMPTY: Idle time of the queue to the bus
  BUSQ_EMPTY.SELF: Cycles in which this core has nothing queued for the bus
  BUS_BNR_DRV: Bus-not-ready signals
  BUS_BNR_DRV.ALL_AGENTS: Bus-not-ready signals, for every agent
  BUS_BNR_DRV.THIS_AGENT: Bus-not-ready signals, for this processor
  BUS_DATA_RCV: Data arriving from the bus
  BUS_DATA_RCV.SELF: Bus cycles in which this processor receives data
  BUS_DRDY_CLOCKS: Bus cycles that carry data
  BUS_DRDY_CLOCKS.ALL_AGENTS: Bus cycles that carry data, for every agent
  BUS_DRDY_CLOCKS.THIS_AGENT: Bus cycles that carry data, for this processor
  BUS_HITM_DRV: Bus signals of a snoop hit on a modified line
  BUS_HITM_DRV.ALL_AGENTS: Bus signals of a snoop hit on a modified line, for every agent
  BUS_HITM_DRV.THIS_AGENT: Bus signals of a snoop hit on a modified line, for this processor
  BUS_HIT_DRV: Bus signals of a snoop hit on a clean line
  BUS_HIT_DRV.ALL_AGENTS: Bus signals of a snoop hit on a clean line, for every agent
  BUS_HIT_DRV.THIS_AGENT: Bus signals of a snoop hit on a clean line, for this processor
  BUS_IO_WAIT: I/O requests queued for the bus
  BUS_IO_WAIT.SELF: Cycles in which this core has an I/O request queued for the bus
  BUS_LOCK_CLOCKS: Bus cycles with the bus locked
  BUS_LOCK_CLOCKS.ALL_AGENTS: Bus cycles with the bus locked, for every agent
  BUS_LOCK_CLOCKS.SELF: Bus cycles with the bus locked, for this core
  BUS_REQUEST_OUTSTANDING: Cacheable data reads pending on the bus, summed over cycles
  BUS_REQUEST_OUTSTANDING.ALL_AGENTS: Cacheable data reads pending on the bus, summed over cycles, for every agent
  BUS_REQUEST_OUTSTANDING.SELF: Cacheable data reads pending on the bus, summed over cycles, for this core
  BUS_TRANS_ANY: Bus transactions of every kind
  BUS_TRANS_ANY.ALL_AGENTS: Bus transactions of every kind, for every agent
  BUS_TRANS_ANY.SELF: Bus transactions of every kind, for this core
  BUS_TRANS_BRD: Bus transactions that read a whole line
  BUS_TRANS_BRD.ALL_AGENTS: Bus transactions that read a whole line, for every agent
  BUS_TRANS_BRD.SELF: Bus transactions that read a whole line, for this core
  BUS_TRANS_BURST: Bus transactions that move a whole line
  BUS_TRANS_BURST.ALL_AGENTS: Bus transactions that move a whole line, for every agent
  BUS_TRANS_BURST.SELF: Bus transactions that move a whole line, for this core
  BUS_TRANS_DEF: Bus transactions whose reply was deferred
  BUS_TRANS_DEF.ALL_AGENTS: Bus transactions whose reply was deferred, for every agent
  BUS_TRANS_DEF.SELF: Bus transactions whose reply was deferred, for this core
  BUS_TRANS_IFETCH: Bus transactions that fetch instructions
  BUS_TRANS_IFETCH.ALL_AGENTS: Bus transactions that fetch instructions, for every agent
  BUS_TRANS_IFETCH.SELF: Bus transactions that fetch instructions, for this core
  BUS_TRANS_INVAL: Bus transactions that invalidate a line
  BUS_TRANS_INVAL.ALL_AGENTS: Bus transactions that invalidate a line, for every agent
  BUS_TRANS_INVAL.SELF: Bus transactions that invalidate a line, for this core
  BUS_TRANS_IO: Bus transactions with I/O ports
  BUS_TRANS_IO.ALL_AGENTS: Bus transactions with I/O ports, for every agent
  BUS_TRANS_IO.SELF: Bus transactions with I/O ports, for this core
  BUS_TRANS_MEM: Bus transactions with memory
  BUS_TRANS_MEM.ALL_AGENTS: Bus transactions with memory, for every agent
  BUS_TRANS_MEM.SELF: Bus transactions with memory, for this core
  BUS_TRANS_P: Bus transactions that move part of a line
  BUS_TRANS_P.ALL_AGENTS: Bus transactions that move part of a line, for every agent
  BUS_TRANS_P.SELF: Bus transactions that move part of a line, for this core
  BUS_TRANS_PWR: Bus transactions that write part of a line
  BUS_TRANS_PWR.ALL_AGENTS: Bus transactions that write part of a line, for every agent
  BUS_TRANS_PWR.SELF: Bus transactions that write part of a line, for this core
  BUS_TRANS_RFO: Bus transactions that read a line for ownership
  BUS_TRANS_RFO.ALL_AGENTS: Bus transactions that read a line for ownership, for every agent
  BUS_TRANS_RFO.SELF: Bus transactions that read a line for ownership, for this core
  BUS_TRANS_WB: Bus transactions that write a line back
  BUS_TRANS_WB.ALL_AGENTS: Bus transactions that write a line back, for every agent
  BUS_TRANS_WB.SELF: Bus transactions that write a line back, for this core
  CPU_CLK_UNHALTED.BUS: Bus clock cycles in which the core is not halted
  CYCLES_DIV_BUSY: Cycles with a division under way
  CYCLES_ICACHE_MEM_STALLED: Stalls of instruction fetch
  CYCLES_ICACHE_MEM_STALLED.ICACHE_MEM_STALLED: Cycles in which instruction fetch is stalled
  CYCLES_INT_MASKED: Time with interrupts masked
  CYCLES_INT_MASKED.CYCLES_INT_MASKED: Cycles with interrupts masked
  CYCLES_INT_MASKED.CYCLES_INT_PENDING_AND_MASKED: Cycles in which an interrupt waits because it is masked
  DATA_TLB_MISSES: Loads and stores that miss a data TLB
  DATA_TLB_MISSES.DTLB_MISS: Loads and stores that missed the data TLB
  DATA_TLB_MISSES.DTLB_MISS_LD: Loads that missed the data TLB
  DATA_TLB_MISSES.DTLB_MISS_ST: Stores that missed the data TLB
  DATA_TLB_MISSES.L0_DTLB_MISS_LD: Loads that missed the small level-0 data TLB
  DATA_TLB_MISSES.L0_DTLB_MISS_ST: Stores that missed the small level-0 data TLB
  DECODE_STALL: Stalls in the decoders
  DECODE_STALL.IQ_FULL: Decoder stalls because the instruction queue is full
  DECODE_STALL.PFB_EMPTY: Decoder stalls because the prefetch buffer is empty
  DISPATCH_BLOCKED: Dispatch held up by the memory unit
  DISPATCH_BLOCKED.ANY: Times that the memory unit held up dispatch, for any reason
  DIV: Divisions
  DIV.AR: Divisions retired
  DIV.S: Divisions executed, on the wrong path too
  EIST_TRANS: Changes of frequency or voltage by SpeedStep
  EXT_SNOOP: Snoops of bus transactions, by answer
  EXT_SNOOP.ALL_AGENTS.ANY: Snoops of any agent's bus transactions, whatever they found
  EXT_SNOOP.ALL_AGENTS.CLEAN: Snoops of any agent's bus transactions that found no copy
  EXT_SNOOP.ALL_AGENTS.HIT: Snoops of any agent's bus transactions that found a clean copy
  EXT_SNOOP.ALL_AGENTS.HITM: Snoops of any agent's bus transactions that found a modified copy
  EXT_SNOOP.THIS_AGENT.ANY: Snoops of this processor's bus transactions, whatever they found
  EXT_SNOOP.THIS_AGENT.CLEAN: Snoops of this processor's bus transactions that found no copy
  EXT_SNOOP.THIS_AGENT.HIT: Snoops of this processor's bus transactions that found a clean copy
  EXT_SNOOP.THIS_AGENT.HITM: Snoops of this processor's bus transactions that found a modified copy
  FP_ASSIST.AR: Floating-point assists for operations that retired
  FP_ASSIST.S: Floating-point assists, on the wrong path too
  HW_INT_RCV: Hardware interrupts that arrived
  ICACHE.ACCESSES: Instruction fetches, uncacheable ones included
  ITLB: Use of the instruction TLB
  ITLB.FLUSH: Flushes of the instruction TLB
  ITLB.HIT: Fetches that hit the instruction TLB
  ITLB.MISSES: Fetches that missed the instruction TLB
  L1D_CACHE: Use of the L1 data cache
  L1D_CACHE.ALL_CACHE_REF: Cacheable loads and stores that reached the L1 data cache
  L1D_CACHE.ALL_REF: Loads and stores that reached the L1 data cache, for any type of memory
  L1D_CACHE.EVICT: Modified lines pushed out of the L1 data cache
  L1D_CACHE.LD: Cacheable loads that reached the L1 data cache
  L1D_CACHE.REPL: Lines brought into the L1 data cache
  L1D_CACHE.REPLM: Lines brought into the L1 data cache as modified
  L1D_CACHE.ST: Cacheable stores that reached the L1 data cache
  L2_ADS: Use of the L2's address bus
  L2_ADS.SELF: Cycles in which this core uses the L2's address bus
  L2_DATA_RQSTS.SELF.E_STATE: Requests from this core's L1 data cache that found their line exclusive in the L2
  L2_DATA_RQSTS.SELF.I_STATE: Requests from this core's L1 data cache that missed the L2
  L2_DATA_RQSTS.SELF.MESI: Requests from this core's L1 data cache that reached the L2
  L2_DATA_RQSTS.SELF.M_STATE: Requests from this core's L1 data cache that found their line modified in the L2
  L2_DATA_RQSTS.SELF.S_STATE: Requests from this core's L1 data cache that found their line shared in the L2
  L2_DBUS_BUSY: Use of the L2's data bus
  L2_DBUS_BUSY.SELF: Cycles in which this core keeps the L2's data bus busy
  L2_DBUS_BUSY_RD: Use of the L2's data bus for reads
  L2_DBUS_BUSY_RD.SELF: Cycles in which the L2 sends data to this core
  L2_IFETCH: Instruction fetches at the L2, by the state of the line
  L2_IFETCH.SELF.E_STATE: Instruction fetches by this core that found their line exclusive in the L2
  L2_IFETCH.SELF.I_STATE: Instruction fetches by this core that missed the L2
  L2_IFETCH.SELF.MESI: Instruction fetches by this core that reached the L2
  L2_IFETCH.SELF.M_STATE: Instruction fetches by this core that found their line modified in the L2
  L2_IFETCH.SELF.S_STATE: Instruction fetches by this core that found their line shared in the L2
  L2_LD: Data reads at the L2, by the state of the line
  L2_LD.SELF.ANY.E_STATE: Data reads by this core that found their line exclusive in the L2
  L2_LD.SELF.ANY.I_STATE: Data reads by this core that missed the L2
  L2_LD.SELF.ANY.MESI: Data reads by this core that reached the L2
  L2_LD.SELF.ANY.M_STATE: Data reads by this core that found their line modified in the L2
  L2_LD.SELF.ANY.S_STATE: Data reads by this core that found their line shared in the L2
  L2_LD.SELF.DEMAND.E_STATE: Demand loads by this core that found their line exclusive in the L2
  L2_LD.SELF.DEMAND.I_STATE: Demand loads by this core that missed the L2
  L2_LD.SELF.DEMAND.MESI: Demand loads by this core that reached the L2
  L2_LD.SELF.DEMAND.M_STATE: Demand loads by this core that found their line modified in the L2
  L2_LD.SELF.DEMAND.S_STATE: Demand loads by this core that found their line shared in the L2
  L2_LD.SELF.PREFETCH.E_STATE: Hardware data prefetches by this core that found their line exclusive in the L2
  L2_LD.SELF.PREFETCH.I_STATE: Hardware data prefetches by this core that missed the L2
  L2_LD.SELF.PREFETCH.MESI: Hardware data prefetches by this core that reached the L2
  L2_LD.SELF.PREFETCH.M_STATE: Hardware data prefetches by this core that found their line modified in the L2
  L2_LD.SELF.PREFETCH.S_STATE: Hardware data prefetches by this core that found their line shared in the L2
  L2_LD_IFETCH: Loads and instruction fetches at the L2, by the state of the line
  L2_LD_IFETCH.SELF.E_STATE: Loads and instruction fetches by this core that found their line exclusive in the L2
  L2_LD_IFETCH.SELF.I_STATE: Loads and instruction fetches by this core that missed the L2
  L2_LD_IFETCH.SELF.MESI: Loads and instruction fetches by this core that reached the L2
  L2_LD_IFETCH.SELF.M_STATE: Loads and instruction fetches by this core that found their line modified in the L2
  L2_LD_IFETCH.SELF.S_STATE: Loads and instruction fetches by this core that found their line shared in the L2
  L2_LINES_IN.SELF.ANY: Lines brought into the L2 for this core
  L2_LINES_IN.SELF.DEMAND: Lines brought into the L2 for this core's demand requests
  L2_LINES_IN.SELF.PREFETCH: Lines brought into the L2 for this core's hardware prefetches
  L2_LINES_OUT.SELF.ANY: Lines that this core pushed out of the L2
  L2_LINES_OUT.SELF.DEMAND: Lines that this core's demand requests pushed out of the L2
  L2_LINES_OUT.SELF.PREFETCH: Lines that this core's hardware prefetches pushed out of the L2
  L2_LOCK: Locked accesses at the L2, by the state of the line
  L2_LOCK.SELF.E_STATE: Locked accesses by this core that found their line exclusive in the L2
  L2_LOCK.SELF.I_STATE: Locked accesses by this core that missed the L2
  L2_LOCK.SELF.MESI: Locked accesses by this core that reached the L2
  L2_LOCK.SELF.M_STATE: Locked accesses by this core that found their line modified in the L2
  L2_LOCK.SELF.S_STATE: Locked accesses by this core that found their line shared in the L2
  L2_M_LINES_IN: Lines of the L2 that become modified
  L2_M_LINES_IN.SELF: Lines of the L2 that this core modified
  L2_M_LINES_OUT: Modified lines that leave the L2
  L2_M_LINES_OUT.SELF.ANY: Modified lines that this core pushed out of the L2
  L2_M_LINES_OUT.SELF.DEMAND: Modified lines that this core's demand requests pushed out of the L2
  L2_M_LINES_OUT.SELF.PREFETCH: Modified lines that this core's hardware prefetches pushed out of the L2
  L2_NO_REQ: Idle time of the L2
  L2_NO_REQ.SELF: Cycles in which this core has no request pending at the L2
  L2_REJECT_BUSQ: Requests that the L2 turned away
  L2_REJECT_BUSQ.SELF.ANY.E_STATE: Requests by this core that the L2 turned away, for an exclusive line
  L2_REJECT_BUSQ.SELF.ANY.I_STATE: Requests by this core that the L2 turned away, for a line that it lacked
  L2_REJECT_BUSQ.SELF.ANY.MESI: Requests by this core that the L2 turned away, for a line in any state
  L2_REJECT_BUSQ.SELF.ANY.M_STATE: Requests by this core that the L2 turned away, for a modified line
  L2_REJECT_BUSQ.SELF.ANY.S_STATE: Requests by this core that the L2 turned away, for a shared line
  L2_REJECT_BUSQ.SELF.DEMAND.E_STATE: Demand requests by this core that the L2 turned away, for an exclusive line
  L2_REJECT_BUSQ.SELF.DEMAND.I_STATE: Demand requests by this core that the L2 turned away, for a line that it lacked
  L2_REJECT_BUSQ.SELF.DEMAND.MESI: Demand requests by this core that the L2 turned away, for a line in any state
  L2_REJECT_BUSQ.SELF.DEMAND.M_STATE: Demand requests by this core that the L2 turned away, for a modified line
  L2_REJECT_BUSQ.SELF.DEMAND.S_STATE: Demand requests by this core that the L2 turned away, for a shared line
  L2_REJECT_BUSQ.SELF.PREFETCH.E_STATE: Hardware prefetches by this core that the L2 turned away, for an exclusive line
  L2_REJECT_BUSQ.SELF.PREFETCH.I_STATE: Hardware prefetches by this core that the L2 turned away, for a line that it lacked
  L2_REJECT_BUSQ.SELF.PREFETCH.MESI: Hardware prefetches by this core that the L2 turned away, for a line in any state
  L2_REJECT_BUSQ.SELF.PREFETCH.M_STATE: Hardware prefetches by this core that the L2 turned away, for a modified line
  L2_REJECT_BUSQ.SELF.PREFETCH.S_STATE: Hardware prefetches by this core that the L2 turned away, for a shared line
  L2_RQSTS.SELF.ANY.E_STATE: Requests by this core that found their line exclusive in the L2
  L2_RQSTS.SELF.ANY.I_STATE: Requests by this core that missed the L2
  L2_RQSTS.SELF.ANY.MESI: Requests by this core that reached the L2
  L2_RQSTS.SELF.ANY.M_STATE: Requests by this core that found their line modified in the L2
  L2_RQSTS.SELF.ANY.S_STATE: Requests by this core that found their line shared in the L2
  L2_RQSTS.SELF.DEMAND.E_STATE: Demand requests by this core that found their line exclusive in the L2
  L2_RQSTS.SELF.DEMAND.I_STATE: Demand requests by this core that missed the L2
  L2_RQSTS.SELF.DEMAND.MESI: Demand requests by this core that reached the L2
  L2_RQSTS.SELF.DEMAND.M_STATE: Demand requests by this core that found their line modified in the L2
  L2_RQSTS.SELF.DEMAND.S_STATE: Demand requests by this core that found their line shared in the L2
  L2_RQSTS.SELF.PREFETCH.E_STATE: Hardware prefetches by this core that found their line exclusive in the L2
  L2_RQSTS.SELF.PREFETCH.I_STATE: Hardware prefetches by this core that missed the L2
  L2_RQSTS.SELF.PREFETCH.MESI: Hardware prefetches by this core that reached the L2
  L2_RQSTS.SELF.PREFETCH.M_STATE: Hardware prefetches by this core that found their line modified in the L2
  L2_RQSTS.SELF.PREFETCH.S_STATE: Hardware prefetches by this core that found their line shared in the L2
  L2_ST: Stores at the L2, by the state of the line
  L2_ST.SELF.E_STATE: Stores by this core that found their line exclusive in the L2
  L2_ST.SELF.I_STATE: Stores by this core that missed the L2
  L2_ST.SELF.MESI: Stores by this core that reached the L2
  L2_ST.SELF.M_STATE: Stores by this core that found their line modified in the L2
  L2_ST.SELF.S_STATE: Stores by this core that found their line shared in the L2
  MACRO_INSTS.ALL_DECODED: Instructions of every kind decoded, on the wrong path too
  MACRO_INSTS.CISC_DECODED: Complex instructions decoded, those that need microcode
  MACRO_INSTS.NON_CISC_DECODED: Simple instructions decoded, those that need no microcode
  MISALIGN_MEM_REF: Misaligned loads and stores
  MISALIGN_MEM_REF.BUBBLE: Accesses delayed a cycle by a segment base other than zero
  MISALIGN_MEM_REF.LD_BUBBLE: Loads delayed a cycle by a segment base other than zero
  MISALIGN_MEM_REF.LD_SPLIT: Loads split in two by their alignment
  MISALIGN_MEM_REF.LD_SPLIT.AR: Retired loads that were split in two by their alignment
  MISALIGN_MEM_REF.RMW_BUBBLE: Read-modify-writes delayed a cycle by a segment base other than zero
  MISALIGN_MEM_REF.RMW_SPLIT: Read-modify-writes split in two by their alignment
  MISALIGN_MEM_REF.SPLIT: Accesses that straddle two 8-byte words
  MISALIGN_MEM_REF.SPLIT.AR: Retired accesses that straddle two 8-byte words
  MISALIGN_MEM_REF.ST_BUBBLE: Stores delayed a cycle by a segment base other than zero
  MISALIGN_MEM_REF.ST_SPLIT: Stores split in two by their alignment
  MISALIGN_MEM_REF.ST_SPLIT.AR: Retired stores that were split in two by their alignment
  MUL: Multiplications
  MUL.AR: Multiplications retired
  MUL.S: Multiplications executed, on the wrong path too
  PREFETCH: Prefetches by software and hardware
  PREFETCH.HW_PREFETCH: Hardware prefetches into the L1 data cache
  PREFETCH.PREFETCHNTA: PREFETCHNTA instructions executed
  PREFETCH.PREFETCHT0: PREFETCHT0 instructions executed
  PREFETCH.PREFETCHT1: PREFETCHT1 instructions executed
  PREFETCH.PREFETCHT2: PREFETCHT2 instructions executed
  PREFETCH.SOFTWARE_PREFETCH: Software prefetches executed, with any hint
  PREFETCH.SOFTWARE_PREFETCH.AR: Software prefetches retired, with any hint
  PREFETCH.SW_L2: PREFETCHT1 and PREFETCHT2 instructions executed, which stop short of the L1
  REISSUE: Micro-ops that had to be issued again
  REISSUE.ANY: Micro-ops issued again, for any cause
  REISSUE.ANY.AR: Retired micro-ops that were issued again, for any cause
  REISSUE.OVERLAP_STORE: Micro-ops issued again because a load collided with a store
  REISSUE.OVERLAP_STORE.AR: Retired micro-ops that were issued again because a load collided with a store
  RESOURCE_STALLS.DIV_BUSY: Cycles in which issue waits for the divider
  SEGMENT_REG_LOADS: Loads of segment registers
  SEGMENT_REG_LOADS.ANY: Loads of any segment register
  SIMD_ASSIST: Microcode assists for SIMD instructions
  SIMD_COMP_INST_RETIRED: SSE arithmetic instructions retired, by their operands
  SIMD_COMP_INST_RETIRED.PACKED_SINGLE: SSE arithmetic instructions retired on vectors of singles
  SIMD_COMP_INST_RETIRED.SCALAR_DOUBLE: SSE arithmetic instructions retired on one double
  SIMD_COMP_INST_RETIRED.SCALAR_SINGLE: SSE arithmetic instructions retired on one single
  SIMD_INSTR_RETIRED: SIMD instructions retired
  SIMD_INST_RETIRED: SSE instructions retired, by their operands
  SIMD_INST_RETIRED.PACKED_SINGLE: SSE instructions retired on vectors of singles
  SIMD_INST_RETIRED.SCALAR_DOUBLE: SSE instructions retired on one double
  SIMD_INST_RETIRED.SCALAR_SINGLE: SSE instructions retired on one single
  SIMD_INST_RETIRED.VECTOR: SSE instructions retired on vectors of integers
  SIMD_SAT_INSTR_RETIRED: SIMD instructions with saturating arithmetic retired
  SIMD_SAT_UOP_EXEC: SIMD micro-ops with saturating arithmetic
  SIMD_SAT_UOP_EXEC.AR: SIMD micro-ops with saturating arithmetic retired
  SIMD_SAT_UOP_EXEC.S: SIMD micro-ops with saturating arithmetic executed, on the wrong path too
  SIMD_UOPS_EXEC: SIMD micro-ops other than stores
  SIMD_UOPS_EXEC.AR: SIMD micro-ops retired, other than stores
  SIMD_UOPS_EXEC.S: SIMD micro-ops other than stores executed, on the wrong path too
  SIMD_UOP_TYPE_EXEC: SIMD micro-ops, by kind
  SIMD_UOP_TYPE_EXEC.ARITHMETIC.AR: SIMD arithmetic micro-ops retired
  SIMD_UOP_TYPE_EXEC.ARITHMETIC.S: SIMD arithmetic micro-ops executed, on the wrong path too
  SIMD_UOP_TYPE_EXEC.LOGICAL.AR: SIMD logic micro-ops retired
  SIMD_UOP_TYPE_EXEC.LOGICAL.S: SIMD logic micro-ops executed, on the wrong path too
  SIMD_UOP_TYPE_EXEC.MUL.AR: SIMD multiplication micro-ops retired
  SIMD_UOP_TYPE_EXEC.MUL.S: SIMD multiplication micro-ops executed, on the wrong path too
  SIMD_UOP_TYPE_EXEC.PACK.AR: SIMD pack micro-ops retired
  SIMD_UOP_TYPE_EXEC.PACK.S: SIMD pack micro-ops executed, on the wrong path too
  SIMD_UOP_TYPE_EXEC.SHIFT.AR: SIMD shift micro-ops retired
  SIMD_UOP_TYPE_EXEC.SHIFT.S: SIMD shift micro-ops executed, on the wrong path too
  SIMD_UOP_TYPE_EXEC.UNPACK.AR: SIMD unpack micro-ops retired
  SIMD_UOP_TYPE_EXEC.UNPACK.S: SIMD unpack micro-ops executed, on the wrong path too
  SNOOP_STALL_DRV: Stalls of the bus for a snoop
  SNOOP_STALL_DRV.ALL_AGENTS: Stalls of the bus for a snoop, for every agent
  SNOOP_STALL_DRV.SELF: Stalls of the bus for a snoop, for this core
  STORE_FORWARDS: Loads fed straight from an earlier store
  STORE_FORWARDS.ANY: Attempts to feed a load straight from an earlier store
  STORE_FORWARDS.GOOD: Loads that did get their data straight from an earlier store
  THERMAL_TRIP: Times that the processor passed its temperature threshold
  UOPS: Micro-ops by source
  UOPS.MS_CYCLES: Cycles in which the microcode sequencer delivers
  UOPS_RETIRED.STALLED_CYCLES: Cycles in which no micro-op retired
  UOPS_RETIRED.STALLS: Stretches in which no micro-op retired
  X87_COMP_OPS_EXE: x87 micro-ops
  X87_COMP_OPS_EXE.ANY.AR: x87 arithmetic micro-ops retired
  X87_COMP_OPS_EXE.ANY.S: x87 arithmetic micro-ops executed, on the wrong path too
  X87_COMP_OPS_EXE.FXCH.AR: x87 register exchanges retired
  X87_COMP_OPS_EXE.FXCH.S: x87 register exchanges executed, on the wrong path too
