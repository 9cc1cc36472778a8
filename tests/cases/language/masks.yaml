# run: evc --check -Werror $CASE
format: 1
pmu: toy
fields:
  event: 0..7
  umask: {bits: 8..15, raw_mask: true}
  edge: {bits: 18, modifier: e}
  any: {bits: 21, modifier: no}
counters: {"GP[0..3]": {}}
mask_sets:
  agent:
    SELF: {umask: 0x00, group: agent, default: true}
    ANY: {umask: 0x20, group: agent}
events:
  LINES:
    event: 0x24
    masks:
      - agent
      - M: {umask: 8, combine: true}
        S: {umask: 2, combine: true}
        MESI: {umask: 0xf, alone: true, default: true}
  STALLS: {event: 0x30, umask: 0x40, masks: {LOAD: {umask: 1}, STARTS: {umask: 2, edge: yes}}}
tests:
  - {encode: LINES, config: 0xf24}
  - {encode: "LINES:ANY", config: 0x2f24}
  - {encode: "lines.m.s.any", config: 0x2a24}
  - {encode: "LINES:M:MESI", refused: invalid}
  - {encode: "LINES:SELF:ANY", refused: invalid}
  - {encode: "LINES:0x81", config: 0x8124}
  - {encode: "LINES:M:0x80", refused: invalid}
  - {encode: "LINES:any=1", refused: true}
  - {encode: STALLS, refused: invalid}
  - {encode: "STALLS:LOAD", config: 0x4130}
  - {encode: "STALLS:STARTS", config: 0x44230}
