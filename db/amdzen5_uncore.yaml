# The uncore of AMD Zen 5.
# Sources: Linux 6.12's arch/x86/events/amd/uncore.c for the counters, fields and rules;
#   public boot logs for the number of counters of the fabric and the memory controllers, which Linux reads from CPUID;
#   perf at Linux commit 6867849aac96 for the fabric's events, which 6.12 lacks.
# Checked against: the values that Linux 6.12's driver writes.
format: 1
license: MIT
detect: {vendor: AuthenticAMD, family: 0x1a, model: [0x00..0x4f, 0x60..0x7f, 0xb0..0xbf, 0xd0..0xd7, 0xf0..0xff]}
include: [words/uncore-amd.yaml, names/amdzen_uncore.yaml]

units:
  amdzen5_amd_l3:
    title: "AMD Zen 5, L3 cache"
    names: [amd64_fam1ah_zen5_l3]
    include: [common/uncore/amd-l3-zen3.yaml, events/amdzen5/amd_l3.yaml]
    tests:
      - {schedule: ["rff04:enallcores=1:enallslices=1"], registers: {PERF_CTL0: 0x0300c0000040ff04}}

  amdzen5_amd_df:
    title: "AMD Zen 5, data fabric"
    include: [common/uncore/amd-df-zen4.yaml, events/amdzen5/amd_df.yaml]
    tests:
      - {encode: local_socket_inbound_data_beats_link_0, config: 0xd0f003f5f}

  amdzen5_amd_umc:
    title: "AMD Zen 5, memory controller"
    include: [common/uncore/amd-umc.yaml, events/amdzen5/amd_umc.yaml]
    tests:
      - {schedule: [umc_cas_cmd.wr], registers: {PERF_CTL0: 0x8000020a}}
