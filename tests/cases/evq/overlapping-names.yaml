# run: for event in SLOW FAR; do evq -d $CASE -p names --json show $event | jq -c '.fields | keys'; done
# The rules say which of two overlapping modifiers an event uses. Here the names would mislead.
format: 1
pmu: names
fields:
  event: 0..7
  lat: {in: config1, bits: 0..7, modifier: true}
  node: {in: config1, bits: 0..7, modifier: true, overlaps: [lat]}
counters:
  GP: {}
registers:
  TRANSLATE: {fields: {value: 0..7}}
  THRESHOLD: {fields: {value: 0..7}}
rules:
  slow: {when: event == 1, set: {THRESHOLD.value: lat}}
  far: {when: event == 2, set: {TRANSLATE.value: node}}
events:
  SLOW: {event: 1, lat: 3}
  FAR: {event: 2, node: 3}
