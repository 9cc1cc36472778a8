# The counters of ARMv7 on a core that can tell privilege levels apart.
format: 1
include: arm-pmuv1.yaml
supports: [user, kernel, hypervisor, period, interrupt]  # the levels are PL0, PL1 and PL2

fields:
  include_pl2: {bits: 27, drop: true, level: hypervisor, doc: Count at PL2}
  exclude_pl0: {bits: 30, drop: true, not_level: user, doc: Do not count at PL0}
  exclude_pl1: {bits: 31, drop: true, not_level: kernel, doc: Do not count at PL1}

registers:
  PMEVTYPER[GP]:
    fields: &levels
      include_pl2: 27
      exclude_pl0: 30
      exclude_pl1: 31
  PMCCFILTR: {address: 0x1f04e9, fields: *levels, doc: PMXEVTYPER of the cycle counter}

rules:
  cycle-counter:
    set:
      PMCCFILTR.include_pl2: hypervisor
      PMCCFILTR.exclude_pl0: not user
      PMCCFILTR.exclude_pl1: not kernel
  event-counter:
    set:
      PMEVTYPER[n].include_pl2: hypervisor
      PMEVTYPER[n].exclude_pl0: not user
      PMEVTYPER[n].exclude_pl1: not kernel
