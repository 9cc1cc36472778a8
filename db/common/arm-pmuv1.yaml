# The counters of ARMv7 on a core that cannot tell privilege levels apart. The including file restates the size of GP.
#
# The address of register `p15, 0, c<n>, c<m>, <op2>` is n << 7 | m << 3 | op2. A counter's own registers are
# reached through PMSELR: bits 16..20 of their addresses are the number to write there first.
format: 1
supports: [period, interrupt]

fields:
  event: {bits: 0..7, doc: Event number}

counters:
  CYCLE: {width: 32, address: 0x4e8, start: (0 - period) & 0xffffffff, doc: PMCCNTR}
  GP[0..3]: {width: 32, address: 0x4ea, step: 0x10000, start: (0 - period) & 0xffffffff, doc: PMXEVCNTR}

registers:
  PMEVTYPER[GP]:
    doc: PMXEVTYPER
    address: 0x4e9
    step: 0x10000
    fields:
      event: 0..7
  # Overflow flags and interrupt enables are unknown after a reset, so each counter's are written.
  PMOVSR:
    address: 0x4e3
    strobe: true
    fields: &bit-per-counter
      gp[GP]: 0
      cycle: 31
  PMINTENCLR: {address: 0x4f2, strobe: true, fields: *bit-per-counter}
  PMINTENSET: {address: 0x4f1, strobe: true, fields: *bit-per-counter}
  PMCNTENSET: {address: 0x4e1, strobe: true, enables: true, fields: *bit-per-counter}
  PMCR:
    address: 0x4e0
    enables: true
    always: true
    fields:
      enable: {bits: 0, default: 1}

let:
  cycles_code: 0xff  # Linux's; event 0x11 takes an event counter

rules:
  cycle-counter:
    doc: The cycle counter counts CYCLE_COUNTER alone
    when: CYCLE
    require: event == cycles_code
    set:
      PMOVSR.cycle: 1
      PMINTENCLR.cycle: not interrupt
      PMINTENSET.cycle: interrupt
      PMCNTENSET.cycle: 1
  event-counter:
    doc: Code 0xff stands for the cycle counter, and is no event of an event counter
    when: GP
    require: event != cycles_code
    set:
      PMEVTYPER[n].event: event
      PMOVSR.gp[n]: 1
      PMINTENCLR.gp[n]: not interrupt
      PMINTENSET.gp[n]: interrupt
      PMCNTENSET.gp[n]: 1
  longest-period:
    doc: The counters have 32 bits, so a period is at most 2^32
    require: period <= 1 << 32

events:
  CYCLE_COUNTER: {event: 0xff, doc: "Cycles of the core's clock, on the counter that is kept for them"}
