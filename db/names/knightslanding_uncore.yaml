# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  knl_unc_imc:
    of: [knightslanding_uncore_imc_dclk]
    id: 204
    boxes: 6
    general: 4
    fixed: 1
    when: {model: 0x57}
    events:
      UNC_M_D_CLOCKTICKS: {}
      UNC_M_CAS_COUNT:
        config: 0x3
        masks:
          ALL: {config: 0x300}
          RD: {config: 0x100}
          WR: {config: 0x200}
  knm_unc_imc: {of: [knightslanding_uncore_imc_dclk], id: 372, boxes: 6, general: 4, fixed: 1, when: {model: 0x85}}
  knl_unc_imc_uclk:
    of: [knightslanding_uncore_imc_uclk]
    id: 210
    boxes: 2
    general: 4
    fixed: 1
    when: {model: 0x57}
    events:
      UNC_M_U_CLOCKTICKS: {}
  knm_unc_imc_uclk: {of: [knightslanding_uncore_imc_uclk], id: 378, boxes: 2, general: 4, fixed: 1, when: {model: 0x85}}
  knl_unc_edc_eclk:
    of: [knightslanding_uncore_edc_eclk]
    id: 212
    boxes: 8
    general: 4
    when: {model: 0x57}
    events:
      UNC_E_E_CLOCKTICKS: {}
      UNC_E_RPQ_INSERTS: {config: 0x101}
      UNC_E_WPQ_INSERTS: {config: 0x102}
  knm_unc_edc_eclk: {of: [knightslanding_uncore_edc_eclk], id: 380, boxes: 8, general: 4, when: {model: 0x85}}
  knl_unc_edc_uclk:
    of: [knightslanding_uncore_edc_uclk]
    id: 220
    boxes: 8
    general: 4
    when: {model: 0x57}
    events:
      UNC_E_U_CLOCKTICKS: {}
      UNC_E_EDC_ACCESS:
        config: 0x2
        masks:
          HIT_CLEAN: {config: 0x100}
          HIT_DIRTY: {config: 0x200}
          MISS_CLEAN: {config: 0x400}
          MISS_DIRTY: {config: 0x800}
          MISS_INVALID: {config: 0x1000}
          MISS_GARBAGE: {config: 0x2000}
  knm_unc_edc_uclk: {of: [knightslanding_uncore_edc_uclk], id: 388, boxes: 8, general: 4, when: {model: 0x85}}
  knl_unc_cha:
    of: [knightslanding_uncore_cha]
    id: 228
    boxes: 38
    general: 4
    when: {model: 0x57}
    events:
      UNC_H_U_CLOCKTICKS: {}
      UNC_H_INGRESS_OCCUPANCY:
        config: 0x11
        masks: &UNC_H_INGRESS_OCCUPANCY
          IRQ: {config: 0x100, alone: true}
          IRQ_REJ: {config: 0x200, alone: true}
          IPQ: {config: 0x400, alone: true}
          PRQ: {config: 0x1000, alone: true}
          PRQ_REJ: {config: 0x2000, alone: true}
      UNC_H_INGRESS_INSERTS: {config: 0x13, masks: *UNC_H_INGRESS_OCCUPANCY}
      UNC_H_INGRESS_INT_STARVED:
        config: 0x14
        masks:
          IRQ: {config: 0x100, alone: true}
          IPQ: {config: 0x400, alone: true}
          ISMQ: {config: 0x800, alone: true}
          PRQ: {config: 0x1000, alone: true}
      UNC_H_INGRESS_RETRY_IRQ0_REJECT:
        config: 0x18
        masks: &UNC_H_INGRESS_RETRY_IRQ0_REJECT
          AD_REQ_VN0: {config: 0x100, alone: true}
          AD_RSP_VN0: {config: 0x200, alone: true}
          BL_RSP_VN0: {config: 0x400, alone: true}
          BL_WB_VN0: {config: 0x800, alone: true}
          BL_NCB_VN0: {config: 0x1000, alone: true}
          BL_NCS_VN0: {config: 0x2000, alone: true}
          AK_NON_UPI: {config: 0x4000, alone: true}
          IV_NON_UPI: {config: 0x8000, alone: true}
      UNC_H_INGRESS_RETRY_IRQ01_REJECT:
        config: 0x19
        masks: &UNC_H_INGRESS_RETRY_IRQ01_REJECT
          ANY_REJECT: {config: 0x100, default: true, alone: true}
          SF_VICTIM: {config: 0x800, alone: true}
          SF_WAY: {config: 0x2000, alone: true}
          ALLOW_SNP: {config: 0x4000, alone: true}
          PA_MATCH: {config: 0x8000, alone: true}
      UNC_H_INGRESS_RETRY_PRQ0_REJECT: {config: 0x20, masks: *UNC_H_INGRESS_RETRY_IRQ0_REJECT}
      UNC_H_INGRESS_RETRY_PRQ1_REJECT: {config: 0x21, masks: *UNC_H_INGRESS_RETRY_IRQ01_REJECT}
      UNC_H_INGRESS_RETRY_IPQ0_REJECT: {config: 0x22, masks: *UNC_H_INGRESS_RETRY_IRQ0_REJECT}
      UNC_H_INGRESS_RETRY_IPQ1_REJECT: {config: 0x23, masks: *UNC_H_INGRESS_RETRY_IRQ01_REJECT}
      UNC_H_INGRESS_RETRY_ISMQ0_REJECT: {config: 0x24, masks: *UNC_H_INGRESS_RETRY_IRQ0_REJECT}
      UNC_H_INGRESS_RETRY_REQ_Q0_RETRY: {config: 0x2a, masks: *UNC_H_INGRESS_RETRY_IRQ0_REJECT}
      UNC_H_INGRESS_RETRY_REQ_Q1_RETRY: {config: 0x2b, masks: *UNC_H_INGRESS_RETRY_IRQ01_REJECT}
      UNC_H_INGRESS_RETRY_ISMQ0_RETRY: {config: 0x2c, masks: *UNC_H_INGRESS_RETRY_IRQ0_REJECT}
      UNC_H_INGRESS_RETRY_OTHER0_RETRY: {config: 0x2e, masks: *UNC_H_INGRESS_RETRY_IRQ0_REJECT}
      UNC_H_INGRESS_RETRY_OTHER1_RETRY: {config: 0x2f, masks: *UNC_H_INGRESS_RETRY_IRQ01_REJECT}
      UNC_H_SF_LOOKUP:
        config: 0x34
        masks:
          DATA_READ: {config: 0x300, alone: true}
          WRITE: {config: 0x500, alone: true}
          REMOTE_SNOOP: {config: 0x900, alone: true}
          ANY: {config: 0x1100, default: true, alone: true}
      UNC_H_CACHE_LINES_VICTIMIZED:
        config: 0x37
        masks:
          M_STATE: {config: 0x100, alone: true}
          E_STATE: {config: 0x200, alone: true}
          S_STATE: {config: 0x400, alone: true}
          F_STATE: {config: 0x800, alone: true}
          LOCAL: {config: 0x2000, default: true, alone: true}
          REMOTE: {config: 0x8000, alone: true}
      UNC_H_TOR_INSERTS:
        config: 0x35
        masks: &UNC_H_TOR_INSERTS
          IRQ: {config: 0x3100, alone: true}
          EVICT: {config: 0x3200, alone: true}
          PRQ: {config: 0x3400, alone: true}
          IPQ: {config: 0x3800, alone: true}
          HIT: {config: 0x1f00, alone: true}
          MISS: {config: 0x2f00, alone: true}
          IRQ_HIT: {config: 0x1100, alone: true}
          IRQ_MISS: {config: 0x2100, alone: true}
          PRQ_HIT: {config: 0x1400, alone: true}
          PRQ_MISS: {config: 0x2400, alone: true}
          IPQ_HIT: {config: 0x1800, alone: true}
          IPQ_MISS: {config: 0x2800, alone: true}
      UNC_H_TOR_OCCUPANCY: {config: 0x36, masks: *UNC_H_TOR_INSERTS}
      UNC_H_MISC:
        config: 0x39
        masks:
          RSPI_WAS_FSE: {config: 0x100, alone: true}
          WC_ALIASING: {config: 0x200, alone: true}
          RFO_HIT_S: {config: 0x800, alone: true}
          CV0_PREF_VIC: {config: 0x1000, alone: true}
          CV0_PREF_MISS: {config: 0x2000, alone: true}
      UNC_H_AG0_AD_CRD_ACQUIRED:
        config: 0x80
        masks: &UNC_H_AG0_AD_CRD_ACQUIRED
          TGR0: {config: 0x100, alone: true}
          TGR1: {config: 0x200, alone: true}
          TGR2: {config: 0x400, alone: true}
          TGR3: {config: 0x800, alone: true}
          TGR4: {config: 0x1000, alone: true}
          TGR5: {config: 0x2000, alone: true}
          TGR6: {config: 0x4000, alone: true}
          TGR7: {config: 0x8000, alone: true}
      UNC_H_AG0_AD_CRD_ACQUIRED_EXT:
        config: 0x81
        masks:
          TGR8: {config: 0x100, alone: true}
          ANY_OF_TGR0_THRU_TGR7: {config: 0x200, alone: true}
      UNC_H_AG0_AD_CRD_OCCUPANCY: {config: 0x82, masks: *UNC_H_AG0_AD_CRD_ACQUIRED}
      UNC_H_AG0_AD_CRD_OCCUPANCY_EXT:
        config: 0x83
        masks:
          TGR8: {config: 0x100, alone: true}
          ANY_OF_TGR0_THRU_TGR7: {config: 0x200, alone: true}
      UNC_H_AG1_AD_CRD_ACQUIRED: {config: 0x84, masks: *UNC_H_AG0_AD_CRD_ACQUIRED}
      UNC_H_AG1_AD_CRD_ACQUIRED_EXT:
        config: 0x85
        masks:
          TGR8: {config: 0x100, alone: true}
          ANY_OF_TGR0_THRU_TGR7: {config: 0x200, alone: true}
      UNC_H_AG1_AD_CRD_OCCUPANCY: {config: 0x86, masks: *UNC_H_AG0_AD_CRD_ACQUIRED}
      UNC_H_AG1_AD_CRD_OCCUPANCY_EXT:
        config: 0x87
        masks:
          TGR8: {config: 0x100, alone: true}
          ANY_OF_TGR0_THRU_TGR7: {config: 0x200, alone: true}
      UNC_H_AG0_BL_CRD_ACQUIRED: {config: 0x88, masks: *UNC_H_AG0_AD_CRD_ACQUIRED}
      UNC_H_AG0_BL_CRD_ACQUIRED_EXT:
        config: 0x89
        masks:
          TGR8: {config: 0x100, alone: true}
          ANY_OF_TGR0_THRU_TGR7: {config: 0x200, alone: true}
      UNC_H_AG0_BL_CRD_OCCUPANCY: {config: 0x8a, masks: *UNC_H_AG0_AD_CRD_ACQUIRED}
      UNC_H_AG0_BL_CRD_OCCUPANCY_EXT:
        config: 0x8b
        masks:
          TGR8: {config: 0x100, alone: true}
          ANY_OF_TGR0_THRU_TGR7: {config: 0x200, alone: true}
      UNC_H_AG1_BL_CRD_ACQUIRED: {config: 0x8c, masks: *UNC_H_AG0_AD_CRD_ACQUIRED}
      UNC_H_AG1_BL_CRD_ACQUIRED_EXT:
        config: 0x8d
        masks:
          TGR8: {config: 0x100, alone: true}
          ANY_OF_TGR0_THRU_TGR7: {config: 0x200, alone: true}
      UNC_H_AG1_BL_CRD_OCCUPANCY: {config: 0x8e, masks: *UNC_H_AG0_AD_CRD_ACQUIRED}
      UNC_H_AG1_BL_CRD_OCCUPANCY_EXT:
        config: 0x8f
        masks:
          TGR8: {config: 0x100, alone: true}
          ANY_OF_TGR0_THRU_TGR7: {config: 0x200, alone: true}
      UNC_H_AG0_STALL_NO_CRD_EGRESS_HORZ_AD: {config: 0xd0, masks: *UNC_H_AG0_AD_CRD_ACQUIRED}
      UNC_H_AG0_STALL_NO_CRD_EGRESS_HORZ_AD_EXT:
        config: 0xd1
        masks:
          TGR8: {config: 0x100, alone: true}
          ANY_OF_TGR0_THRU_TGR7: {config: 0x200, alone: true}
      UNC_H_AG1_STALL_NO_CRD_EGRESS_HORZ_AD: {config: 0xd2, masks: *UNC_H_AG0_AD_CRD_ACQUIRED}
      UNC_H_AG1_STALL_NO_CRD_EGRESS_HORZ_AD_EXT:
        config: 0xd3
        masks:
          TGR8: {config: 0x100, alone: true}
          ANY_OF_TGR0_THRU_TGR7: {config: 0x200, alone: true}
      UNC_H_AG0_STALL_NO_CRD_EGRESS_HORZ_BL: {config: 0xd4, masks: *UNC_H_AG0_AD_CRD_ACQUIRED}
      UNC_H_AG0_STALL_NO_CRD_EGRESS_HORZ_BL_EXT:
        config: 0xd5
        masks:
          TGR8: {config: 0x100, alone: true}
          ANY_OF_TGR0_THRU_TGR7: {config: 0x200, alone: true}
      UNC_H_AG1_STALL_NO_CRD_EGRESS_HORZ_BL: {config: 0xd6, masks: *UNC_H_AG0_AD_CRD_ACQUIRED}
      UNC_H_AG1_STALL_NO_CRD_EGRESS_HORZ_BL_EXT:
        config: 0xd7
        masks:
          TGR8: {config: 0x100, alone: true}
          ANY_OF_TGR0_THRU_TGR7: {config: 0x200, alone: true}
      UNC_H_EGRESS_VERT_OCCUPANCY:
        config: 0x90
        masks: &UNC_H_EGRESS_VERT_OCCUPANCY
          AD_AG0: {config: 0x100, alone: true}
          AK_AG0: {config: 0x200, alone: true}
          BL_AG0: {config: 0x400, alone: true}
          IV_AG0: {config: 0x800, alone: true}
          AD_AG1: {config: 0x1000, alone: true}
          AK_AG1: {config: 0x2000, alone: true}
          BL_AG1: {config: 0x4000, alone: true}
      UNC_H_EGRESS_VERT_INSERTS: {config: 0x91, masks: *UNC_H_EGRESS_VERT_OCCUPANCY}
      UNC_H_EGRESS_VERT_CYCLES_FULL: {config: 0x92, masks: *UNC_H_EGRESS_VERT_OCCUPANCY}
      UNC_H_EGRESS_VERT_CYCLES_NE: {config: 0x93, masks: *UNC_H_EGRESS_VERT_OCCUPANCY}
      UNC_H_EGRESS_VERT_NACK: {config: 0x98, masks: *UNC_H_EGRESS_VERT_OCCUPANCY}
      UNC_H_EGRESS_VERT_STARVED: {config: 0x9a, masks: *UNC_H_EGRESS_VERT_OCCUPANCY}
      UNC_H_EGRESS_VERT_ADS_USED: {config: 0x9c, masks: *UNC_H_EGRESS_VERT_OCCUPANCY}
      UNC_H_EGRESS_VERT_BYPASS: {config: 0x9e, masks: *UNC_H_EGRESS_VERT_OCCUPANCY}
      UNC_H_EGRESS_HORZ_OCCUPANCY:
        config: 0x94
        masks: &UNC_H_EGRESS_HORZ_OCCUPANCY
          AD: {config: 0x100, alone: true}
          AK: {config: 0x200, alone: true}
          BL: {config: 0x400, alone: true}
          IV: {config: 0x800, alone: true}
      UNC_H_EGRESS_HORZ_INSERTS: {config: 0x95, masks: *UNC_H_EGRESS_HORZ_OCCUPANCY}
      UNC_H_EGRESS_HORZ_CYCLES_FULL: {config: 0x96, masks: *UNC_H_EGRESS_HORZ_OCCUPANCY}
      UNC_H_EGRESS_HORZ_CYCLES_NE: {config: 0x97, masks: *UNC_H_EGRESS_HORZ_OCCUPANCY}
      UNC_H_EGRESS_HORZ_NACK: {config: 0x99, masks: *UNC_H_EGRESS_HORZ_OCCUPANCY}
      UNC_H_EGRESS_HORZ_STARVED: {config: 0x9b, masks: *UNC_H_EGRESS_HORZ_OCCUPANCY}
      UNC_H_EGRESS_HORZ_ADS_USED: {config: 0x9d, masks: *UNC_H_EGRESS_HORZ_OCCUPANCY}
      UNC_H_EGRESS_HORZ_BYPASS: {config: 0x9f, masks: *UNC_H_EGRESS_HORZ_OCCUPANCY}
      UNC_H_RING_BOUNCES_VERT: {config: 0xa0, masks: *UNC_H_EGRESS_HORZ_OCCUPANCY}
      UNC_H_RING_BOUNCES_HORZ: {config: 0xa1, masks: *UNC_H_EGRESS_HORZ_OCCUPANCY}
      UNC_H_RING_SINK_STARVED_VERT: {config: 0xa2, masks: *UNC_H_EGRESS_HORZ_OCCUPANCY}
      UNC_H_RING_SINK_STARVED_HORZ: {config: 0xa3, masks: *UNC_H_EGRESS_HORZ_OCCUPANCY}
      UNC_H_RING_SRC_THRT: {config: 0xa4}
      UNC_H_FAST_ASSERTED:
        config: 0xa5
        masks:
          VERT: {alone: true}
          HORZ: {config: 0x100, alone: true}
      UNC_H_VERT_RING_AD_IN_USE:
        config: 0xa6
        masks: &UNC_H_VERT_RING_AD_IN_USE
          UP_EVEN: {config: 0x100, alone: true}
          UP_ODD: {config: 0x200, alone: true}
          DN_EVEN: {config: 0x400, alone: true}
          DN_ODD: {config: 0x800, alone: true}
      UNC_H_HORZ_RING_AD_IN_USE:
        config: 0xa7
        masks: &UNC_H_HORZ_RING_AD_IN_USE
          LEFT_EVEN: {config: 0x100, alone: true}
          LEFT_ODD: {config: 0x200, alone: true}
          RIGHT_EVEN: {config: 0x400, alone: true}
          RIGHT_ODD: {config: 0x800, alone: true}
      UNC_H_VERT_RING_AK_IN_USE: {config: 0xa8, masks: *UNC_H_VERT_RING_AD_IN_USE}
      UNC_H_HORZ_RING_AK_IN_USE: {config: 0xa9, masks: *UNC_H_HORZ_RING_AD_IN_USE}
      UNC_H_VERT_RING_BL_IN_USE: {config: 0xaa, masks: *UNC_H_VERT_RING_AD_IN_USE}
      UNC_H_HORZ_RING_BL_IN_USE: {config: 0xab, masks: *UNC_H_HORZ_RING_AD_IN_USE}
      UNC_H_VERT_RING_IV_IN_USE:
        config: 0xac
        masks:
          UP: {config: 0x100, alone: true}
          DN: {config: 0x400, alone: true}
      UNC_H_HORZ_RING_IV_IN_USE:
        config: 0xad
        masks:
          LEFT: {config: 0x100, alone: true}
          RIGHT: {config: 0x400, alone: true}
      UNC_H_EGRESS_ORDERING:
        config: 0xae
        masks:
          IV_SNP_GO_UP: {config: 0x100, alone: true}
          IV_SNP_GO_DN: {config: 0x400, alone: true}
      UNC_H_TG_INGRESS_OCCUPANCY:
        config: 0xb0
        masks: &UNC_H_TG_INGRESS_OCCUPANCY
          AD_BNC: {config: 0x100, alone: true}
          AK_BNC: {config: 0x200, alone: true}
          BL_BNC: {config: 0x400, alone: true}
          IV_BNC: {config: 0x800, alone: true}
          AD_CRD: {config: 0x1000, alone: true}
          BL_CRD: {config: 0x4000, alone: true}
      UNC_H_TG_INGRESS_INSERTS: {config: 0xb1, masks: *UNC_H_TG_INGRESS_OCCUPANCY}
      UNC_H_TG_INGRESS_BYPASS: {config: 0xb2, masks: *UNC_H_TG_INGRESS_OCCUPANCY}
      UNC_H_TG_INGRESS_CRD_STARVED:
        config: 0xb3
        masks:
          AD_BNC: {config: 0x100, alone: true}
          AK_BNC: {config: 0x200, alone: true}
          BL_BNC: {config: 0x400, alone: true}
          IV_BNC: {config: 0x800, alone: true}
          AD_CRD: {config: 0x1000, alone: true}
          BL_CRD: {config: 0x4000, alone: true}
          IVF: {config: 0x8000, alone: true}
      UNC_H_TG_INGRESS_BUSY_STARVED:
        config: 0xb4
        masks:
          AD_BNC: {config: 0x100, alone: true}
          BL_BNC: {config: 0x400, alone: true}
          AD_CRD: {config: 0x1000, alone: true}
          BL_CRD: {config: 0x4000, alone: true}
  knm_unc_cha: {of: [knightslanding_uncore_cha], id: 396, boxes: 38, general: 4, when: {model: 0x85}}
  knl_unc_m2pcie:
    of: [knightslanding_uncore_m2pcie]
    id: 267
    general: 4
    when: {model: 0x57}
    events:
      UNC_M2P_INGRESS_CYCLES_NE:
        config: 0x10
        masks:
          CBO_IDI: {config: 0x100}
          CBO_NCB: {config: 0x200}
          CBO_NCS: {config: 0x400}
          ALL: {config: 0x8000, default: true, alone: true}
      UNC_M2P_EGRESS_CYCLES_NE:
        config: 0x23
        masks: &UNC_M2P_EGRESS_CYCLES_NE
          AD_0: {config: 0x100}
          AK_0: {config: 0x200}
          BL_0: {config: 0x400}
          AD_1: {config: 0x800}
          AK_1: {config: 0x1000}
          BL_1: {config: 0x2000}
      UNC_M2P_EGRESS_INSERTS:
        config: 0x24
        masks:
          AD_0: {config: 0x100}
          AK_0: {config: 0x200}
          BL_0: {config: 0x400}
          AK_CRD_0: {config: 0x800}
          AD_1: {config: 0x1000}
          AK_1: {config: 0x2000}
          BL_1: {config: 0x4000}
          AK_CRD_1: {config: 0x8000}
      UNC_M2P_EGRESS_CYCLES_FULL: {config: 0x25, masks: *UNC_M2P_EGRESS_CYCLES_NE}
  knm_unc_m2pcie: {of: [knightslanding_uncore_m2pcie], id: 435, general: 4, when: {model: 0x85}}
