# The uncore of Intel Lunar Lake.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snb.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0xbd}
include: words/uncore-client.yaml

units:
  lunarlake_uncore_santa:
    title: "Intel Lunar Lake, uncore clock"
    names: [lunarlake_uncore_clock]
    perf: none
    include: [common/uncore/clock.yaml, events/lunarlake/uncore_santa.yaml]
    tests:
      - {encode: UNC_CLOCK.SOCKET, config: 0xff}

  lunarlake_uncore_imc:
    title: "Intel Lunar Lake, memory controller"
    perf: uncore_imc
    include: [common/uncore/client-imc-alderlake.yaml, events/lunarlake/uncore_imc.yaml]
    tests:
      - {schedule: [r22], registers: {CTL0: 0x22}}
      - {encode: rfe, counters: GP0..GP4}

  lunarlake_uncore_imc_free_running:
    title: "Intel Lunar Lake, memory controller, free-running"
    perf: uncore_imc_free_running
    include: common/uncore/free-imc-tigerlake.yaml
    events:
      data_total: {event: 0xff, umask: 0x10, scale: 6.103515625e-5, unit: MiB}
      data_read: {event: 0xff, umask: 0x20, scale: 6.103515625e-5, unit: MiB}
      data_write: {event: 0xff, umask: 0x30, scale: 6.103515625e-5, unit: MiB}
    tests:
      - {encode: data_write, config: 0x30ff, counters: FREE2}
