# Every PMUv3 counts cycles and instructions, even if a list has only the core's own events.
format: 1
include: ../arm-pmuv3-names.yaml

aliases:
  cycles: {first_of: [CPU_CYCLES, r11]}
  instructions: {first_of: [INST_RETIRED, r8]}
