# A cache box of Haswell-EP: Broadwell-EP's, with more events bound to counters.
format: 1
include: cbox-broadwellx.yaml

rules:
  counter-0: {when: "event in [0x01, 0x09, 0x11, 0x36, 0x3b, 0x3e]"}
  counters-0-1: {when: event == 0x38}
