# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  cpum_cf: {of: [cf_z10, cf_z196, cf_zec12, cf_z13, cf_z14, cf_z15, cf_z16], id: 101, partial: true}
