# What the core events of AMD's Zen 6 count, by libpfm4's names. A CCX is a group of cores around one L3.
format: 1

words:
  RETIRED_X87_FP_OPS: x87 arithmetic retired
  RETIRED_X87_FP_OPS.ADD_SUB_OPS: x87 additions and subtractions retired
  RETIRED_X87_FP_OPS.MUL_OPS: x87 multiplications retired
  RETIRED_X87_FP_OPS.DIV_SQRT_OPS: x87 divisions and square roots retired
  RETIRED_SSE_AVX_FLOPS: FLOPs of retired SSE and AVX instructions, one for each vector element; takes two counters
  RETIRED_SSE_AVX_FLOPS.ADD_SUB_FLOPS: FLOPs of retired SSE and AVX additions and subtractions
  RETIRED_SSE_AVX_FLOPS.MULT_FLOPS: FLOPs of retired SSE and AVX multiplications
  RETIRED_SSE_AVX_FLOPS.DIV_FLOPS: FLOPs of retired SSE and AVX divisions and square roots
  RETIRED_SSE_AVX_FLOPS.MAC_FLOPS: FLOPs of retired SSE and AVX fused multiply-adds, two for each element
  RETIRED_SSE_AVX_FLOPS.ALL_TYPE: FLOPs of retired SSE and AVX instructions on values of any type
  RETIRED_SSE_AVX_FLOPS.FLOP_TYPE_BFLOAT16: FLOPs of retired SSE and AVX instructions on bfloat16 values
  RETIRED_SSE_AVX_FLOPS.FLOP_TYPE_SCALAR_SINGLE: FLOPs of retired SSE and AVX instructions on one 32-bit value
  RETIRED_SSE_AVX_FLOPS.FLOP_TYPE_PACKED_SINGLE: FLOPs of retired SSE and AVX instructions on vectors of 32-bit values
  RETIRED_SSE_AVX_FLOPS.FLOP_TYPE_SCALAR_DOUBLE: FLOPs of retired SSE and AVX instructions on one 64-bit value
  RETIRED_SSE_AVX_FLOPS.FLOP_TYPE_PACKED_DOUBLE: FLOPs of retired SSE and AVX instructions on vectors of 64-bit values
  RETIRED_SSE_AVX_FLOPS.FLOP_TYPE_SCALAR_HALF: FLOPs of retired SSE and AVX instructions on one 16-bit value
  RETIRED_SSE_AVX_FLOPS.FLOP_TYPE_PACKED_HALF: FLOPs of retired SSE and AVX instructions on vectors of 16-bit values
  RETIRED_SSE_AVX_FLOPS.ANY: FLOPs of retired SSE and AVX arithmetic of every kind
  RETIRED_FP_OPS_BY_WIDTH: Micro-ops retired by the floating-point unit, by the size of their operands
  RETIRED_FP_OPS_BY_WIDTH.X87_UOPS_RETIRED: Micro-ops retired by the floating-point unit on the x87 stack
  RETIRED_FP_OPS_BY_WIDTH.MMX_UOPS_RETIRED: Micro-ops retired by the floating-point unit on MMX registers
  RETIRED_FP_OPS_BY_WIDTH.SCALAR_UOPS_RETIRED: Micro-ops retired by the floating-point unit on one element
  RETIRED_FP_OPS_BY_WIDTH.PACK128_UOPS_RETIRED: Micro-ops retired by the floating-point unit on a whole XMM register
  RETIRED_FP_OPS_BY_WIDTH.PACK256_UOPS_RETIRED: Micro-ops retired by the floating-point unit on a whole YMM register
  RETIRED_FP_OPS_BY_WIDTH.PACK512_UOPS_RETIRED: Micro-ops retired by the floating-point unit on a whole ZMM register
  RETIRED_FP_OPS_BY_TYPE: Floating-point micro-ops retired, scalar or vector, by operation
  RETIRED_FP_OPS_BY_TYPE.SCALAR_NONE: Leaves out all micro-ops on single floating-point values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_ADD: Retired micro-ops that add single floating-point values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_SUB: Retired micro-ops that subtract single floating-point values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_MUL: Retired micro-ops that multiply single floating-point values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_MAC: Retired micro-ops that multiply and add single floating-point values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_DIV: Retired micro-ops that divide single floating-point values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_SQRT: Retired micro-ops that take square roots of single floating-point values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_CMP: Retired micro-ops that compare single floating-point values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_CVT: Retired micro-ops that convert single floating-point values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_BLEND: Retired micro-ops that choose between single floating-point values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_MOVE: Retired micro-ops that move single floating-point values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_SHUFFLE: Retired micro-ops that rearrange single floating-point values, also inside other instructions
  RETIRED_FP_OPS_BY_TYPE.SCALAR_BFLOAT: Retired micro-ops on single bfloat16 values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_LOGICAL: Retired micro-ops that apply AND, OR or XOR to single floating-point values
  RETIRED_FP_OPS_BY_TYPE.SCALAR_OTHER: Retired micro-ops on single floating-point values that no other mask names
  RETIRED_FP_OPS_BY_TYPE.SCALAR_ALL: Retired micro-ops of every kind on single floating-point values
  RETIRED_FP_OPS_BY_TYPE.VECTOR_NONE: Leaves out all micro-ops on floating-point vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_ADD: Retired micro-ops that add floating-point vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_SUB: Retired micro-ops that subtract floating-point vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_MUL: Retired micro-ops that multiply floating-point vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_MAC: Retired micro-ops that multiply and add floating-point vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_DIV: Retired micro-ops that divide floating-point vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_SQRT: Retired micro-ops that take square roots of floating-point vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_CMP: Retired micro-ops that compare floating-point vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_CVT: Retired micro-ops that convert floating-point vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_BLEND: Retired micro-ops that choose between floating-point vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_MOVE: Retired micro-ops that move floating-point vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_SHUFFLE: Retired micro-ops that rearrange floating-point vectors, also inside other instructions
  RETIRED_FP_OPS_BY_TYPE.VECTOR_BFLOAT: Retired micro-ops on bfloat16 vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_LOGICAL: Retired micro-ops that apply AND, OR or XOR to floating-point vectors
  RETIRED_FP_OPS_BY_TYPE.VECTOR_OTHER: Retired micro-ops on floating-point vectors that no other mask names
  RETIRED_FP_OPS_BY_TYPE.VECTOR_ALL: Retired micro-ops of every kind on floating-point vectors
  RETIRED_INT_OPS: Vector integer micro-ops retired, by instruction set and operation
  RETIRED_INT_OPS.MMX_NONE: Leaves out all micro-ops on integers in MMX registers
  RETIRED_INT_OPS.MMX_ADD: Retired micro-ops that add integers in MMX registers
  RETIRED_INT_OPS.MMX_SUB: Retired micro-ops that subtract integers in MMX registers
  RETIRED_INT_OPS.MMX_MUL: Retired micro-ops that multiply integers in MMX registers
  RETIRED_INT_OPS.MMX_MAC: Retired micro-ops that multiply and add integers in MMX registers
  RETIRED_INT_OPS.MMX_AES: Retired micro-ops that do steps of the AES cipher on integers in MMX registers
  RETIRED_INT_OPS.MMX_SHA: Retired micro-ops that do steps of the SHA hashes on integers in MMX registers
  RETIRED_INT_OPS.MMX_CMP: Retired micro-ops that compare integers in MMX registers
  RETIRED_INT_OPS.MMX_CVT: Retired micro-ops that convert or narrow integers in MMX registers
  RETIRED_INT_OPS.MMX_SHIFT: Retired micro-ops that shift integers in MMX registers
  RETIRED_INT_OPS.MMX_MOV: Retired micro-ops that move integers in MMX registers
  RETIRED_INT_OPS.MMX_SHUFFLE: Retired micro-ops that rearrange integers in MMX registers, also inside other instructions
  RETIRED_INT_OPS.MMX_VNNI: Retired micro-ops that form neural-network dot products of integers in MMX registers
  RETIRED_INT_OPS.MMX_LOGICAL: Retired micro-ops that apply AND, OR or XOR to integers in MMX registers
  RETIRED_INT_OPS.MMX_OTHER: Retired micro-ops on integers in MMX registers that no other mask names
  RETIRED_INT_OPS.MMX_ALL: Retired micro-ops of every kind on integers in MMX registers
  RETIRED_INT_OPS.SSE_AVX_NONE: Leaves out all micro-ops on integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_ADD: Retired micro-ops that add integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_SUB: Retired micro-ops that subtract integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_MUL: Retired micro-ops that multiply integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_MAC: Retired micro-ops that multiply and add integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_AES: Retired micro-ops that do steps of the AES cipher on integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_SHA: Retired micro-ops that do steps of the SHA hashes on integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_CMP: Retired micro-ops that compare integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_CVT: Retired micro-ops that convert or narrow integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_SHIFT: Retired micro-ops that shift integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_MOV: Retired micro-ops that move integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_SHUFFLE: Retired micro-ops that rearrange integers in SSE and AVX registers, also inside other instructions
  RETIRED_INT_OPS.SSE_AVX_VNNI: Retired micro-ops that form neural-network dot products of integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_LOGICAL: Retired micro-ops that apply AND, OR or XOR to integers in SSE and AVX registers
  RETIRED_INT_OPS.SSE_AVX_OTHER: Retired micro-ops on integers in SSE and AVX registers that no other mask names
  RETIRED_INT_OPS.SSE_AVX_ALL: Retired micro-ops of every kind on integers in SSE and AVX registers
  PACKED_FP_OPS_RETIRED: Vector floating-point micro-ops retired, by width (128 or 256 bits) and operation
  PACKED_FP_OPS_RETIRED.FP128_NONE: Leaves out all micro-ops on 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP128_ADD: Retired micro-ops that add 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP128_SUB: Retired micro-ops that subtract 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP128_MUL: Retired micro-ops that multiply 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP128_MAC: Retired micro-ops that multiply and add 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP128_DIV: Retired micro-ops that divide 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP128_SQRT: Retired micro-ops that take square roots of 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP128_CMP: Retired micro-ops that compare 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP128_CVT: Retired micro-ops that convert 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP128_BLEND: Retired micro-ops that choose between 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP128_MOV: Retired micro-ops that move 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP128_SHUFFLE: Retired micro-ops that rearrange 128-bit floating-point vectors, also inside other instructions
  PACKED_FP_OPS_RETIRED.FP128_BFLOAT: Retired micro-ops on 128-bit bfloat16 vectors
  PACKED_FP_OPS_RETIRED.FP128_LOGICAL: Retired micro-ops that apply AND, OR or XOR to 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP128_OTHER: Retired micro-ops on 128-bit floating-point vectors that no other mask names
  PACKED_FP_OPS_RETIRED.FP128_ALL: Retired micro-ops of every kind on 128-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_NONE: Leaves out all micro-ops on 256-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_ADD: Retired micro-ops that add 256-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_SUB: Retired micro-ops that subtract 256-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_MUL: Retired micro-ops that multiply 256-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_MAC: Retired micro-ops that multiply and add 256-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_DIV: Retired micro-ops that divide 256-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_SQRT: Retired micro-ops that take square roots of 256-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_CMP: Retired micro-ops that compare 256-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_CVT: Retired micro-ops that convert 256-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_BLEND: Retired micro-ops that choose between 256-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_MOV: Retired micro-ops that move 256-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_SHUFFLE: Retired micro-ops that rearrange 256-bit floating-point vectors, also inside other instructions
  PACKED_FP_OPS_RETIRED.FP256_BFLOAT: Retired micro-ops on 256-bit bfloat16 vectors
  PACKED_FP_OPS_RETIRED.FP256_LOGICAL: Retired micro-ops that apply AND, OR or XOR to 256-bit floating-point vectors
  PACKED_FP_OPS_RETIRED.FP256_OTHER: Retired micro-ops on 256-bit floating-point vectors that no other mask names
  PACKED_FP_OPS_RETIRED.FP256_ALL: Retired micro-ops of every kind on 256-bit floating-point vectors
  PACKED_INT_OPS_RETIRED: Vector integer micro-ops retired, by width (128 or 256 bits) and operation
  PACKED_INT_OPS_RETIRED.INT128_NONE: Leaves out all micro-ops on 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_ADD: Retired micro-ops that add 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_SUB: Retired micro-ops that subtract 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_MUL: Retired micro-ops that multiply 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_MAC: Retired micro-ops that multiply and add 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_AES: Retired micro-ops that do steps of the AES cipher on 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_SHA: Retired micro-ops that do steps of the SHA hashes on 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_CMP: Retired micro-ops that compare 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_CVT: Retired micro-ops that convert or narrow 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_SHIFT: Retired micro-ops that shift 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_MOV: Retired micro-ops that move 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_SHUFFLE: Retired micro-ops that rearrange 128-bit integer vectors, also inside other instructions
  PACKED_INT_OPS_RETIRED.INT128_VNNI: Retired micro-ops that form neural-network dot products of 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_LOGICAL: Retired micro-ops that apply AND, OR or XOR to 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT128_OTHER: Retired micro-ops on 128-bit integer vectors that no other mask names
  PACKED_INT_OPS_RETIRED.INT128_ALL: Retired micro-ops of every kind on 128-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_NONE: Leaves out all micro-ops on 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_ADD: Retired micro-ops that add 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_SUB: Retired micro-ops that subtract 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_MUL: Retired micro-ops that multiply 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_MAC: Retired micro-ops that multiply and add 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_AES: Retired micro-ops that do steps of the AES cipher on 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_SHA: Retired micro-ops that do steps of the SHA hashes on 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_CMP: Retired micro-ops that compare 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_CVT: Retired micro-ops that convert or narrow 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_SHIFT: Retired micro-ops that shift 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_MOV: Retired micro-ops that move 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_SHUFFLE: Retired micro-ops that rearrange 256-bit integer vectors, also inside other instructions
  PACKED_INT_OPS_RETIRED.INT256_VNNI: Retired micro-ops that form neural-network dot products of 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_LOGICAL: Retired micro-ops that apply AND, OR or XOR to 256-bit integer vectors
  PACKED_INT_OPS_RETIRED.INT256_OTHER: Retired micro-ops on 256-bit integer vectors that no other mask names
  PACKED_INT_OPS_RETIRED.INT256_ALL: Retired micro-ops of every kind on 256-bit integer vectors
  FP_DISPATCH_FAULTS: Faults at dispatch that move register state into or out of the floating-point unit
  FP_DISPATCH_FAULTS.X87_FILL_FAULT: Faults at dispatch because x87 state had to be brought in
  FP_DISPATCH_FAULTS.XMM_FILL_FAULT: Faults at dispatch because XMM state had to be brought in
  FP_DISPATCH_FAULTS.YMM_FILL_FAULT: Faults at dispatch because the upper YMM halves had to be brought in
  FP_DISPATCH_FAULTS.YMM_SPILL_FAULT: Faults at dispatch because the upper YMM halves had to be put aside
  FP_DISPATCH_FAULTS.ANY: Faults at dispatch that move any floating-point register state
  PACKED_512_BIT_OPS_RETIRED: Micro-ops retired on 512-bit vectors, by type and operation
  PACKED_512_BIT_OPS_RETIRED.FP512_NONE: Leaves out all micro-ops on 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_ADD: Retired micro-ops that add 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_SUB: Retired micro-ops that subtract 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_MUL: Retired micro-ops that multiply 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_MAC: Retired micro-ops that multiply and add 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_DIV: Retired micro-ops that divide 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_SQRT: Retired micro-ops that take square roots of 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_CMP: Retired micro-ops that compare 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_CVT: Retired micro-ops that convert 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_BLEND: Retired micro-ops that choose between 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_MOV: Retired micro-ops that move 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_SHUFFLE: Retired micro-ops that rearrange 512-bit floating-point vectors, also inside other instructions
  PACKED_512_BIT_OPS_RETIRED.FP512_BFLOAT: Retired micro-ops on 512-bit bfloat16 vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_LOGICAL: Retired micro-ops that apply AND, OR or XOR to 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.FP512_OTHER: Retired micro-ops on 512-bit floating-point vectors that no other mask names
  PACKED_512_BIT_OPS_RETIRED.FP512_ALL: Retired micro-ops of every kind on 512-bit floating-point vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_NONE: Leaves out all micro-ops on 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_ADD: Retired micro-ops that add 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_SUB: Retired micro-ops that subtract 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_MUL: Retired micro-ops that multiply 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_MAC: Retired micro-ops that multiply and add 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_AES: Retired micro-ops that do steps of the AES cipher on 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_SHA: Retired micro-ops that do steps of the SHA hashes on 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_CMP: Retired micro-ops that compare 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_CVT: Retired micro-ops that convert or narrow 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_SHIFT: Retired micro-ops that shift 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_MOV: Retired micro-ops that move 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_SHUFFLE: Retired micro-ops that rearrange 512-bit integer vectors, also inside other instructions
  PACKED_512_BIT_OPS_RETIRED.INT512_VNNI: Retired micro-ops that form neural-network dot products of 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_LOGICAL: Retired micro-ops that apply AND, OR or XOR to 512-bit integer vectors
  PACKED_512_BIT_OPS_RETIRED.INT512_OTHER: Retired micro-ops on 512-bit integer vectors that no other mask names
  PACKED_512_BIT_OPS_RETIRED.INT512_ALL: Retired micro-ops of every kind on 512-bit integer vectors
  NSQ_READ_STALLS: Cycles in which no op could enter the floating-point schedulers, by cause
  NSQ_READ_STALLS.FP_PRF_STALL: Cycles in which no op could enter the floating-point schedulers because no vector register was free
  NSQ_READ_STALLS.K_PRF_STALL: Cycles in which no op could enter the floating-point schedulers because no mask register was free
  NSQ_READ_STALLS.FP_SQ_STALL: Cycles in which no op could enter the floating-point schedulers because they were full
  NSQ_READ_STALLS.ANY: Cycles in which no op could enter the floating-point schedulers, whatever the cause
  BAD_STATUS_STLI: Loads that had to be tried again
  BAD_STATUS_STLI.STLI_OTHER: Loads tried again because an older store overlapped them but could not forward its data
  RETIRED_LOCK_INSTRUCTIONS: Locked instructions retired, by how the lock was taken
  RETIRED_LOCK_INSTRUCTIONS.BUS_LOCK: Locked instructions that locked the bus, for an operand that spans two lines or is uncacheable
  RETIRED_LOCK_INSTRUCTIONS.ANY: Locked instructions that retired, however they took their lock
  RETIRED_CLFLUSH_INSTRUCTIONS: CLFLUSH instructions retired
  RETIRED_CPUID_INSTRUCTIONS: CPUID instructions retired
  LS_DISPATCH: Memory ops handed to the load-store unit, wrong paths included
  LS_DISPATCH.LD_ST_DISPATCH: Read-modify-write ops handed to the load-store unit, wrong paths included
  LS_DISPATCH.STORE_DISPATCH: Plain stores handed to the load-store unit, wrong paths included
  LS_DISPATCH.LD_DISPATCH: Plain loads handed to the load-store unit, wrong paths included
  SMI_RECEIVED: System management interrupts that reached the core
  INTERRUPT_TAKEN: Interrupts that the core took
  STORE_TO_LOAD_FORWARD: Loads that got their data straight from an older store
  STORE_GLOBALLY_VISIBLE_CANCELS_2: Times that making a store visible to other cores was called off
  STORE_GLOBALLY_VISIBLE_CANCELS_2.OLDER_ST_VISIBLE_CANCEL: Times that a store could not be made visible to other cores because an older one was not yet
  MAB_ALLOCATION_BY_TYPE: L1 data misses that took a miss address buffer, one for each line
  MAB_ALLOCATION_BY_TYPE.LS: Miss address buffers of the L1 data cache taken by a load or a store
  MAB_ALLOCATION_BY_TYPE.HW_PF: Miss address buffers of the L1 data cache taken by a hardware prefetcher
  MAB_ALLOCATION_BY_TYPE.ALL: Miss address buffers of the L1 data cache taken for any purpose
  DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM: Lines that loads and stores brought into the L1 data cache, by source
  DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM.LCL_L2: Lines that loads and stores brought into the L1 data cache from the core's own L2
  DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM.LOCAL_CCX: Lines that loads and stores brought into the L1 data cache from the L3 or a neighbour's L2 in this CCX
  DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM.NEAR_CACHE: Lines that loads and stores brought into the L1 data cache from another CCX of this NUMA node
  DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM.DRAM_IO_NEAR: Lines that loads and stores brought into the L1 data cache from memory or a device of this NUMA node
  DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM.FAR_CACHE: Lines that loads and stores brought into the L1 data cache from a CCX of another NUMA node
  DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM.DRAM_IO_FAR: Lines that loads and stores brought into the L1 data cache from memory or a device of another NUMA node
  DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM.ALT_MEM: Lines that loads and stores brought into the L1 data cache from expansion memory, such as CXL
  ANY_DATA_CACHE_FILLS_FROM_SYSTEM: Lines that demand or prefetch brought into the L1 data cache, by source
  ANY_DATA_CACHE_FILLS_FROM_SYSTEM.LCL_L2: Lines that demand or prefetch brought into the L1 data cache from the core's own L2
  ANY_DATA_CACHE_FILLS_FROM_SYSTEM.LOCAL_CCX: Lines that demand or prefetch brought into the L1 data cache from the L3 or a neighbour's L2 in this CCX
  ANY_DATA_CACHE_FILLS_FROM_SYSTEM.NEAR_CACHE: Lines that demand or prefetch brought into the L1 data cache from another CCX of this NUMA node
  ANY_DATA_CACHE_FILLS_FROM_SYSTEM.DRAM_IO_NEAR: Lines that demand or prefetch brought into the L1 data cache from memory or a device of this NUMA node
  ANY_DATA_CACHE_FILLS_FROM_SYSTEM.FAR_CACHE: Lines that demand or prefetch brought into the L1 data cache from a CCX of another NUMA node
  ANY_DATA_CACHE_FILLS_FROM_SYSTEM.DRAM_IO_FAR: Lines that demand or prefetch brought into the L1 data cache from memory or a device of another NUMA node
  ANY_DATA_CACHE_FILLS_FROM_SYSTEM.ALT_MEM: Lines that demand or prefetch brought into the L1 data cache from expansion memory, such as CXL
  L1_DTLB_MISS: Misses in the first-level data TLB, by page size and by whether the L2 TLB helped
  L1_DTLB_MISS.TLB_RELOAD_1G_L2_MISS: First-level data TLB misses on a 1 GB page that needed a table walk
  L1_DTLB_MISS.TLB_RELOAD_2M_L2_MISS: First-level data TLB misses on a 2 MB page that needed a table walk
  L1_DTLB_MISS.TLB_RELOAD_COALESCED_PAGE_MISS: First-level data TLB misses whose table walk found a run of 4 KB pages to hold as one entry
  L1_DTLB_MISS.TLB_RELOAD_4K_L2_MISS: First-level data TLB misses on a 4 KB page that needed a table walk
  L1_DTLB_MISS.TLB_RELOAD_1G_L2_HIT: First-level data TLB misses on a 1 GB page that the L2 TLB held
  L1_DTLB_MISS.TLB_RELOAD_2M_L2_HIT: First-level data TLB misses on a 2 MB page that the L2 TLB held
  L1_DTLB_MISS.TLB_RELOAD_COALESCED_PAGE_HIT: First-level data TLB misses on a run of 4 KB pages that the L2 TLB held as one entry
  L1_DTLB_MISS.TLB_RELOAD_4K_L2_HIT: First-level data TLB misses on a 4 KB page that the L2 TLB held
  MISALIGNED_LOADS: Loads that straddle a boundary
  MISALIGNED_LOADS.MA4K: Loads that straddle two 4 KB pages
  MISALIGNED_LOADS.MA64: Loads that straddle two cache lines
  PREFETCH_INSTRUCTIONS_DISPATCHED: Prefetch instructions dispatched, wrong paths included
  PREFETCH_INSTRUCTIONS_DISPATCHED.PREFETCH_T0_T1_T2: PREFETCHT0, T1 and T2 instructions dispatched
  PREFETCH_INSTRUCTIONS_DISPATCHED.PREFETCHW: PREFETCHW instructions dispatched, which ready a line for writing
  PREFETCH_INSTRUCTIONS_DISPATCHED.PREFETCHNTA: PREFETCHNTA instructions dispatched, which are for data that is used once
  PREFETCH_INSTRUCTIONS_DISPATCHED.ANY: Prefetch instructions of every kind dispatched
  WRITE_COMBINING_BUFFER_CLOSE: Write-combining buffers finished and sent on
  WRITE_COMBINING_BUFFER_CLOSE.FULL_LINE_64B: Write-combining buffers sent on with their whole line written
  INEFFECTIVE_SOFTWARE_PREFETCH: Prefetch instructions that were wasted
  INEFFECTIVE_SOFTWARE_PREFETCH.SW_PF_MAB_HIT: Prefetch instructions wasted because the line was already on its way
  INEFFECTIVE_SOFTWARE_PREFETCH.SW_PF_DC_HIT: Prefetch instructions wasted because the line was already in the L1 data cache
  SOFTWARE_PREFETCH_DATA_CACHE_FILLS: Lines that prefetch instructions brought into the L1 data cache, by source
  SOFTWARE_PREFETCH_DATA_CACHE_FILLS.LCL_L2: Lines that prefetch instructions brought into the L1 data cache from the core's own L2
  SOFTWARE_PREFETCH_DATA_CACHE_FILLS.LOCAL_CCX: Lines that prefetch instructions brought into the L1 data cache from the L3 or a neighbour's L2 in this CCX
  SOFTWARE_PREFETCH_DATA_CACHE_FILLS.NEAR_CACHE: Lines that prefetch instructions brought into the L1 data cache from another CCX of this NUMA node
  SOFTWARE_PREFETCH_DATA_CACHE_FILLS.DRAM_IO_NEAR: Lines that prefetch instructions brought into the L1 data cache from memory or a device of this NUMA node
  SOFTWARE_PREFETCH_DATA_CACHE_FILLS.FAR_CACHE: Lines that prefetch instructions brought into the L1 data cache from a CCX of another NUMA node
  SOFTWARE_PREFETCH_DATA_CACHE_FILLS.DRAM_IO_FAR: Lines that prefetch instructions brought into the L1 data cache from memory or a device of another NUMA node
  SOFTWARE_PREFETCH_DATA_CACHE_FILLS.ALT_MEM: Lines that prefetch instructions brought into the L1 data cache from expansion memory, such as CXL
  HARDWARE_PREFETCH_DATA_CACHE_FILLS: Lines that the prefetcher brought into the L1 data cache, by source
  HARDWARE_PREFETCH_DATA_CACHE_FILLS.LCL_L2: Lines that the prefetcher brought into the L1 data cache from the core's own L2
  HARDWARE_PREFETCH_DATA_CACHE_FILLS.LOCAL_CCX: Lines that the prefetcher brought into the L1 data cache from the L3 or a neighbour's L2 in this CCX
  HARDWARE_PREFETCH_DATA_CACHE_FILLS.NEAR_CACHE: Lines that the prefetcher brought into the L1 data cache from another CCX of this NUMA node
  HARDWARE_PREFETCH_DATA_CACHE_FILLS.DRAM_IO_NEAR: Lines that the prefetcher brought into the L1 data cache from memory or a device of this NUMA node
  HARDWARE_PREFETCH_DATA_CACHE_FILLS.FAR_CACHE: Lines that the prefetcher brought into the L1 data cache from a CCX of another NUMA node
  HARDWARE_PREFETCH_DATA_CACHE_FILLS.DRAM_IO_FAR: Lines that the prefetcher brought into the L1 data cache from memory or a device of another NUMA node
  HARDWARE_PREFETCH_DATA_CACHE_FILLS.ALT_MEM: Lines that the prefetcher brought into the L1 data cache from expansion memory, such as CXL
  ALLOC_MAB_COUNT: L1 data misses outstanding, added up every cycle
  CYCLES_NOT_IN_HALT: Core clock cycles while the thread is not halted
  TLB_FLUSHES: TLB flushes
  TLB_FLUSHES.TLB_FLUSHES: TLB flushes of every kind
  P0_FREQ_CYCLES_NOT_IN_HALT: Time while the thread is not halted, on a clock that boost and power saving leave alone
  P0_FREQ_CYCLES_NOT_IN_HALT.P0_FREQ_CYCLES: Cycles of the base (P0) frequency while the thread is not halted
  INSTRUCTION_CACHE_REFILLS_FROM_L2: Lines that the L2 supplied to the instruction cache
  INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: Lines that the instruction cache got from beyond the L2
  L1_ITLB_MISS_L2_ITLB_HIT: Code fetches that only the second-level TLB could translate
  L1_ITLB_MISS_L2_ITLB_MISS: Code fetches that needed a page-table walk
  L1_ITLB_MISS_L2_ITLB_MISS.COALESCED4K: Page-table walks for code in a run of 4 KB pages held as one entry
  L1_ITLB_MISS_L2_ITLB_MISS.IF1G: Page-table walks for code in a 1 GB page
  L1_ITLB_MISS_L2_ITLB_MISS.IF2M: Page-table walks for code in a 2 MB page
  L1_ITLB_MISS_L2_ITLB_MISS.IF4K: Page-table walks for code in a 4 KB page
  BP_CORRECTION: Times that the larger, slower second-level branch target buffer redirected fetch
  DYNAMIC_INDIRECT_PREDICTIONS: Branch targets supplied by the indirect predictor
  DECODER_OVERRIDE_BRANCH_PRED: Times that fetch was redirected early because decoding showed the prediction to be wrong
  L1_ITLB_FETCH_HIT: Code fetches that the first-level TLB translated
  L1_ITLB_FETCH_HIT.IF1G: First-level TLB hits for code in a 1 GB page
  L1_ITLB_FETCH_HIT.IF2M: First-level TLB hits for code in a 2 MB page
  L1_ITLB_FETCH_HIT.IF4K: First-level TLB hits for code in a 4 KB page
  BP_REDIRECTS: Times that the back end sent the branch predictor to a new address
  BP_REDIRECTS.EX_REDIR: Times that the back end sent the branch predictor to a new address after a misprediction
  BP_REDIRECTS.RESYNC: Times that the back end sent the branch predictor to a new address to restart the pipeline
  FETCH_IBS_EVENTS: Fetches that instruction-based sampling picked to follow
  FETCH_IBS_EVENTS.SAMPLE_VAL: Fetches that instruction-based sampling picked and reported with an interrupt
  FETCH_IBS_EVENTS.SAMPLE_FILTERED: Fetches that instruction-based sampling picked and its filter dropped
  FETCH_IBS_EVENTS.FETCH_TAGGED: Fetches that instruction-based sampling picked, whatever became of them
  OP_CACHE_HIT_MISS: Lookups in the cache of decoded ops
  OP_CACHE_HIT_MISS.OC_HIT: Lookups that hit the cache of decoded ops
  OP_CACHE_HIT_MISS.OC_MISS: Lookups that missed the cache of decoded ops
  OP_CACHE_HIT_MISS.ALL_OC_ACCESS: Lookups in the cache of decoded ops, hit or miss
  IC_FILLS: Lines brought into the instruction cache, by source
  IC_FILLS.LCL_L2: Lines brought into the instruction cache from the core's own L2
  IC_FILLS.LOCAL_CCX: Lines brought into the instruction cache from the L3 or a neighbour's L2 in this CCX
  IC_FILLS.NEAR_CACHE: Lines brought into the instruction cache from another CCX of this NUMA node
  IC_FILLS.DRAM_IO_NEAR: Lines brought into the instruction cache from memory or a device of this NUMA node
  IC_FILLS.FAR_CACHE: Lines brought into the instruction cache from a CCX of another NUMA node
  IC_FILLS.DRAM_IO_FAR: Lines brought into the instruction cache from memory or a device of another NUMA node
  IC_FILLS.ALT_MEM: Lines brought into the instruction cache from expansion memory, such as CXL
  OPS_QUEUE_EMPTY: Cycles in which the front end had no op ready for dispatch
  OPS_SOURCE_DISPATCHED_FROM_DECODER: Ops dispatched, by where the front end got them
  OPS_SOURCE_DISPATCHED_FROM_DECODER.DECODER: Ops dispatched fresh from the decoder
  OPS_SOURCE_DISPATCHED_FROM_DECODER.OPCACHE: Ops dispatched out of the cache of decoded ops
  OPS_TYPE_DISPATCHED_FROM_DECODER: Ops dispatched, by the half of the core that receives them
  OPS_TYPE_DISPATCHED_FROM_DECODER.FP_DISPATCH: Ops dispatched to the floating-point and vector half of the core
  OPS_TYPE_DISPATCHED_FROM_DECODER.INTEGER_DISPATCH: Ops dispatched to the integer half of the core
  DISPATCH_RESOURCE_STALL_CYCLES_1: Cycles in which ops were ready to dispatch but a queue or register file had no room
  DISPATCH_RESOURCE_STALL_CYCLES_1.INT_PHY_REG_FILE_RSRC_STALL: Cycles in which dispatch waited because no integer register was free
  DISPATCH_RESOURCE_STALL_CYCLES_1.LOAD_QUEUE_RSRC_STALL: Cycles in which dispatch waited because the load queue was full
  DISPATCH_RESOURCE_STALL_CYCLES_1.STORE_QUEUE_RSRC_STALL: Cycles in which dispatch waited because the store queue was full
  DISPATCH_RESOURCE_STALL_CYCLES_1.INT_PHY_FLAG_REG_FILE_RSRC_STALL: Cycles in which dispatch waited because no flags register was free
  DISPATCH_RESOURCE_STALL_CYCLES_1.TAKEN_BRANCH_BUFFER_RSRC_STALL: Cycles in which dispatch waited because too many taken branches were in flight
  DISPATCH_RESOURCE_STALL_CYCLES_1.FP_SCHEDULER_RSRC_STALL: Cycles in which dispatch waited because the queue ahead of the floating-point schedulers was full
  DISPATCH_RESOURCE_STALL_CYCLES_2: Cycles in which ops were ready to dispatch but the integer core had no room
  DISPATCH_RESOURCE_STALL_CYCLES_2.INT_SQ_0: Cycles in which dispatch waited because integer scheduler 0 was full
  DISPATCH_RESOURCE_STALL_CYCLES_2.INT_SQ_1: Cycles in which dispatch waited because integer scheduler 1 was full
  DISPATCH_RESOURCE_STALL_CYCLES_2.INT_SQ_2: Cycles in which dispatch waited because integer scheduler 2 was full
  DISPATCH_RESOURCE_STALL_CYCLES_2.INT_SQ_3: Cycles in which dispatch waited because integer scheduler 3 was full
  DISPATCH_RESOURCE_STALL_CYCLES_2.INT_SQ_4: Cycles in which dispatch waited because integer scheduler 4 was full
  DISPATCH_RESOURCE_STALL_CYCLES_2.INT_SQ_5: Cycles in which dispatch waited because integer scheduler 5 was full
  DISPATCH_RESOURCE_STALL_CYCLES_2.RET_Q: Cycles in which dispatch waited because the retire queue was full
  DISPATCH_STALLS_1: Dispatch slots that went unused, by cause; the first level of top-down analysis
  DISPATCH_STALLS_1.FE_NO_OPS: Dispatch slots that went unused because the front end had no op for them
  DISPATCH_STALLS_1.BE_STALLS: Dispatch slots that went unused because the back end had no room
  DISPATCH_STALLS_1.SMT_CONTENTION: Dispatch slots that went unused because it was the sibling thread's turn
  DISPATCH_STALLS_2: Dispatch stalls that the two token events leave out
  DISPATCH_STALLS_2.NO_RESOURCES: Cycles in which dispatch waited for some resource that the two token events leave out
  RETIRED_INSTRUCTIONS: Instructions retired
  RETIRED_OPS: Macro-ops retired, including those of microcode
  RETIRED_BRANCH_INSTRUCTIONS: Branches retired; exceptions and interrupts count too
  RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED: Retired branches whose direction or target was predicted wrongly
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS: Taken branches retired; exceptions and interrupts count too
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED: Taken branches that retired after a wrong prediction
  RETIRED_FAR_CONTROL_TRANSFERS: "Transfers that are never predicted: system calls, interrupts, far jumps and their returns"
  RETIRED_NEAR_RETURNS: Ordinary function returns retired
  RETIRED_NEAR_RETURNS_MISPREDICTED: Function returns for which the return stack had the wrong address
  RETIRED_INDIRECT_BRANCH_INSTRUCTIONS_MISPREDICTED: Indirect branches that retired after a wrong target was predicted
  RETIRED_INDIRECT_BRANCH_INSTRUCTIONS: Retired branches whose target came from a register or memory
  RETIRED_CONDITIONAL_BRANCH_INSTRUCTIONS: Conditional branches retired
  DIV_CYCLES_BUSY_COUNT: Cycles with a division under way
  DIV_OP_COUNT: Divisions carried out
  CYCLES_NO_RETIRE: Cycles in which nothing retired, by cause
  CYCLES_NO_RETIRE.EMPTY: Cycles in which nothing retired because no op was in flight
  CYCLES_NO_RETIRE.NOT_COMPLETE_LOAD_AND_ALU: Cycles in which nothing retired because the oldest op had not finished
  CYCLES_NO_RETIRE.OTHER: Cycles in which nothing retired because of a fault, a trap or the like
  CYCLES_NO_RETIRE.THREAD_NOT_SELECTED: Cycles in which nothing retired because it was the sibling thread's turn
  CYCLES_NO_RETIRE.NOT_COMPLETE_MISSING_LOAD: Cycles in which nothing retired because the oldest op was held up by a load
  RETIRED_UCODE_INSTRUCTIONS: Retired instructions that ran as microcode
  RETIRED_UCODE_OPS: Retired ops that came from microcode
  RETIRED_BRANCH_MISPREDICTED_DIRECTION_MISMATCH: Retired branches that went the other way than predicted
  RETIRED_UNCONDITIONAL_INDIRECT_BRANCH_INSTRUCTIONS_MISPREDICTED: Indirect jumps and calls that retired after a wrong prediction
  RETIRED_UNCONDITIONAL_BRANCH_INSTRUCTIONS: Retired branches that have no condition
  TAGGED_IBS_OPS: Ops that instruction-based sampling picked to follow
  TAGGED_IBS_OPS.IBS_OP_VALID: Ops that instruction-based sampling picked and reported with an interrupt
  TAGGED_IBS_OPS.IBS_TAGGED_OPS_FILTERED: Retired ops that instruction-based sampling picked and its filter dropped
  TAGGED_IBS_OPS.IBS_COUNT_ROLLOVER: Picks that instruction-based sampling lost because the last sample was still in progress
  TAGGED_IBS_OPS.IBS_TAGGED_OPS_RET: Ops that instruction-based sampling picked and that went on to retire
  TAGGED_IBS_OPS.IBS_TAGGED_OPS: Ops that instruction-based sampling picked, whatever became of them
  RETIRED_FUSED_INSTRUCTIONS: Pairs of instructions that retired as one op
  MEMORY_PROFILER_IBS_OPS: Ops that the memory profiler's sampling picked to follow
  MEMORY_PROFILER_IBS_OPS.MEM_IBS_OP_VALID: Ops that the memory profiler's sampling picked and reported with an interrupt
  MEMORY_PROFILER_IBS_OPS.MEM_IBS_TAGGED_OPS_FILTERED: Ops that the memory profiler's sampling picked and its filter dropped after they retired
  MEMORY_PROFILER_IBS_OPS.MEM_IBS_COUNT_ROLLOVER: Picks that the memory profiler's sampling lost because the last sample was still in progress
  MEMORY_PROFILER_IBS_OPS.MEM_IBS_TAGGED_OPS_RET: Ops that the memory profiler's sampling picked and that went on to retire
  MEMORY_PROFILER_IBS_OPS.MEM_IBS_TAGGED_OPS: Ops that the memory profiler's sampling picked, whatever became of them
  REQUESTS_TO_L2_GROUP1: The everyday kinds of request that reach the L2
  REQUESTS_TO_L2_GROUP1.RD_BLK_L: Requests to the L2 for a line that a load or an L1 prefetch wants
  REQUESTS_TO_L2_GROUP1.RD_BLK_X: Requests to the L2 for a line that a store wants
  REQUESTS_TO_L2_GROUP1.LS_RD_BLK_C_S: Requests to the L2 for a shared copy of data
  REQUESTS_TO_L2_GROUP1.CACHEABLE_IC_READ: Requests to the L2 for code that the instruction cache lacks
  REQUESTS_TO_L2_GROUP1.PREFETCH_L2_CMD: Requests to the L2 to prefetch a line that far and no further
  REQUESTS_TO_L2_GROUP1.L2_HW_PF: Requests to the L2 from its own prefetcher, hit or miss
  REQUESTS_TO_L2_GROUP1.MISC: Requests to the L2 of the rare kinds, such as uncacheable reads and checks for overwritten code
  REQUESTS_TO_L2_GROUP2: The rare kinds of request that reach the L2
  REQUESTS_TO_L2_GROUP2.LS_RD_SIZED: Requests to the L2 for uncacheable data that is kept coherent
  REQUESTS_TO_L2_GROUP2.LS_RD_SIZED_NC: Requests to the L2 for uncacheable data that is not kept coherent
  LS_TO_L2_WBC_REQUESTS: Commands from the load-store unit to the L2's write-combining buffers
  LS_TO_L2_WBC_REQUESTS.WCB_CLOSE: Commands to the L2's write-combining buffers to finish one and send it on
  CORE_TO_L2_CACHEABLE_REQUEST_ACCESS_STATUS: How the L2 answered the L1 caches; its own prefetches are left out
  CORE_TO_L2_CACHEABLE_REQUEST_ACCESS_STATUS.LS_RD_BLK_C_S: L1 data cache requests for a shared copy of a line that the L2 held
  CORE_TO_L2_CACHEABLE_REQUEST_ACCESS_STATUS.LS_RD_BLK_L_HIT_X: L1 data cache requests to read a line that the L2 held writable
  CORE_TO_L2_CACHEABLE_REQUEST_ACCESS_STATUS.LS_RD_BLK_L_HIT_S: L1 data cache requests to read a line that the L2 held read-only
  CORE_TO_L2_CACHEABLE_REQUEST_ACCESS_STATUS.LS_RD_BLK_X: L1 data cache requests to write a line that the L2 held
  CORE_TO_L2_CACHEABLE_REQUEST_ACCESS_STATUS.LS_RD_BLK_C: L1 data cache requests that missed the L2
  CORE_TO_L2_CACHEABLE_REQUEST_ACCESS_STATUS.IC_FILL_HIT_X: Instruction cache misses that the L2 served from a writable line
  CORE_TO_L2_CACHEABLE_REQUEST_ACCESS_STATUS.IC_FILL_HIT_S: Instruction cache misses that the L2 served from a read-only line
  CORE_TO_L2_CACHEABLE_REQUEST_ACCESS_STATUS.IC_FILL_MISS: Instruction cache misses that also missed the L2
  L2_PREFETCH_HIT_L2: Prefetches whose line the L2 already held
  L2_PREFETCH_HIT_L2.L2_HW_PF: Prefetches whose line the L2 already held, made by the L2's prefetchers
  L2_PREFETCH_HIT_L2.L1_DC_HW_PF: Prefetches whose line the L2 already held, made by the L1 data cache's prefetchers
  L2_PREFETCH_HIT_L2.L1_DC_L2_HW_PF: Prefetches whose line the L2 already held, made by the prefetchers of either level
  L2_PREFETCH_HIT_L3: Prefetches that the L2 passed on and the L3 served
  L2_PREFETCH_HIT_L3.L2_HW_PF: Prefetches that the L2 passed on and the L3 served, made by the L2's prefetchers
  L2_PREFETCH_HIT_L3.L1_DC_HW_PF: Prefetches that the L2 passed on and the L3 served, made by the L1 data cache's prefetchers
  L2_PREFETCH_HIT_L3.L1_DC_L2_HW_PF: Prefetches that the L2 passed on and the L3 served, made by the prefetchers of either level
  L2_PREFETCH_MISS_L3: Prefetches that neither the L2 nor the L3 could serve
  L2_PREFETCH_MISS_L3.L2_HW_PF: Prefetches that neither the L2 nor the L3 could serve, made by the L2's prefetchers
  L2_PREFETCH_MISS_L3.L1_DC_HW_PF: Prefetches that neither the L2 nor the L3 could serve, made by the L1 data cache's prefetchers
  L2_PREFETCH_MISS_L3.L1_DC_L2_HW_PF: Prefetches that neither the L2 nor the L3 could serve, made by the prefetchers of either level
  L2_FILL_RESPONSE_SRC: Lines brought into the L2, by source
  L2_FILL_RESPONSE_SRC.LOCAL_CCX: Lines brought into the L2 from the L3 or a neighbour's L2 in this CCX
  L2_FILL_RESPONSE_SRC.NEAR_CACHE: Lines brought into the L2 from another CCX of this NUMA node
  L2_FILL_RESPONSE_SRC.DRAM_IO_NEAR: Lines brought into the L2 from memory or a device of this NUMA node
  L2_FILL_RESPONSE_SRC.FAR_CACHE: Lines brought into the L2 from a CCX of another NUMA node
  L2_FILL_RESPONSE_SRC.DRAM_IO_FAR: Lines brought into the L2 from memory or a device of another NUMA node
  L2_FILL_RESPONSE_SRC.ALT_MEM: Lines brought into the L2 from expansion memory, such as CXL
  L2_FILL_RESPONSE_SRC.ALL_L3_RSP: Lines brought into the L2 from anywhere
  L2_SYS_BW: The L2's traffic with memory, by kind
  L2_SYS_BW.LOCAL_DRAM_FILL: The L2's traffic with memory for lines read from DRAM of this NUMA node
  L2_SYS_BW.REMOTE_DRAM_FILL: The L2's traffic with memory for lines read from DRAM of another NUMA node
  L2_SYS_BW.NT_WRITE: The L2's traffic with memory for non-temporal stores, to any node
  L2_SYS_BW.LOCAL_SCM_FILL: The L2's traffic with memory for lines read from expansion memory of this NUMA node
  L2_SYS_BW.REMOTE_SCM_FILL: The L2's traffic with memory for lines read from expansion memory of another NUMA node
  L2_SYS_BW.VICTIM: The L2's traffic with memory for evicted lines
  L2_SYS_BW.TOTAL_SYS_BW_USAGE: The L2's traffic with memory of every kind
