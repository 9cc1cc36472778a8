# A box from Sapphire Rapids on, which Linux finds in a discovery table. Its counters have no enable bit.
format: 1
include: box.yaml

fields:
  en: null

registers:
  CTL[GP]:
    fields:
      enable: null

rules:
  select:
    set:
      CTL[n].enable: null
