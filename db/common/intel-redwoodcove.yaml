# Redwood Cove: Granite Rapids and the large cores of Meteor Lake. Load latency no longer needs a companion.
format: 1
include: intel-goldencove.yaml

let:
  tagged_by_frontend: code in [0x2c6, 0x3c6, 0x4c2, 0x40ad]

rules:
  latency-companion: null

aliases:
  mem-loads-aux: null
