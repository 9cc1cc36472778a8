# Tremont: Snow Ridge, Elkhart Lake and Jasper Lake. Adaptive PEBS, and events for the topdown slots.
format: 1
include: [intel-early-atom.yaml, intel-adaptive-pebs.yaml, intel-least-skid.yaml]

let:
  offcore_bits: 0xff0ffffff9fff if second_offcore else 0x800ff0ffffff9fff
  has_address: event in [0xd0, 0xd1]

rules:
  least-skid-period: null

aliases:
  topdown-retiring: {first_of: TOPDOWN_RETIRING.ALL}
  topdown-bad-spec: {first_of: TOPDOWN_BAD_SPECULATION.ALL}
  topdown-fe-bound: {first_of: TOPDOWN_FE_BOUND.ALL}
  topdown-be-bound: {first_of: TOPDOWN_BE_BOUND.ALL}
