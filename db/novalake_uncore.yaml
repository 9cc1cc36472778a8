# The uncore of Intel Nova Lake.
# Sources: Linux's arch/x86/events/intel/uncore_snb.c, as of 2026, for the units and fields; Intel's lists for the counters.
# Checked against: Intel's event files.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 18, model: [0x01, 0x03]}
include: words/uncore-client.yaml

units:
  novalake_uncore_cncu:
    title: "Intel Nova Lake, clock of the compute tile"
    perf: uncore_cncu
    include: common/uncore/clock.yaml
    events:
      clockticks: {event: 0xff}

  novalake_uncore_imc:
    title: "Intel Nova Lake, memory controller"
    perf: uncore_imc
    include: [common/uncore/discovered.yaml, events/novalake/uncore_imc.yaml]
    counters:
      GP[0..4]: {}
    tests:
      - {schedule: [r22], registers: {CTL0: 0x22}}
      - {encode: rfe, counters: GP0..GP4}

  novalake_uncore_imc_free_running:
    title: "Intel Nova Lake, memory controller, free-running"
    perf: uncore_imc_free_running
    include: common/uncore/free-imc-tigerlake.yaml
    events:
      data_total: {event: 0xff, umask: 0x10, scale: 6.103515625e-5, unit: MiB}
      data_read: {event: 0xff, umask: 0x20, scale: 6.103515625e-5, unit: MiB}
      data_write: {event: 0xff, umask: 0x30, scale: 6.103515625e-5, unit: MiB}
    tests:
      - {encode: data_write, config: 0x30ff, counters: FREE2}
