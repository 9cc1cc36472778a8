# What HiSilicon's TaiShan core adds to the architecture's events.
format: 1
include: common.yaml

words:
  EXE_STALL_CYCLE: Cycles that issue fewer than four micro-ops
  FETCH_BUBBLE: Empty slots in which the back end could take an instruction and fetch sent none
  HIT_ON_PRF: Accesses that found data which had been prefetched
  IF_IS_STALL: Cycles in which instruction fetch is stalled
  IQ_IS_EMPTY: Time with the instruction queue empty
  L1I_CACHE_PRF: Lookups in the L1 instruction cache by prefetches
  L1I_CACHE_PRF_REFILL: Prefetches that missed the L1 instruction cache
  MEM_STALL_ANYLOAD: Cycles with nothing issued and any load pending
  MEM_STALL_L1MISS: Cycles with nothing issued and a load pending that missed the L1
  MEM_STALL_L2MISS: Cycles with nothing issued and a load pending that missed the L2
  PRF_REQ: Prefetches that the load-store unit asked for
