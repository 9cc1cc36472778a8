# run: evc --emit perf -o $OUT $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: unknown
events: {A: {event: 1}}
