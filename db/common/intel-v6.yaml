# What version 6 of Intel's architectural monitoring changes. Include it after a core's base.
format: 1

# Linux widens `umask` to hold the second unit mask; Intel's files name that byte by itself.
fields:
  umask: {bits: [8..15, 40..47]}
  umask2: {bits: 40..47, overlaps: [umask], doc: The high byte of the unit mask}
  eq: {bits: 36, modifier: true, doc: Count the cycles with exactly cmask occurrences}

registers:
  EVNTSEL[GP]:
    address: 0x1901
    step: 4
    fields:
      umask: [8..15, 40..47]
      eq: 36

rules:
  general:
    set:
      EVNTSEL[n].eq: eq
