# Tremont, and what the earlier small cores share with it: four general counters and no load latency.
format: 1
include: ../intel-gracemont.yaml

fields:
  ldlat: null
  only_filter: {in: extra, bits: 0..1, modifier: true, doc: "1 or 2 if the event works with the first or the second offcore filter alone"}

counters:
  GP[0..3]: {}

registers:
  OFFCORE_RSP[0..1]:
    fields:
      filter: 0..63
  PEBS_LD_LAT: null

let:
  wired_here: config == fixed_code
  # Intel's own events set bits 36 and 37, which Linux refuses.
  offcore_bits: 0xff03fffff9fff if second_offcore else 0x800ff03fffff9fff
  load_latency: null
  takes_config1: offcore

rules:
  load-latency: null
  only-filter:
    doc: This event works with only one of the two offcore filters
    when: only_filter
    require: only_filter == 1 + second_offcore

aliases:
  ref-cycles: {event: r0300}
  LLC-loads: null
  LLC-load-misses: null
  LLC-stores: null
  LLC-store-misses: null
  mem-loads: null
  mem-stores: null
  topdown-retiring: null
  topdown-bad-spec: null
  topdown-fe-bound: null
  topdown-be-bound: null
