# Sources: Linux 6.12's drivers/perf/arm_v7_pmu.c for the rules and the generic names; Arm's PMU data for the number
#   of counters.
# Checked against: Arm's encodings.
format: 1
pmu: cortex_a8
names: [arm_ac8]
title: Arm Cortex-A8
license: MIT
include: [common/arm-pmuv1.yaml, common/arm-pmuv1-names.yaml, events/cortex_a8/cpu.yaml, words/arm/cortex-a8.yaml, names/arm.yaml]
detect: {implementer: 0x41, part: 0xc08}

# From 0x40 on, Arm's file attaches the names that other cores have for the same numbers. This core counts
# other things there, which the file's own descriptions tell.
events:
  EVENT_40: {event: 0x40, doc: Cycles with the write buffer full}
  EVENT_41: {event: 0x41, doc: Stores that the L2 combined with another}
  EVENT_42: {event: 0x42, doc: "Bufferable stores sent to the L2, without evictions"}
  EVENT_43: {event: 0x43, doc: Lookups in the L2}
  EVENT_44: {event: 0x44, doc: Lookups of cacheable memory that missed the L2}
  EVENT_45: {event: 0x45, doc: Beats of data read over the AXI bus}
  EVENT_46: {event: 0x46, doc: Beats of data written over the AXI bus}
  EVENT_47: {event: 0x47, doc: Memory accesses that had to be replayed}
  EVENT_48: {event: 0x48, doc: Replays caused by a misaligned address}
  EVENT_4C: {event: 0x4c, doc: Neon loads and stores that the L1 data cache served}
  EVENT_4D: {event: 0x4d, doc: Neon loads and stores that looked in the L1 data cache}
  EVENT_4E: {event: 0x4e, doc: Neon loads and stores that looked in the L2}
  EVENT_4F: {event: 0x4f, doc: Neon loads and stores that the L2 served}
  EVENT_50: {event: 0x50, doc: "Lookups in the L1 instruction cache, without maintenance"}
  EVENT_51: {event: 0x51, doc: Returns for which the return stack had the wrong address}
  EVENT_52: {event: 0x52, doc: Branches that went the other way than predicted}
  EVENT_53: {event: 0x53, doc: Branches predicted as taken}
  EVENT_56: {event: 0x56, doc: Cycles with nothing ready to issue}
  EVENT_57: {event: 0x57, doc: "Instructions issued, each once however long it takes"}
  EVENT_58: {event: 0x58, doc: Cycles spent waiting for a value moved out of a Neon register}
  EVENT_70: {event: 0x70, doc: Signals on external input 0}
  EVENT_71: {event: 0x71, doc: Signals on external input 1}
  EVENT_72: {event: 0x72, doc: Signals on external inputs 0 and 1 together}
  L1D_CACHE_RD: {same_as: EVENT_40, deprecated: Misnamed; use EVENT_40, doc: "Despite the name, cycles with the write buffer full"}
  L1D_CACHE_WR: {same_as: EVENT_41, deprecated: Misnamed; use EVENT_41, doc: "Despite the name, stores that the L2 combined with another"}
  L1D_CACHE_REFILL_RD: {same_as: EVENT_42, deprecated: Misnamed; use EVENT_42, doc: "Despite the name, bufferable stores sent to the L2, without evictions"}
  L1D_CACHE_REFILL_WR: {same_as: EVENT_43, deprecated: Misnamed; use EVENT_43, doc: "Despite the name, lookups in the L2"}
  L1D_CACHE_REFILL_INNER: {same_as: EVENT_44, deprecated: Misnamed; use EVENT_44, doc: "Despite the name, lookups of cacheable memory that missed the L2"}
  L1D_CACHE_REFILL_OUTER: {same_as: EVENT_45, deprecated: Misnamed; use EVENT_45, doc: "Despite the name, beats of data read over the AXI bus"}
  L1D_CACHE_WB_VICTIM: {same_as: EVENT_46, deprecated: Misnamed; use EVENT_46, doc: "Despite the name, beats of data written over the AXI bus"}
  L1D_CACHE_WB_CLEAN: {same_as: EVENT_47, deprecated: Misnamed; use EVENT_47, doc: "Despite the name, memory accesses that had to be replayed"}
  L1D_CACHE_INVAL: {same_as: EVENT_48, deprecated: Misnamed; use EVENT_48, doc: "Despite the name, replays caused by a misaligned address"}
  L1D_TLB_REFILL_RD: {same_as: EVENT_4C, deprecated: Misnamed; use EVENT_4C, doc: "Despite the name, Neon loads and stores that the L1 data cache served"}
  L1D_TLB_REFILL_WR: {same_as: EVENT_4D, deprecated: Misnamed; use EVENT_4D, doc: "Despite the name, Neon loads and stores that looked in the L1 data cache"}
  L1D_TLB_RD: {same_as: EVENT_4E, deprecated: Misnamed; use EVENT_4E, doc: "Despite the name, Neon loads and stores that looked in the L2"}
  L1D_TLB_WR: {same_as: EVENT_4F, deprecated: Misnamed; use EVENT_4F, doc: "Despite the name, Neon loads and stores that the L2 served"}
  L2D_CACHE_RD: {same_as: EVENT_50, deprecated: Misnamed; use EVENT_50, doc: "Despite the name, lookups in the L1 instruction cache, without maintenance"}
  L2D_CACHE_WR: {same_as: EVENT_51, deprecated: Misnamed; use EVENT_51, doc: "Despite the name, returns for which the return stack had the wrong address"}
  L2D_CACHE_REFILL_RD: {same_as: EVENT_52, deprecated: Misnamed; use EVENT_52, doc: "Despite the name, branches that went the other way than predicted"}
  L2D_CACHE_REFILL_WR: {same_as: EVENT_53, deprecated: Misnamed; use EVENT_53, doc: "Despite the name, branches predicted as taken"}
  L2D_CACHE_WB_VICTIM: {same_as: EVENT_56, deprecated: Misnamed; use EVENT_56, doc: "Despite the name, cycles with nothing ready to issue"}
  L2D_CACHE_WB_CLEAN: {same_as: EVENT_57, deprecated: Misnamed; use EVENT_57, doc: "Despite the name, instructions issued, each once however long it takes"}
  L2D_CACHE_INVAL: {same_as: EVENT_58, deprecated: Misnamed; use EVENT_58, doc: "Despite the name, cycles spent waiting for a value moved out of a Neon register"}
  LD_SPEC: {same_as: EVENT_70, deprecated: Misnamed; use EVENT_70, doc: "Despite the name, signals on external input 0"}
  ST_SPEC: {same_as: EVENT_71, deprecated: Misnamed; use EVENT_71, doc: "Despite the name, signals on external input 1"}
  LDST_SPEC: {same_as: EVENT_72, deprecated: Misnamed; use EVENT_72, doc: "Despite the name, signals on external inputs 0 and 1 together"}

# Where Linux's table for this core differs from the others.
aliases:
  stalled-cycles-frontend: EVENT_56
  L1-icache-loads: EVENT_50
  LLC-loads: EVENT_43
  LLC-load-misses: EVENT_44
  LLC-stores: EVENT_43
  LLC-store-misses: EVENT_44

tests:
  - {encode: instructions, config: 0x08}
  - {encode: L1-dcache-loads, config: 0x04}
  - {encode: LLC-load-misses, config: 0x44}
  - {encode: idle-cycles-frontend, config: 0x56}
  - {encode: "instructions:u", refused: true}
