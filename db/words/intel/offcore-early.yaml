# The parts of the names under OFFCORE_RESPONSE, from Sandy Bridge to Cascade Lake and from Silvermont to
# Goldmont Plus. A request, an answer and a snoop result join into one sentence.
format: 1

words:
  OFFCORE_RESPONSE:
    doc: Requests that leave the core and match the filter in the off-core response register
    parts:
      # The request
      ALL_CODE_RD: Instruction fetches and their prefetches
      ALL_DATA_RD: Data reads and their prefetches
      ALL_DEMAND_MLC_PREF_READS: Demand reads and L2 prefetches of every kind
      ALL_PF_CODE_RD: Hardware prefetches of code
      ALL_PF_DATA_RD: Prefetches of data
      ALL_PF_RFO: Hardware prefetches for ownership
      ALL_READS: Data reads, fetches, ownership requests and their prefetches
      ALL_REQUESTS: Requests of every kind
      ALL_RFO: Ownership requests and their prefetches
      ANY_CODE_RD: Instruction fetches and their prefetches
      ANY_DATA_RD: Data reads and their prefetches
      ANY_PF_DATA_RD: Prefetches of data
      ANY_PF_L2: Hardware prefetches into the L2
      ANY_READ: Data reads, fetches, ownership requests and their prefetches
      ANY_REQUEST: Requests of every kind
      ANY_RFO: Ownership requests and their prefetches
      BUS_LOCKS: Bus locks and split locks
      COREWB: Write-backs of modified lines
      DATA_IN: Data reads, ownership requests and their prefetches
      DATA_IN_SOCKET: Data reads, ownership requests and their prefetches
      DEMAND_CODE_RD: Instruction fetches
      DEMAND_DATA_RD: Demand loads
      DEMAND_IFETCH: Instruction fetches
      DEMAND_RFO: Demand ownership requests
      FULL_STREAMING_STORES: Non-temporal stores of whole lines
      OTHER: Miscellaneous requests, such as I/O and uncacheable accesses,
      PARTIAL_READS: Reads of partial lines, as from uncacheable memory,
      PARTIAL_STREAMING_STORES: Non-temporal stores of partial lines
      PARTIAL_WRITES: Writes of partial lines, as to uncacheable memory,
      PF_DATA_RD: Prefetches of data
      PF_IFETCH: Hardware prefetches of code
      PF_L1D_AND_SW: Prefetches by software or by the L1's hardware
      PF_L1_DATA_RD: Hardware prefetches into the L1 data cache
      PF_L2_CODE_RD: Hardware code prefetches into the L2
      PF_L2_DATA_RD: Hardware data prefetches into the L2
      PF_L2_RFO: Ownership prefetches into the L2
      PF_L3_CODE_RD: Hardware code prefetches into the L3
      PF_L3_DATA_RD: Hardware data prefetches into the L3
      PF_L3_RFO: Ownership prefetches into the L3
      PF_LLC_CODE_RD: Hardware code prefetches into the L3
      PF_LLC_DATA_RD: Hardware data prefetches into the L3
      PF_LLC_RFO: Ownership prefetches into the L3
      PF_L_DATA_RD: Hardware data prefetches into the L3
      PF_L_IFETCH: Hardware code prefetches into the L3
      PF_SOFTWARE: Software prefetches
      SPLIT_LOCK_UC_LOCK: Bus locks and split locks
      STREAMING_STORES: Non-temporal stores
      SW_PREFETCH: Software prefetches
      UC_CODE_READS: Uncacheable instruction fetches
      # Who answered
      ANY_RESPONSE: that left the core, whatever the answer
      DDR: served by DDR memory, near or far
      DDR_FAR: served by far DDR memory
      DDR_NEAR: served by near DDR memory
      L2_HIT: that hit the L2
      L2_HIT_FAR_TILE: served by the L2 of a tile in another quadrant
      L2_HIT_FAR_TILE_E_F: served by a clean line in the L2 of a tile in another quadrant
      L2_HIT_FAR_TILE_M: served by a modified line in the L2 of a tile in another quadrant
      L2_HIT_NEAR_TILE: served by the L2 of another tile nearby
      L2_HIT_NEAR_TILE_E_F: served by a clean line in the L2 of another tile nearby
      L2_HIT_NEAR_TILE_M: served by a modified line in the L2 of another tile nearby
      L2_HIT_THIS_TILE_E: that hit an exclusive line in this tile's L2
      L2_HIT_THIS_TILE_F: that hit a line in the forward state in this tile's L2
      L2_HIT_THIS_TILE_M: that hit a modified line in this tile's L2
      L2_HIT_THIS_TILE_S: that hit a shared line in this tile's L2
      L2_MISS: that missed the L2
      L2_MISS.ANY: that missed the L2
      L2_MISS.HITM_OTHER_CORE: that missed the L2 and were served by a modified line in another module
      L2_MISS.HIT_OTHER_CORE_NO_FWD: that missed the L2, while another module had a copy and did not send it
      L2_MISS.NO_SNOOP_NEEDED: that missed the L2, with no snoop result reported
      L2_MISS.SNOOP_MISS: that missed the L2, where a snoop found no copy
      L2_MISS.SNOOP_MISS_OR_NO_SNOOP_NEEDED: that missed the L2 and were in no other module
      L3_HIT: that hit the L3
      L3_HIT.ANY_RESPONSE: that hit the L3
      L3_HIT_E: that hit an exclusive line in the L3
      L3_HIT_F: that hit a line in the forward state in the L3
      L3_HIT_M: that hit a modified line in the L3
      L3_HIT_S: that hit a shared line in the L3
      L3_MISS: that missed the L3
      L3_MISS.ANY_RESPONSE: that missed the L3
      L3_MISS.LOCAL_DRAM: that missed the L3 and went to local DRAM
      L3_MISS.REMOTE_HITM: served by a modified line in another socket's cache
      L3_MISS.REMOTE_HIT_FORWARD: served by a clean line in another socket's cache
      L3_MISS_LOCAL_DRAM: that missed the L3 and went to local DRAM
      L3_MISS_REMOTE_DRAM: that missed the L3 and went to another socket's DRAM
      L3_MISS_REMOTE_HOP1_DRAM: that missed the L3 and went to the DRAM of a socket one hop away
      L4_HIT_LOCAL_L4: that hit the L4 on this package
      LLC_HIT: that hit the L3
      LLC_HIT.ANY_RESPONSE: that hit the L3
      LLC_HIT_M: that hit a modified line in the L3
      LLC_MISS.ANY_DRAM: served by DRAM
      LLC_MISS.ANY_RESPONSE: that missed the L3
      LLC_MISS.DRAM: served by DRAM
      LLC_MISS.LOCAL_DRAM: that missed the L3 and went to local DRAM
      LLC_MISS.REMOTE_DRAM: that missed the L3 and went to another socket's DRAM
      LLC_MISS.REMOTE_HITM: served by a modified line in another socket's cache
      LLC_MISS.REMOTE_HITM_HIT_FORWARD: served by another socket's cache, clean or modified
      LLC_MISS.REMOTE_HIT_FORWARD: served by a clean line in another socket's cache
      LLC_MISS_LOCAL.ANY_LLC_HIT: that missed the L3 and went to local DRAM
      LLC_MISS_LOCAL.DRAM: that missed the L3 and went to local DRAM
      MCDRAM: served by MCDRAM, near or far
      MCDRAM_FAR: served by far MCDRAM or by the L2 of a far tile
      MCDRAM_NEAR: served by near MCDRAM
      NON_DRAM: for an address outside DRAM, such as a device's
      OUTSTANDING: still waiting for an answer, summed over cycles
      PMM_HIT_LOCAL_PMM: served by persistent memory of this socket
      SUPPLIER_NONE: whose supplier was not reported
      # What the snoop found
      ANY_SNOOP: ", whatever the snoop found"
      HITM: ", where another core had modified the line and sent it"
      HITM_OTHER_CORE: ", where another core had modified the line and sent it"
      HIT_OTHER_CORE_FWD: ", where another core sent a clean copy"
      HIT_OTHER_CORE_NO_FWD: ", where another core had a copy and did not send it"
      NO_SNOOP_NEEDED: ", where no snoop was needed"
      SNOOP_HITM: ", where another core had modified the line and sent it"
      SNOOP_HIT_NO_FWD: ", where another core had a copy and did not send it"
      SNOOP_HIT_WITH_FWD: ", where another core sent a clean copy"
      SNOOP_MISS: ", where a snoop found no copy"
      SNOOP_MISS_OR_NO_FWD: ", where a snoop brought no data"
      SNOOP_NONE: ", with no snoop result reported"
      SNOOP_NON_DRAM: ", for an address outside DRAM"
      SNOOP_NOT_NEEDED: ", where no snoop was needed"
      SPL_HIT: ", where the snoop reported a hit at the supplier"

  # The requests as events, whose masks are the answers
  OFFCORE_RESPONSE.ALL_CODE_RD: Instruction fetches and their prefetches that leave the core
  OFFCORE_RESPONSE.ALL_DATA_RD: Data reads and their prefetches that leave the core
  OFFCORE_RESPONSE.ALL_DEMAND_MLC_PREF_READS: Demand reads and L2 prefetches of every kind that leave the core
  OFFCORE_RESPONSE.ALL_PF_CODE_RD: Hardware prefetches of code that leave the core
  OFFCORE_RESPONSE.ALL_PF_DATA_RD: Prefetches of data that leave the core
  OFFCORE_RESPONSE.ALL_PF_RFO: Hardware prefetches for ownership that leave the core
  OFFCORE_RESPONSE.ALL_READS: Data reads, fetches, ownership requests and their prefetches that leave the core
  OFFCORE_RESPONSE.ALL_REQUESTS: Requests of every kind that leave the core
  OFFCORE_RESPONSE.ALL_RFO: Ownership requests and their prefetches that leave the core
  OFFCORE_RESPONSE.ANY_CODE_RD: Instruction fetches and their prefetches that leave the core
  OFFCORE_RESPONSE.ANY_DATA_RD: Data reads and their prefetches that leave the core
  OFFCORE_RESPONSE.ANY_PF_DATA_RD: Prefetches of data that leave the core
  OFFCORE_RESPONSE.ANY_PF_L2: Hardware prefetches into the L2 that leave the core
  OFFCORE_RESPONSE.ANY_READ: Data reads, fetches, ownership requests and their prefetches that leave the core
  OFFCORE_RESPONSE.ANY_REQUEST: Requests of every kind that leave the core
  OFFCORE_RESPONSE.ANY_RFO: Ownership requests and their prefetches that leave the core
  OFFCORE_RESPONSE.BUS_LOCKS: Bus locks and split locks that leave the core
  OFFCORE_RESPONSE.COREWB: Write-backs of modified lines that leave the core
  OFFCORE_RESPONSE.DATA_IN: Data reads, ownership requests and their prefetches that leave the core
  OFFCORE_RESPONSE.DATA_IN_SOCKET: Data reads, ownership requests and their prefetches that leave the core
  OFFCORE_RESPONSE.DEMAND_CODE_RD: Instruction fetches that leave the core
  OFFCORE_RESPONSE.DEMAND_DATA_RD: Demand loads that leave the core
  OFFCORE_RESPONSE.DEMAND_IFETCH: Instruction fetches that leave the core
  OFFCORE_RESPONSE.DEMAND_RFO: Demand ownership requests that leave the core
  OFFCORE_RESPONSE.FULL_STREAMING_STORES: Non-temporal stores of whole lines that leave the core
  OFFCORE_RESPONSE.OTHER: Miscellaneous requests, such as I/O and uncacheable accesses, that leave the core
  OFFCORE_RESPONSE.PARTIAL_READS: Reads of partial lines, as from uncacheable memory, that leave the core
  OFFCORE_RESPONSE.PARTIAL_STREAMING_STORES: Non-temporal stores of partial lines that leave the core
  OFFCORE_RESPONSE.PARTIAL_WRITES: Writes of partial lines, as to uncacheable memory, that leave the core
  OFFCORE_RESPONSE.PF_DATA_RD: Prefetches of data that leave the core
  OFFCORE_RESPONSE.PF_IFETCH: Hardware prefetches of code that leave the core
  OFFCORE_RESPONSE.PF_L1D_AND_SW: Prefetches by software or by the L1's hardware that leave the core
  OFFCORE_RESPONSE.PF_L1_DATA_RD: Hardware prefetches into the L1 data cache that leave the core
  OFFCORE_RESPONSE.PF_L2_CODE_RD: Hardware code prefetches into the L2 that leave the core
  OFFCORE_RESPONSE.PF_L2_DATA_RD: Hardware data prefetches into the L2 that leave the core
  OFFCORE_RESPONSE.PF_L2_RFO: Ownership prefetches into the L2 that leave the core
  OFFCORE_RESPONSE.PF_L3_CODE_RD: Hardware code prefetches into the L3 that leave the core
  OFFCORE_RESPONSE.PF_L3_DATA_RD: Hardware data prefetches into the L3 that leave the core
  OFFCORE_RESPONSE.PF_L3_RFO: Ownership prefetches into the L3 that leave the core
  OFFCORE_RESPONSE.PF_LLC_CODE_RD: Hardware code prefetches into the L3 that leave the core
  OFFCORE_RESPONSE.PF_LLC_DATA_RD: Hardware data prefetches into the L3 that leave the core
  OFFCORE_RESPONSE.PF_LLC_RFO: Ownership prefetches into the L3 that leave the core
  OFFCORE_RESPONSE.PF_L_DATA_RD: Hardware data prefetches into the L3 that leave the core
  OFFCORE_RESPONSE.PF_L_IFETCH: Hardware code prefetches into the L3 that leave the core
  OFFCORE_RESPONSE.PF_SOFTWARE: Software prefetches that leave the core
  OFFCORE_RESPONSE.SPLIT_LOCK_UC_LOCK: Bus locks and split locks that leave the core
  OFFCORE_RESPONSE.STREAMING_STORES: Non-temporal stores that leave the core
  OFFCORE_RESPONSE.SW_PREFETCH: Software prefetches that leave the core
  OFFCORE_RESPONSE.UC_CODE_READS: Uncacheable instruction fetches that leave the core
