# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  tmt:
    of: [snowridgex]
    id: 446
    general: 4
    fixed: 3
    modifiers:
      k: {level: kernel}
      u: {level: user}
      e: {bits: 18}
      i: {bits: 23}
      c: {bits: 24..31}
      t: {bits: 21}
    usual: [k, u, e, i, c]
    events:
      UNHALTED_CORE_CYCLES: {config: 0x3c}
      UNHALTED_REFERENCE_CYCLES: {config: 0x300, modifiers: [k, u, t]}
      INSTRUCTION_RETIRED: {config: 0xc0}
      INSTRUCTIONS_RETIRED: {config: 0xc0, equiv: INSTRUCTION_RETIRED}
      OCR:
        config: 0x1b7
        equiv: OFFCORE_RESPONSE_0
        raw_mask_in: config1
        masks:
          DEMAND_RFO_L3_MISS: {config1: 0x2184000002, alone: true}
          DEMAND_RFO_ANY_RESPONSE: {config1: 0x10002, alone: true}
          DEMAND_DATA_RD_L3_MISS: {config1: 0x2184000001, alone: true}
          DEMAND_DATA_RD_ANY_RESPONSE: {config1: 0x10001, alone: true}
      OFFCORE_RESPONSE_0:
        config: 0x1b7
        raw_mask_in: config1
        masks: &OFFCORE_RESPONSE_0
          DEMAND_RFO_L3_MISS: {config1: 0x3f04000002, alone: true}
          DEMAND_RFO_ANY_RESPONSE: {config1: 0x10002, alone: true}
          DEMAND_DATA_RD_L3_MISS: {config1: 0x3f04000001, alone: true}
          DEMAND_DATA_RD_ANY_RESPONSE: {config1: 0x10001, alone: true}
      OFFCORE_RESPONSE_1: {config: 0x2b7, raw_mask_in: config1, masks: *OFFCORE_RESPONSE_0}
      MEM_LOAD_UOPS_RETIRED:
        config: 0xd1
        precise: true
        sampled: true
        masks:
          L2_MISS: {config: 0x1000, alone: true}
          L1_MISS: {config: 0x800, alone: true}
          L3_HIT: {config: 0x400, alone: true}
          L2_HIT: {config: 0x200, alone: true}
          L1_HIT: {config: 0x100, alone: true}
      MEM_UOPS_RETIRED:
        config: 0xd0
        precise: true
        sampled: true
        masks:
          ALL_STORES: {config: 0x8200, alone: true}
          ALL_LOADS: {config: 0x8100, alone: true}
      CYCLES_DIV_BUSY:
        config: 0xcd
        masks:
          ANY: {default: true}
      BR_MISP_RETIRED:
        config: 0xc5
        precise: true
        sampled: true
        masks:
          ALL_BRANCHES: {default: true}
      BR_INST_RETIRED:
        config: 0xc4
        precise: true
        sampled: true
        masks:
          ALL_BRANCHES: {default: true}
      MACHINE_CLEARS:
        config: 0xc3
        masks:
          ANY: {default: true}
      ITLB_MISSES:
        config: 0x85
        masks:
          WALK_COMPLETED_2M_4M: {config: 0x400, alone: true}
          WALK_COMPLETED_4K: {config: 0x200, alone: true}
      ITLB:
        config: 0x81
        masks:
          FILLS: {config: 0x400, default: true}
      ICACHE:
        config: 0x80
        masks:
          ACCESSES: {config: 0x300, alone: true}
          MISSES: {config: 0x200, alone: true}
      DTLB_STORE_MISSES:
        config: 0x49
        masks:
          WALK_COMPLETED_2M_4M: {config: 0x400, alone: true}
          WALK_COMPLETED_4K: {config: 0x200, alone: true}
      LONGEST_LAT_CACHE:
        config: 0x2e
        masks:
          REFERENCE: {config: 0x4f00, alone: true}
          MISS: {config: 0x4100, alone: true}
      DTLB_LOAD_MISSES:
        config: 0x8
        masks:
          WALK_COMPLETED_2M_4M: {config: 0x400, alone: true}
          WALK_COMPLETED_4K: {config: 0x200, alone: true}
      CPU_CLK_UNHALTED:
        masks:
          REF: {config: 0x13c, alone: true}
          CORE_P: {config: 0x3c, alone: true}
          CORE: {config: 0x3c, equiv: CORE_P}
          REF_TSC: {config: 0x300, alone: true}
