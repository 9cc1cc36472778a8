# The uncore of AMD Zen 4.
# Sources: Linux 6.12's arch/x86/events/amd/uncore.c for the counters, fields and rules;
#   public boot logs for the number of counters of the fabric and the memory controllers, which Linux reads from CPUID.
# Checked against: the values that Linux 6.12's driver writes.
format: 1
license: MIT
detect: {vendor: AuthenticAMD, family: 0x19, model: [0x10..0x1f, 0x60..0xff]}
include: words/uncore-amd.yaml

units:
  amdzen4_amd_l3:
    title: "AMD Zen 4, L3 cache"
    include: [common/uncore/amd-l3-zen3.yaml, events/amdzen4/amd_l3.yaml]
    tests:
      - {schedule: ["rff04:enallcores=1:enallslices=1"], registers: {PERF_CTL0: 0x0300c0000040ff04}}

  amdzen4_amd_df:
    title: "AMD Zen 4, data fabric"
    include: [common/uncore/amd-df-zen4.yaml, events/amdzen4/amd_df.yaml]
    detect: {vendor: AuthenticAMD, family: 0x19, model: [0x10..0x1f, 0x60..0x6f, 0x80..0xff]}
    tests:
      - {schedule: ["local_processor_read_data_beats_cs4:counter=GP15"], registers: {PERF_CTL15: 0x10740fe1f}}

  amdzen4_phoenix_amd_df:
    title: "AMD Zen 4, data fabric of Phoenix"
    include: [common/uncore/amd-df-zen4.yaml, events/amdzen4/amd_df.yaml]
    detect: {vendor: AuthenticAMD, family: 0x19, model: 0x70..0x7f}
    counters:
      GP[0..3]: {}

  amdzen4_amd_umc:
    title: "AMD Zen 4, memory controller"
    include: [common/uncore/amd-umc.yaml, events/amdzen4/amd_umc.yaml]
    tests:
      - {schedule: [umc_cas_cmd.wr], registers: {PERF_CTL0: 0x8000020a}}
