# run: evc --check -Werror $CASE
# The compiled file's names win over included ones of another kind or letter case.
format: 1
pmu: mine
include: parts/crowded.yaml
events:
  loads: {event: 0x11}
  HITS.L2: {event: 0x12}
  cycles: {event: 0x13}
aliases:
  STORES: HITS.L1
tests:
  - {encode: LOADS, config: 0x11}
  - {encode: "HITS:L2", config: 0x12}
  - {encode: "HITS:L1", config: 0x103}
  - {encode: cycles, config: 0x13}
  - {encode: STORES, config: 0x103}
