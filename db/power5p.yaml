# Sources: libpfm4 for the names and codes; Linux's arch/powerpc/perf/power5+-pmu.c and IBM's groups for the rules.
# Checked against: libpfm4's 483 codes; 5,041 sets answered by Linux's driver; MMCR1 of IBM's 188 groups.
format: 1
include: names/power.yaml
pmu: power5p
title: IBM POWER5+
license: MIT
detect:
  - {pvr: 0x003b}
supports: [user, kernel, hypervisor, period, interrupt]

fields:
  psel: {bits: 0..6, doc: Selector for the counter}
  bus: {bits: 7, doc: The signal travels on the event bus}
  grs: {bits: 8..10, doc: Storage subsystem multiplexer setting}
  byte: {bits: 12..14, doc: Byte of the unit's signals}
  unit: {bits: 16..19, doc: Unit that produces the signal}
  pmc: {bits: 20..23, doc: "The one counter that can count it, or 0 for any of PMC1 to PMC4"}

counters:
  # A counter overflows when its top bit turns on.
  PMC[1..6]: {width: 32, address: 787, start: 0x80000000 - period if period else 0}

registers:
  MMCRA:
    address: 786
    always: true
    fields:
      SAMPLE_ENABLE: 0
  MMCR1:
    address: 798
    always: true
    fields:
      TTM0SEL: 62..63
      TTM1SEL: 60..61
      TTM3SEL[0..3]: {bits: 59, step: -1}
      TD_CP_DBGSEL[0..3]: {bits: 54..55, step: -2}
      GRS_L2SEL: 46..47
      GRS_L3SEL: 44..45
      GRS_MCSEL: 41..43
      GRS_FABSEL: 39..40
      ADDER_SEL[1..4]: {bits: 35, step: -1}
      PMCSEL[1..4]: {bits: 25..31, step: -8}
  MMCR0:
    address: 795
    always: true
    enables: true
    fields:
      FCS: 30
      FCP: 29
      PMXE: 26
      PMC1CE: 15
      PMCjCE: 14
      FCHV: 0

let:
  # Values of `unit`.
  FPU: 0
  ISU0: 1
  IFU: 2
  ISU1: 3
  IDU: 4
  ISU0_ALT: 6
  GRS: 7
  LSU0: 8
  LSU1: 12

  lane: byte & 3
  # PMC1 and PMC2 are wired to the even lanes and PMC3 and PMC4 to the odd; a selector bit crosses over.
  other_lane: psel & 0x58 == 0x40 and byte & 1 != (n - 1) >> 1
  # Which signals of this lane come from marked instructions, and which signal the selector reads.
  marked_signals: >
    (0x005dff00 if unit == LSU0 else
     0x5f11c000 if unit == LSU1 and byte > 3 else 0) >> 8 * lane
  signal: >
    1 << 4 if psel in [0x06, 0x07, 0x0d, 0x0e, 0x16, 0x17, 0x1d, 0x1e, 0x20..0x27] else
    1 << 4 if psel == 0x1b and pmc in [1, 3] or psel in [0x2e, 0x2f] and pmc == 3 else
    1 << (pmc - 1) if psel in [0x08, 0x28] and pmc else
    1 << (4 - pmc) if psel == 0x10 else
    1 << (psel & 7) if psel & 0x48 == 0x40 else 0
  marked_directly: >
    psel in [0x01, 0x14]
    or pmc == 1 and psel in [0x02, 0x03, 0x15]
    or pmc == 2 and psel in [0x03, 0x05, 0x11]
    or pmc == 3 and psel in [0x03, 0x05, 0x0b]
    or pmc == 4 and psel in [0x05, 0x0b, 0x11, 0x13]

rules:
  counter:
    doc: A direct event has one counter; any other runs on PMC1 to PMC4
    require: n == pmc if pmc else n <= 4
  limited-counters:
    doc: PMC5 and PMC6 count one event each, at every privilege level, and cannot interrupt
    when: n > 4
    require: config in [0x500009, 0x600005] and user and kernel and hypervisor and not (period or interrupt)
  longest-period:
    doc: A counter overflows when bit 31 turns on, so a period is at most 2^31
    require: period <= 1 << 31
  select:
    doc: PMC1 to PMC4 have a selector each
    when: n <= 4
    set:
      MMCR1.PMCSEL[n]: psel | 0x10 if other_lane else psel
  privilege:
    doc: PMC1 to PMC4 share one privilege filter
    when: n <= 4
    set:
      MMCR0.FCP: not user
      MMCR0.FCS: not kernel
      MMCR0.FCHV: not hypervisor
  first-overflow:
    doc: PMC1 has an overflow enable of its own
    when: n == 1
    set: {MMCR0.PMC1CE: 1}
  other-overflow:
    doc: The other counters share an overflow enable
    when: n > 1
    set: {MMCR0.PMCjCE: 1}
  interrupt:
    doc: One bit lets any overflow interrupt
    when: interrupt
    set: {MMCR0.PMXE: 1}

  bus-source:
    doc: Only these units drive the event bus, and only LSU1 has a second word
    when: bus
    require: unit in [FPU..IDU, ISU0_ALT..LSU0, LSU1] and (byte < 4 or unit == LSU1)
  ttm0:
    doc: The FPU, IFU and ISU1 share multiplexer TTM0
    when: bus and unit in [FPU, IFU, ISU1]
    set: {MMCR1.TTM0SEL: unit}
  ttm1:
    doc: The IDU and the storage subsystem share multiplexer TTM1
    when: bus and unit in [IDU, GRS]
    set: {MMCR1.TTM1SEL: unit & 3}
  isu0:
    doc: ISU0 reaches the bus through TTM0 or TTM1
    when: bus and unit in [ISU0, ISU0_ALT]
    either:
      - MMCR1.TTM0SEL: 1
        MMCR1.TD_CP_DBGSEL[lane]: 0
      - MMCR1.TTM1SEL: 2
        MMCR1.TD_CP_DBGSEL[lane]: 1
  byte-lane:
    doc: Each byte lane of the bus carries one source, which is TTM0, TTM1, LSU0 or LSU1
    when: bus and unit not in [ISU0, ISU0_ALT]
    set:
      MMCR1.TD_CP_DBGSEL[lane]: 3 if unit == LSU1 else 2 if unit == LSU0 else 1 if unit in [IDU, GRS] else 0
  lsu1:
    doc: A byte lane carries LSU1's first word or its second
    when: bus and unit == LSU1
    set:
      MMCR1.TTM3SEL[lane]: byte >> 2
  # IBM's groups all reserve this lane; Linux does not.
  marked-load-latency:
    doc: A marked load's latency is timed from LSU0's signals on byte lane 2
    when: pmc in [2, 4] and config & 0xfffff in [0xc70a0..0xc70a7]
    set:
      MMCR1.TD_CP_DBGSEL[2]: 2

  grs-setting:
    doc: The L2, L3 and fabric multiplexers have settings 0 to 3 only
    when: bus and unit == GRS and psel & 7 != 6
    require: grs <= 3
  grs-l2:
    doc: The three L2 slices share one multiplexer, which passes one set of their signals
    when: bus and unit == GRS and psel & 7 in [0..2]
    set: {MMCR1.GRS_L2SEL: grs}
  grs-l3:
    doc: The three L3 slices share one multiplexer, which passes one set of their signals
    when: bus and unit == GRS and psel & 7 in [3..5]
    set: {MMCR1.GRS_L3SEL: grs}
  grs-memory:
    doc: The memory controller's multiplexer passes one set of its signals
    when: bus and unit == GRS and psel & 7 == 6
    set: {MMCR1.GRS_MCSEL: grs}
  grs-fabric:
    doc: The fabric's multiplexer passes one set of its signals
    when: bus and unit == GRS and psel & 7 == 7
    set: {MMCR1.GRS_FABSEL: grs}

  adder:
    doc: Events that add two signals say when those are on lanes 2 and 3
    when: bus and pmc in [1..4] and byte & 2 and psel in [0x08, 0x10, 0x28]
    set:
      MMCR1.ADDER_SEL[n]: 1
  marked:
    doc: Events of marked instructions need instruction sampling on
    when: pmc <= 4 and (marked_directly or bus and marked_signals & signal)
    set: {MMCRA.SAMPLE_ENABLE: 1}

alternatives:
  - [0x100c0, 0x40001f]
  - [0x120e4, 0x400002]
  - [0x230e2, 0x323087]
  - [0x230e3, 0x223087, 0x3230a0]
  - [0x410c7, 0x441084]
  - [0x800c4, 0xc20e0]
  - [0xc50c6, 0xc60e0]
  - [0x100005, 0x600005]
  - [0x100009, 0x200009]
  - [0x200015, 0x300015]
  - [0x300009, 0x400009]
  # Decodes of a bus byte.
  - [{pmc: 1, psel: 0x21}, {pmc: 4, psel: 0x07}]
  - [{pmc: 1, psel: 0x23}, {pmc: 4, psel: 0x17}]
  - [{pmc: 1, psel: 0x25}, {pmc: 4, psel: 0x0e}]
  - [{pmc: 1, psel: 0x27}, {pmc: 4, psel: 0x1e}]
  - [{pmc: 3, psel: 0x20}, {pmc: 2, psel: 0x07}]
  - [{pmc: 3, psel: 0x22}, {pmc: 2, psel: 0x17}]
  - [{pmc: 3, psel: 0x24}, {pmc: 2, psel: 0x0e}]
  - [{pmc: 3, psel: 0x26}, {pmc: 2, psel: 0x1e}]
  - [{pmc: 1, psel: 0x0d}, {pmc: 3, psel: 0x2e}]
  - [{pmc: 1, psel: 0x0e}, {pmc: 3, psel: 0x2f}]
  # Sums of two signals.
  - [{pmc: 1, psel: 0x10}, {pmc: 4, psel: 0x28}]
  - [{pmc: 2, psel: 0x10}, {pmc: 3, psel: 0x28}]
  - [{pmc: 3, psel: 0x10}, {pmc: 2, psel: 0x28}]
  - [{pmc: 4, psel: 0x10}, {pmc: 1, psel: 0x28}]

events:
  PM_0INST_CLB_CYC: {config: 0x400c0, doc: "Cycles with nothing in this thread's cache line buffer, which sits between fetch and decode"}
  PM_0INST_FETCH: {config: 0x42208d, doc: "Cycles in which fetch delivered nothing, after a miss or a redirect or while held"}
  PM_1INST_CLB_CYC: {config: 0x400c1, doc: "Cycles with one entry, of up to four instructions, in this thread's cache line buffer"}
  PM_1PLUS_PPC_CMPL: {config: 0x100013, doc: Completed groups that finish at least one PowerPC instruction; a microcoded one counts once}
  PM_2INST_CLB_CYC: {config: 0x400c2, doc: "Cycles with two entries, of up to four instructions each, in this thread's cache line buffer"}
  PM_3INST_CLB_CYC: {config: 0x400c3, doc: "Cycles with three entries, of up to four instructions each, in this thread's cache line buffer"}
  PM_4INST_CLB_CYC: {config: 0x400c4, doc: "Cycles with four entries, of up to four instructions each, in this thread's cache line buffer"}
  PM_5INST_CLB_CYC: {config: 0x400c5, doc: "Cycles with five entries, of up to four instructions each, in this thread's cache line buffer"}
  PM_6INST_CLB_CYC: {config: 0x400c6, doc: "Cycles with six entries, of up to four instructions each, in this thread's cache line buffer"}
  PM_BRQ_FULL_CYC: {config: 0x100c5, doc: Cycles with no room in the branch unit's issue queue}
  PM_BR_ISSUED: {config: 0x230e4, doc: Branches sent to the branch unit; one that is reissued counts again}
  PM_BR_MPRED_CR: {config: 0x230e5, doc: Conditional branches whose direction was guessed wrong}
  PM_BR_MPRED_TA: {config: 0x230e6, doc: Branches whose target address was guessed wrong}
  PM_BR_PRED_CR: {config: 0x230e2, doc: Conditional branches for which a direction was predicted}
  PM_BR_PRED_CR_TA: {config: 0x423087, doc: Branches for which both direction and target were predicted}
  PM_BR_PRED_TA: {config: 0x230e3, doc: Branches for which a target address was predicted}
  PM_BR_UNCOND: {config: 0x123087, doc: Branches that are always taken}
  PM_CLB_EMPTY_CYC: {config: 0x410c6, doc: Cycles with the cache line buffers of both threads empty}
  PM_CLB_FULL_CYC: {config: 0x220e5, doc: Cycles with the cache line buffers of both threads full}
  PM_CMPLU_STALL_DCACHE_MISS: {config: 0x21109a, doc: Cycles that completion waited for a load that missed the L1; part of PM_CMPLU_STALL_LSU}
  PM_CMPLU_STALL_DIV: {config: 0x411099, doc: Cycles that completion waited for an integer divide; part of PM_CMPLU_STALL_FXU}
  PM_CMPLU_STALL_ERAT_MISS: {config: 0x41109b, doc: Cycles that completion waited for a data ERAT miss; part of PM_CMPLU_STALL_REJECT}
  PM_CMPLU_STALL_FDIV: {config: 0x21109b, doc: Cycles that completion waited for a floating-point divide or square root; part of PM_CMPLU_STALL_FPU}
  PM_CMPLU_STALL_FPU: {config: 0x411098, doc: Cycles that completion waited for a floating-point instruction}
  PM_CMPLU_STALL_FXU: {config: 0x211099, doc: Cycles that completion waited for an integer instruction}
  PM_CMPLU_STALL_LSU: {config: 0x211098, doc: Cycles that completion waited for a load or store}
  PM_CMPLU_STALL_REJECT: {config: 0x41109a, doc: Cycles that completion waited for a rejected load or store; part of PM_CMPLU_STALL_LSU}
  PM_CRQ_FULL_CYC: {config: 0x110c1, doc: Cycles with no room in the condition register unit's issue queue}
  PM_CR_MAP_FULL_CYC: {config: 0x100c4, doc: Cycles with no rename register free for the condition register}
  PM_CYC: {config: 0xf, doc: Core clock cycles}
  PM_DATA_FROM_L2: {config: 0x1c3087, doc: Load misses served by this chip's L2}
  PM_DATA_FROM_L25_MOD: {config: 0x2c3097, doc: Load misses served by a modified line in another L2 of this module}
  PM_DATA_FROM_L25_SHR: {config: 0x1c3097, doc: Load misses served by a shared line in another L2 of this module}
  PM_DATA_FROM_L275_MOD: {config: 0x1c30a3, doc: Load misses served by a modified line in an L2 of another module}
  PM_DATA_FROM_L275_SHR: {config: 0x3c3097, doc: Load misses served by a shared line in an L2 of another module}
  PM_DATA_FROM_L2MISS: {config: 0x3c309b, doc: Load misses served from anywhere beyond this chip's L2}
  PM_DATA_FROM_L3: {config: 0x1c308e, doc: Load misses served by this chip's L3}
  PM_DATA_FROM_L35_MOD: {config: 0x2c309e, doc: Load misses served by a modified line in another L3 of this module}
  PM_DATA_FROM_L35_SHR: {config: 0x1c309e, doc: Load misses served by a shared line in another L3 of this module}
  PM_DATA_FROM_L375_MOD: {config: 0x1c30a7, doc: Load misses served by a modified line in an L3 of another module}
  PM_DATA_FROM_L375_SHR: {config: 0x3c309e, doc: Load misses served by a shared line in an L3 of another module}
  PM_DATA_FROM_LMEM: {config: 0x2c3087, doc: Load misses served by this module's memory}
  PM_DATA_FROM_RMEM: {config: 0x1c30a1, doc: Load misses served by another module's memory}
  PM_DATA_TABLEWALK_CYC: {config: 0x800c7, doc: Cycles spent searching the page table for a data address}
  PM_DC_INV_L2: {config: 0xc10c7, doc: L1 data lines invalidated because the L2 evicted its copy}
  PM_DC_PREF_DST: {config: 0x830e6, doc: Prefetch streams that software started with a data stream touch}
  PM_DC_PREF_OUT_OF_STREAMS: {config: 0xc50c2, doc: Prefetch streams detected while every stream slot was taken}
  PM_DC_PREF_STREAM_ALLOC: {config: 0x830e7, doc: Data prefetch streams set up}
  PM_DSLB_MISS: {config: 0x800c5, doc: Data addresses with no entry in the segment lookaside buffer}
  PM_DTLB_MISS: {config: 0x800c4, doc: "Data TLB misses, for pages of any size"}
  PM_DTLB_MISS_16G: {config: 0x4c208d, doc: Data TLB misses that were resolved to a 16 GB page}
  PM_DTLB_MISS_16M: {config: 0x3c208d, doc: Data TLB misses that were resolved to a 16 MB page}
  PM_DTLB_MISS_4K: {config: 0x1c208d, doc: Data TLB misses that were resolved to a 4 KB page}
  PM_DTLB_MISS_64K: {config: 0x2c208d, doc: Data TLB misses that were resolved to a 64 KB page}
  PM_DTLB_REF: {config: 0xc20e4, doc: "Data TLB lookups, for pages of any size"}
  PM_DTLB_REF_16G: {config: 0x4c2086, doc: "Data TLB lookups for a 16 GB page, hit or miss"}
  PM_DTLB_REF_16M: {config: 0x3c2086, doc: "Data TLB lookups for a 16 MB page, hit or miss"}
  PM_DTLB_REF_4K: {config: 0x1c2086, doc: "Data TLB lookups for a 4 KB page, hit or miss"}
  PM_DTLB_REF_64K: {config: 0x2c2086, doc: "Data TLB lookups for a 64 KB page, hit or miss"}
  PM_EE_OFF: {config: 0x130e3, doc: "Cycles with external interrupts masked (MSR[EE] clear)"}
  PM_EE_OFF_EXT_INT: {config: 0x130e7, doc: "Cycles in which an external interrupt waits behind a clear MSR[EE]"}
  PM_EXT_INT: {config: 0x400003, doc: External interrupts taken}
  PM_FAB_CMD_ISSUED: {config: 0x700c7, doc: Commands that this chip put on the fabric; scale for the fabric's clock}
  PM_FAB_CMD_RETRIED: {config: 0x710c7, doc: Fabric commands of this chip that were told to retry; scale for the fabric's clock}
  PM_FAB_DCLAIM_ISSUED: {config: 0x720e7, doc: Requests on the fabric to own a line without reading its data; scale for the fabric's clock}
  PM_FAB_DCLAIM_RETRIED: {config: 0x730e7, doc: Requests to own a line without its data that were told to retry; scale for the fabric's clock}
  PM_FAB_HOLDtoNN_EMPTY: {config: 0x722e7, doc: Fabric cycles with nothing held for the next node; scale for the fabric's clock}
  PM_FAB_HOLDtoVN_EMPTY: {config: 0x721e7, doc: Fabric cycles with nothing held for the vertical node; scale for the fabric's clock}
  PM_FAB_M1toP1_SIDECAR_EMPTY: {config: 0x702c7, doc: Fabric cycles with no data queued from the previous chip of the ring to the next; scale for the fabric's clock}
  PM_FAB_M1toVNorNN_SIDECAR_EMPTY: {config: 0x712c7, doc: Fabric cycles with no data queued from the previous chip of the ring to another node; scale for the fabric's clock}
  PM_FAB_P1toM1_SIDECAR_EMPTY: {config: 0x701c7, doc: Fabric cycles with no data queued from the next chip of the ring to the previous; scale for the fabric's clock}
  PM_FAB_P1toVNorNN_SIDECAR_EMPTY: {config: 0x711c7, doc: Fabric cycles with no data queued from the next chip of the ring to another node; scale for the fabric's clock}
  PM_FAB_PNtoNN_DIRECT: {config: 0x703c7, doc: Data beats passed from the previous node to the next without queueing; scale for the fabric's clock}
  PM_FAB_PNtoNN_SIDECAR: {config: 0x713c7, doc: Data beats from the previous node to the next that queued in a sidecar buffer; scale for the fabric's clock}
  PM_FAB_PNtoVN_DIRECT: {config: 0x723e7, doc: Data beats passed from the previous node to the vertical one without queueing; scale for the fabric's clock}
  PM_FAB_PNtoVN_SIDECAR: {config: 0x733e7, doc: Data beats from the previous node to the vertical one that queued in a sidecar buffer; scale for the fabric's clock}
  PM_FAB_VBYPASS_EMPTY: {config: 0x731e7, doc: Fabric cycles with nothing in the vertical bypass buffer; scale for the fabric's clock}
  PM_FLUSH: {config: 0x110c7, doc: "Pipeline flushes, whatever the cause"}
  PM_FLUSH_BR_MPRED: {config: 0x110c6, doc: Pipeline flushes after a mispredicted branch}
  PM_FLUSH_IMBAL: {config: 0x330e3, doc: "Flushes of this thread at dispatch, when it is stalled and holds too much of the completion table"}
  PM_FLUSH_SB: {config: 0x330e2, doc: "Flushes of this thread at dispatch, to let the other run while it waits on the scoreboard"}
  PM_FLUSH_SYNC: {config: 0x330e1, doc: "Flushes of this thread at dispatch, to let the other run while it waits on any kind of sync"}
  PM_FPR_MAP_FULL_CYC: {config: 0x100c1, doc: Cycles with no floating-point rename register free}
  PM_FPU0_1FLOP: {config: 0xc3, doc: "One-flop instructions (add, subtract, multiply, compare, select, sign change, estimate) in floating-point pipe 0"}
  PM_FPU0_DENORM: {config: 0x20e0, doc: Denormal operands met by floating-point pipe 0}
  PM_FPU0_FDIV: {config: 0xc0, doc: Divides in floating-point pipe 0}
  PM_FPU0_FEST: {config: 0x10c2, doc: Estimates of a reciprocal or reciprocal square root in floating-point pipe 0}
  PM_FPU0_FIN: {config: 0x10c3, doc: "Results produced by floating-point pipe 0, stores included, loads not; they may yet be flushed"}
  PM_FPU0_FMA: {config: 0xc1, doc: Fused multiply-adds in floating-point pipe 0}
  PM_FPU0_FMOV_FEST: {config: 0x10c0, doc: "Moves, sign changes and estimates in floating-point pipe 0"}
  PM_FPU0_FPSCR: {config: 0x30e0, doc: "Instructions that read or set the FPSCR, all of which run in pipe 0"}
  PM_FPU0_FRSP_FCONV: {config: 0x10c1, doc: Roundings to single precision and conversions in floating-point pipe 0}
  PM_FPU0_FSQRT: {config: 0xc2, doc: Square roots in floating-point pipe 0}
  PM_FPU0_FULL_CYC: {config: 0x100c3, doc: Cycles with no room in the issue queue of floating-point pipe 0}
  PM_FPU0_SINGLE: {config: 0x20e3, doc: Single-precision instructions in floating-point pipe 0}
  PM_FPU0_STALL3: {config: 0x20e1, doc: "Cycles stalled in stage 3 of floating-point pipe 0, as for overflow, underflow, heavy cancellation or a conversion"}
  PM_FPU0_STF: {config: 0x20e2, doc: Stores whose data went through floating-point pipe 0}
  PM_FPU1_1FLOP: {config: 0xc7, doc: "One-flop instructions (add, subtract, multiply, compare, select, sign change, estimate) in floating-point pipe 1"}
  PM_FPU1_DENORM: {config: 0x20e4, doc: Denormal operands met by floating-point pipe 1}
  PM_FPU1_FDIV: {config: 0xc4, doc: Divides in floating-point pipe 1}
  PM_FPU1_FEST: {config: 0x10c6, doc: Estimates of a reciprocal or reciprocal square root in floating-point pipe 1}
  PM_FPU1_FIN: {config: 0x10c7, doc: "Results produced by floating-point pipe 1, stores included, loads not; they may yet be flushed"}
  PM_FPU1_FMA: {config: 0xc5, doc: Fused multiply-adds in floating-point pipe 1}
  PM_FPU1_FMOV_FEST: {config: 0x10c4, doc: "Moves, sign changes and estimates in floating-point pipe 1"}
  PM_FPU1_FRSP_FCONV: {config: 0x10c5, doc: Roundings to single precision and conversions in floating-point pipe 1}
  PM_FPU1_FSQRT: {config: 0xc6, doc: Square roots in floating-point pipe 1}
  PM_FPU1_FULL_CYC: {config: 0x100c7, doc: Cycles with no room in the issue queue of floating-point pipe 1}
  PM_FPU1_SINGLE: {config: 0x20e7, doc: Single-precision instructions in floating-point pipe 1}
  PM_FPU1_STALL3: {config: 0x20e5, doc: "Cycles stalled in stage 3 of floating-point pipe 1, as for overflow, underflow, heavy cancellation or a conversion"}
  PM_FPU1_STF: {config: 0x20e6, doc: Stores whose data went through floating-point pipe 1}
  PM_FPU_1FLOP: {config: 0x100090, doc: "One-flop instructions (add, subtract, multiply, compare, select, sign change, estimate) in both floating-point pipes"}
  PM_FPU_DENORM: {config: 0x102088, doc: Denormal operands met by both floating-point pipes}
  PM_FPU_FDIV: {config: 0x100088, doc: "Floating-point divides, in both pipes"}
  PM_FPU_FEST: {config: 0x1010a8, doc: "Estimates of a reciprocal or reciprocal square root, in both pipes"}
  PM_FPU_FIN: {config: 0x401088, doc: "Results produced by both floating-point pipes, stores included, loads not; they may yet be flushed"}
  PM_FPU_FMA: {config: 0x200088, doc: Fused multiply-adds in both pipes; each is two flops}
  PM_FPU_FMOV_FEST: {config: 0x301088, doc: "Floating-point moves, sign changes and estimates, in both pipes"}
  PM_FPU_FRSP_FCONV: {config: 0x2010a8, doc: "Roundings to single precision and conversions, in both pipes"}
  PM_FPU_FSQRT: {config: 0x200090, doc: "Floating-point square roots, in both pipes"}
  PM_FPU_FULL_CYC: {config: 0x110090, doc: "Cycles with a floating-point issue queue full, added up over the two queues"}
  PM_FPU_SINGLE: {config: 0x102090, doc: "Single-precision instructions, in both pipes"}
  PM_FPU_STALL3: {config: 0x202088, doc: "Cycles stalled in stage 3 of the floating-point pipes, added up over the two"}
  PM_FPU_STF: {config: 0x202090, doc: "Floating-point stores, in both pipes"}
  PM_FXLS0_FULL_CYC: {config: 0x110c0, doc: Cycles with no room in the queue that feeds integer pipe 0 and load/store pipe 0}
  PM_FXLS1_FULL_CYC: {config: 0x110c4, doc: Cycles with no room in the queue that feeds integer pipe 1 and load/store pipe 1}
  PM_FXLS_FULL_CYC: {config: 0x1110a8, doc: "Cycles with an integer and load/store issue queue full, added up over the two queues"}
  PM_FXU0_BUSY_FXU1_IDLE: {config: 0x300012, doc: Cycles in which only integer pipe 0 has work}
  PM_FXU0_FIN: {config: 0x130e2, doc: Results produced by integer pipe 0; they may yet be flushed}
  PM_FXU1_BUSY_FXU0_IDLE: {config: 0x400012, doc: Cycles in which only integer pipe 1 has work}
  PM_FXU1_FIN: {config: 0x130e6, doc: Results produced by integer pipe 1; they may yet be flushed}
  PM_FXU_BUSY: {config: 0x200012, doc: Cycles in which both integer pipes have work}
  PM_FXU_FIN: {config: 0x313088, doc: Results produced by both integer pipes; they may yet be flushed}
  PM_FXU_IDLE: {config: 0x100012, doc: Cycles in which neither integer pipe has work}
  PM_GCT_EMPTY_CYC: {config: 0x200004, doc: Cycles with no group of either thread in the global completion table}
  PM_GCT_FULL_CYC: {config: 0x100c0, doc: Cycles with every slot of the global completion table taken}
  PM_GCT_NOSLOT_BR_MPRED: {config: 0x41009c, doc: "Cycles with no group of this thread in flight, after a mispredicted branch"}
  PM_GCT_NOSLOT_CYC: {config: 0x100004, doc: Cycles with no group of this thread in flight}
  PM_GCT_NOSLOT_IC_MISS: {config: 0x21009c, doc: "Cycles with no group of this thread in flight, after an instruction cache miss"}
  PM_GCT_NOSLOT_SRQ_FULL: {config: 0x310084, doc: "Cycles with no group of this thread in flight, because the store queue is full"}
  PM_GCT_USAGE_00to59_CYC: {config: 0x10001f, doc: Cycles with under 60% of the global completion table in use}
  PM_GCT_USAGE_60to79_CYC: {config: 0x20001f, doc: Cycles with 60% to 79% of the global completion table in use}
  PM_GCT_USAGE_80to99_CYC: {config: 0x30001f, doc: Cycles with 80% to 99% of the global completion table in use}
  PM_GPR_MAP_FULL_CYC: {config: 0x130e5, doc: Cycles with no integer rename register free}
  PM_GRP_BR_REDIR: {config: 0x120e6, doc: "Groups that were fetched after a branch redirect, speculative ones included"}
  PM_GRP_BR_REDIR_NONSPEC: {config: 0x112091, doc: Completed groups that were fetched after a branch redirect}
  PM_GRP_CMPL: {config: 0x300013, doc: Instruction groups completed; microcode can make several of one instruction}
  PM_GRP_DISP: {config: 0x200002, doc: Instruction groups dispatched}
  PM_GRP_DISP_BLK_SB_CYC: {config: 0x130e1, doc: Cycles that the scoreboard holds dispatch for a register that is not renamed}
  PM_GRP_DISP_REJECT: {config: 0x120e4, doc: Groups that were ready for dispatch and turned back}
  PM_GRP_DISP_SUCCESS: {config: 0x300002, doc: Groups that dispatch accepted}
  PM_GRP_DISP_VALID: {config: 0x120e3, doc: "Groups offered for dispatch, accepted or not"}
  PM_GRP_IC_MISS: {config: 0x120e7, doc: "Groups whose fetch missed the instruction cache, speculative ones included"}
  PM_GRP_IC_MISS_BR_REDIR_NONSPEC: {config: 0x120e5, doc: Completed groups that followed an instruction cache miss or a branch redirect}
  PM_GRP_IC_MISS_NONSPEC: {config: 0x112099, doc: Completed groups whose fetch missed the instruction cache}
  PM_GRP_MRK: {config: 0x100014, doc: Groups that the decoder marked for sampling}
  PM_HV_CYC: {config: 0x20000b, doc: Cycles in hypervisor state}
  PM_IC_DEMAND_L2_BHT_REDIRECT: {config: 0x230e0, doc: Instruction cache misses sent to the L2 after a branch's direction was guessed wrong}
  PM_IC_DEMAND_L2_BR_REDIRECT: {config: 0x230e1, doc: "Instruction cache misses sent to the L2 after a redirect, as for a wrongly guessed target"}
  PM_IC_PREF_INSTALL: {config: 0x210c7, doc: Prefetched lines placed in the instruction prefetch buffer}
  PM_IC_PREF_REQ: {config: 0x220e6, doc: Requests made by the instruction prefetcher}
  PM_IERAT_XLATE_WR: {config: 0x220e7, doc: Translations loaded into the instruction ERAT after a miss}
  PM_IERAT_XLATE_WR_LP: {config: 0x210c6, doc: Large-page translations loaded into the instruction ERAT after a miss}
  PM_INST_CMPL: {config: 0x100009, doc: PowerPC instructions completed}
  PM_INST_DISP: {config: 0x300009, doc: "PowerPC instructions dispatched, speculative ones included"}
  PM_INST_DISP_ATTEMPT: {config: 0x120e1, doc: "PowerPC instructions offered for dispatch, accepted or not"}
  PM_INST_FETCH_CYC: {config: 0x220e4, doc: Cycles in which fetch delivered one instruction or more}
  PM_INST_FROM_L1: {config: 0x22208d, doc: Fetch groups (up to eight instructions) served by the instruction cache}
  PM_INST_FROM_L2: {config: 0x122086, doc: Fetch groups served by this chip's L2}
  PM_INST_FROM_L25_MOD: {config: 0x222096, doc: Fetch groups served by a modified line in another L2 of this module}
  PM_INST_FROM_L25_SHR: {config: 0x122096, doc: Fetch groups served by a shared line in another L2 of this module}
  PM_INST_FROM_L275_MOD: {config: 0x422096, doc: Fetch groups served by a modified line in an L2 of another module}
  PM_INST_FROM_L275_SHR: {config: 0x322096, doc: Fetch groups served by a shared line in an L2 of another module}
  PM_INST_FROM_L2MISS: {config: 0x12209b, doc: Fetch groups served from anywhere beyond this chip's L2}
  PM_INST_FROM_L3: {config: 0x12208d, doc: Fetch groups served by this chip's L3}
  PM_INST_FROM_L35_MOD: {config: 0x22209d, doc: Fetch groups served by a modified line in another L3 of this module}
  PM_INST_FROM_L35_SHR: {config: 0x12209d, doc: Fetch groups served by a shared line in another L3 of this module}
  PM_INST_FROM_L375_MOD: {config: 0x42209d, doc: Fetch groups served by a modified line in an L3 of another module}
  PM_INST_FROM_L375_SHR: {config: 0x32209d, doc: Fetch groups served by a shared line in an L3 of another module}
  PM_INST_FROM_LMEM: {config: 0x222086, doc: Fetch groups served by this module's memory}
  PM_INST_FROM_PREF: {config: 0x32208d, doc: Fetch groups served by the instruction prefetch buffer}
  PM_INST_FROM_RMEM: {config: 0x422086, doc: Fetch groups served by another module's memory}
  PM_IOPS_CMPL: {config: 0x1, doc: Internal operations completed; a cracked or microcoded instruction is several}
  PM_ISLB_MISS: {config: 0x800c1, doc: Instruction addresses with no entry in the segment lookaside buffer}
  PM_ITLB_MISS: {config: 0x800c0, doc: TLB misses on instruction fetch}
  PM_L1_DCACHE_RELOAD_VALID: {config: 0xc30e4, doc: "Lines delivered to the L1 data cache for loads that missed, from any source"}
  PM_L1_PREF: {config: 0xc70e7, doc: Requests to prefetch a line into the L1 data cache}
  PM_L1_WRITE_CYC: {config: 0x230e7, doc: Cycles in which a line is being written into the instruction cache}
  PM_L2SA_MOD_INV: {config: 0x730e0, doc: Modified lines in L2 slice A lost to another chip's store}
  PM_L2SA_MOD_TAG: {config: 0x720e0, doc: Modified lines in L2 slice A that became tagged when another chip read them}
  PM_L2SA_RCLD_DISP: {config: 0x701c0, doc: Attempts to start a load on a read/claim machine of L2 slice A}
  PM_L2SA_RCLD_DISP_FAIL_ADDR: {config: 0x711c0, doc: "Loads that L2 slice A turned back because their line, or one of its set, was being worked on"}
  PM_L2SA_RCLD_DISP_FAIL_OTHER: {config: 0x731e0, doc: Loads that L2 slice A turned back for neither an address clash nor lack of machines}
  PM_L2SA_RCLD_DISP_FAIL_RC_FULL: {config: 0x721e0, doc: Loads that L2 slice A turned back with every read/claim machine busy}
  PM_L2SA_RCST_DISP: {config: 0x702c0, doc: Attempts to start a store on a read/claim machine of L2 slice A}
  PM_L2SA_RCST_DISP_FAIL_ADDR: {config: 0x712c0, doc: "Stores that L2 slice A turned back because their line, or one of its set, was being worked on"}
  PM_L2SA_RCST_DISP_FAIL_OTHER: {config: 0x732e0, doc: Stores that L2 slice A turned back for neither an address clash nor lack of machines}
  PM_L2SA_RCST_DISP_FAIL_RC_FULL: {config: 0x722e0, doc: Stores that L2 slice A turned back with every read/claim machine busy}
  PM_L2SA_RC_DISP_FAIL_CO_BUSY: {config: 0x703c0, doc: Misses that L2 slice A turned back because the paired castout machine was busy}
  PM_L2SA_RC_DISP_FAIL_CO_BUSY_ALL: {config: 0x713c0, doc: Requests that L2 slice A turned back with every castout machine busy}
  PM_L2SA_SHR_INV: {config: 0x710c0, doc: Shared lines in L2 slice A invalidated by a snoop}
  PM_L2SA_SHR_MOD: {config: 0x700c0, doc: Shared lines in L2 slice A that a local store made modified}
  PM_L2SA_ST_HIT: {config: 0x733e0, doc: Stores that found their line in L2 slice A}
  PM_L2SA_ST_REQ: {config: 0x723e0, doc: "Stores that reached L2 slice A, after gathering"}
  PM_L2SB_MOD_INV: {config: 0x730e1, doc: Modified lines in L2 slice B lost to another chip's store}
  PM_L2SB_MOD_TAG: {config: 0x720e1, doc: Modified lines in L2 slice B that became tagged when another chip read them}
  PM_L2SB_RCLD_DISP: {config: 0x701c1, doc: Attempts to start a load on a read/claim machine of L2 slice B}
  PM_L2SB_RCLD_DISP_FAIL_ADDR: {config: 0x711c1, doc: "Loads that L2 slice B turned back because their line, or one of its set, was being worked on"}
  PM_L2SB_RCLD_DISP_FAIL_OTHER: {config: 0x731e1, doc: Loads that L2 slice B turned back for neither an address clash nor lack of machines}
  PM_L2SB_RCLD_DISP_FAIL_RC_FULL: {config: 0x721e1, doc: Loads that L2 slice B turned back with every read/claim machine busy}
  PM_L2SB_RCST_DISP: {config: 0x702c1, doc: Attempts to start a store on a read/claim machine of L2 slice B}
  PM_L2SB_RCST_DISP_FAIL_ADDR: {config: 0x712c1, doc: "Stores that L2 slice B turned back because their line, or one of its set, was being worked on"}
  PM_L2SB_RCST_DISP_FAIL_OTHER: {config: 0x732e1, doc: Stores that L2 slice B turned back for neither an address clash nor lack of machines}
  PM_L2SB_RCST_DISP_FAIL_RC_FULL: {config: 0x722e2, doc: Stores that L2 slice B turned back with every read/claim machine busy}
  PM_L2SB_RC_DISP_FAIL_CO_BUSY: {config: 0x703c1, doc: Misses that L2 slice B turned back because the paired castout machine was busy}
  PM_L2SB_RC_DISP_FAIL_CO_BUSY_ALL: {config: 0x713c1, doc: Requests that L2 slice B turned back with every castout machine busy}
  PM_L2SB_SHR_INV: {config: 0x710c1, doc: Shared lines in L2 slice B invalidated by a snoop}
  PM_L2SB_SHR_MOD: {config: 0x700c1, doc: Shared lines in L2 slice B that a local store made modified}
  PM_L2SB_ST_HIT: {config: 0x733e1, doc: Stores that found their line in L2 slice B}
  PM_L2SB_ST_REQ: {config: 0x723e1, doc: "Stores that reached L2 slice B, after gathering"}
  PM_L2SC_MOD_INV: {config: 0x730e2, doc: Modified lines in L2 slice C lost to another chip's store}
  PM_L2SC_MOD_TAG: {config: 0x720e2, doc: Modified lines in L2 slice C that became tagged when another chip read them}
  PM_L2SC_RCLD_DISP: {config: 0x701c2, doc: Attempts to start a load on a read/claim machine of L2 slice C}
  PM_L2SC_RCLD_DISP_FAIL_ADDR: {config: 0x711c2, doc: "Loads that L2 slice C turned back because their line, or one of its set, was being worked on"}
  PM_L2SC_RCLD_DISP_FAIL_OTHER: {config: 0x731e2, doc: Loads that L2 slice C turned back for neither an address clash nor lack of machines}
  PM_L2SC_RCLD_DISP_FAIL_RC_FULL: {config: 0x721e2, doc: Loads that L2 slice C turned back with every read/claim machine busy}
  PM_L2SC_RCST_DISP: {config: 0x702c2, doc: Attempts to start a store on a read/claim machine of L2 slice C}
  PM_L2SC_RCST_DISP_FAIL_ADDR: {config: 0x712c2, doc: "Stores that L2 slice C turned back because their line, or one of its set, was being worked on"}
  PM_L2SC_RCST_DISP_FAIL_OTHER: {config: 0x732e2, doc: Stores that L2 slice C turned back for neither an address clash nor lack of machines}
  PM_L2SC_RCST_DISP_FAIL_RC_FULL: {config: 0x722e1, doc: Stores that L2 slice C turned back with every read/claim machine busy}
  PM_L2SC_RC_DISP_FAIL_CO_BUSY: {config: 0x703c2, doc: Misses that L2 slice C turned back because the paired castout machine was busy}
  PM_L2SC_RC_DISP_FAIL_CO_BUSY_ALL: {config: 0x713c2, doc: Requests that L2 slice C turned back with every castout machine busy}
  PM_L2SC_SHR_INV: {config: 0x710c2, doc: Shared lines in L2 slice C invalidated by a snoop}
  PM_L2SC_SHR_MOD: {config: 0x700c2, doc: Shared lines in L2 slice C that a local store made modified}
  PM_L2SC_ST_HIT: {config: 0x733e2, doc: Stores that found their line in L2 slice C}
  PM_L2SC_ST_REQ: {config: 0x723e2, doc: "Stores that reached L2 slice C, after gathering"}
  PM_L2_PREF: {config: 0xc50c3, doc: Requests to prefetch a line into the L2}
  PM_L3SA_ALL_BUSY: {config: 0x721e3, doc: Cycles in which L3 slice A has no machine free to take in or evict a line}
  PM_L3SA_HIT: {config: 0x711c3, doc: Lookups that found their line in L3 slice A}
  PM_L3SA_MOD_INV: {config: 0x730e3, doc: Modified lines in L3 slice A lost to another chip's store}
  PM_L3SA_MOD_TAG: {config: 0x720e3, doc: "Modified lines in L3 slice A that another chip read, which leaves them tagged or invalid"}
  PM_L3SA_REF: {config: 0x701c3, doc: Lookups in L3 slice A by this chip's cores}
  PM_L3SA_SHR_INV: {config: 0x710c3, doc: Shared lines in L3 slice A invalidated by a snoop}
  PM_L3SA_SNOOP_RETRY: {config: 0x731e3, doc: Snoops that L3 slice A retried because two arrived at once}
  PM_L3SB_ALL_BUSY: {config: 0x721e4, doc: Cycles in which L3 slice B has no machine free to take in or evict a line}
  PM_L3SB_HIT: {config: 0x711c4, doc: Lookups that found their line in L3 slice B}
  PM_L3SB_MOD_INV: {config: 0x730e4, doc: Modified lines in L3 slice B lost to another chip's store}
  PM_L3SB_MOD_TAG: {config: 0x720e4, doc: "Modified lines in L3 slice B that another chip read, which leaves them tagged or invalid"}
  PM_L3SB_REF: {config: 0x701c4, doc: Lookups in L3 slice B by this chip's cores}
  PM_L3SB_SHR_INV: {config: 0x710c4, doc: Shared lines in L3 slice B invalidated by a snoop}
  PM_L3SB_SNOOP_RETRY: {config: 0x731e4, doc: Snoops that L3 slice B retried because two arrived at once}
  PM_L3SC_ALL_BUSY: {config: 0x721e5, doc: Cycles in which L3 slice C has no machine free to take in or evict a line}
  PM_L3SC_HIT: {config: 0x711c5, doc: Lookups that found their line in L3 slice C}
  PM_L3SC_MOD_INV: {config: 0x730e5, doc: Modified lines in L3 slice C lost to another chip's store}
  PM_L3SC_MOD_TAG: {config: 0x720e5, doc: "Modified lines in L3 slice C that another chip read, which leaves them tagged or invalid"}
  PM_L3SC_REF: {config: 0x701c5, doc: Lookups in L3 slice C by this chip's cores}
  PM_L3SC_SHR_INV: {config: 0x710c5, doc: Shared lines in L3 slice C invalidated by a snoop}
  PM_L3SC_SNOOP_RETRY: {config: 0x731e5, doc: Snoops that L3 slice C retried because two arrived at once}
  PM_LARX_LSU0: {config: 0x820e7, doc: "Load-and-reserve instructions, all of which run in load/store pipe 0"}
  PM_LD_MISS_L1: {config: 0x3c1088, doc: "Loads that missed the L1 data cache, in both pipes"}
  PM_LD_MISS_L1_LSU0: {config: 0xc10c2, doc: Loads in pipe 0 that missed the L1 data cache}
  PM_LD_MISS_L1_LSU1: {config: 0xc10c5, doc: Loads in pipe 1 that missed the L1 data cache}
  PM_LD_REF_L1: {config: 0x1c10a8, doc: "Loads that looked in the L1 data cache, in both pipes"}
  PM_LD_REF_L1_LSU0: {config: 0xc10c0, doc: Loads in pipe 0 that looked in the L1 data cache}
  PM_LR_CTR_MAP_FULL_CYC: {config: 0x100c6, doc: Cycles with no rename register free for the link and count registers}
  PM_LSU0_BUSY_REJECT: {config: 0xc20e1, doc: Cycles that load/store pipe 0 spent on instructions that it rejected}
  PM_LSU0_DERAT_MISS: {config: 0x800c2, doc: Data ERAT misses in load/store pipe 0; each retry counts again}
  PM_LSU0_FLUSH_LRQ: {config: 0xc00c2, doc: Flushes by pipe 0 because a younger load had run too early and read stale data}
  PM_LSU0_FLUSH_SRQ: {config: 0xc00c3, doc: "Flushes by pipe 0 because a load overlapped an older store, queued or of its own group"}
  PM_LSU0_FLUSH_ULD: {config: 0xc00c0, doc: Flushes by pipe 0 to redo a load that crosses a 64-byte boundary (32-byte on an L1 miss)}
  PM_LSU0_FLUSH_UST: {config: 0xc00c1, doc: Flushes by pipe 0 to redo a store that crosses a 4 KB boundary}
  PM_LSU0_LDF: {config: 0xc50c0, doc: Floating-point loads in load/store pipe 0}
  PM_LSU0_NCLD: {config: 0xc50c1, doc: Loads from uncacheable memory in pipe 0}
  PM_LSU0_REJECT_ERAT_MISS: {config: 0xc40c3, doc: Cycles that pipe 0 spent turning back accesses whose translation was not in the ERAT}
  PM_LSU0_REJECT_LMQ_FULL: {config: 0xc40c1, doc: Cycles that pipe 0 spent turning back loads with the load miss queue full}
  PM_LSU0_REJECT_RELOAD_CDF: {config: 0xc40c2, doc: Cycles that pipe 0 spent turning back accesses while a refill had the result bus or tags}
  PM_LSU0_REJECT_SRQ: {config: 0xc40c0, doc: Cycles that pipe 0 spent turning back loads whose data an older store could not forward}
  PM_LSU0_SRQ_STFWD: {config: 0xc60e1, doc: Loads in pipe 0 that took their data from the store queue}
  PM_LSU1_BUSY_REJECT: {config: 0xc20e5, doc: Cycles that load/store pipe 1 spent on instructions that it rejected}
  PM_LSU1_DERAT_MISS: {config: 0x800c6, doc: "Data ERAT misses in load/store pipe 1; IBM lists this one as counting reloads, not retries"}
  PM_LSU1_FLUSH_LRQ: {config: 0xc00c6, doc: Flushes by pipe 1 because a younger load had run too early and read stale data}
  PM_LSU1_FLUSH_SRQ: {config: 0xc00c7, doc: "Flushes by pipe 1 because a load overlapped an older store, queued or of its own group"}
  PM_LSU1_FLUSH_ULD: {config: 0xc00c4, doc: Flushes by pipe 1 to redo a load that crosses a 64-byte boundary (32-byte on an L1 miss)}
  PM_LSU1_FLUSH_UST: {config: 0xc00c5, doc: Flushes by pipe 1 to redo a store that crosses a 4 KB boundary}
  PM_LSU1_LDF: {config: 0xc50c4, doc: Floating-point loads in load/store pipe 1}
  PM_LSU1_NCLD: {config: 0xc50c5, doc: Loads from uncacheable memory in pipe 1}
  PM_LSU1_REJECT_ERAT_MISS: {config: 0xc40c7, doc: Cycles that pipe 1 spent turning back accesses whose translation was not in the ERAT}
  PM_LSU1_REJECT_LMQ_FULL: {config: 0xc40c5, doc: Cycles that pipe 1 spent turning back loads with the load miss queue full}
  PM_LSU1_REJECT_RELOAD_CDF: {config: 0xc40c6, doc: Cycles that pipe 1 spent turning back accesses while a refill had the result bus or tags}
  PM_LSU1_REJECT_SRQ: {config: 0xc40c4, doc: Cycles that pipe 1 spent turning back loads whose data an older store could not forward}
  PM_LSU1_SRQ_STFWD: {config: 0xc60e5, doc: Loads in pipe 1 that took their data from the store queue}
  PM_LSU_BUSY_REJECT: {config: 0x2c2088, doc: "Cycles spent on rejected loads and stores, added up over both pipes"}
  PM_LSU_DERAT_MISS: {config: 0x280090, doc: Data ERAT misses in both pipes; each retry counts again}
  PM_LSU_FLUSH: {config: 0x110c5, doc: Pipeline flushes that the load/store unit asked for}
  PM_LSU_FLUSH_LRQ: {config: 0x2c0090, doc: "Flushes because a younger load had run too early and read stale data, in both pipes"}
  PM_LSU_FLUSH_LRQ_FULL: {config: 0x320e7, doc: Flushes of this thread at dispatch for lack of room in the load reorder queue}
  PM_LSU_FLUSH_SRQ: {config: 0x1c0090, doc: "Flushes because a load overlapped an older store, queued or of its own group, in both pipes"}
  PM_LSU_FLUSH_SRQ_FULL: {config: 0x330e0, doc: Flushes of this thread at dispatch for lack of room in the store reorder queue}
  PM_LSU_FLUSH_ULD: {config: 0x1c0088, doc: "Flushes to redo a load that crosses a 64-byte boundary (32-byte on an L1 miss), in both pipes"}
  PM_LSU_FLUSH_UST: {config: 0x2c0088, doc: "Flushes to redo a store that crosses a 4 KB boundary, in both pipes"}
  PM_LSU_LDF: {config: 0x1c50a8, doc: "Floating-point loads, in both pipes"}
  PM_LSU_LMQ_FULL_CYC: {config: 0xc30e7, doc: Cycles with every entry of the load miss queue taken}
  PM_LSU_LMQ_LHR_MERGE: {config: 0xc70e5, doc: Load misses that joined an outstanding miss to the same line}
  PM_LSU_LMQ_S0_ALLOC: {config: 0xc30e6, doc: Times that the first entry of the load miss queue was taken}
  PM_LSU_LMQ_S0_VALID: {config: 0xc30e5, doc: "Cycles with the first entry of the load miss queue in use; over PM_LSU_LMQ_S0_ALLOC, the mean miss latency"}
  PM_LSU_LMQ_SRQ_EMPTY_CYC: {config: 0x200015, doc: Cycles with no load miss and no store outstanding}
  PM_LSU_LRQ_FULL_CYC: {config: 0x110c2, doc: Cycles with every entry of the load reorder queue taken}
  PM_LSU_LRQ_S0_ALLOC: {config: 0xc60e7, doc: Times that the first entry of the load reorder queue was taken}
  PM_LSU_LRQ_S0_VALID: {config: 0xc60e6, doc: "Cycles with the first entry of the load reorder queue in use; over PM_LSU_LRQ_S0_ALLOC, a load's mean stay"}
  PM_LSU_REJECT_ERAT_MISS: {config: 0x1c4090, doc: "Cycles spent turning back accesses whose translation was not in the ERAT, added up over both pipes"}
  PM_LSU_REJECT_LMQ_FULL: {config: 0x2c4088, doc: "Cycles spent turning back loads with the load miss queue full, added up over both pipes"}
  PM_LSU_REJECT_RELOAD_CDF: {config: 0x2c4090, doc: "Cycles spent turning back accesses while a refill had the result bus or tags, added up over both pipes"}
  PM_LSU_REJECT_SRQ: {config: 0x1c4088, doc: "Cycles spent turning back loads whose data an older store could not forward, added up over both pipes"}
  PM_LSU_SRQ_EMPTY_CYC: {config: 0x400015, doc: Cycles with no store outstanding}
  PM_LSU_SRQ_FULL_CYC: {config: 0x110c3, doc: Cycles with every entry of the store reorder queue taken}
  PM_LSU_SRQ_S0_ALLOC: {config: 0xc20e7, doc: Times that the first entry of the store reorder queue was taken}
  PM_LSU_SRQ_S0_VALID: {config: 0xc20e6, doc: "Cycles with the first entry of the store reorder queue in use; over PM_LSU_SRQ_S0_ALLOC, a store's mean stay"}
  PM_LSU_SRQ_STFWD: {config: 0x2c6088, doc: "Loads that took their data from the store queue, in both pipes"}
  PM_LSU_SRQ_SYNC_CYC: {config: 0x830e5, doc: Cycles with a sync waiting in the store queue}
  PM_LWSYNC_HELD: {config: 0x130e0, doc: Cycles that an lwsync waits at dispatch for earlier loads to finish and stores to issue}
  PM_MEM_FAST_PATH_RD_DISP: {config: 0x731e6, doc: Memory reads that took the controller's fast path}
  PM_MEM_HI_PRIO_WR_CMPL: {config: 0x726e6, doc: Memory writes finished after being raised to high priority; scale for the controller's clock}
  PM_MEM_LO_PRIO_WR_CMPL: {config: 0x736e6, doc: Memory writes finished at low priority; scale for the controller's clock}
  PM_MEM_NONSPEC_RD_CANCEL: {config: 0x711c6, doc: Non-speculative memory reads dropped because a cache supplied the line; scale for the controller's clock}
  PM_MEM_PWQ_DISP: {config: 0x704c6, doc: Writes of part of a line entered in the memory controller's queue; scale for the controller's clock}
  PM_MEM_PWQ_DISP_Q2or3: {config: 0x734e6, doc: Writes of part of a line entered in queue slot 2 or 3; scale for the controller's clock}
  PM_MEM_PW_CMPL: {config: 0x724e6, doc: Writes of part of a line that the memory controller finished; scale for the controller's clock}
  PM_MEM_PW_GATH: {config: 0x714c6, doc: Writes of part of a line that were merged with one already queued; scale for the controller's clock}
  PM_MEM_RQ_DISP: {config: 0x701c6, doc: Reads entered in the memory controller's queue; scale for the controller's clock}
  PM_MEM_RQ_DISP_Q0to3: {config: 0x702c6, doc: Memory reads entered in queue slots 0 to 3; scale for the controller's clock}
  PM_MEM_RQ_DISP_Q12to15: {config: 0x732e6, doc: Memory reads entered in queue slots 12 to 15; scale for the controller's clock}
  PM_MEM_RQ_DISP_Q16to19: {config: 0x727e6, doc: Memory reads entered in queue slots 16 to 19; scale for the controller's clock}
  PM_MEM_RQ_DISP_Q4to7: {config: 0x712c6, doc: Memory reads entered in queue slots 4 to 7; scale for the controller's clock}
  PM_MEM_RQ_DISP_Q8to11: {config: 0x722e6, doc: Memory reads entered in queue slots 8 to 11; scale for the controller's clock}
  PM_MEM_SPEC_RD_CANCEL: {config: 0x721e6, doc: Speculative memory reads dropped because a cache supplied the line}
  PM_MEM_WQ_DISP_DCLAIM: {config: 0x713c6, doc: Entries of the memory write queue taken for a line claim or a flush; scale for the controller's clock}
  PM_MEM_WQ_DISP_Q0to7: {config: 0x723e6, doc: Memory writes entered in queue slots 0 to 7; scale for the controller's clock}
  PM_MEM_WQ_DISP_Q8to15: {config: 0x733e6, doc: Memory writes entered in queue slots 8 to 15; scale for the controller's clock}
  PM_MEM_WQ_DISP_WRITE: {config: 0x703c6, doc: Entries of the memory write queue taken for a write of data; scale for the controller's clock}
  PM_MRK_BRU_FIN: {config: 0x200005, doc: Marked instructions that the branch unit finished}
  PM_MRK_CRU_FIN: {config: 0x400005, doc: Marked instructions that the condition register unit finished}
  PM_MRK_DATA_FROM_L2: {config: 0x1c7087, doc: Marked loads served by this chip's L2}
  PM_MRK_DATA_FROM_L25_MOD: {config: 0x2c7097, doc: Marked loads served by a modified line in another L2 of this module}
  PM_MRK_DATA_FROM_L25_MOD_CYC: {config: 0x4c70a2, doc: Cycles that marked loads waited for a modified line in another L2 of this module}
  PM_MRK_DATA_FROM_L25_SHR: {config: 0x1c7097, doc: Marked loads served by a shared line in another L2 of this module}
  PM_MRK_DATA_FROM_L25_SHR_CYC: {config: 0x2c70a2, doc: Cycles that marked loads waited for a shared line in another L2 of this module}
  PM_MRK_DATA_FROM_L275_MOD: {config: 0x1c70a3, doc: Marked loads served by a modified line in an L2 of another module}
  PM_MRK_DATA_FROM_L275_MOD_CYC: {config: 0x4c70a3, doc: Cycles that marked loads waited for a modified line in an L2 of another module}
  PM_MRK_DATA_FROM_L275_SHR: {config: 0x3c7097, doc: Marked loads served by a shared line in an L2 of another module}
  PM_MRK_DATA_FROM_L275_SHR_CYC: {config: 0x2c70a3, doc: Cycles that marked loads waited for a shared line in an L2 of another module}
  PM_MRK_DATA_FROM_L2MISS: {config: 0x3c709b, doc: Marked loads served from anywhere beyond this chip's L2}
  PM_MRK_DATA_FROM_L2_CYC: {config: 0x2c70a0, doc: Cycles that marked loads waited for this chip's L2}
  PM_MRK_DATA_FROM_L3: {config: 0x1c708e, doc: Marked loads served by this chip's L3}
  PM_MRK_DATA_FROM_L35_MOD: {config: 0x2c709e, doc: Marked loads served by a modified line in another L3 of this module}
  PM_MRK_DATA_FROM_L35_MOD_CYC: {config: 0x4c70a6, doc: Cycles that marked loads waited for a modified line in another L3 of this module}
  PM_MRK_DATA_FROM_L35_SHR: {config: 0x1c709e, doc: Marked loads served by a shared line in another L3 of this module}
  PM_MRK_DATA_FROM_L35_SHR_CYC: {config: 0x2c70a6, doc: Cycles that marked loads waited for a shared line in another L3 of this module}
  PM_MRK_DATA_FROM_L375_MOD: {config: 0x1c70a7, doc: Marked loads served by a modified line in an L3 of another module}
  PM_MRK_DATA_FROM_L375_MOD_CYC: {config: 0x4c70a7, doc: Cycles that marked loads waited for a modified line in an L3 of another module}
  PM_MRK_DATA_FROM_L375_SHR: {config: 0x3c709e, doc: Marked loads served by a shared line in an L3 of another module}
  PM_MRK_DATA_FROM_L375_SHR_CYC: {config: 0x2c70a7, doc: Cycles that marked loads waited for a shared line in an L3 of another module}
  PM_MRK_DATA_FROM_L3_CYC: {config: 0x2c70a4, doc: Cycles that marked loads waited for this chip's L3}
  PM_MRK_DATA_FROM_LMEM: {config: 0x2c7087, doc: Marked loads served by this module's memory}
  PM_MRK_DATA_FROM_LMEM_CYC: {config: 0x4c70a0, doc: Cycles that marked loads waited for this module's memory}
  PM_MRK_DATA_FROM_RMEM: {config: 0x1c70a1, doc: Marked loads served by another module's memory}
  PM_MRK_DATA_FROM_RMEM_CYC: {config: 0x4c70a1, doc: Cycles that marked loads waited for another module's memory}
  PM_MRK_DSLB_MISS: {config: 0xc50c7, doc: Marked loads and stores with no entry in the segment lookaside buffer}
  PM_MRK_DTLB_MISS: {config: 0xc50c6, doc: "Data TLB misses of marked instructions, for pages of any size"}
  PM_MRK_DTLB_MISS_16G: {config: 0x4c608d, doc: Data TLB misses of marked instructions on a 16 GB page}
  PM_MRK_DTLB_MISS_16M: {config: 0x3c608d, doc: Data TLB misses of marked instructions on a 16 MB page}
  PM_MRK_DTLB_MISS_4K: {config: 0x1c608d, doc: Data TLB misses of marked instructions on a 4 KB page}
  PM_MRK_DTLB_MISS_64K: {config: 0x2c608d, doc: Data TLB misses of marked instructions on a 64 KB page}
  PM_MRK_DTLB_REF: {config: 0xc60e4, doc: "Data TLB lookups of marked instructions, for pages of any size"}
  PM_MRK_DTLB_REF_16G: {config: 0x4c6086, doc: Data TLB lookups of marked instructions for a 16 GB page}
  PM_MRK_DTLB_REF_16M: {config: 0x3c6086, doc: Data TLB lookups of marked instructions for a 16 MB page}
  PM_MRK_DTLB_REF_4K: {config: 0x1c6086, doc: Data TLB lookups of marked instructions for a 4 KB page}
  PM_MRK_DTLB_REF_64K: {config: 0x2c6086, doc: Data TLB lookups of marked instructions for a 64 KB page}
  PM_MRK_FPU_FIN: {config: 0x300014, doc: Marked instructions that a floating-point pipe finished}
  PM_MRK_FXU_FIN: {config: 0x200014, doc: Marked instructions that an integer pipe finished}
  PM_MRK_GRP_BR_REDIR: {config: 0x212091, doc: Marked groups that were fetched after a branch redirect}
  PM_MRK_GRP_CMPL: {config: 0x400013, doc: Groups with a marked instruction that completed}
  PM_MRK_GRP_DISP: {config: 0x100002, doc: Groups with a marked instruction that were dispatched}
  PM_MRK_GRP_IC_MISS: {config: 0x412091, doc: Marked groups whose fetch missed the instruction cache}
  PM_MRK_GRP_ISSUED: {config: 0x100015, doc: Marked instructions issued to an execution unit}
  PM_MRK_GRP_TIMEO: {config: 0x40000b, doc: "Sampling timeouts, after which the marked instruction is taken to have left the core"}
  PM_MRK_IMR_RELOAD: {config: 0x820e2, doc: L1 data cache fills for a marked load}
  PM_MRK_INST_FIN: {config: 0x300005, doc: Marked instructions finished by any unit; they may yet be flushed}
  PM_MRK_L1_RELOAD_VALID: {config: 0xc70e4, doc: "Lines delivered to the L1 data cache for marked loads, from any source"}
  PM_MRK_LD_MISS_L1: {config: 0x182088, doc: "Marked loads that missed the L1 data cache, in both pipes"}
  PM_MRK_LD_MISS_L1_LSU0: {config: 0x820e0, doc: Marked loads in pipe 0 that missed the L1 data cache}
  PM_MRK_LD_MISS_L1_LSU1: {config: 0x820e4, doc: Marked loads in pipe 1 that missed the L1 data cache}
  PM_MRK_LSU0_FLUSH_LRQ: {config: 0x810c2, doc: Marked loads that pipe 0 flushed for running too early and reading stale data}
  PM_MRK_LSU0_FLUSH_SRQ: {config: 0x810c3, doc: Marked stores that pipe 0 flushed for overlapping a younger load}
  PM_MRK_LSU0_FLUSH_ULD: {config: 0x810c1, doc: Marked loads that pipe 0 flushed for being unaligned}
  PM_MRK_LSU0_FLUSH_UST: {config: 0x810c0, doc: Marked stores that pipe 0 flushed for being unaligned}
  PM_MRK_LSU1_FLUSH_LRQ: {config: 0x810c6, doc: Marked loads that pipe 1 flushed for running too early and reading stale data}
  PM_MRK_LSU1_FLUSH_SRQ: {config: 0x810c7, doc: Marked stores that pipe 1 flushed for overlapping a younger load}
  PM_MRK_LSU1_FLUSH_ULD: {config: 0x810c4, doc: Marked loads that pipe 1 flushed for being unaligned}
  PM_MRK_LSU1_FLUSH_UST: {config: 0x810c5, doc: Marked stores that pipe 1 flushed for being unaligned}
  PM_MRK_LSU_FIN: {config: 0x400014, doc: Marked instructions that a load/store pipe finished}
  PM_MRK_LSU_FLUSH_LRQ: {config: 0x381088, doc: "Marked loads flushed for running too early and reading stale data, in both pipes"}
  PM_MRK_LSU_FLUSH_SRQ: {config: 0x481088, doc: "Marked stores flushed for overlapping a younger load, in both pipes"}
  PM_MRK_LSU_FLUSH_ULD: {config: 0x1810a8, doc: "Marked loads flushed for being unaligned, in both pipes"}
  PM_MRK_LSU_FLUSH_UST: {config: 0x2810a8, doc: "Marked stores flushed for being unaligned, in both pipes"}
  PM_MRK_LSU_SRQ_INST_VALID: {config: 0xc70e6, doc: Cycles with a marked store in the store reorder queue}
  PM_MRK_STCX_FAIL: {config: 0x820e6, doc: Marked conditional stores that had lost their reservation}
  PM_MRK_ST_CMPL: {config: 0x100003, doc: Marked stores completed}
  PM_MRK_ST_CMPL_INT: {config: 0x300003, doc: Marked stores that completed only after another cache gave up the line}
  PM_MRK_ST_GPS: {config: 0x200003, doc: Marked stores handed to the storage subsystem}
  PM_MRK_ST_MISS_L1: {config: 0x820e3, doc: Marked stores that missed the L1 data cache}
  PM_PMC1_OVERFLOW: {config: 0x20000a, doc: "Overflows of PMC1, to chain it into a wider counter; they then raise no interrupt"}
  PM_PMC2_OVERFLOW: {config: 0x30000a, doc: "Overflows of PMC2, to chain it into a wider counter; they then raise no interrupt"}
  PM_PMC3_OVERFLOW: {config: 0x40000a, doc: "Overflows of PMC3, to chain it into a wider counter; they then raise no interrupt"}
  PM_PMC4_OVERFLOW: {config: 0x10000a, doc: "Overflows of PMC4, to chain it into a wider counter; they then raise no interrupt"}
  PM_PMC5_OVERFLOW: {config: 0x10001a, doc: "Overflows of PMC5, which cannot interrupt by itself"}
  PM_PMC6_OVERFLOW: {config: 0x30001a, doc: "Overflows of PMC6, which cannot interrupt by itself"}
  PM_PTEG_FROM_L2: {config: 0x183087, doc: Page table reads served by this chip's L2}
  PM_PTEG_FROM_L25_MOD: {config: 0x283097, doc: Page table reads served by a modified line in another L2 of this module}
  PM_PTEG_FROM_L25_SHR: {config: 0x183097, doc: Page table reads served by a shared line in another L2 of this module}
  PM_PTEG_FROM_L275_MOD: {config: 0x1830a3, doc: Page table reads served by a modified line in an L2 of another module}
  PM_PTEG_FROM_L275_SHR: {config: 0x383097, doc: Page table reads served by a shared line in an L2 of another module}
  PM_PTEG_FROM_L2MISS: {config: 0x38309b, doc: Page table reads served from anywhere beyond this chip's L2}
  PM_PTEG_FROM_L3: {config: 0x18308e, doc: Page table reads served by this chip's L3}
  PM_PTEG_FROM_L35_MOD: {config: 0x28309e, doc: Page table reads served by a modified line in another L3 of this module}
  PM_PTEG_FROM_L35_SHR: {config: 0x18309e, doc: Page table reads served by a shared line in another L3 of this module}
  PM_PTEG_FROM_L375_MOD: {config: 0x1830a7, doc: Page table reads served by a modified line in an L3 of another module}
  PM_PTEG_FROM_L375_SHR: {config: 0x38309e, doc: Page table reads served by a shared line in an L3 of another module}
  PM_PTEG_FROM_LMEM: {config: 0x283087, doc: Page table reads served by this module's memory}
  PM_PTEG_FROM_RMEM: {config: 0x1830a1, doc: Page table reads served by another module's memory}
  PM_PTEG_RELOAD_VALID: {config: 0x830e4, doc: "Page table reads that refilled the TLB, from any source"}
  PM_RUN_CYC: {config: 0x100005, doc: "Cycles with the run latch set, which the operating system clears when idle"}
  PM_RUN_INST_CMPL: {config: 0x500009, doc: Instructions completed with the run latch set}
  PM_SLB_MISS: {config: 0x280088, doc: "Segment lookaside buffer misses, for instructions and data together"}
  PM_SNOOP_DCLAIM_RETRY_QFULL: {config: 0x720e6, doc: Line claims and flushes that the memory controller retried with its write queues full; scale for the controller's clock}
  PM_SNOOP_PARTIAL_RTRY_QFULL: {config: 0x730e6, doc: Partial writes that the memory controller retried with their queues full; scale for the controller's clock}
  PM_SNOOP_PW_RETRY_RQ: {config: 0x707c6, doc: Partial writes that the memory controller retried behind a queued read of the line; scale for the controller's clock}
  PM_SNOOP_PW_RETRY_WQ_PWQ: {config: 0x717c6, doc: Partial writes that the memory controller retried behind a queued write of the line; scale for the controller's clock}
  PM_SNOOP_RD_RETRY_QFULL: {config: 0x700c6, doc: Reads that the memory controller retried with its read queues full; scale for the controller's clock}
  PM_SNOOP_RD_RETRY_RQ: {config: 0x705c6, doc: Reads that the memory controller retried behind a queued read of the line; scale for the controller's clock}
  PM_SNOOP_RD_RETRY_WQ: {config: 0x715c6, doc: Reads that the memory controller retried behind a queued write of the line; scale for the controller's clock}
  PM_SNOOP_RETRY_1AHEAD: {config: 0x725e6, doc: Requests that the memory controller retried for clashing with the one just before}
  PM_SNOOP_RETRY_AB_COLLISION: {config: 0x735e6, doc: Requests that the memory controller retried for clashing with one on its other snoop port}
  PM_SNOOP_TLBIE: {config: 0x800c3, doc: TLB invalidations received from other processors}
  PM_SNOOP_WR_RETRY_QFULL: {config: 0x710c6, doc: Writes that the memory controller retried with its write queues full; scale for the controller's clock}
  PM_SNOOP_WR_RETRY_RQ: {config: 0x706c6, doc: Writes and line claims that the memory controller retried behind a queued read of the line; scale for the controller's clock}
  PM_SNOOP_WR_RETRY_WQ: {config: 0x716c6, doc: Writes and line claims that the memory controller retried behind a queued write of the line; scale for the controller's clock}
  PM_STCX_FAIL: {config: 0x820e1, doc: Conditional stores that had lost their reservation}
  PM_STCX_PASS: {config: 0x820e5, doc: Conditional stores that succeeded}
  PM_STOP_COMPLETION: {config: 0x300018, doc: Times that the reliability logic halted completion}
  PM_ST_MISS_L1: {config: 0xc10c3, doc: "Stores that missed the L1 data cache, in both pipes"}
  PM_ST_REF_L1: {config: 0x2c10a8, doc: "Stores that looked in the L1 data cache, in both pipes"}
  PM_ST_REF_L1_LSU0: {config: 0xc10c1, doc: Stores in pipe 0 that looked in the L1 data cache}
  PM_ST_REF_L1_LSU1: {config: 0xc10c4, doc: Stores in pipe 1 that looked in the L1 data cache}
  PM_SUSPENDED: {config: 0x0, doc: Nothing; the counter stands still}
  PM_TB_BIT_TRANS: {config: 0x100018, doc: "Rising edges of the time base bit that MMCR0[TBSEL] selects"}
  PM_THRD_GRP_CMPL_BOTH_CYC: {config: 0x200013, doc: Cycles in which each of the two threads completed a group}
  PM_THRD_L2MISS_BOTH_CYC: {config: 0x410c7, doc: Cycles in which each of the two threads has an L2 miss outstanding}
  PM_THRD_ONE_RUN_CYC: {config: 0x10000b, doc: Cycles in which either thread has its run latch set}
  PM_THRD_PRIO_1_CYC: {config: 0x420e0, doc: "Cycles that this thread ran at priority 1, very low"}
  PM_THRD_PRIO_2_CYC: {config: 0x420e1, doc: "Cycles that this thread ran at priority 2, low"}
  PM_THRD_PRIO_3_CYC: {config: 0x420e2, doc: "Cycles that this thread ran at priority 3, medium low"}
  PM_THRD_PRIO_4_CYC: {config: 0x420e3, doc: "Cycles that this thread ran at priority 4, normal"}
  PM_THRD_PRIO_5_CYC: {config: 0x420e4, doc: "Cycles that this thread ran at priority 5, medium high"}
  PM_THRD_PRIO_6_CYC: {config: 0x420e5, doc: "Cycles that this thread ran at priority 6, high"}
  PM_THRD_PRIO_7_CYC: {config: 0x420e6, doc: "Cycles that this thread ran at priority 7, very high"}
  PM_THRD_PRIO_DIFF_0_CYC: {config: 0x430e3, doc: Cycles with both threads at one priority}
  PM_THRD_PRIO_DIFF_1or2_CYC: {config: 0x430e4, doc: Cycles with this thread one or two priority levels above its sibling}
  PM_THRD_PRIO_DIFF_3or4_CYC: {config: 0x430e5, doc: Cycles with this thread three or four priority levels above its sibling}
  PM_THRD_PRIO_DIFF_5or6_CYC: {config: 0x430e6, doc: Cycles with this thread five or six priority levels above its sibling}
  PM_THRD_PRIO_DIFF_minus1or2_CYC: {config: 0x430e2, doc: Cycles with this thread one or two priority levels below its sibling}
  PM_THRD_PRIO_DIFF_minus3or4_CYC: {config: 0x430e1, doc: Cycles with this thread three or four priority levels below its sibling}
  PM_THRD_PRIO_DIFF_minus5or6_CYC: {config: 0x430e0, doc: Cycles with this thread five or six priority levels below its sibling}
  PM_THRD_SEL_OVER_CLB_EMPTY: {config: 0x410c2, doc: Decode turns given to the other thread because the chosen one had no instructions}
  PM_THRD_SEL_OVER_GCT_IMBAL: {config: 0x410c4, doc: Decode turns given to the other thread to even out use of the completion table}
  PM_THRD_SEL_OVER_ISU_HOLD: {config: 0x410c5, doc: Decode turns given to the other thread because dispatch held the chosen one}
  PM_THRD_SEL_OVER_L2MISS: {config: 0x410c3, doc: Decode turns given to the other thread because the chosen one waited on L2 misses}
  PM_THRD_SEL_T0: {config: 0x410c0, doc: Decode turns that went to thread 0}
  PM_THRD_SEL_T1: {config: 0x410c1, doc: Decode turns that went to thread 1}
  PM_THRD_SMT_HANG: {config: 0x330e7, doc: Times that a thread was found to make no progress}
  PM_THRESH_TIMEO: {config: 0x30000b, doc: Times that the threshold timer ran out}
  PM_TLBIE_HELD: {config: 0x130e4, doc: Cycles that a tlbie waits at dispatch}
  PM_TLB_MISS: {config: 0x180088, doc: "TLB misses, for instructions and data together"}
  PM_WORK_HELD: {config: 0x40000c, doc: Times that the reliability logic halted completion with groups waiting}
  PM_XER_MAP_FULL_CYC: {config: 0x100c2, doc: Cycles with no rename register free for the XER}

aliases:
  cycles: PM_CYC
  cpu-cycles: PM_CYC
  instructions: PM_INST_CMPL
  cache-references: PM_LD_REF_L1
  cache-misses: PM_LD_MISS_L1
  branches: PM_BR_ISSUED
  branch-instructions: PM_BR_ISSUED
  branch-misses: PM_BR_MPRED_CR
  L1-dcache-loads: PM_LD_REF_L1
  L1-dcache-load-misses: PM_LD_MISS_L1
  L1-dcache-stores: PM_ST_REF_L1
  L1-dcache-store-misses: PM_ST_MISS_L1
  L1-dcache-prefetches: PM_L1_PREF
  LLC-prefetches: PM_L2_PREF
  dTLB-loads: PM_DTLB_REF
  dTLB-load-misses: PM_DTLB_MISS
  iTLB-load-misses: PM_ITLB_MISS
  branch-loads: PM_BR_ISSUED
  branch-load-misses: PM_BR_MPRED_CR

groups:
  cpi: [PM_CYC, PM_INST_CMPL]

tests:
  - {encode: PM_CYC, config: 0xf, counters: PMC1..PMC4}
  - {encode: "PM_RUN_INST_CMPL:u", refused: invalid}
  - {encode: "PM_CYC:period=0x80000001", refused: invalid}
  - {schedule: [PM_FPU0_FIN, PM_BR_ISSUED], conflict: MMCR1.TTM0SEL}
  - {schedule: [PM_L2SA_SHR_MOD, PM_L2SB_RCLD_DISP], conflict: MMCR1.GRS_L2SEL}
  - {schedule: ["PM_CYC:period=1000:interrupt"], registers: {PMC1: 0x7ffffc18, MMCR0: 0x4008000}}
  # IBM's group 1.
  - schedule: [PM_1PLUS_PPC_CMPL, PM_GCT_EMPTY_CYC, PM_GRP_CMPL, PM_CYC, PM_RUN_INST_CMPL, PM_RUN_CYC]
    counters: [PMC1, PMC2, PMC3, PMC4, PMC5, PMC6]
    registers: {MMCR1: 0x2608261e, MMCRA: 0}
