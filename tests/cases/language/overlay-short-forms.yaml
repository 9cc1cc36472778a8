# run: evc --check -Werror $CASE
# A short form changes the one key that it stands for, on either side.
format: 1
pmu: mine
include: parts/core.yaml
fields:
  event: {doc: The event code}
  latency: 0..11
registers:
  SEL:
    fields: {mode: 24..25, usr: {default: 1}}
tests:
  - {encode: "LOADS:l=0xfff", config: 1, config1: 0xfff}
  - {schedule: LOADS, registers: {SEL0: 0x2010001}}
