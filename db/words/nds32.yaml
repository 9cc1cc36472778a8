# The events of Andes' N13.
format: 1

words:
  cond_br: Conditional branches, taken or not
  taken_cond_br: Conditional branches that were taken
  prefetch_inst: Prefetch instructions
  ret_inst: Function returns
  jr_inst: Jumps through a register, other than returns
  jal_jral_inst: Function calls, direct or indirect
  nop_inst: NOP instructions
  scw_inst: Conditional stores
  isb_dsb_inst: ISB and DSB barriers
  cctl_inst: Cache-control instructions
  taken_interrupts: Interrupts that the core took
  load_completed: Loads that finished
  uitlb_access: Lookups in the instruction micro-TLB
  udtlb_access: Lookups in the data micro-TLB
  mtlb_access: Lookups in the main TLB
  data_dependency_stall: Cycles stalled while an instruction waits for another's result
  dcache_miss_stall: Cycles stalled after a miss in the data cache
  ilm_access: Accesses to the local memory for instructions
  lsu_biu_cycles: Bus cycles for loads and stores
  hptwk_biu_cycles: Bus cycles for page-table walks
  dma_biu_cycles: Bus cycles for DMA
  icache_fill_biu_cycles: Bus cycles for filling the instruction cache
  legal_unalined_dcache_access: Misaligned accesses that the data cache allows
  push25_inst: PUSH25 instructions, which save registers on the stack
  syscall_inst: System calls
  cond_br_miss: Conditional branches that were mispredicted
  taken_cond_br_miss: Taken conditional branches that were mispredicted
  prefetch_icache_hit: Prefetch instructions that hit the cache
  ret_mispredict: Function returns that were mispredicted
  imm_j_inst: Jumps to a fixed target
  mul_inst: Multiplications
  sixteen_bits_inst: Instructions in the 16-bit encoding
  fail_scw_inst: Conditional stores that failed
  ld_af_st_conflict: Loads replayed over a conflict with an earlier store
  exception_taken: Exceptions that the core took
  store_completed: Stores that finished
  uitlb_miss: Misses in the instruction micro-TLB
  udtlb_miss: Misses in the data micro-TLB
  mtlb_miss: Misses in the main TLB
  empty_inst_q_stall: Cycles stalled with the instruction queue empty
  data_wb: Write-backs of data
  dlm_access: Accesses to the local memory for data
  lsu_biu_req: Bus requests for loads and stores
  hptwk_biu_req: Bus requests for page-table walks
  dma_biu_req: Bus requests for DMA
  icache_fill_biu_req: Bus requests for filling the instruction cache
  external_events: Signals from outside the core
  pop25_inst: POP25 instructions, which restore registers and return
