# The uncore of AMD Zen.
# Sources: Linux 6.12's arch/x86/events/amd/uncore.c for the counters, fields and rules.
# Checked against: the values that Linux 6.12's driver writes.
format: 1
license: MIT
detect: {vendor: AuthenticAMD, family: 0x17, model: [0x00..0x2f, 0x50..0x5f]}
include: words/uncore-amd.yaml

units:
  amdzen1_amd_l3:
    title: "AMD Zen, L3 cache"
    include: [common/uncore/amd-l3.yaml, events/amdzen1/amd_l3.yaml]
    tests:
      - {schedule: [rff04], registers: {PERF_CTL0: 0xff0f00000040ff04}}
      - {schedule: ["rff04:threadmask=1"], registers: {PERF_CTL0: 0x010f00000040ff04}}

  amdzen1_amd_df:
    title: "AMD Zen, data fabric"
    include: [common/uncore/amd-df.yaml, events/amdzen1/amd_df.yaml]
    tests:
      - {schedule: [dram_channel_data_controller_4], registers: {PERF_CTL0: 0x100403807}}
