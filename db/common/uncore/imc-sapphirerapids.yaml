# A memory channel from Sapphire Rapids on.
format: 1
include: [discovered-wide.yaml, fixed-counter.yaml]
