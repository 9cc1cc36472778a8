# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events: {CYCLES: {event: 1}, RETIRED: {event: 2}, load-misses: {event: 3}}
metrics:
  ipc: {value: RETIRED / CYCLES, notable: ipc < 1}
  absent: first_of(NO_SUCH)
  watts: 1 * `power::energy` / seconds
tests:
  - {metric: ipc, counts: {RETIRED: 3, CYCLES: 2}, value: 1.4, notable: true}
  - {metric: ipc, counts: {RETIRED: 3, CYCLES: 0}, value: 0}
  - {metric: ipc, counts: {RETIRED: 0, CYCLES: 2}, value: none}
  - {metric: ipc, counts: {RETIRED: 3}, value: 1}
  - {metric: ipc, counts: {RETIRED: many}}
  - {metric: absent}
  - {metric: watts, counts: {seconds: 1}}
