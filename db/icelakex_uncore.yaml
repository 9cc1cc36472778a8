# The uncore of Intel Ice Lake-SP and Ice Lake-D.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x6a, 0x6c]}
include: [words/uncore-server.yaml, names/icelakex_uncore.yaml]

units:
  icelakex_uncore_cha:
    title: "Intel Ice Lake-SP and Ice Lake-D, caching and home agent"
    names: [icx_unc_cha]
    perf: uncore_cha
    include: [common/uncore/cha-icelakex.yaml, events/icelakex/uncore_cha.yaml]
    tests:
      - {encode: r11, counters: GP0}

  icelakex_uncore_iio:
    title: "Intel Ice Lake-SP and Ice Lake-D, I/O stack"
    names: [icx_unc_iio]
    perf: uncore_iio
    include: [common/uncore/iio-icelakex.yaml, events/icelakex/uncore_iio.yaml]
    tests:
      - {encode: r03, counters: GP0..GP1}

  icelakex_uncore_iio_free_running:
    title: "Intel Ice Lake-SP and Ice Lake-D, I/O stack, free-running"
    perf: uncore_iio_free_running
    include: [common/uncore/free-iio-sapphirerapids.yaml, events/icelakex/uncore_iio_free_running.yaml, common/uncore/linux-iio.yaml]
    counters:
      FREE[0..8]: {}
    tests:
      - {encode: bw_in_port7, config: 0x27ff, counters: FREE8}
      - {encode: r30ff, refused: invalid}

  icelakex_uncore_imc:
    title: "Intel Ice Lake-SP and Ice Lake-D, memory controller"
    names: [icx_unc_imc]
    perf: uncore_imc
    include: [common/uncore/box.yaml, common/uncore/fixed-counter.yaml, events/icelakex/uncore_imc.yaml, common/uncore/linux-imc.yaml]
    events:
      clockticks: {same_as: UNC_M_CLOCKTICKS}
    tests:
      - {encode: cas_count_read, config: 0xf04}
      - {encode: cas_count_write, config: 0x3004}
      - {encode: clockticks, config: 0x0}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  icelakex_uncore_imc_free_running:
    title: "Intel Ice Lake-SP and Ice Lake-D, memory controller, free-running"
    perf: uncore_imc_free_running
    include: [common/uncore/free-imc-icelakex.yaml, events/icelakex/uncore_imc_free_running.yaml]
    events:
      dclk: {same_as: UNC_M_CLOCKTICKS_FREERUN}
      read: {event: 0xff, umask: 0x20, scale: 6.103515625e-5, unit: MiB}
      write: {event: 0xff, umask: 0x21, scale: 6.103515625e-5, unit: MiB}
      ddrt_read: {event: 0xff, umask: 0x30, scale: 6.103515625e-5, unit: MiB}
      ddrt_write: {event: 0xff, umask: 0x31, scale: 6.103515625e-5, unit: MiB}
    tests:
      - {encode: dclk, config: 0x10ff, counters: FREE0}

  icelakex_uncore_irp:
    title: "Intel Ice Lake-SP and Ice Lake-D, I/O coherence tracker"
    names: [icx_unc_irp]
    perf: uncore_irp
    include: [common/uncore/box.yaml, events/icelakex/uncore_irp.yaml]
    counters:
      GP[0..1]: {}

  icelakex_uncore_m2m:
    title: "Intel Ice Lake-SP and Ice Lake-D, mesh to memory"
    names: [icx_unc_m2m]
    perf: uncore_m2m
    include: [common/uncore/m2m-icelakex.yaml, events/icelakex/uncore_m2m.yaml]

  icelakex_uncore_m2pcie:
    title: "Intel Ice Lake-SP and Ice Lake-D, mesh to I/O"
    names: [icx_unc_m2pcie]
    perf: uncore_m2pcie
    include: [common/uncore/m2pcie-icelakex.yaml, events/icelakex/uncore_m2pcie.yaml]
    tests:
      - {encode: r14, counters: GP0..GP1}

  icelakex_uncore_m3upi:
    title: "Intel Ice Lake-SP and Ice Lake-D, mesh to UPI"
    names: [icx_unc_m3upi]
    perf: uncore_m3upi
    include: [common/uncore/m3upi-icelakex.yaml, events/icelakex/uncore_m3upi.yaml]
    tests:
      - {encode: r1c, counters: GP0}
      - {encode: rfe, counters: GP0..GP3}

  icelakex_uncore_pcu:
    title: "Intel Ice Lake-SP and Ice Lake-D, power control unit"
    names: [icx_unc_pcu]
    perf: uncore_pcu
    include: [common/uncore/pcu-jaketown.yaml, events/icelakex/uncore_pcu.yaml]

  icelakex_uncore_ubox:
    title: "Intel Ice Lake-SP and Ice Lake-D, system configuration box"
    names: [icx_unc_ubox]
    perf: uncore_ubox
    include: [common/uncore/ubox.yaml, events/icelakex/uncore_ubox.yaml]
    tests:
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  icelakex_uncore_upi:
    title: "Intel Ice Lake-SP and Ice Lake-D, UPI link"
    names: [icx_unc_upi]
    perf: uncore_upi
    include: [common/uncore/box.yaml, events/icelakex/uncore_upi.yaml]
    fields:
      umask: {bits: [8..15, 32..55]}
