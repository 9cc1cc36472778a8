# run: evc --check -Werror $CASE
# New indices keep what the bank had, and an array that the bank indexes follows it.
format: 1
pmu: mine
include: parts/core.yaml
counters:
  GP[0..1]: {start: 7}
  GP[4..5]: {address: 0x14}
tests:
  - {encode: LOADS, counters: [GP0, GP1, GP4, GP5]}
  - {schedule: [LOADS, "LOADS:counter=GP5"], registers: {GP0: 7, GP5: 5, SEL5: 0x210001}}
