# The time-stamp counter as an event. The including file declares the bank `TSC`, after its other counters.
format: 1

fields:
  tsc: {in: extra, bits: 63, doc: The event is the time-stamp counter}

rules:
  tsc-only:
    doc: The time-stamp counter counts nothing but the event TSC
    when: TSC
    require: tsc
  tsc-runs-free:
    doc: The time-stamp counter always runs at every privilege level, with no mask, filter or period
    when: tsc
    require: config == 0 and user and kernel and not period

events:
  TSC: {tsc: 1, counters: TSC, perf: msr/tsc/, doc: "Ticks of the time-stamp counter, which takes no other counter away"}
