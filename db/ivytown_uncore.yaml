# The uncore of Intel Ivy Bridge-EP.
# Its counters cannot invert a threshold.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x3e}
include: [words/uncore-server.yaml, names/ivytown_uncore.yaml]

units:
  ivytown_uncore_cbox:
    title: "Intel Ivy Bridge-EP, cache slice"
    names: [ivbep_unc_cbo]
    perf: uncore_cbox
    include: [common/uncore/cbox-ivytown.yaml, events/ivytown/uncore_cbox.yaml]
    tests:
      - {schedule: ["r4135:filter_opc=0x182:filter_nid=2"], registers: {FILTER1: 0x18200002}}
      - {encode: "r0:filter_opc=0x182", refused: invalid}

  ivytown_uncore_ha:
    title: "Intel Ivy Bridge-EP, home agent"
    names: [ivbep_unc_ha]
    perf: uncore_ha
    include: [common/uncore/box.yaml, events/ivytown/uncore_ha.yaml]
    fields:
      inv: null

  ivytown_uncore_imc:
    title: "Intel Ivy Bridge-EP, memory controller"
    names: [ivbep_unc_imc]
    perf: uncore_imc
    include: [common/uncore/box.yaml, common/uncore/fixed-counter.yaml, events/ivytown/uncore_imc.yaml, common/uncore/linux-imc.yaml]
    fields:
      inv: null
    events:
      clockticks: {event: 0xff}
    tests:
      - {encode: cas_count_read, config: 0x304}
      - {encode: cas_count_write, config: 0xc04}
      - {encode: clockticks, config: 0xff}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  ivytown_uncore_irp:
    title: "Intel Ivy Bridge-EP, I/O coherence tracker"
    names: [ivbep_unc_irp]
    perf: uncore_irp
    include: [common/uncore/box.yaml, events/ivytown/uncore_irp.yaml]
    fields:
      inv: null

  ivytown_uncore_pcu:
    title: "Intel Ivy Bridge-EP, power control unit"
    names: [ivbep_unc_pcu]
    perf: uncore_pcu
    include: [common/uncore/pcu-jaketown.yaml, events/ivytown/uncore_pcu.yaml]
    fields:
      event: {bits: [0..7, 21]}
      inv: null

  ivytown_uncore_qpi:
    title: "Intel Ivy Bridge-EP, QPI link"
    names: [ivbep_unc_qpi]
    perf: uncore_qpi
    include: [common/uncore/qpi.yaml, events/ivytown/uncore_qpi.yaml]
    fields:
      inv: null
    tests:
      - {encode: UNC_Q_RxL_FLITS_G1.DRS_DATA, config: 0x200802}
      - {schedule: ["r200038:match0=1:mask0=1", "r200038:match0=2:mask0=2"], conflict: true}

  ivytown_uncore_r2pcie:
    title: "Intel Ivy Bridge-EP, ring to PCI Express"
    names: [ivbep_unc_r2pcie]
    perf: uncore_r2pcie
    include: [common/uncore/r2pcie-jaketown.yaml, events/ivytown/uncore_r2pcie.yaml]
    fields:
      inv: null

  ivytown_uncore_r3qpi:
    title: "Intel Ivy Bridge-EP, ring to QPI"
    names: [ivbep_unc_r3qpi]
    perf: uncore_r3qpi
    include: [common/uncore/r3qpi-jaketown.yaml, events/ivytown/uncore_r3qpi.yaml]
    fields:
      inv: null

  ivytown_uncore_ubox:
    title: "Intel Ivy Bridge-EP, system configuration box"
    names: [ivbep_unc_ubo]
    perf: uncore_ubox
    include: [common/uncore/ubox.yaml, events/ivytown/uncore_ubox.yaml]
    fields:
      inv: null
    counters:
      GP: {width: 44}
    tests:
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}
