# From Zen 4 on, a counter runs only if its bit in a global register is set too.
format: 1
include: amd-zen.yaml

registers:
  GLOBAL_CTL:
    address: 0xc0000301
    enables: true
    fields:
      enable[GP]: 0

rules:
  select:
    set:
      GLOBAL_CTL.enable[n]: 1
  merge:
    set:
      GLOBAL_CTL.enable[n + 1]: 1
