# Redwood Cove: Granite Rapids and the large cores of Meteor Lake. Load latency no longer needs a companion.
format: 1
include: intel-goldencove.yaml

fields:
  branch_log: {bits: 35, drop: true, doc: Log the event's count with each branch record}

let:
  tagged_by_frontend: code in [0x2c6, 0x3c6, 0x4c2, 0x40ad]
  frontend_bits: 0x7 if code == 0x40ad else 0x8 if code == 0x4c2 else 0x9 if code == 0x2c6 else 0x7fff1f
  times_misprediction: event == 0xc5 and umask & 0x40
  pebs_only: code in [0x1cd, 0x2cd] or times_misprediction

rules:
  latency-companion: null

aliases:
  mem-loads-aux: null
