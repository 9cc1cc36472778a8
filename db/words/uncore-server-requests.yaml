# What the caching agents of Intel's servers hold in their table of requests (TOR): how many enter it, and how long they stay.
format: 1

words:
  # From Skylake-SP on: inserts
  UNC_CHA_TOR_INSERTS: Requests that entered a caching agent's table
  UNC_CHA_TOR_INSERTS.ALL: Requests of any kind, at a caching agent
  UNC_CHA_TOR_INSERTS.ALL_HIT: Requests that hit the L3, at a caching agent
  UNC_CHA_TOR_INSERTS.ALL_IO_IA: Requests from this socket's cores and devices
  UNC_CHA_TOR_INSERTS.ALL_MISS: Requests that missed the L3, at a caching agent
  UNC_CHA_TOR_INSERTS.EVICT: Evictions from the L3 or the snoop filter
  UNC_CHA_TOR_INSERTS.IA: Cores' requests, at a caching agent
  UNC_CHA_TOR_INSERTS.IA_CLFLUSH: Cores' line flushes, at a caching agent
  UNC_CHA_TOR_INSERTS.IA_CLFLUSHOPT: Cores' optimised line flushes, at a caching agent
  UNC_CHA_TOR_INSERTS.IA_CRD: Cores' code reads, at a caching agent
  UNC_CHA_TOR_INSERTS.IA_CRD_PREF: Cores' code prefetches, at a caching agent
  UNC_CHA_TOR_INSERTS.IA_DRD: Cores' data reads, at a caching agent
  UNC_CHA_TOR_INSERTS.IA_DRDPTE: Cores' page-walk reads, at a caching agent
  UNC_CHA_TOR_INSERTS.IA_DRD_OPT: Cores' data reads (DRd_Opt), at a caching agent
  UNC_CHA_TOR_INSERTS.IA_DRD_OPT_PREF: Cores' data prefetches (DRd_Opt), at a caching agent
  UNC_CHA_TOR_INSERTS.IA_DRD_PREF: Cores' data prefetches, at a caching agent
  UNC_CHA_TOR_INSERTS.IA_HIT: Cores' requests that hit the L3, at a caching agent
  UNC_CHA_TOR_INSERTS.IA_HIT_CRD: Cores' code reads that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_CRD_PREF: Cores' code prefetches that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_CXL_ACC: Cores' requests that hit the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_HIT_CXL_ACC_LOCAL: Cores' requests that hit the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_HIT_DRD: Cores' data reads that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_DRDPTE: Cores' page-walk reads that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_DRD_OPT: Cores' data reads (DRd_Opt) that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_DRD_OPT_PREF: Cores' data prefetches (DRd_Opt) that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_DRD_PREF: Cores' data prefetches that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_ITOM: Cores' claims of a whole line, to write it that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_LLCPREFCODE: Cores' code prefetches into the L3 that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_LlcPrefCRD: Cores' code prefetches into the L3 that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_LLCPREFDATA: Cores' data prefetches into the L3 that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_LlcPrefDRD: Cores' data prefetches into the L3 that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_LLCPREFRFO: Cores' ownership prefetches into the L3 that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_RFO: Cores' reads for ownership that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_RFO_PREF: Cores' ownership prefetches that hit the L3
  UNC_CHA_TOR_INSERTS.IA_HIT_SPECITOM: Cores' speculative claims of a whole line that hit the L3
  UNC_CHA_TOR_INSERTS.IA_ITOM: Cores' claims of a whole line, to write it
  UNC_CHA_TOR_INSERTS.IA_ITOMCACHENEAR: Cores' ItoMCacheNear requests, at a caching agent
  UNC_CHA_TOR_INSERTS.IA_LLCPREFCODE: Cores' code prefetches into the L3
  UNC_CHA_TOR_INSERTS.IA_LLCPREFDATA: Cores' data prefetches into the L3
  UNC_CHA_TOR_INSERTS.IA_LLCPREFRFO: Cores' ownership prefetches into the L3
  UNC_CHA_TOR_INSERTS.IA_MISS: Cores' requests that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_CRD: Cores' code reads that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_CRD_LOCAL: Cores' code reads that missed the L3, bound for local memory
  UNC_CHA_TOR_INSERTS.IA_MISS_CRD_PREF: Cores' code prefetches that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_CRD_PREF_LOCAL: Cores' code prefetches that missed the L3, bound for local memory
  UNC_CHA_TOR_INSERTS.IA_MISS_CRD_PREF_REMOTE: Cores' code prefetches that missed the L3, bound for remote memory
  UNC_CHA_TOR_INSERTS.IA_MISS_CRD_REMOTE: Cores' code reads that missed the L3, bound for remote memory
  UNC_CHA_TOR_INSERTS.IA_MISS_CXL_ACC: Cores' requests that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_CXL_ACC_LOCAL: Cores' requests that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD: Cores' data reads that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_DRDPTE: Cores' page-walk reads that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_CXL_ACC: Cores' data reads that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_CXL_ACC_LOCAL: Cores' data reads that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_CXL_EXP_LOCAL: Cores' data reads that missed the L3, bound for a local CXL memory expander
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_DDR: Cores' data reads that missed the L3, bound for DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_LOCAL: Cores' data reads that missed the L3, bound for local memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_LOCAL_DDR: Cores' data reads that missed the L3, bound for local DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_LOCAL_PMM: Cores' data reads that missed the L3, bound for local persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT: Cores' data reads (DRd_Opt) that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_CXL_ACC_LOCAL: Cores' data reads (DRd_Opt) that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_LOCAL: Cores' data reads (DRd_Opt) that missed the L3, bound for local memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_PREF: Cores' data prefetches (DRd_Opt) that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_PREF_CXL_ACC_LOCAL: Cores' data prefetches (DRd_Opt) that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_PREF_LOCAL: Cores' data prefetches (DRd_Opt) that missed the L3, bound for local memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_PREF_REMOTE: Cores' data prefetches (DRd_Opt) that missed the L3, bound for remote memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_REMOTE: Cores' data reads (DRd_Opt) that missed the L3, bound for remote memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PMM: Cores' data reads that missed the L3, bound for persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF: Cores' data prefetches that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_CXL_ACC: Cores' data prefetches that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_CXL_ACC_LOCAL: Cores' data prefetches that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_CXL_EXP_LOCAL: Cores' data prefetches that missed the L3, bound for a local CXL memory expander
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_DDR: Cores' data prefetches that missed the L3, bound for DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_LOCAL: Cores' data prefetches that missed the L3, bound for local memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_LOCAL_DDR: Cores' data prefetches that missed the L3, bound for local DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_LOCAL_PMM: Cores' data prefetches that missed the L3, bound for local persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_PMM: Cores' data prefetches that missed the L3, bound for persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_REMOTE: Cores' data prefetches that missed the L3, bound for remote memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_REMOTE_DDR: Cores' data prefetches that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_REMOTE_PMM: Cores' data prefetches that missed the L3, bound for remote persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_REMOTE: Cores' data reads that missed the L3, bound for remote memory
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_REMOTE_DDR: Cores' data reads that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_DRD_REMOTE_PMM: Cores' data reads that missed the L3, bound for remote persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_FULL_STREAMING_WR: Cores' streaming stores of a whole line that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_FULL_STREAMING_WR_DDR: Cores' streaming stores of a whole line that missed the L3, bound for DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_FULL_STREAMING_WR_DRAM: Cores' streaming stores of a whole line that missed the L3, bound for DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_FULL_STREAMING_WR_LOCAL_DDR: Cores' streaming stores of a whole line that missed the L3, bound for local DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_FULL_STREAMING_WR_LOCAL_DRAM: Cores' streaming stores of a whole line that missed the L3, bound for local DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_FULL_STREAMING_WR_LOCAL_PMM: Cores' streaming stores of a whole line that missed the L3, bound for local persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_FULL_STREAMING_WR_PMM: Cores' streaming stores of a whole line that missed the L3, bound for persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_FULL_STREAMING_WR_REMOTE_DDR: Cores' streaming stores of a whole line that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_FULL_STREAMING_WR_REMOTE_DRAM: Cores' streaming stores of a whole line that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_FULL_STREAMING_WR_REMOTE_PMM: Cores' streaming stores of a whole line that missed the L3, bound for remote persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_ITOM: Cores' claims of a whole line, to write it that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_LLCPREFCODE: Cores' code prefetches into the L3 that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_LLCPREFCODE_CXL_ACC: Cores' code prefetches into the L3 that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_LlcPrefCRD: Cores' code prefetches into the L3 that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_LLCPREFDATA: Cores' data prefetches into the L3 that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_LLCPREFDATA_CXL_ACC: Cores' data prefetches into the L3 that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_LLCPREFDATA_CXL_ACC_LOCAL: Cores' data prefetches into the L3 that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_LLCPREFDATA_CXL_EXP_LOCAL: Cores' data prefetches into the L3 that missed the L3, bound for a local CXL memory expander
  UNC_CHA_TOR_INSERTS.IA_MISS_LlcPrefDRD: Cores' data prefetches into the L3 that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_LLCPREFRFO: Cores' ownership prefetches into the L3 that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_LLCPREFRFO_CXL_ACC: Cores' ownership prefetches into the L3 that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_LLCPREFRFO_CXL_ACC_LOCAL: Cores' ownership prefetches into the L3 that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_LLCPREFRFO_CXL_EXP_LOCAL: Cores' ownership prefetches into the L3 that missed the L3, bound for a local CXL memory expander
  UNC_CHA_TOR_INSERTS.IA_MISS_LOCAL_WCILF_DDR: Cores' streaming stores of a whole line that missed the L3, bound for local DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_LOCAL_WCILF_PMM: Cores' streaming stores of a whole line that missed the L3, bound for local persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_LOCAL_WCIL_DDR: Cores' streaming stores of part of a line that missed the L3, bound for local DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_LOCAL_WCIL_PMM: Cores' streaming stores of part of a line that missed the L3, bound for local persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_PARTIAL_STREAMING_WR: Cores' streaming stores of part of a line that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_PARTIAL_STREAMING_WR_DDR: Cores' streaming stores of part of a line that missed the L3, bound for DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_PARTIAL_STREAMING_WR_DRAM: Cores' streaming stores of part of a line that missed the L3, bound for DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_PARTIAL_STREAMING_WR_LOCAL_DDR: Cores' streaming stores of part of a line that missed the L3, bound for local DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_PARTIAL_STREAMING_WR_LOCAL_DRAM: Cores' streaming stores of part of a line that missed the L3, bound for local DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_PARTIAL_STREAMING_WR_LOCAL_PMM: Cores' streaming stores of part of a line that missed the L3, bound for local persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_PARTIAL_STREAMING_WR_PMM: Cores' streaming stores of part of a line that missed the L3, bound for persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_PARTIAL_STREAMING_WR_REMOTE_DDR: Cores' streaming stores of part of a line that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_PARTIAL_STREAMING_WR_REMOTE_DRAM: Cores' streaming stores of part of a line that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_PARTIAL_STREAMING_WR_REMOTE_PMM: Cores' streaming stores of part of a line that missed the L3, bound for remote persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_REMOTE_WCILF_DDR: Cores' streaming stores of a whole line that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_REMOTE_WCILF_PMM: Cores' streaming stores of a whole line that missed the L3, bound for remote persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_REMOTE_WCIL_DDR: Cores' streaming stores of part of a line that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_REMOTE_WCIL_PMM: Cores' streaming stores of part of a line that missed the L3, bound for remote persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_RFO: Cores' reads for ownership that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_RFO_CXL_ACC: Cores' reads for ownership that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_RFO_CXL_ACC_LOCAL: Cores' reads for ownership that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_RFO_CXL_EXP_LOCAL: Cores' reads for ownership that missed the L3, bound for a local CXL memory expander
  UNC_CHA_TOR_INSERTS.IA_MISS_RFO_LOCAL: Cores' reads for ownership that missed the L3, bound for local memory
  UNC_CHA_TOR_INSERTS.IA_MISS_RFO_PREF: Cores' ownership prefetches that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_RFO_PREF_CXL_ACC: Cores' ownership prefetches that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_RFO_PREF_CXL_ACC_LOCAL: Cores' ownership prefetches that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_INSERTS.IA_MISS_RFO_PREF_CXL_EXP_LOCAL: Cores' ownership prefetches that missed the L3, bound for a local CXL memory expander
  UNC_CHA_TOR_INSERTS.IA_MISS_RFO_PREF_LOCAL: Cores' ownership prefetches that missed the L3, bound for local memory
  UNC_CHA_TOR_INSERTS.IA_MISS_RFO_PREF_REMOTE: Cores' ownership prefetches that missed the L3, bound for remote memory
  UNC_CHA_TOR_INSERTS.IA_MISS_RFO_REMOTE: Cores' reads for ownership that missed the L3, bound for remote memory
  UNC_CHA_TOR_INSERTS.IA_MISS_SPECITOM: Cores' speculative claims of a whole line that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_UCRDF: Cores' uncached reads of a whole line that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_WCIL: Cores' streaming stores of part of a line that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_WCILF: Cores' streaming stores of a whole line that missed the L3
  UNC_CHA_TOR_INSERTS.IA_MISS_WCILF_DDR: Cores' streaming stores of a whole line that missed the L3, bound for DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_WCILF_PMM: Cores' streaming stores of a whole line that missed the L3, bound for persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_WCIL_DDR: Cores' streaming stores of part of a line that missed the L3, bound for DRAM
  UNC_CHA_TOR_INSERTS.IA_MISS_WCIL_PMM: Cores' streaming stores of part of a line that missed the L3, bound for persistent memory
  UNC_CHA_TOR_INSERTS.IA_MISS_WIL: Cores' uncached writes that missed the L3
  UNC_CHA_TOR_INSERTS.IA_RFO: Cores' reads for ownership, at a caching agent
  UNC_CHA_TOR_INSERTS.IA_RFO_PREF: Cores' ownership prefetches, at a caching agent
  UNC_CHA_TOR_INSERTS.IA_SPECITOM: Cores' speculative claims of a whole line
  UNC_CHA_TOR_INSERTS.IA_WBEFTOE: Cores' write-backs of a clean line that they keep
  UNC_CHA_TOR_INSERTS.IA_WBEFTOI: Cores' write-backs of a clean line that they drop
  UNC_CHA_TOR_INSERTS.IA_WBMTOE: Cores' write-backs of a modified line that they keep
  UNC_CHA_TOR_INSERTS.IA_WBMTOI: Cores' write-backs of a modified line that they drop
  UNC_CHA_TOR_INSERTS.IA_WBSTOI: Cores' write-backs of a shared line
  UNC_CHA_TOR_INSERTS.IA_WCIL: Cores' streaming stores of part of a line
  UNC_CHA_TOR_INSERTS.IA_WCILF: Cores' streaming stores of a whole line
  UNC_CHA_TOR_INSERTS.IO: Devices' requests, at a caching agent
  UNC_CHA_TOR_INSERTS.IO_CLFLUSH: Devices' line flushes, at a caching agent
  UNC_CHA_TOR_INSERTS.IO_HIT: Devices' requests that hit the L3
  UNC_CHA_TOR_INSERTS.IO_HIT_ITOM: Devices' writes of a whole line that hit the L3
  UNC_CHA_TOR_INSERTS.IO_HIT_ITOMCACHENEAR: Devices' writes of part of a line that hit the L3
  UNC_CHA_TOR_INSERTS.IO_HIT_PCIRDCUR: Devices' reads that hit the L3, at a caching agent
  UNC_CHA_TOR_INSERTS.IO_HIT_RFO: Devices' reads for ownership that hit the L3
  UNC_CHA_TOR_INSERTS.IO_ITOM: Devices' writes of a whole line, at a caching agent
  UNC_CHA_TOR_INSERTS.IO_ITOMCACHENEAR: Devices' writes of part of a line
  UNC_CHA_TOR_INSERTS.IO_ITOMCACHENEAR_LOCAL: Devices' writes of part of a line, bound for local memory
  UNC_CHA_TOR_INSERTS.IO_ITOMCACHENEAR_REMOTE: Devices' writes of part of a line, bound for remote memory
  UNC_CHA_TOR_INSERTS.IO_ITOM_LOCAL: Devices' writes of a whole line, bound for local memory
  UNC_CHA_TOR_INSERTS.IO_ITOM_REMOTE: Devices' writes of a whole line, bound for remote memory
  UNC_CHA_TOR_INSERTS.IO_MISS: Devices' requests that missed the L3
  UNC_CHA_TOR_INSERTS.IO_MISS_ITOM: Devices' writes of a whole line that missed the L3
  UNC_CHA_TOR_INSERTS.IO_MISS_ITOMCACHENEAR: Devices' writes of part of a line that missed the L3
  UNC_CHA_TOR_INSERTS.IO_MISS_PCIRDCUR: Devices' reads that missed the L3
  UNC_CHA_TOR_INSERTS.IO_MISS_RDCUR: Devices' reads that missed the L3
  UNC_CHA_TOR_INSERTS.IO_MISS_RFO: Devices' reads for ownership that missed the L3
  UNC_CHA_TOR_INSERTS.IO_PCIRDCUR: Devices' reads, at a caching agent
  UNC_CHA_TOR_INSERTS.IO_PCIRDCUR_LOCAL: Devices' reads, bound for local memory
  UNC_CHA_TOR_INSERTS.IO_PCIRDCUR_REMOTE: Devices' reads, bound for remote memory
  UNC_CHA_TOR_INSERTS.IO_RFO: Devices' reads for ownership, at a caching agent
  UNC_CHA_TOR_INSERTS.IO_WBMTOI: Devices' write-backs of a modified line that they drop
  UNC_CHA_TOR_INSERTS.LLC_OR_SF_EVICTIONS: Evictions from the L3 or the snoop filter
  UNC_CHA_TOR_INSERTS.LOC_ALL: Requests from this socket's cores and devices
  UNC_CHA_TOR_INSERTS.LOC_IA: Requests from this socket's cores
  UNC_CHA_TOR_INSERTS.LOC_IO: Requests from this socket's devices
  UNC_CHA_TOR_INSERTS.REM_ALL: Requests from other sockets, at a caching agent
  UNC_CHA_TOR_INSERTS.REM_SNPS: Snoops from other sockets, at a caching agent
  UNC_CHA_TOR_INSERTS.SNPS_FROM_REM: Snoops from other sockets, at a caching agent

  # From Skylake-SP on: occupancy
  UNC_CHA_TOR_OCCUPANCY: Requests in a caching agent's table, summed over cycles
  UNC_CHA_TOR_OCCUPANCY.ALL: Cycles pending, summed over requests of any kind
  UNC_CHA_TOR_OCCUPANCY.ALL_HIT: Cycles pending, summed over requests that hit the L3
  UNC_CHA_TOR_OCCUPANCY.ALL_MISS: Cycles pending, summed over requests that missed the L3
  UNC_CHA_TOR_OCCUPANCY.EVICT: Cycles pending, summed over evictions from the L3 or the snoop filter
  UNC_CHA_TOR_OCCUPANCY.IA: Cycles pending, summed over cores' requests
  UNC_CHA_TOR_OCCUPANCY.IA_CLFLUSH: Cycles pending, summed over cores' line flushes
  UNC_CHA_TOR_OCCUPANCY.IA_CLFLUSHOPT: Cycles pending, summed over cores' optimised line flushes
  UNC_CHA_TOR_OCCUPANCY.IA_CRD: Cycles pending, summed over cores' code reads
  UNC_CHA_TOR_OCCUPANCY.IA_CRD_PREF: Cycles pending, summed over cores' code prefetches
  UNC_CHA_TOR_OCCUPANCY.IA_DRD: Cycles pending, summed over cores' data reads
  UNC_CHA_TOR_OCCUPANCY.IA_DRDPTE: Cycles pending, summed over cores' page-walk reads
  UNC_CHA_TOR_OCCUPANCY.IA_DRD_OPT: Cycles pending, summed over cores' data reads (DRd_Opt)
  UNC_CHA_TOR_OCCUPANCY.IA_DRD_OPT_PREF: Cycles pending, summed over cores' data prefetches (DRd_Opt)
  UNC_CHA_TOR_OCCUPANCY.IA_DRD_PREF: Cycles pending, summed over cores' data prefetches
  UNC_CHA_TOR_OCCUPANCY.IA_HIT: Cycles pending, summed over cores' requests that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_CRD: Cycles pending, summed over cores' code reads that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_CRD_PREF: Cycles pending, summed over cores' code prefetches that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_CXL_ACC: Cycles pending, summed over cores' requests that hit the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_CXL_ACC_LOCAL: Cycles pending, summed over cores' requests that hit the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_DRD: Cycles pending, summed over cores' data reads that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_DRDPTE: Cycles pending, summed over cores' page-walk reads that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_DRD_OPT: Cycles pending, summed over cores' data reads (DRd_Opt) that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_DRD_OPT_PREF: Cycles pending, summed over cores' data prefetches (DRd_Opt) that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_DRD_PREF: Cycles pending, summed over cores' data prefetches that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_ITOM: Cycles pending, summed over cores' claims of a whole line, to write it that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_LLCPREFCODE: Cycles pending, summed over cores' code prefetches into the L3 that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_LlcPrefCRD: Cycles pending, summed over cores' code prefetches into the L3 that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_LLCPREFDATA: Cycles pending, summed over cores' data prefetches into the L3 that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_LlcPrefDRD: Cycles pending, summed over cores' data prefetches into the L3 that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_LLCPREFRFO: Cycles pending, summed over cores' ownership prefetches into the L3 that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_RFO: Cycles pending, summed over cores' reads for ownership that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_HIT_RFO_PREF: Cycles pending, summed over cores' ownership prefetches that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IA_ITOM: Cycles pending, summed over cores' claims of a whole line, to write it
  UNC_CHA_TOR_OCCUPANCY.IA_ITOMCACHENEAR: Cycles pending, summed over cores' ItoMCacheNear requests
  UNC_CHA_TOR_OCCUPANCY.IA_LLCPREFCODE: Cycles pending, summed over cores' code prefetches into the L3
  UNC_CHA_TOR_OCCUPANCY.IA_LLCPREFDATA: Cycles pending, summed over cores' data prefetches into the L3
  UNC_CHA_TOR_OCCUPANCY.IA_LLCPREFRFO: Cycles pending, summed over cores' ownership prefetches into the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS: Cycles pending, summed over cores' requests that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_CRD: Cycles pending, summed over cores' code reads that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_CRD_LOCAL: Cycles pending, summed over cores' code reads that missed the L3, bound for local memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_CRD_PREF: Cycles pending, summed over cores' code prefetches that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_CRD_PREF_LOCAL: Cycles pending, summed over cores' code prefetches that missed the L3, bound for local memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_CRD_PREF_REMOTE: Cycles pending, summed over cores' code prefetches that missed the L3, bound for remote memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_CRD_REMOTE: Cycles pending, summed over cores' code reads that missed the L3, bound for remote memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_CXL_ACC: Cycles pending, summed over cores' requests that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_CXL_ACC_LOCAL: Cycles pending, summed over cores' requests that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD: Cycles pending, summed over cores' data reads that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRDPTE: Cycles pending, summed over cores' page-walk reads that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_CXL_ACC: Cycles pending, summed over cores' data reads that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_CXL_ACC_LOCAL: Cycles pending, summed over cores' data reads that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_CXL_EXP_LOCAL: Cycles pending, summed over cores' data reads that missed the L3, bound for a local CXL memory expander
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_DDR: Cycles pending, summed over cores' data reads that missed the L3, bound for DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_LOCAL: Cycles pending, summed over cores' data reads that missed the L3, bound for local memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_LOCAL_DDR: Cycles pending, summed over cores' data reads that missed the L3, bound for local DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_LOCAL_PMM: Cycles pending, summed over cores' data reads that missed the L3, bound for local persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_OPT: Cycles pending, summed over cores' data reads (DRd_Opt) that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_OPT_CXL_ACC_LOCAL: Cycles pending, summed over cores' data reads (DRd_Opt) that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_OPT_PREF: Cycles pending, summed over cores' data prefetches (DRd_Opt) that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_OPT_PREF_CXL_ACC_LOCAL: Cycles pending, summed over cores' data prefetches (DRd_Opt) that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PMM: Cycles pending, summed over cores' data reads that missed the L3, bound for persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PREF: Cycles pending, summed over cores' data prefetches that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PREF_CXL_ACC: Cycles pending, summed over cores' data prefetches that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PREF_CXL_ACC_LOCAL: Cycles pending, summed over cores' data prefetches that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PREF_CXL_EXP_LOCAL: Cycles pending, summed over cores' data prefetches that missed the L3, bound for a local CXL memory expander
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PREF_DDR: Cycles pending, summed over cores' data prefetches that missed the L3, bound for DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PREF_LOCAL: Cycles pending, summed over cores' data prefetches that missed the L3, bound for local memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PREF_LOCAL_DDR: Cycles pending, summed over cores' data prefetches that missed the L3, bound for local DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PREF_LOCAL_PMM: Cycles pending, summed over cores' data prefetches that missed the L3, bound for local persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PREF_PMM: Cycles pending, summed over cores' data prefetches that missed the L3, bound for persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PREF_REMOTE: Cycles pending, summed over cores' data prefetches that missed the L3, bound for remote memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PREF_REMOTE_DDR: Cycles pending, summed over cores' data prefetches that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PREF_REMOTE_PMM: Cycles pending, summed over cores' data prefetches that missed the L3, bound for remote persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_REMOTE: Cycles pending, summed over cores' data reads that missed the L3, bound for remote memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_REMOTE_DDR: Cycles pending, summed over cores' data reads that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_REMOTE_PMM: Cycles pending, summed over cores' data reads that missed the L3, bound for remote persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_FULL_STREAMING_WR: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_FULL_STREAMING_WR_DDR: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3, bound for DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_FULL_STREAMING_WR_LOCAL_DDR: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3, bound for local DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_FULL_STREAMING_WR_LOCAL_PMM: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3, bound for local persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_FULL_STREAMING_WR_PMM: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3, bound for persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_FULL_STREAMING_WR_REMOTE_DDR: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_FULL_STREAMING_WR_REMOTE_PMM: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3, bound for remote persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_ITOM: Cycles pending, summed over cores' claims of a whole line, to write it that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LLCPREFCODE: Cycles pending, summed over cores' code prefetches into the L3 that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LLCPREFCODE_CXL_ACC: Cycles pending, summed over cores' code prefetches into the L3 that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LlcPrefCRD: Cycles pending, summed over cores' code prefetches into the L3 that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LLCPREFDATA: Cycles pending, summed over cores' data prefetches into the L3 that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LLCPREFDATA_CXL_ACC: Cycles pending, summed over cores' data prefetches into the L3 that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LLCPREFDATA_CXL_ACC_LOCAL: Cycles pending, summed over cores' data prefetches into the L3 that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LLCPREFDATA_CXL_EXP_LOCAL: Cycles pending, summed over cores' data prefetches into the L3 that missed the L3, bound for a local CXL memory expander
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LlcPrefDRD: Cycles pending, summed over cores' data prefetches into the L3 that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LLCPREFRFO: Cycles pending, summed over cores' ownership prefetches into the L3 that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LLCPREFRFO_CXL_ACC: Cycles pending, summed over cores' ownership prefetches into the L3 that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LLCPREFRFO_CXL_ACC_LOCAL: Cycles pending, summed over cores' ownership prefetches into the L3 that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LLCPREFRFO_CXL_EXP_LOCAL: Cycles pending, summed over cores' ownership prefetches into the L3 that missed the L3, bound for a local CXL memory expander
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LOCAL_WCILF_DDR: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3, bound for local DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LOCAL_WCILF_PMM: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3, bound for local persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LOCAL_WCIL_DDR: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3, bound for local DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_LOCAL_WCIL_PMM: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3, bound for local persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_PARTIAL_STREAMING_WR: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_PARTIAL_STREAMING_WR_DDR: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3, bound for DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_PARTIAL_STREAMING_WR_LOCAL_DDR: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3, bound for local DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_PARTIAL_STREAMING_WR_LOCAL_PMM: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3, bound for local persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_PARTIAL_STREAMING_WR_PMM: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3, bound for persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_PARTIAL_STREAMING_WR_REMOTE_DDR: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_PARTIAL_STREAMING_WR_REMOTE_PMM: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3, bound for remote persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_REMOTE_WCILF_DDR: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_REMOTE_WCILF_PMM: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3, bound for remote persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_REMOTE_WCIL_DDR: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3, bound for remote DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_REMOTE_WCIL_PMM: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3, bound for remote persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_RFO: Cycles pending, summed over cores' reads for ownership that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_RFO_CXL_ACC: Cycles pending, summed over cores' reads for ownership that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_RFO_CXL_ACC_LOCAL: Cycles pending, summed over cores' reads for ownership that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_RFO_CXL_EXP_LOCAL: Cycles pending, summed over cores' reads for ownership that missed the L3, bound for a local CXL memory expander
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_RFO_LOCAL: Cycles pending, summed over cores' reads for ownership that missed the L3, bound for local memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_RFO_PREF: Cycles pending, summed over cores' ownership prefetches that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_RFO_PREF_CXL_ACC: Cycles pending, summed over cores' ownership prefetches that missed the L3, bound for a CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_RFO_PREF_CXL_ACC_LOCAL: Cycles pending, summed over cores' ownership prefetches that missed the L3, bound for a local CXL accelerator's memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_RFO_PREF_CXL_EXP_LOCAL: Cycles pending, summed over cores' ownership prefetches that missed the L3, bound for a local CXL memory expander
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_RFO_PREF_LOCAL: Cycles pending, summed over cores' ownership prefetches that missed the L3, bound for local memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_RFO_PREF_REMOTE: Cycles pending, summed over cores' ownership prefetches that missed the L3, bound for remote memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_RFO_REMOTE: Cycles pending, summed over cores' reads for ownership that missed the L3, bound for remote memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_SPECITOM: Cycles pending, summed over cores' speculative claims of a whole line that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_UCRDF: Cycles pending, summed over cores' uncached reads of a whole line that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_WCIL: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_WCILF: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_WCILF_DDR: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3, bound for DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_WCILF_PMM: Cycles pending, summed over cores' streaming stores of a whole line that missed the L3, bound for persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_WCIL_DDR: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3, bound for DRAM
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_WCIL_PMM: Cycles pending, summed over cores' streaming stores of part of a line that missed the L3, bound for persistent memory
  UNC_CHA_TOR_OCCUPANCY.IA_MISS_WIL: Cycles pending, summed over cores' uncached writes that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IA_RFO: Cycles pending, summed over cores' reads for ownership
  UNC_CHA_TOR_OCCUPANCY.IA_RFO_PREF: Cycles pending, summed over cores' ownership prefetches
  UNC_CHA_TOR_OCCUPANCY.IA_SPECITOM: Cycles pending, summed over cores' speculative claims of a whole line
  UNC_CHA_TOR_OCCUPANCY.IA_WBMTOI: Cycles pending, summed over cores' write-backs of a modified line that they drop
  UNC_CHA_TOR_OCCUPANCY.IA_WCIL: Cycles pending, summed over cores' streaming stores of part of a line
  UNC_CHA_TOR_OCCUPANCY.IA_WCILF: Cycles pending, summed over cores' streaming stores of a whole line
  UNC_CHA_TOR_OCCUPANCY.IO: Cycles pending, summed over devices' requests
  UNC_CHA_TOR_OCCUPANCY.IO_CLFLUSH: Cycles pending, summed over devices' line flushes
  UNC_CHA_TOR_OCCUPANCY.IO_HIT: Cycles pending, summed over devices' requests that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IO_HIT_ITOM: Cycles pending, summed over devices' writes of a whole line that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IO_HIT_ITOMCACHENEAR: Cycles pending, summed over devices' writes of part of a line that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IO_HIT_PCIRDCUR: Cycles pending, summed over devices' reads that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IO_HIT_RFO: Cycles pending, summed over devices' reads for ownership that hit the L3
  UNC_CHA_TOR_OCCUPANCY.IO_ITOM: Cycles pending, summed over devices' writes of a whole line
  UNC_CHA_TOR_OCCUPANCY.IO_ITOMCACHENEAR: Cycles pending, summed over devices' writes of part of a line
  UNC_CHA_TOR_OCCUPANCY.IO_MISS: Cycles pending, summed over devices' requests that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IO_MISS_ITOM: Cycles pending, summed over devices' writes of a whole line that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IO_MISS_ITOMCACHENEAR: Cycles pending, summed over devices' writes of part of a line that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IO_MISS_ITOMCACHENEAR_LOCAL: Cycles pending, summed over devices' writes of part of a line that missed the L3, bound for local memory
  UNC_CHA_TOR_OCCUPANCY.IO_MISS_ITOMCACHENEAR_REMOTE: Cycles pending, summed over devices' writes of part of a line that missed the L3, bound for remote memory
  UNC_CHA_TOR_OCCUPANCY.IO_MISS_ITOM_LOCAL: Cycles pending, summed over devices' writes of a whole line that missed the L3, bound for local memory
  UNC_CHA_TOR_OCCUPANCY.IO_MISS_ITOM_REMOTE: Cycles pending, summed over devices' writes of a whole line that missed the L3, bound for remote memory
  UNC_CHA_TOR_OCCUPANCY.IO_MISS_PCIRDCUR: Cycles pending, summed over devices' reads that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IO_MISS_PCIRDCUR_LOCAL: Cycles pending, summed over devices' reads that missed the L3, bound for local memory
  UNC_CHA_TOR_OCCUPANCY.IO_MISS_PCIRDCUR_REMOTE: Cycles pending, summed over devices' reads that missed the L3, bound for remote memory
  UNC_CHA_TOR_OCCUPANCY.IO_MISS_RDCUR: Cycles pending, summed over devices' reads that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IO_MISS_RFO: Cycles pending, summed over devices' reads for ownership that missed the L3
  UNC_CHA_TOR_OCCUPANCY.IO_PCIRDCUR: Cycles pending, summed over devices' reads
  UNC_CHA_TOR_OCCUPANCY.IO_RFO: Cycles pending, summed over devices' reads for ownership
  UNC_CHA_TOR_OCCUPANCY.IO_WBMTOI: Cycles pending, summed over devices' write-backs of a modified line that they drop
  UNC_CHA_TOR_OCCUPANCY.LOC_ALL: Cycles pending, summed over requests from this socket's cores and devices
  UNC_CHA_TOR_OCCUPANCY.LOC_IA: Cycles pending, summed over requests from this socket's cores
  UNC_CHA_TOR_OCCUPANCY.LOC_IO: Cycles pending, summed over requests from this socket's devices
  UNC_CHA_TOR_OCCUPANCY.REM_ALL: Cycles pending, summed over requests from other sockets
  UNC_CHA_TOR_OCCUPANCY.REM_SNPS: Cycles pending, summed over snoops from other sockets
  UNC_CHA_TOR_OCCUPANCY.SNPS_FROM_REM: Cycles pending, summed over snoops from other sockets

  # Up to Broadwell-EP: inserts
  UNC_C_TOR_INSERTS: Requests that entered a caching agent's table
  UNC_C_TOR_INSERTS.ALL: Requests of any kind, at a caching agent
  UNC_C_TOR_INSERTS.EVICTION: Evictions from the L3, at a caching agent
  UNC_C_TOR_INSERTS.LOCAL: Requests for local memory, at a caching agent
  UNC_C_TOR_INSERTS.LOCAL_OPCODE: Requests for local memory with the opcode in filter_opc
  UNC_C_TOR_INSERTS.MISS_ALL: Requests that missed the L3, at a caching agent
  UNC_C_TOR_INSERTS.MISS_LOCAL: L3 misses to local memory, at a caching agent
  UNC_C_TOR_INSERTS.MISS_LOCAL_OPCODE: L3 misses to local memory with the opcode in filter_opc
  UNC_C_TOR_INSERTS.MISS_OPCODE: L3 misses with the opcode in filter_opc
  UNC_C_TOR_INSERTS.MISS_REMOTE: L3 misses to remote memory, at a caching agent
  UNC_C_TOR_INSERTS.MISS_REMOTE_OPCODE: L3 misses to remote memory with the opcode in filter_opc
  UNC_C_TOR_INSERTS.NID_ALL: Requests for the nodes in filter_nid
  UNC_C_TOR_INSERTS.NID_EVICTION: Evictions for the nodes in filter_nid
  UNC_C_TOR_INSERTS.NID_MISS_ALL: L3 misses for the nodes in filter_nid
  UNC_C_TOR_INSERTS.NID_MISS_OPCODE: L3 misses that match filter_nid and filter_opc
  UNC_C_TOR_INSERTS.NID_OPCODE: Requests that match filter_nid and filter_opc
  UNC_C_TOR_INSERTS.NID_WB: Write-backs for the nodes in filter_nid
  UNC_C_TOR_INSERTS.OPCODE: Requests with the opcode in filter_opc
  UNC_C_TOR_INSERTS.REMOTE: Requests for remote memory, at a caching agent
  UNC_C_TOR_INSERTS.REMOTE_OPCODE: Requests for remote memory with the opcode in filter_opc
  UNC_C_TOR_INSERTS.WB: Write-backs from the cores, at a caching agent

  # Up to Broadwell-EP: occupancy
  UNC_C_TOR_OCCUPANCY: Requests in a caching agent's table, summed over cycles
  UNC_C_TOR_OCCUPANCY.ALL: Cycles pending, summed over requests of any kind
  UNC_C_TOR_OCCUPANCY.EVICTION: Cycles pending, summed over evictions from the L3
  UNC_C_TOR_OCCUPANCY.LLC_DATA_READ: Cycles pending, summed over data reads that missed the L3
  UNC_C_TOR_OCCUPANCY.LOCAL: Cycles pending, summed over requests for local memory
  UNC_C_TOR_OCCUPANCY.LOCAL_OPCODE: Cycles pending, summed over requests for local memory with the opcode in filter_opc
  UNC_C_TOR_OCCUPANCY.MISS_ALL: Cycles pending, summed over requests that missed the L3
  UNC_C_TOR_OCCUPANCY.MISS_LOCAL: Cycles pending, summed over L3 misses to local memory
  UNC_C_TOR_OCCUPANCY.MISS_LOCAL_OPCODE: Cycles pending, summed over L3 misses to local memory with the opcode in filter_opc
  UNC_C_TOR_OCCUPANCY.MISS_OPCODE: Cycles pending, summed over L3 misses with the opcode in filter_opc
  UNC_C_TOR_OCCUPANCY.MISS_REMOTE: Cycles pending, summed over L3 misses to remote memory
  UNC_C_TOR_OCCUPANCY.MISS_REMOTE_OPCODE: Cycles pending, summed over L3 misses to remote memory with the opcode in filter_opc
  UNC_C_TOR_OCCUPANCY.NID_ALL: Cycles pending, summed over requests for the nodes in filter_nid
  UNC_C_TOR_OCCUPANCY.NID_EVICTION: Cycles pending, summed over evictions for the nodes in filter_nid
  UNC_C_TOR_OCCUPANCY.NID_MISS_ALL: Cycles pending, summed over L3 misses for the nodes in filter_nid
  UNC_C_TOR_OCCUPANCY.NID_MISS_OPCODE: Cycles pending, summed over L3 misses that match filter_nid and filter_opc
  UNC_C_TOR_OCCUPANCY.NID_OPCODE: Cycles pending, summed over requests that match filter_nid and filter_opc
  UNC_C_TOR_OCCUPANCY.NID_WB: Cycles pending, summed over write-backs for the nodes in filter_nid
  UNC_C_TOR_OCCUPANCY.OPCODE: Cycles pending, summed over requests with the opcode in filter_opc
  UNC_C_TOR_OCCUPANCY.REMOTE: Cycles pending, summed over requests for remote memory
  UNC_C_TOR_OCCUPANCY.REMOTE_OPCODE: Cycles pending, summed over requests for remote memory with the opcode in filter_opc
  UNC_C_TOR_OCCUPANCY.WB: Cycles pending, summed over write-backs from the cores
