# The power control unit from Sandy Bridge-EP on. Events 0xb to 0xe each compare the frequency with one band.
format: 1
include: box.yaml

fields:
  occ_sel: {bits: 14..15, overlaps: [umask], doc: The C-state whose cores an occupancy event counts}
  thresh: {bits: 24..28}
  occ_invert: {bits: 30, modifier: true, doc: Count the cycles whose occupancy falls short of the threshold}
  occ_edge: {bits: 31, modifier: occ_edge_det, doc: Count the times that the occupancy reaches the threshold}
  filter_band0: {in: config1, bits: 0..7, modifier: true, doc: "The frequency of band 0, in 100 MHz"}
  filter_band1: {in: config1, bits: 8..15, modifier: true, doc: "The frequency of band 1, in 100 MHz"}
  filter_band2: {in: config1, bits: 16..23, modifier: true, doc: "The frequency of band 2, in 100 MHz"}
  filter_band3: {in: config1, bits: 24..31, modifier: true, doc: "The frequency of band 3, in 100 MHz"}

registers:
  FILTER:
    fields:
      band[0..3]: {bits: 0..7}

let:
  band: event - 0xb

rules:
  state:
    doc: The unit mask only picks a C-state, with its two highest bits
    require: not umask & 0x3f
  band:
    doc: The events that compare with one band share its frequency
    when: event in [0xb..0xe]
    set:
      FILTER.band[band]: config1 >> 8 * band & 0xff
