# The L3 cache of one core complex of Zen and Zen 2. Addresses are MSR numbers.
format: 1
kind: uncore
scope: cluster
perf: amd_l3

fields:
  event: {bits: 0..7, doc: Event select}
  umask: {bits: 8..15, raw_mask: true, doc: Unit mask}
  en: {bits: 22, drop: true, doc: The counter is enabled}
  slicemask: {bits: 48..51, modifier: true, doc: "The slices that count, or 0 for all"}
  threadmask: {bits: 56..63, modifier: true, doc: "The threads that count, or 0 for all"}

counters:
  GP[0..5]: {width: 48, address: 0xc0010231, step: 2, start: 0}

registers:
  PERF_CTL[GP]:
    address: 0xc0010230
    step: 2
    enables: true
    fields:
      event: 0..7
      umask: 8..15
      enable: 22
      slices: 48..51
      threads: 56..63

rules:
  select:
    set:
      PERF_CTL[n].event: event
      PERF_CTL[n].umask: umask
      PERF_CTL[n].enable: 1
      PERF_CTL[n].slices: slicemask if slicemask else 0xf
      PERF_CTL[n].threads: threadmask if threadmask else 0xff
