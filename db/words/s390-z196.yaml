# The z196 does not tell lines that came with intervention from the others.
format: 1
include: s390.yaml

words:
  L1D_OFFBOOK_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 in another book
  L1D_OFFCHIP_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 on another chip of this book
  L1D_ONCHIP_L3_SOURCED_WRITES: Lines brought into the L1 data cache from an L3 on this chip
  L1I_OFFBOOK_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 in another book
  L1I_OFFCHIP_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 on another chip of this book
  L1I_ONCHIP_L3_SOURCED_WRITES: Lines brought into the L1 instruction cache from an L3 on this chip
