# The machine-mode counters of RISC-V (RV64), without a vendor's events. Addresses are CSR numbers.
# Privilege filters and overflow interrupts are in riscv-sscofpmf.yaml.
format: 1

fields:
  event: {bits: 0..47, doc: "The selector for mhpmevent, or the number of a firmware event"}
  firmware: {bits: 62..63, doc: "0 for the hardware, 2 for an SBI firmware event, 3 for a platform's own"}
  fixed: {in: extra, bits: 0..1, doc: "1 for mcycle and 2 for minstret, which have no selector"}

counters:
  MCYCLE: {address: 0xb00, start: 0}
  MINSTRET: {address: 0xb02, start: 0}
  HPM[3..31]: {address: 0xb03, start: 0, doc: mhpmcounterN}
  FW[0..15]: {doc: "Kept in memory by the SBI firmware, and set up by calling it; OpenSBI has 16"}

registers:
  MHPMEVENT[HPM]:
    address: 0x323
    fields:
      event: 0..47
  MCOUNTINHIBIT:
    address: 0x320
    enables: true
    fields:
      cycle: 0
      instret: 2
      hpm[HPM]: 3

rules:
  mcycle:
    doc: MCYCLE counts cycles alone
    when: MCYCLE
    require: fixed == 1
    set:
      MCOUNTINHIBIT.cycle: 0
  minstret:
    doc: MINSTRET counts instructions alone
    when: MINSTRET
    require: fixed == 2
    set:
      MCOUNTINHIBIT.instret: 0
  hardware:
    doc: An HPM counter takes a hardware event, whose selector is not 0
    when: HPM
    require: event and not firmware
    set:
      MHPMEVENT[n].event: event
      MCOUNTINHIBIT.hpm[n]: 0
  firmware:
    doc: A firmware counter takes an SBI event of 16 bits (firmware=2) or a platform's event (firmware=3)
    when: FW
    require: firmware == 2 and event <= 0xffff or firmware == 3

# The architecture defines these two. Linux reaches them by their generic names and has no raw code for them.
events:
  cycles: {fixed: 1, counters: MCYCLE, perf: cycles, doc: Clock cycles of the hart}
  instructions: {fixed: 2, counters: MINSTRET, perf: instructions, doc: Instructions retired}

aliases:
  cpu-cycles: cycles
