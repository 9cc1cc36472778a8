# Counters that always run in x86's model-specific registers, as Linux offers them.
# Sources: Linux 6.12's arch/x86/events/msr.c. Later kernels for SMIs from Crestmont and Lion Cove on.
# Checked against: Linux 6.12's table of models.
format: 1
license: MIT
include: common/uncore/kernel-counted.yaml
perf: msr
scope: thread

variants:
  msr_intel:
    title: Free-running registers of Intel's processors whose SMIs Linux does not count
    detect:
      vendor: GenuineIntel
      family: 6
      model: [0x0f, 0x16, 0x17, 0x1c, 0x1d, 0x26, 0x27, 0x35, 0x36, 0x4a, 0x5a, 0x66, 0x9d]
  msr_nehalem:
    title: Free-running registers of Intel Nehalem to Broadwell, Silvermont to Tremont, and Sapphire Rapids and later
    detect:
      - vendor: GenuineIntel
        family: 6
        model: [0x1a, 0x1e, 0x1f, 0x25, 0x2a, 0x2c, 0x2d, 0x2e, 0x2f, 0x37, 0x3a, 0x3c, 0x3d, 0x3e, 0x3f, 0x45, 0x46, 0x47,
                0x4c, 0x4d, 0x4f, 0x56, 0x57, 0x5c, 0x5f, 0x75, 0x7a, 0x85, 0x86, 0x8f, 0x96, 0x9c, 0xad, 0xae, 0xaf, 0xb5,
                0xb6, 0xbd, 0xc5, 0xc6, 0xcc, 0xcf, 0xd5, 0xdd, 0xe5]
      - {vendor: GenuineIntel, family: 18, model: [0x01, 0x03]}
  msr_skylake:
    title: Free-running registers of Intel Skylake to Meteor Lake
    detect:
      vendor: GenuineIntel
      family: 6
      model: [0x4e, 0x55, 0x5e, 0x6a, 0x6c, 0x7d, 0x7e, 0x8c, 0x8d, 0x8e, 0x97, 0x9a, 0x9e, 0xa5, 0xa6, 0xa7, 0xaa, 0xac,
              0xb7, 0xba, 0xbe, 0xbf]
  msr_amdzen:
    title: Free-running registers of AMD Zen
    detect: {vendor: AuthenticAMD, family: [0x17, 0x19, 0x1a]}

let:
  offered:
    - {only: msr_intel, value: "event in [0..2, 7]"}
    - {only: msr_nehalem, value: "event in [0..2, 4, 7]"}
    - {only: msr_skylake, value: "event in [0..4, 7]"}
    - {only: msr_amdzen, value: "event in [0..2, 6]"}

events:
  tsc: {event: 0, doc: "Ticks of the time-stamp counter, whether the thread runs or idles"}
  aperf: {event: 1, doc: "Cycles at the core's actual frequency, while the thread is not idle"}
  mperf: {event: 2, doc: "Cycles at a fixed reference frequency, while the thread is not idle"}
  pperf: {event: 3, only: msr_skylake, doc: "Cycles at the actual frequency that did useful work, leaving out those that a faster clock would not shorten"}
  smi: {event: 4, only: msr_nehalem..msr_skylake, doc: System management interrupts}
  irperf: {event: 6, only: msr_amdzen, doc: "Instructions retired, without taking a programmable counter"}
  cpu_thermal_margin: {event: 7, unit: C, only: msr_intel..msr_skylake, doc: "Degrees by which the core is below its thermal limit: a reading, not a sum"}

tests:
  - {schedule: [tsc, aperf, mperf]}
  - {encode: pperf, config: 3, only: msr_skylake}
  - {encode: r3, refused: invalid, only: [msr_intel, msr_nehalem, msr_amdzen]}
  - {encode: smi, refused: unknown, only: msr_amdzen}
