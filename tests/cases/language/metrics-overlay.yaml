# run: evq -d $CASE -p toy --json metrics | jq -c '[.name, .formula, .unit, .doc]'
format: 1
pmu: toy
include: parts/metrics.yaml
metrics:
  IPC: 2 * RETIRED / CYCLES
  miss_rate: {value: 100 * `MISSES` / RETIRED, replace: true}
  stalls: first_of(STALLS, CYCLES - RETIRED, MISSES)
  gone: null
  MISSES: 1000 * MISSES
  4K_share.%: "`4K-part` / 4"
  4K-part: {value: misses + 1, hidden: true}
tests:
  - {metric: cpi, counts: {RETIRED: 1, CYCLES: 8}, value: 4}
  - {metric: cpi, counts: {RETIRED: 0, CYCLES: 8}, value: none}
