# The uncore of Intel Ivy Bridge.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snb.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x3a}
include: [words/uncore-client.yaml, names/ivybridge_uncore.yaml]

units:
  ivybridge_uncore_cbox:
    title: "Intel Ivy Bridge, cache slice"
    names: [ivb_unc_cbo]
    perf: uncore_cbox
    include: [common/uncore/client-cbox.yaml, events/ivybridge/uncore_cbox.yaml]
    tests:
      - {encode: r1, counters: GP0..GP1}

  ivybridge_uncore_cbox_0:
    title: "Intel Ivy Bridge, uncore clock, in the first cache slice"
    names: [ivybridge_uncore_clock]
    perf: uncore_cbox_0
    include: [common/uncore/client-cbox.yaml, events/ivybridge/uncore_cbox_0.yaml]
    events:
      clockticks: {same_as: UNC_CLOCK.SOCKET}
    tests:
      - {encode: UNC_CLOCK.SOCKET, config: 0xff}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  ivybridge_uncore_arb:
    title: "Intel Ivy Bridge, arbiter"
    perf: uncore_arb
    include: [common/uncore/client-arb.yaml, events/ivybridge/uncore_arb.yaml]
    tests:
      - {encode: r1083, counters: GP0}
      - {encode: rff, refused: invalid}

  ivybridge_uncore_imc:
    title: "Intel Ivy Bridge, memory controller"
    include: common/uncore/client-imc-sandybridge.yaml
    tests:
      - {encode: data_writes, config: 2, counters: FREE1}
      - {encode: r6, refused: invalid}
