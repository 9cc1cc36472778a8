# run: evc --check -Werror $CASE && evc --list-outputs -o out $CASE
# A file with `pmu` yields that unit alone, and its own keys come last.
format: 1
pmu: acme_mem
include: parts/uncore.yaml
events: {READS: {event: 9}}
tests:
  - {encode: "mem::READS", config: 9}
