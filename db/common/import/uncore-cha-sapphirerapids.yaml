# A caching and home agent from Sapphire Rapids on.
format: 1
include: uncore-cha.yaml

fields:
  umask: {bits: [8..15, 32..63]}
  tid_en: {bits: 16}
