# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  skx_unc_cha:
    of: [skylakex_uncore_cha, cascadelakex_uncore_cha]
    id: 320
    boxes: 28
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
      isoc: {in: config1, bits: 63}
      nc: {in: config1, bits: 62}
    usual: [e, i, t]
    events:
      UNC_C_AG0_AD_CRD_ACQUIRED:
        config: 0x80
        masks: &UNC_C_AG0_AD_CRD_ACQUIRED
          TGR0: {config: 0x100}
          TGR1: {config: 0x200}
          TGR2: {config: 0x400}
          TGR3: {config: 0x800}
          TGR4: {config: 0x1000}
          TGR5: {config: 0x2000}
      UNC_C_AG0_AD_CRD_OCCUPANCY: {config: 0x82, masks: *UNC_C_AG0_AD_CRD_ACQUIRED}
      UNC_C_AG0_BL_CRD_ACQUIRED: {config: 0x88, masks: *UNC_C_AG0_AD_CRD_ACQUIRED}
      UNC_C_AG0_BL_CRD_OCCUPANCY: {config: 0x8a, masks: *UNC_C_AG0_AD_CRD_ACQUIRED}
      UNC_C_AG1_AD_CRD_ACQUIRED: {config: 0x84, masks: *UNC_C_AG0_AD_CRD_ACQUIRED}
      UNC_C_AG1_AD_CRD_OCCUPANCY: {config: 0x86, masks: *UNC_C_AG0_AD_CRD_ACQUIRED}
      UNC_C_AG1_BL_CRD_OCCUPANCY: {config: 0x8e, masks: *UNC_C_AG0_AD_CRD_ACQUIRED}
      UNC_C_AG1_BL_CREDITS_ACQUIRED: {config: 0x8c, masks: *UNC_C_AG0_AD_CRD_ACQUIRED}
      UNC_C_BYPASS_CHA_IMC:
        config: 0x57
        masks:
          INTERMEDIATE: {config: 0x200}
          NOT_TAKEN: {config: 0x400}
          TAKEN: {config: 0x100}
      UNC_C_CLOCKTICKS: {}
      UNC_C_CMS_CLOCKTICKS: {config: 0xc0}
      UNC_C_CORE_PMA:
        config: 0x17
        masks:
          C1_STATE: {config: 0x100}
          C1_TRANSITION: {config: 0x200}
          C6_STATE: {config: 0x400}
          C6_TRANSITION: {config: 0x800}
          GV: {config: 0x1000}
      UNC_C_CORE_SNP:
        config: 0x33
        masks:
          ANY_GTONE: {config: 0xe200}
          ANY_ONE: {config: 0xe100}
          ANY_REMOTE: {config: 0xe400}
          CORE_GTONE: {config: 0x4200}
          CORE_ONE: {config: 0x4100}
          CORE_REMOTE: {config: 0x4400}
          EVICT_GTONE: {config: 0x8200}
          EVICT_ONE: {config: 0x8100}
          EVICT_REMOTE: {config: 0x8400}
          EXT_GTONE: {config: 0x2200}
          EXT_ONE: {config: 0x2100}
          EXT_REMOTE: {config: 0x2400}
      UNC_C_COUNTER0_OCCUPANCY: {config: 0x1f}
      UNC_C_DIR_LOOKUP:
        config: 0x53
        masks:
          NO_SNP: {config: 0x200}
          SNP: {config: 0x100}
      UNC_C_DIR_UPDATE:
        config: 0x54
        masks:
          HA: {config: 0x100}
          TOR: {config: 0x200}
      UNC_C_EGRESS_ORDERING:
        config: 0xae
        masks:
          IV_SNOOPGO_DN: {config: 0x400}
          IV_SNOOPGO_UP: {config: 0x100}
      UNC_C_FAST_ASSERTED:
        config: 0xa5
        masks:
          HORZ: {config: 0x200}
          VERT: {config: 0x100}
      UNC_C_HITME_HIT:
        config: 0x5f
        masks:
          EX_RDS: {config: 0x100}
          SHARED_OWNREQ: {config: 0x400}
          WBMTOE: {config: 0x800}
          WBMTOI_OR_S: {config: 0x1000}
      UNC_C_HITME_LOOKUP:
        config: 0x5e
        masks:
          READ: {config: 0x100}
          WRITE: {config: 0x200}
      UNC_C_HITME_MISS:
        config: 0x60
        masks:
          NOTSHARED_RDINVOWN: {config: 0x4000}
          READ_OR_INV: {config: 0x8000}
          SHARED_RDINVOWN: {config: 0x2000}
      UNC_C_HITME_UPDATE:
        config: 0x61
        masks:
          DEALLOCATE: {config: 0x1000}
          DEALLOCATE_RSPFWDI_LOC: {config: 0x100}
          RDINVOWN: {config: 0x800}
          RSPFWDI_REM: {config: 0x200}
          SHARED: {config: 0x400}
      UNC_C_HORZ_RING_AD_IN_USE:
        config: 0xa7
        masks: &UNC_C_HORZ_RING_AD_IN_USE
          LEFT_EVEN: {config: 0x100}
          LEFT_ODD: {config: 0x200}
          RIGHT_EVEN: {config: 0x400}
          RIGHT_ODD: {config: 0x800}
      UNC_C_HORZ_RING_AK_IN_USE: {config: 0xa9, masks: *UNC_C_HORZ_RING_AD_IN_USE}
      UNC_C_HORZ_RING_BL_IN_USE: {config: 0xab, masks: *UNC_C_HORZ_RING_AD_IN_USE}
      UNC_C_HORZ_RING_IV_IN_USE:
        config: 0xad
        masks:
          LEFT: {config: 0x100}
          RIGHT: {config: 0x400}
      UNC_C_IMC_READS_COUNT:
        config: 0x59
        masks:
          NORMAL: {config: 0x100}
          PRIORITY: {config: 0x200}
      UNC_C_IMC_WRITES_COUNT:
        config: 0x5b
        masks:
          FULL: {config: 0x100}
          FULL_MIG: {config: 0x1000}
          FULL_PRIORITY: {config: 0x400}
          PARTIAL: {config: 0x200}
          PARTIAL_MIG: {config: 0x2000}
          PARTIAL_PRIORITY: {config: 0x800}
      UNC_C_IODC_ALLOC:
        config: 0x62
        masks:
          INVITOM: {config: 0x100}
          IODCFULL: {config: 0x200}
          OSBGATED: {config: 0x400}
      UNC_C_IODC_DEALLOC:
        config: 0x63
        masks:
          ALL: {config: 0x1000}
          SNPOUT: {config: 0x800}
          WBMTOE: {config: 0x100}
          WBMTOI: {config: 0x200}
          WBPUSHMTOI: {config: 0x400}
      UNC_C_LLC_LOOKUP:
        config: 0x34
        masks:
          ANY: {config: 0x1100, default: true}
          DATA_READ: {config: 0x300}
          LOCAL: {config: 0x3100}
          REMOTE: {config: 0x9100}
          REMOTE_SNOOP: {config: 0x900}
          WRITE: {config: 0x500}
          STATE_LLC_I: {config: 0x100, config1: 0x20000, group: 1}
          STATE_SF_S: {config: 0x100, config1: 0x40000, group: 1}
          STATE_SF_E: {config: 0x100, config1: 0x80000, group: 1}
          STATE_SF_H: {config: 0x100, config1: 0x100000, group: 1}
          STATE_LLC_S: {config: 0x100, config1: 0x200000, group: 1}
          STATE_LLC_E: {config: 0x100, config1: 0x400000, group: 1}
          STATE_LLC_M: {config: 0x100, config1: 0x800000, group: 1}
          STATE_LLC_F: {config: 0x100, config1: 0x1000000, group: 1}
          STATE_CACHE_ANY: {config: 0x100, config1: 0xfe0000, group: 1, default: true, alone: true}
      UNC_C_LLC_VICTIMS:
        config: 0x37
        masks:
          LOCAL_ALL: {config: 0x2f00}
          LOCAL_E: {config: 0x2200}
          LOCAL_F: {config: 0x2800}
          LOCAL_M: {config: 0x2100}
          LOCAL_S: {config: 0x2400}
          REMOTE_ALL: {config: 0x8f00}
          REMOTE_E: {config: 0x8200}
          REMOTE_F: {config: 0x8800}
          REMOTE_M: {config: 0x8100}
          REMOTE_S: {config: 0x8400}
          TOTAL_E: {config: 0xa200}
          TOTAL_F: {config: 0xa800}
          TOTAL_M: {config: 0xa100}
          TOTAL_S: {config: 0xa400}
      UNC_C_MISC:
        config: 0x39
        masks:
          CV0_PREF_MISS: {config: 0x2000}
          CV0_PREF_VIC: {config: 0x1000}
          RFO_HIT_S: {config: 0x800}
          RSPI_WAS_FSE: {config: 0x100}
          WC_ALIASING: {config: 0x200}
      UNC_C_OSB: {config: 0x55}
      UNC_C_READ_NO_CREDITS:
        config: 0x58
        masks: &UNC_C_READ_NO_CREDITS
          EDC0_SMI2: {config: 0x400}
          EDC1_SMI3: {config: 0x800}
          EDC2_SMI4: {config: 0x1000}
          EDC3_SMI5: {config: 0x2000}
          MC0_SMI0: {config: 0x100}
          MC1_SMI1: {config: 0x200}
      UNC_C_REQUESTS:
        config: 0x50
        masks:
          INVITOE_LOCAL: {config: 0x1000}
          INVITOE_REMOTE: {config: 0x2000}
          READS: {config: 0x300, default: true}
          READS_LOCAL: {config: 0x100}
          READS_REMOTE: {config: 0x200}
          WRITES: {config: 0xc00}
          WRITES_LOCAL: {config: 0x400}
          WRITES_REMOTE: {config: 0x800}
      UNC_C_RING_BOUNCES_HORZ:
        config: 0xa1
        masks: &UNC_C_RING_BOUNCES_HORZ
          AD: {config: 0x100}
          AK: {config: 0x200}
          BL: {config: 0x400}
          IV: {config: 0x800}
      UNC_C_RING_BOUNCES_VERT: {config: 0xa0, masks: *UNC_C_RING_BOUNCES_HORZ}
      UNC_C_RING_SINK_STARVED_HORZ:
        config: 0xa3
        masks:
          AD: {config: 0x100}
          AK: {config: 0x200}
          AK_AG1: {config: 0x2000}
          BL: {config: 0x400}
          IV: {config: 0x800}
      UNC_C_RING_SINK_STARVED_VERT: {config: 0xa2, masks: *UNC_C_RING_BOUNCES_HORZ}
      UNC_C_RING_SRC_THRTL: {config: 0xa4}
      UNC_C_RXC_INSERTS:
        config: 0x13
        masks:
          IPQ: {config: 0x400}
          IRQ: {config: 0x100}
          IRQ_REJ: {config: 0x200}
          PRQ: {config: 0x1000}
          PRQ_REJ: {config: 0x2000}
          RRQ: {config: 0x4000}
          WBQ: {config: 0x8000}
      UNC_C_RXC_IPQ0_REJECT:
        config: 0x22
        masks: &UNC_C_RXC_IPQ0_REJECT
          AD_REQ_VN0: {config: 0x100}
          AD_RSP_VN0: {config: 0x200}
          AK_NON_UPI: {config: 0x4000}
          BL_NCB_VN0: {config: 0x1000}
          BL_NCS_VN0: {config: 0x2000}
          BL_RSP_VN0: {config: 0x400}
          BL_WB_VN0: {config: 0x800}
          IV_NON_UPI: {config: 0x8000}
      UNC_C_RXC_IPQ1_REJECT:
        config: 0x23
        masks: &UNC_C_RXC_IPQ1_REJECT
          ALLOW_SNP: {config: 0x4000}
          ANY0: {config: 0x100}
          HA: {config: 0x200}
          LLC_OR_SF_WAY: {config: 0x2000}
          LLC_VICTIM: {config: 0x400}
          PA_MATCH: {config: 0x8000}
          SF_VICTIM: {config: 0x800}
          VICTIM: {config: 0x1000}
      UNC_C_RXC_IRQ0_REJECT: {config: 0x18, masks: *UNC_C_RXC_IPQ0_REJECT}
      UNC_C_RXC_IRQ1_REJECT: {config: 0x19, masks: *UNC_C_RXC_IPQ1_REJECT}
      UNC_C_RXC_ISMQ0_REJECT: {config: 0x24, masks: *UNC_C_RXC_IPQ0_REJECT}
      UNC_C_RXC_ISMQ0_RETRY: {config: 0x2c, masks: *UNC_C_RXC_IPQ0_REJECT}
      UNC_C_RXC_ISMQ1_REJECT:
        config: 0x25
        masks:
          ANY0: {config: 0x100}
          HA: {config: 0x200}
      UNC_C_RXC_ISMQ1_RETRY:
        config: 0x2d
        masks:
          ANY0: {config: 0x100}
          HA: {config: 0x200}
      UNC_C_RXC_OCCUPANCY:
        config: 0x11
        masks:
          IPQ: {config: 0x400}
          IRQ: {config: 0x100}
          RRQ: {config: 0x4000}
          WBQ: {config: 0x8000}
      UNC_C_RXC_OTHER0_RETRY: {config: 0x2e, masks: *UNC_C_RXC_IPQ0_REJECT}
      UNC_C_RXC_OTHER1_RETRY: {config: 0x2f, masks: *UNC_C_RXC_IPQ1_REJECT}
      UNC_C_RXC_PRQ0_REJECT: {config: 0x20, masks: *UNC_C_RXC_IPQ0_REJECT}
      UNC_C_RXC_PRQ1_REJECT: {config: 0x21, masks: *UNC_C_RXC_IPQ1_REJECT}
      UNC_C_RXC_REQ_Q0_RETRY: {config: 0x2a, masks: *UNC_C_RXC_IPQ0_REJECT}
      UNC_C_RXC_REQ_Q1_RETRY: {config: 0x2b, masks: *UNC_C_RXC_IPQ1_REJECT}
      UNC_C_RXC_RRQ0_REJECT: {config: 0x26, masks: *UNC_C_RXC_IPQ0_REJECT}
      UNC_C_RXC_RRQ1_REJECT: {config: 0x27, masks: *UNC_C_RXC_IPQ1_REJECT}
      UNC_C_RXC_WBQ0_REJECT: {config: 0x28, masks: *UNC_C_RXC_IPQ0_REJECT}
      UNC_C_RXC_WBQ1_REJECT: {config: 0x29, masks: *UNC_C_RXC_IPQ1_REJECT}
      UNC_C_RXR_BUSY_STARVED:
        config: 0xb4
        masks:
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x1000}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
      UNC_C_RXR_BYPASS:
        config: 0xb2
        masks: &UNC_C_RXR_BYPASS
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x1000}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
          IV_BNC: {config: 0x800}
      UNC_C_RXR_CRD_STARVED:
        config: 0xb3
        masks:
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x1000}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
          IFV: {config: 0x8000}
          IV_BNC: {config: 0x800}
      UNC_C_RXR_INSERTS: {config: 0xb1, masks: *UNC_C_RXR_BYPASS}
      UNC_C_RXR_OCCUPANCY: {config: 0xb0, masks: *UNC_C_RXR_BYPASS}
      UNC_C_SF_EVICTION:
        config: 0x3d
        masks:
          E_STATE: {config: 0x200}
          M_STATE: {config: 0x100}
          S_STATE: {config: 0x400}
      UNC_C_SNOOPS_SENT:
        config: 0x51
        masks:
          ALL: {config: 0x100}
          BCST_LOCAL: {config: 0x1000}
          BCST_REMOTE: {config: 0x2000}
          DIRECT_LOCAL: {config: 0x4000}
          DIRECT_REMOTE: {config: 0x8000}
          LOCAL: {config: 0x400}
          REMOTE: {config: 0x800}
      UNC_C_SNOOP_RESP:
        config: 0x5c
        masks:
          RSPCNFLCTS: {config: 0x4000}
          RSPFWD: {config: 0x8000}
          RSPI: {config: 0x100}
          RSPIFWD: {config: 0x400}
          RSPS: {config: 0x200}
          RSPSFWD: {config: 0x800}
          RSP_FWD_WB: {config: 0x2000}
          RSP_WBWB: {config: 0x1000}
      UNC_C_SNOOP_RESP_LOCAL:
        config: 0x5d
        masks:
          RSPFWD: {config: 0x8000}
          RSPI: {config: 0x100}
          RSPIFWD: {config: 0x400}
          RSPS: {config: 0x200}
          RSPSFWD: {config: 0x800}
          RSP_FWD_WB: {config: 0x2000}
          RSP_WB: {config: 0x1000}
      UNC_C_STALL_NO_TXR_HORZ_CRD_AD_AG0: {config: 0xd0, masks: *UNC_C_AG0_AD_CRD_ACQUIRED}
      UNC_C_STALL_NO_TXR_HORZ_CRD_AD_AG1: {config: 0xd2, masks: *UNC_C_AG0_AD_CRD_ACQUIRED}
      UNC_C_STALL_NO_TXR_HORZ_CRD_BL_AG0: {config: 0xd4, masks: *UNC_C_AG0_AD_CRD_ACQUIRED}
      UNC_C_STALL_NO_TXR_HORZ_CRD_BL_AG1: {config: 0xd6, masks: *UNC_C_AG0_AD_CRD_ACQUIRED}
      UNC_C_TOR_INSERTS:
        config: 0x35
        modifiers: [e, i, t, isoc, nc]
        masks:
          ALL_HIT: {config: 0x1500, config1: 0x3b00000000}
          ALL_IO_IA: {config: 0x3500, config1: 0x3b00000000}
          ALL_MISS: {config: 0x2500, config1: 0x3b00000000}
          EVICT: {config: 0x200, config1: 0x3b00000000}
          HIT: {config: 0x1000, config1: 0x3b00000000}
          IA: {config: 0x3100, config1: 0x3b00000000}
          IA_HIT: {config: 0x1100, config1: 0x3b00000000}
          IA_MISS: {config: 0x2100, config1: 0x3b00000000}
          IO: {config: 0x3400, config1: 0x3b00000000}
          IO_HIT: {config: 0x1400, config1: 0x3b00000000}
          IO_MISS: {config: 0x2400, config1: 0x3b00000000}
          MISS: {config: 0x2000, config1: 0x3b00000000}
          IPQ: {config: 0x800, config1: 0x3b00000000}
          IRQ: {config: 0x100, config1: 0x3b00000000}
          PRQ: {config: 0x400, config1: 0x3b00000000}
      UNC_C_TOR_OCCUPANCY:
        config: 0x36
        modifiers: [e, i, t, isoc, nc]
        masks:
          ALL: {config: 0x3700, config1: 0x3b00000000}
          ALL_HIT: {config: 0x1700, config1: 0x3b00000000}
          ALL_MISS: {config: 0x2700, config1: 0x3b00000000}
          EVICT: {config: 0x200, config1: 0x3b00000000}
          HIT: {config: 0x1000, config1: 0x3b00000000}
          IA: {config: 0x3100, config1: 0x3b00000000}
          IA_HIT: {config: 0x1100, config1: 0x3b00000000}
          IA_MISS: {config: 0x2100, config1: 0x3b00000000}
          IO: {config: 0x3400, config1: 0x3b00000000}
          IO_HIT: {config: 0x1400, config1: 0x3b00000000}
          IO_MISS: {config: 0x2400, config1: 0x3b00000000}
          MISS: {config: 0x2000, config1: 0x3b00000000}
          IPQ: {config: 0x800, config1: 0x3b00000000}
          IRQ: {config: 0x100, config1: 0x3b00000000}
          PRQ: {config: 0x400, config1: 0x3b00000000}
      UNC_C_TXR_HORZ_ADS_USED:
        config: 0x9d
        masks:
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x1000}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
      UNC_C_TXR_HORZ_BYPASS: {config: 0x9f, masks: *UNC_C_RXR_BYPASS}
      UNC_C_TXR_HORZ_CYCLES_FULL: {config: 0x96, masks: *UNC_C_RXR_BYPASS}
      UNC_C_TXR_HORZ_CYCLES_NE: {config: 0x97, masks: *UNC_C_RXR_BYPASS}
      UNC_C_TXR_HORZ_INSERTS: {config: 0x95, masks: *UNC_C_RXR_BYPASS}
      UNC_C_TXR_HORZ_NACK:
        config: 0x99
        masks:
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x2000}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
          IV_BNC: {config: 0x800}
      UNC_C_TXR_HORZ_OCCUPANCY: {config: 0x94, masks: *UNC_C_RXR_BYPASS}
      UNC_C_TXR_HORZ_STARVED:
        config: 0x9b
        masks:
          AD_BNC: {config: 0x100}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          IV_BNC: {config: 0x800}
      UNC_C_TXR_VERT_ADS_USED:
        config: 0x9c
        masks:
          AD_AG0: {config: 0x100}
          AD_AG1: {config: 0x1000}
          AK_AG0: {config: 0x200}
          AK_AG1: {config: 0x2000}
          BL_AG0: {config: 0x400}
          BL_AG1: {config: 0x4000}
      UNC_C_TXR_VERT_BYPASS:
        config: 0x9e
        masks: &UNC_C_TXR_VERT_BYPASS
          AD_AG0: {config: 0x100}
          AD_AG1: {config: 0x1000}
          AK_AG0: {config: 0x200}
          AK_AG1: {config: 0x2000}
          BL_AG0: {config: 0x400}
          BL_AG1: {config: 0x4000}
          IV: {config: 0x800}
      UNC_C_TXR_VERT_CYCLES_FULL: {config: 0x92, masks: *UNC_C_TXR_VERT_BYPASS}
      UNC_C_TXR_VERT_CYCLES_NE: {config: 0x93, masks: *UNC_C_TXR_VERT_BYPASS}
      UNC_C_TXR_VERT_INSERTS: {config: 0x91, masks: *UNC_C_TXR_VERT_BYPASS}
      UNC_C_TXR_VERT_NACK: {config: 0x98, masks: *UNC_C_TXR_VERT_BYPASS}
      UNC_C_TXR_VERT_OCCUPANCY: {config: 0x90, masks: *UNC_C_TXR_VERT_BYPASS}
      UNC_C_TXR_VERT_STARVED: {config: 0x9a, masks: *UNC_C_TXR_VERT_BYPASS}
      UNC_C_VERT_RING_AD_IN_USE:
        config: 0xa6
        masks: &UNC_C_VERT_RING_AD_IN_USE
          DN_EVEN: {config: 0x400}
          DN_ODD: {config: 0x800}
          UP_EVEN: {config: 0x100}
          UP_ODD: {config: 0x200}
      UNC_C_VERT_RING_AK_IN_USE: {config: 0xa8, masks: *UNC_C_VERT_RING_AD_IN_USE}
      UNC_C_VERT_RING_BL_IN_USE: {config: 0xaa, masks: *UNC_C_VERT_RING_AD_IN_USE}
      UNC_C_VERT_RING_IV_IN_USE:
        config: 0xac
        masks:
          DN: {config: 0x400}
          UP: {config: 0x100}
      UNC_C_WB_PUSH_MTOI:
        config: 0x56
        masks:
          LLC: {config: 0x100}
          MEM: {config: 0x200}
      UNC_C_WRITE_NO_CREDITS: {config: 0x5a, masks: *UNC_C_READ_NO_CREDITS}
      UNC_C_XSNP_RESP:
        config: 0x32
        masks:
          ANY_RSPI_FWDFE: {config: 0xe400}
          ANY_RSPS_FWDFE: {config: 0xe200}
          ANY_RSPS_FWDM: {config: 0xe800}
          ANY_RSP_HITFSE: {config: 0xe100}
          CORE_RSPI_FWDFE: {config: 0x4400}
          CORE_RSPI_FWDM: {config: 0x5000}
          CORE_RSPS_FWDFE: {config: 0x4200}
          CORE_RSPS_FWDM: {config: 0x4800}
          CORE_RSP_HITFSE: {config: 0x4100}
          EVICT_RSPI_FWDFE: {config: 0x8400}
          EVICT_RSPI_FWDM: {config: 0x9000}
          EVICT_RSPS_FWDFE: {config: 0x8200}
          EVICT_RSPS_FWDM: {config: 0x8800}
          EVICT_RSP_HITFSE: {config: 0x8100}
          EXT_RSPI_FWDFE: {config: 0x2400}
          EXT_RSPI_FWDM: {config: 0x3000}
          EXT_RSPS_FWDFE: {config: 0x2200}
          EXT_RSPS_FWDM: {config: 0x2800}
          EXT_RSP_HITFSE: {config: 0x2100}
  skx_unc_iio:
    of: [skylakex_uncore_iio, cascadelakex_uncore_iio]
    id: 348
    boxes: 6
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_IO_CLOCKTICKS: {config: 0x1}
      UNC_IO_COMP_BUF_INSERTS:
        config: 0xc2
        masks:
          PORT0: {config: 0x1000000400}
          PORT1: {config: 0x2000000400}
          PORT2: {config: 0x4000000400}
          PORT3: {config: 0x8000000400}
          ANY_PORT: {config: 0xf000000400, equiv: "PORT0:PORT1:PORT2:PORT3", default: true}
          FC_POSTED_REQ: {config: 0x100000000400, group: 1}
          FC_NON_POSTED_REQ: {config: 0x200000000400, group: 1}
          FC_CMPL: {config: 0x400000000400, group: 1}
          FC_ANY: {config: 0x700000000400, equiv: "FC_POSTED_REQ:FC_NON_POSTED_REQ:FC_CMPL", group: 1, default: true}
      UNC_IO_COMP_BUF_OCCUPANCY: {config: 0xd5}
      UNC_IO_DATA_REQ_BY_CPU:
        config: 0xc0
        masks: &UNC_IO_DATA_REQ_BY_CPU
          CFG_READ_PART0: {config: 0x1000004000}
          CFG_READ_PART1: {config: 0x2000004000}
          CFG_READ_PART2: {config: 0x4000004000}
          CFG_READ_PART3: {config: 0x8000004000}
          CFG_READ_VTD0: {config: 0x10000004000}
          CFG_READ_VTD1: {config: 0x20000004000}
          CFG_WRITE_PART0: {config: 0x1000001000}
          CFG_WRITE_PART1: {config: 0x2000001000}
          CFG_WRITE_PART2: {config: 0x4000001000}
          CFG_WRITE_PART3: {config: 0x8000001000}
          CFG_WRITE_VTD0: {config: 0x10000001000}
          CFG_WRITE_VTD1: {config: 0x20000001000}
          IO_READ_PART0: {config: 0x1000008000}
          IO_READ_PART1: {config: 0x2000008000}
          IO_READ_PART2: {config: 0x4000008000}
          IO_READ_PART3: {config: 0x8000008000}
          IO_READ_VTD0: {config: 0x10000008000}
          IO_READ_VTD1: {config: 0x20000008000}
          IO_WRITE_PART0: {config: 0x1000002000}
          IO_WRITE_PART1: {config: 0x2000002000}
          IO_WRITE_PART2: {config: 0x4000002000}
          IO_WRITE_PART3: {config: 0x8000002000}
          IO_WRITE_VTD0: {config: 0x10000002000}
          IO_WRITE_VTD1: {config: 0x20000002000}
          MEM_READ_PART0: {config: 0x1000000400}
          MEM_READ_PART1: {config: 0x2000000400}
          MEM_READ_PART2: {config: 0x4000000400}
          MEM_READ_PART3: {config: 0x8000000400}
          MEM_READ_VTD0: {config: 0x10000000400}
          MEM_READ_VTD1: {config: 0x20000000400}
          MEM_READ_ANY: {config: 0x3f000000400, equiv: "MEM_READ_PART0:MEM_READ_PART1:MEM_READ_PART2:MEM_READ_PART3:MEM_READ_VTD0:MEM_READ_VTD1", default: true}
          MEM_WRITE_PART0: {config: 0x1000000100}
          MEM_WRITE_PART1: {config: 0x2000000100}
          MEM_WRITE_PART2: {config: 0x4000000100}
          MEM_WRITE_PART3: {config: 0x8000000100}
          MEM_WRITE_VTD0: {config: 0x10000000100}
          MEM_WRITE_VTD1: {config: 0x20000000100}
          MEM_WRITE_ANY: {config: 0x3f000000100, equiv: "MEM_WRITE_PART0:MEM_WRITE_PART1:MEM_WRITE_PART2:MEM_WRITE_PART3:MEM_WRITE_VTD0:MEM_WRITE_VTD1"}
          PEER_READ_PART0: {config: 0x1000000800}
          PEER_READ_PART1: {config: 0x2000000800}
          PEER_READ_PART2: {config: 0x4000000800}
          PEER_READ_PART3: {config: 0x8000000800}
          PEER_READ_VTD0: {config: 0x10000000800}
          PEER_READ_VTD1: {config: 0x20000000800}
          PEER_READ_ANY: {config: 0x3f000000800, equiv: "PEER_READ_PART0:PEER_READ_PART1:PEER_READ_PART2:PEER_READ_PART3:PEER_READ_VTD0:PEER_READ_VTD1"}
          PEER_WRITE_PART0: {config: 0x1000000200}
          PEER_WRITE_PART1: {config: 0x2000000200}
          PEER_WRITE_PART2: {config: 0x4000000200}
          PEER_WRITE_PART3: {config: 0x8000000200}
          PEER_WRITE_VTD0: {config: 0x10000000200}
          PEER_WRITE_VTD1: {config: 0x20000000200}
          PEER_WRITE_ANY: {config: 0x3f000000200, equiv: "PEER_WRITE_PART0:PEER_WRITE_PART1:PEER_WRITE_PART2:PEER_WRITE_PART3:PEER_WRITE_VTD0:PEER_WRITE_VTD1"}
          FC_POSTED_REQ: {config: 0x100000000000, group: 1}
          FC_NON_POSTED_REQ: {config: 0x200000000000, group: 1}
          FC_CMPL: {config: 0x400000000000, group: 1}
          FC_ANY: {config: 0x700000000000, equiv: "FC_POSTED_REQ:FC_NON_POSTED_REQ:FC_CMPL", group: 1, default: true}
      UNC_IO_DATA_REQ_OF_CPU:
        config: 0x83
        masks: &UNC_IO_DATA_REQ_OF_CPU
          ATOMIC_PART0: {config: 0x1000001000}
          ATOMIC_PART1: {config: 0x2000001000}
          ATOMIC_PART2: {config: 0x4000001000}
          ATOMIC_PART3: {config: 0x8000001000}
          ATOMIC_VTD0: {config: 0x10000001000}
          ATOMIC_VTD1: {config: 0x20000001000}
          ATOMICCMP_PART0: {config: 0x1000002000}
          ATOMICCMP_PART1: {config: 0x2000002000}
          ATOMICCMP_PART2: {config: 0x4000002000}
          ATOMICCMP_PART3: {config: 0x8000002000}
          MEM_READ_PART0: {config: 0x1000000400}
          MEM_READ_PART1: {config: 0x2000000400}
          MEM_READ_PART2: {config: 0x4000000400}
          MEM_READ_PART3: {config: 0x8000000400}
          MEM_READ_VTD0: {config: 0x10000000400}
          MEM_READ_VTD1: {config: 0x20000000400}
          MEM_READ_ANY: {config: 0x3f000000400, equiv: "MEM_READ_PART0:MEM_READ_PART1:MEM_READ_PART2:MEM_READ_PART3:MEM_READ_VTD0:MEM_READ_VTD1", default: true}
          MEM_WRITE_PART0: {config: 0x1000000100}
          MEM_WRITE_PART1: {config: 0x2000000100}
          MEM_WRITE_PART2: {config: 0x4000000100}
          MEM_WRITE_PART3: {config: 0x8000000100}
          MEM_WRITE_VTD0: {config: 0x10000000100}
          MEM_WRITE_VTD1: {config: 0x20000000100}
          MSG_PART0: {config: 0x1000004000}
          MSG_PART1: {config: 0x2000004000}
          MSG_PART2: {config: 0x4000004000}
          MSG_PART3: {config: 0x8000004000}
          MSG_VTD0: {config: 0x10000004000}
          MSG_VTD1: {config: 0x20000004000}
          PEER_READ_PART0: {config: 0x1000000800}
          PEER_READ_PART1: {config: 0x2000000800}
          PEER_READ_PART2: {config: 0x4000000800}
          PEER_READ_PART3: {config: 0x8000000800}
          PEER_READ_VTD0: {config: 0x10000000800}
          PEER_READ_VTD1: {config: 0x20000000800}
          PEER_WRITE_PART0: {config: 0x1000000200}
          PEER_WRITE_PART1: {config: 0x2000000200}
          PEER_WRITE_PART2: {config: 0x4000000200}
          PEER_WRITE_PART3: {config: 0x8000000200}
          PEER_WRITE_VTD0: {config: 0x10000000200}
          PEER_WRITE_VTD1: {config: 0x20000000200}
          FC_POSTED_REQ: {config: 0x100000000000, group: 1}
          FC_NON_POSTED_REQ: {config: 0x200000000000, group: 1}
          FC_CMPL: {config: 0x400000000000, group: 1}
          FC_ANY: {config: 0x700000000000, equiv: "FC_POSTED_REQ:FC_NON_POSTED_REQ:FC_CMPL", group: 1, default: true}
      UNC_IO_LINK_NUM_CORR_ERR: {config: 0xf}
      UNC_IO_LINK_NUM_RETRIES: {config: 0xe}
      UNC_IO_MASK_MATCH: {config: 0x21}
      UNC_IO_MASK_MATCH_AND:
        config: 0x2
        masks: &UNC_IO_MASK_MATCH_AND
          BUS0: {config: 0x100}
          BUS0_BUS1: {config: 0x800}
          BUS0_NOT_BUS1: {config: 0x400}
          BUS1: {config: 0x200}
          NOT_BUS0_BUS1: {config: 0x1000}
          NOT_BUS0_NOT_BUS1: {config: 0x2000}
      UNC_IO_MASK_MATCH_OR: {config: 0x3, masks: *UNC_IO_MASK_MATCH_AND}
      UNC_IO_NOTHING: {}
      UNC_IO_SYMBOL_TIMES: {config: 0x82}
      UNC_IO_TXN_REQ_BY_CPU: {config: 0xc1, masks: *UNC_IO_DATA_REQ_BY_CPU}
      UNC_IO_TXN_REQ_OF_CPU: {config: 0x84, masks: *UNC_IO_DATA_REQ_OF_CPU}
      UNC_IO_VTD_ACCESS:
        config: 0x41
        masks:
          CTXT_MISS: {config: 0x200}
          L1_MISS: {config: 0x400}
          L2_MISS: {config: 0x800}
          L3_MISS: {config: 0x1000}
          L4_PAGE_HIT: {config: 0x100}
          TLB1_MISS: {config: 0x8000}
          TLB_FULL: {config: 0x4000}
          TLB_MISS: {config: 0x2000}
      UNC_IO_VTD_OCCUPANCY: {config: 0x40}
  skx_unc_imc:
    of: [skylakex_uncore_imc, cascadelakex_uncore_imc]
    id: 354
    boxes: 6
    general: 4
    fixed: 1
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_M_ACT_COUNT:
        config: 0x1
        masks:
          BYP: {config: 0x800}
          RD: {config: 0x100}
          WR: {config: 0x200}
      UNC_M_BYP_CMDS:
        config: 0xa1
        masks:
          ACT: {config: 0x100}
          CAS: {config: 0x200}
          PRE: {config: 0x400}
      UNC_M_CAS_COUNT:
        config: 0x4
        masks:
          ALL: {config: 0xf00}
          RD: {config: 0x300}
          RD_ISOCH: {config: 0x4000}
          RD_REG: {config: 0x100}
          RD_RMM: {config: 0x2000}
          RD_UNDERFILL: {config: 0x200}
          RD_WMM: {config: 0x1000}
          WR: {config: 0xc00}
          WR_ISOCH: {config: 0x8000}
          WR_RMM: {config: 0x800}
          WR_WMM: {config: 0x400}
      UNC_M_DCLOCKTICKS: {config: 0xff, modifiers: []}
      UNC_M_CLOCKTICKS: {}
      UNC_M_DRAM_PRE_ALL: {config: 0x6}
      UNC_M_DRAM_REFRESH:
        config: 0x5
        masks:
          HIGH: {config: 0x400}
          PANIC: {config: 0x200}
      UNC_M_ECC_CORRECTABLE_ERRORS: {config: 0x9}
      UNC_M_MAJOR_MODES:
        config: 0x7
        masks:
          ISOCH: {config: 0x800}
          PARTIAL: {config: 0x400}
          READ: {config: 0x100}
          WRITE: {config: 0x200}
      UNC_M_POWER_CHANNEL_DLLOFF: {config: 0x84}
      UNC_M_POWER_CHANNEL_PPD: {config: 0x85}
      UNC_M_POWER_CKE_CYCLES:
        config: 0x83
        masks: &UNC_M_POWER_CKE_CYCLES
          RANK0: {config: 0x100}
          RANK1: {config: 0x200}
          RANK2: {config: 0x400}
          RANK3: {config: 0x800}
          RANK4: {config: 0x1000}
          RANK5: {config: 0x2000}
          RANK6: {config: 0x4000}
          RANK7: {config: 0x8000}
      UNC_M_POWER_CRITICAL_THROTTLE_CYCLES: {config: 0x86}
      UNC_M_POWER_PCU_THROTTLING: {config: 0x42}
      UNC_M_POWER_SELF_REFRESH: {config: 0x43}
      UNC_M_POWER_THROTTLE_CYCLES: {config: 0x41, masks: *UNC_M_POWER_CKE_CYCLES}
      UNC_M_PREEMPTION:
        config: 0x8
        masks:
          RD_PREEMPT_RD: {config: 0x100}
          RD_PREEMPT_WR: {config: 0x200}
      UNC_M_PRE_COUNT:
        config: 0x2
        masks:
          BYP: {config: 0x1000}
          PAGE_CLOSE: {config: 0x200}
          PAGE_MISS: {config: 0x100}
          RD: {config: 0x400}
          WR: {config: 0x800}
      UNC_M_RD_CAS_PRIO:
        config: 0xa0
        masks:
          HIGH: {config: 0x400}
          LOW: {config: 0x100}
          MED: {config: 0x200}
          PANIC: {config: 0x800}
      UNC_M_RD_CAS_RANK0:
        config: 0xb0
        masks: &UNC_M_RD_CAS_RANK0
          ALLBANKS: {config: 0x1000}
          BANK0: {}
          BANK1: {config: 0x100}
          BANK2: {config: 0x200}
          BANK3: {config: 0x300}
          BANK4: {config: 0x400}
          BANK5: {config: 0x500}
          BANK6: {config: 0x600}
          BANK7: {config: 0x700}
          BANK8: {config: 0x800}
          BANK9: {config: 0x900}
          BANK10: {config: 0xa00}
          BANK11: {config: 0xb00}
          BANK12: {config: 0xc00}
          BANK13: {config: 0xd00}
          BANK14: {config: 0xe00}
          BANK15: {config: 0xf00}
          BANKG0: {config: 0x1100}
          BANKG1: {config: 0x1200}
          BANKG2: {config: 0x1300}
          BANKG3: {config: 0x1400}
      UNC_M_RD_CAS_RANK1: {config: 0xb1, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RD_CAS_RANK2: {config: 0xb2, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RD_CAS_RANK3: {config: 0xb3, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RD_CAS_RANK4: {config: 0xb4, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RD_CAS_RANK5: {config: 0xb5, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RD_CAS_RANK6: {config: 0xb6, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RD_CAS_RANK7: {config: 0xb7, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RPQ_CYCLES_FULL: {config: 0x12}
      UNC_M_RPQ_CYCLES_NE: {config: 0x11}
      UNC_M_RPQ_INSERTS: {config: 0x10}
      UNC_M_RPQ_OCCUPANCY: {config: 0x80}
      UNC_M_WMM_TO_RMM:
        config: 0xc0
        masks:
          LOW_THRESH: {config: 0x100}
          STARVE: {config: 0x200}
          VMSE_RETRY: {config: 0x400}
      UNC_M_WPQ_CYCLES_FULL: {config: 0x22}
      UNC_M_WPQ_CYCLES_NE: {config: 0x21}
      UNC_M_WPQ_INSERTS: {config: 0x20}
      UNC_M_WPQ_READ_HIT: {config: 0x23}
      UNC_M_WPQ_WRITE_HIT: {config: 0x24}
      UNC_M_WRONG_MM: {config: 0xc1}
      UNC_M_WR_CAS_RANK0: {config: 0xb8, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK1: {config: 0xb9, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK2: {config: 0xba, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK3: {config: 0xbb, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK4: {config: 0xbc, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK5: {config: 0xbd, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK6: {config: 0xbe, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK7: {config: 0xbf, masks: *UNC_M_RD_CAS_RANK0}
  skx_unc_irp:
    of: [skylakex_uncore_irp, cascadelakex_uncore_irp]
    id: 360
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_I_CACHE_TOTAL_OCCUPANCY:
        config: 0xf
        masks:
          ANY: {config: 0x100, alone: true}
          IV_Q: {config: 0x200, alone: true}
          MEM: {config: 0x400, alone: true}
      UNC_I_CLOCKTICKS: {config: 0x1}
      UNC_I_COHERENT_OPS:
        config: 0x10
        masks:
          CLFLUSH: {config: 0x8000}
          CRD: {config: 0x200}
          DRD: {config: 0x400}
          PCIDCAHINT: {config: 0x2000}
          PCIRDCUR: {config: 0x100}
          PCITOM: {config: 0x1000}
          RFO: {config: 0x800}
          WBMTOI: {config: 0x4000}
      UNC_I_FAF_FULL: {config: 0x17}
      UNC_I_FAF_INSERTS: {config: 0x18}
      UNC_I_FAF_OCCUPANCY: {config: 0x19}
      UNC_I_FAF_TRANSACTIONS: {config: 0x16}
      UNC_I_IRP_ALL:
        config: 0x1e
        masks:
          INBOUND_INSERTS: {config: 0x100}
          OUTBOUND_INSERTS: {config: 0x200}
      UNC_I_MISC0:
        config: 0x1c
        masks:
          2ND_ATOMIC_INSERT: {config: 0x1000, alone: true}
          2ND_RD_INSERT: {config: 0x400, alone: true}
          2ND_WR_INSERT: {config: 0x800, alone: true}
          FAST_REJ: {config: 0x200, alone: true}
          FAST_REQ: {config: 0x100, alone: true}
          FAST_XFER: {config: 0x2000, alone: true}
          PF_ACK_HINT: {config: 0x4000, alone: true}
          UNKNOWN: {config: 0x8000, alone: true}
      UNC_I_MISC1:
        config: 0x1d
        masks:
          LOST_FWD: {config: 0x1000, alone: true}
          SEC_RCVD_INVLD: {config: 0x2000, alone: true}
          SEC_RCVD_VLD: {config: 0x4000, alone: true}
          SLOW_E: {config: 0x400, alone: true}
          SLOW_I: {config: 0x100, alone: true}
          SLOW_M: {config: 0x800, alone: true}
          SLOW_S: {config: 0x200, alone: true}
      UNC_I_P2P_INSERTS: {config: 0x14}
      UNC_I_P2P_OCCUPANCY: {config: 0x15}
      UNC_I_P2P_TRANSACTIONS:
        config: 0x13
        masks:
          CMPL: {config: 0x800}
          LOC: {config: 0x4000}
          LOC_AND_TGT_MATCH: {config: 0x8000}
          MSG: {config: 0x400}
          RD: {config: 0x100}
          REM: {config: 0x1000}
          REM_AND_TGT_MATCH: {config: 0x2000}
          WR: {config: 0x200}
      UNC_I_SNOOP_RESP:
        config: 0x12
        masks:
          HIT_ES: {config: 0x400}
          HIT_I: {config: 0x200}
          HIT_M: {config: 0x800}
          MISS: {config: 0x100}
          SNPCODE: {config: 0x1000}
          SNPDATA: {config: 0x2000}
          SNPINV: {config: 0x4000}
      UNC_I_TRANSACTIONS:
        config: 0x11
        masks:
          ATOMIC: {config: 0x1000}
          OTHER: {config: 0x2000}
          RD_PREF: {config: 0x400}
          READS: {config: 0x100}
          WRITES: {config: 0x200}
          WR_PREF: {config: 0x800}
      UNC_I_TXC_AK_INSERTS: {config: 0xb}
      UNC_I_TXC_BL_DRS_CYCLES_FULL: {config: 0x5}
      UNC_I_TXC_BL_DRS_INSERTS: {config: 0x2}
      UNC_I_TXC_BL_DRS_OCCUPANCY: {config: 0x8}
      UNC_I_TXC_BL_NCB_CYCLES_FULL: {config: 0x6}
      UNC_I_TXC_BL_NCB_INSERTS: {config: 0x3}
      UNC_I_TXC_BL_NCB_OCCUPANCY: {config: 0x9}
      UNC_I_TXC_BL_NCS_CYCLES_FULL: {config: 0x7}
      UNC_I_TXC_BL_NCS_INSERTS: {config: 0x4}
      UNC_I_TXC_BL_NCS_OCCUPANCY: {config: 0xa}
      UNC_I_TXR2_AD_STALL_CREDIT_CYCLES: {config: 0x1a}
      UNC_I_TXR2_BL_STALL_CREDIT_CYCLES: {config: 0x1b}
      UNC_I_TXS_DATA_INSERTS_NCB: {config: 0xd}
      UNC_I_TXS_DATA_INSERTS_NCS: {config: 0xe}
      UNC_I_TXS_REQUEST_OCCUPANCY: {config: 0xc}
  skx_unc_m2m:
    of: [skylakex_uncore_m2m, cascadelakex_uncore_m2m]
    id: 361
    boxes: 2
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_M2_AG0_AD_CRD_ACQUIRED:
        config: 0x80
        masks: &UNC_M2_AG0_AD_CRD_ACQUIRED
          TGR0: {config: 0x100}
          TGR1: {config: 0x200}
          TGR2: {config: 0x400}
          TGR3: {config: 0x800}
          TGR4: {config: 0x1000}
          TGR5: {config: 0x2000}
      UNC_M2_AG0_AD_CRD_OCCUPANCY: {config: 0x82, masks: *UNC_M2_AG0_AD_CRD_ACQUIRED}
      UNC_M2_AG0_BL_CRD_ACQUIRED: {config: 0x88, masks: *UNC_M2_AG0_AD_CRD_ACQUIRED}
      UNC_M2_AG0_BL_CRD_OCCUPANCY: {config: 0x8a, masks: *UNC_M2_AG0_AD_CRD_ACQUIRED}
      UNC_M2_AG1_AD_CRD_ACQUIRED: {config: 0x84, masks: *UNC_M2_AG0_AD_CRD_ACQUIRED}
      UNC_M2_AG1_AD_CRD_OCCUPANCY: {config: 0x86, masks: *UNC_M2_AG0_AD_CRD_ACQUIRED}
      UNC_M2_AG1_BL_CRD_OCCUPANCY: {config: 0x8e, masks: *UNC_M2_AG0_AD_CRD_ACQUIRED}
      UNC_M2_AG1_BL_CREDITS_ACQUIRED: {config: 0x8c, masks: *UNC_M2_AG0_AD_CRD_ACQUIRED}
      UNC_M2_BYPASS_M2M_EGRESS:
        config: 0x22
        masks:
          NOT_TAKEN: {config: 0x200}
          TAKEN: {config: 0x100}
      UNC_M2_BYPASS_M2M_INGRESS:
        config: 0x21
        masks:
          NOT_TAKEN: {config: 0x200}
          TAKEN: {config: 0x100}
      UNC_M2_CLOCKTICKS: {}
      UNC_M2_CMS_CLOCKTICKS: {config: 0xc0}
      UNC_M2_DIRECT2CORE_NOT_TAKEN_DIRSTATE: {config: 0x24}
      UNC_M2_DIRECT2CORE_TAKEN: {config: 0x23}
      UNC_M2_DIRECT2CORE_TXN_OVERRIDE: {config: 0x25}
      UNC_M2_DIRECT2UPI_NOT_TAKEN_CREDITS: {config: 0x28}
      UNC_M2_DIRECT2UPI_NOT_TAKEN_DIRSTATE: {config: 0x27}
      UNC_M2_DIRECT2UPI_TAKEN: {config: 0x26}
      UNC_M2_DIRECT2UPI_TXN_OVERRIDE: {config: 0x29}
      UNC_M2_DIRECTORY_HIT:
        config: 0x2a
        masks: &UNC_M2_DIRECTORY_HIT
          CLEAN_A: {config: 0x8000}
          CLEAN_I: {config: 0x1000}
          CLEAN_P: {config: 0x4000}
          CLEAN_S: {config: 0x2000}
          DIRTY_A: {config: 0x800}
          DIRTY_I: {config: 0x100}
          DIRTY_P: {config: 0x400}
          DIRTY_S: {config: 0x200}
      UNC_M2_DIRECTORY_LOOKUP:
        config: 0x2d
        masks:
          ANY: {config: 0x100, default: true}
          STATE_A: {config: 0x800}
          STATE_I: {config: 0x200}
          STATE_S: {config: 0x400}
      UNC_M2_DIRECTORY_MISS: {config: 0x2b, masks: *UNC_M2_DIRECTORY_HIT}
      UNC_M2_DIRECTORY_UPDATE:
        config: 0x2e
        masks:
          A2I: {config: 0x2000}
          A2S: {config: 0x4000}
          ANY: {config: 0x100}
          I2A: {config: 0x400}
          I2S: {config: 0x200}
          S2A: {config: 0x1000}
          S2I: {config: 0x800}
      UNC_M2_EGRESS_ORDERING:
        config: 0xae
        masks:
          IV_SNOOPGO_DN: {config: 0x400}
          IV_SNOOPGO_UP: {config: 0x100}
      UNC_M2_FAST_ASSERTED:
        config: 0xa5
        masks:
          HORZ: {config: 0x200, alone: true}
          VERT: {config: 0x100, alone: true}
      UNC_M2_HORZ_RING_AD_IN_USE:
        config: 0xa7
        masks: &UNC_M2_HORZ_RING_AD_IN_USE
          LEFT_EVEN: {config: 0x100}
          LEFT_ODD: {config: 0x200}
          RIGHT_EVEN: {config: 0x400}
          RIGHT_ODD: {config: 0x800}
      UNC_M2_HORZ_RING_AK_IN_USE: {config: 0xa9, masks: *UNC_M2_HORZ_RING_AD_IN_USE}
      UNC_M2_HORZ_RING_BL_IN_USE: {config: 0xab, masks: *UNC_M2_HORZ_RING_AD_IN_USE}
      UNC_M2_HORZ_RING_IV_IN_USE:
        config: 0xad
        masks:
          LEFT: {config: 0x100}
          RIGHT: {config: 0x400}
      UNC_M2_IMC_READS:
        config: 0x37
        masks:
          ALL: {config: 0x400}
          FROM_TRANSGRESS: {config: 0x1000}
          ISOCH: {config: 0x200}
          NORMAL: {config: 0x100}
      UNC_M2_IMC_WRITES:
        config: 0x38
        masks:
          ALL: {config: 0x1000}
          FROM_TRANSGRESS: {config: 0x4000}
          FULL: {config: 0x100}
          FULL_ISOCH: {config: 0x400}
          NI: {config: 0x8000}
          PARTIAL: {config: 0x200}
          PARTIAL_ISOCH: {config: 0x800}
      UNC_M2_PKT_MATCH:
        config: 0x4c
        masks:
          MC: {config: 0x200}
          MESH: {config: 0x100}
      UNC_M2_PREFCAM_CYCLES_FULL: {config: 0x53}
      UNC_M2_PREFCAM_CYCLES_NE: {config: 0x54}
      UNC_M2_PREFCAM_DEMAND_PROMOTIONS: {config: 0x56}
      UNC_M2_PREFCAM_INSERTS: {config: 0x57}
      UNC_M2_PREFCAM_OCCUPANCY: {config: 0x55}
      UNC_M2_RING_BOUNCES_HORZ:
        config: 0xa1
        masks: &UNC_M2_RING_BOUNCES_HORZ
          AD: {config: 0x100}
          AK: {config: 0x200}
          BL: {config: 0x400}
          IV: {config: 0x800}
      UNC_M2_RING_BOUNCES_VERT: {config: 0xa0, masks: *UNC_M2_RING_BOUNCES_HORZ}
      UNC_M2_RING_SINK_STARVED_HORZ:
        config: 0xa3
        masks:
          AD: {config: 0x100}
          AK: {config: 0x200}
          AK_AG1: {config: 0x2000}
          BL: {config: 0x400}
          IV: {config: 0x800}
      UNC_M2_RING_SINK_STARVED_VERT: {config: 0xa2, masks: *UNC_M2_RING_BOUNCES_HORZ}
      UNC_M2_RING_SRC_THRTL: {config: 0xa4}
      UNC_M2_RPQ_CYCLES_REG_CREDITS:
        config: 0x43
        masks: &UNC_M2_RPQ_CYCLES_REG_CREDITS
          CHN0: {config: 0x100}
          CHN1: {config: 0x200}
          CHN2: {config: 0x400}
      UNC_M2_RPQ_CYCLES_SPEC_CREDITS: {config: 0x44, masks: *UNC_M2_RPQ_CYCLES_REG_CREDITS}
      UNC_M2_RXC_AD_CYCLES_FULL: {config: 0x4}
      UNC_M2_RXC_AD_CYCLES_NE: {config: 0x3}
      UNC_M2_RXC_AD_INSERTS: {config: 0x1}
      UNC_M2_RXC_AD_OCCUPANCY: {config: 0x2}
      UNC_M2_RXC_BL_CYCLES_FULL: {config: 0x8}
      UNC_M2_RXC_BL_CYCLES_NE: {config: 0x7}
      UNC_M2_RXC_BL_INSERTS: {config: 0x5}
      UNC_M2_RXC_BL_OCCUPANCY: {config: 0x6}
      UNC_M2_RXR_BUSY_STARVED:
        config: 0xb4
        masks:
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x1000}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
      UNC_M2_RXR_BYPASS:
        config: 0xb2
        masks: &UNC_M2_RXR_BYPASS
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x1000}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
          IV_BNC: {config: 0x800}
      UNC_M2_RXR_CRD_STARVED:
        config: 0xb3
        masks:
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x1000}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
          IFV: {config: 0x8000}
          IV_BNC: {config: 0x800}
      UNC_M2_RXR_INSERTS: {config: 0xb1, masks: *UNC_M2_RXR_BYPASS}
      UNC_M2_RXR_OCCUPANCY: {config: 0xb0, masks: *UNC_M2_RXR_BYPASS}
      UNC_M2_STALL_NO_TXR_HORZ_CRD_AD_AG0: {config: 0xd0, masks: *UNC_M2_AG0_AD_CRD_ACQUIRED}
      UNC_M2_STALL_NO_TXR_HORZ_CRD_AD_AG1: {config: 0xd2, masks: *UNC_M2_AG0_AD_CRD_ACQUIRED}
      UNC_M2_STALL_NO_TXR_HORZ_CRD_BL_AG0: {config: 0xd4, masks: *UNC_M2_AG0_AD_CRD_ACQUIRED}
      UNC_M2_STALL_NO_TXR_HORZ_CRD_BL_AG1: {config: 0xd6, masks: *UNC_M2_AG0_AD_CRD_ACQUIRED}
      UNC_M2_TGR_AD_CREDITS: {config: 0x41}
      UNC_M2_TGR_BL_CREDITS: {config: 0x42}
      UNC_M2_TRACKER_CYCLES_FULL:
        config: 0x45
        masks: &UNC_M2_TRACKER_CYCLES_FULL
          CH0: {config: 0x100}
          CH1: {config: 0x200}
          CH2: {config: 0x400}
      UNC_M2_TRACKER_CYCLES_NE: {config: 0x46, masks: *UNC_M2_TRACKER_CYCLES_FULL}
      UNC_M2_TRACKER_INSERTS: {config: 0x49, masks: *UNC_M2_TRACKER_CYCLES_FULL}
      UNC_M2_TRACKER_OCCUPANCY: {config: 0x47, masks: *UNC_M2_TRACKER_CYCLES_FULL}
      UNC_M2_TRACKER_PENDING_OCCUPANCY: {config: 0x48}
      UNC_M2_TXC_AD_CREDITS_ACQUIRED: {config: 0xd}
      UNC_M2_TXC_AD_CREDIT_OCCUPANCY: {config: 0xe}
      UNC_M2_TXC_AD_CYCLES_FULL: {config: 0xc}
      UNC_M2_TXC_AD_CYCLES_NE: {config: 0xb}
      UNC_M2_TXC_AD_INSERTS: {config: 0x9}
      UNC_M2_TXC_AD_NO_CREDIT_CYCLES: {config: 0xf}
      UNC_M2_TXC_AD_NO_CREDIT_STALLED: {config: 0x10}
      UNC_M2_TXC_AD_OCCUPANCY: {config: 0xa}
      UNC_M2_TXC_AK:
        config: 0x39
        masks:
          CRD_CBO: {config: 0x200}
          NDR: {config: 0x100}
      UNC_M2_TXC_AK_CREDITS_ACQUIRED:
        config: 0x1d
        masks:
          CMS0: {config: 0x100}
          CMS1: {config: 0x200}
      UNC_M2_TXC_AK_CREDIT_OCCUPANCY:
        config: 0x1e
        masks:
          CMS0: {config: 0x100}
          CMS1: {config: 0x200}
      UNC_M2_TXC_AK_CYCLES_FULL:
        config: 0x14
        masks:
          ALL: {config: 0x300}
          CMS0: {config: 0x100}
          CMS1: {config: 0x200}
          RDCRD0: {config: 0x800}
          RDCRD1: {config: 0x8800}
          WRCMP0: {config: 0x2000}
          WRCMP1: {config: 0xa000}
          WRCRD0: {config: 0x1000}
          WRCRD1: {config: 0x9000}
      UNC_M2_TXC_AK_CYCLES_NE:
        config: 0x13
        masks: &UNC_M2_TXC_AK_CYCLES_NE
          ALL: {config: 0x300}
          CMS0: {config: 0x100}
          CMS1: {config: 0x200}
          RDCRD: {config: 0x800}
          WRCMP: {config: 0x2000}
          WRCRD: {config: 0x1000}
      UNC_M2_TXC_AK_INSERTS:
        config: 0x11
        masks:
          ALL: {config: 0x300}
          CMS0: {config: 0x100}
          CMS1: {config: 0x200}
          PREF_RD_CAM_HIT: {config: 0x4000}
          RDCRD: {config: 0x800}
          WRCMP: {config: 0x2000}
          WRCRD: {config: 0x1000}
      UNC_M2_TXC_AK_NO_CREDIT_CYCLES:
        config: 0x1f
        masks:
          CMS0: {config: 0x100}
          CMS1: {config: 0x200}
      UNC_M2_TXC_AK_NO_CREDIT_STALLED:
        config: 0x20
        masks:
          CMS0: {config: 0x100}
          CMS1: {config: 0x200}
      UNC_M2_TXC_AK_OCCUPANCY: {config: 0x12, masks: *UNC_M2_TXC_AK_CYCLES_NE}
      UNC_M2_TXC_AK_SIDEBAND:
        config: 0x6b
        masks:
          RD: {config: 0x100}
          WR: {config: 0x200}
      UNC_M2_TXC_BL:
        config: 0x40
        masks:
          DRS_CACHE: {config: 0x100}
          DRS_CORE: {config: 0x200}
          DRS_UPI: {config: 0x400}
      UNC_M2_TXC_BL_CREDITS_ACQUIRED:
        config: 0x19
        masks:
          CMS0: {config: 0x100}
          CMS1: {config: 0x200}
      UNC_M2_TXC_BL_CREDIT_OCCUPANCY:
        config: 0x1a
        masks:
          CMS0: {config: 0x100}
          CMS1: {config: 0x200}
      UNC_M2_TXC_BL_CYCLES_FULL:
        config: 0x18
        masks: &UNC_M2_TXC_BL_CYCLES_FULL
          ALL: {config: 0x300}
          CMS0: {config: 0x100}
          CMS1: {config: 0x200}
      UNC_M2_TXC_BL_CYCLES_NE: {config: 0x17, masks: *UNC_M2_TXC_BL_CYCLES_FULL}
      UNC_M2_TXC_BL_INSERTS: {config: 0x15, masks: *UNC_M2_TXC_BL_CYCLES_FULL}
      UNC_M2_TXC_BL_NO_CREDIT_CYCLES:
        config: 0x1b
        masks:
          CMS0: {config: 0x100}
          CMS1: {config: 0x200}
      UNC_M2_TXC_BL_NO_CREDIT_STALLED:
        config: 0x1c
        masks:
          CMS0: {config: 0x100}
          CMS1: {config: 0x200}
      UNC_M2_TXC_BL_OCCUPANCY: {config: 0x16, masks: *UNC_M2_TXC_BL_CYCLES_FULL}
      UNC_M2_TXR_HORZ_ADS_USED:
        config: 0x9d
        masks:
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x1000}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
      UNC_M2_TXR_HORZ_BYPASS: {config: 0x9f, masks: *UNC_M2_RXR_BYPASS}
      UNC_M2_TXR_HORZ_CYCLES_FULL: {config: 0x96, masks: *UNC_M2_RXR_BYPASS}
      UNC_M2_TXR_HORZ_CYCLES_NE: {config: 0x97, masks: *UNC_M2_RXR_BYPASS}
      UNC_M2_TXR_HORZ_INSERTS: {config: 0x95, masks: *UNC_M2_RXR_BYPASS}
      UNC_M2_TXR_HORZ_NACK:
        config: 0x99
        masks:
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x2000}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
          IV_BNC: {config: 0x800}
      UNC_M2_TXR_HORZ_OCCUPANCY: {config: 0x94, masks: *UNC_M2_RXR_BYPASS}
      UNC_M2_TXR_HORZ_STARVED:
        config: 0x9b
        masks:
          AD_BNC: {config: 0x100}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          IV_BNC: {config: 0x800}
      UNC_M2_TXR_VERT_ADS_USED:
        config: 0x9c
        masks:
          AD_AG0: {config: 0x100}
          AD_AG1: {config: 0x1000}
          AK_AG0: {config: 0x200}
          AK_AG1: {config: 0x2000}
          BL_AG0: {config: 0x400}
          BL_AG1: {config: 0x4000}
      UNC_M2_TXR_VERT_BYPASS:
        config: 0x9e
        masks: &UNC_M2_TXR_VERT_BYPASS
          AD_AG0: {config: 0x100}
          AD_AG1: {config: 0x1000}
          AK_AG0: {config: 0x200}
          AK_AG1: {config: 0x2000}
          BL_AG0: {config: 0x400}
          BL_AG1: {config: 0x4000}
          IV: {config: 0x800}
      UNC_M2_TXR_VERT_CYCLES_FULL: {config: 0x92, masks: *UNC_M2_TXR_VERT_BYPASS}
      UNC_M2_TXR_VERT_CYCLES_NE: {config: 0x93, masks: *UNC_M2_TXR_VERT_BYPASS}
      UNC_M2_TXR_VERT_INSERTS: {config: 0x91, masks: *UNC_M2_TXR_VERT_BYPASS}
      UNC_M2_TXR_VERT_NACK: {config: 0x98, masks: *UNC_M2_TXR_VERT_BYPASS}
      UNC_M2_TXR_VERT_OCCUPANCY: {config: 0x90, masks: *UNC_M2_TXR_VERT_BYPASS}
      UNC_M2_TXR_VERT_STARVED: {config: 0x9a, masks: *UNC_M2_TXR_VERT_BYPASS}
      UNC_M2_VERT_RING_AD_IN_USE:
        config: 0xa6
        masks: &UNC_M2_VERT_RING_AD_IN_USE
          DN_EVEN: {config: 0x400}
          DN_ODD: {config: 0x800}
          UP_EVEN: {config: 0x100}
          UP_ODD: {config: 0x200}
      UNC_M2_VERT_RING_AK_IN_USE: {config: 0xa8, masks: *UNC_M2_VERT_RING_AD_IN_USE}
      UNC_M2_VERT_RING_BL_IN_USE: {config: 0xaa, masks: *UNC_M2_VERT_RING_AD_IN_USE}
      UNC_M2_VERT_RING_IV_IN_USE:
        config: 0xac
        masks:
          DN: {config: 0x400}
          UP: {config: 0x100}
      UNC_M2_WPQ_CYCLES_REG_CREDITS: {config: 0x4d, masks: *UNC_M2_RPQ_CYCLES_REG_CREDITS}
      UNC_M2_WPQ_CYCLES_SPEC_CREDITS: {config: 0x4e, masks: *UNC_M2_RPQ_CYCLES_REG_CREDITS}
      UNC_M2_WRITE_TRACKER_CYCLES_FULL: {config: 0x4a, masks: *UNC_M2_TRACKER_CYCLES_FULL}
      UNC_M2_WRITE_TRACKER_CYCLES_NE: {config: 0x4b, masks: *UNC_M2_TRACKER_CYCLES_FULL}
      UNC_M2_WRITE_TRACKER_INSERTS: {config: 0x61, masks: *UNC_M2_TRACKER_CYCLES_FULL}
      UNC_M2_WRITE_TRACKER_OCCUPANCY: {config: 0x60, masks: *UNC_M2_TRACKER_CYCLES_FULL}
  skx_unc_m3upi:
    of: [skylakex_uncore_m3upi, cascadelakex_uncore_m3upi]
    id: 363
    boxes: 3
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_M3_AG0_AD_CRD_ACQUIRED:
        config: 0x80
        masks: &UNC_M3_AG0_AD_CRD_ACQUIRED
          TGR0: {config: 0x100}
          TGR1: {config: 0x200}
          TGR2: {config: 0x400}
          TGR3: {config: 0x800}
          TGR4: {config: 0x1000}
          TGR5: {config: 0x2000}
      UNC_M3_AG0_AD_CRD_OCCUPANCY: {config: 0x82, masks: *UNC_M3_AG0_AD_CRD_ACQUIRED}
      UNC_M3_AG0_BL_CRD_ACQUIRED: {config: 0x88, masks: *UNC_M3_AG0_AD_CRD_ACQUIRED}
      UNC_M3_AG0_BL_CRD_OCCUPANCY: {config: 0x8a, masks: *UNC_M3_AG0_AD_CRD_ACQUIRED}
      UNC_M3_AG1_AD_CRD_ACQUIRED: {config: 0x84, masks: *UNC_M3_AG0_AD_CRD_ACQUIRED}
      UNC_M3_AG1_AD_CRD_OCCUPANCY: {config: 0x86, masks: *UNC_M3_AG0_AD_CRD_ACQUIRED}
      UNC_M3_AG1_BL_CRD_OCCUPANCY: {config: 0x8e, masks: *UNC_M3_AG0_AD_CRD_ACQUIRED}
      UNC_M3_AG1_BL_CREDITS_ACQUIRED: {config: 0x8c, masks: *UNC_M3_AG0_AD_CRD_ACQUIRED}
      UNC_M3_CHA_AD_CREDITS_EMPTY:
        config: 0x22
        masks:
          REQ: {config: 0x400}
          SNP: {config: 0x800}
          VNA: {config: 0x100}
          WB: {config: 0x200}
      UNC_M3_CLOCKTICKS: {config: 0x1}
      UNC_M3_CMS_CLOCKTICKS: {config: 0xc0}
      UNC_M3_D2C_SENT: {config: 0x2b}
      UNC_M3_D2U_SENT: {config: 0x2a}
      UNC_M3_EGRESS_ORDERING:
        config: 0xae
        masks:
          IV_SNOOPGO_DN: {config: 0x400}
          IV_SNOOPGO_UP: {config: 0x100}
      UNC_M3_FAST_ASSERTED:
        config: 0xa5
        masks:
          HORZ: {config: 0x200}
          VERT: {config: 0x100}
      UNC_M3_HORZ_RING_AD_IN_USE:
        config: 0xa7
        masks: &UNC_M3_HORZ_RING_AD_IN_USE
          LEFT_EVEN: {config: 0x100}
          LEFT_ODD: {config: 0x200}
          RIGHT_EVEN: {config: 0x400}
          RIGHT_ODD: {config: 0x800}
      UNC_M3_HORZ_RING_AK_IN_USE: {config: 0xa9, masks: *UNC_M3_HORZ_RING_AD_IN_USE}
      UNC_M3_HORZ_RING_BL_IN_USE: {config: 0xab, masks: *UNC_M3_HORZ_RING_AD_IN_USE}
      UNC_M3_HORZ_RING_IV_IN_USE:
        config: 0xad
        masks:
          LEFT: {config: 0x100}
          RIGHT: {config: 0x400}
      UNC_M3_M2_BL_CREDITS_EMPTY:
        config: 0x23
        masks:
          IIO0_IIO1_NCB: {config: 0x100}
          IIO2_NCB: {config: 0x200}
          IIO3_NCB: {config: 0x400}
          IIO4_NCB: {config: 0x800}
          IIO5_NCB: {config: 0x1000}
          NCS: {config: 0x2000}
          NCS_SEL: {config: 0x4000}
      UNC_M3_MULTI_SLOT_RCVD:
        config: 0x3e
        masks:
          AD_SLOT0: {config: 0x100}
          AD_SLOT1: {config: 0x200}
          AD_SLOT2: {config: 0x400}
          AK_SLOT0: {config: 0x1000}
          AK_SLOT2: {config: 0x2000}
          BL_SLOT0: {config: 0x800}
      UNC_M3_RING_BOUNCES_HORZ:
        config: 0xa1
        masks: &UNC_M3_RING_BOUNCES_HORZ
          AD: {config: 0x100}
          AK: {config: 0x200}
          BL: {config: 0x400}
          IV: {config: 0x800}
      UNC_M3_RING_BOUNCES_VERT: {config: 0xa0, masks: *UNC_M3_RING_BOUNCES_HORZ}
      UNC_M3_RING_SINK_STARVED_HORZ:
        config: 0xa3
        masks:
          AD: {config: 0x100}
          AK: {config: 0x200}
          AK_AG1: {config: 0x2000}
          BL: {config: 0x400}
          IV: {config: 0x800}
      UNC_M3_RING_SINK_STARVED_VERT: {config: 0xa2, masks: *UNC_M3_RING_BOUNCES_HORZ}
      UNC_M3_RING_SRC_THRTL: {config: 0xa4}
      UNC_M3_RXC_ARB_LOST_VN0:
        config: 0x4b
        masks: &UNC_M3_RXC_ARB_LOST_VN0
          AD_REQ: {config: 0x100}
          AD_RSP: {config: 0x400}
          AD_SNP: {config: 0x200}
          BL_NCB: {config: 0x2000}
          BL_NCS: {config: 0x4000}
          BL_RSP: {config: 0x800}
          BL_WB: {config: 0x1000}
      UNC_M3_RXC_ARB_LOST_VN1: {config: 0x4c, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_ARB_MISC:
        config: 0x4d
        masks:
          ADBL_PARALLEL_WIN: {config: 0x4000}
          NO_PROG_AD_VN0: {config: 0x400}
          NO_PROG_AD_VN1: {config: 0x800}
          NO_PROG_BL_VN0: {config: 0x1000}
          NO_PROG_BL_VN1: {config: 0x2000}
          PAR_BIAS_VN0: {config: 0x100}
          PAR_BIAS_VN1: {config: 0x200}
      UNC_M3_RXC_ARB_NOAD_REQ_VN0: {config: 0x49, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_ARB_NOAD_REQ_VN1: {config: 0x4a, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_ARB_NOCRED_VN0: {config: 0x47, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_ARB_NOCRED_VN1: {config: 0x48, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_BYPASSED:
        config: 0x40
        masks:
          AD_S0_BL_ARB: {config: 0x200}
          AD_S0_IDLE: {config: 0x100}
          AD_S1_BL_SLOT: {config: 0x400}
          AD_S2_BL_SLOT: {config: 0x800}
      UNC_M3_RXC_COLLISION_VN0: {config: 0x50, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_COLLISION_VN1: {config: 0x51, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_CRD_MISC:
        config: 0x60
        masks:
          ANY_BGF_FIFO: {config: 0x100}
          ANY_BGF_PATH: {config: 0x200}
          NO_D2K_FOR_ARB: {config: 0x400}
      UNC_M3_RXC_CRD_OCC:
        config: 0x61
        masks:
          D2K_CRD: {config: 0x1000}
          FLITS_IN_FIFO: {config: 0x200}
          FLITS_IN_PATH: {config: 0x400}
          P1P_FIFO: {config: 0x4000}
          P1P_TOTAL: {config: 0x2000}
          TxQ_CRD: {config: 0x800}
          VNA_IN_USE: {config: 0x100}
      UNC_M3_RXC_CYCLES_NE_VN0: {config: 0x43, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_CYCLES_NE_VN1: {config: 0x44, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_FLITS_DATA_NOT_SENT:
        config: 0x57
        masks:
          ALL: {config: 0x100, default: true}
          NO_BGF: {config: 0x200}
          NO_TXQ: {config: 0x400}
      UNC_M3_RXC_FLITS_GEN_BL:
        config: 0x59
        masks:
          P0_WAIT: {config: 0x100}
          P1P_AT_LIMIT: {config: 0x1000}
          P1P_BUSY: {config: 0x800}
          P1P_FIFO_FULL: {config: 0x4000}
          P1P_HOLD_P0: {config: 0x2000}
          P1P_TO_LIMBO: {config: 0x400}
          P1_WAIT: {config: 0x200}
      UNC_M3_RXC_FLITS_MISC: {config: 0x5a}
      UNC_M3_RXC_FLITS_SENT:
        config: 0x56
        masks:
          1_MSG: {config: 0x100}
          1_MSG_VNX: {config: 0x800}
          2_MSGS: {config: 0x200}
          3_MSGS: {config: 0x400}
          SLOTS_1: {config: 0x1000}
          SLOTS_2: {config: 0x2000}
          SLOTS_3: {config: 0x4000}
      UNC_M3_RXC_FLITS_SLOT_BL:
        config: 0x58
        masks:
          ALL: {config: 0x100, default: true}
          NEED_DATA: {config: 0x200}
          P0_WAIT: {config: 0x400}
          P1_NOT_REQ: {config: 0x1000}
          P1_NOT_REQ_BUT_BUBBLE: {config: 0x2000}
          P1_NOT_REQ_NOT_AVAIL: {config: 0x4000}
          P1_WAIT: {config: 0x800}
      UNC_M3_RXC_FLIT_GEN_HDR1:
        config: 0x53
        masks:
          ACCUM: {config: 0x100}
          ACCUM_READ: {config: 0x200}
          ACCUM_WASTED: {config: 0x400}
          AHEAD_BLOCKED: {config: 0x800}
          AHEAD_MSG: {config: 0x1000}
          PAR: {config: 0x2000}
          PAR_FLIT: {config: 0x8000}
          PAR_MSG: {config: 0x4000}
      UNC_M3_RXC_FLIT_GEN_HDR2:
        config: 0x54
        masks:
          RMSTALL: {config: 0x100}
          RMSTALL_NOMSG: {config: 0x200}
      UNC_M3_RXC_FLIT_NOT_SENT:
        config: 0x55
        masks:
          ALL: {config: 0x100, default: true}
          NO_BGF_CRD: {config: 0x200}
          NO_BGF_NO_MSG: {config: 0x800}
          NO_TXQ_CRD: {config: 0x400}
          NO_TXQ_NO_MSG: {config: 0x1000}
          ONE_TAKEN: {config: 0x2000}
          THREE_TAKEN: {config: 0x8000}
          TWO_TAKEN: {config: 0x4000}
      UNC_M3_RXC_HELD:
        config: 0x52
        masks:
          CANT_SLOT_AD: {config: 0x4000}
          CANT_SLOT_BL: {config: 0x8000}
          PARALLEL_AD_LOST: {config: 0x1000}
          PARALLEL_ATTEMPT: {config: 0x400}
          PARALLEL_BL_LOST: {config: 0x2000}
          PARALLEL_SUCCESS: {config: 0x800}
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_M3_RXC_INSERTS_VN0: {config: 0x41, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_INSERTS_VN1: {config: 0x42, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_OCCUPANCY_VN0: {config: 0x45, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_OCCUPANCY_VN1: {config: 0x46, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_PACKING_MISS_VN0: {config: 0x4e, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_PACKING_MISS_VN1: {config: 0x4f, masks: *UNC_M3_RXC_ARB_LOST_VN0}
      UNC_M3_RXC_SMI3_PFTCH:
        config: 0x62
        masks:
          ARB_LOST: {config: 0x200}
          ARRIVED: {config: 0x100}
          DROP_OLD: {config: 0x800}
          DROP_WRAP: {config: 0x1000}
          SLOTTED: {config: 0x400}
      UNC_M3_RXC_VNA_CRD:
        config: 0x5b
        masks:
          ANY_IN_USE: {config: 0x2000}
          CORRECTED: {config: 0x200}
          LT1: {config: 0x400}
          LT4: {config: 0x800}
          LT5: {config: 0x1000}
          USED: {config: 0x100}
      UNC_M3_RXR_BUSY_STARVED:
        config: 0xb4
        masks:
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x1000}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
      UNC_M3_RXR_BYPASS:
        config: 0xb2
        masks: &UNC_M3_RXR_BYPASS
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x1000}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
          IV_BNC: {config: 0x800}
      UNC_M3_RXR_CRD_STARVED:
        config: 0xb3
        masks:
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x1000}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
          IFV: {config: 0x8000}
          IV_BNC: {config: 0x800}
      UNC_M3_RXR_INSERTS: {config: 0xb1, masks: *UNC_M3_RXR_BYPASS}
      UNC_M3_RXR_OCCUPANCY: {config: 0xb0, masks: *UNC_M3_RXR_BYPASS}
      UNC_M3_STALL_NO_TXR_HORZ_CRD_AD_AG0: {config: 0xd0, masks: *UNC_M3_AG0_AD_CRD_ACQUIRED}
      UNC_M3_STALL_NO_TXR_HORZ_CRD_AD_AG1: {config: 0xd2, masks: *UNC_M3_AG0_AD_CRD_ACQUIRED}
      UNC_M3_STALL_NO_TXR_HORZ_CRD_BL_AG0: {config: 0xd4, masks: *UNC_M3_AG0_AD_CRD_ACQUIRED}
      UNC_M3_STALL_NO_TXR_HORZ_CRD_BL_AG1: {config: 0xd6, masks: *UNC_M3_AG0_AD_CRD_ACQUIRED}
      UNC_M3_TXC_AD_ARB_FAIL:
        config: 0x30
        masks: &UNC_M3_TXC_AD_ARB_FAIL
          VN0_REQ: {config: 0x100}
          VN0_RSP: {config: 0x400}
          VN0_SNP: {config: 0x200}
          VN0_WB: {config: 0x800}
          VN1_REQ: {config: 0x1000}
          VN1_RSP: {config: 0x4000}
          VN1_SNP: {config: 0x2000}
          VN1_WB: {config: 0x8000}
      UNC_M3_TXC_AD_FLQ_BYPASS:
        config: 0x2c
        masks:
          AD_SLOT0: {config: 0x100}
          AD_SLOT1: {config: 0x200}
          AD_SLOT2: {config: 0x400}
          BL_EARLY_RSP: {config: 0x800}
      UNC_M3_TXC_AD_FLQ_CYCLES_NE: {config: 0x27, masks: *UNC_M3_TXC_AD_ARB_FAIL}
      UNC_M3_TXC_AD_FLQ_INSERTS:
        config: 0x2d
        masks: &UNC_M3_TXC_AD_FLQ_INSERTS
          VN0_REQ: {config: 0x100}
          VN0_RSP: {config: 0x400}
          VN0_SNP: {config: 0x200}
          VN0_WB: {config: 0x800}
          VN1_REQ: {config: 0x1000}
          VN1_RSP: {config: 0x4000}
          VN1_SNP: {config: 0x2000}
      UNC_M3_TXC_AD_FLQ_OCCUPANCY: {config: 0x1c, masks: *UNC_M3_TXC_AD_FLQ_INSERTS}
      UNC_M3_TXC_AD_SNPF_GRP1_VN1:
        config: 0x3c
        masks:
          VN0_CHA: {config: 0x400}
          VN0_NON_IDLE: {config: 0x4000}
          VN0_PEER_UPI0: {config: 0x100}
          VN0_PEER_UPI1: {config: 0x200}
          VN1_CHA: {config: 0x2000}
          VN1_NON_IDLE: {config: 0x8000}
          VN1_PEER_UPI0: {config: 0x800}
          VN1_PEER_UPI1: {config: 0x1000}
      UNC_M3_TXC_AD_SNPF_GRP2_VN1:
        config: 0x3d
        masks:
          VN0_SNPFP_NONSNP: {config: 0x100}
          VN0_SNPFP_VN2SNP: {config: 0x400}
          VN1_SNPFP_NONSNP: {config: 0x200}
          VN1_SNPFP_VN0SNP: {config: 0x800}
      UNC_M3_TXC_AD_SPEC_ARB_CRD_AVAIL:
        config: 0x34
        masks: &UNC_M3_TXC_AD_SPEC_ARB_CRD_AVAIL
          VN0_REQ: {config: 0x100}
          VN0_SNP: {config: 0x200}
          VN0_WB: {config: 0x800}
          VN1_REQ: {config: 0x1000}
          VN1_SNP: {config: 0x2000}
          VN1_WB: {config: 0x8000}
      UNC_M3_TXC_AD_SPEC_ARB_NEW_MSG: {config: 0x33, masks: *UNC_M3_TXC_AD_SPEC_ARB_CRD_AVAIL}
      UNC_M3_TXC_AD_SPEC_ARB_NO_OTHER_PEND: {config: 0x32, masks: *UNC_M3_TXC_AD_ARB_FAIL}
      UNC_M3_TXC_AK_FLQ_INSERTS: {config: 0x2f}
      UNC_M3_TXC_AK_FLQ_OCCUPANCY: {config: 0x1e}
      UNC_M3_TXC_BL_ARB_FAIL:
        config: 0x35
        masks: &UNC_M3_TXC_BL_ARB_FAIL
          VN0_NCB: {config: 0x400}
          VN0_NCS: {config: 0x800}
          VN0_RSP: {config: 0x100}
          VN0_WB: {config: 0x200}
          VN1_NCB: {config: 0x4000}
          VN1_NCS: {config: 0x8000}
          VN1_RSP: {config: 0x1000}
          VN1_WB: {config: 0x2000}
      UNC_M3_TXC_BL_FLQ_CYCLES_NE: {config: 0x28, masks: *UNC_M3_TXC_AD_ARB_FAIL}
      UNC_M3_TXC_BL_FLQ_INSERTS:
        config: 0x2e
        masks:
          VN0_NCB: {config: 0x100}
          VN0_NCS: {config: 0x200}
          VN0_RSP: {config: 0x800}
          VN0_WB: {config: 0x400}
          VN1_NCB: {config: 0x1000}
          VN1_NCS: {config: 0x2000}
          VN1_RSP: {config: 0x8000}
          VN1_WB: {config: 0x4000}
      UNC_M3_TXC_BL_FLQ_OCCUPANCY: {config: 0x1d, masks: *UNC_M3_TXC_BL_ARB_FAIL}
      UNC_M3_TXC_BL_SPEC_ARB_NEW_MSG:
        config: 0x38
        masks:
          VN0_NCB: {config: 0x200}
          VN0_NCS: {config: 0x800}
          VN0_WB: {config: 0x100}
          VN1_NCB: {config: 0x2000}
          VN1_NCS: {config: 0x8000}
          VN1_WB: {config: 0x1000}
      UNC_M3_TXC_BL_SPEC_ARB_NO_OTHER_PEND: {config: 0x37, masks: *UNC_M3_TXC_BL_ARB_FAIL}
      UNC_M3_TXR_HORZ_ADS_USED:
        config: 0x9d
        masks:
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x1000}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
      UNC_M3_TXR_HORZ_BYPASS: {config: 0x9f, masks: *UNC_M3_RXR_BYPASS}
      UNC_M3_TXR_HORZ_CYCLES_FULL: {config: 0x96, masks: *UNC_M3_RXR_BYPASS}
      UNC_M3_TXR_HORZ_CYCLES_NE: {config: 0x97, masks: *UNC_M3_RXR_BYPASS}
      UNC_M3_TXR_HORZ_INSERTS: {config: 0x95, masks: *UNC_M3_RXR_BYPASS}
      UNC_M3_TXR_HORZ_NACK:
        config: 0x99
        masks:
          AD_BNC: {config: 0x100}
          AD_CRD: {config: 0x2000}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          BL_CRD: {config: 0x4000}
          IV_BNC: {config: 0x800}
      UNC_M3_TXR_HORZ_OCCUPANCY: {config: 0x94, masks: *UNC_M3_RXR_BYPASS}
      UNC_M3_TXR_HORZ_STARVED:
        config: 0x9b
        masks:
          AD_BNC: {config: 0x100}
          AK_BNC: {config: 0x200}
          BL_BNC: {config: 0x400}
          IV_BNC: {config: 0x800}
      UNC_M3_TXR_VERT_ADS_USED:
        config: 0x9c
        masks:
          AD_AG0: {config: 0x100}
          AD_AG1: {config: 0x1000}
          AK_AG0: {config: 0x200}
          AK_AG1: {config: 0x2000}
          BL_AG0: {config: 0x400}
          BL_AG1: {config: 0x4000}
      UNC_M3_TXR_VERT_BYPASS:
        config: 0x9e
        masks: &UNC_M3_TXR_VERT_BYPASS
          AD_AG0: {config: 0x100}
          AD_AG1: {config: 0x1000}
          AK_AG0: {config: 0x200}
          AK_AG1: {config: 0x2000}
          BL_AG0: {config: 0x400}
          BL_AG1: {config: 0x4000}
          IV: {config: 0x800}
      UNC_M3_TXR_VERT_CYCLES_FULL: {config: 0x92, masks: *UNC_M3_TXR_VERT_BYPASS}
      UNC_M3_TXR_VERT_CYCLES_NE: {config: 0x93, masks: *UNC_M3_TXR_VERT_BYPASS}
      UNC_M3_TXR_VERT_INSERTS: {config: 0x91, masks: *UNC_M3_TXR_VERT_BYPASS}
      UNC_M3_TXR_VERT_NACK: {config: 0x98, masks: *UNC_M3_TXR_VERT_BYPASS}
      UNC_M3_TXR_VERT_OCCUPANCY: {config: 0x90, masks: *UNC_M3_TXR_VERT_BYPASS}
      UNC_M3_TXR_VERT_STARVED: {config: 0x9a, masks: *UNC_M3_TXR_VERT_BYPASS}
      UNC_M3_UPI_PEER_AD_CREDITS_EMPTY:
        config: 0x20
        masks:
          VN0_REQ: {config: 0x200}
          VN0_RSP: {config: 0x800}
          VN0_SNP: {config: 0x400}
          VN1_REQ: {config: 0x1000}
          VN1_RSP: {config: 0x4000}
          VN1_SNP: {config: 0x2000}
          VNA: {config: 0x100}
      UNC_M3_UPI_PEER_BL_CREDITS_EMPTY:
        config: 0x21
        masks:
          VN0_NCS_NCB: {config: 0x400}
          VN0_RSP: {config: 0x200}
          VN0_WB: {config: 0x800}
          VN1_NCS_NCB: {config: 0x2000}
          VN1_RSP: {config: 0x1000}
          VN1_WB: {config: 0x4000}
          VNA: {config: 0x100}
      UNC_M3_UPI_PREFETCH_SPAWN: {config: 0x29}
      UNC_M3_VERT_RING_AD_IN_USE:
        config: 0xa6
        masks: &UNC_M3_VERT_RING_AD_IN_USE
          DN_EVEN: {config: 0x400}
          DN_ODD: {config: 0x800}
          UP_EVEN: {config: 0x100}
          UP_ODD: {config: 0x200}
      UNC_M3_VERT_RING_AK_IN_USE: {config: 0xa8, masks: *UNC_M3_VERT_RING_AD_IN_USE}
      UNC_M3_VERT_RING_BL_IN_USE: {config: 0xaa, masks: *UNC_M3_VERT_RING_AD_IN_USE}
      UNC_M3_VERT_RING_IV_IN_USE:
        config: 0xac
        masks:
          DN: {config: 0x400}
          UP: {config: 0x100}
      UNC_M3_VN0_CREDITS_USED:
        config: 0x5c
        masks: &UNC_M3_VN0_CREDITS_USED
          NCB: {config: 0x1000}
          NCS: {config: 0x2000}
          REQ: {config: 0x100}
          RSP: {config: 0x400}
          SNP: {config: 0x200}
          WB: {config: 0x800}
      UNC_M3_VN0_NO_CREDITS: {config: 0x5e, masks: *UNC_M3_VN0_CREDITS_USED}
      UNC_M3_VN1_CREDITS_USED: {config: 0x5d, masks: *UNC_M3_VN0_CREDITS_USED}
      UNC_M3_VN1_NO_CREDITS: {config: 0x5f, masks: *UNC_M3_VN0_CREDITS_USED}
  skx_unc_pcu:
    of: [skylakex_uncore_pcu, cascadelakex_uncore_pcu]
    id: 366
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
      ff0: {name: ff, in: config1, bits: 0..7}
      ff1: {name: ff, in: config1, bits: 8..15}
      ff2: {name: ff, in: config1, bits: 16..23}
      ff3: {name: ff, in: config1, bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_P_CLOCKTICKS: {}
      UNC_P_CORE_TRANSITION_CYCLES: {config: 0x60}
      UNC_P_CTS_EVENT0: {config: 0x11}
      UNC_P_CTS_EVENT1: {config: 0x12}
      UNC_P_DEMOTIONS: {config: 0x30}
      UNC_P_FIVR_PS_PS0_CYCLES: {config: 0x75}
      UNC_P_FIVR_PS_PS1_CYCLES: {config: 0x76}
      UNC_P_FIVR_PS_PS2_CYCLES: {config: 0x77}
      UNC_P_FIVR_PS_PS3_CYCLES: {config: 0x78}
      UNC_P_FREQ_MAX_LIMIT_THERMAL_CYCLES: {config: 0x4}
      UNC_P_FREQ_MAX_POWER_CYCLES: {config: 0x5}
      UNC_P_FREQ_MIN_IO_P_CYCLES: {config: 0x73}
      UNC_P_FREQ_TRANS_CYCLES: {config: 0x74}
      UNC_P_MCP_PROCHOT_CYCLES: {config: 0x6}
      UNC_P_MEMORY_PHASE_SHEDDING_CYCLES: {config: 0x2f}
      UNC_P_PKG_RESIDENCY_C0_CYCLES: {config: 0x2a}
      UNC_P_PKG_RESIDENCY_C2E_CYCLES: {config: 0x2b}
      UNC_P_PKG_RESIDENCY_C3_CYCLES: {config: 0x2c}
      UNC_P_PKG_RESIDENCY_C6_CYCLES: {config: 0x2d}
      UNC_P_PMAX_THROTTLED_CYCLES: {config: 0x7}
      UNC_P_PROCHOT_EXTERNAL_CYCLES: {config: 0xa}
      UNC_P_PROCHOT_INTERNAL_CYCLES: {config: 0x9}
      UNC_P_TOTAL_TRANSITION_CYCLES: {config: 0x72}
      UNC_P_FREQ_BAND0_CYCLES: {config: 0xb, needs: [ff0], modifiers: [e, i, t, ff0]}
      UNC_P_FREQ_BAND1_CYCLES: {config: 0xc, needs: [ff1], modifiers: [e, i, t, ff1]}
      UNC_P_FREQ_BAND2_CYCLES: {config: 0xd, needs: [ff2], modifiers: [e, i, t, ff2]}
      UNC_P_FREQ_BAND3_CYCLES: {config: 0xe, needs: [ff3], modifiers: [e, i, t, ff3]}
      UNC_P_VR_HOT_CYCLES: {config: 0x42}
      UNC_P_POWER_STATE_OCCUPANCY:
        config: 0x80
        masks:
          CORES_C0: {config: 0x4000, skips: [1], alone: true}
          CORES_C3: {config: 0x8000, skips: [1], alone: true}
          CORES_C6: {config: 0xc000, skips: [0], group: 1}
  skx_unc_ubo:
    of: [skylakex_uncore_ubox, cascadelakex_uncore_ubox]
    id: 367
    general: 2
    fixed: 1
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_U_EVENT_MSG:
        config: 0x42
        masks:
          DOORBELL_RCVD: {config: 0x800}
          INT_PRIO: {config: 0x1000}
          IPI_RCVD: {config: 0x400}
          MSI_RCVD: {config: 0x200}
          VLW_RCVD: {config: 0x100}
      UNC_U_LOCK_CYCLES: {config: 0x44}
      UNC_U_PHOLD_CYCLES:
        config: 0x45
        masks:
          ASSERT_TO_ACK: {config: 0x100, default: true}
      UNC_U_RACU_DRNG:
        config: 0x4c
        masks:
          PFTCH_BUF_EMPTY: {config: 0x400}
          RDRAND: {config: 0x100}
          RDSEED: {config: 0x200}
      UNC_U_RACU_REQUESTS: {config: 0x46}
  skx_unc_upi:
    of: [skylakex_uncore_upi, cascadelakex_uncore_upi]
    id: 368
    boxes: 3
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_UPI_CLOCKTICKS: {config: 0x1}
      UNC_UPI_DIRECT_ATTEMPTS:
        config: 0x12
        masks:
          D2C: {config: 0x100}
          D2U: {config: 0x200}
      UNC_UPI_FLOWQ_NO_VNA_CRD:
        config: 0x18
        masks:
          AD_VNA_EQ0: {config: 0x100}
          AD_VNA_EQ1: {config: 0x200}
          AD_VNA_EQ2: {config: 0x400}
          AK_VNA_EQ0: {config: 0x1000}
          AK_VNA_EQ1: {config: 0x2000}
          AK_VNA_EQ2: {config: 0x4000}
          AK_VNA_EQ3: {config: 0x8000}
          BL_VNA_EQ0: {config: 0x800}
      UNC_UPI_L1_POWER_CYCLES: {config: 0x21}
      UNC_UPI_M3_BYP_BLOCKED:
        config: 0x14
        masks:
          BGF_CRD: {config: 0x800}
          FLOWQ_AD_VNA_LE2: {config: 0x100}
          FLOWQ_AK_VNA_LE3: {config: 0x400}
          FLOWQ_BL_VNA_EQ0: {config: 0x200}
          GV_BLOCK: {config: 0x1000}
      UNC_UPI_M3_CRD_RETURN_BLOCKED: {config: 0x16}
      UNC_UPI_M3_RXQ_BLOCKED:
        config: 0x15
        masks:
          BGF_CRD: {config: 0x2000}
          FLOWQ_AD_VNA_BTW_2_THRESH: {config: 0x200}
          FLOWQ_AD_VNA_LE2: {config: 0x100}
          FLOWQ_AK_VNA_LE3: {config: 0x1000}
          FLOWQ_BL_VNA_BTW_0_THRESH: {config: 0x800}
          FLOWQ_BL_VNA_EQ0: {config: 0x400}
          GV_BLOCK: {config: 0x4000}
      UNC_UPI_PHY_INIT_CYCLES: {config: 0x20}
      UNC_UPI_POWER_L1_NACK: {config: 0x23}
      UNC_UPI_POWER_L1_REQ: {config: 0x22}
      UNC_UPI_REQ_SLOT2_FROM_M3:
        config: 0x46
        masks:
          ACK: {config: 0x800}
          VN0: {config: 0x200}
          VN1: {config: 0x400}
          VNA: {config: 0x100}
      UNC_UPI_RXL0P_POWER_CYCLES: {config: 0x25}
      UNC_UPI_RXL0_POWER_CYCLES: {config: 0x24}
      UNC_UPI_RXL_BASIC_HDR_MATCH:
        config: 0x5
        masks: &UNC_UPI_RXL_BASIC_HDR_MATCH
          NCB: {config: 0xe00, alone: true}
          NCB_OPC_NCWR: {config: 0xe00, config1: 0x1, alone: true}
          NCB_OPC_WCWR: {config: 0x100001e00, config1: 0x1, alone: true}
          NCB_OPC_NCMSGB: {config: 0x100008e00, config1: 0x1, alone: true}
          NCB_OPC_INTLOGICAL: {config: 0x100009e00, config1: 0x1, alone: true}
          NCB_OPC_INTPHYSICAL: {config: 0x10000ae00, config1: 0x1, alone: true}
          NCB_OPC_INTPRIOUPD: {config: 0x10000be00, config1: 0x1, alone: true}
          NCB_OPC_NCWRPTL: {config: 0xce00, config1: 0x1, alone: true}
          NCB_OPC_NCP2PB: {config: 0xfe00, config1: 0x1, alone: true}
          NCS: {config: 0xf00, alone: true}
          NCS_OPC_NCRD: {config: 0xf00, config1: 0x1, alone: true}
          NCS_OPC_INTACK: {config: 0x1f00, config1: 0x1, alone: true}
          NCS_OPC_NCRDPTL: {config: 0x100004f00, config1: 0x1, alone: true}
          NCS_OPC_NCCFGRD: {config: 0x100005f00, config1: 0x1, alone: true}
          NCS_OPC_NCLTRD: {config: 0x100006f00, config1: 0x1, alone: true}
          NCS_OPC_IORD: {config: 0x7f00, config1: 0x1, alone: true}
          NCS_OPC_MSGS: {config: 0x8f00, config1: 0x1, alone: true}
          NCS_OPC_CFGWR: {config: 0x9f00, config1: 0x1, alone: true}
          NCS_OPC_LTWR: {config: 0xaf00, config1: 0x1, alone: true}
          NCS_OPC_NCIOWR: {config: 0xbf00, config1: 0x1, alone: true}
          NCS_OPC_NCP2PS: {config: 0xff00, config1: 0x1, alone: true}
          REQ: {config: 0x800, default: true, alone: true}
          REQ_OPC_INVITOE: {config: 0x7800, config1: 0x1, alone: true}
          REQ_OPC_RDINV: {config: 0xc800, config1: 0x1, alone: true}
          RSPCNFLT: {config: 0xaa00, alone: true}
          RSPI: {config: 0x2a00, alone: true}
          RSP_DATA: {config: 0xc00, alone: true}
          RSP_DATA_OPC_DATA_M: {config: 0xc00, config1: 0x1, alone: true}
          RSP_DATA_OPC_DATA_E: {config: 0x1c00, config1: 0x1, alone: true}
          RSP_DATA_OPC_DATA_SI: {config: 0x2c00, config1: 0x1, alone: true}
          RSP_DATA_OPC_DATA_M_CMPO: {config: 0x4c00, config1: 0x1, alone: true}
          RSP_DATA_OPC_DATA_E_CMPO: {config: 0x5c00, config1: 0x1, alone: true}
          RSP_DATA_OPC_DATA_SI_CMPO: {config: 0x6c00, config1: 0x1, alone: true}
          RSP_DATA_OPC_RSPFWDIWB: {config: 0xac00, config1: 0x1, alone: true}
          RSP_DATA_OPC_RSPFWDSWB: {config: 0xbc00, config1: 0x1, alone: true}
          RSP_DATA_OPC_RSPIWB: {config: 0xcc00, config1: 0x1, alone: true}
          RSP_DATA_OPC_RSPSWB: {config: 0xdc00, config1: 0x1, alone: true}
          RSP_DATA_OPC_DEBUG_DATA: {config: 0xfc00, config1: 0x1, alone: true}
          RSP_NODATA: {config: 0xa00, alone: true}
          RSP_NODATA_OPC_FWDS: {config: 0x6a00, config1: 0x1, alone: true}
          RSP_NODATA_OPC_MIRCMPU: {config: 0x8a00, config1: 0x1, alone: true}
          RSP_NODATA_OPC_CNFLT: {config: 0xaa00, config1: 0x1, alone: true}
          RSP_NODATA_OPC_FWDCNFLTO: {config: 0xda00, config1: 0x1, alone: true}
          RSP_NODATA_OPC_CMPO: {config: 0xca00, config1: 0x1, alone: true}
          SNP: {config: 0x900, alone: true}
          SNP_OPC_FCUR: {config: 0x8900, config1: 0x1, alone: true}
          SNP_OPC_FCODE: {config: 0x9900, config1: 0x1, alone: true}
          SNP_OPC_FDATA: {config: 0xa900, config1: 0x1, alone: true}
          SNP_OPC_FDATAMIG: {config: 0xb900, config1: 0x1, alone: true}
          SNP_OPC_FINVOWN: {config: 0xc900, config1: 0x1, alone: true}
          SNP_OPC_FINV: {config: 0xd900, config1: 0x1, alone: true}
          WB: {config: 0xd00, alone: true}
          WB_OPC_WBMTOI: {config: 0xd00, config1: 0x1, alone: true}
          WB_OPC_WBMTOS: {config: 0x1d00, config1: 0x1, alone: true}
          WB_OPC_WBMTOE: {config: 0x2d00, config1: 0x1, alone: true}
          WB_OPC_NONSNPWR: {config: 0x3d00, config1: 0x1, alone: true}
          WB_OPC_MTOIPTL: {config: 0x4d00, config1: 0x1, alone: true}
          WB_OPC_MTOEPTL: {config: 0x6d00, config1: 0x1, alone: true}
          WB_OPC_NONSNPWRTL: {config: 0x6d00, config1: 0x1, alone: true}
          WB_OPC_PUSHMTOI: {config: 0x8d00, config1: 0x1, alone: true}
          WB_OPC_FLUSH: {config: 0xbd00, config1: 0x1, alone: true}
          WB_OPC_EVCTCLN: {config: 0xcd00, config1: 0x1, alone: true}
          WB_OPC_NONSNPRD: {config: 0xdd00, config1: 0x1, alone: true}
          FILT_NONE: {config: 0x800, group: 1, default: true, alone: true}
          FILT_LOCAL: {config: 0x800, config1: 0x2, group: 1}
          FILT_REMOTE: {config: 0x800, config1: 0x4, group: 1}
          FILT_DATA: {config: 0x800, config1: 0x8, group: 1}
          FILT_NON_DATA: {config: 0x800, config1: 0x10, group: 1}
          FILT_DUAL_SLOT: {config: 0x800, config1: 0x20, group: 1}
          FILT_SINGLE_SLOT: {config: 0x800, config1: 0x40, group: 1}
          FILT_ISOCH: {config: 0x800, config1: 0x80, group: 1}
          FILT_SLOT0: {config: 0x800, config1: 0x80000, group: 1}
          FILT_SLOT1: {config: 0x800, config1: 0x100000, group: 1}
          FILT_SLOT2: {config: 0x800, config1: 0x200000, group: 1}
          FILT_LLCRD_NON_ZERO: {config: 0x800, config1: 0x400000, group: 1}
          FILT_IMPL_NULL: {config: 0x800, config1: 0x800000, group: 1}
      UNC_UPI_RXL_BYPASSED:
        config: 0x31
        masks: &UNC_UPI_RXL_BYPASSED
          SLOT0: {config: 0x100}
          SLOT1: {config: 0x200}
          SLOT2: {config: 0x400}
      UNC_UPI_RXL_CREDITS_CONSUMED_VN0: {config: 0x39}
      UNC_UPI_RXL_CREDITS_CONSUMED_VN1: {config: 0x3a}
      UNC_UPI_RXL_CREDITS_CONSUMED_VNA: {config: 0x38}
      UNC_UPI_RXL_FLITS:
        config: 0x3
        masks:
          ALL_DATA: {config: 0xf00, default: true, alone: true}
          ALL_NULL: {config: 0x2700, alone: true}
          DATA: {config: 0x800}
          IDLE: {config: 0x4700, alone: true}
          LLCRD: {config: 0x1000, alone: true}
          LLCTRL: {config: 0x4000, alone: true}
          NON_DATA: {config: 0x9700, alone: true}
          "NULL": {config: 0x2000}
          PROTHDR: {config: 0x8000}
          SLOT0: {config: 0x100}
          SLOT1: {config: 0x200}
          SLOT2: {config: 0x400}
      UNC_UPI_RXL_INSERTS: {config: 0x30, masks: *UNC_UPI_RXL_BYPASSED}
      UNC_UPI_RXL_OCCUPANCY: {config: 0x32, masks: *UNC_UPI_RXL_BYPASSED}
      UNC_UPI_RXL_SLOT_BYPASS:
        config: 0x33
        masks:
          S0_RXQ1: {config: 0x100}
          S0_RXQ2: {config: 0x200}
          S1_RXQ0: {config: 0x400}
          S1_RXQ2: {config: 0x800}
          S2_RXQ0: {config: 0x1000}
          S2_RXQ1: {config: 0x2000}
      UNC_UPI_TXL0P_CLK_ACTIVE:
        config: 0x2a
        masks:
          CFG_CTL: {config: 0x100}
          DFX: {config: 0x4000}
          RETRY: {config: 0x2000}
          RXQ: {config: 0x200}
          RXQ_BYPASS: {config: 0x400}
          RXQ_CRED: {config: 0x800}
          SPARE: {config: 0x8000}
          TXQ: {config: 0x1000}
      UNC_UPI_TXL0P_POWER_CYCLES: {config: 0x27}
      UNC_UPI_TXL0P_POWER_CYCLES_LL_ENTER: {config: 0x28}
      UNC_UPI_TXL0P_POWER_CYCLES_M3_EXIT: {config: 0x29}
      UNC_UPI_TXL0_POWER_CYCLES: {config: 0x26}
      UNC_UPI_TXL_BASIC_HDR_MATCH: {config: 0x4, masks: *UNC_UPI_RXL_BASIC_HDR_MATCH}
      UNC_UPI_TXL_BYPASSED: {config: 0x41}
      UNC_UPI_TXL_FLITS:
        config: 0x2
        masks:
          ALL_DATA: {config: 0xf00}
          ALL_NULL: {config: 0x2700}
          DATA: {config: 0x800}
          IDLE: {config: 0x4700}
          LLCRD: {config: 0x1000}
          LLCTRL: {config: 0x4000}
          NON_DATA: {config: 0x9700}
          "NULL": {config: 0x2000}
          PROTHDR: {config: 0x8000}
          SLOT0: {config: 0x100}
          SLOT1: {config: 0x200}
          SLOT2: {config: 0x400}
      UNC_UPI_TXL_INSERTS: {config: 0x40}
      UNC_UPI_TXL_OCCUPANCY: {config: 0x42}
      UNC_UPI_VNA_CREDIT_RETURN_BLOCKED_VN01: {config: 0x45}
      UNC_UPI_VNA_CREDIT_RETURN_OCCUPANCY: {config: 0x44}
