# Metrics for the chip of units.yaml, whose units have two counters each.
format: 1
include: units.yaml
units:
  chip_core:
    events:
      CYCLES: {event: 3}
      TICKS: {same_as: CYCLES}
      RETIRED: {event: 4}
      STALLS: {event: 5}
    metrics:
      loading:
        value: 100 * ratio(LOADS, CYCLES)
        unit: "%"
        parent: stalled
        groups: [why, memory]
        notable: loading > 10 and stalled > 20
      ipc: {value: RETIRED / TICKS, groups: basic, doc: Instructions in a cycle. More is better}
      stalled: {value: 100 * STALLS / slots, unit: "%", groups: why, notable: stalled > 20}
      slots: {value: 2 * CYCLES, hidden: true}
      busy: (RETIRED if smt else LOADS) / CYCLES
      wide: LOADS + STALLS + RETIRED
      bandwidth:
        value: first_of(`uncore_imc::LINES.ALL`, `uncore_imc::LINES.READ`) / seconds
        unit: MiB/s
        groups: memory
      watts: 1 * `acme_power::ENERGY` / seconds
      flops: {value: FP_OPS / seconds, optional: true}
      more_flops: 2 * flops
      loads: 1
