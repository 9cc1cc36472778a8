# A caching and home agent of Xeon Phi.
format: 1
include: cha.yaml

fields:
  qor: {bits: 16, modifier: true, doc: Reset the count of the queue's occupancy}
  filter_state: {in: config1, bits: 18..20, modifier: true, doc: Snoop filter states that a lookup matches}
  filter_local: {in: config1, bits: 33, modifier: true, doc: Match requests for local memory}
  filter_all_op: {in: config1, bits: 35, modifier: true, doc: Match every opcode}
  filter_nnm: {in: config1, bits: 37, modifier: true, doc: Match requests that near memory may not cache}
  filter_opc: {in: config1, bits: 41..60, modifier: true, doc: Two opcodes to match}
  filter_nc: {in: config1, bits: 62, modifier: true, doc: Match non-coherent requests}
  filter_isoc: {in: config1, bits: 63, modifier: true, doc: Match isochronous requests}

registers:
  FILTER0:
    fields:
      state: 18..20
  FILTER1:
    fields:
      request: 0..31

let:
  request: config1 >> 32
  matches_state: event == 0x3d
  matches_request: event in [0x35, 0x36]
  # Linux always asks for remote, local and far memory.
  any_memory: 0x23

rules:
  counter-0: {when: "event in [0x11, 0x1f, 0x36]"}
  state:
    doc: The snoop filter lookups of a box share one filter of states
    when: matches_state
    set: {FILTER0.state: filter_state}
  request:
    doc: The events of a box that watch its table of requests share one filter
    when: matches_request
    set: {FILTER1.request: request | any_memory}
  idle-filter:
    doc: Only lookups take a filter of states, and only the events of the table of requests one of requests
    require: (matches_state or not filter_state) and (matches_request or not request)
