# The uncore of Intel Broadwell-DE.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x56}
include: [words/uncore-server.yaml, names/broadwellx_uncore.yaml]

units:
  broadwellde_uncore_cbox:
    title: "Intel Broadwell-DE, cache slice"
    perf: uncore_cbox
    include: [common/uncore/cbox-broadwellx.yaml, events/broadwellde/uncore_cbox.yaml]
    tests:
      - {encode: r09, counters: GP0..GP1}

  broadwellde_uncore_ha:
    title: "Intel Broadwell-DE, home agent"
    perf: uncore_ha
    include: [common/uncore/box.yaml, events/broadwellde/uncore_ha.yaml]

  broadwellde_uncore_imc:
    title: "Intel Broadwell-DE, memory controller"
    perf: uncore_imc
    include: [common/uncore/box.yaml, common/uncore/fixed-counter.yaml, events/broadwellde/uncore_imc.yaml, common/uncore/linux-imc.yaml]
    events:
      clockticks: {same_as: UNC_M_DCLOCKTICKS}
    tests:
      - {encode: cas_count_read, config: 0x304}
      - {encode: cas_count_write, config: 0xc04}
      - {encode: clockticks, config: 0x0}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  broadwellde_uncore_irp:
    title: "Intel Broadwell-DE, I/O coherence tracker"
    perf: uncore_irp
    include: [common/uncore/box.yaml, events/broadwellde/uncore_irp.yaml]

  broadwellde_uncore_pcu:
    title: "Intel Broadwell-DE, power control unit"
    perf: uncore_pcu
    include: [common/uncore/pcu-broadwellx.yaml, events/broadwellde/uncore_pcu.yaml]
    tests:
      - {encode: r4080, counters: GP1..GP3}

  broadwellde_uncore_r2pcie:
    title: "Intel Broadwell-DE, ring to PCI Express"
    perf: uncore_r2pcie
    include: [common/uncore/r2pcie-broadwellx.yaml, events/broadwellde/uncore_r2pcie.yaml]

  broadwellde_uncore_ubox:
    title: "Intel Broadwell-DE, system configuration box"
    perf: uncore_ubox
    include: [common/uncore/ubox.yaml, events/broadwellde/uncore_ubox.yaml]
    tests:
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}
