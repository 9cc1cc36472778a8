# An uncore unit of Kunpeng 920. Linux numbers each by its die and its place there, as in hisi_sccl1_l3c0.
format: 1
kind: uncore
scope: die

fields:
  event: {bits: 0..7, doc: Event number}

counters:
  GP[0..7]: {width: 48}
