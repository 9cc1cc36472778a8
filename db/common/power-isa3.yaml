# What POWER8, POWER9 and POWER10 share. Bit 0 is the least significant, the reverse of IBM's numbering.
format: 1
supports: [user, kernel, hypervisor, period, interrupt]

fields:
  pmcxsel: {bits: 0..7, doc: Selector for the counter}
  mark: {bits: 8, doc: It counts only the instructions that sampling has marked}
  comb: {bits: 10..11, doc: How the unit's signals are combined}
  unit: {bits: 12..15, doc: Unit that produces the signal}
  pmc: {bits: 16..19, doc: "The one counter that can count it, or 0 for any of PMC1 to PMC4"}
  cache_sel: {bits: 20..21, doc: "Count prefetches as L1 reloads too: 1 for instructions, 2 for data"}
  sample_mode: {bits: 24..28, modifier: true, doc: "How instructions are marked (low two bits), and which may be"}
  thresh_sel: {bits: 29..31, modifier: true, doc: What the threshold counter counts}
  thresh_stop: {bits: 32..35, modifier: true, doc: Stage of a marked instruction that stops the threshold counter}
  thresh_start: {bits: 36..39, modifier: true, doc: Stage of a marked instruction that starts the threshold counter}

counters:
  # A counter overflows when its top bit turns on.
  PMC[1..6]: {width: 32, address: 787, start: 0x80000000 - period if period else 0}

registers:
  MMCRA:
    address: 786
    always: true
    fields:
      THRESH_CMP: 45..55
      SDAR_MODE: {bits: 42..43, default: 2}
      THRESH_SEL: 16..18
      THRESH_START: 12..15
      THRESH_STOP: 8..11
      RAND_SAMP_ELIG: 4..6
      RAND_SAMP_MODE: 1..2
      SAMPLE_ENABLE: 0
  MMCR1:
    address: 798
    always: true
    fields:
      UNIT[1..4]: {bits: 60..63, step: -4}
      DC_IC_QUAL: 46..47
      COMBINE[1..4]: {bits: 38..39, step: -2}
      PMCSEL[1..4]: {bits: 24..31, step: -8}
  MMCR2:
    address: 785
    always: true
    fields:
      FCS[1..6]: {bits: 63, step: -9}
      FCP[1..6]: {bits: 62, step: -9}
      FCH[1..6]: {bits: 57, step: -9}
  MMCR0:
    address: 795
    always: true
    enables: true
    fields:
      PMXE: 26
      PMC1CE: 15
      PMCjCE: 14
      FC56: {bits: 4, default: 1}

let:
  from_l2_or_l3: unit in [6..9]

# The including file has the fields thresh_cmp and sdar_mode, and says in `threshold` how thresh_cmp
# goes into MMCRA and in `reserved_sample_mode` which further mode it lacks.
rules:
  counter:
    doc: An event that names a counter runs on that one; any other runs on PMC1 to PMC4
    require: n == pmc if pmc else n <= 4
  fixed-counters:
    doc: PMC5 counts only instructions (0x500fa), and PMC6 only cycles (0x600f4)
    when: n > 4
    require: config in [0x500fa, 0x600f4]
    set: {MMCR0.FC56: 0}
  select:
    when: n <= 4
    set:
      MMCR1.UNIT[n]: unit
      MMCR1.COMBINE[n]: comb
      MMCR1.PMCSEL[n]: pmcxsel
  l1-reloads:
    doc: PMC1 to PMC4 share the choice of whether prefetches count as L1 reloads
    when: n <= 4 and (cache_sel or not from_l2_or_l3)
    set: {MMCR1.DC_IC_QUAL: cache_sel}

  # The levels are the architecture's: a kernel on bare metal runs at the hypervisor's.
  privilege:
    set:
      MMCR2.FCP[n]: not user
      MMCR2.FCS[n]: not kernel
      MMCR2.FCH[n]: not hypervisor
  first-overflow:
    when: n == 1
    set: {MMCR0.PMC1CE: 1}
  other-overflow:
    when: n > 1
    set: {MMCR0.PMCjCE: 1}
  interrupt:
    when: interrupt
    set: {MMCR0.PMXE: 1}

  marked:
    doc: Marked events share one way of picking instructions, and leave SDAR to the marked instruction
    when: mark
    set:
      MMCRA.SAMPLE_ENABLE: 1
      MMCRA.RAND_SAMP_MODE: sample_mode & 3
      MMCRA.RAND_SAMP_ELIG: sample_mode >> 2
      MMCRA.SDAR_MODE: 0
  sample-mode:
    doc: Only a marked event takes a sampling mode, and only one that is not reserved
    when: sample_mode
    require: >
      mark and sample_mode & 3 != 3 and sample_mode != reserved_sample_mode
      and sample_mode not in [0x05, 0x09, 0x0d, 0x19, 0x1a, 0x1d, 0x1e]
  data-address:
    doc: All events share one choice of what updates SDAR, and a marked event leaves no choice
    when: sdar_mode
    require: not mark
    set: {MMCRA.SDAR_MODE: sdar_mode}
  threshold:
    doc: There is one threshold counter, and its start and stop stages go up to 14
    when: thresh_sel or thresh_start or thresh_stop or thresh_cmp
    require: n <= 4 and thresh_start < 15 and thresh_stop < 15
    set:
      MMCRA.THRESH_SEL: thresh_sel
      MMCRA.THRESH_START: thresh_start
      MMCRA.THRESH_STOP: thresh_stop
      MMCRA.THRESH_CMP: threshold

# perf's generic and cache events, with the codes that Linux gives them.
aliases:
  cycles: cpu-cycles
  branches: branch-instructions
  cache-references: r100fc
  L1-dcache-loads: r100fc
  L1-dcache-store-misses: r300f0
  L1-icache-loads: r4080
  LLC-load-misses: r300fe
  dTLB-load-misses: r300fc
  iTLB-load-misses: r400fc
  branch-loads: r4d05e
  branch-load-misses: r400f6
