# The uncore of Intel Nehalem.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_snb.c for the counters, fields and rules; libpfm4 4.13 for the events.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x1a, 0x1e, 0x1f]}
include: [words/uncore-nehalem.yaml, names/nehalemep_uncore.yaml]

units:
  nehalemep_uncore:
    title: "Intel Nehalem, uncore"
    names: [nhm_unc]
    include: [common/uncore/nehalem.yaml, events/nehalemep/uncore.yaml, common/uncore/linux-nehalem.yaml]
    tests:
      - {schedule: [qhl_request_local_reads, clockticks], registers: {CTL0: 0x401020, FIXED_CTL: 1, GLOBAL_CTL: 0x100000001}}
      - {encode: r108, counters: GP0..GP7}
