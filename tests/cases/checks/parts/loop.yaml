format: 1
include: ../cycle-include.yaml
