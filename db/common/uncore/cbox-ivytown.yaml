# A cache box of Ivy Bridge-EP.
format: 1
include: [cbox.yaml, cbox-counters-jaketown.yaml]

fields:
  inv: null
  filter_link: {in: config1, bits: 5..8, modifier: true, doc: Links to match}

registers:
  FILTER0:
    fields:
      link: 5..8

rules:
  link:
    doc: The events of a box share one filter of links
    when: event == 0x31 and umask & 0x10
    set: {FILTER0.link: filter_link}
