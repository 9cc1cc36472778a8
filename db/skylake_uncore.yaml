# The uncore of Intel Skylake to Comet Lake.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snb.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x4e, 0x5e, 0x8e, 0x9e, 0xa5, 0xa6]}
include: words/uncore-client.yaml

units:
  skylake_uncore_cbox:
    title: "Intel Skylake to Comet Lake, cache slice"
    perf: uncore_cbox
    include: [common/uncore/client-cbox.yaml, events/skylake/uncore_cbox.yaml]
    counters:
      GP[0..3]: {}
    tests:
      - {encode: r1, counters: GP0..GP3}

  skylake_uncore_cbox_0:
    title: "Intel Skylake to Comet Lake, uncore clock, in the first cache slice"
    names: [skylake_uncore_clock]
    perf: uncore_cbox_0
    include: [common/uncore/client-cbox.yaml, events/skylake/uncore_cbox_0.yaml]
    counters:
      GP[0..3]: {}
    events:
      clockticks: {same_as: UNC_CLOCK.SOCKET}
    tests:
      - {encode: UNC_CLOCK.SOCKET, config: 0xff}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  skylake_uncore_arb:
    title: "Intel Skylake to Comet Lake, arbiter"
    perf: uncore_arb
    include: [common/uncore/client-arb.yaml, events/skylake/uncore_arb.yaml]
    tests:
      - {encode: r1083, counters: GP0}
      - {encode: rff, refused: invalid}

  skylake_uncore_imc:
    title: "Intel Skylake to Comet Lake, memory controller"
    include: common/uncore/client-imc-sandybridge.yaml
    tests:
      - {encode: data_writes, config: 2, counters: FREE1}
      - {encode: r6, refused: invalid}
