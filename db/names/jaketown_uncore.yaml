# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  snbep_unc_cbo:
    of: [jaketown_uncore_cbox]
    id: 80
    boxes: 8
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
      tf: {in: config1, bits: 0, sets: 0x80000}
      cf: {in: config1, bits: 1..4, sets: 0x80000}
      nf: {in: config1, bits: 10..17, least: 1}
    usual: [e, i, t, tf, cf]
    events:
      UNC_C_CLOCKTICKS: {modifiers: []}
      UNC_C_COUNTER0_OCCUPANCY: {config: 0x1f}
      UNC_C_ISMQ_DRD_MISS_OCC: {config: 0x21}
      UNC_C_LLC_LOOKUP:
        config: 0x34
        modifiers: [e, i, t, tf, cf, nf]
        masks:
          ANY: {config: 0x1f00, skips: [1], alone: true}
          DATA_READ: {config: 0x300, skips: [1], default: true, alone: true}
          WRITE: {config: 0x500, skips: [1], alone: true}
          REMOTE_SNOOP: {config: 0x900, skips: [1], alone: true}
          NID: {config: 0x4100, needs: [nf], group: 1}
          STATE_I: {config: 0x100, config1: 0x40000, skips: [1], group: 2}
          STATE_S: {config: 0x100, config1: 0x80000, skips: [1], group: 2}
          STATE_E: {config: 0x100, config1: 0x100000, skips: [1], group: 2}
          STATE_M: {config: 0x100, config1: 0x200000, skips: [1], group: 2}
          STATE_F: {config: 0x100, config1: 0x400000, skips: [1], group: 2}
          STATE_MESIF: {config: 0x100, config1: 0x7c0000, skips: [1], group: 2, default: true, alone: true}
      UNC_C_LLC_VICTIMS:
        config: 0x37
        modifiers: [e, i, t, tf, cf, nf]
        masks:
          M_STATE: {config: 0x100}
          E_STATE: {config: 0x200}
          S_STATE: {config: 0x400}
          MISS: {config: 0x800}
          NID: {config: 0x4000, needs: [nf], alone: true}
      UNC_C_MISC:
        config: 0x39
        masks:
          RSPI_WAS_FSE: {config: 0x100}
          WC_ALIASING: {config: 0x200}
          STARTED: {config: 0x400}
          RFO_HIT_S: {config: 0x800}
      UNC_C_RING_AD_USED:
        config: 0x1b
        masks: &UNC_C_RING_AD_USED
          UP_EVEN: {config: 0x100}
          UP_ODD: {config: 0x200}
          DOWN_EVEN: {config: 0x400}
          DOWN_ODD: {config: 0x800}
      UNC_C_RING_AK_USED: {config: 0x1c, masks: *UNC_C_RING_AD_USED}
      UNC_C_RING_BL_USED: {config: 0x1d, masks: *UNC_C_RING_AD_USED}
      UNC_C_RING_BOUNCES:
        config: 0x5
        masks:
          AK_CORE: {config: 0x200}
          BL_CORE: {config: 0x400}
          IV_CORE: {config: 0x800}
      UNC_C_RING_IV_USED:
        config: 0x1e
        masks:
          ANY: {config: 0xf00, default: true}
      UNC_C_RING_SRC_THRTL: {config: 0x7}
      UNC_C_RXR_EXT_STARVED:
        config: 0x12
        masks:
          IRQ: {config: 0x100}
          IPQ: {config: 0x200}
          ISMQ: {config: 0x400}
          ISMQ_BIDS: {config: 0x800}
      UNC_C_RXR_INSERTS:
        config: 0x13
        masks: &UNC_C_RXR_INSERTS
          IPQ: {config: 0x400, alone: true}
          IRQ: {config: 0x100, alone: true}
          IRQ_REJECTED: {config: 0x200, alone: true}
          VFIFO: {config: 0x1000, alone: true}
      UNC_C_RXR_IPQ_RETRY:
        config: 0x31
        masks:
          ADDR_CONFLICT: {config: 0x400, alone: true}
          ANY: {config: 0x100, default: true, alone: true}
          FULL: {config: 0x200, alone: true}
          QPI_CREDITS: {config: 0x1000, alone: true}
      UNC_C_RXR_IRQ_RETRY:
        config: 0x32
        masks:
          ADDR_CONFLICT: {config: 0x400, alone: true}
          ANY: {config: 0x100, default: true, alone: true}
          FULL: {config: 0x200, alone: true}
          QPI_CREDITS: {config: 0x1000, alone: true}
          RTID: {config: 0x800, alone: true}
      UNC_C_RXR_ISMQ_RETRY:
        config: 0x33
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          FULL: {config: 0x200, alone: true}
          IIO_CREDITS: {config: 0x2000, alone: true}
          QPI_CREDITS: {config: 0x1000, alone: true}
          RTID: {config: 0x800, alone: true}
      UNC_C_RXR_OCCUPANCY: {config: 0x11, masks: *UNC_C_RXR_INSERTS}
      UNC_C_TOR_INSERTS:
        config: 0x35
        modifiers: [e, i, t, tf, cf, nf]
        masks:
          EVICTION: {config: 0x400, skips: [1, 2], alone: true, excludes: [1]}
          MISS_ALL: {config: 0xa00, skips: [1, 2], alone: true, excludes: [1]}
          MISS_OPCODE: {config: 0x300, config1: 0xc0000000, skips: [0], group: 1, alone: true}
          NID_ALL: {config: 0x4800, skips: [1, 2], needs: [nf], alone: true, excludes: [1]}
          NID_EVICTION: {config: 0x4400, skips: [1, 2], needs: [nf], alone: true, excludes: [1]}
          NID_MISS_ALL: {config: 0x4a00, skips: [1, 2], needs: [nf], alone: true, excludes: [1]}
          NID_MISS_OPCODE: {config: 0x4300, config1: 0xc0000000, skips: [0], needs: [nf], group: 1, alone: true}
          NID_OPCODE: {config: 0x4100, config1: 0xc0000000, skips: [0], needs: [nf], group: 1, alone: true}
          NID_WB: {config: 0x5000, skips: [1, 2], needs: [nf], alone: true, excludes: [1]}
          OPCODE: {config: 0x100, config1: 0xc0000000, skips: [0], group: 1, alone: true}
          WB: {config: 0x1000, skips: [1, 2], alone: true, excludes: [1]}
          OPC_RFO: {config1: 0xc0000000, skips: [1], group: 2, alone: true}
          OPC_CRD: {config1: 0xc0800000, skips: [1], group: 2, alone: true}
          OPC_DRD: {config1: 0xc1000000, skips: [1], group: 2, alone: true}
          OPC_PRD: {config1: 0xc3800000, skips: [1], group: 2, alone: true}
          OPC_WCILF: {config1: 0xc6000000, skips: [1], group: 2, alone: true}
          OPC_WCIL: {config1: 0xc6800000, skips: [1], group: 2, alone: true}
          OPC_PF_RFO: {config1: 0xc8000000, skips: [1], group: 2, alone: true}
          OPC_PF_CODE: {config1: 0xc8800000, skips: [1], group: 2, alone: true}
          OPC_PF_DATA: {config1: 0xc9000000, skips: [1], group: 2, alone: true}
          OPC_PCIWILF: {config1: 0xca000000, skips: [1], group: 2, alone: true}
          OPC_PCIPRD: {config1: 0xca800000, skips: [1], group: 2, alone: true}
          OPC_PCIITOM: {config1: 0xce000000, skips: [1], group: 2, alone: true}
          OPC_PCIRDCUR: {config1: 0xcf000000, skips: [1], group: 2, alone: true}
          OPC_WBMTOI: {config1: 0xe2000000, skips: [1], group: 2, alone: true}
          OPC_WBMTOE: {config1: 0xe2800000, skips: [1], group: 2, alone: true}
          OPC_ITOM: {config1: 0xe4000000, skips: [1], group: 2, alone: true}
          OPC_PCINSRD: {config1: 0xf2000000, skips: [1], group: 2, alone: true}
          OPC_PCINSWR: {config1: 0xf2800000, skips: [1], group: 2, alone: true}
          OPC_PCINSWRF: {config1: 0xf3000000, skips: [1], group: 2, alone: true}
      UNC_C_TOR_OCCUPANCY:
        config: 0x36
        modifiers: [e, i, t, tf, cf, nf]
        masks:
          ALL: {config: 0x800, skips: [1, 2], default: true, alone: true, excludes: [2]}
          EVICTION: {config: 0x400, skips: [1, 2], alone: true, excludes: [2]}
          MISS_ALL: {config: 0xa00, skips: [1, 2], alone: true, excludes: [2]}
          MISS_OPCODE: {config: 0x300, config1: 0xc0000000, skips: [0], group: 2, alone: true}
          NID_ALL: {config: 0x4800, skips: [1, 2], needs: [nf], alone: true, excludes: [2]}
          NID_EVICTION: {config: 0x4400, skips: [1, 2], needs: [nf], alone: true, excludes: [2]}
          NID_MISS_ALL: {config: 0x4a00, skips: [1, 2], needs: [nf], alone: true, excludes: [2]}
          NID_MISS_OPCODE: {config: 0x4300, config1: 0xc0000000, skips: [0], needs: [nf], group: 2, alone: true}
          NID_OPCODE: {config: 0x4100, config1: 0xc0000000, skips: [0], needs: [nf], group: 2, alone: true}
          OPCODE: {config: 0x100, config1: 0xc0000000, skips: [0], group: 2, alone: true}
          OPC_RFO: {config1: 0xc0000000, skips: [2], group: 1, alone: true}
          OPC_CRD: {config1: 0xc0800000, skips: [2], group: 1, alone: true}
          OPC_DRD: {config1: 0xc1000000, skips: [2], group: 1, alone: true}
          OPC_PRD: {config1: 0xc3800000, skips: [2], group: 1, alone: true}
          OPC_WCILF: {config1: 0xc6000000, skips: [2], group: 1, alone: true}
          OPC_WCIL: {config1: 0xc6800000, skips: [2], group: 1, alone: true}
          OPC_PF_RFO: {config1: 0xc8000000, skips: [2], group: 1, alone: true}
          OPC_PF_CODE: {config1: 0xc8800000, skips: [2], group: 1, alone: true}
          OPC_PF_DATA: {config1: 0xc9000000, skips: [2], group: 1, alone: true}
          OPC_PCIWILF: {config1: 0xca000000, skips: [2], group: 1, alone: true}
          OPC_PCIPRD: {config1: 0xca800000, skips: [2], group: 1, alone: true}
          OPC_PCIITOM: {config1: 0xce000000, skips: [2], group: 1, alone: true}
          OPC_PCIRDCUR: {config1: 0xcf000000, skips: [2], group: 1, alone: true}
          OPC_WBMTOI: {config1: 0xe2000000, skips: [2], group: 1, alone: true}
          OPC_WBMTOE: {config1: 0xe2800000, skips: [2], group: 1, alone: true}
          OPC_ITOM: {config1: 0xe4000000, skips: [2], group: 1, alone: true}
          OPC_PCINSRD: {config1: 0xf2000000, skips: [2], group: 1, alone: true}
          OPC_PCINSWR: {config1: 0xf2800000, skips: [2], group: 1, alone: true}
          OPC_PCINSWRF: {config1: 0xf3000000, skips: [2], group: 1, alone: true}
      UNC_C_TXR_ADS_USED: {config: 0x4}
      UNC_C_TXR_INSERTS:
        config: 0x2
        masks:
          AD_CACHE: {config: 0x100, alone: true}
          AK_CACHE: {config: 0x200, alone: true}
          BL_CACHE: {config: 0x400, alone: true}
          IV_CACHE: {config: 0x800, alone: true}
          AD_CORE: {config: 0x1000, alone: true}
          AK_CORE: {config: 0x2000, alone: true}
          BL_CORE: {config: 0x4000, alone: true}
  snbep_unc_ha:
    of: [jaketown_uncore_ha]
    id: 88
    general: 4
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_H_CLOCKTICKS: {}
      UNC_H_CONFLICT_CYCLES:
        config: 0xb
        masks:
          CONFLICT: {config: 0x200, alone: true}
          NO_CONFLICT: {config: 0x100, alone: true}
      UNC_H_DIRECT2CORE_COUNT: {config: 0x11}
      UNC_H_DIRECT2CORE_CYCLES_DISABLED: {config: 0x12}
      UNC_H_DIRECT2CORE_TXN_OVERRIDE: {config: 0x13}
      UNC_H_DIRECTORY_LOOKUP:
        config: 0xc
        masks:
          NO_SNP: {config: 0x200, alone: true}
          SNP: {config: 0x100, alone: true}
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
      UNC_H_REQUESTS:
        config: 0x1
        masks:
          READS: {config: 0x300, alone: true}
          WRITES: {config: 0xc00, alone: true}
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
      UNC_H_TRACKER_INSERTS:
        config: 0x6
        masks:
          ALL: {config: 0x300, default: true}
      UNC_H_TXR_AD:
        config: 0xf
        masks:
          NDR: {config: 0x100, alone: true}
          SNP: {config: 0x200, alone: true}
      UNC_H_TXR_AD_CYCLES_FULL:
        config: 0x2a
        masks: &UNC_H_TXR_AD_CYCLES_FULL
          ALL: {config: 0x300, default: true, alone: true}
          SCHED0: {config: 0x100, alone: true}
          SCHED1: {config: 0x200, alone: true}
      UNC_H_TXR_AK_CYCLES_FULL: {config: 0x32, masks: *UNC_H_TXR_AD_CYCLES_FULL}
      UNC_H_TXR_AK_NDR: {config: 0xe}
      UNC_H_TXR_BL:
        config: 0x10
        masks:
          DRS_CACHE: {config: 0x100, alone: true}
          DRS_CORE: {config: 0x200, alone: true}
          DRS_QPI: {config: 0x400, alone: true}
      UNC_H_TXR_BL_CYCLES_FULL: {config: 0x36, masks: *UNC_H_TXR_AD_CYCLES_FULL}
      UNC_H_WPQ_CYCLES_NO_REG_CREDITS: {config: 0x18, masks: *UNC_H_RPQ_CYCLES_NO_REG_CREDITS}
  snbep_unc_imc:
    of: [jaketown_uncore_imc]
    id: 89
    boxes: 4
    general: 4
    fixed: 1
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_M_CLOCKTICKS: {config: 0xff, modifiers: []}
      UNC_M_ACT_COUNT: {config: 0x1}
      UNC_M_CAS_COUNT:
        config: 0x4
        masks:
          ALL: {config: 0xf00, default: true, alone: true}
          RD: {config: 0x300, alone: true}
          RD_REG: {config: 0x100, alone: true}
          RD_UNDERFILL: {config: 0x200, alone: true}
          WR: {config: 0xc00, alone: true}
          WR_RMM: {config: 0x800, alone: true}
          WR_WMM: {config: 0x400, alone: true}
      UNC_M_DRAM_PRE_ALL: {config: 0x6}
      UNC_M_DRAM_REFRESH:
        config: 0x5
        masks:
          HIGH: {config: 0x400, alone: true}
          PANIC: {config: 0x200, alone: true}
      UNC_M_ECC_CORRECTABLE_ERRORS: {config: 0x9}
      UNC_M_MAJOR_MODES:
        config: 0x7
        masks:
          ISOCH: {config: 0x800, alone: true}
          PARTIAL: {config: 0x400, alone: true}
          READ: {config: 0x100, alone: true}
          WRITE: {config: 0x200, alone: true}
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
          RD_PREEMPT_RD: {config: 0x100, alone: true}
          RD_PREEMPT_WR: {config: 0x200, alone: true}
      UNC_M_PRE_COUNT:
        config: 0x2
        masks:
          PAGE_CLOSE: {config: 0x200, alone: true}
          PAGE_MISS: {config: 0x100, alone: true}
      UNC_M_RPQ_CYCLES_FULL: {config: 0x12}
      UNC_M_RPQ_CYCLES_NE: {config: 0x11}
      UNC_M_RPQ_INSERTS: {config: 0x10}
      UNC_M_RPQ_OCCUPANCY: {config: 0x80}
      UNC_M_WPQ_CYCLES_FULL: {config: 0x22}
      UNC_M_WPQ_CYCLES_NE: {config: 0x21}
      UNC_M_WPQ_INSERTS: {config: 0x20}
      UNC_M_WPQ_OCCUPANCY: {config: 0x81}
      UNC_M_WPQ_READ_HIT: {config: 0x23}
      UNC_M_WPQ_WRITE_HIT: {config: 0x24}
  snbep_unc_pcu:
    of: [jaketown_uncore_pcu]
    id: 93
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
      UNC_P_CORE0_TRANSITION_CYCLES: {config: 0x200003}
      UNC_P_CORE1_TRANSITION_CYCLES: {config: 0x200004}
      UNC_P_CORE2_TRANSITION_CYCLES: {config: 0x200005}
      UNC_P_CORE3_TRANSITION_CYCLES: {config: 0x200006}
      UNC_P_CORE4_TRANSITION_CYCLES: {config: 0x200007}
      UNC_P_CORE5_TRANSITION_CYCLES: {config: 0x200008}
      UNC_P_CORE6_TRANSITION_CYCLES: {config: 0x200009}
      UNC_P_CORE7_TRANSITION_CYCLES: {config: 0x20000a}
      UNC_P_DEMOTIONS_CORE0: {config: 0x1e}
      UNC_P_DEMOTIONS_CORE1: {config: 0x1f}
      UNC_P_DEMOTIONS_CORE2: {config: 0x20}
      UNC_P_DEMOTIONS_CORE3: {config: 0x21}
      UNC_P_DEMOTIONS_CORE4: {config: 0x22}
      UNC_P_DEMOTIONS_CORE5: {config: 0x23}
      UNC_P_DEMOTIONS_CORE6: {config: 0x24}
      UNC_P_DEMOTIONS_CORE7: {config: 0x25}
      UNC_P_FREQ_BAND0_CYCLES: {config: 0xb, needs: [ff0], modifiers: [e, i, t, ff0]}
      UNC_P_FREQ_BAND1_CYCLES: {config: 0xc, needs: [ff1], modifiers: [e, i, t, ff1]}
      UNC_P_FREQ_BAND2_CYCLES: {config: 0xd, needs: [ff2], modifiers: [e, i, t, ff2]}
      UNC_P_FREQ_BAND3_CYCLES: {config: 0xe, needs: [ff3], modifiers: [e, i, t, ff3]}
      UNC_P_FREQ_MAX_CURRENT_CYCLES: {config: 0x7}
      UNC_P_FREQ_MAX_LIMIT_THERMAL_CYCLES: {config: 0x4}
      UNC_P_FREQ_MAX_OS_CYCLES: {config: 0x6}
      UNC_P_FREQ_MAX_POWER_CYCLES: {config: 0x5}
      UNC_P_FREQ_MIN_IO_P_CYCLES:
        config: 0x200001
        masks: &UNC_P_FREQ_MIN_IO_P_CYCLES
          C0: {config: 0x100, alone: true}
          C3: {config: 0x200, alone: true}
          C6: {config: 0x300, alone: true}
      UNC_P_FREQ_MIN_PERF_P_CYCLES: {config: 0x200002, masks: *UNC_P_FREQ_MIN_IO_P_CYCLES}
      UNC_P_FREQ_TRANS_CYCLES: {config: 0x200000, masks: *UNC_P_FREQ_MIN_IO_P_CYCLES}
      UNC_P_MEMORY_PHASE_SHEDDING_CYCLES: {config: 0x2f}
      UNC_P_POWER_STATE_OCCUPANCY:
        config: 0x80
        masks:
          CORES_C0: {config: 0x4000, alone: true}
          CORES_C3: {config: 0x8000, alone: true}
          CORES_C6: {config: 0xc000, alone: true}
      UNC_P_PROCHOT_EXTERNAL_CYCLES: {config: 0xa}
      UNC_P_PROCHOT_INTERNAL_CYCLES: {config: 0x9}
      UNC_P_TOTAL_TRANSITION_CYCLES: {config: 0x20000b}
      UNC_P_VOLT_TRANS_CYCLES_CHANGE: {config: 0x3}
      UNC_P_VOLT_TRANS_CYCLES_DECREASE: {config: 0x2}
      UNC_P_VOLT_TRANS_CYCLES_INCREASE: {config: 0x1}
      UNC_P_VR_HOT_CYCLES: {config: 0x32}
  snbep_unc_qpi:
    of: [jaketown_uncore_qpi]
    id: 94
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
          FAILURE_CREDITS: {config: 0x200, alone: true}
          FAILURE_CREDITS_RBT: {config: 0x800, alone: true}
          FAILURE_RBT: {config: 0x400, alone: true}
          SUCCESS: {config: 0x100, alone: true}
      UNC_Q_L1_POWER_CYCLES: {config: 0x12}
      UNC_Q_RXL0P_POWER_CYCLES: {config: 0x10}
      UNC_Q_RXL0_POWER_CYCLES: {config: 0xf}
      UNC_Q_RXL_BYPASSED: {config: 0x9}
      UNC_Q_RXL_CREDITS_CONSUMED_VN0:
        config: 0x20001e
        masks:
          DRS: {config: 0x100, alone: true}
          HOM: {config: 0x800, alone: true}
          NCB: {config: 0x200, alone: true}
          NCS: {config: 0x400, alone: true}
          NDR: {config: 0x2000, alone: true}
          SNP: {config: 0x1000, alone: true}
      UNC_Q_RXL_CREDITS_CONSUMED_VNA: {config: 0x20001d}
      UNC_Q_RXL_CYCLES_NE: {config: 0xa}
      UNC_Q_RXL_FLITS_G0:
        config: 0x1
        masks: &UNC_Q_RXL_FLITS_G0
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
      UNC_Q_RXL_INSERTS_DRS: {config: 0x200009}
      UNC_Q_RXL_INSERTS_HOM: {config: 0x20000c}
      UNC_Q_RXL_INSERTS_NCB: {config: 0x20000a}
      UNC_Q_RXL_INSERTS_NCS: {config: 0x20000b}
      UNC_Q_RXL_INSERTS_NDR: {config: 0x20000e}
      UNC_Q_RXL_INSERTS_SNP: {config: 0x20000d}
      UNC_Q_RXL_OCCUPANCY: {config: 0xb}
      UNC_Q_RXL_OCCUPANCY_DRS: {config: 0x200015}
      UNC_Q_RXL_OCCUPANCY_HOM: {config: 0x200018}
      UNC_Q_RXL_OCCUPANCY_NCB: {config: 0x200016}
      UNC_Q_RXL_OCCUPANCY_NCS: {config: 0x200017}
      UNC_Q_RXL_OCCUPANCY_NDR: {config: 0x20001a}
      UNC_Q_RXL_OCCUPANCY_SNP: {config: 0x200019}
      UNC_Q_TXL0P_POWER_CYCLES: {config: 0xd}
      UNC_Q_TXL0_POWER_CYCLES: {config: 0xc}
      UNC_Q_TXL_BYPASSED: {config: 0x5}
      UNC_Q_TXL_CYCLES_NE: {config: 0x6}
      UNC_Q_TXL_FLITS_G0: {masks: *UNC_Q_RXL_FLITS_G0}
      UNC_Q_TXL_FLITS_G1: {config: 0x200000, masks: *UNC_Q_RXL_FLITS_G1}
      UNC_Q_TXL_FLITS_G2: {config: 0x200001, masks: *UNC_Q_RXL_FLITS_G2}
      UNC_Q_TXL_INSERTS: {config: 0x4}
      UNC_Q_TXL_OCCUPANCY: {config: 0x7}
      UNC_Q_VNA_CREDIT_RETURNS: {config: 0x20001c}
      UNC_Q_VNA_CREDIT_RETURN_OCCUPANCY: {config: 0x20001b}
  snbep_unc_ubo:
    of: [jaketown_uncore_ubox]
    id: 96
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
          DOORBELL_RCVD: {config: 0x800, alone: true}
          INT_PRIO: {config: 0x1000, alone: true}
          IPI_RCVD: {config: 0x400, alone: true}
          MSI_RCVD: {config: 0x200, alone: true}
          VLW_RCVD: {config: 0x100, alone: true}
      UNC_U_LOCK_CYCLES: {config: 0x44}
  snbep_unc_r2pcie:
    of: [jaketown_uncore_r2pcie]
    id: 97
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
          CW_ANY: {config: 0x300}
          CCW_ANY: {config: 0xc00}
          ANY: {config: 0xf00, default: true, alone: true}
      UNC_R2_RING_AK_USED: {config: 0x8, masks: *UNC_R2_RING_AD_USED}
      UNC_R2_RING_BL_USED: {config: 0x9, masks: *UNC_R2_RING_AD_USED}
      UNC_R2_RING_IV_USED:
        config: 0xa
        masks:
          ANY: {config: 0xf00, default: true}
      UNC_R2_RXR_AK_BOUNCES: {config: 0x12}
      UNC_R2_RXR_CYCLES_NE:
        config: 0x10
        masks:
          DRS: {config: 0x800, alone: true}
          NCB: {config: 0x1000, alone: true}
          NCS: {config: 0x2000, alone: true}
      UNC_R2_TXR_CYCLES_FULL:
        config: 0x25
        masks: &UNC_R2_TXR_CYCLES_FULL
          AD: {config: 0x100, alone: true}
          AK: {config: 0x200, alone: true}
          BL: {config: 0x400, alone: true}
      UNC_R2_TXR_CYCLES_NE: {config: 0x23, masks: *UNC_R2_TXR_CYCLES_FULL}
      UNC_R2_TXR_INSERTS: {config: 0x24}
  snbep_unc_r3qpi:
    of: [jaketown_uncore_r3qpi]
    id: 98
    boxes: 2
    general: 3
    modifiers:
      e: {bits: 18}
      i: {bits: 23}
      t: {bits: 24..31}
    usual: [e, i, t]
    events:
      UNC_R3_CLOCKTICKS: {config: 0x1}
      UNC_R3_IIO_CREDITS_ACQUIRED:
        config: 0x20
        masks: &UNC_R3_IIO_CREDITS_ACQUIRED
          DRS: {config: 0x800, alone: true}
          NCB: {config: 0x1000, alone: true}
          NCS: {config: 0x2000, alone: true}
      UNC_R3_IIO_CREDITS_REJECT: {config: 0x21, masks: *UNC_R3_IIO_CREDITS_ACQUIRED}
      UNC_R3_IIO_CREDITS_USED: {config: 0x22, masks: *UNC_R3_IIO_CREDITS_ACQUIRED}
      UNC_R3_RING_AD_USED:
        config: 0x7
        masks: &UNC_R3_RING_AD_USED
          CCW_EVEN: {config: 0x400, alone: true}
          CCW_ODD: {config: 0x800, alone: true}
          CW_EVEN: {config: 0x100, alone: true}
          CW_ODD: {config: 0x200, alone: true}
      UNC_R3_RING_AK_USED: {config: 0x8, masks: *UNC_R3_RING_AD_USED}
      UNC_R3_RING_BL_USED: {config: 0x9, masks: *UNC_R3_RING_AD_USED}
      UNC_R3_RING_IV_USED:
        config: 0xa
        masks:
          ANY: {config: 0xf00, default: true}
      UNC_R3_RXR_BYPASSED:
        config: 0x12
        masks:
          AD: {config: 0x100, default: true}
      UNC_R3_RXR_CYCLES_NE:
        config: 0x10
        masks: &UNC_R3_RXR_CYCLES_NE
          DRS: {config: 0x800, alone: true}
          HOM: {config: 0x100, alone: true}
          NCB: {config: 0x1000, alone: true}
          NCS: {config: 0x2000, alone: true}
          NDR: {config: 0x400, alone: true}
          SNP: {config: 0x200, alone: true}
      UNC_R3_RXR_INSERTS: {config: 0x11, masks: *UNC_R3_RXR_CYCLES_NE}
      UNC_R3_RXR_OCCUPANCY: {config: 0x13, masks: *UNC_R3_RXR_CYCLES_NE}
      UNC_R3_TXR_CYCLES_FULL: {config: 0x25}
      UNC_R3_TXR_INSERTS: {config: 0x24}
      UNC_R3_TXR_NACK: {config: 0x26}
      UNC_R3_VN0_CREDITS_REJECT: {config: 0x37, masks: *UNC_R3_RXR_CYCLES_NE}
      UNC_R3_VN0_CREDITS_USED: {config: 0x36, masks: *UNC_R3_RXR_CYCLES_NE}
      UNC_R3_VNA_CREDITS_ACQUIRED: {config: 0x33}
      UNC_R3_VNA_CREDITS_REJECT: {config: 0x34, masks: *UNC_R3_RXR_CYCLES_NE}
      UNC_R3_VNA_CREDIT_CYCLES_OUT: {config: 0x31}
      UNC_R3_VNA_CREDIT_CYCLES_USED: {config: 0x32}
