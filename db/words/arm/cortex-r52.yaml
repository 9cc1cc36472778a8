# Names that only the Cortex-R52 has.
format: 1
include: cortex.yaml

words:
  KITE_AXI_READ: Reads over the AXI master port
  KITE_AXI_WRITE: Writes over the AXI master port
  KITE_BARRIER_STALL_BARRIER: Stalls of a barrier behind another in the store buffer
  KITE_BARRIER_STORE_AXIWRITE: Stalls of a barrier until a write over the AXI master port finishes
  KITE_BTAC_BR_RETIRED: Branches executed that use the cache of branch targets
  KITE_BUS_COR_DATA: Correctable errors in data on a bus
  KITE_BUS_FAT_OTHER: Fatal bus errors in a payload other than data
  KITE_BUS_PROTOCOL_ANY: Fatal errors in a bus's protocol
  KITE_COND_BR_RETIRED: Conditional branches executed
  KITE_COR_ERR_MEM: Correctable errors in a cache, a tightly coupled memory or flash
  KITE_CRS_BR_RETIRED: Branches executed that use the call-return stack
  KITE_DC_ACCESS_AXI: Lookups in the data cache's ways for the AXI master port
  KITE_DC_ACCESS_FLASH: Lookups in the data cache's ways for flash
  KITE_DC_WT_HIT: Hits in the data cache's way tracker
  KITE_DSB_ALL_RETIRED: Full data barriers retired
  KITE_D_UMPU_HIT: Hits in the micro-MPU for data
  KITE_EL2_ENTERED: Exceptions that entered the hypervisor at EL2, reset left out
  KITE_FAT_ERR_MEM: Fatal errors in a tightly coupled memory or flash
  KITE_FLASH_READ: Reads over the flash port
  KITE_IC_ACCESS_AXI: Lookups in the instruction cache's ways for the AXI master port
  KITE_IC_ACCESS_FLASH: Lookups in the instruction cache's ways for flash
  KITE_IC_BIU_HIT: Fetches served straight from the bus interface's response
  KITE_IC_CACHE_HIT: Fetches that hit the L1 instruction cache
  KITE_IC_HINT_REQ: Hint requests that the instruction cache sent
  KITE_IC_LFB_HIT: Fetches served by the instruction cache's fill buffer
  KITE_IC_WT_HIT: Hits in the instruction cache's way tracker
  KITE_INTERLOCK_AGU: Back-end stall cycles while a load or store waits for the operands of its address
  KITE_INTERLOCK_FPASIMD: Back-end stall cycles on a dependency of a vector or floating-point instruction
  KITE_INTERLOCK_OTHER: Back-end stall cycles on a dependency that is not of an address, a vector or a floating-point value
  KITE_IQ_EMPTY_AXI_MISS: Cycles with the instruction queue empty while a miss goes to the AXI master port
  KITE_IQ_EMPTY_FLASH_MISS: Cycles with the instruction queue empty while a miss goes to flash
  KITE_IQ_EMPTY_NO_MISS: Cycles with the instruction queue empty and no cache miss to blame
  KITE_I_UMPU_HIT: Hits in the micro-MPU for code
  KITE_LLPP_READ: Reads over the low-latency peripheral port
  KITE_LLPP_WRITE: Writes over the low-latency peripheral port
  KITE_LOAD_STALL_AXI: Back-end stall cycles while a load that missed waits for the AXI master port
  KITE_LOAD_STALL_FLASH: Back-end stall cycles while a load that missed waits for flash
  KITE_MIS_PRED_BTAC_BR: Mispredictions among the branches that use the cache of branch targets
  KITE_MIS_PRED_COND_BR: Conditional branches that were mispredicted
  KITE_MIS_PRED_CRS_BR: Mispredictions among the branches that use the call-return stack
  KITE_NC_AXI_READ: Uncacheable reads over the AXI master port
  KITE_NC_AXI_WRITE: Uncacheable writes over the AXI master port
  KITE_NC_FLASH_READ: Uncacheable reads over the flash port
  KITE_NC_LS_AXI_READ: Uncacheable reads by loads over the AXI master port
  KITE_NC_LS_FLASH_READ: Uncacheable reads by loads over the flash port
  KITE_NC_LS_HINTED_AXI: Uncacheable reads by hinted loads over the AXI master port
  KITE_NC_LS_HINTED_FLASH_READ: Uncacheable reads by hinted loads over the flash port
  KITE_REFILL_IC_AXI: Lines brought into the instruction cache over the AXI master port
  KITE_REFILL_IC_FLASH: Lines brought into the instruction cache from flash
  KITE_REFILL_LS_AXI: Lines brought into the data cache over the AXI master port for a load or store
  KITE_REFILL_LS_FLASH: Lines brought into the data cache from flash for a load or store
  KITE_REFILL_PF_AXI: Lines prefetched into the data cache over the AXI master port
  KITE_SIMULT_ACCESS_AXI: Times that fetch and data wanted the AXI master port at once
  KITE_SIMULT_ACCESS_FLASH: Times that fetch and data wanted the flash port at once
  KITE_VSCTLR_CHANGED: Retired writes to VSCTLR, which holds the id of the virtual machine
  KITE_WR_STALL_AXI_STB_FULL: Stalls of a store with the store buffer's share for the AXI master port full
  KITE_WR_STALL_LLPP_STB_FULL: Stalls of a store with the store buffer's share for the peripheral port full
  KITE_WR_STALL_STORE: Back-end stall cycles while a store is held up
  KITE_WR_STALL_TCM_STB_FULL: Stalls of a store with the store buffer's share for tightly coupled memory full
