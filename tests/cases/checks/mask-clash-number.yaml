# run: evc --check $CASE
format: 1
pmu: toy
counters: {"GP[0..1]": {}}
fields:
  event: 0..7
  cmask: {bits: 24..31, modifier: true}
events:
  A:
    event: 1
    cmask: 1
    masks:
      GE_2: {cmask: 2}
