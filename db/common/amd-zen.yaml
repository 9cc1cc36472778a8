# The core counters of AMD's Zen processors, without events. Addresses are MSR numbers.
format: 1
supports: [user, kernel, host, guest, period, interrupt]

fields:
  event: {bits: [0..7, 32..35], doc: Event select}
  umask: {bits: 8..15, raw_mask: true, doc: Unit mask}
  edge: {bits: 18, modifier: e, doc: Count each time that the condition begins}
  inv: {bits: 23, modifier: i, doc: Count the cycles that stay below cmask}
  cmask: {bits: 24..31, modifier: c, doc: Count the cycles with at least this many events}
  usr: {bits: 16, drop: true, level: user}
  os: {bits: 17, drop: true, level: kernel}
  control: {bits: [20, 22], drop: true, doc: The interrupt and enable bits of a register dump}
  guest_only: {bits: 40, drop: true, level: guest, doc: Count only in a virtual machine}
  host_only: {bits: 41, drop: true, level: host, doc: Count only outside virtual machines}

counters:
  GP[0..5]: {width: 48, address: 0xc0010201, step: 2, start: (1 << 48) - period if period else 0}

registers:
  PERF_CTR[GP]:
    doc: The odd counter of a merged pair, which holds the top 16 bits of the count
    address: 0xc0010201
    step: 2
    fields:
      high: 0..15
  PERF_CTL[GP]:
    address: 0xc0010200
    step: 2
    enables: true  # and so from the last to the first: a merge is in place before its event starts
    fields:
      event: {bits: [0..7, 32..35]}
      umask: 8..15
      usr: 16
      os: 17
      edge: 18
      int: 20
      enable: 22
      inv: 23
      cmask: 24..31
      guest_only: 40
      host_only: 41

let:
  merge_code: 0xfff
  merged: event == 0x003  # FLOPs

rules:
  select:
    set:
      PERF_CTL[n].event: event
      PERF_CTL[n].umask: umask
      PERF_CTL[n].usr: user
      PERF_CTL[n].os: kernel
      PERF_CTL[n].edge: edge
      PERF_CTL[n].int: interrupt
      PERF_CTL[n].enable: 1
      PERF_CTL[n].inv: inv
      PERF_CTL[n].cmask: cmask
      PERF_CTL[n].guest_only: not host
      PERF_CTL[n].host_only: not guest
  merge:
    doc: An event that can add more than 15 in a cycle takes an even counter and the next one
    when: merged
    pair: true
    set:
      PERF_CTL[n + 1].event: merge_code
      PERF_CTL[n + 1].enable: 1
      PERF_CTR[n + 1].high: 0xffff if period else 0
