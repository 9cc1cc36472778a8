# Names and codes as libpfm4 encodes them, since Intel publishes no file for this unit.
# Source: libpfm4; wsm_unc; 4.13
format: 1

events:
  UNC_CLK_UNHALTED: {event: 0xff}
  UNC_CYCLES_UNHALTED_L3_FLL_DISABLE: {event: 0x86}
  UNC_CYCLES_UNHALTED_L3_FLL_ENABLE: {event: 0x85}
  UNC_DRAM_OPEN:
    event: 0x60
    combine: true
    masks:
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_DRAM_PAGE_CLOSE:
    event: 0x61
    combine: true
    masks:
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_DRAM_PAGE_MISS:
    event: 0x62
    combine: true
    masks:
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_DRAM_PRE_ALL:
    event: 0x66
    combine: true
    masks:
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_DRAM_READ_CAS:
    event: 0x63
    combine: true
    masks:
      AUTOPRE_CH0: {umask: 0x02}
      AUTOPRE_CH1: {umask: 0x08}
      AUTOPRE_CH2: {umask: 0x20}
      CH0: {umask: 0x01}
      CH1: {umask: 0x04}
      CH2: {umask: 0x10}
  UNC_DRAM_REFRESH:
    event: 0x65
    combine: true
    masks:
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_DRAM_THERMAL_THROTTLED: {event: 0x67}
  UNC_DRAM_WRITE_CAS:
    event: 0x64
    combine: true
    masks:
      AUTOPRE_CH0: {umask: 0x02}
      AUTOPRE_CH1: {umask: 0x08}
      AUTOPRE_CH2: {umask: 0x20}
      CH0: {umask: 0x01}
      CH1: {umask: 0x04}
      CH2: {umask: 0x10}
  UNC_GC_OCCUPANCY:
    event: 0x02
    combine: true
    masks:
      READ_TRACKER: {umask: 0x01, default: true}
  UNC_GQ_ALLOC:
    event: 0x03
    combine: true
    masks:
      PEER_PROBE_TRACKER: {umask: 0x40}
      READ_TRACKER: {umask: 0x01}
      RT_LLC_MISS: {umask: 0x02}
      RT_TO_LLC_RESP: {umask: 0x04}
      RT_TO_RTID_ACQUIRED: {umask: 0x08}
      WRITE_TRACKER: {umask: 0x20}
      WT_TO_RTID_ACQUIRED: {umask: 0x10}
  UNC_GQ_CYCLES_FULL:
    event: 0x00
    combine: true
    masks:
      PEER_PROBE_TRACKER: {umask: 0x04}
      READ_TRACKER: {umask: 0x01}
      WRITE_TRACKER: {umask: 0x02}
  UNC_GQ_CYCLES_NOT_EMPTY:
    event: 0x01
    combine: true
    masks:
      PEER_PROBE_TRACKER: {umask: 0x04}
      READ_TRACKER: {umask: 0x01}
      WRITE_TRACKER: {umask: 0x02}
  UNC_GQ_DATA_FROM:
    event: 0x04
    combine: true
    masks:
      CORES_02: {umask: 0x08}
      CORES_13: {umask: 0x10}
      LLC: {umask: 0x04}
      QMC: {umask: 0x02}
      QPI: {umask: 0x01}
  UNC_GQ_DATA_TO:
    event: 0x05
    combine: true
    masks:
      CORES: {umask: 0x04}
      LLC: {umask: 0x02}
      QPI_QMC: {umask: 0x01}
  UNC_IMC_ISOC_OCCUPANCY:
    event: 0x2b
    combine: true
    masks:
      ANY: {umask: 0x07, alone: true, default: true}
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_IMC_RETRY:
    event: 0x32
    combine: true
    masks:
      ANY: {umask: 0x07, alone: true, default: true}
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_LLC_HITS:
    event: 0x08
    combine: true
    masks:
      ANY: {umask: 0x03, alone: true, default: true}
      PROBE: {umask: 0x04}
      READ: {umask: 0x01}
      WRITE: {umask: 0x02}
  UNC_LLC_LINES_IN:
    event: 0x0a
    combine: true
    masks:
      ANY: {umask: 0x0f, alone: true, default: true}
      E_STATE: {umask: 0x02}
      F_STATE: {umask: 0x08}
      M_STATE: {umask: 0x01}
      S_STATE: {umask: 0x04}
  UNC_LLC_LINES_OUT:
    event: 0x0b
    combine: true
    masks:
      ANY: {umask: 0x1f, alone: true, default: true}
      E_STATE: {umask: 0x02}
      F_STATE: {umask: 0x10}
      I_STATE: {umask: 0x08}
      M_STATE: {umask: 0x01}
      S_STATE: {umask: 0x04}
  UNC_LLC_MISS:
    event: 0x09
    combine: true
    masks:
      ANY: {umask: 0x03, alone: true, default: true}
      PROBE: {umask: 0x04}
      READ: {umask: 0x01}
      WRITE: {umask: 0x02}
  UNC_PROCHOT_ASSERTION: {event: 0x82}
  UNC_QHL_ADDRESS_CONFLICTS:
    event: 0x24
    combine: true
    masks:
      2WAY: {umask: 0x02}
      3WAY: {umask: 0x04}
  UNC_QHL_CONFLICT_CYCLES:
    event: 0x25
    combine: true
    masks:
      IOH: {umask: 0x01}
      LOCAL: {umask: 0x04}
      REMOTE: {umask: 0x02}
  UNC_QHL_CYCLES_FULL:
    event: 0x21
    combine: true
    masks:
      IOH: {umask: 0x01}
      LOCAL: {umask: 0x04}
      REMOTE: {umask: 0x02}
  UNC_QHL_CYCLES_NOT_EMPTY:
    event: 0x22
    combine: true
    masks:
      IOH: {umask: 0x01}
      LOCAL: {umask: 0x04}
      REMOTE: {umask: 0x02}
  UNC_QHL_FRC_ACK_CNFLTS:
    event: 0x33
    combine: true
    masks:
      LOCAL: {umask: 0x04, default: true}
  UNC_QHL_OCCUPANCY:
    event: 0x23
    combine: true
    masks:
      IOH: {umask: 0x01}
      LOCAL: {umask: 0x04}
      REMOTE: {umask: 0x02}
  UNC_QHL_REQUESTS:
    event: 0x20
    combine: true
    masks:
      IOH_READS: {umask: 0x01}
      IOH_WRITES: {umask: 0x02}
      LOCAL_READS: {umask: 0x10}
      LOCAL_WRITES: {umask: 0x20}
      REMOTE_READS: {umask: 0x04}
      REMOTE_WRITES: {umask: 0x08}
  UNC_QHL_SLEEPS:
    event: 0x34
    combine: true
    masks:
      IOH_CONFLICT: {umask: 0x08}
      IOH_ORDER: {umask: 0x01}
      LOCAL_CONFLICT: {umask: 0x20}
      LOCAL_ORDER: {umask: 0x04}
      REMOTE_CONFLICT: {umask: 0x10}
      REMOTE_ORDER: {umask: 0x02}
  UNC_QHL_TO_QMC_BYPASS: {event: 0x26}
  UNC_QMC_BUSY:
    event: 0x29
    combine: true
    masks:
      READ_CH0: {umask: 0x01}
      READ_CH1: {umask: 0x02}
      READ_CH2: {umask: 0x04}
      WRITE_CH0: {umask: 0x08}
      WRITE_CH1: {umask: 0x10}
      WRITE_CH2: {umask: 0x20}
  UNC_QMC_CANCEL:
    event: 0x30
    combine: true
    masks:
      ANY: {umask: 0x07, alone: true, default: true}
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_QMC_CRITICAL_PRIORITY_READS:
    event: 0x2e
    combine: true
    masks:
      ANY: {umask: 0x07, alone: true, default: true}
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_QMC_HIGH_PRIORITY_READS:
    event: 0x2d
    combine: true
    masks:
      ANY: {umask: 0x07, alone: true, default: true}
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_QMC_ISOC_FULL:
    event: 0x28
    combine: true
    masks:
      READ_CH0: {umask: 0x01}
      READ_CH1: {umask: 0x02}
      READ_CH2: {umask: 0x04}
      WRITE_CH0: {umask: 0x08}
      WRITE_CH1: {umask: 0x10}
      WRITE_CH2: {umask: 0x20}
  UNC_QMC_NORMAL_READS:
    event: 0x2c
    combine: true
    masks:
      ANY: {umask: 0x07, alone: true, default: true}
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_QMC_OCCUPANCY:
    event: 0x2a
    combine: true
    masks:
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_QMC_PRIORITY_UPDATES:
    event: 0x31
    combine: true
    masks:
      ANY: {umask: 0x07, alone: true, default: true}
      CH0: {umask: 0x01}
      CH1: {umask: 0x02}
      CH2: {umask: 0x04}
  UNC_QMC_WRITES:
    event: 0x2f
    combine: true
    masks:
      FULL_ANY: {umask: 0x07, alone: true, default: true}
      FULL_CH0: {umask: 0x01}
      FULL_CH1: {umask: 0x02}
      FULL_CH2: {umask: 0x04}
      PARTIAL_ANY: {umask: 0x38, alone: true}
      PARTIAL_CH0: {umask: 0x08}
      PARTIAL_CH1: {umask: 0x10}
      PARTIAL_CH2: {umask: 0x20}
  UNC_QPI_RX_NO_PPT_CREDIT:
    event: 0x43
    combine: true
    masks:
      STALLS_LINK_0: {umask: 0x01}
      STALLS_LINK_1: {umask: 0x02}
  UNC_QPI_TX_HEADER:
    event: 0x42
    combine: true
    masks:
      BUSY_LINK_0: {umask: 0x02}
      BUSY_LINK_1: {umask: 0x08}
  UNC_QPI_TX_STALLED_MULTI_FLIT:
    event: 0x41
    combine: true
    masks:
      DRS_LINK_0: {umask: 0x01}
      DRS_LINK_1: {umask: 0x08}
      LINK_0: {umask: 0x07, alone: true}
      LINK_1: {umask: 0x38, alone: true}
      NCB_LINK_0: {umask: 0x02}
      NCB_LINK_1: {umask: 0x10}
      NCS_LINK_0: {umask: 0x04}
      NCS_LINK_1: {umask: 0x20}
  UNC_QPI_TX_STALLED_SINGLE_FLIT:
    event: 0x40
    combine: true
    masks:
      HOME_LINK_0: {umask: 0x01}
      HOME_LINK_1: {umask: 0x08}
      LINK_0: {umask: 0x07, alone: true}
      LINK_1: {umask: 0x38, alone: true}
      NDR_LINK_0: {umask: 0x04}
      NDR_LINK_1: {umask: 0x20}
      SNOOP_LINK_0: {umask: 0x02}
      SNOOP_LINK_1: {umask: 0x10}
  UNC_SNP_RESP_TO_LOCAL_HOME:
    event: 0x06
    combine: true
    masks:
      CONFLICT: {umask: 0x10}
      FWD_I_STATE: {umask: 0x08}
      FWD_S_STATE: {umask: 0x04}
      I_STATE: {umask: 0x01}
      S_STATE: {umask: 0x02}
      WB: {umask: 0x20}
  UNC_SNP_RESP_TO_REMOTE_HOME:
    event: 0x07
    combine: true
    masks:
      CONFLICT: {umask: 0x10}
      FWD_I_STATE: {umask: 0x08}
      FWD_S_STATE: {umask: 0x04}
      HITM: {umask: 0x24, alone: true}
      I_STATE: {umask: 0x01}
      S_STATE: {umask: 0x02}
      WB: {umask: 0x20}
  UNC_THERMAL_THROTTLED_TEMP:
    event: 0x81
    combine: true
    masks:
      CORE_0: {umask: 0x01}
      CORE_1: {umask: 0x02}
      CORE_2: {umask: 0x04}
      CORE_3: {umask: 0x08}
  UNC_THERMAL_THROTTLING_PROCHOT:
    event: 0x83
    combine: true
    masks:
      CORE_0: {umask: 0x01}
      CORE_1: {umask: 0x02}
      CORE_2: {umask: 0x04}
      CORE_3: {umask: 0x08}
  UNC_THERMAL_THROTTLING_TEMP:
    event: 0x80
    combine: true
    masks:
      CORE_0: {umask: 0x01}
      CORE_1: {umask: 0x02}
      CORE_2: {umask: 0x04}
      CORE_3: {umask: 0x08}
  UNC_TURBO_MODE:
    event: 0x84
    combine: true
    masks:
      CORE_0: {umask: 0x01}
      CORE_1: {umask: 0x02}
      CORE_2: {umask: 0x04}
      CORE_3: {umask: 0x08}
