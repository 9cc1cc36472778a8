# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  gnr_unc_imc: {of: [graniterapids_uncore_imc], id: 684, boxes: 12, general: 4, partial: true}
