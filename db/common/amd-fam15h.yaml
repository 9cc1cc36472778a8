# The core counters of AMD's family 15h, without events. Each unit of the core is wired to its own counters, and for
# three codes the unit mask matters too. Because rules say so, raw codes obey them.
format: 1
include: amd-fam10h.yaml

counters:
  GP[0..5]: {address: 0xc0010201, step: 2}

registers:
  PERF_CTL[GP]: {address: 0xc0010200, step: 2}

let:
  unit: event >> 4 & 0xf
  several_masks: umask & umask - 1 != 0

rules:
  core-units:
    doc: Codes 0xa0 to 0xbf are unused, and those from 0xe0 belong to the northbridge's counters
    require: unit in [0..9, 0xc, 0xd]
  upper-half:
    doc: Floating-point events reach counters 3 to 5
    when: unit in [0, 1] or event == 0x1c0
    require: n >= 3
  lower-half:
    doc: Events of the L2 and the front end, and a few of loads and stores, reach counters 0 to 2
    when: >
      unit in [6..9, 0xd] and event not in [0x0db..0x0df, 0x1d6, 0x1d8]
      or event in [0x023, 0x031, 0x043, 0x045, 0x046, 0x054, 0x055]
    require: n <= 2
  third:
    doc: "This event, with these masks, reaches counter 3 alone"
    when: >
      event in [0x003, 0x00b, 0x00d, 0x02d]
      or event == 0x000 and umask & 0x0f and umask & 0xf0
      or event == 0x004 and several_masks
    require: n == 3
  first:
    doc: This event reaches counter 0 alone
    when: event in [0x08f, 0x187, 0x188]
    require: n == 0
  first-of-each-half:
    doc: This event reaches counters 0 and 3
    when: event == 0x02e
    require: n in [0, 3]
  one-mask:
    doc: Event 0x031 takes one mask at a time
    when: event == 0x031
    require: not several_masks
