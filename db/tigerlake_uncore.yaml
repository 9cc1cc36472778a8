# The uncore of Intel Tiger Lake.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snb.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x8c, 0x8d]}
include: words/uncore-client.yaml

units:
  tigerlake_uncore_arb:
    title: "Intel Tiger Lake, arbiter"
    perf: uncore_arb
    include: [common/uncore/client-arb.yaml, events/tigerlake/uncore_arb.yaml]
    tests:
      - {encode: r1083, counters: GP0}
      - {encode: rff, refused: invalid}

  tigerlake_uncore_clock:
    title: "Intel Tiger Lake, uncore clock"
    perf: uncore_clock
    include: [common/uncore/clock.yaml, events/tigerlake/uncore_clock.yaml]
    events:
      clockticks: {same_as: UNC_CLOCK.SOCKET}
    tests:
      - {encode: UNC_CLOCK.SOCKET, config: 0xff}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  tigerlake_uncore_imc_free_running_0:
    title: "Intel Tiger Lake, memory controller 0, free-running"
    perf: uncore_imc_free_running_0
    include: [common/uncore/free-imc-tigerlake.yaml, events/tigerlake/uncore_imc_free_running_0.yaml]
    events:
      data_total: {same_as: UNC_MC0_TOTAL_REQCOUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
      data_read: {same_as: UNC_MC0_RDCAS_COUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
      data_write: {same_as: UNC_MC0_WRCAS_COUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
    tests:
      - {encode: data_read, config: 0x20ff, counters: FREE1}

  tigerlake_uncore_imc_free_running_1:
    title: "Intel Tiger Lake, memory controller 1, free-running"
    perf: uncore_imc_free_running_1
    include: [common/uncore/free-imc-tigerlake.yaml, events/tigerlake/uncore_imc_free_running_1.yaml]
    events:
      data_total: {same_as: UNC_MC1_TOTAL_REQCOUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
      data_read: {same_as: UNC_MC1_RDCAS_COUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
      data_write: {same_as: UNC_MC1_WRCAS_COUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
    tests:
      - {encode: data_write, config: 0x30ff, counters: FREE2}
