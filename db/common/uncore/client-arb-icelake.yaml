# The arbiter of Ice Lake. Intel lists events for counters 0 and 1, and Linux drives a single counter.
format: 1
include: client.yaml

registers:
  IN_USE:
    virtual: true
    fields:
      counter: 0

rules:
  one-counter:
    doc: Linux counts one event of this unit at a time
    set: {IN_USE.counter: n}
