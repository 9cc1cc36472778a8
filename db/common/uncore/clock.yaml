# A unit that has nothing but a fixed counter of the uncore's clock.
format: 1
include: fixed-counter.yaml
kind: uncore

fields:
  event: {bits: 0..7, doc: Event code}

rules:
  fixed:
    doc: The code 0xff stands for the fixed counter, and there is no other
