# The memory controller from Sandy Bridge to Ice Lake, and of Rocket Lake. Its counters always run; the codes are Linux's.
format: 1
kind: uncore
perf: uncore_imc

fields:
  event: {bits: 0..7, doc: "Which counter, from 1"}

counters:
  FREE[0..4]: {width: 32, doc: It can only be read}

rules:
  free-running:
    doc: The codes 1 to 5 each stand for one free-running counter
    require: event == n + 1

events:
  data_reads: {event: 1, scale: &line 6.103515625e-5, unit: MiB}
  data_writes: {event: 2, scale: *line, unit: MiB}
  gt_requests: {event: 3, scale: *line, unit: MiB}
  ia_requests: {event: 4, scale: *line, unit: MiB}
  io_requests: {event: 5, scale: *line, unit: MiB}
