# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events: {CYCLES: {event: 1}, RETIRED: {event: 2}, load-misses: {event: 3}}
metrics:
  ipc: RETIRD / CYCLES
  cpi: CYCLES / RETIRED
  twice: 2 * cpii
  dashed: load-misses / CYCLES
  bandwidth: 64 * CAS_COUNT / seconds
  orphan: {value: CYCLES, parent: cpj}
  watched: {value: CYCLES, optional: true, notable: watchd > 1}
  absent: {value: NO_SUCH / CYCLES, optional: true}
tests:
  - {metric: cpk, value: 1}
