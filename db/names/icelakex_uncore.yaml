# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  icx_unc_cha: {of: [icelakex_uncore_cha], id: 518, boxes: 40, general: 4, partial: true}
  icx_unc_imc: {of: [icelakex_uncore_imc], id: 558, boxes: 12, general: 4, partial: true}
  icx_unc_iio: {of: [icelakex_uncore_iio], id: 570, boxes: 6, general: 4, partial: true}
  icx_unc_irp: {of: [icelakex_uncore_irp], id: 576, boxes: 6, general: 2, partial: true}
  icx_unc_m2m: {of: [icelakex_uncore_m2m], id: 582, boxes: 2, general: 4, partial: true}
  icx_unc_pcu: {of: [icelakex_uncore_pcu], id: 584, general: 4, partial: true}
  icx_unc_upi: {of: [icelakex_uncore_upi], id: 585, boxes: 4, general: 4, partial: true}
  icx_unc_m3upi: {of: [icelakex_uncore_m3upi], id: 589, boxes: 4, general: 4, partial: true}
  icx_unc_ubox: {of: [icelakex_uncore_ubox], id: 593, general: 4, partial: true}
  icx_unc_m2pcie: {of: [icelakex_uncore_m2pcie], id: 594, boxes: 3, general: 4, partial: true}
