# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
events:
  A:
    event: 1
    masks:
      X: {umask: 0x01, default: true}
      Y: {umask: 0x10, default: true, gruop: core}
