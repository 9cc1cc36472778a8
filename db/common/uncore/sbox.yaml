# A bridge between the two rings of Haswell-EP and Broadwell-EP.
format: 1
include: box.yaml

fields:
  tid_en: {bits: 19, modifier: true, doc: Count only for the thread in the box's filter}
