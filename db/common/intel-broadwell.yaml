# Broadwell: Haswell's counters with other errata.
format: 1
include: intel-haswell.yaml

let:
  general_counters: >
    0x2 if prec_dist
    else 0x4 if code == 0x148 or event == 0xa3 and umask & 0x08
    else 0xf if event in [0xcd, 0xd0..0xd2]
    else 0xff
  # Erratum BDM55: the low six bits of that event's period must be 0.
  safe_period: period if not prec_dist else 128 if period < 128 else period & ~0x3f

rules:
  least-period:
    doc: INST_RETIRED.PREC_DIST needs a period of 128 or more (erratum BDM11)
    require: period >= 128 or code != 0x1c0
