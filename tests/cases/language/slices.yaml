# run: evc --check -Werror $CASE
# A sparse bank, and a field array in two slices, one of which steps down.
format: 1
pmu: toy
fields: {event: 0..7}
counters:
  PMC[1..2, 5..6]: {start: n}
registers:
  CTL:
    fields:
      sel[1..2]: {bits: 56..63, step: -8}
      sel[5..6]: {bits: [0..3, 8..15]}
rules:
  select:
    set:
      CTL.sel[n]: event
events:
  SMALL: {event: 0x3}
  LARGE: {event: 0x45}
tests:
  - {encode: LARGE, counters: [PMC1, PMC2, PMC6]}
  - schedule: [SMALL, LARGE, LARGE, LARGE]
    counters: [PMC5, PMC1, PMC2, PMC6]
    registers: {CTL: 0x4545000000004503, PMC5: 5, PMC6: 6}
  - {schedule: [LARGE, LARGE, LARGE, LARGE], conflict: true}
