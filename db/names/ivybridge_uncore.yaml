# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  ivb_unc_cbo:
    of: [ivybridge_uncore_cbox]
    id: 105
    boxes: 4
    general: 2
    fixed: 1
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      c: {bits: 24..31}
    usual: [e, i, c]
    events:
      UNC_CLOCKTICKS: {config: 0xff, modifiers: []}
      UNC_CBO_XSNP_RESPONSE:
        config: 0x22
        masks:
          MISS: {config: 0x100}
          INVAL: {config: 0x200}
          HIT: {config: 0x400}
          HITM: {config: 0x800}
          INVAL_M: {config: 0x1000}
          ANY_SNP: {config: 0x1f00, default: true, alone: true}
          EXTERNAL_FILTER: {config: 0x2000, group: 1, alone: true}
          XCORE_FILTER: {config: 0x4000, group: 1, default: true, alone: true}
          EVICTION_FILTER: {config: 0x8000, group: 1, alone: true}
      UNC_CBO_CACHE_LOOKUP:
        config: 0x34
        masks:
          STATE_M: {config: 0x100, alone: true}
          STATE_E: {config: 0x200, alone: true}
          STATE_S: {config: 0x400, alone: true}
          STATE_I: {config: 0x800, alone: true}
          STATE_MESI: {config: 0xf00, default: true, alone: true}
          READ_FILTER: {config: 0x1000, group: 1, alone: true}
          WRITE_FILTER: {config: 0x2000, group: 1, alone: true}
          EXTSNP_FILTER: {config: 0x4000, group: 1, alone: true}
          ANY_FILTER: {config: 0x8000, group: 1, default: true, alone: true}
