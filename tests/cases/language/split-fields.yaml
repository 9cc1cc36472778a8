# run: evc --check -Werror $CASE
format: 1
pmu: toy
fields:
  event: [0..7, 32..35]
  flag: {in: config2, bits: 63, modifier: true}
counters: {C: {}}
registers:
  SEL:
    fields:
      event: [16..19, 0..7]
      flag: 40
rules:
  select: {set: {SEL.event: event, SEL.flag: flag}}
events:
  HIGH: {event: 0xabc}
tests:
  - {encode: "HIGH:flag", config: 0xa000000bc, config2: 0x8000000000000000}
  - {schedule: "HIGH:flag", registers: {SEL: 0x100000c00ab}}
  - {encode: "0x100", refused: invalid}
