# Skymont: the small cores of Lunar Lake and Arrow Lake. Three more fixed counters hold the topdown slots; there is no FIXED3.
format: 1
include: [intel-crestmont.yaml, intel-v6.yaml]

counters:
  FIXED[0..2, 4..6]: {address: 0x1980, step: 4}
  GP[0..7]: {address: 0x1900, step: 4}

let:
  wired_here: >
    config == fixed_code or n == 2 and config == 0x13c
    or n == 4 and config == 0x73 or n == 5 and config == 0x19c or n == 6 and config == 0x2c2

aliases:
  topdown-retiring: {event: r02c2}
  topdown-fe-bound: {event: r019c}
  topdown-be-bound: {event: r02a4}
