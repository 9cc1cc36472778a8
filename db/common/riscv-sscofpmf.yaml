# RISC-V's counters with the Sscofpmf extension: privilege filters and overflow interrupts.
# The including file gives HPM its size, and its width if that is not 64.
format: 1
include: riscv-hpm.yaml
supports: [user, kernel, period, interrupt, host, guest]

fields:
  machine: {in: extra, bits: 2, modifier: true, doc: Count in machine mode too}

counters:
  HPM: {start: (1 << width) - period if period else 0}

registers:
  MHPMEVENT[HPM]:
    fields:
      vuinh: {bits: 58, doc: Do not count in a guest's user mode}
      vsinh: {bits: 59, doc: Do not count in a guest's kernel}
      uinh: {bits: 60, doc: Do not count in user mode}
      sinh: {bits: 61, doc: Do not count in the kernel}
      minh: {bits: 62, doc: Do not count in machine mode}
      of: {bits: 63, doc: "Set on overflow; only while it is clear does an overflow interrupt"}

let:
  width: 64

rules:
  filters:
    doc: Only an HPM counter can tell privilege levels apart, or overflow with an interrupt
    when: not (user and kernel and host and guest) or period or interrupt
    require: HPM
  inhibits:
    when: HPM
    set:
      MHPMEVENT[n].vuinh: not (user and guest)
      MHPMEVENT[n].vsinh: not (kernel and guest)
      MHPMEVENT[n].uinh: not (user and host)
      MHPMEVENT[n].sinh: not (kernel and host)
      MHPMEVENT[n].minh: not machine
      MHPMEVENT[n].of: not interrupt
