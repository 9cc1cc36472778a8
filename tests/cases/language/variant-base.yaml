# run: evc --check -Werror $CASE
format: 1
pmu: mine
variant: large
include: parts/family.yaml
tests:
  - {encode: LOADS, config: 2, counters: GP0..GP3}
  - {encode: WIDE, config: 3}
