# The uncore of Intel Knights Landing and Knights Mill.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snbep.c for the counters, fields and rules.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x57, 0x85]}
include: [words/uncore-server.yaml, names/knightslanding_uncore.yaml]

units:
  knightslanding_uncore_cha:
    title: "Intel Knights Landing and Knights Mill, caching and home agent"
    names: [knl_unc_cha, knm_unc_cha]
    perf: uncore_cha
    include: [common/uncore/cha-knightslanding.yaml, events/knightslanding/uncore_cha.yaml]
    tests:
      - {encode: r1f, counters: GP0}
      - {schedule: ["r3135:filter_all_op=1"], registers: {FILTER1: 0x2b}}

  knightslanding_uncore_edc_eclk:
    title: "Intel Knights Landing and Knights Mill, MCDRAM controller, memory clock"
    names: [knl_unc_edc_eclk, knm_unc_edc_eclk]
    perf: uncore_edc_eclk
    include: [common/uncore/imc-knightslanding.yaml, events/knightslanding/uncore_edc_eclk.yaml]
    tests:
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 1}}

  knightslanding_uncore_edc_uclk:
    title: "Intel Knights Landing and Knights Mill, MCDRAM controller, mesh clock"
    names: [knl_unc_edc_uclk, knm_unc_edc_uclk]
    perf: uncore_edc_uclk
    include: [common/uncore/imc-knightslanding.yaml, events/knightslanding/uncore_edc_uclk.yaml]

  knightslanding_uncore_imc_dclk:
    title: "Intel Knights Landing and Knights Mill, memory controller, DRAM clock"
    names: [knightslanding_uncore_imc, knl_unc_imc, knm_unc_imc]
    perf: uncore_imc
    include: [common/uncore/imc-knightslanding.yaml, events/knightslanding/uncore_imc_dclk.yaml]
    tests:
      - {schedule: [rff], counters: [FIXED], registers: {FIXED_CTL: 1}}

  knightslanding_uncore_imc_uclk:
    title: "Intel Knights Landing and Knights Mill, memory controller, mesh clock"
    names: [knl_unc_imc_uclk, knm_unc_imc_uclk]
    perf: uncore_imc_uclk
    include: [common/uncore/imc-knightslanding.yaml, events/knightslanding/uncore_imc_uclk.yaml]

  knightslanding_uncore_m2pcie:
    title: "Intel Knights Landing and Knights Mill, mesh to I/O"
    names: [knl_unc_m2pcie, knm_unc_m2pcie]
    perf: uncore_m2pcie
    include: [common/uncore/m2pcie-knightslanding.yaml, events/knightslanding/uncore_m2pcie.yaml]
    tests:
      - {encode: r23, counters: GP0..GP1}
