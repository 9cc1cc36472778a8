# Arm's Coherent Mesh Network.
format: 1
kind: uncore

fields:
  type: {bits: 0..15, doc: Kind of node}
  eventid: {bits: 16..26, doc: Event number within that kind}
  occupid: {bits: 27..30, modifier: true, doc: What an occupancy event counts}
  bynodeid: {bits: 31, modifier: true, doc: Count only at the node in nodeid}
  nodeid: {bits: 32..47, modifier: true, doc: The node that counts}

counters: unknown
