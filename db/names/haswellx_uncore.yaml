# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  hswep_unc_cbo:
    of: [haswellx_uncore_cbox]
    id: 157
    boxes: 18
    general: 4
    modifiers:
      e: {bits: 18}
      t: {bits: 24..31}
      tf: {in: config1, bits: 0, sets: 0x80000}
      nf: {in: config1, bits: 32..39, least: 1}
      isoc: {in: config1, bits: 63}
      nc: {in: config1, bits: 62}
      cf: {in: config1, bits: 1..6, sets: 0x80000}
    usual: [e, t, tf, cf]
    events:
      UNC_C_CLOCKTICKS: {sampled: true, modifiers: []}
      UNC_C_COUNTER0_OCCUPANCY: {config: 0x1f, sampled: true}
      UNC_C_LLC_LOOKUP:
        config: 0x34
        sampled: true
        modifiers: [e, t, tf, nf, cf]
        masks:
          DATA_READ: {config: 0x300, skips: [1], alone: true}
          WRITE: {config: 0x500, skips: [1], alone: true}
          REMOTE_SNOOP: {config: 0x900, skips: [1], alone: true}
          ANY: {config: 0x1100, skips: [1], default: true, alone: true}
          NID: {config: 0x4100, needs: [nf], group: 1}
          STATE_I: {config: 0x100, config1: 0x20000, skips: [1], group: 2}
          STATE_S: {config: 0x100, config1: 0x40000, skips: [1], group: 2}
          STATE_E: {config: 0x100, config1: 0x80000, skips: [1], group: 2}
          STATE_M: {config: 0x100, config1: 0x100000, skips: [1], group: 2}
          STATE_F: {config: 0x100, config1: 0x200000, skips: [1], group: 2}
          STATE_D: {config: 0x100, config1: 0x400000, skips: [1], group: 2}
          STATE_MP: {config: 0x100, config1: 0x800000, skips: [1], group: 2, alone: true}
          STATE_MESIFD: {config: 0x100, config1: 0xfe0000, skips: [1], group: 2, default: true, alone: true}
      UNC_C_LLC_VICTIMS:
        config: 0x37
        sampled: true
        modifiers: [e, t, tf, nf, cf]
        masks:
          STATE_M: {config: 0x100, skips: [1]}
          STATE_E: {config: 0x200, skips: [1]}
          STATE_S: {config: 0x400, skips: [1]}
          STATE_F: {config: 0x800, skips: [1]}
          MISS: {config: 0x1000, skips: [1]}
          NID: {config: 0x4000, needs: [nf], group: 1}
      UNC_C_MISC:
        config: 0x39
        sampled: true
        masks:
          RSPI_WAS_FSE: {config: 0x100, alone: true}
          WC_ALIASING: {config: 0x200, alone: true}
          STARTED: {config: 0x400, alone: true}
          RFO_HIT_S: {config: 0x800, alone: true}
          CVZERO_PREFETCH_VICTIM: {config: 0x1000, alone: true}
          CVZERO_PREFETCH_MISS: {config: 0x2000, alone: true}
      UNC_C_RING_AD_USED:
        config: 0x1b
        sampled: true
        masks: &UNC_C_RING_AD_USED
          UP_EVEN: {config: 0x100}
          UP_ODD: {config: 0x200}
          DOWN_EVEN: {config: 0x400}
          DOWN_ODD: {config: 0x800}
          UP: {config: 0x300}
          DOWN: {config: 0xc00}
          ALL: {config: 0xf00}
      UNC_C_RING_AK_USED: {config: 0x1c, sampled: true, masks: *UNC_C_RING_AD_USED}
      UNC_C_RING_BL_USED: {config: 0x1d, sampled: true, masks: *UNC_C_RING_AD_USED}
      UNC_C_RING_BOUNCES:
        config: 0x5
        sampled: true
        masks:
          AD_IRQ: {config: 0x200}
          AK: {config: 0x200}
          BL: {config: 0x400}
          IV: {config: 0x1000}
      UNC_C_FAST_ASSERTED: {config: 0x9, sampled: true}
      UNC_C_BOUNCE_CONTROL: {config: 0xa, sampled: true}
      UNC_C_RING_IV_USED:
        config: 0x1e
        sampled: true
        masks:
          ANY: {config: 0xf00, default: true}
          UP: {config: 0x300}
          DN: {config: 0xc00}
          DOWN: {config: 0xcc00}
      UNC_C_RING_SRC_THRTL: {config: 0x7, sampled: true}
      UNC_C_RXR_EXT_STARVED:
        config: 0x12
        sampled: true
        masks:
          IRQ: {config: 0x100}
          IPQ: {config: 0x200}
          PRQ: {config: 0x400}
          ISMQ_BIDS: {config: 0x800}
      UNC_C_RXR_INSERTS:
        config: 0x13
        sampled: true
        masks: &UNC_C_RXR_INSERTS
          IRQ: {config: 0x100, alone: true}
          IRQ_REJECTED: {config: 0x200, alone: true}
          IPQ: {config: 0x400, alone: true}
          PRQ: {config: 0x1000, alone: true}
          PRQ_REJECTED: {config: 0x2000, alone: true}
      UNC_C_RXR_IPQ_RETRY:
        config: 0x31
        sampled: true
        masks:
          ADDR_CONFLICT: {config: 0x400, alone: true}
          ANY: {config: 0x100, default: true, alone: true}
          FULL: {config: 0x200, alone: true}
          QPI_CREDITS: {config: 0x1000, alone: true}
      UNC_C_RXR_IPQ_RETRY2:
        config: 0x28
        sampled: true
        modifiers: [e, t, tf, nf, cf]
        masks:
          AD_SBO: {config: 0x100, alone: true}
          TARGET: {config: 0x4000, needs: [nf], alone: true}
      UNC_C_RXR_IRQ_RETRY:
        config: 0x32
        sampled: true
        masks:
          ADDR_CONFLICT: {config: 0x400, alone: true}
          ANY: {config: 0x100, default: true, alone: true}
          FULL: {config: 0x200, alone: true}
          QPI_CREDITS: {config: 0x1000, alone: true}
          RTID: {config: 0x800, alone: true}
          IIO_CREDITS: {config: 0x2000, alone: true}
      UNC_C_RXR_IRQ_RETRY2:
        config: 0x29
        sampled: true
        modifiers: [e, t, tf, nf, cf]
        masks: &UNC_C_RXR_IRQ_RETRY2
          AD_SBO: {config: 0x100, alone: true}
          BL_SBO: {config: 0x200, alone: true}
          TARGET: {config: 0x4000, needs: [nf], alone: true}
      UNC_C_RXR_ISMQ_RETRY:
        config: 0x33
        sampled: true
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          FULL: {config: 0x200, alone: true}
          IIO_CREDITS: {config: 0x2000, alone: true}
          QPI_CREDITS: {config: 0x1000, alone: true}
          RTID: {config: 0x800, alone: true}
          WB_CREDITS: {config: 0x8000, alone: true}
      UNC_C_RXR_ISMQ_RETRY2: {config: 0x2a, sampled: true, modifiers: [e, t, tf, nf, cf], masks: *UNC_C_RXR_IRQ_RETRY2}
      UNC_C_RXR_OCCUPANCY: {config: 0x11, sampled: true, masks: *UNC_C_RXR_INSERTS}
      UNC_C_TOR_INSERTS:
        config: 0x35
        sampled: true
        modifiers: [e, t, tf, nf, isoc, nc, cf]
        masks:
          OPCODE: {config: 0x100, config1: 0x1800000000000000, skips: [0], group: 2, alone: true}
          MISS_OPCODE: {config: 0x300, config1: 0x1800000000000000, skips: [0], group: 2, alone: true}
          EVICTION: {config: 0x400, skips: [1, 2], alone: true, excludes: [2]}
          ALL: {config: 0x800, skips: [1, 2], default: true, alone: true, excludes: [2]}
          WB: {config: 0x1000, skips: [1, 2], alone: true, excludes: [2]}
          LOCAL_OPCODE: {config: 0x2100, config1: 0x1800000000000000, skips: [0], group: 2, alone: true}
          MISS_LOCAL_OPCODE: {config: 0x2300, config1: 0x1800000000000000, skips: [0], group: 2, alone: true}
          LOCAL: {config: 0x2800, skips: [1, 2], alone: true, excludes: [2]}
          MISS_LOCAL: {config: 0x2a00, skips: [1, 2], alone: true, excludes: [2]}
          NID_OPCODE: {config: 0x4100, config1: 0x1800000000000000, skips: [0], needs: [nf], group: 2, alone: true}
          NID_MISS_OPCODE: {config: 0x4300, config1: 0x1800000000000000, skips: [0], needs: [nf], group: 2, alone: true}
          NID_EVICTION: {config: 0x4400, skips: [1, 2], needs: [nf], alone: true, excludes: [2]}
          NID_ALL: {config: 0x4800, skips: [1, 2], needs: [nf], alone: true, excludes: [2]}
          NID_MISS_ALL: {config: 0x4a00, skips: [1, 2], needs: [nf], alone: true, excludes: [2]}
          NID_WB: {config: 0x5000, skips: [1, 2], needs: [nf], alone: true, excludes: [2]}
          REMOTE_OPCODE: {config: 0x8100, config1: 0x1800000000000000, skips: [0], group: 2, alone: true}
          MISS_REMOTE_OPCODE: {config: 0x8300, config1: 0x1800000000000000, skips: [0], group: 2, alone: true}
          REMOTE: {config: 0x8800, skips: [1, 2], alone: true, excludes: [2]}
          MISS_REMOTE: {config: 0x8a00, skips: [1, 2], alone: true, excludes: [2]}
          OPC_RFO: {config1: 0x1800000000000000, skips: [2], group: 1, alone: true}
          OPC_CRD: {config1: 0x1810000000000000, skips: [2], group: 1, alone: true}
          OPC_DRD: {config1: 0x1820000000000000, skips: [2], group: 1, alone: true}
          OPC_PRD: {config1: 0x1870000000000000, skips: [2], group: 1, alone: true}
          OPC_WCILF: {config1: 0x18c0000000000000, skips: [2], group: 1, alone: true}
          OPC_WCIL: {config1: 0x18d0000000000000, skips: [2], group: 1, alone: true}
          OPC_WIL: {config1: 0x18f0000000000000, skips: [2], group: 1, alone: true}
          OPC_PF_RFO: {config1: 0x1900000000000000, skips: [2], group: 1, alone: true}
          OPC_PF_CODE: {config1: 0x1910000000000000, skips: [2], group: 1, alone: true}
          OPC_PF_DATA: {config1: 0x1920000000000000, skips: [2], group: 1, alone: true}
          OPC_PCIWIL: {config1: 0x1930000000000000, skips: [2], group: 1, alone: true}
          OPC_PCIWIF: {config1: 0x1940000000000000, skips: [2], group: 1, alone: true}
          OPC_PCIITOM: {config1: 0x19c0000000000000, skips: [2], group: 1, alone: true}
          OPC_PCIRDCUR: {config1: 0x19e0000000000000, skips: [2], group: 1, alone: true}
          OPC_WBMTOI: {config1: 0x1c40000000000000, skips: [2], group: 1, alone: true}
          OPC_WBMTOE: {config1: 0x1c50000000000000, skips: [2], group: 1, alone: true}
          OPC_ITOM: {config1: 0x1c80000000000000, skips: [2], group: 1, alone: true}
          OPC_PCINSRD: {config1: 0x1e40000000000000, skips: [2], group: 1, alone: true}
          OPC_PCINSWR: {config1: 0x1e50000000000000, skips: [2], group: 1, alone: true}
          OPC_PCINSWRF: {config1: 0x1e60000000000000, skips: [2], group: 1, alone: true}
      UNC_C_TOR_OCCUPANCY:
        config: 0x36
        sampled: true
        modifiers: [e, t, tf, nf, isoc, nc, cf]
        masks:
          OPCODE: {config: 0x100, config1: 0x1800000000000000, skips: [0], group: 2, alone: true}
          MISS_OPCODE: {config: 0x300, config1: 0x1800000000000000, skips: [0], group: 2, alone: true}
          EVICTION: {config: 0x400, skips: [1, 2], alone: true, excludes: [2]}
          ALL: {config: 0x800, skips: [1, 2], default: true, alone: true, excludes: [2]}
          MISS_ALL: {config: 0xa00, skips: [1, 2], alone: true, excludes: [2]}
          WB: {config: 0x1000, skips: [1, 2], alone: true, excludes: [2]}
          LOCAL_OPCODE: {config: 0x2100, config1: 0x1800000000000000, skips: [0], group: 2, alone: true}
          MISS_LOCAL_OPCODE: {config: 0x2300, config1: 0x1800000000000000, skips: [0], group: 2, alone: true}
          LOCAL: {config: 0x2800, skips: [1, 2], alone: true, excludes: [2]}
          MISS_LOCAL: {config: 0x2a00, skips: [1, 2], alone: true, excludes: [2]}
          NID_OPCODE: {config: 0x4100, config1: 0x1800000000000000, skips: [0], needs: [nf], group: 2, alone: true}
          NID_MISS_OPCODE: {config: 0x4300, config1: 0x1800000000000000, skips: [0], needs: [nf], group: 2, alone: true}
          NID_EVICTION: {config: 0x4400, skips: [1, 2], needs: [nf], alone: true, excludes: [2]}
          NID_ALL: {config: 0x4800, skips: [1, 2], needs: [nf], alone: true, excludes: [2]}
          NID_MISS_ALL: {config: 0x4a00, skips: [1, 2], needs: [nf], alone: true, excludes: [2]}
          NID_WB: {config: 0x5000, skips: [1, 2], needs: [nf], alone: true, excludes: [2]}
          REMOTE_OPCODE: {config: 0x8100, config1: 0x1800000000000000, skips: [0], group: 2, alone: true}
          MISS_REMOTE_OPCODE: {config: 0x8300, config1: 0x1800000000000000, skips: [0], group: 2, alone: true}
          REMOTE: {config: 0x8800, skips: [1, 2], alone: true, excludes: [2]}
          MISS_REMOTE: {config: 0x8a00, skips: [1, 2], alone: true, excludes: [2]}
          OPC_RFO: {config1: 0x1800000000000000, skips: [2], group: 1, alone: true}
          OPC_CRD: {config1: 0x1810000000000000, skips: [2], group: 1, alone: true}
          OPC_DRD: {config1: 0x1820000000000000, skips: [2], group: 1, alone: true}
          OPC_PRD: {config1: 0x1870000000000000, skips: [2], group: 1, alone: true}
          OPC_WCILF: {config1: 0x18c0000000000000, skips: [2], group: 1, alone: true}
          OPC_WCIL: {config1: 0x18d0000000000000, skips: [2], group: 1, alone: true}
          OPC_WIL: {config1: 0x18f0000000000000, skips: [2], group: 1, alone: true}
          OPC_PF_RFO: {config1: 0x1900000000000000, skips: [2], group: 1, alone: true}
          OPC_PF_CODE: {config1: 0x1910000000000000, skips: [2], group: 1, alone: true}
          OPC_PF_DATA: {config1: 0x1920000000000000, skips: [2], group: 1, alone: true}
          OPC_PCIWIL: {config1: 0x1930000000000000, skips: [2], group: 1, alone: true}
          OPC_PCIWIF: {config1: 0x1940000000000000, skips: [2], group: 1, alone: true}
          OPC_PCIITOM: {config1: 0x19c0000000000000, skips: [2], group: 1, alone: true}
          OPC_PCIRDCUR: {config1: 0x19e0000000000000, skips: [2], group: 1, alone: true}
          OPC_WBMTOI: {config1: 0x1c40000000000000, skips: [2], group: 1, alone: true}
          OPC_WBMTOE: {config1: 0x1c50000000000000, skips: [2], group: 1, alone: true}
          OPC_ITOM: {config1: 0x1c80000000000000, skips: [2], group: 1, alone: true}
          OPC_PCINSRD: {config1: 0x1e40000000000000, skips: [2], group: 1, alone: true}
          OPC_PCINSWR: {config1: 0x1e50000000000000, skips: [2], group: 1, alone: true}
          OPC_PCINSWRF: {config1: 0x1e60000000000000, skips: [2], group: 1, alone: true}
      UNC_C_TXR_ADS_USED:
        config: 0x4
        sampled: true
        masks:
          AD: {config: 0x100, alone: true}
          AK: {config: 0x200, alone: true}
          BL: {config: 0x400, alone: true}
      UNC_C_TXR_INSERTS:
        config: 0x2
        sampled: true
        masks:
          AD_CACHE: {config: 0x100, alone: true}
          AK_CACHE: {config: 0x200, alone: true}
          BL_CACHE: {config: 0x400, alone: true}
          IV_CACHE: {config: 0x800, alone: true}
          AD_CORE: {config: 0x1000, alone: true}
          AK_CORE: {config: 0x2000, alone: true}
          BL_CORE: {config: 0x4000, alone: true}
      UNC_C_SBO_CREDITS_ACQUIRED:
        config: 0x3d
        sampled: true
        masks:
          AD: {config: 0x100, alone: true}
          BL: {config: 0x200, alone: true}
      UNC_C_SBO_CREDITS_OCCUPANCY:
        config: 0x3e
        sampled: true
        masks:
          AD: {config: 0x100, alone: true}
          BL: {config: 0x200, alone: true}
  hswep_unc_ha:
    of: [haswellx_uncore_ha]
    id: 175
    boxes: 2
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_H_CLOCKTICKS: {}
      UNC_H_CONFLICT_CYCLES: {config: 0xb}
      UNC_H_DIRECT2CORE_COUNT: {config: 0x11}
      UNC_H_DIRECT2CORE_CYCLES_DISABLED: {config: 0x12}
      UNC_H_DIRECT2CORE_TXN_OVERRIDE: {config: 0x13}
      UNC_H_DIRECTORY_LOOKUP:
        config: 0xc
        masks:
          NO_SNP: {config: 0x200}
          SNOOP: {config: 0x100}
      UNC_H_DIRECTORY_UPDATE:
        config: 0xd
        masks:
          ANY: {config: 0x300, default: true, alone: true}
          CLEAR: {config: 0x200, alone: true}
          SET: {config: 0x100, alone: true}
      UNC_H_IGR_NO_CREDIT_CYCLES:
        config: 0x22
        masks:
          AD_QPI0: {config: 0x100}
          AD_QPI1: {config: 0x200}
          BL_QPI0: {config: 0x400}
          BL_QPI1: {config: 0x800}
          AD_QPI2: {config: 0x1000}
          BL_QPI2: {config: 0x2000}
      UNC_H_IMC_RETRY: {config: 0x1e}
      UNC_H_IMC_WRITES:
        config: 0x1a
        masks:
          ALL: {config: 0xf00, default: true, alone: true}
          FULL: {config: 0x100}
          PARTIAL: {config: 0x200}
          FULL_ISOCH: {config: 0x400}
          PARTIAL_ISOCH: {config: 0x800}
      UNC_H_IMC_READS:
        config: 0x17
        masks:
          NORMAL: {config: 0x100, default: true}
      UNC_H_REQUESTS:
        config: 0x1
        masks:
          READS: {config: 0x300, alone: true}
          READS_LOCAL: {config: 0x100}
          READS_REMOTE: {config: 0x200}
          WRITES: {config: 0xc00, alone: true}
          WRITES_LOCAL: {config: 0x400}
          WRITES_REMOTE: {config: 0x800}
          INVITOE_LOCAL: {config: 0x1000}
          INVITOE_REMOTE: {config: 0x2000}
      UNC_H_RPQ_CYCLES_NO_REG_CREDITS:
        config: 0x15
        masks: &UNC_H_RPQ_CYCLES_NO_REG_CREDITS
          CHN0: {config: 0x100, alone: true}
          CHN1: {config: 0x200, alone: true}
          CHN2: {config: 0x400, alone: true}
          CHN3: {config: 0x800, alone: true}
      UNC_H_TAD_REQUESTS_G0:
        config: 0x1b
        masks:
          REGION0: {config: 0x100, alone: true}
          REGION1: {config: 0x200, alone: true}
          REGION2: {config: 0x400, alone: true}
          REGION3: {config: 0x800, alone: true}
          REGION4: {config: 0x1000, alone: true}
          REGION5: {config: 0x2000, alone: true}
          REGION6: {config: 0x4000, alone: true}
          REGION7: {config: 0x8000, alone: true}
      UNC_H_TAD_REQUESTS_G1:
        config: 0x1c
        masks:
          REGION8: {config: 0x100, alone: true}
          REGION9: {config: 0x200, alone: true}
          REGION10: {config: 0x400, alone: true}
          REGION11: {config: 0x800, alone: true}
      UNC_H_TXR_AD_CYCLES_FULL:
        config: 0x2a
        masks: &UNC_H_TXR_AD_CYCLES_FULL
          ALL: {config: 0x300, default: true, alone: true}
          SCHED0: {config: 0x100, alone: true}
          SCHED1: {config: 0x200, alone: true}
      UNC_H_TXR_AK_CYCLES_FULL: {config: 0x32, masks: *UNC_H_TXR_AD_CYCLES_FULL}
      UNC_H_TXR_AK:
        config: 0xe
        masks:
          NDR: {config: 0x100}
          CRD_CBO: {config: 0x200}
          CRD_QPI: {config: 0x400}
      UNC_H_TXR_BL:
        config: 0x10
        masks:
          DRS_CACHE: {config: 0x100, alone: true}
          DRS_CORE: {config: 0x200, alone: true}
          DRS_QPI: {config: 0x400, alone: true}
      UNC_H_TXR_BL_CYCLES_FULL: {config: 0x36, masks: *UNC_H_TXR_AD_CYCLES_FULL}
      UNC_H_WPQ_CYCLES_NO_REG_CREDITS: {config: 0x18, masks: *UNC_H_RPQ_CYCLES_NO_REG_CREDITS}
      UNC_H_BT_BYPASS: {config: 0x52}
      UNC_H_BYPASS_IMC:
        config: 0x14
        masks:
          TAKEN: {config: 0x100}
          NOT_TAKEN: {config: 0x200}
      UNC_H_BT_CYCLES_NE: {config: 0x42}
      UNC_H_BT_OCCUPANCY: {config: 0x43}
      UNC_H_OSB:
        config: 0x53
        masks:
          REMOTE: {config: 0x800}
          READS_LOCAL: {config: 0x200}
          INVITOE_LOCAL: {config: 0x400}
          CANCELLED: {config: 0x1000}
          READS_LOCAL_USEFUL: {config: 0x2000}
          REMOTE_USEFUL: {config: 0x4000}
      UNC_H_OSB_EDR:
        config: 0x54
        masks:
          ALL: {config: 0x100, default: true, alone: true}
          READS_LOCAL_I: {config: 0x200}
          READS_REMOTE_I: {config: 0x400}
          READS_LOCAL_S: {config: 0x800}
          READS_REMOTE_S: {config: 0x1000}
      UNC_H_RING_AD_USED:
        config: 0x3e
        masks: &UNC_H_RING_AD_USED
          CCW_EVEN: {config: 0x400}
          CCW_ODD: {config: 0x800}
          CW_EVEN: {config: 0x100}
          CW_ODD: {config: 0x200}
          CW: {config: 0x300, alone: true}
          CCW: {config: 0xc00, alone: true}
      UNC_H_RING_AK_USED: {config: 0x3f, masks: *UNC_H_RING_AD_USED}
      UNC_H_RING_BL_USED: {config: 0x40, masks: *UNC_H_RING_AD_USED}
      UNC_H_DIRECTORY_LAT_OPT: {config: 0x41}
      UNC_H_SNOOP_RESP_RECV_LOCAL:
        config: 0x60
        masks: &UNC_H_SNOOP_RESP_RECV_LOCAL
          RSPI: {config: 0x100}
          RSPS: {config: 0x200}
          RSPIFWD: {config: 0x400}
          RSPSFWD: {config: 0x800}
          RSP_WB: {config: 0x1000}
          RSP_FWD_WB: {config: 0x2000}
          RSPCNFLCT: {config: 0x4000}
          OTHER: {config: 0x8000}
      UNC_H_SNP_RESP_RECV_LOCAL: {config: 0x60, equiv: UNC_H_SNOOP_RESP_RECV_LOCAL, masks: *UNC_H_SNOOP_RESP_RECV_LOCAL}
      UNC_H_TXR_BL_OCCUPANCY:
        config: 0x34
        masks:
          SCHED0: {config: 0x100, alone: true}
          SCHED1: {config: 0x200, alone: true}
      UNC_H_SNOOP_RESP:
        config: 0x21
        masks:
          RSPI: {config: 0x100}
          RSPS: {config: 0x200}
          RSPIFWD: {config: 0x400}
          RSPSFWD: {config: 0x800}
          RSP_WB: {config: 0x1000}
          RSP_FWD_WB: {config: 0x2000}
          RSPCNFLCT: {config: 0x4000}
      UNC_H_HITME_HIT:
        config: 0x71
        masks: &UNC_H_HITME_HIT
          ALL: {config: 0xff00, default: true, alone: true}
          READ_OR_INVITOE: {config: 0x100}
          WBMTOI: {config: 0x200}
          ACKCNFLTWBI: {config: 0x400}
          WBMTOE_OR_S: {config: 0x800}
          HOM: {config: 0xf00, alone: true}
          RSPFWDI_REMOTE: {config: 0x1000}
          RSPFWDI_LOCAL: {config: 0x2000}
          INVALS: {config: 0x2600, alone: true}
          RSPFWDS: {config: 0x4000}
          EVICTS: {config: 0x4200, alone: true}
          ALLOCS: {config: 0x7000, alone: true}
          RSP: {config: 0x8000}
      UNC_H_HITME_HIT_PV_BITS_SET:
        config: 0x72
        masks:
          ALL: {config: 0xff00, default: true, alone: true}
          READ_OR_INVITOE: {config: 0x100}
          WBMTOI: {config: 0x200}
          ACKCNFLTWBI: {config: 0x400}
          WBMTOE_OR_S: {config: 0x800}
          HOM: {config: 0xf00, alone: true}
          RSPFWDI_REMOTE: {config: 0x1000}
          RSPFWDI_LOCAL: {config: 0x2000}
          RSPFWDS: {config: 0x4000}
          RSP: {config: 0x8000}
      UNC_H_HITME_LOOKUP: {config: 0x70, masks: *UNC_H_HITME_HIT}
      UNC_H_SBO0_CREDIT_ACQUIRED:
        config: 0x68
        masks:
          AD: {config: 0x100}
          BL: {config: 0x200}
      UNC_H_SBO0_CREDIT_OCCUPANCY:
        config: 0x6a
        masks:
          AD: {config: 0x100}
          BL: {config: 0x200}
      UNC_H_SBO1_CREDIT_ACQUIRED:
        config: 0x69
        masks:
          AD: {config: 0x100}
          BL: {config: 0x200}
      UNC_H_SNOOPS_RSP_AFTER_DATA:
        config: 0xa
        masks:
          LOCAL: {config: 0x100, alone: true}
          REMOTE: {config: 0x200, alone: true}
      UNC_H_SNOOPS_CYCLES_NE:
        config: 0x8
        masks: &UNC_H_SNOOPS_CYCLES_NE
          ALL: {config: 0x300, default: true, alone: true}
          LOCAL: {config: 0x100}
          REMOTE: {config: 0x200}
      UNC_H_SNOOPS_OCCUPANCY:
        config: 0x9
        masks:
          LOCAL: {config: 0x100, alone: true}
          REMOTE: {config: 0x200, alone: true}
      UNC_H_STALL_NO_SBO_CREDIT:
        config: 0x6c
        masks:
          SBO0_AD: {config: 0x100}
          SBO1_AD: {config: 0x200}
          SBO0_BL: {config: 0x400}
          SBO1_BL: {config: 0x800}
      UNC_H_TRACKER_CYCLES_NE: {config: 0x3, masks: *UNC_H_SNOOPS_CYCLES_NE}
      UNC_H_TRACKER_OCCUPANCY:
        config: 0x4
        masks:
          READS_LOCAL: {config: 0x400}
          READS_REMOTE: {config: 0x800}
          WRITES_LOCAL: {config: 0x1000}
          WRITES_REMOTE: {config: 0x2000}
          INVITOE_LOCAL: {config: 0x4000}
          INVITOE_REMOTE: {config: 0x8000}
      UNC_H_TRACKER_PENDING_OCCUPANCY:
        config: 0x5
        masks:
          LOCAL: {config: 0x100, alone: true}
          REMOTE: {config: 0x200, alone: true}
      UNC_H_TXR_STARVED:
        config: 0x6d
        masks:
          AK: {config: 0x100}
          BL: {config: 0x200}
  hswep_unc_imc:
    of: [haswellx_uncore_imc]
    id: 177
    boxes: 8
    general: 4
    fixed: 1
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_M_CLOCKTICKS: {config: 0xff, modifiers: []}
      UNC_M_DCLOCKTICKS: {}
      UNC_M_ACT_COUNT:
        config: 0x1
        masks:
          RD: {config: 0x100}
          WR: {config: 0x200}
          BYP: {config: 0x800}
      UNC_M_CAS_COUNT:
        config: 0x4
        masks:
          ALL: {config: 0xf00, default: true, alone: true}
          RD: {config: 0x300, alone: true}
          RD_REG: {config: 0x100}
          RD_UNDERFILL: {config: 0x200}
          WR: {config: 0xc00, alone: true}
          WR_RMM: {config: 0x800}
          WR_WMM: {config: 0x400}
          RD_RMM: {config: 0x2000}
          RD_WMM: {config: 0x1000}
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
          RANK0: {config: 0x100, alone: true}
          RANK1: {config: 0x200, alone: true}
          RANK2: {config: 0x400, alone: true}
          RANK3: {config: 0x800, alone: true}
          RANK4: {config: 0x1000, alone: true}
          RANK5: {config: 0x2000, alone: true}
          RANK6: {config: 0x4000, alone: true}
          RANK7: {config: 0x8000, alone: true}
      UNC_M_POWER_CRITICAL_THROTTLE_CYCLES: {config: 0x86}
      UNC_M_POWER_SELF_REFRESH: {config: 0x43}
      UNC_M_POWER_THROTTLE_CYCLES: {config: 0x41, masks: *UNC_M_POWER_CKE_CYCLES}
      UNC_M_POWER_PCU_THROTTLING: {config: 0x42}
      UNC_M_PREEMPTION:
        config: 0x8
        masks:
          RD_PREEMPT_RD: {config: 0x100}
          RD_PREEMPT_WR: {config: 0x200}
      UNC_M_PRE_COUNT:
        config: 0x2
        masks:
          PAGE_CLOSE: {config: 0x200}
          PAGE_MISS: {config: 0x100}
          RD: {config: 0x400}
          WR: {config: 0x800}
          BYP: {config: 0x1000}
      UNC_M_RPQ_CYCLES_NE: {config: 0x11}
      UNC_M_RPQ_INSERTS: {config: 0x10}
      UNC_M_WPQ_CYCLES_FULL: {config: 0x22}
      UNC_M_WPQ_CYCLES_NE: {config: 0x21}
      UNC_M_WPQ_READ_HIT: {config: 0x23}
      UNC_M_WPQ_WRITE_HIT: {config: 0x24}
      UNC_M_BYP_CMDS:
        config: 0xa1
        masks:
          ACT: {config: 0x100}
          CAS: {config: 0x200}
          PRE: {config: 0x400}
      UNC_M_RD_CAS_PRIO:
        config: 0xa0
        masks:
          LOW: {config: 0x100}
          MED: {config: 0x200}
          HIGH: {config: 0x400}
          PANIC: {config: 0x800}
      UNC_M_RD_CAS_RANK0:
        config: 0xb0
        masks: &UNC_M_RD_CAS_RANK0
          BANK0: {alone: true}
          BANK1: {config: 0x100, alone: true}
          BANK2: {config: 0x200, alone: true}
          BANK3: {config: 0x300, alone: true}
          BANK4: {config: 0x400, alone: true}
          BANK5: {config: 0x500, alone: true}
          BANK6: {config: 0x600, alone: true}
          BANK7: {config: 0x700, alone: true}
          BANK8: {config: 0x800, alone: true}
          BANK9: {config: 0x900, alone: true}
          BANK10: {config: 0xa00, alone: true}
          BANK11: {config: 0xb00, alone: true}
          BANK12: {config: 0xc00, alone: true}
          BANK13: {config: 0xd00, alone: true}
          BANK14: {config: 0xe00, alone: true}
          BANK15: {config: 0xf00, alone: true}
          ALLBANKS: {config: 0x1000, default: true, alone: true}
          BANKG0: {config: 0x1100, alone: true}
          BANKG1: {config: 0x1200, alone: true}
          BANKG2: {config: 0x1300, alone: true}
          BANKG3: {config: 0x1400, alone: true}
      UNC_M_RD_CAS_RANK1: {config: 0xb1, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RD_CAS_RANK2:
        config: 0xb2
        masks: &UNC_M_RD_CAS_RANK2
          BANK0: {alone: true}
          BANK1: {config: 0x100, alone: true}
          BANK2: {config: 0x200, alone: true}
          BANK3: {config: 0x300, alone: true}
          BANK4: {config: 0x400, alone: true}
          BANK5: {config: 0x500, alone: true}
          BANK6: {config: 0x600, alone: true}
          BANK7: {config: 0x700, alone: true}
          BANK8: {config: 0x800, alone: true}
          BANK9: {config: 0x900, alone: true}
          BANK10: {config: 0xa00, alone: true}
          BANK11: {config: 0xb00, alone: true}
          BANK12: {config: 0xc000, alone: true}
          BANK13: {config: 0xd000, alone: true}
          BANK14: {config: 0xe000, alone: true}
          BANK15: {config: 0xf000, alone: true}
          ALLBANKS: {config: 0x1000, default: true, alone: true}
          BANKG0: {config: 0x1100, alone: true}
          BANKG1: {config: 0x2000, alone: true}
          BANKG2: {config: 0x3000, alone: true}
          BANKG3: {config: 0x4000, alone: true}
      UNC_M_RD_CAS_RANK3: {config: 0xb3, masks: *UNC_M_RD_CAS_RANK2}
      UNC_M_RD_CAS_RANK4: {config: 0xb4, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RD_CAS_RANK5: {config: 0xb5, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RD_CAS_RANK6: {config: 0xb6, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RD_CAS_RANK7: {config: 0xb7, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_VMSE_MXB_WR_OCCUPANCY: {config: 0x91}
      UNC_M_VMSE_WR_PUSH:
        config: 0x90
        masks:
          WMM: {config: 0x100}
          RMM: {config: 0x200}
      UNC_M_WMM_TO_RMM:
        config: 0xc0
        masks:
          LOW_THRES: {config: 0x100}
          STARVE: {config: 0x200}
          VMSE_RETRY: {config: 0x400}
      UNC_M_WRONG_MM: {config: 0xc1}
      UNC_M_WR_CAS_RANK0: {config: 0xb8, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK1: {config: 0xb9, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK2: {config: 0xba, masks: *UNC_M_RD_CAS_RANK2}
      UNC_M_WR_CAS_RANK3: {config: 0xbb, masks: *UNC_M_RD_CAS_RANK2}
      UNC_M_WR_CAS_RANK4: {config: 0xbc, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK5: {config: 0xbd, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK6: {config: 0xbe, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK7: {config: 0xbf, masks: *UNC_M_RD_CAS_RANK0}
  hswep_unc_pcu:
    of: [haswellx_uncore_pcu]
    id: 185
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..28}
      ff0: {name: ff, in: config1, bits: 0..7}
      ff1: {name: ff, in: config1, bits: 8..15}
      ff2: {name: ff, in: config1, bits: 16..23}
      ff3: {name: ff, in: config1, bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_P_CLOCKTICKS: {}
      UNC_P_CORE0_TRANSITION_CYCLES: {config: 0x60}
      UNC_P_CORE1_TRANSITION_CYCLES: {config: 0x61}
      UNC_P_CORE2_TRANSITION_CYCLES: {config: 0x62}
      UNC_P_CORE3_TRANSITION_CYCLES: {config: 0x63}
      UNC_P_CORE4_TRANSITION_CYCLES: {config: 0x64}
      UNC_P_CORE5_TRANSITION_CYCLES: {config: 0x65}
      UNC_P_CORE6_TRANSITION_CYCLES: {config: 0x66}
      UNC_P_CORE7_TRANSITION_CYCLES: {config: 0x67}
      UNC_P_CORE8_TRANSITION_CYCLES: {config: 0x68}
      UNC_P_CORE9_TRANSITION_CYCLES: {config: 0x69}
      UNC_P_CORE10_TRANSITION_CYCLES: {config: 0x6a}
      UNC_P_CORE11_TRANSITION_CYCLES: {config: 0x6b}
      UNC_P_CORE12_TRANSITION_CYCLES: {config: 0x6c}
      UNC_P_CORE13_TRANSITION_CYCLES: {config: 0x6d}
      UNC_P_CORE14_TRANSITION_CYCLES: {config: 0x6e}
      UNC_P_CORE15_TRANSITION_CYCLES: {config: 0x6f}
      UNC_P_CORE16_TRANSITION_CYCLES: {config: 0x70}
      UNC_P_CORE17_TRANSITION_CYCLES: {config: 0x71}
      UNC_P_DEMOTIONS_CORE0: {config: 0x30}
      UNC_P_DEMOTIONS_CORE1: {config: 0x31}
      UNC_P_DEMOTIONS_CORE2: {config: 0x32}
      UNC_P_DEMOTIONS_CORE3: {config: 0x33}
      UNC_P_DEMOTIONS_CORE4: {config: 0x34}
      UNC_P_DEMOTIONS_CORE5: {config: 0x35}
      UNC_P_DEMOTIONS_CORE6: {config: 0x36}
      UNC_P_DEMOTIONS_CORE7: {config: 0x37}
      UNC_P_DEMOTIONS_CORE8: {config: 0x38}
      UNC_P_DEMOTIONS_CORE9: {config: 0x39}
      UNC_P_DEMOTIONS_CORE10: {config: 0x3a}
      UNC_P_DEMOTIONS_CORE11: {config: 0x3b}
      UNC_P_DEMOTIONS_CORE12: {config: 0x3c}
      UNC_P_DEMOTIONS_CORE13: {config: 0x3d}
      UNC_P_DEMOTIONS_CORE14: {config: 0x3e}
      UNC_P_DEMOTIONS_CORE15: {config: 0x3f}
      UNC_P_DEMOTIONS_CORE16: {config: 0x40}
      UNC_P_DEMOTIONS_CORE17: {config: 0x41}
      UNC_P_FREQ_BAND0_CYCLES: {config: 0xb, needs: [ff0], modifiers: [e, i, t, ff0]}
      UNC_P_FREQ_BAND1_CYCLES: {config: 0xc, needs: [ff1], modifiers: [e, i, t, ff1]}
      UNC_P_FREQ_BAND2_CYCLES: {config: 0xd, needs: [ff2], modifiers: [e, i, t, ff2]}
      UNC_P_FREQ_BAND3_CYCLES: {config: 0xe, needs: [ff3], modifiers: [e, i, t, ff3]}
      UNC_P_FREQ_MAX_LIMIT_THERMAL_CYCLES: {config: 0x4}
      UNC_P_FREQ_MAX_OS_CYCLES: {config: 0x6}
      UNC_P_FREQ_MAX_POWER_CYCLES: {config: 0x5}
      UNC_P_FREQ_MIN_IO_P_CYCLES: {config: 0x73}
      UNC_P_FREQ_TRANS_CYCLES: {config: 0x74}
      UNC_P_PKG_RESIDENCY_C0_CYCLES: {config: 0x2a}
      UNC_P_PKG_RESIDENCY_C1E_CYCLES: {config: 0x4e}
      UNC_P_PKG_RESIDENCY_C2E_CYCLES: {config: 0x2b}
      UNC_P_PKG_RESIDENCY_C3_CYCLES: {config: 0x2c}
      UNC_P_PKG_RESIDENCY_C6_CYCLES: {config: 0x2d}
      UNC_P_PKG_RESIDENCY_C7_CYCLES: {config: 0x2e}
      UNC_P_MEMORY_PHASE_SHEDDING_CYCLES: {config: 0x2f}
      UNC_P_POWER_STATE_OCCUPANCY:
        config: 0x80
        masks:
          CORES_C0: {config: 0x4000, alone: true}
          CORES_C3: {config: 0x8000, alone: true}
          CORES_C6: {config: 0xc000, alone: true}
      UNC_P_PROCHOT_EXTERNAL_CYCLES: {config: 0xa}
      UNC_P_PROCHOT_INTERNAL_CYCLES: {config: 0x9}
      UNC_P_TOTAL_TRANSITION_CYCLES: {config: 0x72}
      UNC_P_VR_HOT_CYCLES: {config: 0x42}
  hswep_unc_qpi:
    of: [haswellx_uncore_qpi]
    id: 186
    boxes: 2
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_Q_CLOCKTICKS: {config: 0x14}
      UNC_Q_CTO_COUNT: {config: 0x200038}
      UNC_Q_DIRECT2CORE:
        config: 0x13
        masks:
          FAILURE_CREDITS: {config: 0x200}
          FAILURE_CREDITS_RBT: {config: 0x800}
          FAILURE_RBT_HIT: {config: 0x400}
          SUCCESS_RBT_HIT: {config: 0x100}
          FAILURE_MISS: {config: 0x1000}
          FAILURE_CREDITS_MISS: {config: 0x2000}
          FAILURE_RBT_MISS: {config: 0x4000}
          FAILURE_CREDITS_RBT_MISS: {config: 0x8000}
      UNC_Q_L1_POWER_CYCLES: {config: 0x12}
      UNC_Q_RXL0P_POWER_CYCLES: {config: 0x10}
      UNC_Q_RXL0_POWER_CYCLES: {config: 0xf}
      UNC_Q_RXL_BYPASSED: {config: 0x9}
      UNC_Q_RXL_CREDITS_CONSUMED_VN0:
        config: 0x20001e
        masks: &UNC_Q_RXL_CREDITS_CONSUMED_VN0
          DRS: {config: 0x100}
          HOM: {config: 0x800}
          NCB: {config: 0x200}
          NCS: {config: 0x400}
          NDR: {config: 0x2000}
          SNP: {config: 0x1000}
      UNC_Q_RXL_CREDITS_CONSUMED_VN1: {config: 0x200039, masks: *UNC_Q_RXL_CREDITS_CONSUMED_VN0}
      UNC_Q_RXL_CREDITS_CONSUMED_VNA: {config: 0x20001d}
      UNC_Q_RXL_CYCLES_NE: {config: 0xa}
      UNC_Q_RXL_FLITS_G1:
        config: 0x200002
        masks: &UNC_Q_RXL_FLITS_G1
          DRS: {config: 0x1800, alone: true}
          DRS_DATA: {config: 0x800, alone: true}
          DRS_NONDATA: {config: 0x1000, alone: true}
          HOM: {config: 0x600, alone: true}
          HOM_NONREQ: {config: 0x400, alone: true}
          HOM_REQ: {config: 0x200, alone: true}
          SNP: {config: 0x100, alone: true}
      UNC_Q_RXL_FLITS_G2:
        config: 0x200003
        masks: &UNC_Q_RXL_FLITS_G2
          NCB: {config: 0xc00, alone: true}
          NCB_DATA: {config: 0x400, alone: true}
          NCB_NONDATA: {config: 0x800, alone: true}
          NCS: {config: 0x1000, alone: true}
          NDR_AD: {config: 0x100, alone: true}
          NDR_AK: {config: 0x200, alone: true}
      UNC_Q_RXL_INSERTS: {config: 0x8}
      UNC_Q_RXL_INSERTS_DRS:
        config: 0x200009
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_RXL_INSERTS_HOM:
        config: 0x20000c
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_RXL_INSERTS_NCB:
        config: 0x20000a
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_RXL_INSERTS_NCS:
        config: 0x20000b
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_RXL_INSERTS_NDR:
        config: 0x20000e
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_RXL_INSERTS_SNP:
        config: 0x20000d
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_RXL_OCCUPANCY: {config: 0xb}
      UNC_Q_RXL_OCCUPANCY_DRS:
        config: 0x200015
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_RXL_OCCUPANCY_HOM:
        config: 0x200018
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_RXL_OCCUPANCY_NCB:
        config: 0x200016
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_RXL_OCCUPANCY_NCS:
        config: 0x200017
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_RXL_OCCUPANCY_NDR:
        config: 0x20001a
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_RXL_OCCUPANCY_SNP:
        config: 0x200019
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_TXL0P_POWER_CYCLES: {config: 0xd}
      UNC_Q_TXL0_POWER_CYCLES: {config: 0xc}
      UNC_Q_TXL_BYPASSED: {config: 0x5}
      UNC_Q_TXL_CYCLES_NE: {config: 0x6}
      UNC_Q_TXL_FLITS_G0:
        masks:
          DATA: {config: 0x200, alone: true}
          NON_DATA: {config: 0x400, alone: true}
      UNC_Q_TXL_FLITS_G1: {config: 0x200000, masks: *UNC_Q_RXL_FLITS_G1}
      UNC_Q_TXL_FLITS_G2: {config: 0x200001, masks: *UNC_Q_RXL_FLITS_G2}
      UNC_Q_TXL_INSERTS: {config: 0x4}
      UNC_Q_TXL_OCCUPANCY: {config: 0x7}
      UNC_Q_VNA_CREDIT_RETURNS: {config: 0x20001c}
      UNC_Q_VNA_CREDIT_RETURN_OCCUPANCY: {config: 0x20001b}
      UNC_Q_TXR_AD_HOM_CREDIT_ACQUIRED:
        config: 0x200026
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_TXR_AD_HOM_CREDIT_OCCUPANCY:
        config: 0x200022
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_TXR_AD_NDR_CREDIT_ACQUIRED:
        config: 0x200028
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_TXR_AD_NDR_CREDIT_OCCUPANCY:
        config: 0x200024
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_TXR_AD_SNP_CREDIT_ACQUIRED:
        config: 0x200027
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_TXR_AD_SNP_CREDIT_OCCUPANCY:
        config: 0x200023
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_TXR_AK_NDR_CREDIT_ACQUIRED:
        config: 0x200029
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_TXR_AK_NDR_CREDIT_OCCUPANCY:
        config: 0x200025
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_TXR_BL_DRS_CREDIT_ACQUIRED:
        config: 0x20002a
        masks: &UNC_Q_TXR_BL_DRS_CREDIT_ACQUIRED
          VN0: {config: 0x100, alone: true}
          VN1: {config: 0x200, alone: true}
          VN_SHR: {config: 0x400, alone: true}
      UNC_Q_TXR_BL_DRS_CREDIT_OCCUPANCY: {config: 0x20001f, masks: *UNC_Q_TXR_BL_DRS_CREDIT_ACQUIRED}
      UNC_Q_TXR_BL_NCB_CREDIT_ACQUIRED:
        config: 0x20002b
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_TXR_BL_NCB_CREDIT_OCCUPANCY:
        config: 0x200020
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_TXR_BL_NCS_CREDIT_ACQUIRED:
        config: 0x20002c
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
      UNC_Q_TXR_BL_NCS_CREDIT_OCCUPANCY:
        config: 0x200021
        masks:
          VN0: {config: 0x100}
          VN1: {config: 0x200}
  hswep_unc_ubo:
    of: [haswellx_uncore_ubox]
    id: 188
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
          DOORBELL_RCVD: {config: 0x800, default: true}
      UNC_U_PHOLD_CYCLES:
        config: 0x45
        masks:
          ASSERT_TO_ACK: {config: 0x100, default: true}
      UNC_U_RACU_REQUESTS: {config: 0x46}
  hswep_unc_r2pcie:
    of: [haswellx_uncore_r2pcie]
    id: 189
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_R2_CLOCKTICKS: {config: 0x1}
      UNC_R2_RING_AD_USED:
        config: 0x7
        masks: &UNC_R2_RING_AD_USED
          CCW_EVEN: {config: 0x400}
          CCW_ODD: {config: 0x800}
          CW_EVEN: {config: 0x100}
          CW_ODD: {config: 0x200}
          CW: {config: 0x300, alone: true}
          CCW: {config: 0xc00, alone: true}
      UNC_R2_RING_AK_USED: {config: 0x8, masks: *UNC_R2_RING_AD_USED}
      UNC_R2_RING_BL_USED: {config: 0x9, masks: *UNC_R2_RING_AD_USED}
      UNC_R2_RING_IV_USED:
        config: 0xa
        masks:
          CW: {config: 0x300, alone: true}
          CCW: {config: 0xc00, alone: true}
          ANY: {config: 0xf00, default: true, alone: true}
      UNC_R2_RXR_AK_BOUNCES:
        config: 0x12
        masks:
          UP: {config: 0x100}
          DOWN: {config: 0x200}
      UNC_R2_RXR_OCCUPANCY:
        config: 0x13
        masks:
          DRS: {config: 0x800, default: true}
      UNC_R2_RXR_CYCLES_NE:
        config: 0x10
        masks:
          NCB: {config: 0x1000}
          NCS: {config: 0x2000}
      UNC_R2_RXR_INSERTS:
        config: 0x11
        masks:
          NCB: {config: 0x1000}
          NCS: {config: 0x2000}
      UNC_R2_TXR_NACK_CW:
        config: 0x26
        masks:
          DN_AD: {config: 0x100}
          DN_BL: {config: 0x200}
          DN_AK: {config: 0x400}
          UP_AD: {config: 0x800}
          UP_BL: {config: 0x1000}
          UP_AK: {config: 0x2000}
      UNC_R2_SBO0_CREDITS_ACQUIRED:
        config: 0x28
        masks:
          AD: {config: 0x100}
          BL: {config: 0x200}
      UNC_R2_STALL_NO_SBO_CREDIT:
        config: 0x2c
        masks:
          SBO0_AD: {config: 0x100}
          SBO1_AD: {config: 0x200}
          SBO0_BL: {config: 0x400}
          SBO1_BL: {config: 0x800}
      UNC_R2_IIO_CREDIT:
        config: 0x2d
        masks:
          PRQ_QPI0: {config: 0x100}
          PRQ_QPI1: {config: 0x200}
          ISOCH_QPI0: {config: 0x400}
          ISOCH_QPI1: {config: 0x800}
  hswep_unc_r3qpi:
    of: [haswellx_uncore_r3qpi]
    id: 190
    boxes: 3
    general: 3
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_R3_CLOCKTICKS: {config: 0x1}
      UNC_R3_RING_AD_USED:
        config: 0x7
        masks: &UNC_R3_RING_AD_USED
          CCW_EVEN: {config: 0x400}
          CCW_ODD: {config: 0x800}
          CW_EVEN: {config: 0x100}
          CW_ODD: {config: 0x200}
          CW: {config: 0x300}
          CCW: {config: 0xc00}
      UNC_R3_RING_AK_USED: {config: 0x8, masks: *UNC_R3_RING_AD_USED}
      UNC_R3_RING_BL_USED: {config: 0x9, masks: *UNC_R3_RING_AD_USED}
      UNC_R3_RING_IV_USED:
        config: 0xa
        masks:
          CW: {config: 0x300, alone: true}
          ANY: {config: 0xf00, default: true, alone: true}
      UNC_R3_RING_SINK_STARVED:
        config: 0xe
        masks:
          AK: {config: 0x200, default: true}
      UNC_R3_RXR_CYCLES_NE:
        config: 0x10
        masks:
          HOM: {config: 0x100}
          SNP: {config: 0x200}
          NDR: {config: 0x400}
      UNC_R3_RXR_CYCLES_NE_VN1:
        config: 0x14
        masks: &UNC_R3_RXR_CYCLES_NE_VN1
          DRS: {config: 0x800}
          HOM: {config: 0x100}
          NCB: {config: 0x1000}
          NCS: {config: 0x2000}
          NDR: {config: 0x400}
          SNP: {config: 0x200}
      UNC_R3_RXR_INSERTS: {config: 0x11, masks: *UNC_R3_RXR_CYCLES_NE_VN1}
      UNC_R3_RXR_INSERTS_VN1: {config: 0x15, masks: *UNC_R3_RXR_CYCLES_NE_VN1}
      UNC_R3_RXR_OCCUPANCY_VN1: {config: 0x13, masks: *UNC_R3_RXR_CYCLES_NE_VN1}
      UNC_R3_VN0_CREDITS_REJECT:
        config: 0x37
        masks: &UNC_R3_VN0_CREDITS_REJECT
          HOM: {config: 0x100}
          SNP: {config: 0x200}
          NDR: {config: 0x400}
          DRS: {config: 0x800}
          NCB: {config: 0x1000}
          NCS: {config: 0x2000}
      UNC_R3_VN0_CREDITS_USED: {config: 0x36, masks: *UNC_R3_VN0_CREDITS_REJECT}
      UNC_R3_VNA_CREDITS_ACQUIRED:
        config: 0x33
        masks:
          AD: {config: 0x100}
          BL: {config: 0x400}
      UNC_R3_VNA_CREDITS_REJECT: {config: 0x34, masks: *UNC_R3_VN0_CREDITS_REJECT}
      UNC_R3_STALL_NO_SBO_CREDIT:
        config: 0x2c
        masks:
          SBO0_AD: {config: 0x100}
          SBO1_AD: {config: 0x200}
          SBO0_BL: {config: 0x400}
          SBO1_BL: {config: 0x800}
      UNC_R3_C_LO_AD_CREDITS_EMPTY:
        config: 0x22
        masks:
          CBO0: {config: 0x100}
          CBO1: {config: 0x200}
          CBO2: {config: 0x400}
          CBO3: {config: 0x800}
          CBO4: {config: 0x1000}
          CBO5: {config: 0x2000}
          CBO6: {config: 0x4000}
          CBO7: {config: 0x8000}
      UNC_R3_C_HI_AD_CREDITS_EMPTY:
        config: 0x1f
        masks:
          CBO8: {config: 0x100}
          CBO9: {config: 0x200}
          CBO10: {config: 0x400}
          CBO11: {config: 0x800}
          CBO12: {config: 0x1000}
          CBO13: {config: 0x2000}
          CBO14_16: {config: 0x4000}
          CBO15_17: {config: 0x8000}
      UNC_R3_QPI0_AD_CREDITS_EMPTY:
        config: 0x20
        masks: &UNC_R3_QPI0_AD_CREDITS_EMPTY
          VNA: {config: 0x100}
          VN0_HOM: {config: 0x200}
          VN0_SNP: {config: 0x400}
          VN0_NDR: {config: 0x800}
          VN1_HOM: {config: 0x1000}
          VN1_SNP: {config: 0x2000}
          VN1_NDR: {config: 0x4000}
      UNC_R3_QPI0_BL_CREDITS_EMPTY: {config: 0x21, masks: *UNC_R3_QPI0_AD_CREDITS_EMPTY}
      UNC_R3_QPI1_BL_CREDITS_EMPTY: {config: 0x2f, masks: *UNC_R3_QPI0_AD_CREDITS_EMPTY}
      UNC_R3_HA_R2_BL_CREDITS_EMPTY:
        config: 0x2d
        masks:
          HA0: {config: 0x100}
          HA1: {config: 0x200}
          R2_NCB: {config: 0x400}
          R2_NCS: {config: 0x800}
      UNC_R3_SBO0_CREDITS_ACQUIRED:
        config: 0x28
        masks:
          AD: {config: 0x100, alone: true}
          BL: {config: 0x200, alone: true}
      UNC_R3_SBO1_CREDITS_ACQUIRED:
        config: 0x29
        masks:
          AD: {config: 0x100, alone: true}
          BL: {config: 0x200, alone: true}
      UNC_R3_TXR_NACK:
        config: 0x26
        masks:
          AD: {config: 0x100}
          AK: {config: 0x200}
          BL: {config: 0x400}
      UNC_R3_VN1_CREDITS_REJECT: {config: 0x39, masks: *UNC_R3_VN0_CREDITS_REJECT}
      UNC_R3_VN1_CREDITS_USED: {config: 0x38, masks: *UNC_R3_VN0_CREDITS_REJECT}
  hswep_unc_irp:
    of: [haswellx_uncore_irp]
    id: 193
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_I_CLOCKTICKS: {}
      UNC_I_SNOOP_RESP:
        config: 0x17
        masks:
          MISS: {config: 0x100}
          HIT_I: {config: 0x200}
          HIT_ES: {config: 0x400}
          HIT_M: {config: 0x800}
          SNPCODE: {config: 0x1000}
          SNPDATA: {config: 0x2000}
          SNPINV: {config: 0x4000}
      UNC_I_MISC0:
        config: 0x14
        masks:
          FAST_REQ: {config: 0x100}
          FAST_REJ: {config: 0x200}
          2ND_RD_INSERT: {config: 0x400}
          2ND_WR_INSERT: {config: 0x800}
          2ND_ATOMIC_INSERT: {config: 0x1000}
          FAST_XFER: {config: 0x2000}
          PF_ACK_HINT: {config: 0x4000}
          PF_TIMEOUT: {config: 0x8000}
      UNC_I_COHERENT_OPS:
        config: 0x13
        masks:
          PCIRDCUR: {config: 0x100}
          CRD: {config: 0x200}
          DRD: {config: 0x400}
          RFO: {config: 0x800}
          PCITOM: {config: 0x1000}
          PCIDCAHINT: {config: 0x2000}
          WBMTOI: {config: 0x4000}
          CFLUSH: {config: 0x8000}
      UNC_I_CACHE_TOTAL_OCCUPANCY:
        config: 0x12
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          SOURCE: {config: 0x200, alone: true}
      UNC_I_RXR_AK_INSERTS: {config: 0xa}
      UNC_I_RXR_BL_DRS_CYCLES_FULL: {config: 0x4}
      UNC_I_RXR_BL_DRS_INSERTS: {config: 0x1}
      UNC_I_RXR_BL_DRS_OCCUPANCY: {config: 0x7}
      UNC_I_RXR_BL_NCB_CYCLES_FULL: {config: 0x5}
      UNC_I_RXR_BL_NCB_INSERTS: {config: 0x2}
      UNC_I_RXR_BL_NCB_OCCUPANCY: {config: 0x8}
      UNC_I_RXR_BL_NCS_CYCLES_FULL: {config: 0x6}
      UNC_I_RXR_BL_NCS_INSERTS: {config: 0x3}
      UNC_I_RXR_BL_NCS_OCCUPANCY: {config: 0x9}
      UNC_I_TRANSACTIONS:
        config: 0x16
        masks:
          READS: {config: 0x100}
          WRITES: {config: 0x200}
          RD_PREF: {config: 0x400}
          WR_PREF: {config: 0x800}
          ATOMIC: {config: 0x1000}
          OTHER: {config: 0x2000}
          ORDERINGQ: {config: 0x4000}
      UNC_I_MISC1:
        config: 0x15
        masks:
          SLOW_I: {config: 0x100}
          SLOW_S: {config: 0x200}
          SLOW_E: {config: 0x400}
          SLOW_M: {config: 0x800}
          LOST_FWD: {config: 0x1000}
          SEC_RCVD_INVLD: {config: 0x2000}
          SEC_RCVD_VLD: {config: 0x4000}
          DATA_THROTTLE: {config: 0x8000}
      UNC_I_TXR_AD_STALL_CREDIT_CYCLES: {config: 0x18}
      UNC_I_TXR_BL_STALL_CREDIT_CYCLES: {config: 0x19}
      UNC_I_TXR_DATA_INSERTS_NCB: {config: 0xe}
      UNC_I_TXR_DATA_INSERTS_NCS: {config: 0xf}
      UNC_I_TXR_REQUEST_OCCUPANCY: {config: 0xd}
  hswep_unc_sbo:
    of: [haswellx_uncore_sbox]
    id: 194
    boxes: 4
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_S_CLOCKTICKS: {}
      UNC_S_RING_AD_USED:
        config: 0x1b
        masks: &UNC_S_RING_AD_USED
          UP_EVEN: {config: 0x100}
          UP_ODD: {config: 0x200}
          DOWN_EVEN: {config: 0x400}
          DOWN_ODD: {config: 0x800}
          UP: {config: 0x300}
          DOWN: {config: 0xc00}
      UNC_S_RING_AK_USED: {config: 0x1c, masks: *UNC_S_RING_AD_USED}
      UNC_S_RING_BL_USED: {config: 0x1d, masks: *UNC_S_RING_AD_USED}
      UNC_S_RING_IV_USED:
        config: 0x1e
        masks:
          ANY: {config: 0xf00, default: true}
          UP: {config: 0x300}
          DOWN: {config: 0xcc00}
      UNC_S_RING_BOUNCES:
        config: 0x5
        masks:
          AD_CACHE: {config: 0x100}
          AK_CORE: {config: 0x200}
          BL_CORE: {config: 0x400}
          IV_CORE: {config: 0x800}
      UNC_S_FAST_ASSERTED: {config: 0x9}
      UNC_C_BOUNCE_CONTROL: {config: 0xa}
      UNC_S_RXR_OCCUPANCY:
        config: 0x11
        masks: &UNC_S_RXR_OCCUPANCY
          AD_CRD: {config: 0x100, alone: true}
          AD_BNC: {config: 0x200, alone: true}
          BL_CRD: {config: 0x400, alone: true}
          BL_BNC: {config: 0x800, alone: true}
          AK: {config: 0x1000, alone: true}
          IV: {config: 0x2000, alone: true}
      UNC_S_RXR_BYPASS: {config: 0x12, masks: *UNC_S_RXR_OCCUPANCY}
      UNC_S_RXR_INSERTS: {config: 0x13, masks: *UNC_S_RXR_OCCUPANCY}
      UNC_S_TXR_ADS_USED:
        config: 0x4
        masks:
          AD: {config: 0x100, alone: true}
          AK: {config: 0x200, alone: true}
          BL: {config: 0x400, alone: true}
      UNC_S_TXR_INSERTS: {config: 0x2, masks: *UNC_S_RXR_OCCUPANCY}
      UNC_S_TXR_OCCUPANCY: {config: 0x1, masks: *UNC_S_RXR_OCCUPANCY}
