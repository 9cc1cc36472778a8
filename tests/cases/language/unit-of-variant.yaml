# run: evc --check -Werror -I "$DB" $CASE
# A unit that builds on a variant does so in an overlay too.
format: 1
pmu: ix86arch_v1
include: ix86arch_versions.yaml
tests:
  - {encode: "ix86arch_v1::INSTRUCTION_RETIRED", config: 0xc0}
