# The power control unit of Broadwell-EP and Broadwell-DE.
format: 1
include: pcu-jaketown.yaml

rules:
  occupancy:
    doc: Counter 0 cannot count an occupancy
    when: event & 0x80
    require: n != 0
