# A discovered box whose unit mask goes on above bit 31, as in most units of a server.
format: 1
include: discovered.yaml

fields:
  umask: {bits: [8..15, 32..55]}
