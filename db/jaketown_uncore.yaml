# The uncore of Intel Sandy Bridge-EP.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x2d}
include: [words/uncore-server.yaml, names/jaketown_uncore.yaml]

units:
  jaketown_uncore_cbox:
    title: "Intel Sandy Bridge-EP, cache slice"
    names: [snbep_unc_cbo]
    perf: uncore_cbox
    include: [common/uncore/cbox-jaketown.yaml, events/jaketown/uncore_cbox.yaml]
    tests:
      - {encode: r1f, counters: GP1..GP3}
      - {encode: r3b, counters: GP0}
      - {schedule: ["UNC_C_TOR_INSERTS.OPCODE:filter_opc=0x182"], registers: {CTL0: 0x400135, FILTER0: 0xc1000000}}
      - {schedule: ["r135:filter_opc=0x182", "r335:filter_opc=0x180"], conflict: FILTER0.request}
      - {encode: rff, refused: invalid}

  jaketown_uncore_ha:
    title: "Intel Sandy Bridge-EP, home agent"
    names: [snbep_unc_ha]
    perf: uncore_ha
    include: [common/uncore/box.yaml, events/jaketown/uncore_ha.yaml]

  jaketown_uncore_imc:
    title: "Intel Sandy Bridge-EP, memory controller"
    names: [snbep_unc_imc]
    perf: uncore_imc
    include: [common/uncore/box.yaml, common/uncore/fixed-counter.yaml, events/jaketown/uncore_imc.yaml, common/uncore/linux-imc.yaml]
    events:
      clockticks: {event: 0xff}
    tests:
      - {encode: cas_count_read, config: 0x304}
      - {encode: cas_count_write, config: 0xc04}
      - {encode: clockticks, config: 0xff}
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}

  jaketown_uncore_irp:
    title: "Intel Sandy Bridge-EP, I/O coherence tracker"
    perf: none
    include: [common/uncore/box.yaml, events/jaketown/uncore_irp.yaml]
    counters:
      GP[0..1]: {}

  jaketown_uncore_pcu:
    title: "Intel Sandy Bridge-EP, power control unit"
    names: [snbep_unc_pcu]
    perf: uncore_pcu
    include: [common/uncore/pcu-jaketown.yaml, events/jaketown/uncore_pcu.yaml]
    fields:
      event: {bits: [0..7, 21]}
    tests:
      - {schedule: ["rc:filter_band1=20"], registers: {FILTER: 0x1400}}

  jaketown_uncore_qpi:
    title: "Intel Sandy Bridge-EP, QPI link"
    names: [snbep_unc_qpi]
    perf: uncore_qpi
    include: [common/uncore/qpi.yaml, events/jaketown/uncore_qpi.yaml]
    events:
      clockticks: {same_as: UNC_Q_CLOCKTICKS}
      txl_flits_active: {event: 0x00, umask: 0x06}
      drs_data: {same_as: UNC_Q_RxL_FLITS_G1.DRS_DATA}
      ncb_data: {same_as: UNC_Q_RxL_FLITS_G2.NCB_DATA}
    tests:
      - {encode: drs_data, config: 0x200802}
      - {encode: ncb_data, config: 0x200403}

  jaketown_uncore_r2pcie:
    title: "Intel Sandy Bridge-EP, ring to PCI Express"
    names: [snbep_unc_r2pcie]
    perf: uncore_r2pcie
    include: [common/uncore/r2pcie-jaketown.yaml, events/jaketown/uncore_r2pcie.yaml]
    tests:
      - {encode: r12, counters: GP0}

  jaketown_uncore_r3qpi:
    title: "Intel Sandy Bridge-EP, ring to QPI"
    names: [snbep_unc_r3qpi]
    perf: uncore_r3qpi
    include: [common/uncore/r3qpi-jaketown.yaml, events/jaketown/uncore_r3qpi.yaml]
    tests:
      - {encode: r13, counters: GP0}
      - {encode: rfe, counters: GP0..GP2}

  jaketown_uncore_ubox:
    title: "Intel Sandy Bridge-EP, system configuration box"
    names: [snbep_unc_ubo]
    perf: uncore_ubox
    include: [common/uncore/ubox.yaml, events/jaketown/uncore_ubox.yaml]
    fields:
      event: {bits: [0..7, 21]}
    counters:
      GP: {width: 44}
    tests:
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 0x400000}}
