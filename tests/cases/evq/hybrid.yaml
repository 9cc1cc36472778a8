format: 1
variants:
  big: {title: Big core, detect: {vendor: DemoVendor, family: 2, core_type: 1}}
  little: {title: Little core, detect: {vendor: DemoVendor, family: 2, core_type: 2}}
  generic: {title: Any other, detect: {vendor: DemoVendor, fallback: true}}
fields: {event: 0..7}
counters: unknown
events:
  CYCLES: {event: 1, doc: Clock cycles}
