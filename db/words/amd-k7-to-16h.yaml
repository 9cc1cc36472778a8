# What the events of AMD's K7, K8 and families 10h to 16h count, and those of their northbridges.
format: 1

words:
  BOTTOM_EXECUTE_OP: Cycles that the floating-point scheduler holds a micro-op which can run only as the oldest
  CACHE_BLOCK: Commands for whole cache lines that this node's cores sent
  CACHE_BLOCK.ALL: Commands for whole cache lines that this node's cores sent; all masks together
  CACHE_BLOCK.CHANGE_TO_DIRTY: Requests of this node's cores to own a line that is already cached, for its first store
  CACHE_BLOCK.DCACHE_LOAD_MISS: Lines that this node's cores read for a load that missed
  CACHE_BLOCK.READ_BLOCK_MODIFIED: Lines that this node's cores read with ownership, for a store that missed
  CACHE_BLOCK.READ_TO_DIRTY: Requests of this node's cores to own a line that is already cached, for its first store
  CACHE_BLOCK.SHARED_ICACHE_REFILL: Lines that this node's cores read for an instruction fetch that missed
  CACHE_BLOCK.VICTIM_WRITEBACK: Write-backs of evicted lines by this node's cores
  CACHE_BLOCK_COMMANDS: Commands for whole cache lines that this node's cores sent
  CACHE_BLOCK_COMMANDS.ALL: Commands for whole cache lines that this node's cores sent; all masks together
  CACHE_BLOCK_COMMANDS.CHANGE_TO_DIRTY: Requests of this node's cores to own a line that is already cached, for its first store
  CACHE_BLOCK_COMMANDS.READ_BLOCK: Lines that this node's cores read for a load that missed
  CACHE_BLOCK_COMMANDS.READ_BLOCK_MODIFIED: Lines that this node's cores read with ownership, for a store that missed
  CACHE_BLOCK_COMMANDS.READ_BLOCK_SHARED: Lines that this node's cores read for an instruction fetch that missed
  CACHE_BLOCK_COMMANDS.VICTIM_BLOCK: Write-backs of evicted lines by this node's cores
  CACHE_CROSS_INVALIDATES: Probes between the core's own L1 caches
  CACHE_CROSS_INVALIDATES.ALL: Probes between the core's own L1 caches; all masks together
  CACHE_CROSS_INVALIDATES.DC_INVALIDATES_DC: Data lines removed by WBINVD or by an access with caching off
  CACHE_CROSS_INVALIDATES.DC_INVALIDATES_IC: Instruction lines removed by a store to code or close to it
  CACHE_CROSS_INVALIDATES.DC_PROBE_REJECTED_EARLY: Probes that the data cache turned away early in its pipeline
  CACHE_CROSS_INVALIDATES.DC_PROBE_REJECTED_LATE: Probes that the data cache turned away late in its pipeline
  CACHE_CROSS_INVALIDATES.IC_HITS_DC_CLEAN_LINE: Fetches that found their line clean in the data cache
  CACHE_CROSS_INVALIDATES.IC_INVALIDATES_DC_DIRTY: Dirty data lines removed by a fetch of code in them
  CACHE_CROSS_INVALIDATES.IC_INVALIDATES_IC: Instruction lines removed by a fetch through another virtual address
  CANCELLED_STORE_TO_LOAD: Loads that could not take their data from an earlier store
  CANCELLED_STORE_TO_LOAD.ALL: Loads that could not take their data from an earlier store; all masks together
  CANCELLED_STORE_TO_LOAD.SIZE_ADDRESS_MISMATCHES: Loads that could not take their data from an earlier store, as it covered only some of their bytes
  CANCELLED_STORE_TO_LOAD_FORWARD_OPERATIONS: Loads that could not take their data from an earlier store
  CANCELLED_STORE_TO_LOAD_FORWARD_OPERATIONS.ADDRESS_MISMATCHES: Loads that could not take their data from an earlier store, as the two start at different bytes
  CANCELLED_STORE_TO_LOAD_FORWARD_OPERATIONS.ALL: Loads that could not take their data from an earlier store; all masks together
  CANCELLED_STORE_TO_LOAD_FORWARD_OPERATIONS.MISALIGNED: Loads that could not take their data from an earlier store, as one of them was unaligned
  CANCELLED_STORE_TO_LOAD_FORWARD_OPERATIONS.STORE_IS_SMALLER_THAN_LOAD: Loads that could not take their data from an earlier store, as it was too narrow
  COMMAND_RELATED_DIRTY: Requests to own a line that is already cached
  COMMAND_RELATED_DIRTY.ALL: Requests to own a line that is already cached
  COMMAND_RELATED_DIRTY.CHANGE_DIRTY: Requests to own a line that is already cached
  COMMAND_RELATED_READ_BLOCK: Commands that read a whole line
  COMMAND_RELATED_READ_BLOCK.ALL: Commands that read a whole line; all masks together
  COMMAND_RELATED_READ_BLOCK.RDBLKMOD: Reads of a line in order to write it
  COMMAND_RELATED_READ_BLOCK.READ_BLOCK: Plain reads of a line
  COMMAND_RELATED_READ_BLOCK.READ_BLOCK_SHARED: Reads of a line in order to share it
  COMMAND_RELATED_READ_BLOCK.READ_BLOCK_SPEC: Speculative plain reads of a line
  COMMAND_RELATED_READ_BLOCK.READ_BLOCK_SPEC_MOD: Speculative reads of a line in order to write it
  COMMAND_RELATED_READ_BLOCK.READ_BLOCK_SPEC_SHARED: Speculative reads of a line in order to share it
  COMMAND_RELATED_UNCACHABLE: Commands for uncacheable memory and I/O
  COMMAND_RELATED_UNCACHABLE.ALL: Commands for uncacheable memory and I/O; all masks together
  COMMAND_RELATED_UNCACHABLE.READ_BYTE: Byte-sized reads of uncacheable memory or I/O
  COMMAND_RELATED_UNCACHABLE.READ_DOUBLEWORD: Doubleword-sized reads of uncacheable memory or I/O
  COMMAND_RELATED_UNCACHABLE.WRITE_BYTE: Byte-sized writes to uncacheable memory or I/O
  COMMAND_RELATED_UNCACHABLE.WRITE_DOUBLEWORD: Doubleword-sized writes to uncacheable memory or I/O
  CPU_CLK_UNHALTED: Core cycles outside halt and stop-grant
  CPU_COMMAND_LATENCY_TO_TARGET_NODE: Clocks of waiting by sampled sized accesses and write-backs from this node's cores; give a kind and a node
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.ALL_LOCAL_TO_NODE_0_3: Clocks of waiting by sampled sized accesses and write-backs sent to nodes 0 to 3
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.ALL_LOCAL_TO_NODE_4_7: Clocks of waiting by sampled sized accesses and write-backs sent to nodes 4 to 7
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_0: Clocks of waiting by sampled sized reads sent to node 0
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_1: Clocks of waiting by sampled sized reads sent to node 1
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_2: Clocks of waiting by sampled sized reads sent to node 2
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_3: Clocks of waiting by sampled sized reads sent to node 3
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_4: Clocks of waiting by sampled sized reads sent to node 4
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_5: Clocks of waiting by sampled sized reads sent to node 5
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_6: Clocks of waiting by sampled sized reads sent to node 6
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_7: Clocks of waiting by sampled sized reads sent to node 7
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_0: Clocks of waiting by sampled write-backs sent to node 0
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_1: Clocks of waiting by sampled write-backs sent to node 1
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_2: Clocks of waiting by sampled write-backs sent to node 2
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_3: Clocks of waiting by sampled write-backs sent to node 3
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_4: Clocks of waiting by sampled write-backs sent to node 4
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_5: Clocks of waiting by sampled write-backs sent to node 5
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_6: Clocks of waiting by sampled write-backs sent to node 6
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_7: Clocks of waiting by sampled write-backs sent to node 7
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_0: Clocks of waiting by sampled sized writes sent to node 0
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_1: Clocks of waiting by sampled sized writes sent to node 1
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_2: Clocks of waiting by sampled sized writes sent to node 2
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_3: Clocks of waiting by sampled sized writes sent to node 3
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_4: Clocks of waiting by sampled sized writes sent to node 4
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_5: Clocks of waiting by sampled sized writes sent to node 5
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_6: Clocks of waiting by sampled sized writes sent to node 6
  CPU_COMMAND_LATENCY_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_7: Clocks of waiting by sampled sized writes sent to node 7
  CPU_COMMAND_LATENCY_TO_TARGET_NODE_0_3_4_7: Clocks of waiting by sampled sized accesses and write-backs from this node's cores; give a kind and a node
  CPU_COMMAND_LATENCY_TO_TARGET_NODE_0_3_4_7.ALL: Clocks of waiting by sampled sized accesses and write-backs sent to nodes 4 to 7
  CPU_COMMAND_LATENCY_TO_TARGET_NODE_0_3_4_7.LOCAL_TO_0_4: Clocks of waiting by sampled commands sent to node 0, or with NODE_GROUP_SELECT to node 4
  CPU_COMMAND_LATENCY_TO_TARGET_NODE_0_3_4_7.LOCAL_TO_1_5: Clocks of waiting by sampled commands sent to node 1, or with NODE_GROUP_SELECT to node 5
  CPU_COMMAND_LATENCY_TO_TARGET_NODE_0_3_4_7.LOCAL_TO_2_6: Clocks of waiting by sampled commands sent to node 2, or with NODE_GROUP_SELECT to node 6
  CPU_COMMAND_LATENCY_TO_TARGET_NODE_0_3_4_7.LOCAL_TO_3_7: Clocks of waiting by sampled commands sent to node 3, or with NODE_GROUP_SELECT to node 7
  CPU_COMMAND_LATENCY_TO_TARGET_NODE_0_3_4_7.NODE_GROUP_SELECT: Clocks of waiting by sampled commands sent to nodes 4 to 7 in place of 0 to 3
  CPU_COMMAND_LATENCY_TO_TARGET_NODE_0_3_4_7.READ_SIZED: Clocks of waiting by sampled sized reads, to the chosen nodes
  CPU_COMMAND_LATENCY_TO_TARGET_NODE_0_3_4_7.VICTIM_BLOCK: Clocks of waiting by sampled write-backs, to the chosen nodes
  CPU_COMMAND_LATENCY_TO_TARGET_NODE_0_3_4_7.WRITE_SIZED: Clocks of waiting by sampled sized writes, to the chosen nodes
  CPU_IO_REQUESTS_TO_MEMORY_IO: Requests of cores and devices, by kind, source and target
  CPU_IO_REQUESTS_TO_MEMORY_IO.ALL: Requests of cores and devices, of every kind, source and target
  CPU_IO_REQUESTS_TO_MEMORY_IO.CPU_TO_I_O: Requests from a core to a device
  CPU_IO_REQUESTS_TO_MEMORY_IO.CPU_TO_MEM: Requests from a core to memory
  CPU_IO_REQUESTS_TO_MEMORY_IO.FROM_LOCAL_NODE: Requests whose source is in this node; add a kind and a target
  CPU_IO_REQUESTS_TO_MEMORY_IO.FROM_REMOTE_NODE: Requests whose source is in another node; add a kind and a target
  CPU_IO_REQUESTS_TO_MEMORY_IO.I_O_TO_I_O: Requests from a device to a device
  CPU_IO_REQUESTS_TO_MEMORY_IO.I_O_TO_MEM: Requests from a device to memory
  CPU_IO_REQUESTS_TO_MEMORY_IO.LOCAL_CPU_TO_LOCAL_IO: Requests from a core in this node to a device in this node
  CPU_IO_REQUESTS_TO_MEMORY_IO.LOCAL_CPU_TO_LOCAL_MEM: Requests from a core in this node to memory in this node
  CPU_IO_REQUESTS_TO_MEMORY_IO.LOCAL_CPU_TO_REMOTE_IO: Requests from a core in this node to a device in another node
  CPU_IO_REQUESTS_TO_MEMORY_IO.LOCAL_CPU_TO_REMOTE_MEM: Requests from a core in this node to memory in another node
  CPU_IO_REQUESTS_TO_MEMORY_IO.LOCAL_IO_TO_LOCAL_IO: Requests from a device in this node to a device in this node
  CPU_IO_REQUESTS_TO_MEMORY_IO.LOCAL_IO_TO_LOCAL_MEM: Requests from a device in this node to memory in this node
  CPU_IO_REQUESTS_TO_MEMORY_IO.LOCAL_IO_TO_REMOTE_IO: Requests from a device in this node to a device in another node
  CPU_IO_REQUESTS_TO_MEMORY_IO.LOCAL_IO_TO_REMOTE_MEM: Requests from a device in this node to memory in another node
  CPU_IO_REQUESTS_TO_MEMORY_IO.REMOTE_CPU_TO_LOCAL_IO: Requests from a core in another node to a device in this node
  CPU_IO_REQUESTS_TO_MEMORY_IO.REMOTE_IO_TO_LOCAL_IO: Requests from a device in another node to a device in this node
  CPU_IO_REQUESTS_TO_MEMORY_IO.TO_LOCAL_NODE: Requests whose target is in this node; add a kind and a source
  CPU_IO_REQUESTS_TO_MEMORY_IO.TO_REMOTE_NODE: Requests whose target is in another node; add a kind and a source
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3: Clocks of waiting by sampled line requests from this node's cores to nodes 0 to 3; give a kind and a node
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.ALL: Clocks of waiting by sampled line requests of every kind sent to nodes 0 to 3
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.CHANGE_TO_DIRTY: Clocks of waiting by sampled requests to own a cached line, to the chosen ones of nodes 0 to 3
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.CHANGE_TO_DIRTY_LOCAL_TO_NODE_0: Clocks of waiting by sampled requests to own a cached line sent to node 0
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.CHANGE_TO_DIRTY_LOCAL_TO_NODE_1: Clocks of waiting by sampled requests to own a cached line sent to node 1
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.CHANGE_TO_DIRTY_LOCAL_TO_NODE_2: Clocks of waiting by sampled requests to own a cached line sent to node 2
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.CHANGE_TO_DIRTY_LOCAL_TO_NODE_3: Clocks of waiting by sampled requests to own a cached line sent to node 3
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.LOCAL_TO_0: Clocks of waiting by sampled line requests of the chosen kinds sent to node 0
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.LOCAL_TO_1: Clocks of waiting by sampled line requests of the chosen kinds sent to node 1
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.LOCAL_TO_2: Clocks of waiting by sampled line requests of the chosen kinds sent to node 2
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.LOCAL_TO_3: Clocks of waiting by sampled line requests of the chosen kinds sent to node 3
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK: Clocks of waiting by sampled line reads for loads, to the chosen ones of nodes 0 to 3
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_LOCAL_TO_NODE_0: Clocks of waiting by sampled line reads for loads sent to node 0
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_LOCAL_TO_NODE_1: Clocks of waiting by sampled line reads for loads sent to node 1
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_LOCAL_TO_NODE_2: Clocks of waiting by sampled line reads for loads sent to node 2
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_LOCAL_TO_NODE_3: Clocks of waiting by sampled line reads for loads sent to node 3
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_MODIFIED: Clocks of waiting by sampled line reads for stores, to the chosen ones of nodes 0 to 3
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_0: Clocks of waiting by sampled line reads for stores sent to node 0
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_1: Clocks of waiting by sampled line reads for stores sent to node 1
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_2: Clocks of waiting by sampled line reads for stores sent to node 2
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_3: Clocks of waiting by sampled line reads for stores sent to node 3
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_SHARED: Clocks of waiting by sampled line reads for instruction fetches, to the chosen ones of nodes 0 to 3
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_SHARED_LOCAL_TO_NODE_0: Clocks of waiting by sampled line reads for instruction fetches sent to node 0
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_SHARED_LOCAL_TO_NODE_1: Clocks of waiting by sampled line reads for instruction fetches sent to node 1
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_SHARED_LOCAL_TO_NODE_2: Clocks of waiting by sampled line reads for instruction fetches sent to node 2
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3.READ_BLOCK_SHARED_LOCAL_TO_NODE_3: Clocks of waiting by sampled line reads for instruction fetches sent to node 3
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7: Clocks of waiting by sampled line requests from this node's cores to nodes 4 to 7; give a kind and a node
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.ALL: Clocks of waiting by sampled line requests of every kind sent to nodes 4 to 7
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.CHANGE_TO_DIRTY: Clocks of waiting by sampled requests to own a cached line, to the chosen ones of nodes 4 to 7
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.CHANGE_TO_DIRTY_LOCAL_TO_NODE_4: Clocks of waiting by sampled requests to own a cached line sent to node 4
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.CHANGE_TO_DIRTY_LOCAL_TO_NODE_5: Clocks of waiting by sampled requests to own a cached line sent to node 5
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.CHANGE_TO_DIRTY_LOCAL_TO_NODE_6: Clocks of waiting by sampled requests to own a cached line sent to node 6
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.CHANGE_TO_DIRTY_LOCAL_TO_NODE_7: Clocks of waiting by sampled requests to own a cached line sent to node 7
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.LOCAL_TO_4: Clocks of waiting by sampled line requests of the chosen kinds sent to node 4
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.LOCAL_TO_5: Clocks of waiting by sampled line requests of the chosen kinds sent to node 5
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.LOCAL_TO_6: Clocks of waiting by sampled line requests of the chosen kinds sent to node 6
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.LOCAL_TO_7: Clocks of waiting by sampled line requests of the chosen kinds sent to node 7
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK: Clocks of waiting by sampled line reads for loads, to the chosen ones of nodes 4 to 7
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_LOCAL_TO_NODE_4: Clocks of waiting by sampled line reads for loads sent to node 4
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_LOCAL_TO_NODE_5: Clocks of waiting by sampled line reads for loads sent to node 5
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_LOCAL_TO_NODE_6: Clocks of waiting by sampled line reads for loads sent to node 6
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_LOCAL_TO_NODE_7: Clocks of waiting by sampled line reads for loads sent to node 7
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_MODIFIED: Clocks of waiting by sampled line reads for stores, to the chosen ones of nodes 4 to 7
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_4: Clocks of waiting by sampled line reads for stores sent to node 4
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_5: Clocks of waiting by sampled line reads for stores sent to node 5
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_6: Clocks of waiting by sampled line reads for stores sent to node 6
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_7: Clocks of waiting by sampled line reads for stores sent to node 7
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_SHARED: Clocks of waiting by sampled line reads for instruction fetches, to the chosen ones of nodes 4 to 7
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_SHARED_LOCAL_TO_NODE_4: Clocks of waiting by sampled line reads for instruction fetches sent to node 4
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_SHARED_LOCAL_TO_NODE_5: Clocks of waiting by sampled line reads for instruction fetches sent to node 5
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_SHARED_LOCAL_TO_NODE_6: Clocks of waiting by sampled line reads for instruction fetches sent to node 6
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7.READ_BLOCK_SHARED_LOCAL_TO_NODE_7: Clocks of waiting by sampled line reads for instruction fetches sent to node 7
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3: Sampled line requests from this node's cores to nodes 0 to 3; give a kind and a node
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.ALL: Sampled line requests of every kind sent to nodes 0 to 3
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.CHANGE_TO_DIRTY: Sampled requests to own a cached line, to the chosen ones of nodes 0 to 3
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.CHANGE_TO_DIRTY_LOCAL_TO_NODE_0: Sampled requests to own a cached line sent to node 0
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.CHANGE_TO_DIRTY_LOCAL_TO_NODE_1: Sampled requests to own a cached line sent to node 1
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.CHANGE_TO_DIRTY_LOCAL_TO_NODE_2: Sampled requests to own a cached line sent to node 2
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.CHANGE_TO_DIRTY_LOCAL_TO_NODE_3: Sampled requests to own a cached line sent to node 3
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.LOCAL_TO_0: Sampled line requests of the chosen kinds sent to node 0
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.LOCAL_TO_1: Sampled line requests of the chosen kinds sent to node 1
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.LOCAL_TO_2: Sampled line requests of the chosen kinds sent to node 2
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.LOCAL_TO_3: Sampled line requests of the chosen kinds sent to node 3
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK: Sampled line reads for loads, to the chosen ones of nodes 0 to 3
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_LOCAL_TO_NODE_0: Sampled line reads for loads sent to node 0
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_LOCAL_TO_NODE_1: Sampled line reads for loads sent to node 1
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_LOCAL_TO_NODE_2: Sampled line reads for loads sent to node 2
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_LOCAL_TO_NODE_3: Sampled line reads for loads sent to node 3
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_MODIFIED: Sampled line reads for stores, to the chosen ones of nodes 0 to 3
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_0: Sampled line reads for stores sent to node 0
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_1: Sampled line reads for stores sent to node 1
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_2: Sampled line reads for stores sent to node 2
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_3: Sampled line reads for stores sent to node 3
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_SHARED: Sampled line reads for instruction fetches, to the chosen ones of nodes 0 to 3
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_SHARED_LOCAL_TO_NODE_0: Sampled line reads for instruction fetches sent to node 0
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_SHARED_LOCAL_TO_NODE_1: Sampled line reads for instruction fetches sent to node 1
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_SHARED_LOCAL_TO_NODE_2: Sampled line reads for instruction fetches sent to node 2
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3.READ_BLOCK_SHARED_LOCAL_TO_NODE_3: Sampled line reads for instruction fetches sent to node 3
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7: Sampled line requests from this node's cores to nodes 4 to 7; give a kind and a node
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.ALL: Sampled line requests of every kind sent to nodes 4 to 7
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.CHANGE_TO_DIRTY: Sampled requests to own a cached line, to the chosen ones of nodes 4 to 7
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.CHANGE_TO_DIRTY_LOCAL_TO_NODE_4: Sampled requests to own a cached line sent to node 4
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.CHANGE_TO_DIRTY_LOCAL_TO_NODE_5: Sampled requests to own a cached line sent to node 5
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.CHANGE_TO_DIRTY_LOCAL_TO_NODE_6: Sampled requests to own a cached line sent to node 6
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.CHANGE_TO_DIRTY_LOCAL_TO_NODE_7: Sampled requests to own a cached line sent to node 7
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.LOCAL_TO_4: Sampled line requests of the chosen kinds sent to node 4
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.LOCAL_TO_5: Sampled line requests of the chosen kinds sent to node 5
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.LOCAL_TO_6: Sampled line requests of the chosen kinds sent to node 6
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.LOCAL_TO_7: Sampled line requests of the chosen kinds sent to node 7
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK: Sampled line reads for loads, to the chosen ones of nodes 4 to 7
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_LOCAL_TO_NODE_4: Sampled line reads for loads sent to node 4
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_LOCAL_TO_NODE_5: Sampled line reads for loads sent to node 5
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_LOCAL_TO_NODE_6: Sampled line reads for loads sent to node 6
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_LOCAL_TO_NODE_7: Sampled line reads for loads sent to node 7
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_MODIFIED: Sampled line reads for stores, to the chosen ones of nodes 4 to 7
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_4: Sampled line reads for stores sent to node 4
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_5: Sampled line reads for stores sent to node 5
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_6: Sampled line reads for stores sent to node 6
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_MODIFIED_LOCAL_TO_NODE_7: Sampled line reads for stores sent to node 7
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_SHARED: Sampled line reads for instruction fetches, to the chosen ones of nodes 4 to 7
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_SHARED_LOCAL_TO_NODE_4: Sampled line reads for instruction fetches sent to node 4
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_SHARED_LOCAL_TO_NODE_5: Sampled line reads for instruction fetches sent to node 5
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_SHARED_LOCAL_TO_NODE_6: Sampled line reads for instruction fetches sent to node 6
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7.READ_BLOCK_SHARED_LOCAL_TO_NODE_7: Sampled line reads for instruction fetches sent to node 7
  CPU_REQUESTS_TO_TARGET_NODE: Sampled sized accesses and write-backs from this node's cores; give a kind and a node
  CPU_REQUESTS_TO_TARGET_NODE.ALL_LOCAL_TO_NODE_0_3: Sampled sized accesses and write-backs sent to nodes 0 to 3
  CPU_REQUESTS_TO_TARGET_NODE.ALL_LOCAL_TO_NODE_4_7: Sampled sized accesses and write-backs sent to nodes 4 to 7
  CPU_REQUESTS_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_0: Sampled sized reads sent to node 0
  CPU_REQUESTS_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_1: Sampled sized reads sent to node 1
  CPU_REQUESTS_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_2: Sampled sized reads sent to node 2
  CPU_REQUESTS_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_3: Sampled sized reads sent to node 3
  CPU_REQUESTS_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_4: Sampled sized reads sent to node 4
  CPU_REQUESTS_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_5: Sampled sized reads sent to node 5
  CPU_REQUESTS_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_6: Sampled sized reads sent to node 6
  CPU_REQUESTS_TO_TARGET_NODE.READ_SIZED_LOCAL_TO_NODE_7: Sampled sized reads sent to node 7
  CPU_REQUESTS_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_0: Sampled write-backs sent to node 0
  CPU_REQUESTS_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_1: Sampled write-backs sent to node 1
  CPU_REQUESTS_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_2: Sampled write-backs sent to node 2
  CPU_REQUESTS_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_3: Sampled write-backs sent to node 3
  CPU_REQUESTS_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_4: Sampled write-backs sent to node 4
  CPU_REQUESTS_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_5: Sampled write-backs sent to node 5
  CPU_REQUESTS_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_6: Sampled write-backs sent to node 6
  CPU_REQUESTS_TO_TARGET_NODE.VICTIM_BLOCK_LOCAL_TO_NODE_7: Sampled write-backs sent to node 7
  CPU_REQUESTS_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_0: Sampled sized writes sent to node 0
  CPU_REQUESTS_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_1: Sampled sized writes sent to node 1
  CPU_REQUESTS_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_2: Sampled sized writes sent to node 2
  CPU_REQUESTS_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_3: Sampled sized writes sent to node 3
  CPU_REQUESTS_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_4: Sampled sized writes sent to node 4
  CPU_REQUESTS_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_5: Sampled sized writes sent to node 5
  CPU_REQUESTS_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_6: Sampled sized writes sent to node 6
  CPU_REQUESTS_TO_TARGET_NODE.WRITE_SIZED_LOCAL_TO_NODE_7: Sampled sized writes sent to node 7
  CPU_REQUESTS_TO_TARGET_NODE_0_3_4_7: Sampled sized accesses and write-backs from this node's cores; give a kind and a node
  CPU_REQUESTS_TO_TARGET_NODE_0_3_4_7.ALL: Sampled sized accesses and write-backs sent to nodes 4 to 7
  CPU_REQUESTS_TO_TARGET_NODE_0_3_4_7.LOCAL_TO_0_4: Sampled commands sent to node 0, or with NODE_GROUP_SELECT to node 4
  CPU_REQUESTS_TO_TARGET_NODE_0_3_4_7.LOCAL_TO_1_5: Sampled commands sent to node 1, or with NODE_GROUP_SELECT to node 5
  CPU_REQUESTS_TO_TARGET_NODE_0_3_4_7.LOCAL_TO_2_6: Sampled commands sent to node 2, or with NODE_GROUP_SELECT to node 6
  CPU_REQUESTS_TO_TARGET_NODE_0_3_4_7.LOCAL_TO_3_7: Sampled commands sent to node 3, or with NODE_GROUP_SELECT to node 7
  CPU_REQUESTS_TO_TARGET_NODE_0_3_4_7.NODE_GROUP_SELECT: Sampled commands sent to nodes 4 to 7 in place of 0 to 3
  CPU_REQUESTS_TO_TARGET_NODE_0_3_4_7.READ_SIZED: Sampled sized reads, to the chosen nodes
  CPU_REQUESTS_TO_TARGET_NODE_0_3_4_7.VICTIM_BLOCK: Sampled write-backs, to the chosen nodes
  CPU_REQUESTS_TO_TARGET_NODE_0_3_4_7.WRITE_SIZED: Sampled sized writes, to the chosen nodes
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE: DRAM reads and writes by this node's cores
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.ALL: DRAM reads and writes by this node's cores, to any node
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_0: DRAM reads and writes by this node's cores that go to node 0
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_1: DRAM reads and writes by this node's cores that go to node 1
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_2: DRAM reads and writes by this node's cores that go to node 2
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_3: DRAM reads and writes by this node's cores that go to node 3
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_4: DRAM reads and writes by this node's cores that go to node 4
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_5: DRAM reads and writes by this node's cores that go to node 5
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_6: DRAM reads and writes by this node's cores that go to node 6
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_7: DRAM reads and writes by this node's cores that go to node 7
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_0: DRAM reads and writes by this node's cores that go to node 0
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_1: DRAM reads and writes by this node's cores that go to node 1
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_2: DRAM reads and writes by this node's cores that go to node 2
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_3: DRAM reads and writes by this node's cores that go to node 3
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_4: DRAM reads and writes by this node's cores that go to node 4
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_5: DRAM reads and writes by this node's cores that go to node 5
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_6: DRAM reads and writes by this node's cores that go to node 6
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_7: DRAM reads and writes by this node's cores that go to node 7
  CYCLES_FPU_EMPTY: Cycles with nothing in the floating-point scheduler
  CYCLES_NO_FPU_OPS_RETIRED: Cycles with no operation in the floating-point unit
  DATA_CACHE_ACCESSES: Loads and stores that looked in the L1 data cache, speculative ones and microcode's own included
  DATA_CACHE_LINES_EVICTED: Lines pushed out of the L1 data cache
  DATA_CACHE_LINES_EVICTED.ALL: Lines pushed out of the L1 data cache in any state
  DATA_CACHE_LINES_EVICTED.BY_PREFETCHNTA: Lines pushed out of the L1 data cache that PREFETCHNTA had brought in
  DATA_CACHE_LINES_EVICTED.EVICTED: Lines pushed out of the L1 data cache by a probe
  DATA_CACHE_LINES_EVICTED.EXCLUSIVE: Lines pushed out of the L1 data cache in the exclusive state
  DATA_CACHE_LINES_EVICTED.INVALID: Lines pushed out of the L1 data cache in the invalid state
  DATA_CACHE_LINES_EVICTED.MODIFIED: Lines pushed out of the L1 data cache in the modified state
  DATA_CACHE_LINES_EVICTED.NOT_BY_PREFETCHNTA: Lines pushed out of the L1 data cache that PREFETCHNTA had not brought in
  DATA_CACHE_LINES_EVICTED.OWNED: Lines pushed out of the L1 data cache in the owned state, which is dirty and shared
  DATA_CACHE_LINES_EVICTED.PROBE: Lines pushed out of the L1 data cache by a probe
  DATA_CACHE_LINES_EVICTED.SHARED: Lines pushed out of the L1 data cache in the shared state
  DATA_CACHE_MISSES: Accesses that missed the L1 data cache
  DATA_CACHE_MISSES.ALL: Accesses that missed the L1 data cache; all masks together
  DATA_CACHE_MISSES.DC_MISS_STREAMING_STORE: First L1 data misses or non-temporal stores to each line
  DATA_CACHE_MISSES.STREAMING_STORE: First non-temporal stores to each line
  DATA_CACHE_REFILLS: Lines brought into the L1 data cache, by what the L2 held
  DATA_CACHE_REFILLS.ALL: Lines brought into the L1 data cache from the L2 or beyond
  DATA_CACHE_REFILLS.EXCLUSIVE: Lines brought into the L1 data cache in the exclusive state
  DATA_CACHE_REFILLS.L2_EXCLUSIVE: Lines brought into the L1 data cache from an exclusive line of the L2
  DATA_CACHE_REFILLS.L2_INVALID: Lines brought into the L1 data cache from beyond the L2
  DATA_CACHE_REFILLS.L2_MODIFIED: Lines brought into the L1 data cache from a modified line of the L2
  DATA_CACHE_REFILLS.L2_OWNED: Lines brought into the L1 data cache from an owned line of the L2
  DATA_CACHE_REFILLS.L2_SHARED: Lines brought into the L1 data cache from a shared line of the L2
  DATA_CACHE_REFILLS.MODIFIED: Lines brought into the L1 data cache in the modified state
  DATA_CACHE_REFILLS.NON_CACHABLE: Replies to the L1 data cache that carry uncacheable data
  DATA_CACHE_REFILLS.OWNED: Lines brought into the L1 data cache in the owned state, which is dirty and shared
  DATA_CACHE_REFILLS.SHARED: Lines brought into the L1 data cache in the shared state
  DATA_CACHE_REFILLS.SYSTEM: Lines brought into the L1 data cache from beyond the L2
  DATA_CACHE_REFILLS.UNCACHEABLE: Replies to the L1 data cache that carry uncacheable data
  DATA_CACHE_REFILLS_FROM_L2_OR_NORTHBRIDGE: Lines brought into the L1 data cache from the L2 or beyond
  DATA_CACHE_REFILLS_FROM_L2_OR_NORTHBRIDGE.ALL: Lines brought into the L1 data cache from the L2 or beyond; all masks together
  DATA_CACHE_REFILLS_FROM_L2_OR_NORTHBRIDGE.GOOD: L1 data fills whose data was sound
  DATA_CACHE_REFILLS_FROM_L2_OR_NORTHBRIDGE.INVALID: L1 data fills that were announced as valid and then withdrawn
  DATA_CACHE_REFILLS_FROM_L2_OR_NORTHBRIDGE.POISON: L1 data fills whose data was marked as corrupt
  DATA_CACHE_REFILLS_FROM_L2_OR_NORTHBRIDGE.READ_ERROR: L1 data fills that ended in a read error
  DATA_CACHE_REFILLS_FROM_NB: Lines brought into the L1 data cache from memory or another processor
  DATA_CACHE_REFILLS_FROM_NB.ALL: Lines brought into the L1 data cache from beyond the L2, in any state
  DATA_CACHE_REFILLS_FROM_NB.EXCLUSIVE: Lines brought into the L1 data cache from beyond the L2, in the exclusive state
  DATA_CACHE_REFILLS_FROM_NB.MODIFIED: Lines brought into the L1 data cache from beyond the L2, in the modified state
  DATA_CACHE_REFILLS_FROM_NB.OWNED: Lines brought into the L1 data cache from beyond the L2, in the owned state, which is dirty and shared
  DATA_CACHE_REFILLS_FROM_NB.SHARED: Lines brought into the L1 data cache from beyond the L2, in the shared state
  DATA_CACHE_REFILLS_FROM_NB.UNCACHEABLE: Replies from beyond the L2 that carry uncacheable data
  DATA_CACHE_REFILLS_FROM_NORTHBRIDGE: Lines brought into the L1 data cache from memory or another processor
  DATA_CACHE_REFILLS_FROM_NORTHBRIDGE.ALL: Lines brought into the L1 data cache from beyond the L2, in any state
  DATA_CACHE_REFILLS_FROM_NORTHBRIDGE.EXCLUSIVE: Lines brought into the L1 data cache from beyond the L2, in the exclusive state
  DATA_CACHE_REFILLS_FROM_NORTHBRIDGE.MODIFIED: Lines brought into the L1 data cache from beyond the L2, in the modified state
  DATA_CACHE_REFILLS_FROM_NORTHBRIDGE.NON_CACHABLE: Replies from beyond the L2 that carry uncacheable data
  DATA_CACHE_REFILLS_FROM_NORTHBRIDGE.OWNED: Lines brought into the L1 data cache from beyond the L2, in the owned state, which is dirty and shared
  DATA_CACHE_REFILLS_FROM_NORTHBRIDGE.SHARED: Lines brought into the L1 data cache from beyond the L2, in the shared state
  DATA_CACHE_REFILLS_FROM_SYSTEM: Lines brought into the L1 data cache from memory or another processor
  DATA_CACHE_REFILLS_FROM_SYSTEM.ALL: Lines brought into the L1 data cache from beyond the L2, in any state
  DATA_CACHE_REFILLS_FROM_SYSTEM.EXCLUSIVE: Lines brought into the L1 data cache from beyond the L2, in the exclusive state
  DATA_CACHE_REFILLS_FROM_SYSTEM.INVALID: Lines brought into the L1 data cache from beyond the L2, in the invalid state
  DATA_CACHE_REFILLS_FROM_SYSTEM.MODIFIED: Lines brought into the L1 data cache from beyond the L2, in the modified state
  DATA_CACHE_REFILLS_FROM_SYSTEM.OWNED: Lines brought into the L1 data cache from beyond the L2, in the owned state, which is dirty and shared
  DATA_CACHE_REFILLS_FROM_SYSTEM.SHARED: Lines brought into the L1 data cache from beyond the L2, in the shared state
  DATA_PREFETCHER: Requests of the hardware prefetcher
  DATA_PREFETCHER.ALL: Requests of the hardware prefetcher; all masks together
  DATA_PREFETCHER.ATTEMPTED: Requests of the hardware prefetcher, dropped or not
  DATA_PREFETCHES: Requests of the hardware prefetcher
  DATA_PREFETCHES.ALL: Requests of the hardware prefetcher with every mask set, so that some count twice
  DATA_PREFETCHES.ATTEMPTED: Requests of the hardware prefetcher, dropped or not
  DATA_PREFETCHES.CANCELLED: Requests of the hardware prefetcher that were dropped
  DATA_PREFETCHES.MAB: Requests of the hardware prefetcher for a line that was already on its way
  DATA_WRITTEN_TO_SYSTEM: Sixteen-byte units that the core sent out
  DATA_WRITTEN_TO_SYSTEM.ALL: Sixteen-byte units that the core sent out; all masks together
  DATA_WRITTEN_TO_SYSTEM.BYTE_ENABLE_MASK_UNCACHEABLE: Sixteen-byte units that the core sent out with the byte mask of an uncached or I/O store
  DATA_WRITTEN_TO_SYSTEM.BYTE_ENABLE_MASK_WRITE_COMBINE: Sixteen-byte units that the core sent out with the byte mask of a flushed combining buffer
  DATA_WRITTEN_TO_SYSTEM.DATA_FOR_UNCACHEABLE: Sixteen-byte units that the core sent out with the data of an uncached or I/O store
  DATA_WRITTEN_TO_SYSTEM.DATA_FOR_WRITE_COMBINE: Sixteen-byte units that the core sent out with the data of a flushed combining buffer
  DATA_WRITTEN_TO_SYSTEM.DATA_LINE_EVICTIONS: Sixteen-byte units that the core sent out with evicted data
  DATA_WRITTEN_TO_SYSTEM.INSTRUCTION_ATTRIBUTE_EVICTIONS: Sixteen-byte units that the core sent out with the attributes of evicted code
  DCACHE_MISSES_BY_LOCKED_INSTRUCTIONS: Locked instructions that missed the L1 data cache
  DCACHE_MISSES_BY_LOCKED_INSTRUCTIONS.ALL: Locked instructions that missed the L1 data cache
  DCACHE_MISSES_BY_LOCKED_INSTRUCTIONS.DATA_CACHE_MISSES_BY_LOCKED_INSTRUCTIONS: Locked instructions that missed the L1 data cache
  DCACHE_SW_PREFETCHES: Software prefetches that fetched nothing from beyond the core
  DCACHE_SW_PREFETCHES.ALL: Software prefetches that fetched nothing from beyond the core; all masks together
  DCACHE_SW_PREFETCHES.HIT: Software prefetches of a line that the L1 data cache already held
  DCACHE_SW_PREFETCHES.L2_HIT: Software prefetches of a line that the L2 already held
  DCACHE_SW_PREFETCHES.NO_MAB: Software prefetches dropped for lack of a miss buffer
  DCACHE_SW_PREFETCHES.PENDING_FILL: Software prefetches of a line that was already on its way
  DECODER_EMPTY: Cycles in which the decoder has nothing to dispatch
  DEV: Checks of device accesses against the table of pages that they may not touch
  DEV.ALL: Checks of device accesses against the table of pages that they may not touch; all masks together
  DEV.DEV_ERROR: Errors in checking a device access against the exclusion table
  DEV.DEV_HIT: Device accesses whose entry in the exclusion table was cached
  DEV.DEV_MISS: Device accesses whose entry in the exclusion table was not cached
  DEV_EVENTS: Checks of device accesses against the table of pages that they may not touch
  DEV_EVENTS.ALL: Checks of device accesses against the table of pages that they may not touch; all masks together
  DEV_EVENTS.ERROR: Errors in checking a device access against the exclusion table
  DEV_EVENTS.HIT: Device accesses whose entry in the exclusion table was cached
  DEV_EVENTS.MISS: Device accesses whose entry in the exclusion table was not cached
  DISPATCHED_FPU: Operations sent to the floating-point pipes, speculative ones included
  DISPATCHED_FPU.ALL: Operations sent to any floating-point pipe, speculative ones included
  DISPATCHED_FPU.ANY: Operations sent to any floating-point pipe, speculative ones included
  DISPATCHED_FPU.OPS_ADD: Operations sent to the floating-point add pipe, loads aside
  DISPATCHED_FPU.OPS_ADD_PIPE_LOAD_OPS: Loads, and from family 10h SSE moves, sent to the floating-point add pipe
  DISPATCHED_FPU.OPS_MULTIPLY: Operations sent to the floating-point multiply pipe, loads aside
  DISPATCHED_FPU.OPS_MULTIPLY_PIPE_LOAD_OPS: Loads, and from family 10h SSE moves, sent to the floating-point multiply pipe
  DISPATCHED_FPU.OPS_STORE: Operations sent to the floating-point store pipe, loads aside
  DISPATCHED_FPU.OPS_STORE_PIPE_LOAD_OPS: Loads, and from family 10h SSE moves, sent to the floating-point store pipe
  DISPATCHED_FPU.PIPE0: Operations sent to floating-point pipe 0, which adds
  DISPATCHED_FPU.PIPE1: Operations sent to floating-point pipe 1, which multiplies and stores
  DISPATCHED_FPU_OPS: Micro-ops given to the four floating-point pipes
  DISPATCHED_FPU_OPS.ALL: Micro-ops given to any floating-point pipe, with the masks for dual-pipe ones set too
  DISPATCHED_FPU_OPS.OPS_DUAL_PIPE0: Micro-ops that could use two floating-point pipes and got pipe 0
  DISPATCHED_FPU_OPS.OPS_DUAL_PIPE1: Micro-ops that could use two floating-point pipes and got pipe 1
  DISPATCHED_FPU_OPS.OPS_DUAL_PIPE2: Micro-ops that could use two floating-point pipes and got pipe 2
  DISPATCHED_FPU_OPS.OPS_DUAL_PIPE3: Micro-ops that could use two floating-point pipes and got pipe 3
  DISPATCHED_FPU_OPS.OPS_PIPE0: Micro-ops given to floating-point pipe 0
  DISPATCHED_FPU_OPS.OPS_PIPE1: Micro-ops given to floating-point pipe 1
  DISPATCHED_FPU_OPS.OPS_PIPE2: Micro-ops given to floating-point pipe 2
  DISPATCHED_FPU_OPS.OPS_PIPE3: Micro-ops given to floating-point pipe 3
  DISPATCHED_FPU_OPS_FAST_FLAG: Floating-point operations that set the integer flags directly, as FCOMI and COMISS do
  DISPATCH_STALLS: Cycles in which decoded instructions cannot be dispatched, for any reason
  DISPATCH_STALL_FOR_BRANCH_ABORT: Cycles that dispatch waits for a mispredicted branch to retire
  DISPATCH_STALL_FOR_FAR_TRANSFER_OR_RSYNC: Cycles that dispatch waits for a far transfer or a restart to retire
  DISPATCH_STALL_FOR_FPU_FULL: Cycles that dispatch waits for room in the floating-point scheduler
  DISPATCH_STALL_FOR_INT_SCHED_QUEUE_FULL: Cycles that dispatch waits for room in the integer scheduler
  DISPATCH_STALL_FOR_LDQ_FULL: Cycles that dispatch waits for room in the load queue
  DISPATCH_STALL_FOR_LS_FULL: Cycles that dispatch waits for room in the load/store queue
  DISPATCH_STALL_FOR_REORDER_BUFFER_FULL: Cycles that dispatch waits for room in the reorder buffer
  DISPATCH_STALL_FOR_RESERVATION_STATION_FULL: Cycles that dispatch waits for room in the integer schedulers
  DISPATCH_STALL_FOR_RETIRE_QUEUE_FULL: Cycles that dispatch waits for room in the retirement queue
  DISPATCH_STALL_FOR_SEGMENT_LOAD: Cycles that dispatch waits for a segment register to be loaded
  DISPATCH_STALL_FOR_SERIALIZATION: Cycles that dispatch waits for a serializing operation
  DISPATCH_STALL_FOR_STQ_FULL: Cycles that dispatch waits for room in the store queue
  DISPATCH_STALL_WAITING_FOR_ALL_QUIET: Cycles that dispatch waits for every outstanding request to finish
  DR0_BREAKPOINTS: Accesses that match debug register 0
  DR0_BREAKPOINT_MATCHES: Accesses that match debug register 0
  DR1_BREAKPOINTS: Accesses that match debug register 1
  DR1_BREAKPOINT_MATCHES: Accesses that match debug register 1
  DR2_BREAKPOINTS: Accesses that match debug register 2
  DR2_BREAKPOINT_MATCHES: Accesses that match debug register 2
  DR3_BREAKPOINTS: Accesses that match debug register 3
  DR3_BREAKPOINT_MATCHES: Accesses that match debug register 3
  DRAM_ACCESSES: Accesses to this node's DRAM, by the state of the bank
  DRAM_ACCESSES.ALL: Accesses to this node's DRAM, with every mask set
  DRAM_ACCESSES.DCT0_PAGE_CONFLICT: Accesses through DRAM controller 0 that had to close another page first
  DRAM_ACCESSES.DCT0_PAGE_HIT: Accesses through DRAM controller 0 that found their page open
  DRAM_ACCESSES.DCT0_PAGE_MISS: Accesses through DRAM controller 0 that found no page open
  DRAM_ACCESSES.DCT1_PAGE_CONFLICT: Accesses through DRAM controller 1 that had to close another page first
  DRAM_ACCESSES.DCT1_PAGE_HIT: Accesses through DRAM controller 1 that found their page open
  DRAM_ACCESSES.DCT1_PAGE_MISS: Accesses through DRAM controller 1 that found no page open
  DRAM_ACCESSES.READ_REQUEST: Reads of this node's DRAM
  DRAM_ACCESSES.WRITE_REQUEST: Writes to this node's DRAM
  DRAM_ACCESSES_PAGE: Accesses to this node's DRAM, by the state of the bank
  DRAM_ACCESSES_PAGE.ALL: Accesses to this node's DRAM, with every mask set
  DRAM_ACCESSES_PAGE.CONFLICT: Accesses through DRAM controller 0 that had to close another page first
  DRAM_ACCESSES_PAGE.DCT0_CONFLICT: Accesses through DRAM controller 0 that had to close another page first
  DRAM_ACCESSES_PAGE.DCT0_HIT: Accesses through DRAM controller 0 that found their page open
  DRAM_ACCESSES_PAGE.DCT0_MISS: Accesses through DRAM controller 0 that found no page open
  DRAM_ACCESSES_PAGE.DCT1_PAGE_CONFLICT: Accesses through DRAM controller 1 that had to close another page first
  DRAM_ACCESSES_PAGE.DCT1_PAGE_HIT: Accesses through DRAM controller 1 that found their page open
  DRAM_ACCESSES_PAGE.DCT1_PAGE_MISS: Accesses through DRAM controller 1 that found no page open
  DRAM_ACCESSES_PAGE.HIT: Accesses through DRAM controller 0 that found their page open
  DRAM_ACCESSES_PAGE.MISS: Accesses through DRAM controller 0 that found no page open
  DRAM_ACCESSES_PAGE.READ_REQUEST: Reads of this node's DRAM
  DRAM_ACCESSES_PAGE.WRITE_REQUEST: Writes to this node's DRAM
  DRAM_CONTROLLER_PAGE_TABLE_EVENTS: Changes to the table of open pages in the DRAM controller
  DRAM_CONTROLLER_PAGE_TABLE_EVENTS.ALL: Changes to the table of open pages in the DRAM controller; all masks together
  DRAM_CONTROLLER_PAGE_TABLE_EVENTS.DCT_PAGE_TABLE_OVERFLOW: Pages that the DRAM controller closed because it could track no more
  DRAM_CONTROLLER_PAGE_TABLE_EVENTS.PAGE_TABLE_IDLE_CYCLE_LIMIT_DECREMENTED: Times that the DRAM controller chose to close idle pages sooner
  DRAM_CONTROLLER_PAGE_TABLE_EVENTS.PAGE_TABLE_IDLE_CYCLE_LIMIT_INCREMENTED: Times that the DRAM controller chose to keep idle pages open for longer
  DRAM_CONTROLLER_PAGE_TABLE_EVENTS.STALE_TABLE_ENTRY_HITS: Accesses to a page that the DRAM controller had closed too early
  DRAM_CONTROLLER_PAGE_TABLE_OVERFLOWS: DRAM pages closed because the controller could track no more open ones
  DRAM_CONTROLLER_PAGE_TABLE_OVERFLOWS.ALL: DRAM pages closed because the controller could track no more open ones; all masks together
  DRAM_CONTROLLER_PAGE_TABLE_OVERFLOWS.DCT0_PAGE_TABLE_OVERFLOW: Pages that DRAM controller 0 closed because it could track no more
  DRAM_CONTROLLER_PAGE_TABLE_OVERFLOWS.DCT1_PAGE_TABLE_OVERFLOW: Pages that DRAM controller 1 closed because it could track no more
  DRAM_SYSTEM_REQUESTS: Requests on the system bus that go to DRAM
  DTLB_MISS: Misses in the data TLBs, by level
  DTLB_MISS.ALL: Misses of loads and stores in both levels of data TLB, added together
  DTLB_MISS.LOADS_L1TLB: Loads whose page the first-level TLB lacked
  DTLB_MISS.LOADS_L1TLB_MISS: Loads whose page the first-level TLB lacked
  DTLB_MISS.LOADS_L2TLB: Loads whose page the second-level TLB lacked
  DTLB_MISS.LOADS_L2TLB_MISS: Loads whose page the second-level TLB lacked
  DTLB_MISS.STORES_L1TLB: Stores whose page the first-level TLB lacked
  DTLB_MISS.STORES_L1TLB_MISS: Stores whose page the first-level TLB lacked
  DTLB_MISS.STORES_L2TLB: Stores whose page the second-level TLB lacked
  DTLB_MISS.STORES_L2TLB_MISS: Stores whose page the second-level TLB lacked
  EXECUTED_CLFLUSH_INSTRUCTIONS: Cache line flushes (CLFLUSH) executed
  FPU_EXCEPTIONS: Times that the floating-point unit needed microcode's help
  FPU_EXCEPTIONS.ALL: Microcode assists for the floating-point unit, of every kind
  FPU_EXCEPTIONS.BYPASS_FAULTS: Microcode assists for a fault on the floating-point unit's bypass
  FPU_EXCEPTIONS.EXT2INT_FAULTS: Microcode assists for a floating-point value that had to go from external to internal form
  FPU_EXCEPTIONS.INT2EXT_FAULTS: Microcode assists for a floating-point value that had to go from internal to external form
  FPU_EXCEPTIONS.SSE_AND_X87_MICROTRAPS: Microcode assists for a floating-point result that needed fixing up, as a denormal does
  FPU_EXCEPTIONS.SSE_RECLASS_MICROFAULTS: Microcode assists for an SSE operand that had to be classified again
  FPU_EXCEPTIONS.SSE_RETYPE_MICROFAULTS: Microcode assists for an SSE register used as another type than it was written
  FPU_EXCEPTIONS.TOTAL_FAULTS: Floating-point assists taken before the operation ran
  FPU_EXCEPTIONS.TOTAL_TRAPS: Floating-point assists taken after the operation ran
  FPU_EXCEPTIONS.X87_RECLASS_MICROFAULTS: Microcode assists for an x87 operand that had to be classified again
  FP_SCHEDULER_CYCLES: Cycles that the floating-point scheduler holds a micro-op which holds up others
  FP_SCHEDULER_CYCLES.ALL: Cycles that the floating-point scheduler holds a micro-op which holds up others; all masks together
  FP_SCHEDULER_CYCLES.BOTTOM_EXECUTE_CYCLES: Cycles that the floating-point scheduler holds a micro-op which can run only as the oldest
  FP_SCHEDULER_CYCLES.BOTTOM_SERIALIZING_CYCLES: Cycles that the floating-point scheduler holds a micro-op which blocks all younger ones
  FP_SCHEDULER_EMPTY: Cycles with nothing in the floating-point scheduler
  GART: Translations by the graphics aperture's remapping table
  GART.ALL: Accesses and misses of the graphics aperture's table, added together
  GART.APERTURE_HIT_FROM_CPU: Accesses to the graphics aperture by a core
  GART.APERTURE_HIT_FROM_IO: Accesses to the graphics aperture by a device
  GART.DEV_ERROR: Errors in checking a device access against the exclusion table
  GART.DEV_HIT: Device accesses whose entry in the exclusion table was cached
  GART.DEV_MISS: Device accesses whose entry in the exclusion table was not cached
  GART.MISS: Translations for the graphics aperture that were not cached
  GART.MULTIPLE_TABLE_WALK: Times that several entries of the aperture or device tables were being read at once
  GART.REQUEST_HIT_TABLE_WALK: Aperture or device accesses whose table entry was already being read
  GART_EVENTS: Translations by the graphics aperture's remapping table
  GART_EVENTS.ALL: Accesses and misses of the graphics aperture's table, added together
  GART_EVENTS.GART_APERTURE_HIT_ON_ACCESS_FROM_CPU: Accesses to the graphics aperture by a core
  GART_EVENTS.GART_APERTURE_HIT_ON_ACCESS_FROM_IO: Accesses to the graphics aperture by a device
  GART_EVENTS.GART_MISS: Translations for the graphics aperture that were not cached
  GART_EVENTS.GART_MULTIPLE_TABLE_WALK_IN_PROGRESS: Times that several entries of the aperture or device tables were being read at once
  GART_EVENTS.GART_REQUEST_HIT_TABLE_WALK_IN_PROGRESS: Aperture or device accesses whose table entry was already being read
  GLOBAL_TLB_FLUSHES: Flushes of the TLBs that take the global pages too
  HYPERTRANSPORT_LINK0: Doublewords sent on HyperTransport link 0
  HYPERTRANSPORT_LINK0.ADDRESS_DWORD_SENT: Doublewords sent on HyperTransport link 0 that carry addresses
  HYPERTRANSPORT_LINK0.ADDRESS_EXT_DWORD_SENT: Doublewords sent on HyperTransport link 0 that extend an address
  HYPERTRANSPORT_LINK0.ALL: Doublewords sent on HyperTransport link 0, filler included, which is the link's capacity
  HYPERTRANSPORT_LINK0.BUFFER_RELEASE_DWORD_SENT: Doublewords sent on HyperTransport link 0 that return flow-control credits
  HYPERTRANSPORT_LINK0.COMMAND_DWORD_SENT: Doublewords sent on HyperTransport link 0 that carry commands
  HYPERTRANSPORT_LINK0.DATA_DWORD_SENT: Doublewords sent on HyperTransport link 0 that carry data
  HYPERTRANSPORT_LINK0.NOP_DWORD_SENT: Doublewords sent on HyperTransport link 0 as filler while it is idle
  HYPERTRANSPORT_LINK0.PER_PACKET_CRC_SENT: Doublewords sent on HyperTransport link 0 that carry a packet's checksum
  HYPERTRANSPORT_LINK0.SUBLINK_0: Doublewords sent on HyperTransport link 0, or on its first half if it is split in two
  HYPERTRANSPORT_LINK0.SUBLINK_MASK: Doublewords sent on the second half of HyperTransport link 0, where it is split in two
  HYPERTRANSPORT_LINK1: Doublewords sent on HyperTransport link 1
  HYPERTRANSPORT_LINK1.ADDRESS_EXT_DWORD_SENT: Doublewords sent on HyperTransport link 1 that extend an address
  HYPERTRANSPORT_LINK1.ALL: Doublewords sent on HyperTransport link 1, filler included, which is the link's capacity
  HYPERTRANSPORT_LINK1.BUFFER_RELEASE_DWORD_SENT: Doublewords sent on HyperTransport link 1 that return flow-control credits
  HYPERTRANSPORT_LINK1.COMMAND_DWORD_SENT: Doublewords sent on HyperTransport link 1 that carry commands
  HYPERTRANSPORT_LINK1.DATA_DWORD_SENT: Doublewords sent on HyperTransport link 1 that carry data
  HYPERTRANSPORT_LINK1.NOP_DWORD_SENT: Doublewords sent on HyperTransport link 1 as filler while it is idle
  HYPERTRANSPORT_LINK1.PER_PACKET_CRC_SENT: Doublewords sent on HyperTransport link 1 that carry a packet's checksum
  HYPERTRANSPORT_LINK1.SUBLINK_0: Doublewords sent on HyperTransport link 1, or on its first half if it is split in two
  HYPERTRANSPORT_LINK1.SUBLINK_MASK: Doublewords sent on the second half of HyperTransport link 1, where it is split in two
  HYPERTRANSPORT_LINK2: Doublewords sent on HyperTransport link 2
  HYPERTRANSPORT_LINK2.ADDRESS_EXT_DWORD_SENT: Doublewords sent on HyperTransport link 2 that extend an address
  HYPERTRANSPORT_LINK2.ALL: Doublewords sent on HyperTransport link 2, filler included, which is the link's capacity
  HYPERTRANSPORT_LINK2.BUFFER_RELEASE_DWORD_SENT: Doublewords sent on HyperTransport link 2 that return flow-control credits
  HYPERTRANSPORT_LINK2.COMMAND_DWORD_SENT: Doublewords sent on HyperTransport link 2 that carry commands
  HYPERTRANSPORT_LINK2.DATA_DWORD_SENT: Doublewords sent on HyperTransport link 2 that carry data
  HYPERTRANSPORT_LINK2.NOP_DWORD_SENT: Doublewords sent on HyperTransport link 2 as filler while it is idle
  HYPERTRANSPORT_LINK2.PER_PACKET_CRC_SENT: Doublewords sent on HyperTransport link 2 that carry a packet's checksum
  HYPERTRANSPORT_LINK2.SUBLINK_0: Doublewords sent on HyperTransport link 2, or on its first half if it is split in two
  HYPERTRANSPORT_LINK2.SUBLINK_MASK: Doublewords sent on the second half of HyperTransport link 2, where it is split in two
  HYPERTRANSPORT_LINK3: Doublewords sent on HyperTransport link 3
  HYPERTRANSPORT_LINK3.ADDRESS_EXT_DWORD_SENT: Doublewords sent on HyperTransport link 3 that extend an address
  HYPERTRANSPORT_LINK3.ALL: Doublewords sent on HyperTransport link 3, filler included, which is the link's capacity
  HYPERTRANSPORT_LINK3.BUFFER_RELEASE_DWORD_SENT: Doublewords sent on HyperTransport link 3 that return flow-control credits
  HYPERTRANSPORT_LINK3.COMMAND_DWORD_SENT: Doublewords sent on HyperTransport link 3 that carry commands
  HYPERTRANSPORT_LINK3.DATA_DWORD_SENT: Doublewords sent on HyperTransport link 3 that carry data
  HYPERTRANSPORT_LINK3.NOP_DWORD_SENT: Doublewords sent on HyperTransport link 3 as filler while it is idle
  HYPERTRANSPORT_LINK3.PER_PACKET_CRC_SENT: Doublewords sent on HyperTransport link 3 that carry a packet's checksum
  HYPERTRANSPORT_LINK3.SUBLINK_0: Doublewords sent on HyperTransport link 3, or on its first half if it is split in two
  HYPERTRANSPORT_LINK3.SUBLINK_MASK: Doublewords sent on the second half of HyperTransport link 3, where it is split in two
  IBS_OPS_TAGGED: Micro-ops picked for instruction-based sampling
  IBS_OPS_TAGGED.ALL: Micro-ops picked for instruction-based sampling; all masks together
  IBS_OPS_TAGGED.IGNORED: Instruction-based samples skipped because the last one was still in flight
  IBS_OPS_TAGGED.RETIRED: Micro-ops picked for instruction-based sampling that went on to retire
  IBS_OPS_TAGGED.TAGGED: Micro-ops picked for instruction-based sampling, whether or not they retire
  INEFFECTIVE_SW_PREFETCHES: Software prefetches that fetched nothing from beyond the core
  INEFFECTIVE_SW_PREFETCHES.ALL: Software prefetches that fetched nothing from beyond the core; all masks together
  INEFFECTIVE_SW_PREFETCHES.SW_PREFETCH_DATA_CACHE: Software prefetches of a line that the L1 data cache already held
  INEFFECTIVE_SW_PREFETCHES.SW_PREFETCH_HIT_IN_L1: Software prefetches of a line that the L1 data cache already held
  INEFFECTIVE_SW_PREFETCHES.SW_PREFETCH_HIT_IN_L2: Software prefetches of a line that the L2 already held
  INEFFECTIVE_SW_PREFETCHES.SW_PREFETCH_HIT_L2: Software prefetches of a line that the L2 already held
  INEFFECTIVE_SW_PREFETCHES.SW_PREFETCH_MAB: Software prefetches dropped for lack of a miss buffer
  INEFFECTIVE_SW_PREFETCHES.SW_PREFETCH_PENDING_FILL: Software prefetches of a line that was already on its way
  INSTRUCTION_CACHE_FETCHES: Fetches from the instruction cache
  INSTRUCTION_CACHE_INVALIDATED: Lines removed from the instruction cache by a probe or a store
  INSTRUCTION_CACHE_INVALIDATED.ALL: Lines removed from the instruction cache by a probe or a store; all masks together
  INSTRUCTION_CACHE_INVALIDATED.NON_SMC_PROBE_HIT: Instruction lines removed by a probe, with some of their code in flight
  INSTRUCTION_CACHE_INVALIDATED.NON_SMC_PROBE_MISS: Instruction lines removed by a probe, with none of their code in flight
  INSTRUCTION_CACHE_INVALIDATED.SMC_PROBE_HIT: Instruction lines removed by self-modifying code, with some of their code in flight
  INSTRUCTION_CACHE_INVALIDATED.SMC_PROBE_MISS: Instruction lines removed by self-modifying code, with none of their code in flight
  INSTRUCTION_CACHE_LINES_INVALIDATED: Lines removed from the instruction cache by a probe or a store
  INSTRUCTION_CACHE_LINES_INVALIDATED.ALL: Lines removed from the instruction cache by a probe or a store; all masks together
  INSTRUCTION_CACHE_LINES_INVALIDATED.IC_INVALIDATE_BU_PROBE: Instruction lines removed by a probe from the bus unit
  INSTRUCTION_CACHE_LINES_INVALIDATED.IC_INVALIDATE_LS_PROBE: Instruction lines removed by a probe from the load/store unit
  INSTRUCTION_CACHE_LINES_INVALIDATED.INVALIDATING_BU_PROBE: Instruction lines removed by a probe from the bus unit
  INSTRUCTION_CACHE_LINES_INVALIDATED.INVALIDATING_LS_PROBE: Instruction lines removed by a probe from the load/store unit
  INSTRUCTION_CACHE_LINES_INVALIDATED.INVALIDATING_PROBE_NO_IN_FLIGHT: Instruction lines removed by a probe, with none of their code in flight
  INSTRUCTION_CACHE_LINES_INVALIDATED.INVALIDATING_PROBE_ONE_OR_MORE_IN_FLIGHT: Instruction lines removed by a probe, with some of their code in flight
  INSTRUCTION_CACHE_LINES_INVALIDATED.SMC_INFLIGHT: Instruction lines removed by self-modifying code, with some of their code in flight
  INSTRUCTION_CACHE_LINES_INVALIDATED.SMC_NO_INFLIGHT: Instruction lines removed by self-modifying code, with none of their code in flight
  INSTRUCTION_CACHE_MISSES: Fetches that missed the instruction cache
  INSTRUCTION_CACHE_REFILLS_FROM_L2: Instruction cache misses served by the L2
  INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: Instruction cache misses served by memory or another processor
  INSTRUCTION_CACHE_VICTIMS: Lines pushed out of the instruction cache
  INSTRUCTION_FETCH_STALL: Cycles that instruction fetch is stalled, for any reason
  INTERNAL_CACHE_LINE_INVALIDATES: L1 lines that this processor's own accesses invalidated
  INTERNAL_CACHE_LINE_INVALIDATES.ALL: L1 lines that any access of this processor removed
  INTERNAL_CACHE_LINE_INVALIDATES.D_INVALIDATES_D: Data lines that a data access removed
  INTERNAL_CACHE_LINE_INVALIDATES.D_INVALIDATES_I: Instruction lines that a data access removed
  INTERNAL_CACHE_LINE_INVALIDATES.I_INVALIDATES_D: Data lines that a fetch removed
  INTERNAL_CACHE_LINE_INVALIDATES.I_INVALIDATES_I: Instruction lines that a fetch removed
  INTERRUPTS_MASKED_CYCLES: Cycles with interrupts disabled
  INTERRUPTS_MASKED_CYCLES_WITH_INTERRUPT_PENDING: Cycles in which an interrupt waits because interrupts are disabled
  INTERRUPTS_TAKEN: Hardware interrupts taken
  INTERRUPT_EVENTS: Interrupt messages that the northbridge saw
  INTERRUPT_EVENTS.ALL: Interrupt messages that the northbridge saw; all masks together
  INTERRUPT_EVENTS.EOI: End-of-interrupt messages
  INTERRUPT_EVENTS.FIXED_AND_LPA: Interrupt messages with a fixed target or for the core of lowest priority
  INTERRUPT_EVENTS.INIT: Interrupt messages that reset a core (INIT)
  INTERRUPT_EVENTS.INT: Interrupt messages of the kind INT
  INTERRUPT_EVENTS.LPA: Interrupt messages for the core of lowest priority
  INTERRUPT_EVENTS.NMI: Messages for a non-maskable interrupt
  INTERRUPT_EVENTS.SMI: Messages for a system management interrupt
  INTERRUPT_EVENTS.STARTUP: Interrupt messages that start a core
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE: DRAM reads and writes by this node's devices
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.ALL: DRAM reads and writes by this node's devices, to any node
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_0: DRAM reads and writes by this node's devices that go to node 0
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_1: DRAM reads and writes by this node's devices that go to node 1
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_2: DRAM reads and writes by this node's devices that go to node 2
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_3: DRAM reads and writes by this node's devices that go to node 3
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_4: DRAM reads and writes by this node's devices that go to node 4
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_5: DRAM reads and writes by this node's devices that go to node 5
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_6: DRAM reads and writes by this node's devices that go to node 6
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_7: DRAM reads and writes by this node's devices that go to node 7
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_0: DRAM reads and writes by this node's devices that go to node 0
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_1: DRAM reads and writes by this node's devices that go to node 1
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_2: DRAM reads and writes by this node's devices that go to node 2
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_3: DRAM reads and writes by this node's devices that go to node 3
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_4: DRAM reads and writes by this node's devices that go to node 4
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_5: DRAM reads and writes by this node's devices that go to node 5
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_6: DRAM reads and writes by this node's devices that go to node 6
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE.LOCAL_TO_NODE_7: DRAM reads and writes by this node's devices that go to node 7
  ITLB_MISS: Instruction translations that neither TLB had, so that the page table was walked
  ITLB_MISS.2M_PAGE_FETCHES: Page table walks for code in 2 MB pages
  ITLB_MISS.4K_PAGE_FETCHES: Page table walks for code in 4 KB pages
  ITLB_MISS.ALL: Page table walks for code in pages of any size
  ITLB_RELOADS: Requests to fill the instruction TLB
  ITLB_RELOADS_ABORTED: Fills of the instruction TLB that were given up
  L1_DTLB_AND_L2_DTLB_MISS: Data translations that neither TLB had, so that the page table was walked
  L1_DTLB_AND_L2_DTLB_MISS.1G_TLB_RELOAD: Page table walks for data in 1 GB pages
  L1_DTLB_AND_L2_DTLB_MISS.2M_TLB_RELOAD: Page table walks for data in 2 MB pages
  L1_DTLB_AND_L2_DTLB_MISS.4K_TLB_RELOAD: Page table walks for data in 4 KB pages
  L1_DTLB_AND_L2_DTLB_MISS.ALL: Page table walks for data in pages of any size
  L1_DTLB_HIT: Data translations that the first-level TLB had
  L1_DTLB_HIT.ALL: Data translations that the first-level TLB had; all masks together
  L1_DTLB_HIT.L1_1G_TLB_HIT: Data translations that the first-level TLB had, for 1 GB pages
  L1_DTLB_HIT.L1_2M_TLB_HIT: Data translations that the first-level TLB had, for 2 MB pages
  L1_DTLB_HIT.L1_4K_TLB_HIT: Data translations that the first-level TLB had, for 4 KB pages
  L1_DTLB_MISS_AND_L2_DTLB_HIT: Data translations that only the second-level TLB had
  L1_DTLB_MISS_AND_L2_DTLB_HIT.ALL: Data translations that only the second-level TLB had, for pages of any size
  L1_DTLB_MISS_AND_L2_DTLB_HIT.L2_1G_TLB_HIT: Data translations that only the second-level TLB had, for 1 GB pages
  L1_DTLB_MISS_AND_L2_DTLB_HIT.L2_2M_TLB_HIT: Data translations that only the second-level TLB had, for 2 MB pages
  L1_DTLB_MISS_AND_L2_DTLB_HIT.L2_4K_TLB_HIT: Data translations that only the second-level TLB had, for 4 KB pages
  L1_ITLB_MISS_AND_L2_ITLB_HIT: Instruction translations that only the second-level TLB had
  L1_ITLB_MISS_AND_L2_ITLB_MISS: Instruction translations that neither TLB had, so that the page table was walked
  L1_ITLB_MISS_AND_L2_ITLB_MISS.1G_PAGE_FETCHES: Page table walks for code in 1 GB pages
  L1_ITLB_MISS_AND_L2_ITLB_MISS.2M_PAGE_FETCHES: Page table walks for code in 2 MB pages
  L1_ITLB_MISS_AND_L2_ITLB_MISS.4K_PAGE_FETCHES: Page table walks for code in 4 KB pages
  L1_ITLB_MISS_AND_L2_ITLB_MISS.ALL: Page table walks for code in pages of any size
  L2_CACHE_FILL_WRITEBACK: Lines moved into or out of the L2
  L2_CACHE_FILL_WRITEBACK.ALL: Lines moved into or out of the L2; all masks together
  L2_CACHE_FILL_WRITEBACK.L2_FILLS: Lines brought into the L2 from beyond it
  L2_CACHE_FILL_WRITEBACK.L2_WRITEBACKS: Lines that the L2 sent out, clean or dirty
  L2_CACHE_FILL_WRITEBACK.L2_WRITEBACKS_CLEAN: Clean lines that the L2 sent out
  L2_CACHE_MISS: Requests that missed the L2
  L2_CACHE_MISS.ALL: L2 misses of every kind
  L2_CACHE_MISS.DATA: L2 misses in filling the data cache; a replayed request counts again
  L2_CACHE_MISS.HW_PREFETCH_FROM_DC: L2 misses of the data cache's prefetcher
  L2_CACHE_MISS.INSTRUCTIONS: L2 misses in filling the instruction cache
  L2_CACHE_MISS.PREFETCHER: L2 misses of the L2's own prefetcher
  L2_CACHE_MISS.TLB_WALK: L2 misses in a page table walk
  L2_FILL_WAIT_CYCLES: Cycles with at least one fill waiting for the L2
  L2_FILL_WRITEBACK: Lines moved into or out of the L2
  L2_FILL_WRITEBACK.ALL: Lines moved into or out of the L2; all masks together
  L2_FILL_WRITEBACK.IC_ATTR_WRITES_L2_ACCESS: Writes of instruction attributes that looked in the L2
  L2_FILL_WRITEBACK.IC_ATTR_WRITES_L2_WRITES: Writes of instruction attributes that were stored in the L2
  L2_FILL_WRITEBACK.L2_FILLS: Lines written into the L2 by an L1 eviction, a page table walk or a prefetch
  L2_FILL_WRITEBACK.L2_WRITEBACKS: Dirty lines written from the L2 to memory
  L2_PREFETCHER_TRIGGER_EVENTS: L1 misses that train the L2's prefetcher
  L2_PREFETCHER_TRIGGER_EVENTS.ALL: L1 misses that train the L2's prefetcher; all masks together
  L2_PREFETCHER_TRIGGER_EVENTS.LOAD_L1_MISS_SEEN_BY_PREFETCHER: L1 load misses that train the L2's prefetcher
  L2_PREFETCHER_TRIGGER_EVENTS.STORE_L1_MISS_SEEN_BY_PREFETCHER: L1 store misses that train the L2's prefetcher
  L2_REQUESTS: Operations on the L2's tags and data
  L2_REQUESTS.ALL: Operations of every kind on the L2's tags and data
  L2_REQUESTS.READ_DATA_LOAD: L2 lines read for a load
  L2_REQUESTS.READ_DATA_STORE: L2 lines read for a store
  L2_REQUESTS.READ_INSTRUCTION: L2 lines read for instruction fetch
  L2_REQUESTS.TAG_READ: Look-ups of the L2's tags
  L2_REQUESTS.TAG_WRITE: Updates of the L2's tags
  L2_REQUESTS.WRITE_FROM_DCACHE: L2 lines written with data from the L1 data cache
  L2_REQUESTS.WRITE_FROM_L2: L2 lines written with data from the L2 itself
  L2_REQUESTS.WRITE_FROM_SYSTEM: L2 lines written with data from the system bus
  L3_CACHE_MISSES: Reads that missed the L3
  L3_CACHE_MISSES.ALL_CORES: Reads that missed the L3, for all cores
  L3_CACHE_MISSES.ANY_CORE: Reads that missed the L3, for all cores
  L3_CACHE_MISSES.ANY_READ: Reads that missed the L3, made for a load, a store or a fetch
  L3_CACHE_MISSES.CORE_0: Reads that missed the L3, for core 0
  L3_CACHE_MISSES.CORE_1: Reads that missed the L3, for core 1
  L3_CACHE_MISSES.CORE_2: Reads that missed the L3, for core 2
  L3_CACHE_MISSES.CORE_3: Reads that missed the L3, for core 3
  L3_CACHE_MISSES.CORE_4: Reads that missed the L3, for core 4
  L3_CACHE_MISSES.CORE_5: Reads that missed the L3, for core 5
  L3_CACHE_MISSES.CORE_6: Reads that missed the L3, for core 6
  L3_CACHE_MISSES.CORE_7: Reads that missed the L3, for core 7
  L3_CACHE_MISSES.PREFETCH: Reads that missed the L3, prefetches only
  L3_CACHE_MISSES.READ_BLOCK_ANY: Reads that missed the L3, made for a load, a store or a fetch
  L3_CACHE_MISSES.READ_BLOCK_EXCLUSIVE: Reads that missed the L3, made for a load
  L3_CACHE_MISSES.READ_BLOCK_MODIFY: Reads that missed the L3, made for a store
  L3_CACHE_MISSES.READ_BLOCK_SHARED: Reads that missed the L3, made for an instruction fetch
  L3_EVICTIONS: Lines pushed out of the L3
  L3_EVICTIONS.ALL: Lines pushed out of the L3 in any state
  L3_EVICTIONS.EXCLUSIVE: Lines pushed out of the L3 in the exclusive state
  L3_EVICTIONS.MODIFIED: Lines pushed out of the L3 in the modified state
  L3_EVICTIONS.OWNED: Lines pushed out of the L3 in the owned state, which is dirty and shared
  L3_EVICTIONS.SHARED: Lines pushed out of the L3 in the shared state
  L3_FILLS_CAUSED_BY_L2_EVICTIONS: Lines that moved from an L2 into the L3
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.ALL: Lines that moved from an L2 into the L3 in any state
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.ALL_CORES: Lines that moved from an L2 into the L3, for all cores
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.ANY_CORE: Lines that moved from an L2 into the L3, for all cores
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.ANY_STATE: Lines that moved from an L2 into the L3 in any state
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.CORE_0: Lines that moved from an L2 into the L3, for core 0
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.CORE_1: Lines that moved from an L2 into the L3, for core 1
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.CORE_2: Lines that moved from an L2 into the L3, for core 2
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.CORE_3: Lines that moved from an L2 into the L3, for core 3
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.CORE_4: Lines that moved from an L2 into the L3, for core 4
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.CORE_5: Lines that moved from an L2 into the L3, for core 5
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.CORE_6: Lines that moved from an L2 into the L3, for core 6
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.CORE_7: Lines that moved from an L2 into the L3, for core 7
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.EXCLUSIVE: Lines that moved from an L2 into the L3 in the exclusive state
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.MODIFIED: Lines that moved from an L2 into the L3 in the modified state
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.OWNED: Lines that moved from an L2 into the L3 in the owned state, which is dirty and shared
  L3_FILLS_CAUSED_BY_L2_EVICTIONS.SHARED: Lines that moved from an L2 into the L3 in the shared state
  L3_LATENCY: Requests to the L3, and the time that they take
  L3_LATENCY.ALL: Requests to the L3 plus their cycles, a sum that mixes two units
  L3_LATENCY.L3_REQUEST: Requests to the L3 whose time is measured
  L3_LATENCY.L3_REQUEST_CYCLE: Cycles that measured requests spend in the L3
  LFENCE_INST_RETIRED: Load fences (LFENCE) retired
  LINK_TRANSMIT_BANDWIDTH_LINK_0: Doublewords sent on HyperTransport link 0
  LINK_TRANSMIT_BANDWIDTH_LINK_0.ADDRESS_DW_SENT: Doublewords sent on HyperTransport link 0 that carry addresses
  LINK_TRANSMIT_BANDWIDTH_LINK_0.ALL: Doublewords sent on HyperTransport link 0, filler included, which is the link's capacity
  LINK_TRANSMIT_BANDWIDTH_LINK_0.BUFFER_RELEASE_DW_SENT: Doublewords sent on HyperTransport link 0 that return flow-control credits
  LINK_TRANSMIT_BANDWIDTH_LINK_0.COMMAND_DW_SENT: Doublewords sent on HyperTransport link 0 that carry commands
  LINK_TRANSMIT_BANDWIDTH_LINK_0.DATA_DW_SENT: Doublewords sent on HyperTransport link 0 that carry data
  LINK_TRANSMIT_BANDWIDTH_LINK_0.NOP_DW_SENT: Doublewords sent on HyperTransport link 0 as filler while it is idle
  LINK_TRANSMIT_BANDWIDTH_LINK_0.PER_PACKET_CRC_SENT: Doublewords sent on HyperTransport link 0 that carry a packet's checksum
  LINK_TRANSMIT_BANDWIDTH_LINK_0.SUBLINK_0: Doublewords sent on HyperTransport link 0, or on its first half if it is split in two
  LINK_TRANSMIT_BANDWIDTH_LINK_0.SUBLINK_1: Doublewords sent on the second half of HyperTransport link 0, where it is split in two
  LINK_TRANSMIT_BANDWIDTH_LINK_1: Doublewords sent on HyperTransport link 1
  LINK_TRANSMIT_BANDWIDTH_LINK_1.ADDRESS_DW_SENT: Doublewords sent on HyperTransport link 1 that carry addresses
  LINK_TRANSMIT_BANDWIDTH_LINK_1.ALL: Doublewords sent on HyperTransport link 1, filler included, which is the link's capacity
  LINK_TRANSMIT_BANDWIDTH_LINK_1.BUFFER_RELEASE_DW_SENT: Doublewords sent on HyperTransport link 1 that return flow-control credits
  LINK_TRANSMIT_BANDWIDTH_LINK_1.COMMAND_DW_SENT: Doublewords sent on HyperTransport link 1 that carry commands
  LINK_TRANSMIT_BANDWIDTH_LINK_1.DATA_DW_SENT: Doublewords sent on HyperTransport link 1 that carry data
  LINK_TRANSMIT_BANDWIDTH_LINK_1.NOP_DW_SENT: Doublewords sent on HyperTransport link 1 as filler while it is idle
  LINK_TRANSMIT_BANDWIDTH_LINK_1.PER_PACKET_CRC_SENT: Doublewords sent on HyperTransport link 1 that carry a packet's checksum
  LINK_TRANSMIT_BANDWIDTH_LINK_1.SUBLINK_0: Doublewords sent on HyperTransport link 1, or on its first half if it is split in two
  LINK_TRANSMIT_BANDWIDTH_LINK_1.SUBLINK_1: Doublewords sent on the second half of HyperTransport link 1, where it is split in two
  LINK_TRANSMIT_BANDWIDTH_LINK_2: Doublewords sent on HyperTransport link 2
  LINK_TRANSMIT_BANDWIDTH_LINK_2.ADDRESS_DW_SENT: Doublewords sent on HyperTransport link 2 that carry addresses
  LINK_TRANSMIT_BANDWIDTH_LINK_2.ALL: Doublewords sent on HyperTransport link 2, filler included, which is the link's capacity
  LINK_TRANSMIT_BANDWIDTH_LINK_2.BUFFER_RELEASE_DW_SENT: Doublewords sent on HyperTransport link 2 that return flow-control credits
  LINK_TRANSMIT_BANDWIDTH_LINK_2.COMMAND_DW_SENT: Doublewords sent on HyperTransport link 2 that carry commands
  LINK_TRANSMIT_BANDWIDTH_LINK_2.DATA_DW_SENT: Doublewords sent on HyperTransport link 2 that carry data
  LINK_TRANSMIT_BANDWIDTH_LINK_2.NOP_DW_SENT: Doublewords sent on HyperTransport link 2 as filler while it is idle
  LINK_TRANSMIT_BANDWIDTH_LINK_2.PER_PACKET_CRC_SENT: Doublewords sent on HyperTransport link 2 that carry a packet's checksum
  LINK_TRANSMIT_BANDWIDTH_LINK_2.SUBLINK_0: Doublewords sent on HyperTransport link 2, or on its first half if it is split in two
  LINK_TRANSMIT_BANDWIDTH_LINK_2.SUBLINK_1: Doublewords sent on the second half of HyperTransport link 2, where it is split in two
  LINK_TRANSMIT_BANDWIDTH_LINK_3: Doublewords sent on HyperTransport link 3
  LINK_TRANSMIT_BANDWIDTH_LINK_3.ADDRESS_DW_SENT: Doublewords sent on HyperTransport link 3 that carry addresses
  LINK_TRANSMIT_BANDWIDTH_LINK_3.ALL: Doublewords sent on HyperTransport link 3, filler included, which is the link's capacity
  LINK_TRANSMIT_BANDWIDTH_LINK_3.BUFFER_RELEASE_DW_SENT: Doublewords sent on HyperTransport link 3 that return flow-control credits
  LINK_TRANSMIT_BANDWIDTH_LINK_3.COMMAND_DW_SENT: Doublewords sent on HyperTransport link 3 that carry commands
  LINK_TRANSMIT_BANDWIDTH_LINK_3.DATA_DW_SENT: Doublewords sent on HyperTransport link 3 that carry data
  LINK_TRANSMIT_BANDWIDTH_LINK_3.NOP_DW_SENT: Doublewords sent on HyperTransport link 3 as filler while it is idle
  LINK_TRANSMIT_BANDWIDTH_LINK_3.PER_PACKET_CRC_SENT: Doublewords sent on HyperTransport link 3 that carry a packet's checksum
  LINK_TRANSMIT_BANDWIDTH_LINK_3.SUBLINK_0: Doublewords sent on HyperTransport link 3, or on its first half if it is split in two
  LINK_TRANSMIT_BANDWIDTH_LINK_3.SUBLINK_1: Doublewords sent on the second half of HyperTransport link 3, where it is split in two
  LOAD_Q_STORE_Q_FULL: Cycles with no room in the load queue or the store queue
  LOAD_Q_STORE_Q_FULL.ALL: Cycles with no room in the load queue or the store queue; all masks together
  LOAD_Q_STORE_Q_FULL.LOAD_QUEUE: Cycles with no room in the load queue
  LOAD_Q_STORE_Q_FULL.STORE_QUEUE: Cycles with no room in the store queue
  LOCKED_OPS: Locked instructions, and the time that they take
  LOCKED_OPS.ALL: Locked instructions plus their cycles, a sum that mixes two units
  LOCKED_OPS.BUS_LOCK: Cycles that locked instructions spend getting the bus lock
  LOCKED_OPS.CYCLES_NON_SPECULATIVE_PHASE: Cycles of locked instructions once they are the oldest in flight, cache misses included
  LOCKED_OPS.CYCLES_SPECULATIVE_PHASE: Cycles of locked instructions before they are the oldest in flight
  LOCKED_OPS.CYCLES_TO_ACQUIRE: Cycles that locked instructions spend getting the bus lock
  LOCKED_OPS.CYCLES_TO_UNLOCK: Cycles that locked instructions spend releasing their line
  LOCKED_OPS.CYCLES_WAITING: Cycles that locked instructions wait for a cache miss
  LOCKED_OPS.EXECUTED: Locked instructions executed
  LOCKED_OPS.UNLOCK_LINE: Cycles that locked instructions spend releasing their line
  LS_BUFFER_2_FULL_CYCLES: Cycles with no room in the queue of stores and of loads that missed
  LS_DISPATCH: Operations dispatched to the load/store unit, speculative ones included
  LS_DISPATCH.ALL: Operations dispatched to the load/store unit, speculative ones included; all masks together
  LS_DISPATCH.LOADS: Loads dispatched, speculative ones included
  LS_DISPATCH.LOAD_OP_STORES: Operations dispatched that load, change and store one location
  LS_DISPATCH.STORES: Stores dispatched, speculative ones included
  MAB_REQS: L1 misses that a chosen miss buffer served
  MAB_REQS.ALL: L1 misses served by miss buffer 255, since the masks spell a number
  MAB_REQS.BUFFER_BIT_0: L1 misses served by the miss buffer whose number has bit 0 set; the masks spell that number
  MAB_REQS.BUFFER_BIT_1: L1 misses served by the miss buffer whose number has bit 1 set; the masks spell that number
  MAB_REQS.BUFFER_BIT_2: L1 misses served by the miss buffer whose number has bit 2 set; the masks spell that number
  MAB_REQS.BUFFER_BIT_3: L1 misses served by the miss buffer whose number has bit 3 set; the masks spell that number
  MAB_REQS.BUFFER_BIT_4: L1 misses served by the miss buffer whose number has bit 4 set; the masks spell that number
  MAB_REQS.BUFFER_BIT_5: L1 misses served by the miss buffer whose number has bit 5 set; the masks spell that number
  MAB_REQS.BUFFER_BIT_6: L1 misses served by the miss buffer whose number has bit 6 set; the masks spell that number
  MAB_REQS.BUFFER_BIT_7: L1 misses served by the miss buffer whose number has bit 7 set; the masks spell that number
  MAB_REQUESTS: L1 misses that a chosen miss buffer served
  MAB_REQUESTS.ANY_DC_BUFFER: L1 misses served by any miss buffer of the data cache
  MAB_REQUESTS.ANY_IC_BUFFER: L1 misses served by any miss buffer of the instruction cache
  MAB_REQUESTS.BUFFER_0: L1 misses served by miss buffer 0
  MAB_REQUESTS.BUFFER_1: L1 misses served by miss buffer 1
  MAB_REQUESTS.BUFFER_2: L1 misses served by miss buffer 2
  MAB_REQUESTS.BUFFER_3: L1 misses served by miss buffer 3
  MAB_REQUESTS.BUFFER_4: L1 misses served by miss buffer 4
  MAB_REQUESTS.BUFFER_5: L1 misses served by miss buffer 5
  MAB_REQUESTS.BUFFER_6: L1 misses served by miss buffer 6
  MAB_REQUESTS.BUFFER_7: L1 misses served by miss buffer 7
  MAB_REQUESTS.BUFFER_8: L1 misses served by miss buffer 8
  MAB_REQUESTS.BUFFER_9: L1 misses served by miss buffer 9
  MAB_REQUESTS.DC_BUFFER_0: L1 misses served by miss buffer 0 of the data cache
  MAB_REQUESTS.DC_BUFFER_1: L1 misses served by miss buffer 1 of the data cache
  MAB_REQUESTS.DC_BUFFER_2: L1 misses served by miss buffer 2 of the data cache
  MAB_REQUESTS.DC_BUFFER_3: L1 misses served by miss buffer 3 of the data cache
  MAB_REQUESTS.DC_BUFFER_4: L1 misses served by miss buffer 4 of the data cache
  MAB_REQUESTS.DC_BUFFER_5: L1 misses served by miss buffer 5 of the data cache
  MAB_REQUESTS.DC_BUFFER_6: L1 misses served by miss buffer 6 of the data cache
  MAB_REQUESTS.DC_BUFFER_7: L1 misses served by miss buffer 7 of the data cache
  MAB_REQUESTS.DC_MISS0: L1 misses served by miss buffer 0 of the data cache
  MAB_REQUESTS.DC_MISS1: L1 misses served by miss buffer 1 of the data cache
  MAB_REQUESTS.DC_MISS2: L1 misses served by miss buffer 2 of the data cache
  MAB_REQUESTS.DC_MISS3: L1 misses served by miss buffer 3 of the data cache
  MAB_REQUESTS.DC_MISS4: L1 misses served by miss buffer 4 of the data cache
  MAB_REQUESTS.DC_MISS5: L1 misses served by miss buffer 5 of the data cache
  MAB_REQUESTS.DC_MISS6: L1 misses served by miss buffer 6 of the data cache
  MAB_REQUESTS.DC_MISS7: L1 misses served by miss buffer 7 of the data cache
  MAB_REQUESTS.IC_BUFFER_0: L1 misses served by miss buffer 0 of the instruction cache
  MAB_REQUESTS.IC_BUFFER_1: L1 misses served by miss buffer 1 of the instruction cache
  MAB_WAIT: Cycles that L1 misses spend in a chosen miss buffer
  MAB_WAIT.ALL: Cycles that L1 misses spend in miss buffer 255, since the masks spell a number
  MAB_WAIT.BUFFER_BIT_0: Cycles that L1 misses spend in the miss buffer whose number has bit 0 set; the masks spell that number
  MAB_WAIT.BUFFER_BIT_1: Cycles that L1 misses spend in the miss buffer whose number has bit 1 set; the masks spell that number
  MAB_WAIT.BUFFER_BIT_2: Cycles that L1 misses spend in the miss buffer whose number has bit 2 set; the masks spell that number
  MAB_WAIT.BUFFER_BIT_3: Cycles that L1 misses spend in the miss buffer whose number has bit 3 set; the masks spell that number
  MAB_WAIT.BUFFER_BIT_4: Cycles that L1 misses spend in the miss buffer whose number has bit 4 set; the masks spell that number
  MAB_WAIT.BUFFER_BIT_5: Cycles that L1 misses spend in the miss buffer whose number has bit 5 set; the masks spell that number
  MAB_WAIT.BUFFER_BIT_6: Cycles that L1 misses spend in the miss buffer whose number has bit 6 set; the masks spell that number
  MAB_WAIT.BUFFER_BIT_7: Cycles that L1 misses spend in the miss buffer whose number has bit 7 set; the masks spell that number
  MAB_WAIT_CYCLES: Cycles that L1 misses spend in a chosen miss buffer
  MAB_WAIT_CYCLES.ANY_DC_BUFFER: Cycles that L1 misses spend in any miss buffer of the data cache
  MAB_WAIT_CYCLES.ANY_IC_BUFFER: Cycles that L1 misses spend in any miss buffer of the instruction cache
  MAB_WAIT_CYCLES.BUFFER_0: Cycles that L1 misses spend in miss buffer 0
  MAB_WAIT_CYCLES.BUFFER_1: Cycles that L1 misses spend in miss buffer 1
  MAB_WAIT_CYCLES.BUFFER_2: Cycles that L1 misses spend in miss buffer 2
  MAB_WAIT_CYCLES.BUFFER_3: Cycles that L1 misses spend in miss buffer 3
  MAB_WAIT_CYCLES.BUFFER_4: Cycles that L1 misses spend in miss buffer 4
  MAB_WAIT_CYCLES.BUFFER_5: Cycles that L1 misses spend in miss buffer 5
  MAB_WAIT_CYCLES.BUFFER_6: Cycles that L1 misses spend in miss buffer 6
  MAB_WAIT_CYCLES.BUFFER_7: Cycles that L1 misses spend in miss buffer 7
  MAB_WAIT_CYCLES.BUFFER_8: Cycles that L1 misses spend in miss buffer 8
  MAB_WAIT_CYCLES.BUFFER_9: Cycles that L1 misses spend in miss buffer 9
  MAB_WAIT_CYCLES.DC_BUFFER_0: Cycles that L1 misses spend in miss buffer 0 of the data cache
  MAB_WAIT_CYCLES.DC_BUFFER_1: Cycles that L1 misses spend in miss buffer 1 of the data cache
  MAB_WAIT_CYCLES.DC_BUFFER_2: Cycles that L1 misses spend in miss buffer 2 of the data cache
  MAB_WAIT_CYCLES.DC_BUFFER_3: Cycles that L1 misses spend in miss buffer 3 of the data cache
  MAB_WAIT_CYCLES.DC_BUFFER_4: Cycles that L1 misses spend in miss buffer 4 of the data cache
  MAB_WAIT_CYCLES.DC_BUFFER_5: Cycles that L1 misses spend in miss buffer 5 of the data cache
  MAB_WAIT_CYCLES.DC_BUFFER_6: Cycles that L1 misses spend in miss buffer 6 of the data cache
  MAB_WAIT_CYCLES.DC_BUFFER_7: Cycles that L1 misses spend in miss buffer 7 of the data cache
  MAB_WAIT_CYCLES.DC_MISS0: Cycles that L1 misses spend in miss buffer 0 of the data cache
  MAB_WAIT_CYCLES.DC_MISS1: Cycles that L1 misses spend in miss buffer 1 of the data cache
  MAB_WAIT_CYCLES.DC_MISS2: Cycles that L1 misses spend in miss buffer 2 of the data cache
  MAB_WAIT_CYCLES.DC_MISS3: Cycles that L1 misses spend in miss buffer 3 of the data cache
  MAB_WAIT_CYCLES.DC_MISS4: Cycles that L1 misses spend in miss buffer 4 of the data cache
  MAB_WAIT_CYCLES.DC_MISS5: Cycles that L1 misses spend in miss buffer 5 of the data cache
  MAB_WAIT_CYCLES.DC_MISS6: Cycles that L1 misses spend in miss buffer 6 of the data cache
  MAB_WAIT_CYCLES.DC_MISS7: Cycles that L1 misses spend in miss buffer 7 of the data cache
  MAB_WAIT_CYCLES.IC_BUFFER_0: Cycles that L1 misses spend in miss buffer 0 of the instruction cache
  MAB_WAIT_CYCLES.IC_BUFFER_1: Cycles that L1 misses spend in miss buffer 1 of the instruction cache
  MEMORY_CONTROLLER_0_PAGE: Changes to the table of open pages in DRAM controller 0
  MEMORY_CONTROLLER_0_PAGE.ALL: Changes to the table of open pages in DRAM controller 0; all masks together
  MEMORY_CONTROLLER_0_PAGE.PAGE_TABLE_CLOSED_INACTIVITY: Pages that DRAM controller 0 closed for being idle
  MEMORY_CONTROLLER_0_PAGE.PAGE_TABLE_IDLE_CYCLE_LIMIT_DECREMENTED: Times that DRAM controller 0 chose to close idle pages sooner
  MEMORY_CONTROLLER_0_PAGE.PAGE_TABLE_IDLE_CYCLE_LIMIT_INCREMENTED: Times that DRAM controller 0 chose to keep idle pages open for longer
  MEMORY_CONTROLLER_0_PAGE.PAGE_TABLE_OVERFLOW: Pages that DRAM controller 0 closed because it could track no more
  MEMORY_CONTROLLER_0_PAGE.STALE_TABLE_ENTRY_HITS: Accesses to a page that DRAM controller 0 had closed too early
  MEMORY_CONTROLLER_1_PAGE: Changes to the table of open pages in DRAM controller 1
  MEMORY_CONTROLLER_1_PAGE.ALL: Changes to the table of open pages in DRAM controller 1; all masks together
  MEMORY_CONTROLLER_1_PAGE.PAGE_TABLE_CLOSED_INACTIVITY: Pages that DRAM controller 1 closed for being idle
  MEMORY_CONTROLLER_1_PAGE.PAGE_TABLE_IDLE_CYCLE_LIMIT_DECREMENTED: Times that DRAM controller 1 chose to close idle pages sooner
  MEMORY_CONTROLLER_1_PAGE.PAGE_TABLE_IDLE_CYCLE_LIMIT_INCREMENTED: Times that DRAM controller 1 chose to keep idle pages open for longer
  MEMORY_CONTROLLER_1_PAGE.PAGE_TABLE_OVERFLOW: Pages that DRAM controller 1 closed because it could track no more
  MEMORY_CONTROLLER_1_PAGE.STALE_TABLE_ENTRY_HITS: Accesses to a page that DRAM controller 1 had closed too early
  MEMORY_CONTROLLER_BYPASS: Times that a memory request had been overtaken as often as is allowed
  MEMORY_CONTROLLER_BYPASS.ALL: Memory requests overtaken as often as is allowed, at any point
  MEMORY_CONTROLLER_BYPASS.DRAM_INTERFACE: Memory requests overtaken as often as is allowed, in the queue of DRAM controller 0
  MEMORY_CONTROLLER_BYPASS.DRAM_QUEUE: Memory requests overtaken as often as is allowed, in the queue of DRAM controller 1
  MEMORY_CONTROLLER_BYPASS.HIGH_PRIORITY: Memory requests overtaken as often as is allowed, by requests of high priority
  MEMORY_CONTROLLER_BYPASS.LOW_PRIORITY: Memory requests overtaken as often as is allowed, by requests below high priority
  MEMORY_CONTROLLER_BYPASS_COUNTER_SATURATION: Times that a memory request had been overtaken as often as is allowed
  MEMORY_CONTROLLER_BYPASS_COUNTER_SATURATION.ALL: Memory requests overtaken as often as is allowed, at any point
  MEMORY_CONTROLLER_BYPASS_COUNTER_SATURATION.DCT0_DCQ_BYPASS: Memory requests overtaken as often as is allowed, in the queue of DRAM controller 0
  MEMORY_CONTROLLER_BYPASS_COUNTER_SATURATION.DCT1_DCQ_BYPASS: Memory requests overtaken as often as is allowed, in the queue of DRAM controller 1
  MEMORY_CONTROLLER_BYPASS_COUNTER_SATURATION.MEMORY_CONTROLLER_HIGH_PRIORITY_BYPASS: Memory requests overtaken as often as is allowed, by requests of high priority
  MEMORY_CONTROLLER_BYPASS_COUNTER_SATURATION.MEMORY_CONTROLLER_MEDIUM_PRIORITY_BYPASS: Memory requests overtaken as often as is allowed, by requests below high priority
  MEMORY_CONTROLLER_DRAM_COMMAND_SLOTS_MISSED: Chances to send a DRAM command that went unused
  MEMORY_CONTROLLER_DRAM_COMMAND_SLOTS_MISSED.ALL: Chances to send a DRAM command that went unused; all masks together
  MEMORY_CONTROLLER_DRAM_COMMAND_SLOTS_MISSED.DCT0_COMMAND_SLOTS_MISSED: Chances to send a command that DRAM controller 0 left unused
  MEMORY_CONTROLLER_DRAM_COMMAND_SLOTS_MISSED.DCT1_COMMAND_SLOTS_MISSED: Chances to send a command that DRAM controller 1 left unused
  MEMORY_CONTROLLER_PAGE_TABLE: Changes to the table of open pages in the DRAM controller
  MEMORY_CONTROLLER_PAGE_TABLE.ALL: Changes to the table of open pages in the DRAM controller; all masks together
  MEMORY_CONTROLLER_PAGE_TABLE.DCT0_PAGE_TABLE_CLOSED: Pages that the DRAM controller closed for being idle
  MEMORY_CONTROLLER_PAGE_TABLE.DCT0_PAGE_TABLE_IDLE_DEC: Times that the DRAM controller chose to close idle pages sooner
  MEMORY_CONTROLLER_PAGE_TABLE.DCT0_PAGE_TABLE_IDLE_INC: Times that the DRAM controller chose to keep idle pages open for longer
  MEMORY_CONTROLLER_PAGE_TABLE.DCT0_PAGE_TABLE_OVERFLOW: Pages that the DRAM controller closed because it could track no more
  MEMORY_CONTROLLER_PAGE_TABLE.DCT0_PAGE_TABLE_STALE_HIT: Accesses to a page that the DRAM controller had closed too early
  MEMORY_CONTROLLER_PAGE_TABLE_OVERFLOWS: DRAM pages closed because the controller could track no more open ones
  MEMORY_CONTROLLER_PAGE_TABLE_OVERFLOWS.ALL: DRAM pages closed because the controller could track no more open ones; all masks together
  MEMORY_CONTROLLER_PAGE_TABLE_OVERFLOWS.DCT0_PAGE_TABLE_OVERFLOW: Pages that DRAM controller 0 closed because it could track no more
  MEMORY_CONTROLLER_PAGE_TABLE_OVERFLOWS.DCT1_PAGE_TABLE_OVERFLOW: Pages that DRAM controller 1 closed because it could track no more
  MEMORY_CONTROLLER_RBD_QUEUE: Hold-ups in the DRAM controller's request queue
  MEMORY_CONTROLLER_RBD_QUEUE.ALL: Hold-ups in the DRAM controller's request queue; all masks together
  MEMORY_CONTROLLER_RBD_QUEUE.BANK_CLOSED: DRAM banks closed because a queued request wants another page
  MEMORY_CONTROLLER_RBD_QUEUE.COUNTER_REACHED: DRAM requests overtaken as often as is allowed
  MEMORY_CONTROLLER_RBD_QUEUE_EVENTS: Hold-ups in the DRAM controller's request queue
  MEMORY_CONTROLLER_RBD_QUEUE_EVENTS.ALL: Hold-ups in the DRAM controller's request queue; all masks together
  MEMORY_CONTROLLER_RBD_QUEUE_EVENTS.BANK_CLOSED: DRAM banks closed because a queued request wants another page
  MEMORY_CONTROLLER_RBD_QUEUE_EVENTS.DCQ_BYPASS_MAX: DRAM requests overtaken as often as is allowed
  MEMORY_CONTROLLER_REQUESTS: Requests that the memory controller handled
  MEMORY_CONTROLLER_REQUESTS.32_BYTES_READS: Sized reads of half a line from memory
  MEMORY_CONTROLLER_REQUESTS.32_BYTES_SIZED_READS: Sized reads of half a line from memory
  MEMORY_CONTROLLER_REQUESTS.32_BYTES_SIZED_WRITES: Sized writes of half a line to memory
  MEMORY_CONTROLLER_REQUESTS.32_BYTES_WRITES: Sized writes of half a line to memory
  MEMORY_CONTROLLER_REQUESTS.64_BYTES_READS: Sized reads of a whole line from memory
  MEMORY_CONTROLLER_REQUESTS.64_BYTES_SIZED_WRITES: Sized writes of a whole line to memory
  MEMORY_CONTROLLER_REQUESTS.64_BYTES_WRITES: Sized writes of a whole line to memory
  MEMORY_CONTROLLER_REQUESTS.64_BYTE_SIZED_READS: Sized reads of a whole line from memory
  MEMORY_CONTROLLER_REQUESTS.ALL: Requests that the memory controller handled; all masks together
  MEMORY_CONTROLLER_REQUESTS.PREFETCH_REQUESTS: Prefetches passed to a DRAM controller
  MEMORY_CONTROLLER_REQUESTS.PREFETCH_REQUESTS_TO_DCT: Prefetches passed to a DRAM controller
  MEMORY_CONTROLLER_REQUESTS.READ_REQUESTS: Reads passed to a DRAM controller, prefetches included
  MEMORY_CONTROLLER_REQUESTS.READ_REQUESTS_TO_DCT: Reads passed to a DRAM controller, prefetches included
  MEMORY_CONTROLLER_REQUESTS.READ_REQUESTS_TO_DCT_WHILE_WRITES_PENDING: Reads passed to a DRAM controller that still has writes to do
  MEMORY_CONTROLLER_REQUESTS.READ_REQUESTS_WHILE_WRITES_REQUESTS: Reads passed to a DRAM controller that still has writes to do
  MEMORY_CONTROLLER_REQUESTS.WRITE_REQUESTS: Writes passed to a DRAM controller
  MEMORY_CONTROLLER_REQUESTS.WRITE_REQUESTS_TO_DCT: Writes passed to a DRAM controller
  MEMORY_CONTROLLER_SLOT_MISSES: Chances to send a DRAM command that went unused
  MEMORY_CONTROLLER_SLOT_MISSES.ALL: Chances to send a DRAM command that went unused; all masks together
  MEMORY_CONTROLLER_SLOT_MISSES.DCT0_COMMAND_SLOTS_MISSED: Chances to send a command that DRAM controller 0 left unused
  MEMORY_CONTROLLER_SLOT_MISSES.DCT0_PREFETCH: Command slots that prefetches of DRAM controller 0 missed
  MEMORY_CONTROLLER_SLOT_MISSES.DCT0_RBD: Command slots that the request queue of DRAM controller 0 missed
  MEMORY_CONTROLLER_SLOT_MISSES.DCT1_COMMAND_SLOTS_MISSED: Chances to send a command that DRAM controller 1 left unused
  MEMORY_CONTROLLER_SLOT_MISSES.DCT1_PREFETCH: Command slots that prefetches of DRAM controller 1 missed
  MEMORY_CONTROLLER_SLOT_MISSES.DCT1_RBD: Command slots that the request queue of DRAM controller 1 missed
  MEMORY_CONTROLLER_TURNAROUNDS: Pauses on the DRAM data bus for a change of driver
  MEMORY_CONTROLLER_TURNAROUNDS.ALL: Pauses on the DRAM data bus for a change of DIMM or direction
  MEMORY_CONTROLLER_TURNAROUNDS.CHIP_SELECT: Pauses on the bus of DRAM controller 0 to change from one DIMM to another
  MEMORY_CONTROLLER_TURNAROUNDS.DCT0_DIMM: Pauses on the bus of DRAM controller 0 to change from one DIMM to another
  MEMORY_CONTROLLER_TURNAROUNDS.DCT0_DIMM_TURNAROUND: Pauses on the bus of DRAM controller 0 to change from one DIMM to another
  MEMORY_CONTROLLER_TURNAROUNDS.DCT0_READ_TO_WRITE: Pauses on the bus of DRAM controller 0 before a write that follows a read
  MEMORY_CONTROLLER_TURNAROUNDS.DCT0_READ_WRITE_TURNAROUND: Pauses on the bus of DRAM controller 0 before a write that follows a read
  MEMORY_CONTROLLER_TURNAROUNDS.DCT0_WRITE_READ_TURNAROUND: Pauses on the bus of DRAM controller 0 before a read that follows a write
  MEMORY_CONTROLLER_TURNAROUNDS.DCT0_WRITE_TO_READ: Pauses on the bus of DRAM controller 0 before a read that follows a write
  MEMORY_CONTROLLER_TURNAROUNDS.DCT1_DIMM: Pauses on the bus of DRAM controller 1 to change from one DIMM to another
  MEMORY_CONTROLLER_TURNAROUNDS.DCT1_DIMM_TURNAROUND: Pauses on the bus of DRAM controller 1 to change from one DIMM to another
  MEMORY_CONTROLLER_TURNAROUNDS.DCT1_READ_TO_WRITE: Pauses on the bus of DRAM controller 1 before a write that follows a read
  MEMORY_CONTROLLER_TURNAROUNDS.DCT1_READ_TO_WRITE_TURNAROUND: Pauses on the bus of DRAM controller 1 before a write that follows a read
  MEMORY_CONTROLLER_TURNAROUNDS.DCT1_READ_WRITE_TURNAROUND: Pauses on the bus of DRAM controller 1 before a write that follows a read
  MEMORY_CONTROLLER_TURNAROUNDS.DCT1_WRITE_READ_TURNAROUND: Pauses on the bus of DRAM controller 1 before a read that follows a write
  MEMORY_CONTROLLER_TURNAROUNDS.DCT1_WRITE_TO_READ: Pauses on the bus of DRAM controller 1 before a read that follows a write
  MEMORY_CONTROLLER_TURNAROUNDS.DCT1_WRITE_TO_READ_TURNAROUND: Pauses on the bus of DRAM controller 1 before a read that follows a write
  MEMORY_CONTROLLER_TURNAROUNDS.READ_TO_WRITE: Pauses on the bus of DRAM controller 0 before a write that follows a read
  MEMORY_CONTROLLER_TURNAROUNDS.WRITE_TO_READ: Pauses on the bus of DRAM controller 0 before a read that follows a write
  MEMORY_REQUESTS: Requests that bypass the caches
  MEMORY_REQUESTS.ALL: Requests that bypass the caches; all masks together
  MEMORY_REQUESTS.CACHE_DISABLED: Requests made while caching is switched off
  MEMORY_REQUESTS.NON_CACHEABLE: Requests to uncacheable memory
  MEMORY_REQUESTS.STREAMING_STORE: Requests made for non-temporal stores
  MEMORY_REQUESTS.WRITE_COMBINING: Requests to write-combining memory, or flushes of a combining buffer to write-back memory
  MFENCE_INST_RETIRED: Full fences (MFENCE) retired
  MICROARCHITECTURAL_EARLY_CANCEL_OF_AN_ACCESS: Data cache accesses dropped early in the pipeline
  MICROARCHITECTURAL_LATE_CANCEL_OF_AN_ACCESS: Data cache accesses dropped late in the pipeline
  MICROSEQ_STALL_WAITING_FOR_ALL_QUIET: Cycles that microcode waits for every outstanding request to finish
  MISALIGNED_ACCESSES: Loads and stores that had to be split for being unaligned
  MISALIGNED_ACCESSES.ALL: Loads and stores that had to be split for being unaligned; all masks together
  MISALIGNED_ACCESSES.MISALIGN_16B: Loads and stores that straddle two 16-byte blocks
  MISALIGNED_ACCESSES.MISALIGN_4KB: Loads and stores that straddle two 4 KB pages
  MOVE_SCALAR_OPTIMIZATION: SSE moves and scalar operations, and those that renaming made cheaper
  MOVE_SCALAR_OPTIMIZATION.ALL: SSE moves and scalar operations, and those that renaming made cheaper; all masks together
  MOVE_SCALAR_OPTIMIZATION.OPT_CAND: Scalar operations that might be spared the upper half of their register
  MOVE_SCALAR_OPTIMIZATION.SCALAR_OPS_OPTIMIZED: Scalar operations that were spared the upper half of their register
  MOVE_SCALAR_OPTIMIZATION.SSE_MOVE_OPS: SSE moves seen by renaming
  MOVE_SCALAR_OPTIMIZATION.SSE_MOVE_OPS_ELIM: SSE moves that renaming made unnecessary
  NON_CANCELED_L3_READ_REQUESTS: Reads of the L3 that were not called off
  NON_CANCELED_L3_READ_REQUESTS.ANY_CORE: Reads of the L3 that were not called off, for all cores
  NON_CANCELED_L3_READ_REQUESTS.CORE_0: Reads of the L3 that were not called off, for core 0
  NON_CANCELED_L3_READ_REQUESTS.CORE_1: Reads of the L3 that were not called off, for core 1
  NON_CANCELED_L3_READ_REQUESTS.CORE_2: Reads of the L3 that were not called off, for core 2
  NON_CANCELED_L3_READ_REQUESTS.CORE_3: Reads of the L3 that were not called off, for core 3
  NON_CANCELED_L3_READ_REQUESTS.CORE_4: Reads of the L3 that were not called off, for core 4
  NON_CANCELED_L3_READ_REQUESTS.CORE_5: Reads of the L3 that were not called off, for core 5
  NON_CANCELED_L3_READ_REQUESTS.CORE_6: Reads of the L3 that were not called off, for core 6
  NON_CANCELED_L3_READ_REQUESTS.CORE_7: Reads of the L3 that were not called off, for core 7
  NON_CANCELED_L3_READ_REQUESTS.PREFETCH: Reads of the L3 that were not called off, prefetches only
  NON_CANCELED_L3_READ_REQUESTS.READ_BLOCK_ANY: Reads of the L3 that were not called off, made for a load, a store or a fetch
  NON_CANCELED_L3_READ_REQUESTS.READ_BLOCK_EXCLUSIVE: Reads of the L3 that were not called off, made for a load
  NON_CANCELED_L3_READ_REQUESTS.READ_BLOCK_MODIFY: Reads of the L3 that were not called off, made for a store
  NON_CANCELED_L3_READ_REQUESTS.READ_BLOCK_SHARED: Reads of the L3 that were not called off, made for an instruction fetch
  NON_CANCELLED_L3_READ_REQUESTS: Reads of the L3 that were not called off
  NON_CANCELLED_L3_READ_REQUESTS.ALL_CORES: Reads of the L3 that were not called off, for all cores
  NON_CANCELLED_L3_READ_REQUESTS.ANY_READ: Reads of the L3 that were not called off, made for a load, a store or a fetch
  NON_CANCELLED_L3_READ_REQUESTS.READ_BLOCK_EXCLUSIVE: Reads of the L3 that were not called off, made for a load
  NON_CANCELLED_L3_READ_REQUESTS.READ_BLOCK_MODIFY: Reads of the L3 that were not called off, made for a store
  NON_CANCELLED_L3_READ_REQUESTS.READ_BLOCK_SHARED: Reads of the L3 that were not called off, made for an instruction fetch
  NORTHBRIDGE_READ_RESPONSES: Replies to cache refills, by the state in which the line arrives
  NORTHBRIDGE_READ_RESPONSES.ALL: Replies to cache refills, of every kind
  NORTHBRIDGE_READ_RESPONSES.DATA_ERROR: Replies to cache refills that report an error
  NORTHBRIDGE_READ_RESPONSES.EXCLUSIVE: Replies to cache refills that bring the line in the exclusive state
  NORTHBRIDGE_READ_RESPONSES.MODIFIED: Replies to cache refills that bring the line in the modified state
  NORTHBRIDGE_READ_RESPONSES.OWNED: Replies to cache refills that bring the line in the owned state, which is dirty and shared
  NORTHBRIDGE_READ_RESPONSES.SHARED: Replies to cache refills that bring the line in the shared state
  OCTWORDS_WRITTEN_TO_SYSTEM: Sixteen-byte units of data that the core sent to the northbridge
  OCTWORDS_WRITTEN_TO_SYSTEM.ALL: Sixteen-byte units of data that the core sent to the northbridge
  OCTWORDS_WRITTEN_TO_SYSTEM.OCTWORD_WRITE_TRANSFER: Sixteen-byte units of data that the core sent to the northbridge
  OCTWORD_WRITE_TRANSFERS: Sixteen-byte units of data that the core sent to the northbridge
  OCTWORD_WRITE_TRANSFERS.ALL: Sixteen-byte units of data that the core sent to the northbridge
  OCTWORD_WRITE_TRANSFERS.OCTWORD_WRITE_TRANSFER: Sixteen-byte units of data that the core sent to the northbridge
  PAGE_SIZE_MISMATCHES: Translations that entered the TLB with a smaller page than was mapped
  PAGE_SIZE_MISMATCHES.ALL: Translations that entered the TLB with a smaller page than was mapped; all masks together
  PAGE_SIZE_MISMATCHES.GUEST_LARGER: Translations cut to a smaller page because the host's page is smaller than the guest's
  PAGE_SIZE_MISMATCHES.HOST_LARGER: Translations cut to a smaller page because the guest's page is smaller than the host's
  PAGE_SIZE_MISMATCHES.MTRR_MISMATCH: Translations cut to a smaller page because the memory type changes within it
  PAGE_SPLINTERING: Translations that entered the TLB with a smaller page than was mapped
  PAGE_SPLINTERING.ALL: Translations that entered the TLB with a smaller page than was mapped; all masks together
  PAGE_SPLINTERING.GUEST_LARGER: Translations cut to a smaller page because the host's page is smaller than the guest's
  PAGE_SPLINTERING.HOST_LARGER: Translations cut to a smaller page because the guest's page is smaller than the host's
  PAGE_SPLINTERING.MTRR_MISMATCH: Translations cut to a smaller page because the memory type changes within it
  PDC_MISS: Page table walks that missed the cache of upper levels
  PDC_MISS.ALL: Page table walks that missed the cache of upper levels; all masks together
  PDC_MISS.GUEST_PDE_LEVEL: Walks of a guest's page tables whose PDE was not cached
  PDC_MISS.GUEST_PDPE_LEVEL: Walks of a guest's page tables whose PDPE was not cached
  PDC_MISS.GUEST_PML4E_LEVEL: Walks of a guest's page tables whose PML4E was not cached
  PDC_MISS.HOST_PDE_LEVEL: Walks of the host's page tables whose PDE was not cached
  PDC_MISS.HOST_PDPE_LEVEL: Walks of the host's page tables whose PDPE was not cached
  PDC_MISS.HOST_PML4E_LEVEL: Walks of the host's page tables whose PML4E was not cached
  PIPELINE_RESTART_DUE_TO_INSTRUCTION_STREAM_PROBE: Restarts because a snoop invalidated code in flight
  PIPELINE_RESTART_DUE_TO_PROBE_HIT: Restarts because a probe hit a load that had run out of order
  PIPELINE_RESTART_DUE_TO_PROBE_HIT.ALL: Restarts because a load that had run out of order lost its line to a probe or a fill
  PIPELINE_RESTART_DUE_TO_PROBE_HIT.FILLS: Restarts because a load that had run out of order lost its line to a fill
  PIPELINE_RESTART_DUE_TO_PROBE_HIT.INVALIDATING_PROBES: Restarts because a load that had run out of order lost its line to a probe
  PIPELINE_RESTART_DUE_TO_SELF_MODIFYING_CODE: Restarts because a store may have changed an instruction in flight
  PREFETCH_INSTRUCTIONS_DISPATCHED: Software prefetches dispatched, whether or not they fetch a line
  PREFETCH_INSTRUCTIONS_DISPATCHED.ALL: Software prefetches of every kind dispatched
  PREFETCH_INSTRUCTIONS_DISPATCHED.LOAD: PREFETCH and PREFETCHT0 to PREFETCHT2 instructions dispatched
  PREFETCH_INSTRUCTIONS_DISPATCHED.NTA: PREFETCHNTA instructions dispatched, which keep the line out of the L2
  PREFETCH_INSTRUCTIONS_DISPATCHED.STORE: PREFETCHW instructions dispatched, which ask for ownership
  PROBE: Results of coherence probes, and requests that devices sent upstream
  PROBE.ALL: Coherence probes and device requests, added together
  PROBE.HIT_CLEAN: Probes that found a clean line
  PROBE.HIT_DIRTY_NO_MEMORY_CANCEL: Probes that found a dirty line, where the memory access went ahead
  PROBE.HIT_DIRTY_WITH_MEMORY_CANCEL: Probes that found a dirty line, where the memory access was called off
  PROBE.MISS: Probes that found nothing
  PROBE.UPSTREAM_DISPLAY_REFRESH_READS: Device reads that refresh the display
  PROBE.UPSTREAM_HIGH_PRIORITY_READS: Device reads of high priority
  PROBE.UPSTREAM_HIGH_PRIO_READS: Device reads of high priority
  PROBE.UPSTREAM_ISOC_WRITES: Isochronous writes by devices
  PROBE.UPSTREAM_LOW_PRIORITY_READS: Device reads of low priority
  PROBE.UPSTREAM_LOW_PRIORITY_WRITES: Device writes of low priority
  PROBE.UPSTREAM_LOW_PRIO_READS: Device reads of low priority
  PROBE.UPSTREAM_LOW_PRIO_WRITES: Device writes of low priority
  PROBE.UPSTREAM_NON_DISPLAY_REFRESH_READS: Device reads other than those that refresh the display
  PROBE.UPSTREAM_NON_ISOC_WRITES: Writes by devices that are not isochronous
  PROBE.UPSTREAM_WRITES: Isochronous writes by devices
  PROBE_RESPONSES_AND_UPSTREAM_REQUESTS: Results of coherence probes, and requests that devices sent upstream
  PROBE_RESPONSES_AND_UPSTREAM_REQUESTS.ALL: Coherence probes and device requests, added together
  PROBE_RESPONSES_AND_UPSTREAM_REQUESTS.PROBE_HIT_CLEAN: Probes that found a clean line
  PROBE_RESPONSES_AND_UPSTREAM_REQUESTS.PROBE_HIT_DIRTY_WITHOUT_MEMORY_CANCEL: Probes that found a dirty line, where the memory access went ahead
  PROBE_RESPONSES_AND_UPSTREAM_REQUESTS.PROBE_HIT_DIRTY_WITH_MEMORY_CANCEL: Probes that found a dirty line, where the memory access was called off
  PROBE_RESPONSES_AND_UPSTREAM_REQUESTS.PROBE_MISS: Probes that found nothing
  PROBE_RESPONSES_AND_UPSTREAM_REQUESTS.UPSTREAM_DISPLAY_REFRESH_ISOC_READS: Device reads that refresh the display
  PROBE_RESPONSES_AND_UPSTREAM_REQUESTS.UPSTREAM_ISOC_WRITES: Isochronous writes by devices
  PROBE_RESPONSES_AND_UPSTREAM_REQUESTS.UPSTREAM_NON-DISPLAY_REFRESH_READS: Device reads other than those that refresh the display
  PROBE_RESPONSES_AND_UPSTREAM_REQUESTS.UPSTREAM_NON-ISOC_WRITES: Writes by devices that are not isochronous
  QUADWORDS_WRITTEN_TO_SYSTEM: Eight-byte units of data that the core sent to the northbridge
  QUADWORDS_WRITTEN_TO_SYSTEM.ALL: Eight-byte units of data that the core sent to the northbridge
  QUADWORDS_WRITTEN_TO_SYSTEM.QUADWORD_WRITE_TRANSFER: Eight-byte units of data that the core sent to the northbridge
  READ_REQUEST_TO_L3_CACHE: Reads of the L3
  READ_REQUEST_TO_L3_CACHE.ALL_CORES: Reads of the L3, for all cores
  READ_REQUEST_TO_L3_CACHE.ANY_CORE: Reads of the L3, for all cores
  READ_REQUEST_TO_L3_CACHE.ANY_READ: Reads of the L3, made for a load, a store or a fetch
  READ_REQUEST_TO_L3_CACHE.CORE_0: Reads of the L3, for core 0
  READ_REQUEST_TO_L3_CACHE.CORE_1: Reads of the L3, for core 1
  READ_REQUEST_TO_L3_CACHE.CORE_2: Reads of the L3, for core 2
  READ_REQUEST_TO_L3_CACHE.CORE_3: Reads of the L3, for core 3
  READ_REQUEST_TO_L3_CACHE.CORE_4: Reads of the L3, for core 4
  READ_REQUEST_TO_L3_CACHE.CORE_5: Reads of the L3, for core 5
  READ_REQUEST_TO_L3_CACHE.CORE_6: Reads of the L3, for core 6
  READ_REQUEST_TO_L3_CACHE.CORE_7: Reads of the L3, for core 7
  READ_REQUEST_TO_L3_CACHE.PREFETCH: Reads of the L3, prefetches only
  READ_REQUEST_TO_L3_CACHE.READ_BLOCK_ANY: Reads of the L3, made for a load, a store or a fetch
  READ_REQUEST_TO_L3_CACHE.READ_BLOCK_EXCLUSIVE: Reads of the L3, made for a load
  READ_REQUEST_TO_L3_CACHE.READ_BLOCK_MODIFY: Reads of the L3, made for a store
  READ_REQUEST_TO_L3_CACHE.READ_BLOCK_SHARED: Reads of the L3, made for an instruction fetch
  REQUESTS_TO_L2: Requests that reached the L2
  REQUESTS_TO_L2.ALL: Requests to the L2 of every kind
  REQUESTS_TO_L2.CANCELLED: Requests to the L2 that were dropped, to be tried again
  REQUESTS_TO_L2.DATA: Requests to the L2 to fill the data cache
  REQUESTS_TO_L2.HW_PREFETCH_FROM_DC: Requests to the L2 by the data cache's prefetcher
  REQUESTS_TO_L2.INSTRUCTIONS: Requests to the L2 to fill the instruction cache
  REQUESTS_TO_L2.PREFETCHER: Requests to the L2 by its own prefetcher
  REQUESTS_TO_L2.SNOOP: Look-ups of the L2's tags for a probe
  REQUESTS_TO_L2.TLB_WALK: Requests to the L2 for a page table walk
  REQUEST_CACHE_STATUS_0: What probes found for plain and shared line reads; give a kind and a result
  REQUEST_CACHE_STATUS_0.ALL: Plain and shared line reads, whatever their probe found
  REQUEST_CACHE_STATUS_0.DIRECTED_PROBE: Line requests of the chosen kinds whose probe went to one node only
  REQUEST_CACHE_STATUS_0.PROBE_HIT_E: Line requests of the chosen kinds whose probe found an exclusive copy
  REQUEST_CACHE_STATUS_0.PROBE_HIT_M: Line requests of the chosen kinds whose probe found a modified copy
  REQUEST_CACHE_STATUS_0.PROBE_HIT_MUW_OR_O: Line requests of the chosen kinds whose probe found an owned copy, or one modified but not yet written
  REQUEST_CACHE_STATUS_0.PROBE_HIT_S: Line requests of the chosen kinds whose probe found a shared copy
  REQUEST_CACHE_STATUS_0.PROBE_MISS: Line requests of the chosen kinds whose probe found no copy
  REQUEST_CACHE_STATUS_0.TRACK_CACHE_STAT_FOR_RDBLK: Plain line reads whose probe had one of the chosen results
  REQUEST_CACHE_STATUS_0.TRACK_CACHE_STAT_FOR_RDBLKS: Shared line reads whose probe had one of the chosen results
  REQUEST_CACHE_STATUS_1: What probes found for requests to own a line; give a kind and a result
  REQUEST_CACHE_STATUS_1.ALL: Requests to own a line, whatever their probe found
  REQUEST_CACHE_STATUS_1.DIRECTED_PROBE: Line requests of the chosen kinds whose probe went to one node only
  REQUEST_CACHE_STATUS_1.PROBE_HIT_E: Line requests of the chosen kinds whose probe found an exclusive copy
  REQUEST_CACHE_STATUS_1.PROBE_HIT_M: Line requests of the chosen kinds whose probe found a modified copy
  REQUEST_CACHE_STATUS_1.PROBE_HIT_MUW_OR_O: Line requests of the chosen kinds whose probe found an owned copy, or one modified but not yet written
  REQUEST_CACHE_STATUS_1.PROBE_HIT_S: Line requests of the chosen kinds whose probe found a shared copy
  REQUEST_CACHE_STATUS_1.PROBE_MISS: Line requests of the chosen kinds whose probe found no copy
  REQUEST_CACHE_STATUS_1.TRACK_CACHE_STAT_FOR_CHGTODIRTY: Requests to own a cached line whose probe had one of the chosen results
  REQUEST_CACHE_STATUS_1.TRACK_CACHE_STAT_FOR_RDBLKM: Line reads for a store whose probe had one of the chosen results
  RETIRED_BRANCH_INSTRUCTIONS: Control transfers retired, exceptions and interrupts included
  RETIRED_BRANCH_RESYNCS: Pipeline restarts that microcode made without a real branch
  RETIRED_CLFLUSH_INSTRUCTIONS: Cache line flushes (CLFLUSH) retired
  RETIRED_CPUID_INSTRUCTIONS: CPUID instructions retired
  RETIRED_FAR_CONTROL_TRANSFERS: Far calls, jumps and returns retired, along with system calls, exceptions and interrupts
  RETIRED_FASTPATH_DOUBLE_OP_INSTRUCTIONS: Retired instructions that decode to two micro-ops without microcode
  RETIRED_FASTPATH_DOUBLE_OP_INSTRUCTIONS.ALL: Retired instructions of two micro-ops, in any slot
  RETIRED_FASTPATH_DOUBLE_OP_INSTRUCTIONS.POSITION_0: Retired instructions of two micro-ops, with the first in slot 0
  RETIRED_FASTPATH_DOUBLE_OP_INSTRUCTIONS.POSITION_1: Retired instructions of two micro-ops, with the first in slot 1
  RETIRED_FASTPATH_DOUBLE_OP_INSTRUCTIONS.POSITION_2: Retired instructions of two micro-ops, with the first in slot 2
  RETIRED_FLOATING_POINT_INSTRUCTIONS: Instructions retired that use the floating-point unit, arithmetic or not
  RETIRED_FLOATING_POINT_INSTRUCTIONS.ALL: Instructions retired that use the floating-point unit, of every set
  RETIRED_FLOATING_POINT_INSTRUCTIONS.SSE: Instructions of SSE and its successors retired, arithmetic or not
  RETIRED_FLOATING_POINT_INSTRUCTIONS.X87: x87 and MMX instructions retired, arithmetic or not
  RETIRED_INDIRECT_BRANCHES_MISPREDICTED: Retired indirect branches whose target was guessed wrong
  RETIRED_INDIRECT_BRANCH_INFO: Indirect branches retired, and mispredicted jumps
  RETIRED_INDIRECT_BRANCH_INFO.ALL: Indirect branches retired, and mispredicted jumps; all masks together
  RETIRED_INDIRECT_BRANCH_INFO.MISPREDICTED: Retired near jumps without a condition that were mispredicted
  RETIRED_INDIRECT_BRANCH_INFO.RETIRED: Indirect branches retired
  RETIRED_INSTRUCTIONS: Instructions retired, with exceptions and interrupts counted as one each
  RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS: Retired control transfers that were mispredicted or cannot be predicted
  RETIRED_MISPREDICTED_TAKEN: Retired taken branches whose target was guessed wrong
  RETIRED_MMX_AND_FP_INSTRUCTIONS: Instructions retired that use the floating-point unit, arithmetic or not
  RETIRED_MMX_AND_FP_INSTRUCTIONS.ALL: Instructions retired that use the floating-point unit, of every set
  RETIRED_MMX_AND_FP_INSTRUCTIONS.MMX_AND_3DNOW: MMX and 3DNow! instructions retired
  RETIRED_MMX_AND_FP_INSTRUCTIONS.PACKED_SSE_AND_SSE2: SSE and SSE2 instructions on whole vectors retired
  RETIRED_MMX_AND_FP_INSTRUCTIONS.SCALAR_SSE_AND_SSE2: SSE and SSE2 instructions on one element retired
  RETIRED_MMX_AND_FP_INSTRUCTIONS.SSE: Instructions of SSE and its successors retired, arithmetic or not
  RETIRED_MMX_AND_FP_INSTRUCTIONS.SSE_AND_SSE2: Instructions of SSE and its successors retired, arithmetic or not
  RETIRED_MMX_AND_FP_INSTRUCTIONS.X87: x87 instructions retired, arithmetic or not
  RETIRED_MMX_FP_INSTRUCTIONS: Instructions retired that use the floating-point unit, arithmetic or not
  RETIRED_MMX_FP_INSTRUCTIONS.ALL: Instructions retired that use the floating-point unit, of every set
  RETIRED_MMX_FP_INSTRUCTIONS.MMX: MMX instructions retired
  RETIRED_MMX_FP_INSTRUCTIONS.SSE: Instructions of SSE and its successors retired, arithmetic or not
  RETIRED_MMX_FP_INSTRUCTIONS.X87: x87 instructions retired, arithmetic or not
  RETIRED_MOVE_OPS: Floating-point move micro-ops retired
  RETIRED_MOVE_OPS.ALL: Floating-point move micro-ops retired; all masks together
  RETIRED_MOVE_OPS.ALL_OTHER_MERGING_MOVE_UOPS: Retired moves that replace a part of a register other than a quadword
  RETIRED_MOVE_OPS.ALL_OTHER_MOVE_UOPS: Retired floating-point moves that replace a whole register
  RETIRED_MOVE_OPS.HIGH_QW_MOVE_UOPS: Retired moves that replace just the high quadword of a register
  RETIRED_MOVE_OPS.LOW_QW_MOVE_UOPS: Retired moves that replace just the low quadword of a register
  RETIRED_NEAR_RETURNS: Near returns retired
  RETIRED_NEAR_RETURNS_MISPREDICTED: Retired near returns whose target was guessed wrong
  RETIRED_SERIALIZING_OPS: Retired floating-point micro-ops that hold up others
  RETIRED_SERIALIZING_OPS.ALL: Retired floating-point micro-ops that hold up others; all masks together
  RETIRED_SERIALIZING_OPS.SSE_BOTTOM_EXECUTING_UOPS: Retired SSE micro-ops that can run only as the oldest in flight
  RETIRED_SERIALIZING_OPS.SSE_BOTTOM_SERIALIZING_UOPS: Retired SSE micro-ops that run as the oldest and block the younger
  RETIRED_SERIALIZING_OPS.SSE_CONTROL_RENAMING_UOPS: Retired micro-ops that rename the SSE control word
  RETIRED_SERIALIZING_OPS.SSE_MISPREDICTED: Traps for a wrong guess of the SSE control word
  RETIRED_SERIALIZING_OPS.SSE_RETIRED: Retired SSE micro-ops that can run only as the oldest in flight
  RETIRED_SERIALIZING_OPS.X87_BOTTOM_EXECUTING_UOPS: Retired x87 micro-ops that can run only as the oldest in flight
  RETIRED_SERIALIZING_OPS.X87_BOTTOM_SERIALIZING_UOPS: Retired x87 micro-ops that run as the oldest and block the younger
  RETIRED_SERIALIZING_OPS.X87_CONTROL_RENAMING_UOPS: Retired micro-ops that rename the x87 control word
  RETIRED_SERIALIZING_OPS.X87_MISPREDICTED: Traps for a wrong guess of the x87 control word
  RETIRED_SERIALIZING_OPS.X87_RETIRED: Retired x87 micro-ops that can run only as the oldest in flight
  RETIRED_SSE_AVX_OPERATIONS: Vector and scalar arithmetic retired, x87 aside
  RETIRED_SSE_AVX_OPERATIONS.ALL: Flops of both precisions retired, x87 aside
  RETIRED_SSE_AVX_OPERATIONS.DOUBLE_ADD_SUB_OPS: Double-precision additions and subtractions retired, x87 aside
  RETIRED_SSE_AVX_OPERATIONS.DOUBLE_DIV_OPS: Double-precision divisions and square roots retired, x87 aside
  RETIRED_SSE_AVX_OPERATIONS.DOUBLE_MUL_OPS: Double-precision multiplications retired, x87 aside
  RETIRED_SSE_AVX_OPERATIONS.SINGLE_ADD_SUB_OPS: Single-precision additions and subtractions retired, x87 aside
  RETIRED_SSE_AVX_OPERATIONS.SINGLE_DIV_OPS: Single-precision divisions and square roots retired, x87 aside
  RETIRED_SSE_AVX_OPERATIONS.SINGLE_MUL_OPS: Single-precision multiplications retired, x87 aside
  RETIRED_SSE_OPERATIONS: Vector and scalar arithmetic retired, x87 aside
  RETIRED_SSE_OPERATIONS.ALL: Flops of both precisions retired, x87 aside
  RETIRED_SSE_OPERATIONS.DOUBLE_ADD_SUB_OPS: Double-precision additions and subtractions retired, x87 aside
  RETIRED_SSE_OPERATIONS.DOUBLE_DIV_OPS: Double-precision divisions and square roots retired, x87 aside
  RETIRED_SSE_OPERATIONS.DOUBLE_MUL_OPS: Double-precision multiplications retired, x87 aside
  RETIRED_SSE_OPERATIONS.OP_TYPE: Makes the other masks of SSE arithmetic count flops instead of micro-ops
  RETIRED_SSE_OPERATIONS.SINGLE_ADD_SUB_OPS: Single-precision additions and subtractions retired, x87 aside
  RETIRED_SSE_OPERATIONS.SINGLE_DIV_OPS: Single-precision divisions and square roots retired, x87 aside
  RETIRED_SSE_OPERATIONS.SINGLE_MUL_OPS: Single-precision multiplications retired, x87 aside
  RETIRED_SSE_OPS: Vector and scalar arithmetic retired, x87 aside
  RETIRED_SSE_OPS.ALL: Flops of both precisions retired, x87 aside
  RETIRED_SSE_OPS.DOUBLE_ADD_SUB_OPS: Double-precision additions and subtractions retired, x87 aside
  RETIRED_SSE_OPS.DOUBLE_DIV_OPS: Double-precision divisions and square roots retired, x87 aside
  RETIRED_SSE_OPS.DOUBLE_MUL_ADD_OPS: Flops of double-precision multiply-adds retired, at two for each
  RETIRED_SSE_OPS.DOUBLE_MUL_OPS: Double-precision multiplications retired, x87 aside
  RETIRED_SSE_OPS.SINGLE_ADD_SUB_OPS: Single-precision additions and subtractions retired, x87 aside
  RETIRED_SSE_OPS.SINGLE_DIV_OPS: Single-precision divisions and square roots retired, x87 aside
  RETIRED_SSE_OPS.SINGLE_MUL_ADD_OPS: Flops of single-precision multiply-adds retired, at two for each
  RETIRED_SSE_OPS.SINGLE_MUL_OPS: Single-precision multiplications retired, x87 aside
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS: Taken branches retired
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED: Retired branches that were both taken and mispredicted
  RETIRED_UOPS: Micro-ops retired
  RETIRED_X87_FPU_OPS: x87 arithmetic retired
  RETIRED_X87_FPU_OPS.ADD_SUB_OPS: x87 additions and subtractions retired
  RETIRED_X87_FPU_OPS.ALL: x87 arithmetic retired; all masks together
  RETIRED_X87_FPU_OPS.DIV_FSQRT_OPS: x87 divisions and square roots retired
  RETIRED_X87_FPU_OPS.MULT_OPS: x87 multiplications retired
  RETIRED_X87_OPERATIONS: x87 arithmetic retired
  RETIRED_X87_OPERATIONS.ADD_AND_SUB: x87 additions and subtractions retired
  RETIRED_X87_OPERATIONS.ALL: x87 arithmetic retired; all masks together
  RETIRED_X87_OPERATIONS.DIVIDE_AND_FSQRT: x87 divisions and square roots retired
  RETIRED_X87_OPERATIONS.MULTIPLY: x87 multiplications retired
  RETIRED_X87_OPS: x87 arithmetic retired
  RETIRED_X87_OPS.ADD_SUB_OPS: x87 additions and subtractions retired
  RETIRED_X87_OPS.ALL: x87 arithmetic retired; all masks together
  RETIRED_X87_OPS.DIV_OPS: x87 divisions retired
  RETIRED_X87_OPS.MUL_OPS: x87 multiplications retired
  RETURN_STACK_HITS: Returns whose target came from the return address stack
  RETURN_STACK_OVERFLOWS: Calls that pushed the oldest entry off the return address stack
  RSQ_FULL: Cycles with no room in the queue of retired stores
  SCRUBBER_SINGLE_BIT_ECC_ERRORS: Errors of one bit that scrubbing corrected in the data cache
  SCRUBBER_SINGLE_BIT_ECC_ERRORS.ALL: Errors of one bit in the data cache, found in any way
  SCRUBBER_SINGLE_BIT_ECC_ERRORS.LOAD_PIPE_ERROR: Errors of one bit in the data cache, found by a load
  SCRUBBER_SINGLE_BIT_ECC_ERRORS.PIGGYBACK_ERROR: Errors of one bit in the data cache, found by scrubbing along with an ordinary access
  SCRUBBER_SINGLE_BIT_ECC_ERRORS.SCRUBBER_ERROR: Errors of one bit in the data cache, found by the background scrubber
  SCRUBBER_SINGLE_BIT_ECC_ERRORS.STORE_WRITE_PIPE_ERROR: Errors of one bit in the data cache, found by a store
  SEGMENT_REGISTER_LOADS: Writes to a segment register
  SEGMENT_REGISTER_LOADS.ALL: Writes to any segment register
  SEGMENT_REGISTER_LOADS.CS: Writes to the segment register CS
  SEGMENT_REGISTER_LOADS.DS: Writes to the segment register DS
  SEGMENT_REGISTER_LOADS.ES: Writes to the segment register ES
  SEGMENT_REGISTER_LOADS.FS: Writes to the segment register FS
  SEGMENT_REGISTER_LOADS.GS: Writes to the segment register GS
  SEGMENT_REGISTER_LOADS.HS: Writes to the segment register HS, which programs cannot name
  SEGMENT_REGISTER_LOADS.SS: Writes to the segment register SS
  SFENCE_INST_RETIRED: Store fences (SFENCE) retired
  SIDEBAND_SIGNALS: Special cycles that the cores announce to the system
  SIDEBAND_SIGNALS.ALL: Special cycles that the cores announce to the system; all masks together
  SIDEBAND_SIGNALS.HALT: Special cycles that announce a halt
  SIDEBAND_SIGNALS.INVD: Special cycles that announce an invalidation of the caches
  SIDEBAND_SIGNALS.SHUTDOWN: Special cycles that announce a shutdown
  SIDEBAND_SIGNALS.STOPGRANT: Special cycles that announce that a core has stopped its clock on request
  SIDEBAND_SIGNALS.WBINVD: Special cycles that announce a write-back and invalidation of the caches
  SIDEBAND_SIGNALS_SPECIAL_SIGNALS: Special cycles that the cores announce to the system
  SIDEBAND_SIGNALS_SPECIAL_SIGNALS.ALL: Special cycles that the cores announce to the system; all masks together
  SIDEBAND_SIGNALS_SPECIAL_SIGNALS.INVD: Special cycles that announce an invalidation of the caches
  SIDEBAND_SIGNALS_SPECIAL_SIGNALS.SHUTDOWN: Special cycles that announce a shutdown
  SIDEBAND_SIGNALS_SPECIAL_SIGNALS.STOPGRANT: Special cycles that announce that a core has stopped its clock on request
  SIDEBAND_SIGNALS_SPECIAL_SIGNALS.WBINVD: Special cycles that announce a write-back and invalidation of the caches
  SINGLE_BIT_ECC_ERRORS: Errors of one bit that ECC detected or corrected
  SINGLE_BIT_ECC_ERRORS.ALL: ECC errors of one bit in data from the system bus or the L2
  SINGLE_BIT_ECC_ERRORS.L2: ECC errors of one bit in data from the L2
  SINGLE_BIT_ECC_ERRORS.SYSTEM: ECC errors of one bit in data from the system bus
  SIZED_BLOCKS: Sized reads and writes of half a line or a whole one, mostly by devices
  SIZED_BLOCKS.32_BYTE_READS: Sized reads of half a line, mostly by devices
  SIZED_BLOCKS.32_BYTE_WRITES: Sized writes of half a line, mostly by devices
  SIZED_BLOCKS.64_BYTE_READS: Sized reads of a whole line, mostly by devices
  SIZED_BLOCKS.64_BYTE_WRITES: Sized writes of a whole line, mostly by devices
  SIZED_BLOCKS.ALL: Sized reads and writes of half a line or a whole one
  SIZED_COMMANDS: Reads and writes of a stated size, from devices or for uncached accesses
  SIZED_COMMANDS.ALL: Sized reads and writes of every kind
  SIZED_COMMANDS.NON-POSTED_SZWR_BYTE: Byte-masked writes that wait for a reply
  SIZED_COMMANDS.NON-POSTED_SZWR_DW: Writes of up to sixteen doublewords that wait for a reply
  SIZED_COMMANDS.NON_POSTED_WRITE_BYTE: Byte-masked writes that wait for a reply
  SIZED_COMMANDS.NON_POSTED_WRITE_DWORD: Writes of up to sixteen doublewords that wait for a reply
  SIZED_COMMANDS.POSTED_SZWR_BYTE: Byte-masked writes that need no reply
  SIZED_COMMANDS.POSTED_SZWR_DW: Writes of up to sixteen doublewords that need no reply
  SIZED_COMMANDS.POSTED_WRITE_BYTE: Byte-masked writes that need no reply
  SIZED_COMMANDS.POSTED_WRITE_DWORD: Writes of up to sixteen doublewords that need no reply
  SIZED_COMMANDS.READ_BYTE_4_BYTES: Sized reads of up to four bytes
  SIZED_COMMANDS.READ_DWORD_1_16_DWORDS: Sized reads of up to sixteen doublewords
  SIZED_COMMANDS.READ_MODIFY_WRITE: Sized commands that update memory atomically
  SIZED_COMMANDS.SZRD_BYTE: Sized reads of up to four bytes
  SIZED_COMMANDS.SZRD_DW: Sized reads of up to sixteen doublewords
  SMIS_RECEIVED: System management interrupts that reached the core
  SNOOP_HITS: Snoops by other bus agents that found their line here
  SNOOP_HITS.ALL: Snoops by other bus agents that found their line in any cache
  SNOOP_HITS.DCACHE: Snoops by other bus agents that found their line in the L1 data cache
  SNOOP_HITS.ICACHE: Snoops by other bus agents that found their line in the instruction cache
  SNOOP_HITS.L2: Snoops by other bus agents that found their line in the L2 and not in the L1 data cache
  SYSTEM_READ_RESPONSES: Replies to cache refills, by the state in which the line arrives
  SYSTEM_READ_RESPONSES.ALL: Replies to cache refills, of every kind
  SYSTEM_READ_RESPONSES.DATA_ERROR: Replies to cache refills that report an error
  SYSTEM_READ_RESPONSES.DIRTY_SUCCESS: Replies that grant ownership of a line already cached
  SYSTEM_READ_RESPONSES.EXCLUSIVE: Replies to cache refills that bring the line in the exclusive state
  SYSTEM_READ_RESPONSES.MODIFIED: Replies to cache refills that bring the line in the modified state
  SYSTEM_READ_RESPONSES.MODIFIED_UNWRITTEN: Replies to cache refills that bring the line as modified but not yet written
  SYSTEM_READ_RESPONSES.OWNED: Replies to cache refills that bring the line in the owned state, which is dirty and shared
  SYSTEM_READ_RESPONSES.SHARED: Replies to cache refills that bring the line in the shared state
  SYSTEM_READ_RESPONSES.UNCACHEABLE: Replies that carry uncacheable data
  SYSTEM_REQUESTS_BY_TYPE: Requests on the system bus, by memory type
  SYSTEM_REQUESTS_BY_TYPE.ALL: Requests on the system bus for memory of any type
  SYSTEM_REQUESTS_BY_TYPE.UC: Requests on the system bus for uncacheable memory
  SYSTEM_REQUESTS_BY_TYPE.WB: Requests on the system bus for write-back memory
  SYSTEM_REQUESTS_BY_TYPE.WC: Requests on the system bus for write-combining memory
  SYSTEM_REQUESTS_BY_TYPE.WP: Requests on the system bus for write-protected memory
  SYSTEM_REQUESTS_BY_TYPE.WT: Requests on the system bus for write-through memory
  SYSTEM_RESPONSES: Replies to cache refills, by the state in which the line arrives
  SYSTEM_RESPONSES.ALL: Replies to cache refills, of every kind
  SYSTEM_RESPONSES.CHANGE_DIRTY: Replies that grant ownership of a line already cached
  SYSTEM_RESPONSES.DATA_ERROR: Replies to cache refills that report an error
  SYSTEM_RESPONSES.EXCLUSIVE: Replies to cache refills that bring the line in the exclusive state
  SYSTEM_RESPONSES.MODIFIED: Replies to cache refills that bring the line in the modified state
  SYSTEM_RESPONSES.OWNED: Replies to cache refills that bring the line in the owned state, which is dirty and shared
  SYSTEM_RESPONSES.SHARED: Replies to cache refills that bring the line in the shared state
  SYSTEM_RESPONSES.UNCACHEABLE: Replies that carry uncacheable data
  TAGGED_IBS_OPS: Micro-ops picked for instruction-based sampling
  TAGGED_IBS_OPS_RETIRED: Micro-ops picked for instruction-based sampling that went on to retire
  THERMAL_STATUS: Thermal throttling, as times and as clocks
  THERMAL_STATUS.ALL: Thermal events and clocks in one sum, which mixes two units
  THERMAL_STATUS.CLOCKS_HTC_P_STATE_ACTIVE: Clocks in the P-state that thermal control forces
  THERMAL_STATUS.CLOCKS_HTC_P_STATE_INACTIVE: Clocks outside the P-state that thermal control forces
  THERMAL_STATUS.HTC_TRANSITION: Times that hardware thermal control set in
  THERMAL_STATUS.HTC_TRANSITIONS: Times that hardware thermal control set in
  THERMAL_STATUS.MEMHOT_L: Signals from memory that it is hot
  THERMAL_STATUS.MEMHOT_L_ASSERTIONS: Clocks in which memory signals that it is hot
  THERMAL_STATUS.NUM_CLOCKS_HTC_PSTATE_ACTIVE: Clocks in the P-state that thermal control forces
  THERMAL_STATUS.NUM_CLOCKS_HTC_PSTATE_INACTIVE: Clocks outside the P-state that thermal control forces
  THERMAL_STATUS.NUM_HTC_TRIP_POINT_CROSSED: Times that the die passed the hardware's temperature limit
  THERMAL_STATUS.PROCHOT_L: Changes of P-state that an outside signal of overheating forced
  THERMAL_STATUS.PROCHOT_L_ASSERTIONS: Changes of P-state that an outside signal of overheating forced
  THERMAL_STATUS_AND_ECC_ERRORS: Thermal throttling and DRAM errors, which share a code
  THERMAL_STATUS_AND_ECC_ERRORS.ALL: Thermal events and clocks in one sum, which mixes two units
  THERMAL_STATUS_AND_ECC_ERRORS.CLKS_CPU_ACTIVE: Clocks in which the core runs while thermal control is on
  THERMAL_STATUS_AND_ECC_ERRORS.CLKS_CPU_INACTIVE: Clocks in which thermal control has stopped the core
  THERMAL_STATUS_AND_ECC_ERRORS.CLKS_DIE_TEMP_TOO_HIGH: Times that the die passed the hardware's temperature limit
  THERMAL_STATUS_AND_ECC_ERRORS.CLKS_TEMP_THRESHOLD_EXCEEDED: Clocks with the die above the temperature limit that software set
  THERMAL_STATUS_AND_ECC_ERRORS.CLOCKS_HTC_P_STATE_ACTIVE: Clocks in the P-state that thermal control forces
  THERMAL_STATUS_AND_ECC_ERRORS.CLOCKS_HTC_P_STATE_INACTIVE: Clocks outside the P-state that thermal control forces
  THERMAL_STATUS_AND_ECC_ERRORS.DRAM_ECC_ERRORS: ECC errors in DRAM, correctable or not
  THERMAL_STATUS_AND_ECC_ERRORS.STC_TRIP_POINTS_CROSSED: Times that the die passed the temperature limit that software set
  UNIFIED_TLB_HIT: First-level TLB misses that hit the second-level TLB
  UNIFIED_TLB_HIT.1G_DATA: Data translations that hit the second-level TLB, for 1 GB pages
  UNIFIED_TLB_HIT.1G_INST: Instruction translations that hit the second-level TLB, for 1 GB pages
  UNIFIED_TLB_HIT.2M_DATA: Data translations that hit the second-level TLB, for 2 MB pages
  UNIFIED_TLB_HIT.2M_INST: Instruction translations that hit the second-level TLB, for 2 MB pages
  UNIFIED_TLB_HIT.4K_DATA: Data translations that hit the second-level TLB, for 4 KB pages
  UNIFIED_TLB_HIT.4K_INST: Instruction translations that hit the second-level TLB, for 4 KB pages
  UNIFIED_TLB_HIT.ALL: First-level TLB misses that hit the second-level TLB; all masks together
  UNIFIED_TLB_MISS: First-level TLB misses that also missed the second-level TLB
  UNIFIED_TLB_MISS.1GB_DATA: Data translations that also missed the second-level TLB, for 1 GB pages
  UNIFIED_TLB_MISS.1G_INST: Instruction translations that also missed the second-level TLB, for 1 GB pages
  UNIFIED_TLB_MISS.2M_DATA: Data translations that also missed the second-level TLB, for 2 MB pages
  UNIFIED_TLB_MISS.2M_INST: Instruction translations that also missed the second-level TLB, for 2 MB pages
  UNIFIED_TLB_MISS.4K_DATA: Data translations that also missed the second-level TLB, for 4 KB pages
  UNIFIED_TLB_MISS.4K_INST: Instruction translations that also missed the second-level TLB, for 4 KB pages
  UNIFIED_TLB_MISS.ALL: First-level TLB misses that also missed the second-level TLB; all masks together
