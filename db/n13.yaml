# Sources: No source gives its counters.
# Checked against: perf's encodings.
#
# Linux no longer runs on nds32, whose cores have no id to be found by.
format: 1
pmu: n13
title: Andes N13
license: MIT
include: [events/n13/cpu.yaml, words/nds32.yaml]

fields:
  event: {bits: 0..9, doc: Event number}

counters: unknown

tests:
  - {encode: cond_br, config: 0x102}
