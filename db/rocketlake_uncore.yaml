# The uncore of Intel Rocket Lake.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snb.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0xa7}
include: words/uncore-client.yaml

units:
  rocketlake_uncore_arb:
    title: "Intel Rocket Lake, arbiter"
    perf: uncore_arb
    include: [common/uncore/client-arb.yaml, events/rocketlake/uncore_arb.yaml]
    tests:
      - {encode: r1083, counters: GP0}
      - {encode: rff, refused: invalid}

  rocketlake_uncore_clock:
    title: "Intel Rocket Lake, uncore clock"
    perf: uncore_clock
    include: [common/uncore/clock.yaml, events/rocketlake/uncore_clock.yaml]
    events:
      clockticks: {same_as: UNC_CLOCK.SOCKET}
    tests:
      - {encode: UNC_CLOCK.SOCKET, config: 0xff}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  rocketlake_uncore_imc:
    title: "Intel Rocket Lake, memory controller"
    include: common/uncore/client-imc-sandybridge.yaml
    tests:
      - {encode: data_writes, config: 2, counters: FREE1}
      - {encode: r6, refused: invalid}
