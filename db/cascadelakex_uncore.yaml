# The uncore of Intel Cascade Lake and Cooper Lake.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x55, stepping: 5..15}
include: [words/uncore-server.yaml, names/skylakex_uncore.yaml]

units:
  cascadelakex_uncore_cha:
    title: "Intel Cascade Lake and Cooper Lake, caching and home agent"
    perf: uncore_cha
    include: [common/uncore/cha-skylakex.yaml, events/cascadelakex/uncore_cha.yaml]
    # perf puts these filters in the low half of config1. They are values of FILTER1, which is the high half.
    events:
      LLC_MISSES:
        event: 0x35
        masks:
          MMIO_READ: {umask: 0x21, config1: 0x40040e3300000000}
          MMIO_WRITE: {umask: 0x21, config1: 0x40041e3300000000}
          UNCACHEABLE: {umask: 0x21, config1: 0x40e3300000000}
      LLC_REFERENCES:
        event: 0x35
        masks:
          STREAMING_FULL: {umask: 0x21, config1: 0x4183300000000, scale: 64, unit: Bytes}
          STREAMING_PARTIAL: {umask: 0x21, config1: 0x41a3300000000, scale: 64, unit: Bytes}
    tests:
      - {encode: r11, counters: GP0}
      - {schedule: [UNC_CHA_TOR_INSERTS.IA_MISS_DRD], registers: {CTL0: 0x402135, FILTER1: 0x40433}}
      - {schedule: [UNC_CHA_TOR_INSERTS.IA_MISS_DRD, UNC_CHA_TOR_INSERTS.IA_MISS_RFO], conflict: FILTER1.request}
      - {encode: rff, refused: invalid}
      - {schedule: [LLC_MISSES.UNCACHEABLE], registers: {FILTER1: 0x40e33}}

  cascadelakex_uncore_iio:
    title: "Intel Cascade Lake and Cooper Lake, I/O stack"
    perf: uncore_iio
    include: [common/uncore/iio-skylakex.yaml, events/cascadelakex/uncore_iio.yaml]
    tests:
      - {encode: r95, counters: GP2..GP3}

  cascadelakex_uncore_iio_free_running:
    title: "Intel Cascade Lake and Cooper Lake, I/O stack, free-running"
    perf: uncore_iio_free_running
    include: [common/uncore/free-iio-sapphirerapids.yaml, common/uncore/linux-iio-skylakex.yaml]
    tests:
      - {encode: bw_out_port0, config: 0x24ff, counters: FREE5}

  cascadelakex_uncore_imc:
    title: "Intel Cascade Lake and Cooper Lake, memory controller"
    perf: uncore_imc
    include: [common/uncore/box.yaml, common/uncore/fixed-counter.yaml, events/cascadelakex/uncore_imc.yaml, common/uncore/linux-imc.yaml]
    events:
      clockticks: {same_as: UNC_M_CLOCKTICKS}
    tests:
      - {encode: cas_count_read, config: 0x304}
      - {encode: cas_count_write, config: 0xc04}
      - {encode: clockticks, config: 0x0}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  cascadelakex_uncore_irp:
    title: "Intel Cascade Lake and Cooper Lake, I/O coherence tracker"
    perf: uncore_irp
    include: [common/uncore/box.yaml, events/cascadelakex/uncore_irp.yaml]
    counters:
      GP[0..1]: {}

  cascadelakex_uncore_m2m:
    title: "Intel Cascade Lake and Cooper Lake, mesh to memory"
    perf: uncore_m2m
    include: [common/uncore/box.yaml, events/cascadelakex/uncore_m2m.yaml]

  cascadelakex_uncore_m3upi:
    title: "Intel Cascade Lake and Cooper Lake, mesh to UPI"
    perf: uncore_m3upi
    include: [common/uncore/m3upi-skylakex.yaml, events/cascadelakex/uncore_m3upi.yaml]
    tests:
      - {encode: r1d, counters: GP0}

  cascadelakex_uncore_pcu:
    title: "Intel Cascade Lake and Cooper Lake, power control unit"
    perf: uncore_pcu
    include: [common/uncore/pcu-jaketown.yaml, events/cascadelakex/uncore_pcu.yaml]

  cascadelakex_uncore_ubox:
    title: "Intel Cascade Lake and Cooper Lake, system configuration box"
    perf: uncore_ubox
    include: [common/uncore/ubox.yaml, events/cascadelakex/uncore_ubox.yaml]
    tests:
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  cascadelakex_uncore_upi:
    title: "Intel Cascade Lake and Cooper Lake, UPI link"
    perf: uncore_upi
    include: [common/uncore/upi-skylakex.yaml, events/cascadelakex/uncore_upi.yaml]
