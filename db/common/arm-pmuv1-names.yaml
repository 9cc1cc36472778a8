# perf's generic names on an ARMv7 core, where Linux's tables for the cores agree. A core has those whose
# event it implements. The common events do not tell loads from stores, so Linux gives both the same number.
format: 1

aliases:
  cycles: CYCLE_COUNTER
  cpu-cycles: cycles
  instructions: {first_of: INST_RETIRED}
  branches: {first_of: [PC_WRITE_RETIRED, PC_WRITE_SPEC]}
  branch-instructions: {first_of: branches}
  branch-misses: {first_of: BR_MIS_PRED}
  branch-loads: {first_of: BR_PRED}
  branch-load-misses: {first_of: BR_MIS_PRED}
  bus-cycles: {first_of: BUS_CYCLES}
  idle-cycles-frontend: {first_of: stalled-cycles-frontend}
  idle-cycles-backend: {first_of: stalled-cycles-backend}
  cache-references: {first_of: L1D_CACHE}
  cache-misses: {first_of: L1D_CACHE_REFILL}
  L1-dcache-loads: {first_of: L1D_CACHE}
  L1-dcache-load-misses: {first_of: L1D_CACHE_REFILL}
  L1-dcache-stores: {first_of: L1D_CACHE}
  L1-dcache-store-misses: {first_of: L1D_CACHE_REFILL}
  L1-icache-loads: {first_of: L1I_CACHE}
  L1-icache-load-misses: {first_of: L1I_CACHE_REFILL}
  LLC-loads: {first_of: L2D_CACHE}
  LLC-load-misses: {first_of: L2D_CACHE_REFILL}
  LLC-stores: {first_of: L2D_CACHE}
  LLC-store-misses: {first_of: L2D_CACHE_REFILL}
  dTLB-load-misses: {first_of: L1D_TLB_REFILL}
  dTLB-store-misses: {first_of: L1D_TLB_REFILL}
  iTLB-load-misses: {first_of: L1I_TLB_REFILL}
