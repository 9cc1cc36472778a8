# Events that end in _SPEC count wrong paths too. An exception is local when the level that it is normally
# taken to handles it, as the kernel does for a program.
format: 1
pmu: neoverse_n1
names: [arm_n1]
title: Arm Neoverse N1
license: MIT
include: [common/arm-pmuv3.yaml, common/arm-events.yaml]
detect: {implementer: 0x41, part: 0xd0c}

events:
  L1D_CACHE_RD: {event: 0x40, doc: Lookups in the L1 data cache by loads}
  L1D_CACHE_WR: {event: 0x41, doc: Lookups in the L1 data cache by stores}
  L1D_CACHE_REFILL_RD: {event: 0x42, doc: Lines brought into the L1 data cache for a load}
  L1D_CACHE_REFILL_WR: {event: 0x43, doc: Lines brought into the L1 data cache for a store}
  L1D_CACHE_REFILL_INNER: {event: 0x44, doc: L1 data misses served within the core's cluster}
  L1D_CACHE_REFILL_OUTER: {event: 0x45, doc: L1 data misses served from beyond the core's cluster}
  L1D_CACHE_WB_VICTIM: {event: 0x46, doc: Lines that the L1 data cache wrote back to make room}
  L1D_CACHE_WB_CLEAN: {event: 0x47, doc: Lines that the L1 data cache wrote back for a snoop or a clean}
  L1D_CACHE_INVAL: {event: 0x48, doc: "L1 data lines dropped by cache maintenance, from this core or another"}
  L1D_TLB_REFILL_RD: {event: 0x4c, doc: Translations brought into the first-level TLB for a read}
  L1D_TLB_REFILL_WR: {event: 0x4d, doc: Translations brought into the first-level TLB for a write}
  L1D_TLB_RD: {event: 0x4e, doc: Lookups in the first-level data TLB by loads}
  L1D_TLB_WR: {event: 0x4f, doc: Lookups in the first-level data TLB by stores}
  L2D_CACHE_RD: {event: 0x50, doc: Lookups in the L2 in order to read}
  L2D_CACHE_WR: {event: 0x51, doc: Lookups in the L2 in order to write}
  L2D_CACHE_REFILL_RD: {event: 0x52, doc: Lines brought into the L2 for a read}
  L2D_CACHE_REFILL_WR: {event: 0x53, doc: Lines brought into the L2 for a write}
  L2D_CACHE_WB_VICTIM: {event: 0x56, doc: Lines that the L2 wrote back to make room}
  L2D_CACHE_WB_CLEAN: {event: 0x57, doc: Lines that the L2 wrote back for a snoop or a clean}
  L2D_CACHE_INVAL: {event: 0x58, doc: "L2 lines dropped by cache maintenance, from this core or another"}
  L2D_TLB_REFILL_RD: {event: 0x5c, doc: Translations brought into the second-level TLB for a read}
  L2D_TLB_REFILL_WR: {event: 0x5d, doc: Translations brought into the second-level TLB for a write}
  L2D_TLB_RD: {event: 0x5e, doc: Lookups in the second-level TLB for a read}
  L2D_TLB_WR: {event: 0x5f, doc: Lookups in the second-level TLB for a write}
  BUS_ACCESS_RD: {event: 0x60, doc: Beats of data read from the interconnect}
  BUS_ACCESS_WR: {event: 0x61, doc: Beats of data written to the interconnect}
  MEM_ACCESS_RD: {event: 0x66, doc: "Reads made by loads, cached or not"}
  MEM_ACCESS_WR: {event: 0x67, doc: "Writes made by stores, cached or not"}
  UNALIGNED_LD_SPEC: {event: 0x68, doc: Loads from a misaligned address}
  UNALIGNED_ST_SPEC: {event: 0x69, doc: Stores to a misaligned address}
  UNALIGNED_LDST_SPEC: {event: 0x6a, doc: Loads and stores with a misaligned address}
  LDREX_SPEC: {event: 0x6c, doc: "Exclusive loads, such as LDXR"}
  STREX_PASS_SPEC: {event: 0x6d, doc: Exclusive stores that succeeded}
  STREX_FAIL_SPEC: {event: 0x6e, doc: "Exclusive stores that failed, a sign of contention"}
  STREX_SPEC: {event: 0x6f, doc: "Exclusive stores, such as STXR, whatever their outcome"}
  LD_SPEC: {event: 0x70, doc: "Loads executed, vector ones too"}
  ST_SPEC: {event: 0x71, doc: "Stores executed, vector ones too"}
  DP_SPEC: {event: 0x73, doc: "Integer arithmetic, logic and moves executed"}
  ASE_SPEC: {event: 0x74, doc: "Neon computation executed, without its loads, stores and moves"}
  VFP_SPEC: {event: 0x75, doc: Scalar floating-point computation executed}
  PC_WRITE_SPEC: {event: 0x76, doc: Instructions executed that change the flow of control}
  CRYPTO_SPEC: {event: 0x77, doc: "Cipher and hash instructions executed, but not PMULL"}
  BR_IMMED_SPEC: {event: 0x78, doc: Branches executed whose target is in the instruction}
  BR_RETURN_SPEC: {event: 0x79, doc: Function returns executed}
  BR_INDIRECT_SPEC: {event: 0x7a, doc: "Branches executed whose target is in a register, returns among them"}
  ISB_SPEC: {event: 0x7c, doc: "ISB barriers, which flush the pipeline"}
  DSB_SPEC: {event: 0x7d, doc: "DSB barriers, which wait for earlier accesses to finish"}
  DMB_SPEC: {event: 0x7e, doc: "DMB barriers, which order memory accesses"}
  EXC_UNDEF: {event: 0x81, doc: "Local exceptions for an undefined instruction, or another synchronous cause with no event of its own"}
  EXC_SVC: {event: 0x82, doc: "System calls by SVC, handled locally"}
  EXC_PABORT: {event: 0x83, doc: "Faults on fetching code, handled locally"}
  EXC_DABORT: {event: 0x84, doc: "Faults on data accesses and system errors, handled locally"}
  EXC_IRQ: {event: 0x86, doc: "Ordinary interrupts, real or virtual, handled locally"}
  EXC_FIQ: {event: 0x87, doc: "Fast interrupts, real or virtual, handled locally"}
  EXC_SMC: {event: 0x88, doc: Calls to the firmware at EL3}
  EXC_HVC: {event: 0x8a, doc: Calls to the hypervisor at EL2}
  EXC_TRAP_PABORT: {event: 0x8b, doc: Faults on fetching code that trapped to a hypervisor or the firmware}
  EXC_TRAP_DABORT: {event: 0x8c, doc: Data faults and system errors that trapped to a hypervisor or the firmware}
  EXC_TRAP_OTHER: {event: 0x8d, doc: "Traps to a hypervisor or the firmware that are no call, fault or interrupt"}
  EXC_TRAP_IRQ: {event: 0x8e, doc: Ordinary interrupts routed to a hypervisor or the firmware}
  EXC_TRAP_FIQ: {event: 0x8f, doc: Fast interrupts routed to a hypervisor or the firmware}
  RC_LD_SPEC: {event: 0x90, doc: "Loads with acquire ordering, such as LDAR"}
  RC_ST_SPEC: {event: 0x91, doc: "Stores with release ordering, such as STLR"}
  L3D_CACHE_RD: {event: 0xa0, doc: Lookups in the L3 in order to read}

tests:
  - {schedule: ["cycles:u", "instructions:k"], counters: [CYCLE, GP0], registers: {PMCCFILTR: 0x80000000, PMEVTYPER0: 0x40000008}}
  - {schedule: [cycles, cycles], counters: [CYCLE, GP0], registers: {PMEVTYPER0: 0x08000011, PMCNTENSET: 0x80000001, PMCR: 0x41}}
  - {schedule: [L1D_CACHE, "instructions:long"], counters: [GP0, GP2], registers: {PMEVTYPER3: 0x0800001e, PMCNTENSET: 0b1101}}
  - {schedule: ["instructions:long:period=0x100000001:interrupt"], registers: {GP0: 0xffffffff, PMEVCNTR1: 0xfffffffe, PMINTENSET: 0b10}}
  - {schedule: ["r3:long", "r4:long", "r8:long", "cycles:long"], counters: [GP0, GP2, GP4, CYCLE]}
  - {schedule: ["r3:long", "r4:long", "r8:long", branches], conflict: true}
  - {encode: "instructions:period=0x100000001", refused: invalid}
  - {encode: "cycles:long:rdpmc", config1: 0b11, counters: CYCLE}
