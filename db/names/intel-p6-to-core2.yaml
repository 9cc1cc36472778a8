# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  ppro: {of: [ppro], id: 12, general: 2, partial: true}
  pii: {of: [pii], id: 13, general: 2, partial: true}
  p6: {of: [piii], id: 6, general: 2, partial: true}
  pm: {of: [pm], id: 10, general: 2, partial: true}
  coreduo: {of: [coreduo], id: 9, general: 2, partial: true}
  core: {of: [core2, merom], id: 11, general: 2, fixed: 3, partial: true}
  netburst: {of: [netburst], id: 7, general: 18, partial: true}
  netburst_p: {of: [netburst_p], id: 8, general: 18, partial: true}
