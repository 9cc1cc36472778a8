# A caching and home agent of Skylake-SP and Cascade Lake, whose requests are matched by shared filters.
format: 1
include: cha.yaml

fields:
  filter_state: {in: config1, bits: 17..26, modifier: true, doc: Line states that a lookup matches}
  filter_rem: {in: config1, bits: 32, modifier: true, doc: Match requests for another socket's memory}
  filter_loc: {in: config1, bits: 33, modifier: true, doc: Match requests for this socket's memory}
  filter_all_op: {in: config1, bits: 35, modifier: true, doc: Match every opcode}
  filter_nm: {in: config1, bits: 36, modifier: true, doc: Match requests that near memory may cache}
  filter_not_nm: {in: config1, bits: 37, modifier: true, doc: Match requests that near memory may not cache}
  filter_opc0: {in: config1, bits: 41..50, modifier: true, doc: An opcode to match}
  filter_opc1: {in: config1, bits: 51..60, modifier: true, doc: A second opcode to match}
  filter_nc: {in: config1, bits: 62, modifier: true, doc: Match non-coherent requests}
  filter_isoc: {in: config1, bits: 63, modifier: true, doc: Match isochronous requests}

registers:
  FILTER0:
    fields:
      state: 17..26
  FILTER1:
    fields:
      request: 0..31

let:
  request: config1 >> 32
  matches_state: event == 0x34
  matches_request: event in [0x35, 0x36]

rules:
  thread:
    when: tid_en or event == 0x38
  state:
    doc: The cache lookups of a box share one filter of line states
    when: matches_state
    set: {FILTER0.state: filter_state}
  request:
    doc: The events of a box that watch its table of requests share one filter
    when: matches_request
    set: {FILTER1.request: request}
  idle-filter:
    doc: Only lookups take a filter of states, and only the events of the table of requests one of requests
    require: (matches_state or not filter_state) and (matches_request or not request)
