format: 1
include: cha.yaml
