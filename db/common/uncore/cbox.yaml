# What the cache boxes from Sandy Bridge-EP to Broadwell-EP have in common: a box has one filter of each kind.
format: 1
include: box.yaml

fields:
  tid_en: {bits: 19, modifier: true, doc: Count only for the thread in filter_tid}
  filter_tid: {in: config1, bits: 0..4, modifier: true, doc: Core and thread}
  filter_state: {in: config1, bits: 17..22, modifier: true, doc: Line states that a lookup matches}
  filter_nid: {in: config1, bits: 32..47, modifier: true, doc: Nodes to match}
  filter_opc: {in: config1, bits: 52..60, modifier: true, doc: The opcode to match}
  filter_c6: {in: config1, bits: 61, modifier: true, doc: Match requests for the C6 state}
  filter_nc: {in: config1, bits: 62, modifier: true, doc: Match non-coherent requests}
  filter_isoc: {in: config1, bits: 63, modifier: true, doc: Match isochronous requests}

registers:
  FILTER0:
    fields:
      tid: 0..4
      state: 17..22
  FILTER1:
    fields:
      nid: 0..15
      request: 20..31

let:
  request: config1 >> 52
  matches_state: event == 0x34
  matches_node: event in [0x34..0x37] and umask & 0x40
  matches_request: event in [0x35, 0x36] and umask & 1

rules:
  thread:
    doc: The events of a box share one thread filter
    when: tid_en
    set: {FILTER0.tid: filter_tid}
  state:
    doc: The cache lookups of a box share one filter of line states
    when: matches_state
    set: {FILTER0.state: filter_state}
  node:
    doc: The events of a box share one filter of nodes
    when: matches_node
    set: {FILTER1.nid: filter_nid}
  request:
    doc: The events of a box that match an opcode share one filter
    when: matches_request
    set: {FILTER1.request: request}
  idle-filter:
    doc: Only lookups take a filter of states, masks for a node one of nodes, and masks for an opcode one of requests
    require: (matches_state or not filter_state) and (matches_node or not filter_nid) and (matches_request or not request)
