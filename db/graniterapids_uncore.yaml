# The uncore of Intel Granite Rapids.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules;
#   Intel's lists and perf's counter.json for the number of counters, which Linux reads from the processor.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0xad, 0xae]}
include: [words/uncore-server.yaml, names/graniterapids_uncore.yaml]

units:
  graniterapids_uncore_b2cmi:
    title: "Intel Granite Rapids, mesh to memory"
    perf: uncore_b2cmi
    include: [common/uncore/discovered-wide.yaml, events/graniterapids/uncore_b2cmi.yaml]

  graniterapids_uncore_b2cxl:
    title: "Intel Granite Rapids, mesh to CXL"
    perf: uncore_b2cxl
    include: [common/uncore/discovered-wide.yaml, events/graniterapids/uncore_b2cxl.yaml]

  graniterapids_uncore_b2hot:
    title: "Intel Granite Rapids, B2HOT bridge"
    perf: uncore_b2hot
    include: [common/uncore/discovered.yaml, events/graniterapids/uncore_b2hot.yaml]

  graniterapids_uncore_b2upi:
    title: "Intel Granite Rapids, mesh to UPI"
    perf: uncore_b2upi
    include: [common/uncore/discovered-wide.yaml, events/graniterapids/uncore_b2upi.yaml]

  graniterapids_uncore_cha:
    title: "Intel Granite Rapids, caching and home agent"
    perf: uncore_cha
    include: [common/uncore/cha-sapphirerapids.yaml, events/graniterapids/uncore_cha.yaml]
    tests:
      - {schedule: [UNC_CHA_TOR_INSERTS.IA_MISS], registers: {CTL0: 0xc001fe00000135}}
      - {schedule: ["r1:tid_en=1:filter_tid=0x3ff"], registers: {CTL0: 0x10001, FILTER0: 0x3ff}}
      - {encode: rff, refused: invalid}

  graniterapids_uncore_chacms:
    title: "Intel Granite Rapids, caching agent's mesh stop"
    perf: none
    include: [common/uncore/discovered.yaml, events/graniterapids/uncore_chacms.yaml]

  graniterapids_uncore_cxlcm:
    title: "Intel Granite Rapids, CXL cache and memory port"
    perf: uncore_cxlcm
    include: [common/uncore/cxlcm.yaml, events/graniterapids/uncore_cxlcm.yaml]
    tests:
      - {encode: r05, counters: GP0..GP3}
      - {encode: r52, counters: GP4..GP7}

  graniterapids_uncore_cxldp:
    title: "Intel Granite Rapids, CXL data path"
    perf: uncore_cxldp
    include: [common/uncore/discovered-wide.yaml, events/graniterapids/uncore_cxldp.yaml]

  graniterapids_uncore_iio:
    title: "Intel Granite Rapids, I/O stack"
    perf: uncore_iio
    include: [common/uncore/iio-sapphirerapids.yaml, events/graniterapids/uncore_iio.yaml]

  graniterapids_uncore_iio_free_running:
    title: "Intel Granite Rapids, I/O stack, free-running"
    perf: uncore_iio_free_running
    include: [common/uncore/free-iio-sapphirerapids.yaml, common/uncore/linux-iio-graniterapids.yaml]

  graniterapids_uncore_imc:
    title: "Intel Granite Rapids, memory controller"
    names: [gnr_unc_imc]
    perf: uncore_imc
    include: [common/uncore/imc-sapphirerapids.yaml, events/graniterapids/uncore_imc.yaml, common/uncore/linux-imc-graniterapids.yaml]
    tests:
      - {encode: cas_count_read_sch1, config: 0xcf06}
      - {encode: cas_count_write_sch0, config: 0xf005}
      - {encode: clockticks, config: 0x1}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  graniterapids_uncore_irp:
    title: "Intel Granite Rapids, I/O coherence tracker"
    perf: uncore_irp
    include: [common/uncore/discovered-wide.yaml, events/graniterapids/uncore_irp.yaml]

  graniterapids_uncore_mdf:
    title: "Intel Granite Rapids, bridge between dies"
    names: [graniterapids_uncore_mdf_sbo]
    perf: uncore_mdf_sbo
    include: [common/uncore/discovered.yaml, events/graniterapids/uncore_mdf.yaml]

  graniterapids_uncore_pcu:
    title: "Intel Granite Rapids, power control unit"
    perf: uncore_pcu
    include: [common/uncore/discovered.yaml, events/graniterapids/uncore_pcu.yaml]

  graniterapids_uncore_ubox:
    title: "Intel Granite Rapids, system configuration box"
    perf: uncore_ubox
    include: [common/uncore/discovered.yaml, events/graniterapids/uncore_ubox.yaml]
    counters:
      GP[0..1]: {}

  graniterapids_uncore_upi:
    title: "Intel Granite Rapids, UPI link"
    perf: uncore_upi
    include: [common/uncore/discovered-wide.yaml, events/graniterapids/uncore_upi.yaml]
