# What the P6 family's shared masks count on each of their events.
format: 1

words:
  EMON_KNI_PREF_DISPATCHED.NTA: PREFETCHNTA instructions dispatched, speculative ones included
  EMON_KNI_PREF_DISPATCHED.T1: PREFETCHT1 instructions dispatched, speculative ones included
  EMON_KNI_PREF_DISPATCHED.T2: PREFETCHT2 instructions dispatched, speculative ones included
  EMON_KNI_PREF_DISPATCHED.WEAK: Streaming stores dispatched, speculative ones included
  L2_LINES_IN.I: Lines brought into the L2, where the line was invalid, which is a miss
  L2_LINES_IN.S: Lines brought into the L2, where the line was shared
  L2_LINES_IN.E: Lines brought into the L2, where the line was exclusive
  L2_LINES_IN.M: Lines brought into the L2, where the line was modified
  L2_LINES_IN.EXCL_HW_PREFETCH: Lines brought into the L2, hardware prefetch aside
  L2_LINES_IN.ONLY_HW_PREFETCH: Lines brought into the L2, for hardware prefetch only
  L2_LINES_IN.INCL_HW_PREFETCH: Lines brought into the L2, with and without hardware prefetch
  L2_LINES_IN.NON_HW_PREFETCH: Lines brought into the L2, with and without hardware prefetch, despite the name
  L2_LINES_OUT.I: Lines that left the L2, where the line was invalid, which is a miss
  L2_LINES_OUT.S: Lines that left the L2, where the line was shared
  L2_LINES_OUT.E: Lines that left the L2, where the line was exclusive
  L2_LINES_OUT.M: Lines that left the L2, where the line was modified
  L2_LINES_OUT.EXCL_HW_PREFETCH: Lines that left the L2, hardware prefetch aside
  L2_LINES_OUT.ONLY_HW_PREFETCH: Lines that left the L2, for hardware prefetch only
  L2_LINES_OUT.INCL_HW_PREFETCH: Lines that left the L2, with and without hardware prefetch
  L2_LINES_OUT.NON_HW_PREFETCH: Lines that left the L2, with and without hardware prefetch, despite the name
  L2_M_LINES_OUT.I: Dirty lines that left the L2, where the line was invalid, which is a miss
  L2_M_LINES_OUT.S: Dirty lines that left the L2, where the line was shared
  L2_M_LINES_OUT.E: Dirty lines that left the L2, where the line was exclusive
  L2_M_LINES_OUT.M: Dirty lines that left the L2, where the line was modified
  L2_M_LINES_OUT.EXCL_HW_PREFETCH: Dirty lines that left the L2, hardware prefetch aside
  L2_M_LINES_OUT.ONLY_HW_PREFETCH: Dirty lines that left the L2, for hardware prefetch only
  L2_M_LINES_OUT.INCL_HW_PREFETCH: Dirty lines that left the L2, with and without hardware prefetch
  L2_M_LINES_OUT.NON_HW_PREFETCH: Dirty lines that left the L2, with and without hardware prefetch, despite the name
  L2_IFETCH.I: Instruction fetches that reached the L2, where the line was invalid, which is a miss
  L2_IFETCH.S: Instruction fetches that reached the L2, where the line was shared
  L2_IFETCH.E: Instruction fetches that reached the L2, where the line was exclusive
  L2_IFETCH.M: Instruction fetches that reached the L2, where the line was modified
  L2_LD.I: Unlocked loads that reached the L2, where the line was invalid, which is a miss
  L2_LD.S: Unlocked loads that reached the L2, where the line was shared
  L2_LD.E: Unlocked loads that reached the L2, where the line was exclusive
  L2_LD.M: Unlocked loads that reached the L2, where the line was modified
  L2_LD.EXCL_HW_PREFETCH: Unlocked loads that reached the L2, hardware prefetch aside
  L2_LD.ONLY_HW_PREFETCH: Unlocked loads that reached the L2, for hardware prefetch only
  L2_LD.INCL_HW_PREFETCH: Unlocked loads that reached the L2, with and without hardware prefetch
  L2_LD.NON_HW_PREFETCH: Unlocked loads that reached the L2, with and without hardware prefetch, despite the name
  L2_ST.I: Stores that asked the L2 for ownership of their line, where the line was invalid, which is a miss
  L2_ST.S: Stores that asked the L2 for ownership of their line, where the line was shared
  L2_ST.E: Stores that asked the L2 for ownership of their line, where the line was exclusive
  L2_ST.M: Stores that asked the L2 for ownership of their line, where the line was modified
  L2_RQSTS.I: Requests of every kind to the L2, where the line was invalid, which is a miss
  L2_RQSTS.S: Requests of every kind to the L2, where the line was shared
  L2_RQSTS.E: Requests of every kind to the L2, where the line was exclusive
  L2_RQSTS.M: Requests of every kind to the L2, where the line was modified
  EMON_KNI_PREF_MISS.NTA: PREFETCHNTA instructions that found their line in no cache
  EMON_KNI_PREF_MISS.T1: PREFETCHT1 instructions that found their line in no cache
  EMON_KNI_PREF_MISS.T2: PREFETCHT2 instructions that found their line in no cache
  EMON_KNI_PREF_MISS.WEAK: Streaming stores that found their line in no cache
  BUS_DRDY_CLOCKS.SELF: Clocks with data on the bus (DRDY# asserted), for this processor
  BUS_DRDY_CLOCKS.ANY: Clocks with data on the bus (DRDY# asserted), for all bus agents
  BUS_LOCK_CLOCKS.SELF: Clocks with the bus locked (LOCK# asserted), for this processor
  BUS_LOCK_CLOCKS.ANY: Clocks with the bus locked (LOCK# asserted), for all bus agents
  BUS_TRANS_BRD.SELF: Whole-line reads on the bus, for this processor
  BUS_TRANS_BRD.ANY: Whole-line reads on the bus, for all bus agents
  BUS_TRANS_RFO.SELF: Bus reads that take ownership of a line, for this processor
  BUS_TRANS_RFO.ANY: Bus reads that take ownership of a line, for all bus agents
  BUS_TRANS_WB.SELF: Write-backs of dirty lines on the bus, for this processor
  BUS_TRANS_WB.ANY: Write-backs of dirty lines on the bus, for all bus agents
  BUS_TRAN_IFETCH.SELF: Instruction fetches on the bus, for this processor
  BUS_TRAN_IFETCH.ANY: Instruction fetches on the bus, for all bus agents
  BUS_TRAN_INVAL.SELF: Bus transactions that invalidate other copies of a line, for this processor
  BUS_TRAN_INVAL.ANY: Bus transactions that invalidate other copies of a line, for all bus agents
  BUS_TRAN_PWR.SELF: Bus writes of less than a line, for this processor
  BUS_TRAN_PWR.ANY: Bus writes of less than a line, for all bus agents
  BUS_TRANS_P.SELF: Bus reads and writes of less than a line, for this processor
  BUS_TRANS_P.ANY: Bus reads and writes of less than a line, for all bus agents
  BUS_TRANS_IO.SELF: Port I/O transactions on the bus, for this processor
  BUS_TRANS_IO.ANY: Port I/O transactions on the bus, for all bus agents
  BUS_TRAN_DEF.SELF: Bus transactions whose reply was put off until later, for this processor
  BUS_TRAN_DEF.ANY: Bus transactions whose reply was put off until later, for all bus agents
  BUS_TRAN_BURST.SELF: Bus transactions that move a whole line, for this processor
  BUS_TRAN_BURST.ANY: Bus transactions that move a whole line, for all bus agents
  BUS_TRAN_MEM.SELF: Memory transactions on the bus, for this processor
  BUS_TRAN_MEM.ANY: Memory transactions on the bus, for all bus agents
  BUS_TRAN_ANY.SELF: Bus transactions of every kind, for this processor
  BUS_TRAN_ANY.ANY: Bus transactions of every kind, for all bus agents
  SEG_RENAME_STALLS.ES: Stalls in renaming the segment register ES
  SEG_RENAME_STALLS.DS: Stalls in renaming the segment register DS
  SEG_RENAME_STALLS.FS: Stalls in renaming the segment register FS
  SEG_RENAME_STALLS.GS: Stalls in renaming the segment register GS
  SEG_REG_RENAMES.ES: Renamings of the segment register ES
  SEG_REG_RENAMES.DS: Renamings of the segment register DS
  SEG_REG_RENAMES.FS: Renamings of the segment register FS
  SEG_REG_RENAMES.GS: Renamings of the segment register GS
  EMON_KNI_INST_RETIRED.PACKED_SCALAR: SSE instructions retired, packed and scalar
  EMON_KNI_INST_RETIRED.SCALAR: SSE instructions retired, scalar ones only
  EMON_KNI_COMP_INST_RET.PACKED_SCALAR: SSE arithmetic instructions retired, packed and scalar
  EMON_KNI_COMP_INST_RET.SCALAR: SSE arithmetic instructions retired, scalar ones only
