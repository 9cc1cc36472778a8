# How Intel's perfmon list for Alder Lake's large core, version 1.40, differs from that for Sapphire Rapids.
format: 1
pmu: alderlake_cpu_core
names: [adl_glc]
title: Intel Alder Lake and Raptor Lake, performance core (Golden Cove)
include: sapphirerapids.yaml
perf: cpu_core
detect: {vendor: GenuineIntel, family: 6, model: [0x97, 0x9a, 0xb7, 0xba, 0xbf], core_type: 0x40}

# These parts have no transactions and no second socket.
fields: {in_tx: null, in_tx_cp: null}
registers:
  EVNTSEL[GP]:
    fields: {in_tx: null, in_tx_cp: null}
rules: {transaction: null}

aliases:
  node-loads: null
  node-load-misses: null
  # Linux gives these two the server's offcore values; Intel's for this core differ.
  LLC-stores: {event: OCR.DEMAND_RFO.ANY_RESPONSE}
  LLC-store-misses: {event: OCR.DEMAND_RFO.L3_MISS}

events:
  ASSISTS:
    masks:
      HARDWARE: {umask: 0x04, doc: Assists and internal traps that no other mask covers}
  CORE_POWER:
    event: 0x28
    counters: GP0..GP3
    doc: Cycles by power licence, which caps the turbo frequency
    masks:
      LICENSE_1: {umask: 0x02, doc: Cycles under power licence 1}
      LICENSE_2: {umask: 0x04, doc: Cycles under power licence 2}
      LICENSE_3: {umask: 0x08, doc: Cycles under power licence 3}
  CORE_SNOOP_RESPONSE: null
  EXE: null
  FP_ARITH_INST_RETIRED:
    masks:
      512B_PACKED_DOUBLE: null
      8_FLOPS: null
      512B_PACKED_SINGLE: null
  FP_ARITH_INST_RETIRED2: null
  HW_INTERRUPTS: null
  INT_MISC:
    masks:
      MBA_STALLS: null
  L2_RQSTS:
    masks:
      ALL_DEMAND_REFERENCES: null
  MEM_LOAD_L3_HIT_RETIRED:
    masks:
      XSNP_HIT: {umask: 0x02, same_as: XSNP_NO_FWD, doc: Another core had a clean copy}
      XSNP_HITM: {umask: 0x04, same_as: XSNP_FWD, doc: Another core had modified the line and supplied it}
  MEM_LOAD_L3_MISS_RETIRED:
    masks:
      REMOTE_DRAM: null
      REMOTE_HITM: null
      REMOTE_FWD: null
      REMOTE_PMM: null
  MEM_LOAD_RETIRED:
    masks:
      LOCAL_PMM: null
  OCR.COREWB_M:
    event: 0x2a
    umask: 0x01
    offcore_rsp: 0x8
    counters: GP0..GP3
    doc: Modified lines that the core writes back
    masks:
      L3_HIT: {offcore_rsp: 0x1f803c0000, doc: Served by the L3 or by another core of this socket}
  OCR.COREWB_NONM:
    event: 0x2a
    umask: 0x01
    offcore_rsp: 0x1000
    counters: GP0..GP3
    doc: Clean lines that the core hands back
    masks:
      L3_HIT: {offcore_rsp: 0x1f803c0000, doc: Served by the L3 or by another core of this socket}
  OCR.DEMAND_CODE_RD: null
  OCR.DEMAND_DATA_RD:
    masks:
      DRAM: {offcore_rsp: 0x184000000}
      L3_HIT: null
      L3_HIT.SNOOP_HIT_NO_FWD: null
      LOCAL_DRAM: null
      LOCAL_SOCKET_PMM: null
      PMM: null
      REMOTE_CACHE.SNOOP_HITM: null
      REMOTE_CACHE.SNOOP_HIT_WITH_FWD: null
      REMOTE_DRAM: null
      REMOTE_PMM: null
      SNC_CACHE.HITM: null
      SNC_CACHE.HIT_WITH_FWD: null
      SNC_DRAM: null
  OCR.DEMAND_RFO:
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000}
      L3_MISS: {offcore_rsp: 0x3fbfc00000}
      DRAM: null
      L3_HIT: null
      LOCAL_DRAM: null
      SNC_CACHE.HITM: null
      SNC_CACHE.HIT_WITH_FWD: null
      SNC_DRAM: null
  OCR.HWPF_L1D: null
  OCR.HWPF_L2: null
  OCR.HWPF_L3: null
  OCR.MODIFIED_WRITE: null
  OCR.READS_TO_CORE:
    masks:
      L3_HIT: {offcore_rsp: 0x1f803c0000}
      ANY_RESPONSE: null
      DRAM: null
      L3_HIT.SNOOP_HITM: null
      L3_HIT.SNOOP_HIT_NO_FWD: null
      L3_HIT.SNOOP_HIT_WITH_FWD: null
      L3_MISS: null
      L3_MISS_LOCAL: null
      L3_MISS_LOCAL_SOCKET: null
      LOCAL_DRAM: null
      LOCAL_SOCKET_DRAM: null
      LOCAL_SOCKET_PMM: null
      REMOTE: null
      REMOTE_CACHE.SNOOP_FWD: null
      REMOTE_CACHE.SNOOP_HITM: null
      REMOTE_CACHE.SNOOP_HIT_WITH_FWD: null
      REMOTE_DRAM: null
      REMOTE_MEMORY: null
      REMOTE_PMM: null
      SNC_CACHE.HITM: null
      SNC_CACHE.HIT_WITH_FWD: null
      SNC_DRAM: null
  OCR.RFO_TO_CORE: null
  OCR.STREAMING_WR:
    masks:
      L3_HIT: null
      L3_MISS: null
      L3_MISS_LOCAL: null
  OCR.WRITE_ESTIMATE: null
  OFFCORE_REQUESTS_OUTSTANDING:
    masks:
      DATA_RD: {errata: ADL038}
      ALL_DATA_RD: {errata: ADL038}
      CYCLES_WITH_DATA_RD: {errata: ADL038}
  RTM_RETIRED: null
  TX_MEM: null
  UOPS_EXECUTED:
    masks:
      CORE: null

tests:
  - {encode: MEM_LOAD_RETIRED.L1_MISS, config: 0x8d1, counters: GP0..GP3}
  - {encode: r10000003c, refused: invalid}
  - {schedule: ["mem-loads:pp"], refused: companion}
  - {schedule: [slots, topdown-heavy-ops], counters: [FIXED3, METRIC4]}
