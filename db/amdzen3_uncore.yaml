# The uncore of AMD Zen 3.
# Sources: Linux 6.12's arch/x86/events/amd/uncore.c for the counters, fields and rules.
# Checked against: the values that Linux 6.12's driver writes.
format: 1
license: MIT
detect: {vendor: AuthenticAMD, family: 0x19, model: [0x00..0x0f, 0x20..0x5f]}
include: [words/uncore-amd.yaml, names/amdzen_uncore.yaml]

units:
  amdzen3_amd_l3:
    title: "AMD Zen 3, L3 cache"
    names: [amd64_fam19h_zen3_l3]
    include: [common/uncore/amd-l3-zen3.yaml, events/amdzen3/amd_l3.yaml]
    tests:
      - {schedule: ["rff04:enallcores=1:enallslices=1"], registers: {PERF_CTL0: 0x0300c0000040ff04}}
      - {schedule: ["rff04:coreid=2:sliceid=1"], registers: {PERF_CTL0: 0x0300c0000040ff04}}
      - {schedule: ["rff04:coreid=2:sliceid=1:threadmask=1"], registers: {PERF_CTL0: 0x010108000040ff04}}

  amdzen3_amd_df:
    title: "AMD Zen 3, data fabric"
    include: [common/uncore/amd-df.yaml, events/amdzen3/amd_df.yaml]
    tests:
      - {schedule: [dram_channel_data_controller_4], registers: {PERF_CTL0: 0x100403807}}
