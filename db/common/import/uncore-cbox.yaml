# A cache box of Haswell-EP and Broadwell-EP.
format: 1
include: uncore-cha.yaml

fields:
  umask: {bits: 8..15}
  inv: null
  filter_tid: {bits: 0..5}
  filter_state: {in: config1, bits: 17..23, modifier: true, doc: Line states that a lookup matches}
  filter_nid: {in: config1, bits: 32..47, modifier: true, doc: Nodes to match}
  filter_opc: {in: config1, bits: 52..60, modifier: true, doc: The opcode to match}
  filter_nc: {in: config1, bits: 62, modifier: true, doc: Match non-coherent requests}
  filter_isoc: {in: config1, bits: 63, modifier: true, doc: Match isochronous requests}

registers:
  FILTER0:
    fields:
      state: 17..23
  FILTER1:
    fields:
      nid: 0..15
      request: 20..31

rules:
  state:
    doc: The cache lookups of a box share one filter of line states
    when: event == 0x34 or filter_state
    set: {FILTER0.state: filter_state}
  node:
    doc: The events of a box share one filter of nodes
    when: filter_nid
    set: {FILTER1.nid: filter_nid}
  request:
    doc: The events of a box that match an opcode share one filter
    when: event in [0x35, 0x36] and umask & 1 or config1 >> 52
    set: {FILTER1.request: config1 >> 52}
