# Arm's PMUv3 with 32-bit event counters, without events.
#
# The address of system register S<op0>_<op1>_C<n>_C<m>_<op2> is
#   op0 << 14 | op1 << 11 | n << 7 | m << 3 | op2,
# which is bits 5..20 of the MSR instruction that writes it: 0xd5000000 | address << 5 | Xt.
# In AArch32 its low 11 bits name the same register of coprocessor 15.
#
# Linux's name for the PMU varies with the board, so `perf` is left out: a raw code works on all of them.
format: 1
supports: [user, kernel, hypervisor, period, interrupt]  # the levels are EL0, EL1 and EL2

fields:
  event: {bits: 0..15, doc: Event number}
  long: {in: config1, bits: 0, modifier: true, doc: Count in 64 bits}
  rdpmc: {in: config1, bits: 1, modifier: true, doc: Let EL0 read the counters}
  include_el2: {bits: 27, drop: true, level: hypervisor, doc: Count at EL2}
  exclude_el0: {bits: 30, drop: true, not_level: user, doc: Do not count at EL0}
  exclude_el1: {bits: 31, drop: true, not_level: kernel, doc: Do not count at EL1}

counters:
  CYCLE: {width: 64, address: 0xdce8, start: 0 - period, doc: PMCCNTR_EL0}
  GP[0..5]: {width: 32, address: 0xdf40, start: (0 - period) & 0xffffffff, doc: PMEVCNTRn_EL0}

registers:
  PMEVCNTR[GP]:
    doc: The odd counter of a chain, which holds the top half of the count
    address: 0xdf40
    fields:
      high: 0..31
  PMEVTYPER[GP]:
    address: 0xdf60
    fields:
      event: 0..15
      include_el2: 27
      exclude_el0: 30
      exclude_el1: 31
  PMCCFILTR:
    address: 0xdf7f
    fields:
      include_el2: 27
      exclude_el0: 30
      exclude_el1: 31
  PMUSERENR:
    address: 0xdcf0
    fields:
      read_cycles: 2
      read_events: 3
  # Overflow flags and interrupt enables are unknown after a reset, so each counter's are written.
  PMOVSCLR:
    address: 0xdce3
    strobe: true
    fields: &bit-per-counter
      gp[GP]: 0
      cycle: 31
  PMINTENCLR: {address: 0xc4f2, strobe: true, fields: *bit-per-counter}
  PMINTENSET: {address: 0xc4f1, strobe: true, fields: *bit-per-counter}
  PMCNTENSET: {address: 0xdce1, strobe: true, enables: true, fields: *bit-per-counter}
  PMCR:
    address: 0xdce0
    enables: true
    always: true
    fields:
      enable: {bits: 0, default: 1}
      long_cycles: {bits: 6, default: 1, doc: The cycle counter overflows at 64 bits}

let:
  cycles_code: 0x11
  chain_code: 0x1e
  chained: long

rules:
  cycle-counter:
    doc: The cycle counter counts CPU_CYCLES alone
    when: CYCLE
    require: event == cycles_code
    set:
      PMCCFILTR.include_el2: hypervisor
      PMCCFILTR.exclude_el0: not user
      PMCCFILTR.exclude_el1: not kernel
      PMOVSCLR.cycle: 1
      PMINTENCLR.cycle: not interrupt
      PMINTENSET.cycle: interrupt
      PMCNTENSET.cycle: 1
  event-counter:
    doc: An event counter takes a period above 2^32 only with the modifier long
    when: GP
    require: long or period <= 1 << 32
    set:
      PMEVTYPER[n].event: event
      PMEVTYPER[n].include_el2: hypervisor
      PMEVTYPER[n].exclude_el0: not user
      PMEVTYPER[n].exclude_el1: not kernel
      PMOVSCLR.gp[n]: 1
      PMINTENCLR.gp[n]: chained or not interrupt
      PMINTENSET.gp[n]: interrupt and not chained
      PMCNTENSET.gp[n]: 1
  chain:
    doc: A 64-bit count takes an even counter and the next one, which counts its overflows
    when: GP and chained
    pair: true
    set:
      PMEVCNTR[n + 1].high: (0 - period) >> 32
      PMEVTYPER[n + 1].event: chain_code
      PMEVTYPER[n + 1].include_el2: 1
      PMOVSCLR.gp[n + 1]: 1
      PMINTENCLR.gp[n + 1]: not interrupt
      PMINTENSET.gp[n + 1]: interrupt
      PMCNTENSET.gp[n + 1]: 1
  odd-chain:
    doc: CHAIN counts the overflows of the even counter below it, and nothing on an even counter
    when: GP and event == 0x1e
    require: n & 1
  user-access:
    doc: EL0 cannot read both halves of a chain at once, so rdpmc with long needs a 64-bit counter
    when: rdpmc
    require: CYCLE or not chained
    set:
      PMUSERENR.read_cycles: 1
      PMUSERENR.read_events: 1
