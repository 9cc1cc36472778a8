# The uncore of Intel Meteor Lake.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snb.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0xaa, 0xac, 0xb5]}
include: words/uncore-client.yaml

units:
  meteorlake_uncore_arb:
    title: "Intel Meteor Lake, arbiter"
    perf: uncore_arb
    include: [common/uncore/client-meteorlake.yaml, events/meteorlake/uncore_arb.yaml]
    tests:
      - {schedule: [UNC_ARB_DAT_OCCUPANCY.RD, r181], counters: [GP0, GP1]}
      - {schedule: [r181, r184, r281], conflict: true}

  meteorlake_uncore_hac_arb:
    title: "Intel Meteor Lake, arbiter of the SoC tile"
    perf: uncore_hac_arb
    include: [common/uncore/client-meteorlake.yaml, events/meteorlake/uncore_hac_arb.yaml]
    tests:
      - {encode: "r181:threshold=63", config: 0x3f000181}

  meteorlake_uncore_hac_cbo:
    title: "Intel Meteor Lake, home agent of the SoC tile"
    names: [meteorlake_uncore_hac_cbox]
    perf: uncore_hac_cbox
    include: [common/uncore/client-meteorlake.yaml, events/meteorlake/uncore_hac_cbo.yaml]

  meteorlake_uncore_clock:
    title: "Intel Meteor Lake, uncore clock"
    names: [meteorlake_uncore_cncu]
    perf: uncore_cncu
    include: [common/uncore/clock.yaml, events/meteorlake/uncore_clock.yaml]
    events:
      clockticks: {same_as: UNC_CLOCK.SOCKET}
    tests:
      - {encode: UNC_CLOCK.SOCKET, config: 0xff}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  meteorlake_uncore_sncu:
    title: "Intel Meteor Lake, clock of the SoC tile"
    perf: uncore_sncu
    include: common/uncore/clock.yaml
    events:
      clockticks: {event: 0xff}

  meteorlake_uncore_imc:
    title: "Intel Meteor Lake, memory controller"
    perf: uncore_imc
    include: [common/uncore/client-imc-alderlake.yaml, events/meteorlake/uncore_imc.yaml]
    tests:
      - {schedule: [r22], registers: {CTL0: 0x22}}
      - {encode: rfe, counters: GP0..GP4}

  meteorlake_uncore_imc_free_running_0:
    title: "Intel Meteor Lake, memory controller 0, free-running"
    perf: uncore_imc_free_running_0
    include: [common/uncore/free-imc-tigerlake.yaml, events/meteorlake/uncore_imc_free_running_0.yaml]
    events:
      data_total: {same_as: UNC_MC0_TOTAL_REQCOUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
      data_read: {same_as: UNC_MC0_RDCAS_COUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
      data_write: {same_as: UNC_MC0_WRCAS_COUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
    tests:
      - {encode: data_read, config: 0x20ff, counters: FREE1}

  meteorlake_uncore_imc_free_running_1:
    title: "Intel Meteor Lake, memory controller 1, free-running"
    perf: uncore_imc_free_running_1
    include: [common/uncore/free-imc-tigerlake.yaml, events/meteorlake/uncore_imc_free_running_1.yaml]
    events:
      data_total: {same_as: UNC_MC1_TOTAL_REQCOUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
      data_read: {same_as: UNC_MC1_RDCAS_COUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
      data_write: {same_as: UNC_MC1_WRCAS_COUNT_FREERUN, scale: 6.103515625e-5, unit: MiB}
    tests:
      - {encode: data_write, config: 0x30ff, counters: FREE2}
