# The metrics that have one name on every processor. The values here go by perf's generic names. A maker's file
# replaces those that it can do better, and gives the others. A metric is absent where its events are.
format: 1

metrics:
  ipc:
    value: instructions / cycles
    optional: true
    groups: basic
    doc: Instructions retired in a cycle. If it is low, look at top-down or the misses
  cpi:
    value: cycles / instructions
    optional: true
    groups: basic
    doc: Cycles for an instruction. If it is high, look at top-down or the misses
  ghz:
    value: cycles / `software::task-clock`
    optional: true
    unit: GHz
    groups: basic
    doc: Mean clock rate. If it is low, check the governor, heat and power limits
  branch_miss_rate:
    value: 100 * `branch-misses` / branches
    optional: true
    unit: "%"
    groups: basic
    notable: branch_miss_rate > 5
    doc: Branches mispredicted. If it is high, sample branch-misses to find them
  branch_mpki:
    value: 1000 * `branch-misses` / instructions
    <<: &per_thousand {optional: true, unit: per 1000 instructions}
    groups: basic
    doc: Mispredictions. If many, sort the data or replace branches with selects

  l1d_mpki:
    value: 1000 * `L1-dcache-load-misses` / instructions
    <<: *per_thousand
    groups: memory
    doc: L1 data cache misses. If many, pack the data or work in smaller blocks
  l1i_mpki:
    value: 1000 * `L1-icache-load-misses` / instructions
    <<: *per_thousand
    groups: memory
    doc: Instruction cache misses. If many, inline less or lay out code by profile
  l2_mpki:
    <<: *per_thousand
    groups: memory
    doc: L2 misses. If many, work in blocks that fit the L2, or prefetch
  llc_mpki:
    value: 1000 * `LLC-load-misses` / instructions
    <<: *per_thousand
    groups: memory
    doc: Last-level cache misses. If many, shrink the working set or read it in order
  dtlb_mpki:
    value: 1000 * `dTLB-load-misses` / instructions
    <<: *per_thousand
    groups: memory
    doc: Data accesses that miss the TLBs. If many, use huge pages
  itlb_mpki:
    value: 1000 * `iTLB-load-misses` / instructions
    <<: *per_thousand
    groups: memory
    doc: Fetches that miss the TLB. If many, gather hot code or put it in huge pages
  memory_bandwidth:
    optional: true
    unit: GB/s
    groups: memory
    doc: The machine's DRAM reads and writes. Near the peak, only moving less data helps

  flops:
    optional: true
    unit: GFLOP/s
    groups: compute
    doc: Floating-point operations. If far below the peak, vectorize or look at the misses
  package_watts:
    optional: true
    unit: W
    groups: compute
    doc: Power drawn by all packages. Near their limit the clock falls, so check ghz
