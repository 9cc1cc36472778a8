# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events: {CYCLES: {event: 1}, RETIRED: {event: 2}, load-misses: {event: 3}}
metrics:
  open: (RETIRED / CYCLES
  short: RETIRED /
  modifier: RETIRED:k / CYCLES
  tick: 1 / `CYCLES
  perf: d_ratio(RETIRED, CYCLES)
  few: min(RETIRED)
  many: ratio(1, 2, 3)
  chain: 1 < CYCLES < 3
  choice: RETIRED if smt
  both: smt & core_wide
  octal: 010 * CYCLES
  huge: 1e999
  juxtaposed: 2 CYCLES
  uses_a_faulty_one: open + 1
