# The uncore of Intel Sapphire Rapids.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules;
#   Intel's lists and perf's counter.json for the number of counters, which Linux reads from the processor.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x8f}
include: [words/uncore-server.yaml, names/sapphirerapids_uncore.yaml]

units:
  sapphirerapids_uncore_cha:
    title: "Intel Sapphire Rapids, caching and home agent"
    names: [spr_unc_cha]
    perf: uncore_cha
    include: [common/uncore/cha-sapphirerapids.yaml, events/sapphirerapids/uncore_cha.yaml]
    tests:
      - {schedule: [UNC_CHA_TOR_INSERTS.IA_MISS], registers: {CTL0: 0xc001fe00000135}}
      - {schedule: ["r1:tid_en=1:filter_tid=0x3ff"], registers: {CTL0: 0x10001, FILTER0: 0x3ff}}
      - {encode: rff, refused: invalid}

  sapphirerapids_uncore_cxlcm:
    title: "Intel Sapphire Rapids, CXL cache and memory port"
    perf: uncore_cxlcm
    include: [common/uncore/cxlcm.yaml, events/sapphirerapids/uncore_cxlcm.yaml]
    tests:
      - {encode: r05, counters: GP0..GP3}
      - {encode: r52, counters: GP4..GP7}

  sapphirerapids_uncore_cxldp:
    title: "Intel Sapphire Rapids, CXL data path"
    perf: uncore_cxldp
    include: [common/uncore/discovered-wide.yaml, events/sapphirerapids/uncore_cxldp.yaml]

  sapphirerapids_uncore_iio:
    title: "Intel Sapphire Rapids, I/O stack"
    perf: uncore_iio
    include: [common/uncore/iio-sapphirerapids.yaml, events/sapphirerapids/uncore_iio.yaml]

  sapphirerapids_uncore_iio_free_running:
    title: "Intel Sapphire Rapids, I/O stack, free-running"
    perf: uncore_iio_free_running
    include: [common/uncore/free-iio-sapphirerapids.yaml, events/sapphirerapids/uncore_iio_free_running.yaml, common/uncore/linux-iio.yaml]
    tests:
      - {encode: UNC_IIO_BANDWIDTH_OUT.PART0_FREERUN, config: 0x30ff, counters: FREE9}

  sapphirerapids_uncore_imc:
    title: "Intel Sapphire Rapids, memory controller"
    names: [spr_unc_imc]
    perf: uncore_imc
    include: [common/uncore/imc-sapphirerapids.yaml, events/sapphirerapids/uncore_imc.yaml, common/uncore/linux-imc.yaml]
    events:
      clockticks: {same_as: UNC_M_HCLOCKTICKS}
    tests:
      - {encode: cas_count_read, config: 0xcf05}
      - {encode: cas_count_write, config: 0xf005}
      - {encode: clockticks, config: 0x1}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  sapphirerapids_uncore_imc_free_running:
    title: "Intel Sapphire Rapids, memory controller, free-running"
    perf: uncore_imc_free_running
    include: common/uncore/free-imc-icelakex.yaml
    counters:
      FREE[0..2]: {}
    events:
      dclk: {event: 0xff, umask: 0x10}
      rpq_cycles: {event: 0xff, umask: 0x20}
      wpq_cycles: {event: 0xff, umask: 0x21}

  sapphirerapids_uncore_irp:
    title: "Intel Sapphire Rapids, I/O coherence tracker"
    perf: uncore_irp
    include: [common/uncore/discovered-wide.yaml, events/sapphirerapids/uncore_irp.yaml]
    counters:
      GP[0..1]: {}

  sapphirerapids_uncore_m2hbm:
    title: "Intel Sapphire Rapids, mesh to HBM"
    perf: none
    include: [common/uncore/discovered-wide.yaml, events/sapphirerapids/uncore_m2hbm.yaml]

  sapphirerapids_uncore_m2m:
    title: "Intel Sapphire Rapids, mesh to memory"
    perf: uncore_m2m
    include: [common/uncore/discovered-wide.yaml, events/sapphirerapids/uncore_m2m.yaml]

  sapphirerapids_uncore_m2pcie:
    title: "Intel Sapphire Rapids, mesh to I/O"
    perf: uncore_m2pcie
    include: [common/uncore/m2pcie-sapphirerapids.yaml, events/sapphirerapids/uncore_m2pcie.yaml]
    tests:
      - {encode: r2d, counters: GP0..GP1}

  sapphirerapids_uncore_m3upi:
    title: "Intel Sapphire Rapids, mesh to UPI"
    perf: uncore_m3upi
    include: [common/uncore/m3upi-icelakex.yaml, common/uncore/discovered-wide.yaml, events/sapphirerapids/uncore_m3upi.yaml]

  sapphirerapids_uncore_mchbm:
    title: "Intel Sapphire Rapids, HBM controller"
    names: [sapphirerapids_uncore_hbm]
    perf: uncore_hbm
    include: [common/uncore/discovered-wide.yaml, events/sapphirerapids/uncore_mchbm.yaml]

  sapphirerapids_uncore_mdf:
    title: "Intel Sapphire Rapids, bridge between dies"
    perf: uncore_mdf
    include: [common/uncore/discovered-wide.yaml, events/sapphirerapids/uncore_mdf.yaml]

  sapphirerapids_uncore_pcu:
    title: "Intel Sapphire Rapids, power control unit"
    perf: uncore_pcu
    include: [common/uncore/discovered.yaml, events/sapphirerapids/uncore_pcu.yaml]

  sapphirerapids_uncore_ubox:
    title: "Intel Sapphire Rapids, system configuration box"
    perf: none
    include: [common/uncore/discovered.yaml, events/sapphirerapids/uncore_ubox.yaml]
    counters:
      GP[0..1]: {}

  sapphirerapids_uncore_upi:
    title: "Intel Sapphire Rapids, UPI link"
    names: [spr_unc_upi]
    perf: uncore_upi
    include: [common/uncore/discovered-wide.yaml, events/sapphirerapids/uncore_upi.yaml]
