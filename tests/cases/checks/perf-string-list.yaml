# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events:
  A: {event: 1, perf: "msr/tsc/},cycles;rm"}
  B: {event: 2, perf: "msr/event=0,name=b/u"}
