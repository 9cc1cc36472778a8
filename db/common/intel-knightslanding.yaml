# Knights Landing and Knights Mill: Silvermont's counters with other offcore bits.
format: 1
include: intel-silvermont.yaml

fields:
  with_pebs: {in: extra, bits: 2, doc: Intel's name stands for the event with PEBS on}

let:
  # Intel's own events set request bits that Linux refuses.
  offcore_bits: 0x399ffbffff if second_offcore else 0x799ffbbfff
  pebs_only: with_pebs
