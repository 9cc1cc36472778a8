# A core with two counters whose events are Linux's software events, so that any machine counts them.
format: 1
license: MIT
fields: {event: 0..7}
supports: [user, kernel]
counters:
  GP[0..1]: {}
units:
  soft:
    title: A core in software
    perf: cpu
    detect: {vendor: SoftVendor, family: 1}
    events:
      NANOSECONDS: {event: 1, doc: Time on a processor}
      FAULTS: {event: 2, doc: Page faults}
      MINOR: {event: 5, doc: Minor page faults}
      MAJOR: {event: 6, doc: Major page faults}
      NOTHING: {event: 9, doc: Nothing}
    rules:
      escort: {when: event == 6, needs: event == 2}
    metrics:
      minor_share:
        value: 100 * MINOR / FAULTS
        unit: "%"
        groups: basic
        notable: minor_share > 50
        doc: Most faults are minor
      busy: {value: NANOSECONDS / 1e9 / seconds, groups: basic, parent: minor_share}
      majors: MAJOR + 1
      endless: {value: FAULTS / NOTHING, groups: basic}
      traffic: {value: "`uncore_imc::LINES` / seconds", groups: basic}
  soft_memory:
    title: A unit that the kernel lacks
    perf: uncore_imc
    detect: {vendor: SoftVendor, family: 1}
    events:
      LINES: {event: 4, doc: Lines read}
