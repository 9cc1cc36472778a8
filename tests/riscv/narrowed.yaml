# QEMU counts on any counter, so the firmware can have these choices only from our node.
format: 1
pmu: qemu_virt
include: qemu_virt.yaml
events:
  instructions: {counters: [MINSTRET, HPM7]}
  CYCLES_HPM: {counters: HPM9}
