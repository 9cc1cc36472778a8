# run: evc --check -Werror $CASE
# An alias stands for the first name that the PMU has, and is absent if it has none.
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15, unit: 16..17}
counters: {"GP[0..1]": {}}
events:
  L3: {event: 1, masks: {HIT: {umask: 1}, MISS: {umask: 2, unit: 3}}}
  cycles: {event: 7}
aliases:
  misses: {first_of: [L3.MISS_ANY, l3.miss, L3.HIT]}
  absent: {first_of: [L4.MISS, L3.PREFETCH]}
  cycles: {first_of: L3.HIT}
  by-alias: {first_of: [absent, hits]}
  raw: {first_of: [L4, r2a]}
  hits: L3.HIT
tests:
  - {encode: misses, config: 0x30201}
  - {encode: absent, refused: unknown}
  - {encode: cycles, config: 7}
  - {encode: by-alias, config: 0x101}
  - {encode: raw, config: 0x2a}
