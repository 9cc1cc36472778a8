# The counters of the ARM11 (ARMv6), which share one control register and start and stop together.
# The address of register `p15, 0, c<n>, c<m>, <op2>` is n << 7 | m << 3 | op2.
format: 1
supports: [period, interrupt]

fields:
  event: {bits: 0..7, doc: Event number}

counters:
  CYCLE: {width: 32, address: 0x7e1, start: (0 - period) & 0xffffffff, doc: CCNT}
  GP[0..1]: {width: 32, address: 0x7e2, start: (0 - period) & 0xffffffff, doc: PMN0 and PMN1}

registers:
  PMNC:
    address: 0x7e0
    enables: true
    always: true
    fields:
      enable: {bits: 0, default: 1}
      interrupt[GP]: 4
      cycle_interrupt: 6
      overflow[GP]: {bits: 8, strobe: true}
      cycle_overflow: {bits: 10, strobe: true}
      event[GP]: {bits: 20..27, step: -8}

let:
  cycles_code: 0xff

rules:
  cycle-counter:
    doc: The cycle counter counts CYCLE_COUNTER alone
    when: CYCLE
    require: event == cycles_code
    set:
      PMNC.cycle_interrupt: interrupt
      PMNC.cycle_overflow: 1
  event-counter:
    doc: Linux puts code 0xff on the cycle counter only
    when: GP
    require: event != cycles_code
    set:
      PMNC.event[n]: event
      PMNC.interrupt[n]: interrupt
      PMNC.overflow[n]: 1
  longest-period:
    doc: The counters have 32 bits, so a period is at most 2^32
    require: period <= 1 << 32

events:
  CYCLE_COUNTER: {event: 0xff, doc: "Cycles of the core's clock, on the counter that is kept for them"}

# perf's generic names, with Linux's numbers.
aliases:
  cycles: CYCLE_COUNTER
  cpu-cycles: cycles
  instructions: {first_of: EVENT_07}
  branches: {first_of: EVENT_05}
  branch-instructions: {first_of: branches}
  branch-misses: {first_of: EVENT_06}
  stalled-cycles-frontend: {first_of: EVENT_01}
  stalled-cycles-backend: {first_of: EVENT_11}
  idle-cycles-frontend: {first_of: stalled-cycles-frontend}
  idle-cycles-backend: {first_of: stalled-cycles-backend}
  L1-dcache-loads: {first_of: EVENT_0A}
  L1-dcache-load-misses: {first_of: EVENT_0B}
  L1-dcache-stores: {first_of: EVENT_0A}
  L1-dcache-store-misses: {first_of: EVENT_0B}
  L1-icache-load-misses: {first_of: EVENT_00}
  dTLB-load-misses: {first_of: EVENT_04}
  dTLB-store-misses: {first_of: EVENT_04}
  iTLB-load-misses: {first_of: EVENT_03}
