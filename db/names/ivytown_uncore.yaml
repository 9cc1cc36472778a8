# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  ivbep_unc_cbo:
    of: [ivytown_uncore_cbox]
    id: 115
    boxes: 15
    general: 4
    modifiers:
      e: {bits: 18}
      t: {bits: 24..31}
      tf: {in: config1, bits: 0, sets: 0x80000}
      cf: {in: config1, bits: 1..4, sets: 0x80000}
      nf: {in: config1, bits: 32..39, least: 1}
      isoc: {in: config1, bits: 63}
      nc: {in: config1, bits: 62}
    usual: [e, t, tf, cf]
    events:
      UNC_C_CLOCKTICKS: {sampled: true, modifiers: []}
      UNC_C_COUNTER0_OCCUPANCY: {config: 0x1f, sampled: true}
      UNC_C_LLC_LOOKUP:
        config: 0x34
        sampled: true
        modifiers: [e, t, tf, cf, nf]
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
          STATE_MESIF: {config: 0x100, config1: 0x7e0000, skips: [1], group: 2, default: true, alone: true}
      UNC_C_LLC_VICTIMS:
        config: 0x37
        sampled: true
        modifiers: [e, t, tf, cf, nf]
        masks:
          STATE_M: {config: 0x100, skips: [1]}
          STATE_E: {config: 0x200, skips: [1]}
          STATE_S: {config: 0x400, skips: [1]}
          MISS: {config: 0x800, skips: [1]}
          NID: {config: 0x4000, needs: [nf], group: 1}
      UNC_C_MISC:
        config: 0x39
        sampled: true
        masks:
          RSPI_WAS_FSE: {config: 0x100, alone: true}
          WC_ALIASING: {config: 0x200, alone: true}
          STARTED: {config: 0x400, alone: true}
          RFO_HIT_S: {config: 0x800, alone: true}
      UNC_C_RING_AD_USED:
        config: 0x1b
        sampled: true
        masks: &UNC_C_RING_AD_USED
          UP_VR0_EVEN: {config: 0x100}
          UP_VR0_ODD: {config: 0x200}
          DOWN_VR0_EVEN: {config: 0x400}
          DOWN_VR0_ODD: {config: 0x800}
          UP_VR1_EVEN: {config: 0x1000}
          UP_VR1_ODD: {config: 0x2000}
          DOWN_VR1_EVEN: {config: 0x4000}
          DOWN_VR1_ODD: {config: 0x8000}
          UP: {config: 0x3300}
          DOWN: {config: 0xcc00}
      UNC_C_RING_AK_USED: {config: 0x1c, sampled: true, masks: *UNC_C_RING_AD_USED}
      UNC_C_RING_BL_USED: {config: 0x1d, sampled: true, masks: *UNC_C_RING_AD_USED}
      UNC_C_RING_BOUNCES:
        config: 0x5
        sampled: true
        masks:
          AD_IRQ: {config: 0x200}
          AK: {config: 0x400}
          BL: {config: 0x800}
          IV: {config: 0x1000}
      UNC_C_RING_IV_USED:
        config: 0x1e
        sampled: true
        masks:
          ANY: {config: 0xf00, default: true}
          UP: {config: 0x3300}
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
          IPQ: {config: 0x400, alone: true}
          IRQ: {config: 0x100, alone: true}
          IRQ_REJECTED: {config: 0x200, alone: true}
          VFIFO: {config: 0x1000, alone: true}
      UNC_C_RXR_IPQ_RETRY:
        config: 0x31
        sampled: true
        masks:
          ADDR_CONFLICT: {config: 0x400, alone: true}
          ANY: {config: 0x100, default: true, alone: true}
          FULL: {config: 0x200, alone: true}
          QPI_CREDITS: {config: 0x1000, alone: true}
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
      UNC_C_RXR_OCCUPANCY: {config: 0x11, sampled: true, masks: *UNC_C_RXR_INSERTS}
      UNC_C_TOR_INSERTS:
        config: 0x35
        sampled: true
        modifiers: [e, t, tf, cf, nf, isoc, nc]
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
          OPC_PF_RFO: {config1: 0x1900000000000000, skips: [2], group: 1, alone: true}
          OPC_PF_CODE: {config1: 0x1910000000000000, skips: [2], group: 1, alone: true}
          OPC_PF_DATA: {config1: 0x1920000000000000, skips: [2], group: 1, alone: true}
          OPC_PCIWILF: {config1: 0x1940000000000000, skips: [2], group: 1, alone: true}
          OPC_PCIPRD: {config1: 0x1950000000000000, skips: [2], group: 1, alone: true}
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
        modifiers: [e, t, tf, cf, nf, isoc, nc]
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
          OPC_PF_RFO: {config1: 0x1900000000000000, skips: [2], group: 1, alone: true}
          OPC_PF_CODE: {config1: 0x1910000000000000, skips: [2], group: 1, alone: true}
          OPC_PF_DATA: {config1: 0x1920000000000000, skips: [2], group: 1, alone: true}
          OPC_PCIWILF: {config1: 0x1940000000000000, skips: [2], group: 1, alone: true}
          OPC_PCIPRD: {config1: 0x1950000000000000, skips: [2], group: 1, alone: true}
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
  ivbep_unc_ha:
    of: [ivytown_uncore_ha]
    id: 130
    boxes: 2
    general: 4
    modifiers:
      e: {bits: 18}
      t: {bits: 24..31}
    usual: [e, t]
    events:
      UNC_H_CLOCKTICKS: {}
      UNC_H_CONFLICT_CYCLES:
        config: 0xb
        masks:
          CONFLICT: {config: 0x200}
          LAST: {config: 0x400}
          CMP_FWDS: {config: 0x1000}
          ACKCNFLTS: {config: 0x800}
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
          AD_QPI0: {config: 0x100, alone: true}
          AD_QPI1: {config: 0x200, alone: true}
          BL_QPI0: {config: 0x400, alone: true}
          BL_QPI1: {config: 0x800, alone: true}
      UNC_H_IMC_RETRY: {config: 0x1e}
      UNC_H_IMC_WRITES:
        config: 0x1a
        masks:
          ALL: {config: 0xf00, default: true, alone: true}
          FULL: {config: 0x100, alone: true}
          FULL_ISOCH: {config: 0x400, alone: true}
          PARTIAL: {config: 0x200, alone: true}
          PARTIAL_ISOCH: {config: 0x800, alone: true}
      UNC_H_IMC_READS:
        config: 0x17
        masks:
          NORMAL: {config: 0x100, default: true}
      UNC_H_REQUESTS:
        config: 0x1
        masks:
          READS: {config: 0x300, alone: true}
          READS_LOCAL: {config: 0x100, alone: true}
          READS_REMOTE: {config: 0x200, alone: true}
          WRITES: {config: 0xc00, alone: true}
          WRITES_LOCAL: {config: 0x400, alone: true}
          WRITES_REMOTE: {config: 0x800, alone: true}
          INVITOE_LOCAL: {config: 0x1000, alone: true}
          INVITOE_REMOTE: {config: 0x2000, alone: true}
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
      UNC_H_BT_OCCUPANCY:
        config: 0x43
        masks:
          LOCAL: {config: 0x100}
          REMOTE: {config: 0x200}
          READS_REMOTE: {config: 0x800}
          WRITES_LOCAL: {config: 0x1000}
          WRITES_REMOTE: {config: 0x2000}
      UNC_H_IGR_AD_QPI2: {config: 0x59}
      UNC_H_IGR_BL_QPI2: {config: 0x5a}
      UNC_H_IODC_INSERTS: {config: 0x56}
      UNC_H_IODC_CONFLICTS:
        config: 0x57
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          LAST: {config: 0x400, alone: true}
      UNC_H_IODC_OLEN_WBMTOI: {config: 0x58}
      UNC_H_OSB:
        config: 0x53
        masks:
          REMOTE: {config: 0x800}
          READS_LOCAL: {config: 0x200}
          INVITOE_LOCAL: {config: 0x400}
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
          CCW_VR0_EVEN: {config: 0x400}
          CCW_VR0_ODD: {config: 0x800}
          CW_VR0_EVEN: {config: 0x100}
          CW_VR0_ODD: {config: 0x200}
          CCW_VR1_EVEN: {config: 0x4000}
          CCW_VR1_ODD: {config: 0x8000}
          CW_VR1_EVEN: {config: 0x1000}
          CW_VR1_ODD: {config: 0x2000}
          CW: {config: 0x3300}
          CCW: {config: 0xcc00}
      UNC_H_RING_AK_USED: {config: 0x3f, masks: *UNC_H_RING_AD_USED}
      UNC_H_RING_BL_USED: {config: 0x40, masks: *UNC_H_RING_AD_USED}
      UNC_H_DIRECTORY_LAT_OPT: {config: 0x41}
      UNC_H_SNP_RESP_RECV_LOCAL:
        config: 0x60
        masks:
          RSPI: {config: 0x100}
          RSPS: {config: 0x200}
          RSPIFWD: {config: 0x400}
          RSPSFWD: {config: 0x800}
          RSP_WB: {config: 0x1000}
          RSP_FWD_WB: {config: 0x2000}
          RSPCNFLCT: {config: 0x4000}
          OTHER: {config: 0x8000}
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
  ivbep_unc_imc:
    of: [ivytown_uncore_imc]
    id: 132
    boxes: 8
    general: 4
    fixed: 1
    modifiers:
      e: {bits: 18}
      t: {bits: 24..31}
    usual: [e, t]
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
      UNC_M_WPQ_INSERTS: {config: 0x20}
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
          BANK0: {config: 0x100}
          BANK1: {config: 0x200}
          BANK2: {config: 0x400}
          BANK3: {config: 0x800}
          BANK4: {config: 0x1000}
          BANK5: {config: 0x2000}
          BANK6: {config: 0x4000}
          BANK7: {config: 0x8000}
      UNC_M_RD_CAS_RANK1: {config: 0xb1, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RD_CAS_RANK2: {config: 0xb2, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_RD_CAS_RANK3: {config: 0xb3, masks: *UNC_M_RD_CAS_RANK0}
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
      UNC_M_WR_CAS_RANK2: {config: 0xba, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK3: {config: 0xbb, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK4: {config: 0xbc, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK5: {config: 0xbd, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK6: {config: 0xbe, masks: *UNC_M_RD_CAS_RANK0}
      UNC_M_WR_CAS_RANK7: {config: 0xbf, masks: *UNC_M_RD_CAS_RANK0}
  ivbep_unc_pcu:
    of: [ivytown_uncore_pcu]
    id: 140
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 30}
      t: {bits: 24..28}
      ff0: {name: ff, in: config1, bits: 0..7}
      ff1: {name: ff, in: config1, bits: 8..15}
      ff2: {name: ff, in: config1, bits: 16..23}
      ff3: {name: ff, in: config1, bits: 24..31}
    usual: [e, t]
    events:
      UNC_P_CLOCKTICKS: {}
      UNC_P_CORE0_TRANSITION_CYCLES: {config: 0x70}
      UNC_P_CORE1_TRANSITION_CYCLES: {config: 0x71}
      UNC_P_CORE2_TRANSITION_CYCLES: {config: 0x72}
      UNC_P_CORE3_TRANSITION_CYCLES: {config: 0x73}
      UNC_P_CORE4_TRANSITION_CYCLES: {config: 0x74}
      UNC_P_CORE5_TRANSITION_CYCLES: {config: 0x75}
      UNC_P_CORE6_TRANSITION_CYCLES: {config: 0x76}
      UNC_P_CORE7_TRANSITION_CYCLES: {config: 0x77}
      UNC_P_CORE8_TRANSITION_CYCLES: {config: 0x78}
      UNC_P_CORE9_TRANSITION_CYCLES: {config: 0x79}
      UNC_P_CORE10_TRANSITION_CYCLES: {config: 0x7a}
      UNC_P_CORE11_TRANSITION_CYCLES: {config: 0x7b}
      UNC_P_CORE12_TRANSITION_CYCLES: {config: 0x7c}
      UNC_P_CORE13_TRANSITION_CYCLES: {config: 0x7d}
      UNC_P_CORE14_TRANSITION_CYCLES: {config: 0x7e}
      UNC_P_DELAYED_C_STATE_ABORT_CORE0: {config: 0x200017}
      UNC_P_DELAYED_C_STATE_ABORT_CORE1: {config: 0x200018}
      UNC_P_DELAYED_C_STATE_ABORT_CORE2: {config: 0x200019}
      UNC_P_DELAYED_C_STATE_ABORT_CORE3: {config: 0x20001a}
      UNC_P_DELAYED_C_STATE_ABORT_CORE4: {config: 0x20001b}
      UNC_P_DELAYED_C_STATE_ABORT_CORE5: {config: 0x20001c}
      UNC_P_DELAYED_C_STATE_ABORT_CORE6: {config: 0x20001d}
      UNC_P_DELAYED_C_STATE_ABORT_CORE7: {config: 0x20001e}
      UNC_P_DELAYED_C_STATE_ABORT_CORE8: {config: 0x20001f}
      UNC_P_DELAYED_C_STATE_ABORT_CORE9: {config: 0x200020}
      UNC_P_DELAYED_C_STATE_ABORT_CORE10: {config: 0x200021}
      UNC_P_DELAYED_C_STATE_ABORT_CORE11: {config: 0x200022}
      UNC_P_DELAYED_C_STATE_ABORT_CORE12: {config: 0x200023}
      UNC_P_DELAYED_C_STATE_ABORT_CORE13: {config: 0x200024}
      UNC_P_DELAYED_C_STATE_ABORT_CORE14: {config: 0x200025}
      UNC_P_DEMOTIONS_CORE0: {config: 0x1e}
      UNC_P_DEMOTIONS_CORE1: {config: 0x1f}
      UNC_P_DEMOTIONS_CORE2: {config: 0x20}
      UNC_P_DEMOTIONS_CORE3: {config: 0x21}
      UNC_P_DEMOTIONS_CORE4: {config: 0x22}
      UNC_P_DEMOTIONS_CORE5: {config: 0x23}
      UNC_P_DEMOTIONS_CORE6: {config: 0x24}
      UNC_P_DEMOTIONS_CORE7: {config: 0x25}
      UNC_P_DEMOTIONS_CORE8: {config: 0x40}
      UNC_P_DEMOTIONS_CORE9: {config: 0x41}
      UNC_P_DEMOTIONS_CORE10: {config: 0x42}
      UNC_P_DEMOTIONS_CORE11: {config: 0x43}
      UNC_P_DEMOTIONS_CORE12: {config: 0x44}
      UNC_P_DEMOTIONS_CORE13: {config: 0x45}
      UNC_P_DEMOTIONS_CORE14: {config: 0x46}
      UNC_P_FREQ_BAND0_CYCLES: {config: 0xb, needs: [ff0], modifiers: [e, t, ff0]}
      UNC_P_FREQ_BAND1_CYCLES: {config: 0xc, needs: [ff1], modifiers: [e, t, ff1]}
      UNC_P_FREQ_BAND2_CYCLES: {config: 0xd, needs: [ff2], modifiers: [e, t, ff2]}
      UNC_P_FREQ_BAND3_CYCLES: {config: 0xe, needs: [ff3], modifiers: [e, t, ff3]}
      UNC_P_FREQ_MAX_CURRENT_CYCLES: {config: 0x7}
      UNC_P_FREQ_MAX_LIMIT_THERMAL_CYCLES: {config: 0x4}
      UNC_P_FREQ_MAX_OS_CYCLES: {config: 0x6}
      UNC_P_FREQ_MAX_POWER_CYCLES: {config: 0x5}
      UNC_P_FREQ_MIN_PERF_P_CYCLES: {config: 0x62}
      UNC_P_FREQ_MIN_IO_P_CYCLES: {config: 0x61}
      UNC_P_FREQ_TRANS_CYCLES: {config: 0x60}
      UNC_P_MEMORY_PHASE_SHEDDING_CYCLES: {config: 0x2f}
      UNC_P_PKG_C_EXIT_LATENCY: {config: 0x200026}
      UNC_P_POWER_STATE_OCCUPANCY:
        config: 0x80
        modifiers: [e, i, t]
        masks:
          CORES_C0: {config: 0x4000, alone: true}
          CORES_C3: {config: 0x8000, alone: true}
          CORES_C6: {config: 0xc000, alone: true}
      UNC_P_PROCHOT_EXTERNAL_CYCLES: {config: 0xa}
      UNC_P_PROCHOT_INTERNAL_CYCLES: {config: 0x9}
      UNC_P_TOTAL_TRANSITION_CYCLES: {config: 0x63}
      UNC_P_VOLT_TRANS_CYCLES_CHANGE: {config: 0x3}
      UNC_P_VOLT_TRANS_CYCLES_DECREASE: {config: 0x2}
      UNC_P_VOLT_TRANS_CYCLES_INCREASE: {config: 0x1}
      UNC_P_VR_HOT_CYCLES: {config: 0x32}
  ivbep_unc_qpi:
    of: [ivytown_uncore_qpi]
    id: 141
    boxes: 3
    general: 4
    modifiers:
      e: {bits: 18}
      t: {bits: 24..31}
    usual: [e, t]
    events:
      UNC_Q_CLOCKTICKS: {config: 0x14}
      UNC_Q_CTO_COUNT: {config: 0x200038}
      UNC_Q_DIRECT2CORE:
        config: 0x13
        masks:
          FAILURE_CREDITS: {config: 0x200, alone: true}
          FAILURE_CREDITS_RBT: {config: 0x800, alone: true}
          FAILURE_RBT_HIT: {config: 0x400, alone: true}
          SUCCESS_RBT_HIT: {config: 0x100, alone: true}
          FAILURE_MISS: {config: 0x1000, alone: true}
          FAILURE_CREDITS_MISS: {config: 0x2000, alone: true}
          FAILURE_RBT_MISS: {config: 0x4000, alone: true}
          FAILURE_CREDITS_RBT_MISS: {config: 0x8000, alone: true}
      UNC_Q_L1_POWER_CYCLES: {config: 0x12}
      UNC_Q_RXL0P_POWER_CYCLES: {config: 0x10}
      UNC_Q_RXL0_POWER_CYCLES: {config: 0xf}
      UNC_Q_RXL_BYPASSED: {config: 0x9}
      UNC_Q_RXL_CREDITS_CONSUMED_VN0:
        config: 0x20001e
        masks: &UNC_Q_RXL_CREDITS_CONSUMED_VN0
          DRS: {config: 0x100, alone: true}
          HOM: {config: 0x800, alone: true}
          NCB: {config: 0x200, alone: true}
          NCS: {config: 0x400, alone: true}
          NDR: {config: 0x2000, alone: true}
          SNP: {config: 0x1000, alone: true}
      UNC_Q_RXL_CREDITS_CONSUMED_VN1: {config: 0x200039, masks: *UNC_Q_RXL_CREDITS_CONSUMED_VN0}
      UNC_Q_RXL_CREDITS_CONSUMED_VNA: {config: 0x20001d}
      UNC_Q_RXL_CYCLES_NE: {config: 0xa}
      UNC_Q_RXL_FLITS_G0:
        config: 0x1
        masks:
          DATA: {config: 0x200, alone: true}
          IDLE: {config: 0x100, alone: true}
          NON_DATA: {config: 0x400, alone: true}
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
  ivbep_unc_ubo:
    of: [ivytown_uncore_ubox]
    id: 144
    general: 2
    fixed: 1
    modifiers:
      e: {bits: 18}
      t: {bits: 24..31}
    usual: [e, t]
    events:
      UNC_U_EVENT_MSG:
        config: 0x42
        masks:
          DOORBELL_RCVD: {config: 0x800, alone: true}
          INT_PRIO: {config: 0x1000, alone: true}
          IPI_RCVD: {config: 0x400, alone: true}
          MSI_RCVD: {config: 0x200, alone: true}
          VLW_RCVD: {config: 0x100, alone: true}
      UNC_U_LOCK_CYCLES: {config: 0x44}
      UNC_U_PHOLD_CYCLES:
        config: 0x45
        masks:
          ASSERT_TO_ACK: {config: 0x100, alone: true}
          ACK_TO_DEASSERT: {config: 0x100, alone: true}
      UNC_U_RACU_REQUESTS: {config: 0x46}
  ivbep_unc_r2pcie:
    of: [ivytown_uncore_r2pcie]
    id: 145
    general: 4
    modifiers:
      e: {bits: 18}
      t: {bits: 24..31}
    usual: [e, t]
    events:
      UNC_R2_CLOCKTICKS: {config: 0x1}
      UNC_R2_RING_AD_USED:
        config: 0x7
        masks: &UNC_R2_RING_AD_USED
          CCW_VR0_EVEN: {config: 0x400}
          CCW_VR0_ODD: {config: 0x800}
          CW_VR0_EVEN: {config: 0x100}
          CW_VR0_ODD: {config: 0x200}
          CCW_VR1_EVEN: {config: 0x4000}
          CCW_VR1_ODD: {config: 0x8000}
          CW_VR1_EVEN: {config: 0x1000}
          CW_VR1_ODD: {config: 0x2000}
          CW: {config: 0x3300, alone: true}
          CCW: {config: 0xcc00, alone: true}
      UNC_R2_RING_AK_USED: {config: 0x8, masks: *UNC_R2_RING_AD_USED}
      UNC_R2_RING_BL_USED: {config: 0x9, masks: *UNC_R2_RING_AD_USED}
      UNC_R2_RING_IV_USED:
        config: 0xa
        masks:
          CW: {config: 0x3300, alone: true}
          CCW: {config: 0xcc00, alone: true}
          ANY: {config: 0xff00, default: true, alone: true}
      UNC_R2_RXR_AK_BOUNCES:
        config: 0x12
        masks:
          CW: {config: 0x100}
          CCW: {config: 0x200}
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
      UNC_R2_TXR_CYCLES_FULL:
        config: 0x25
        masks: &UNC_R2_TXR_CYCLES_FULL
          AD: {config: 0x100}
          AK: {config: 0x200}
          BL: {config: 0x400}
      UNC_R2_TXR_CYCLES_NE: {config: 0x23, masks: *UNC_R2_TXR_CYCLES_FULL}
      UNC_R2_TXR_NACK_CCW: {config: 0x28, masks: *UNC_R2_TXR_CYCLES_FULL}
      UNC_R2_TXR_NACK_CW: {config: 0x26, masks: *UNC_R2_TXR_CYCLES_FULL}
  ivbep_unc_r3qpi:
    of: [ivytown_uncore_r3qpi]
    id: 146
    boxes: 3
    general: 3
    modifiers:
      e: {bits: 18}
      t: {bits: 24..31}
    usual: [e, t]
    events:
      UNC_R3_CLOCKTICKS: {config: 0x1}
      UNC_R3_RING_AD_USED:
        config: 0x7
        masks: &UNC_R3_RING_AD_USED
          CCW_VR0_EVEN: {config: 0x400}
          CCW_VR0_ODD: {config: 0x800}
          CW_VR0_EVEN: {config: 0x100}
          CW_VR0_ODD: {config: 0x200}
          CW: {config: 0x3300}
          CCW: {config: 0xcc00}
      UNC_R3_RING_AK_USED: {config: 0x8, masks: *UNC_R3_RING_AD_USED}
      UNC_R3_RING_BL_USED: {config: 0x9, masks: *UNC_R3_RING_AD_USED}
      UNC_R3_RING_IV_USED:
        config: 0xa
        masks:
          CW: {config: 0x3300}
          CCW: {config: 0xcc00}
          ANY: {config: 0xff00, default: true, alone: true}
      UNC_R3_RXR_AD_BYPASSED: {config: 0x12}
      UNC_R3_RXR_CYCLES_NE:
        config: 0x10
        masks:
          HOM: {config: 0x100}
          SNP: {config: 0x200}
          NDR: {config: 0x400}
      UNC_R3_RXR_INSERTS:
        config: 0x11
        masks: &UNC_R3_RXR_INSERTS
          DRS: {config: 0x800}
          HOM: {config: 0x100}
          NCB: {config: 0x1000}
          NCS: {config: 0x2000}
          NDR: {config: 0x400}
          SNP: {config: 0x200}
      UNC_R3_RXR_OCCUPANCY: {config: 0x13, masks: *UNC_R3_RXR_INSERTS}
      UNC_R3_TXR_CYCLES_FULL: {config: 0x25}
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
      UNC_R3_VNA_CREDIT_CYCLES_OUT: {config: 0x31}
      UNC_R3_VNA_CREDIT_CYCLES_USED: {config: 0x32}
      UNC_R3_C_HI_AD_CREDITS_EMPTY:
        config: 0x2c
        masks:
          CBO8: {config: 0x100}
          CBO9: {config: 0x200}
          CBO10: {config: 0x400}
          CBO11: {config: 0x800}
          CBO12: {config: 0x1000}
          CBO13: {config: 0x2000}
          CBO14: {config: 0x4000}
      UNC_R3_C_LO_AD_CREDITS_EMPTY:
        config: 0x2b
        masks:
          CBO0: {config: 0x100}
          CBO1: {config: 0x200}
          CBO2: {config: 0x400}
          CBO3: {config: 0x800}
          CBO4: {config: 0x1000}
          CBO5: {config: 0x2000}
          CBO6: {config: 0x4000}
          CBO7: {config: 0x8000}
      UNC_R3_HA_R2_BL_CREDITS_EMPTY:
        config: 0x2f
        masks:
          HA0: {config: 0x100}
          HA1: {config: 0x200}
          R2_NCB: {config: 0x400}
          R2_NCS: {config: 0x800}
      UNC_R3_QPI0_AD_CREDITS_EMPTY:
        config: 0x29
        masks: &UNC_R3_QPI0_AD_CREDITS_EMPTY
          VNA: {config: 0x100}
          VN0_HOM: {config: 0x200}
          VN0_SNP: {config: 0x400}
          VN0_NDR: {config: 0x800}
          VN1_HOM: {config: 0x1000}
          VN1_SNP: {config: 0x2000}
          VN1_NDR: {config: 0x4000}
      UNC_R3_QPI0_BL_CREDITS_EMPTY: {config: 0x2d, masks: *UNC_R3_QPI0_AD_CREDITS_EMPTY}
      UNC_R3_QPI1_AD_CREDITS_EMPTY: {config: 0x2a, masks: *UNC_R3_QPI0_AD_CREDITS_EMPTY}
      UNC_R3_QPI1_BL_CREDITS_EMPTY: {config: 0x2e, masks: *UNC_R3_QPI0_AD_CREDITS_EMPTY}
      UNC_R3_TXR_CYCLES_NE: {config: 0x23}
      UNC_R3_TXR_NACK_CCW:
        config: 0x28
        masks: &UNC_R3_TXR_NACK_CCW
          AD: {config: 0x100}
          AK: {config: 0x200}
          BL: {config: 0x400}
      UNC_R3_TXR_NACK_CW: {config: 0x26, masks: *UNC_R3_TXR_NACK_CCW}
      UNC_R3_VN1_CREDITS_REJECT: {config: 0x39, masks: *UNC_R3_VN0_CREDITS_REJECT}
      UNC_R3_VN1_CREDITS_USED: {config: 0x38, masks: *UNC_R3_VN0_CREDITS_REJECT}
  ivbep_unc_irp:
    of: [ivytown_uncore_irp]
    id: 149
    general: 4
    modifiers:
      e: {bits: 18}
      t: {bits: 24..31}
    usual: [e, t]
    events:
      UNC_I_CLOCKTICKS: {}
      UNC_I_ADDRESS_MATCH:
        config: 0x17
        masks:
          STALL_COUNT: {config: 0x100}
          MERGE_COUNT: {config: 0x200}
      UNC_I_CACHE_ACK_PENDING_OCCUPANCY:
        config: 0x14
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          SOURCE: {config: 0x200, alone: true}
      UNC_I_CACHE_OWN_OCCUPANCY:
        config: 0x13
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          SOURCE: {config: 0x200, alone: true}
      UNC_I_CACHE_READ_OCCUPANCY:
        config: 0x10
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          SOURCE: {config: 0x200, alone: true}
      UNC_I_CACHE_TOTAL_OCCUPANCY:
        config: 0x12
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          SOURCE: {config: 0x200, alone: true}
      UNC_I_CACHE_WRITE_OCCUPANCY:
        config: 0x11
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          SOURCE: {config: 0x200, alone: true}
      UNC_I_RXR_AK_CYCLES_FULL: {config: 0xb}
      UNC_I_RXR_AK_INSERTS: {config: 0xa}
      UNC_I_RXR_AK_OCCUPANCY: {config: 0xc}
      UNC_I_RXR_BL_DRS_CYCLES_FULL: {config: 0x4}
      UNC_I_RXR_BL_DRS_INSERTS: {config: 0x1}
      UNC_I_RXR_BL_DRS_OCCUPANCY: {config: 0x7}
      UNC_I_RXR_BL_NCB_CYCLES_FULL: {config: 0x5}
      UNC_I_RXR_BL_NCB_INSERTS: {config: 0x2}
      UNC_I_RXR_BL_NCB_OCCUPANCY: {config: 0x8}
      UNC_I_RXR_BL_NCS_CYCLES_FULL: {config: 0x6}
      UNC_I_RXR_BL_NCS_INSERTS: {config: 0x3}
      UNC_I_RXR_BL_NCS_OCCUPANCY: {config: 0x9}
      UNC_I_TICKLES:
        config: 0x16
        masks:
          LOST_OWNERSHIP: {config: 0x100}
          TOP_OF_QUEUE: {config: 0x200}
      UNC_I_TRANSACTIONS:
        config: 0x15
        masks:
          READS: {config: 0x100}
          WRITES: {config: 0x200}
          RD_PREFETCHES: {config: 0x400}
      UNC_I_TXR_AD_STALL_CREDIT_CYCLES: {config: 0x18}
      UNC_I_TXR_BL_STALL_CREDIT_CYCLES: {config: 0x19}
      UNC_I_TXR_DATA_INSERTS_NCB: {config: 0xe}
      UNC_I_TXR_DATA_INSERTS_NCS: {config: 0xf}
      UNC_I_TXR_REQUEST_OCCUPANCY: {config: 0xd}
      UNC_I_WRITE_ORDERING_STALL_CYCLES: {config: 0x1a}
