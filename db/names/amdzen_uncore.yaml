# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  amd64_fam19h_zen3_l3:
    of: [amdzen3_amd_l3]
    id: 452
    general: 4
    events:
      UNC_L3_REQUESTS:
        config: 0x4
        masks:
          ALL: {config: 0xff00, default: true}
      UNC_L3_MISS_LATENCY: {config: 0x90}
      UNC_L3_MISSES:
        config: 0x9a
        masks:
          ALL: {config: 0xff00, default: true}
  amd64_fam1ah_zen5_l3: {of: [amdzen5_amd_l3], id: 677, general: 4, partial: true}
  amd64_fam1ah_zen6_l3: {of: [amdzen6_amd_l3], id: 699, general: 4, partial: true}
