# A processor with an uncore, and a later model of which only the uncore is described.
format: 1
fields: {event: 0..7}
counters:
  GP[0..1]: {}
events:
  CLOCKS: {event: 1, doc: Cycles of the unit's clock}
units:
  chip_core:
    title: A chip
    detect: {vendor: ChipVendor, family: 1}
    events:
      CLOCKS: null
      LOADS: {event: 2, doc: Loads}
  chip_generic:
    title: Any chip
    detect: {vendor: ChipVendor, fallback: true}
  chip_memory:
    title: Memory controller
    perf: uncore_imc
    detect: {vendor: ChipVendor, family: 1..2}
    fields:
      rank: {in: config3, bits: 0..3, modifier: true}
    events:
      LINES:
        event: 4
        doc: Lines moved
        scale: 6.103515625e-5
        unit: MiB
        masks:
          READ: {event: 0x10, doc: Lines read}
  chip_cache:
    title: Shared cache
    perf: uncore_cache
    scope: die
    detect: {vendor: ChipVendor, family: 1}
    events:
      LINES.EVICTED: {event: 5, doc: Lines evicted}
  other_cache:
    title: Another chip's cache
    perf: uncore_cache
    detect: {vendor: ChipVendor, family: 3}
    events:
      SNOOPS: {event: 6, doc: Snoops}
