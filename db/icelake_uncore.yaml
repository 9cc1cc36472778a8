# The uncore of Intel Ice Lake.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snb.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x7d, 0x7e, 0x9d]}
include: words/uncore-client.yaml

units:
  icelake_uncore_arb:
    title: "Intel Ice Lake, arbiter"
    perf: uncore_arb
    include: [common/uncore/client-arb-icelake.yaml, events/icelake/uncore_arb.yaml]
    tests:
      - {schedule: [r181, r184], conflict: true}

  icelake_uncore_clock:
    title: "Intel Ice Lake, uncore clock"
    perf: uncore_clock
    include: [common/uncore/clock.yaml, events/icelake/uncore_clock.yaml]
    events:
      clockticks: {same_as: UNC_CLOCK.SOCKET}
    tests:
      - {encode: UNC_CLOCK.SOCKET, config: 0xff}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  icelake_uncore_imc:
    title: "Intel Ice Lake, memory controller"
    include: common/uncore/client-imc-sandybridge.yaml
    tests:
      - {encode: data_writes, config: 2, counters: FREE1}
      - {encode: r6, refused: invalid}
