# Crestmont: Sierra Forest, Grand Ridge and the small cores of Meteor Lake. Wider offcore filters, and two for snoops.
format: 1
include: intel-gracemont.yaml

fields:
  branch_log: {bits: 35, drop: true, doc: Log the event's count with each branch record}
  snoop_rsp: {in: config1, bits: 0..63, modifier: true, overlaps: [offcore_rsp, ldlat], doc: The snoops and replies that a snoop event matches}

counters:
  GP[0..7]: {}

registers:
  OFFCORE_RSP[0..1]:
    fields:
      filter: 0..63
  SNOOP_RSP[0..1]:
    address: 0x1328
    doc: Each of the two snoop codes has one filter, which events with equal values share
    fields:
      filter: 0..63

let:
  offcore_bits: 0xff3ffffffffff if second_offcore else 0x800ff3ffffffffff
  snoop: code in [0x127, 0x227]
  takes_config1: offcore or load_latency or snoop

rules:
  snoop:
    doc: There are two snoop filters, each shared only by equal values
    when: snoop
    set:
      SNOOP_RSP[code == 0x227].filter: snoop_rsp
  least-skid:
    doc: Only GP0, GP1 and FIXED0 sample at the highest precision
    require: n == 0 or GP and n == 1

alternatives:
  - [{event: 0xb7, umask: 0x01}, {event: 0xb7, umask: 0x02}]
  - [{event: 0x27, umask: 0x01}, {event: 0x27, umask: 0x02}]

aliases:
  topdown-retiring: {event: r0072}
