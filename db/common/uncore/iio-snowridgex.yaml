# An I/O stack of Snow Ridge.
format: 1
include: iio-icelakex.yaml

rules:
  counters-0-1: {when: event == 0x83}
  counters-2-3: {when: "event in [0xc0, 0xd5]"}
