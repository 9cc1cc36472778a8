# Words for Skylake and Cascade Lake: the names that no other generation has, or that mean something else here.
format: 1
include: [large-cores-early.yaml, offcore.yaml]

words:
  CORE_POWER.THROTTLE: Cycles slowed down while waiting for a new power licence
  CORE_SNOOP_RESPONSE.RSP_IFWDFE: Snoops for which the core sent a clean line and gave it up
  CORE_SNOOP_RESPONSE.RSP_IFWDM: Snoops for which the core sent a modified line and gave it up
  CORE_SNOOP_RESPONSE.RSP_IHITFSE: Snoops for which the core gave up a clean line without sending it
  CORE_SNOOP_RESPONSE.RSP_IHITI: Snoops for a line that the core did not hold
  CORE_SNOOP_RESPONSE.RSP_SFWDFE: Snoops for which the core sent a clean line and kept it as shared
  CORE_SNOOP_RESPONSE.RSP_SFWDM: Snoops for which the core sent a modified line and kept it as shared
  CORE_SNOOP_RESPONSE.RSP_SHITFSE: Snoops for which the core kept a clean line as shared without sending it
  CPU_CLK_THREAD_UNHALTED: Crystal clock ticks outside halt
  CPU_CLK_THREAD_UNHALTED.ONE_THREAD_ACTIVE: Crystal clock ticks in which this thread runs and its sibling is halted
  CPU_CLK_THREAD_UNHALTED.REF_XCLK: Crystal clock ticks in which this thread is not halted
  CPU_CLK_THREAD_UNHALTED.REF_XCLK_ANY: Crystal clock ticks in which either thread of the core runs
  CPU_CLK_UNHALTED.REF_XCLK_ANY: Crystal clock ticks in which either thread of the core runs
  CPU_CLK_UNHALTED.RING0_TRANS: Entries into ring 0, when counted at kernel level only
  FP_ARITH_INST_RETIRED2: Dot products of bfloat16 vectors retired, on Cooper Lake only
  FP_ARITH_INST_RETIRED2.128BIT_PACKED_BF16: Dot products of 128-bit bfloat16 vectors retired, on Cooper Lake only
  FP_ARITH_INST_RETIRED2.256BIT_PACKED_BF16: Dot products of 256-bit bfloat16 vectors retired, on Cooper Lake only
  FP_ARITH_INST_RETIRED2.512BIT_PACKED_BF16: Dot products of 512-bit bfloat16 vectors retired, on Cooper Lake only
  FRONTEND_RETIRED.LATENCY_GE_2_BUBBLES_GE_2: Retired instructions that came after two cycles in which the front end left 2 or more slots empty
  FRONTEND_RETIRED.LATENCY_GE_2_BUBBLES_GE_3: Retired instructions that came after two cycles in which the front end left 3 or more slots empty
  HLE_RETIRED.ABORTED_MEMTYPE: Lock-elision regions aborted for touching memory of an unsuitable type
  HLE_RETIRED.ABORTED_TIMER: Lock-elision regions aborted by a hardware timer running out
  IDI_MISC: Whether lines leaving the L2 are put in the L3
  IDI_MISC.WB_DOWNGRADE: Lines leaving the L2 that are kept out of the L3, as unlikely to be needed soon
  IDI_MISC.WB_UPGRADE: Lines leaving the L2 that are put in the L3, as likely to be needed soon
  L1D_PEND_MISS.FB_FULL: Times that a demand request found no free fill buffer
  L2_LINES_OUT.USELESS_PREF: Lines that hardware prefetched into the L2 and that left it unused
  L2_RQSTS.ALL_PF: Prefetches by hardware or software that reached the L2
  L2_RQSTS.PF_HIT: Prefetches by hardware or software that hit the L2
  L2_RQSTS.PF_MISS: Prefetches by hardware or software that missed the L2
  MEMORY_DISAMBIGUATION: The predictor that lets loads run ahead of stores
  MEMORY_DISAMBIGUATION.HISTORY_RESET: Resets of the predictor that lets loads run ahead of stores
  OTHER_ASSISTS.ANY: Microcode assists such as for setting a page's accessed and dirty bits, or for AVX state
  PARTIAL_RAT_STALLS.SCOREBOARD: Cycles in which issue waits for a serializing operation to finish
  ROB_MISC_EVENTS.PAUSE_INST: PAUSE instructions retired
  RTM_RETIRED.ABORTED_TIMER: RTM transactions aborted by a rare condition in the hardware
  TX_MEM.ABORT_CAPACITY: Transactional aborts because more was read or written than can be tracked
  OCR:
    parts:
      DEMAND_CODE_RD: Instruction fetches
      DEMAND_RFO: Demand ownership requests
  OCR.DEMAND_CODE_RD: Instruction fetches that leave the core
  OCR.DEMAND_RFO: Demand ownership requests that leave the core
