# abi-tables.txt is the sample.c that evc made of this.
format: 1
pmu: sample
fields:
  event: 0..7
  umask: {bits: 8..15, raw_mask: true}
  inv: {bits: 16, modifier: i}
counters:
  GP[0..1]: {width: 32}
registers:
  SEL[GP]: {address: 0x10, fields: {code: 0..16}}
rules:
  select:
    set:
      SEL[n].code: config
events:
  CLOCK: {event: 1}
  CACHE_REQUESTS: {event: 2, counters: GP0, masks: {SERVED: {umask: 1}, MISSED: {umask: 2}}}
aliases:
  cycles: CLOCK
