# run: evc --check -Werror $CASE
# A unit lies over the file's keys, then its includes. An including file changes it by name.
format: 1
include: parts/uncore.yaml
units:
  acme_mem:
    events: {WRITES: {event: 3}}
    tests:
      - {encode: "mem::READS", config: 1, counters: GP0..GP1}
      - {encode: WRITES, config: 3}
      - {encode: FLITS, refused: unknown}
  acme_bus:
    tests:
      - {encode: FLITS, config: 2, counters: GP0..GP3}
      - {encode: READS, refused: unknown}
