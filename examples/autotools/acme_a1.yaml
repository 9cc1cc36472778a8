format: 1
pmu: acme_a1
title: An imaginary Arm core
include: [armv8_pmuv3.yaml, events.yaml]
