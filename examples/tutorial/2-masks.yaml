format: 1
pmu: wren
include: 1-events.yaml

fields:
  kind: {bits: 8..10, raw_mask: true}

events:
  L1_MISS:
    event: 0x10
    doc: Misses in the first-level caches
    combine: true
    masks:
      LOAD: {kind: 0b001}
      STORE: {kind: 0b010}
      FETCH: {kind: 0b100}
      ANY: {kind: 0b111, alone: true, default: true}
