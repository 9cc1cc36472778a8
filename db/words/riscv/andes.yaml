# The events of Andes' AX45.
format: 1

words:
  atomic_inst: Atomic memory instructions
  condition_br: Conditional branches, taken or not
  control_trans_inst: Branches and jumps of every kind
  cycle_count: Cycles of the core's clock
  cycle_wait_dcache_fill: Cycles spent waiting for a line of the data cache
  cycle_wait_icache_fill: Cycles spent waiting for a line of the instruction cache
  cycle_wait_itlb_fill: Cycles spent waiting for the main TLB to load a translation for code
  cycle_wait_uncached_ifetch: Cycles spent waiting for an uncached instruction fetch
  cycle_wait_uncached_load: Cycles spent waiting for an uncached load
  dcache_access: Lookups in the data cache
  dcache_load_access: Lookups in the data cache by loads
  dcache_load_miss: Loads that missed the data cache
  dcache_miss: Misses in the data cache
  dcache_store_access: Lookups in the data cache by stores
  dcache_store_miss: Stores that missed the data cache
  dcache_wb: Lines that the data cache wrote back
  dlm_access: Accesses to the local memory for data
  ex9_inst: EXEC.IT instructions, which run an instruction from a table
  float_add_sub_inst: Floating-point additions and subtractions
  float_div_sqrt_inst: Floating-point divisions and square roots
  float_fused_muladd_inst: Fused multiply-adds
  float_load_inst: Loads into a floating-point register
  float_mul_inst: Floating-point multiplications
  float_store_inst: Stores from a floating-point register
  icache_access: Lookups in the instruction cache
  icache_miss: Misses in the instruction cache
  ilm_access: Accesses to the local memory for instructions
  inst_count: Instructions retired
  int_compute_inst: Integer computations
  int_div_rem_inst: Integer divisions and remainders
  int_load_inst: Loads into an integer register
  int_mul_add_sub_inst: Integer multiply-adds and multiply-subtracts
  int_mul_inst: Integer multiplications
  int_store_inst: Stores from an integer register
  jal_inst: Jumps and calls to a fixed target
  jalr_inst: Jumps, calls and returns through a register
  main_dtlb_access: Lookups in the main TLB for data
  main_dtlb_miss: Misses in the main TLB for data
  main_itlb_access: Lookups in the main TLB for code
  main_itlb_miss: Misses in the main TLB for code
  mispredict_condition_br: Conditional branches that were mispredicted
  mispredict_take_condition_br: Taken conditional branches that were mispredicted
  mispredict_target_ret_inst: Returns to an address other than the predicted one
  other_float_inst: Floating-point instructions other than arithmetic, loads and stores
  pipe_stall_cycle_dtlb_miss: Cycles stalled after a data miss in the main TLB
  ret_inst: Function returns
  retired_ops: Operations retired
  sys_inst: System instructions
  taken_condition_br: Conditional branches that were taken
  uncached_ifetch_from_bus: Uncached instruction fetches over the bus
  uncached_load_from_bus: Uncached loads over the bus
