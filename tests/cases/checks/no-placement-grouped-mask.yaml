# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
rules:
  low: {doc: Bit 7 of the mask is reserved, require: umask < 0x80}
events:
  A:
    event: 1
    masks:
      X: {umask: 0x01, group: kind}
      Y: {umask: 0x10, group: core}
      Z: {umask: 0x80, group: core}
