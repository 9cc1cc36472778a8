# PEBS records of variable length, from Ice Lake and Tremont on. As in Linux, every precise event writes the long form.
format: 1
include: intel-core.yaml

fields:
  adaptive: {bits: 34, drop: true, doc: Write the long form of PEBS record}

registers:
  FIXED_CTR_CTRL:
    fields:
      adaptive[FIXED]: {bits: 32, step: 4}
  EVNTSEL[GP]:
    fields:
      adaptive: 34
  PEBS_DATA_CFG:
    address: 0x3f2
    doc: What every PEBS record holds
    fields:
      memory: {bits: 0, merge: or, doc: "The data's address, source and latency"}
      registers: {bits: 1, merge: or, doc: "The general registers, with the address of the next instruction"}

let:
  has_address: event in [0xcd, 0xd0..0xd6]

rules:
  general-pebs:
    set:
      EVNTSEL[n].adaptive: 1
  fixed-pebs:
    set:
      FIXED_CTR_CTRL.adaptive[n]: 1
  record-contents:
    when: pebs
    set:
      PEBS_DATA_CFG.memory: has_address
      PEBS_DATA_CFG.registers: precise == 1

values:
  pebs_record_size:
    doc: Bytes in each PEBS record
    when: pebs
    value: 32 + 32 * PEBS_DATA_CFG.memory + 144 * PEBS_DATA_CFG.registers
