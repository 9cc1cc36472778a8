format: 1
pmu: acme
names: [roadrunner]
title: Acme's first core
detect: {vendor: Acme, family: 1, model: 2, stepping: 0}
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events: {LOADS: {event: 1}}
