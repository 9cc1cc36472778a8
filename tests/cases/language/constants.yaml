# run: evc -o $OUT $CASE && grep -o '^#define EVC_TOY_[^/]*[^/ ]' $OUT/toy.h
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15, filter: {in: config1, bits: 0..7}}
counters:
  GP[2..3]: {address: 0x10}
registers:
  MUX: {address: 0x20, fields: {busy: 4}}
rules:
  busy: {set: {MUX.busy: 1}}
events:
  l1-miss: {event: 1}
  HITS: {event: 2, masks: {L1: {umask: 1}}}
  HITS_L1: {event: 3, symbol: FLAT_HITS}
  REMOTE: {event: 4, filter: 9}
groups:
  one: [l1-miss]
