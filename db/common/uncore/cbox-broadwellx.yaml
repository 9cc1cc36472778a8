# A cache box of Broadwell-EP and Broadwell-DE.
format: 1
include: cbox.yaml

fields:
  filter_tid: {bits: 0..5}
  filter_link: {in: config1, bits: 6..8, modifier: true, doc: Links to match}
  filter_state: {bits: 17..23}

registers:
  FILTER0:
    fields:
      tid: 0..5
      link: 6..8
      state: 17..23

let:
  matches_node: event in [0x28..0x2a, 0x32..0x37] and umask & 0x40

rules:
  counter-0:
    doc: Only counter 0 counts this event
    when: event in [0x11, 0x36, 0x3e]
    require: n == 0
  counters-0-1:
    doc: Only counters 0 and 1 count this event
    when: event == 0x09
    require: n in [0..1]
  link:
    doc: The events of a box share one filter of links
    when: event == 0x35 and umask == 0x01
    set: {FILTER0.link: filter_link}
