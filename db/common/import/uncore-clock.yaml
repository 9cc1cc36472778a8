# A unit that has nothing but a fixed counter of the uncore's clock.
format: 1

fields:
  event: {bits: 0..7, doc: Event code}

counters:
  FIXED: {width: 48, start: 0}

rules:
  fixed:
    doc: The code 0xff stands for the fixed counter, and there is no other
    require: event == 0xff
