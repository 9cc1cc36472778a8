# The data fabric of Zen to Zen 3. Addresses are MSR numbers.
format: 1
kind: uncore
perf: amd_df

fields:
  event: {bits: [0..7, 32..35, 59..60], doc: Event select}
  umask: {bits: 8..15, raw_mask: true, doc: Unit mask}
  en: {bits: 22, drop: true, doc: The counter is enabled}

counters:
  GP[0..3]: {width: 48, address: 0xc0010241, step: 2, start: 0}

registers:
  PERF_CTL[GP]:
    address: 0xc0010240
    step: 2
    enables: true
    fields:
      event: {bits: [0..7, 32..35, 59..60]}
      umask: {bits: 8..15}
      enable: 22

rules:
  select:
    set:
      PERF_CTL[n].event: event
      PERF_CTL[n].umask: umask
      PERF_CTL[n].enable: 1
