# Precise sampling before Ice Lake and Goldmont Plus: on general counters only, and without filters.
format: 1
include: intel-core.yaml

registers:
  PEBS_ENABLE:
    fields:
      fixed[FIXED]: null

let:
  # Cycles retire nothing for PEBS to record. Their stand-in is the cycles that retire fewer than 16 instructions or
  # micro-ops, which is all of them. perf is given 0x3c all the same, since Linux makes this exchange itself.
  cycles_stand_in: 0x108000c0
  select: cycles_stand_in if precise and config == 0x3c else config
  pebs_despite_filter: config == 0x108000c0
  pebs_here: GP and n < 4
  highest_precision: 2

rules:
  general:
    set:
      EVNTSEL[n].event: select & 0xff
      EVNTSEL[n].umask: select >> 8 & 0xff
      EVNTSEL[n].inv: select >> 23 & 1
      EVNTSEL[n].cmask: select >> 24 & 0xff
  precise:
    doc: Only GP0 to GP3 sample precisely
  fixed-pebs: null
  precision:
    doc: The highest precision of this core is pp
    when: precise
    require: precise <= highest_precision
  unfiltered-pebs:
    doc: On this core a precise event takes no cmask, inv, edge, any or pc
    when: precise
    require: not config >> 16 or pebs_despite_filter
