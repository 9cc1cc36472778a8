format: 1
pmu: power5p
title: Not the built-in one
fields: {event: 0..7}
counters: unknown
events:
  PM_CYC: {event: 0x77, doc: Cycles}
