# Included after a box, this adds a counter of the box's clock.
format: 1

counters:
  FIXED: {width: 48, start: 0, doc: It counts the unit's clock}

registers:
  FIXED_CTL:
    enables: true
    fields:
      enable: 22

rules:
  fixed:
    doc: The code 0xff, with no other field, stands for the fixed counter
    require: FIXED == (config == 0xff)
  start-fixed:
    when: FIXED
    set: {FIXED_CTL.enable: 1}
