# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables; 500 sets by exhaustive search.
format: 1
include:
  - common/intel-skylake.yaml
  - events/skylakex/cpu.yaml
  - words/intel/skylake.yaml
  - metrics/intel-skylake.yaml
  - metrics/intel-server.yaml
  - names/skylakex.yaml
license: MIT

variants:
  skylakex:
    title: Intel Xeon Scalable (Skylake-SP)
    names: [skx]
    detect: {vendor: GenuineIntel, family: 6, model: 0x55, stepping: 0..4}
  skylakex_nosmt:
    title: Intel Xeon Scalable (Skylake-SP) with SMT disabled by firmware

counters:
  GP[0..3]: {only: skylakex}
  GP[0..7]: {only: skylakex_nosmt}

# The responses that Intel lists for every kind of offcore request.
mask_sets:
  response:
    ANY_RESPONSE: {offcore_rsp: 0x10000, default: true}
    L3_HIT.ANY_SNOOP: {offcore_rsp: 0x3f803c0000}
    L3_HIT.HITM_OTHER_CORE: {offcore_rsp: 0x10003c0000}
    L3_HIT.HIT_OTHER_CORE_NO_FWD: {offcore_rsp: 0x4003c0000}
    L3_HIT.NO_SNOOP_NEEDED: {offcore_rsp: 0x1003c0000}
    L3_HIT.SNOOP_HIT_WITH_FWD: {offcore_rsp: 0x8003c0000}
    L3_MISS.ANY_SNOOP: {offcore_rsp: 0x3fbc000000}
    L3_MISS.REMOTE_HITM: {offcore_rsp: 0x103fc00000}
    L3_MISS.REMOTE_HIT_FORWARD: {offcore_rsp: 0x83fc00000}
    L3_MISS.SNOOP_MISS_OR_NO_FWD: {offcore_rsp: 0x63fc00000}
    L3_MISS_LOCAL_DRAM.SNOOP_MISS_OR_NO_FWD: {offcore_rsp: 0x604000000}
    L3_MISS_REMOTE_DRAM.SNOOP_MISS_OR_NO_FWD: {offcore_rsp: 0x63b800000}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}
  FP_ARITH_INST_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, 8_FLOPS: {alone: true}, SCALAR: {alone: true}, VECTOR: {alone: true}}
  SW_PREFETCH_ACCESS:
    combine: true
    masks: {ANY: {alone: true}}
  OFFCORE_RESPONSE.ALL_DATA_RD: {masks: response}
  OFFCORE_RESPONSE.ALL_PF_DATA_RD: {masks: response}
  OFFCORE_RESPONSE.ALL_PF_RFO: {masks: response}
  OFFCORE_RESPONSE.ALL_RFO: {masks: response}
  OFFCORE_RESPONSE.DEMAND_CODE_RD: {masks: response}
  OFFCORE_RESPONSE.DEMAND_DATA_RD: {masks: response}
  OFFCORE_RESPONSE.DEMAND_RFO: {masks: response}
  OFFCORE_RESPONSE.PF_L1D_AND_SW: {masks: response}
  OFFCORE_RESPONSE.PF_L2_DATA_RD: {masks: response}
  OFFCORE_RESPONSE.PF_L2_RFO: {masks: response}
  OFFCORE_RESPONSE.PF_L3_DATA_RD: {masks: response}
  OFFCORE_RESPONSE.PF_L3_RFO: {masks: response}
  # What stands in for cycles:ppp. Without a name, its code would take the counters of INST_RETIRED.TOTAL_CYCLES_PS.
  PRECISE_CYCLES: {event: 0xc0, umask: 0x01, inv: 1, cmask: 16, doc: "Core cycles, as those that retire fewer than 16 instructions, for sampling at the highest precision"}

aliases:
  # libpfm4's name for the mask, which would otherwise be read as the any-thread modifier.
  L2_LINES_IN.ANY: L2_LINES_IN.ALL

tests:
  - {encode: "L2_LINES_IN:ANY", config: 0x1ff1}
  - {encode: "L2_LINES_IN:any=1", config: 0x201ff1}
  - {encode: CPU_CLK_UNHALTED.THREAD_ANY, config: 0x20003c, counters: [FIXED1, GP0..GP3], only: skylakex}
  - {encode: UOPS_ISSUED.ANY, config: 0x10e, counters: GP0..GP7, only: skylakex_nosmt}
  - {encode: MEM_LOAD_RETIRED.L1_MISS, config: 0x8d1, counters: GP0..GP3}
  - {encode: "BR_INST_RETIRED.NEAR_CALL:p", counters: GP0..GP3}
  - {encode: "cycles:in_tx:in_tx_cp", config: 0x30000003c, counters: GP2}
  - {encode: "cycles:in_tx:any", refused: invalid}
  - {encode: "cycles:in_tx:p", refused: invalid}
  - {encode: "cycles:ldlat=3", refused: invalid}
  - {encode: "OFFCORE_RESPONSE:offcore_rsp=0x11000", refused: invalid}
  - {schedule: ["CPU_CLK_UNHALTED.THREAD_ANY:u"], registers: {FIXED_CTR_CTRL: 0x60, GLOBAL_CTRL: 0x200000000}}
  - {schedule: ["MEM_TRANS_RETIRED.LOAD_LATENCY_GT_32:p"], registers: {PEBS_LD_LAT: 32, PEBS_ENABLE: 0x100000001}}
  - schedule: [OFFCORE_RESPONSE.DEMAND_DATA_RD.ANY_RESPONSE, OFFCORE_RESPONSE.DEMAND_RFO.ANY_RESPONSE]
    registers: {EVNTSEL0: 0x4301b7, EVNTSEL1: 0x4301bb, OFFCORE_RSP0: 0x10001, OFFCORE_RSP1: 0x10002}
  - {schedule: [FRONTEND_RETIRED.L1I_MISS, FRONTEND_RETIRED.L2_MISS], conflict: PEBS_FRONTEND.condition}
  - {schedule: ["cycles:ppp"], counters: [GP1], registers: {EVNTSEL1: 0x10c301c0, PEBS_ENABLE: 0x2}}
  - {schedule: [MEM_TRANS_RETIRED.LOAD_LATENCY_GT_4], registers: {PEBS_LD_LAT: 4, PEBS_ENABLE: 0x100000001}}
  - {schedule: [FRONTEND_RETIRED.L1I_MISS, MEM_LOAD_RETIRED.L1_MISS], registers: {PEBS_ENABLE: 0x1}}
  - {encode: "branches:p:c=1", refused: invalid}
  - {encode: "r108000c0:p", counters: GP0..GP3}
  - {encode: "instructions:ppp:period=100"}
  - {encode: "cycles:intxcp:period=0x7ffffffe", refused: invalid}
  - {encode: LLC-load-misses, config: 0x1b7, config1: 0x3fbc000001}
