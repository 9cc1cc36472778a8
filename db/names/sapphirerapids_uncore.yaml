# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  spr_unc_imc: {of: [sapphirerapids_uncore_imc], id: 599, boxes: 12, general: 4, partial: true}
  spr_unc_upi: {of: [sapphirerapids_uncore_upi], id: 611, boxes: 4, general: 4, partial: true}
  spr_unc_cha: {of: [sapphirerapids_uncore_cha], id: 615, boxes: 60, general: 4, partial: true}
