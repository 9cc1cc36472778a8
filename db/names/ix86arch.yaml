# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  ix86arch: {of: [ix86arch, ix86arch_v1, ix86arch_v2, ix86arch_v3, ix86arch_v5, ix86arch_v6], id: 18, partial: true}
