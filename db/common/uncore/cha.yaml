# What the caching and home agents have in common: a thread filter, and one counter for occupancies.
format: 1
include: box.yaml

fields:
  tid_en: {bits: 19, modifier: true, doc: Count only for the thread in filter_tid}
  filter_tid: {in: config1, bits: 0..8, modifier: true, doc: Core and thread}

registers:
  FILTER0:
    fields:
      tid: 0..8

rules:
  counter-0:
    doc: Only counter 0 counts this event
    when: event in [0x11, 0x36]
    require: n == 0
  thread:
    doc: The events of a box share one thread filter
    when: tid_en
    set: {FILTER0.tid: filter_tid}
