# run: evc --check $CASE ../evq/units.yaml
format: 1
pmu: toy
perf: cpu_atom
detect: {vendor: ChipVendor, family: 1}
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events: {CYCLES: {event: 1}}
metrics:
  right: 2 * `uncore_imc::LINES.READ:rank=3`
  misspelt: 2 * `uncore_imc::LINES.RAED`
  too_wide: 2 * `chip_memory::LINES.READ:rank=16`
  of_another_chip: 2 * `uncore_cache::SNOOPS`
  not_in_the_run: 2 * `power::energy-pkg`
  optional: first_of(`uncore_imc::LINES.WRITE`)
