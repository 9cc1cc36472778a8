# PEBS as Panther Lake and Clearwater Forest have it: each counter has a register of its own for it, and none is shared.
# Include it after a base with adaptive PEBS, which it replaces.
format: 1

registers:
  FIXED_CTR_CTRL:
    fields:
      adaptive[FIXED]: null
  EVNTSEL[GP]:
    fields:
      adaptive: null
  PEBS_ENABLE: null
  PEBS_DATA_CFG: null
  GP_CFG_C[GP]:
    address: 0x1903
    step: 4
    doc: How a general counter samples precisely
    fields: &record
      reload: {bits: 0..31, doc: The low half of the count after each record}
      registers: {bits: 61, doc: "Record the general registers, with the address of the next instruction"}
      memory: {bits: 62, doc: "Record the data's address, source and latency"}
      enable: 63
  FIXED_CFG_C[FIXED]:
    address: 0x1983
    step: 4
    doc: How a fixed counter samples precisely
    fields: *record

rules:
  general-pebs: null
  fixed-pebs: null
  record-contents: null
  reload:
    doc: After a PEBS record 32 bits of the counter are reloaded, so the period is at most 2^32
    when: pebs
    require: period <= 1 << 32
  general-record:
    when: GP and pebs
    set:
      GP_CFG_C[n].reload: preload & 0xffffffff
      GP_CFG_C[n].registers: precise == 1
      GP_CFG_C[n].memory: has_address
      GP_CFG_C[n].enable: 1
  fixed-record:
    when: FIXED and pebs
    set:
      FIXED_CFG_C[n].reload: preload & 0xffffffff
      FIXED_CFG_C[n].registers: precise == 1
      FIXED_CFG_C[n].enable: 1

values:
  pebs_record_size: null
