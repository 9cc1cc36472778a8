# The system configuration box of Haswell-EP, whose events share a filter of core and thread.
format: 1
include: ubox.yaml

fields:
  filter_tid: {in: config1, bits: 0, modifier: true, doc: The thread to match}
  filter_cid: {in: config1, bits: 1..5, modifier: true, doc: The core to match}

counters:
  GP: {width: 44}

registers:
  FILTER:
    fields:
      source: 0..5

rules:
  filter:
    doc: The events of this box share one filter of core and thread
    when: GP
    set: {FILTER.source: config1}
