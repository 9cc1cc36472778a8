# Counters that always run and count one thing each. The codes are those that Linux gives them.
format: 1

fields:
  event: {bits: 0..7, doc: Always 0xff}
  umask: {bits: 8..15, doc: "The kind of counter in the high four bits, and which of that kind in the low four"}

counters:
  FREE[0..0]: {doc: It can only be read; its width depends on its kind}

rules:
  free-running:
    doc: A free-running counter has the code 0xff and a unit mask from 0x10 on
    require: event == 0xff and umask >= 0x10
