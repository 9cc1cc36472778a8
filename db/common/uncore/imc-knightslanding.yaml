# Either clock domain of a controller of DRAM or of on-package memory on Xeon Phi.
format: 1
include: [box.yaml, fixed-counter.yaml]

registers:
  FIXED_CTL: {fields: {enable: 0}}
