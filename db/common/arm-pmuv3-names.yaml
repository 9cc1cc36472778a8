# perf's generic names on a core with PMUv3. As in Linux, a core has those whose event it implements.
format: 1

aliases:
  cycles: {first_of: CPU_CYCLES}
  cpu-cycles: {first_of: cycles}
  instructions: {first_of: INST_RETIRED}
  branches: {first_of: [BR_RETIRED, PC_WRITE_RETIRED]}
  branch-instructions: {first_of: branches}
  branch-misses: {first_of: BR_MIS_PRED}
  branch-loads: {first_of: BR_PRED}
  branch-load-misses: {first_of: BR_MIS_PRED}
  bus-cycles: {first_of: BUS_CYCLES}
  cache-references: {first_of: L1D_CACHE}
  cache-misses: {first_of: L1D_CACHE_REFILL}
  stalled-cycles-frontend: {first_of: STALL_FRONTEND}
  stalled-cycles-backend: {first_of: STALL_BACKEND}
  idle-cycles-frontend: {first_of: STALL_FRONTEND}
  idle-cycles-backend: {first_of: STALL_BACKEND}
  L1-dcache-loads: {first_of: L1D_CACHE}
  L1-dcache-load-misses: {first_of: L1D_CACHE_REFILL}
  L1-icache-loads: {first_of: L1I_CACHE}
  L1-icache-load-misses: {first_of: L1I_CACHE_REFILL}
  LLC-loads: {first_of: LL_CACHE_RD}
  LLC-load-misses: {first_of: LL_CACHE_MISS_RD}
  dTLB-loads: {first_of: L1D_TLB}
  dTLB-load-misses: {first_of: L1D_TLB_REFILL}
  iTLB-loads: {first_of: L1I_TLB}
  iTLB-load-misses: {first_of: L1I_TLB_REFILL}
