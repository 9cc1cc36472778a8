format: 1
include: core.yaml
events:
  STORES: {event: 0x22}
  FILLS: {umask: 7}
