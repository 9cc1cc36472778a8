# The parts of the names under OCR, as Intel calls the off-core response events from Cascade Lake and Tremont
# on. A request, an answer and a snoop result join into one sentence.
format: 1

words:
  OCR:
    doc: Requests that leave the core, by kind and by who answered
    parts:
      # The request
      ALL_CODE_RD: Instruction fetches and their prefetches
      ALL_DATA_RD: Data reads and their prefetches
      ALL_PF_DATA_RD: Prefetches of data
      ALL_PF_RFO: Hardware prefetches for ownership
      ALL_READS: Data reads, fetches, ownership requests and their prefetches
      ALL_REQUESTS: Requests of every kind
      ALL_RFO: Ownership requests and their prefetches
      COREWB_M: Write-backs of modified lines
      COREWB_NONM: Write-backs of clean lines
      DEMAND_CODE_RD: Instruction fetches and the L1's code prefetches
      DEMAND_DATA_AND_L1PF_RD: Demand loads and prefetches into the L1
      DEMAND_DATA_RD: Demand loads
      DEMAND_RFO: Demand ownership requests and PREFETCHWs
      FULL_STREAMING_WR: Non-temporal stores of whole lines
      HWPF_L1D: Hardware prefetches into the L1 data cache
      HWPF_L1D_AND_SWPF: Prefetches by software or by the L1's hardware
      HWPF_L2: Hardware prefetches into the L2
      HWPF_L2_CODE_RD: Hardware code prefetches into the L2
      HWPF_L2_DATA_RD: Hardware data prefetches into the L2
      HWPF_L2_RFO: Ownership prefetches into the L2
      HWPF_L3: Hardware prefetches into the L3
      ITOM: Requests to own a line in order to overwrite all of it
      L1WB_M: Write-backs of modified lines from the L1 past the L2
      L2WB_M: Write-backs of modified lines from the L2
      MODIFIED_WRITE: Write-backs of modified lines and non-temporal stores
      OTHER: Miscellaneous requests, such as I/O and uncacheable accesses,
      PARTIAL_STREAMING_WR: Non-temporal stores of partial lines
      PF_L1D_AND_SW: Prefetches by software or by the L1's hardware
      PF_L2_DATA_RD: Hardware data prefetches into the L2
      PF_L2_RFO: Ownership prefetches into the L2
      PF_L3_DATA_RD: Hardware data prefetches into the L3
      PF_L3_RFO: Ownership prefetches into the L3
      PREFETCHES: Prefetches by hardware or software
      READS_TO_CORE: Reads and prefetches for the L1 or L2
      RFO_TO_CORE: Ownership requests and their prefetches
      STREAMING_WR: Non-temporal stores
      SWPF_RD: Software prefetches
      UC_RD: Uncacheable reads
      UC_WR: Uncacheable writes
      WRITE_ESTIMATE: Ownership requests and non-temporal stores
      # Who answered
      ANY_RESPONSE: that left the core, whatever the answer
      CXL_MEM: served by CXL memory
      DRAM: served by DRAM
      L3_HIT: that hit the L3
      L3_HIT.ANY: that hit the L3
      L3_HIT_E: that hit an exclusive line in the L3
      L3_HIT_F: that hit a line in the forward state in the L3
      L3_HIT_M: that hit a modified line in the L3
      L3_HIT_S: that hit a shared line in the L3
      L3_MISS: that missed the L3
      L3_MISS.REMOTE_HITM: served by a modified line in another socket's cache
      L3_MISS.REMOTE_HIT_FORWARD: served by a clean line in another socket's cache
      L3_MISS_LOCAL: that missed the L3, for an address whose home is local
      L3_MISS_LOCAL_DRAM: that missed the L3 and went to local DRAM
      L3_MISS_LOCAL_SOCKET: that missed the L3 and were served within this socket, by any cluster
      L3_MISS_REMOTE_DRAM: that missed the L3 and went to another socket's DRAM
      L3_MISS_REMOTE_HOP1_DRAM: that missed the L3 and went to the DRAM of a socket one hop away
      LOCAL_CXL_MEM: served by CXL memory of this socket
      LOCAL_DRAM: served by DRAM of this socket
      LOCAL_PMM: served by persistent memory of this socket or sub-NUMA cluster
      LOCAL_SOCKET_DRAM: served by DRAM of this socket, in any cluster
      LOCAL_SOCKET_PMM: served by persistent memory of this socket, in any cluster
      MEMORY: likely to end in a write to memory
      MEMSIDE_CACHE: served by the cache in front of memory
      OUTSTANDING: still waiting for an answer, summed over cycles
      PMM: served by persistent memory
      PMM_HIT_LOCAL_PMM: served by persistent memory of this socket
      REMOTE: served by another socket, from cache or memory
      REMOTE_CACHE.SNOOP_FWD: served by another socket's cache, clean or modified
      REMOTE_CACHE.SNOOP_HITM: served by a modified line in another socket's cache
      REMOTE_CACHE.SNOOP_HIT_WITH_FWD: served by a clean line in another socket's cache
      REMOTE_CXL_MEM: served by CXL memory of another socket
      REMOTE_DRAM: served by DRAM of another socket
      REMOTE_MEMORY: served by memory of another socket, of any kind
      REMOTE_PMM: served by persistent memory of another socket
      SNC_CACHE.HITM: served by a modified line cached in another cluster of this socket
      SNC_CACHE.HIT_WITH_FWD: served by a clean line cached in another cluster of this socket
      SNC_DRAM: served by DRAM of another cluster in this socket
      SNC_PMM: served by persistent memory of another cluster in this socket
      SUPPLIER_NONE: whose supplier was not reported
      # What the snoop found
      ANY_SNOOP: ", whatever the snoop found"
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
      SNOOP_NOT_NEEDED: ", where no snoop was needed"
      SNOOP_SENT: ", where a snoop was sent"

  # The requests as events, whose masks are the answers
  OCR.ALL_CODE_RD: Instruction fetches and their prefetches that leave the core
  OCR.ALL_DATA_RD: Data reads and their prefetches that leave the core
  OCR.ALL_PF_DATA_RD: Prefetches of data that leave the core
  OCR.ALL_PF_RFO: Hardware prefetches for ownership that leave the core
  OCR.ALL_READS: Data reads, fetches, ownership requests and their prefetches that leave the core
  OCR.ALL_REQUESTS: Requests of every kind that leave the core
  OCR.ALL_RFO: Ownership requests and their prefetches that leave the core
  OCR.COREWB_M: Write-backs of modified lines that leave the core
  OCR.COREWB_NONM: Write-backs of clean lines that leave the core
  OCR.DEMAND_CODE_RD: Instruction fetches and the L1's code prefetches that leave the core
  OCR.DEMAND_DATA_AND_L1PF_RD: Demand loads and prefetches into the L1 that leave the core
  OCR.DEMAND_DATA_RD: Demand loads that leave the core
  OCR.DEMAND_RFO: Demand ownership requests and PREFETCHWs that leave the core
  OCR.FULL_STREAMING_WR: Non-temporal stores of whole lines that leave the core
  OCR.HWPF_L1D: Hardware prefetches into the L1 data cache that leave the core
  OCR.HWPF_L1D_AND_SWPF: Prefetches by software or by the L1's hardware that leave the core
  OCR.HWPF_L2: Hardware prefetches into the L2 that leave the core
  OCR.HWPF_L2_CODE_RD: Hardware code prefetches into the L2 that leave the core
  OCR.HWPF_L2_DATA_RD: Hardware data prefetches into the L2 that leave the core
  OCR.HWPF_L2_RFO: Ownership prefetches into the L2 that leave the core
  OCR.HWPF_L3: Hardware prefetches into the L3 that leave the core
  OCR.ITOM: Requests to own a line in order to overwrite all of it that leave the core
  OCR.L1WB_M: Write-backs of modified lines from the L1 past the L2 that leave the core
  OCR.L2WB_M: Write-backs of modified lines from the L2 that leave the core
  OCR.MODIFIED_WRITE: Write-backs of modified lines and non-temporal stores that leave the core
  OCR.OTHER: Miscellaneous requests, such as I/O and uncacheable accesses, that leave the core
  OCR.PARTIAL_STREAMING_WR: Non-temporal stores of partial lines that leave the core
  OCR.PF_L1D_AND_SW: Prefetches by software or by the L1's hardware that leave the core
  OCR.PF_L2_DATA_RD: Hardware data prefetches into the L2 that leave the core
  OCR.PF_L2_RFO: Ownership prefetches into the L2 that leave the core
  OCR.PF_L3_DATA_RD: Hardware data prefetches into the L3 that leave the core
  OCR.PF_L3_RFO: Ownership prefetches into the L3 that leave the core
  OCR.PREFETCHES: Prefetches by hardware or software that leave the core
  OCR.READS_TO_CORE: Reads and prefetches for the L1 or L2 that leave the core
  OCR.RFO_TO_CORE: Ownership requests and their prefetches that leave the core
  OCR.STREAMING_WR: Non-temporal stores that leave the core
  OCR.SWPF_RD: Software prefetches that leave the core
  OCR.UC_RD: Uncacheable reads that leave the core
  OCR.UC_WR: Uncacheable writes that leave the core
  OCR.WRITE_ESTIMATE: Ownership requests and non-temporal stores that leave the core
