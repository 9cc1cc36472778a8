# run: evc --check -Werror $CASE
# Both parts include the core, which is merged once: the second does not undo the first's changes.
format: 1
pmu: mine
include: [parts/left.yaml, parts/right.yaml]
rules: {third: null}
tests:
  - {encode: LOADS, config: 0x11}
  - {encode: STORES, config: 0x22}
  - {encode: FILLS, config: 0x700}
