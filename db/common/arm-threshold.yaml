# FEAT_PMUv3_TH, which a core may have from Armv8.7 and Armv9.2 on: a counter compares what each cycle would
# add with a threshold. Include it after arm-pmuv3.yaml or arm-pmuv3p5.yaml.
format: 1

fields:
  threshold_count: {in: config1, bits: 2, modifier: true, doc: "With a threshold, count the cycles that pass it instead of their events"}
  threshold_compare: {in: config1, bits: 3..4, modifier: true, doc: "A cycle passes if its events are unequal to (0), equal to (1), at least (2) or below (3) the threshold"}
  threshold: {in: config1, bits: 5..16, modifier: true, doc: What each cycle's number of events is compared with; 0 for no comparison}
  # The same three, where a dump of PMEVTYPER has them
  dumped_threshold: {bits: 32..43, drop: true, stands_for: threshold}
  dumped_count: {bits: 61, drop: true, stands_for: threshold_count}
  dumped_compare: {bits: 62..63, drop: true, stands_for: threshold_compare}

registers:
  PMEVTYPER[GP]:
    fields:
      threshold: 32..43
      threshold_count: 61
      threshold_compare: 62..63

rules:
  threshold:
    when: GP
    set:
      PMEVTYPER[n].threshold: threshold
      PMEVTYPER[n].threshold_count: threshold_count if threshold else 0
      PMEVTYPER[n].threshold_compare: threshold_compare if threshold else 0
  no-cycle-threshold:
    doc: The cycle counter has no threshold
    when: CYCLE
    require: not threshold
