# The uncore of AMD Zen 6.
# Sources: Linux 6.12's arch/x86/events/amd/uncore.c for the counters, fields and rules;
#   perf at Linux commits d4eb7b2da66c and c7decec2f2d2 for the events. The counters are taken to be Zen 5's.
# Checked against: the values that Linux 6.12's driver writes.
format: 1
license: MIT
detect: {vendor: AuthenticAMD, family: 0x1a, model: [0x50..0x5f, 0x80..0xaf, 0xc0..0xcf, 0xd8..0xef]}
include: [words/uncore-amd.yaml, names/amdzen_uncore.yaml]

units:
  amdzen6_amd_l3:
    title: "AMD Zen 6, L3 cache"
    names: [amd64_fam1ah_zen6_l3]
    include: [common/uncore/amd-l3-zen3.yaml, events/amdzen6/amd_l3.yaml]
    tests:
      - {schedule: ["rff04:enallcores=1:enallslices=1"], registers: {PERF_CTL0: 0x0300c0000040ff04}}

  amdzen6_amd_umc:
    title: "AMD Zen 6, memory controller"
    include: [common/uncore/amd-umc.yaml, events/amdzen6/amd_umc.yaml]
    tests:
      - {schedule: [umc_cas_cmd.wr], registers: {PERF_CTL0: 0x8000020a}}
