# The top-down method: shares of the slots in which a core can start an operation. A maker's file gives the values,
# and those of the second level only where the maker has a method for it. The thresholds are Intel's.
format: 1

metrics:
  frontend_bound:
    <<: &first {optional: true, unit: "%", groups: topdown}
    notable: frontend_bound > 15
    doc: Slots for which no operation had been fetched. If high, check l1i_mpki and itlb_mpki
  bad_speculation:
    <<: *first
    notable: bad_speculation > 15
    doc: Slots lost to work that was thrown away. If high, check branch_mpki
  retiring:
    <<: *first
    notable: retiring > 70
    doc: Slots that did useful work. If high, only fewer instructions help, such as vectors
  backend_bound:
    <<: *first
    notable: backend_bound > 20
    doc: Slots lost waiting for data or execution units. If high, check the memory group

  fetch_latency:
    <<: &second {optional: true, unit: "%", groups: topdown2}
    parent: frontend_bound
    notable: fetch_latency > 10 and frontend_bound > 15
    doc: Slots of cycles in which fetch gave nothing. If high, lay out code by profile
  fetch_bandwidth:
    <<: *second
    parent: frontend_bound
    notable: fetch_bandwidth > 20
    doc: Slots of cycles in which fetch gave too little. If high, shorten and align hot loops
  branch_mispredicts:
    <<: *second
    parent: bad_speculation
    notable: branch_mispredicts > 10 and bad_speculation > 15
    doc: Slots lost to mispredictions. If high, sample branch-misses to find them
  machine_clears:
    <<: *second
    parent: bad_speculation
    notable: machine_clears > 10 and bad_speculation > 15
    doc: Slots lost to other flushes. If high, look for false sharing or self-modifying code
  memory_bound:
    <<: *second
    parent: backend_bound
    notable: memory_bound > 20 and backend_bound > 20
    doc: Slots lost waiting for loads and stores. If high, find the level in the memory group
  core_bound:
    <<: *second
    parent: backend_bound
    notable: core_bound > 10 and backend_bound > 20
    doc: Slots lost waiting for execution. If high, break dependency chains and avoid division
  light_operations:
    <<: *second
    parent: retiring
    notable: light_operations > 60
    doc: Slots that retired instructions of one operation. If high, vectorize or do less work
  heavy_operations:
    <<: *second
    parent: retiring
    notable: heavy_operations > 10
    doc: Slots that retired longer instructions. If high, look for microcode, as for denormals
