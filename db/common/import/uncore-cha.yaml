# A caching and home agent of Ice Lake-SP and Snow Ridge.
format: 1
include: uncore.yaml

fields:
  umask: {bits: [8..15, 32..57]}
  tid_en: {bits: 19, modifier: true, doc: Count only for the thread in filter_tid}
  filter_tid: {in: config1, bits: 0..9, modifier: true, doc: Core and thread}

registers:
  FILTER0:
    fields:
      tid: 0..9

rules:
  thread:
    doc: The events of a box share one thread filter
    when: tid_en or filter_tid
    set: {FILTER0.tid: filter_tid}
