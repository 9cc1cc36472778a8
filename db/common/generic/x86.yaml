# An x86 core of a maker that evc does not know, with the usual event select register.
format: 1

fields:
  event: {bits: 0..7, doc: Event code}
  umask: {bits: 8..15, raw_mask: true, doc: Unit mask}
  edge: {bits: 18, modifier: e, doc: Count the times that the condition becomes true}
  inv: {bits: 23, modifier: i, doc: Count the cycles that fall short of cmask}
  cmask: {bits: 24..31, modifier: c, doc: Count the cycles with at least this many occurrences}

supports: [user, kernel]
counters: unknown
