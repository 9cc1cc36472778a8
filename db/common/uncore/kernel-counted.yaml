# A unit whose registers Linux only reads. The including file says in `offered` which codes the processor has.
format: 1
kind: system

fields:
  event: {bits: 0..7, doc: Linux's number for the event}

counters:
  READER[0..63]: {doc: "Not hardware: any number of events can read these registers at once"}

rules:
  offered:
    doc: Linux offers no event with this code on this processor
    require: offered
