# A cache box of Sandy Bridge-EP, whose filters all lie in one register.
format: 1
include: [cbox.yaml, cbox-counters-jaketown.yaml]

fields:
  filter_nid: {bits: 10..17}
  filter_state: {bits: 18..22}
  filter_opc: {bits: 23..31}
  filter_c6: null
  filter_nc: null
  filter_isoc: null

registers:
  FILTER0:
    fields:
      nid: 10..17
      state: 18..22
      request: 23..31
  FILTER1: null

let:
  request: filter_opc

rules:
  node:
    set: {FILTER1.nid: null, FILTER0.nid: filter_nid}
  request:
    set: {FILTER1.request: null, FILTER0.request: request}
