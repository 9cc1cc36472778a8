# Knights Landing and Knights Mill: Silvermont's counters with other offcore bits.
format: 1
include: intel-silvermont.yaml

# Intel's own events set request bits that Linux refuses.
let:
  offcore_bits: 0x399ffbffff if second_offcore else 0x799ffbffff
