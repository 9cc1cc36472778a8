# Energy, by Intel's and AMD's Running Average Power Limit. Linux gives every count in units of 2^-32 joules.
# Sources: Linux 6.12's arch/x86/events/rapl.c. Later kernels for AMD's power_core, and for the processors whose
#   energy the powercap driver offers under the same codes: those with TPMI, and Panther Lake.
# Checked against: Linux 6.12's table of models.
format: 1
license: MIT
include: [common/uncore/kernel-counted.yaml, names/rapl.yaml]
perf: power
scope: package

variants:
  rapl_sandybridge:
    title: Energy of Intel Sandy Bridge and Ivy Bridge
    detect: {vendor: GenuineIntel, family: 6, model: [0x2a, 0x3a]}
  rapl_haswell:
    title: Energy of Intel Haswell, Broadwell and Goldmont
    detect: {vendor: GenuineIntel, family: 6, model: [0x3c, 0x3d, 0x45, 0x46, 0x47, 0x5c, 0x5f, 0x7a]}
  rapl_skylake:
    title: Energy of Intel's desktop and laptop processors from Skylake on
    detect:
      vendor: GenuineIntel
      family: 6
      model: [0x4e, 0x5e, 0x66, 0x7d, 0x7e, 0x8c, 0x8d, 0x8e, 0x97, 0x9a, 0x9e, 0xa5, 0xa6, 0xaa, 0xac, 0xb5, 0xb7, 0xba,
              0xbd, 0xbe, 0xbf, 0xc5, 0xc6, 0xcc, 0xd5]
  rapl_jaketown:
    title: Energy of Intel's servers from Sandy Bridge-EP to Ice Lake-SP
    detect: {vendor: GenuineIntel, family: 6, model: [0x2d, 0x3e, 0x3f, 0x4f, 0x55, 0x56, 0x6a, 0x6c]}
  rapl_knightslanding:
    title: Energy of Intel Xeon Phi
    detect: {vendor: GenuineIntel, family: 6, model: [0x57, 0x85]}
  rapl_sapphirerapids:
    title: Energy of Intel Sapphire Rapids and Emerald Rapids
    detect: {vendor: GenuineIntel, family: 6, model: [0x8f, 0xcf]}
  rapl_graniterapids:
    title: Energy of Intel's servers from Granite Rapids on
    detect: {vendor: GenuineIntel, family: 6, model: [0xad, 0xae, 0xaf, 0xdd]}
  rapl_amdzen:
    title: Energy of AMD Zen
    detect: &zen {vendor: AuthenticAMD, family: [0x17, 0x19, 0x1a]}
  rapl_amdzen_core:
    title: Energy of each core of AMD Zen
    detect: *zen
    perf: power_core
    scope: core

let:
  offered:
    - {only: rapl_sandybridge, value: "event in [1, 2, 4]"}
    - {only: rapl_haswell, value: "event in [1..4]"}
    - {only: rapl_skylake, value: "event in [1..5]"}
    - {only: rapl_jaketown, value: "event in [1..3]"}
    - {only: rapl_knightslanding, value: "event in [2, 3]"}
    - {only: rapl_sapphirerapids, value: "event in [1..3, 5]"}
    - {only: rapl_graniterapids, value: "event in [2, 3, 5]"}
    - {only: rapl_amdzen, value: event == 2}
    - {only: rapl_amdzen_core, value: event == 1}

events:
  energy-cores:
    event: 1
    <<: &joules {scale: 2.3283064365386962890625e-10, unit: Joules}
    only: [rapl_sandybridge..rapl_jaketown, rapl_sapphirerapids]
    doc: Energy used by all the cores of a package together
  energy-pkg:
    event: 2
    <<: *joules
    only: rapl_sandybridge..rapl_amdzen
    doc: "Energy used by a whole package: its cores, caches and the rest"
  energy-ram:
    event: 3
    <<: *joules
    only: rapl_haswell..rapl_graniterapids
    doc: Energy used by the memory that is attached to a package
  energy-gpu:
    event: 4
    <<: *joules
    only: rapl_sandybridge..rapl_skylake
    doc: Energy used by the graphics unit inside the package
  energy-psys:
    event: 5
    <<: *joules
    only: [rapl_skylake, rapl_sapphirerapids, rapl_graniterapids]
    doc: Energy used by the whole platform, if the board reports it
  energy-core:
    event: 1
    <<: *joules
    only: rapl_amdzen_core
    doc: Energy used by one core

tests:
  - {encode: energy-pkg, config: 2, only: rapl_sandybridge..rapl_amdzen}
  - {encode: energy-psys, config: 5, only: rapl_sapphirerapids}
  - {encode: energy-ram, refused: unknown, only: [rapl_sandybridge, rapl_amdzen]}
  - {encode: r4, refused: invalid, only: rapl_jaketown..rapl_amdzen_core}
  - {encode: r0, refused: invalid}
  - {encode: "r2:u", refused: true}
