# run: evc --check -Werror $CASE
format: 1
pmu: mine
include: parts/core.yaml
rules: {third: null}
events:
  LOADS: null
  HITS: {masks: {L1: ~}}
tests:
  - {encode: LOADS, refused: unknown}
  - {encode: "HITS:L1", refused: unknown}
  - {encode: "HITS:L2", config: 0x204}
  - {encode: FILLS, counters: GP}
