# Counters that always run and count one thing each. The codes are those that Linux gives them.
format: 1
kind: uncore

fields:
  event: {bits: 0..7, doc: Always 0xff}
  umask: {bits: 8..15, doc: "The kind of counter in the high four bits, and which of that kind in the low four"}

counters:
  FREE[0..16]: {width: 48, doc: It can only be read}

let:
  counts_it: umask >= 0x10

rules:
  free-running:
    doc: A free-running counter has the code 0xff and a unit mask of its own
    require: event == 0xff and counts_it
