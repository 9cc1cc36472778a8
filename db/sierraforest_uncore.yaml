# The uncore of Intel Sierra Forest.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules;
#   Intel's lists and perf's counter.json for the number of counters, which Linux reads from the processor.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0xaf}
include: words/uncore-server.yaml

units:
  sierraforest_uncore_b2cmi:
    title: "Intel Sierra Forest, mesh to memory"
    perf: uncore_b2cmi
    include: [common/uncore/discovered-wide.yaml, events/sierraforest/uncore_b2cmi.yaml]

  sierraforest_uncore_b2cxl:
    title: "Intel Sierra Forest, mesh to CXL"
    perf: uncore_b2cxl
    include: [common/uncore/discovered-wide.yaml, events/sierraforest/uncore_b2cxl.yaml]

  sierraforest_uncore_b2hot:
    title: "Intel Sierra Forest, B2HOT bridge"
    perf: uncore_b2hot
    include: [common/uncore/discovered.yaml, events/sierraforest/uncore_b2hot.yaml]

  sierraforest_uncore_b2upi:
    title: "Intel Sierra Forest, mesh to UPI"
    perf: uncore_b2upi
    include: [common/uncore/discovered-wide.yaml, events/sierraforest/uncore_b2upi.yaml]

  sierraforest_uncore_cha:
    title: "Intel Sierra Forest, caching and home agent"
    perf: uncore_cha
    include: [common/uncore/cha-sapphirerapids.yaml, events/sierraforest/uncore_cha.yaml]
    tests:
      - {schedule: [UNC_CHA_TOR_INSERTS.IA_MISS], registers: {CTL0: 0xc001fe00000135}}
      - {schedule: ["r1:tid_en=1:filter_tid=0x3ff"], registers: {CTL0: 0x10001, FILTER0: 0x3ff}}
      - {encode: rff, refused: invalid}

  sierraforest_uncore_chacms:
    title: "Intel Sierra Forest, caching agent's mesh stop"
    perf: none
    include: [common/uncore/discovered.yaml, events/sierraforest/uncore_chacms.yaml]

  sierraforest_uncore_cxlcm:
    title: "Intel Sierra Forest, CXL cache and memory port"
    perf: uncore_cxlcm
    include: [common/uncore/cxlcm.yaml, events/sierraforest/uncore_cxlcm.yaml]
    tests:
      - {encode: r05, counters: GP0..GP3}
      - {encode: r52, counters: GP4..GP7}

  sierraforest_uncore_cxldp:
    title: "Intel Sierra Forest, CXL data path"
    perf: uncore_cxldp
    include: [common/uncore/discovered-wide.yaml, events/sierraforest/uncore_cxldp.yaml]

  sierraforest_uncore_iio:
    title: "Intel Sierra Forest, I/O stack"
    perf: uncore_iio
    include: [common/uncore/iio-sapphirerapids.yaml, events/sierraforest/uncore_iio.yaml]

  sierraforest_uncore_iio_free_running:
    title: "Intel Sierra Forest, I/O stack, free-running"
    perf: uncore_iio_free_running
    include: [common/uncore/free-iio-sapphirerapids.yaml, common/uncore/linux-iio-graniterapids.yaml]

  sierraforest_uncore_imc:
    title: "Intel Sierra Forest, memory controller"
    perf: uncore_imc
    include: [common/uncore/imc-sapphirerapids.yaml, events/sierraforest/uncore_imc.yaml, common/uncore/linux-imc-graniterapids.yaml]
    tests:
      - {encode: cas_count_read_sch1, config: 0xcf06}
      - {encode: cas_count_write_sch0, config: 0xf005}
      - {encode: clockticks, config: 0x1}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  sierraforest_uncore_irp:
    title: "Intel Sierra Forest, I/O coherence tracker"
    perf: uncore_irp
    include: [common/uncore/discovered-wide.yaml, events/sierraforest/uncore_irp.yaml]

  sierraforest_uncore_mdf:
    title: "Intel Sierra Forest, bridge between dies"
    names: [sierraforest_uncore_mdf_sbo]
    perf: uncore_mdf_sbo
    include: [common/uncore/discovered.yaml, events/sierraforest/uncore_mdf.yaml]

  sierraforest_uncore_pcu:
    title: "Intel Sierra Forest, power control unit"
    perf: uncore_pcu
    include: [common/uncore/discovered.yaml, events/sierraforest/uncore_pcu.yaml]

  sierraforest_uncore_ubox:
    title: "Intel Sierra Forest, system configuration box"
    perf: uncore_ubox
    include: [common/uncore/discovered.yaml, events/sierraforest/uncore_ubox.yaml]
    counters:
      GP[0..1]: {}

  sierraforest_uncore_upi:
    title: "Intel Sierra Forest, UPI link"
    perf: uncore_upi
    include: [common/uncore/discovered-wide.yaml, events/sierraforest/uncore_upi.yaml]
