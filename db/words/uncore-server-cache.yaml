# The L3 cache, the home agents and the power control unit of Intel's servers.
format: 1

words:
  # Clocks
  UNC_C_CLOCKTICKS: Cycles of a cache slice's clock
  UNC_CHA_CLOCKTICKS: Cycles of a caching and home agent's clock
  UNC_CHA_CMS_CLOCKTICKS: Cycles of the mesh stop of a caching and home agent
  UNC_CHACMS_CLOCKTICKS: Cycles of the mesh stop of a caching and home agent
  UNC_H_CLOCKTICKS: Cycles of a home agent's clock
  UNC_H_U_CLOCKTICKS: Cycles of the uncore's clock, at a caching and home agent
  UNC_S_CLOCKTICKS: Cycles of the uncore's clock, at a bridge between rings
  UNC_U_CLOCKTICKS: Cycles of the uncore's clock, at the configuration box
  UNC_P_CLOCKTICKS: Cycles of the power control unit's clock
  UNC_MDF_CLOCKTICKS: Cycles of the clock of a bridge between dies
  UNC_B2HOT_CLOCKTICKS: Cycles of the B2HOT bridge's clock

  # perf's names for filtered requests
  LLC_MISSES: Traffic that went past the L3
  LLC_MISSES.CODE_LLC_PREFETCH: Code prefetches into the L3 that missed it
  LLC_MISSES.DATA_LLC_PREFETCH: Data prefetches into the L3 that missed it
  LLC_MISSES.RFO_LLC_PREFETCH: Ownership prefetches into the L3 that missed it
  LLC_MISSES.DATA_READ: Data reads and L2 prefetches that missed the L3
  LLC_MISSES.MEM_READ: Lines read from a memory channel
  LLC_MISSES.MEM_WRITE: Lines written to a memory channel
  LLC_MISSES.MMIO_READ: The cores' reads of memory-mapped I/O
  LLC_MISSES.MMIO_WRITE: The cores' writes to memory-mapped I/O
  LLC_MISSES.PCIE_NON_SNOOP_WRITE: Writes of a whole line by PCI Express devices that missed the L3
  LLC_MISSES.PCIE_READ: Reads by PCI Express devices from memory
  LLC_MISSES.PCIE_WRITE: Writes by PCI Express devices to memory
  LLC_MISSES.UNCACHEABLE: The cores' uncacheable reads
  LLC_REFERENCES: Requests to the L3, by opcode
  LLC_REFERENCES.CODE_LLC_PREFETCH: Code reads and code prefetches from the L2 to the L3
  LLC_REFERENCES.PCIE_NS_PARTIAL_WRITE: Writes of part of a line by PCI Express devices
  LLC_REFERENCES.PCIE_READ: Reads by PCI Express devices that reached the L3
  LLC_REFERENCES.PCIE_WRITE: Writes of a whole line by PCI Express devices
  LLC_REFERENCES.STREAMING_FULL: Streaming stores of a whole line
  LLC_REFERENCES.STREAMING_PARTIAL: Streaming stores of part of a line

  # The L3 and the snoop filter
  UNC_C_LLC_LOOKUP: Lookups in a slice of the L3. They count only for the states in filter_state
  UNC_C_LLC_LOOKUP.ANY: L3 lookups of any kind that found a state in filter_state
  UNC_C_LLC_LOOKUP.DATA_READ: L3 lookups for data reads that found a state in filter_state
  UNC_C_LLC_LOOKUP.READ: L3 lookups for reads of any kind that found a state in filter_state
  UNC_C_LLC_LOOKUP.WRITE: L3 lookups for writes from the L2 that found a state in filter_state
  UNC_C_LLC_LOOKUP.REMOTE_SNOOP: L3 lookups for other sockets' snoops that found a state in filter_state
  UNC_C_LLC_LOOKUP.NID: L3 lookups for the nodes in filter_nid that found a state in filter_state
  UNC_C_LLC_VICTIMS: Lines evicted from the L3 to make room
  UNC_C_LLC_VICTIMS.M_STATE: Modified lines evicted from the L3
  UNC_C_LLC_VICTIMS.E_STATE: Exclusive lines evicted from the L3
  UNC_C_LLC_VICTIMS.S_STATE: Shared lines evicted from the L3
  UNC_C_LLC_VICTIMS.F_STATE: Lines in the forward state evicted from the L3
  UNC_C_LLC_VICTIMS.NID: Lines of the nodes in filter_nid evicted from the L3
  UNC_CHA_LLC_LOOKUP: Lookups in a slice of the L3 and its snoop filter. Up to Cascade Lake they count only for the states in filter_state
  UNC_CHA_LLC_LOOKUP.DATA_READ: Lookups in the L3 and its snoop filter for data reads
  UNC_CHA_LLC_LOOKUP.ALL: Lookups in the L3 and its snoop filter for any request or snoop
  UNC_CHA_LLC_LOOKUP.ANY: Lookups in the L3 and its snoop filter for any request or snoop
  UNC_CHA_LLC_LOOKUP.CODE: L3 lookups for code reads
  UNC_CHA_LLC_LOOKUP.CODE_READ: L3 lookups for code reads
  UNC_CHA_LLC_LOOKUP.CODE_READ_MISS: L3 lookups for code reads that missed
  UNC_CHA_LLC_LOOKUP.DATA_RD: L3 lookups for data reads and their prefetches
  UNC_CHA_LLC_LOOKUP.DATA_READ_ALL: L3 lookups for data reads, their prefetches and snoops
  UNC_CHA_LLC_LOOKUP.DATA_READ_MISS: L3 lookups for data reads that missed
  UNC_CHA_LLC_LOOKUP.FLUSH_INV: L3 lookups for flushes and invalidations
  UNC_CHA_LLC_LOOKUP.LOCALLY_HOMED_ADDRESS: L3 lookups for lines of this socket's memory
  UNC_CHA_LLC_LOOKUP.REMOTELY_HOMED_ADDRESS: L3 lookups for lines of another socket's memory
  UNC_CHA_LLC_LOOKUP.MISS_ALL: L3 lookups of any kind that missed
  UNC_CHA_LLC_LOOKUP.READ: L3 lookups for reads
  UNC_CHA_LLC_LOOKUP.READ_MISS: L3 lookups for reads that missed
  UNC_CHA_LLC_LOOKUP.READ_MISS_LOC_HOM: L3 lookups for reads of this socket's memory that missed
  UNC_CHA_LLC_LOOKUP.READ_MISS_REM_HOM: L3 lookups for reads of another socket's memory that missed
  UNC_CHA_LLC_LOOKUP.READ_SF_HIT: Lookups for reads that found the line in the snoop filter
  UNC_CHA_LLC_LOOKUP.REMOTE_SNOOP: L3 lookups for other sockets' snoops
  UNC_CHA_LLC_VICTIMS: Lines evicted from the L3 to make room
  UNC_CHA_LLC_VICTIMS.ALL: Lines in any state evicted from the L3
  UNC_CHA_LLC_VICTIMS.TOTAL_M: Modified lines evicted from the L3
  UNC_CHA_LLC_VICTIMS.TOTAL_E: Exclusive lines evicted from the L3
  UNC_CHA_LLC_VICTIMS.TOTAL_S: Shared lines evicted from the L3
  UNC_CHA_LLC_VICTIMS.TOTAL_F: Lines in the forward state evicted from the L3
  UNC_CHA_SF_EVICTION: Entries evicted from the snoop filter for lack of room, which takes their lines from the cores
  UNC_CHA_SF_EVICTION.M_STATE: Snoop filter evictions of lines that a core had modified
  UNC_CHA_SF_EVICTION.E_STATE: Snoop filter evictions of lines that a core held exclusively
  UNC_CHA_SF_EVICTION.S_STATE: Snoop filter evictions of lines that cores shared
  UNC_CHA_CORE_SNP: Transactions that snooped cores
  UNC_CHA_CORE_SNP.CORE_GTONE: Cores' requests that snooped more than one core
  UNC_CHA_CORE_SNP.EVICT_GTONE: Evictions that snooped more than one core
  UNC_CHA_CORE_SNP.EXT_GTONE: Outside snoops that went on to more than one core
  UNC_CHA_CORE_SNP.ANY_GTONE: Transactions of any kind that snooped more than one core
  UNC_CHA_CORE_SNP.CORE_ONE: Cores' requests that snooped a single core
  UNC_CHA_CORE_SNP.EVICT_ONE: Evictions that snooped a single core
  UNC_CHA_CORE_SNP.EXT_ONE: Outside snoops that went on to a single core
  UNC_CHA_CORE_SNP.ANY_ONE: Transactions of any kind that snooped a single core
  UNC_CHA_MISC.RFO_HIT_S: Reads for ownership that found the line shared
  UNC_CHA_RxC_INSERTS: Entries into a caching agent's queues from the mesh
  UNC_CHA_RxC_INSERTS.IRQ: Cores' requests that entered a caching agent's queue from the mesh
  UNC_CHA_RxC_OCCUPANCY: Entries in a caching agent's queues from the mesh, summed over cycles
  UNC_CHA_RxC_OCCUPANCY.IRQ: Cores' requests in a caching agent's queue from the mesh, summed over cycles
  UNC_CHA_RxC_IRQ1_REJECT: Cores' requests that a caching agent turned back, by cause
  UNC_CHA_RxC_IRQ1_REJECT.PA_MATCH: Cores' requests turned back because another for the same address was under way
  UNC_CHA_FAST_ASSERTED: Cycles in which the mesh signalled congestion
  UNC_CHA_FAST_ASSERTED.HORZ: Cycles in which the horizontal mesh signalled congestion
  UNC_CHA_DISTRESS_ASSERTED: Signals of congestion at a caching agent
  UNC_CHA_DISTRESS_ASSERTED.DPT_ANY: Signals to throttle prefetches, for a full request table or a full queue from the cores
  UNC_CHA_DISTRESS_ASSERTED.DPT_IRQ: Signals to throttle prefetches, for a full queue from the cores
  UNC_CHA_DISTRESS_ASSERTED.DPT_TOR: Signals to throttle prefetches, for a full request table

  # Home agents
  UNC_CHA_REQUESTS: Requests that reached a home agent
  UNC_CHA_REQUESTS.READS: Reads that reached a home agent, from any socket
  UNC_CHA_REQUESTS.READS_LOCAL: Reads that reached a home agent from its own socket
  UNC_CHA_REQUESTS.READS_REMOTE: Reads that reached a home agent from another socket
  UNC_CHA_REQUESTS.WRITES: Writes that reached a home agent, from any socket
  UNC_CHA_REQUESTS.WRITES_LOCAL: Writes that reached a home agent from its own socket
  UNC_CHA_REQUESTS.WRITES_REMOTE: Writes that reached a home agent from another socket
  UNC_CHA_REQUESTS.INVITOE: Claims of a line without its data that reached a home agent, from any socket
  UNC_CHA_REQUESTS.INVITOE_LOCAL: Claims of a line without its data that reached a home agent from its own socket
  UNC_CHA_REQUESTS.INVITOE_REMOTE: Claims of a line without its data that reached a home agent from another socket
  UNC_CHA_DIR_LOOKUP: Lookups in the directory of lines that other sockets hold
  UNC_CHA_DIR_LOOKUP.NO_SNP: Directory lookups that showed no snoop to be needed
  UNC_CHA_DIR_LOOKUP.SNP: Directory lookups that led to snoops of other sockets
  UNC_CHA_DIR_UPDATE: Writes to memory that changed the directory of lines that other sockets hold
  UNC_CHA_DIR_UPDATE.HA: Directory changes written to memory by the home agent's pipeline
  UNC_CHA_DIR_UPDATE.TOR: Directory changes written to memory after another socket's request hit in this one
  UNC_CHA_HITME_HIT: Hits in a home agent's cache of the directory
  UNC_CHA_HITME_HIT.EX_RDS: Other sockets' reads that found an exclusive line in the cache of the directory
  UNC_CHA_IMC_READS_COUNT: Reads that a home agent sent to memory
  UNC_CHA_IMC_READS_COUNT.NORMAL: Reads of normal priority that a home agent sent to memory
  UNC_CHA_IMC_WRITES_COUNT: Writes that a home agent sent to memory
  UNC_CHA_IMC_WRITES_COUNT.FULL: Writes of a whole line, at normal priority, that a home agent sent to memory
  UNC_CHA_IMC_WRITES_COUNT.PARTIAL: Writes of part of a line, at normal priority, that a home agent sent to memory
  UNC_CHA_SNOOP_RESP: Other sockets' answers to a home agent's snoops
  UNC_CHA_SNOOP_RESP.RSPI: "Snoops answered with: the line is not here, or was dropped without passing it on"
  UNC_CHA_SNOOP_RESP.RSPIFWD: Snoops answered by passing the line to the requester and dropping it
  UNC_CHA_SNOOP_RESP.RSPSFWD: Snoops answered by passing the line to the requester and keeping a shared copy
  UNC_CHA_SNOOP_RESP.RSP_FWD_WB: Snoops answered by passing the line to the requester and writing it back
  UNC_CHA_SNOOP_RESP.RSP_WBWB: Snoops answered by writing the line back to its home
  UNC_CHA_SNOOP_RESP.RSPCNFLCT: Snoops that met a pending request for the same line
  UNC_CHA_SNOOP_RESP.RSPCNFLCTS: Snoops that met a pending request for the same line
  UNC_H_REQUESTS: Requests that reached a home agent
  UNC_H_REQUESTS.READS: Reads that reached a home agent, from any socket
  UNC_H_REQUESTS.READS_LOCAL: Reads that reached a home agent from its own socket
  UNC_H_REQUESTS.READS_REMOTE: Reads that reached a home agent from another socket
  UNC_H_REQUESTS.WRITES: Writes that reached a home agent, from any socket
  UNC_H_REQUESTS.WRITES_LOCAL: Writes that reached a home agent from its own socket
  UNC_H_REQUESTS.WRITES_REMOTE: Writes that reached a home agent from another socket
  UNC_H_REQUESTS.INVITOE_LOCAL: Claims of a line without its data that reached a home agent from its own socket
  UNC_H_REQUESTS.INVITOE_REMOTE: Claims of a line without its data that reached a home agent from another socket
  UNC_H_DIR_LOOKUP: Lookups in the directory of lines that other sockets hold
  UNC_H_DIR_LOOKUP.NO_SNP: Directory lookups that showed no snoop to be needed
  UNC_H_DIR_LOOKUP.SNP: Directory lookups that led to snoops of other sockets
  UNC_H_DIR_UPDATE: Writes to memory that changed the directory of lines that other sockets hold
  UNC_H_DIR_UPDATE.HA: Directory changes written to memory by the home agent's pipeline
  UNC_H_DIR_UPDATE.TOR: Directory changes written to memory after another socket's request hit in this one
  UNC_H_HITME_HIT: Hits in a home agent's cache of the directory
  UNC_H_HITME_HIT.EX_RDS: Other sockets' reads that found an exclusive line in the cache of the directory
  UNC_H_IMC_READS_COUNT: Reads that a home agent sent to memory
  UNC_H_IMC_READS_COUNT.NORMAL: Reads of normal priority that a home agent sent to memory
  UNC_H_IMC_WRITES_COUNT: Writes that a home agent sent to memory
  UNC_H_IMC_WRITES_COUNT.FULL: Writes of a whole line, at normal priority, that a home agent sent to memory
  UNC_H_IMC_WRITES_COUNT.PARTIAL: Writes of part of a line, at normal priority, that a home agent sent to memory
  UNC_H_SNOOP_RESP: Other sockets' answers to a home agent's snoops
  UNC_H_SNOOP_RESP.RSPI: "Snoops answered with: the line is not here, or was dropped without passing it on"
  UNC_H_SNOOP_RESP.RSPIFWD: Snoops answered by passing the line to the requester and dropping it
  UNC_H_SNOOP_RESP.RSPSFWD: Snoops answered by passing the line to the requester and keeping a shared copy
  UNC_H_SNOOP_RESP.RSP_FWD_WB: Snoops answered by passing the line to the requester and writing it back
  UNC_H_SNOOP_RESP.RSPCNFLCT: Snoops that met a pending request for the same line
  UNC_H_IMC_READS: Reads that a home agent sent to memory
  UNC_H_IMC_READS.NORMAL: Reads of normal priority that a home agent sent to memory
  UNC_H_IMC_WRITES: Writes that a home agent sent to memory
  UNC_H_IMC_WRITES.ALL: Writes of any kind that a home agent sent to memory
  UNC_H_IMC_WRITES.FULL: Writes of a whole line, not isochronous, that a home agent sent to memory
  UNC_H_IMC_WRITES.FULL_ISOCH: Isochronous writes of a whole line that a home agent sent to memory
  UNC_H_IMC_WRITES.PARTIAL: Writes of part of a line, not isochronous, that a home agent sent to memory
  UNC_H_IMC_WRITES.PARTIAL_ISOCH: Isochronous writes of part of a line that a home agent sent to memory
  UNC_H_TRACKER_OCCUPANCY: Requests that a home agent is tracking, summed over cycles
  UNC_H_TRACKER_OCCUPANCY.READS_LOCAL: Its own socket's reads at a home agent, summed over cycles
  UNC_H_TRACKER_OCCUPANCY.READS_REMOTE: Other sockets' reads at a home agent, summed over cycles
  UNC_H_TRACKER_OCCUPANCY.WRITES_LOCAL: Its own socket's writes at a home agent, summed over cycles
  UNC_H_TRACKER_OCCUPANCY.WRITES_REMOTE: Other sockets' writes at a home agent, summed over cycles
  UNC_U_EVENT_MSG: Messages that the configuration box received
  UNC_U_EVENT_MSG.MSI_RCVD: Interrupts that devices sent as messages

  # Power control
  UNC_P_FREQ_MAX_CURRENT_CYCLES: Cycles in which electric current was what capped the frequency
  UNC_P_FREQ_MAX_LIMIT_THERMAL_CYCLES: Cycles in which heat was what capped the frequency
  UNC_P_FREQ_MAX_OS_CYCLES: Cycles in which the operating system's request was what capped the frequency
  UNC_P_FREQ_MAX_POWER_CYCLES: Cycles in which the power limit was what capped the frequency
  UNC_P_FREQ_MIN_IO_P_CYCLES: Cycles in which I/O traffic was what held the frequency up
  UNC_P_FREQ_TRANS_CYCLES: Cycles spent changing the frequency
  UNC_P_TOTAL_TRANSITION_CYCLES: Cycles that all the cores together spent changing their C-state
  UNC_P_VR_HOT_CYCLES: Cycles in which a voltage regulator of the processor was hot
  UNC_P_PROCHOT_EXTERNAL_CYCLES: Cycles of throttling because a sensor outside the chip reported heat
  UNC_P_PROCHOT_INTERNAL_CYCLES: Cycles of throttling because a sensor on the chip reported heat
  UNC_P_POWER_STATE_OCCUPANCY: Cores in a C-state, summed over cycles
  UNC_P_POWER_STATE_OCCUPANCY.CORES_C0: Cores in C0 or C1, summed over cycles
  UNC_P_POWER_STATE_OCCUPANCY.CORES_C3: Cores in C3, summed over cycles
  UNC_P_POWER_STATE_OCCUPANCY.CORES_C6: Cores in C6 or C7, summed over cycles
  UNC_P_POWER_STATE_OCCUPANCY_CORES_C0: Cores in C0, summed over cycles
  UNC_P_POWER_STATE_OCCUPANCY_CORES_C3: Cores in C3, summed over cycles
  UNC_P_POWER_STATE_OCCUPANCY_CORES_C6: Cores in C6, summed over cycles
  UNC_P_PKG_RESIDENCY_C0_CYCLES: Cycles that the package spent in C0
  UNC_P_PKG_RESIDENCY_C1E_CYCLES: Cycles that the package spent in C1E
  UNC_P_PKG_RESIDENCY_C2E_CYCLES: Cycles that the package spent in C2E
  UNC_P_PKG_RESIDENCY_C3_CYCLES: Cycles that the package spent in C3
  UNC_P_PKG_RESIDENCY_C6_CYCLES: Cycles that the package spent in C6
  UNC_P_PKG_RESIDENCY_C7_CYCLES: Cycles that the package spent in C7
  UNC_P_PKG_C_STATE_RESIDENCY_C0_CYCLES: Cycles that the package spent in C0
  UNC_P_PKG_C_STATE_RESIDENCY_C2_CYCLES: Cycles that the package spent in C2
  UNC_P_PKG_C_STATE_RESIDENCY_C3_CYCLES: Cycles that the package spent in C3
  UNC_P_PKG_C_STATE_RESIDENCY_C6_CYCLES: Cycles that the package spent in C6
  UNC_P_FREQ_BAND0_CYCLES: Cycles at or above the frequency in filter_band0
  UNC_P_FREQ_BAND1_CYCLES: Cycles at or above the frequency in filter_band1
  UNC_P_FREQ_BAND2_CYCLES: Cycles at or above the frequency in filter_band2
  UNC_P_FREQ_BAND3_CYCLES: Cycles at or above the frequency in filter_band3
