# The counters that the cores of AMD's families 15h and 16h share, without events.
format: 1
kind: uncore
scope: die

fields:
  event: {bits: [0..7, 32..35], doc: Event select}
  umask: {bits: 8..15, raw_mask: true, doc: Unit mask}
  control: {bits: [16..17, 20, 22], drop: true, doc: "The enable bit of a register dump, and the core's bits that libpfm4 sets here too"}

counters:
  GP[0..3]: {width: 48, address: 0xc0010241, step: 2, start: 0}

registers:
  PERF_CTL[GP]:
    address: 0xc0010240
    step: 2
    enables: true
    fields:
      event: {bits: [0..7, 32..35]}
      umask: 8..15
      enable: 22

rules:
  select:
    set:
      PERF_CTL[n].event: event
      PERF_CTL[n].umask: umask
      PERF_CTL[n].enable: 1
