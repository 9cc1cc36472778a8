# The event-select register that the P6 introduced and that AMD and Intel's architectural monitoring kept.
# The including file declares the bank `GP`, gives EVNTSEL its address, and says what sets the enable bit.
format: 1
include: x86-tsc.yaml
supports: [user, kernel, period, interrupt]

fields:
  event: {bits: 0..7, doc: Event code}
  umask: {bits: 8..15, raw_mask: true, doc: Unit mask}
  usr: {bits: 16, drop: true, level: user, doc: Count in rings 1 to 3}
  os: {bits: 17, drop: true, level: kernel, doc: Count in ring 0}
  edge: {bits: 18, modifier: e, doc: "Count each time that the condition starts, not each cycle that it holds"}
  control: {bits: [20, 22], drop: true, doc: The interrupt and enable bits of a register dump}
  inv: {bits: 23, modifier: i, doc: Count the cycles below the counter mask instead}
  cmask: {bits: 24..31, modifier: c, doc: Count the cycles with at least this many events}

registers:
  EVNTSEL[GP]:
    doc: What a general counter counts
    fields:
      event: 0..7
      umask: 8..15
      usr: 16
      os: 17
      edge: 18
      int: 20
      enable: 22
      inv: 23
      cmask: 24..31

rules:
  select:
    doc: Each general counter has an event-select register of its own
    when: GP
    set:
      EVNTSEL[n].event: event
      EVNTSEL[n].umask: umask
      EVNTSEL[n].usr: user
      EVNTSEL[n].os: kernel
      EVNTSEL[n].edge: edge
      EVNTSEL[n].int: interrupt
      EVNTSEL[n].inv: inv
      EVNTSEL[n].cmask: cmask
  tsc-no-interrupt:
    doc: The time-stamp counter cannot interrupt
    when: tsc
    require: not interrupt
