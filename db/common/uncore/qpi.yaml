# A QPI link. Its event code has a ninth bit, and event 0x38 counts the packets that match a pattern.
format: 1
include: box.yaml

fields:
  event: {bits: [0..7, 21]}
  match0: {in: config1, bits: 0..31, modifier: true, doc: The low half of the packet header to match}
  match1: {in: config1, bits: 32..63, modifier: true, doc: The high half of the packet header to match}
  mask0: {in: config2, bits: 0..31, modifier: true, doc: The bits of match0 that matter}
  mask1: {in: config2, bits: 32..63, modifier: true, doc: The bits of match1 that matter}

registers:
  PKT_MATCH: {fields: {header: 0..63}}
  PKT_MASK: {fields: {header: 0..63}}

let:
  matches_packets: event & 0xff == 0x38

rules:
  packets:
    doc: The events of a link share one pattern of packets
    when: matches_packets
    set: {PKT_MATCH.header: config1, PKT_MASK.header: config2}
  idle-filter:
    doc: Only the event that matches packets takes a pattern
    require: matches_packets or not (config1 or config2)
