# A caching and home agent from Sapphire Rapids on.
format: 1
include: [cha.yaml, discovered.yaml]

fields:
  umask: {bits: [8..15, 32..63]}
  tid_en: {bits: 16}
  filter_tid: {bits: 0..9}

registers:
  FILTER0:
    fields:
      tid: 0..9
