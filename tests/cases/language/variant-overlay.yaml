# run: evc --check -Werror $CASE
# A change to an entry that differs between variants is a change to each of its definitions.
format: 1
include: parts/family.yaml
events:
  LOADS: {umask: 0x80}
tests:
  - {encode: LOADS, config: 0x8001, counters: GP0..GP1, only: small}
  - {encode: LOADS, config: 0x8002, counters: GP0..GP3, only: large}
