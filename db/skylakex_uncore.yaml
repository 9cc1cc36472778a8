# The uncore of Intel Skylake-SP.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x55, stepping: 0..4}
include: [words/uncore-server.yaml, names/skylakex_uncore.yaml]

units:
  skylakex_uncore_cha:
    title: "Intel Skylake-SP, caching and home agent"
    names: [skx_unc_cha]
    perf: uncore_cha
    include: [common/uncore/cha-skylakex.yaml, events/skylakex/uncore_cha.yaml]
    tests:
      - {encode: r11, counters: GP0}
      - {schedule: [UNC_CHA_TOR_INSERTS.IA_MISS_DRD], registers: {CTL0: 0x402135, FILTER1: 0x40433}}
      - {schedule: [UNC_CHA_TOR_INSERTS.IA_MISS_DRD, UNC_CHA_TOR_INSERTS.IA_MISS_RFO], conflict: FILTER1.request}
      - {encode: rff, refused: invalid}

  skylakex_uncore_iio:
    title: "Intel Skylake-SP, I/O stack"
    names: [skx_unc_iio]
    perf: uncore_iio
    include: [common/uncore/iio-skylakex.yaml, events/skylakex/uncore_iio.yaml]
    tests:
      - {encode: r95, counters: GP2..GP3}

  skylakex_uncore_iio_free_running:
    title: "Intel Skylake-SP, I/O stack, free-running"
    perf: uncore_iio_free_running
    include: [common/uncore/free-iio-sapphirerapids.yaml, common/uncore/linux-iio-skylakex.yaml]
    tests:
      - {encode: bw_out_port0, config: 0x24ff, counters: FREE5}

  skylakex_uncore_imc:
    title: "Intel Skylake-SP, memory controller"
    names: [skx_unc_imc]
    perf: uncore_imc
    include: [common/uncore/box.yaml, common/uncore/fixed-counter.yaml, events/skylakex/uncore_imc.yaml, common/uncore/linux-imc.yaml]
    events:
      clockticks: {same_as: UNC_M_CLOCKTICKS}
    tests:
      - {encode: cas_count_read, config: 0x304}
      - {encode: cas_count_write, config: 0xc04}
      - {encode: clockticks, config: 0x0}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  skylakex_uncore_irp:
    title: "Intel Skylake-SP, I/O coherence tracker"
    names: [skx_unc_irp]
    perf: uncore_irp
    include: [common/uncore/box.yaml, events/skylakex/uncore_irp.yaml]
    counters:
      GP[0..1]: {}

  skylakex_uncore_m2m:
    title: "Intel Skylake-SP, mesh to memory"
    names: [skx_unc_m2m]
    perf: uncore_m2m
    include: [common/uncore/box.yaml, events/skylakex/uncore_m2m.yaml]

  skylakex_uncore_m3upi:
    title: "Intel Skylake-SP, mesh to UPI"
    names: [skx_unc_m3upi]
    perf: uncore_m3upi
    include: [common/uncore/m3upi-skylakex.yaml, events/skylakex/uncore_m3upi.yaml]
    tests:
      - {encode: r1d, counters: GP0}

  skylakex_uncore_pcu:
    title: "Intel Skylake-SP, power control unit"
    names: [skx_unc_pcu]
    perf: uncore_pcu
    include: [common/uncore/pcu-jaketown.yaml, events/skylakex/uncore_pcu.yaml]

  skylakex_uncore_ubox:
    title: "Intel Skylake-SP, system configuration box"
    names: [skx_unc_ubo]
    perf: uncore_ubox
    include: [common/uncore/ubox.yaml, events/skylakex/uncore_ubox.yaml]
    tests:
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  skylakex_uncore_upi:
    title: "Intel Skylake-SP, UPI link"
    names: [skx_unc_upi]
    perf: uncore_upi
    include: [common/uncore/upi-skylakex.yaml, events/skylakex/uncore_upi.yaml]
