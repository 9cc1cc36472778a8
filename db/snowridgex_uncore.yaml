# The uncore of Intel Snow Ridge.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x86}
include: words/uncore-server.yaml

units:
  snowridgex_uncore_cha:
    title: "Intel Snow Ridge, caching and home agent"
    perf: uncore_cha
    include: [common/uncore/cha-icelakex.yaml, events/snowridgex/uncore_cha.yaml]
    rules:
      counter-0: null

  snowridgex_uncore_iio:
    title: "Intel Snow Ridge, I/O stack"
    perf: uncore_iio
    include: [common/uncore/iio-snowridgex.yaml, events/snowridgex/uncore_iio.yaml]
    tests:
      - {encode: rd5, counters: GP2..GP3}

  snowridgex_uncore_iio_free_running:
    title: "Intel Snow Ridge, I/O stack, free-running"
    perf: uncore_iio_free_running
    include: [common/uncore/free-iio-sapphirerapids.yaml, events/snowridgex/uncore_iio_free_running.yaml, common/uncore/linux-iio.yaml]
    counters:
      FREE[0..8]: {}
    tests:
      - {encode: bw_in_port7, config: 0x27ff, counters: FREE8}
      - {encode: r30ff, refused: invalid}

  snowridgex_uncore_imc:
    title: "Intel Snow Ridge, memory controller"
    perf: uncore_imc
    include: [common/uncore/box.yaml, common/uncore/fixed-counter.yaml, events/snowridgex/uncore_imc.yaml, common/uncore/linux-imc.yaml]
    events:
      clockticks: {same_as: UNC_M_CLOCKTICKS}
    tests:
      - {encode: cas_count_read, config: 0xf04}
      - {encode: cas_count_write, config: 0x3004}
      - {encode: clockticks, config: 0x0}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  snowridgex_uncore_imc_free_running:
    title: "Intel Snow Ridge, memory controller, free-running"
    perf: uncore_imc_free_running
    include: [common/uncore/free-imc-icelakex.yaml, events/snowridgex/uncore_imc_free_running.yaml]
    counters:
      FREE[0..2]: {}
    events:
      dclk: {same_as: UNC_M_CLOCKTICKS_FREERUN}
      read: {event: 0xff, umask: 0x20, scale: 6.103515625e-5, unit: MiB}
      write: {event: 0xff, umask: 0x21, scale: 6.103515625e-5, unit: MiB}
    tests:
      - {encode: dclk, config: 0x10ff, counters: FREE0}

  snowridgex_uncore_irp:
    title: "Intel Snow Ridge, I/O coherence tracker"
    perf: uncore_irp
    include: [common/uncore/box.yaml, events/snowridgex/uncore_irp.yaml]
    counters:
      GP[0..1]: {}

  snowridgex_uncore_m2m:
    title: "Intel Snow Ridge, mesh to memory"
    perf: uncore_m2m
    include: [common/uncore/m2m-icelakex.yaml, events/snowridgex/uncore_m2m.yaml]

  snowridgex_uncore_m2pcie:
    title: "Intel Snow Ridge, mesh to I/O"
    perf: uncore_m2pcie
    include: [common/uncore/box.yaml, events/snowridgex/uncore_m2pcie.yaml]

  snowridgex_uncore_pcu:
    title: "Intel Snow Ridge, power control unit"
    perf: uncore_pcu
    include: [common/uncore/pcu-jaketown.yaml, events/snowridgex/uncore_pcu.yaml]
    fields:
      thresh: {bits: 24..29}
    rules:
      state: null

  snowridgex_uncore_ubox:
    title: "Intel Snow Ridge, system configuration box"
    perf: uncore_ubox
    include: [common/uncore/box.yaml, common/uncore/fixed-counter.yaml, events/snowridgex/uncore_ubox.yaml]
    counters:
      GP[0..1]: {}
    tests:
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}
