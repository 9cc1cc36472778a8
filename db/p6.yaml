# Sources: libpfm4 for the names and codes, corrected where OProfile, perfctr, likwid and the BSDs agree against it;
#   Linux's arch/x86/events/intel/p6.c for the counters.
# Checked against: 1,634 answers of libpfm4; the tables of OProfile, perfctr, likwid, Linux and the BSDs.
format: 1
include: [common/x86-event-select.yaml, words/intel-p6-masks.yaml, names/intel-p6-to-core2.yaml]
license: MIT

variants:
  ppro: {title: Intel Pentium Pro, detect: {vendor: GenuineIntel, family: 6, model: 1}}
  pii: {title: Intel Pentium II, detect: {vendor: GenuineIntel, family: 6, model: [3, 5, 6]}}
  piii: {title: Intel Pentium III, names: [p6], detect: {vendor: GenuineIntel, family: 6, model: [7, 8, 10, 11]}}
  pm: {title: Intel Pentium M, detect: {vendor: GenuineIntel, family: 6, model: [9, 13, 0x15]}}

counters:
  GP[0..1]: {width: 40, address: 0xc1, start: (1 << 40) - period if period else 0}
  TSC: {width: 64, address: 0x10}

registers:
  EVNTSEL[GP]: {address: 0x186, enables: true}

rules:
  shared-enable:
    doc: The enable bit of EVNTSEL0 starts both counters
    when: GP
    set:
      EVNTSEL[0].enable: 1
  sign-extended-write:
    doc: A counter write takes 32 bits and extends their sign, so a period is at most 2^31
    require: period <= 1 << 31

mask_sets:
  state:
    I: {umask: 0x01, combine: true}
    S: {umask: 0x02, combine: true}
    E: {umask: 0x04, combine: true}
    M: {umask: 0x08, combine: true}
  prefetched:
    # Bits 4 and 5 are one field, so these exclude each other; libpfm4 lets them combine.
    EXCL_HW_PREFETCH: {umask: 0x00, group: prefetch, default: true}
    ONLY_HW_PREFETCH: {umask: 0x10, group: prefetch}
    INCL_HW_PREFETCH: {umask: 0x20, group: prefetch}
    NON_HW_PREFETCH: {umask: 0x20, group: prefetch, same_as: INCL_HW_PREFETCH, deprecated: Use INCL_HW_PREFETCH}
  agent:
    SELF: {umask: 0x00, default: true}
    ANY: {umask: 0x20}
  hint:
    NTA: {umask: 0x00}
    T1: {umask: 0x01}
    T2: {umask: 0x02}
    WEAK: {umask: 0x03}
  segment:
    ES: {umask: 0x01, combine: true}
    DS: {umask: 0x02, combine: true}
    FS: {umask: 0x04, combine: true}
    GS: {umask: 0x08, combine: true}
  sse:
    PACKED_SCALAR: {umask: 0x00}
    SCALAR: {umask: 0x01}

events:
  LD_BLOCKS: {event: 0x03, doc: Loads held up by an earlier store whose address or data is unknown or only partly overlaps}
  SB_DRAINS: {event: 0x04, doc: "Cycles spent emptying the store buffer, as for serializing, locked and I/O instructions"}
  MISALIGN_MEM_REF: {event: 0x05, doc: Loads and stores that cross an 8-byte boundary; an estimate}
  SEGMENT_REG_LOADS: {event: 0x06, doc: Writes to a segment register}
  EMON_KNI_PREF_DISPATCHED: {event: 0x07, masks: hint, only: piii..pm, doc: "SSE prefetches and streaming stores dispatched, speculative ones included"}
  FP_COMP_OPS_EXE: {event: 0x10, counters: GP0, doc: "Floating-point arithmetic operations executed, along with integer multiplies and divides; a transcendental counts as several"}
  FP_ASSIST: {event: 0x11, counters: GP1, doc: Floating-point special cases that microcode had to handle}
  MUL: {event: 0x12, counters: GP1, doc: "Multiplies executed, integer and floating-point, speculative ones included"}
  DIV: {event: 0x13, counters: GP1, doc: "Divides executed, integer and floating-point, speculative ones included"}
  CYCLES_DIV_BUSY: {event: 0x14, counters: GP0, doc: Cycles in which the divider can take no new work}
  L2_ADS: {event: 0x21, doc: Addresses sent to the L2}
  L2_DBUS_BUSY: {event: 0x22, doc: Cycles with the data bus to the L2 in use}
  L2_DBUS_BUSY_RD: {event: 0x23, doc: Cycles with the L2 sending data to the core}
  L2_LINES_IN:
    - {event: 0x24, only: ppro..piii, doc: Lines brought into the L2}
    - {event: 0x24, masks: [state, prefetched], only: pm, doc: Lines brought into the L2}
  L2_M_LINES_INM: {event: 0x25, doc: Lines brought into the L2 in order to be modified}
  L2_LINES_OUT:
    - {event: 0x26, only: ppro..piii, doc: "Lines that left the L2, for any reason"}
    - {event: 0x26, masks: [state, prefetched], only: pm, doc: "Lines that left the L2, for any reason"}
  L2_M_LINES_OUTM: {event: 0x27, only: ppro..piii, doc: "Dirty lines that left the L2, for any reason"}
  L2_M_LINES_OUT: {event: 0x27, masks: [state, prefetched], only: pm, doc: "Dirty lines that left the L2, for any reason"}
  L2_IFETCH: {event: 0x28, masks: state, doc: Instruction fetches that reached the L2}
  L2_LD:
    - {event: 0x29, masks: state, only: ppro..piii, doc: "Unlocked loads of cacheable memory that reached the L2, page table reads included"}
    - {event: 0x29, masks: [state, prefetched], only: pm, doc: "Unlocked loads of cacheable memory that reached the L2, page table reads included"}
  L2_ST: {event: 0x2a, masks: state, doc: Stores that asked the L2 for ownership of their line}
  L2_RQSTS: {event: 0x2e, masks: state, doc: Requests of every kind to the L2}
  DATA_MEM_REFS: {event: 0x43, doc: Loads and stores to any type of memory; each half of a split or 80-bit access counts}
  DCU_LINES_IN: {event: 0x45, doc: Lines brought into the L1 data cache}
  DCU_M_LINES_IN: {event: 0x46, doc: Lines brought into the L1 data cache in order to be modified}
  DCU_M_LINES_OUT: {event: 0x47, doc: Dirty lines that left the L1 data cache}
  DCU_MISS_OUTSTANDING: {event: 0x48, doc: "L1 data misses to cacheable memory in flight, added up each cycle"}
  EMON_KNI_PREF_MISS: {event: 0x4b, masks: hint, only: piii..pm, doc: SSE prefetches and streaming stores that found their line in no cache}
  # libpfm4 lets these masks combine, but they are values of one field.
  EMON_EST_TRANS:
    event: 0x58
    only: pm
    doc: Changes of SpeedStep operating point
    masks:
      ALL: {umask: 0x00, doc: Changes of voltage or frequency by SpeedStep}
      FREQ: {umask: 0x02, doc: Changes of frequency by SpeedStep}
  EMON_THERMAL_TRIP: {event: 0x59, only: pm, doc: "Cycles of thermal throttling; with edge, the times that it began"}
  BUS_REQ_OUTSTANDING: {event: 0x60, doc: "This processor's cacheable data reads in flight on the bus, added up each cycle"}
  BUS_BNR_DRV: {event: 0x61, doc: "Bus clocks in which this processor asserts BNR# to hold off new requests"}
  BUS_DRDY_CLOCKS: {event: 0x62, masks: agent, doc: "Clocks with data on the bus (DRDY# asserted)"}
  BUS_LOCK_CLOCKS: {event: 0x63, masks: agent, doc: "Clocks with the bus locked (LOCK# asserted)"}
  BUS_DATA_RECV: {event: 0x64, doc: Bus clocks in which data arrives for this processor}
  BUS_TRANS_BRD: {event: 0x65, masks: agent, doc: Whole-line reads on the bus}
  BUS_TRANS_RFO: {event: 0x66, masks: agent, doc: Bus reads that take ownership of a line}
  BUS_TRANS_WB: {event: 0x67, masks: agent, doc: Write-backs of dirty lines on the bus}
  BUS_TRAN_IFETCH: {event: 0x68, masks: agent, doc: Instruction fetches on the bus}
  BUS_TRAN_INVAL: {event: 0x69, masks: agent, doc: Bus transactions that invalidate other copies of a line}
  BUS_TRAN_PWR: {event: 0x6a, masks: agent, doc: Bus writes of less than a line}
  BUS_TRANS_P: {event: 0x6b, masks: agent, doc: Bus reads and writes of less than a line}
  BUS_TRANS_IO: {event: 0x6c, masks: agent, doc: Port I/O transactions on the bus}
  BUS_TRAN_DEF: {event: 0x6d, masks: agent, doc: Bus transactions whose reply was put off until later}
  BUS_TRAN_BURST: {event: 0x6e, masks: agent, doc: Bus transactions that move a whole line}
  BUS_TRAN_MEM: {event: 0x6f, masks: agent, doc: Memory transactions on the bus}
  BUS_TRAN_ANY: {event: 0x70, masks: agent, doc: Bus transactions of every kind}
  CPU_CLK_UNHALTED: {event: 0x79, doc: "Core cycles outside halt and, on the Pentium M, outside thermal throttling"}
  BUS_HIT_DRV: {event: 0x7a, doc: "Bus clocks in which this processor asserts HIT#, for a snoop of a clean line or to stall a snoop"}
  BUS_HITM_DRV: {event: 0x7b, doc: "Bus clocks in which this processor asserts HITM#, for a snoop of a dirty line or to stall a snoop"}
  BUS_SNOOP_STALL: {event: 0x7e, doc: Clocks that the bus waits for a snoop result}
  IFU_IFETCH: {event: 0x80, doc: "Instruction fetches, cacheable or not"}
  IFU_IFETCH_MISS: {event: 0x81, doc: Instruction fetches that had to go beyond the L1}
  ITLB_MISS: {event: 0x85, doc: Fetches whose page the instruction TLB did not hold}
  IFU_MEM_STALL: {event: 0x86, doc: "Cycles that instruction fetch is stalled, as by a cache or TLB miss"}
  ILD_STALL: {event: 0x87, doc: Cycles lost in finding the length of instructions}
  BR_INST_EXEC: {event: 0x88, only: pm, doc: "Branches executed, whether or not they retire"}
  BR_MISSP_EXEC: {event: 0x89, only: pm, doc: Branches that execution found mispredicted}
  BR_BAC_MISSP_EXEC: {event: 0x8a, only: pm, doc: Executed branches whose prediction the decoder had to correct}
  BR_CND_EXEC: {event: 0x8b, only: pm, doc: Conditional branches executed}
  BR_CND_MISSP_EXEC: {event: 0x8c, only: pm, doc: Conditional branches that execution found mispredicted}
  BR_IND_EXEC: {event: 0x8d, only: pm, doc: Indirect branches executed}
  BR_IND_MISSP_EXEC: {event: 0x8e, only: pm, doc: Indirect branches that execution found mispredicted}
  BR_RET_EXEC: {event: 0x8f, only: pm, doc: Returns executed}
  BR_RET_MISSP_EXEC: {event: 0x90, only: pm, doc: Returns that execution found mispredicted}
  BR_RET_BAC_MISSP_EXEC: {event: 0x91, only: pm, doc: Executed returns whose prediction the decoder had to correct}
  BR_CALL_EXEC: {event: 0x92, only: pm, doc: Calls executed}
  BR_CALL_MISSP_EXEC: {event: 0x93, only: pm, doc: Calls that execution found mispredicted}
  BR_IND_CALL_EXEC: {event: 0x94, only: pm, doc: Indirect calls executed}
  RESOURCE_STALLS: {event: 0xa2, doc: "Cycles stalled for lack of a reorder or memory buffer entry, in recovery from a misprediction, or while stores drain"}
  MMX_INSTR_EXEC: {event: 0xb0, only: pii, doc: "MMX instructions executed, stores of MMX registers aside"}
  MMX_SAT_INSTR_EXEC: {event: 0xb1, only: pii..pm, doc: MMX instructions with saturating arithmetic executed}
  # libpfm4 leaves the mask 0; NetBSD, OProfile, perfctr and likwid set it.
  MMX_UOPS_EXEC: {event: 0xb2, umask: 0x0f, only: pii..pm, doc: "MMX micro-ops executed, on all ports"}
  MMX_INSTR_TYPE_EXEC:
    event: 0xb3
    only: pii..pm
    doc: "MMX instructions executed, by kind"
    combine: true
    masks:
      MUL: {umask: 0x01, doc: MMX multiplies executed}
      SHIFT: {umask: 0x02, doc: MMX shifts executed}
      PACK: {umask: 0x04, doc: MMX packs into narrower elements executed}
      UNPACK: {umask: 0x08, doc: MMX unpacks into wider elements executed}
      LOGICAL: {umask: 0x10, doc: MMX bitwise operations executed}
      ARITH: {umask: 0x20, doc: "MMX arithmetic executed, multiplies aside"}
  INST_RETIRED: {event: 0xc0, doc: Instructions retired}
  FLOPS: {event: 0xc1, counters: GP0, doc: Floating-point arithmetic operations retired without a trap or assist; a transcendental counts as several}
  UOPS_RETIRED: {event: 0xc2, doc: Micro-ops retired}
  BR_INST_RETIRED: {event: 0xc4, doc: Branches retired}
  BR_MISS_PRED_RETIRED: {event: 0xc5, doc: Mispredicted branches retired}
  CYCLES_INT_MASKED: {event: 0xc6, doc: Cycles with interrupts disabled}
  CYCLES_INT_PENDING_AND_MASKED: {event: 0xc7, doc: Cycles in which an interrupt waits because interrupts are disabled}
  HW_INT_RX: {event: 0xc8, doc: Hardware interrupts received}
  BR_TAKEN_RETIRED: {event: 0xc9, doc: Taken branches retired}
  BR_MISS_PRED_TAKEN_RET: {event: 0xca, doc: Retired branches that were both taken and mispredicted}
  FP_MMX_TRANS:
    event: 0xcc
    only: pii..pm
    doc: Switches between x87 and MMX use of the register file
    masks:
      TO_FP: {umask: 0x00, doc: Switches of the register file from MMX to x87 use}
      TO_MMX: {umask: 0x01, doc: Switches of the register file from x87 to MMX use}
  MMX_ASSIST: {event: 0xcd, only: pii..pm, doc: "MMX assists, which is to say EMMS instructions executed"}
  MMX_INSTR_RET: {event: 0xce, only: pii, doc: MMX instructions retired}
  EMON_SIMD_INSTR_RETIRED: {event: 0xce, only: pm, doc: MMX instructions retired}
  INST_DECODED: {event: 0xd0, doc: "Instructions decoded, speculative ones included"}
  PARTIAL_RAT_STALLS: {event: 0xd2, doc: "Cycles or times stalled for reading a whole register, or the flags, after a write to a part"}
  EMON_SYNCH_UOPS: {event: 0xd3, only: pm, doc: Micro-ops inserted to bring the stack pointer up to date}
  SEG_RENAME_STALLS: {event: 0xd4, masks: segment, only: pii..pm, doc: Stalls in renaming a segment register}
  SEG_REG_RENAMES: {event: 0xd5, masks: segment, only: pii..pm, doc: Segment registers renamed}
  RET_SEG_RENAMES: {event: 0xd6, only: pii..pm, doc: Renamings of a segment register that retired}
  EMON_ESP_UOPS: {event: 0xd7, only: pm, doc: "Micro-ops decoded, in all"}
  EMON_KNI_INST_RETIRED: {event: 0xd8, masks: sse, only: piii, doc: SSE instructions retired}
  EMON_SSE_SSE2_INST_RETIRED:
    event: 0xd8
    only: pm
    doc: SSE and SSE2 instructions retired
    masks:
      SSE_PACKED_SCALAR_SINGLE: {umask: 0x00, doc: "Single-precision SSE instructions retired, packed and scalar"}
      SSE_SCALAR_SINGLE: {umask: 0x01, doc: "Single-precision SSE instructions retired, scalar"}
      SSE2_PACKED_DOUBLE: {umask: 0x02, doc: "Double-precision SSE instructions retired, packed"}
      SSE2_SCALAR_DOUBLE: {umask: 0x03, doc: "Double-precision SSE instructions retired, scalar"}
  EMON_KNI_COMP_INST_RET: {event: 0xd9, masks: sse, only: piii, doc: SSE arithmetic instructions retired}
  EMON_SSE_SSE2_COMP_INST_RETIRED:
    event: 0xd9
    only: pm
    doc: SSE and SSE2 arithmetic instructions retired
    masks:
      SSE_PACKED_SINGLE: {umask: 0x00, doc: "Single-precision SSE arithmetic retired, packed"}
      SSE_PACKED_SCALAR_SINGLE: {umask: 0x00, same_as: SSE_PACKED_SINGLE, deprecated: Use SSE_PACKED_SINGLE, doc: "libpfm4's name for packed single-precision SSE arithmetic retired; it counts no scalar instructions"}
      SSE_SCALAR_SINGLE: {umask: 0x01, doc: "Single-precision SSE arithmetic retired, scalar"}
      SSE2_PACKED_DOUBLE: {umask: 0x02, doc: "Double-precision SSE arithmetic retired, packed"}
      SSE2_SCALAR_DOUBLE: {umask: 0x03, doc: "Double-precision SSE arithmetic retired, scalar"}
  # libpfm4 lets these masks combine, but they are values of one field.
  EMON_FUSED_UOPS_RET:
    event: 0xda
    only: pm
    doc: Fused micro-ops retired
    masks:
      ALL: {umask: 0x00, doc: Fused micro-ops of both kinds retired}
      LD_OP: {umask: 0x01, doc: Retired micro-ops that fuse a load with the operation that uses it}
      STD_STA: {umask: 0x02, doc: Retired micro-ops that fuse a store's address with its data}
  EMON_UNFUSION: {event: 0xdb, only: pm, doc: "Fused micro-ops split again in the reorder buffer, after a floating-point exception"}
  BR_INST_DECODED: {event: 0xe0, doc: "Branches decoded, speculative ones included"}
  BTB_MISSES: {event: 0xe2, doc: Branches for which the branch target buffer had no entry}
  BR_BOGUS: {event: 0xe4, doc: Predictions made for an instruction that was no branch}
  BACLEARS: {event: 0xe6, doc: Times that the decoder redirected fetch with a static prediction}
  EMON_PREF_RQSTS_UP: {event: 0xf0, only: pm, doc: Hardware prefetches toward higher addresses}
  EMON_PREF_RQSTS_DN: {event: 0xf8, only: pm, doc: Hardware prefetches toward lower addresses}

aliases:
  # perf's generic names, as Linux maps them.
  cycles: CPU_CLK_UNHALTED
  cpu-cycles: CPU_CLK_UNHALTED
  instructions: INST_RETIRED
  cache-references: L2_RQSTS:I:S:E:M
  cache-misses: L2_RQSTS:I
  branches: BR_INST_RETIRED
  branch-instructions: BR_INST_RETIRED
  branch-misses: BR_MISS_PRED_RETIRED
  bus-cycles: {event: BUS_DRDY_CLOCKS, doc: Only the clocks in which this processor has data on the bus}
  stalled-cycles-frontend: {event: RESOURCE_STALLS, doc: Cycles that the front end is held up by a full back end}
  L1-dcache-loads: {event: DATA_MEM_REFS, doc: "Despite the name, stores as well as loads"}
  L1-dcache-load-misses: DCU_LINES_IN
  L1-dcache-store-misses: {event: "L2_LD:I:S:E:M", doc: "Despite the name, loads that reached the L2"}
  L1-icache-loads: IFU_IFETCH
  L1-icache-load-misses: L2_IFETCH:I:S:E:M
  LLC-store-misses: L2_M_LINES_INM
  dTLB-loads: {event: DATA_MEM_REFS, doc: "Despite the name, stores as well as loads"}
  iTLB-loads: IFU_IFETCH
  iTLB-load-misses: ITLB_MISS
  branch-loads: BR_INST_RETIRED
  branch-load-misses: BR_MISS_PRED_RETIRED

  # How the BSDs, OProfile and perfctr spell three events.
  BUS_DATA_RCV: BUS_DATA_RECV
  BUS_TRAN_BRD: BUS_TRANS_BRD
  BUS_TRAN_RFO: BUS_TRANS_RFO

  # The names of NetBSD's libpmc.
  mem-refs: DATA_MEM_REFS
  l1cache-lines: DCU_LINES_IN
  l1cache-mlines: DCU_M_LINES_IN
  l1cache-mlines-evict: DCU_M_LINES_OUT
  l1cache-miss-wait: DCU_MISS_OUTSTANDING
  ins-fetch: IFU_IFETCH
  ins-fetch-misses: IFU_IFETCH_MISS
  itlb-misses: ITLB_MISS  # NetBSD has 0x81, the fetch misses.
  insfetch-mem-stall: IFU_MEM_STALL
  insfetch-decode-stall: ILD_STALL
  l2cache-insfetch: L2_IFETCH:I:S:E:M
  l2cache-data-loads: L2_LD:I:S:E:M
  l2cache-data-stores: L2_ST:I:S:E:M
  l2cache-lines:
    - {event: L2_LINES_IN, only: ppro..piii}
    - {event: "L2_LINES_IN:I:S:E:M", only: pm}
  l2cache-lines-evict:
    - {event: L2_LINES_OUT, only: ppro..piii}
    - {event: "L2_LINES_OUT:I:S:E:M", only: pm}
  l2cache-mlines: L2_M_LINES_INM
  l2cache-mlines-evict:
    - {event: L2_M_LINES_OUTM, only: ppro..piii}
    - {event: "L2_M_LINES_OUT:I:S:E:M", only: pm}
  l2cache-reqs: L2_RQSTS:I:S:E:M  # NetBSD sets no state, and so counts nothing.
  l2cache-addr-strobes: L2_ADS
  l2cache-data-busy: L2_DBUS_BUSY
  l2cache-data-busy-read: L2_DBUS_BUSY_RD
  bus-drdy-clocks-self: BUS_DRDY_CLOCKS:SELF
  bus-drdy-clocks-any: BUS_DRDY_CLOCKS:ANY
  bus-lock-clocks-self: BUS_LOCK_CLOCKS:SELF
  bus-lock-clocks-any: BUS_LOCK_CLOCKS:ANY
  bus-req-outstanding-self: BUS_REQ_OUTSTANDING
  # bus-req-outstanding-any is left out: the event counts for this processor only.
  bus-burst-reads-self: BUS_TRANS_BRD:SELF
  bus-burst-reads-any: BUS_TRANS_BRD:ANY
  bus-read-for-ownership-self: BUS_TRANS_RFO:SELF
  bus-read-for-ownership-any: BUS_TRANS_RFO:ANY
  bus-write-back-self: BUS_TRANS_WB:SELF
  bus-write-back-any: BUS_TRANS_WB:ANY
  bus-ins-fetches-self: BUS_TRAN_IFETCH:SELF
  bus-ins-fetches-any: BUS_TRAN_IFETCH:ANY
  bus-invalidates-self: BUS_TRAN_INVAL:SELF
  bus-invalidates-any: BUS_TRAN_INVAL:ANY
  bus-partial-writes-self: BUS_TRAN_PWR:SELF
  bus-partial-writes-any: BUS_TRAN_PWR:ANY
  bus-partial-trans-self: BUS_TRANS_P:SELF
  bus-partial-trans-any: BUS_TRANS_P:ANY
  bus-io-trans-self: BUS_TRANS_IO:SELF
  bus-io-trans-any: BUS_TRANS_IO:ANY
  bus-deferred-trans-self: BUS_TRAN_DEF:SELF
  bus-deferred-trans-any: BUS_TRAN_DEF:ANY
  bus-burst-trans-self: BUS_TRAN_BURST:SELF
  bus-burst-trans-any: BUS_TRAN_BURST:ANY
  bus-total-trans-self: BUS_TRAN_ANY:SELF
  bus-total-trans-any: BUS_TRAN_ANY:ANY
  bus-mem-trans-self: BUS_TRAN_MEM:SELF
  bus-mem-trans-any: BUS_TRAN_MEM:ANY
  bus-recv-cycles: BUS_DATA_RECV
  bus-bnr-cycles: BUS_BNR_DRV
  bus-hit-cycles: BUS_HIT_DRV
  bus-hitm-cycles: BUS_HITM_DRV
  bus-snoop-stall: BUS_SNOOP_STALL
  fpu-flops: FLOPS
  fpu-comp-ops: FP_COMP_OPS_EXE
  fpu-except-assist: FP_ASSIST
  fpu-mul: MUL
  fpu-div: DIV  # NetBSD has 0x12, the multiplies.
  fpu-div-busy: CYCLES_DIV_BUSY
  mem-sb-blocks: LD_BLOCKS
  mem-sb-drains: SB_DRAINS
  mem-misalign-ref: MISALIGN_MEM_REF
  ins-pref-dispatch-nta: {event: "EMON_KNI_PREF_DISPATCHED:NTA", only: piii..pm}  # NetBSD has the mask of T1.
  ins-pref-dispatch-t1: {event: "EMON_KNI_PREF_DISPATCHED:T1", only: piii..pm}
  ins-pref-dispatch-t2: {event: "EMON_KNI_PREF_DISPATCHED:T2", only: piii..pm}
  ins-pref-dispatch-weak: {event: "EMON_KNI_PREF_DISPATCHED:WEAK", only: piii..pm}
  ins-pref-miss-nta: {event: "EMON_KNI_PREF_MISS:NTA", only: piii..pm}  # NetBSD has the mask of T1.
  ins-pref-miss-t1: {event: "EMON_KNI_PREF_MISS:T1", only: piii..pm}
  ins-pref-miss-t2: {event: "EMON_KNI_PREF_MISS:T2", only: piii..pm}
  ins-pref-miss-weak: {event: "EMON_KNI_PREF_MISS:WEAK", only: piii..pm}
  ins-retired: INST_RETIRED
  uops-retired: UOPS_RETIRED
  ins-decoded: INST_DECODED
  ins-stream-retired-packed-scalar: {event: "EMON_KNI_INST_RETIRED:PACKED_SCALAR", only: piii}
  ins-stream-retired-scalar: {event: "EMON_KNI_INST_RETIRED:SCALAR", only: piii}
  ins-stream-comp-retired-packed-scalar: {event: "EMON_KNI_COMP_INST_RET:PACKED_SCALAR", only: piii}
  ins-stream-comp-retired-scalar: {event: "EMON_KNI_COMP_INST_RET:SCALAR", only: piii}
  int-hw: HW_INT_RX
  int-cycles-masked: CYCLES_INT_MASKED
  int-cycles-masked-pending: CYCLES_INT_PENDING_AND_MASKED
  branch-retired: BR_INST_RETIRED
  branch-miss-retired: BR_MISS_PRED_RETIRED
  branch-taken-retired: BR_TAKEN_RETIRED
  branch-taken-mispred-retired: BR_MISS_PRED_TAKEN_RET
  branch-decoded: BR_INST_DECODED
  branch-btb-miss: BTB_MISSES
  branch-bogus: BR_BOGUS
  branch-baclear: BACLEARS
  stall-resource: RESOURCE_STALLS
  stall-partial: PARTIAL_RAT_STALLS
  seg-loads: SEGMENT_REG_LOADS
  unhalted-cycles: CPU_CLK_UNHALTED
  mmx-exec: {event: MMX_INSTR_EXEC, only: pii}
  mmx-sat-exec: {event: MMX_SAT_INSTR_EXEC, only: pii..pm}
  mmx-uops-exec: {event: MMX_UOPS_EXEC, only: pii..pm}
  mmx-exec-packed-mul: {event: "MMX_INSTR_TYPE_EXEC:MUL", only: pii..pm}
  mmx-exec-packed-shift: {event: "MMX_INSTR_TYPE_EXEC:SHIFT", only: pii..pm}
  mmx-exec-pack-ops: {event: "MMX_INSTR_TYPE_EXEC:PACK", only: pii..pm}
  mmx-exec-unpack-ops: {event: "MMX_INSTR_TYPE_EXEC:UNPACK", only: pii..pm}
  mmx-exec-packed-logical: {event: "MMX_INSTR_TYPE_EXEC:LOGICAL", only: pii..pm}
  mmx-exec-packed-arith: {event: "MMX_INSTR_TYPE_EXEC:ARITH", only: pii..pm}
  mmx-trans-mmx-float: {event: "FP_MMX_TRANS:TO_FP", only: pii..pm}
  mmx-trans-float-mmx: {event: "FP_MMX_TRANS:TO_MMX", only: pii..pm}
  mmx-assist: {event: MMX_ASSIST, only: pii..pm}
  mmx-retire: {event: MMX_INSTR_RET, only: pii}  # NetBSD has 0xc3, which is no event.
  seg-rename-stalls-es: {event: "SEG_RENAME_STALLS:ES", only: pii..pm}
  seg-rename-stalls-ds: {event: "SEG_RENAME_STALLS:DS", only: pii..pm}
  seg-rename-stalls-fs: {event: "SEG_RENAME_STALLS:FS", only: pii..pm}
  seg-rename-stalls-gs: {event: "SEG_RENAME_STALLS:GS", only: pii..pm}
  seg-rename-stalls-all: {event: "SEG_RENAME_STALLS:ES:DS:FS:GS", only: pii..pm}
  seg-rename-es: {event: "SEG_REG_RENAMES:ES", only: pii..pm}
  seg-rename-ds: {event: "SEG_REG_RENAMES:DS", only: pii..pm}
  seg-rename-fs: {event: "SEG_REG_RENAMES:FS", only: pii..pm}
  seg-rename-gs: {event: "SEG_REG_RENAMES:GS", only: pii..pm}
  seg-rename-all: {event: "SEG_REG_RENAMES:ES:DS:FS:GS", only: pii..pm}
  seg-rename-retire: {event: RET_SEG_RENAMES, only: pii..pm}

tests:
  - {encode: r00c1, counters: GP0}
  - {encode: MMX_UOPS_EXEC, config: 0xfb2, only: pii..pm}
  - {encode: "L2_LD:ONLY_HW_PREFETCH", refused: invalid, only: pm}
  - {encode: "TSC:u", refused: invalid}
  - {encode: "TSC:interrupt", refused: invalid}
  - {encode: "INST_RETIRED:counter=TSC", refused: invalid}
  - {encode: "INST_RETIRED:period=0x80000001", refused: invalid}
  - {schedule: ["INST_RETIRED:period=0x80000000"], registers: {GP0: 0xff80000000}}
  - {schedule: ["MUL:u"], registers: {EVNTSEL0: 0x400000, EVNTSEL1: 0x10012}}
  - {schedule: [TSC, INST_RETIRED, FLOPS], counters: [TSC, GP1, GP0]}
  - {schedule: [MUL, DIV], conflict: GP1}
