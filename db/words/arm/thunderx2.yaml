# The ThunderX2 names only the architecture's events.
format: 1
include: common.yaml
