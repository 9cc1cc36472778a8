# What the events count that only POWER10 has, or that mean something else on it.
# Neighbouring cores are those of one regent, as IBM calls a part of the chip.
format: 1
include: power.yaml

words:
  PM_ADJUNCT_CYC: Cycles in user code that runs under the hypervisor
  PM_ADJUNCT_INST_CMPL: Instructions of user code run under the hypervisor
  PM_BR_FIN: Branches executed, speculative ones too
  PM_BR_FIN_ALT2: Branches executed, speculative ones too (by another code, on PMC2)
  PM_BR_MPRED_NTKN_COND_DIR_GBHT: Branches that fell through against the guess of the global history table
  PM_BR_MPRED_NTKN_COND_DIR_LBHT_GSEL: Branches that fell through against the guess of the local history table, picked by the global selector
  PM_BR_MPRED_NTKN_COND_DIR_LBHT_LSEL: Branches that fell through against the guess of the local history table, picked by the local selector
  PM_BR_MPRED_NTKN_COND_DIR_TAGE: Branches that fell through against the guess of the TAGE predictor
  PM_BR_MPRED_NTKN_COND_DIR_TOP: Branches that fell through against the guess of the TOP predictor
  PM_BR_MPRED_NTKN_SWHINT: Branches that fell through against a software hint
  PM_BR_MPRED_TKN_COND_DIR_GBHT: Branches that were taken against the guess of the global history table
  PM_BR_MPRED_TKN_COND_DIR_LBHT_GSEL: Branches that were taken against the guess of the local history table, picked by the global selector
  PM_BR_MPRED_TKN_COND_DIR_LBHT_LSEL: Branches that were taken against the guess of the local history table, picked by the local selector
  PM_BR_MPRED_TKN_COND_DIR_TAGE: Branches that were taken against the guess of the TAGE predictor
  PM_BR_MPRED_TKN_COND_DIR_TOP: Branches that were taken against the guess of the TOP predictor
  PM_BR_MPRED_TKN_SWHINT: Branches that were taken against a software hint
  PM_BR_TKN_UNCOND_FIN: Unconditional branches executed
  PM_CMPL_STALL: Cycles the oldest instruction was barred from completing
  PM_CMPL_STALL_EXCEPTION: Completion stall cycles while an exception is taken
  PM_CMPL_STALL_HWSYNC: Completion stall cycles until the L2 answers a hwsync
  PM_CMPL_STALL_LWSYNC: Completion stall cycles on a lightweight barrier
  PM_CMPL_STALL_MEM_ECC: Stall cycles until a load's ECC or a stcx is confirmed
  PM_CMPL_STALL_SPECIAL: Completion stall cycles on an op with special handling
  PM_CMPL_STALL_STCX: Completion stall cycles until a stcx has its verdict
  PM_CYC_ALT2: Core clock cycles, idle ones too (by another code, on PMC2)
  PM_CYC_ALT3: Core clock cycles, idle ones too (by another code, on PMC3)
  PM_CYC_ALT4: Core clock cycles, idle ones too (by another code, on PMC4)
  PM_DATA_FROM_ANY_MEMORY: Loads served by the memory of any chip
  PM_DATA_FROM_ANY_MEMORY_ALL: Loads and prefetches served by any chip's memory
  PM_DATA_FROM_DL2: Loads served by an L2 in another node
  PM_DATA_FROM_DL2L3: Loads served by an L2 or L3 in another node
  PM_DATA_FROM_DL2L3_ALL: Loads and prefetches served by another node's cache
  PM_DATA_FROM_DL2L3_MOD_ALL: L1D fills with a modified line cached in another node
  PM_DATA_FROM_DL2L3_MOD_ALT2: Loads of a modified line cached in another node (on PMC2)
  PM_DATA_FROM_DL2L3_MOD_ALT3: Loads of a modified line cached in another node (on PMC3)
  PM_DATA_FROM_DL2L3_MOD_ALT4: Loads of a modified line cached in another node (on PMC4)
  PM_DATA_FROM_DL2L3_SHR_ALL: L1D fills with a shared line cached in another node
  PM_DATA_FROM_DL2L3_SHR_ALT2: Loads of a shared line cached in another node (on PMC2)
  PM_DATA_FROM_DL2L3_SHR_ALT3: Loads of a shared line cached in another node (on PMC3)
  PM_DATA_FROM_DL2L3_SHR_ALT4: Loads of a shared line cached in another node (on PMC4)
  PM_DATA_FROM_DL2_ALL: Loads and prefetches served by another node's L2
  PM_DATA_FROM_DL2_MOD: Loads of a modified line in another node's L2
  PM_DATA_FROM_DL2_MOD_ALL: L1D fills with a modified line from another node's L2
  PM_DATA_FROM_DL2_MOD_ALT2: Loads of a modified line in another node's L2 (on PMC2)
  PM_DATA_FROM_DL2_MOD_ALT3: Loads of a modified line in another node's L2 (on PMC3)
  PM_DATA_FROM_DL2_MOD_ALT4: Loads of a modified line in another node's L2 (on PMC4)
  PM_DATA_FROM_DL2_SHR: Loads of a shared line in another node's L2
  PM_DATA_FROM_DL2_SHR_ALL: L1D fills with a shared line from another node's L2
  PM_DATA_FROM_DL2_SHR_ALT2: Loads of a shared line in another node's L2 (on PMC2)
  PM_DATA_FROM_DL2_SHR_ALT3: Loads of a shared line in another node's L2 (on PMC3)
  PM_DATA_FROM_DL2_SHR_ALT4: Loads of a shared line in another node's L2 (on PMC4)
  PM_DATA_FROM_DL3: Loads served by an L3 in another node
  PM_DATA_FROM_DL3_ALL: Loads and prefetches served by another node's L3
  PM_DATA_FROM_DL3_MOD: Loads of a modified line in another node's L3
  PM_DATA_FROM_DL3_MOD_ALL: L1D fills with a modified line from another node's L3
  PM_DATA_FROM_DL3_MOD_ALT2: Loads of a modified line in another node's L3 (on PMC2)
  PM_DATA_FROM_DL3_MOD_ALT3: Loads of a modified line in another node's L3 (on PMC3)
  PM_DATA_FROM_DL3_MOD_ALT4: Loads of a modified line in another node's L3 (on PMC4)
  PM_DATA_FROM_DL3_SHR: Loads of a shared line in another node's L3
  PM_DATA_FROM_DL3_SHR_ALL: L1D fills with a shared line from another node's L3
  PM_DATA_FROM_DL3_SHR_ALT2: Loads of a shared line in another node's L3 (on PMC2)
  PM_DATA_FROM_DL3_SHR_ALT3: Loads of a shared line in another node's L3 (on PMC3)
  PM_DATA_FROM_DL3_SHR_ALT4: Loads of a shared line in another node's L3 (on PMC4)
  PM_DATA_FROM_DMEM_ALL: Loads and prefetches served by another node's memory
  PM_DATA_FROM_DMEM_ALT2: Loads served by memory in another node (on PMC2)
  PM_DATA_FROM_DMEM_ALT3: Loads served by memory in another node (on PMC3)
  PM_DATA_FROM_DMEM_ALT4: Loads served by memory in another node (on PMC4)
  PM_DATA_FROM_D_OC_ANY: Loads served by an OpenCAPI device in another node
  PM_DATA_FROM_D_OC_ANY_ALL: L1D fills from an OpenCAPI device in another node
  PM_DATA_FROM_D_OC_CACHE: Loads served by an OpenCAPI cache in another node
  PM_DATA_FROM_D_OC_CACHE_ALL: L1D fills from an OpenCAPI cache in another node
  PM_DATA_FROM_D_OC_CACHE_ALT2: Loads served by an OpenCAPI cache in another node (on PMC2)
  PM_DATA_FROM_D_OC_CACHE_ALT3: Loads served by an OpenCAPI cache in another node (on PMC3)
  PM_DATA_FROM_D_OC_CACHE_ALT4: Loads served by an OpenCAPI cache in another node (on PMC4)
  PM_DATA_FROM_D_OC_MEM: Loads served by OpenCAPI memory in another node
  PM_DATA_FROM_D_OC_MEM_ALL: L1D fills from OpenCAPI memory in another node
  PM_DATA_FROM_D_OC_MEM_ALT2: Loads served by OpenCAPI memory in another node (on PMC2)
  PM_DATA_FROM_D_OC_MEM_ALT3: Loads served by OpenCAPI memory in another node (on PMC3)
  PM_DATA_FROM_D_OC_MEM_ALT4: Loads served by OpenCAPI memory in another node (on PMC4)
  PM_DATA_FROM_L1MISS: Loads filled from anywhere past the L1D
  PM_DATA_FROM_L1MISS_ALL: Loads and prefetches filled from past the L1D
  PM_DATA_FROM_L1MISS_ALT2: Loads filled from anywhere past the L1D (on PMC2)
  PM_DATA_FROM_L1MISS_ALT3: Loads filled from anywhere past the L1D (on PMC3)
  PM_DATA_FROM_L1MISS_ALT4: Loads filled from anywhere past the L1D (on PMC4)
  PM_DATA_FROM_L21_NON_REGENT: Loads served by the L2 of a non-neighbouring core on this chip
  PM_DATA_FROM_L21_NON_REGENT_ALL: Loads and prefetches served by the L2 of a non-neighbouring core on this chip
  PM_DATA_FROM_L21_NON_REGENT_MOD: Loads served by a modified line in the L2 of a non-neighbouring core on this chip
  PM_DATA_FROM_L21_NON_REGENT_MOD_ALL: Loads and prefetches served by a modified line in the L2 of a non-neighbouring core on this chip
  PM_DATA_FROM_L21_NON_REGENT_MOD_ALT2: Loads served by a modified line in the L2 of a non-neighbouring core on this chip (on PMC2)
  PM_DATA_FROM_L21_NON_REGENT_MOD_ALT3: Loads served by a modified line in the L2 of a non-neighbouring core on this chip (on PMC3)
  PM_DATA_FROM_L21_NON_REGENT_MOD_ALT4: Loads served by a modified line in the L2 of a non-neighbouring core on this chip (on PMC4)
  PM_DATA_FROM_L21_NON_REGENT_SHR: Loads served by a shared line in the L2 of a non-neighbouring core on this chip
  PM_DATA_FROM_L21_NON_REGENT_SHR_ALL: Loads and prefetches served by a shared line in the L2 of a non-neighbouring core on this chip
  PM_DATA_FROM_L21_NON_REGENT_SHR_ALT2: Loads served by a shared line in the L2 of a non-neighbouring core on this chip (on PMC2)
  PM_DATA_FROM_L21_NON_REGENT_SHR_ALT3: Loads served by a shared line in the L2 of a non-neighbouring core on this chip (on PMC3)
  PM_DATA_FROM_L21_NON_REGENT_SHR_ALT4: Loads served by a shared line in the L2 of a non-neighbouring core on this chip (on PMC4)
  PM_DATA_FROM_L21_REGENT: Loads served by a neighbouring core's L2
  PM_DATA_FROM_L21_REGENT_ALL: Loads and prefetches served by a neighbour's L2
  PM_DATA_FROM_L21_REGENT_MOD: Loads of a modified line in a neighbouring core's L2
  PM_DATA_FROM_L21_REGENT_MOD_ALL: L1D fills with a modified line from a neighbour's L2
  PM_DATA_FROM_L21_REGENT_MOD_ALT2: Loads of a modified line in a neighbouring core's L2 (on PMC2)
  PM_DATA_FROM_L21_REGENT_MOD_ALT3: Loads of a modified line in a neighbouring core's L2 (on PMC3)
  PM_DATA_FROM_L21_REGENT_MOD_ALT4: Loads of a modified line in a neighbouring core's L2 (on PMC4)
  PM_DATA_FROM_L21_REGENT_SHR: Loads of a shared line in a neighbouring core's L2
  PM_DATA_FROM_L21_REGENT_SHR_ALL: L1D fills with a shared line from a neighbour's L2
  PM_DATA_FROM_L21_REGENT_SHR_ALT2: Loads of a shared line in a neighbouring core's L2 (on PMC2)
  PM_DATA_FROM_L21_REGENT_SHR_ALT3: Loads of a shared line in a neighbouring core's L2 (on PMC3)
  PM_DATA_FROM_L21_REGENT_SHR_ALT4: Loads of a shared line in a neighbouring core's L2 (on PMC4)
  PM_DATA_FROM_L2MISS_ALL: Loads and prefetches that missed this core's L2
  PM_DATA_FROM_L2MISS_ALT2: Loads that missed this core's L2 (on PMC2)
  PM_DATA_FROM_L2MISS_ALT3: Loads that missed this core's L2 (by another code, on PMC3)
  PM_DATA_FROM_L2MISS_ALT4: Loads that missed this core's L2 (by another code, on PMC4)
  PM_DATA_FROM_L2MISS_DSRC: Loads filled from anywhere past the L2, by source
  PM_DATA_FROM_L2_ALL: Loads and prefetches served by this core's L2
  PM_DATA_FROM_L2_ALT2: Loads served by this core's L2 (on PMC2)
  PM_DATA_FROM_L2_ALT3: Loads served by this core's L2 (on PMC3)
  PM_DATA_FROM_L2_ALT4: Loads served by this core's L2 (on PMC4)
  PM_DATA_FROM_L2_LDHITST_CONFLICT: Loads that hit the L2 behind a store to the line
  PM_DATA_FROM_L2_LDHITST_CONFLICT_ALL: Loads and prefetches that hit the L2 behind a store
  PM_DATA_FROM_L2_MEPF_ALL: L1D fills from a line prefetched into the L2
  PM_DATA_FROM_L2_NO_CONFLICT: Undelayed L2 load hits, prefetched lines aside
  PM_DATA_FROM_L2_NO_CONFLICT_ALL: Undelayed L1D fills from the L2, prefetched lines aside
  PM_DATA_FROM_L2_OTHER_CONFLICT: Loads that hit the L2 after some other conflict
  PM_DATA_FROM_L2_OTHER_CONFLICT_ALL: L1D fills from the L2 after some other conflict
  PM_DATA_FROM_L31_NON_REGENT: Loads served by the L3 of a non-neighbouring core on this chip
  PM_DATA_FROM_L31_NON_REGENT_ALL: Loads and prefetches served by the L3 of a non-neighbouring core on this chip
  PM_DATA_FROM_L31_NON_REGENT_MOD: Loads served by a modified line in the L3 of a non-neighbouring core on this chip
  PM_DATA_FROM_L31_NON_REGENT_MOD_ALL: Loads and prefetches served by a modified line in the L3 of a non-neighbouring core on this chip
  PM_DATA_FROM_L31_NON_REGENT_MOD_ALT2: Loads served by a modified line in the L3 of a non-neighbouring core on this chip (on PMC2)
  PM_DATA_FROM_L31_NON_REGENT_MOD_ALT3: Loads served by a modified line in the L3 of a non-neighbouring core on this chip (on PMC3)
  PM_DATA_FROM_L31_NON_REGENT_MOD_ALT4: Loads served by a modified line in the L3 of a non-neighbouring core on this chip (on PMC4)
  PM_DATA_FROM_L31_NON_REGENT_SHR: Loads served by a shared line in the L3 of a non-neighbouring core on this chip
  PM_DATA_FROM_L31_NON_REGENT_SHR_ALL: Loads and prefetches served by a shared line in the L3 of a non-neighbouring core on this chip
  PM_DATA_FROM_L31_NON_REGENT_SHR_ALT2: Loads served by a shared line in the L3 of a non-neighbouring core on this chip (on PMC2)
  PM_DATA_FROM_L31_NON_REGENT_SHR_ALT3: Loads served by a shared line in the L3 of a non-neighbouring core on this chip (on PMC3)
  PM_DATA_FROM_L31_NON_REGENT_SHR_ALT4: Loads served by a shared line in the L3 of a non-neighbouring core on this chip (on PMC4)
  PM_DATA_FROM_L31_REGENT: Loads served by a neighbouring core's L3
  PM_DATA_FROM_L31_REGENT_ALL: Loads and prefetches served by a neighbour's L3
  PM_DATA_FROM_L31_REGENT_MOD: Loads of a modified line in a neighbouring core's L3
  PM_DATA_FROM_L31_REGENT_MOD_ALL: L1D fills with a modified line from a neighbour's L3
  PM_DATA_FROM_L31_REGENT_MOD_ALT2: Loads of a modified line in a neighbouring core's L3 (on PMC2)
  PM_DATA_FROM_L31_REGENT_MOD_ALT3: Loads of a modified line in a neighbouring core's L3 (on PMC3)
  PM_DATA_FROM_L31_REGENT_MOD_ALT4: Loads of a modified line in a neighbouring core's L3 (on PMC4)
  PM_DATA_FROM_L31_REGENT_SHR: Loads of a shared line in a neighbouring core's L3
  PM_DATA_FROM_L31_REGENT_SHR_ALL: L1D fills with a shared line from a neighbour's L3
  PM_DATA_FROM_L31_REGENT_SHR_ALT2: Loads of a shared line in a neighbouring core's L3 (on PMC2)
  PM_DATA_FROM_L31_REGENT_SHR_ALT3: Loads of a shared line in a neighbouring core's L3 (on PMC3)
  PM_DATA_FROM_L31_REGENT_SHR_ALT4: Loads of a shared line in a neighbouring core's L3 (on PMC4)
  PM_DATA_FROM_L3MISS_ALL: Loads and prefetches that missed this core's L3
  PM_DATA_FROM_L3MISS_ALT2: Loads that missed this core's L2 and L3 (by another code, on PMC2)
  PM_DATA_FROM_L3MISS_ALT3: Loads that missed this core's L2 and L3 (on PMC3)
  PM_DATA_FROM_L3MISS_ALT4: Loads that missed this core's L2 and L3 (by another code, on PMC4)
  PM_DATA_FROM_L3MISS_DSRC: Loads filled from anywhere past the L3, by source
  PM_DATA_FROM_L3_ALL: Loads and prefetches served by this core's L3
  PM_DATA_FROM_L3_ALT2: Loads served by this core's L3 (on PMC2)
  PM_DATA_FROM_L3_ALT3: Loads served by this core's L3 (on PMC3)
  PM_DATA_FROM_L3_ALT4: Loads served by this core's L3 (on PMC4)
  PM_DATA_FROM_L3_CONFLICT: Loads that hit the L3 after a conflict
  PM_DATA_FROM_L3_CONFLICT_ALL: Loads and prefetches that hit the L3 after a conflict
  PM_DATA_FROM_L3_MEPF_ALL: L1D fills from a line prefetched into the L3
  PM_DATA_FROM_L3_MEPF_ALT2: Loads that hit a prefetched line in the L3 (on PMC2)
  PM_DATA_FROM_L3_MEPF_ALT3: Loads that hit a prefetched line in the L3 (on PMC3)
  PM_DATA_FROM_L3_MEPF_ALT4: Loads that hit a prefetched line in the L3 (on PMC4)
  PM_DATA_FROM_L3_NO_CONFLICT: Undelayed L3 load hits, prefetched lines aside
  PM_DATA_FROM_L3_NO_CONFLICT_ALL: Undelayed L1D fills from the L3, prefetched lines aside
  PM_DATA_FROM_LMEM_ALL: Loads and prefetches served by this chip's memory
  PM_DATA_FROM_LMEM_ALT2: Loads served by this chip's memory (on PMC2)
  PM_DATA_FROM_LMEM_ALT3: Loads served by this chip's memory (on PMC3)
  PM_DATA_FROM_LMEM_ALT4: Loads served by this chip's memory (on PMC4)
  PM_DATA_FROM_L_OC_ANY: Loads served by an OpenCAPI device on this chip
  PM_DATA_FROM_L_OC_ANY_ALL: L1D fills from an OpenCAPI device on this chip
  PM_DATA_FROM_L_OC_CACHE: Loads served by an OpenCAPI cache on this chip
  PM_DATA_FROM_L_OC_CACHE_ALL: L1D fills from an OpenCAPI cache on this chip
  PM_DATA_FROM_L_OC_CACHE_ALT2: Loads served by an OpenCAPI cache on this chip (on PMC2)
  PM_DATA_FROM_L_OC_CACHE_ALT3: Loads served by an OpenCAPI cache on this chip (on PMC3)
  PM_DATA_FROM_L_OC_CACHE_ALT4: Loads served by an OpenCAPI cache on this chip (on PMC4)
  PM_DATA_FROM_L_OC_MEM: Loads served by OpenCAPI memory on this chip
  PM_DATA_FROM_L_OC_MEM_ALL: L1D fills from OpenCAPI memory on this chip
  PM_DATA_FROM_L_OC_MEM_ALT2: Loads served by OpenCAPI memory on this chip (on PMC2)
  PM_DATA_FROM_L_OC_MEM_ALT3: Loads served by OpenCAPI memory on this chip (on PMC3)
  PM_DATA_FROM_L_OC_MEM_ALT4: Loads served by OpenCAPI memory on this chip (on PMC4)
  PM_DATA_FROM_MEMORY: Loads that went all the way to memory, near or far
  PM_DATA_FROM_NON_REGENT_L2L3: Loads served by the L2 or L3 of a non-neighbouring core on this chip
  PM_DATA_FROM_NON_REGENT_L2L3_ALL: Loads and prefetches served by the L2 or L3 of a non-neighbouring core on this chip
  PM_DATA_FROM_NON_REGENT_L2L3_MOD: Loads served by a modified line in the L2 or L3 of a non-neighbouring core on this chip
  PM_DATA_FROM_NON_REGENT_L2L3_MOD_ALL: Loads and prefetches served by a modified line in the L2 or L3 of a non-neighbouring core on this chip
  PM_DATA_FROM_NON_REGENT_L2L3_SHR: Loads served by a shared line in the L2 or L3 of a non-neighbouring core on this chip
  PM_DATA_FROM_NON_REGENT_L2L3_SHR_ALL: Loads and prefetches served by a shared line in the L2 or L3 of a non-neighbouring core on this chip
  PM_DATA_FROM_OFFCHIP_CACHE: Loads served by a cache of another chip
  PM_DATA_FROM_OFFCHIP_CACHE_ALL: Loads and prefetches served by another chip's cache
  PM_DATA_FROM_ONCHIP_CACHE: Loads served by another core's cache on the chip
  PM_DATA_FROM_ONCHIP_CACHE_ALL: L1D fills from another core's cache on the chip
  PM_DATA_FROM_REGENT_L2L3: Loads served by a neighbouring core's L2 or L3
  PM_DATA_FROM_REGENT_L2L3_ALL: Loads and prefetches served by a neighbour's cache
  PM_DATA_FROM_REGENT_L2L3_MOD: Loads of a modified line cached by a neighbouring core
  PM_DATA_FROM_REGENT_L2L3_MOD_ALL: L1D fills with a modified line from a neighbouring core
  PM_DATA_FROM_REGENT_L2L3_SHR: Loads of a shared line cached by a neighbouring core
  PM_DATA_FROM_REGENT_L2L3_SHR_ALL: L1D fills with a shared line from a neighbouring core
  PM_DATA_FROM_RL2: Loads served by an L2 of another chip of this node
  PM_DATA_FROM_RL2L3: Loads served by an L2 or L3 of another chip of this node
  PM_DATA_FROM_RL2L3_ALL: Loads and prefetches served by an L2 or L3 of another chip of this node
  PM_DATA_FROM_RL2L3_MOD_ALL: Loads and prefetches served by a modified line in an L2 or L3 of another chip of this node
  PM_DATA_FROM_RL2L3_MOD_ALT2: Loads served by a modified line in an L2 or L3 of another chip of this node (on PMC2)
  PM_DATA_FROM_RL2L3_MOD_ALT3: Loads served by a modified line in an L2 or L3 of another chip of this node (on PMC3)
  PM_DATA_FROM_RL2L3_MOD_ALT4: Loads served by a modified line in an L2 or L3 of another chip of this node (on PMC4)
  PM_DATA_FROM_RL2L3_SHR_ALL: Loads and prefetches served by a shared line in an L2 or L3 of another chip of this node
  PM_DATA_FROM_RL2L3_SHR_ALT2: Loads served by a shared line in an L2 or L3 of another chip of this node (on PMC2)
  PM_DATA_FROM_RL2L3_SHR_ALT3: Loads served by a shared line in an L2 or L3 of another chip of this node (on PMC3)
  PM_DATA_FROM_RL2L3_SHR_ALT4: Loads served by a shared line in an L2 or L3 of another chip of this node (on PMC4)
  PM_DATA_FROM_RL2_ALL: Loads and prefetches served by an L2 of another chip of this node
  PM_DATA_FROM_RL2_MOD: Loads served by a modified line in an L2 of another chip of this node
  PM_DATA_FROM_RL2_MOD_ALL: Loads and prefetches served by a modified line in an L2 of another chip of this node
  PM_DATA_FROM_RL2_MOD_ALT2: Loads served by a modified line in an L2 of another chip of this node (on PMC2)
  PM_DATA_FROM_RL2_MOD_ALT3: Loads served by a modified line in an L2 of another chip of this node (on PMC3)
  PM_DATA_FROM_RL2_MOD_ALT4: Loads served by a modified line in an L2 of another chip of this node (on PMC4)
  PM_DATA_FROM_RL2_SHR: Loads served by a shared line in an L2 of another chip of this node
  PM_DATA_FROM_RL2_SHR_ALL: Loads and prefetches served by a shared line in an L2 of another chip of this node
  PM_DATA_FROM_RL2_SHR_ALT2: Loads served by a shared line in an L2 of another chip of this node (on PMC2)
  PM_DATA_FROM_RL2_SHR_ALT3: Loads served by a shared line in an L2 of another chip of this node (on PMC3)
  PM_DATA_FROM_RL2_SHR_ALT4: Loads served by a shared line in an L2 of another chip of this node (on PMC4)
  PM_DATA_FROM_RL3: Loads served by an L3 of another chip of this node
  PM_DATA_FROM_RL3_ALL: Loads and prefetches served by an L3 of another chip of this node
  PM_DATA_FROM_RL3_MOD: Loads served by a modified line in an L3 of another chip of this node
  PM_DATA_FROM_RL3_MOD_ALL: Loads and prefetches served by a modified line in an L3 of another chip of this node
  PM_DATA_FROM_RL3_MOD_ALT2: Loads served by a modified line in an L3 of another chip of this node (on PMC2)
  PM_DATA_FROM_RL3_MOD_ALT3: Loads served by a modified line in an L3 of another chip of this node (on PMC3)
  PM_DATA_FROM_RL3_MOD_ALT4: Loads served by a modified line in an L3 of another chip of this node (on PMC4)
  PM_DATA_FROM_RL3_SHR: Loads served by a shared line in an L3 of another chip of this node
  PM_DATA_FROM_RL3_SHR_ALL: Loads and prefetches served by a shared line in an L3 of another chip of this node
  PM_DATA_FROM_RL3_SHR_ALT2: Loads served by a shared line in an L3 of another chip of this node (on PMC2)
  PM_DATA_FROM_RL3_SHR_ALT3: Loads served by a shared line in an L3 of another chip of this node (on PMC3)
  PM_DATA_FROM_RL3_SHR_ALT4: Loads served by a shared line in an L3 of another chip of this node (on PMC4)
  PM_DATA_FROM_RMEM_ALL: Loads and prefetches served by the memory of another chip of this node
  PM_DATA_FROM_RMEM_ALT2: Loads served by the memory of another chip of this node (on PMC2)
  PM_DATA_FROM_RMEM_ALT3: Loads served by the memory of another chip of this node (on PMC3)
  PM_DATA_FROM_RMEM_ALT4: Loads served by the memory of another chip of this node (on PMC4)
  PM_DATA_FROM_R_OC_ANY: Loads served by an OpenCAPI device on another chip of this node
  PM_DATA_FROM_R_OC_ANY_ALL: Loads and prefetches served by an OpenCAPI device on another chip of this node
  PM_DATA_FROM_R_OC_CACHE: Loads served by an OpenCAPI cache on another chip of this node
  PM_DATA_FROM_R_OC_CACHE_ALL: Loads and prefetches served by an OpenCAPI cache on another chip of this node
  PM_DATA_FROM_R_OC_CACHE_ALT2: Loads served by an OpenCAPI cache on another chip of this node (on PMC2)
  PM_DATA_FROM_R_OC_CACHE_ALT3: Loads served by an OpenCAPI cache on another chip of this node (on PMC3)
  PM_DATA_FROM_R_OC_CACHE_ALT4: Loads served by an OpenCAPI cache on another chip of this node (on PMC4)
  PM_DATA_FROM_R_OC_MEM: Loads served by OpenCAPI memory on another chip of this node
  PM_DATA_FROM_R_OC_MEM_ALL: Loads and prefetches served by OpenCAPI memory on another chip of this node
  PM_DATA_FROM_R_OC_MEM_ALT2: Loads served by OpenCAPI memory on another chip of this node (on PMC2)
  PM_DATA_FROM_R_OC_MEM_ALT3: Loads served by OpenCAPI memory on another chip of this node (on PMC3)
  PM_DATA_FROM_R_OC_MEM_ALT4: Loads served by OpenCAPI memory on another chip of this node (on PMC4)
  PM_DC_RELOAD_COLLISIONS: Loads that collided in an L1D bank with another load or a fill
  PM_DC_STORE_WRITE_COLLISIONS: Stores that collided in an L1D bank with a fill or an invalidation
  PM_DERAT_MISS: Data ERAT fills, all page sizes
  PM_DERAT_MISS_1G: Data ERAT misses on 1 GB radix pages
  PM_DERAT_MISS_2M: Data ERAT misses on 2 MB radix pages
  PM_DERAT_MISS_PREF: Data prefetches that missed the ERAT
  PM_DISP_HELD_CYC: Cycles dispatch was held, for any reason
  PM_DISP_HELD_OTHER_CYC: Cycles dispatch was held for a cause with no event
  PM_DISP_HELD_RENAME_CYC: Cycles dispatch lacked any kind of rename register
  PM_DISP_HELD_SCOREBOARD_CYC: Cycles dispatch waited on the FPSCR or VSCR
  PM_DISP_HELD_STF_MAPPER_CYC: Cycles dispatch lacked a data register to rename
  PM_DISP_HELD_SYNC_CYC: Cycles dispatch waited for the pipeline to drain
  PM_DISP_HELD_XVFC_MAPPER_CYC: Cycles dispatch lacked a status register to rename
  PM_DISP_SS0_2_INSTR_CYC: Cycles that sent 1 or 2 instructions to superslice 0
  PM_DISP_SS0_4_INSTR_CYC: Cycles that sent 3 or 4 instructions to superslice 0
  PM_DISP_SS0_8_INSTR_CYC: Cycles that sent 5 to 8 instructions to superslice 0
  PM_DISP_SS1_2_INSTR_CYC: Cycles that sent 1 or 2 instructions to superslice 1
  PM_DISP_SS1_4_INSTR_CYC: Cycles that sent 3 or 4 instructions to superslice 1
  PM_DISP_STALL_BR_MPRED: Cycles with an empty pipeline after a mispredict
  PM_DISP_STALL_BR_MPRED_ICMISS: Empty cycles after a mispredict that missed the L1I
  PM_DISP_STALL_BR_MPRED_IC_L2: Empty cycles refetching from the L2 after a mispredict
  PM_DISP_STALL_BR_MPRED_IC_L3: Empty cycles refetching from the L3 after a mispredict
  PM_DISP_STALL_BR_MPRED_IC_L3MISS: Empty cycles after a mispredict that missed the L3
  PM_DISP_STALL_CYC: Cycles with nothing in flight for this thread
  PM_DISP_STALL_FETCH: Empty cycles because fetch was held
  PM_DISP_STALL_FLUSH: Empty cycles after a flush of younger instructions
  PM_DISP_STALL_HELD_CYC: Empty cycles because dispatch was held
  PM_DISP_STALL_HELD_HALT_CYC: Empty cycles while power management holds dispatch
  PM_DISP_STALL_HELD_ISSQ_FULL_CYC: Empty cycles because an issue queue was full
  PM_DISP_STALL_HELD_OTHER_CYC: Empty cycles for a dispatch hold with no event
  PM_DISP_STALL_HELD_RENAME_CYC: Empty cycles for lack of any kind of rename register
  PM_DISP_STALL_HELD_SCOREBOARD_CYC: Empty cycles while dispatch waits on the FPSCR or VSCR
  PM_DISP_STALL_HELD_STF_MAPPER_CYC: Empty cycles for lack of a data register to rename
  PM_DISP_STALL_HELD_SYNC_CYC: Empty cycles while a serializing op awaits dispatch
  PM_DISP_STALL_HELD_XVFC_MAPPER_CYC: Empty cycles for lack of a status register to rename
  PM_DISP_STALL_IC_L2: Empty cycles while code comes from this core's L2
  PM_DISP_STALL_IC_L3: Empty cycles while code comes from this core's L3
  PM_DISP_STALL_IC_L3MISS: Empty cycles while code comes from past the L3
  PM_DISP_STALL_IC_MISS: Empty cycles after an instruction cache miss
  PM_DISP_STALL_IERAT_ONLY_MISS: Empty cycles on a code ERAT miss that hit the TLB
  PM_DISP_STALL_ITLB_MISS: Empty cycles on a code address that missed the TLB
  PM_DISP_STALL_TRANSLATION: Empty cycles while a code address is translated
  PM_DPP_FLOP_CMPL: Completed double- and quad-precision instructions
  PM_DPTEG_FROM_DL2_MOD: Data PTE reads served by a modified line in an L2 in another node
  PM_DPTEG_FROM_DL2_MOD_ALT2: Data PTE reads served by a modified line in an L2 in another node (on PMC2)
  PM_DPTEG_FROM_DL2_MOD_ALT3: Data PTE reads served by a modified line in an L2 in another node (on PMC3)
  PM_DPTEG_FROM_DL2_MOD_ALT4: Data PTE reads served by a modified line in an L2 in another node (on PMC4)
  PM_DPTEG_FROM_DL2_SHR: Data PTE reads served by a shared line in an L2 in another node
  PM_DPTEG_FROM_DL2_SHR_ALT2: Data PTE reads served by a shared line in an L2 in another node (on PMC2)
  PM_DPTEG_FROM_DL2_SHR_ALT3: Data PTE reads served by a shared line in an L2 in another node (on PMC3)
  PM_DPTEG_FROM_DL2_SHR_ALT4: Data PTE reads served by a shared line in an L2 in another node (on PMC4)
  PM_DPTEG_FROM_DL3_MOD: Data PTE reads served by a modified line in an L3 in another node
  PM_DPTEG_FROM_DL3_MOD_ALT2: Data PTE reads served by a modified line in an L3 in another node (on PMC2)
  PM_DPTEG_FROM_DL3_MOD_ALT3: Data PTE reads served by a modified line in an L3 in another node (on PMC3)
  PM_DPTEG_FROM_DL3_MOD_ALT4: Data PTE reads served by a modified line in an L3 in another node (on PMC4)
  PM_DPTEG_FROM_DL3_SHR: Data PTE reads served by a shared line in an L3 in another node
  PM_DPTEG_FROM_DL3_SHR_ALT2: Data PTE reads served by a shared line in an L3 in another node (on PMC2)
  PM_DPTEG_FROM_DL3_SHR_ALT3: Data PTE reads served by a shared line in an L3 in another node (on PMC3)
  PM_DPTEG_FROM_DL3_SHR_ALT4: Data PTE reads served by a shared line in an L3 in another node (on PMC4)
  PM_DPTEG_FROM_DMEM_ALT2: Data PTEs read from memory in another node (on PMC2)
  PM_DPTEG_FROM_DMEM_ALT3: Data PTEs read from memory in another node (on PMC3)
  PM_DPTEG_FROM_DMEM_ALT4: Data PTEs read from memory in another node (on PMC4)
  PM_DPTEG_FROM_D_OC_CACHE: Data PTE reads served by an OpenCAPI cache in another node
  PM_DPTEG_FROM_D_OC_CACHE_ALT2: Data PTE reads served by an OpenCAPI cache in another node (on PMC2)
  PM_DPTEG_FROM_D_OC_CACHE_ALT3: Data PTE reads served by an OpenCAPI cache in another node (on PMC3)
  PM_DPTEG_FROM_D_OC_CACHE_ALT4: Data PTE reads served by an OpenCAPI cache in another node (on PMC4)
  PM_DPTEG_FROM_D_OC_MEM: Data PTE reads served by OpenCAPI memory in another node
  PM_DPTEG_FROM_D_OC_MEM_ALT2: Data PTE reads served by OpenCAPI memory in another node (on PMC2)
  PM_DPTEG_FROM_D_OC_MEM_ALT3: Data PTE reads served by OpenCAPI memory in another node (on PMC3)
  PM_DPTEG_FROM_D_OC_MEM_ALT4: Data PTE reads served by OpenCAPI memory in another node (on PMC4)
  PM_DPTEG_FROM_L21_NON_REGENT_MOD: Data PTE reads served by a modified line in the L2 of a non-neighbouring core on this chip
  PM_DPTEG_FROM_L21_NON_REGENT_MOD_ALT2: Data PTE reads served by a modified line in the L2 of a non-neighbouring core on this chip (on PMC2)
  PM_DPTEG_FROM_L21_NON_REGENT_MOD_ALT3: Data PTE reads served by a modified line in the L2 of a non-neighbouring core on this chip (on PMC3)
  PM_DPTEG_FROM_L21_NON_REGENT_MOD_ALT4: Data PTE reads served by a modified line in the L2 of a non-neighbouring core on this chip (on PMC4)
  PM_DPTEG_FROM_L21_NON_REGENT_SHR: Data PTE reads served by a shared line in the L2 of a non-neighbouring core on this chip
  PM_DPTEG_FROM_L21_NON_REGENT_SHR_ALT2: Data PTE reads served by a shared line in the L2 of a non-neighbouring core on this chip (on PMC2)
  PM_DPTEG_FROM_L21_NON_REGENT_SHR_ALT3: Data PTE reads served by a shared line in the L2 of a non-neighbouring core on this chip (on PMC3)
  PM_DPTEG_FROM_L21_NON_REGENT_SHR_ALT4: Data PTE reads served by a shared line in the L2 of a non-neighbouring core on this chip (on PMC4)
  PM_DPTEG_FROM_L21_REGENT_MOD: Data PTE reads served by a modified line in a neighbouring core's L2
  PM_DPTEG_FROM_L21_REGENT_MOD_ALT2: Data PTE reads served by a modified line in a neighbouring core's L2 (on PMC2)
  PM_DPTEG_FROM_L21_REGENT_MOD_ALT3: Data PTE reads served by a modified line in a neighbouring core's L2 (on PMC3)
  PM_DPTEG_FROM_L21_REGENT_MOD_ALT4: Data PTE reads served by a modified line in a neighbouring core's L2 (on PMC4)
  PM_DPTEG_FROM_L21_REGENT_SHR: Data PTE reads served by a shared line in a neighbouring core's L2
  PM_DPTEG_FROM_L21_REGENT_SHR_ALT2: Data PTE reads served by a shared line in a neighbouring core's L2 (on PMC2)
  PM_DPTEG_FROM_L21_REGENT_SHR_ALT3: Data PTE reads served by a shared line in a neighbouring core's L2 (on PMC3)
  PM_DPTEG_FROM_L21_REGENT_SHR_ALT4: Data PTE reads served by a shared line in a neighbouring core's L2 (on PMC4)
  PM_DPTEG_FROM_L2MISS_ALT2: Data PTE reads that missed the L2 (on PMC2)
  PM_DPTEG_FROM_L2MISS_ALT3: Data PTE reads that missed the L2 (on PMC3)
  PM_DPTEG_FROM_L2MISS_ALT4: Data PTE reads that missed the L2 (on PMC4)
  PM_DPTEG_FROM_L2_ALT2: Data PTEs read from this core's L2 (on PMC2)
  PM_DPTEG_FROM_L2_ALT3: Data PTEs read from this core's L2 (on PMC3)
  PM_DPTEG_FROM_L2_ALT4: Data PTEs read from this core's L2 (on PMC4)
  PM_DPTEG_FROM_L31_NON_REGENT_MOD: Data PTE reads served by a modified line in the L3 of a non-neighbouring core on this chip
  PM_DPTEG_FROM_L31_NON_REGENT_MOD_ALT2: Data PTE reads served by a modified line in the L3 of a non-neighbouring core on this chip (on PMC2)
  PM_DPTEG_FROM_L31_NON_REGENT_MOD_ALT3: Data PTE reads served by a modified line in the L3 of a non-neighbouring core on this chip (on PMC3)
  PM_DPTEG_FROM_L31_NON_REGENT_MOD_ALT4: Data PTE reads served by a modified line in the L3 of a non-neighbouring core on this chip (on PMC4)
  PM_DPTEG_FROM_L31_NON_REGENT_SHR: Data PTE reads served by a shared line in the L3 of a non-neighbouring core on this chip
  PM_DPTEG_FROM_L31_NON_REGENT_SHR_ALT2: Data PTE reads served by a shared line in the L3 of a non-neighbouring core on this chip (on PMC2)
  PM_DPTEG_FROM_L31_NON_REGENT_SHR_ALT3: Data PTE reads served by a shared line in the L3 of a non-neighbouring core on this chip (on PMC3)
  PM_DPTEG_FROM_L31_NON_REGENT_SHR_ALT4: Data PTE reads served by a shared line in the L3 of a non-neighbouring core on this chip (on PMC4)
  PM_DPTEG_FROM_L31_REGENT_MOD: Data PTE reads served by a modified line in a neighbouring core's L3
  PM_DPTEG_FROM_L31_REGENT_MOD_ALT2: Data PTE reads served by a modified line in a neighbouring core's L3 (on PMC2)
  PM_DPTEG_FROM_L31_REGENT_MOD_ALT3: Data PTE reads served by a modified line in a neighbouring core's L3 (on PMC3)
  PM_DPTEG_FROM_L31_REGENT_MOD_ALT4: Data PTE reads served by a modified line in a neighbouring core's L3 (on PMC4)
  PM_DPTEG_FROM_L31_REGENT_SHR: Data PTE reads served by a shared line in a neighbouring core's L3
  PM_DPTEG_FROM_L31_REGENT_SHR_ALT2: Data PTE reads served by a shared line in a neighbouring core's L3 (on PMC2)
  PM_DPTEG_FROM_L31_REGENT_SHR_ALT3: Data PTE reads served by a shared line in a neighbouring core's L3 (on PMC3)
  PM_DPTEG_FROM_L31_REGENT_SHR_ALT4: Data PTE reads served by a shared line in a neighbouring core's L3 (on PMC4)
  PM_DPTEG_FROM_L3MISS_ALT2: Data PTE reads that missed the L3 (on PMC2)
  PM_DPTEG_FROM_L3MISS_ALT3: Data PTE reads that missed the L3 (on PMC3)
  PM_DPTEG_FROM_L3MISS_ALT4: Data PTE reads that missed the L3 (on PMC4)
  PM_DPTEG_FROM_L3_ALT2: Data PTEs read from this core's L3 (on PMC2)
  PM_DPTEG_FROM_L3_ALT3: Data PTEs read from this core's L3 (on PMC3)
  PM_DPTEG_FROM_L3_ALT4: Data PTEs read from this core's L3 (on PMC4)
  PM_DPTEG_FROM_LMEM_ALT2: Data PTEs read from this chip's memory (on PMC2)
  PM_DPTEG_FROM_LMEM_ALT3: Data PTEs read from this chip's memory (on PMC3)
  PM_DPTEG_FROM_LMEM_ALT4: Data PTEs read from this chip's memory (on PMC4)
  PM_DPTEG_FROM_L_OC_CACHE: Data PTE reads served by an OpenCAPI cache on this chip
  PM_DPTEG_FROM_L_OC_CACHE_ALT2: Data PTE reads served by an OpenCAPI cache on this chip (on PMC2)
  PM_DPTEG_FROM_L_OC_CACHE_ALT3: Data PTE reads served by an OpenCAPI cache on this chip (on PMC3)
  PM_DPTEG_FROM_L_OC_CACHE_ALT4: Data PTE reads served by an OpenCAPI cache on this chip (on PMC4)
  PM_DPTEG_FROM_L_OC_MEM: Data PTE reads served by OpenCAPI memory on this chip
  PM_DPTEG_FROM_L_OC_MEM_ALT2: Data PTE reads served by OpenCAPI memory on this chip (on PMC2)
  PM_DPTEG_FROM_L_OC_MEM_ALT3: Data PTE reads served by OpenCAPI memory on this chip (on PMC3)
  PM_DPTEG_FROM_L_OC_MEM_ALT4: Data PTE reads served by OpenCAPI memory on this chip (on PMC4)
  PM_DPTEG_FROM_RL2_MOD: Data PTE reads served by a modified line in an L2 of another chip of this node
  PM_DPTEG_FROM_RL2_MOD_ALT2: Data PTE reads served by a modified line in an L2 of another chip of this node (on PMC2)
  PM_DPTEG_FROM_RL2_MOD_ALT3: Data PTE reads served by a modified line in an L2 of another chip of this node (on PMC3)
  PM_DPTEG_FROM_RL2_MOD_ALT4: Data PTE reads served by a modified line in an L2 of another chip of this node (on PMC4)
  PM_DPTEG_FROM_RL2_SHR: Data PTE reads served by a shared line in an L2 of another chip of this node
  PM_DPTEG_FROM_RL2_SHR_ALT2: Data PTE reads served by a shared line in an L2 of another chip of this node (on PMC2)
  PM_DPTEG_FROM_RL2_SHR_ALT3: Data PTE reads served by a shared line in an L2 of another chip of this node (on PMC3)
  PM_DPTEG_FROM_RL2_SHR_ALT4: Data PTE reads served by a shared line in an L2 of another chip of this node (on PMC4)
  PM_DPTEG_FROM_RL3_MOD: Data PTE reads served by a modified line in an L3 of another chip of this node
  PM_DPTEG_FROM_RL3_MOD_ALT2: Data PTE reads served by a modified line in an L3 of another chip of this node (on PMC2)
  PM_DPTEG_FROM_RL3_MOD_ALT3: Data PTE reads served by a modified line in an L3 of another chip of this node (on PMC3)
  PM_DPTEG_FROM_RL3_MOD_ALT4: Data PTE reads served by a modified line in an L3 of another chip of this node (on PMC4)
  PM_DPTEG_FROM_RL3_SHR: Data PTE reads served by a shared line in an L3 of another chip of this node
  PM_DPTEG_FROM_RL3_SHR_ALT2: Data PTE reads served by a shared line in an L3 of another chip of this node (on PMC2)
  PM_DPTEG_FROM_RL3_SHR_ALT3: Data PTE reads served by a shared line in an L3 of another chip of this node (on PMC3)
  PM_DPTEG_FROM_RL3_SHR_ALT4: Data PTE reads served by a shared line in an L3 of another chip of this node (on PMC4)
  PM_DPTEG_FROM_RMEM_ALT2: Data PTE reads served by the memory of another chip of this node (on PMC2)
  PM_DPTEG_FROM_RMEM_ALT3: Data PTE reads served by the memory of another chip of this node (on PMC3)
  PM_DPTEG_FROM_RMEM_ALT4: Data PTE reads served by the memory of another chip of this node (on PMC4)
  PM_DPTEG_FROM_R_OC_CACHE: Data PTE reads served by an OpenCAPI cache on another chip of this node
  PM_DPTEG_FROM_R_OC_CACHE_ALT2: Data PTE reads served by an OpenCAPI cache on another chip of this node (on PMC2)
  PM_DPTEG_FROM_R_OC_CACHE_ALT3: Data PTE reads served by an OpenCAPI cache on another chip of this node (on PMC3)
  PM_DPTEG_FROM_R_OC_CACHE_ALT4: Data PTE reads served by an OpenCAPI cache on another chip of this node (on PMC4)
  PM_DPTEG_FROM_R_OC_MEM: Data PTE reads served by OpenCAPI memory on another chip of this node
  PM_DPTEG_FROM_R_OC_MEM_ALT2: Data PTE reads served by OpenCAPI memory on another chip of this node (on PMC2)
  PM_DPTEG_FROM_R_OC_MEM_ALT3: Data PTE reads served by OpenCAPI memory on another chip of this node (on PMC3)
  PM_DPTEG_FROM_R_OC_MEM_ALT4: Data PTE reads served by OpenCAPI memory on another chip of this node (on PMC4)
  PM_DTLB_HIT: Data translations found in the TLB, hashed or radix
  PM_DTLB_HIT_1G: Data TLB hits on 1 GB radix pages
  PM_DTLB_HIT_2M: Data TLB hits on 2 MB radix pages
  PM_DTLB_HIT_64K: Data TLB hits on 64 KB pages
  PM_DTLB_MISS_1G: Data TLB misses on 1 GB radix pages
  PM_DTLB_MISS_2M: Data TLB misses on 2 MB radix pages
  PM_EXEC_STALL: Cycles the oldest instruction spent executing
  PM_EXEC_STALL_BRU: Stall cycles on a branch being executed
  PM_EXEC_STALL_DERAT_DTLB_MISS: Stall cycles on a data address that missed the TLB
  PM_EXEC_STALL_DERAT_ONLY_MISS: Stall cycles on a data ERAT miss that hit the TLB
  PM_EXEC_STALL_DMISS_L21_L31: Stall cycles on a load from another core's cache
  PM_EXEC_STALL_DMISS_L2L3: Stall cycles on a load from this core's L2 or L3
  PM_EXEC_STALL_DMISS_L2L3_CONFLICT: Stall cycles on an L2 or L3 hit delayed by a conflict
  PM_EXEC_STALL_DMISS_L2L3_NOCONFLICT: Stall cycles on an undelayed L2 or L3 hit
  PM_EXEC_STALL_DMISS_L3MISS: Stall cycles on a load that missed the L3
  PM_EXEC_STALL_DMISS_LMEM: Stall cycles on this chip's memory or OpenCAPI device
  PM_EXEC_STALL_DMISS_OFF_CHIP: Stall cycles on a load served by another chip of this node
  PM_EXEC_STALL_DMISS_OFF_NODE: Stall cycles on a load served by another node
  PM_EXEC_STALL_FIN_AT_DISP: Stall cycles on an op that needs no execution unit
  PM_EXEC_STALL_LOAD: Stall cycles on a load, for any reason
  PM_EXEC_STALL_LOAD_FINISH: Stall cycles on a load that hit, merged or has its data
  PM_EXEC_STALL_LSU: Stall cycles on the load-store unit, integer ops aside
  PM_EXEC_STALL_NTC_FLUSH: Stall cycles on an oldest op that was then flushed
  PM_EXEC_STALL_PTESYNC: Stall cycles on a page table barrier
  PM_EXEC_STALL_SIMPLE_FX: Stall cycles on an integer op run in the LSU
  PM_EXEC_STALL_STORE: Stall cycles on a store, for any reason
  PM_EXEC_STALL_STORE_MISS: Stall cycles on a store waiting for its line in the L1D
  PM_EXEC_STALL_STORE_PIPE: Stall cycles on a store's normal pipeline latency
  PM_EXEC_STALL_TLBIE: Stall cycles on a broadcast TLB invalidation
  PM_EXEC_STALL_TLBIEL: Stall cycles on a local TLB invalidation
  PM_EXEC_STALL_TRANSLATION: Stall cycles on translating a data address
  PM_EXEC_STALL_UNKNOWN: Stall cycles that ended too fast to be classified
  PM_EXEC_STALL_VSU: Stall cycles on a vector, integer or condition op
  PM_EXT_INT: Cycles with an external interrupt pending
  PM_FXU_ISSUE: Integer instructions issued to the vector-scalar unit
  PM_FX_LSU_FIN: Simple integer instructions run in the store pipes
  PM_HYPERVISOR_CYC: Cycles spent in the hypervisor
  PM_HYPERVISOR_INST_CMPL: Instructions that the hypervisor completed
  PM_ICBI_FIN: Instruction cache block invalidations executed
  PM_IERAT_MISS: Instruction ERAT fills for a waiting fetch
  PM_INST_CMPL_ALT2: Instructions completed (by another code, on PMC2)
  PM_INST_CMPL_ALT3: Instructions completed (by another code, on PMC3)
  PM_INST_CMPL_ALT4: Instructions completed (by another code, on PMC4)
  PM_INST_FIN: Instructions executed, speculative ones too
  PM_INST_FROM_ANY_MEMORY: Fetches served by the memory of any chip
  PM_INST_FROM_ANY_MEMORY_ALL: Fetches and prefetches served by any chip's memory
  PM_INST_FROM_DL2: Fetches served by an L2 in another node
  PM_INST_FROM_DL2L3: Fetches served by an L2 or L3 in another node
  PM_INST_FROM_DL2L3_ALL: Fetches and prefetches served by another node's cache
  PM_INST_FROM_DL2_ALL: Fetches and prefetches served by another node's L2
  PM_INST_FROM_DL3: Fetches served by an L3 in another node
  PM_INST_FROM_DL3_ALL: Fetches and prefetches served by another node's L3
  PM_INST_FROM_DMEM_ALL: Fetches and prefetches served by another node's memory
  PM_INST_FROM_DMEM_ALT2: Fetches served by memory in another node (on PMC2)
  PM_INST_FROM_DMEM_ALT3: Fetches served by memory in another node (on PMC3)
  PM_INST_FROM_DMEM_ALT4: Fetches served by memory in another node (on PMC4)
  PM_INST_FROM_D_OC_ANY: Fetches served by an OpenCAPI device in another node
  PM_INST_FROM_D_OC_ANY_ALL: L1I fills from an OpenCAPI device in another node
  PM_INST_FROM_L1: Fetches of up to 8 instructions that hit the L1I
  PM_INST_FROM_L1MISS: Fetches filled from anywhere past the L1I
  PM_INST_FROM_L1MISS_ALL: Fetches and prefetches filled from past the L1I
  PM_INST_FROM_L1MISS_ALT2: Fetches filled from anywhere past the L1I (on PMC2)
  PM_INST_FROM_L1MISS_ALT3: Fetches filled from anywhere past the L1I (on PMC3)
  PM_INST_FROM_L1MISS_ALT4: Fetches filled from anywhere past the L1I (on PMC4)
  PM_INST_FROM_L21_NON_REGENT: Fetches served by the L2 of a non-neighbouring core on this chip
  PM_INST_FROM_L21_NON_REGENT_ALL: Fetches and code prefetches served by the L2 of a non-neighbouring core on this chip
  PM_INST_FROM_L21_REGENT: Fetches served by a neighbouring core's L2
  PM_INST_FROM_L21_REGENT_ALL: Fetches and prefetches served by a neighbour's L2
  PM_INST_FROM_L2MISS_ALL: Fetches and prefetches that missed this core's L2
  PM_INST_FROM_L2MISS_ALT2: Fetches that missed this core's L2 (on PMC2)
  PM_INST_FROM_L2MISS_ALT3: Fetches that missed this core's L2 (on PMC3)
  PM_INST_FROM_L2MISS_ALT4: Fetches that missed this core's L2 (on PMC4)
  PM_INST_FROM_L2_ALL: Fetches and prefetches served by this core's L2
  PM_INST_FROM_L2_ALT2: Fetches served by this core's L2 (on PMC2)
  PM_INST_FROM_L2_ALT3: Fetches served by this core's L2 (on PMC3)
  PM_INST_FROM_L2_ALT4: Fetches served by this core's L2 (on PMC4)
  PM_INST_FROM_L31_NON_REGENT: Fetches served by the L3 of a non-neighbouring core on this chip
  PM_INST_FROM_L31_NON_REGENT_ALL: Fetches and code prefetches served by the L3 of a non-neighbouring core on this chip
  PM_INST_FROM_L31_REGENT: Fetches served by a neighbouring core's L3
  PM_INST_FROM_L31_REGENT_ALL: Fetches and prefetches served by a neighbour's L3
  PM_INST_FROM_L3MISS_ALL: Fetches and prefetches that missed this core's L3
  PM_INST_FROM_L3MISS_ALT2: Fetches that missed this core's L2 and L3 (by another code, on PMC2)
  PM_INST_FROM_L3MISS_ALT3: Fetches that missed this core's L2 and L3 (on PMC3)
  PM_INST_FROM_L3MISS_ALT4: Fetches that missed this core's L2 and L3 (by another code, on PMC4)
  PM_INST_FROM_L3MISS_DSRC: Fetches filled from anywhere past the L3, by source
  PM_INST_FROM_L3_ALL: Fetches and prefetches served by this core's L3
  PM_INST_FROM_L3_ALT2: Fetches served by this core's L3 (on PMC2)
  PM_INST_FROM_L3_ALT3: Fetches served by this core's L3 (on PMC3)
  PM_INST_FROM_L3_ALT4: Fetches served by this core's L3 (on PMC4)
  PM_INST_FROM_LMEM_ALL: Fetches and prefetches served by this chip's memory
  PM_INST_FROM_LMEM_ALT2: Fetches served by this chip's memory (on PMC2)
  PM_INST_FROM_LMEM_ALT3: Fetches served by this chip's memory (on PMC3)
  PM_INST_FROM_LMEM_ALT4: Fetches served by this chip's memory (on PMC4)
  PM_INST_FROM_L_OC_ANY: Fetches served by an OpenCAPI device on this chip
  PM_INST_FROM_L_OC_ANY_ALL: L1I fills from an OpenCAPI device on this chip
  PM_INST_FROM_NON_REGENT_L2L3: Fetches served by the L2 or L3 of a non-neighbouring core on this chip
  PM_INST_FROM_NON_REGENT_L2L3_ALL: Fetches and code prefetches served by the L2 or L3 of a non-neighbouring core on this chip
  PM_INST_FROM_OFFCHIP_CACHE: Fetches served by a cache of another chip
  PM_INST_FROM_OFFCHIP_CACHE_ALL: Fetches and prefetches served by another chip's cache
  PM_INST_FROM_ONCHIP_CACHE: Fetches served by another core's cache on the chip
  PM_INST_FROM_ONCHIP_CACHE_ALL: L1I fills from another core's cache on the chip
  PM_INST_FROM_REGENT_L2L3: Fetches served by a neighbouring core's L2 or L3
  PM_INST_FROM_REGENT_L2L3_ALL: Fetches and prefetches served by a neighbour's cache
  PM_INST_FROM_RL2: Fetches served by an L2 of another chip of this node
  PM_INST_FROM_RL2L3: Fetches served by an L2 or L3 of another chip of this node
  PM_INST_FROM_RL2L3_ALL: Fetches and code prefetches served by an L2 or L3 of another chip of this node
  PM_INST_FROM_RL2_ALL: Fetches and code prefetches served by an L2 of another chip of this node
  PM_INST_FROM_RL3: Fetches served by an L3 of another chip of this node
  PM_INST_FROM_RL3_ALL: Fetches and code prefetches served by an L3 of another chip of this node
  PM_INST_FROM_RMEM_ALL: Fetches and code prefetches served by the memory of another chip of this node
  PM_INST_FROM_RMEM_ALT2: Fetches served by the memory of another chip of this node (on PMC2)
  PM_INST_FROM_RMEM_ALT3: Fetches served by the memory of another chip of this node (on PMC3)
  PM_INST_FROM_RMEM_ALT4: Fetches served by the memory of another chip of this node (on PMC4)
  PM_INST_FROM_R_OC_ANY: Fetches served by an OpenCAPI device on another chip of this node
  PM_INST_FROM_R_OC_ANY_ALL: Fetches and code prefetches served by an OpenCAPI device on another chip of this node
  PM_IOPS_DISP: Micro-operations dispatched
  PM_IPTEG_FROM_DL2_MOD: Code PTE reads served by a modified line in an L2 in another node
  PM_IPTEG_FROM_DL2_MOD_ALT2: Code PTE reads served by a modified line in an L2 in another node (on PMC2)
  PM_IPTEG_FROM_DL2_MOD_ALT3: Code PTE reads served by a modified line in an L2 in another node (on PMC3)
  PM_IPTEG_FROM_DL2_MOD_ALT4: Code PTE reads served by a modified line in an L2 in another node (on PMC4)
  PM_IPTEG_FROM_DL2_SHR: Code PTE reads served by a shared line in an L2 in another node
  PM_IPTEG_FROM_DL2_SHR_ALT2: Code PTE reads served by a shared line in an L2 in another node (on PMC2)
  PM_IPTEG_FROM_DL2_SHR_ALT3: Code PTE reads served by a shared line in an L2 in another node (on PMC3)
  PM_IPTEG_FROM_DL2_SHR_ALT4: Code PTE reads served by a shared line in an L2 in another node (on PMC4)
  PM_IPTEG_FROM_DL3_MOD: Code PTE reads served by a modified line in an L3 in another node
  PM_IPTEG_FROM_DL3_MOD_ALT2: Code PTE reads served by a modified line in an L3 in another node (on PMC2)
  PM_IPTEG_FROM_DL3_MOD_ALT3: Code PTE reads served by a modified line in an L3 in another node (on PMC3)
  PM_IPTEG_FROM_DL3_MOD_ALT4: Code PTE reads served by a modified line in an L3 in another node (on PMC4)
  PM_IPTEG_FROM_DL3_SHR: Code PTE reads served by a shared line in an L3 in another node
  PM_IPTEG_FROM_DL3_SHR_ALT2: Code PTE reads served by a shared line in an L3 in another node (on PMC2)
  PM_IPTEG_FROM_DL3_SHR_ALT3: Code PTE reads served by a shared line in an L3 in another node (on PMC3)
  PM_IPTEG_FROM_DL3_SHR_ALT4: Code PTE reads served by a shared line in an L3 in another node (on PMC4)
  PM_IPTEG_FROM_DMEM_ALT2: Code PTEs read from memory in another node (on PMC2)
  PM_IPTEG_FROM_DMEM_ALT3: Code PTEs read from memory in another node (on PMC3)
  PM_IPTEG_FROM_DMEM_ALT4: Code PTEs read from memory in another node (on PMC4)
  PM_IPTEG_FROM_D_OC_CACHE: Code PTE reads served by an OpenCAPI cache in another node
  PM_IPTEG_FROM_D_OC_CACHE_ALT2: Code PTE reads served by an OpenCAPI cache in another node (on PMC2)
  PM_IPTEG_FROM_D_OC_CACHE_ALT3: Code PTE reads served by an OpenCAPI cache in another node (on PMC3)
  PM_IPTEG_FROM_D_OC_CACHE_ALT4: Code PTE reads served by an OpenCAPI cache in another node (on PMC4)
  PM_IPTEG_FROM_D_OC_MEM: Code PTE reads served by OpenCAPI memory in another node
  PM_IPTEG_FROM_D_OC_MEM_ALT2: Code PTE reads served by OpenCAPI memory in another node (on PMC2)
  PM_IPTEG_FROM_D_OC_MEM_ALT3: Code PTE reads served by OpenCAPI memory in another node (on PMC3)
  PM_IPTEG_FROM_D_OC_MEM_ALT4: Code PTE reads served by OpenCAPI memory in another node (on PMC4)
  PM_IPTEG_FROM_L21_NON_REGENT_MOD: Code PTE reads served by a modified line in the L2 of a non-neighbouring core on this chip
  PM_IPTEG_FROM_L21_NON_REGENT_MOD_ALT2: Code PTE reads served by a modified line in the L2 of a non-neighbouring core on this chip (on PMC2)
  PM_IPTEG_FROM_L21_NON_REGENT_MOD_ALT3: Code PTE reads served by a modified line in the L2 of a non-neighbouring core on this chip (on PMC3)
  PM_IPTEG_FROM_L21_NON_REGENT_MOD_ALT4: Code PTE reads served by a modified line in the L2 of a non-neighbouring core on this chip (on PMC4)
  PM_IPTEG_FROM_L21_NON_REGENT_SHR: Code PTE reads served by a shared line in the L2 of a non-neighbouring core on this chip
  PM_IPTEG_FROM_L21_NON_REGENT_SHR_ALT2: Code PTE reads served by a shared line in the L2 of a non-neighbouring core on this chip (on PMC2)
  PM_IPTEG_FROM_L21_NON_REGENT_SHR_ALT3: Code PTE reads served by a shared line in the L2 of a non-neighbouring core on this chip (on PMC3)
  PM_IPTEG_FROM_L21_NON_REGENT_SHR_ALT4: Code PTE reads served by a shared line in the L2 of a non-neighbouring core on this chip (on PMC4)
  PM_IPTEG_FROM_L21_REGENT_MOD: Code PTE reads served by a modified line in a neighbouring core's L2
  PM_IPTEG_FROM_L21_REGENT_MOD_ALT2: Code PTE reads served by a modified line in a neighbouring core's L2 (on PMC2)
  PM_IPTEG_FROM_L21_REGENT_MOD_ALT3: Code PTE reads served by a modified line in a neighbouring core's L2 (on PMC3)
  PM_IPTEG_FROM_L21_REGENT_MOD_ALT4: Code PTE reads served by a modified line in a neighbouring core's L2 (on PMC4)
  PM_IPTEG_FROM_L21_REGENT_SHR: Code PTE reads served by a shared line in a neighbouring core's L2
  PM_IPTEG_FROM_L21_REGENT_SHR_ALT2: Code PTE reads served by a shared line in a neighbouring core's L2 (on PMC2)
  PM_IPTEG_FROM_L21_REGENT_SHR_ALT3: Code PTE reads served by a shared line in a neighbouring core's L2 (on PMC3)
  PM_IPTEG_FROM_L21_REGENT_SHR_ALT4: Code PTE reads served by a shared line in a neighbouring core's L2 (on PMC4)
  PM_IPTEG_FROM_L2MISS_ALT2: Code PTE reads that missed the L2 (on PMC2)
  PM_IPTEG_FROM_L2MISS_ALT3: Code PTE reads that missed the L2 (on PMC3)
  PM_IPTEG_FROM_L2MISS_ALT4: Code PTE reads that missed the L2 (on PMC4)
  PM_IPTEG_FROM_L2_ALT2: Code PTEs read from this core's L2 (on PMC2)
  PM_IPTEG_FROM_L2_ALT3: Code PTEs read from this core's L2 (on PMC3)
  PM_IPTEG_FROM_L2_ALT4: Code PTEs read from this core's L2 (on PMC4)
  PM_IPTEG_FROM_L31_NON_REGENT_MOD: Code PTE reads served by a modified line in the L3 of a non-neighbouring core on this chip
  PM_IPTEG_FROM_L31_NON_REGENT_MOD_ALT2: Code PTE reads served by a modified line in the L3 of a non-neighbouring core on this chip (on PMC2)
  PM_IPTEG_FROM_L31_NON_REGENT_MOD_ALT3: Code PTE reads served by a modified line in the L3 of a non-neighbouring core on this chip (on PMC3)
  PM_IPTEG_FROM_L31_NON_REGENT_MOD_ALT4: Code PTE reads served by a modified line in the L3 of a non-neighbouring core on this chip (on PMC4)
  PM_IPTEG_FROM_L31_NON_REGENT_SHR: Code PTE reads served by a shared line in the L3 of a non-neighbouring core on this chip
  PM_IPTEG_FROM_L31_NON_REGENT_SHR_ALT2: Code PTE reads served by a shared line in the L3 of a non-neighbouring core on this chip (on PMC2)
  PM_IPTEG_FROM_L31_NON_REGENT_SHR_ALT3: Code PTE reads served by a shared line in the L3 of a non-neighbouring core on this chip (on PMC3)
  PM_IPTEG_FROM_L31_NON_REGENT_SHR_ALT4: Code PTE reads served by a shared line in the L3 of a non-neighbouring core on this chip (on PMC4)
  PM_IPTEG_FROM_L31_REGENT_MOD: Code PTE reads served by a modified line in a neighbouring core's L3
  PM_IPTEG_FROM_L31_REGENT_MOD_ALT2: Code PTE reads served by a modified line in a neighbouring core's L3 (on PMC2)
  PM_IPTEG_FROM_L31_REGENT_MOD_ALT3: Code PTE reads served by a modified line in a neighbouring core's L3 (on PMC3)
  PM_IPTEG_FROM_L31_REGENT_MOD_ALT4: Code PTE reads served by a modified line in a neighbouring core's L3 (on PMC4)
  PM_IPTEG_FROM_L31_REGENT_SHR: Code PTE reads served by a shared line in a neighbouring core's L3
  PM_IPTEG_FROM_L31_REGENT_SHR_ALT2: Code PTE reads served by a shared line in a neighbouring core's L3 (on PMC2)
  PM_IPTEG_FROM_L31_REGENT_SHR_ALT3: Code PTE reads served by a shared line in a neighbouring core's L3 (on PMC3)
  PM_IPTEG_FROM_L31_REGENT_SHR_ALT4: Code PTE reads served by a shared line in a neighbouring core's L3 (on PMC4)
  PM_IPTEG_FROM_L3MISS_ALT2: Code PTE reads that missed the L3 (on PMC2)
  PM_IPTEG_FROM_L3MISS_ALT3: Code PTE reads that missed the L3 (on PMC3)
  PM_IPTEG_FROM_L3MISS_ALT4: Code PTE reads that missed the L3 (on PMC4)
  PM_IPTEG_FROM_L3_ALT2: Code PTEs read from this core's L3 (on PMC2)
  PM_IPTEG_FROM_L3_ALT3: Code PTEs read from this core's L3 (on PMC3)
  PM_IPTEG_FROM_L3_ALT4: Code PTEs read from this core's L3 (on PMC4)
  PM_IPTEG_FROM_LMEM_ALT2: Code PTEs read from this chip's memory (on PMC2)
  PM_IPTEG_FROM_LMEM_ALT3: Code PTEs read from this chip's memory (on PMC3)
  PM_IPTEG_FROM_LMEM_ALT4: Code PTEs read from this chip's memory (on PMC4)
  PM_IPTEG_FROM_L_OC_CACHE: Code PTE reads served by an OpenCAPI cache on this chip
  PM_IPTEG_FROM_L_OC_CACHE_ALT2: Code PTE reads served by an OpenCAPI cache on this chip (on PMC2)
  PM_IPTEG_FROM_L_OC_CACHE_ALT3: Code PTE reads served by an OpenCAPI cache on this chip (on PMC3)
  PM_IPTEG_FROM_L_OC_CACHE_ALT4: Code PTE reads served by an OpenCAPI cache on this chip (on PMC4)
  PM_IPTEG_FROM_L_OC_MEM: Code PTE reads served by OpenCAPI memory on this chip
  PM_IPTEG_FROM_L_OC_MEM_ALT2: Code PTE reads served by OpenCAPI memory on this chip (on PMC2)
  PM_IPTEG_FROM_L_OC_MEM_ALT3: Code PTE reads served by OpenCAPI memory on this chip (on PMC3)
  PM_IPTEG_FROM_L_OC_MEM_ALT4: Code PTE reads served by OpenCAPI memory on this chip (on PMC4)
  PM_IPTEG_FROM_RL2_MOD: Code PTE reads served by a modified line in an L2 of another chip of this node
  PM_IPTEG_FROM_RL2_MOD_ALT2: Code PTE reads served by a modified line in an L2 of another chip of this node (on PMC2)
  PM_IPTEG_FROM_RL2_MOD_ALT3: Code PTE reads served by a modified line in an L2 of another chip of this node (on PMC3)
  PM_IPTEG_FROM_RL2_MOD_ALT4: Code PTE reads served by a modified line in an L2 of another chip of this node (on PMC4)
  PM_IPTEG_FROM_RL2_SHR: Code PTE reads served by a shared line in an L2 of another chip of this node
  PM_IPTEG_FROM_RL2_SHR_ALT2: Code PTE reads served by a shared line in an L2 of another chip of this node (on PMC2)
  PM_IPTEG_FROM_RL2_SHR_ALT3: Code PTE reads served by a shared line in an L2 of another chip of this node (on PMC3)
  PM_IPTEG_FROM_RL2_SHR_ALT4: Code PTE reads served by a shared line in an L2 of another chip of this node (on PMC4)
  PM_IPTEG_FROM_RL3_MOD: Code PTE reads served by a modified line in an L3 of another chip of this node
  PM_IPTEG_FROM_RL3_MOD_ALT2: Code PTE reads served by a modified line in an L3 of another chip of this node (on PMC2)
  PM_IPTEG_FROM_RL3_MOD_ALT3: Code PTE reads served by a modified line in an L3 of another chip of this node (on PMC3)
  PM_IPTEG_FROM_RL3_MOD_ALT4: Code PTE reads served by a modified line in an L3 of another chip of this node (on PMC4)
  PM_IPTEG_FROM_RL3_SHR: Code PTE reads served by a shared line in an L3 of another chip of this node
  PM_IPTEG_FROM_RL3_SHR_ALT2: Code PTE reads served by a shared line in an L3 of another chip of this node (on PMC2)
  PM_IPTEG_FROM_RL3_SHR_ALT3: Code PTE reads served by a shared line in an L3 of another chip of this node (on PMC3)
  PM_IPTEG_FROM_RL3_SHR_ALT4: Code PTE reads served by a shared line in an L3 of another chip of this node (on PMC4)
  PM_IPTEG_FROM_RMEM_ALT2: Code PTE reads served by the memory of another chip of this node (on PMC2)
  PM_IPTEG_FROM_RMEM_ALT3: Code PTE reads served by the memory of another chip of this node (on PMC3)
  PM_IPTEG_FROM_RMEM_ALT4: Code PTE reads served by the memory of another chip of this node (on PMC4)
  PM_IPTEG_FROM_R_OC_CACHE: Code PTE reads served by an OpenCAPI cache on another chip of this node
  PM_IPTEG_FROM_R_OC_CACHE_ALT2: Code PTE reads served by an OpenCAPI cache on another chip of this node (on PMC2)
  PM_IPTEG_FROM_R_OC_CACHE_ALT3: Code PTE reads served by an OpenCAPI cache on another chip of this node (on PMC3)
  PM_IPTEG_FROM_R_OC_CACHE_ALT4: Code PTE reads served by an OpenCAPI cache on another chip of this node (on PMC4)
  PM_IPTEG_FROM_R_OC_MEM: Code PTE reads served by OpenCAPI memory on another chip of this node
  PM_IPTEG_FROM_R_OC_MEM_ALT2: Code PTE reads served by OpenCAPI memory on another chip of this node (on PMC2)
  PM_IPTEG_FROM_R_OC_MEM_ALT3: Code PTE reads served by OpenCAPI memory on another chip of this node (on PMC3)
  PM_IPTEG_FROM_R_OC_MEM_ALT4: Code PTE reads served by OpenCAPI memory on another chip of this node (on PMC4)
  PM_ISSUE_CANCEL: Instructions whose issue was taken back, once each
  PM_ISSUE_KILL: Cycles in which some issued work was taken back
  PM_ISSUE_STALL: Cycles the oldest instruction waited to issue
  PM_ISU_FLUSH: Flushes that the sequencing unit started
  PM_ISU_FLUSH_DISP: Flushes at dispatch of a thread that was holding up the others
  PM_ISYNC_CMPL: Completed isync barriers
  PM_ITLB_HIT: Code translations found in the TLB, hashed or radix
  PM_ITLB_HIT_1G: Instruction TLB hits on 1 GB radix pages
  PM_ITLB_HIT_64K: Instruction TLB hits on 64 KB pages
  PM_ITLB_MISS: Fetches whose address missed the TLB
  PM_L2_CASTOUT_MOD: Exclusive lines evicted from the L2; double the count
  PM_L2_CASTOUT_SHR: Shared lines evicted from the L2; double the count
  PM_L2_CO_USAGE: Busy L2 castout machines, polled in rotation
  PM_L2_DC_INV: L1D lines that the L2 told the core to drop; double the count
  PM_L2_IC_INV: L1I lines that the L2 told the core to drop; double the count
  PM_L2_INST: Code fetches and prefetches that the L2 took; double the count
  PM_L2_INST_MISS: Code reads that missed the L2; double the count
  PM_L2_INST_MISS_ALT: Code reads that missed the L2; double the count (by another code, on PMC4)
  PM_L2_ISIDE_DSIDE: Data and code reads that the L2 took; double the count
  PM_L2_ISIDE_DSIDE_ATTEMPT: Tries to start a data or code read in the L2; double the count
  PM_L2_ISIDE_DSIDE_FAIL_ADDR: Reads the L2 put off as the line was busy; double the count
  PM_L2_ISIDE_DSIDE_FAIL_OTHER: Reads the L2 put off for lack of resources; double the count
  PM_L2_LD: Data reads that the L2 took, hit or miss; double the count
  PM_L2_LD_DISP: Data and code reads that the L2 started work on; double the count
  PM_L2_LD_HIT: Data and code reads that hit the L2; double the count
  PM_L2_LD_MISS: Data reads that missed the L2; double the count
  PM_L2_LOC_GUESS_CORRECT: L2 misses rightly expected on this chip; double the count
  PM_L2_LOC_GUESS_WRONG: L2 misses wrongly expected on this chip; double the count
  PM_L2_RC_USAGE: Busy L2 read-claim machines, polled in rotation
  PM_L2_SNP_TLBIE_SLBIE_DELAY: Kilocycles a snooped TLB or SLB invalidation was held
  PM_L2_SN_USAGE: Busy L2 snoop machines, polled in rotation
  PM_L2_ST: Stores that the L2 took, hit or miss; double the count
  PM_L2_ST_ALT4: Stores that the L2 took, hit or miss; double the count (by another code, on PMC4)
  PM_L2_ST_ATTEMPT: Tries to start a store in the L2; double the count
  PM_L2_ST_DISP: Stores that the L2 started work on; double the count
  PM_L2_ST_DISP_FAIL_ADDR: Stores the L2 put off as the line was busy; double the count
  PM_L2_ST_DISP_FAIL_OTHER: Stores the L2 put off for lack of resources; double the count
  PM_L2_ST_HIT: Stores that hit the L2; double the count
  PM_L2_ST_MISS: Stores that missed the L2; double the count
  PM_L2_TLBIE_SLBIE_DELAY: Kilocycles an outgoing TLB or SLB invalidation was held
  PM_L2_TLBIE_SLBIE_START: TLB and SLB invalidations sent out; double the count
  PM_L3_LD_HIT: Data, code and table reads that hit the L3; double the count
  PM_L3_LD_MISS: Data, code and table reads that missed the L3; double the count
  PM_LD0_32B_FIN: Loads of 32 bytes executed in load pipe 0
  PM_LD0_UNALIGNED_FIN: Unaligned loads that took a second pass in pipe 0
  PM_LD1_32B_FIN: Loads of 32 bytes executed in load pipe 1
  PM_LD1_UNALIGNED_FIN: Unaligned loads that took a second pass in pipe 1
  PM_LD_DEMAND_MISS_L1: L1D fills that a load asked for
  PM_LD_DEMAND_MISS_L1_FIN: Executed loads that missed the L1D
  PM_LD_HIT_L1: Executed loads that hit the L1D
  PM_LD_PREFETCH_CACHE_LINE_MISS: L1D fills that a prefetch asked for
  PM_LD_REF_L1: Loads executed, uncacheable ones too, rejects aside
  PM_LSU_FIN: Micro-operations that the load-store unit executed
  PM_LSU_LD0_FIN: Micro-operations executed in load pipe 0
  PM_LSU_LD1_FIN: Micro-operations executed in load pipe 1
  PM_LSU_ST0_FIN: Micro-operations finished on store port 0
  PM_LSU_ST1_FIN: Micro-operations finished on store port 1
  PM_LSU_ST2_FIN: Micro-operations finished on store port 2
  PM_LSU_ST3_FIN: Micro-operations finished on store port 3
  PM_LSU_ST4_FIN: Micro-operations finished on store port 4
  PM_LSU_ST5_FIN: Micro-operations finished on store port 5
  PM_MEM_PREF: Code and data prefetches that reached memory; halve the count
  PM_MEM_READ: Reads of any kind that reached memory; halve the count
  PM_MEM_RWITM: Memory reads made in order to write the line; halve the count
  PM_MMA_ISSUED: Instructions issued to the matrix unit
  PM_MPRED_BR_NTKN_COND_DIR: Conditional branches that fell through against the prediction
  PM_MPRED_BR_TKN_COND_DIR: Conditional branches that were taken against the prediction
  PM_MRK_DATA_FROM_ANY_MEMORY: Marked loads served by the memory of any chip
  PM_MRK_DATA_FROM_ANY_MEMORY_ALL: Marked L1D fills from the memory of any chip
  PM_MRK_DATA_FROM_DL2: Marked loads served by an L2 in another node
  PM_MRK_DATA_FROM_DL2L3: Marked loads served by a cache in another node
  PM_MRK_DATA_FROM_DL2L3_ALL: Marked L1D fills from a cache in another node
  PM_MRK_DATA_FROM_DL2L3_MOD_ALL: Marked L1D fills with another node's modified line
  PM_MRK_DATA_FROM_DL2L3_SHR_ALL: Marked L1D fills with another node's shared line
  PM_MRK_DATA_FROM_DL2_ALL: Marked L1D fills from an L2 in another node
  PM_MRK_DATA_FROM_DL2_MOD: Marked loads of a modified line in another node's L2
  PM_MRK_DATA_FROM_DL2_MOD_ALL: Marked L1D fills found modified in another node's L2
  PM_MRK_DATA_FROM_DL2_MOD_ALT2: Marked loads of a modified line in another node's L2 (on PMC2)
  PM_MRK_DATA_FROM_DL2_MOD_ALT3: Marked loads of a modified line in another node's L2 (on PMC3)
  PM_MRK_DATA_FROM_DL2_MOD_ALT4: Marked loads of a modified line in another node's L2 (on PMC4)
  PM_MRK_DATA_FROM_DL2_MOD_CYC: Cycles marked loads waited for a modified line in an L2 in another node
  PM_MRK_DATA_FROM_DL2_MOD_CYC_ALT2: Cycles marked loads waited for a modified line in an L2 in another node (on PMC2)
  PM_MRK_DATA_FROM_DL2_MOD_CYC_ALT3: Cycles marked loads waited for a modified line in an L2 in another node (on PMC3)
  PM_MRK_DATA_FROM_DL2_MOD_CYC_ALT4: Cycles marked loads waited for a modified line in an L2 in another node (on PMC4)
  PM_MRK_DATA_FROM_DL2_SHR: Marked loads of a shared line in another node's L2
  PM_MRK_DATA_FROM_DL2_SHR_ALL: Marked L1D fills found shared in another node's L2
  PM_MRK_DATA_FROM_DL2_SHR_ALT2: Marked loads of a shared line in another node's L2 (on PMC2)
  PM_MRK_DATA_FROM_DL2_SHR_ALT3: Marked loads of a shared line in another node's L2 (on PMC3)
  PM_MRK_DATA_FROM_DL2_SHR_ALT4: Marked loads of a shared line in another node's L2 (on PMC4)
  PM_MRK_DATA_FROM_DL2_SHR_CYC: Cycles marked loads waited for a shared line in an L2 in another node
  PM_MRK_DATA_FROM_DL2_SHR_CYC_ALT2: Cycles marked loads waited for a shared line in an L2 in another node (on PMC2)
  PM_MRK_DATA_FROM_DL2_SHR_CYC_ALT3: Cycles marked loads waited for a shared line in an L2 in another node (on PMC3)
  PM_MRK_DATA_FROM_DL2_SHR_CYC_ALT4: Cycles marked loads waited for a shared line in an L2 in another node (on PMC4)
  PM_MRK_DATA_FROM_DL3: Marked loads served by an L3 in another node
  PM_MRK_DATA_FROM_DL3_ALL: Marked L1D fills from an L3 in another node
  PM_MRK_DATA_FROM_DL3_MOD: Marked loads of a modified line in another node's L3
  PM_MRK_DATA_FROM_DL3_MOD_ALL: Marked L1D fills found modified in another node's L3
  PM_MRK_DATA_FROM_DL3_MOD_ALT2: Marked loads of a modified line in another node's L3 (on PMC2)
  PM_MRK_DATA_FROM_DL3_MOD_ALT3: Marked loads of a modified line in another node's L3 (on PMC3)
  PM_MRK_DATA_FROM_DL3_MOD_ALT4: Marked loads of a modified line in another node's L3 (on PMC4)
  PM_MRK_DATA_FROM_DL3_MOD_CYC: Cycles marked loads waited for a modified line in an L3 in another node
  PM_MRK_DATA_FROM_DL3_MOD_CYC_ALT2: Cycles marked loads waited for a modified line in an L3 in another node (on PMC2)
  PM_MRK_DATA_FROM_DL3_MOD_CYC_ALT3: Cycles marked loads waited for a modified line in an L3 in another node (on PMC3)
  PM_MRK_DATA_FROM_DL3_MOD_CYC_ALT4: Cycles marked loads waited for a modified line in an L3 in another node (on PMC4)
  PM_MRK_DATA_FROM_DL3_SHR: Marked loads of a shared line in another node's L3
  PM_MRK_DATA_FROM_DL3_SHR_ALL: Marked L1D fills found shared in another node's L3
  PM_MRK_DATA_FROM_DL3_SHR_ALT2: Marked loads of a shared line in another node's L3 (on PMC2)
  PM_MRK_DATA_FROM_DL3_SHR_ALT3: Marked loads of a shared line in another node's L3 (on PMC3)
  PM_MRK_DATA_FROM_DL3_SHR_ALT4: Marked loads of a shared line in another node's L3 (on PMC4)
  PM_MRK_DATA_FROM_DL3_SHR_CYC: Cycles marked loads waited for a shared line in an L3 in another node
  PM_MRK_DATA_FROM_DL3_SHR_CYC_ALT2: Cycles marked loads waited for a shared line in an L3 in another node (on PMC2)
  PM_MRK_DATA_FROM_DL3_SHR_CYC_ALT3: Cycles marked loads waited for a shared line in an L3 in another node (on PMC3)
  PM_MRK_DATA_FROM_DL3_SHR_CYC_ALT4: Cycles marked loads waited for a shared line in an L3 in another node (on PMC4)
  PM_MRK_DATA_FROM_DMEM_ALL: Marked L1D fills from memory in another node
  PM_MRK_DATA_FROM_DMEM_ALT2: Marked loads served by memory in another node (on PMC2)
  PM_MRK_DATA_FROM_DMEM_ALT3: Marked loads served by memory in another node (on PMC3)
  PM_MRK_DATA_FROM_DMEM_ALT4: Marked loads served by memory in another node (on PMC4)
  PM_MRK_DATA_FROM_DMEM_CYC_ALT2: "Marked load latency: memory in another node (on PMC2)"
  PM_MRK_DATA_FROM_DMEM_CYC_ALT3: "Marked load latency: memory in another node (on PMC3)"
  PM_MRK_DATA_FROM_DMEM_CYC_ALT4: "Marked load latency: memory in another node (on PMC4)"
  PM_MRK_DATA_FROM_D_OC_ANY: Marked loads from another node's OpenCAPI device
  PM_MRK_DATA_FROM_D_OC_ANY_ALL: Marked L1D fills from another node's OpenCAPI device
  PM_MRK_DATA_FROM_D_OC_CACHE: Marked loads from another node's OpenCAPI cache
  PM_MRK_DATA_FROM_D_OC_CACHE_ALL: Marked L1D fills from another node's OpenCAPI cache
  PM_MRK_DATA_FROM_D_OC_CACHE_ALT2: Marked loads from another node's OpenCAPI cache (on PMC2)
  PM_MRK_DATA_FROM_D_OC_CACHE_ALT3: Marked loads from another node's OpenCAPI cache (on PMC3)
  PM_MRK_DATA_FROM_D_OC_CACHE_ALT4: Marked loads from another node's OpenCAPI cache (on PMC4)
  PM_MRK_DATA_FROM_D_OC_CACHE_CYC: Cycles marked loads waited for an OpenCAPI cache in another node
  PM_MRK_DATA_FROM_D_OC_CACHE_CYC_ALT2: Cycles marked loads waited for an OpenCAPI cache in another node (on PMC2)
  PM_MRK_DATA_FROM_D_OC_CACHE_CYC_ALT3: Cycles marked loads waited for an OpenCAPI cache in another node (on PMC3)
  PM_MRK_DATA_FROM_D_OC_CACHE_CYC_ALT4: Cycles marked loads waited for an OpenCAPI cache in another node (on PMC4)
  PM_MRK_DATA_FROM_D_OC_MEM: Marked loads from another node's OpenCAPI memory
  PM_MRK_DATA_FROM_D_OC_MEM_ALL: Marked L1D fills from another node's OpenCAPI memory
  PM_MRK_DATA_FROM_D_OC_MEM_ALT2: Marked loads from another node's OpenCAPI memory (on PMC2)
  PM_MRK_DATA_FROM_D_OC_MEM_ALT3: Marked loads from another node's OpenCAPI memory (on PMC3)
  PM_MRK_DATA_FROM_D_OC_MEM_ALT4: Marked loads from another node's OpenCAPI memory (on PMC4)
  PM_MRK_DATA_FROM_D_OC_MEM_CYC: Cycles marked loads waited for OpenCAPI memory in another node
  PM_MRK_DATA_FROM_D_OC_MEM_CYC_ALT2: Cycles marked loads waited for OpenCAPI memory in another node (on PMC2)
  PM_MRK_DATA_FROM_D_OC_MEM_CYC_ALT3: Cycles marked loads waited for OpenCAPI memory in another node (on PMC3)
  PM_MRK_DATA_FROM_D_OC_MEM_CYC_ALT4: Cycles marked loads waited for OpenCAPI memory in another node (on PMC4)
  PM_MRK_DATA_FROM_L1MISS: Marked loads filled from anywhere past the L1D
  PM_MRK_DATA_FROM_L1MISS_ALL: Marked L1D fills from any source, prefetches too
  PM_MRK_DATA_FROM_L21_NON_REGENT: Marked loads served by the L2 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L21_NON_REGENT_ALL: Marked loads and prefetches served by the L2 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L21_NON_REGENT_MOD: Marked loads served by a modified line in the L2 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L21_NON_REGENT_MOD_ALL: Marked loads and prefetches served by a modified line in the L2 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L21_NON_REGENT_MOD_ALT2: Marked loads served by a modified line in the L2 of a non-neighbouring core on this chip (on PMC2)
  PM_MRK_DATA_FROM_L21_NON_REGENT_MOD_ALT3: Marked loads served by a modified line in the L2 of a non-neighbouring core on this chip (on PMC3)
  PM_MRK_DATA_FROM_L21_NON_REGENT_MOD_ALT4: Marked loads served by a modified line in the L2 of a non-neighbouring core on this chip (on PMC4)
  PM_MRK_DATA_FROM_L21_NON_REGENT_MOD_CYC: Cycles marked loads waited for a modified line in the L2 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L21_NON_REGENT_MOD_CYC_ALT2: Cycles marked loads waited for a modified line in the L2 of a non-neighbouring core on this chip (on PMC2)
  PM_MRK_DATA_FROM_L21_NON_REGENT_MOD_CYC_ALT3: Cycles marked loads waited for a modified line in the L2 of a non-neighbouring core on this chip (on PMC3)
  PM_MRK_DATA_FROM_L21_NON_REGENT_MOD_CYC_ALT4: Cycles marked loads waited for a modified line in the L2 of a non-neighbouring core on this chip (on PMC4)
  PM_MRK_DATA_FROM_L21_NON_REGENT_SHR: Marked loads served by a shared line in the L2 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L21_NON_REGENT_SHR_ALL: Marked loads and prefetches served by a shared line in the L2 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L21_NON_REGENT_SHR_ALT2: Marked loads served by a shared line in the L2 of a non-neighbouring core on this chip (on PMC2)
  PM_MRK_DATA_FROM_L21_NON_REGENT_SHR_ALT3: Marked loads served by a shared line in the L2 of a non-neighbouring core on this chip (on PMC3)
  PM_MRK_DATA_FROM_L21_NON_REGENT_SHR_ALT4: Marked loads served by a shared line in the L2 of a non-neighbouring core on this chip (on PMC4)
  PM_MRK_DATA_FROM_L21_NON_REGENT_SHR_CYC: Cycles marked loads waited for a shared line in the L2 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L21_NON_REGENT_SHR_CYC_ALT2: Cycles marked loads waited for a shared line in the L2 of a non-neighbouring core on this chip (on PMC2)
  PM_MRK_DATA_FROM_L21_NON_REGENT_SHR_CYC_ALT3: Cycles marked loads waited for a shared line in the L2 of a non-neighbouring core on this chip (on PMC3)
  PM_MRK_DATA_FROM_L21_NON_REGENT_SHR_CYC_ALT4: Cycles marked loads waited for a shared line in the L2 of a non-neighbouring core on this chip (on PMC4)
  PM_MRK_DATA_FROM_L21_REGENT: Marked loads served by a neighbouring core's L2
  PM_MRK_DATA_FROM_L21_REGENT_ALL: Marked L1D fills from a neighbouring core's L2
  PM_MRK_DATA_FROM_L21_REGENT_MOD: Marked loads of a modified line in a neighbour's L2
  PM_MRK_DATA_FROM_L21_REGENT_MOD_ALL: Marked L1D fills found modified in a neighbour's L2
  PM_MRK_DATA_FROM_L21_REGENT_MOD_ALT2: Marked loads of a modified line in a neighbour's L2 (on PMC2)
  PM_MRK_DATA_FROM_L21_REGENT_MOD_ALT3: Marked loads of a modified line in a neighbour's L2 (on PMC3)
  PM_MRK_DATA_FROM_L21_REGENT_MOD_ALT4: Marked loads of a modified line in a neighbour's L2 (on PMC4)
  PM_MRK_DATA_FROM_L21_REGENT_MOD_CYC: Cycles marked loads waited for a modified line in a neighbouring core's L2
  PM_MRK_DATA_FROM_L21_REGENT_MOD_CYC_ALT2: Cycles marked loads waited for a modified line in a neighbouring core's L2 (on PMC2)
  PM_MRK_DATA_FROM_L21_REGENT_MOD_CYC_ALT3: Cycles marked loads waited for a modified line in a neighbouring core's L2 (on PMC3)
  PM_MRK_DATA_FROM_L21_REGENT_MOD_CYC_ALT4: Cycles marked loads waited for a modified line in a neighbouring core's L2 (on PMC4)
  PM_MRK_DATA_FROM_L21_REGENT_SHR: Marked loads of a shared line in a neighbour's L2
  PM_MRK_DATA_FROM_L21_REGENT_SHR_ALL: Marked L1D fills found shared in a neighbour's L2
  PM_MRK_DATA_FROM_L21_REGENT_SHR_ALT2: Marked loads of a shared line in a neighbour's L2 (on PMC2)
  PM_MRK_DATA_FROM_L21_REGENT_SHR_ALT3: Marked loads of a shared line in a neighbour's L2 (on PMC3)
  PM_MRK_DATA_FROM_L21_REGENT_SHR_ALT4: Marked loads of a shared line in a neighbour's L2 (on PMC4)
  PM_MRK_DATA_FROM_L21_REGENT_SHR_CYC: Cycles marked loads waited for a shared line in a neighbouring core's L2
  PM_MRK_DATA_FROM_L21_REGENT_SHR_CYC_ALT2: Cycles marked loads waited for a shared line in a neighbouring core's L2 (on PMC2)
  PM_MRK_DATA_FROM_L21_REGENT_SHR_CYC_ALT3: Cycles marked loads waited for a shared line in a neighbouring core's L2 (on PMC3)
  PM_MRK_DATA_FROM_L21_REGENT_SHR_CYC_ALT4: Cycles marked loads waited for a shared line in a neighbouring core's L2 (on PMC4)
  PM_MRK_DATA_FROM_L2MISS_ALL: Marked loads and prefetches that missed the L2
  PM_MRK_DATA_FROM_L2MISS_ALT2: Marked loads that missed this core's L2 (by another code, on PMC2)
  PM_MRK_DATA_FROM_L2MISS_ALT3: Marked loads that missed this core's L2 (by another code, on PMC3)
  PM_MRK_DATA_FROM_L2MISS_ALT4: Marked loads that missed this core's L2 (on PMC4)
  PM_MRK_DATA_FROM_L2MISS_DSRC: Marked loads filled from past the L2, by source
  PM_MRK_DATA_FROM_L2_ALL: Marked loads and prefetches served by this core's L2
  PM_MRK_DATA_FROM_L2_ALT2: Marked loads served by this core's L2 (on PMC2)
  PM_MRK_DATA_FROM_L2_ALT3: Marked loads served by this core's L2 (on PMC3)
  PM_MRK_DATA_FROM_L2_ALT4: Marked loads served by this core's L2 (on PMC4)
  PM_MRK_DATA_FROM_L2_CYC_ALT2: "Marked load latency: this core's L2 (on PMC2)"
  PM_MRK_DATA_FROM_L2_CYC_ALT3: "Marked load latency: this core's L2 (on PMC3)"
  PM_MRK_DATA_FROM_L2_CYC_ALT4: "Marked load latency: this core's L2 (on PMC4)"
  PM_MRK_DATA_FROM_L2_LDHITST_CONFLICT: Marked loads that hit the L2 behind a store
  PM_MRK_DATA_FROM_L2_LDHITST_CONFLICT_ALL: Marked L1D fills that hit the L2 behind a store
  PM_MRK_DATA_FROM_L2_MEPF_ALL: Marked L1D fills from a line prefetched into the L2
  PM_MRK_DATA_FROM_L2_MEPF_ALT2: Marked loads that hit a prefetched line in the L2 (on PMC2)
  PM_MRK_DATA_FROM_L2_MEPF_ALT3: Marked loads that hit a prefetched line in the L2 (on PMC3)
  PM_MRK_DATA_FROM_L2_MEPF_ALT4: Marked loads that hit a prefetched line in the L2 (on PMC4)
  PM_MRK_DATA_FROM_L2_MEPF_CYC_ALT2: "Marked load latency: prefetched line in the L2 (on PMC2)"
  PM_MRK_DATA_FROM_L2_MEPF_CYC_ALT3: "Marked load latency: prefetched line in the L2 (on PMC3)"
  PM_MRK_DATA_FROM_L2_MEPF_CYC_ALT4: "Marked load latency: prefetched line in the L2 (on PMC4)"
  PM_MRK_DATA_FROM_L2_NO_CONFLICT_ALL: Marked L1D fills that hit the L2 without delay
  PM_MRK_DATA_FROM_L2_OTHER_CONFLICT: Marked loads that hit the L2 after another conflict
  PM_MRK_DATA_FROM_L2_OTHER_CONFLICT_ALL: Marked L1D fills from the L2 after another conflict
  PM_MRK_DATA_FROM_L31_NON_REGENT: Marked loads served by the L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L31_NON_REGENT_ALL: Marked loads and prefetches served by the L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L31_NON_REGENT_MOD: Marked loads served by a modified line in the L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L31_NON_REGENT_MOD_ALL: Marked loads and prefetches served by a modified line in the L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L31_NON_REGENT_MOD_ALT2: Marked loads served by a modified line in the L3 of a non-neighbouring core on this chip (on PMC2)
  PM_MRK_DATA_FROM_L31_NON_REGENT_MOD_ALT3: Marked loads served by a modified line in the L3 of a non-neighbouring core on this chip (on PMC3)
  PM_MRK_DATA_FROM_L31_NON_REGENT_MOD_ALT4: Marked loads served by a modified line in the L3 of a non-neighbouring core on this chip (on PMC4)
  PM_MRK_DATA_FROM_L31_NON_REGENT_MOD_CYC: Cycles marked loads waited for a modified line in the L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L31_NON_REGENT_MOD_CYC_ALT2: Cycles marked loads waited for a modified line in the L3 of a non-neighbouring core on this chip (on PMC2)
  PM_MRK_DATA_FROM_L31_NON_REGENT_MOD_CYC_ALT3: Cycles marked loads waited for a modified line in the L3 of a non-neighbouring core on this chip (on PMC3)
  PM_MRK_DATA_FROM_L31_NON_REGENT_MOD_CYC_ALT4: Cycles marked loads waited for a modified line in the L3 of a non-neighbouring core on this chip (on PMC4)
  PM_MRK_DATA_FROM_L31_NON_REGENT_SHR: Marked loads served by a shared line in the L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L31_NON_REGENT_SHR_ALL: Marked loads and prefetches served by a shared line in the L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L31_NON_REGENT_SHR_ALT2: Marked loads served by a shared line in the L3 of a non-neighbouring core on this chip (on PMC2)
  PM_MRK_DATA_FROM_L31_NON_REGENT_SHR_ALT3: Marked loads served by a shared line in the L3 of a non-neighbouring core on this chip (on PMC3)
  PM_MRK_DATA_FROM_L31_NON_REGENT_SHR_ALT4: Marked loads served by a shared line in the L3 of a non-neighbouring core on this chip (on PMC4)
  PM_MRK_DATA_FROM_L31_NON_REGENT_SHR_CYC: Cycles marked loads waited for a shared line in the L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_L31_NON_REGENT_SHR_CYC_ALT2: Cycles marked loads waited for a shared line in the L3 of a non-neighbouring core on this chip (on PMC2)
  PM_MRK_DATA_FROM_L31_NON_REGENT_SHR_CYC_ALT3: Cycles marked loads waited for a shared line in the L3 of a non-neighbouring core on this chip (on PMC3)
  PM_MRK_DATA_FROM_L31_NON_REGENT_SHR_CYC_ALT4: Cycles marked loads waited for a shared line in the L3 of a non-neighbouring core on this chip (on PMC4)
  PM_MRK_DATA_FROM_L31_REGENT: Marked loads served by a neighbouring core's L3
  PM_MRK_DATA_FROM_L31_REGENT_ALL: Marked L1D fills from a neighbouring core's L3
  PM_MRK_DATA_FROM_L31_REGENT_MOD: Marked loads of a modified line in a neighbour's L3
  PM_MRK_DATA_FROM_L31_REGENT_MOD_ALL: Marked L1D fills found modified in a neighbour's L3
  PM_MRK_DATA_FROM_L31_REGENT_MOD_ALT2: Marked loads of a modified line in a neighbour's L3 (on PMC2)
  PM_MRK_DATA_FROM_L31_REGENT_MOD_ALT3: Marked loads of a modified line in a neighbour's L3 (on PMC3)
  PM_MRK_DATA_FROM_L31_REGENT_MOD_ALT4: Marked loads of a modified line in a neighbour's L3 (on PMC4)
  PM_MRK_DATA_FROM_L31_REGENT_MOD_CYC: Cycles marked loads waited for a modified line in a neighbouring core's L3
  PM_MRK_DATA_FROM_L31_REGENT_MOD_CYC_ALT2: Cycles marked loads waited for a modified line in a neighbouring core's L3 (on PMC2)
  PM_MRK_DATA_FROM_L31_REGENT_MOD_CYC_ALT3: Cycles marked loads waited for a modified line in a neighbouring core's L3 (on PMC3)
  PM_MRK_DATA_FROM_L31_REGENT_MOD_CYC_ALT4: Cycles marked loads waited for a modified line in a neighbouring core's L3 (on PMC4)
  PM_MRK_DATA_FROM_L31_REGENT_SHR: Marked loads of a shared line in a neighbour's L3
  PM_MRK_DATA_FROM_L31_REGENT_SHR_ALL: Marked L1D fills found shared in a neighbour's L3
  PM_MRK_DATA_FROM_L31_REGENT_SHR_ALT2: Marked loads of a shared line in a neighbour's L3 (on PMC2)
  PM_MRK_DATA_FROM_L31_REGENT_SHR_ALT3: Marked loads of a shared line in a neighbour's L3 (on PMC3)
  PM_MRK_DATA_FROM_L31_REGENT_SHR_ALT4: Marked loads of a shared line in a neighbour's L3 (on PMC4)
  PM_MRK_DATA_FROM_L31_REGENT_SHR_CYC: Cycles marked loads waited for a shared line in a neighbouring core's L3
  PM_MRK_DATA_FROM_L31_REGENT_SHR_CYC_ALT2: Cycles marked loads waited for a shared line in a neighbouring core's L3 (on PMC2)
  PM_MRK_DATA_FROM_L31_REGENT_SHR_CYC_ALT3: Cycles marked loads waited for a shared line in a neighbouring core's L3 (on PMC3)
  PM_MRK_DATA_FROM_L31_REGENT_SHR_CYC_ALT4: Cycles marked loads waited for a shared line in a neighbouring core's L3 (on PMC4)
  PM_MRK_DATA_FROM_L3MISS_ALL: Marked loads and prefetches that missed the L3
  PM_MRK_DATA_FROM_L3MISS_ALT2: Marked loads that missed this core's L2 and L3 (on PMC2)
  PM_MRK_DATA_FROM_L3MISS_ALT3: Marked loads that missed this core's L2 and L3 (by another code, on PMC3)
  PM_MRK_DATA_FROM_L3MISS_ALT4: Marked loads that missed this core's L2 and L3 (by another code, on PMC4)
  PM_MRK_DATA_FROM_L3MISS_DSRC: Marked loads filled from past the L3, by source
  PM_MRK_DATA_FROM_L3_ALL: Marked loads and prefetches served by this core's L3
  PM_MRK_DATA_FROM_L3_ALT2: Marked loads served by this core's L3 (on PMC2)
  PM_MRK_DATA_FROM_L3_ALT3: Marked loads served by this core's L3 (on PMC3)
  PM_MRK_DATA_FROM_L3_ALT4: Marked loads served by this core's L3 (on PMC4)
  PM_MRK_DATA_FROM_L3_CONFLICT: Marked loads that hit the L3 after a conflict
  PM_MRK_DATA_FROM_L3_CONFLICT_ALL: Marked L1D fills that hit the L3 after a conflict
  PM_MRK_DATA_FROM_L3_CYC_ALT2: "Marked load latency: this core's L3 (on PMC2)"
  PM_MRK_DATA_FROM_L3_CYC_ALT3: "Marked load latency: this core's L3 (on PMC3)"
  PM_MRK_DATA_FROM_L3_CYC_ALT4: "Marked load latency: this core's L3 (on PMC4)"
  PM_MRK_DATA_FROM_L3_MEPF_ALL: Marked L1D fills from a line prefetched into the L3
  PM_MRK_DATA_FROM_L3_MEPF_ALT2: Marked loads that hit a prefetched line in the L3 (on PMC2)
  PM_MRK_DATA_FROM_L3_MEPF_ALT3: Marked loads that hit a prefetched line in the L3 (on PMC3)
  PM_MRK_DATA_FROM_L3_MEPF_ALT4: Marked loads that hit a prefetched line in the L3 (on PMC4)
  PM_MRK_DATA_FROM_L3_MEPF_CYC_ALT2: "Marked load latency: prefetched line in the L3 (on PMC2)"
  PM_MRK_DATA_FROM_L3_MEPF_CYC_ALT3: "Marked load latency: prefetched line in the L3 (on PMC3)"
  PM_MRK_DATA_FROM_L3_MEPF_CYC_ALT4: "Marked load latency: prefetched line in the L3 (on PMC4)"
  PM_MRK_DATA_FROM_L3_NO_CONFLICT_ALL: Marked L1D fills that hit the L3 without delay
  PM_MRK_DATA_FROM_LMEM_ALL: Marked L1D fills from this chip's memory
  PM_MRK_DATA_FROM_LMEM_ALT2: Marked loads served by this chip's memory (on PMC2)
  PM_MRK_DATA_FROM_LMEM_ALT3: Marked loads served by this chip's memory (on PMC3)
  PM_MRK_DATA_FROM_LMEM_ALT4: Marked loads served by this chip's memory (on PMC4)
  PM_MRK_DATA_FROM_LMEM_CYC_ALT2: "Marked load latency: this chip's memory (on PMC2)"
  PM_MRK_DATA_FROM_LMEM_CYC_ALT3: "Marked load latency: this chip's memory (on PMC3)"
  PM_MRK_DATA_FROM_LMEM_CYC_ALT4: "Marked load latency: this chip's memory (on PMC4)"
  PM_MRK_DATA_FROM_L_OC_ANY: Marked loads from this chip's OpenCAPI device
  PM_MRK_DATA_FROM_L_OC_ANY_ALL: Marked L1D fills from this chip's OpenCAPI device
  PM_MRK_DATA_FROM_L_OC_CACHE: Marked loads from this chip's OpenCAPI cache
  PM_MRK_DATA_FROM_L_OC_CACHE_ALL: Marked L1D fills from this chip's OpenCAPI cache
  PM_MRK_DATA_FROM_L_OC_CACHE_ALT2: Marked loads from this chip's OpenCAPI cache (on PMC2)
  PM_MRK_DATA_FROM_L_OC_CACHE_ALT3: Marked loads from this chip's OpenCAPI cache (on PMC3)
  PM_MRK_DATA_FROM_L_OC_CACHE_ALT4: Marked loads from this chip's OpenCAPI cache (on PMC4)
  PM_MRK_DATA_FROM_L_OC_CACHE_CYC: Cycles marked loads waited for an OpenCAPI cache on this chip
  PM_MRK_DATA_FROM_L_OC_CACHE_CYC_ALT2: Cycles marked loads waited for an OpenCAPI cache on this chip (on PMC2)
  PM_MRK_DATA_FROM_L_OC_CACHE_CYC_ALT3: Cycles marked loads waited for an OpenCAPI cache on this chip (on PMC3)
  PM_MRK_DATA_FROM_L_OC_CACHE_CYC_ALT4: Cycles marked loads waited for an OpenCAPI cache on this chip (on PMC4)
  PM_MRK_DATA_FROM_L_OC_MEM: Marked loads from this chip's OpenCAPI memory
  PM_MRK_DATA_FROM_L_OC_MEM_ALL: Marked L1D fills from this chip's OpenCAPI memory
  PM_MRK_DATA_FROM_L_OC_MEM_ALT2: Marked loads from this chip's OpenCAPI memory (on PMC2)
  PM_MRK_DATA_FROM_L_OC_MEM_ALT3: Marked loads from this chip's OpenCAPI memory (on PMC3)
  PM_MRK_DATA_FROM_L_OC_MEM_ALT4: Marked loads from this chip's OpenCAPI memory (on PMC4)
  PM_MRK_DATA_FROM_L_OC_MEM_CYC: Cycles marked loads waited for OpenCAPI memory on this chip
  PM_MRK_DATA_FROM_L_OC_MEM_CYC_ALT2: Cycles marked loads waited for OpenCAPI memory on this chip (on PMC2)
  PM_MRK_DATA_FROM_L_OC_MEM_CYC_ALT3: Cycles marked loads waited for OpenCAPI memory on this chip (on PMC3)
  PM_MRK_DATA_FROM_L_OC_MEM_CYC_ALT4: Cycles marked loads waited for OpenCAPI memory on this chip (on PMC4)
  PM_MRK_DATA_FROM_MEMORY: Marked loads that went to memory, near or far
  PM_MRK_DATA_FROM_NON_REGENT_L2L3: Marked loads served by the L2 or L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_NON_REGENT_L2L3_ALL: Marked loads and prefetches served by the L2 or L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_NON_REGENT_L2L3_MOD: Marked loads served by a modified line in the L2 or L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_NON_REGENT_L2L3_MOD_ALL: Marked loads and prefetches served by a modified line in the L2 or L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_NON_REGENT_L2L3_SHR: Marked loads served by a shared line in the L2 or L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_NON_REGENT_L2L3_SHR_ALL: Marked loads and prefetches served by a shared line in the L2 or L3 of a non-neighbouring core on this chip
  PM_MRK_DATA_FROM_OFFCHIP_CACHE: Marked loads served by a cache of another chip
  PM_MRK_DATA_FROM_OFFCHIP_CACHE_ALL: Marked L1D fills from a cache of another chip
  PM_MRK_DATA_FROM_ONCHIP_CACHE: Marked loads served by another core on the chip
  PM_MRK_DATA_FROM_ONCHIP_CACHE_ALL: Marked L1D fills from another core on the chip
  PM_MRK_DATA_FROM_REGENT_L2L3: Marked loads served by a neighbouring core's cache
  PM_MRK_DATA_FROM_REGENT_L2L3_ALL: Marked L1D fills from a neighbouring core's cache
  PM_MRK_DATA_FROM_REGENT_L2L3_MOD: Marked loads of a neighbouring core's modified line
  PM_MRK_DATA_FROM_REGENT_L2L3_MOD_ALL: Marked L1D fills with a neighbour's modified line
  PM_MRK_DATA_FROM_REGENT_L2L3_SHR: Marked loads of a neighbouring core's shared line
  PM_MRK_DATA_FROM_REGENT_L2L3_SHR_ALL: Marked L1D fills with a neighbour's shared line
  PM_MRK_DATA_FROM_RL2: Marked loads served by an L2 of another chip of this node
  PM_MRK_DATA_FROM_RL2L3: Marked loads served by an L2 or L3 of another chip of this node
  PM_MRK_DATA_FROM_RL2L3_ALL: Marked loads and prefetches served by an L2 or L3 of another chip of this node
  PM_MRK_DATA_FROM_RL2L3_MOD_ALL: Marked loads and prefetches served by a modified line in an L2 or L3 of another chip of this node
  PM_MRK_DATA_FROM_RL2L3_SHR_ALL: Marked loads and prefetches served by a shared line in an L2 or L3 of another chip of this node
  PM_MRK_DATA_FROM_RL2_ALL: Marked loads and prefetches served by an L2 of another chip of this node
  PM_MRK_DATA_FROM_RL2_MOD: Marked loads served by a modified line in an L2 of another chip of this node
  PM_MRK_DATA_FROM_RL2_MOD_ALL: Marked loads and prefetches served by a modified line in an L2 of another chip of this node
  PM_MRK_DATA_FROM_RL2_MOD_ALT2: Marked loads served by a modified line in an L2 of another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_RL2_MOD_ALT3: Marked loads served by a modified line in an L2 of another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_RL2_MOD_ALT4: Marked loads served by a modified line in an L2 of another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_RL2_MOD_CYC: Cycles marked loads waited for a modified line in an L2 of another chip of this node
  PM_MRK_DATA_FROM_RL2_MOD_CYC_ALT2: Cycles marked loads waited for a modified line in an L2 of another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_RL2_MOD_CYC_ALT3: Cycles marked loads waited for a modified line in an L2 of another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_RL2_MOD_CYC_ALT4: Cycles marked loads waited for a modified line in an L2 of another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_RL2_SHR: Marked loads served by a shared line in an L2 of another chip of this node
  PM_MRK_DATA_FROM_RL2_SHR_ALL: Marked loads and prefetches served by a shared line in an L2 of another chip of this node
  PM_MRK_DATA_FROM_RL2_SHR_ALT2: Marked loads served by a shared line in an L2 of another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_RL2_SHR_ALT3: Marked loads served by a shared line in an L2 of another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_RL2_SHR_ALT4: Marked loads served by a shared line in an L2 of another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_RL2_SHR_CYC: Cycles marked loads waited for a shared line in an L2 of another chip of this node
  PM_MRK_DATA_FROM_RL2_SHR_CYC_ALT2: Cycles marked loads waited for a shared line in an L2 of another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_RL2_SHR_CYC_ALT3: Cycles marked loads waited for a shared line in an L2 of another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_RL2_SHR_CYC_ALT4: Cycles marked loads waited for a shared line in an L2 of another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_RL3: Marked loads served by an L3 of another chip of this node
  PM_MRK_DATA_FROM_RL3_ALL: Marked loads and prefetches served by an L3 of another chip of this node
  PM_MRK_DATA_FROM_RL3_MOD: Marked loads served by a modified line in an L3 of another chip of this node
  PM_MRK_DATA_FROM_RL3_MOD_ALL: Marked loads and prefetches served by a modified line in an L3 of another chip of this node
  PM_MRK_DATA_FROM_RL3_MOD_ALT2: Marked loads served by a modified line in an L3 of another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_RL3_MOD_ALT3: Marked loads served by a modified line in an L3 of another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_RL3_MOD_ALT4: Marked loads served by a modified line in an L3 of another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_RL3_MOD_CYC: Cycles marked loads waited for a modified line in an L3 of another chip of this node
  PM_MRK_DATA_FROM_RL3_MOD_CYC_ALT2: Cycles marked loads waited for a modified line in an L3 of another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_RL3_MOD_CYC_ALT3: Cycles marked loads waited for a modified line in an L3 of another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_RL3_MOD_CYC_ALT4: Cycles marked loads waited for a modified line in an L3 of another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_RL3_SHR: Marked loads served by a shared line in an L3 of another chip of this node
  PM_MRK_DATA_FROM_RL3_SHR_ALL: Marked loads and prefetches served by a shared line in an L3 of another chip of this node
  PM_MRK_DATA_FROM_RL3_SHR_ALT2: Marked loads served by a shared line in an L3 of another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_RL3_SHR_ALT3: Marked loads served by a shared line in an L3 of another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_RL3_SHR_ALT4: Marked loads served by a shared line in an L3 of another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_RL3_SHR_CYC: Cycles marked loads waited for a shared line in an L3 of another chip of this node
  PM_MRK_DATA_FROM_RL3_SHR_CYC_ALT2: Cycles marked loads waited for a shared line in an L3 of another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_RL3_SHR_CYC_ALT3: Cycles marked loads waited for a shared line in an L3 of another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_RL3_SHR_CYC_ALT4: Cycles marked loads waited for a shared line in an L3 of another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_RMEM_ALL: Marked loads and prefetches served by the memory of another chip of this node
  PM_MRK_DATA_FROM_RMEM_ALT2: Marked loads served by the memory of another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_RMEM_ALT3: Marked loads served by the memory of another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_RMEM_ALT4: Marked loads served by the memory of another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_RMEM_CYC_ALT2: Cycles marked loads waited for the memory of another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_RMEM_CYC_ALT3: Cycles marked loads waited for the memory of another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_RMEM_CYC_ALT4: Cycles marked loads waited for the memory of another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_R_OC_ANY: Marked loads served by an OpenCAPI device on another chip of this node
  PM_MRK_DATA_FROM_R_OC_ANY_ALL: Marked loads and prefetches served by an OpenCAPI device on another chip of this node
  PM_MRK_DATA_FROM_R_OC_CACHE: Marked loads served by an OpenCAPI cache on another chip of this node
  PM_MRK_DATA_FROM_R_OC_CACHE_ALL: Marked loads and prefetches served by an OpenCAPI cache on another chip of this node
  PM_MRK_DATA_FROM_R_OC_CACHE_ALT2: Marked loads served by an OpenCAPI cache on another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_R_OC_CACHE_ALT3: Marked loads served by an OpenCAPI cache on another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_R_OC_CACHE_ALT4: Marked loads served by an OpenCAPI cache on another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_R_OC_CACHE_CYC: Cycles marked loads waited for an OpenCAPI cache on another chip of this node
  PM_MRK_DATA_FROM_R_OC_CACHE_CYC_ALT2: Cycles marked loads waited for an OpenCAPI cache on another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_R_OC_CACHE_CYC_ALT3: Cycles marked loads waited for an OpenCAPI cache on another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_R_OC_CACHE_CYC_ALT4: Cycles marked loads waited for an OpenCAPI cache on another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_R_OC_MEM: Marked loads served by OpenCAPI memory on another chip of this node
  PM_MRK_DATA_FROM_R_OC_MEM_ALL: Marked loads and prefetches served by OpenCAPI memory on another chip of this node
  PM_MRK_DATA_FROM_R_OC_MEM_ALT2: Marked loads served by OpenCAPI memory on another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_R_OC_MEM_ALT3: Marked loads served by OpenCAPI memory on another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_R_OC_MEM_ALT4: Marked loads served by OpenCAPI memory on another chip of this node (on PMC4)
  PM_MRK_DATA_FROM_R_OC_MEM_CYC: Cycles marked loads waited for OpenCAPI memory on another chip of this node
  PM_MRK_DATA_FROM_R_OC_MEM_CYC_ALT2: Cycles marked loads waited for OpenCAPI memory on another chip of this node (on PMC2)
  PM_MRK_DATA_FROM_R_OC_MEM_CYC_ALT3: Cycles marked loads waited for OpenCAPI memory on another chip of this node (on PMC3)
  PM_MRK_DATA_FROM_R_OC_MEM_CYC_ALT4: Cycles marked loads waited for OpenCAPI memory on another chip of this node (on PMC4)
  PM_MRK_DFU_ISSUE: Marked decimal floating-point instructions issued
  PM_MRK_DTLB_MISS_1G: Marked data TLB misses on 1 GB radix pages
  PM_MRK_DTLB_MISS_2M: Marked data TLB misses on 2 MB radix pages
  PM_MRK_FXU_ISSUE: Marked integer instructions issued
  PM_MRK_FX_LSU_FIN: Marked integer instructions run in the store pipes
  PM_MRK_INST_FLUSHED: Marked instructions thrown away by a flush
  PM_MRK_INST_FROM_ANY_MEMORY: Marked instructions fetched from any chip's memory
  PM_MRK_INST_FROM_ANY_MEMORY_ALL: Marked L1I fills from the memory of any chip
  PM_MRK_INST_FROM_DL2: Marked instructions fetched from another node's L2
  PM_MRK_INST_FROM_DL2L3: Marked instructions fetched from another node's cache
  PM_MRK_INST_FROM_DL2L3_ALL: Marked L1I fills from a cache in another node
  PM_MRK_INST_FROM_DL2_ALL: Marked L1I fills from an L2 in another node
  PM_MRK_INST_FROM_DL3: Marked instructions fetched from another node's L3
  PM_MRK_INST_FROM_DL3_ALL: Marked L1I fills from an L3 in another node
  PM_MRK_INST_FROM_DMEM: Marked instructions fetched from another node's memory
  PM_MRK_INST_FROM_DMEM_ALL: Marked L1I fills from memory in another node
  PM_MRK_INST_FROM_D_OC_ANY: Marked fetches from another node's OpenCAPI device
  PM_MRK_INST_FROM_D_OC_ANY_ALL: Marked L1I fills from another node's OpenCAPI device
  PM_MRK_INST_FROM_L1MISS: Marked instructions fetched from past the L1I
  PM_MRK_INST_FROM_L1MISS_ALL: Marked L1I fills from any source, prefetches too
  PM_MRK_INST_FROM_L2: Marked instructions fetched from this core's L2
  PM_MRK_INST_FROM_L21_NON_REGENT: Marked fetches served by the L2 of a non-neighbouring core on this chip
  PM_MRK_INST_FROM_L21_NON_REGENT_ALL: Marked fetches and code prefetches served by the L2 of a non-neighbouring core on this chip
  PM_MRK_INST_FROM_L21_REGENT: Marked instructions fetched from a neighbour's L2
  PM_MRK_INST_FROM_L21_REGENT_ALL: Marked L1I fills from a neighbouring core's L2
  PM_MRK_INST_FROM_L2MISS: Marked instructions fetched from past the L2
  PM_MRK_INST_FROM_L2MISS_ALL: Marked fetches and prefetches that missed the L2
  PM_MRK_INST_FROM_L2_ALL: Marked fetches and prefetches served by this core's L2
  PM_MRK_INST_FROM_L3: Marked instructions fetched from this core's L3
  PM_MRK_INST_FROM_L31_NON_REGENT: Marked fetches served by the L3 of a non-neighbouring core on this chip
  PM_MRK_INST_FROM_L31_NON_REGENT_ALL: Marked fetches and code prefetches served by the L3 of a non-neighbouring core on this chip
  PM_MRK_INST_FROM_L31_REGENT: Marked instructions fetched from a neighbour's L3
  PM_MRK_INST_FROM_L31_REGENT_ALL: Marked L1I fills from a neighbouring core's L3
  PM_MRK_INST_FROM_L3MISS_ALL: Marked fetches and prefetches that missed the L3
  PM_MRK_INST_FROM_L3MISS_ALT2: Marked instructions fetched from past the L3 (by another code, on PMC2)
  PM_MRK_INST_FROM_L3MISS_ALT3: Marked instructions fetched from past the L3 (by another code, on PMC3)
  PM_MRK_INST_FROM_L3MISS_ALT4: Marked instructions fetched from past the L3 (on PMC4)
  PM_MRK_INST_FROM_L3MISS_DSRC: Marked fetches filled from past the L3, by source
  PM_MRK_INST_FROM_L3_ALL: Marked fetches and prefetches served by this core's L3
  PM_MRK_INST_FROM_LMEM: Marked instructions fetched from this chip's memory
  PM_MRK_INST_FROM_LMEM_ALL: Marked L1I fills from this chip's memory
  PM_MRK_INST_FROM_L_OC_ANY: Marked fetches from this chip's OpenCAPI device
  PM_MRK_INST_FROM_L_OC_ANY_ALL: Marked L1I fills from this chip's OpenCAPI device
  PM_MRK_INST_FROM_NON_REGENT_L2L3: Marked fetches served by the L2 or L3 of a non-neighbouring core on this chip
  PM_MRK_INST_FROM_NON_REGENT_L2L3_ALL: Marked fetches and code prefetches served by the L2 or L3 of a non-neighbouring core on this chip
  PM_MRK_INST_FROM_OFFCHIP_CACHE: Marked instructions fetched from another chip's cache
  PM_MRK_INST_FROM_OFFCHIP_CACHE_ALL: Marked L1I fills from a cache of another chip
  PM_MRK_INST_FROM_ONCHIP_CACHE: Marked fetches served by another core on the chip
  PM_MRK_INST_FROM_ONCHIP_CACHE_ALL: Marked L1I fills from another core on the chip
  PM_MRK_INST_FROM_REGENT_L2L3: Marked instructions fetched from a neighbour's cache
  PM_MRK_INST_FROM_REGENT_L2L3_ALL: Marked L1I fills from a neighbouring core's cache
  PM_MRK_INST_FROM_RL2: Marked fetches served by an L2 of another chip of this node
  PM_MRK_INST_FROM_RL2L3: Marked fetches served by an L2 or L3 of another chip of this node
  PM_MRK_INST_FROM_RL2L3_ALL: Marked fetches and code prefetches served by an L2 or L3 of another chip of this node
  PM_MRK_INST_FROM_RL2_ALL: Marked fetches and code prefetches served by an L2 of another chip of this node
  PM_MRK_INST_FROM_RL3: Marked fetches served by an L3 of another chip of this node
  PM_MRK_INST_FROM_RL3_ALL: Marked fetches and code prefetches served by an L3 of another chip of this node
  PM_MRK_INST_FROM_RMEM: Marked fetches served by the memory of another chip of this node
  PM_MRK_INST_FROM_RMEM_ALL: Marked fetches and code prefetches served by the memory of another chip of this node
  PM_MRK_INST_FROM_R_OC_ANY: Marked fetches served by an OpenCAPI device on another chip of this node
  PM_MRK_INST_FROM_R_OC_ANY_ALL: Marked fetches and code prefetches served by an OpenCAPI device on another chip of this node
  PM_MRK_INST_ISSUED: Issues of marked instructions; a store counts twice
  PM_MRK_ISSUE_DEPENDENT_LOAD: Marked instructions that used a load's result
  PM_MRK_LD_CMPL: Completed marked loads
  PM_MRK_LD_MISS_L1: Executed marked loads that missed the L1D
  PM_MRK_NTF_CYC: Cycles the marked instruction was the oldest
  PM_MRK_START_PROBE_NOP_CMPL: Completed marked start probes (and r0,r0,r0)
  PM_MRK_START_PROBE_NOP_DISP: Dispatched marked start probes (and r0,r0,r0)
  PM_MRK_STCX_CORE_CYC: Cycles a marked stcx took from decode to the L2
  PM_MRK_STCX_L2_CYC: Cycles a marked conditional store spent outside the core
  PM_MRK_ST_DRAIN_CYC: Cycles a marked store took to reach the L2
  PM_MRK_ST_FIN: Marked stores executed
  PM_MRK_ST_L2_CYC: Cycles the L2 worked on a marked store
  PM_MRK_TLBIE_FIN: Marked TLB invalidations executed, local ones too
  PM_MRK_XFER_FROM_SRC_CYC_PMC1: Marked miss latency for the sources in src, on PMC1
  PM_MRK_XFER_FROM_SRC_CYC_PMC2: Marked miss latency for the sources in src, on PMC2
  PM_MRK_XFER_FROM_SRC_CYC_PMC3: Marked miss latency for the sources in src, on PMC3
  PM_MRK_XFER_FROM_SRC_CYC_PMC4: Marked miss latency for the sources in src, on PMC4
  PM_MRK_XFER_FROM_SRC_PMC1: Marked L1 fills from the sources in src, on PMC1
  PM_MRK_XFER_FROM_SRC_PMC2: Marked L1 fills from the sources in src, on PMC2
  PM_MRK_XFER_FROM_SRC_PMC3: Marked L1 fills from the sources in src, on PMC3
  PM_MRK_XFER_FROM_SRC_PMC4: Marked L1 fills from the sources in src, on PMC4
  PM_NO_FETCH_IBUF_FULL_CYC: Cycles fetch waited on a full instruction buffer
  PM_NTC_FLUSH: Instructions flushed when they were the oldest
  PM_PMC3_HELD_CYC: Cycles PMC3's speculative count stood still
  PM_PRED_BR_NTKN_COND_DIR: Executed branches rightly predicted to fall through
  PM_PRED_BR_TKN_COND_DIR: Executed branches rightly predicted as taken
  PM_PRIVILEGED_CYC: Cycles spent in a guest's kernel
  PM_PRIVILEGED_INST_CMPL: Instructions that a guest's kernel completed
  PM_PTESYNC_FIN: Page table barriers executed
  PM_RUN_INST_CMPL: Instructions completed, on the fixed counter
  PM_RUN_INST_CMPL_CONC: Instructions completed while no thread was idle
  PM_RUN_LATCH_ALL_THREADS_CYC: Cycles with no thread of the core idle
  PM_RUN_LATCH_ANY_THREAD_CYC: Cycles with some thread of the core not idle
  PM_SCALAR_FSQRT_FDIV_ISSUE: Scalar floating-point divides and square roots issued
  PM_SNOOP_TLBIE_CACHE_WALK_CYC: Cycles a snooped tlbie spent sweeping the L1D
  PM_SNOOP_TLBIE_CYC: Cycles the load-store unit spent on snooped tlbies
  PM_SNOOP_TLBIE_WAIT_LD_CYC: Cycles a snooped tlbie waited for earlier loads
  PM_SNOOP_TLBIE_WAIT_MMU_CYC: Cycles a snooped tlbie waited for the MMU
  PM_SNOOP_TLBIE_WAIT_ST_CYC: Cycles a snooped tlbie waited for earlier stores
  PM_ST0_UNALIGNED_FIN: Stores across a cache line, redone in store pipe 0
  PM_ST1_UNALIGNED_FIN: Stores across a cache line, redone in store pipe 1
  PM_STCX_FAIL_FIN: Executed conditional stores that failed
  PM_STCX_PASS_FIN: Executed conditional stores that succeeded
  PM_ULTRAVISOR_CYC: Cycles spent in the ultravisor
  PM_ULTRAVISOR_INST_CMPL: Instructions that the ultravisor completed
  PM_VSU0_ISSUE: Instructions issued to vector-scalar pipe 0
  PM_VSU1_ISSUE: Instructions issued to vector-scalar pipe 1
  PM_VSU2_ISSUE: Instructions issued to vector-scalar pipe 2
  PM_VSU3_ISSUE: Instructions issued to vector-scalar pipe 3
  PM_VSU_ISSUE: Issues to any vector-scalar pipe, integer ops too
  PM_XFER_FROM_SRC_PMC1: L1 fills from the sources in src, on PMC1
  PM_XFER_FROM_SRC_PMC2: L1 fills from the sources in src, on PMC2
  PM_XFER_FROM_SRC_PMC3: L1 fills from the sources in src, on PMC3
  PM_XFER_FROM_SRC_PMC4: L1 fills from the sources in src, on PMC4
