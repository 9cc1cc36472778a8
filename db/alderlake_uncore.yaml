# The uncore of Intel Alder Lake and Raptor Lake.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snb.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x97, 0x9a, 0xb7, 0xba, 0xbe, 0xbf]}
include: words/uncore-client.yaml

units:
  alderlake_uncore_arb:
    title: "Intel Alder Lake and Raptor Lake, arbiter"
    names: [alderlaken_uncore_arb]
    perf: uncore_arb
    include: [common/uncore/client-arb.yaml, events/alderlake/uncore_arb.yaml]
    tests:
      - {encode: r1083, counters: GP0}
      - {encode: rff, refused: invalid}

  alderlake_uncore_clock:
    title: "Intel Alder Lake and Raptor Lake, uncore clock"
    names: [alderlaken_uncore_clock]
    perf: uncore_clock
    include: [common/uncore/clock.yaml, events/alderlake/uncore_clock.yaml]
    events:
      clockticks: {same_as: UNC_CLOCK.SOCKET}
    tests:
      - {encode: UNC_CLOCK.SOCKET, config: 0xff}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  alderlake_uncore_imc:
    title: "Intel Alder Lake and Raptor Lake, memory controller"
    names: [alderlaken_uncore_imc]
    perf: uncore_imc
    include: [common/uncore/client-imc-alderlake.yaml, events/alderlake/uncore_imc.yaml]
    tests:
      - {schedule: [r22], registers: {CTL0: 0x22}}
      - {encode: rfe, counters: GP0..GP4}

  alderlake_uncore_imc_free_running_0:
    title: "Intel Alder Lake and Raptor Lake, memory controller 0, free-running"
    names: [alderlaken_uncore_imc_free_running_0]
    perf: uncore_imc_free_running_0
    include: [common/uncore/free-imc-tigerlake.yaml, events/alderlake/uncore_imc_free_running_0.yaml]
    events:
      data_total: {event: 0xff, umask: 0x10, scale: 6.103515625e-5, unit: MiB}
      data_read: {same_as: UNC_MC0_RDCAS_COUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
      data_write: {same_as: UNC_MC0_WRCAS_COUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
    tests:
      - {encode: data_read, config: 0x20ff, counters: FREE1}

  alderlake_uncore_imc_free_running_1:
    title: "Intel Alder Lake and Raptor Lake, memory controller 1, free-running"
    names: [alderlaken_uncore_imc_free_running_1]
    perf: uncore_imc_free_running_1
    include: [common/uncore/free-imc-tigerlake.yaml, events/alderlake/uncore_imc_free_running_1.yaml]
    events:
      data_total: {event: 0xff, umask: 0x10, scale: 6.103515625e-5, unit: MiB}
      data_read: {same_as: UNC_MC1_RDCAS_COUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
      data_write: {same_as: UNC_MC1_WRCAS_COUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
    tests:
      - {encode: data_write, config: 0x30ff, counters: FREE2}
