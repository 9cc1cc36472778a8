format: 1
title: Acme's uncore
detect: {vendor: Acme, family: 1, model: 2}
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
units:
  acme_mem:
    perf: uncore_mem
    names: [mem]
    events: {READS: {event: 1, scale: 64, unit: Bytes}}
    tests: [{encode: READS, config: 1}]
  acme_bus:
    perf: bus
    kind: uncore
    scope: die
    include: bus.yaml
    counters: {"GP[0..3]": {}}
