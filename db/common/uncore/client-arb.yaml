# The arbiter between the ring and the system agent, from Sandy Bridge to Raptor Lake.
format: 1
include: client.yaml

rules:
  counter-0:
    doc: Only counter 0 counts this event
    when: event in [0x80, 0x83]
    require: n == 0
