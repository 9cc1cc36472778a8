# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events:
  A:
    event: 1 #a number loses nothing
    doc: Misses on port #0 or #1
  B:
    event: 2
    doc: Counts the # of loads
  C:
    event: 3
    doc: Stores  # a comment
  D: {event: 4, doc: "Misses on port #2"}
