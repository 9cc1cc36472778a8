# The uncore of Intel Broadwell-EP.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x4f}
include: [words/uncore-server.yaml, names/broadwellx_uncore.yaml]

units:
  broadwellx_uncore_cbox:
    title: "Intel Broadwell-EP, cache slice"
    names: [bdx_unc_cbo]
    perf: uncore_cbox
    include: [common/uncore/cbox-broadwellx.yaml, events/broadwellx/uncore_cbox.yaml]
    tests:
      - {encode: r09, counters: GP0..GP1}

  broadwellx_uncore_ha:
    title: "Intel Broadwell-EP, home agent"
    names: [bdx_unc_ha]
    perf: uncore_ha
    include: [common/uncore/box.yaml, events/broadwellx/uncore_ha.yaml]

  broadwellx_uncore_imc:
    title: "Intel Broadwell-EP, memory controller"
    names: [bdx_unc_imc]
    perf: uncore_imc
    include: [common/uncore/box.yaml, common/uncore/fixed-counter.yaml, events/broadwellx/uncore_imc.yaml, common/uncore/linux-imc.yaml]
    events:
      clockticks: {same_as: UNC_M_DCLOCKTICKS}
    tests:
      - {encode: cas_count_read, config: 0x304}
      - {encode: cas_count_write, config: 0xc04}
      - {encode: clockticks, config: 0x0}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  broadwellx_uncore_irp:
    title: "Intel Broadwell-EP, I/O coherence tracker"
    names: [bdx_unc_irp]
    perf: uncore_irp
    include: [common/uncore/box.yaml, events/broadwellx/uncore_irp.yaml]

  broadwellx_uncore_pcu:
    title: "Intel Broadwell-EP, power control unit"
    names: [bdx_unc_pcu]
    perf: uncore_pcu
    include: [common/uncore/pcu-broadwellx.yaml, events/broadwellx/uncore_pcu.yaml]
    tests:
      - {encode: r4080, counters: GP1..GP3}

  broadwellx_uncore_qpi:
    title: "Intel Broadwell-EP, QPI link"
    names: [bdx_unc_qpi]
    perf: uncore_qpi
    include: [common/uncore/qpi.yaml, events/broadwellx/uncore_qpi.yaml]

  broadwellx_uncore_r2pcie:
    title: "Intel Broadwell-EP, ring to PCI Express"
    names: [bdx_unc_r2pcie]
    perf: uncore_r2pcie
    include: [common/uncore/r2pcie-broadwellx.yaml, events/broadwellx/uncore_r2pcie.yaml]

  broadwellx_uncore_r3qpi:
    title: "Intel Broadwell-EP, ring to QPI"
    names: [bdx_unc_r3qpi]
    perf: uncore_r3qpi
    include: [common/uncore/r3qpi-broadwellx.yaml, events/broadwellx/uncore_r3qpi.yaml]

  broadwellx_uncore_sbox:
    title: "Intel Broadwell-EP, ring bridge"
    names: [bdx_unc_sbo]
    perf: uncore_sbox
    include: [common/uncore/sbox.yaml, events/broadwellx/uncore_sbox.yaml]

  broadwellx_uncore_ubox:
    title: "Intel Broadwell-EP, system configuration box"
    names: [bdx_unc_ubo]
    perf: uncore_ubox
    include: [common/uncore/ubox.yaml, events/broadwellx/uncore_ubox.yaml]
    tests:
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}
