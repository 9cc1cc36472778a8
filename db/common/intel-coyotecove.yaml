# Coyote Cove: the large cores of Nova Lake. Eight general counters and four off-module filters.
format: 1
include: [intel-cougarcove.yaml, intel-offmodule.yaml]

counters:
  GP[0..7]: {}

let:
  offcore: event in [0x2a, 0x4f, 0xd6] and umask in [1, 2, 4, 8]
  offcore_bits: 0x40ffffff0000ffff
  general_counters: >
    0x1 if code in [0x4a4, 0x8a4] or event == 0xce
    else 0x3 if code == 0x2cd
    else 0x8 if code == 0x1b1
    else 0xf if event in [0x20, 0xd0, 0xd1, 0xd4, 0xd6] and code != 0x87d0 or code in [0x148, 0x275, 0x446, 0x846]
    else 0xfc if code == 0x1cd
    else 0xff

rules:
  precise: null

alternatives:
  - [{event: 0x2a, umask: 1}, {event: 0x2a, umask: 2}, {event: 0x2a, umask: 4}, {event: 0x2a, umask: 8}]
  - [{event: 0x4f, umask: 1}, {event: 0x4f, umask: 2}, {event: 0x4f, umask: 4}, {event: 0x4f, umask: 8}]
  - [{event: 0xd6, umask: 1}, {event: 0xd6, umask: 2}, {event: 0xd6, umask: 4}, {event: 0xd6, umask: 8}]
