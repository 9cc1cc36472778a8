# The memory controllers of Intel's servers, and their interfaces to the mesh.
format: 1

words:
  # Clocks
  UNC_M_CLOCKTICKS: Cycles of a memory channel's clock
  UNC_M_CLOCKTICKS_F: Cycles of a memory channel's clock, on its fixed counter
  UNC_M_CLOCKTICKS_P: Cycles of a memory channel's clock, on a general counter
  UNC_M_CLOCKTICKS_FREERUN: Cycles of a memory controller's clock, on a free-running counter
  UNC_M_DCLOCKTICKS: Cycles of a memory channel's DRAM clock
  UNC_M_D_CLOCKTICKS: Cycles of a memory channel's DRAM clock
  UNC_M_HCLOCKTICKS: Cycles of a memory controller's own clock, HCLK
  UNC_M_U_CLOCKTICKS: Cycles of the uncore's clock, at a memory controller
  UNC_MCHBM_CLOCKTICKS: Cycles of an HBM channel's DRAM clock
  UNC_MCHBM_HCLOCKTICKS: Cycles of an HBM controller's own clock, HCLK
  UNC_E_E_CLOCKTICKS: Cycles of an MCDRAM controller's memory clock
  UNC_E_U_CLOCKTICKS: Cycles of the uncore's clock, at an MCDRAM controller
  UNC_M2M_CLOCKTICKS: Cycles of the mesh's interface to memory
  UNC_M2M_CMS_CLOCKTICKS: Cycles of the mesh stop of a memory controller
  UNC_M2HBM_CLOCKTICKS: Cycles of the mesh's interface to HBM
  UNC_M2HBM_CMS_CLOCKTICKS: Cycles of the mesh stop of an HBM controller
  UNC_B2CMI_CLOCKTICKS: Cycles of the mesh's interface to memory

  # Reads and writes. An underfill is the read that completes a write of part of a line.
  UNC_M_CAS_COUNT: Column commands on a DRAM channel, each a read or a write
  UNC_M_CAS_COUNT.ALL: Reads and writes on a DRAM channel
  UNC_M_CAS_COUNT.RD: Reads on a DRAM channel, underfills included
  UNC_M_CAS_COUNT.RD_REG: Reads on a DRAM channel, without underfills
  UNC_M_CAS_COUNT.RD_UNDERFILL: Reads on a DRAM channel that complete a write of part of a line
  UNC_M_CAS_COUNT.RD_PRE_REG: Reads on a DRAM channel that close their row, without underfills
  UNC_M_CAS_COUNT.RD_PRE_UNDERFILL: Reads on a DRAM channel that complete a partial write and close their row
  UNC_M_CAS_COUNT.RD_RMM: Reads on a DRAM channel while it favours reads
  UNC_M_CAS_COUNT.RD_WMM: Reads on a DRAM channel while it favours writes
  UNC_M_CAS_COUNT.RD_ISOCH: Reads on a DRAM channel in its isochronous mode
  UNC_M_CAS_COUNT.WR: Writes on a DRAM channel
  UNC_M_CAS_COUNT.WR_NONPRE: Writes on a DRAM channel that leave their row open
  UNC_M_CAS_COUNT.WR_PRE: Writes on a DRAM channel that close their row
  UNC_M_CAS_COUNT.WR_RMM: Writes on a DRAM channel while it favours reads
  UNC_M_CAS_COUNT.WR_WMM: Writes on a DRAM channel while it favours writes
  UNC_M_CAS_COUNT.PCH0: Reads and writes on pseudo-channel 0 of a DRAM channel
  UNC_M_CAS_COUNT.PCH1: Reads and writes on pseudo-channel 1 of a DRAM channel
  UNC_M_CAS_COUNT_SCH0: Column commands on DRAM subchannel 0, each a read or a write
  UNC_M_CAS_COUNT_SCH0.ALL: Reads and writes on DRAM subchannel 0
  UNC_M_CAS_COUNT_SCH0.RD: Reads on DRAM subchannel 0, underfills included
  UNC_M_CAS_COUNT_SCH0.RD_REG: Reads on DRAM subchannel 0, without underfills
  UNC_M_CAS_COUNT_SCH0.RD_NON_UNDERFILL: Reads on DRAM subchannel 0, without underfills
  UNC_M_CAS_COUNT_SCH0.RD_UNDERFILL: Reads on DRAM subchannel 0 that complete a write of part of a line
  UNC_M_CAS_COUNT_SCH0.RD_UNDERFILL_ALL: All reads on DRAM subchannel 0 that complete a write of part of a line
  UNC_M_CAS_COUNT_SCH0.RD_PRE_REG: Reads on DRAM subchannel 0 that close their row, without underfills
  UNC_M_CAS_COUNT_SCH0.RD_PRE_UNDERFILL: Reads on DRAM subchannel 0 that complete a partial write and close their row
  UNC_M_CAS_COUNT_SCH0.WR: Writes on DRAM subchannel 0
  UNC_M_CAS_COUNT_SCH0.WR_NONPRE: Writes on DRAM subchannel 0 that leave their row open
  UNC_M_CAS_COUNT_SCH0.WR_PRE: Writes on DRAM subchannel 0 that close their row
  UNC_M_CAS_COUNT_SCH1: Column commands on DRAM subchannel 1, each a read or a write
  UNC_M_CAS_COUNT_SCH1.ALL: Reads and writes on DRAM subchannel 1
  UNC_M_CAS_COUNT_SCH1.RD: Reads on DRAM subchannel 1, underfills included
  UNC_M_CAS_COUNT_SCH1.RD_REG: Reads on DRAM subchannel 1, without underfills
  UNC_M_CAS_COUNT_SCH1.RD_NON_UNDERFILL: Reads on DRAM subchannel 1, without underfills
  UNC_M_CAS_COUNT_SCH1.RD_UNDERFILL: Reads on DRAM subchannel 1 that complete a write of part of a line
  UNC_M_CAS_COUNT_SCH1.RD_UNDERFILL_ALL: All reads on DRAM subchannel 1 that complete a write of part of a line
  UNC_M_CAS_COUNT_SCH1.RD_PRE_REG: Reads on DRAM subchannel 1 that close their row, without underfills
  UNC_M_CAS_COUNT_SCH1.RD_PRE_UNDERFILL: Reads on DRAM subchannel 1 that complete a partial write and close their row
  UNC_M_CAS_COUNT_SCH1.WR: Writes on DRAM subchannel 1
  UNC_M_CAS_COUNT_SCH1.WR_NONPRE: Writes on DRAM subchannel 1 that leave their row open
  UNC_M_CAS_COUNT_SCH1.WR_PRE: Writes on DRAM subchannel 1 that close their row
  UNC_MCHBM_CAS_COUNT: Column commands on an HBM channel, each a read or a write
  UNC_MCHBM_CAS_COUNT.ALL: Reads and writes on an HBM channel
  UNC_MCHBM_CAS_COUNT.RD: Reads on an HBM channel, underfills included
  UNC_MCHBM_CAS_COUNT.RD_REG: Reads on an HBM channel, without underfills
  UNC_MCHBM_CAS_COUNT.RD_UNDERFILL: Reads on an HBM channel that complete a write of part of a line
  UNC_MCHBM_CAS_COUNT.RD_PRE_REG: Reads on an HBM channel that close their row, without underfills
  UNC_MCHBM_CAS_COUNT.RD_PRE_UNDERFILL: Reads on an HBM channel that complete a partial write and close their row
  UNC_MCHBM_CAS_COUNT.WR: Writes on an HBM channel
  UNC_MCHBM_CAS_COUNT.WR_NONPRE: Writes on an HBM channel that leave their row open
  UNC_MCHBM_CAS_COUNT.WR_PRE: Writes on an HBM channel that close their row
  UNC_MCHBM_CAS_COUNT.PCH0: Reads and writes on pseudo-channel 0 of an HBM channel
  UNC_MCHBM_CAS_COUNT.PCH1: Reads and writes on pseudo-channel 1 of an HBM channel
  UNC_E_RPQ_INSERTS: Reads that reached an MCDRAM controller
  UNC_E_WPQ_INSERTS: Writes that reached an MCDRAM controller
  UNC_E_EDC_ACCESS: Lookups in MCDRAM when it serves as a cache
  UNC_E_EDC_ACCESS.HIT_CLEAN: Reads and streaming stores that found a clean line in the MCDRAM cache
  UNC_E_EDC_ACCESS.HIT_DIRTY: Reads and streaming stores that found a dirty line in the MCDRAM cache
  UNC_E_EDC_ACCESS.MISS_CLEAN: Reads and streaming stores that missed the MCDRAM cache and evicted a clean line
  UNC_E_EDC_ACCESS.MISS_DIRTY: Reads and streaming stores that missed the MCDRAM cache and evicted a dirty line
  UNC_E_EDC_ACCESS.MISS_INVALID: Misses in the MCDRAM cache that found an empty place

  # Rows, refresh and power
  UNC_M_ACT_COUNT: DRAM rows opened
  UNC_M_ACT_COUNT.ALL: DRAM rows opened, for any cause
  UNC_M_ACT_COUNT.BYP: DRAM rows opened for a request that bypassed the queue
  UNC_M_ACT_COUNT.RD: DRAM rows opened for a read
  UNC_M_ACT_COUNT.WR: DRAM rows opened for a write
  UNC_M_ACT_COUNT.UFILL: DRAM rows opened for the read that completes a partial write
  UNC_M_PRE_COUNT: DRAM rows closed
  UNC_M_PRE_COUNT.ALL: DRAM rows closed, for any cause
  UNC_M_PRE_COUNT.BYP: DRAM rows closed for a request that bypassed the queue
  UNC_M_PRE_COUNT.PAGE_CLOSE: DRAM rows closed because they had been idle too long
  UNC_M_PRE_COUNT.PAGE_MISS: DRAM rows closed because a request needed another row
  UNC_M_PRE_COUNT.PGT: DRAM rows closed by the controller's table of open rows
  UNC_M_PRE_COUNT.RD: DRAM rows closed to make way for a read
  UNC_M_PRE_COUNT.WR: DRAM rows closed to make way for a write
  UNC_M_DRAM_PRE_ALL: Commands that closed the rows of all banks at once
  UNC_M_ECC_CORRECTABLE_ERRORS: Memory errors that the controller corrected
  UNC_M_MAJOR_MODES: Cycles in which a memory channel favoured one kind of request
  UNC_M_MAJOR_MODES.READ: Cycles in which a memory channel favoured reads, as it does by default
  UNC_M_MAJOR_MODES.WRITE: Cycles in which a memory channel held reads back to drain its writes
  UNC_M_MAJOR_MODES.PARTIAL: Cycles in which a memory channel served only the reads that complete partial writes
  UNC_M_MAJOR_MODES.ISOCH: Cycles in which a memory channel served only isochronous requests
  UNC_M_DRAM_REFRESH: Refresh commands to DRAM
  UNC_M_DRAM_REFRESH.HIGH: DRAM refreshes of high priority
  UNC_M_DRAM_REFRESH.OPPORTUNISTIC: DRAM refreshes made while the channel was free
  UNC_M_DRAM_REFRESH.PANIC: DRAM refreshes that could wait no longer
  UNC_M_POWER_CHANNEL_PPD: Cycles in which all ranks of a channel were powered down with their rows closed
  UNC_M_POWER_SELF_REFRESH: Cycles in which a channel's DRAM refreshed itself while the controller's clock ran

  # Queues
  UNC_M_RPQ_INSERTS: Reads that entered a memory channel's queue
  UNC_M_RPQ_OCCUPANCY: Reads in a memory channel's queue, summed over cycles
  UNC_M_RPQ_CYCLES_NE: Cycles in which a memory channel's queue held any reads
  UNC_M_RPQ_CYCLES_FULL: Cycles in which a memory channel's queue of reads was full
  UNC_M_RPQ_INSERTS.PCH0: Reads that entered the queue of pseudo-channel 0
  UNC_M_RPQ_OCCUPANCY_PCH0: Reads in the queue of pseudo-channel 0, summed over cycles
  UNC_M_RPQ_INSERTS.PCH1: Reads that entered the queue of pseudo-channel 1
  UNC_M_RPQ_OCCUPANCY_PCH1: Reads in the queue of pseudo-channel 1, summed over cycles
  UNC_M_RPQ_INSERTS.SCH0_PCH0: Reads that entered the queue of pseudo-channel 0 of subchannel 0
  UNC_M_RPQ_OCCUPANCY_SCH0_PCH0: Reads in the queue of pseudo-channel 0 of subchannel 0, summed over cycles
  UNC_M_RPQ_INSERTS.SCH0_PCH1: Reads that entered the queue of pseudo-channel 1 of subchannel 0
  UNC_M_RPQ_OCCUPANCY_SCH0_PCH1: Reads in the queue of pseudo-channel 1 of subchannel 0, summed over cycles
  UNC_M_RPQ_INSERTS.SCH1_PCH0: Reads that entered the queue of pseudo-channel 0 of subchannel 1
  UNC_M_RPQ_OCCUPANCY_SCH1_PCH0: Reads in the queue of pseudo-channel 0 of subchannel 1, summed over cycles
  UNC_M_RPQ_INSERTS.SCH1_PCH1: Reads that entered the queue of pseudo-channel 1 of subchannel 1
  UNC_M_RPQ_OCCUPANCY_SCH1_PCH1: Reads in the queue of pseudo-channel 1 of subchannel 1, summed over cycles
  UNC_M_WPQ_INSERTS: Writes that entered a memory channel's queue
  UNC_M_WPQ_OCCUPANCY: Writes in a memory channel's queue, summed over cycles
  UNC_M_WPQ_CYCLES_NE: Cycles in which a memory channel's queue held any writes
  UNC_M_WPQ_CYCLES_FULL: Cycles in which a memory channel's queue of writes was full
  UNC_M_WPQ_INSERTS.PCH0: Writes that entered the queue of pseudo-channel 0
  UNC_M_WPQ_OCCUPANCY_PCH0: Writes in the queue of pseudo-channel 0, summed over cycles
  UNC_M_WPQ_INSERTS.PCH1: Writes that entered the queue of pseudo-channel 1
  UNC_M_WPQ_OCCUPANCY_PCH1: Writes in the queue of pseudo-channel 1, summed over cycles
  UNC_M_WPQ_INSERTS.SCH0_PCH0: Writes that entered the queue of pseudo-channel 0 of subchannel 0
  UNC_M_WPQ_OCCUPANCY_SCH0_PCH0: Writes in the queue of pseudo-channel 0 of subchannel 0, summed over cycles
  UNC_M_WPQ_INSERTS.SCH0_PCH1: Writes that entered the queue of pseudo-channel 1 of subchannel 0
  UNC_M_WPQ_OCCUPANCY_SCH0_PCH1: Writes in the queue of pseudo-channel 1 of subchannel 0, summed over cycles
  UNC_M_WPQ_INSERTS.SCH1_PCH0: Writes that entered the queue of pseudo-channel 0 of subchannel 1
  UNC_M_WPQ_OCCUPANCY_SCH1_PCH0: Writes in the queue of pseudo-channel 0 of subchannel 1, summed over cycles
  UNC_M_WPQ_INSERTS.SCH1_PCH1: Writes that entered the queue of pseudo-channel 1 of subchannel 1
  UNC_M_WPQ_OCCUPANCY_SCH1_PCH1: Writes in the queue of pseudo-channel 1 of subchannel 1, summed over cycles
  UNC_M_RDB_INSERTS: Entries into the buffer of data read from memory
  UNC_M_RDB_INSERTS.PCH0: Entries into the buffer of data read from pseudo-channel 0
  UNC_M_RDB_INSERTS.SCH0: Entries into the buffer of data read from subchannel 0
  UNC_M_RDB_OCCUPANCY_SCH0: Entries in the buffer of data read from subchannel 0, summed over cycles
  UNC_M_RDB_INSERTS.PCH1: Entries into the buffer of data read from pseudo-channel 1
  UNC_M_RDB_INSERTS.SCH1: Entries into the buffer of data read from subchannel 1
  UNC_M_RDB_OCCUPANCY_SCH1: Entries in the buffer of data read from subchannel 1, summed over cycles

  # Persistent memory, and DRAM as its cache
  UNC_M_PMM_RPQ_INSERTS: Reads that entered the queue for persistent memory
  UNC_M_PMM_RPQ_OCCUPANCY: Reads in the queue for persistent memory, summed over cycles
  UNC_M_PMM_RPQ_OCCUPANCY.ALL: All reads in the queue for persistent memory, summed over cycles
  UNC_M_PMM_RPQ_OCCUPANCY.ALL_SCH0: Reads in subchannel 0's queue for persistent memory, summed over cycles
  UNC_M_PMM_RPQ_OCCUPANCY.ALL_SCH1: Reads in subchannel 1's queue for persistent memory, summed over cycles
  UNC_M_PMM_WPQ_INSERTS: Writes that entered the queue for persistent memory
  UNC_M_PMM_WPQ_OCCUPANCY: Writes in the queue for persistent memory, summed over cycles
  UNC_M_PMM_WPQ_OCCUPANCY.ALL: All writes in the queue for persistent memory, summed over cycles
  UNC_M_PMM_WPQ_OCCUPANCY.ALL_SCH0: Writes in subchannel 0's queue for persistent memory, summed over cycles
  UNC_M_PMM_WPQ_OCCUPANCY.ALL_SCH1: Writes in subchannel 1's queue for persistent memory, summed over cycles
  UNC_M_PMM_CMD1: Commands to persistent memory
  UNC_M_PMM_CMD1.ALL: Commands of any kind to persistent memory
  UNC_M_PMM_CMD1.RD: Reads from persistent memory
  UNC_M_PMM_CMD1.WR: Writes to persistent memory
  UNC_M_PMM_CMD1.UFILL_RD: Reads from persistent memory that complete a write of part of a line
  UNC_M_TAGCHK: Lookups in DRAM when it serves as a cache of slower memory
  UNC_M_TAGCHK.HIT: Accesses that hit the DRAM cache
  UNC_M_TAGCHK.NM_RD_HIT: Reads that hit the DRAM cache
  UNC_M_TAGCHK.NM_WR_HIT: Writes that hit the DRAM cache
  UNC_M_TAGCHK.MISS_CLEAN: Accesses that missed the DRAM cache and displaced no dirty line
  UNC_M_TAGCHK.MISS_DIRTY: Accesses that missed the DRAM cache and displaced a dirty line
  UNC_M2M_TAG_HIT: Hits in DRAM when it serves as a cache of slower memory
  UNC_M2M_TAG_HIT.NM_RD_HIT_CLEAN: Reads of a whole line that found it clean in the DRAM cache
  UNC_M2M_TAG_HIT.NM_RD_HIT_DIRTY: Reads of a whole line that found it dirty in the DRAM cache
  UNC_M2M_TAG_HIT.NM_UFILL_HIT_CLEAN: Reads for a partial write that found the line clean in the DRAM cache
  UNC_M2M_TAG_HIT.NM_UFILL_HIT_DIRTY: Reads for a partial write that found the line dirty in the DRAM cache
  UNC_B2CMI_TAG_HIT: Hits in DRAM when it serves as a cache of slower memory
  UNC_B2CMI_TAG_HIT.ALL: Reads and non-inclusive writes that hit the DRAM cache
  UNC_B2CMI_TAG_HIT.RD_CLEAN: Reads that found the line clean in the DRAM cache
  UNC_B2CMI_TAG_HIT.RD_DIRTY: Reads that found the line dirty in the DRAM cache

  # The mesh's interface. The directory says whether other sockets hold a line: I for none, S for shared, A for any state.
  UNC_M2M_DIRECTORY_LOOKUP: Reads of the directory of lines that other sockets hold
  UNC_M2M_DIRECTORY_LOOKUP.ANY: Directory lookups, whatever state they found
  UNC_M2M_DIRECTORY_LOOKUP.STATE_I: Directory lookups that found the line in no other socket
  UNC_M2M_DIRECTORY_LOOKUP.STATE_S: Directory lookups that found the line shared with other sockets
  UNC_M2M_DIRECTORY_LOOKUP.STATE_A: Directory lookups that found the line possibly modified in another socket
  UNC_M2M_DIRECTORY_UPDATE: Changes to the directory of lines that other sockets hold
  UNC_M2M_DIRECTORY_UPDATE.ANY: Directory changes between any two states
  UNC_M2M_DIRECTORY_UPDATE.I2S: Directory changes from invalid to shared
  UNC_M2M_DIRECTORY_UPDATE.I2A: Directory changes from invalid to any-state
  UNC_M2M_DIRECTORY_UPDATE.S2I: Directory changes from shared to invalid
  UNC_M2M_DIRECTORY_UPDATE.S2A: Directory changes from shared to any-state
  UNC_M2M_DIRECTORY_UPDATE.A2I: Directory changes from any-state to invalid
  UNC_M2M_DIRECTORY_UPDATE.A2S: Directory changes from any-state to shared
  UNC_M2M_IMC_READS: Reads that the mesh passed to a memory controller
  UNC_M2M_IMC_READS.ALL: Reads of any priority that the mesh passed to a memory controller
  UNC_M2M_IMC_READS.NORMAL: Reads of normal priority that the mesh passed to a memory controller
  UNC_M2M_IMC_READS.TO_PMM: Reads that the mesh passed to persistent memory
  UNC_M2M_IMC_WRITES: Writes that the mesh passed to a memory controller
  UNC_M2M_IMC_WRITES.ALL: Writes of any kind that the mesh passed to a memory controller
  UNC_M2M_IMC_WRITES.FULL: Writes of a whole line that the mesh passed to a memory controller
  UNC_M2M_IMC_WRITES.PARTIAL: Writes of part of a line that the mesh passed to a memory controller
  UNC_M2M_IMC_WRITES.TO_PMM: Writes that the mesh passed to persistent memory
  UNC_M2M_DIRECT2CORE_TAKEN: Data from memory sent straight to a core, past the caching agent
  UNC_M2M_DIRECT2CORE_TXN_OVERRIDE: Reads that asked for their data to go straight to a core, and were overruled
  UNC_M2M_DIRECT2UPI_TAKEN: Data from memory sent straight to a UPI link, past the caching agent
  UNC_M2M_DIRECT2UPI_TXN_OVERRIDE: Reads that asked for their data to go straight to a UPI link, and were overruled
  UNC_M2M_DIRECT2UPI_NOT_TAKEN_CREDITS: Reads whose data could not go straight to a UPI link for lack of credits
  UNC_M2M_PREFCAM_INSERTS: Prefetches that entered the queue in front of a memory controller
  UNC_M2HBM_DIRECTORY_LOOKUP: Reads of the directory of lines that other sockets hold
  UNC_M2HBM_DIRECTORY_LOOKUP.ANY: Directory lookups, whatever state they found
  UNC_M2HBM_DIRECTORY_LOOKUP.STATE_I: Directory lookups that found the line in no other socket
  UNC_M2HBM_DIRECTORY_LOOKUP.STATE_S: Directory lookups that found the line shared with other sockets
  UNC_M2HBM_DIRECTORY_LOOKUP.STATE_A: Directory lookups that found the line possibly modified in another socket
  UNC_M2HBM_DIRECTORY_UPDATE: Changes to the directory of lines that other sockets hold
  UNC_M2HBM_DIRECTORY_UPDATE.ANY: Directory changes between any two states
  UNC_M2HBM_DIRECTORY_UPDATE.I2S: Directory changes from invalid to shared
  UNC_M2HBM_DIRECTORY_UPDATE.I2A: Directory changes from invalid to any-state
  UNC_M2HBM_DIRECTORY_UPDATE.S2I: Directory changes from shared to invalid
  UNC_M2HBM_DIRECTORY_UPDATE.S2A: Directory changes from shared to any-state
  UNC_M2HBM_DIRECTORY_UPDATE.A2I: Directory changes from any-state to invalid
  UNC_M2HBM_DIRECTORY_UPDATE.A2S: Directory changes from any-state to shared
  UNC_B2CMI_DIRECTORY_LOOKUP: Reads of the directory of lines that other sockets hold
  UNC_B2CMI_DIRECTORY_LOOKUP.ANY: Directory lookups, whatever state they found
  UNC_B2CMI_DIRECTORY_LOOKUP.STATE_I: Directory lookups that found the line in no other socket
  UNC_B2CMI_DIRECTORY_LOOKUP.STATE_S: Directory lookups that found the line shared with other sockets
  UNC_B2CMI_DIRECTORY_LOOKUP.STATE_A: Directory lookups that found the line possibly modified in another socket
  UNC_B2CMI_DIRECTORY_UPDATE: Changes to the directory of lines that other sockets hold
  UNC_B2CMI_DIRECTORY_UPDATE.ANY: Directory changes between any two states
  UNC_B2CMI_DIRECTORY_UPDATE.I2S: Directory changes from invalid to shared
  UNC_B2CMI_DIRECTORY_UPDATE.I2A: Directory changes from invalid to any-state
  UNC_B2CMI_DIRECTORY_UPDATE.S2I: Directory changes from shared to invalid
  UNC_B2CMI_DIRECTORY_UPDATE.S2A: Directory changes from shared to any-state
  UNC_B2CMI_DIRECTORY_UPDATE.A2I: Directory changes from any-state to invalid
  UNC_B2CMI_DIRECTORY_UPDATE.A2S: Directory changes from any-state to shared
  UNC_B2CMI_IMC_READS: Reads that the mesh passed to a memory controller
  UNC_B2CMI_IMC_READS.ALL: Reads of any priority that the mesh passed to a memory controller
  UNC_B2CMI_IMC_READS.NORMAL: Reads of normal priority that the mesh passed to a memory controller
  UNC_B2CMI_IMC_WRITES: Writes that the mesh passed to a memory controller
  UNC_B2CMI_IMC_WRITES.ALL: Writes of any kind that the mesh passed to a memory controller
  UNC_B2CMI_IMC_WRITES.FULL: Writes of a whole line that the mesh passed to a memory controller
  UNC_B2CMI_IMC_WRITES.PARTIAL: Writes of part of a line that the mesh passed to a memory controller
  UNC_B2CMI_DIRECT2CORE_TAKEN: Data from memory sent straight to a core, past the caching agent
  UNC_B2CMI_DIRECT2CORE_TXN_OVERRIDE: Reads that asked for their data to go straight to a core, and were overruled
  UNC_B2CMI_DIRECT2UPI_TAKEN: Data from memory sent straight to a UPI link, past the caching agent
  UNC_B2CMI_DIRECT2UPI_TXN_OVERRIDE: Reads that asked for their data to go straight to a UPI link, and were overruled
  UNC_B2CMI_DIRECT2UPI_NOT_TAKEN_CREDITS: Reads whose data could not go straight to a UPI link for lack of credits
  UNC_B2CMI_PREFCAM_INSERTS: Prefetches that entered the queue in front of a memory controller
