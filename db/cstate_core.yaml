# Time that a core spends in each idle state, on Intel's processors.
# Sources: Linux 6.12's arch/x86/events/intel/cstate.c, and later patches to it for Panther Lake, Clearwater Forest and Nova Lake.
# Checked against: Linux 6.12's table of models.
format: 1
license: MIT
include: common/uncore/kernel-counted.yaml
perf: cstate_core
scope: core

variants:
  cstate_core_nehalem:
    title: Time of an Intel core in C3 and C6
    detect: {vendor: GenuineIntel, family: 6, model: [0x1a, 0x1e, 0x25, 0x2c, 0x2e, 0x2f]}
  cstate_core_sandybridge:
    title: Time of an Intel core in C3, C6 and C7
    detect: {vendor: GenuineIntel, family: 6, model: [0x2a, 0x2d, 0x3a, 0x3c, 0x3d, 0x3e, 0x3f, 0x45, 0x46, 0x47, 0x4e, 0x4f, 0x55, 0x56, 0x5e, 0x8e, 0x9e, 0xa5, 0xa6]}
  cstate_core_silvermont:
    title: Time of an Intel core in C1 and C6
    detect: {vendor: GenuineIntel, family: 6, model: [0x37, 0x4c, 0x4d, 0x6a, 0x6c, 0x75, 0x8f, 0xad, 0xae, 0xaf, 0xb6, 0xcf, 0xdd]}
  cstate_core_knightslanding:
    title: Time of an Intel core in C6
    detect: {vendor: GenuineIntel, family: 6, model: [0x57, 0x85]}
  cstate_core_goldmont:
    title: Time of an Intel core in C1, C3 and C6
    detect: {vendor: GenuineIntel, family: 6, model: [0x5c, 0x5f, 0x7a, 0x86, 0x96, 0x9c]}
  cstate_core_cannonlake:
    title: Time of an Intel core in C1, C3, C6 and C7
    detect: {vendor: GenuineIntel, family: 6, model: 0x66}
  cstate_core_icelake:
    title: Time of an Intel core in C6 and C7
    detect: {vendor: GenuineIntel, family: 6, model: [0x7d, 0x7e, 0x8c, 0x8d, 0xa7]}
  cstate_core_alderlake:
    title: Time of an Intel core in C1, C6 and C7
    detect:
      - {vendor: GenuineIntel, family: 6, model: [0x97, 0x9a, 0xaa, 0xac, 0xb5, 0xb7, 0xba, 0xbd, 0xbe, 0xbf, 0xc5, 0xc6, 0xcc, 0xd5]}
      - {vendor: GenuineIntel, family: 18, model: [0x01, 0x03]}

let:
  offered:
    - {only: cstate_core_nehalem, value: "event in [1, 2]"}
    - {only: cstate_core_sandybridge, value: "event in [1, 2, 3]"}
    - {only: cstate_core_silvermont, value: "event in [0, 2]"}
    - {only: cstate_core_knightslanding, value: event == 2}
    - {only: cstate_core_goldmont, value: "event in [0, 1, 2]"}
    - {only: cstate_core_cannonlake, value: "event in [0, 1, 2, 3]"}
    - {only: cstate_core_icelake, value: "event in [2, 3]"}
    - {only: cstate_core_alderlake, value: "event in [0, 2, 3]"}

events:
  c1-residency:
    event: 0
    only: [cstate_core_silvermont, cstate_core_goldmont, cstate_core_cannonlake, cstate_core_alderlake]
    doc: Reference clock ticks that the core spent in the idle state C1
  c3-residency:
    event: 1
    only: [cstate_core_nehalem, cstate_core_sandybridge, cstate_core_goldmont, cstate_core_cannonlake]
    doc: Reference clock ticks that the core spent in the idle state C3
  c6-residency:
    event: 2
    doc: Reference clock ticks that the core spent in the idle state C6
  c7-residency:
    event: 3
    only: [cstate_core_sandybridge, cstate_core_cannonlake, cstate_core_icelake, cstate_core_alderlake]
    doc: Reference clock ticks that the core spent in the idle state C7

tests:
  - {encode: c6-residency, config: 2}
  - {encode: r7, refused: invalid}
  - {encode: r1, refused: invalid, only: cstate_core_silvermont}
