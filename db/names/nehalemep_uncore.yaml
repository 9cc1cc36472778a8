# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  nhm_unc:
    of: [nehalemep_uncore]
    id: 17
    general: 8
    fixed: 1
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      c: {bits: 24..31}
    usual: [e, i, c]
    events:
      UNC_CLK_UNHALTED: {config: 0xff, modifiers: []}
      UNC_DRAM_OPEN:
        config: 0x60
        masks: &UNC_DRAM_OPEN
          CH0: {config: 0x100}
          CH1: {config: 0x200}
          CH2: {config: 0x400}
      UNC_DRAM_PAGE_CLOSE: {config: 0x61, masks: *UNC_DRAM_OPEN}
      UNC_DRAM_PAGE_MISS: {config: 0x62, masks: *UNC_DRAM_OPEN}
      UNC_DRAM_PRE_ALL: {config: 0x66, masks: *UNC_DRAM_OPEN}
      UNC_DRAM_READ_CAS:
        config: 0x63
        masks: &UNC_DRAM_READ_CAS
          CH0: {config: 0x100}
          AUTOPRE_CH0: {config: 0x200}
          CH1: {config: 0x400}
          AUTOPRE_CH1: {config: 0x800}
          CH2: {config: 0x1000}
          AUTOPRE_CH2: {config: 0x2000}
      UNC_DRAM_REFRESH: {config: 0x65, masks: *UNC_DRAM_OPEN}
      UNC_DRAM_WRITE_CAS: {config: 0x64, masks: *UNC_DRAM_READ_CAS}
      UNC_GQ_ALLOC:
        config: 0x3
        masks:
          READ_TRACKER: {config: 0x100}
          RT_LLC_MISS: {config: 0x200}
          RT_TO_LLC_RESP: {config: 0x400}
          RT_TO_RTID_ACQUIRED: {config: 0x800}
          WT_TO_RTID_ACQUIRED: {config: 0x1000}
          WRITE_TRACKER: {config: 0x2000}
          PEER_PROBE_TRACKER: {config: 0x4000}
      UNC_GQ_CYCLES_FULL:
        masks: &UNC_GQ_CYCLES_FULL
          READ_TRACKER: {config: 0x100}
          WRITE_TRACKER: {config: 0x200}
          PEER_PROBE_TRACKER: {config: 0x400}
      UNC_GQ_CYCLES_NOT_EMPTY: {config: 0x1, masks: *UNC_GQ_CYCLES_FULL}
      UNC_GQ_DATA_FROM:
        config: 0x4
        masks:
          QPI: {config: 0x100}
          QMC: {config: 0x200}
          LLC: {config: 0x400}
          CORES_02: {config: 0x800}
          CORES_13: {config: 0x1000}
      UNC_GQ_DATA_TO:
        config: 0x5
        masks:
          QPI_QMC: {config: 0x100}
          LLC: {config: 0x200}
          CORES: {config: 0x400}
      UNC_LLC_HITS:
        config: 0x8
        masks: &UNC_LLC_HITS
          READ: {config: 0x100}
          WRITE: {config: 0x200}
          PROBE: {config: 0x400}
          ANY: {config: 0x300, default: true, alone: true}
      UNC_LLC_LINES_IN:
        config: 0xa
        masks:
          M_STATE: {config: 0x100}
          E_STATE: {config: 0x200}
          S_STATE: {config: 0x400}
          F_STATE: {config: 0x800}
          ANY: {config: 0xf00, default: true, alone: true}
      UNC_LLC_LINES_OUT:
        config: 0xb
        masks:
          M_STATE: {config: 0x100}
          E_STATE: {config: 0x200}
          S_STATE: {config: 0x400}
          I_STATE: {config: 0x800}
          F_STATE: {config: 0x1000}
          ANY: {config: 0x1f00, default: true, alone: true}
      UNC_LLC_MISS: {config: 0x9, masks: *UNC_LLC_HITS}
      UNC_QHL_ADDRESS_CONFLICTS:
        config: 0x24
        masks:
          2WAY: {config: 0x200}
          3WAY: {config: 0x400}
      UNC_QHL_CONFLICT_CYCLES:
        config: 0x25
        masks: &UNC_QHL_CONFLICT_CYCLES
          IOH: {config: 0x100}
          REMOTE: {config: 0x200}
          LOCAL: {config: 0x400}
      UNC_QHL_CYCLES_FULL:
        config: 0x21
        masks:
          REMOTE: {config: 0x200}
          LOCAL: {config: 0x400}
          IOH: {config: 0x100}
      UNC_QHL_CYCLES_NOT_EMPTY: {config: 0x22, modifiers: [], masks: *UNC_QHL_CONFLICT_CYCLES}
      UNC_QHL_FRC_ACK_CNFLTS:
        config: 0x33
        masks:
          LOCAL: {config: 0x400, default: true}
      UNC_QHL_OCCUPANCY: {config: 0x23, masks: *UNC_QHL_CONFLICT_CYCLES}
      UNC_QHL_REQUESTS:
        config: 0x20
        masks:
          LOCAL_READS: {config: 0x1000}
          LOCAL_WRITES: {config: 0x2000}
          REMOTE_READS: {config: 0x400}
          IOH_READS: {config: 0x100}
          IOH_WRITES: {config: 0x200}
          REMOTE_WRITES: {config: 0x800}
      UNC_QHL_TO_QMC_BYPASS: {config: 0x26}
      UNC_QMC_BUSY:
        config: 0x29
        masks: &UNC_QMC_BUSY
          READ_CH0: {config: 0x100}
          READ_CH1: {config: 0x200}
          READ_CH2: {config: 0x400}
          WRITE_CH0: {config: 0x800}
          WRITE_CH1: {config: 0x1000}
          WRITE_CH2: {config: 0x2000}
      UNC_QMC_CANCEL:
        config: 0x30
        masks: &UNC_QMC_CANCEL
          CH0: {config: 0x100}
          CH1: {config: 0x200}
          CH2: {config: 0x400}
          ANY: {config: 0x700, default: true, alone: true}
      UNC_QMC_CRITICAL_PRIORITY_READS: {config: 0x2e, masks: *UNC_QMC_CANCEL}
      UNC_QMC_HIGH_PRIORITY_READS: {config: 0x2d, masks: *UNC_QMC_CANCEL}
      UNC_QMC_ISOC_FULL: {config: 0x28, masks: *UNC_QMC_BUSY}
      UNC_IMC_ISOC_OCCUPANCY: {config: 0x2b, masks: *UNC_QMC_CANCEL}
      UNC_QMC_NORMAL_FULL: {config: 0x27, masks: *UNC_QMC_BUSY}
      UNC_QMC_NORMAL_READS: {config: 0x2c, masks: *UNC_QMC_CANCEL}
      UNC_QMC_OCCUPANCY: {config: 0x2a, masks: *UNC_DRAM_OPEN}
      UNC_QMC_PRIORITY_UPDATES: {config: 0x31, masks: *UNC_QMC_CANCEL}
      UNC_QMC_WRITES:
        config: 0x2f
        masks:
          FULL_CH0: {config: 0x100, skips: [1], excludes: [1]}
          FULL_CH1: {config: 0x200, skips: [1], excludes: [1]}
          FULL_CH2: {config: 0x400, skips: [1], excludes: [1]}
          FULL_ANY: {config: 0x700, skips: [1], default: true, alone: true, excludes: [1]}
          PARTIAL_CH0: {config: 0x800, skips: [0], group: 1}
          PARTIAL_CH1: {config: 0x1000, skips: [0], group: 1}
          PARTIAL_CH2: {config: 0x2000, skips: [0], group: 1}
          PARTIAL_ANY: {config: 0x3800, skips: [1], alone: true, excludes: [1]}
      UNC_QPI_RX_NO_PPT_CREDIT:
        config: 0x43
        masks:
          STALLS_LINK_0: {config: 0x100}
          STALLS_LINK_1: {config: 0x200}
      UNC_QPI_TX_HEADER:
        config: 0x42
        masks:
          BUSY_LINK_0: {config: 0x200}
          BUSY_LINK_1: {config: 0x800}
      UNC_QPI_TX_STALLED_MULTI_FLIT:
        config: 0x41
        masks:
          DRS_LINK_0: {config: 0x100}
          NCB_LINK_0: {config: 0x200}
          NCS_LINK_0: {config: 0x400}
          DRS_LINK_1: {config: 0x800}
          NCB_LINK_1: {config: 0x1000}
          NCS_LINK_1: {config: 0x2000}
          LINK_0: {config: 0x700, alone: true}
          LINK_1: {config: 0x3800, alone: true}
      UNC_QPI_TX_STALLED_SINGLE_FLIT:
        config: 0x40
        masks:
          HOME_LINK_0: {config: 0x100}
          SNOOP_LINK_0: {config: 0x200}
          NDR_LINK_0: {config: 0x400}
          HOME_LINK_1: {config: 0x800}
          SNOOP_LINK_1: {config: 0x1000}
          NDR_LINK_1: {config: 0x2000}
          LINK_0: {config: 0x700, alone: true}
          LINK_1: {config: 0x3800, alone: true}
      UNC_SNP_RESP_TO_LOCAL_HOME:
        config: 0x6
        masks:
          I_STATE: {config: 0x100}
          S_STATE: {config: 0x200}
          FWD_S_STATE: {config: 0x400}
          FWD_I_STATE: {config: 0x800}
          CONFLICT: {config: 0x1000}
          WB: {config: 0x2000}
      UNC_SNP_RESP_TO_REMOTE_HOME:
        config: 0x7
        masks:
          I_STATE: {config: 0x100}
          S_STATE: {config: 0x200}
          FWD_S_STATE: {config: 0x400}
          FWD_I_STATE: {config: 0x800}
          CONFLICT: {config: 0x1000}
          WB: {config: 0x2000}
          HITM: {config: 0x2400, alone: true}
