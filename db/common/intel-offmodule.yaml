# Nova Lake's four off-module filters, which replace the two offcore ones. Unit masks 1, 2, 4 and 8 choose among them.
# Include it after a core's base, and restate `offcore` and `offcore_bits`.
format: 1

fields:
  hide_from_rdpmc: {bits: 37, drop: true, doc: User code reads the counter as 0}

registers:
  OFFCORE_RSP[0..1]: null
  OMR[0..3]:
    address: 0x3e0
    doc: Each of the four unit masks has one filter, which events with equal values share
    fields:
      filter: 0..63

let:
  second_offcore: null
  filter_index: 0 if umask == 1 else 1 if umask == 2 else 2 if umask == 4 else 3

rules:
  offcore: null
  offmodule:
    doc: There are four off-module filters, each shared only by equal values, and their reserved bits must be 0
    when: offcore
    require: not offcore_rsp & ~offcore_bits
    set:
      OMR[filter_index].filter: offcore_rsp
