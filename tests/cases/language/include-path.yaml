# run: evc --check -Werror -I parts $CASE
format: 1
pmu: mine
include: core.yaml
tests:
  - {encode: LOADS, config: 1}
