# run: evq -d $CASE -p AuthenticAMD-25-1-1 plan --perf r76 L3_READS
# Descriptions need not state a kind. This unit is still no type of core that should get raw codes.
format: 1
pmu: my_l3
perf: amd_l3
detect: {vendor: AuthenticAMD, family: 25}
fields: {event: 0..7}
counters:
  GP[0..5]: {}
events:
  L3_READS: {event: 4}
