# Time that a package spends in each idle state, on Intel's processors.
# Sources: Linux 6.12's arch/x86/events/intel/cstate.c, and later patches to it for Panther Lake, Clearwater Forest and Nova Lake.
# Checked against: Linux 6.12's table of models.
format: 1
license: MIT
include: common/uncore/kernel-counted.yaml
perf: cstate_pkg
scope: package

variants:
  cstate_pkg_nehalem:
    title: Time of an Intel package in C3, C6 and C7
    detect: {vendor: GenuineIntel, family: 6, model: [0x1a, 0x1e, 0x25, 0x2c, 0x2e, 0x2f]}
  cstate_pkg_sandybridge:
    title: Time of an Intel package in C2, C3, C6 and C7
    detect: {vendor: GenuineIntel, family: 6, model: [0x2a, 0x2d, 0x3a, 0x3c, 0x3d, 0x3e, 0x3f, 0x46, 0x47, 0x4e, 0x4f, 0x55, 0x56, 0x5e]}
  cstate_pkg_silvermont:
    title: Time of an Intel package in C6
    detect: {vendor: GenuineIntel, family: 6, model: [0x37, 0x4c, 0x4d, 0x75]}
  cstate_pkg_haswell_ult:
    title: Time of an Intel package in C2, C3, C6, C7, C8, C9 and C10
    detect: {vendor: GenuineIntel, family: 6, model: [0x45, 0x66, 0x7d, 0x7e, 0x8c, 0x8d, 0x8e, 0x9e, 0xa5, 0xa6, 0xa7]}
  cstate_pkg_knightslanding:
    title: Time of an Intel package in C2, C3 and C6
    detect: {vendor: GenuineIntel, family: 6, model: [0x57, 0x85]}
  cstate_pkg_goldmont:
    title: Time of an Intel package in C2, C3, C6 and C10
    detect: {vendor: GenuineIntel, family: 6, model: [0x5c, 0x5f, 0x7a, 0x86, 0x96, 0x9c]}
  cstate_pkg_icelakex:
    title: Time of an Intel package in C2 and C6
    detect: {vendor: GenuineIntel, family: 6, model: [0x6a, 0x6c, 0x8f, 0xad, 0xae, 0xaf, 0xcf, 0xdd]}
  cstate_pkg_alderlake:
    title: Time of an Intel package in C2, C3, C6, C8 and C10
    detect: {vendor: GenuineIntel, family: 6, model: [0x97, 0x9a, 0xaa, 0xac, 0xb5, 0xb7, 0xba, 0xbe, 0xbf, 0xc5, 0xc6]}
  cstate_pkg_lunarlake:
    title: Time of an Intel package in C2, C6 and C10
    detect:
      - {vendor: GenuineIntel, family: 6, model: [0xbd, 0xcc, 0xd5]}
      - {vendor: GenuineIntel, family: 18, model: [0x01, 0x03]}

let:
  offered:
    - {only: cstate_pkg_nehalem, value: "event in [1, 2, 3]"}
    - {only: cstate_pkg_sandybridge, value: "event in [0, 1, 2, 3]"}
    - {only: cstate_pkg_silvermont, value: event == 2}
    - {only: cstate_pkg_haswell_ult, value: "event in [0, 1, 2, 3, 4, 5, 6]"}
    - {only: cstate_pkg_knightslanding, value: "event in [0, 1, 2]"}
    - {only: cstate_pkg_goldmont, value: "event in [0, 1, 2, 6]"}
    - {only: cstate_pkg_icelakex, value: "event in [0, 2]"}
    - {only: cstate_pkg_alderlake, value: "event in [0, 1, 2, 4, 6]"}
    - {only: cstate_pkg_lunarlake, value: "event in [0, 2, 6]"}

events:
  c2-residency:
    event: 0
    only: [cstate_pkg_sandybridge, cstate_pkg_haswell_ult, cstate_pkg_knightslanding, cstate_pkg_goldmont, cstate_pkg_icelakex, cstate_pkg_alderlake, cstate_pkg_lunarlake]
    doc: Reference clock ticks that the package spent in the idle state C2
  c3-residency:
    event: 1
    only: [cstate_pkg_nehalem, cstate_pkg_sandybridge, cstate_pkg_haswell_ult, cstate_pkg_knightslanding, cstate_pkg_goldmont, cstate_pkg_alderlake]
    doc: Reference clock ticks that the package spent in the idle state C3
  c6-residency:
    event: 2
    doc: Reference clock ticks that the package spent in the idle state C6
  c7-residency:
    event: 3
    only: [cstate_pkg_nehalem, cstate_pkg_sandybridge, cstate_pkg_haswell_ult]
    doc: Reference clock ticks that the package spent in the idle state C7
  c8-residency:
    event: 4
    only: [cstate_pkg_haswell_ult, cstate_pkg_alderlake]
    doc: Reference clock ticks that the package spent in the idle state C8
  c9-residency:
    event: 5
    only: [cstate_pkg_haswell_ult]
    doc: Reference clock ticks that the package spent in the idle state C9
  c10-residency:
    event: 6
    only: [cstate_pkg_haswell_ult, cstate_pkg_goldmont, cstate_pkg_alderlake, cstate_pkg_lunarlake]
    doc: Reference clock ticks that the package spent in the idle state C10

tests:
  - {encode: c6-residency, config: 2}
  - {encode: r7, refused: invalid}
  - {encode: c10-residency, config: 6, only: cstate_pkg_alderlake}
  - {encode: c7-residency, refused: unknown, only: cstate_pkg_icelakex}
