# The uncore of Intel Grand Ridge.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules;
#   Intel's lists and perf's counter.json for the number of counters, which Linux reads from the processor.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0xb6}
include: words/uncore-server.yaml

units:
  grandridge_uncore_b2cmi:
    title: "Intel Grand Ridge, mesh to memory"
    perf: uncore_b2cmi
    include: [common/uncore/discovered-wide.yaml, events/grandridge/uncore_b2cmi.yaml]

  grandridge_uncore_cha:
    title: "Intel Grand Ridge, caching and home agent"
    perf: uncore_cha
    include: [common/uncore/cha-sapphirerapids.yaml, events/grandridge/uncore_cha.yaml]
    tests:
      - {schedule: [UNC_CHA_TOR_INSERTS.IA_MISS], registers: {CTL0: 0xc001fe00000135}}
      - {schedule: ["r1:tid_en=1:filter_tid=0x3ff"], registers: {CTL0: 0x10001, FILTER0: 0x3ff}}
      - {encode: rff, refused: invalid}

  grandridge_uncore_chacms:
    title: "Intel Grand Ridge, caching agent's mesh stop"
    perf: none
    include: [common/uncore/discovered.yaml, events/grandridge/uncore_chacms.yaml]

  grandridge_uncore_iio:
    title: "Intel Grand Ridge, I/O stack"
    perf: uncore_iio
    include: [common/uncore/iio-sapphirerapids.yaml, events/grandridge/uncore_iio.yaml]

  grandridge_uncore_iio_free_running:
    title: "Intel Grand Ridge, I/O stack, free-running"
    perf: uncore_iio_free_running
    include: [common/uncore/free-iio-sapphirerapids.yaml, common/uncore/linux-iio-graniterapids.yaml]

  grandridge_uncore_imc:
    title: "Intel Grand Ridge, memory controller"
    perf: uncore_imc
    include: [common/uncore/imc-sapphirerapids.yaml, events/grandridge/uncore_imc.yaml, common/uncore/linux-imc-graniterapids.yaml]
    tests:
      - {encode: cas_count_read_sch1, config: 0xcf06}
      - {encode: cas_count_write_sch0, config: 0xf005}
      - {encode: clockticks, config: 0x1}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  grandridge_uncore_irp:
    title: "Intel Grand Ridge, I/O coherence tracker"
    perf: uncore_irp
    include: [common/uncore/discovered-wide.yaml, events/grandridge/uncore_irp.yaml]

  grandridge_uncore_pcu:
    title: "Intel Grand Ridge, power control unit"
    perf: uncore_pcu
    include: [common/uncore/discovered.yaml, events/grandridge/uncore_pcu.yaml]

  grandridge_uncore_ubox:
    title: "Intel Grand Ridge, system configuration box"
    perf: uncore_ubox
    include: [common/uncore/discovered.yaml, events/grandridge/uncore_ubox.yaml]
    counters:
      GP[0..1]: {}
