# Sources: the riscv,pmu node that QEMU 7.2 makes for its virt machine, and the Sscofpmf specification.
# Checked against: QEMU 7.2 under OpenSBI, counting a loop of known length.
#
# QEMU emulates five events, whose selectors are the SBI's numbers for them. Start it with
# `-cpu rv64,sscofpmf=true`, and with `-icount shift=0` for exact counts.
format: 1
pmu: qemu_virt
title: QEMU's RISC-V virt machine
license: MIT
include: [common/riscv-sscofpmf.yaml, common/riscv-sbi.yaml]
detect: {mvendorid: 0, marchid: 42}

counters:
  HPM[3..18]: {}

events:
  cycles: {event: 0x1, counters: [MCYCLE, HPM]}
  instructions: {event: 0x2, counters: [MINSTRET, HPM]}
  CYCLES_HPM: {event: 0x1, doc: "Clock cycles of the hart, on a counter that has filters"}
  INSTRUCTIONS_HPM: {event: 0x2, doc: "Instructions retired, on a counter that has filters"}
  DTLB_READ_MISS: {event: 0x10019, doc: Loads that miss the emulator's own TLB}
  DTLB_WRITE_MISS: {event: 0x1001b, doc: Stores that miss the emulator's own TLB}
  ITLB_MISS: {event: 0x10021, doc: Instruction fetches that miss the emulator's own TLB}

aliases:
  dTLB-load-misses: DTLB_READ_MISS
  dTLB-store-misses: DTLB_WRITE_MISS
  iTLB-load-misses: ITLB_MISS

tests:
  - {schedule: instructions, counters: MINSTRET}
  - {schedule: "instructions:u", counters: HPM3, registers: {MHPMEVENT3: 0xe800000000000002}}
  - {schedule: "ITLB_MISS:k:guest:machine", registers: {MHPMEVENT3: 0xb400000000010021}}
  - {schedule: "cycles:period=16:interrupt", registers: {MHPMEVENT3: 0x4000000000000001, HPM3: 0xfffffffffffffff0}}
