# An I/O stack of Skylake-SP and Cascade Lake.
format: 1
include: uncore.yaml

fields:
  thresh: {bits: 24..35}
  ch_mask: {bits: 36..43, modifier: true, doc: Ports}
  fc_mask: {bits: 44..46, modifier: true, doc: "Flow control classes: posted, non-posted and completions"}
