# The uncore of Intel Haswell-EP.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x3f}
include: [words/uncore-server.yaml, names/haswellx_uncore.yaml]

units:
  haswellx_uncore_cbox:
    title: "Intel Haswell-EP, cache slice"
    names: [hswep_unc_cbo]
    perf: uncore_cbox
    include: [common/uncore/cbox-haswellx.yaml, events/haswellx/uncore_cbox.yaml]
    tests:
      - {encode: r09, counters: GP0}
      - {encode: r38, counters: GP0..GP1}
      - {schedule: [LLC_MISSES.DATA_READ, LLC_MISSES.PCIE_READ], conflict: FILTER1.request}

  haswellx_uncore_ha:
    title: "Intel Haswell-EP, home agent"
    names: [hswep_unc_ha]
    perf: uncore_ha
    include: [common/uncore/box.yaml, events/haswellx/uncore_ha.yaml]

  haswellx_uncore_imc:
    title: "Intel Haswell-EP, memory controller"
    names: [hswep_unc_imc]
    perf: uncore_imc
    include: [common/uncore/box.yaml, common/uncore/fixed-counter.yaml, events/haswellx/uncore_imc.yaml, common/uncore/linux-imc.yaml]
    events:
      clockticks: {same_as: UNC_M_CLOCKTICKS}
    tests:
      - {encode: cas_count_read, config: 0x304}
      - {encode: cas_count_write, config: 0xc04}
      - {encode: clockticks, config: 0x0}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  haswellx_uncore_irp:
    title: "Intel Haswell-EP, I/O coherence tracker"
    names: [hswep_unc_irp]
    perf: uncore_irp
    include: [common/uncore/box.yaml, events/haswellx/uncore_irp.yaml]

  haswellx_uncore_pcu:
    title: "Intel Haswell-EP, power control unit"
    names: [hswep_unc_pcu]
    perf: uncore_pcu
    include: [common/uncore/pcu-jaketown.yaml, events/haswellx/uncore_pcu.yaml]

  haswellx_uncore_qpi:
    title: "Intel Haswell-EP, QPI link"
    names: [hswep_unc_qpi]
    perf: uncore_qpi
    include: [common/uncore/qpi.yaml, events/haswellx/uncore_qpi.yaml]

  haswellx_uncore_r2pcie:
    title: "Intel Haswell-EP, ring to PCI Express"
    names: [hswep_unc_r2pcie]
    perf: uncore_r2pcie
    include: [common/uncore/r2pcie-haswellx.yaml, events/haswellx/uncore_r2pcie.yaml]
    tests:
      - {encode: r27, counters: GP0}

  haswellx_uncore_r3qpi:
    title: "Intel Haswell-EP, ring to QPI"
    names: [hswep_unc_r3qpi]
    perf: uncore_r3qpi
    include: [common/uncore/r3qpi-haswellx.yaml, events/haswellx/uncore_r3qpi.yaml]
    tests:
      - {encode: r12, counters: GP0..GP1}

  haswellx_uncore_sbox:
    title: "Intel Haswell-EP, ring bridge"
    names: [hswep_unc_sbo]
    perf: uncore_sbox
    include: [common/uncore/sbox.yaml, events/haswellx/uncore_sbox.yaml]
    counters:
      GP: {width: 44}

  haswellx_uncore_ubox:
    title: "Intel Haswell-EP, system configuration box"
    names: [hswep_unc_ubo]
    perf: uncore_ubox
    include: [common/uncore/ubox-haswellx.yaml, events/haswellx/uncore_ubox.yaml]
    tests:
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}
      - {schedule: ["r842:filter_tid=1:filter_cid=3"], registers: {FILTER: 7}}
