# A memory controller from Zen 4 on. Each has its own MSRs, from 0xc0010800 on, so no addresses are given.
format: 1
kind: uncore
perf: amd_umc

fields:
  event: {bits: 0..7, doc: Event select}
  rdwrmask: {bits: 8..9, modifier: true, doc: "1 for reads alone, 2 for writes alone"}
  en: {bits: 31, drop: true, doc: The counter is enabled}

counters:
  GP[0..3]: {width: 48, start: 0, doc: It stops at its highest value and does not wrap}

registers:
  PERF_CTL[GP]:
    enables: true
    fields:
      event: 0..7
      rdwrmask: 8..9
      enable: 31

rules:
  select:
    set:
      PERF_CTL[n].event: event
      PERF_CTL[n].rdwrmask: rdwrmask
      PERF_CTL[n].enable: 1
