format: 1
pmu: wren
include: 2-masks.yaml
supports: [user, kernel]

registers:
  MHPMEVENT[HPM]:
    address: 0x323
    fields:
      select: 0..10
      inhibit_user: 60
      inhibit_kernel: 61
  MCOUNTINHIBIT:
    address: 0x320
    enables: true
    fields:
      stop[HPM]: {bits: 3, default: 1}

rules:
  select:
    set:
      MHPMEVENT[n].select: config & 0x7ff
      MHPMEVENT[n].inhibit_user: not user
      MHPMEVENT[n].inhibit_kernel: not kernel
      MCOUNTINHIBIT.stop[n]: 0
