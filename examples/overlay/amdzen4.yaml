format: 1
pmu: amdzen4
title: AMD Zen 4, with local changes
include: amdzen4.yaml

events:
  ls_rdtsc: {event: 0x2d, doc: Reads of the time-stamp counter}
  ex_ret_brn: {counters: GP0..GP1}

tests:
  - {encode: ls_rdtsc, config: 0x2d}
  - {encode: branches, config: 0xc2, counters: GP0..GP1}
  - {encode: rc2, counters: GP0..GP1}
