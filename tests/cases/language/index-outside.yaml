# run: evc --check -Werror $CASE
# An index outside its array makes a raw code's placement invalid.
format: 1
pmu: toy
fields: {event: 0..7, lane: 8..9}
counters: {"GP[0..1]": {}}
registers:
  LANE[0..2]: {virtual: true, fields: {owner: 0..7}}
rules:
  lane:
    set:
      LANE[lane].owner: event
events:
  A: {event: 1, lane: 2}
tests:
  - {schedule: [A, "0x102"]}
  - {schedule: [A, "0x202"], conflict: LANE2}
  - {encode: "0x301", refused: invalid}
