# The uncore of AMD Zen 2.
# Sources: Linux 6.12's arch/x86/events/amd/uncore.c for the counters, fields and rules.
# Checked against: the values that Linux 6.12's driver writes.
format: 1
license: MIT
detect: {vendor: AuthenticAMD, family: 0x17, model: [0x30..0x4f, 0x60..0xff]}
include: words/uncore-amd.yaml

units:
  amdzen2_amd_l3:
    title: "AMD Zen 2, L3 cache"
    include: [common/uncore/amd-l3.yaml, events/amdzen2/amd_l3.yaml]
    tests:
      - {schedule: [rff04], registers: {PERF_CTL0: 0xff0f00000040ff04}}
      - {schedule: ["rff04:threadmask=1"], registers: {PERF_CTL0: 0x010f00000040ff04}}

  amdzen2_amd_df:
    title: "AMD Zen 2, data fabric"
    include: [common/uncore/amd-df.yaml, events/amdzen2/amd_df.yaml]
    tests:
      - {schedule: [dram_channel_data_controller_4], registers: {PERF_CTL0: 0x100403807}}
