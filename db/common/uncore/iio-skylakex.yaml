# An I/O stack of Skylake-SP and Cascade Lake.
format: 1
include: box.yaml

fields:
  thresh: {bits: 24..35}
  ch_mask: {bits: 36..43, modifier: true, doc: Ports}
  fc_mask: {bits: 44..46, modifier: true, doc: "Flow control classes: posted, non-posted and completions"}

rules:
  counters-0-1:
    doc: Only counters 0 and 1 count this event
    when: event == 0x83
    require: n in [0..1]
  counters-2-3:
    doc: Only counters 2 and 3 count this event
    when: event in [0x88, 0x95, 0xc0, 0xc5, 0xd4, 0xd5]
    require: n in [2..3]
