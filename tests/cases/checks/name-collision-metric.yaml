# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events: {CYCLES: {event: 1}, RETIRED: {event: 2}, load-misses: {event: 3}}
metrics:
  ipc: RETIRED / CYCLES
  IPC: RETIRED / CYCLES
  seconds: CYCLES / 1e9
  two words: 1
