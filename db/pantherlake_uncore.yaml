# The uncore of Intel Panther Lake.
# Sources: Linux's arch/x86/events/intel/uncore_snb.c, as of 2026, for the units and fields; Intel's lists for the counters.
# Checked against: Intel's event files.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0xcc, 0xd5, 0xe5]}
include: words/uncore-client.yaml

units:
  pantherlake_uncore_santa:
    title: "Intel Panther Lake, uncore clock"
    names: [pantherlake_uncore_clock]
    perf: none
    include: [common/uncore/clock.yaml, events/pantherlake/uncore_santa.yaml]
    tests:
      - {encode: UNC_CLOCK.SOCKET, config: 0xff}

  pantherlake_uncore_cncu:
    title: "Intel Panther Lake, clock of the compute tile"
    perf: uncore_cncu
    include: common/uncore/clock.yaml
    events:
      clockticks: {event: 0xff}

  pantherlake_uncore_imc:
    title: "Intel Panther Lake, memory controller"
    perf: uncore_imc
    include: [common/uncore/discovered.yaml, events/pantherlake/uncore_imc.yaml]
    counters:
      GP[0..4]: {}
    tests:
      - {schedule: [r22], registers: {CTL0: 0x22}}
      - {encode: rfe, counters: GP0..GP4}

  pantherlake_uncore_imc_free_running:
    title: "Intel Panther Lake, memory controller, free-running"
    perf: uncore_imc_free_running
    include: common/uncore/free-imc-tigerlake.yaml
    events:
      data_total: {event: 0xff, umask: 0x10, scale: 6.103515625e-5, unit: MiB}
      data_read: {event: 0xff, umask: 0x20, scale: 6.103515625e-5, unit: MiB}
      data_write: {event: 0xff, umask: 0x30, scale: 6.103515625e-5, unit: MiB}
    tests:
      - {encode: data_write, config: 0x30ff, counters: FREE2}
