format: 1
supports: [user, kernel]

fields:
  event: 0..7
  umask: {bits: 8..15, raw_mask: true}

counters:
  GP[0..3]: {}

rules:
  even:
    doc: Event 0x50 counts only on an even counter
    when: event == 0x50
    require: not n & 1
