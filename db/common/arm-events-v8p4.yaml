# Common events of PMUv3p4 and later: issue slots, and misses that cost time.
format: 1
include: ../words/arm/common.yaml

events:
  L1D_CACHE_LMISS_RD: {event: 0x39}
  OP_RETIRED: {event: 0x3a}
  OP_SPEC: {event: 0x3b}
  STALL: {event: 0x3c}
  STALL_SLOT_BACKEND: {event: 0x3d}
  STALL_SLOT_FRONTEND: {event: 0x3e}
  STALL_SLOT: {event: 0x3f}
  CNT_CYCLES: {event: 0x4004}
  STALL_BACKEND_MEM: {event: 0x4005}
  L1I_CACHE_LMISS: {event: 0x4006}
  L2D_CACHE_LMISS_RD: {event: 0x4009}
  L3D_CACHE_LMISS_RD: {event: 0x400b}
