# ARMv7 cores name only the architecture's events.
format: 1
include: common.yaml
