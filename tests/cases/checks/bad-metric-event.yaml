# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events: {CYCLES: {event: 1}, RETIRED: {event: 2}, load-misses: {event: 3}}
rules:
  even: {doc: The counters take no odd code above 9, require: event < 10 or not event & 1}
metrics:
  uncountable: 2 * `r0b`
  privileged: 2 * `CYCLES:k`
