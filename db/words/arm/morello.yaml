# Names that only Morello's core, Rainier, has. A capability is its tagged pointer with bounds and permissions.
format: 1
include: cortex.yaml

words:
  ALT_LD_SPEC: Loads through the alternate base executed speculatively
  ALT_ST_SPEC: Stores through the alternate base executed speculatively
  BR_MIS_PRED_C64: Mispredictions of a switch between the A64 and C64 states
  BR_MIS_PRED_RS: Mispredictions of a switch between the Restricted and Executive states
  BR_MIS_PRED_SYS: Mispredictions of a change in the System permission
  BUS_ACCESS_RD_CTAG: Bus reads that carried a valid capability
  BUS_ACCESS_WR_CTAG: Bus writes that carried a valid capability
  CAP_ALT_LD_SPEC: Capability loads through the alternate base executed speculatively
  CAP_ALT_ST_SPEC: Capability stores through the alternate base executed speculatively
  CAP_LD_SPEC: Capability loads executed speculatively
  CAP_MEM_ACCESS_RD: Reads made by capability loads, valid or not
  CAP_MEM_ACCESS_WR: Writes made by capability stores, valid or not
  CAP_ST_SPEC: Capability stores executed speculatively
  CDBM_SET_SC: Times that hardware marked a page as allowed to hold capabilities
  CID_EL0_WRITE_RETIRED: Retired writes to the compartment id register
  CNT_ST_ZERO_16_BYTES: Blocks of 16 zero bytes written by retired stores
  CNT_ST_ZERO_BYTE: Bytes written by retired stores of nothing but zeros, without DC ZVA and 16-byte blocks
  DC_ZVA_RET: DC ZVA instructions retired, which zero a block of memory
  DDC_READ_SPEC: Reads of a default data capability executed speculatively
  DDC_WRITE_RETIRED: Retired writes to a default data capability
  EXECUTIVE_ENTRY: Entries into the Executive state executed speculatively
  EXECUTIVE_EXIT: Exits from the Executive state executed speculatively
  INST_SPEC_A64: Instructions in the A64 state executed speculatively
  INST_SPEC_C64: Instructions in the C64 state executed speculatively
  INST_SPEC_CVTD: CVTD conversions between pointers and capabilities executed speculatively
  INST_SPEC_RESTRICTED: Instructions in the Restricted state executed speculatively
  INST_SPEC_SCBNDS_NONEXACT: Bounds-setting instructions executed speculatively that could not set the exact bounds
  L1D_CACHE_RD_CTAG: Lookups in the L1 data cache by loads, counted only with a valid capability
  L1D_CACHE_REFILL_INNER_CTAG: L1 data misses served within the core's cluster, counted only with a valid capability
  L1D_CACHE_REFILL_OUTER_CTAG: L1 data misses served from beyond the core's cluster, counted only with a valid capability
  L1D_CACHE_REFILL_RD_CTAG: Lines brought into the L1 data cache for a load, counted only with a valid capability
  L1D_CACHE_REFILL_WR_CTAG: Lines brought into the L1 data cache for a store, counted only with a valid capability
  L1D_CACHE_WB_CLEAN_CTAG: Lines that the L1 data cache wrote back for a snoop or a clean, counted only with a valid capability
  L1D_CACHE_WB_CTAG: Lines that the L1 data cache wrote back, counted only with a valid capability
  L1D_CACHE_WB_VICTIM_CTAG: Lines that the L1 data cache wrote back to make room, counted only with a valid capability
  L1D_CACHE_WR_CTAG: Lookups in the L1 data cache by stores, counted only with a valid capability
  L2D_CACHE_INVAL_CTAG: L2 lines dropped by cache maintenance, from this core or another, counted only with a valid capability
  L2D_CACHE_RD_CTAG: Lookups in the L2 in order to read, counted only with a valid capability
  L2D_CACHE_REFILL_RD_CTAG: Lines brought into the L2 for a read, counted only with a valid capability
  L2D_CACHE_WB_CLEAN_CTAG: Lines that the L2 wrote back for a snoop or a clean, counted only with a valid capability
  L2D_CACHE_WB_VICTIM_CTAG: Lines that the L2 wrote back to make room, counted only with a valid capability
  L2D_CACHE_WR_CTAG: Lookups in the L2 in order to write, counted only with a valid capability
  LDCT_NO_CAP_SPEC: Loads of capability tags executed speculatively that found every tag clear
  LDCT_REFILL: Cache refills for a load of capability tags
  LDCT_SPEC: Loads of capability tags by LDCT executed speculatively
  LD_CAP_PERM_CLR_CTAG: Loads executed speculatively whose capability lost its tag for want of permission
  MEM_ACCESS_RD_CTAG: Reads by loads that carried a valid capability
  MEM_ACCESS_WR_CTAG: Writes by stores that carried a valid capability
  PCCRF_FULL: Back-end stall cycles with no room to track another write to the program-counter capability
  STCT_REFILL: Cache refills for a store of capability tags
